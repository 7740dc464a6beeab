/* Whatever wgsl accepts of the fuzzers' inputs compiles in Tint and naga. */
#include "validity/fuzzed/sweep.h"
#include "validity/wgsl/judges.h"

static void judge_wgsl(void *judges, const struct shader_file *file) {
    judge_shader(judges, file);
}

static void test_wgsl(void **state) {
    struct judges *judges = judges_with(state, (sluice_options){});
    sweep_fuzzed(&judges->validator, 20, judge_wgsl, judges);
    expect_no_faults();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_wgsl)};
    return cmocka_run_group_tests(tests, judges_open, judges_close);
}
