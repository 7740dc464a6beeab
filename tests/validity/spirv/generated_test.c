/* Whatever sluice accepts of random shaders, under random options and state, is valid SPIR-V. */
#include "validity/spirv/judge.h"

#include "validity/random.h"

static void check_source(enum random_source source) {
    static const char *const profiles[] = {"spirv", "glspirv"};
    static const struct random_trial trial = {judge_shader, .shaders = 200,
                                              .refusals_per_shader = 1};
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        struct validator judge = validator_without_driver(profiles[i], (sluice_options){});
        check_random_shaders(&judge, trial, source);
        validator_close(&judge);
    }
}

static void test_d3d9_is_valid_if_accepted(void **) {
    check_source(RANDOM_D3D9);
}

static void test_dxbc_is_valid_if_accepted(void **) {
    check_source(RANDOM_DXBC);
}

static void test_damaged_shaders_are_valid_if_accepted(void **) {
    check_source(RANDOM_DAMAGED_DXBC);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_d3d9_is_valid_if_accepted),
        cmocka_unit_test(test_dxbc_is_valid_if_accepted),
        cmocka_unit_test(test_damaged_shaders_are_valid_if_accepted),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
