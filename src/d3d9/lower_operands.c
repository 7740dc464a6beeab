/* The operands that take records of their own: modifiers, indexing, predication and a0. */
#include "d3d9/lower_parts.h"
#include "ir/harden.h"
#include "ir/min_max.h"

/* Beyond any register file, and exact in every GLSL integer. */
#define FAR_INDEX 16384.0F

static struct ir_src index_of(const struct d3d9_lowering *lowering, uint32_t address) {
    struct ir_src index = lower_register(lowering, address);
    return ir_lane(index, index.file == IR_COUNTER ? 0 : d3d9_swizzle(address) & 3);
}

void lower_divide_or_one(struct d3d9_lowering *lowering, struct ir_dst dst, struct ir_src a,
                         struct ir_src b) {
    struct ir_dst quotient = ir_scratch(lowering->program, dst.mask);
    ir_op2(lowering->program, IR_DIV, quotient, a, b);
    ir_op3(lowering->program, IR_CMP, dst, ir_negate(ir_absolute(b)), ir_float(1.0F),
           ir_read(quotient));
}

static struct ir_src apply_modifier(struct d3d9_lowering *lowering, struct ir_src src,
                                    uint32_t modifier) {
    /* These are all src * scale + offset. */
    static const struct {
        float scale, offset;
    } linear[] = {[D3D9_MOD_BIAS] = {1.0F, -0.5F},       [D3D9_MOD_BIAS_NEGATE] = {-1.0F, 0.5F},
                  [D3D9_MOD_BX2] = {2.0F, -1.0F},        [D3D9_MOD_BX2_NEGATE] = {-2.0F, 1.0F},
                  [D3D9_MOD_COMPLEMENT] = {-1.0F, 1.0F}, [D3D9_MOD_X2] = {2.0F, 0.0F},
                  [D3D9_MOD_X2_NEGATE] = {-2.0F, 0.0F}};
    switch (modifier) {
    case D3D9_MOD_NONE:
        return src;
    case D3D9_MOD_NEGATE:
        return ir_negate(src);
    case D3D9_MOD_ABS:
        return ir_absolute(src);
    case D3D9_MOD_ABS_NEGATE:
        return ir_negate(ir_absolute(src));
    default:
        break;
    }
    struct ir_dst value = ir_scratch(lowering->program, IR_XYZW);
    if (modifier == D3D9_MOD_DZ || modifier == D3D9_MOD_DW)
        lower_divide_or_one(lowering, value, src, ir_lane(src, modifier == D3D9_MOD_DZ ? 2 : 3));
    else
        ir_op3(lowering->program, IR_MAD, value, src, ir_float(linear[modifier].scale),
               ir_float(linear[modifier].offset));
    return ir_read(value);
}

struct ir_src lower_any_source(struct d3d9_lowering *lowering, uint32_t token, uint32_t address,
                               uint32_t row) {
    struct ir_program *program = lowering->program;
    struct ir_src src = lower_register(lowering, token);
    src.index += row;
    if (token & D3D9_RELATIVE)
        src = ir_load(program, (enum ir_file)src.file, index_of(lowering, address), src.index);
    if (src.file == IR_FLOAT_CONSTANT && (lowering->model->set & PS_1_X)) {
        struct ir_dst clamped = ir_scratch(program, IR_XYZW);
        ir_op3(program, IR_CLAMP, clamped, src, ir_float(-1.0F), ir_float(1.0F));
        src = ir_read(clamped);
    }
    src.swizzle = (uint8_t)d3d9_swizzle(token);
    return apply_modifier(lowering, src, d3d9_modifier(token));
}

struct ir_dst lower_staged_result(struct d3d9_lowering *lowering,
                                  const struct d3d9_instruction *instruction) {
    uint32_t mask = d3d9_mask(instruction->dst);
    /* A scalar output takes the first lane in the mask: Cg writes oDepth.z. */
    return ir_scratch(lowering->program,
                      is_scalar_output(instruction->dst) ? 1U << lowest_bit(mask) : mask);
}

void lower_predicated_move(struct d3d9_lowering *lowering,
                           const struct d3d9_instruction *instruction, struct ir_dst dst,
                           struct ir_src value) {
    if (!(instruction->token & D3D9_PREDICATED)) {
        ir_op1(lowering->program, IR_MOV, dst, value);
        return;
    }
    struct ir_src predicate = lower_register(lowering, instruction->predicate);
    predicate.swizzle = (uint8_t)d3d9_swizzle(instruction->predicate);
    if (is_scalar_output(instruction->dst))
        predicate = ir_lane(predicate, lowest_bit(d3d9_mask(instruction->dst)));
    bool inverted = d3d9_modifier(instruction->predicate) == D3D9_MOD_NOT;
    ir_op3(lowering->program, IR_CMP, dst, ir_negate(predicate), inverted ? value : ir_read(dst),
           inverted ? ir_read(dst) : value);
}

static void write_address(struct d3d9_lowering *lowering,
                          const struct d3d9_instruction *instruction, struct ir_dst staged) {
    struct ir_program *program = lowering->program;
    struct ir_dst address = ir_dst(IR_ADDRESS, 0, staged.mask);
    struct ir_src value = ir_read(staged);
    ir_op1(program, instruction->op == D3D9_OP_MOVA ? IR_ROUND : IR_FLOOR, staged, value);
    /* Converting what does not fit is undefined. A NaN ends up out of range too. */
    ir_op2(program, ir_select_min_max(program, IR_MAX), staged, ir_float(-FAR_INDEX), value);
    ir_op2(program, IR_MIN, staged, ir_float(FAR_INDEX), value);
    if (instruction->token & D3D9_PREDICATED) {
        struct ir_dst merged = ir_scratch(program, staged.mask);
        ir_op1(program, IR_TO_FLOAT, merged, ir_read(address));
        lower_predicated_move(lowering, instruction, merged, value);
        value = ir_read(merged);
    }
    ir_op1(program, IR_TO_INT, address, value);
}

void lower_commit(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                  struct ir_dst staged) {
    static const float scales[16] = {[1] = 2.0F,    [2] = 4.0F,   [3] = 8.0F,
                                     [13] = 0.125F, [14] = 0.25F, [15] = 0.5F};
    struct ir_program *program = lowering->program;
    uint32_t token = instruction->dst;
    struct ir_src value = ir_read(staged);
    if (d3d9_shift(token))
        ir_op2(program, IR_MUL, staged, value, ir_float(scales[d3d9_shift(token)]));
    if (token & D3D9_SATURATE)
        ir_op1(program, IR_MOV, ir_saturated(staged), value);

    struct ir_src reg = lower_register(lowering, token);
    if (reg.file == IR_ADDRESS) {
        write_address(lowering, instruction, staged);
    } else if (is_scalar_output(token)) {
        lower_predicated_move(lowering, instruction, ir_dst(IR_OUTPUT, reg.index, IR_X),
                              ir_lane(value, lowest_bit(staged.mask)));
    } else if (token & D3D9_RELATIVE) {
        struct ir_src index = index_of(lowering, instruction->dst_address);
        struct ir_src whole = ir_load(program, IR_OUTPUT, index, reg.index);
        lower_predicated_move(lowering, instruction, ir_dst(IR_SCRATCH, whole.index, staged.mask),
                              value);
        ir_store(program, IR_OUTPUT, index, reg.index, whole);
    } else {
        lower_predicated_move(lowering, instruction,
                              ir_dst((enum ir_file)reg.file, reg.index, staged.mask), value);
    }
}
