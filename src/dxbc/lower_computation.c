/* The arithmetic that takes several records, mostly to define what GLSL leaves undefined. */
#include "dxbc/lower_parts.h"
#include "ir/entry.h"

#define TWO_TO_24 16777216.0F
#define TWO_TO_31 2147483648.0F
#define TWO_TO_32 4294967296.0F
#define MAGNITUDE 0x7FFFFFFFU
#define INFINITY_BITS 0x7F800000U
#define NAN_BITS 0x7FC00000U
#define HALF_BIAS 0x38000000U /* The difference of the two exponent biases, in place. */

/* An operation that is yet to be emitted, so that it can write straight to the destination. */
struct last_step {
    enum ir_op op;
    struct ir_src a, b, c;
};

static struct last_step last2(enum ir_op op, struct ir_src a, struct ir_src b) {
    return (struct last_step){.op = op, .a = a, .b = b};
}

static struct last_step last1(enum ir_op op, struct ir_src a) {
    return (struct last_step){.op = op, .a = a};
}

static struct ir_src take_step(struct steps s, struct last_step last) {
    return step3(s, last.op, last.a, last.b, last.c);
}

/* Out of range it saturates, and NaN gives 0. Each bound is the last float that fits. */
static struct last_step float_to_uint(struct steps s, struct ir_src a) {
    struct ir_src fitted =
        step2(s, IR_MIN, ir_float(4294967040.0F), step2(s, IR_MAX, ir_float(0.0F), a));
    /* A driver may drop the lower bound of what it knows is not negative, and so let a NaN by. */
    struct ir_src converted = step1(s, IR_TO_UINT, fitted);
    struct ir_src whole = step2(s, IR_AND, converted, step2(s, IR_FGE, a, ir_float(1.0F)));
    return last2(IR_OR, whole, step2(s, IR_FGE, a, ir_float(TWO_TO_32)));
}

/* By its bits, which no driver can reason away. */
static struct ir_src is_number(struct steps s, struct ir_src a) {
    return step2(s, IR_UGE, ir_uint(INFINITY_BITS), step2(s, IR_AND, a, ir_uint(MAGNITUDE)));
}

/* Drivers turn 0 < |a| into a != 0, which a NaN passes. */
static struct last_step less(struct steps s, struct ir_src a, struct ir_src b) {
    struct ir_src ordered = is_number(s, a);
    ordered = step2(s, IR_AND, ordered, is_number(s, b));
    return last2(IR_AND, ordered, step2(s, IR_FLT, a, b));
}

/* The components of `mask` in which `src` is a literal zero of either sign. */
static uint32_t find_zero_components(const struct ir_program *program, const struct ir_src *src,
                                     uint32_t mask) {
    uint32_t zeros = 0;
    for (uint32_t i = 0; src->file >= IR_LITERAL && i < 4; i++)
        zeros |= (uint32_t)((ir_literal_lane(program, src, i) & MAGNITUDE) == 0) << i;
    return zeros & mask;
}

/* The components of `mask` in which `b` is the negation of `a`. */
static uint32_t find_cancelling_components(const struct ir_src *a, const struct ir_src *b,
                                           uint32_t mask) {
    uint32_t equal = 0;
    for (uint32_t i = 0; i < 4; i++)
        equal |= (uint32_t)(ir_swizzle_lane(a->swizzle, i) == ir_swizzle_lane(b->swizzle, i)) << i;
    bool opposite =
        a->file == b->file && a->index == b->index && (a->modifiers ^ b->modifiers) == IR_NEGATE;
    return opposite ? equal & mask : 0;
}

/* Drivers fold x - x and x * 0 to zero. Both are NaN unless x is finite, which its bits tell. */
bool lower_foldable(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                    struct ir_record *record) {
    struct ir_program *program = shader->program;
    uint32_t mask = lower_result_mask(instruction->operands);
    uint32_t x_operand = record->src[0].file >= IR_LITERAL;
    struct ir_src x = record->src[x_operand], other = record->src[!x_operand];
    struct steps folded = {program, record->op == IR_ADD
                                        ? find_cancelling_components(&x, &other, mask)
                                        : find_zero_components(program, &other, mask)};
    if (folded.mask == 0 || program->register_type == IR_FLOAT)
        return false;
    record->dst = ir_scratch_bits(program, mask);
    ir_emit_marked(program, record);
    ir_mark_used(program, record->dst.file, record->dst.index);
    x.modifiers = 0;
    struct ir_src exponent = step2(folded, IR_AND, x, ir_uint(INFINITY_BITS));
    struct ir_src non_finite = step2(folded, IR_IEQ, exponent, ir_uint(INFINITY_BITS));
    ir_op3(program, IR_SELECT, ir_masked(record->dst, folded.mask), non_finite, ir_uint(NAN_BITS),
           ir_read(record->dst));
    lower_assign(shader, instruction, 0, ir_read(record->dst));
    return true;
}

static struct last_step float_to_int(struct steps s, struct ir_src a) {
    struct ir_src fitted =
        step2(s, IR_MIN, ir_float(2147483520.0F), step2(s, IR_MAX, ir_float(-TWO_TO_31), a));
    struct ir_src whole = step1(s, IR_TO_INT, fitted);
    struct ir_src saturated =
        step3(s, IR_SELECT, step2(s, IR_IGE, a, ir_float(TWO_TO_31)), ir_uint(MAGNITUDE), whole);
    return last2(IR_AND, saturated, is_number(s, a));
}

/* It rounds toward zero, so a finite float stays finite. */
static struct last_step float_to_half(struct steps s, struct ir_src a) {
    struct ir_src size = step2(s, IR_AND, a, ir_uint(MAGNITUDE));
    struct ir_src shifted =
        step2(s, IR_USHR, step2(s, IR_IADD, size, ir_uint(negate_u32(HALF_BIAS))), ir_uint(13));
    struct ir_src normal = step2(s, IR_UMIN, shifted, ir_uint(0x7BFF));
    struct ir_src tiny = step2(s, IR_MIN, ir_float(1.0F), size);
    struct ir_src denormal = step1(s, IR_TO_UINT, step2(s, IR_MUL, tiny, ir_float(TWO_TO_24)));
    struct ir_src half =
        step3(s, IR_SELECT, step2(s, IR_ULT, size, ir_uint(0x38800000)), denormal, normal);
    half =
        step3(s, IR_SELECT, step2(s, IR_IEQ, size, ir_uint(INFINITY_BITS)), ir_uint(0x7C00), half);
    half =
        step3(s, IR_SELECT, step2(s, IR_ULT, ir_uint(INFINITY_BITS), size), ir_uint(0x7FFF), half);
    return last2(IR_OR, half, step2(s, IR_AND, step2(s, IR_USHR, a, ir_uint(16)), ir_uint(0x8000)));
}

static struct last_step half_to_float(struct steps s, struct ir_src a) {
    struct ir_src size = step2(s, IR_AND, a, ir_uint(0x7FFF));
    struct ir_src bias = step3(s, IR_SELECT, step2(s, IR_UGE, size, ir_uint(0x7C00)),
                               ir_uint(2 * HALF_BIAS), ir_uint(HALF_BIAS));
    struct ir_src normal = step3(s, IR_IMAD, size, ir_uint(1 << 13), bias);
    struct ir_src denormal =
        step2(s, IR_MUL, step1(s, IR_U_TO_FLOAT, size), ir_float(1.0F / TWO_TO_24));
    struct ir_src value =
        step3(s, IR_SELECT, step2(s, IR_ULT, size, ir_uint(0x400)), denormal, normal);
    return last2(IR_OR, value, step2(s, IR_SHL, step2(s, IR_AND, a, ir_uint(0x8000)), ir_uint(16)));
}

struct ir_src lower_to_half(struct steps s, struct ir_src a) {
    return take_step(s, float_to_half(s, a));
}

struct ir_src lower_from_half(struct steps s, struct ir_src a) {
    return take_step(s, half_to_float(s, a));
}

static struct last_step negative(struct ir_src a) {
    return last2(IR_IMUL, a, ir_uint(UINT32_MAX));
}

/* The lowest `width` bits, where a width of 32 counts as 0. */
static struct ir_src low_bits(struct steps s, struct ir_src width) {
    uint32_t bits;
    if (is_known(s, width, &bits))
        return ir_uint((1U << bits % 32) - 1);
    return step1(s, IR_NOT, step2(s, IR_SHL, ir_uint(UINT32_MAX), width));
}

static struct last_step extract_signed(struct steps s, const struct ir_src src[3]) {
    struct ir_src spare = take_step(s, negative(src[0]));
    struct ir_src at_top = step2(s, IR_SHL, step2(s, IR_ISHR, src[2], src[1]), spare);
    struct ir_src field = step2(s, IR_ISHR, at_top, spare);
    return (struct last_step){IR_SELECT, step2(s, IR_AND, src[0], ir_uint(31)), field, ir_uint(0)};
}

static struct last_step insert(struct steps s, const struct ir_src src[4]) {
    struct ir_src field = low_bits(s, src[0]);
    uint32_t offset;
    field = field.file == IR_LITERAL && is_known(s, src[1], &offset)
                ? ir_uint((uint32_t)((uint64_t)field.index << offset % 32))
                : step2(s, IR_SHL, field, src[1]);
    struct ir_src changes = step2(s, IR_XOR, step2(s, IR_SHL, src[2], src[1]), src[3]);
    return last2(IR_XOR, step2(s, IR_AND, changes, field), src[3]);
}

/* Direct3D counts from the top. No bit is -1 both ways. */
static struct last_step first_high_bit(struct steps s, struct ir_src a) {
    struct ir_src from_bottom = step1(s, IR_HIGHEST, a);
    struct ir_src none = step2(s, IR_ISHR, from_bottom, ir_uint(31));
    return last2(IR_OR, step2(s, IR_XOR, from_bottom, ir_uint(31)), none);
}

/* Adds the differences of the bytes, leaving out those whose reference is 0. */
static struct ir_src sum_differences(struct steps s, const struct ir_src src[3]) {
    struct ir_src sum = src[2];
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        struct ir_src reference =
            step2(s, IR_AND, step2(s, IR_USHR, src[0], ir_uint(shift)), ir_uint(0xFF));
        struct ir_src value =
            step2(s, IR_AND, step2(s, IR_USHR, src[1], ir_uint(shift)), ir_uint(0xFF));
        struct ir_src greater = step2(s, IR_UMAX, reference, value);
        struct ir_src gap =
            step2(s, IR_IADD, greater, ir_negate(step2(s, IR_UMIN, reference, value)));
        sum = step2(s, IR_IADD, sum, step3(s, IR_SELECT, reference, gap, ir_uint(0)));
    }
    return sum;
}

static struct ir_src derivative(struct steps s, enum dxbc_op op, struct ir_src a) {
    bool fine = op == DXBC_OP_DERIV_RTX_FINE || op == DXBC_OP_DERIV_RTY_FINE;
    ir_require(s.program, fine ? IR_HAS_FINE_DERIVATIVES : IR_HAS_DERIVATIVES);
    if (op == DXBC_OP_DERIV_RTX || op == DXBC_OP_DERIV_RTX_COARSE || op == DXBC_OP_DERIV_RTX_FINE)
        return step1(s, fine ? IR_DDX_FINE : IR_DDX, a);
    struct ir_dst slope = ir_scratch(s.program, s.mask);
    ir_derivative_y(s.program, fine ? IR_DDY_FINE : IR_DDY, slope, a);
    return ir_read(slope);
}

static struct last_step scan_bits(struct steps s, enum dxbc_op op, struct ir_src a) {
    ir_require(s.program, IR_HAS_BIT_SCANS);
    switch (op) {
    case DXBC_OP_COUNTBITS:
        return last1(IR_BIT_COUNT, a);
    case DXBC_OP_BFREV:
        return last1(IR_REVERSE, a);
    case DXBC_OP_FIRSTBIT_LO:
        return last1(IR_LOWEST, a);
    case DXBC_OP_FIRSTBIT_HI:
        return first_high_bit(s, a);
    default: /* The first bit that differs from the sign. */
        return first_high_bit(s, step2(s, IR_XOR, a, step2(s, IR_ISHR, a, ir_uint(31))));
    }
}

static struct last_step only_result(struct steps s, enum dxbc_op op, const struct ir_src *src) {
    switch (op) {
    case DXBC_OP_MOVC:
        return (struct last_step){IR_SELECT, src[0], src[1], src[2]};
    case DXBC_OP_LT:
        return less(s, src[0], src[1]);
    case DXBC_OP_FTOU:
        return float_to_uint(s, src[0]);
    case DXBC_OP_FTOI:
        return float_to_int(s, src[0]);
    case DXBC_OP_INEG:
        return negative(src[0]);
    case DXBC_OP_RCP:
        return last2(IR_DIV, ir_float(1.0F), src[0]);
    case DXBC_OP_F32TOF16:
        return float_to_half(s, src[0]);
    case DXBC_OP_F16TOF32:
        return half_to_float(s, src[0]);
    case DXBC_OP_UBFE: {
        struct ir_src shifted = step2(s, IR_USHR, src[2], src[1]);
        return last2(IR_AND, shifted, low_bits(s, src[0]));
    }
    case DXBC_OP_IBFE:
        return extract_signed(s, src);
    case DXBC_OP_BFI:
        return insert(s, src);
    case DXBC_OP_MSAD:
        return last1(IR_MOV, sum_differences(s, src));
    case DXBC_OP_COUNTBITS:
    case DXBC_OP_BFREV:
    case DXBC_OP_FIRSTBIT_LO:
    case DXBC_OP_FIRSTBIT_HI:
    case DXBC_OP_FIRSTBIT_SHI:
        return scan_bits(s, op, src[0]);
    default:
        return last1(IR_MOV, derivative(s, op, src[0]));
    }
}

/* Division by zero gives all ones for both results. */
static struct last_step divide(struct steps s, enum ir_op op, struct ir_src a, struct ir_src b) {
    uint32_t divisor;
    if (is_known(s, b, &divisor) && divisor != 0)
        return last2(op, a, b);
    struct ir_src result = step2(s, op, a, step2(s, IR_UMAX, b, ir_uint(1)));
    return last2(IR_OR, result, step2(s, IR_IEQ, b, ir_uint(0)));
}

/* The unsigned upper word is too large by each factor, where the other is negative. */
static struct last_step signed_high_word(struct steps s, struct ir_src a, struct ir_src b) {
    struct ir_src high = step2(s, IR_UMUL_HI, a, b);
    high = step3(s, IR_IMAD, step2(s, IR_ISHR, a, ir_uint(31)), b, high);
    return (struct last_step){IR_IMAD, step2(s, IR_ISHR, b, ir_uint(31)), a, high};
}

static struct last_step first_result(struct steps s, enum dxbc_op op, const struct ir_src *src) {
    switch (op) {
    case DXBC_OP_SINCOS:
        return last1(IR_SIN, src[0]);
    case DXBC_OP_UDIV:
        return divide(s, IR_UDIV, src[0], src[1]);
    case DXBC_OP_UMUL:
        return last2(IR_UMUL_HI, src[0], src[1]);
    case DXBC_OP_IMUL:
        return signed_high_word(s, src[0], src[1]);
    case DXBC_OP_UADDC:
        return last2(IR_IADD, src[0], src[1]);
    case DXBC_OP_USUBB:
        return (struct last_step){IR_IMAD, src[1], ir_uint(UINT32_MAX), src[0]};
    default:
        return (struct last_step){IR_SELECT, src[0], src[2], src[1]};
    }
}

static struct last_step second_result(struct steps s, enum dxbc_op op, const struct ir_src *src) {
    switch (op) {
    case DXBC_OP_SINCOS:
        return last1(IR_COS, src[0]);
    case DXBC_OP_UDIV:
        return divide(s, IR_UMOD, src[0], src[1]);
    case DXBC_OP_UADDC:
        return negative(step2(s, IR_ULT, step2(s, IR_IADD, src[0], src[1]), src[0]));
    case DXBC_OP_USUBB:
        return negative(step2(s, IR_ULT, src[0], src[1]));
    case DXBC_OP_SWAPC:
        return (struct last_step){IR_SELECT, src[0], src[1], src[2]};
    default:
        return last2(IR_IMUL, src[0], src[1]);
    }
}

struct ir_src lower_result(struct steps s, enum dxbc_op op, const struct ir_src *src) {
    bool has_two = dxbc_opcodes[op].operands[1] < 'a';
    return take_step(s, has_two ? first_result(s, op, src) : only_result(s, op, src));
}

struct ir_src lower_division(struct steps s, enum ir_op op, struct ir_src a, struct ir_src b) {
    return take_step(s, divide(s, op, a, b));
}

static void assign_only(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                        uint32_t number, struct steps s, struct last_step last) {
    struct ir_record record = {.op = last.op, .src = {last.a, last.b, last.c}};
    if (!(instruction->token & DXBC_SATURATE) &&
        lower_plain_result(shader, instruction, number, &record.dst))
        ir_emit(s.program, &record);
    else
        lower_assign(shader, instruction, number, take_step(s, last));
}

/* Both results are in scratch before either is written, as a destination may also be a source. */
static void assign_pair(struct dxbc_shader *shader, const struct dxbc_instruction *instruction,
                        const struct ir_src *src) {
    enum dxbc_op op = instruction->op;
    struct steps first = {shader->program, lower_result_mask(&instruction->operands[0])};
    struct steps second = {shader->program, lower_result_mask(&instruction->operands[1])};
    if (first.mask && second.mask) {
        struct ir_src results[2];
        results[0] = take_step(first, first_result(first, op, src));
        results[1] = take_step(second, second_result(second, op, src));
        /* The first result may change the register that indexes the second. */
        bool reversed = dxbc_is_indexed(&instruction->operands[1]);
        for (uint32_t i = 0; i < 2; i++)
            lower_assign(shader, instruction, i ^ reversed, results[i ^ reversed]);
    } else if (first.mask) {
        assign_only(shader, instruction, 0, first, first_result(first, op, src));
    } else if (second.mask) {
        assign_only(shader, instruction, 1, second, second_result(second, op, src));
    }
}

void lower_computation(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    enum dxbc_op op = instruction->op;
    const struct dxbc_opcode *opcode = &dxbc_opcodes[op];
    if (op >= DXBC_OP_EVAL_SNAPPED && op <= DXBC_OP_EVAL_CENTROID) {
        lower_evaluate(shader, instruction);
        return;
    }
    uint32_t result_count = opcode->operands[1] < 'a' ? 2 : 1;
    struct ir_src src[DXBC_MAX_OPERANDS] = {{0}};
    for (uint32_t i = result_count; i < opcode->operand_count; i++)
        src[i - result_count] = lower_value_source(shader, instruction, i);
    struct steps steps = {shader->program, lower_result_mask(instruction->operands)};
    if (result_count == 2)
        assign_pair(shader, instruction, src);
    else if (steps.mask)
        assign_only(shader, instruction, 0, steps, only_result(steps, op, src));
}

/* Direct3D's offsets are sixteenths of a pixel, in four signed bits, with y pointing down. */
static struct ir_src snapped_offset(struct ir_program *program, struct ir_src sixteenths) {
    struct steps s = {program, IR_XY};
    struct ir_src at_top = step1(s, IR_TO_FLOAT, step2(s, IR_SHL, sixteenths, ir_uint(28)));
    struct ir_src offset = step2(s, IR_MUL, at_top, ir_float(1.0F / TWO_TO_32));
    ir_op1(program, IR_MOV, ir_write(offset, IR_Y), ir_negate(ir_flip_y(program, offset, IR_Y)));
    return offset;
}

void lower_evaluate(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    struct ir_program *program = shader->program;
    const struct dxbc_operand *input = &instruction->operands[1];
    struct ir_record record = {
        .op = IR_INTERPOLATE, .detail = IR_AT_CENTROID, .dst = ir_scratch(program, IR_XYZW)};
    ir_require(program, IR_HAS_EVALUATION);
    if (instruction->op != DXBC_OP_EVAL_CENTROID) {
        bool snapped = instruction->op == DXBC_OP_EVAL_SNAPPED;
        struct ir_src where = lower_value_source(shader, instruction, 2);
        record.detail = snapped ? IR_AT_OFFSET : IR_AT_SAMPLE;
        record.src[1] =
            snapped ? snapped_offset(program, where) : ir_safe_index(program, where, MOST_SAMPLES);
    }
    /* What is not interpolated is the same everywhere. */
    struct ir_dst value = lower_zeroed(program, IR_XYZW);
    struct ir_src index = lower_index(shader, input, 0);
    for (struct choice port = choose(shader, index, 0, SLUICE_PORT_COUNT); choose_next(&port);) {
        record.src[0] = ir_src(IR_PORT_IN, port.value);
        if (shader->inputs.interpolation[port.value] > SLUICE_INTERPOLATION_CONSTANT) {
            ir_emit(program, &record);
            ir_op1(program, IR_MOV, value, ir_read(record.dst));
        } else if (shader->inputs.declared >> port.value & 1) {
            ir_op1(program, IR_MOV, value, ir_register(program, IR_INPUT, port.value));
        }
    }
    struct ir_src result = ir_swizzled(ir_read(value), input->swizzle);
    result.modifiers = input->extension / DXBC_NEGATE & (IR_NEGATE | IR_ABSOLUTE);
    lower_assign(shader, instruction, 0, step1((struct steps){program, IR_XYZW}, IR_MOV, result));
}
