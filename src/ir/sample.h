/* Texture sampling, with the sampler's draw-time state applied. */
#ifndef SLUICE_IR_SAMPLE_H
#define SLUICE_IR_SAMPLE_H

#include "ir/program.h"

struct ir_sampling {
    enum ir_op op; /* IR_SAMPLE, or one of its variants. */
    uint32_t unit;
    uint32_t swizzle; /* Of the result. */
    struct ir_src coordinates;
    struct ir_src detail[2]; /* The bias or level in the first lane, or the two gradients. */
};

/* The type that a unit has unless the state overrides it. Without this, it is 2D. */
static inline void ir_declare_texture(struct ir_program *program, uint32_t unit, uint32_t type) {
    program->texture_types[unit] = (uint8_t)type;
}

void ir_sample(struct ir_program *program, struct ir_dst dst, struct ir_sampling sampling);

#endif
