#include "validity/spirv/judge.h"

#include <spirv-tools/libspirv.h>
#include <string.h>

/* One translator serves every stage. */
enum { SLOT = 0 };

static const uint32_t *words_of(sluice_output module) {
    assert_int_equal(module.size % sizeof(uint32_t), 0);
    return (const uint32_t *)(const void *)module.data;
}

char *spirv_complaint(const struct validator *judge, sluice_output module) {
    bool is_vulkan = strcmp(judge->profile, "spirv") == 0;
    spv_context context = spvContextCreate(is_vulkan ? SPV_ENV_VULKAN_1_1 : SPV_ENV_OPENGL_4_5);
    spv_diagnostic diagnostic = nullptr;
    spv_result_t result =
        spvValidateBinary(context, words_of(module), module.size / sizeof(uint32_t), &diagnostic);
    char *complaint =
        result == SPV_SUCCESS ? nullptr : g_strdup(diagnostic ? diagnostic->error : "no reason");
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
    return complaint;
}

char *spirv_listing(sluice_output module) {
    spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_1);
    spv_text text = nullptr;
    spvBinaryToText(context, words_of(module), module.size / sizeof(uint32_t),
                    SPV_BINARY_TO_TEXT_OPTION_NO_HEADER, &text, nullptr);
    char *listing = g_strdup(text ? text->str : "");
    spvTextDestroy(text);
    spvContextDestroy(context);
    return listing;
}

sluice_output judged_module(const struct validator *judge) {
    return validator_result(judge, SLOT)->code;
}

const sluice_diagnostic *judge_shader(struct validator *judge, const struct shader_file *file) {
    const sluice_diagnostic *result = validator_translate(judge, file, SLOT);
    if (result->code != SLUICE_OK)
        return result;
    g_autofree char *complaint = spirv_complaint(judge, judged_module(judge));
    if (complaint) {
        g_autofree char *listing =
            setting("SLUICE_SHOW_CODE", 0) ? spirv_listing(judged_module(judge)) : nullptr;
        validator_fault(judge, file->name, "%s\n%s", complaint, listing ? listing : "");
    }
    return result;
}

char *judge_text(struct validator *judge, const char *text) {
    g_autofree char *start = g_strndup(text, 400);
    const sluice_diagnostic *result =
        judge_shader(judge, &(struct shader_file){start, (char *)text, strlen(text)});
    if (result->code != SLUICE_OK)
        fail_msg("%s\nline %u: %s", start, result->line, result->message);
    return spirv_listing(judged_module(judge));
}
