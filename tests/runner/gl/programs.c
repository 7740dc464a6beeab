/* Compiles and links translated shaders, and keeps the recent programs. */
#include "runner/draw.h"
#include "runner/gl/gl.h"

#include <string.h>

enum { CACHED_PROGRAMS = 64 };

static const struct {
    const char *name;
    GLenum type;
    GLbitfield bit;
} stages[STAGE_COUNT] = {
    [STAGE_VERTEX] = {"vertex", GL_VERTEX_SHADER, GL_VERTEX_SHADER_BIT},
    [STAGE_PIXEL] = {"pixel", GL_FRAGMENT_SHADER, GL_FRAGMENT_SHADER_BIT},
    [STAGE_GEOMETRY] = {"geometry", GL_GEOMETRY_SHADER, GL_GEOMETRY_SHADER_BIT},
    [STAGE_HULL] = {"hull", GL_TESS_CONTROL_SHADER, GL_TESS_CONTROL_SHADER_BIT},
    [STAGE_DOMAIN] = {"domain", GL_TESS_EVALUATION_SHADER, GL_TESS_EVALUATION_SHADER_BIT},
    [STAGE_COMPUTE] = {"compute", GL_COMPUTE_SHADER, GL_COMPUTE_SHADER_BIT},
};

/* All that makes a program. */
struct recipe {
    sluice_output code[STAGE_COUNT];
    const char *spirv_entry_point; /* Null for GLSL. */
    const sluice_reflection *vertex_shader;
    const char *captures[2 * SLUICE_CAPTURE_COUNT];
    GLsizei capture_count;
    bool separable;
    char empty_shader[64];
};

static bool attach_shader(GLuint program, unsigned stage, const struct recipe *recipe,
                          struct outcome *outcome) {
    GLuint shader = glCreateShader(stages[stage].type);
    const sluice_output *code = &recipe->code[stage];
    if (recipe->spirv_entry_point) {
        glShaderBinary(1, &shader, GL_SHADER_BINARY_FORMAT_SPIR_V_ARB, code->data,
                       (GLsizei)code->size);
        glSpecializeShaderARB(shader, recipe->spirv_entry_point, 0, nullptr, nullptr);
    } else {
        glShaderSource(shader, 1, &code->data, nullptr);
        glCompileShader(shader);
    }
    glAttachShader(program, shader);

    GLint compiled = GL_FALSE;
    char log[sizeof outcome->reason] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, nullptr, log);
    glDeleteShader(shader);
    return compiled || outcome_fail(outcome, "the %s shader does not compile: %s",
                                    stages[stage].name, g_strchomp(log));
}

static void bind_names(GLuint program, const struct recipe *recipe) {
    for (uint32_t i = 0;
         recipe->code[STAGE_VERTEX].data && i < attribute_count(recipe->vertex_shader); i++) {
        struct attribute attribute = draw_attribute(nullptr, recipe->vertex_shader, i);
        glBindAttribLocation(program, attribute.location, attribute.name);
    }
    glTransformFeedbackVaryings(program, recipe->capture_count, recipe->captures,
                                GL_INTERLEAVED_ATTRIBS);
}

static bool link_program(GLuint program, const struct recipe *recipe, struct outcome *outcome) {
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        if (recipe->code[stage].data && !attach_shader(program, stage, recipe, outcome))
            return false;
    if (!recipe->spirv_entry_point)
        bind_names(program, recipe);
    glProgramParameteri(program, GL_PROGRAM_SEPARABLE, recipe->separable);
    glLinkProgram(program);

    GLint linked = GL_FALSE;
    char log[sizeof outcome->reason] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    return linked || outcome_fail(outcome, "the shaders do not link: %s", g_strchomp(log));
}

static GBytes *cache_key(const struct recipe *recipe) {
    GString *key = g_string_new(recipe->separable ? "separable" : "");
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        g_string_append_len(g_string_append_c(key, '\f'), recipe->code[stage].data,
                            (gssize)recipe->code[stage].size);
    for (GLsizei i = 0; i < recipe->capture_count; i++)
        g_string_append(g_string_append_c(key, '\f'), recipe->captures[i]);
    return g_string_free_to_bytes(key);
}

static GLuint find_program(struct gl_driver *gl, const struct recipe *recipe,
                           struct outcome *outcome) {
    g_autoptr(GBytes) key = cache_key(recipe);
    const GLuint *cached = g_hash_table_lookup(gl->programs, key);
    if (cached)
        return *cached;

    GLuint program = glCreateProgram();
    if (!link_program(program, recipe, outcome)) {
        glDeleteProgram(program);
        return 0;
    }
    g_hash_table_insert(gl->programs, g_steal_pointer(&key), g_memdup2(&program, sizeof program));
    return program;
}

/* Makes room too, which is safe only before a step has any of its programs. */
static void start_recipe(struct gl_driver *gl, struct recipe *recipe) {
    if (g_hash_table_size(gl->programs) >= CACHED_PROGRAMS)
        g_hash_table_remove_all(gl->programs);

    const struct translated_shader *shaders = gl->host.shaders;
    *recipe =
        (struct recipe){.vertex_shader = shaders[STAGE_VERTEX].reflection,
                        .spirv_entry_point = gl->spirv ? host_entry_point(&gl->host) : nullptr};
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        if (shaders[stage].reflection)
            recipe->code[stage] = shaders[stage].code;

    /* OpenGL ES draws only with a fragment shader, of the vertex shader's version. */
    const char *vertex = recipe->code[STAGE_VERTEX].data;
    if (gl->flavour == FLAVOUR_ES && vertex && !recipe->code[STAGE_PIXEL].data) {
        g_snprintf(recipe->empty_shader, sizeof recipe->empty_shader, "%.*s\nvoid main() {}\n",
                   (int)strcspn(vertex, "\n"), vertex);
        recipe->code[STAGE_PIXEL] =
            (sluice_output){recipe->empty_shader, strlen(recipe->empty_shader)};
    }
}

GLuint gl_program(struct gl_driver *gl, struct outcome *outcome) {
    struct recipe recipe;
    start_recipe(gl, &recipe);
    return find_program(gl, &recipe, outcome);
}

static void add_captures(const struct gl_driver *gl, const struct draw *draw,
                         struct recipe *recipe) {
    const sluice_capture *captures = draw->output.captures;
    const sluice_reflection *shader = gl->host.shaders[last_geometry_stage(draw)].reflection;
    for (uint32_t i = 0; shader && shader->dxbc && i < shader->dxbc->capture_count; i++) {
        if (i > 0 && captures[i].stream != captures[i - 1].stream)
            recipe->captures[recipe->capture_count++] = "gl_NextBuffer";
        recipe->captures[recipe->capture_count++] = shader->dxbc->captures[i];
    }
}

static bool use_pipeline(struct gl_driver *gl, const struct recipe *whole, unsigned captured_stage,
                         struct outcome *outcome) {
    glUseProgram(0);
    glBindProgramPipeline(gl->pipeline);
    glUseProgramStages(gl->pipeline, GL_ALL_SHADER_BITS, 0);
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++) {
        if (!whole->code[stage].data)
            continue;
        struct recipe part = *whole;
        memset(part.code, 0, sizeof part.code);
        part.code[stage] = whole->code[stage];
        part.capture_count = stage == captured_stage ? whole->capture_count : 0;
        part.separable = true;
        gl->stage_programs[stage] = find_program(gl, &part, outcome);
        if (!gl->stage_programs[stage])
            return false;
        glUseProgramStages(gl->pipeline, stages[stage].bit, gl->stage_programs[stage]);
    }
    return true;
}

bool gl_use_programs(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome) {
    struct recipe recipe;
    start_recipe(gl, &recipe);
    if (!gl->spirv)
        add_captures(gl, draw, &recipe);
    if (gl->host.choices.separable)
        return use_pipeline(gl, &recipe, last_geometry_stage(draw), outcome);

    GLuint program = find_program(gl, &recipe, outcome);
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        gl->stage_programs[stage] = program;
    glUseProgram(program);
    return program != 0;
}

void gl_program_free(void *program) {
    glDeleteProgram(*(GLuint *)program);
    g_free(program);
}
