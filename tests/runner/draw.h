/* Facts that follow from the description of a draw. */
#ifndef SLUICE_TESTS_RUNNER_DRAW_H
#define SLUICE_TESTS_RUNNER_DRAW_H

#include "runner/case.h"

#include <glib.h>

/* Null if the register is unbound. */
const struct binding *stage_find_binding(const struct stage *stage, enum register_file file,
                                         uint32_t space, uint32_t index);

/* What the stage has for the buffer, texture or UAV of a key, or null. */
const struct binding *stage_find_key(const struct stage *stage, const sluice_binding_key *key);

/* An input of a vertex shader of either kind. */
struct attribute {
    const char *name;
    uint32_t location;
    uint32_t input_register;
    uint8_t component_type;               /* SLUICE_COMPONENT_*, or 0 if it follows the format. */
    const struct vertex_element *element; /* Null if the layout has nothing for it. */
};

uint32_t attribute_count(const sluice_reflection *shader);

/* Without a draw there is no element. */
struct attribute draw_attribute(const struct draw *draw, const sluice_reflection *shader,
                                uint32_t number);

struct extent {
    uint32_t width;
    uint32_t height;
    uint32_t samples;
};

/* That of the first attachment. Without one, just enough for the viewports. */
struct extent draw_extent(const struct draw *draw);

/* The first viewport, or its default. */
struct viewport draw_viewport(const struct draw *draw);

uint32_t draw_instance_count(const struct draw *draw);

/* The draw's vertex numbers, as uint32_t. */
GArray *draw_vertices(const struct draw *draw);

/* The same as a triangle list, each triangle rotated so that it starts at that corner. */
GArray *draw_triangles(const struct draw *draw, unsigned first_corner);

/* A bit for each target that a pixel shader writes. It may be null. */
uint32_t written_targets(const sluice_reflection *shader);

#endif
