/* Sampling, fetching from and asking about a texture. */
#include "emit/tgsi/output.h"

struct lookup {
    const struct ir_record *record;
    struct operand sampler;
    struct ir_dimension shape;
    struct ir_src reference; /* IR_NONE unless it compares. */
};

/* It also sets the next instruction's target. */
static struct lookup lookup_of(struct tgsi_output *out, const struct ir_record *record) {
    const struct ir_program *program = out->program;
    const struct ir_src *texture = &record->src[IR_TEXTURE];
    struct lookup lookup = {.record = record, .reference = record->src[IR_REFERENCE]};
    uint32_t unit, dimension;
    bool compares;
    if (texture->file == IR_SAMPLER) {
        unit = texture->index % SLUICE_FIRST_VERTEX_UNIT;
        dimension = ir_dimension_of_texture(program->texture_types[texture->index]);
        compares = ir_is_shadow(program, texture->index);
        if (compares)
            lookup.reference = ir_lane(record->src[IR_COORDINATES], 2);
    } else {
        const struct ir_object *object = ir_object_of(program->parts, texture);
        unit = tgsi_binding_of(out, object)->binding;
        dimension = object->dimension;
        compares = object->key.kind == SLUICE_BINDING_COMPARED;
    }
    lookup.sampler = operand_of(SLUICE_TGSI_FILE_SAMPLER, unit % TGSI_SLOTS);
    out->sampled |= 1U << lookup.sampler.index;
    lookup.shape = ir_dimensions[dimension];
    out->instruction.target = tgsi_target(dimension, compares);
    out->instruction.offset_count = 0;
    return lookup;
}

static bool compares(const struct lookup *lookup) {
    return lookup->reference.file != IR_NONE;
}

static struct operand first_lane(struct tgsi_output *out, const struct ir_src *src, uint32_t type) {
    return lane_of(tgsi_source(out, src, type), 0);
}

/* Only a gather may take its offset from a register. */
static void set_offset(struct tgsi_output *out, const struct ir_src *src) {
    if (src->file == IR_NONE)
        return;
    struct operand offset = tgsi_source(out, src, IR_INT);
    if (offset.file != SLUICE_TGSI_FILE_IMMEDIATE) {
        WRITE(out, MOV, temporary(TGSI_OFFSET_TEMPORARY), offset);
        offset = temporary(TGSI_OFFSET_TEMPORARY);
    }
    out->instruction.offset_count = 1;
    out->instruction.offsets[0] =
        (sluice_tgsi_offset){offset.file, offset.swizzle & IR_SWIZZLE(3, 3, 3, 0), offset.index};
}

/* The coordinates, followed by the reference and, in w, the bias, level or sample. What four lanes
 * have no room for goes to `spill`. */
static struct operand pack(struct tgsi_output *out, const struct lookup *lookup, uint32_t type,
                           struct operand *spill) {
    const struct ir_record *record = lookup->record;
    const struct ir_src *detail = &record->src[IR_DETAIL];
    uint32_t count = lookup->shape.coordinates;
    bool has_level = detail->file != IR_NONE && record->op != IR_SAMPLE_GRADIENT;
    struct operand coordinates = tgsi_source(out, &record->src[IR_COORDINATES], type);
    if (!has_level && !compares(lookup))
        return coordinates;
    if (count == 4) {
        *spill = first_lane(out, compares(lookup) ? &lookup->reference : detail, type);
        if (compares(lookup) && has_level) {
            *spill = tgsi_copy(out, *spill, IR_X);
            WRITE(out, MOV, masked(*spill, IR_Y), first_lane(out, detail, type));
        }
        return coordinates;
    }
    struct operand packed = tgsi_copy(out, coordinates, ir_first_lanes(count));
    if (compares(lookup))
        WRITE(out, MOV, masked(packed, count == 3 ? IR_W : IR_Z),
              first_lane(out, &lookup->reference, IR_FLOAT));
    if (has_level && compares(lookup) && count == 3)
        *spill = first_lane(out, detail, type);
    else if (has_level)
        WRITE(out, MOV, masked(packed, IR_W), first_lane(out, detail, type));
    return packed;
}

static void sample(struct tgsi_output *out, const struct lookup *lookup, struct operand result) {
    static const uint8_t opcodes[][2] = {{SLUICE_TGSI_OP_TEX, SLUICE_TGSI_OP_TEX2},
                                         {SLUICE_TGSI_OP_TXB, SLUICE_TGSI_OP_TXB2},
                                         {SLUICE_TGSI_OP_TXL, SLUICE_TGSI_OP_TXL2}};
    const struct ir_record *record = lookup->record;
    struct operand spill = {0}, sampler = lookup->sampler;
    struct operand at = pack(out, lookup, record->op == IR_FETCH ? IR_INT : IR_FLOAT, &spill);
    bool spills = spill.file != SLUICE_TGSI_FILE_NULL;
    set_offset(out, &record->src[IR_OFFSET]);
    if (record->op == IR_FETCH)
        WRITE(out, TXF, result, at, sampler);
    else if (record->op == IR_GATHER)
        WRITE(out, TG4, result, at, spills ? spill : tgsi_scalar(out, record->detail & IR_CHANNEL),
              sampler);
    else if (record->op == IR_SAMPLE_GRADIENT)
        WRITE(out, TXD, result, at, tgsi_source(out, &record->src[IR_DETAIL], IR_FLOAT),
              tgsi_source(out, &record->src[IR_DETAIL_2], IR_FLOAT), sampler);
    else
        tgsi_write(out, opcodes[record->op - IR_SAMPLE][spills],
                   (const struct operand[]){result, at, spills ? spill : sampler, sampler});
}

static struct operand query(struct tgsi_output *out, const struct lookup *lookup) {
    const struct ir_record *record = lookup->record;
    const struct ir_src *level = &record->src[IR_DETAIL];
    struct operand answer = tgsi_work(out, IR_X);
    switch (record->op) {
    case IR_QUERY_LOD:
        WRITE(out, LODQ, masked(answer, IR_XY),
              tgsi_source(out, &record->src[IR_COORDINATES], IR_FLOAT), lookup->sampler);
        return swizzled(answer, record->src[IR_TEXTURE].swizzle);
    case IR_QUERY_SIZE:
        WRITE(out, TXQ, masked(answer, ir_first_lanes(lookup->shape.sizes)),
              level->file == IR_NONE ? tgsi_scalar(out, 0) : first_lane(out, level, IR_INT),
              lookup->sampler);
        return answer;
    case IR_QUERY_LEVELS:
        WRITE(out, TXQ, masked(answer, IR_W), tgsi_scalar(out, 0), lookup->sampler);
        return lane_of(answer, 3);
    default:
        WRITE(out, TXQS, answer, lookup->sampler);
        return lane_of(answer, 0);
    }
}

void tgsi_write_texture(struct tgsi_output *out, const struct ir_record *record) {
    struct lookup lookup = lookup_of(out, record);
    if (record->op > IR_GATHER && record->op != IR_FETCH) {
        tgsi_assign(out, &record->dst, query(out, &lookup));
        return;
    }
    bool is_scalar = compares(&lookup) && record->op != IR_GATHER;
    uint32_t swizzle = is_scalar ? IR_SWIZZLE(0, 0, 0, 0) : record->src[IR_TEXTURE].swizzle;
    if (swizzle == IR_IDENTITY) {
        struct operand result = tgsi_begin_result(out, &record->dst);
        sample(out, &lookup, result);
        tgsi_end_result(out, &record->dst, result);
        return;
    }
    struct operand texel = tgsi_work(out, IR_XYZW);
    sample(out, &lookup, texel);
    tgsi_assign(out, &record->dst, swizzled(texel, swizzle));
}
