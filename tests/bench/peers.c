#include "bench/peers.h"

#define MOJOSHADER_NO_VERSION_INCLUDE
#define MOJOSHADER_EFFECT_SUPPORT
#include <mojoshader.h>
#include <sluice/sluice.h>
#include <sys/wait.h>
#include <unistd.h>
#include <vkd3d_shader.h>

enum { PROBE_SECONDS = 5, COMBINED_TEXTURES = 8, COMBINED_SAMPLERS = 3 };

static const MOJOSHADER_parseData *parse(const char *profile, const void *bytes, size_t size) {
    return MOJOSHADER_parse(profile, "main", bytes, (unsigned)size, nullptr, 0, nullptr, 0, nullptr,
                            nullptr, nullptr);
}

bool run_mojoshader(const char *profile, GBytes *shader, GBytes **code) {
    const MOJOSHADER_parseData *result =
        parse(profile, g_bytes_get_data(shader, nullptr), g_bytes_get_size(shader));
    bool accepted = result->error_count == 0;
    if (accepted && code)
        *code = g_bytes_new(result->output, (size_t)result->output_len);
    MOJOSHADER_freeParseData(result);
    return accepted;
}

/* OpenGL has only combined samplers, and vkd3d wants to be told of each. */
static const void *opengl_settings(void) {
    static struct vkd3d_shader_combined_resource_sampler
        pairs[COMBINED_TEXTURES * COMBINED_SAMPLERS];
    for (unsigned i = 0; i < G_N_ELEMENTS(pairs); i++) {
        unsigned sampler = i % COMBINED_SAMPLERS;
        pairs[i] = (struct vkd3d_shader_combined_resource_sampler){
            .resource_index = i / COMBINED_SAMPLERS,
            .sampler_index = sampler ? sampler - 1 : VKD3D_SHADER_DUMMY_SAMPLER_INDEX,
            .flags = VKD3D_SHADER_BINDING_FLAG_IMAGE,
            .binding = {.binding = i, .count = 1}};
    }
    static const struct vkd3d_shader_interface_info interface = {
        .type = VKD3D_SHADER_STRUCTURE_TYPE_INTERFACE_INFO,
        .combined_samplers = pairs,
        .combined_sampler_count = G_N_ELEMENTS(pairs)};
    static const struct vkd3d_shader_spirv_target_info target = {
        .type = VKD3D_SHADER_STRUCTURE_TYPE_SPIRV_TARGET_INFO,
        .next = &interface,
        .environment = VKD3D_SHADER_SPIRV_ENVIRONMENT_OPENGL_4_5};
    return &target;
}

bool run_vkd3d(const char *profile, GBytes *shader, GBytes **code) {
    struct vkd3d_shader_compile_info info = {
        .type = VKD3D_SHADER_STRUCTURE_TYPE_COMPILE_INFO,
        .next = g_str_equal(profile, "glspirv") ? opengl_settings() : nullptr,
        .source = {g_bytes_get_data(shader, nullptr), g_bytes_get_size(shader)},
        .source_type = VKD3D_SHADER_SOURCE_DXBC_TPF,
        .target_type = VKD3D_SHADER_TARGET_SPIRV_BINARY,
        .log_level = VKD3D_SHADER_LOG_NONE};
    struct vkd3d_shader_code result;
    if (vkd3d_shader_compile(&info, &result, nullptr) < 0)
        return false;
    if (code)
        *code = g_bytes_new(result.code, result.size);
    vkd3d_shader_free_shader_code(&result);
    return true;
}

/* MojoShader gives these callbacks no context. */
static const char *effect_profile;

static void *compile_shader(const char *entry, const unsigned char *bytes, unsigned size,
                            const MOJOSHADER_swizzle *swizzles, unsigned swizzle_count,
                            const MOJOSHADER_samplerMap *samplers, unsigned sampler_count) {
    return (void *)MOJOSHADER_parse(effect_profile, entry, bytes, size, swizzles, swizzle_count,
                                    samplers, sampler_count, nullptr, nullptr, nullptr);
}

static void delete_shader(void *shader) {
    MOJOSHADER_freeParseData(shader);
}

static MOJOSHADER_parseData *get_parse_data(void *shader) {
    return shader;
}

bool run_mojoshader_effect(const char *profile, GBytes *effect, [[maybe_unused]] GBytes **code) {
    static const MOJOSHADER_effectShaderContext context = {.compileShader = compile_shader,
                                                           .deleteShader = delete_shader,
                                                           .getParseData = get_parse_data};
    effect_profile = profile;
    MOJOSHADER_effect *result = MOJOSHADER_compileEffect(g_bytes_get_data(effect, nullptr),
                                                         (unsigned)g_bytes_get_size(effect),
                                                         nullptr, 0, nullptr, 0, &context);
    bool accepted = result->error_count == 0;
    MOJOSHADER_deleteEffect(result);
    return accepted;
}

bool run_essl300([[maybe_unused]] const char *profile, GBytes *shader,
                 [[maybe_unused]] GBytes **code) {
    static sluice_translator *translator;
    sluice_output out;
    if (!translator)
        translator = sluice_create(nullptr);
    return sluice_translate(translator, "essl300", g_bytes_get_data(shader, nullptr),
                            g_bytes_get_size(shader), &out) == SLUICE_OK;
}

bool peer_accepts(peer_function *peer, const char *profile, GBytes *input) {
    pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        alarm(PROBE_SECONDS);
        _exit(!peer(profile, input, nullptr));
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        g_error("cannot run a child process");
    return status == 0;
}
