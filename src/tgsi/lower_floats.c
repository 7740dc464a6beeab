/* The arithmetic on floats that takes several records. */
#include "ir/min_max.h"
#include "tgsi/lower.h"

/* A vector of the first lanes of four values. */
static struct ir_src gather(struct steps s, struct ir_src x, struct ir_src y, struct ir_src z,
                            struct ir_src w) {
    const struct ir_src values[4] = {x, y, z, w};
    struct ir_dst vector = ir_scratch(s.program, s.mask);
    for (uint32_t lanes = s.mask; lanes; lanes &= lanes - 1)
        ir_op1(s.program, IR_MOV, ir_masked(vector, 1U << lowest_bit(lanes)),
               ir_lane(values[lowest_bit(lanes)], 0));
    return ir_read(vector);
}

/* Literals take no modifiers. */
static struct ir_src variable(struct steps s, struct ir_src a) {
    return a.file >= IR_LITERAL ? step1(s, IR_MOV, a) : a;
}

static struct ir_src difference(struct steps s, struct ir_src a, struct ir_src b) {
    return step2(s, IR_ADD, a, ir_negate(variable(s, b)));
}

/* Anything to the power of 0 is 1. */
static struct ir_src power(struct steps s, struct ir_src base, struct ir_src exponent) {
    return step1(s, IR_EXP2, step2(s, IR_MUL_Z, step1(s, IR_LOG2_Z, base), exponent));
}

static struct ir_src light(struct steps s, struct ir_src a) {
    struct steps one = {s.program, IR_X};
    struct ir_src zero = ir_float(0.0F), unit = ir_float(1.0F);
    struct ir_src exponent =
        step3(one, IR_CLAMP, ir_lane(a, 3), ir_float(-128.0F), ir_float(128.0F));
    enum ir_op maximum = ir_select_min_max(s.program, IR_MAX);
    struct ir_src base = step2(one, maximum, zero, ir_lane(a, 1));
    /* A base of 0 gives no light, even where a negative power of it would be infinite. */
    struct ir_src specular =
        power(one, base, step3(one, IR_CMP, ir_negate(base), ir_absolute(exponent), exponent));
    specular = step3(one, IR_CMP, ir_negate(variable(one, a)), zero, specular);
    return gather(s, unit, step2(one, maximum, zero, a), specular, unit);
}

static struct ir_src exponential(struct steps s, struct ir_src a) {
    struct steps one = {s.program, IR_X};
    struct ir_src whole = step1(one, IR_EXP2, step1(one, IR_FLOOR, a));
    struct ir_src fraction = step1(one, IR_FRACT, a);
    return gather(s, whole, fraction, step1(one, IR_EXP2, a), ir_float(1.0F));
}

static struct ir_src logarithm(struct steps s, struct ir_src a) {
    struct steps one = {s.program, IR_X};
    struct ir_src size = ir_absolute(variable(one, a));
    struct ir_src exact = step1(one, IR_LOG2, size), whole = step1(one, IR_FLOOR, exact);
    return gather(s, whole, step2(one, IR_DIV, size, step1(one, IR_EXP2, whole)), exact,
                  ir_float(1.0F));
}

static struct ir_src cross(struct steps s, enum ir_op product, struct ir_src a, struct ir_src b) {
    enum { YZX = IR_SWIZZLE(1, 2, 0, 0), ZXY = IR_SWIZZLE(2, 0, 1, 0) };
    struct steps three = {s.program, IR_XYZ};
    struct ir_src first = step2(three, product, ir_swizzled(a, YZX), ir_swizzled(b, ZXY));
    struct ir_src second = step2(three, product, ir_swizzled(a, ZXY), ir_swizzled(b, YZX));
    struct ir_src result = difference(three, first, second);
    ir_op1(s.program, IR_MOV, ir_write(result, IR_W), ir_float(1.0F));
    return result;
}

/* a < 0 ? b : c. A NaN is not less, which only a target with integers can tell. */
static struct ir_src compare(struct steps s, const struct ir_src src[3]) {
    if (s.program->register_type == IR_FLOAT)
        return step3(s, IR_CMP, src[0], src[2], src[1]);
    return step3(s, IR_SELECT, step2(s, IR_FLT, src[0], ir_float(0.0F)), src[1], src[2]);
}

struct ir_src tgsi_compute_floats(struct tgsi_shader *shader, struct steps s, uint32_t opcode,
                                  const struct ir_src *src) {
    struct steps one = {s.program, IR_X};
    struct ir_src a = src[0], b = src[1], unit = ir_float(1.0F);
    enum ir_op product = tgsi_product(shader);
    switch (opcode) {
    case OP(RCP):
        return ir_lane(step2(one, IR_DIV, unit, a), 0);
    case OP(POW):
        return ir_lane(power(one, a, b), 0);
    case OP(SUB):
        return difference(s, a, b);
    case OP(ABS):
        return step1(s, IR_MOV, ir_absolute(variable(s, a)));
    case OP(LRP): {
        struct ir_src rest = step2(s, product, difference(s, unit, a), src[2]);
        return step2(s, IR_ADD, step2(s, product, a, b), rest);
    }
    case OP(LIT):
        return light(s, a);
    case OP(EXP):
        return exponential(s, a);
    case OP(LOG):
        return logarithm(s, a);
    case OP(DST):
        return gather(s, unit, step2(one, product, ir_lane(a, 1), ir_lane(b, 1)), ir_lane(a, 2),
                      ir_lane(b, 3));
    case OP(XPD):
        return cross(s, product, a, b);
    case OP(DPH):
        a = step2(one, product == IR_MUL ? IR_DP3 : IR_DP3_Z, a, b);
        return ir_lane(step2(one, IR_ADD, a, ir_lane(b, 3)), 0);
    case OP(SCS):
        b = step1(one, IR_COS, a);
        return gather(s, b, step1(one, IR_SIN, a), ir_float(0.0F), unit);
    default:
        return compare(s, src);
    }
}
