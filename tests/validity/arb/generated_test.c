/* Random shaders give valid programs, which draw what glsl330 does. */
#include "validity/arb/judge.h"

#include "generator/generator.h"
#include "validity/random.h"

enum { COMPARED_LENGTH = 12 };

static const sluice_diagnostic *judge_without_blocks(struct validator *judge,
                                                     const struct shader_file *file) {
    judge->options.flags &= ~(uint32_t)SLUICE_OPTION_UNIFORM_BLOCKS;
    return judge_program(judge, file);
}

static void test_what_is_accepted_is_valid(void **) {
    static const struct random_trial trial = {judge_without_blocks, .shaders = 500,
                                              .refusals_per_shader = 2};
    for (size_t i = 0; i < ARB_PROFILES; i++) {
        struct validator judge = validator_open(arb_profiles[i]);
        check_random_shaders(&judge, trial, RANDOM_D3D9);
        validator_close(&judge);
    }
}

static void test_profiles_draw_the_same(void **) {
    struct comparison comparison = comparison_open();
    unsigned count = setting("SLUICE_SHADERS", GENERATOR_MODEL_COUNT);
    uint32_t first = setting("SLUICE_FIRST_SEED", 0);
    for (uint32_t seed = first; seed - first < count; seed++) {
        struct shader_file file = generated_shader(seed, seed % GENERATOR_MODEL_COUNT,
                                                   setting("SLUICE_LENGTH", COMPARED_LENGTH), true);
        compare_pictures(&comparison, &file, seed);
        shader_file_clear(&file);
    }
    comparison_close(&comparison);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_what_is_accepted_is_valid),
                                       cmocka_unit_test(test_profiles_draw_the_same)};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
