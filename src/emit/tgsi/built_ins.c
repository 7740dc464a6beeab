/* The IR's named values. virglrenderer has a rule of its own for reading each, so inputs are copied
 * to temporaries once, at the start. */
#include "emit/tgsi/output.h"

struct built_in {
    uint8_t file, semantic, index;
    uint8_t lanes; /* A swizzle for an input, and a mask for an output. */
};

#define BUILT_IN(file, semantic, index, lanes) \
    {SLUICE_TGSI_FILE_##file, SLUICE_TGSI_SEMANTIC_##semantic, index, lanes}
#define SYSTEM(semantic, swizzle) BUILT_IN(SYSTEM_VALUE, semantic, 0, swizzle)
#define RESULT(semantic, mask) BUILT_IN(OUTPUT, semantic, 0, mask)
#define COLOR(index) BUILT_IN(OUTPUT, COLOR, index, IR_XYZW)

enum { XXXX = IR_SWIZZLE(0, 0, 0, 0), XYZZ = IR_SWIZZLE(0, 1, 2, 2) };

static const struct built_in built_ins[IR_NAME_COUNT] = {
    [IR_FRAGMENT_POSITION] = BUILT_IN(INPUT, POSITION, 0, IR_IDENTITY),
    [IR_POINT_COORDINATES] = BUILT_IN(INPUT, PCOORD, 0, IR_IDENTITY),
    [IR_DOMAIN_POINT] = SYSTEM(TESSCOORD, XYZZ),
    [IR_COLOR] = COLOR(0),
    COLOR(1),
    COLOR(2),
    COLOR(3),
    [IR_GROUP_ID] = SYSTEM(BLOCK_ID, XYZZ),
    [IR_THREAD_IN_GROUP] = SYSTEM(THREAD_ID, XYZZ),
    [IR_POINT_SIZE] = RESULT(PSIZE, IR_X),
    [IR_FACE] = BUILT_IN(INPUT, FACE, 0, XXXX),
    [IR_DEPTH] = RESULT(POSITION, IR_Z),
    [IR_OUTER_LEVEL] = RESULT(TESSOUTER, IR_X),
    RESULT(TESSOUTER, IR_Y),
    RESULT(TESSOUTER, IR_Z),
    RESULT(TESSOUTER, IR_W),
    [IR_INNER_LEVEL] = RESULT(TESSINNER, IR_X),
    RESULT(TESSINNER, IR_Y),
    [IR_VERTEX_ID] = SYSTEM(VERTEXID, XXXX),
    [IR_INSTANCE_ID] = SYSTEM(INSTANCEID, XXXX),
    [IR_GEOMETRY_PRIMITIVE_ID] = BUILT_IN(INPUT, PRIM_ID, 0, XXXX),
    [IR_INVOCATION_ID] = SYSTEM(INVOCATIONID, XXXX),
    [IR_SAMPLE_ID] = SYSTEM(SAMPLEID, XXXX),
    [IR_COVERAGE_IN] = SYSTEM(SAMPLEMASK, XXXX),
    [IR_COVERAGE_OUT] = RESULT(SAMPLEMASK, IR_X),
    [IR_LAYER] = RESULT(LAYER, IR_X),
    [IR_VIEWPORT] = RESULT(VIEWPORT_INDEX, IR_X),
    [IR_STENCIL] = RESULT(STENCIL, IR_Y)};

static struct built_in primitive_id(uint32_t stage) {
    if (stage == SLUICE_STAGE_GEOMETRY)
        return (struct built_in)RESULT(PRIM_ID, IR_X);
    return stage == SLUICE_STAGE_PIXEL ? built_ins[IR_GEOMETRY_PRIMITIVE_ID]
                                       : (struct built_in)SYSTEM(PRIM_ID, XXXX);
}

/* Cull distances follow the clip distances, in the lanes of the same two registers. */
static struct built_in distance(const struct ir_program *program, uint32_t name) {
    uint32_t lane = name < IR_CULL_DISTANCE
                        ? name - IR_CLIP_DISTANCE
                        : name - IR_CULL_DISTANCE + tgsi_distance_count(program, IR_CLIP_DISTANCE);
    return (struct built_in)BUILT_IN(OUTPUT, CLIPDIST, (uint8_t)(lane / 4),
                                     (uint8_t)(1U << lane % 4));
}

/* The lane that one stage writes, for the next to read. */
static struct built_in as_system_value(struct built_in output) {
    output.file = SLUICE_TGSI_FILE_SYSTEM_VALUE;
    output.lanes = (uint8_t)(lowest_bit(output.lanes) * IR_SWIZZLE(1, 1, 1, 1));
    return output;
}

static struct built_in built_in_of(const struct ir_program *program, uint32_t name) {
    if (name >= IR_CLIP_DISTANCE && name < IR_OUTER_LEVEL)
        return distance(program, name);
    if (name >= IR_OUTER_LEVEL && name < IR_VERTEX_ID && program->stage == SLUICE_STAGE_DOMAIN)
        return as_system_value(built_ins[name]);
    return name == IR_PRIMITIVE_ID ? primitive_id(program->stage) : built_ins[name];
}

uint32_t tgsi_distance_count(const struct ir_program *program, uint32_t first) {
    uint32_t count = IR_DISTANCES;
    while (count > 0 && !ir_is_used(program, IR_NAMED, first + count - 1))
        count--;
    return count;
}

uint64_t tgsi_names_in_use(const struct ir_program *program) {
    uint64_t names = ir_used(program, IR_NAMED) & bits_below(IR_TRIP, 0);
    if (names & IR_NAME_BIT(IR_THREAD_ID))
        names |= IR_NAME_BIT(IR_GROUP_ID) | IR_NAME_BIT(IR_THREAD_IN_GROUP);
    if (names & IR_NAME_BIT(IR_THREAD_INDEX))
        names |= IR_NAME_BIT(IR_THREAD_IN_GROUP);
    return program->stage == SLUICE_STAGE_HULL ? names | IR_NAME_BIT(IR_INVOCATION_ID) : names;
}

/* virglrenderer wants it first. Several passes over the same geometry must give the same depth. */
void tgsi_declare_position(struct tgsi_output *out) {
    const struct ir_program *program = out->program;
    if (program->parts ? !program->parts->feeds_rasterizer : program->stage != SLUICE_STAGE_VERTEX)
        return;
    sluice_tgsi_declaration port =
        tgsi_describe_port(SLUICE_TGSI_FILE_OUTPUT, SLUICE_TGSI_SEMANTIC_POSITION, 0);
    port.invariant = true;
    out->pipeline[IR_POSITION] = tgsi_add_port(out, &port);
}

static struct operand declare(struct tgsi_output *out, struct built_in which) {
    sluice_tgsi_declaration port = tgsi_describe_port(which.file, which.semantic, which.index);
    port.has_interpolation =
        which.file == SLUICE_TGSI_FILE_INPUT && out->program->stage == SLUICE_STAGE_PIXEL;
    port.interpolation =
        which.lanes == XXXX ? SLUICE_TGSI_INTERPOLATE_CONSTANT : SLUICE_TGSI_INTERPOLATE_LINEAR;
    return tgsi_add_port(out, &port);
}

static uint64_t names_to_declare(const struct ir_program *program) {
    /* A clip distance that is passed over still has its lane. */
    uint64_t clips = bits_below(tgsi_distance_count(program, IR_CLIP_DISTANCE), 0);
    return (tgsi_names_in_use(program) | clips << IR_CLIP_DISTANCE) & ~IR_NAME_BIT(IR_POSITION);
}

void tgsi_declare_built_ins(struct tgsi_output *out) {
    struct built_in last = {};
    struct operand reg = {};
    for (uint64_t names = names_to_declare(out->program); names; names &= names - 1) {
        uint32_t name = lowest_bit(names);
        struct built_in which = built_in_of(out->program, name);
        if (which.file == SLUICE_TGSI_FILE_NULL)
            continue;
        /* Names that share a register are neighbours. */
        if (which.file != last.file || which.semantic != last.semantic || which.index != last.index)
            reg = declare(out, which);
        last = which;
        if (which.file != SLUICE_TGSI_FILE_OUTPUT)
            out->pipeline[name] = swizzled(reg, which.lanes);
        else
            out->pipeline[name] =
                which.lanes == IR_XYZW ? reg : scalar(reg, lowest_bit(which.lanes));
    }
}

/* TGSI has only the group's number, and the thread's place in the group. */
static void number_thread(struct tgsi_output *out) {
    const struct ir_program *program = out->program;
    const uint32_t *size = program->parts->info.thread_group;
    if (ir_is_used(program, IR_NAMED, IR_THREAD_ID))
        WRITE(out, UMAD, temporary(out->named[IR_THREAD_ID]), temporary(out->named[IR_GROUP_ID]),
              tgsi_vector(out, (const uint32_t[]){size[0], size[1], size[2], size[2]}),
              temporary(out->named[IR_THREAD_IN_GROUP]));
    if (ir_is_used(program, IR_NAMED, IR_THREAD_INDEX)) {
        struct operand place = temporary(out->named[IR_THREAD_IN_GROUP]);
        struct operand index = scalar(temporary(out->named[IR_THREAD_INDEX]), 0);
        WRITE(out, UMAD, index, lane_of(place, 2), tgsi_scalar(out, size[1]), lane_of(place, 1));
        WRITE(out, UMAD, index, index, tgsi_scalar(out, size[0]), lane_of(place, 0));
    }
}

void tgsi_read_built_ins(struct tgsi_output *out) {
    for (uint64_t names = names_to_declare(out->program); names; names &= names - 1) {
        uint32_t name = lowest_bit(names);
        struct operand reg = out->pipeline[name];
        if (reg.file == SLUICE_TGSI_FILE_OUTPUT && !ir_is_used(out->program, IR_NAMED, name))
            WRITE(out, MOV, reg, tgsi_scalar(out, 0));
        if (reg.file == SLUICE_TGSI_FILE_INPUT || reg.file == SLUICE_TGSI_FILE_SYSTEM_VALUE)
            WRITE(out, MOV, temporary(out->named[name]), reg);
    }
    if (out->program->stage == SLUICE_STAGE_COMPUTE)
        number_thread(out);
}
