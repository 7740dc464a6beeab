/* Whatever sluice accepts of random DXBC shaders, under random options and state, is valid. */
#include "support/capture.h"
#include "validity/dxbc/checks.h"

#include "generator/dice.h"
#include "generator/generator.h"
#include "generator/settings.h"

enum { PER_PROFILE = 100 };

static struct shader_file shader_of_seed(GRand *random, uint32_t seed) {
    unsigned model = below(random, DXBC_GENERATOR_MODEL_COUNT);
    unsigned longest = setting("SLUICE_LENGTH", 24);
    /* The lesser profiles take few long shaders. */
    return generated_dxbc(seed, model, below(random, (one_in(random, 2) ? longest : 6) + 1));
}

static sluice_state state_for(GRand *random, const struct shader_file *file) {
    sluice_translator *translator = sluice_create(nullptr);
    assert_int_equal(sluice_translate(translator, nullptr, file->bytes, file->size, nullptr),
                     SLUICE_OK);
    sluice_state state = generate_dxbc_state(random, sluice_get_reflection(translator));
    sluice_destroy(translator);
    return state;
}

/* The seed decides the shader, the options and the state. Returns whether it was accepted. */
static bool check_seed(struct validator *validator, uint32_t seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    struct shader_file file = shader_of_seed(random, seed);
    validator->options = one_in(random, 4) ? (sluice_options){} : generate_dxbc_options(random);
    validator->state = one_in(random, 4) ? (sluice_state){} : state_for(random, &file);
    bool accepted = !check_dxbc(validator, &file);
    shader_file_clear(&file);
    return accepted;
}

static void test_accepted_implies_valid(void **) {
    unsigned wanted = setting("SLUICE_SHADERS_PER_PROFILE", PER_PROFILE);
    uint32_t seed = setting("SLUICE_FIRST_SEED", 0);
    for (size_t p = 0; shading_profile(p); p++) {
        struct validator validator = validator_open(shading_profile(p));
        uint32_t first = seed;
        for (unsigned done = 0; done < wanted; seed++) {
            done += check_seed(&validator, seed);
            assert_true(seed - first < 50 * done + 500);
        }
        print_message("%s: %u compiled, %u refused\n", validator.profile, wanted,
                      seed - first - wanted);
        validator_close(&validator);
    }
    expect_no_faults();
}

static void test_glsl450_with_every_extension_takes_all(void **) {
    struct validator validator = validator_open("glsl450");
    validator.options.extensions_present = SLUICE_EXTENSION_ALL;
    validator.options.unbounded_range_size = 2;
    uint32_t first = setting("SLUICE_FIRST_SEED", 0);
    for (uint32_t i = 0; i < 4 * setting("SLUICE_SHADERS_PER_PROFILE", PER_PROFILE); i++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(first + i);
        struct shader_file file = shader_of_seed(random, first + i);
        const char *cause = check_dxbc(&validator, &file);
        if (cause)
            validator_fault(&validator, file.name, "%s", cause);
        shader_file_clear(&file);
    }
    validator_close(&validator);
    expect_no_faults();
}

static void test_damaged_shaders_are_valid_if_accepted(void **) {
    const sluice_options options = {.flags = SLUICE_OPTION_NO_CHECKSUM,
                                    .limits = unlimited_cost.limits,
                                    .extensions_present = SLUICE_EXTENSION_ALL,
                                    .unbounded_range_size = 2};
    uint32_t seed = setting("SLUICE_FIRST_SEED", 0);
    unsigned accepted = 0;
    for (size_t p = 0; shading_profile(p); p++) {
        struct validator validator = validator_open(shading_profile(p));
        validator.options = options;
        for (unsigned i = setting("SLUICE_SHADERS_PER_PROFILE", PER_PROFILE); i > 0; i--, seed++) {
            g_autoptr(GRand) random = g_rand_new_with_seed(seed);
            struct shader_file file = shader_of_seed(random, seed);
            damage_within_the_rules(random, &options, &file);
            accepted += !check_dxbc(&validator, &file);
            shader_file_clear(&file);
        }
        validator_close(&validator);
    }
    print_message("%u compiled\n", accepted);
    expect_no_faults();
    assert_true(accepted > 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_glsl450_with_every_extension_takes_all),
        cmocka_unit_test(test_accepted_implies_valid),
        cmocka_unit_test(test_damaged_shaders_are_valid_if_accepted),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
