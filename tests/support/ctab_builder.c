#include "support/ctab_builder.h"

#include <sluice/sluice.h>
#include <string.h>

enum { HEADER_WORDS = 7 };

GByteArray *ctab_new(void) {
    GByteArray *table = g_byte_array_new();
    ctab_add_words(table, (const uint32_t[HEADER_WORDS]){}, HEADER_WORDS);
    return table;
}

uint32_t ctab_add_words(GByteArray *table, const uint32_t *words, size_t count) {
    uint32_t offset = table->len;
    for (size_t i = 0; i < count; i++) {
        uint32_t word = GUINT32_TO_LE(words[i]);
        g_byte_array_append(table, (const guint8 *)&word, sizeof word);
    }
    return offset;
}

uint32_t ctab_add_string(GByteArray *table, const char *string) {
    uint32_t offset = table->len;
    g_byte_array_append(table, (const guint8 *)string, (guint)strlen(string));
    g_byte_array_append(table, (const guint8[4]){}, 4 - table->len % 4);
    return offset;
}

static uint32_t pair(uint16_t low, uint16_t high) {
    return low | (uint32_t)high << 16;
}

uint32_t ctab_add_type(GByteArray *table, struct ctab_type type) {
    uint32_t words[] = {pair(type.type_class, type.type), pair(type.rows, type.columns),
                        pair(type.elements, type.member_count), type.members};
    return ctab_add_words(table, words, G_N_ELEMENTS(words));
}

void ctab_finish(GByteArray *table, const struct ctab_constant *constants, uint32_t count) {
    uint32_t header[HEADER_WORDS] = {[0] = GUINT32_TO_LE(4 * HEADER_WORDS),
                                     [3] = GUINT32_TO_LE(count),
                                     [4] = GUINT32_TO_LE(table->len)};
    memcpy(table->data, header, sizeof header);
    for (const struct ctab_constant *c = constants; c < constants + count; c++) {
        uint32_t words[] = {c->name, pair(c->set, c->first), c->count, c->type, c->default_value};
        ctab_add_words(table, words, G_N_ELEMENTS(words));
    }
}

GByteArray *shader_with_table(const char *text, const GByteArray *table) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output code;
    if (sluice_assemble(translator, text, strlen(text), &code) != SLUICE_OK)
        g_error("%s", sluice_get_diagnostic(translator)->message);

    GByteArray *shader = g_byte_array_new();
    uint32_t comment = pair(0xFFFE, (uint16_t)(table->len / 4 + 1));
    g_byte_array_append(shader, (const guint8 *)code.data, 4);
    ctab_add_words(shader, &comment, 1);
    g_byte_array_append(shader, (const guint8 *)"CTAB", 4);
    g_byte_array_append(shader, table->data, table->len);
    g_byte_array_append(shader, (const guint8 *)code.data + 4, (guint)code.size - 4);
    sluice_destroy(translator);
    return shader;
}
