#include <float.h>

#include "d3d9/lower_parts.h"
#include "d3d9/validate.h"
#include "ir/entry.h"
#include "ir/min_max.h"

#define LIT_MAX_POWER 127.9961F

/* Hardware reads the fourth lane where a scalar operand lacks a replicate swizzle. */
static struct ir_src scalar(struct ir_src src) {
    return ir_lane(src, 3);
}

static struct ir_src first_lane(struct ir_dst dst) {
    return ir_lane(ir_read(dst), 0);
}

/* `op` is IR_RCP_Z, IR_RSQ_Z, IR_LOG2_Z or IR_EXP2. In the fast mode the result stays finite, so
 * that plain multiplication by zero gives zero. */
static void unbounded(struct d3d9_lowering *lowering, enum ir_op op, struct ir_dst dst,
                      struct ir_src src) {
    struct ir_program *program = lowering->program;
    if (lowering->strict) {
        ir_op1(program, op, dst, src);
        return;
    }
    struct ir_dst raw = ir_scratch(program, IR_X);
    if (op == IR_RCP_Z)
        ir_op2(program, IR_DIV, raw, ir_float(1.0F), src);
    else if (op == IR_EXP2)
        ir_op1(program, op, raw, src);
    else
        ir_op1(program, op == IR_RSQ_Z ? IR_RSQ : IR_LOG2, raw, src);
    ir_op3(program, IR_CLAMP, dst, first_lane(raw), ir_float(-FLT_MAX), ir_float(FLT_MAX));
}

/* As Direct3D computes it, which makes anything to the power 0 one. */
static void power(struct d3d9_lowering *lowering, struct ir_dst dst, struct ir_src base,
                  struct ir_src exponent) {
    struct ir_dst logarithm = ir_scratch(lowering->program, IR_X);
    unbounded(lowering, IR_LOG2_Z, logarithm, ir_absolute(base));
    ir_op2(lowering->program, lower_product(lowering, IR_MUL_Z), logarithm, ir_read(logarithm),
           exponent);
    unbounded(lowering, IR_EXP2, dst, first_lane(logarithm));
}

static void normalize(struct d3d9_lowering *lowering, struct ir_dst dst, struct ir_src src) {
    struct ir_program *program = lowering->program;
    struct ir_dst square = ir_scratch(program, IR_X);
    struct ir_dst scale = ir_scratch(program, IR_X);
    ir_op2(program, IR_DP3, square, src, src);
    ir_op1(program, IR_RSQ, scale, ir_read(square));
    ir_op3(program, IR_CMP, scale, ir_negate(ir_read(square)), ir_float(0.0F), ir_read(scale));
    ir_op2(program, lower_product(lowering, IR_MUL_Z), dst, src, first_lane(scale));
}

static void light(struct d3d9_lowering *lowering, struct ir_dst out, struct ir_src src) {
    struct ir_program *program = lowering->program;
    struct ir_dst specular = ir_masked(out, IR_Z);
    struct ir_dst exponent = ir_scratch(program, IR_X);
    struct ir_src diffuse = ir_lane(src, 0), half_angle = ir_lane(src, 1);
    ir_op1(program, IR_MOV, out, ir_float(1.0F));
    ir_op2(program, ir_select_min_max(program, IR_MAX), ir_masked(out, IR_Y), ir_float(0.0F),
           diffuse);
    ir_op3(program, IR_CLAMP, exponent, ir_lane(src, 3), ir_float(-LIT_MAX_POWER),
           ir_float(LIT_MAX_POWER));
    power(lowering, specular, half_angle, ir_read(exponent));
    ir_op3(program, IR_CMP, specular, ir_negate(half_angle), ir_float(0.0F), ir_read(out));
    ir_op3(program, IR_CMP, specular, ir_negate(ir_lane(ir_read(out), 1)), ir_float(0.0F),
           ir_read(out));
}

static void distance(struct d3d9_lowering *lowering, struct ir_dst out, struct ir_src a,
                     struct ir_src b) {
    struct ir_program *program = lowering->program;
    ir_op1(program, IR_MOV, ir_masked(out, IR_X), ir_float(1.0F));
    ir_op2(program, lower_product(lowering, IR_MUL_Z), ir_masked(out, IR_Y), a, b);
    ir_op1(program, IR_MOV, ir_masked(out, IR_Z), a);
    ir_op1(program, IR_MOV, ir_masked(out, IR_W), b);
}

/* vs_1_1's expp. */
static void exponential_parts(struct d3d9_lowering *lowering, struct ir_dst out,
                              struct ir_src src) {
    struct ir_program *program = lowering->program;
    ir_op1(program, IR_FLOOR, ir_masked(out, IR_X), src);
    unbounded(lowering, IR_EXP2, ir_masked(out, IR_X), first_lane(out));
    ir_op1(program, IR_FRACT, ir_masked(out, IR_Y), src);
    unbounded(lowering, IR_EXP2, ir_masked(out, IR_Z), src);
    ir_op1(program, IR_MOV, ir_masked(out, IR_W), ir_float(1.0F));
}

static void cross(struct d3d9_lowering *lowering, struct ir_dst dst, struct ir_src a,
                  struct ir_src b) {
    enum { YZX = IR_SWIZZLE(1, 2, 0, 3), ZXY = IR_SWIZZLE(2, 0, 1, 3) };
    struct ir_dst second = ir_scratch(lowering->program, dst.mask);
    ir_op2(lowering->program, lower_product(lowering, IR_MUL_Z), second, ir_swizzled(a, ZXY),
           ir_swizzled(b, YZX));
    ir_op3(lowering->program, lower_product(lowering, IR_MAD_Z), dst, ir_swizzled(a, YZX),
           ir_swizzled(b, ZXY), ir_negate(ir_read(second)));
}

static void transform(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                      struct ir_dst out, struct ir_src vector) {
    enum ir_op dot = d3d9_matrix_of(instruction->op).columns == 4 ? IR_DP4_Z : IR_DP3_Z;
    uint32_t token = instruction->src[1];
    uint32_t address = token & D3D9_RELATIVE ? instruction->src_address[1] : 0;
    for (uint32_t lanes = out.mask; lanes; lanes &= lanes - 1) {
        uint32_t row = lowest_bit(lanes);
        ir_op2(lowering->program, lower_product(lowering, dot), ir_masked(out, 1U << row), vector,
               lower_any_source(lowering, token, address, row));
    }
}

/* The instructions that fill lanes one by one. They work in scratch, as `dst` may be a source. */
static void lower_by_lane(struct d3d9_lowering *lowering,
                          const struct d3d9_instruction *instruction, struct ir_dst dst,
                          struct ir_src a) {
    struct ir_program *program = lowering->program;
    struct ir_dst out = ir_scratch(program, IR_XYZW);
    switch (instruction->op) {
    case D3D9_OP_LIT:
        light(lowering, out, a);
        break;
    case D3D9_OP_DST:
        distance(lowering, out, a, lower_source(lowering, instruction, 1));
        break;
    case D3D9_OP_EXPP:
        exponential_parts(lowering, out, scalar(a));
        break;
    case D3D9_OP_SINCOS:
    case D3D9_OP_SINCOS_2:
        if (dst.mask & IR_X)
            ir_op1(program, IR_COS, ir_masked(out, IR_X), scalar(a));
        if (dst.mask & IR_Y)
            ir_op1(program, IR_SIN, ir_masked(out, IR_Y), scalar(a));
        break;
    default:
        transform(lowering, instruction, ir_masked(out, dst.mask), a);
        break;
    }
    ir_op1(program, IR_MOV, dst, ir_read(out));
}

static void set_predicate(struct ir_program *program, struct ir_dst dst, struct ir_src a,
                          uint32_t comparison, struct ir_src b) {
    static const enum ir_op ops[] = {[D3D9_GT] = IR_SLT, [D3D9_EQ] = IR_SEQ, [D3D9_GE] = IR_SGE,
                                     [D3D9_LT] = IR_SLT, [D3D9_NE] = IR_SNE, [D3D9_LE] = IR_SGE};
    bool mirrored = comparison == D3D9_GT || comparison == D3D9_LE;
    ir_op2(program, ops[comparison], dst, mirrored ? b : a, mirrored ? a : b);
}

static void condition(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                      struct ir_dst dst, const struct ir_src src[3]) {
    /* Hardware ignores the condition when the colour half of a pair comes second. */
    if ((instruction->token & D3D9_COISSUED) && (lowering->model->set & PS_1_1_TO_3) &&
        dst.mask != IR_W) {
        ir_op1(lowering->program, IR_MOV, dst, src[1]);
        return;
    }
    struct ir_dst above = ir_scratch(lowering->program, dst.mask);
    ir_op2(lowering->program, IR_SLT, above, ir_float(0.5F), src[0]);
    ir_op3(lowering->program, IR_CMP, dst, ir_negate(ir_read(above)), src[2], src[1]);
}

static void lower_with_one_source(struct d3d9_lowering *lowering,
                                  const struct d3d9_instruction *instruction, struct ir_dst dst) {
    struct ir_program *program = lowering->program;
    struct ir_src a = lower_source(lowering, instruction, 0);
    switch (instruction->op) {
    case D3D9_OP_RCP:
        unbounded(lowering, IR_RCP_Z, dst, scalar(a));
        break;
    case D3D9_OP_RSQ:
        unbounded(lowering, IR_RSQ_Z, dst, ir_absolute(scalar(a)));
        break;
    case D3D9_OP_LOG:
    case D3D9_OP_LOGP:
        unbounded(lowering, IR_LOG2_Z, dst, ir_absolute(scalar(a)));
        break;
    case D3D9_OP_EXP:
    case D3D9_OP_EXPP:
        if (instruction->op == D3D9_OP_EXPP && (lowering->model->set & VS_1_1))
            lower_by_lane(lowering, instruction, dst, a);
        else
            unbounded(lowering, IR_EXP2, dst, scalar(a));
        break;
    case D3D9_OP_ABS:
        ir_op1(program, IR_MOV, dst, ir_absolute(a));
        break;
    case D3D9_OP_SGN: /* Its other sources are only room to work in. */
    case D3D9_OP_SGN_BRIEF:
        ir_op1(program, IR_SIGN, dst, a);
        break;
    case D3D9_OP_NRM:
        normalize(lowering, dst, a);
        break;
    case D3D9_OP_DSX:
        ir_require(program, IR_HAS_DERIVATIVES);
        ir_op1(program, IR_DDX, dst, a);
        break;
    case D3D9_OP_DSY:
        ir_require(program, IR_HAS_DERIVATIVES);
        ir_derivative_y(program, IR_DDY, dst, a);
        break;
    default:
        lower_by_lane(lowering, instruction, dst, a);
        break;
    }
}

static void lower_with_all_sources(struct d3d9_lowering *lowering,
                                   const struct d3d9_instruction *instruction, struct ir_dst dst) {
    struct ir_program *program = lowering->program;
    struct ir_src src[D3D9_MAX_SOURCES] = {{0}};
    for (uint32_t i = 0; i < d3d9_opcodes[instruction->op].source_count; i++)
        src[i] = lower_source(lowering, instruction, i);
    switch (instruction->op) {
    case D3D9_OP_SUB:
        ir_op2(program, IR_ADD, dst, src[0], ir_negate(src[1]));
        break;
    case D3D9_OP_MIN: /* A NaN in the first source must give the second. */
    case D3D9_OP_MAX: {
        enum ir_op op = instruction->op == D3D9_OP_MIN ? IR_MIN : IR_MAX;
        /* In WGSL, NaN tests would put real shaders over the cost limit. */
        ir_op2(program, program->target.is_glsl ? ir_select_min_max(program, op) : op, dst, src[1],
               src[0]);
        break;
    }
    case D3D9_OP_LRP: {
        struct ir_dst gap = ir_scratch(program, dst.mask);
        ir_op2(program, IR_ADD, gap, src[1], ir_negate(src[2]));
        ir_op3(program, lower_product(lowering, IR_MAD_Z), dst, src[0], ir_read(gap), src[2]);
        break;
    }
    case D3D9_OP_DP2ADD: {
        struct ir_dst dot = ir_scratch(program, IR_X);
        ir_op2(program, lower_product(lowering, IR_DP2_Z), dot, src[0], src[1]);
        ir_op2(program, IR_ADD, dst, first_lane(dot), scalar(src[2]));
        break;
    }
    case D3D9_OP_POW:
        power(lowering, dst, scalar(src[0]), scalar(src[1]));
        break;
    case D3D9_OP_CRS:
        cross(lowering, dst, src[0], src[1]);
        break;
    case D3D9_OP_CND:
        condition(lowering, instruction, dst, src);
        break;
    default:
        set_predicate(program, dst, src[0], d3d9_control(instruction->token), src[1]);
        break;
    }
}

void lower_arithmetic(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                      struct ir_dst dst) {
    switch (instruction->op) {
    case D3D9_OP_SUB:
    case D3D9_OP_MIN:
    case D3D9_OP_MAX:
    case D3D9_OP_LRP:
    case D3D9_OP_DP2ADD:
    case D3D9_OP_POW:
    case D3D9_OP_CRS:
    case D3D9_OP_CND:
    case D3D9_OP_SETP:
        lower_with_all_sources(lowering, instruction, dst);
        break;
    default:
        lower_with_one_source(lowering, instruction, dst);
        break;
    }
}
