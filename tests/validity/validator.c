#include "validity/validator.h"

#include <string.h>

#include "generator/generator.h"
#include "runner/hlsl/hlsl.h"
#include "validity/glslang.h"
#include "validity/text.h"

static unsigned faults;

const char *shading_profile(size_t index) {
    for (size_t i = 0; sluice_get_profile(i); i++) {
        const char *name = sluice_get_profile(i)->name;
        if (text_has(name, "^(gl|es)sl\\d+$") && index-- == 0)
            return name;
    }
    return nullptr;
}

unsigned setting(const char *name, unsigned fallback) {
    const char *text = g_getenv(name);
    guint64 value = fallback;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT, &value, nullptr))
        fail_msg("%s is not a number", name);
    return (unsigned)value;
}

static struct shader_folder skip_if_empty(struct shader_folder folder) {
    if (folder.count == 0)
        skip();
    return folder;
}

struct shader_folder load_real_shaders(void) {
    return skip_if_empty(shader_folder_load(REAL_SHADERS));
}

struct shader_folder load_shaders_of_effects(void) {
    return skip_if_empty(shader_folder_of_effects(REAL_EFFECTS));
}

struct shader_file assembled_shader(const char *text, const char *model, uint32_t seed,
                                    unsigned length) {
    char *name = g_strdup_printf("%s, seed %u, length %u", model, seed, length);
    sluice_translator *translator = sluice_create(nullptr);
    sluice_output out;
    if (sluice_assemble(translator, text, strlen(text), &out) != SLUICE_OK) {
        const sluice_diagnostic *why = sluice_get_diagnostic(translator);
        g_error("%s, line %u: %s\n%s", name, why->line, why->message, text);
    }
    struct shader_file file = {name, g_memdup2(out.data, out.size), out.size};
    sluice_destroy(translator);
    return file;
}

struct shader_file generated_shader(uint32_t seed, unsigned model, unsigned length,
                                    bool comparable) {
    g_autofree char *text = generate_shader((struct recipe){seed, model, length, comparable});
    return assembled_shader(text, generator_model_name(model), seed, length);
}

void shader_file_clear(struct shader_file *file) {
    g_free(file->name);
    g_free(file->bytes);
}

unsigned stage_of(const struct shader_file *file) {
    sluice_translator *translator = sluice_create(nullptr);
    sluice_set_options(translator, &(sluice_options){.flags = SLUICE_OPTION_NO_CHECKSUM});
    if (sluice_translate(translator, nullptr, file->bytes, file->size, nullptr) != SLUICE_OK)
        g_error("%s: %s", file->name, sluice_get_diagnostic(translator)->message);
    unsigned stage = sluice_get_reflection(translator)->stage;
    sluice_destroy(translator);
    return stage;
}

struct validator validator_open(const char *profile) {
    /* Mesa does not compile a shader that its cache has seen. */
    g_setenv("MESA_SHADER_CACHE_DISABLE", "true", TRUE);
    struct gl_driver *gl = (struct gl_driver *)gl_driver_open(profile);
    return (struct validator){.profile = profile, .gl = gl, .host = &gl->host};
}

struct validator validator_without_driver(const char *profile, sluice_options options) {
    struct host *host = g_new0(struct host, 1);
    host_init(host, profile);
    return (struct validator){.profile = profile, .host = host, .options = options};
}

void validator_close(struct validator *validator) {
    if (validator->gl) {
        driver_close(&validator->gl->base);
        return;
    }
    host_clear(validator->host);
    g_free(validator->host);
}

void expect_no_faults(void) {
    unsigned count = faults;
    faults = 0;
    assert_int_equal(count, 0);
}

void validator_fault(struct validator *validator, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    faults++;
    if (validator->faults_shown++ < setting("SLUICE_FAULTS_SHOWN", 5))
        g_printerr("%s on %s: %s\n", name, validator->profile, cause);
}

const sluice_diagnostic *validator_translate(struct validator *validator,
                                             const struct shader_file *file, unsigned stage) {
    struct translated_shader *shader = &validator->host->shaders[stage];
    assert_int_equal(sluice_set_options(shader->translator, &validator->options), SLUICE_OK);
    assert_int_equal(sluice_set_state(shader->translator, &validator->state), SLUICE_OK);
    sluice_translate(shader->translator, validator->profile, file->bytes, file->size,
                     &shader->code);
    shader->reflection = sluice_get_reflection(shader->translator);
    return sluice_get_diagnostic(shader->translator);
}

const struct translated_shader *validator_result(const struct validator *validator,
                                                 unsigned stage) {
    return &validator->host->shaders[stage];
}

char *mesa_complaint(unsigned stage, const char *code) {
    static const GLenum types[SLUICE_STAGE_COUNT] = {
        GL_VERTEX_SHADER,       GL_FRAGMENT_SHADER,        GL_GEOMETRY_SHADER,
        GL_TESS_CONTROL_SHADER, GL_TESS_EVALUATION_SHADER, GL_COMPUTE_SHADER};
    GLuint shader = glCreateShader(types[stage]);
    glShaderSource(shader, 1, &code, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    char log[1024] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    glDeleteShader(shader);
    return compiled ? nullptr : g_strdup(log);
}

enum judge { GLSLANG, MESA };

/* Whether the code relies on the host's claim to an extension that this compiler does not know. */
static bool is_beyond(enum judge judge, const struct validator *validator, const char *code) {
    static const struct {
        enum judge judge;
        uint32_t bits;
        const char *name;
    } unknown[] = {
        {MESA, SLUICE_EXTENSION_TEXTURE_LOD, "GL_EXT_shader_texture_lod"},
        {MESA, SLUICE_EXTENSION_INTERLOCK, "GL_ARB_fragment_shader_interlock"},
        {GLSLANG, SLUICE_EXTENSION_CULL_DISTANCE, "GL_ARB_cull_distance"},
        {GLSLANG, SLUICE_EXTENSION_CLIP_DISTANCE | SLUICE_EXTENSION_CULL_DISTANCE,
         "GL_EXT_clip_cull_distance"},
        {GLSLANG, SLUICE_EXTENSION_VIEWPORT_ARRAY, "GL_OES_viewport_array"},
        {GLSLANG, SLUICE_EXTENSION_SHADOW_LOD, "GL_EXT_texture_shadow_lod"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(unknown); i++) {
        if (unknown[i].judge == judge && validator->options.extensions_present & unknown[i].bits &&
            strstr(code, unknown[i].name))
            return true;
    }
    return false;
}

void validator_compile(struct validator *validator, const char *name, unsigned stage) {
    g_autoptr(GString) code = g_string_new(validator_result(validator, stage)->code.data);
    if (validator->options.entry_point[0])
        g_string_append_printf(code, "void main() { %s(); }\n", validator->options.entry_point);

    g_autofree char *glslang_log = nullptr;
    g_autofree char *mesa_log = nullptr;
    if (!is_beyond(GLSLANG, validator, code->str))
        glslang_log = glslang_complaint(validator->profile, stage, code->str);
    if (!is_beyond(MESA, validator, code->str))
        mesa_log = mesa_complaint(stage, code->str);
    if (glslang_log || mesa_log)
        validator_fault(validator, name, "%s%s%s", glslang_log ? glslang_log : "",
                        mesa_log ? mesa_log : "", setting("SLUICE_SHOW_CODE", 0) ? code->str : "");
}

void validator_compile_hlsl(struct validator *validator, const char *name, unsigned stage) {
    const struct translated_shader *shader = validator_result(validator, stage);
    const char *entry_point = validator->options.entry_point;
    g_autofree char *log =
        hlsl_validate(shader->code.data, shader->reflection, *entry_point ? entry_point : "main");
    if (log)
        validator_fault(validator, name, "%s\n%s", log,
                        setting("SLUICE_SHOW_CODE", 0) ? shader->code.data : "");
}

void validator_link(struct validator *validator, const char *name) {
    struct outcome outcome = {};
    if (!gl_program(validator->gl, &outcome))
        validator_fault(validator, name, "%s", outcome.reason);
}
