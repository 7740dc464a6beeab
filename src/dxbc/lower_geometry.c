/* The subroutines through which a geometry shader emits its vertices.
 *
 * An unlinked geometry shader may have to write every portable location (ir/linkage.h), which
 * leaves room for only a few vertices in the 1,024 components that one invocation can output. A
 * shader with more is sliced: each of its instances becomes several, which all run the whole
 * program and each emit one consecutive slice of the vertices. Slices overlap, so that no strip is
 * broken. */
#include "dxbc/lower_parts.h"
#include "ir/linkage.h"

enum {
    MAX_OPENGL_VERTICES = 256, /* The minimum that OpenGL guarantees. */
    MAX_PADDED_VERTICES = 7,   /* Of 32 locations and the built-in outputs. */
    MAX_INSTANCES = 32,
    /* Components of the first address register. */
    VERTEX_COUNT = 1,
    STRIP_START, /* The vertex count at the last cut. */
    REPEATS_VERTEX
};

static struct ir_src get_counter(uint32_t component) {
    return ir_lane(ir_src(IR_ADDRESS, 0), component);
}

/* The vertices that a slice repeats from the one before. */
static uint32_t count_overlap(const struct dxbc_shader *shader) {
    return shader->stage.info.output_topology / 2U;
}

/* The new vertices in each slice. A triangle strip needs room for one more, to keep its winding. */
static uint32_t get_slice_stride(const struct dxbc_shader *shader) {
    return MAX_PADDED_VERTICES - count_overlap(shader) - (count_overlap(shader) == 2);
}

static uint32_t count_slices(const struct dxbc_shader *shader) {
    uint32_t stride = get_slice_stride(shader);
    if (shader->stage.is_linked || !ir_needs_padding(shader->program) ||
        shader->max_vertices <= MAX_PADDED_VERTICES)
        return 1;
    return (shader->max_vertices - count_overlap(shader) + stride - 1) / stride;
}

static struct ir_src divide_invocation(const struct dxbc_shader *shader, enum ir_op op) {
    return step2((struct steps){shader->program, IR_XYZW}, op, ir_named(IR_INVOCATION_ID),
                 ir_uint(count_slices(shader)));
}

struct ir_src lower_read_geometry_instance(const struct dxbc_shader *shader) {
    ir_require(shader->program, IR_HAS_INSTANCING);
    return count_slices(shader) > 1 ? divide_invocation(shader, IR_UDIV)
                                    : ir_named(IR_INVOCATION_ID);
}

void lower_cut(struct dxbc_shader *shader, uint32_t stream) {
    if (count_slices(shader) > 1)
        ir_op1(shader->program, IR_MOV, ir_dst(IR_ADDRESS, 0, 1U << STRIP_START),
               get_counter(VERTEX_COUNT));
    ir_mark(shader->program, IR_END_PRIMITIVE, stream);
}

static bool has_side_effects(const struct ir_stage *stage) {
    for (uint32_t i = 0; i < stage->object_count; i++) {
        if (stage->objects[i]->flags & (SLUICE_ACCESS_WRITE | SLUICE_ACCESS_ATOMIC))
            return true;
    }
    return false;
}

uint32_t lower_settle_geometry(struct dxbc_shader *shader) {
    struct ir_program *program = shader->program;
    sluice_dxbc *info = &shader->stage.info;
    uint32_t slice_count = count_slices(shader);
    uint32_t instances = max_u32(info->instances, 1) * slice_count;
    if (slice_count > 1 && (instances > MAX_INSTANCES || has_side_effects(&shader->stage)))
        diag_fail(
            shader->diag, SLUICE_E_UNSUPPORTED,
            "%s has no room for %u vertices from an unlinked geometry shader; " IR_LINK_ADVICE,
            program->target.name, (unsigned)shader->max_vertices);
    info->streams = (uint8_t)max_u32(info->streams | shader->emitted_streams, 1);
    info->instances = (uint8_t)instances;
    info->max_vertices = slice_count > 1 ? MAX_PADDED_VERTICES : shader->max_vertices;
    info->output_topology = (uint8_t)max_u32(info->output_topology, SLUICE_TOPOLOGY_POINTS);
    if (instances > 1)
        ir_require(program, IR_HAS_INSTANCING);
    if (info->max_vertices > MAX_OPENGL_VERTICES && ir_is_opengl(program))
        ir_refuse(program, "a geometry shader with more than 256 vertices", "spirv");
    return shader->emitted_streams | 1;
}

/* Returns from the subroutine unless the last vertex counted is in this invocation's slice. A
 * triangle strip that the slice enters at an odd vertex has that vertex twice. */
static void select_slice(struct dxbc_shader *shader) {
    struct steps s = {shader->program, IR_X};
    uint32_t stride = get_slice_stride(shader);
    struct ir_src index = step2(s, IR_IADD, get_counter(VERTEX_COUNT), ir_uint(UINT32_MAX));
    struct ir_src offset =
        step3(s, IR_IMAD, divide_invocation(shader, IR_UMOD), ir_uint(negate_u32(stride)), index);
    ir_when(s.program, IR_RETURN, offset, IR_GREATER_EQUAL,
            ir_uint(stride + count_overlap(shader)));
    struct ir_src parity =
        step2(s, IR_AND, step2(s, IR_XOR, index, get_counter(STRIP_START)), ir_uint(1));
    ir_op3(s.program, IR_SELECT, ir_dst(IR_ADDRESS, 0, 1U << REPEATS_VERTEX), ir_lane(offset, 0),
           ir_uint(0), ir_lane(parity, 0));
    ir_free_scratch(s.program);
}

static bool may_repeat_vertex(const struct dxbc_shader *shader) {
    return count_slices(shader) > 1 && count_overlap(shader) == 2;
}

void lower_begin_emit(struct dxbc_shader *shader, uint32_t stream) {
    struct ir_program *program = shader->program;
    struct ir_src vertex_count = get_counter(VERTEX_COUNT);
    program->in_subroutine = true;
    ir_emit(program, &(struct ir_record){.op = IR_BEGIN_SUBROUTINE,
                                         .src = {ir_src(IR_SUBROUTINE, EMIT_SUBROUTINE + stream)}});
    /* Emitting more vertices than were declared is undefined in OpenGL and Vulkan. */
    ir_when(program, IR_RETURN, vertex_count, IR_GREATER_EQUAL, ir_uint(shader->max_vertices));
    ir_op2(program, IR_IADD, ir_write(vertex_count, 1U << VERTEX_COUNT), vertex_count, ir_uint(1));
    if (count_slices(shader) > 1)
        select_slice(shader);
    if (may_repeat_vertex(shader))
        ir_emit(program, &(struct ir_record){.op = IR_LOOP, .src = {ir_named(IR_TRIP), ir_int(2)}});
}

void lower_end_emit(struct dxbc_shader *shader, uint32_t stream) {
    ir_mark(shader->program, IR_EMIT_VERTEX, stream);
    if (may_repeat_vertex(shader)) {
        ir_when(shader->program, IR_BREAK, get_counter(REPEATS_VERTEX), IR_EQUAL, ir_int(0));
        ir_mark(shader->program, IR_END, 0);
    }
    ir_mark(shader->program, IR_END, 0);
}
