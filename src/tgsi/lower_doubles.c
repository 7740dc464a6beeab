/* Doubles, one at a time in x and y. What the IR has no operation for is made from their bits. */
#include "tgsi/lower.h"

#define SIGN 0x80000000U
#define EXPONENT 0x7FF00000U

/* The upper words of doubles whose lower word is 0. */
enum { ZERO = 0, HALF = 0x3FE00000, ONE = 0x3FF00000, ONE_AND_A_HALF = 0x3FF80000 };
enum { BIAS = 1023 };

/* The shader, and steps on a double and on a word. */
struct doubles {
    struct dxbc_shader *machine;
    struct steps pair, one;
};

static struct ir_src constant(struct doubles d, uint32_t high) {
    return lower_double_literal(d.machine, high, 0);
}

static struct ir_src add(struct doubles d, struct ir_src a, struct ir_src b) {
    return step2(d.pair, IR_DADD, a, b);
}

static struct ir_src multiply(struct doubles d, struct ir_src a, struct ir_src b) {
    return step2(d.pair, IR_DMUL, a, b);
}

/* a < b ? then : otherwise */
static struct ir_src if_less(struct doubles d, struct ir_src a, struct ir_src b, struct ir_src then,
                             struct ir_src otherwise) {
    return step3(d.pair, IR_SELECT, step2(d.pair, IR_DLT, a, b), then, otherwise);
}

/* With its bias, in every lane. */
static struct ir_src exponent_of(struct doubles d, struct ir_src a) {
    struct ir_src field = step2(d.one, IR_AND, ir_lane(a, 1), ir_uint(EXPONENT));
    return ir_lane(step2(d.one, IR_USHR, field, ir_uint(20)), 0);
}

/* `exponent` is from -1022 to 1023. */
static struct ir_src power_of_two(struct doubles d, struct ir_src exponent) {
    return step3(d.pair, IR_IMAD, ir_lane(exponent, 0), constant(d, 1 << 20), constant(d, ONE));
}

static struct ir_src clamp(struct steps s, struct ir_src a, int32_t least, int32_t most) {
    return step2(s, IR_IMIN, step2(s, IR_IMAX, a, ir_int(least)), ir_int(most));
}

/* Clears the bits of each word that lie behind the point. */
static struct ir_src truncate(struct doubles d, struct ir_src a) {
    struct steps s = d.pair;
    struct ir_src exponent = exponent_of(d, a);
    struct ir_src behind = step2(s, IR_IADD, lower_double_literal(d.machine, BIAS + 20, BIAS + 52),
                                 ir_negate(exponent));
    struct ir_src kept =
        step2(s, IR_SHL, ir_uint(UINT32_MAX), step2(s, IR_IMAX, behind, ir_int(0)));
    kept = step2(s, IR_AND, kept, step2(s, IR_ILT, behind, ir_int(32)));
    kept = step3(s, IR_SELECT, step2(s, IR_ULT, exponent, ir_uint(BIAS)), constant(d, SIGN), kept);
    return step2(s, IR_AND, a, kept);
}

static struct ir_src round_down(struct doubles d, struct ir_src a) {
    struct ir_src whole = truncate(d, a);
    return if_less(d, a, whole, add(d, whole, constant(d, SIGN | ONE)), whole);
}

static struct ir_src round_up(struct doubles d, struct ir_src a) {
    struct ir_src whole = truncate(d, a);
    return if_less(d, whole, a, add(d, whole, constant(d, ONE)), whole);
}

/* Ties go to even. */
static struct ir_src round_to_nearest(struct doubles d, struct ir_src a) {
    struct steps s = d.pair;
    struct ir_src whole = truncate(d, a), halved = multiply(d, whole, constant(d, HALF));
    struct ir_src rest = ir_absolute(add(d, a, ir_negate(whole)));
    struct ir_src odd = step2(s, IR_DNE, truncate(d, halved), halved);
    struct ir_src tie = step2(s, IR_AND, odd, step2(s, IR_DEQ, rest, constant(d, HALF)));
    struct ir_src away = step2(s, IR_OR, tie, step2(s, IR_DLT, constant(d, HALF), rest));
    struct ir_src sign = step2(s, IR_AND, a, constant(d, SIGN));
    return step3(s, IR_SELECT, away, add(d, whole, step2(s, IR_OR, sign, constant(d, ONE))), whole);
}

/* One factor cannot span the range of exponents, but three can. */
static struct ir_src scale(struct doubles d, struct ir_src a, struct ir_src exponent) {
    enum { STEP = 1000, STEPS = 3 };
    exponent = clamp(d.one, exponent, -STEP * STEPS, STEP * STEPS);
    for (int i = 0; i < STEPS; i++) {
        struct ir_src part = clamp(d.one, exponent, -STEP, STEP);
        a = multiply(d, a, power_of_two(d, part));
        exponent = step2(d.one, IR_IADD, exponent, ir_negate(part));
    }
    return a;
}

/* a - b * b, from halves of b whose products are exact, since a driver need not fuse. */
static struct ir_src less_square(struct doubles d, struct ir_src a, struct ir_src b) {
    struct steps s = d.pair;
    struct ir_src high =
        step2(s, IR_AND, b, lower_double_literal(d.machine, ~0U, ~((1U << 27) - 1)));
    struct ir_src low = add(d, b, ir_negate(high));
    a = step3(s, IR_DFMA, ir_negate(high), high, a);
    a = step3(s, IR_DFMA, ir_negate(add(d, high, high)), low, a);
    return step3(s, IR_DFMA, ir_negate(low), low, a);
}

/* Newton's method from a float's estimate, on a value scaled into the range of floats. */
static struct ir_src square_root(struct doubles d, struct ir_src a) {
    struct steps s = d.pair;
    struct ir_src half_exponent =
        step2(d.one, IR_ISHR, step2(d.one, IR_IADD, exponent_of(d, a), ir_int(-BIAS)), ir_uint(1));
    struct ir_src down = power_of_two(d, lower_result(d.one, DXBC_OP_INEG, &half_exponent));
    struct ir_src scaled = multiply(d, multiply(d, a, down), down);
    struct ir_src inverse =
        step1(s, IR_F_TO_DOUBLE, step1(d.one, IR_RSQ, step1(d.one, IR_D_TO_FLOAT, scaled)));
    struct ir_src factor = multiply(d, scaled, constant(d, SIGN | HALF));
    for (int i = 0; i < 2; i++) {
        struct ir_src square = multiply(d, inverse, inverse);
        inverse =
            multiply(d, inverse, step3(s, IR_DFMA, square, factor, constant(d, ONE_AND_A_HALF)));
    }
    struct ir_src root = multiply(d, scaled, inverse);
    struct ir_src error = less_square(d, scaled, root);
    root = step3(s, IR_DFMA, error, multiply(d, inverse, constant(d, HALF)), root);
    root = multiply(d, root, power_of_two(d, half_exponent));
    struct ir_src is_zero = step2(s, IR_DEQ, a, constant(d, ZERO));
    struct ir_src is_own = step2(s, IR_OR, is_zero, step2(s, IR_DEQ, a, constant(d, EXPONENT)));
    return step3(s, IR_SELECT, is_own, a, root);
}

/* A double in x and y, or anything else in x. */
static struct ir_src compute(struct doubles d, uint32_t opcode, const struct ir_src src[3]) {
#define AS(from, to) [OP(from)] = DXBC_OP_##to
    static const uint8_t shared[TGSI_OPCODE_COUNT] = {
        AS(DADD, DADD), AS(DMUL, DMUL), AS(DDIV, DDIV), AS(DFMA, DFMA), AS(DMAD, DFMA),
        AS(DMIN, DMIN), AS(DMAX, DMAX), AS(DRCP, DRCP), AS(DSEQ, DEQ),  AS(DSNE, DNE),
        AS(DSLT, DLT),  AS(DSGE, DGE),  AS(D2F, DTOF),  AS(D2I, DTOI),  AS(D2U, DTOU),
        AS(F2D, FTOD),  AS(I2D, ITOD),  AS(U2D, UTOD)};
    if (shared[opcode])
        return lower_double(d.machine, shared[opcode], src);
    struct ir_src a = step1(d.pair, IR_DMOV, src[0]);
    switch (opcode) {
    case OP(DABS):
        return step1(d.pair, IR_DMOV, ir_absolute(a));
    case OP(DNEG):
        return step2(d.pair, IR_XOR, a, constant(d, SIGN));
    case OP(DTRUNC):
        return truncate(d, a);
    case OP(DFLR):
        return round_down(d, a);
    case OP(DCEIL):
        return round_up(d, a);
    case OP(DROUND):
        return round_to_nearest(d, a);
    case OP(DFRAC):
        return add(d, a, ir_negate(round_down(d, a)));
    case OP(DLDEXP):
        return scale(d, a, src[1]);
    case OP(DSQRT):
        return square_root(d, a);
    case OP(DRSQ):
        a = square_root(d, a);
        return lower_double(d.machine, DXBC_OP_DRCP, (const struct ir_src[3]){a});
    default: {
        struct ir_src zero = constant(d, ZERO);
        return if_less(d, zero, a, constant(d, ONE),
                       if_less(d, a, zero, constant(d, SIGN | ONE), zero));
    }
    }
}

/* DFRACEXP takes one double, and a denormal for zero. */
static void split(struct tgsi_shader *shader, struct doubles d,
                  const sluice_tgsi_instruction *instruction, struct ir_src whole) {
    struct ir_src a = step1(d.pair, IR_DMOV, whole), field = exponent_of(d, a);
    struct ir_src digits =
        step2(d.pair, IR_AND, a, lower_double_literal(d.machine, ~EXPONENT, ~0U));
    struct ir_src zero = step2(d.pair, IR_AND, a, constant(d, SIGN));
    struct ir_src fraction =
        step3(d.pair, IR_SELECT, field, step2(d.pair, IR_OR, digits, constant(d, HALF)), zero);
    struct ir_src exponent =
        step3(d.one, IR_SELECT, field, step2(d.one, IR_IADD, field, ir_int(1 - BIAS)), ir_uint(0));
    if (instruction->saturate)
        fraction = lower_saturate_double(d.machine, fraction);
    tgsi_write_destination(shader, &instruction->destinations[0], ir_swizzled(fraction, TWICE_XY));
    tgsi_write_destination(shader, &instruction->destinations[1], ir_lane(exponent, 0));
}

/* The lanes that the first or second result goes to. Conversions from doubles fill theirs in order,
 * and the others keep their places. */
static uint32_t lanes_of(const sluice_tgsi_instruction *instruction, uint32_t half) {
    uint32_t opcode = instruction->opcode, mask = instruction->destinations[0].mask;
    if (opcode != OP(D2F) && opcode != OP(D2I) && opcode != OP(D2U))
        return mask & (uint32_t)IR_XY << 2 * half;
    if (half == 1)
        mask -= (uint32_t)only_lowest_bit(mask);
    return (uint32_t)only_lowest_bit(mask);
}

static enum tgsi_type type_of_source(uint32_t opcode, uint32_t number) {
    return opcode == OP(DLDEXP) && number == 1 ? TGSI_SINT : tgsi_opcodes[opcode].operand;
}

static struct ir_src compute_half(struct doubles d, const sluice_tgsi_instruction *instruction,
                                  const struct ir_src whole[3], uint32_t half) {
    uint32_t opcode = instruction->opcode;
    struct ir_src src[3] = {{0}};
    for (uint32_t i = 0; i < instruction->source_count; i++)
        src[i] = type_of_source(opcode, i) == TGSI_DOUBLE
                     ? ir_swizzled(whole[i], half ? TWICE_ZW : TWICE_XY)
                     : ir_lane(whole[i], opcode == OP(DLDEXP) ? 2 * half : half);
    struct ir_src value = compute(d, opcode, src);
    if (tgsi_opcodes[opcode].result != TGSI_DOUBLE)
        return ir_lane(value, 0);
    return ir_swizzled(instruction->saturate ? lower_saturate_double(d.machine, value) : value,
                       TWICE_XY);
}

void tgsi_lower_doubles(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    struct ir_program *program = shader->program;
    struct doubles d = {&shader->machine, {program, IR_XY}, {program, IR_X}};
    struct ir_src whole[3] = {{0}};
    ir_require(program, IR_HAS_DOUBLES);
    for (uint32_t i = 0; i < instruction->source_count; i++)
        whole[i] = tgsi_modified_value(shader, &instruction->sources[i],
                                       type_of_source(instruction->opcode, i));
    if (instruction->opcode == OP(DFRACEXP)) {
        split(shader, d, instruction, whole[0]);
        return;
    }
    struct ir_dst result = lower_zeroed(program, IR_XYZW);
    uint32_t scratch = program->scratch_bits_count, vectors = program->parts->vector_count;
    for (uint32_t half = 0; half < 2; half++) {
        uint32_t lanes = lanes_of(instruction, half);
        if (lanes)
            ir_op1(program, IR_MOV, ir_masked(result, lanes),
                   compute_half(d, instruction, whole, half));
        program->scratch_bits_count = scratch;
        program->parts->vector_count = vectors;
    }
    if (tgsi_opcodes[instruction->opcode].result == TGSI_DOUBLE)
        tgsi_write_destination(shader, instruction->destinations, ir_read(result));
    else
        tgsi_assign_result(shader, instruction, ir_read(result));
}
