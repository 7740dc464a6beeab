/* The OpenGL side of the examples, which draw a chequered ball. Matrices, winding and texture rows
 * are all Direct3D's. docs/hosting.md explains each step. */
#ifndef SLUICE_EXAMPLES_SCENE_H
#define SLUICE_EXAMPLES_SCENE_H

#include <epoxy/gl.h>
#include <sluice/sluice.h>
#include <stdio.h>
#include <stdlib.h>

enum { CONSTANTS = 256, MAX_FILE_SIZE = 1 << 20 };

/* Exits if the condition is false. */
static inline void require(bool condition, const char *what, const char *why) {
    if (!condition) {
        fprintf(stderr, "%s: %s\n", what, why);
        exit(1);
    }
}

/* Returns the size of the file. */
size_t read_file(const char *path, char bytes[MAX_FILE_SIZE]);

/* An OpenGL ES 3 context that draws into a renderbuffer, so that no window is needed. */
void create_target(void);

/* Translates a vertex and a pixel shader into `pipeline`, which lasts as long as `translator`, and
 * makes their program the current one. */
GLuint create_program(sluice_translator *translator, const sluice_pipeline_input inputs[2],
                      sluice_pipeline *pipeline);

/* The shader's array holds only the registers that it reads; the ranges say where each goes. */
void upload(GLuint program, const sluice_reflection *shader, uint32_t set, const void *registers);
void upload_state(GLuint program, const sluice_reflection *shader);

void bind_checks(GLuint program, const sluice_sampler *sampler);

/* Feeds each attribute that the shader reads by its semantic, as a vertex declaration would. */
void draw_ball(const sluice_reflection *vertex_shader);

void save(const char *path);

#endif
