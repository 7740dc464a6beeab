/* The listing of an effect, in both directions. */
#ifndef SLUICE_LISTING_EFFECT_H
#define SLUICE_LISTING_EFFECT_H

#include "base/writer.h"
#include "effect/effect.h"

/* An effect does not know the device, so its shaders may use every constant register. */
static inline sluice_options listing_get_effect_options(const sluice_options *options) {
    sluice_options result = *options;
    result.vertex_constants = effect_most_registers[SLUICE_SET_FLOAT];
    return result;
}

/* Validates and prints every shader of an open effect, and the bytes around them as data. */
void listing_print_effect(const struct effect *effect, const sluice_options *options,
                          struct writer *writer);

/* Like effect_read(), where `effect->file` is a listing; replaces it with the assembled bytes. Also
 * validates the shaders, so that every error has a line and a column. */
bool listing_assemble_effect(struct effect *effect, const sluice_options *options);

#endif
