/* Shorthand for making records and sending them to the emitter. */
#ifndef SLUICE_IR_BUILD_H
#define SLUICE_IR_BUILD_H

#include "ir/cost.h"

void ir_emit(struct ir_program *program, const struct ir_record *record);

/* For arithmetic whose operands the caller has marked, or for a buffered instruction. The sources
 * that an arithmetic operation lacks, and its `detail`, may be left unset. */
static inline void ir_emit_marked(struct ir_program *program, const struct ir_record *record) {
    ir_add_arithmetic_cost(program, record);
    if (program->target.emit)
        program->target.emit(program->target.emitter, record);
}

/* Arithmetic with that many sources. */
void ir_op1(struct ir_program *program, enum ir_op op, struct ir_dst dst, struct ir_src a);
void ir_op2(struct ir_program *program, enum ir_op op, struct ir_dst dst, struct ir_src a,
            struct ir_src b);
void ir_op3(struct ir_program *program, enum ir_op op, struct ir_dst dst, struct ir_src a,
            struct ir_src b, struct ir_src c);

/* An operation with no operands, such as IR_ELSE or IR_BEGIN_LOADER. */
void ir_mark(struct ir_program *program, enum ir_op op, uint32_t detail);

/* IR_IF, IR_BREAK or IR_DISCARD, on the first lanes of `a` and `b`. */
void ir_when(struct ir_program *program, enum ir_op op, struct ir_src a,
             enum ir_comparison comparison, struct ir_src b);

/* A register that is free until ir_free_scratch(). */
static inline struct ir_dst ir_scratch(struct ir_program *program, uint32_t mask) {
    return ir_dst(IR_SCRATCH, program->scratch_count++, mask);
}

static inline struct ir_dst ir_scratch_bits(struct ir_program *program, uint32_t mask) {
    return ir_dst(IR_SCRATCH_BITS, program->scratch_bits_count++, mask);
}

static inline void ir_free_scratch(struct ir_program *program) {
    program->scratch_count = 0;
    program->scratch_bits_count = 0;
}

/* Leaves the lanes in `mask` of an arithmetic operation in new scratch. Spare sources are ignored.
 */
struct ir_src ir_calculate(struct ir_program *program, uint32_t mask, enum ir_op op,
                           struct ir_src a, struct ir_src b, struct ir_src c);

/* The bits of the first lane of `src`, in an operand of `type`, which is float or unsigned. */
struct ir_src ir_typed_as(struct ir_program *program, struct ir_src src, enum ir_type type);

/* A register of IR_TEMP, IR_INPUT, IR_OUTPUT or IR_PATCH. */
static inline struct ir_src ir_register(const struct ir_program *program, enum ir_file file,
                                        uint32_t index) {
    return ir_typed(ir_src(file, index), program->register_type);
}

static inline struct ir_src ir_named(uint32_t name) {
    enum ir_type type = name >= IR_VERTEX_ID ? IR_INT : IR_FLOAT;
    if (name >= IR_THREAD_ID && name <= IR_THREAD_INDEX)
        type = IR_UINT;
    return ir_typed(ir_src(IR_NAMED, name), type);
}

static inline struct ir_src ir_state(uint32_t index) {
    return ir_src(IR_STATE, index);
}

#endif
