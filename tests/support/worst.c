#include "support/worst.h"

#include <string.h>

#include "support/capture.h"
#include "support/ctab_builder.h"
#include "support/gzip.h"

static GString *as_text(const struct worst_input *input, unsigned parts) {
    GString *text = g_string_new(input->head);
    for (unsigned part = 0; part < parts; part++) {
        for (const char *letter = input->part; *letter; letter++) {
            if (*letter == '#')
                g_string_append_printf(text, "%u", part);
            else if (*letter == '@')
                g_string_append_printf(text, "0x%08x", 0x30000000 + 4099 * part % 0x10000000);
            else
                g_string_append_c(text, *letter);
        }
    }
    return g_string_append(text, input->tail);
}

static GString *as_bytecode(const struct worst_input *input, unsigned parts) {
    g_autoptr(GString) text = as_text(input, parts);
    g_autoptr(GBytes) code = assemble_text(text->str, text->len);
    return g_string_new_len(g_bytes_get_data(code, nullptr), (gssize)g_bytes_get_size(code));
}

static GString *as_gzip(const struct worst_input *input, unsigned parts) {
    g_autoptr(GString) text = as_text(input, parts);
    return gzip_of(text->str, text->len);
}

static GString *as_gzipped_bytecode(const struct worst_input *input, unsigned parts) {
    g_autoptr(GString) code = as_bytecode(input, parts);
    return gzip_of(code->str, code->len);
}

static GString *with_empty_members(const struct worst_input *input, unsigned parts) {
    GString *file = gzip_of(input->head, strlen(input->head));
    g_autoptr(GString) empty = gzip_of("", 0);
    for (unsigned part = 0; part < parts; part++)
        g_string_append_len(file, empty->str, (gssize)empty->len);
    return file;
}

static GString *with_empty_comments(const struct worst_input *input, unsigned parts) {
    GString *code = as_bytecode(input, 0);
    g_string_truncate(code, code->len - 4);
    for (unsigned part = 0; part < parts; part++)
        g_string_append_len(code, "\xFE\xFF\0\0", 4);
    return g_string_append_len(code, "\xFF\xFF\0\0", 4);
}

/* Each level of a struct has two members of the next, so a naive walk doubles at every level. */
static GString *with_shared_types(const struct worst_input *input, unsigned parts) {
    enum { VECTOR = 1, STRUCT = 5, FLOAT = 3, LEVELS = 14, CONSTANTS = 1000 };
    g_autoptr(GByteArray) table = ctab_new();
    uint32_t name = ctab_add_string(table, "name");
    uint32_t type = ctab_add_type(table, (struct ctab_type){VECTOR, FLOAT, 1, 4, 1});
    for (unsigned level = 0; level < LEVELS; level++) {
        uint32_t members = ctab_add_words(table, (const uint32_t[]){name, type, name, type}, 4);
        type = ctab_add_type(table, (struct ctab_type){STRUCT, 0, 1, 4, 1, 2, members});
    }
    struct ctab_constant constants[CONSTANTS];
    for (unsigned i = 0; i < CONSTANTS; i++)
        constants[i] = (struct ctab_constant){name, CTAB_FLOAT, 0, 1, 0, type, 0};
    ctab_finish(table, constants, CONSTANTS);

    g_autoptr(GByteArray) shader = shader_with_table(input->head, table);
    const char *bytes = (const char *)shader->data;
    GString *code = g_string_new_len(bytes, 4);
    for (unsigned part = 0; part < parts; part++)
        g_string_append_len(code, bytes + 4, shader->len - 8);
    return g_string_append_len(code, bytes + shader->len - 4, 4);
}

#define TIMES_4(text) text text text text
#define TIMES_60(text) TIMES_4(TIMES_4(text text text) text text text)

#define VS_3 "vs_3_0\ndcl_position v0\ndcl_position o0\n"
#define PS_3 "ps_3_0\ndcl_texcoord v0\ndcl_2d s0\n"
#define CS_5                                                                         \
    "cs_5_0\ndcl_constantbuffer cb0[9], dynamicIndexed\ndcl_uav_structured u0, 16\n" \
    "dcl_temps 2\ndcl_indexableTemp x0[9], 4\ndcl_thread_group 1, 1, 1\n"
#define PS_5 "ps_5_0\ndcl_input_ps constant v0.xyzw\ndcl_output o0.xyzw\ndcl_temps 2\n"
#define FRAG                                                                            \
    "FRAG\nDCL IN[0], GENERIC[0]\nDCL OUT[0], COLOR\nDCL TEMP[0..1]\nDCL ADDR[0]\nDCL " \
    "CONST[0..9]\n"

#define PLAIN_3 PS_3, "mad r0, r0, c0, v0\n", ""
#define PLAIN_5 PS_5, "mad r0.xyzw, r0.xyzw, r1.yxwz, v0.xyzw\n", "ret\n"
#define PLAIN_TGSI FRAG, "MAD TEMP[0], TEMP[0], CONST[0], IN[0]\n", "END\n"

enum { INSTRUCTIONS = 1 << 18, BYTES = 8 << 20 };

const struct worst_input worst_inputs[] = {
    {"longest model 3", as_bytecode, PLAIN_3, INSTRUCTIONS},
    {"longest model 5", as_bytecode, PLAIN_5, INSTRUCTIONS},
    {"longest TGSI", as_bytecode, PLAIN_TGSI, INSTRUCTIONS},
    {"longest model 3 text", as_text, PLAIN_3, INSTRUCTIONS},
    {"longest model 5 text", as_text, PLAIN_5, INSTRUCTIONS},
    {"longest TGSI text", as_text, PLAIN_TGSI, INSTRUCTIONS},
    {"most lowering, model 3", as_bytecode, VS_3, "(p0) m4x4_sat r0, -v0, c[a0.x + 9]\n", "",
     INSTRUCTIONS},
    {"most lowering, model 5", as_bytecode, CS_5,
     "ld_structured x0[r0.x].xyzw, cb0[r0.y].x, x0[r0.z].y, u0.xyzw\n", "ret\n", INSTRUCTIONS},
    {"most lowering, TGSI", as_bytecode, FRAG, "LIT_SAT TEMP[0], -|CONST[ADDR[0].x+1]|\n", "END\n",
     INSTRUCTIONS},
    {"deepest model 3", as_bytecode, VS_3,
     TIMES_60("if_lt r0.x, c0.x\n") "mov r0, v0\n" TIMES_60("endif\n"), "", INSTRUCTIONS / 120},
    {"deepest model 5", as_bytecode, CS_5,
     TIMES_4("loop\n" TIMES_4("if_z r0.x\nif_z r0.y\n")) "sync_g_t\n" TIMES_4(
         TIMES_4("endif\nendif\n") "endloop\n"),
     "ret\n", INSTRUCTIONS / 72},
    {"most cases", as_text, PS_5 "switch v0.x\n", "case l(@)\nmov r0.x, v0.y\n",
     "break\nendswitch\nret\n", 1025},
    {"most subroutines", as_text, PS_5 "ret\n", "label l#\nmov r0.x, v0.y\nret\n", "", 1025},
    {"most declarations", as_text, "ps_5_1\n", "dcl_resource_raw T#[#:#], space=#\n", "ret\n",
     2049},
    {"most definitions", as_text, "vs_3_sw\n", "def c#, #, 1, 2, 3\nadd r0, c#, c[a0.x]\n", "",
     2000},
    {"distinct literals", as_bytecode, PS_5, "add r0.xyzw, r0.xyzw, l(@, 1, 2, 3)\n", "ret\n",
     INSTRUCTIONS},
    {"colliding literals", as_bytecode, PS_5, "iadd r0.xy, l(#, -#, 0, 0), l(-#, #, 0, 0)\n",
     "ret\n", INSTRUCTIONS},
    {"overlapping metadata", with_shared_types, "vs_3_0\n", "", "", BYTES / 20000},
    {"empty comments", with_empty_comments, "vs_3_0\n", "", "", BYTES / 4},
    {"blank lines", as_text, "vs_3_0\n", "\n", "", BYTES},
    {"comment lines", as_text, "ps_5_0\n", "//\n", "ret\n", BYTES / 3},
    {"blank TGSI lines", as_text, FRAG, "\n", "END\n", BYTES},
    {"gzip bomb of spaces", as_gzip, "vs_3_0\n", TIMES_60(" ") "\n", "", BYTES / 60},
    {"gzip bomb of code", as_gzipped_bytecode, PLAIN_3, INSTRUCTIONS},
    {"empty gzip members", with_empty_members, "vs_3_0\n", "", "", BYTES / 2000},
};

const size_t worst_input_count = G_N_ELEMENTS(worst_inputs);

const char *const worst_profiles[] = {"glsl450", "wgsl", "hlsl", "spirv", "arb1",
                                      "nv4",     "tgsi", "d3d",  nullptr};
