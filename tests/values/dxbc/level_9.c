/* Containers that also hold Direct3D 9 code, which the assembler does not make. */
#include "container/builder.h"
#include "values/dxbc/cases.h"

#include <string.h>

static GByteArray *assemble(const char *text) {
    g_autofree char *lines = g_strdelimit(g_strdup(text), ";", '\n');
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output code;
    if (sluice_assemble(translator, lines, strlen(lines), &code) != SLUICE_OK)
        g_error("this does not assemble:\n%s", lines);
    GByteArray *bytes =
        g_byte_array_append(g_byte_array_new(), (const guint8 *)code.data, (guint)code.size);
    sluice_destroy(translator);
    return bytes;
}

static GByteArray *make_variant(const char *text) {
    enum { HEADER_SIZE = 36, NO_MAP = HALVES(0, HEADER_SIZE) };
    g_autoptr(GByteArray) code = assemble(text);
    GByteArray *chunk = g_byte_array_new();
    ADD_WORDS(chunk, HEADER_SIZE + code->len, get_word(code, 0), code->len, HEADER_SIZE, NO_MAP,
              NO_MAP, NO_MAP, NO_MAP, NO_MAP);
    return g_byte_array_append(chunk, code->data, code->len);
}

GByteArray *assemble_with_level_9(const char *text, const char *level_9) {
    static const char *const tags[] = {"SHDR", "ISGN", "OSGN"};
    g_autoptr(GByteArray) container = assemble(text);
    struct parts parts = {};
    parts_add(&parts, "Aon9", make_variant(level_9));
    for (size_t i = 0; i < G_N_ELEMENTS(tags); i++) {
        uint32_t at = find_chunk(container, tags[i]);
        parts_add(&parts, tags[i],
                  g_byte_array_append(g_byte_array_new(), container->data + at + 8,
                                      get_word(container, at + 4)));
    }
    return pack(&parts);
}
