/* Sampling, loading from and asking about textures. */
#include "dxbc/lower_parts.h"

/* The instruction's immediate offsets, or IR_NONE if they are zero. */
static struct ir_src immediate_offset(const struct access *access) {
    const struct dxbc_instruction *instruction = access->instruction;
    for (uint32_t i = 0; i < instruction->extension_count; i++) {
        uint32_t token = instruction->extensions[i], offsets[4] = {};
        if ((token & 0x3F) != DXBC_EXTENSION_OFFSETS || !(token >> 9 & 0xFFF))
            continue;
        for (uint32_t axis = 0; axis < ir_dimensions[access->range->dimension].axes; axis++)
            offsets[axis] = signed_nibble(token >> (9 + 4 * axis));
        ir_require(access->program, IR_HAS_BIT_ENCODING);
        return lower_vector(access->shader, offsets);
    }
    return ir_src(IR_NONE, 0);
}

/* Direct3D rounds a layer to even, where OpenGL may round up. */
static struct ir_src with_whole_layer(struct ir_program *program, struct ir_src coordinates,
                                      struct ir_dimension shape) {
    if (shape.coordinates == shape.axes)
        return coordinates;
    struct ir_dst rounded = ir_scratch(program, ir_first_lanes(shape.axes));
    ir_op1(program, IR_MOV, rounded, coordinates);
    ir_op1(program, IR_ROUND, ir_masked(rounded, 1U << shape.axes), coordinates);
    return ir_read(rounded);
}

/* Whether the float with these bits is a level that ends in .5. */
static bool is_halfway(uint32_t bits) {
    enum { MANTISSA_BITS = 23, EXPONENT_OF_HALF = 126, MAX_LEVEL_BITS = 5 };
    uint32_t exponent = bits >> MANTISSA_BITS;
    return is_within(exponent, EXPONENT_OF_HALF, MAX_LEVEL_BITS + 1) &&
           lowest_bit(bits | 1U << MANTISSA_BITS) == MANTISSA_BITS + EXPONENT_OF_HALF - exponent;
}

/* Halfway between two levels, Direct3D's point filter takes the higher level, and other APIs may
 * take the lower. The shader cannot see the filter, and a linear one must stay exact. So at such a
 * level it also samples just below and just above: a result that equals the one from below was not
 * blended, and the one from above replaces it. */
static void emit_level_sample(struct ir_program *program, struct ir_record record) {
    const float epsilon = 1.0F / 4096; /* Far below the 8 bits of fraction that Direct3D keeps. */
    struct steps scalar = {program, IR_X}, vector = {program, record.dst.mask};
    struct ir_src level = record.src[IR_DETAIL];
    uint32_t literal;
    if (is_known(scalar, level, &literal) && !is_halfway(literal)) {
        ir_emit(program, &record);
        return;
    }
    struct ir_dst result = record.dst;
    record.dst = lower_scratch(program, result.mask);
    struct ir_src texel = ir_read(record.dst), neighbors[2];
    ir_emit(program, &record);
    ir_when(program, IR_IF, step1(scalar, IR_FRACT, level), IR_EQUAL, ir_float(0.5F));
    record.detail &= ~(uint32_t)IR_WITH_STATUS;
    for (int above = 0; above < 2; above++) {
        record.dst = lower_scratch(program, result.mask);
        record.src[IR_DETAIL] = step2(scalar, IR_ADD, level, ir_float(above ? epsilon : -epsilon));
        neighbors[above] = ir_read(record.dst);
        ir_emit(program, &record);
    }
    if (program->register_type == IR_FLOAT)
        ir_op3(program, IR_CMP, ir_write(texel, result.mask),
               ir_negate(step2(vector, IR_SNE, texel, neighbors[0])), neighbors[1], texel);
    else
        ir_op3(program, IR_SELECT, ir_write(texel, result.mask),
               step2(vector, IR_XOR, texel, neighbors[0]), texel, neighbors[1]);
    ir_mark(program, IR_END, 0);
    ir_op1(program, IR_MOV, result, texel);
}

/* The driver clamps the reference only if the host has kept the texture in a fixed-point format. */
static struct ir_src clamp_reference(const struct access *access, struct ir_src reference) {
    const sluice_override *override = ir_find_override(
        access->program,
        &(sluice_binding_key){SLUICE_BINDING_TEXTURE, access->range->space, access->index, 0, 0});
    if (!override || !ir_is_unorm_depth(override->format))
        return reference;
    struct ir_dst clamped = ir_saturated(ir_scratch(access->program, IR_X));
    ir_op1(access->program, IR_MOV, clamped, reference);
    return ir_lane(ir_read(clamped), 0);
}

/* GLSL has no explicit level for most shadow samplers, and no offset for arrays of them, but it has
 * both with gradients. */
static void prepare_comparison(const struct access *access, struct ir_record *record,
                               uint32_t dimension) {
    struct steps s = {access->program, IR_XY};
    bool flat_array = dimension == SLUICE_DIMENSION_2D_ARRAY;
    record->src[IR_REFERENCE] = access->values[1];
    bool restricted = ir_is_opengl(access->program);
    if (access->instruction->op == DXBC_OP_SAMPLE_C) {
        if (!restricted || !flat_array || record->src[IR_OFFSET].file == IR_NONE)
            return;
        record->op = IR_SAMPLE_GRADIENT;
        record->src[IR_DETAIL] = step1(s, IR_DDX, access->values[0]);
        record->src[IR_DETAIL_2] = step1(s, IR_DDY, access->values[0]);
    } else if (restricted && (flat_array || dimension == SLUICE_DIMENSION_CUBE)) {
        record->op = IR_SAMPLE_GRADIENT;
        record->src[IR_DETAIL] = record->src[IR_DETAIL_2] = ir_float(0.0F);
    } else if (!restricted || dimension != SLUICE_DIMENSION_CUBE_ARRAY ||
               access->shader->type == DXBC_PS) {
        if (restricted && dimension == SLUICE_DIMENSION_CUBE_ARRAY)
            ir_require(access->program, IR_HAS_SHADOW_LOD);
        record->op = IR_SAMPLE_LEVEL;
        record->src[IR_DETAIL] = ir_float(0.0F);
    }
}

static void prepare_gather(const struct access *access, struct ir_record *record) {
    enum dxbc_op op = access->instruction->op;
    bool computed = op == DXBC_OP_GATHER4_PO || op == DXBC_OP_GATHER4_PO_C;
    bool compares = op == DXBC_OP_GATHER4_C || op == DXBC_OP_GATHER4_PO_C;
    record->op = IR_GATHER;
    uint32_t channel = compares ? 0 : ir_swizzle_lane(access->sampler->swizzle, 0);
    record->detail |= channel;
    bool plain = !compares && channel == 0 && record->src[IR_OFFSET].file == IR_NONE;
    ir_require(access->program, plain ? IR_HAS_GATHER : IR_HAS_FULL_GATHER);
    if (compares)
        record->src[IR_REFERENCE] = access->values[computed ? 2 : 1];
    if (computed) { /* Only the lowest six bits count. */
        struct steps s = {access->program, IR_XY};
        ir_require(access->program, IR_HAS_GATHER_OFFSETS);
        record->src[IR_OFFSET] =
            step2(s, IR_ISHR, step2(s, IR_SHL, access->values[1], ir_uint(26)), ir_uint(26));
    }
}

static void query_lod(const struct access *access, struct ir_record *record) {
    ir_require(access->program, IR_HAS_QUERY_LOD);
    struct ir_dst levels = lower_zeroed(access->program, IR_XYZW);
    struct ir_src texture = record->src[IR_TEXTURE];
    texture.swizzle = IR_IDENTITY;
    ir_emit(access->program, &(struct ir_record){.op = IR_QUERY_LOD,
                                                 .dst = ir_masked(levels, IR_XY),
                                                 .src = {access->values[0], texture}});
    ir_op1(access->program, IR_MOV, access->result,
           ir_swizzled(ir_read(levels), access->resource->swizzle));
}

static void require_explicit_level(struct ir_program *program, enum ir_op op, uint32_t dimension) {
    if (op == IR_SAMPLE_GRADIENT && program->stage != SLUICE_STAGE_PIXEL)
        ir_require(program, IR_HAS_BIT_ENCODING);
    if (program->stage != SLUICE_STAGE_PIXEL)
        return;
    ir_require(program, IR_HAS_TEXTURE_LOD);
    if (dimension == SLUICE_DIMENSION_3D)
        ir_require(program, IR_HAS_VOLUME_LOD);
}

static uint32_t sampled_kind(const struct ir_program *program, bool compares) {
    if (compares && (ir_is_opengl(program) || program->target.api == IR_WEBGPU))
        return SLUICE_BINDING_COMPARED;
    return ir_is_opengl(program) ? SLUICE_BINDING_SAMPLED : SLUICE_BINDING_TEXTURE;
}

static struct ir_src query(struct ir_program *program, enum ir_op op,
                           const struct ir_object *object, uint32_t lanes, struct ir_src level) {
    struct ir_dst answer = ir_scratch_bits(program, ir_first_lanes(lanes));
    ir_emit(program, &(struct ir_record){.op = op,
                                         .dst = answer,
                                         .src = {[IR_TEXTURE] = ir_object_src(object), level}});
    return ir_read(answer);
}

/* From texels to 0..1: the coordinates, and any gradients. */
static void normalize(struct ir_program *program, struct ir_record *record,
                      const struct ir_object *texture) {
    struct steps s = {program, IR_XY};
    ir_require(program, IR_HAS_BIT_ENCODING);
    struct ir_src size =
        step1(s, IR_U_TO_FLOAT, query(program, IR_QUERY_SIZE, texture, 2, ir_uint(0)));
    record->src[IR_COORDINATES] = step2(s, IR_DIV, record->src[IR_COORDINATES], size);
    for (uint32_t i = IR_DETAIL; record->op == IR_SAMPLE_GRADIENT && i <= IR_DETAIL_2; i++)
        record->src[i] = step2(s, IR_DIV, record->src[i], size);
}

void access_sampled(const struct access *access) {
    struct ir_program *program = access->program;
    enum dxbc_op op = access->instruction->op;
    bool compares = op == DXBC_OP_SAMPLE_C || op == DXBC_OP_SAMPLE_C_LZ ||
                    op == DXBC_OP_GATHER4_C || op == DXBC_OP_GATHER4_PO_C ||
                    access->reference.file != IR_NONE;
    const struct ir_object *texture = access_object(access, sampled_kind(program, compares),
                                                    SLUICE_ACCESS_READ | SLUICE_ACCESS_SAMPLED);
    if (!texture)
        return;
    if (compares)
        ir_require(program, IR_HAS_BIT_ENCODING);
    program->parts->samples = true;

    struct ir_record record = {.op = IR_SAMPLE, .detail = access->feedback, .dst = access->result};
    struct ir_src coordinates = access_coordinates(access, access->values[0], ir_float(0.5F));
    record.src[IR_COORDINATES] =
        access->rounds_natively
            ? coordinates
            : with_whole_layer(program, coordinates, ir_dimensions[texture->dimension]);
    record.src[IR_REFERENCE] = access->reference;
    record.src[IR_TEXTURE] = access_sampled_src(access, texture, compares);
    if (!ir_is_cube(texture->dimension))
        record.src[IR_OFFSET] = immediate_offset(access);
    switch (op) {
    case DXBC_OP_LOD:
        query_lod(access, &record);
        return;
    case DXBC_OP_SAMPLE:
        break;
    case DXBC_OP_SAMPLE_B:
        record.op = IR_SAMPLE_BIAS;
        record.src[IR_DETAIL] = access->values[1];
        break;
    case DXBC_OP_SAMPLE_L:
        record.op = IR_SAMPLE_LEVEL;
        record.src[IR_DETAIL] = access->values[1];
        break;
    case DXBC_OP_SAMPLE_D:
        record.op = IR_SAMPLE_GRADIENT;
        record.src[IR_DETAIL] = access_coordinates(access, access->values[1], ir_float(0.0F));
        record.src[IR_DETAIL_2] = access_coordinates(access, access->values[2], ir_float(0.0F));
        break;
    case DXBC_OP_SAMPLE_C:
    case DXBC_OP_SAMPLE_C_LZ:
        prepare_comparison(access, &record, texture->dimension);
        break;
    default:
        prepare_gather(access, &record);
        break;
    }
    if (access->range->counts_texels)
        normalize(program, &record, texture);
    if (record.op == IR_SAMPLE_LEVEL || record.op == IR_SAMPLE_GRADIENT)
        require_explicit_level(program, record.op, texture->dimension);
    if (record.op != IR_GATHER && texture->type != IR_FLOAT && program->target.api >= IR_WEBGPU)
        ir_refuse(program, "sampling a texture of integers", "spirv");
    if (compares)
        record.src[IR_REFERENCE] = clamp_reference(access, record.src[IR_REFERENCE]);
    if (op == DXBC_OP_SAMPLE_L && !access->rounds_natively)
        emit_level_sample(program, record);
    else
        ir_emit(program, &record);
}

/* The levels or samples of a texture, from the host where GLSL cannot ask. */
static struct ir_src count_of(struct ir_program *program, const struct ir_object *texture) {
    bool samples = ir_is_multisampled(texture->dimension);
    if (ir_has(program, samples ? IR_HAS_QUERY_SAMPLES : IR_HAS_QUERY_LEVELS))
        return ir_lane(query(program, samples ? IR_QUERY_SAMPLES : IR_QUERY_LEVELS, texture, 1,
                             ir_src(IR_NONE, 0)),
                       0);
    return host_value(texture, samples);
}

/* The lanes of a size that are lengths, not layers. */
static uint32_t lengths_of(const struct ir_object *texture) {
    return ir_first_lanes(ir_is_cube(texture->dimension) ? 2
                                                         : ir_dimensions[texture->dimension].axes);
}

/* A computed level's size comes from the first, as a driver may ask once for several threads. */
static struct ir_src size_at(struct ir_program *program, const struct ir_object *texture,
                             struct ir_src level) {
    bool computed = level.file != IR_NONE && level.file < IR_LITERAL;
    struct ir_src size =
        query(program, IR_QUERY_SIZE, texture, ir_dimensions[texture->dimension].sizes,
              computed ? ir_uint(0) : level);
    if (computed) {
        struct steps s = {program, lengths_of(texture)};
        struct ir_src least = step2(s, IR_UMIN, size, ir_uint(1));
        ir_op2(program, IR_UMAX, ir_write(size, s.mask), step2(s, IR_USHR, size, ir_lane(level, 0)),
               least);
    }
    return size;
}

void lower_begin_if_present(struct ir_program *program, struct ir_src number, struct ir_src count) {
    struct steps s = {program, IR_X};
    struct ir_src last = step2(s, IR_UMIN, step2(s, IR_IADD, count, ir_uint(UINT32_MAX)),
                               ir_uint(2 * MOST_SAMPLES - 1));
    ir_when(program, IR_IF, last, IR_GREATER_EQUAL, number);
}

void access_missing_alpha(const struct access *access, const struct ir_object *object,
                          uint32_t type) {
    uint32_t lanes = 0;
    for (uint32_t lane = 0; lane < 4; lane++)
        lanes |= (uint32_t)(ir_swizzle_lane(access->resource->swizzle, lane) == 3) << lane;
    if (lanes & access->result.mask)
        ir_op3(access->program, IR_SELECT, ir_masked(access->result, lanes & access->result.mask),
               host_value(object, 2), type == IR_FLOAT ? ir_float(1.0F) : ir_uint(1), ir_uint(0));
}

void access_begin_inside(struct ir_program *program, const struct ir_object *object,
                         struct ir_src coordinates, struct ir_src level) {
    uint32_t count = ir_dimensions[object->dimension].coordinates;
    struct steps s = {program, ir_first_lanes(count)};
    struct ir_src inside = step2(s, IR_ULT, coordinates, size_at(program, object, level));
    for (uint32_t lane = 1; lane < count; lane++)
        ir_op2(program, IR_AND, ir_write(inside, IR_X), inside, ir_lane(inside, lane));
    ir_when(program, IR_IF, inside, IR_NOT_EQUAL, ir_uint(0));
}

static void load(const struct access *access, const struct ir_object *texture) {
    struct ir_program *program = access->program;
    struct ir_dimension shape = ir_dimensions[texture->dimension];
    struct steps s = {program, ir_first_lanes(shape.coordinates)};
    struct ir_src coordinates = access_coordinates(access, access->values[0], ir_uint(0));
    struct ir_src offset = immediate_offset(access);
    struct ir_src level = shape.has_levels ? ir_lane(coordinates, 3) : ir_src(IR_NONE, 0);
    struct ir_src detail = ir_is_multisampled(texture->dimension) ? access->values[1] : level;
    if (offset.file != IR_NONE)
        coordinates = step2(s, IR_IADD, coordinates, offset);

    bool guarded = ir_guarded(program, SLUICE_GUARD_BOUNDS);
    if (guarded) {
        access_missing_alpha(access, texture, texture->type);
        if (detail.file != IR_NONE)
            lower_begin_if_present(program, detail, count_of(program, texture));
        access_begin_inside(program, texture, coordinates, level);
    }
    struct ir_src texel = ir_swizzled(ir_object_src(texture), access->resource->swizzle);
    ir_emit(program, &(struct ir_record){
                         IR_FETCH, access->feedback, access->result, {coordinates, texel, detail}});
    for (int blocks = guarded ? 1 + (detail.file != IR_NONE) : 0; blocks > 0; blocks--)
        ir_mark(program, IR_END, 0);
}

static void give(const struct access *access, struct ir_src value, bool as_float) {
    ir_op1(access->program, as_float ? IR_U_TO_FLOAT : IR_MOV, access->result,
           ir_swizzled(value, access->resource->swizzle));
}

static void describe(const struct access *access, const struct ir_object *texture) {
    struct ir_program *program = access->program;
    struct ir_dimension shape = ir_dimensions[texture->dimension];
    bool has_levels = shape.has_levels && texture->key.kind == SLUICE_BINDING_TEXTURE;
    struct ir_src levels = has_levels ? count_of(program, texture) : ir_uint(1);
    struct ir_dst info = lower_zeroed(program, IR_XYZ);
    ir_op1(program, IR_MOV, ir_masked(info, IR_W), levels);
    if (has_levels)
        lower_begin_if_present(program, access->values[0], levels);
    ir_op1(program, IR_MOV, ir_masked(info, ir_first_lanes(shape.sizes)),
           size_at(program, texture, has_levels ? access->values[0] : ir_src(IR_NONE, 0)));
    if (has_levels)
        ir_mark(program, IR_END, 0);
    uint32_t lengths = lengths_of(texture);
    if (access_is_widened(access)) {
        ir_op1(program, IR_MOV, ir_masked(info, IR_Y), ir_lane(ir_read(info), 2));
        ir_op1(program, IR_MOV, ir_masked(info, IR_Z), ir_uint(0));
        lengths = IR_X;
    }

    uint32_t form = dxbc_controls(access->instruction->token) & 3;
    if (form != DXBC_RESINFO_RECIPROCAL) {
        give(access, ir_read(info), form == DXBC_RESINFO_FLOAT);
        return;
    }
    struct ir_src floats = step1((struct steps){program, IR_XYZW}, IR_U_TO_FLOAT, ir_read(info));
    ir_op2(program, IR_DIV, ir_write(floats, lengths), ir_float(1.0F), floats);
    give(access, floats, false);
}

static void measure_buffer(const struct access *access, const struct ir_object *buffer) {
    struct steps s = {access->program, IR_X};
    struct ir_src size = query(s.program, IR_QUERY_SIZE, buffer, 1, ir_src(IR_NONE, 0));
    if (access->range->layout == DXBC_RAW)
        size = step2(s, IR_SHL, size, ir_uint(2));
    else if (buffer->stride > 0)
        size = step2(s, IR_UDIV, size, ir_uint(buffer->stride / 4));
    ir_op1(s.program, IR_MOV, access->result, ir_lane(size, 0));
}

/* Direct3D's standard patterns, in sixteenths of a pixel. That of N samples starts at entry N. */
static void locate_sample(const struct access *access, struct ir_src count) {
#define AT(x, y) (uint32_t)(x), (uint32_t)(y), 0, 0
    static const uint32_t patterns[4 * 2 * MOST_SAMPLES] = {
        AT(0, 0),  AT(0, 0),  AT(4, 4),  AT(-4, -4), AT(-2, -6), AT(6, -2),  AT(-6, 2),
        AT(2, 6),  AT(1, -3), AT(-1, 3), AT(5, 1),   AT(-3, -5), AT(-5, 5),  AT(-7, -1),
        AT(3, 7),  AT(7, -7), AT(1, 1),  AT(-1, -3), AT(-3, 2),  AT(4, -1),  AT(-5, -2),
        AT(2, 5),  AT(5, 3),  AT(3, -5), AT(-2, 6),  AT(0, -7),  AT(-4, -6), AT(-6, 4),
        AT(-8, 0), AT(7, -4), AT(6, 7),  AT(-7, -8)};
    struct ir_program *program = access->program;
    struct ir_object model = {.key = {.kind = IR_TABLE, .index = 1},
                              .type = IR_UINT,
                              .size = 2 * MOST_SAMPLES,
                              .contents = patterns};
    const struct ir_object *table = ir_find_object(program, &model);
    if (!table)
        return;
    struct steps one = {program, IR_X}, all = {program, IR_XYZW};
    struct ir_src exists = step2(one, IR_ULT, access->values[0], count);
    struct ir_src entry = step2(one, IR_AND, step2(one, IR_IADD, count, access->values[0]), exists);
    struct ir_dst sixteenths = lower_zeroed(program, IR_XYZW);
    ir_read_element(program, sixteenths, table, entry, ir_uint(table->size));
    give(access,
         step2(all, IR_MUL, step1(all, IR_TO_FLOAT, ir_read(sixteenths)), ir_float(1.0F / 16)),
         false);
}

static void describe_samples(const struct access *access, struct ir_src count) {
    if (access->instruction->op == DXBC_OP_SAMPLEPOS) {
        locate_sample(access, count);
        return;
    }
    struct ir_dst info = lower_zeroed(access->program, IR_XYZW);
    ir_op1(access->program, IR_MOV, ir_masked(info, IR_X), count);
    give(access, ir_read(info), !(dxbc_controls(access->instruction->token) & 1));
}

static uint32_t kind_of(const struct dxbc_range *range) {
    if (range->layout == DXBC_TYPED)
        return range->type == DXBC_UAV ? SLUICE_BINDING_IMAGE : SLUICE_BINDING_TEXTURE;
    return range->type == DXBC_UAV ? SLUICE_BINDING_STORAGE : SLUICE_BINDING_BUFFER;
}

void access_texture(const struct access *access) {
    enum dxbc_op op = access->instruction->op;
    ir_require(access->program, IR_HAS_BIT_ENCODING);
    if (!access->range) {
        describe_samples(access, ir_lane(ir_src(IR_INT_CONSTANT, SLUICE_INT_REGISTER_DRAW), 1));
        return;
    }
    bool loads = op == DXBC_OP_LD || op == DXBC_OP_LDMS;
    const struct ir_object *object =
        access_object(access, kind_of(access->range), loads ? SLUICE_ACCESS_READ : 0);
    if (!object)
        return;
    if (loads)
        load(access, object);
    else if (op == DXBC_OP_RESINFO)
        describe(access, object);
    else if (op == DXBC_OP_BUFINFO)
        measure_buffer(access, object);
    else
        describe_samples(access, count_of(access->program, object));
}
