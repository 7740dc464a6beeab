/* Whatever a profile accepts of fxc's output passes that profile's validators. */
#include "validity/arb/judge.h"
#include "validity/fxc/sweep.h"
#include "validity/spirv/judge.h"
#include "validity/tgsi/judge.h"

static void validate_glsl(void *validator, const struct shader_file *file) {
    unsigned stage = stage_of(file);
    validator_translate(validator, file, stage);
    validator_compile(validator, file->name, stage);
}

static void validate_spirv(void *validator, const struct shader_file *file) {
    judge_shader(validator, file);
}

static void validate_arb(void *validator, const struct shader_file *file) {
    /* Mesa 22 takes over 20 seconds to load a loop that is unrolled 255 times. */
    enum { MAX_LOADED_BYTES = 16 << 10 };
    if (g_str_equal(((struct validator *)validator)->profile, "arb1") &&
        validator_result(validator, 0)->code.size > MAX_LOADED_BYTES)
        return;
    judge_program(validator, file);
}

static void validate_hlsl(void *validator, const struct shader_file *file) {
    validator_compile_hlsl(validator, file->name, 0);
}

static void validate_tgsi(void *validator, const struct shader_file *file) {
    virgl_judge(validator, file, VIRGL_UNUSED_IMAGES);
}

static void test_glsl450(void **) {
    static const struct expected_rejection rejections[] = {
        {"geometry.patches.*", "patches as a geometry shader's input"},
        {"signatures.inner_coverage.*", "inner coverage"},
        {"textures.clamped_levels.*", "tiled-resource feedback"},
        {"textures.feedback.*", "tiled-resource feedback"},
        {}};
    struct validator validator = validator_open("glsl450");
    validator.options.extensions_present = SLUICE_EXTENSION_VERTEX_LAYER |
                                           SLUICE_EXTENSION_STENCIL_EXPORT |
                                           SLUICE_EXTENSION_INTERLOCK;
    run_fxc_sweep((struct fxc_sweep){&validator, validate_glsl, &validator, 5, rejections, false});
    validator_close(&validator);
    expect_no_faults();
}

static void test_other_glsl_versions(void **) {
    for (size_t i = 0; shading_profile(i); i++) {
        struct validator validator = validator_open(shading_profile(i));
        run_fxc_sweep(
            (struct fxc_sweep){&validator, validate_glsl, &validator, 61, nullptr, false});
        validator_close(&validator);
    }
    expect_no_faults();
}

static void test_spirv(void **) {
    static const struct expected_rejection rejections[] = {
        {"geometry.patches.*", "patches as a geometry shader's input"}, {}};
    struct validator vulkan = validator_without_driver(
        "spirv", (sluice_options){.extensions_present = VULKAN_EXTENSIONS});
    run_fxc_sweep((struct fxc_sweep){&vulkan, validate_spirv, &vulkan, 1, rejections, false});
    validator_close(&vulkan);
    struct validator opengl = validator_without_driver("glspirv", (sluice_options){});
    run_fxc_sweep((struct fxc_sweep){&opengl, validate_spirv, &opengl, 1, nullptr, false});
    validator_close(&opengl);
    expect_no_faults();
}

static void test_arb(void **) {
    for (size_t i = 0; i < ARB_PROFILES; i++) {
        struct validator validator = validator_open(arb_profiles[i]);
        run_fxc_sweep((struct fxc_sweep){&validator, validate_arb, &validator, 5, nullptr, false});
        validator_close(&validator);
    }
    expect_no_faults();
}

static void test_hlsl(void **) {
    static const struct expected_rejection rejections[] = {
        {"geometry.patches.*", "patches as a geometry shader's input"}, {}};
    struct validator validator = validator_without_driver("hlsl", (sluice_options){});
    run_fxc_sweep((struct fxc_sweep){&validator, validate_hlsl, &validator, 11, rejections, false});
    validator_close(&validator);
    expect_no_faults();
}

static void test_tgsi(void **state) {
    run_fxc_sweep((struct fxc_sweep){*state, validate_tgsi, *state, 23, nullptr, false});
    expect_no_faults();
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_glsl450),
        cmocka_unit_test(test_other_glsl_versions),
        cmocka_unit_test(test_spirv),
        cmocka_unit_test(test_arb),
        cmocka_unit_test(test_hlsl),
        cmocka_unit_test_setup_teardown(test_tgsi, virgl_judge_open, virgl_judge_close)};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
