#include "scene.h"

#include <epoxy/egl.h>
#include <math.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE = 512, RINGS = 48, SEGMENTS = 96, CHECKS = 16 };

#define PI 3.14159265f

void create_target(void) {
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    require(eglInitialize(display, nullptr, nullptr) != EGL_FALSE, "EGL", "no surfaceless display");
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    require(context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context), "EGL",
            "no OpenGL ES 3 context");

    GLuint framebuffer;
    GLuint color;
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, SIZE, SIZE);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);

    glViewport(0, 0, SIZE, SIZE);
    glFrontFace(GL_CCW); /* Direct3D's clockwise, since the picture is flipped. */
    glEnable(GL_CULL_FACE);
    glClearColor(0.08f, 0.12f, 0.2f, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

size_t read_file(const char *path, char bytes[MAX_FILE_SIZE]) {
    FILE *file = fopen(path, "rb");
    require(file != nullptr, path, "cannot open the file");
    size_t size = fread(bytes, 1, MAX_FILE_SIZE, file);
    require(feof(file), path, "cannot read the whole file");
    fclose(file);
    return size;
}

static void attach_shader(GLuint program, GLenum type, const sluice_pipeline_stage *stage) {
    require(stage->reflection, "sluice", "the pipeline needs a vertex and a pixel shader");
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &stage->code.data, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

GLuint create_program(sluice_translator *translator, const sluice_pipeline_input inputs[2],
                      sluice_pipeline *pipeline) {
    require(translator, "sluice", "out of memory");
    sluice_set_state(translator, &(sluice_state){.flags = SLUICE_STATE_SINGLE_SAMPLED});
    sluice_status status = sluice_translate_pipeline(translator, "essl300", inputs, 2, pipeline);
    require(status == SLUICE_OK, "a shader", sluice_get_diagnostic(translator)->message);

    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, &pipeline->stages[SLUICE_STAGE_VERTEX]);
    attach_shader(program, GL_FRAGMENT_SHADER, &pipeline->stages[SLUICE_STAGE_PIXEL]);
    GLint linked;
    char log[1024] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    require(linked, "cannot link", log);
    glUseProgram(program);
    return program;
}

void upload(GLuint program, const sluice_reflection *shader, uint32_t set, const void *registers) {
    const sluice_constants *constants = &shader->constants[set];
    float slots[CONSTANTS][4];
    require(constants->slot_count <= CONSTANTS, constants->name, "too many constants");
    for (uint32_t i = 0; i < constants->range_count; i++) {
        sluice_range range = constants->ranges[i];
        require(range.first + range.count <= CONSTANTS, constants->name, "no such register");
        memcpy(slots[range.slot], (const float *)registers + 4 * range.first,
               range.count * sizeof slots[0]);
    }
    if (constants->slot_count == 0)
        return;
    GLint location = glGetUniformLocation(program, constants->name);
    if (set == SLUICE_SET_INT || set == SLUICE_SET_BOOL)
        glUniform4iv(location, (GLsizei)constants->slot_count, (const GLint *)slots);
    else
        glUniform4fv(location, (GLsizei)constants->slot_count, slots[0]);
}

/* Flipped, the first row in memory is the top, as in a Direct3D texture and in a PNG. */
void upload_state(GLuint program, const sluice_reflection *shader) {
    const sluice_draw_values values = {
        .viewport_width = SIZE, .viewport_height = SIZE, .target_height = SIZE, .flip_y = 1};
    float registers[SLUICE_STATE_REGISTER_COUNT][4];
    sluice_fill_state_registers(&values, registers);
    upload(program, shader, SLUICE_SET_STATE, registers);
}

void bind_checks(GLuint program, const sluice_sampler *sampler) {
    static const uint8_t colors[2][4] = {{200, 50, 40, 255}, {220, 210, 180, 255}};
    uint8_t texels[CHECKS / 2][CHECKS][4];
    for (int y = 0; y < CHECKS / 2; y++)
        for (int x = 0; x < CHECKS; x++)
            memcpy(texels[y][x], colors[(x + y) % 2], sizeof colors[0]);

    GLuint texture;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + sampler->unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, CHECKS, CHECKS / 2, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glUniform1i(glGetUniformLocation(program, sampler->name), sampler->unit);
}

struct vertex {
    float position[3]; /* On a unit sphere, so it is the normal too. */
    float texcoord[2];
};

static struct vertex ball_vertex(int segment, int ring) {
    float u = (float)segment / SEGMENTS;
    float v = (float)ring / RINGS;
    float radius = sinf(PI * v);
    float turn = 2 * PI * (u + 0.5f / CHECKS);
    return (struct vertex){{radius * cosf(turn), cosf(PI * v), radius * sinf(turn)}, {u, v}};
}

void draw_ball(const sluice_reflection *vertex_shader) {
    static struct vertex strips[RINGS][SEGMENTS + 1][2];
    for (int ring = 0; ring < RINGS; ring++) {
        for (int segment = 0; segment <= SEGMENTS; segment++) {
            strips[ring][segment][0] = ball_vertex(segment, ring + 1);
            strips[ring][segment][1] = ball_vertex(segment, ring);
        }
    }
    for (uint32_t i = 0; i < vertex_shader->attribute_count; i++) {
        const sluice_element *attribute = &vertex_shader->attributes[i];
        const struct vertex *first = strips[0][0];
        int is_texcoord = attribute->usage == SLUICE_USAGE_TEXCOORD;
        glVertexAttribPointer(attribute->location, is_texcoord ? 2 : 3, GL_FLOAT, GL_FALSE,
                              sizeof *first, is_texcoord ? first->texcoord : first->position);
        glEnableVertexAttribArray(attribute->location);
    }
    for (int ring = 0; ring < RINGS; ring++)
        glDrawArrays(GL_TRIANGLE_STRIP, ring * 2 * (SEGMENTS + 1), 2 * (SEGMENTS + 1));
}

void save(const char *path) {
    static uint8_t pixels[SIZE][SIZE][4];
    glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    require(glGetError() == GL_NO_ERROR, "OpenGL", "a call failed");
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = SIZE, .height = SIZE, .format = PNG_FORMAT_RGBA};
    require(png_image_write_to_file(&image, path, 0, pixels, 0, nullptr), path, image.message);
}
