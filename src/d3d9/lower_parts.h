/* What the lower_*.c files share. */
#ifndef SLUICE_D3D9_LOWER_PARTS_H
#define SLUICE_D3D9_LOWER_PARTS_H

#include "d3d9/lower.h"
#include "ir/build.h"

/* The IR registers that stand for those which old models name in their own way. */
enum {
    HOME_STAGE_TEMPS = 2, /* IR_TEMP: t# in ps_1_1 to ps_1_3, after r0 and r1. */
    HOME_MATRIX_ROWS = 6, /* IR_TEMP: the dot products of a texm3x* run. */
    HOME_TEXCOORD_IN = 2, /* IR_INPUT: the coordinate sets, after the two colours. */
    HOME_COLOR_OUT = 3,   /* IR_OUTPUT: after oPos, oFog and oPts. */
    HOME_TEXCOORD_OUT = 5
};

/* The register that a token names, with no swizzle or modifier. */
static inline struct ir_src lower_register(const struct d3d9_lowering *lowering, uint32_t token) {
    struct d3d9_home home = lowering->homes[d3d9_type(token)];
    return ir_src((enum ir_file)home.file, home.first + d3d9_index(token));
}

/* `row` registers past the one named. It may emit records that leave the value in scratch. */
struct ir_src lower_any_source(struct d3d9_lowering *lowering, uint32_t token, uint32_t address,
                               uint32_t row);

/* By a token's modifier. */
/* clang-format off */
static const uint8_t lower_modifiers[16] = {
    0, IR_NEGATE, UNUSUAL, UNUSUAL, UNUSUAL, UNUSUAL, UNUSUAL, UNUSUAL, UNUSUAL, UNUSUAL, UNUSUAL,
    [D3D9_MOD_ABS] = IR_ABSOLUTE, [D3D9_MOD_ABS_NEGATE] = IR_ABSOLUTE | IR_NEGATE};
/* clang-format on */

static ALWAYS_INLINE struct ir_src lower_source(struct d3d9_lowering *lowering,
                                                const struct d3d9_instruction *instruction,
                                                uint32_t number) {
    uint32_t token = instruction->src[number];
    struct d3d9_home home = lowering->homes[d3d9_type(token)];
    uint8_t modifiers = lower_modifiers[d3d9_modifier(token)];
    if (UNLIKELY(((home.unusual | modifiers) & UNUSUAL) | (token & D3D9_RELATIVE)))
        return lower_any_source(lowering, token,
                                token & D3D9_RELATIVE ? instruction->src_address[number] : 0, 0);
    return (struct ir_src){.file = home.file,
                           (uint8_t)d3d9_swizzle(token),
                           modifiers,
                           IR_FLOAT,
                           home.first + d3d9_index(token)};
}

/* oFog, oPts or oDepth. */
static inline bool is_scalar_output(uint32_t token) {
    uint32_t reg = token & d3d9_operand(D3D9_REGISTER_TYPES - 1, D3D9_CONST_BANK - 1);
    return is_within(reg, d3d9_operand(D3D9_RASTOUT, D3D9_OFOG), D3D9_OPTS - D3D9_OFOG + 1) ||
           (reg == d3d9_operand(D3D9_DEPTHOUT, 0));
}

/* Scratch for a result that cannot go straight to its register. lower_commit() then shifts,
 * saturates, predicates and stores it. */
struct ir_dst lower_staged_result(struct d3d9_lowering *lowering,
                                  const struct d3d9_instruction *instruction);

void lower_commit(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                  struct ir_dst staged);

/* dst = value, in the lanes where the instruction's predicate holds, if it has one. */
void lower_predicated_move(struct d3d9_lowering *lowering,
                           const struct d3d9_instruction *instruction, struct ir_dst dst,
                           struct ir_src value);

/* The operation that multiplies as the options say. */
static inline enum ir_op lower_product(const struct d3d9_lowering *lowering, enum ir_op strict) {
    static_assert(IR_MAD_Z == IR_MUL_Z + 1 && IR_DP4_Z == IR_MUL_Z + 4, "the table's order");
    static const enum ir_op plain[] = {IR_MUL, IR_MAD, IR_DP2, IR_DP3, IR_DP4};
    return lowering->strict ? strict : plain[strict - IR_MUL_Z];
}

/* dst = a / b, or 1 where b is zero. */
void lower_divide_or_one(struct d3d9_lowering *lowering, struct ir_dst dst, struct ir_src a,
                         struct ir_src b);

/* Each writes the instruction's value to `dst`, in one last step or after reading every source. */
void lower_arithmetic(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                      struct ir_dst dst);
void lower_texture(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                   struct ir_dst dst);

/* texkill and texdepth. */
void lower_read_back(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction);

void lower_flow(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction);

/* dcl and def*. */
void lower_declaration(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction);

/* Gives ports to the registers whose meaning the model fixes. */
void lower_fixed_ports(struct d3d9_lowering *lowering);

#endif
