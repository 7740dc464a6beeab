/* Rules that some OpenGL drivers enforce, but neither Mesa nor glslang does. */
#include "validity/glslang.h"
#include "validity/validator.h"

#include <string.h>

static char *translate_text(const char *profile, const char *text) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output output;
    assert_int_equal(sluice_translate(translator, profile, text, strlen(text), &output), SLUICE_OK);
    char *code = g_strndup(output.data, output.size);
    sluice_destroy(translator);
    return code;
}

/* Returns what the compiler of a device without highp in fragment shaders would parse. */
static char *preprocess_without_highp(const char *text) {
    g_autofree char *translation = translate_text("essl100", text);
    g_autoptr(GString) code = g_string_new(translation);
    g_string_replace(code, "GL_FRAGMENT_PRECISION_HIGH", "UNDEFINED_MACRO", 0);
    return glslang_preprocess("essl100", STAGE_PIXEL, code->str);
}

static void test_essl100_falls_back_to_mediump(void **) {
    static const char *const shaders[] = {
        "ps_1_1\ntex t0\nmul r0, t0, c0\n",
        "ps_2_0\ndcl t0\ndcl_cube s0\ntexld r0, t0, s0\nrcp r0.x, r0.x\nmov oC0, r0\n",
        "ps_4_0\ndcl_resource_texture2d (float,float,float,float) t0\ndcl_sampler s0, "
        "mode_default\n"
        "dcl_input_ps linear v1.xy\ndcl_output o0.xyzw\nsample o0, v1.xyxx, t0, s0\nret\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(shaders); i++) {
        g_autofree char *code = preprocess_without_highp(shaders[i]);
        assert_null(strstr(code, "highp"));
        g_autofree char *log = glslang_complaint("essl100", STAGE_PIXEL, code);
        assert_null(log);
    }
}

static void test_essl100_loop_budget_requires_highp(void **) {
    g_autofree char *code = preprocess_without_highp(
        "ps_3_0\nrep i0\nrep i0\nrep i0\nrep i0\nadd r0, r0, c0\nendrep\nendrep\nendrep\nendrep\n"
        "mov oC0, r0\n");
    assert_non_null(strstr(code, "budget"));
    assert_non_null(strstr(code, "precision highp int"));
}

static void test_vertex_shaders_redeclare_per_vertex_block(void **) {
    static const char *const shaders[] = {
        "vs_2_0\ndcl_position v0\nmov oPos, v0\nmov oPts, v0.x\n",
        "vs_5_0\ndcl_input v0.xyzw\ndcl_output_siv o0.xyzw, position\n"
        "dcl_output_siv o1.x, rendertarget_array_index\nmov o0, v0\nmov o1.x, l(1)\nret\n",
        "vs_5_0\ndcl_input v0.xyzw\ndcl_output_siv o0.xyzw, position\n"
        "dcl_output_siv o1.x, viewport_array_index\ndcl_output_siv o2.xy, clip_distance\n"
        "mov o0, v0\nmov o1.x, l(1)\nmov o2.xy, v0.xyxx\nret\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(shaders); i++) {
        g_autofree char *code = translate_text("glsl450", shaders[i]);
        g_autofree char *preprocessed = glslang_preprocess("glsl450", STAGE_VERTEX, code);
        assert_non_null(strstr(preprocessed, "out gl_PerVertex"));
        g_autofree char *log = glslang_complaint("glsl450", STAGE_VERTEX, code);
        assert_null(log);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_essl100_falls_back_to_mediump),
        cmocka_unit_test(test_essl100_loop_budget_requires_highp),
        cmocka_unit_test(test_vertex_shaders_redeclare_per_vertex_block),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
