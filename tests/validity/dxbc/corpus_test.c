/* Real DXBC shaders and our own seeds compile, or are refused as unsupported. */
#include "validity/dxbc/checks.h"

#include <string.h>

/* What the host offers beyond the extensions that glsl450 assumes. */
static const sluice_options host_features = {.extensions_present = SLUICE_EXTENSION_INTERLOCK,
                                             .unbounded_range_size = 4};

/* All that glsl450 refuses of the real shaders: part of the diagnostic, and how many files. */
static const struct refusal refusals[] = {
    {"feedback", 13},
    {"bindings of one kind", 2},
    {"inner coverage", 1},
    /* SLUICE_EXTENSION_SHADOW_LOD lifts this, but glslang does not know that extension. */
    {"sample_c_lz on a cube map array", 1},
};

static void test_glsl450_takes_all_real_shaders_but_the_listed(void **) {
    struct shader_folder folder = load_real_dxbc();
    struct validator validator = validator_open("glsl450");
    validator.options = host_features;
    unsigned counts[G_N_ELEMENTS(refusals)] = {};
    for (size_t i = 0; i < folder.count; i++) {
        const char *cause = check_dxbc(&validator, &folder.files[i]);
        if (cause && !count_refusal(refusals, G_N_ELEMENTS(refusals), cause, counts))
            validator_fault(&validator, folder.files[i].name, "not listed: %s", cause);
    }

    size_t refused = check_refusals(&validator, refusals, G_N_ELEMENTS(refusals), counts);
    bool under_two_percent = refused * 50 < folder.count;
    validator_close(&validator);
    shader_folder_free(&folder);
    expect_no_faults();
    assert_true(under_two_percent);
}

/* One file in `period`, with the profile's default extensions and then with all of them. */
static void check_on_every_profile(const struct shader_folder *folder, size_t period) {
    static const sluice_options hosts[] = {
        {0}, {.extensions_present = SLUICE_EXTENSION_ALL, .unbounded_range_size = 2}};
    for (size_t p = 0; shading_profile(p); p++) {
        struct validator validator = validator_open(shading_profile(p));
        unsigned accepted[G_N_ELEMENTS(hosts)] = {};
        unsigned tried = 0;
        for (size_t i = 0; i < folder->count; i++) {
            if (!is_in_sample(i + p, period))
                continue;
            tried++;
            for (size_t host = 0; host < G_N_ELEMENTS(hosts); host++) {
                validator.options = hosts[host];
                accepted[host] += !check_dxbc(&validator, &folder->files[i]);
            }
        }
        print_message("%s: of %u, %u accepted, and %u with every extension\n", validator.profile,
                      tried, accepted[0], accepted[1]);
        if (accepted[0] == 0 || accepted[1] < accepted[0])
            validator_fault(&validator, "the folder", "too few are accepted");
        validator_close(&validator);
    }
}

static void test_real_shaders_are_valid_wherever_accepted(void **) {
    struct shader_folder folder = load_real_dxbc();
    check_on_every_profile(&folder, 30);
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_own_seeds_are_valid_wherever_accepted(void **) {
    struct shader_folder folder = shader_folder_load(OWN_DXBC);
    check_on_every_profile(&folder, 1);
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_plain_glsl_is_330_for_model_4_and_430_for_5(void **) {
    static const struct {
        const char *text;
        const char *profile;
    } cases[] = {
        {"vs_4_0\nret\n", "glsl330"}, {"ps_4_0\nret\n", "glsl330"},
        {"ps_4_1\nret\n", "glsl330"}, {"vs_5_0\nret\n", "glsl430"},
        {"ps_5_1\nret\n", "glsl430"}, {"cs_5_0\ndcl_thread_group 1, 1, 1\nret\n", "glsl430"},
    };
    sluice_translator *plain = sluice_create(nullptr);
    sluice_translator *numbered = sluice_create(nullptr);
    /* Unlinked, `glsl` adds a link check in every version, since the next stage's may be older. */
    const sluice_state linked = {.flags = SLUICE_STATE_LINKED,
                                 .neighbours.next_stage = SLUICE_STAGE_PIXEL};
    sluice_set_state(plain, &linked);
    sluice_set_state(numbered, &linked);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *text = cases[i].text;
        sluice_output got, wanted;
        assert_int_equal(sluice_translate(plain, "glsl", text, strlen(text), &got), SLUICE_OK);
        assert_int_equal(sluice_translate(numbered, cases[i].profile, text, strlen(text), &wanted),
                         SLUICE_OK);
        assert_string_equal(got.data, wanted.data);
    }
    sluice_destroy(numbered);
    sluice_destroy(plain);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_glsl450_takes_all_real_shaders_but_the_listed),
        cmocka_unit_test(test_real_shaders_are_valid_wherever_accepted),
        cmocka_unit_test(test_own_seeds_are_valid_wherever_accepted),
        cmocka_unit_test(test_plain_glsl_is_330_for_model_4_and_430_for_5),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
