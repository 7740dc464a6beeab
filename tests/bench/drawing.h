/* Compiles and runs a pair of shaders on OpenGL, without knowing who translated them. */
#ifndef SLUICE_TESTS_BENCH_DRAWING_H
#define SLUICE_TESTS_BENCH_DRAWING_H

#include <glib.h>

struct drawing {
    GBytes *vertex, *pixel;
    bool spirv;
    bool many_vertices; /* Otherwise many pixels. */
    bool has_bindings;  /* The GLSL states the unit of each sampler. */
};

struct drawing_cost {
    double compile, run; /* In milliseconds. Compiling takes in the first draw. */
    unsigned pixels;
};

/* Every float constant is 0.5, or each four vectors are an identity matrix. */
enum constant_pattern { CONSTANTS_HALF, CONSTANTS_IDENTITY };

/* Makes a context in which every texture unit and uniform block is bound. */
void open_drawing_context(enum constant_pattern pattern);

/* Draws one triangle and counts the samples that pass. False if the driver refuses the pair. */
bool draw_once(const struct drawing *drawing, unsigned *sample_count);

/* False if the driver refuses the pair. */
bool time_drawing(const struct drawing *drawing, struct drawing_cost *cost);

#endif
