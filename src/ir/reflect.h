/* Lays out a finished program's interface. Heads are printed from the result, so what a host is
 * told and what the code declares cannot differ. */
#ifndef SLUICE_IR_REFLECT_H
#define SLUICE_IR_REFLECT_H

#include "ir/program.h"

/* Fills in the stage, the lists and the constants, and checks them against the device's limits. */
void ir_reflect(struct ir_program *program, sluice_reflection *reflection);

/* What a program takes of the device. */
struct ir_needs {
    uint32_t uniform_vectors, block_bytes, attributes, varyings, samplers, draw_buffers;
};

/* Completes `program->parts->info`. `container` may be null. */
void ir_reflect_stage(struct ir_program *program, const sluice_container *container,
                      struct ir_needs *needs);

#endif
