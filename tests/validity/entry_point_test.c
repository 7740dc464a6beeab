/* Whatever the entry point is named, the output compiles or the name is rejected. */
#include "validity/wgsl/judges.h"

#include <string.h>

#include "runner/hlsl/hlsl.h"
#include "validity/glslang.h"
#include "validity/text.h"

static const char *const shaders[] = {
    "vs_3_0\ndcl_position v0\ndcl_position o0\ndcl_texcoord o1\ndef c9, 1, 2, 3, 4\nmova a0.x, v0\n"
    "loop aL, i0\ncall l1\nendloop\nmad o0, c[a0.x + 3], c9, r0\nrsq o1, v0.x\nret\nlabel l1\n"
    "add r0, r0, c[aL]\nret",
    "ps_2_0\ndcl t0\ndcl_2d s0\ntexld r0, t0, s0\ntexkill r0\ncmp_sat r0, r0, c0, t0\nmov oC0, r0",
    "cs_5_0\ndcl_uav_raw u0\ndcl_input vThreadIDInGroupFlattened\ndcl_temps 1\n"
    "dcl_thread_group 4, 1, 1\nmov r0.x, vThreadIDInGroupFlattened\nloop\nswitch r0.x\ncase l(0)\n"
    "sync_g_t\ndefault\nimm_atomic_iadd r0.x, u0, l(0), l(1)\nendswitch\nendloop\nret"};

/* Valid for every shader on every profile. */
static const char *const conventional_names[] = {"main",
                                                 "vs_main",
                                                 "ps_main",
                                                 "VSMain",
                                                 "mainImage",
                                                 "PS",
                                                 "vertex",
                                                 "Shader",
                                                 "fragment",
                                                 "compute",
                                                 "textureMain",
                                                 "shader2",
                                                 "PS_ENV",
                                                 "shade",
                                                 "r0_",
                                                 "kernel",
                                                 "the_longest_name_that_will_fit1"};

/* Each is a keyword, a reserved word, a type or a built-in function in at least one language. */
static const char *const reserved_names[] = {
    "goto",        "switch",  "fn",       "let",          "self",        "typedef",
    "half",        "dmat3x2", "float4x4", "usampler2DMS", "RWTexture2D", "refract",
    "textureProj", "fwidth",  "cbuffer",  "packHalf2x16", "precision",   "override",
    "lerp",        "vec3f",   "template", "groupshared",  "technique",   "smoothstep",
    "mul",         "mat3x3",  "f16",      "subgroupAdd",  "clockARB",    "texture_1d"};

static void check_compiles(struct judges *judges, struct validator *validator, const char *name) {
    const struct translated_shader *shader = validator_result(validator, 0);
    const char *code = shader->code.data;
    g_autofree char *error_log = nullptr;
    if (g_str_equal(validator->profile, "wgsl")) {
        error_log = tint_complaint(judges, code);
        if (!error_log)
            error_log = naga_complaint(judges, code);
    } else if (g_str_equal(validator->profile, "hlsl")) {
        error_log = hlsl_validate(code, shader->reflection, name);
    } else {
        /* GLSL's entry point is always main, which the host supplies. */
        g_autofree char *program = g_str_equal(name, "main")
                                       ? g_strdup(code)
                                       : g_strdup_printf("%svoid main() { %s(); }\n", code, name);
        error_log = glslang_complaint(validator->profile, shader->reflection->stage, program);
    }
    if (error_log)
        validator_fault(validator, name, "%s", error_log);
}

static const sluice_diagnostic *translate_with_name(struct validator *validator, const char *text,
                                                    const char *name) {
    validator->options = (sluice_options){};
    g_strlcpy(validator->options.entry_point, name, sizeof validator->options.entry_point);
    return validator_translate(validator,
                               &(struct shader_file){(char *)name, (char *)text, strlen(text)}, 0);
}

/* Returns whether `name` is accepted. */
static bool check_name(struct judges *judges, struct validator *validator, const char *text,
                       const char *name) {
    const sluice_diagnostic *result = translate_with_name(validator, text, name);
    if (result->code == SLUICE_OK) {
        check_compiles(judges, validator, name);
        return true;
    }
    assert_int_equal(result->code, SLUICE_E_ARGUMENT);
    assert_true(text_has(result->message, "named %s: %s ", name, validator->profile));
    return false;
}

static void check_generated_names(struct judges *judges, struct validator *validator,
                                  const char *text) {
    assert_int_equal(translate_with_name(validator, text, "")->code, SLUICE_OK);
    g_autoptr(GPtrArray) matches =
        text_matches(validator_result(validator, 0)->code.data, "\\b(?!gl_|GL_|__)([A-Za-z_]\\w*)");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    unsigned rejected_count = 0;
    for (guint i = 0; i < matches->len; i++) {
        char *name = ((char **)matches->pdata[i])[1];
        if (g_hash_table_add(seen, name))
            rejected_count += !check_name(judges, validator, text, name);
    }
    assert_true(rejected_count > 10);
}

static void check_profile(struct judges *judges, const char *profile, size_t shader_count) {
    struct validator validator = validator_without_driver(profile, (sluice_options){});
    for (size_t i = 0; i < shader_count; i++)
        check_generated_names(judges, &validator, shaders[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(conventional_names); i++) {
        for (size_t j = 0; j < shader_count; j++) {
            const char *name = conventional_names[i];
            assert_string_equal(translate_with_name(&validator, shaders[j], name)->message, "");
            if (j == i % shader_count)
                check_compiles(judges, &validator, name);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(reserved_names); i++)
        check_name(judges, &validator, shaders[i % shader_count], reserved_names[i]);
    validator_close(&validator);
    expect_no_faults();
}

static void test_glsl_names(void **state) {
    check_profile(*state, "essl100", 2);
    check_profile(*state, "glsl120", 2);
    check_profile(*state, "essl310", G_N_ELEMENTS(shaders));
    check_profile(*state, "glsl450", G_N_ELEMENTS(shaders));
}

static void test_wgsl_names(void **state) {
    check_profile(*state, "wgsl", G_N_ELEMENTS(shaders));
}

static void test_hlsl_names(void **state) {
    check_profile(*state, "hlsl", G_N_ELEMENTS(shaders));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_glsl_names),
                                       cmocka_unit_test(test_wgsl_names),
                                       cmocka_unit_test(test_hlsl_names)};
    return cmocka_run_group_tests(tests, judges_open, judges_close);
}
