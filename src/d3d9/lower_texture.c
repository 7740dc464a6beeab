/* Sampling, and the texture addressing instructions of ps_1_x. In those, the destination's number
 * is the stage: it picks the sampler, the coordinate set and the bump state. */
#include "d3d9/lower_parts.h"
#include "ir/min_max.h"
#include "ir/sample.h"

static struct ir_src coordinate_set(uint32_t stage) {
    return ir_src(IR_INPUT, HOME_TEXCOORD_IN + stage);
}

static struct ir_src project(struct ir_program *program, struct ir_src coordinates) {
    struct ir_dst projected = ir_scratch(program, IR_XYZ);
    ir_op2(program, IR_DIV, projected, coordinates, ir_lane(coordinates, 3));
    return ir_read(projected);
}

/* A stage's own coordinates, as tex and texbem see them. */
static struct ir_src stage_coordinates(struct ir_program *program, uint32_t stage) {
    bool projected = program->state->samplers[stage].flags & SLUICE_SAMPLER_PROJECTED;
    return projected ? project(program, coordinate_set(stage)) : coordinate_set(stage);
}

static void sample_stage(struct ir_program *program, struct ir_dst dst, uint32_t stage,
                         struct ir_src coordinates) {
    ir_sample(program, dst,
              (struct ir_sampling){IR_SAMPLE, stage, IR_IDENTITY, coordinates, {{0}}});
}

/* texld and its variants, from model 2 on. */
static void sample(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                   struct ir_dst dst) {
    struct ir_program *program = lowering->program;
    uint32_t control = d3d9_control(instruction->token);
    struct ir_sampling sampling = {
        .op = control == D3D9_TEXLD_BIAS ? IR_SAMPLE_BIAS : IR_SAMPLE,
        .unit = lower_register(lowering, instruction->src[1]).index,
        .swizzle = d3d9_swizzle(instruction->src[1]),
        .coordinates = lower_source(lowering, instruction, 0),
    };
    if (instruction->op == D3D9_OP_TEXLDL)
        sampling.op = IR_SAMPLE_LEVEL;
    if (sampling.op != IR_SAMPLE)
        sampling.detail[0] = ir_lane(sampling.coordinates, 3);
    if (instruction->op == D3D9_OP_TEXLDD) {
        sampling.op = IR_SAMPLE_GRADIENT;
        sampling.detail[0] = lower_source(lowering, instruction, 2);
        sampling.detail[1] = lower_source(lowering, instruction, 3);
    }
    if ((instruction->dst & D3D9_CENTROID) && sampling.coordinates.file == IR_INPUT) {
        for (uint32_t i = 0; i < program->inputs.count; i++)
            program->inputs.list[i].centroid |=
                program->inputs.list[i].reg == sampling.coordinates.index;
    }
    if (control == D3D9_TEXLD_PROJECT)
        sampling.coordinates = project(program, sampling.coordinates);
    ir_sample(program, dst, sampling);
}

/* dst.xy = base + the stage's bump matrix times offset.xy */
static void perturb(struct d3d9_lowering *lowering, struct ir_dst dst, uint32_t stage,
                    struct ir_src base, struct ir_src offset) {
    enum ir_op mad = lower_product(lowering, IR_MAD_Z);
    struct ir_src matrix = ir_state(SLUICE_STATE_REGISTER_BUMP_MATRICES + stage);
    struct ir_dst partial = ir_scratch(lowering->program, IR_XY);
    ir_op3(lowering->program, mad, partial, matrix, ir_lane(offset, 0), base);
    ir_op3(lowering->program, mad, dst, ir_swizzled(matrix, IR_SWIZZLE(2, 3, 2, 3)),
           ir_lane(offset, 1), ir_read(partial));
}

static void sample_bumped(struct d3d9_lowering *lowering, struct ir_dst dst, uint32_t stage,
                          struct ir_src bump, bool with_luminance) {
    struct ir_program *program = lowering->program;
    struct ir_src base = stage_coordinates(program, stage);
    struct ir_dst moved = ir_scratch(program, IR_XY);
    perturb(lowering, moved, stage, base, bump);
    ir_op1(program, IR_MOV, ir_masked(moved, IR_Z), base);
    if (!with_luminance) {
        sample_stage(program, dst, stage, ir_read(moved));
        return;
    }
    struct ir_src values = ir_state(SLUICE_STATE_REGISTER_SAMPLERS + stage);
    struct ir_dst texel = ir_scratch(program, dst.mask);
    struct ir_dst luminance = ir_scratch(program, IR_X);
    sample_stage(program, texel, stage, ir_read(moved));
    ir_op3(program, lower_product(lowering, IR_MAD_Z), luminance, ir_lane(bump, 2),
           ir_lane(values, 1), ir_lane(values, 2));
    ir_op2(program, lower_product(lowering, IR_MUL_Z), dst, ir_read(texel),
           ir_lane(ir_read(luminance), 0));
}

/* 2 * N * dot(N, E) / dot(N, N) - E */
static struct ir_src reflect(struct d3d9_lowering *lowering, struct ir_src normal,
                             struct ir_src eye) {
    struct ir_program *program = lowering->program;
    struct ir_dst dots = ir_scratch(program, IR_X);
    struct ir_dst reflected = ir_scratch(program, IR_XYZ);
    struct ir_src ratio = ir_lane(ir_read(dots), 0);
    ir_op2(program, lower_product(lowering, IR_DP3_Z), dots, normal, eye);
    ir_op2(program, IR_DP3, ir_masked(dots, IR_Y), normal, normal);
    lower_divide_or_one(lowering, dots, ratio, ir_lane(ir_read(dots), 1));
    ir_op2(program, IR_ADD, dots, ratio, ratio);
    ir_op3(program, lower_product(lowering, IR_MAD_Z), reflected, normal, ratio, ir_negate(eye));
    return ir_read(reflected);
}

static struct ir_src eye_from_coordinates(struct ir_program *program, uint32_t last_stage) {
    struct ir_dst eye = ir_scratch(program, IR_XYZ);
    for (uint32_t row = 0; row < 3; row++)
        ir_op1(program, IR_MOV, ir_masked(eye, 1U << row),
               ir_lane(coordinate_set(last_stage - 2 + row), 3));
    return ir_read(eye);
}

static void write_depth(struct d3d9_lowering *lowering, struct ir_src z, struct ir_src w) {
    lower_divide_or_one(lowering, ir_saturated(ir_dst(IR_OUTPUT, IR_OUTPUT_DEPTH, IR_X)), z, w);
}

/* The instructions that dot their source with their coordinates, alone or as a matrix's row. */
static void lower_matrix_row(struct d3d9_lowering *lowering,
                             const struct d3d9_instruction *instruction, struct ir_dst dst,
                             struct ir_src vector) {
    struct ir_program *program = lowering->program;
    enum d3d9_op op = instruction->op;
    uint32_t stage = d3d9_index(instruction->dst);
    struct ir_dst products = ir_dst(IR_TEMP, HOME_MATRIX_ROWS, IR_XYZW);
    struct ir_src rows = ir_read(products);
    if (lowering->matrix_row == 0)
        ir_op1(program, IR_MOV, products, ir_float(0.0F));
    ir_op2(program, lower_product(lowering, IR_DP3_Z),
           ir_masked(products, 1U << lowering->matrix_row), coordinate_set(stage), vector);

    bool is_pad = op == D3D9_OP_TEXM3X2PAD || op == D3D9_OP_TEXM3X3PAD;
    lowering->matrix_row = is_pad ? lowering->matrix_row + 1 : 0;
    switch (op) {
    case D3D9_OP_TEXDP3TEX:
    case D3D9_OP_TEXM3X2TEX:
    case D3D9_OP_TEXM3X3TEX:
        sample_stage(program, dst, stage, rows);
        break;
    case D3D9_OP_TEXM3X3SPEC:
        sample_stage(program, dst, stage,
                     reflect(lowering, rows, lower_source(lowering, instruction, 1)));
        break;
    case D3D9_OP_TEXM3X3VSPEC:
        sample_stage(program, dst, stage,
                     reflect(lowering, rows, eye_from_coordinates(program, stage)));
        break;
    case D3D9_OP_TEXM3X3:
        ir_op1(program, IR_MOV, ir_masked(products, IR_W), ir_float(1.0F));
        ir_op1(program, IR_MOV, dst, rows);
        break;
    case D3D9_OP_TEXM3X2DEPTH:
        write_depth(lowering, rows, ir_lane(rows, 1));
        ir_op1(program, IR_MOV, dst, ir_lane(ir_src(IR_OUTPUT, IR_OUTPUT_DEPTH), 0));
        break;
    default: /* texdp3; Direct3D lets nothing read the result of a pad. */
        ir_op1(program, IR_MOV, dst, ir_lane(rows, 0));
        break;
    }
}

static void lower_dependent(struct d3d9_lowering *lowering,
                            const struct d3d9_instruction *instruction, struct ir_dst dst) {
    struct ir_program *program = lowering->program;
    uint32_t stage = d3d9_index(instruction->dst);
    struct ir_src src = lower_source(lowering, instruction, 0);
    switch (instruction->op) {
    case D3D9_OP_TEXCRD:
        ir_op1(program, IR_MOV, dst, src);
        break;
    case D3D9_OP_TEXLD_1_4:
    case D3D9_OP_TEXREG2RGB:
        sample_stage(program, dst, stage, src);
        break;
    case D3D9_OP_TEXREG2AR:
        sample_stage(program, dst, stage, ir_swizzled(src, IR_SWIZZLE(3, 0, 0, 0)));
        break;
    case D3D9_OP_TEXREG2GB:
        sample_stage(program, dst, stage, ir_swizzled(src, IR_SWIZZLE(1, 2, 2, 2)));
        break;
    case D3D9_OP_TEXBEM:
    case D3D9_OP_TEXBEML:
        sample_bumped(lowering, dst, stage, src, instruction->op == D3D9_OP_TEXBEML);
        break;
    case D3D9_OP_BEM:
        perturb(lowering, dst, stage, src, lower_source(lowering, instruction, 1));
        break;
    default:
        lower_matrix_row(lowering, instruction, dst, src);
        break;
    }
}

void lower_texture(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction,
                   struct ir_dst dst) {
    struct ir_program *program = lowering->program;
    uint32_t stage = d3d9_index(instruction->dst);
    if (!(lowering->model->set & PS_1_X)) {
        sample(lowering, instruction, dst);
    } else if (instruction->op == D3D9_OP_TEX) {
        sample_stage(program, dst, stage, stage_coordinates(program, stage));
    } else if (instruction->op == D3D9_OP_TEXCOORD) {
        ir_op1(program, IR_MOV, ir_saturated(dst), coordinate_set(stage));
        if (dst.mask & IR_W)
            ir_op1(program, IR_MOV, ir_masked(dst, IR_W), ir_float(1.0F));
    } else {
        lower_dependent(lowering, instruction, dst);
    }
}

void lower_read_back(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction) {
    struct ir_program *program = lowering->program;
    uint32_t set = lowering->model->set;
    struct ir_src src = set & PS_1_1_TO_3 ? coordinate_set(d3d9_index(instruction->dst))
                                          : lower_register(lowering, instruction->dst);
    uint32_t mask = set & PS_1_X ? IR_XYZ : d3d9_mask(instruction->dst);
    if (instruction->op == D3D9_OP_TEXDEPTH) {
        write_depth(lowering, src, ir_lane(src, 1));
        return;
    }
    struct ir_dst value = ir_scratch(program, mask);
    struct ir_dst kill = ir_dst(IR_KILL, 0, mask);
    program->kill_mask |= mask;
    ir_op2(program, ir_select_min_max(program, IR_MIN), value, ir_read(kill), src);
    lower_predicated_move(lowering, instruction, kill, ir_read(value));
}
