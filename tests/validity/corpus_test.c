/* Real shaders and our own seeds compile, or are refused for a reason listed here. */
#include "validity/validator.h"

#include <string.h>

static const char *const main_profiles[] = {"glsl120", "glsl330", "essl100", "essl300", nullptr};

/* Parts of diagnostics. */
static const char needs_lod[] = "in a pixel shader without the extension TEXTURE_LOD";
static const char needs_volume_lod[] = "an explicit level or gradient on a volume texture";
static const char needs_centroid[] = "centroid interpolation";

struct refusal {
    const char *file;
    const char *reason;
    const char *reason_with_lod; /* Once the host has TEXTURE_LOD. */
};

/* What GLSL ES 1.00 cannot express. Every other profile takes every file. */
static const struct refusal essl100_refusals[] = {
    {"ps_3_0-hlsldec-cbb84719.bin", needs_centroid, needs_centroid},
    {"ps_3_0-bgfx-0e02b073.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-13ece7b9.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-1c3dfa26.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-33a12a54.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-58ac968c.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-5ca1b6a5.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-8d61a9d6.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-9a4489df.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-ad642fca.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-db0e6627.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-e62cd5f7.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-f9984e39.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-facdb320.bin", needs_lod, nullptr},
    {"ps_3_0-hlslcc-5c0d0f9c.bin", needs_lod, nullptr},
    {"ps_3_0-hlslcc-b82d1466.bin", needs_lod, nullptr},
    {"ps_3_0-hlsldec-203fc480.bin", needs_lod, nullptr},
    {"ps_3_0-hlsldec-640398f7.bin", needs_lod, nullptr},
    {"ps_3_0-hlsldec-d079c4be.bin", needs_lod, nullptr},
    {"ps_3_0-hlsldec-d3452046.bin", needs_lod, nullptr},
    {"ps_3_0-hlsldec-dcc41602.bin", needs_lod, nullptr},
    {"ps_3_0-wine-07e8c817.bin", needs_lod, nullptr},
    {"ps_3_0-wine-ebf245e0.bin", needs_lod, nullptr},
    {"ps_3_0-bgfx-3dae6625.bin", needs_volume_lod, needs_volume_lod},
    {"ps_3_0-hlsldec-c0af8cde.bin", needs_volume_lod, needs_volume_lod},
    {"ps_3_0-hlsldec-e05f457a.bin", needs_lod, needs_volume_lod},
};

static const char *listed_reason(const struct validator *validator, const char *file) {
    if (strcmp(validator->profile, "essl100") != 0)
        return nullptr;
    for (size_t i = 0; i < G_N_ELEMENTS(essl100_refusals); i++) {
        const struct refusal *refusal = &essl100_refusals[i];
        if (strcmp(refusal->file, file) == 0)
            return validator->options.extensions_present ? refusal->reason_with_lod
                                                         : refusal->reason;
    }
    return nullptr;
}

static void check_real_shader(struct validator *validator, const struct shader_file *file) {
    unsigned stage = stage_of(file);
    const sluice_diagnostic *result = validator_translate(validator, file, stage);
    const char *reason = listed_reason(validator, file->name);
    if (!reason && result->code == SLUICE_OK)
        validator_compile(validator, file->name, stage);
    else if (!reason)
        validator_fault(validator, file->name, "%s", result->message);
    else if (result->code != SLUICE_E_UNSUPPORTED || !strstr(result->message, reason))
        validator_fault(validator, file->name, "listed for %s, but: %s", reason, result->message);
}

static void test_real_shaders_compile(void **) {
    struct shader_folder folder = load_real_shaders();
    for (size_t p = 0; shading_profile(p); p++) {
        struct validator validator = validator_open(shading_profile(p));
        size_t period = g_strv_contains(main_profiles, validator.profile) ? 1 : 20;
        for (size_t i = 0; i < folder.count; i++)
            if (is_in_sample(i + p, period))
                check_real_shader(&validator, &folder.files[i]);
        validator_close(&validator);
    }
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_real_effects_compile(void **) {
    struct shader_folder folder = load_shaders_of_effects();
    struct validator validator = validator_open("essl300");
    for (size_t i = 0; i < folder.count; i++)
        check_real_shader(&validator, &folder.files[i]);
    print_message("%zu shaders\n", folder.count);
    validator_close(&validator);
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_texture_lod_extension_lifts_refusals(void **) {
    struct shader_folder folder = load_real_shaders();
    struct validator validator = validator_open("essl100");
    for (size_t i = 0; i < folder.count; i++) {
        validator.options.extensions_present = 0;
        if (!listed_reason(&validator, folder.files[i].name))
            continue;
        validator.options.extensions_present = SLUICE_EXTENSION_TEXTURE_LOD;
        check_real_shader(&validator, &folder.files[i]);
    }
    validator_close(&validator);
    shader_folder_free(&folder);
    expect_no_faults();
}

static void check_seed(struct validator *validator, const struct shader_file *file) {
    unsigned stage = stage_of(file);
    const sluice_diagnostic *result = validator_translate(validator, file, stage);
    if (result->code == SLUICE_OK)
        validator_compile(validator, file->name, stage);
    else if (result->code != SLUICE_E_UNSUPPORTED || strcmp(validator->profile, "essl100") != 0)
        validator_fault(validator, file->name, "%s", result->message);
}

static void test_own_seeds_compile(void **) {
    struct shader_folder folder = shader_folder_load(OWN_SEEDS);
    assert_true(folder.count > 0);
    for (size_t p = 0; shading_profile(p); p++) {
        struct validator validator = validator_open(shading_profile(p));
        validator.options.extensions_present = SLUICE_EXTENSION_TEXTURE_LOD;
        for (size_t i = 0; i < folder.count; i++)
            check_seed(&validator, &folder.files[i]);
        validator_close(&validator);
    }
    shader_folder_free(&folder);
    expect_no_faults();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_shaders_compile),
        cmocka_unit_test(test_texture_lod_extension_lifts_refusals),
        cmocka_unit_test(test_real_effects_compile),
        cmocka_unit_test(test_own_seeds_compile),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
