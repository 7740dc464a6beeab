/* The types of an RDEF chunk. Each is read once, however many entries point to it. */
#ifndef SLUICE_DXBC_CONTAINER_TYPES_H
#define SLUICE_DXBC_CONTAINER_TYPES_H

#include "dxbc/container/parser.h"

struct type_table {
    struct chunk_parser *parser;
    bool model_5;
    struct type_node **nodes; /* By offset. */
    struct type_node *newest; /* Of those that are complete. */
    uint32_t count, visits;
};

/* These return false or null after damage or SLUICE_E_MEMORY. */
bool dxbc_types_start(struct type_table *table, struct chunk_parser *parser, bool model_5);

/* The type of a variable, with all that it refers to. */
const sluice_type *dxbc_read_type(struct type_table *table, uint32_t offset);

/* The `count` types, each at its `index`. */
const sluice_type *const *dxbc_list_types(const struct type_table *table);

#endif
