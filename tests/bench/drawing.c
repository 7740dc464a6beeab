#include "bench/drawing.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>
#include <time.h>

enum { SIDE = 256, VERTICES = 1 << 15, UNITS = 32, BLOCKS = 15, VECTORS = 4096, RUNS = 5 };

static float numbers[VECTORS * 4];

static void bind_textures(void) {
    static const GLenum targets[] = {GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_2D_ARRAY,
                                     GL_TEXTURE_CUBE_MAP};
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) {
        GLuint texture;
        glCreateTextures(targets[i], 1, &texture);
        if (targets[i] == GL_TEXTURE_3D || targets[i] == GL_TEXTURE_2D_ARRAY)
            glTextureStorage3D(texture, 1, GL_RGBA8, 16, 16, 4);
        else
            glTextureStorage2D(texture, 1, GL_RGBA8, 16, 16);
        glClearTexImage(texture, 0, GL_RGBA, GL_FLOAT, numbers);
        for (GLuint unit = 0; unit < UNITS; unit++)
            glBindTextureUnit(unit, texture);
    }
}

void open_drawing_context(enum constant_pattern pattern) {
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API) ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE,
                        eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr)))
        g_error("no surfaceless context: EGL error 0x%x", eglGetError());
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        numbers[i] = pattern == CONSTANTS_HALF ? 0.5f : (float)(i / 4 % 4 == i % 4);

    GLuint target, framebuffer, buffers[2];
    glCreateRenderbuffers(1, &target);
    glNamedRenderbufferStorage(target, GL_RGBA8, SIDE, SIDE);
    glCreateFramebuffers(1, &framebuffer);
    glNamedFramebufferRenderbuffer(framebuffer, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, SIDE, SIDE);

    /* The first three cover the target. */
    static const float positions[VERTICES][4] = {{-2, -2, 0, 1}, {6, -2, 0, 1}, {-2, 6, 0, 1}};
    glCreateBuffers(2, buffers);
    glNamedBufferData(buffers[0], sizeof positions, positions, GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    for (GLuint i = 0; i < 16; i++) {
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(i);
    }
    glNamedBufferData(buffers[1], sizeof numbers, numbers, GL_STATIC_DRAW);
    for (GLuint i = 0; i < BLOCKS; i++)
        glBindBufferBase(GL_UNIFORM_BUFFER, i, buffers[1]);
    bind_textures();
}

static void attach(GLuint program, GLenum type, GBytes *code, bool spirv) {
    GLuint shader = glCreateShader(type);
    const char *bytes = g_bytes_get_data(code, nullptr);
    GLint size = (GLint)g_bytes_get_size(code);
    if (spirv) {
        glShaderBinary(1, &shader, GL_SHADER_BINARY_FORMAT_SPIR_V_ARB, bytes, size);
        glSpecializeShaderARB(shader, "main", 0, nullptr, nullptr);
    } else {
        glShaderSource(shader, 1, &bytes, &size);
        glCompileShader(shader);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/* Floats follow the pattern, loops run four times, and each sampler has a unit of its own. */
static void set_uniforms(GLuint program, bool has_bindings) {
    GLint count, unit = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char name[64];
        GLint length;
        GLenum type;
        glGetActiveUniform(program, i, sizeof name, nullptr, &length, &type, name);
        GLint location = glGetUniformLocation(program, name);
        if (type == GL_FLOAT_VEC4)
            glUniform4fv(location, length, numbers);
        for (GLint element = 0; type == GL_INT_VEC4 && element < length; element++)
            glUniform4i(location + element, 4, 0, 1, 0);
        if (!has_bindings &&
            (type == GL_SAMPLER_2D || type == GL_SAMPLER_3D || type == GL_SAMPLER_CUBE))
            glUniform1i(location, unit++);
    }
}

static double milliseconds_since(clock_t start) {
    glFinish();
    return 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double time_draw(GLsizei vertices) {
    clock_t start = clock();
    glDrawArrays(GL_TRIANGLES, 0, vertices);
    return milliseconds_since(start);
}

static GLuint use_new_program(const struct drawing *drawing) {
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, drawing->vertex, drawing->spirv);
    attach(program, GL_FRAGMENT_SHADER, drawing->pixel, drawing->spirv);
    glLinkProgram(program);
    glUseProgram(program);
    if (!drawing->spirv)
        set_uniforms(program, drawing->has_bindings);
    return program;
}

static GLuint begin_drawing(const struct drawing *drawing) {
    GLuint query;
    glGenQueries(1, &query);
    glBeginQuery(GL_SAMPLES_PASSED, query);
    (drawing->many_vertices ? glEnable : glDisable)(GL_RASTERIZER_DISCARD);
    return query;
}

static bool end_drawing(GLuint query, GLuint program, unsigned *sample_count) {
    glEndQuery(GL_SAMPLES_PASSED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, sample_count);
    glDeleteQueries(1, &query);
    glUseProgram(0);
    glDeleteProgram(program);
    return glGetError() == GL_NO_ERROR;
}

bool draw_once(const struct drawing *drawing, unsigned *sample_count) {
    GLuint query = begin_drawing(drawing);
    GLuint program = use_new_program(drawing);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    return end_drawing(query, program, sample_count);
}

bool time_drawing(const struct drawing *drawing, struct drawing_cost *cost) {
    GLuint query = begin_drawing(drawing);
    clock_t start = clock();
    GLuint program = use_new_program(drawing);
    glViewport(0, 0, 1, 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    cost->compile = milliseconds_since(start);

    glViewport(0, 0, SIDE, SIDE);
    cost->run = G_MAXDOUBLE;
    for (int i = 0; i < RUNS; i++) {
        double spent = time_draw(drawing->many_vertices ? VERTICES : 3);
        cost->run = MIN(cost->run, spent);
    }
    return end_drawing(query, program, &cost->pixels);
}
