/* What the TGSI profiles refuse, just under and just over, and the numbers that they bind by. */
#include "unit/unit.h"

#define PIXEL "ps_5_0\ndcl_input_ps constant v0\ndcl_output o0\ndcl_temps 2\n"

static void expect_refusal(sluice_translator *translator, const char *text, sluice_status status,
                           const char *cause) {
    static const char *const profiles[] = {"tgsi", "tgsi-tokens"};
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        assert_int_equal(translate_text(translator, profiles[i], text), status);
        assert_contains(sluice_get_diagnostic(translator)->message, cause);
    }
}

/* It lasts until the next translation. */
static const char *as_tgsi(sluice_translator *translator, const char *text) {
    sluice_output output;
    assert_int_equal(sluice_translate(translator, "tgsi", text, strlen(text), &output), SLUICE_OK);
    return output.data;
}

/* `line` takes each number below `count` once. */
static char *numbered_lines(const char *start, const char *line, unsigned count) {
    GString *text = g_string_new(start);
    for (unsigned i = 0; i < count; i++) {
        g_autoptr(GString) numbered = g_string_new(line);
        g_autofree char *number = g_strdup_printf("%u", i);
        g_string_replace(numbered, "#", number, 0);
        g_string_append(text, numbered->str);
    }
    return g_string_free(g_string_append(text, "ret\n"), FALSE);
}

/* One immediate holds the zero that registers start with. */
static void test_immediates(void **state) {
    static const char line[] = "iadd o0, v0, l(#, 5000, 6000, 7000)\n";
    g_autofree char *most = numbered_lines(PIXEL, line, 1023);
    g_autofree char *more = numbered_lines(PIXEL, line, 1024);
    assert_contains(as_tgsi(*state, most), "IMM[1023] ");
    expect_refusal(*state, more, SLUICE_E_UNSUPPORTED, "more than 1024 vectors of literals");
}

static void test_literals_are_packed_and_shared(void **state) {
    g_autofree char *text = numbered_lines(
        PIXEL, "iadd o0, v0, l(#, #, #, #)\nxor o0, v0, l(#, #, #, #)\nor o0, v0, l(1, 2, 3, 4)\n",
        400);
    const char *output = as_tgsi(*state, text);
    assert_contains(output, "IMM[100] ");
    assert_null(strstr(output, "IMM[101] "));
}

static char *sampling(unsigned textures) {
    g_autofree char *start =
        numbered_lines(PIXEL "dcl_sampler s0, mode_default\n",
                       "dcl_resource_texture2d (float,float,float,float) t#\n", textures);
    start[strlen(start) - strlen("ret\n")] = '\0';
    return numbered_lines(start, "sample o0, v0, t#, s0\n", textures);
}

static void test_slots(void **state) {
    g_autofree char *most = sampling(32);
    g_autofree char *more = sampling(33);
    assert_contains(as_tgsi(*state, most), "DCL SVIEW[31], 2D, FLOAT\n");
    expect_refusal(*state, more, SLUICE_E_UNSUPPORTED, "a binding above 31");
}

static void test_two_resources_in_one_slot(void **state) {
    g_autofree char *text = sampling(2);
    sluice_state remapped = {
        .overrides = {{.key = {SLUICE_BINDING_SAMPLED, .index = 1}, .remap = 1, .binding = 5}}};
    assert_int_equal(sluice_set_state(*state, &remapped), SLUICE_OK);
    assert_contains(as_tgsi(*state, text), "DCL SAMP[5]\n");
    remapped.overrides[0].binding = 0;
    assert_int_equal(sluice_set_state(*state, &remapped), SLUICE_OK);
    expect_refusal(*state, text, SLUICE_E_UNSUPPORTED, "both have slot 0");
}

static void test_constants(void **state) {
    assert_contains(as_tgsi(*state, "vs_2_sw\nmov oPos, c4095\n"), "DCL CONST[1][0..4095]\n");
    expect_refusal(*state, "vs_2_sw\nmov oPos, c4096\n", SLUICE_E_UNSUPPORTED,
                   "a constant register above 4095");
}

/* Each level takes two of the output's loops: one for itself, and one for `continue`. */
static void test_the_deepest_nesting(void **state) {
    enum { LOOPS = 8 };
    g_autofree char *opened = repeat_text(PIXEL,
                                          "if_z v0.x\nif_z v0.x\nif_z v0.x\nif_z v0.x\nif_z "
                                          "v0.x\nif_z v0.x\nif_z v0.x\nloop\ncontinuec_z v0.x\n",
                                          LOOPS, "retc_z v0.y\n");
    g_autofree char *text = repeat_text(
        opened, "endloop\nendif\nendif\nendif\nendif\nendif\nendif\nendif\n", LOOPS, "ret\n");
    sluice_set_options(*state, &unlimited_cost);
    g_auto(GStrv) parts = g_strsplit(as_tgsi(*state, text), "BGNLOOP", -1);
    assert_int_equal(g_strv_length(parts) - 1, 2 * LOOPS + 1);
}

static void test_the_loops_that_are_added_weigh_too(void **state) {
    g_autofree char *opened = repeat_text(PIXEL, "loop\ncontinuec_z v0.x\n", 12, "");
    g_autofree char *text = repeat_text(opened, "endloop\n", 12, "ret\n");
    expect_refusal(*state, text, SLUICE_E_LIMIT, "inlined_instructions");
}

static void test_inlining_stops_at_the_output_limit(void **state) {
    g_autoptr(GString) text = g_string_new(PIXEL "call l0\nret\n");
    for (unsigned label = 0; label < 15; label++)
        g_string_append_printf(text, "label l%u\ncall l%u\ncall l%u\nret\n", label, label + 1,
                               label + 1);
    g_string_append(text, "label l15\nadd o0, v0, v0\nret\n");
    sluice_set_options(*state, &(sluice_options){.limits = {.output_bytes = 1 << 16,
                                                            .inlined_instructions = INT32_MAX}});
    assert_int_equal(translate_text(*state, "glsl450", text->str), SLUICE_OK);
    expect_refusal(*state, text->str, SLUICE_E_LIMIT, "output_bytes");
}

static void test_what_virglrenderer_lacks(void **state) {
    static const char layer[] = "vs_5_0\ndcl_output_siv o0.x, rendertarget_array_index\n"
                                "mov o0.x, l(1)\nret\n";
    expect_refusal(*state,
                   PIXEL "dcl_globalFlags enableDoublePrecisionFloatOps\n"
                         "dfma r0.xy, r1.xyxy, r1.xyxy, r1.xyxy\nret\n",
                   SLUICE_E_UNSUPPORTED, "a fused multiply-add of doubles; glsl400 can");
    expect_refusal(*state, layer, SLUICE_E_UNSUPPORTED, "without the extension VERTEX_LAYER");
    sluice_set_options(*state,
                       &(sluice_options){.extensions_present = SLUICE_EXTENSION_VERTEX_LAYER});
    assert_contains(as_tgsi(*state, layer), ", LAYER\n");
}

static void test_a_late_definition_is_a_literal(void **state) {
    const char *output = as_tgsi(*state, "vs_2_0\nadd oPos, c3, c5\ndef c5, 1, 2, 0, 0\n");
    assert_contains(output, "UINT32 {1065353216, 1073741824, 0, 0}\n");
    assert_contains(output, "DCL CONST[1][0..3]\n");
    assert_null(strstr(output, "CONST[1][5]"));
}

static void test_bindings_count_from_the_start_in_every_stage(void **state) {
    const char *output = as_tgsi(*state, "vs_5_0\ndcl_constantbuffer cb7[4], immediateIndexed\n"
                                         "dcl_resource_buffer (uint,uint,uint,uint) t9\n"
                                         "dcl_output o3\nld o3, cb7[2], t9\nret\n");
    const sluice_dxbc *info = sluice_get_reflection(*state)->dxbc;
    assert_int_equal(info->binding_count, 2);
    for (size_t i = 0; i < info->binding_count; i++)
        assert_int_equal(info->bindings[i].binding,
                         info->bindings[i].point == SLUICE_BINDING_POINT_UNIFORM);
    assert_contains(output, "DCL OUT[0], POSITION, INVARIANT\nDCL OUT[1], GENERIC[3]\n");
    assert_contains(output, "DCL CONST[1][0..2]\n");
    assert_contains(output, "DCL SVIEW[0], BUFFER, UINT\n");
}

static void test_levels_are_read_where_they_lie(void **state) {
    sluice_set_state(*state, &(sluice_state){.flags = SLUICE_STATE_LINKED,
                                             .neighbours.next_stage = SLUICE_STAGE_DOMAIN});
    assert_contains(as_tgsi(*state,
                            "TESS_CTRL\nPROPERTY TCS_VERTICES_OUT 1\nDCL OUT[0], TESSINNER\n"
                            "DCL OUT[1], PATCH\nMOV OUT[1], OUT[0].yyyy\nEND\n"),
                    ", OUT[2].yyyy\n");
    assert_contains(as_tgsi(*state, "TESS_EVAL\nPROPERTY TES_PRIM_MODE 7\nDCL SV[0], TESSOUTER\n"
                                    "DCL OUT[0], POSITION\nMOV OUT[0], SV[0]\nEND\n"),
                    "DCL SV[0], TESSOUTER\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(test_immediates),
        WITH_TRANSLATOR(test_literals_are_packed_and_shared),
        WITH_TRANSLATOR(test_slots),
        WITH_TRANSLATOR(test_levels_are_read_where_they_lie),
        WITH_TRANSLATOR(test_two_resources_in_one_slot),
        WITH_TRANSLATOR(test_constants),
        WITH_TRANSLATOR(test_the_deepest_nesting),
        WITH_TRANSLATOR(test_the_loops_that_are_added_weigh_too),
        WITH_TRANSLATOR(test_inlining_stops_at_the_output_limit),
        WITH_TRANSLATOR(test_what_virglrenderer_lacks),
        WITH_TRANSLATOR(test_a_late_definition_is_a_literal),
        WITH_TRANSLATOR(test_bindings_count_from_the_start_in_every_stage),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
