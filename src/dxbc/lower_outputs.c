/* The end of the entry point: from registers into the pipeline. */
#include "dxbc/lower_parts.h"
#include "ir/entry.h"
#include "ir/linkage.h"
#include "ir/min_max.h"

enum { VIEWPORTS = 16 };

static struct ir_src output(const struct dxbc_shader *shader, uint32_t index) {
    return ir_register(shader->program, IR_OUTPUT, index);
}

void lower_named_output(struct ir_program *program, uint32_t name, struct ir_src value) {
    ir_op1(program, IR_MOV, ir_write(ir_named(name), IR_X), value);
}

static bool is_only_position(const struct dxbc_shader *shader, uint32_t index) {
    static const uint8_t position[4] = {DXBC_NAME_POSITION, DXBC_NAME_POSITION, DXBC_NAME_POSITION,
                                        DXBC_NAME_POSITION};
    return shader->stage.feeds_rasterizer &&
           memcmp(shader->outputs.names[index], position, sizeof position) == 0;
}

static struct ir_port_type output_type(struct dxbc_shader *shader,
                                       const sluice_container *container, uint32_t index) {
    struct ir_program *program = shader->program;
    uint32_t wanted = program->state->neighbours.inputs[index], interpolation = wanted & 0xF;
    if (!shader->stage.feeds_rasterizer)
        return settle_port(program, program->register_type, SLUICE_INTERPOLATION_CONSTANT);
    bool integer = shader->stage.is_linked ? wanted >> 4 != SLUICE_COMPONENT_FLOAT
                                           : signature_type(&container->outputs, index) != IR_FLOAT;
    if (integer)
        return settle_port(program, IR_UINT, SLUICE_INTERPOLATION_CONSTANT);
    return settle_port(program, IR_FLOAT,
                       shader->stage.is_linked ? interpolation : SLUICE_INTERPOLATION_LINEAR);
}

uint32_t lower_get_linked_ports(const uint8_t inputs[SLUICE_PORT_COUNT]) {
    uint32_t ports = 0;
    for (uint32_t index = 0; index < SLUICE_PORT_COUNT; index++)
        ports |= (uint32_t)(inputs[index] != 0) << index;
    return ports;
}

static uint32_t get_own_ports(const struct dxbc_shader *shader) {
    uint32_t ports = shader->outputs.declared;
    for (uint32_t left = ports; left; left &= left - 1) {
        if (is_only_position(shader, lowest_bit(left)))
            ports &= ~(1U << lowest_bit(left));
    }
    return ports;
}

static void write_ports(struct dxbc_shader *shader, const sluice_container *container) {
    struct ir_program *program = shader->program;
    uint32_t ports = (uint32_t)ir_used(program, IR_PORT_READ_BACK), padding = 0;
    if (shader->stage.is_linked) {
        ports |= lower_get_linked_ports(program->state->neighbours.inputs);
    } else {
        ports |= get_own_ports(shader);
        padding = ir_pad_outputs(program, ports);
    }
    for (ports |= padding; ports; ports &= ports - 1) {
        uint32_t index = lowest_bit(ports);
        struct ir_port_type type = shader->stage.outputs[index] =
            output_type(shader, container, index);
        ir_op1(program, IR_MOV, ir_write(ir_typed(ir_src(IR_PORT_OUT, index), type.type), IR_XYZW),
               (shader->outputs.declared & ~padding) >> index & 1 ? output(shader, index)
                                                                  : ir_uint(0));
    }
}

static void write_distance(struct dxbc_shader *shader, bool clips, struct ir_src value) {
    struct ir_stage *stage = &shader->stage;
    ir_require(shader->program, clips ? IR_HAS_CLIP_DISTANCE : IR_HAS_CULL_DISTANCE);
    if (stage->info.clip_distances + stage->cull_distances == IR_DISTANCES)
        diag_fail(shader->diag, SLUICE_E_DECLARATION,
                  "there are more than 8 clip and cull distances");
    else
        lower_named_output(shader->program,
                           clips ? IR_CLIP_DISTANCE + stage->info.clip_distances++
                                 : (uint32_t)IR_CULL_DISTANCE + stage->cull_distances++,
                           value);
}

void lower_system_output(struct dxbc_shader *shader, uint32_t name, struct ir_src value) {
    struct ir_program *program = shader->program;
    struct steps s = {program, IR_X};
    if (name >= DXBC_NAME_LAYER)
        ir_require(program, IR_HAS_BIT_ENCODING);
    if ((name == DXBC_NAME_LAYER || name == DXBC_NAME_VIEWPORT) && !dxbc_is(shader, DXBC_GS))
        ir_require(program, IR_HAS_VERTEX_LAYER);
    switch (name) {
    case DXBC_NAME_CLIP_DISTANCE:
    case DXBC_NAME_CULL_DISTANCE:
        write_distance(shader, name == DXBC_NAME_CLIP_DISTANCE, value);
        break;
    case DXBC_NAME_LAYER:
        lower_named_output(program, IR_LAYER, value);
        break;
    case DXBC_NAME_VIEWPORT: /* Out of range means the first. */
        ir_require(program, IR_HAS_VIEWPORT_ARRAY);
        lower_named_output(program, IR_VIEWPORT,
                           step2(s, IR_AND, value, step2(s, IR_ULT, value, ir_uint(VIEWPORTS))));
        break;
    case DXBC_NAME_PRIMITIVE_ID:
        lower_named_output(program, IR_PRIMITIVE_ID, value);
        break;
    default:
        break;
    }
    ir_free_scratch(program);
}

static bool makes_points(const struct dxbc_shader *shader) {
    const sluice_dxbc *info = &shader->stage.info;
    return dxbc_is(shader, DXBC_GS) ? info->output_topology == SLUICE_TOPOLOGY_POINTS
                                    : info->tessellator_output == SLUICE_TESSELLATOR_POINTS;
}

static void write_for_rasterizer(struct dxbc_shader *shader) {
    struct ir_program *program = shader->program;
    for (uint32_t left = shader->outputs.declared; left; left &= left - 1) {
        uint32_t index = lowest_bit(left);
        const uint8_t *names = shader->outputs.names[index];
        for (uint32_t lane = 0; lane < 4; lane++) {
            if (names[lane] > DXBC_NAME_POSITION)
                lower_system_output(shader, names[lane], ir_lane(output(shader, index), lane));
        }
        if (memchr(names, DXBC_NAME_POSITION, 4)) {
            shader->stage.info.flags |= SLUICE_DXBC_WRITES_POSITION;
            ir_write_position(program, ir_write(step1((struct steps){program, IR_XYZW}, IR_MOV,
                                                      output(shader, index)),
                                                IR_XYZW));
            ir_free_scratch(program);
        }
    }
    /* The rasterizer reads it all the same. A negative w is outside the clip volume. */
    if (!(shader->stage.info.flags & SLUICE_DXBC_WRITES_POSITION))
        ir_op1(program, IR_MOV, ir_dst(IR_NAMED, IR_POSITION, IR_XYZW), ir_float(-1.0F));
    lower_default_primitive_id(shader);
    lower_default_point_size(shader);
}

/* After a geometry shader, a pixel's is undefined unless that shader gives it. */
void lower_default_primitive_id(struct dxbc_shader *shader) {
    struct ir_program *program = shader->program;
    if (dxbc_is(shader, DXBC_GS) && shader->stage.is_linked &&
        program->state->neighbours.reads_primitive_id &&
        !ir_is_used(program, IR_NAMED, IR_PRIMITIVE_ID))
        lower_system_output(shader, DXBC_NAME_PRIMITIVE_ID, ir_uint(0));
}

/* Where it cannot be set, a point is one pixel wide anyway. */
void lower_default_point_size(struct dxbc_shader *shader) {
    struct ir_program *program = shader->program;
    if (((program->state->flags & SLUICE_STATE_POINTS) ||
         (program->target.api == IR_VULKAN && makes_points(shader))) &&
        ir_has(program, shader->type == DXBC_VS ? IR_HAS_POINTS : IR_HAS_LATE_POINT_SIZE))
        lower_named_output(program, IR_POINT_SIZE, ir_float(1.0F));
}

void lower_captures(struct dxbc_shader *shader, uint32_t stream) {
    struct ir_program *program = shader->program;
    for (uint32_t i = 0; i < SLUICE_CAPTURE_COUNT && program->state->captures[i].mask; i++) {
        const sluice_capture *capture = &program->state->captures[i];
        ir_require(program, IR_HAS_BIT_ENCODING);
        ir_require(program, IR_HAS_CAPTURES);
        if (capture->stream > 0 && (!dxbc_is(shader, DXBC_GS) ||
                                    shader->stage.info.output_topology != SLUICE_TOPOLOGY_POINTS))
            ir_refuse(program, "a captured stream above 0, except from a geometry shader of points",
                      IR_NO_PROFILE);
        if (capture->stream > 0)
            ir_require(program, IR_HAS_STREAMS);
        /* Every capture is declared, even one whose stream gets no vertex. */
        ir_mark_used(program, IR_CAPTURE, i);
        if (capture->stream == stream)
            ir_op1(program, IR_MOV, ir_dst(IR_CAPTURE, i, capture->mask),
                   output(shader, capture->output_register));
    }
}

void lower_stage_outputs(struct dxbc_shader *shader, const sluice_container *container,
                         uint32_t stream) {
    if (stream == 0)
        write_ports(shader, container);
    if (!shader->stage.feeds_rasterizer)
        return;
    if (stream == 0)
        write_for_rasterizer(shader);
    lower_captures(shader, stream);
}

static uint32_t level_of(uint32_t factor) {
    if (factor >= DXBC_NAME_LINE_DETAIL) /* OpenGL has the density first. */
        return IR_OUTER_LEVEL + (factor == DXBC_NAME_LINE_DETAIL);
    if (factor >= DXBC_NAME_TRIANGLE_EDGE)
        return factor == DXBC_NAME_TRIANGLE_INSIDE
                   ? IR_INNER_LEVEL
                   : IR_OUTER_LEVEL + factor - DXBC_NAME_TRIANGLE_EDGE;
    static_assert(IR_INNER_LEVEL == IR_OUTER_LEVEL + 4, "a quad's factors are in order");
    return IR_OUTER_LEVEL + factor - DXBC_NAME_QUAD_EDGE;
}

void lower_patch_outputs(struct dxbc_shader *shader) {
    struct ir_program *program = shader->program;
    float most = shader->stage.info.max_tessellation_factor;
    /* A factor that nobody writes is zero, which culls the patch. */
    for (uint32_t level = IR_OUTER_LEVEL; level < IR_INNER_LEVEL + 2; level++)
        lower_named_output(program, level, ir_float(0.0F));
    uint32_t declared = shader->patches.declared;
    uint32_t ports = shader->stage.is_linked
                         ? lower_get_linked_ports(program->state->neighbours.patch_inputs)
                         : declared | ir_pad_patch_outputs(program, declared);
    for (uint32_t index = 0; index < SLUICE_PORT_COUNT; index++) {
        struct ir_src constant = ir_register(program, IR_PATCH, index);
        if (ports >> index & 1)
            ir_op1(program, IR_MOV, ir_write(ir_register(program, IR_PATCH_PORT, index), IR_XYZW),
                   constant);
        for (uint32_t lane = 0; lane < 4; lane++) {
            uint32_t factor = shader->patches.names[index][lane];
            if (!factor)
                continue;
            /* A NaN must cull too. */
            struct ir_src positive =
                step2((struct steps){program, IR_X}, ir_select_min_max(program, IR_MAX),
                      ir_float(0.0F), ir_lane(constant, lane));
            ir_op2(program, IR_MIN, ir_write(ir_named(level_of(factor)), IR_X), ir_float(most),
                   positive);
            ir_free_scratch(program);
        }
    }
}

static void write_depth(struct dxbc_shader *shader) {
    struct steps s = {shader->program, IR_X};
    struct ir_src depth = output(shader, HOME_DEPTH),
                  rasterized = ir_lane(ir_named(IR_FRAGMENT_POSITION), 2);
    enum ir_op bound = shader->depth_type == DXBC_DEPTH_GREATER_EQUAL ? IR_MAX : IR_MIN;
    if (shader->depth_type != DXBC_DEPTH)
        depth = step2(s, ir_select_min_max(s.program, bound), rasterized, depth);
    shader->stage.info.flags |= SLUICE_DXBC_WRITES_DEPTH;
    ir_write_depth(s.program, depth);
}

void lower_color_output(struct dxbc_shader *shader, uint32_t index, enum ir_type type,
                        struct ir_src value) {
    struct ir_program *program = shader->program;
    if (type != IR_FLOAT)
        ir_require(program, IR_HAS_LOCATIONS);
    shader->stage.outputs[index] = settle_port(program, type, 0);
    ir_op1(program, IR_MOV, ir_write(ir_typed(ir_src(IR_PORT_OUT, index), type), IR_XYZW), value);
}

void lower_pixel_outputs(struct dxbc_shader *shader, const sluice_container *container) {
    struct ir_program *program = shader->program;
    ir_discard_killed(program);
    bool dual = program->state->flags & SLUICE_STATE_DUAL_SOURCE;
    if (dual || shader->outputs.declared > 1)
        ir_require(program, dual ? IR_HAS_DUAL_SOURCE : IR_HAS_DRAW_BUFFERS);
    for (uint32_t left = dual ? 3 : shader->outputs.declared; left; left &= left - 1) {
        uint32_t index = lowest_bit(left);
        enum ir_type type = dual ? IR_FLOAT : signature_type(&container->outputs, index);
        lower_color_output(shader, index, type, output(shader, index));
    }
    /* After an early test, the depth is already written. */
    if (shader->depth_type && !(shader->stage.info.flags & SLUICE_DXBC_EARLY_DEPTH))
        write_depth(shader);
    if (ir_is_used(program, IR_OUTPUT, HOME_COVERAGE_OUT))
        lower_pixel_integer(program, IR_COVERAGE_OUT, output(shader, HOME_COVERAGE_OUT));
    if (ir_is_used(program, IR_OUTPUT, HOME_STENCIL))
        lower_pixel_integer(program, IR_STENCIL, output(shader, HOME_STENCIL));
}

void lower_pixel_integer(struct ir_program *program, uint32_t name, struct ir_src value) {
    ir_require(program, IR_HAS_BIT_ENCODING);
    ir_require(program, name == IR_STENCIL ? IR_HAS_STENCIL_EXPORT : IR_HAS_SAMPLE_SHADING);
    lower_named_output(program, name, value);
}
