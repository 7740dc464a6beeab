/* What cost.c, which charges instructions, shares with cost_total.c. */
#ifndef SLUICE_IR_COST_INTERNAL_H
#define SLUICE_IR_COST_INTERNAL_H

#include "ir/cost_weights.h"

/* All the calls from one function to another. */
struct ir_cost_call {
    struct ir_cost_call *next;
    struct ir_cost_function *caller, *callee;
    double count, visit_factor;
    double count_in_loops; /* The part of `count` that unrolling multiplies. */
};

static inline uint32_t cost_get_limit(const struct ir_program *program) {
    uint32_t limit = program->options->limits.inlined_instructions;
    if (limit > 0)
        return limit;
    return program->target.emitter ? DEFAULT_LIMIT : DEFAULT_LIMIT_WITHOUT_EMITTER;
}

static inline bool cost_is_glsl(const struct ir_program *program) {
    return program->target.is_glsl;
}

static inline bool cost_is_spirv(const struct ir_program *program) {
    return program->target.api == IR_VULKAN ||
           (program->target.api == IR_OPENGL && !ir_has(program, IR_HAS_NAMES));
}

/* Mesa reads these two languages directly. Other profiles pass through another compiler first. */
static inline bool cost_is_glsl_or_spirv(const struct ir_program *program) {
    return cost_is_glsl(program) || cost_is_spirv(program);
}

static inline double cost_get_power_of_two(uint32_t exponent) {
    return (double)((uint64_t)1 << min_u32(exponent, 63));
}

static inline uint32_t cost_count_spilled_temporaries(const struct ir_program *program) {
    return max_u32(program->last_temp, FREE_TEMPORARIES) - FREE_TEMPORARIES;
}

/* The cost of one read at a fixed index, in a shader that reads `constant_count` different vectors.
 * LLVM hoists them all out of llvmpipe's loop over pixels, and then spills them. */
static inline uint32_t cost_estimate_constant_read(const struct ir_program *program,
                                                   uint32_t constant_count) {
    uint32_t count = min_u32(constant_count, MAX_COSTLY_CONSTANTS);
    if (count <= FREE_CONSTANTS)
        return 0;
    uint32_t points =
        min_u32(FIRST_CONSTANT_COST * (count - FREE_CONSTANTS),
                BASE_CONSTANT_COST + count + count * count / CONSTANT_PAIRS_PER_POINT);
    return program->stage == SLUICE_STAGE_PIXEL ? points : points / 2;
}

/* Fails with SLUICE_E_LIMIT. `points` is a lower bound unless `is_complete`. Returns false. */
COLD bool ir_reject_cost(struct ir_program *program, double points, bool is_complete);

#endif
