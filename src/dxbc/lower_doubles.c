/* Doubles. A register holds two, and the IR works on one at a time, in its x and y. */
#include "dxbc/lower_parts.h"

struct ir_src lower_double_literal(struct dxbc_shader *shader, uint32_t high, uint32_t low) {
    return lower_vector(shader, (const uint32_t[]){low, high, low, high});
}

/* A mask in x and y: all ones unless `a` is NaN. A compiler may assume that no double is NaN, so
 * this tests the bits, in which the modifiers of `a` make no difference. */
static struct ir_src is_number(struct ir_program *program, struct ir_src a) {
    struct steps s = {program, IR_XY};
    a.modifiers = 0;
    struct ir_src high = step2(s, IR_AND, ir_lane(a, 1), ir_uint(INT32_MAX));
    struct ir_src low_is_set = step2(s, IR_UMIN, ir_lane(a, 0), ir_uint(1));
    return step2(s, IR_UGE, ir_uint(0x7FF00000), step2(s, IR_OR, high, low_is_set));
}

/* `op` is IR_DEQ, IR_DLT or IR_DGE. The result is 0 if `a` or `b` is NaN. */
static struct ir_src compare_ordered(struct steps s, enum ir_op op, struct ir_src a,
                                     struct ir_src b) {
    struct ir_src result = step2(s, op, a, b);
    result = step2(s, IR_AND, result, is_number(s.program, a));
    return step2(s, IR_AND, result, is_number(s.program, b));
}

/* NaN gives the other operand, which GLSL does not promise. */
static struct ir_src bound(struct ir_program *program, enum ir_op op, struct ir_src a,
                           struct ir_src b) {
    struct steps s = {program, IR_XY};
    struct ir_src plain = step2(s, op, a, b);
    struct ir_src first = step1(s, IR_DMOV, a), second = step1(s, IR_DMOV, b);
    plain = step3(s, IR_SELECT, is_number(program, a), plain, second);
    return step3(s, IR_SELECT, is_number(program, b), plain, first);
}

/* Out of range it saturates, and NaN gives 0. */
static struct ir_src to_integer(struct dxbc_shader *shader, bool is_signed, struct ir_src a) {
    struct steps pair = {shader->program, IR_XY}, one = {shader->program, IR_X};
    struct ir_src least = lower_double_literal(shader, is_signed ? 0xC1E00000 : 0, 0);
    struct ir_src most = is_signed ? lower_double_literal(shader, 0x41DFFFFF, 0xFFC00000)
                                   : lower_double_literal(shader, 0x41EFFFFF, 0xFFE00000);
    struct ir_src fitted = step2(pair, IR_DMIN, most, step2(pair, IR_DMAX, least, a));
    struct ir_src whole = step1(one, is_signed ? IR_D_TO_INT : IR_D_TO_UINT, fitted);
    return step2(one, IR_AND, whole, is_number(shader->program, a));
}

struct ir_src lower_double(struct dxbc_shader *shader, enum dxbc_op op,
                           const struct ir_src src[3]) {
    static const uint8_t ops[DXBC_OP_COUNT] = {
        [DXBC_OP_DADD] = IR_DADD,        [DXBC_OP_DMUL] = IR_DMUL,
        [DXBC_OP_DDIV] = IR_DDIV,        [DXBC_OP_DFMA] = IR_DFMA,
        [DXBC_OP_DMOV] = IR_DMOV,        [DXBC_OP_DEQ] = IR_DEQ,
        [DXBC_OP_DLT] = IR_DLT,          [DXBC_OP_DGE] = IR_DGE,
        [DXBC_OP_DTOF] = IR_D_TO_FLOAT,  [DXBC_OP_FTOD] = IR_F_TO_DOUBLE,
        [DXBC_OP_ITOD] = IR_I_TO_DOUBLE, [DXBC_OP_UTOD] = IR_U_TO_DOUBLE};
    struct steps s = {shader->program, dxbc_opcodes[op].operands[0] == 'D' ? IR_XY : IR_X};
    switch (op) {
    case DXBC_OP_DMIN:
    case DXBC_OP_DMAX:
        return bound(s.program, op == DXBC_OP_DMIN ? IR_DMIN : IR_DMAX, src[0], src[1]);
    case DXBC_OP_DEQ:
    case DXBC_OP_DLT:
    case DXBC_OP_DGE:
        return compare_ordered(s, ops[op], src[0], src[1]);
    case DXBC_OP_DNE:
        return step1(s, IR_NOT, compare_ordered(s, IR_DEQ, src[0], src[1]));
    case DXBC_OP_DRCP:
        return step2(s, IR_DDIV, lower_double_literal(shader, 0x3FF00000, 0), src[0]);
    case DXBC_OP_DTOI:
    case DXBC_OP_DTOU:
        return to_integer(shader, op == DXBC_OP_DTOI, src[0]);
    case DXBC_OP_DMOVC: {
        struct ir_src chosen = step1(s, IR_DMOV, src[1]);
        return step3(s, IR_SELECT, src[0], chosen, step1(s, IR_DMOV, src[2]));
    }
    default:
        return step3(s, ops[op], src[0], src[1], src[2]);
    }
}

struct ir_src lower_saturate_double(struct dxbc_shader *shader, struct ir_src a) {
    struct steps s = {shader->program, IR_XY};
    struct ir_src at_most_one = step2(s, IR_DMIN, a, lower_double_literal(shader, 0x3FF00000, 0));
    struct ir_src positive = step2(s, IR_DLT, lower_double_literal(shader, 0, 0), a);
    return step2(s, IR_AND, at_most_one, step2(s, IR_AND, positive, is_number(s.program, a)));
}

/* Doubles and conditions pair up by their place, and other values by their order. */
static void pick_halves(enum dxbc_op op, const struct ir_src whole[3], bool upper, uint32_t ordinal,
                        struct ir_src halves[3]) {
    const struct dxbc_opcode *opcode = &dxbc_opcodes[op];
    for (uint32_t i = 0; i < 3 && opcode->operands[i + 1]; i++) {
        if (opcode->operands[i + 1] == 'd')
            halves[i] = ir_swizzled(whole[i], upper ? TWICE_ZW : TWICE_XY);
        else
            halves[i] = ir_lane(whole[i], op == DXBC_OP_DMOVC ? upper : ordinal);
    }
}

void lower_doubles(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    struct ir_program *program = shader->program;
    const struct dxbc_opcode *opcode = &dxbc_opcodes[instruction->op];
    bool gives_doubles = opcode->operands[0] == 'D';
    uint32_t lanes = lower_result_mask(instruction->operands);
    if (!ir_require_desktop(program, IR_HAS_DOUBLES))
        return;
    if (gives_doubles && lanes == IR_X) /* An output of one lane takes the low word. */
        lanes = IR_XY;

    struct ir_src whole[3] = {{0}};
    for (uint32_t i = 1; i < opcode->operand_count; i++)
        whole[i - 1] = opcode->operands[i] == 'd' ? lower_modified_source(shader, instruction, i)
                                                  : lower_value_source(shader, instruction, i);
    struct ir_dst result = lower_zeroed(program, IR_XYZW);
    for (uint32_t ordinal = 0; lanes && ordinal < 2; ordinal++) {
        uint32_t first = lowest_bit(lanes), written = (gives_doubles ? 3U : 1U) << first;
        struct ir_src src[3] = {{0}};
        pick_halves(instruction->op, whole, gives_doubles ? first == 2 : ordinal == 1, ordinal,
                    src);
        struct ir_src value = lower_double(shader, instruction->op, src);
        if (gives_doubles && (instruction->token & DXBC_SATURATE))
            value = lower_saturate_double(shader, value);
        ir_op1(program, IR_MOV, ir_masked(result, written),
               gives_doubles ? ir_swizzled(value, TWICE_XY) : ir_lane(value, 0));
        lanes &= ~written;
    }
    lower_assign(shader, instruction, 0, ir_read(result));
}
