/* The states of passes and samplers. */
#ifndef SLUICE_EFFECT_STATES_H
#define SLUICE_EFFECT_STATES_H

#include "effect/effect.h"

/* Reads `count` records. Null after a failure. */
const sluice_effect_state *effect_read_pass_states(struct effect *effect, struct reader *records,
                                                   uint32_t count);

/* Reads the states of a sampler, or of each in an array, from the pool. Any other type has none. */
bool effect_read_samplers(struct effect *effect, sluice_parameter *parameter, struct reader from);

/* The state that sets a stage's shader, with no value yet. */
sluice_effect_state effect_shader_state(uint32_t stage);

/* Gives a state that has been a constant so far the source that `contents` describes. `usage` is
 * the file's number for its form. */
bool effect_read_source(struct effect *effect, sluice_effect_state *state, uint32_t usage,
                        struct reader contents);

/* Works out `word` from `value`. */
void effect_update_word(sluice_effect_state *state);

/* How a VERTEX_CONSTANT or PIXEL_CONSTANT state spreads a value over registers. Each vector of the
 * value starts a register, and a vector that is longer than a register continues in the next. */
struct effect_constant_layout {
    uint32_t vector_length, registers_per_vector, register_count;
};

struct effect_constant_layout effect_get_constant_layout(const sluice_effect_state *state,
                                                         const sluice_parameter *value);

#endif
