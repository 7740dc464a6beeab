/* Gives bindings their numbers (docs/binding.md), as the API and the host want them. */
#ifndef SLUICE_IR_DESCRIPTORS_H
#define SLUICE_IR_DESCRIPTORS_H

#include "ir/program.h"

/* Slot 0 holds plain uniforms, and not a buffer. */
enum { IR_FIRST_GALLIUM_BUFFER = 1 };

void ir_place_block(struct ir_program *program, uint32_t set, sluice_constants *constants);
void ir_place_sampler(const struct ir_program *program, sluice_sampler *sampler);

/* `place` counts a shader's bindings in order of first use. */
void ir_place_binding(struct ir_program *program, uint32_t place, sluice_binding *binding);

/* Refuses a remapping or a shader that gives two descriptors one number. */
void ir_check_descriptors(const struct ir_program *program, const sluice_reflection *reflection);

#endif
