/* What happens for each draw. Nothing here allocates, and its time is linear in the effect's parts.
 */
#ifndef SLUICE_EFFECT_APPLY_H
#define SLUICE_EFFECT_APPLY_H

#include "effect/effect.h"

/* Fills `effect->draw`. An index outside its array is a failure, in `effect->diag`. */
void effect_apply(struct effect *effect, const sluice_pass *pass);

const sluice_effect_shader *effect_choose_shader(struct effect *effect, const sluice_pass *pass,
                                                 uint32_t stage);

#endif
