#include "validity/glslang.h"

#include <glib.h>
#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <sluice/sluice.h>
#include <string.h>

static char *link_complaint(glslang_shader_t *shader) {
    glslang_program_t *program = glslang_program_create();
    glslang_program_add_shader(program, shader);
    char *log = nullptr;
    if (!glslang_program_link(program, GLSLANG_MSG_DEFAULT_BIT))
        log = g_strdup(glslang_program_get_info_log(program));
    glslang_program_delete(program);
    return log;
}

/* `resources` must outlive the result. */
static glslang_input_t describe_input(const char *profile, unsigned stage, const char *code,
                                      glslang_resource_t *resources) {
    static const glslang_stage_t stages[SLUICE_STAGE_COUNT] = {
        GLSLANG_STAGE_VERTEX,      GLSLANG_STAGE_FRAGMENT,       GLSLANG_STAGE_GEOMETRY,
        GLSLANG_STAGE_TESSCONTROL, GLSLANG_STAGE_TESSEVALUATION, GLSLANG_STAGE_COMPUTE};
    static bool started;
    if (!started)
        started = glslang_initialize_process();

    *resources = *glslang_default_resource();
    if (strcmp(profile, "essl100") == 0)
        resources->limits = (glslang_limits_t){};
    return (glslang_input_t){.language = GLSLANG_SOURCE_GLSL,
                             .stage = stages[stage],
                             .code = code,
                             .default_version = g_str_has_prefix(profile, "essl") ? 100 : 110,
                             .default_profile = GLSLANG_NO_PROFILE,
                             .resource = resources};
}

char *glslang_preprocess(const char *profile, unsigned stage, const char *code) {
    glslang_resource_t resources;
    const glslang_input_t input = describe_input(profile, stage, code, &resources);
    glslang_shader_t *shader = glslang_shader_create(&input);
    if (!glslang_shader_preprocess(shader, &input))
        g_error("cannot preprocess the shader: %s", glslang_shader_get_info_log(shader));
    char *result = g_strdup(glslang_shader_get_preprocessed_code(shader));
    glslang_shader_delete(shader);
    return result;
}

char *glslang_complaint(const char *profile, unsigned stage, const char *code) {
    glslang_resource_t resources;
    const glslang_input_t input = describe_input(profile, stage, code, &resources);
    glslang_shader_t *shader = glslang_shader_create(&input);
    bool parsed = glslang_shader_preprocess(shader, &input) && glslang_shader_parse(shader, &input);
    char *log = parsed ? link_complaint(shader) : g_strdup(glslang_shader_get_info_log(shader));
    glslang_shader_delete(shader);
    return log;
}
