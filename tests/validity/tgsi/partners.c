#include "validity/tgsi/partners.h"

#include "validity/scene_data.h"
#include "validity/tgsi/declarations.h"

static bool is_per_patch(const struct declaration *port) {
    static const char *const names[] = {"PATCH", "TESSOUTER", "TESSINNER", nullptr};
    return g_strv_contains(names, port->name);
}

/* Those that pass from one stage to the next as plain data. */
static GArray *varyings(const char *text, const char *file) {
    static const char *const others[] = {"",      "POSITION", "FACE",           "PRIM_ID",
                                         "LAYER", "PCOORD",   "VIEWPORT_INDEX", "CLIPVERTEX",
                                         nullptr};
    GArray *list = text_declarations(text, file);
    for (guint i = list->len; i-- > 0;)
        if (g_strv_contains(others, g_array_index(list, struct declaration, i).name))
            g_array_remove_index(list, i);
    return list;
}

char *vertex_partner(const char *text) {
    GString *shader = g_string_new("VERT\n");
    g_string_append_printf(shader, "DCL IN[0..%d]\nDCL OUT[0], POSITION\n", PARTNER_ATTRIBUTES - 1);
    g_autoptr(GString) code = g_string_new("MOV OUT[0], IN[0]\n");
    g_autoptr(GArray) inputs = varyings(text, "IN");
    for (guint i = 0; i < inputs->len; i++) {
        const struct declaration *input = &g_array_index(inputs, struct declaration, i);
        g_string_append_printf(shader, "DCL OUT[%u], %s[%u]\n", i + 1, input->name,
                               input->name_index);
        g_string_append_printf(code, "MOV OUT[%u], IN[%u]\n", i + 1,
                               1 + i % (PARTNER_ATTRIBUTES - 1));
    }
    g_string_append_printf(shader, "%sEND\n", code->str);
    return g_string_free(shader, FALSE);
}

char *control_partner(const char *text) {
    GString *shader =
        g_string_new("TESS_CTRL\nPROPERTY TCS_VERTICES_OUT 3\nDCL OUT[][0], POSITION\n");
    g_autoptr(GArray) inputs = varyings(text, "IN");
    for (guint i = 0; i < inputs->len; i++) {
        const struct declaration *input = &g_array_index(inputs, struct declaration, i);
        g_string_append_printf(shader, "DCL OUT%s[%u], %s[%u]\n", is_per_patch(input) ? "" : "[]",
                               i + 1, input->name, input->name_index);
    }
    return g_string_free(g_string_append(shader, "END\n"), FALSE);
}

char *fragment_partner(const char *text, unsigned first) {
    g_autoptr(GArray) outputs = varyings(text, "OUT");
    if (first > 0 && first >= outputs->len)
        return nullptr;
    unsigned count = 1 + MIN(outputs->len - first, PICTURE_TARGETS - 1);
    GString *shader = g_string_new("FRAG\nDCL IN[0], POSITION, LINEAR\n");
    for (unsigned i = 1; i < count; i++) {
        struct declaration output = g_array_index(outputs, struct declaration, first + i - 1);
        g_string_append_printf(shader, "DCL IN[%u], %s[%u], PERSPECTIVE\n", i, output.name,
                               output.name_index);
    }
    for (unsigned i = 0; i < count; i++)
        g_string_append_printf(shader, "DCL OUT[%u], COLOR[%u]\n", i, i);
    for (unsigned i = 0; i < count; i++)
        g_string_append_printf(shader, "MOV OUT[%u], IN[%u]\n", i, i);
    return g_string_free(g_string_append(shader, "END\n"), FALSE);
}
