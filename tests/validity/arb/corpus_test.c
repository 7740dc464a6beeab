/* Real shaders and our own seeds translate to valid programs, but for a closed list. */
#include "validity/arb/judge.h"

enum { MOST_CAUSES = 8 };

static void check_real_shaders(const char *profile, const struct refusal *refusals, size_t length) {
    struct shader_folder folder = load_real_shaders();
    struct validator judge = validator_open(profile);
    unsigned counts[MOST_CAUSES] = {};
    for (size_t i = 0; i < folder.count; i++) {
        const sluice_diagnostic *result = judge_program(&judge, &folder.files[i]);
        if (result->code != SLUICE_OK &&
            (result->code != SLUICE_E_UNSUPPORTED ||
             !count_refusal(refusals, length, result->message, counts)))
            validator_fault(&judge, folder.files[i].name, "%s", result->message);
    }
    print_message("%s: %u of %zu refused\n", profile,
                  check_refusals(&judge, refusals, length, counts), folder.count);
    validator_close(&judge);
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_arb1_takes_all_but_the_listed(void **) {
    static const struct refusal refusals[] = {{"an explicit level or gradient", 23},
                                              {"a loop count set by the host", 21},
                                              {"derivatives", 20},
                                              {"vFace", 6},
                                              {"textures in a vertex shader", 4},
                                              {"centroid", 1},
                                              {"once loops are unrolled", 1}};
    check_real_shaders("arb1", refusals, G_N_ELEMENTS(refusals));
}

static void test_nv2_and_nv3_take_all_but_the_listed(void **) {
    static const struct refusal refusals[] = {{"centroid", 1}, {"textures in a vertex shader", 4}};
    check_real_shaders("nv2", refusals, 2);
    check_real_shaders("nv3", refusals, 1);
}

static void test_nv4_takes_all(void **) {
    check_real_shaders("nv4", nullptr, 0);
}

/* Returns how many were accepted. */
static unsigned check_any(const char *profile, struct shader_folder folder) {
    struct validator judge = validator_open(profile);
    unsigned accepted = 0;
    for (size_t i = 0; i < folder.count; i++) {
        const sluice_diagnostic *result = judge_program(&judge, &folder.files[i]);
        accepted += result->code == SLUICE_OK;
        if (result->code != SLUICE_OK && result->code != SLUICE_E_UNSUPPORTED)
            validator_fault(&judge, folder.files[i].name, "%s", result->message);
    }
    print_message("%s: %u of %zu accepted\n", profile, accepted, folder.count);
    validator_close(&judge);
    shader_folder_free(&folder);
    expect_no_faults();
    return accepted;
}

static void test_own_seeds(void **) {
    for (size_t i = 0; i < ARB_PROFILES; i++)
        assert_true(check_any(arb_profiles[i], shader_folder_load(OWN_SEEDS)) > 0);
}

static void test_dxbc_goes_through_its_level_9_variant(void **) {
    assert_true(check_any("arb1", load_real_dxbc()) > 0);
    assert_true(check_any("nv4", load_real_dxbc()) > 0);
}

static void test_real_shaders_draw_what_glsl330_does(void **) {
    struct shader_folder folder = load_real_shaders();
    struct comparison comparison = comparison_open();
    /* Random inputs lead these to NaN, which ARB programs lose as docs/arb.md describes. */
    static const char *const reach_nan[] = {"ps_3_0-bgfx-25ad9361.bin", "ps_3_0-bgfx-4aa6488b.bin",
                                            "ps_3_0-bgfx-deb39194.bin",
                                            "vs_2_0-monogame_aon9-a4dcaaa1.bin", nullptr};
    for (uint32_t i = 0; i < folder.count; i++) {
        if (is_in_sample(i, 101) && !g_strv_contains(reach_nan, folder.files[i].name))
            compare_pictures(&comparison, &folder.files[i], i);
    }
    shader_folder_free(&folder);
    comparison_close(&comparison);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_own_seeds),
        cmocka_unit_test(test_arb1_takes_all_but_the_listed),
        cmocka_unit_test(test_nv2_and_nv3_take_all_but_the_listed),
        cmocka_unit_test(test_nv4_takes_all),
        cmocka_unit_test(test_real_shaders_draw_what_glsl330_does),
        cmocka_unit_test(test_dxbc_goes_through_its_level_9_variant),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
