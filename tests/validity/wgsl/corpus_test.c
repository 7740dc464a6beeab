/* Real shaders and our own seeds translate to WGSL, unless WebGPU lacks something that they use.
 * What comes out compiles, and makes a valid pipeline with layouts from reflection. */
#include "validity/wgsl/judges.h"

#include "validity/dxbc/checks.h"
#include "validity/text.h"

enum { SAMPLE_PERIOD = 8 };

static const sluice_options host_features = {.extensions_present = WEBGPU_FEATURES,
                                             .unbounded_range_size = 4};

/* All that wgsl refuses of the real DXBC vertex, pixel and compute shaders: part of the diagnostic,
 * and how many files. */
static const struct refusal refusals[] = {
    {"doubles", 26},
    {"feedback", 13},
    {"an unordered access view in a vertex shader", 6},
    {"rasterizer-ordered views", 4},
    {"atomic operations on typed views", 4},
    {"a layer or viewport before the geometry stage", 4},
    {"the eval instructions", 3},
    {"gathering with a computed offset", 3},
    {"precise results", 2},
    {"cull distances", 2},
    {"a stencil reference output", 2},
    {"this format, or both reading and writing it", 1},
    {"the lod instruction", 1},
    {"inner coverage", 1},
    {"arrays of multisampled textures", 1},
};

static bool is_in_webgpu(unsigned stage) {
    return stage == STAGE_VERTEX || stage == STAGE_PIXEL || stage == STAGE_COMPUTE;
}

/* Returns why the shader is refused, or null. One file in `period` is compiled. */
static const char *check_file(struct judges *judges, const struct shader_folder *folder,
                              size_t number, unsigned period) {
    const struct shader_file *file = &folder->files[number];
    bool judged = is_in_sample(number, period);
    const sluice_diagnostic *result =
        judged ? judge_shader(judges, file)
               : validator_translate(&judges->validator, file, stage_of(file));
    if (result->code != SLUICE_OK && result->code != SLUICE_E_UNSUPPORTED)
        validator_fault(&judges->validator, file->name, "%s", result->message);
    if (result->code != SLUICE_OK)
        return result->message;
    if (judged)
        judge_pipeline(judges, file);
    return nullptr;
}

static void expect_all_accepted(void **state, struct shader_folder folder, unsigned period) {
    struct judges *judges = judges_with(state, (sluice_options){});
    for (size_t i = 0; i < folder.count; i++) {
        const char *cause = check_file(judges, &folder, i, period);
        if (cause)
            validator_fault(&judges->validator, folder.files[i].name, "%s", cause);
    }
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_real_d3d9_shaders(void **state) {
    expect_all_accepted(state, load_real_shaders(), SAMPLE_PERIOD);
}

static void test_real_effects(void **state) {
    expect_all_accepted(state, load_shaders_of_effects(), SAMPLE_PERIOD);
}

static void test_own_d3d9_seeds(void **state) {
    expect_all_accepted(state, shader_folder_load(OWN_SEEDS), 1);
}

static void test_real_dxbc_shaders_but_the_listed(void **state) {
    struct shader_folder folder = load_real_dxbc();
    struct judges *judges = judges_with(state, host_features);
    unsigned counts[G_N_ELEMENTS(refusals)] = {};
    unsigned possible = 0;
    for (size_t i = 0; i < folder.count; i++) {
        const char *name = folder.files[i].name;
        const char *cause = check_file(judges, &folder, i, SAMPLE_PERIOD);
        bool has_stage = is_in_webgpu(stage_of(&folder.files[i]));
        possible += has_stage;
        if (!has_stage && !(cause && text_has(cause, "geometry shaders|tessellation")))
            validator_fault(&judges->validator, name, "its stage is not refused by name");
        if (has_stage && cause && !count_refusal(refusals, G_N_ELEMENTS(refusals), cause, counts))
            validator_fault(&judges->validator, name, "not listed: %s", cause);
    }
    unsigned refused = check_refusals(&judges->validator, refusals, G_N_ELEMENTS(refusals), counts);
    print_message("%u of %u refused, %u past a device's limits\n", refused, possible,
                  judges->past_limits);
    shader_folder_free(&folder);
    expect_no_faults();
    assert_true(refused * 100 < possible * 8);
    assert_true(judges->past_limits * 40 < possible);
}

static void test_own_dxbc_seeds_where_accepted(void **state) {
    struct shader_folder folder = shader_folder_load(OWN_DXBC);
    struct judges *judges = judges_with(state, host_features);
    size_t accepted = 0;
    for (size_t i = 0; i < folder.count; i++)
        accepted += !check_file(judges, &folder, i, 1);
    assert_true(accepted * 3 > folder.count);
    shader_folder_free(&folder);
    expect_no_faults();
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_own_d3d9_seeds),
        cmocka_unit_test(test_own_dxbc_seeds_where_accepted),
        cmocka_unit_test(test_real_d3d9_shaders),
        cmocka_unit_test(test_real_effects),
        cmocka_unit_test(test_real_dxbc_shaders_but_the_listed),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, judges_open, judges_close);
}
