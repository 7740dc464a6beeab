/* A strict reader of ARB and NV programs, written from the specifications' grammars and semantic
 * restrictions, and their least limits on nesting. It knows only the instructions and bindings
 * that sluice may use, and rejects the others. */
#ifndef SLUICE_TESTS_RUNNER_ARB_CHECKER_H
#define SLUICE_TESTS_RUNNER_ARB_CHECKER_H

#include <glib.h>

/* The OpenGL state that programs depend on. */
struct fixed_state {
    bool flat_colors;   /* glShadeModel(GL_FLAT) */
    bool point_sprites; /* GL_COORD_REPLACE on unit 0 */
};

/* Null if the program is valid; otherwise the first fault. If it is valid and `glsl` is not null,
 * that gets a shader that does what the specifications say of each instruction, with program.local
 * in the uniform `vertex_locals` or `pixel_locals`. Free both with g_free(). */
char *arb_check(const char *code, struct fixed_state state, char **glsl);

#endif
