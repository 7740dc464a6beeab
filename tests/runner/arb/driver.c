#include "runner/arb/arb.h"

#include "runner/arb/checker.h"
#include "runner/gl/gl.h"

#include <string.h>

static const GLenum targets[] = {[STAGE_VERTEX] = GL_VERTEX_PROGRAM_ARB,
                                 [STAGE_PIXEL] = GL_FRAGMENT_PROGRAM_ARB};

bool arb_supports_profile(const char *profile) {
    static const struct {
        const char *profile, *vertex_extension, *fragment_extension;
    } requirements[] = {
        {"arb1", "GL_ARB_vertex_program", "GL_ARB_fragment_program"},
        {"nv2", "GL_NV_vertex_program2_option", "GL_NV_fragment_program2"},
        {"nv3", "GL_NV_vertex_program3", "GL_NV_fragment_program2"},
        {"nv4", "GL_NV_gpu_program4", "GL_NV_gpu_program4"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(requirements); i++)
        if (g_str_equal(profile, requirements[i].profile))
            return epoxy_has_gl_extension(requirements[i].vertex_extension) &&
                   epoxy_has_gl_extension(requirements[i].fragment_extension);
    return false;
}

char *arb_load_program(unsigned stage, const char *code) {
    GLuint name = stage + 1;
    glDeleteProgramsARB(1, &name);
    glBindProgramARB(targets[stage], name);
    glProgramStringARB(targets[stage], GL_PROGRAM_FORMAT_ASCII_ARB, (GLsizei)strlen(code), code);
    if (glGetError() == GL_NO_ERROR)
        return nullptr;
    return g_strdup((const char *)glGetString(GL_PROGRAM_ERROR_STRING_ARB));
}

/* The values of program.local, as floats. */
static GArray *pack_locals(const struct host *host, const struct draw *draw, unsigned stage) {
    GArray *locals = g_array_new(FALSE, TRUE, sizeof(float));
    for (unsigned set = 0; set < SLUICE_SET_COUNT; set++) {
        const sluice_constants *constants = &host->shaders[stage].reflection->constants[set];
        g_autofree void *words = host_pack_constants(host, draw, stage, set);
        bool integers = set == SLUICE_SET_INT || set == SLUICE_SET_BOOL;
        guint first = 4 * constants->block_binding, count = 4 * constants->slot_count;
        g_array_set_size(locals, MAX(locals->len, first + count));
        for (guint i = 0; i < count; i++)
            g_array_index(locals, float, first + i) =
                integers ? (float)((const int32_t *)words)[i] : ((const float *)words)[i];
    }
    return locals;
}

static bool use_native_programs(struct gl_driver *gl, const struct draw *draw,
                                struct outcome *outcome) {
    glShadeModel(draw->state.flat && !g_str_equal(gl->host.profile, "nv4") ? GL_FLAT : GL_SMOOTH);
    glActiveTexture(GL_TEXTURE0);
    glTexEnvi(GL_POINT_SPRITE, GL_COORD_REPLACE,
              (host_draw_state(draw).flags & SLUICE_STATE_POINT_SPRITES) != 0);
    for (unsigned stage = STAGE_VERTEX; stage <= STAGE_PIXEL; stage++) {
        glDisable(targets[stage]);
        if (!gl->host.shaders[stage].reflection)
            continue;
        g_autofree char *complaint = arb_load_program(stage, gl->host.shaders[stage].code.data);
        if (complaint)
            return outcome_fail(outcome, "a program does not load: %s", complaint);
        g_autoptr(GArray) locals = pack_locals(&gl->host, draw, stage);
        if (locals->len > 0)
            glProgramLocalParameters4fvEXT(targets[stage], 0, (GLsizei)locals->len / 4,
                                           &g_array_index(locals, float, 0));
        glEnable(targets[stage]);
    }
    return true;
}

static bool use_emulated_programs(struct gl_driver *gl, const struct draw *draw,
                                  struct outcome *outcome) {
    static const char *const uniforms[] = {[STAGE_VERTEX] = "vertex_locals",
                                           [STAGE_PIXEL] = "pixel_locals"};
    struct fixed_state state = {draw->state.flat,
                                host_draw_state(draw).flags & SLUICE_STATE_POINT_SPRITES};
    g_autoptr(GPtrArray) shaders = g_ptr_array_new_with_free_func(g_free);
    for (unsigned stage = STAGE_VERTEX; stage <= STAGE_PIXEL; stage++) {
        struct translated_shader *shader = &gl->host.shaders[stage];
        char *glsl = nullptr;
        if (!shader->reflection)
            continue;
        g_autofree char *fault = arb_check(shader->code.data, state, &glsl);
        if (fault)
            return outcome_fail(outcome, "a program is not valid: %s", fault);
        g_ptr_array_add(shaders, glsl);
        shader->code = (sluice_output){glsl, strlen(glsl)};
    }
    GLuint program = gl_program(gl, outcome);
    glUseProgram(program);
    for (unsigned stage = STAGE_VERTEX; program && stage <= STAGE_PIXEL; stage++) {
        if (!gl->host.shaders[stage].reflection)
            continue;
        g_autoptr(GArray) locals = pack_locals(&gl->host, draw, stage);
        if (locals->len > 0)
            glUniform4fv(glGetUniformLocation(program, uniforms[stage]), (GLsizei)locals->len / 4,
                         &g_array_index(locals, float, 0));
    }
    return program != 0;
}

struct driver *arb_driver_open(const char *profile) {
    struct gl_driver *gl = (struct gl_driver *)gl_driver_open(profile);
    gl->has_clip_distance = !g_str_equal(profile, "arb1");
    gl->use_assembly = arb_supports_profile(profile) ? use_native_programs : use_emulated_programs;
    glClampColor(GL_CLAMP_VERTEX_COLOR, GL_FALSE);
    return &gl->base;
}
