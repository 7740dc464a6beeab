/* Real shaders and our own seeds translate to valid SPIR-V. */
#include "validity/spirv/judge.h"

static const sluice_options vulkan_host = {.extensions_present = VULKAN_EXTENSIONS,
                                           .unbounded_range_size = 4};
static const sluice_options opengl_host = {.extensions_present = SLUICE_EXTENSION_INTERLOCK |
                                                                 SLUICE_EXTENSION_SHADOW_LOD,
                                           .unbounded_range_size = 4};

/* Counts a fault for any refusal but those listed, which must all happen. */
static void check_folder(const char *profile, sluice_options options, struct shader_folder folder,
                         const struct refusal *refusals, size_t refusal_count) {
    struct validator judge = validator_without_driver(profile, options);
    unsigned counts[8] = {};
    assert_true(refusal_count <= G_N_ELEMENTS(counts));
    for (size_t i = 0; i < folder.count; i++) {
        const sluice_diagnostic *result = judge_shader(&judge, &folder.files[i]);
        if (result->code != SLUICE_OK &&
            (result->code != SLUICE_E_UNSUPPORTED ||
             !count_refusal(refusals, refusal_count, result->message, counts)))
            validator_fault(&judge, folder.files[i].name, "%s", result->message);
    }
    unsigned refused = check_refusals(&judge, refusals, refusal_count, counts);
    print_message("%s: %u of %zu refused\n", profile, refused, folder.count);
    validator_close(&judge);
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_real_d3d9_shaders(void **) {
    check_folder("spirv", (sluice_options){}, load_real_shaders(), nullptr, 0);
    check_folder("glspirv", (sluice_options){}, load_real_shaders(), nullptr, 0);
}

static void test_real_effects(void **) {
    check_folder("spirv", (sluice_options){}, load_shaders_of_effects(), nullptr, 0);
}

static void test_own_d3d9_seeds(void **) {
    static const struct refusal needs_link = {"no fixed location", 1};
    check_folder("spirv", (sluice_options){}, shader_folder_load(OWN_SEEDS), &needs_link, 1);
    check_folder("glspirv", (sluice_options){}, shader_folder_load(OWN_SEEDS), &needs_link, 1);
}

static void test_spirv_takes_all_real_dxbc_shaders(void **) {
    check_folder("spirv", vulkan_host, load_real_dxbc(), nullptr, 0);
}

static void test_glspirv_takes_all_real_dxbc_shaders_but_the_listed(void **) {
    static const struct refusal refusals[] = {
        {"feedback", 13}, {"bindings of one kind", 2}, {"inner coverage", 1}};
    check_folder("glspirv", opengl_host, load_real_dxbc(), refusals, G_N_ELEMENTS(refusals));
}

static void test_own_dxbc_seeds(void **) {
    static const struct refusal feedback = {"feedback", 1};
    check_folder("spirv", vulkan_host, shader_folder_load(OWN_DXBC), nullptr, 0);
    check_folder("glspirv", opengl_host, shader_folder_load(OWN_DXBC), &feedback, 1);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_effects),
        cmocka_unit_test(test_own_d3d9_seeds),
        cmocka_unit_test(test_own_dxbc_seeds),
        cmocka_unit_test(test_real_d3d9_shaders),
        cmocka_unit_test(test_spirv_takes_all_real_dxbc_shaders),
        cmocka_unit_test(test_glspirv_takes_all_real_dxbc_shaders_but_the_listed),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
