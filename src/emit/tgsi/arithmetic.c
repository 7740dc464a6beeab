/* Arithmetic. Where a record takes several instructions, only the last writes the result, which may
 * be a source too. Tests rely on virglrenderer's CMP, for which a NaN counts as negative. */
#include "emit/tgsi/output.h"

#define INFINITE 0x7F800000U
#define SIGN_BIT 0x80000000U

enum form {
    PLAIN,            /* The opcode does it all. */
    BY_LANE,          /* The opcode computes one value. */
    ZERO_TO_INFINITY, /* The same, but for zero. */
    WHOLE,            /* virglrenderer ignores the opcode's mask. */
    FROM_DOUBLES,     /* It gives lane x only. */
    SHIFT,
    NUMBER_WINS,
    ORDERED, /* A comparison that is false for NaN. */
    PRODUCT,
    DOT_PRODUCT,
    OTHER
};

struct recipe {
    uint8_t opcode, form;
};

#define AS(op, opcode, form) [IR_##op] = {SLUICE_TGSI_OP_##opcode, form}
#define IS(op, opcode) AS(op, opcode, PLAIN)
#define SAME(op) IS(op, op)

/* clang-format off */
static const struct recipe recipes[IR_ARITHMETIC_COUNT] = {
    SAME(MOV), SAME(ADD), SAME(MUL), SAME(MAD), SAME(DIV), SAME(DP2), SAME(DP3), SAME(DP4),
    SAME(MIN), SAME(MAX), AS(MIN_NUM, MIN, NUMBER_WINS), AS(MAX_NUM, MAX, NUMBER_WINS),
    AS(CLAMP, MIN, OTHER), AS(CMP, CMP, OTHER),
    IS(FLOOR, FLR), SAME(CEIL), SAME(TRUNC), SAME(ROUND), IS(FRACT, FRC), IS(SIGN, SSG),
    AS(SQRT, SQRT, BY_LANE), AS(RSQ, RSQ, BY_LANE), AS(LOG2, LG2, BY_LANE), AS(EXP2, EX2, BY_LANE),
    AS(SIN, SIN, BY_LANE), AS(COS, COS, BY_LANE),
    SAME(DDX), SAME(DDY), SAME(DDX_FINE), SAME(DDY_FINE),
    SAME(SLT), SAME(SGE), SAME(SEQ), SAME(SNE),

    AS(MUL_Z, MUL, PRODUCT), AS(MAD_Z, MAD, PRODUCT),
    AS(DP2_Z, DP2, DOT_PRODUCT), AS(DP3_Z, DP3, DOT_PRODUCT), AS(DP4_Z, DP4, DOT_PRODUCT),
    AS(RCP_Z, RCP, ZERO_TO_INFINITY), AS(RSQ_Z, RSQ, ZERO_TO_INFINITY),
    AS(LOG2_Z, LG2, ZERO_TO_INFINITY),

    IS(TO_INT, F2I), IS(TO_UINT, F2U), IS(TO_FLOAT, I2F), IS(U_TO_FLOAT, U2F),
    IS(IADD, UADD), IS(IMUL, UMUL), IS(IMAD, UMAD), AS(UMUL_HI, UMUL_HI, OTHER),
    SAME(UDIV), SAME(UMOD), SAME(IMIN), SAME(IMAX), SAME(UMIN), SAME(UMAX),
    SAME(AND), SAME(OR), SAME(XOR), AS(NOT, NOT, WHOLE),
    AS(SHL, SHL, SHIFT), AS(USHR, USHR, SHIFT), AS(ISHR, ISHR, SHIFT),
    AS(BIT_COUNT, POPC, WHOLE), AS(REVERSE, BREV, WHOLE), AS(LOWEST, LSB, WHOLE),
    AS(HIGHEST, UMSB, WHOLE), IS(SELECT, UCMP),
    AS(FEQ, FSEQ, ORDERED), IS(FNE, FSNE), AS(FLT, FSLT, ORDERED), AS(FGE, FSGE, ORDERED),
    IS(IEQ, USEQ), IS(INE, USNE), IS(ILT, ISLT), IS(IGE, ISGE), IS(ULT, USLT), IS(UGE, USGE),

    AS(DEQ, DSEQ, FROM_DOUBLES), AS(DNE, DSNE, FROM_DOUBLES), AS(DLT, DSLT, FROM_DOUBLES),
    AS(DGE, DSGE, FROM_DOUBLES), AS(D_TO_FLOAT, D2F, FROM_DOUBLES), AS(D_TO_INT, D2I, FROM_DOUBLES),
    AS(D_TO_UINT, D2U, FROM_DOUBLES),
    IS(DMOV, MOV), SAME(DADD), SAME(DMUL), SAME(DDIV), AS(DFMA, DFMA, OTHER), SAME(DMIN), SAME(DMAX),
    IS(F_TO_DOUBLE, F2D), IS(I_TO_DOUBLE, I2D), IS(U_TO_DOUBLE, U2D),
};
/* clang-format on */

/* The result, and then the sources. */
enum { RESULT, A, B, C, OPERAND_COUNT };

/* result = test == 0 ? at_zero : otherwise */
static void unless_zero(struct tgsi_output *out, struct operand result, struct operand test,
                        struct operand otherwise, struct operand at_zero) {
    WRITE(out, CMP, result, flagged(test, OPERAND_ABSOLUTE | OPERAND_NEGATED), otherwise, at_zero);
}

/* Choosing after the product also keeps a driver from fusing it with a sum. */
static void multiply(struct tgsi_output *out, struct operand result, const struct operand *in) {
    struct operand product = tgsi_work(out, result.mask), zero = tgsi_scalar(out, 0);
    WRITE(out, MUL, product, in[A], in[B]);
    /* Mesa 26 merges two tests by CMP into one of min(|a|, |b|), which can be NaN. */
    struct operand is_zero = tgsi_work(out, result.mask);
    WRITE(out, FSEQ, is_zero, in[A], zero);
    WRITE(out, UCMP, product, is_zero, zero, product);
    unless_zero(out, result, in[B], product, zero);
}

static void multiply_and_add(struct tgsi_output *out, const struct operand *in) {
    struct operand product = tgsi_work(out, in[RESULT].mask);
    multiply(out, product, in);
    WRITE(out, ADD, in[RESULT], product, in[C]);
}

static void dot_product(struct tgsi_output *out, const struct operand *in, uint32_t lanes) {
    struct operand products = tgsi_work(out, lanes), sum = scalar(products, 0);
    multiply(out, products, in);
    for (uint32_t lane = 1, last = ir_width(lanes) - 1; lane <= last; lane++)
        WRITE(out, ADD, lane == last ? in[RESULT] : sum, sum, lane_of(products, lane));
}

/* The lanes of `mask` that read what its lowest does. */
static uint32_t lanes_like_lowest(uint32_t mask, uint32_t swizzle) {
    uint32_t read = ir_swizzle_lane(swizzle, lowest_bit(mask)), alike = 0;
    for (uint32_t lane = 0; lane < 4; lane++)
        alike |= (uint32_t)(ir_swizzle_lane(swizzle, lane) == read) << lane;
    return alike & mask;
}

static void by_lane(struct tgsi_output *out, uint32_t opcode, struct operand result,
                    struct operand a) {
    bool overlaps = a.file == result.file && a.index == result.index;
    if (overlaps && lanes_like_lowest(result.mask, a.swizzle) != result.mask)
        a = tgsi_copy(out, a, result.mask);
    for (uint32_t left = result.mask; left;) {
        uint32_t lanes = lanes_like_lowest(left, a.swizzle);
        tgsi_write(out, opcode,
                   (const struct operand[]){masked(result, lanes), lane_of(a, lowest_bit(lanes))});
        left &= ~lanes;
    }
}

static void zero_to_infinity(struct tgsi_output *out, uint32_t opcode, const struct operand *in) {
    struct operand value = tgsi_work(out, in[RESULT].mask);
    by_lane(out, opcode, value, in[A]);
    struct operand infinity =
        tgsi_scalar(out, opcode == SLUICE_TGSI_OP_LG2 ? SIGN_BIT | INFINITE : INFINITE);
    if (opcode == SLUICE_TGSI_OP_RCP) { /* The quotient has the sign of the zero. */
        struct operand signed_infinity = tgsi_work(out, value.mask);
        WRITE(out, CMP, signed_infinity, value, tgsi_scalar(out, SIGN_BIT | INFINITE), infinity);
        infinity = signed_infinity;
    }
    unless_zero(out, in[RESULT], in[A], value, infinity);
}

/* Computes the lanes of `mask` aside, and moves them to the result through `swizzle`. */
static void aside(struct tgsi_output *out, uint32_t opcode, const struct operand *in, uint32_t mask,
                  uint32_t swizzle) {
    struct operand value = tgsi_work(out, mask);
    tgsi_write(out, opcode, (const struct operand[]){value, in[A], in[B]});
    WRITE(out, MOV, in[RESULT], swizzled(value, swizzle));
}

static void number_wins(struct tgsi_output *out, uint32_t opcode, const struct operand *in) {
    struct operand value = tgsi_work(out, in[RESULT].mask), is_nan = tgsi_work(out, value.mask);
    tgsi_write(out, opcode, (const struct operand[]){value, in[A], in[B]});
    WRITE(out, FSNE, is_nan, in[A], in[A]);
    WRITE(out, UCMP, in[RESULT], is_nan, in[B], value);
}

/* virglrenderer compiles comparisons as GLSL, where a driver may assume that no operand is NaN. */
void tgsi_write_comparison(struct tgsi_output *out, uint32_t opcode, const struct operand *in) {
    bool is_ordered = opcode == SLUICE_TGSI_OP_FSEQ || opcode == SLUICE_TGSI_OP_FSLT ||
                      opcode == SLUICE_TGSI_OP_FSGE;
    if (!is_ordered || ir_option(out->program, SLUICE_OPTION_FAST_FLOATS)) {
        tgsi_write(out, opcode, in);
        return;
    }
    struct operand result = tgsi_work(out, in[RESULT].mask),
                   is_number = tgsi_work(out, result.mask);
    tgsi_write(out, opcode, (const struct operand[]){result, in[A], in[B]});
    for (uint32_t i = A; i <= B; i++) {
        struct operand bits = in[i];
        bits.flags &= (uint8_t)~(OPERAND_NEGATED | OPERAND_ABSOLUTE);
        WRITE(out, AND, is_number, bits, tgsi_scalar(out, ~SIGN_BIT));
        WRITE(out, USGE, is_number, tgsi_scalar(out, INFINITE), is_number);
        WRITE(out, AND, i == B ? in[RESULT] : result, result, is_number);
    }
}

/* GLSL does not count modulo 32. */
static void shift(struct tgsi_output *out, const struct ir_record *record,
                  const struct operand *in) {
    struct operand count = in[B];
    if (record->src[1].file != IR_LITERAL || record->src[1].index > 31) {
        count = tgsi_work(out, in[RESULT].mask);
        WRITE(out, AND, count, in[B], tgsi_scalar(out, 31));
    }
    tgsi_write(out, recipes[record->op].opcode, (const struct operand[]){in[RESULT], in[A], count});
}

struct halves {
    struct operand low, high;
};

static struct halves split(struct tgsi_output *out, struct operand word, uint32_t mask) {
    struct halves halves;
    halves.low = tgsi_work(out, mask);
    halves.high = tgsi_work(out, mask);
    WRITE(out, AND, halves.low, word, tgsi_scalar(out, 0xFFFF));
    WRITE(out, USHR, halves.high, word, tgsi_scalar(out, 16));
    return halves;
}

/* UMUL_HI becomes umulExtended, for which Mesa gives the low word if it knows both factors. */
static void upper_product(struct tgsi_output *out, const struct operand *in) {
    uint32_t mask = in[RESULT].mask;
    struct halves a = split(out, in[A], mask);
    struct halves b = split(out, in[B], mask);
    struct operand sum = tgsi_work(out, mask), half = tgsi_scalar(out, 16);
    WRITE(out, UMUL, sum, a.low, b.low);
    WRITE(out, USHR, sum, sum, half);
    WRITE(out, UMAD, sum, a.high, b.low, sum);
    struct halves middle = split(out, sum, mask);
    WRITE(out, UMAD, sum, a.low, b.high, middle.low);
    WRITE(out, USHR, sum, sum, half);
    WRITE(out, UADD, sum, sum, middle.high);
    WRITE(out, UMAD, in[RESULT], a.high, b.high, sum);
}

static void write_other(struct tgsi_output *out, enum ir_op op, const struct operand *in) {
    if (op == IR_CMP) {
        WRITE(out, CMP, in[RESULT], in[A], in[C], in[B]);
    } else if (op == IR_UMUL_HI) {
        upper_product(out, in);
    } else if (op == IR_CLAMP) {
        struct operand raised = tgsi_work(out, in[RESULT].mask);
        WRITE(out, MAX, raised, in[A], in[B]);
        WRITE(out, MIN, in[RESULT], raised, in[C]);
    } else {
        ir_refuse(out->program, "a fused multiply-add of doubles", "glsl400");
    }
}

static void write_steps(struct tgsi_output *out, const struct ir_record *record,
                        const struct operand *in) {
    uint32_t opcode = recipes[record->op].opcode;
    switch (recipes[record->op].form) {
    case BY_LANE:
        by_lane(out, opcode, in[RESULT], in[A]);
        break;
    case ZERO_TO_INFINITY:
        zero_to_infinity(out, opcode, in);
        break;
    case WHOLE:
        aside(out, opcode, in, IR_XYZW, IR_IDENTITY);
        break;
    case FROM_DOUBLES:
        aside(out, opcode, in, IR_X, IR_SWIZZLE(0, 0, 0, 0));
        break;
    case SHIFT:
        shift(out, record, in);
        break;
    case NUMBER_WINS:
        number_wins(out, opcode, in);
        break;
    case ORDERED:
        tgsi_write_comparison(out, opcode, in);
        break;
    case PRODUCT:
        if (record->op == IR_MAD_Z)
            multiply_and_add(out, in);
        else
            multiply(out, in[RESULT], in);
        break;
    case DOT_PRODUCT:
        dot_product(out, in, ir_shapes[record->op].lanes);
        break;
    default:
        write_other(out, record->op, in);
        break;
    }
}

void tgsi_write_arithmetic(struct tgsi_output *out, const struct ir_record *record) {
    struct ir_shape shape = ir_shapes[record->op];
    struct operand in[OPERAND_COUNT] = {{0}};
    for (uint32_t i = 0; i < shape.sources; i++)
        in[A + i] = tgsi_source(out, &record->src[i], shape.from);
    if (record->op == IR_MOV) {
        tgsi_assign(out, &record->dst, in[A]);
        return;
    }
    in[RESULT] = tgsi_begin_result(out, &record->dst);
    if (recipes[record->op].form == PLAIN)
        tgsi_write(out, recipes[record->op].opcode, in);
    else
        write_steps(out, record, in);
    tgsi_end_result(out, &record->dst, in[RESULT]);
}

void tgsi_write_interpolation(struct tgsi_output *out, const struct ir_record *record) {
    static const uint8_t opcodes[] = {[IR_AT_CENTROID] = SLUICE_TGSI_OP_INTERP_CENTROID,
                                      [IR_AT_SAMPLE] = SLUICE_TGSI_OP_INTERP_SAMPLE,
                                      [IR_AT_OFFSET] = SLUICE_TGSI_OP_INTERP_OFFSET};
    struct operand in[] = {
        tgsi_work(out, IR_XYZW), tgsi_source(out, &record->src[0], IR_FLOAT), {0}};
    if (record->detail != IR_AT_CENTROID) {
        uint32_t type = record->detail == IR_AT_SAMPLE ? IR_INT : IR_FLOAT;
        in[B] = tgsi_copy(out, tgsi_source(out, &record->src[1], type), IR_XY);
    }
    tgsi_write(out, opcodes[record->detail], in);
    tgsi_assign(out, &record->dst, in[RESULT]);
}
