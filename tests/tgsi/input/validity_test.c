/* Whatever a GLSL or SPIR-V profile accepts of TGSI is valid there. glsl450 and SPIR-V get every
 * real shader, and the other profiles a sample. */
#include "tgsi/input/damage.h"
#include "tgsi/input/folders.h"
#include "validity/spirv/judge.h"

#include <string.h>

/* Null if the shader is accepted, and otherwise the cause. */
static const char *check(struct validator *validator, const struct shader_file *file) {
    if (validator->gl)
        return check_dxbc(validator, file);
    const sluice_diagnostic *result = judge_shader(validator, file);
    if (result->code != SLUICE_OK && result->code != SLUICE_E_UNSUPPORTED)
        validator_fault(validator, file->name, "%s", result->message);
    return result->code == SLUICE_OK ? nullptr : result->message;
}

static void sweep(struct validator *validator, const char *path, size_t offset, size_t period) {
    bool takes_all = !strcmp(validator->profile, "glsl450") || !strcmp(validator->profile, "spirv");
    struct shader_folder folder = shader_folder_load(path);
    for (size_t i = 0; i < folder.count; i++) {
        if (!is_in_sample(i + offset, period))
            continue;
        const struct shader_file *file = &folder.files[i];
        const char *cause =
            strcmp(file->name, ILL_FORMED_TGSI) != 0 ? check(validator, file) : nullptr;
        bool needs_link = strcmp(file->name, "patch.tese.tgsi") == 0; /* It writes TEXCOORD[2]. */
        if (cause && takes_all && !strstr(cause, "64-bit integers") && !strstr(cause, "stencil") &&
            !(needs_link && strstr(cause, "no fixed location")))
            validator_fault(validator, file->name, "%s", cause);
    }
    shader_folder_free(&folder);
}

/* Draw-time state adds code of its own. */
static void sweep_seeds_with_state(struct validator *validator) {
    validator->state = (sluice_state){
        .flags = SLUICE_STATE_HALF_Z | SLUICE_STATE_TWO_SIDED | SLUICE_STATE_POINTS,
        .clip_planes = 5,
        .attributes = {SLUICE_ATTRIBUTE_SINT},
        .tgsi = {
            .target_types = {0, SLUICE_ATTRIBUTE_UINT}, .target_count = 3, .shared_bytes = 64}};
    sweep(validator, OWN_TGSI, 0, 1);
}

static void test_glsl(void **) {
    for (size_t i = 0; shading_profile(i); i++) {
        struct validator validator = validator_open(shading_profile(i));
        bool is_newest = strcmp(validator.profile, "glsl450") == 0;
        sweep(&validator, OWN_TGSI, 0, 1);
        sweep(&validator, REAL_TGSI, i, is_newest ? 1 : 15);
        if (is_newest)
            sweep_seeds_with_state(&validator);
        validator_close(&validator);
    }
    expect_no_faults();
}

static void test_spirv(void **) {
    static const char *const profiles[] = {"spirv", "glspirv"};
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        struct validator judge = validator_without_driver(
            profiles[i], (sluice_options){.extensions_present = VULKAN_EXTENSIONS});
        sweep(&judge, OWN_TGSI, 0, 1);
        sweep(&judge, REAL_TGSI, 0, 1);
        sweep_seeds_with_state(&judge);
        validator_close(&judge);
    }
    expect_no_faults();
}

static void test_damaged(void **) {
    static const char *const profiles[] = {"glsl450", "glsl120", "essl100", "essl320", "spirv"};
    struct shader_folder folder = damaged_tgsi();
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        bool is_spirv = strcmp(profiles[i], "spirv") == 0;
        struct validator validator = is_spirv
                                         ? validator_without_driver("spirv", (sluice_options){})
                                         : validator_open(profiles[i]);
        for (size_t j = 0; j < folder.count; j++)
            check(&validator, &folder.files[j]);
        validator_close(&validator);
    }
    shader_folder_free(&folder);
    expect_no_faults();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_glsl), cmocka_unit_test(test_spirv),
                                       cmocka_unit_test(test_damaged)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
