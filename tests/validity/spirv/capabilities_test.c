/* A module declares no capability or extension that it can do without. */
#include "validity/spirv/judge.h"

#include <string.h>

#include "generator/generator.h"
#include "validity/text.h"

enum { HEADER_WORDS = 5, OP_CAPABILITY = 2 << 16 | 17, SHADER = 1 };

/* The validator does not miss these, either because it does not look, or because another capability
 * may imply them. So each has a pattern for the use that justifies it. */
static const struct {
    const char *capability, *use;
} unchecked[] = {
#define COMPUTED_INDEX(type) "(?s)" type ".*= OpCompositeExtract .*= OpAccessChain"
    {"ClipDistance", "BuiltIn ClipDistance"},
    {"CullDistance", "BuiltIn CullDistance"},
    {"Geometry", "OpEntryPoint Geometry"},
    {"Tessellation", "OpEntryPoint Tessellation"},
    {"GeometryPointSize", "(?s)OpEntryPoint Geometry.*BuiltIn PointSize"},
    {"TessellationPointSize", "(?s)OpEntryPoint Tessellation.*BuiltIn PointSize"},
    {"Sampled1D", "OpTypeImage %\\d+ 1D \\d \\d 0 1"},
    {"Image1D", "OpTypeImage %\\d+ 1D 0 \\d 0 2"},
    {"SampledBuffer", "OpTypeImage %\\d+ Buffer 0 0 0 1"},
    {"ImageBuffer", "OpTypeImage %\\d+ Buffer 0 0 0 2"},
    {"SampledCubeArray", "OpTypeImage %\\d+ Cube \\d 1 0 1"},
    {"StorageImageWriteWithoutFormat", "(?s)OpTypeImage [^\\n]* 2 Unknown.*OpImageWrite"},
    {"ShaderNonUniform", "OpDecorate %\\d+ NonUniform"},
    {"UniformBufferArray", COMPUTED_INDEX("(%\\d+) Block\\b.*OpTypeArray \\1 ")},
    {"StorageBufferArray", COMPUTED_INDEX("(%\\d+) BufferBlock\\b.*OpTypeArray \\1 ")},
    {"SampledImageArray", COMPUTED_INDEX("(%\\d+) = OpType(Sampler|Image).*OpTypeArray \\1 ")},
    {"StorageImageArray", COMPUTED_INDEX("(%\\d+) = OpTypeImage.*OpTypeArray \\1 ")},
    {"UniformTexelBufferArray", COMPUTED_INDEX("(%\\d+) = OpTypeImage \\S+ Buffer.*Array \\1 ")},
    {"StorageTexelBufferArray", COMPUTED_INDEX("(%\\d+) = OpTypeImage \\S+ Buffer.*Array \\1 ")},
};

static bool has_use(const char *capability, const char *listing) {
    for (size_t i = 0; i < G_N_ELEMENTS(unchecked); i++) {
        const char *name = unchecked[i].capability;
        if (g_str_has_suffix(name, "Array") ? g_str_has_prefix(capability, name)
                                            : strcmp(capability, name) == 0)
            return text_has(listing, "%s", unchecked[i].use);
    }
    return false;
}

/* The names that follow `instruction` in the listing, for g_strfreev(). */
static char **names_after(const char *instruction, const char *listing) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const char *at = strstr(listing, instruction); at; at = strstr(at, instruction)) {
        at += strlen(instruction);
        g_autofree char *name = g_strndup(at, strcspn(at, "\n"));
        g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}

/* Takes each capability away in turn. Returns how many there are besides Shader. */
static unsigned check_module(struct validator *judge, const char *name) {
    sluice_output module = judged_module(judge);
    g_autofree char *listing = spirv_listing(module);
    g_auto(GStrv) capabilities = names_after("OpCapability ", listing);
    g_autofree uint32_t *words = g_memdup2(module.data, module.size);
    for (size_t i = 1; capabilities[i]; i++) {
        uint32_t *instruction = &words[HEADER_WORDS + 2 * i], capability = instruction[1];
        assert_int_equal(instruction[0], OP_CAPABILITY);
        instruction[1] = SHADER;
        g_autofree char *complaint =
            spirv_complaint(judge, (sluice_output){(const char *)words, module.size});
        instruction[1] = capability;
        if (!complaint && !has_use(capabilities[i], listing))
            validator_fault(judge, name, "%s is not needed", capabilities[i]);
    }
    return g_strv_length(capabilities) - 1;
}

static unsigned check_file(struct validator *judge, const struct shader_file *file) {
    return judge_shader(judge, file)->code == SLUICE_OK ? check_module(judge, file->name) : 0;
}

static struct validator open_generous_host(void) {
    return validator_without_driver(
        "spirv",
        (sluice_options){.extensions_present = VULKAN_EXTENSIONS, .unbounded_range_size = 4});
}

static void check_folder(struct shader_folder folder, unsigned period) {
    struct validator judge = open_generous_host();
    size_t checked = 0;
    for (size_t i = 0; i < folder.count; i++)
        if (is_in_sample(i, period))
            checked += check_file(&judge, &folder.files[i]);
    validator_close(&judge);
    shader_folder_free(&folder);
    expect_no_faults();
    assert_true(checked > 0);
}

static void test_own_seeds(void **) {
    check_folder(shader_folder_load(OWN_DXBC), 1);
}

static void test_real_shaders(void **) {
    check_folder(load_real_dxbc(), 4);
}

static void test_generated_shaders(void **) {
    struct validator judge = open_generous_host();
    unsigned checked = 0, shaders = setting("SLUICE_SHADERS", 200);
    for (uint32_t seed = 0; seed < shaders; seed++) {
        struct shader_file file = generated_dxbc(seed, seed % DXBC_GENERATOR_MODEL_COUNT, 8);
        checked += check_file(&judge, &file);
        shader_file_clear(&file);
    }
    validator_close(&judge);
    expect_no_faults();
    assert_true(checked > shaders / 2);
}

#define PIXEL "ps_5_0\ndcl_input_ps linear v0\ndcl_output o0\n"
#define RANGE                                                                              \
    "ps_5_1\ndcl_constantbuffer cb0[0:3][1], immediateIndexed\ndcl_input_ps constant v0\n" \
    "dcl_output o0\ndcl_temps 1\nmov r0, v0\n"

static void test_exact_lists(void **) {
    static const struct {
        const char *text;
        uint64_t host;
        const char *capabilities, *extensions;
    } cases[] = {
        {"vs_3_0\ndcl_position o0\nmov o0, c0\n", VULKAN_EXTENSIONS, "Shader", ""},
        {"ps_2_0\ndcl t0\ndcl_cube s0\ntexld r0, t0, s0\nmov oC0, r0\n", 0, "Shader", ""},
        {PIXEL "deriv_rtx o0, v0\nret\n", VULKAN_EXTENSIONS, "Shader", ""},
        {PIXEL "deriv_rtx_fine o0, v0\nret\n", 0, "Shader DerivativeControl", ""},
        {PIXEL "ret\nderiv_rtx_fine o0, v0\n", 0, "Shader", ""},
        {PIXEL "loop\ndiscard_z v0.x\nendloop\nret\n", 0, "Shader", ""},
        {PIXEL "loop\ndiscard_z v0.x\nendloop\nret\n", SLUICE_EXTENSION_DEMOTE,
         "Shader DemoteToHelperInvocation", "\"SPV_EXT_demote_to_helper_invocation\""},
        {RANGE "mov o0, cb0[2][0]\nret\n", VULKAN_EXTENSIONS, "Shader", ""},
        {RANGE "mov o0, cb0[r0.x][0]\nret\n", 0, "Shader UniformBufferArrayDynamicIndexing", ""},
        {RANGE "mov o0, cb0[r0.x][0] { nonuniform }\nret\n", 0, "Shader", ""},
        {RANGE "mov o0, cb0[r0.x][0] { nonuniform }\nret\n", SLUICE_EXTENSION_DESCRIPTOR_INDEXING,
         "Shader UniformBufferArrayDynamicIndexing ShaderNonUniform "
         "UniformBufferArrayNonUniformIndexing",
         "\"SPV_EXT_descriptor_indexing\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct validator judge = validator_without_driver(
            "spirv", (sluice_options){.extensions_present = cases[i].host});
        g_autofree char *listing = judge_text(&judge, cases[i].text);
        g_auto(GStrv) capabilities = names_after("OpCapability ", listing);
        g_auto(GStrv) extensions = names_after("OpExtension ", listing);
        g_autofree char *all_capabilities = g_strjoinv(" ", capabilities);
        g_autofree char *all_extensions = g_strjoinv(" ", extensions);
        assert_string_equal(all_capabilities, cases[i].capabilities);
        assert_string_equal(all_extensions, cases[i].extensions);
        validator_close(&judge);
    }
    expect_no_faults();
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_exact_lists),
        cmocka_unit_test(test_own_seeds),
        cmocka_unit_test(test_real_shaders),
        cmocka_unit_test(test_generated_shaders),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
