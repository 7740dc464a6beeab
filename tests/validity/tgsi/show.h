/* Draws a pair of TGSI shaders on random inputs, constants and textures. */
#ifndef SLUICE_TESTS_VALIDITY_TGSI_SHOW_H
#define SLUICE_TESTS_VALIDITY_TGSI_SHOW_H

#include "runner/driver.h"
#include "validity/scene_data.h"

/* `shaders` is by stage. The seed decides all the rest. A written depth takes the place of
 * the last target. */
bool show_pair(struct driver *driver, const char *const shaders[2], uint32_t seed,
               struct picture *picture, struct outcome *outcome);

#endif
