/* What a host gives a stage for its registers, bound or not. */
#ifndef SLUICE_TESTS_RUNNER_REGISTERS_H
#define SLUICE_TESTS_RUNNER_REGISTERS_H

#include "runner/host.h"

/* The state of s#, or Direct3D's default. */
struct sampler stage_sampler(const struct stage *stage, uint32_t space, uint32_t index);

/* The sampler for one of OpenGL's pairs. A comparison with an unbound texture fails. */
struct sampler paired_sampler(const struct stage *stage, const sluice_binding *wanted);

/* A Direct3D 9 sampler's texture, or opaque black of that SLUICE_TEXTURE_* type. */
struct binding d3d9_texture(const struct sampler *sampler, uint8_t type);

/* A texture of zeros with the type that `wanted` asks for, to take the place of an unbound one. */
struct binding stand_in_texture(const sluice_binding *wanted);

/* A Direct3D 9 sampler as a DXBC binding of kind SAMPLED or COMPARED. A level-9 variant's key has
 * the container's registers. */
sluice_binding sampler_as_binding(const sluice_reflection *shader, const sluice_sampler *sampler);

#endif
