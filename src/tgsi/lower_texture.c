/* The texture instructions that name a sampler and a target. */
#include "tgsi/lower.h"

/* An instruction's values: its coordinates, and then whatever else it has. */
struct lookup {
    struct tgsi_shader *shader;
    const sluice_tgsi_instruction *instruction;
    struct tgsi_shape shape;
    struct ir_src src[3];
    struct tgsi_access to;
};

/* Lanes count on from the first source into the second. */
static struct ir_src lane_at(const struct lookup *lookup, uint32_t lane) {
    return ir_lane(lookup->src[lane / 4], lane % 4);
}

/* The first lane after the coordinates and the reference, and never before w. */
static uint32_t lane_of_level(struct tgsi_shape shape) {
    return max_u32(max_u32(shape.reference + 1U, ir_dimensions[shape.dimension].coordinates), 3);
}

static bool suits_target(const sluice_tgsi_instruction *instruction, struct tgsi_shape shape) {
    uint32_t opcode = instruction->opcode, offsets = instruction->offset_count;
    if (!shape.dimension || (offsets > 0 && ir_is_cube(shape.dimension)) ||
        (offsets > 1 && (opcode != OP(TG4) || offsets != 4)))
        return false;
    if (opcode == OP(TXB) || opcode == OP(TXL) || opcode == OP(TXP))
        return lane_of_level(shape) == 3;
    return shape.reference < 4 || (opcode != OP(TEX) && opcode != OP(TEX_LZ) && opcode != OP(TXD));
}

/* Direct3D and WebGPU compare only at the usual level or at 0, and GLSL has gaps. */
static void require_comparison(struct ir_program *program, enum dxbc_op op, uint32_t dimension) {
    bool layered =
        dimension == SLUICE_DIMENSION_2D_ARRAY || dimension == SLUICE_DIMENSION_CUBE_ARRAY;
    ir_require(program, IR_HAS_SHADOWS);
    if (program->target.api == IR_WEBGPU || program->target.api == IR_DIRECT3D)
        ir_refuse(program, "a shadow lookup with a bias, a level or gradients", "glsl450 or spirv");
    else if (ir_is_opengl(program) && op != DXBC_OP_SAMPLE_D &&
             (layered || (op == DXBC_OP_SAMPLE_L && dimension == SLUICE_DIMENSION_CUBE)))
        ir_refuse(program, "a bias or a level on a shadow array or cube", "spirv");
}

static enum dxbc_op prepare_level(struct lookup *lookup) {
    uint32_t opcode = lookup->instruction->opcode;
    struct ir_src *values = lookup->to.access.values;
    switch (opcode) {
    case OP(TXB):
    case OP(TXL):
        values[1] = lane_at(lookup, 3);
        return opcode == OP(TXB) ? DXBC_OP_SAMPLE_B : DXBC_OP_SAMPLE_L;
    case OP(TXB2):
    case OP(TXL2):
        values[1] = lane_at(lookup, max_u32(lane_of_level(lookup->shape), 4));
        return opcode == OP(TXB2) ? DXBC_OP_SAMPLE_B : DXBC_OP_SAMPLE_L;
    case OP(TEX_LZ):
        values[1] = ir_float(0.0F);
        return DXBC_OP_SAMPLE_L;
    case OP(TXD):
        values[1] = lookup->src[1];
        values[2] = lookup->src[2];
        return DXBC_OP_SAMPLE_D;
    default:
        return DXBC_OP_SAMPLE;
    }
}

static void sample(struct lookup *lookup) {
    struct access *access = &lookup->to.access;
    enum dxbc_op op = prepare_level(lookup);
    uint32_t level;
    if (lookup->shape.reference) {
        struct ir_src reference = lane_at(lookup, lookup->shape.reference);
        bool at_zero = op == DXBC_OP_SAMPLE_L &&
                       is_known((struct steps){access->program, IR_X}, access->values[1], &level) &&
                       level == 0;
        lookup->to.resource.swizzle = 0;
        if (op == DXBC_OP_SAMPLE || at_zero) {
            access->values[1] = reference;
            op = at_zero ? DXBC_OP_SAMPLE_C_LZ : DXBC_OP_SAMPLE_C;
        } else {
            require_comparison(access->program, op, lookup->shape.dimension);
            access->reference = reference;
        }
    }
    tgsi_sample(lookup->shader, &lookup->to, lookup->instruction, op);
}

static void gather_at(struct lookup *lookup, const sluice_tgsi_offset *offset) {
    struct tgsi_access *to = &lookup->to;
    bool compares = lookup->shape.reference;
    to->instruction.extension_count = 0;
    bool computed = offset && !tgsi_use_offset(lookup->shader, to, offset);
    if (computed) {
        sluice_tgsi_source source = tgsi_offset_source(offset);
        to->access.values[1] = tgsi_value(lookup->shader, &source, TGSI_SINT);
    }
    if (compares)
        to->access.values[computed ? 2 : 1] = lane_at(lookup, lookup->shape.reference);
    static const enum dxbc_op ops[2][2] = {{DXBC_OP_GATHER4, DXBC_OP_GATHER4_C},
                                           {DXBC_OP_GATHER4_PO, DXBC_OP_GATHER4_PO_C}};
    tgsi_do_access(lookup->shader, to, ops[computed][compares]);
}

/* With four offsets, each lane is the first texel of a footprint of its own. */
static void gather(struct lookup *lookup) {
    const sluice_tgsi_instruction *instruction = lookup->instruction;
    struct tgsi_access *to = &lookup->to;
    uint32_t channel = 0;
    if (!lookup->shape.reference &&
        (!is_known((struct steps){to->access.program, IR_X}, lookup->src[1], &channel) ||
         channel > 3)) {
        tgsi_refuse(lookup->shader, SLUICE_E_REGISTER, "the channel must be an immediate, 0 to 3");
        return;
    }
    to->sampler.swizzle = (uint8_t)channel;
    if (instruction->offset_count <= 1) {
        gather_at(lookup, instruction->offset_count ? instruction->offsets : nullptr);
        return;
    }
    struct ir_dst result = to->access.result;
    to->resource.swizzle = IR_SWIZZLE(3, 3, 3, 3);
    for (uint32_t lanes = result.mask; lanes; lanes &= lanes - 1) {
        to->access.result = ir_masked(result, 1U << lowest_bit(lanes));
        gather_at(lookup, &instruction->offsets[lowest_bit(lanes)]);
    }
    to->access.result = result;
}

static void fetch(struct lookup *lookup) {
    struct access *access = &lookup->to.access;
    uint32_t dimension = lookup->shape.dimension;
    access->values[0] =
        tgsi_offset_texel(lookup->shader, lookup->instruction, dimension, lookup->src[0]);
    access->values[1] = ir_lane(access->values[0], 3);
    if (lookup->instruction->opcode == OP(TXF_LZ) || lookup->shape.counts_texels)
        ir_op1(access->program, IR_MOV, ir_write(access->values[0], IR_W), ir_uint(0));
    tgsi_do_access(lookup->shader, &lookup->to,
                   ir_is_multisampled(dimension) ? DXBC_OP_LDMS : DXBC_OP_LD);
}

static void look_up(struct lookup *lookup) {
    struct tgsi_access *to = &lookup->to;
    to->access.values[0] = lookup->src[0];
    switch (lookup->instruction->opcode) {
    case OP(TXF):
    case OP(TXF_LZ):
        fetch(lookup);
        break;
    case OP(TXQ):
        if (lookup->shape.counts_texels)
            to->access.values[0] = ir_uint(0);
        tgsi_measure(lookup->shader, to);
        break;
    case OP(TXQS):
        tgsi_count_samples(lookup->shader, to);
        break;
    case OP(LODQ):
        tgsi_do_access(lookup->shader, to, DXBC_OP_LOD);
        break;
    case OP(TG4):
        gather(lookup);
        break;
    default:
        sample(lookup);
        break;
    }
}

/* A direction needs no division, and a layer must have none. */
static struct ir_src project(struct ir_program *program, struct ir_src coordinates,
                             uint32_t dimension) {
    struct ir_dimension shape = ir_dimensions[dimension];
    if (ir_is_cube(dimension) || shape.coordinates != shape.axes)
        return coordinates;
    return step2((struct steps){program, IR_XYZ}, IR_DIV, coordinates, ir_lane(coordinates, 3));
}

void tgsi_lower_texture(struct tgsi_shader *shader, const sluice_tgsi_instruction *instruction) {
    uint32_t opcode = instruction->opcode, last = instruction->source_count - 1U;
    struct lookup lookup;
    lookup.shader = shader;
    lookup.instruction = instruction;
    lookup.shape = tgsi_shapes[instruction->target];
    if (!suits_target(instruction, lookup.shape)) {
        tgsi_refuse(shader, SLUICE_E_REGISTER, "it cannot take this target, or these offsets");
        return;
    }
    for (uint32_t i = 0; i < COUNT_OF(lookup.src); i++)
        lookup.src[i] =
            i < last ? tgsi_value(shader, &instruction->sources[i], tgsi_opcodes[opcode].operand)
                     : ir_uint(0);
    if (opcode == OP(TXP))
        lookup.src[0] = project(shader->program, lookup.src[0], lookup.shape.dimension);

    tgsi_start_access(shader, &lookup.to, instruction->destinations[0].mask);
    for (struct choice slot = tgsi_choose_slot(shader, &instruction->sources[last].reg);
         choose_next(&slot);) {
        lookup.to.access.sampler_index = slot.value;
        if (tgsi_use_view(shader, &lookup.to, slot.value, instruction->target))
            look_up(&lookup);
    }
    tgsi_assign_result(shader, instruction, ir_read(lookup.to.access.result));
}
