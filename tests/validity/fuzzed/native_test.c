/* Whatever a profile accepts of the fuzzers' inputs passes its own validators. */
#include "validity/arb/judge.h"
#include "validity/fuzzed/sweep.h"
#include "validity/spirv/judge.h"
#include "validity/tgsi/judge.h"

static void judge_glsl(void *context, const struct shader_file *file) {
    struct validator *validator = context;
    unsigned stage = validator_result(validator, 0)->reflection->stage;
    if (validator_translate(validator, file, stage)->code == SLUICE_OK)
        validator_compile(validator, file->name, stage);
}

static void judge_spirv(void *validator, const struct shader_file *file) {
    judge_shader(validator, file);
}

static void judge_arb(void *validator, const struct shader_file *file) {
    judge_program(validator, file);
}

static void judge_hlsl(void *context, const struct shader_file *file) {
    validator_compile_hlsl(context, file->name, 0);
}

/* virglrenderer has only 16 of TGSI's 32 attributes, and Mesa about half of its 32 buffers. */
static void judge_tgsi(void *context, const struct shader_file *file) {
    struct validator *validator = context;
    validator->options.device.attributes = 16;
    virgl_judge(validator, file, VIRGL_UNUSED_IMAGES "|Too many [a-z ]+ (uniform|storage) blocks");
}

static void sweep_and_close(struct validator validator, unsigned period, fuzzed_judge *judge) {
    sweep_fuzzed(&validator, period, judge, &validator);
    validator_close(&validator);
}

static void test_glsl(void **) {
    for (size_t i = 0; shading_profile(i); i++)
        sweep_and_close(validator_open(shading_profile(i)), 25, judge_glsl);
    expect_no_faults();
}

static void test_spirv(void **) {
    sweep_and_close(validator_without_driver("spirv", (sluice_options){}), 4, judge_spirv);
    sweep_and_close(validator_without_driver("glspirv", (sluice_options){}), 4, judge_spirv);
    expect_no_faults();
}

static void test_arb(void **) {
    for (size_t i = 0; i < ARB_PROFILES; i++)
        sweep_and_close(validator_open(arb_profiles[i]), 2, judge_arb);
    expect_no_faults();
}

static void test_hlsl(void **) {
    sweep_and_close(validator_without_driver("hlsl", (sluice_options){}), 80, judge_hlsl);
    expect_no_faults();
}

static void test_tgsi(void **state) {
    sweep_fuzzed(*state, 40, judge_tgsi, *state);
    expect_no_faults();
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_glsl), cmocka_unit_test(test_spirv), cmocka_unit_test(test_arb),
        cmocka_unit_test(test_hlsl),
        cmocka_unit_test_setup_teardown(test_tgsi, virgl_judge_open, virgl_judge_close)};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
