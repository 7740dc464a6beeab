/* A shader in an effect: what fills its registers, and which samplers it takes. */
#ifndef SLUICE_EFFECT_SHADERS_H
#define SLUICE_EFFECT_SHADERS_H

#include "effect/effect.h"

static inline uint32_t effect_shader_type(uint32_t stage) {
    return stage == SLUICE_STAGE_VERTEX ? SLUICE_TYPE_VERTEX_SHADER : SLUICE_TYPE_PIXEL_SHADER;
}

/* Makes room for `effect->shader_room` of them. */
bool effect_make_shaders(struct effect *effect);

/* `owner` is of a shader's type. Empty code is a null shader. */
bool effect_read_shader(struct effect *effect, sluice_parameter *owner, struct reader code);

#endif
