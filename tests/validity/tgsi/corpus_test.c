/* Real shaders and our own seeds translate to TGSI that virglrenderer loads. */
#include "validity/tgsi/judge.h"

enum { SAMPLE_PERIOD = 16, MOST_CAUSES = 16 };

/* These need 32 storage blocks, which TGSI has and llvmpipe lacks. */
static const char *excuse(const struct shader_file *file) {
    static const char *const names[] = {"cs_5_0-proton-399001a7.dxbc",
                                        "cs_5_0-proton-7449d9bd.dxbc",
                                        "cs_5_1-proton-770a6e0b.dxbc", nullptr};
    return g_strv_contains(names, file->name) ? "Too many compute shader storage blocks" : nullptr;
}

/* All are translated, so that the refusals can be counted, and one in `period` is loaded. */
static void check_folder(struct validator *judge, struct shader_folder folder, unsigned period,
                         const struct refusal *refusals, size_t refusal_count) {
    unsigned counts[MOST_CAUSES] = {};
    assert_true(refusal_count <= MOST_CAUSES);
    for (size_t i = 0; i < folder.count; i++) {
        const struct shader_file *file = &folder.files[i];
        const sluice_diagnostic *result = is_in_sample(i, period)
                                              ? virgl_judge(judge, file, excuse(file))
                                              : validator_translate(judge, file, 0);
        bool listed = result->code == SLUICE_E_UNSUPPORTED &&
                      count_refusal(refusals, refusal_count, result->message, counts);
        if (result->code != SLUICE_OK && !listed)
            validator_fault(judge, file->name, "%s", result->message);
    }
    size_t refused = check_refusals(judge, refusals, refusal_count, counts);
    print_message("%zu of %zu refused\n", refused, folder.count);
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_own_d3d9_seeds(void **state) {
    static const struct refusal refusals[] = {{"constant register above 4095", 1},
                                              {"no fixed location", 1}};
    check_folder(*state, shader_folder_load(OWN_SEEDS), 1, refusals, G_N_ELEMENTS(refusals));
}

static void test_own_dxbc_seeds(void **state) {
    static const struct refusal refusals[] = {
        {"multiply-add of doubles", 1}, {"feedback", 1}, {"layer or viewport", 1}};
    check_folder(*state, shader_folder_load(OWN_DXBC), 1, refusals, G_N_ELEMENTS(refusals));
}

static void test_all_real_d3d9_shaders(void **state) {
    check_folder(*state, load_real_shaders(), SAMPLE_PERIOD, nullptr, 0);
}

static void test_all_real_dxbc_shaders_but_the_listed(void **state) {
    static const struct refusal refusals[] = {{"feedback", 13},
                                              {"rasterizer-ordered views", 4},
                                              {"layer or viewport", 4},
                                              {"binding above 31", 2},
                                              {"bindings of one kind", 2},
                                              {"inner coverage", 1},
                                              {"multiply-add of doubles", 1}};
    check_folder(*state, load_real_dxbc(), SAMPLE_PERIOD, refusals, G_N_ELEMENTS(refusals));
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_own_d3d9_seeds),
        cmocka_unit_test(test_own_dxbc_seeds),
        cmocka_unit_test(test_all_real_d3d9_shaders),
        cmocka_unit_test(test_all_real_dxbc_shaders_but_the_listed),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, virgl_judge_open, virgl_judge_close);
}
