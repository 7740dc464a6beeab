/* Reads types and values from the pool, and makes trees of parameters from them. */
#ifndef SLUICE_EFFECT_PARAMETERS_H
#define SLUICE_EFFECT_PARAMETERS_H

#include "effect/effect.h"

/* A struct is followed by the types of its members, depth first. */
struct effect_type {
    const char *name, *semantic;
    uint8_t type_class, type;
    uint16_t rows, columns;
    uint32_t element_count, member_count;
    /* effect_build() works these out. The sizes are of one element, without its own node. */
    uint32_t next, depth, values, nodes;
};

/* Appends one to `effect->types`, for the caller to fill in. Null after a failure. */
struct effect_type *effect_add_type(struct effect *effect);

/* Makes `root` and all below it from `effect->types`, which it empties. Its values are zero, and
 * may number at most `most_values`. */
bool effect_build(struct effect *effect, sluice_parameter *root, size_t most_values);

/* Takes the next `words` of the pool, which nothing else may have taken. */
bool effect_claim(struct effect *effect, struct reader from, size_t words, const char *what);

/* Null after a failure. */
const char *effect_read_name(struct effect *effect, uint32_t offset);

enum effect_role { EFFECT_PARAMETER, EFFECT_STATE_VALUE };

/* Reads the offsets of a type and a value from `record`, and then those. A sampler's states are
 * left for the caller, at `*states`. */
bool effect_read_parameter(struct effect *effect, struct reader *record, enum effect_role role,
                           sluice_parameter *parameter, struct reader *states);

#endif
