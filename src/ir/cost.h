/* Estimates what a program costs a driver to compile, and enforces the limit inlined_instructions.
 * The model charges IR instructions, so it covers every source format, guard and lowering.
 * docs/driver-cost.md has the model and its measurements. */
#ifndef SLUICE_IR_COST_H
#define SLUICE_IR_COST_H

#include "ir/program.h"

/* Costs are in points. One unit of the limit is about one scalar instruction. */
enum {
    IR_POINTS_PER_UNIT = 20,
    IR_INSTRUCTION_COST = 8,
    IR_SATURATE_COST = 80,
    IR_LITERAL_SHIFT_COST = 16,
    IR_LITERAL_DIVISOR_COST = 60
};

/* The cost of each component that an operation writes. */
extern HIDDEN const uint16_t ir_component_costs[IR_BEGIN_ENTRY + 1];

/* ir_width(), but 5 for four components, which make LLVM spill more for each. */
extern HIDDEN const uint8_t ir_weighted_widths[IR_XYZW + 1];

static inline void ir_add_arithmetic_cost(struct ir_program *program,
                                          const struct ir_record *record) {
    uint32_t width = ir_weighted_widths[record->dst.mask];
    uint32_t component_cost =
        ir_component_costs[record->op] + record->dst.saturate * (uint32_t)IR_SATURATE_COST;
    program->cost.root.sums[IR_OPERATION_COST] += IR_INSTRUCTION_COST + component_cost * width;
    program->cost.root.sums[IR_COMPONENTS] += width;
}

/* What ir_resume_cost() restores, since arithmetic is charged without a test. */
struct ir_cost_pause {
    uint64_t operation_cost, component_count;
};

/* Instructions are free until ir_resume_cost(), for a pass that emits charged ones again. */
static inline struct ir_cost_pause ir_pause_cost(struct ir_program *program) {
    const uint64_t *sums = program->cost.root.sums;
    program->cost.is_paused = true;
    return (struct ir_cost_pause){sums[IR_OPERATION_COST], sums[IR_COMPONENTS]};
}

static inline void ir_resume_cost(struct ir_program *program, struct ir_cost_pause pause) {
    program->cost.is_paused = false;
    program->cost.root.sums[IR_OPERATION_COST] = pause.operation_cost;
    program->cost.root.sums[IR_COMPONENTS] = pause.component_count;
}

/* Charges an instruction that is not arithmetic, and sends it to the emitter. */
void ir_emit_statement(struct ir_program *program, const struct ir_record *record);

/* For arithmetic that has been charged. A driver turns division by a literal into multiplication,
 * and a shift by a literal into one instruction. Without this call, the full cost stays. */
static inline void ir_discount_literal_operand(struct ir_program *program,
                                               const struct ir_record *record) {
    static_assert(IR_UMOD == IR_UDIV + 1 && IR_ISHR == IR_SHL + 2, "the order of the operations");
    bool is_shift = is_within(record->op, IR_SHL, 3);
    if (!(is_shift || is_within(record->op, IR_UDIV, 2)) || record->src[1].file < IR_LITERAL)
        return;
    uint32_t literal_cost = is_shift ? IR_LITERAL_SHIFT_COST : IR_LITERAL_DIVISOR_COST;
    program->cost.root.sums[IR_OPERATION_COST] -=
        (uint64_t)(ir_component_costs[record->op] - literal_cost) *
        ir_weighted_widths[record->dst.mask];
}

/* For the accesses whose cost is not visible in their instructions. */
void ir_add_array_store_cost(struct ir_program *program, struct ir_dst element);
void ir_add_constant_read_cost(struct ir_program *program, struct ir_object *buffer,
                               uint32_t element);
void ir_add_vertex_index_cost(struct ir_program *program);

/* Before the IR_END of a bounds check, from which only one result is live. */
void ir_discount_bounds_check(struct ir_program *program);

/* Whether the innermost open loop, which has just begun, needs an inner loop at its start. Mesa
 * neither unrolls a loop that contains another, nor analyses it together with its siblings. */
bool ir_needs_inner_loop(const struct ir_program *program);

/* After the last instruction: inlines every call, and rejects a program that exceeds the limit. The
 * call graph must be acyclic. */
void ir_check_cost(struct ir_program *program);

/* After ir_check_cost(), for an emitter that adds loops of its own: charges one instruction inside
 * `loop_depth` loops. False if that exceeds the limit. */
bool ir_add_nesting_cost(struct ir_program *program, uint32_t loop_depth);

#endif
