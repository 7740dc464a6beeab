#include "ir/build.h"

void ir_emit(struct ir_program *program, const struct ir_record *record) {
    const struct ir_src *src = record->src;
    ir_mark_used(program, record->dst.file, record->dst.index);
    ir_mark_used(program, src[0].file, src[0].index);
    ir_mark_used(program, src[1].file, src[1].index);
    static_assert(IR_NONE == 0 && IR_MAX_SOURCES == 6, "the test covers the remaining sources");
    if (src[2].file | src[3].file | src[4].file | src[5].file) {
        for (uint32_t i = 2; i < IR_MAX_SOURCES; i++)
            ir_mark_used(program, src[i].file, src[i].index);
    }
    if (record->op < IR_ARITHMETIC_COUNT)
        ir_emit_marked(program, record);
    else
        ir_emit_statement(program, record);
}

/* Clearing the rest of an arithmetic record would cost as much as sending it. */
static ALWAYS_INLINE void start(struct ir_program *program, struct ir_record *record, enum ir_op op,
                                struct ir_dst dst) {
    record->op = op;
    record->dst = dst;
    ir_mark_used(program, dst.file, dst.index);
}

static ALWAYS_INLINE struct ir_src marked(struct ir_program *program, struct ir_src src) {
    ir_mark_used(program, src.file, src.index);
    return src;
}

void ir_op1(struct ir_program *program, enum ir_op op, struct ir_dst dst, struct ir_src a) {
    struct ir_record record;
    start(program, &record, op, dst);
    record.src[0] = marked(program, a);
    ir_emit_marked(program, &record);
}

void ir_op2(struct ir_program *program, enum ir_op op, struct ir_dst dst, struct ir_src a,
            struct ir_src b) {
    struct ir_record record;
    start(program, &record, op, dst);
    record.src[0] = marked(program, a);
    record.src[1] = marked(program, b);
    ir_emit_marked(program, &record);
    ir_discount_literal_operand(program, &record);
}

void ir_op3(struct ir_program *program, enum ir_op op, struct ir_dst dst, struct ir_src a,
            struct ir_src b, struct ir_src c) {
    struct ir_record record;
    start(program, &record, op, dst);
    record.src[0] = marked(program, a);
    record.src[1] = marked(program, b);
    record.src[2] = marked(program, c);
    ir_emit_marked(program, &record);
}

void ir_mark(struct ir_program *program, enum ir_op op, uint32_t detail) {
    ir_emit_statement(program, &(struct ir_record){.op = op, .detail = detail});
}

void ir_when(struct ir_program *program, enum ir_op op, struct ir_src a,
             enum ir_comparison comparison, struct ir_src b) {
    struct ir_record record = {.op = op, .detail = comparison};
    record.src[0] = marked(program, a);
    record.src[1] = marked(program, b);
    ir_emit_statement(program, &record);
}

struct ir_src ir_calculate(struct ir_program *program, uint32_t mask, enum ir_op op,
                           struct ir_src a, struct ir_src b, struct ir_src c) {
    struct ir_record record;
    if (ir_shapes[op].to == IR_FLOAT || ir_shapes[op].to == IR_ANY)
        start(program, &record, op, ir_scratch(program, mask));
    else
        start(program, &record, op, ir_scratch_bits(program, mask));
    record.src[0] = marked(program, a);
    record.src[1] = marked(program, b);
    record.src[2] = c.file == IR_NONE ? c : marked(program, c);
    ir_emit_marked(program, &record);
    ir_discount_literal_operand(program, &record);
    return ir_read(record.dst);
}

struct ir_src ir_typed_as(struct ir_program *program, struct ir_src src, enum ir_type type) {
    if (src.type == type || src.file >= IR_LITERAL)
        return ir_typed(src, type);
    struct ir_dst copy =
        type == IR_FLOAT ? ir_scratch(program, IR_X) : ir_scratch_bits(program, IR_X);
    ir_op1(program, IR_MOV, copy, src);
    return ir_read(copy);
}
