/* Hides from fxc the constants that it would fold wrongly. */
#include "emit/text/hlsl.h"
#include "emit/text/operands.h"

/* Whether the record copies a literal with the bits of a denormal or of negative zero. */
static bool copies_flushable_literal(const struct ir_program *program,
                                     const struct ir_record *record) {
    const struct ir_dst *dst = &record->dst;
    if (record->op != IR_MOV || record->src[0].file < IR_LITERAL || dst->saturate ||
        (dst->file != IR_TEMP && dst->file != IR_OUTPUT))
        return false;
    for (uint32_t mask = dst->mask; mask; mask &= mask - 1) {
        uint32_t bits = ir_literal_lane(program, record->src, lowest_bit(mask));
        if (bits != 0 && (bits & 0x7F800000) == 0)
            return true;
    }
    return false;
}

/* fxc flushes a constant denormal or negative zero to +0 wherever it reinterprets it as a float,
 * even in a copy. It also folds decimals as doubles, without rounding them to floats first. */
void hlsl_emit_typed(void *state, const struct ir_record *record) {
    struct text_printer *printer = state;
    bool is_constant_arithmetic = record->op < IR_ARITHMETIC_COUNT &&
                                  ir_shapes[record->op].from == IR_FLOAT &&
                                  text_starts_with_constant(record);
    if (is_constant_arithmetic || copies_flushable_literal(printer->program, record))
        text_emit_with_hidden_literals(printer, record);
    else
        text_emit_typed(printer, record);
}

/* fxc loses the sign of a constant zero, on which the sign of these infinities depends. */
void hlsl_emit(void *state, const struct ir_record *record) {
    enum ir_op op = record->op;
    const struct ir_src *operand = &record->src[op == IR_DIV];
    if ((op == IR_RCP_Z || op == IR_RSQ || op == IR_DIV) && operand->file == IR_FLOAT_CONSTANT)
        ((struct hlsl_printer *)state)->inverted_constants |= (uint64_t)1 << operand->index % 64;
    text_emit(state, record);
}
