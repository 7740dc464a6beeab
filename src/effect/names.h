/* Finds parameters by name. */
#ifndef SLUICE_EFFECT_NAMES_H
#define SLUICE_EFFECT_NAMES_H

#include "effect/effect.h"

/* Inserting in order is quadratic, so this is a limit of its own. */
enum { EFFECT_MOST_PARAMETERS = 16384 };

/* Of two with one name, the first is found. */
bool effect_add_name(struct effect *effect, const sluice_parameter *parameter);

/* A parameter at the top, or null. */
const sluice_parameter *effect_find_name(const struct effect *effect, const char *name);

/* `steps` are those that the path may have, of "[.@". Only "[" takes constant time. */
const sluice_parameter *effect_find_path(const struct effect *effect, const char *path,
                                         const char *steps);

const sluice_parameter *effect_find_semantic(const struct effect *effect, const char *semantic);

#endif
