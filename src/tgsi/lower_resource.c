/* What the instructions that name a resource have in common. */
#include "tgsi/lower.h"

#define SHAPE(target, dimension, reference, counts_texels) \
    [SLUICE_TGSI_TARGET_##target] = {SLUICE_DIMENSION_##dimension, reference, counts_texels}

/* clang-format off */
const struct tgsi_shape tgsi_shapes[] = {
    SHAPE(BUFFER,    BUFFER,     0, false),
    SHAPE(1D,        1D,         0, false), SHAPE(SHADOW1D,        1D,          2, false),
    SHAPE(2D,        2D,         0, false), SHAPE(SHADOW2D,        2D,          2, false),
    SHAPE(RECT,      2D,         0, true),  SHAPE(SHADOWRECT,      2D,          2, true),
    SHAPE(3D,        3D,         0, false),
    SHAPE(CUBE,      CUBE,       0, false), SHAPE(SHADOWCUBE,      CUBE,        3, false),
    SHAPE(1D_ARRAY,  1D_ARRAY,   0, false), SHAPE(SHADOW1D_ARRAY,  1D_ARRAY,    2, false),
    SHAPE(2D_ARRAY,  2D_ARRAY,   0, false), SHAPE(SHADOW2D_ARRAY,  2D_ARRAY,    3, false),
    SHAPE(CUBEARRAY, CUBE_ARRAY, 0, false), SHAPE(SHADOWCUBEARRAY, CUBE_ARRAY,  4, false),
    SHAPE(2D_MSAA,   2D_MS,      0, false), SHAPE(2D_ARRAY_MSAA,   2D_MS_ARRAY, 0, false)};
/* clang-format on */

void tgsi_start_access(struct tgsi_shader *shader, struct tgsi_access *to, uint32_t mask) {
    to->instruction.token = 0;
    to->instruction.extension_count = 0;
    to->resource = to->sampler =
        (struct dxbc_operand){.mask = (uint8_t)mask, .swizzle = IR_IDENTITY};
    to->sampler_range = (struct dxbc_range){.type = DXBC_SAMPLER};
    to->access = (struct access){.shader = &shader->machine,
                                 .program = shader->program,
                                 .instruction = &to->instruction,
                                 .resource = &to->resource,
                                 .range = &to->range,
                                 .sampler_range = &to->sampler_range,
                                 .rounds_natively = true,
                                 .result = lower_zeroed(shader->program, mask)};
}

void tgsi_do_access(struct tgsi_shader *shader, struct tgsi_access *to, enum dxbc_op op) {
    bool compares = to->access.reference.file != IR_NONE;
    to->instruction.op = op;
    to->access.sampler = strchr(dxbc_opcodes[op].operands, 's') ? &to->sampler : nullptr;
    to->access.index = to->range.first;
    if (dxbc_suits(compares ? DXBC_OP_SAMPLE_C : op, &to->range))
        access_register(&to->access);
    else
        tgsi_refuse(shader, SLUICE_E_REGISTER, "it cannot use this kind of resource");
}

static bool is_alike(const struct tgsi_shader *shader, uint32_t file, uint32_t base,
                     uint32_t slot) {
    if (slot >= TGSI_MAX_SLOTS || !tgsi_is_declared(shader, file, slot))
        return false;
    if (file == SLUICE_TGSI_FILE_BUFFER)
        return true;
    const struct tgsi_resource *all =
        file == SLUICE_TGSI_FILE_IMAGE ? shader->images : shader->views;
    return all[slot].target == all[base].target && all[slot].format == all[base].format &&
           all[slot].return_type == all[base].return_type;
}

struct choice tgsi_choose_slot(struct tgsi_shader *shader, const sluice_tgsi_register *reg) {
    uint32_t base = (uint32_t)reg->index.offset, first = base, last = base;
    while (reg->index.indirect && first > 0 && is_alike(shader, reg->file, base, first - 1))
        first--;
    while (reg->index.indirect && is_alike(shader, reg->file, base, last + 1))
        last++;
    return choose(&shader->machine, tgsi_index(shader, &reg->index), first, last - first + 1);
}

bool tgsi_use_view(struct tgsi_shader *shader, struct tgsi_access *to, uint32_t slot,
                   uint32_t target) {
    struct tgsi_resource *view = &shader->views[slot];
    struct tgsi_shape shape = tgsi_shapes[target];
    if (view->dimension && view->dimension != shape.dimension)
        return tgsi_refuse(shader, SLUICE_E_DECLARATION, "a sampler is used with two targets");
    view->dimension = shape.dimension;
    to->range = (struct dxbc_range){.type = DXBC_RESOURCE,
                                    .dimension = shape.dimension,
                                    .return_type = DXBC_FLOAT,
                                    .counts_texels = shape.counts_texels,
                                    .first = slot,
                                    .last = slot};
    if (view->return_type == SLUICE_TGSI_RETURN_SINT ||
        view->return_type == SLUICE_TGSI_RETURN_UINT)
        to->range.return_type =
            view->return_type == SLUICE_TGSI_RETURN_SINT ? DXBC_SINT : DXBC_UINT;
    return true;
}

bool tgsi_use_offset(struct tgsi_shader *shader, struct tgsi_access *to,
                     const sluice_tgsi_offset *offset) {
    sluice_tgsi_source source = tgsi_offset_source(offset);
    uint32_t token = DXBC_EXTENSION_OFFSETS;
    if (offset->file != SLUICE_TGSI_FILE_IMMEDIATE)
        return false;
    for (uint32_t axis = 0; axis < ir_dimensions[to->range.dimension].axes; axis++) {
        uint32_t texels = tgsi_immediate_lane(shader, &source, axis);
        if (signed_nibble(texels) != texels)
            return false;
        token |= (texels & 0xF) << (9 + 4 * axis);
    }
    to->instruction.extensions[0] = token;
    to->instruction.extension_count = 1;
    return true;
}

struct ir_src tgsi_offset_texel(struct tgsi_shader *shader,
                                const sluice_tgsi_instruction *instruction, uint32_t dimension,
                                struct ir_src coordinates) {
    struct ir_dst moved = ir_scratch_bits(shader->program, IR_XYZW);
    ir_op1(shader->program, IR_MOV, moved, coordinates);
    if (instruction->offset_count > 0) {
        sluice_tgsi_source offset = tgsi_offset_source(instruction->offsets);
        ir_op2(shader->program, IR_IADD,
               ir_masked(moved, ir_first_lanes(ir_dimensions[dimension].axes)), coordinates,
               tgsi_value(shader, &offset, TGSI_SINT));
    }
    return ir_read(moved);
}

void tgsi_sample(struct tgsi_shader *shader, struct tgsi_access *to,
                 const sluice_tgsi_instruction *instruction, enum dxbc_op op) {
    if (instruction->offset_count > 0 && !tgsi_use_offset(shader, to, instruction->offsets))
        ir_refuse(shader->program, "a sampling offset that is not an immediate from -8 to 7",
                  IR_NO_PROFILE);
    /* Only a fragment has neighbours to take its level from. */
    if (shader->processor != SLUICE_TGSI_FRAGMENT && op == DXBC_OP_SAMPLE_C)
        op = DXBC_OP_SAMPLE_C_LZ;
    if (shader->processor != SLUICE_TGSI_FRAGMENT && op == DXBC_OP_SAMPLE) {
        op = DXBC_OP_SAMPLE_L;
        to->access.values[1] = ir_float(0.0F);
    }
    tgsi_do_access(shader, to, op);
}
