/* Any of the builder's descriptions. */
#ifndef SLUICE_TESTS_TGSI_OUTPUT_ITEM_H
#define SLUICE_TESTS_TGSI_OUTPUT_ITEM_H

#include <sluice/tgsi.h>

#include "tgsi/format/layout.h"
#include "tgsi/format/listing.h"

struct item {
    enum tgsi_item kind;
    union {
        sluice_tgsi_declaration declaration;
        sluice_tgsi_immediate immediate;
        sluice_tgsi_instruction instruction;
        sluice_tgsi_property property;
    };
};

/* Each is the default description. */
struct item declaration_item(unsigned file);
struct item immediate_item(unsigned type);
struct item instruction_item(unsigned opcode);
struct item property_item(unsigned name);

int item_build(const struct item *item, uint32_t *header, uint32_t *tokens, size_t room);
char *item_list(const struct item *item, struct tgsi_listing *listing, char *at);

#endif
