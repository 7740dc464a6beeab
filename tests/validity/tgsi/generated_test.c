/* Whatever sluice accepts of random shaders, under random options and state, loads in
 * virglrenderer. */
#include "validity/tgsi/judge.h"

#include "validity/random.h"

static const sluice_diagnostic *load(struct validator *judge, const struct shader_file *file) {
    return virgl_judge(judge, file, VIRGL_UNUSED_IMAGES);
}

static const struct random_trial trial = {load, .shaders = 100, .refusals_per_shader = 3};

static void test_d3d9_loads_if_accepted(void **state) {
    check_random_shaders(*state, trial, RANDOM_D3D9);
}

static void test_dxbc_loads_if_accepted(void **state) {
    check_random_shaders(*state, trial, RANDOM_DXBC);
}

static void test_damaged_dxbc_loads_if_accepted(void **state) {
    check_random_shaders(*state, trial, RANDOM_DAMAGED_DXBC);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_d3d9_loads_if_accepted),
        cmocka_unit_test(test_dxbc_loads_if_accepted),
        cmocka_unit_test(test_damaged_dxbc_loads_if_accepted),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, virgl_judge_open, virgl_judge_close);
}
