/* Makes constant tables, whole or damaged, and shaders that carry them. */
#ifndef SLUICE_TESTS_CTAB_BUILDER_H
#define SLUICE_TESTS_CTAB_BUILDER_H

#include <glib.h>
#include <stdint.h>

/* D3DXREGISTER_SET */
enum { CTAB_BOOL, CTAB_INT, CTAB_FLOAT, CTAB_SAMPLER };

struct ctab_type {
    uint16_t type_class, type, rows, columns, elements, member_count;
    uint32_t members;
};

struct ctab_constant {
    uint32_t name;
    uint16_t set, first, count, reserved;
    uint32_t type, default_value;
};

/* A table with room for its header. */
GByteArray *ctab_new(void);

/* Each appends to the table, and returns the offset. */
uint32_t ctab_add_words(GByteArray *table, const uint32_t *words, size_t count);
uint32_t ctab_add_string(GByteArray *table, const char *string);
uint32_t ctab_add_type(GByteArray *table, struct ctab_type type);

/* Appends the constants, and fills in the header. */
void ctab_finish(GByteArray *table, const struct ctab_constant *constants, uint32_t count);

/* Assembles `text`, and puts the table in a comment after the version token. */
GByteArray *shader_with_table(const char *text, const GByteArray *table);

#endif
