/* Draws a pipeline of shader texts into a small target of floats. */
#ifndef SLUICE_TESTS_GUARDS_UNLINKED_DRAW_H
#define SLUICE_TESTS_GUARDS_UNLINKED_DRAW_H

#include "runner/driver.h"

enum { IMAGE_SIDE = 16 };

struct rendering {
    struct outcome outcome;
    float pixels[IMAGE_SIDE * IMAGE_SIDE][4];
};

/* `shaders` is by stage. The vertices are one clockwise triangle that covers the target, in the
 * attribute TEXCOORD0. Undefined values are poisoned, and a geometry shader's back faces are
 * culled. */
void render_pipeline(struct driver *driver, const char *const shaders[STAGE_COUNT],
                     struct host_choices choices, struct rendering *result);

/* Whether sluice or the API rejected the pipeline because its stages do not match. */
bool is_link_error(const struct outcome *outcome);

/* The cmocka tests. The state of each is the name of a profile. */
void test_random_pairs(void **state);
void test_geometry_slices(void **state);
void test_tessellation_stages(void **state);

#endif
