/* Shows what any one shader computes: a pair of shaders, random inputs and a small picture. */
#ifndef SLUICE_TESTS_SCENE_H
#define SLUICE_TESTS_SCENE_H

#include "runner/driver.h"
#include "validity/scene_data.h"

struct scene {
    char *shaders[2]; /* Assembly text, by stage. */
    struct scene_inputs inputs;
};

/* A pixel shader gets one scene, with a vertex shader that feeds it. A vertex shader gets one for
 * every four outputs: its position becomes one more of them, and a pixel shader shows them. The
 * array owns its scenes, and is empty if the shader leaves no register free for this. */
GPtrArray *scenes_of_shader(const void *bytes, size_t size);
void scene_free(void *pointer);

/* Sets all of the inputs that do not follow from the shaders. */
void scene_randomize(struct scene *scene, uint32_t seed, bool positive);

/* One of a shader's scenes, with random inputs. Free it with scene_free(). */
struct scene *scene_of_seed(const void *bytes, size_t size, uint32_t seed);

bool scene_draw(const struct scene *scene, struct driver *driver,
                const struct host_choices *choices, struct picture *picture,
                struct outcome *outcome);

/* Within a thousandth of the larger, or of 1. NaN agrees with NaN. */
bool values_agree(float a, float b);

/* Null if the pictures agree. Otherwise a description, to be freed with g_free(). */
char *picture_difference(const struct picture *a, const struct picture *b);

/* Whether every value is zero, NaN or untouched, so that agreeing with it proves little. */
bool picture_is_blank(const struct picture *picture);

#endif
