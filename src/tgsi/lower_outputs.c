/* The end of the entry point: from registers into the pipeline. */
#include "ir/entry.h"
#include "ir/linkage.h"
#include "tgsi/lower.h"

/* The output with this semantic. IR_NONE if there is none. */
static struct ir_src output_with(const struct tgsi_shader *shader, uint32_t semantic,
                                 uint32_t index) {
    uint32_t reg = tgsi_find_output(shader, semantic, index);
    return reg == TGSI_NO_PORT ? ir_src(IR_NONE, 0) : tgsi_output(shader, reg);
}

static struct ir_src or_else(struct ir_src value, struct ir_src otherwise) {
    return value.file != IR_NONE ? value : otherwise;
}

static uint32_t ports_to_write(const struct tgsi_shader *shader) {
    uint32_t ports = shader->machine.stage.is_linked
                         ? lower_get_linked_ports(shader->program->state->neighbours.inputs)
                         : 0;
    for (uint64_t left = shader->declared[SLUICE_TGSI_FILE_OUTPUT]; left; left &= left - 1) {
        uint32_t number = shader->outputs[lowest_bit(left)].number;
        ports |= number == TGSI_NO_PORT ? 0 : 1U << number;
    }
    return ports;
}

static struct ir_port_type output_type(const struct tgsi_shader *shader, uint32_t number) {
    struct ir_program *program = shader->program;
    uint32_t wanted = program->state->neighbours.inputs[number];
    if (!shader->machine.stage.feeds_rasterizer)
        return settle_port(program, program->register_type, SLUICE_INTERPOLATION_CONSTANT);
    if (!shader->machine.stage.is_linked)
        return settle_port(program, IR_FLOAT, SLUICE_INTERPOLATION_LINEAR);
    return wanted >> 4 == SLUICE_COMPONENT_FLOAT
               ? settle_port(program, IR_FLOAT, wanted & 0xF)
               : settle_port(program, IR_UINT, SLUICE_INTERPOLATION_CONSTANT);
}

/* A back colour that is missing is the front one, and anything else is zero. */
static struct ir_src value_of_port(const struct tgsi_shader *shader, uint32_t number) {
    uint32_t semantic = shader->semantics.outputs[number] >> 8U;
    uint32_t index = shader->semantics.outputs[number] & 0xFFU;
    struct ir_src value = output_with(shader, semantic, index);
    if (semantic == SEMANTIC(BCOLOR))
        value = or_else(value, output_with(shader, SEMANTIC(COLOR), index));
    return or_else(value, ir_uint(0));
}

static void write_ports(struct tgsi_shader *shader, bool zeros) {
    uint32_t ports = ports_to_write(shader);
    uint32_t padding = shader->machine.stage.is_linked ? 0 : ir_pad_outputs(shader->program, ports);
    for (ports |= padding; ports; ports &= ports - 1) {
        uint32_t number = lowest_bit(ports);
        struct ir_port_type type = shader->machine.stage.outputs[number] =
            output_type(shader, number);
        ir_op1(shader->program, IR_MOV,
               ir_write(ir_typed(ir_src(IR_PORT_OUT, number), type.type), IR_XYZW),
               zeros || (padding >> number & 1) ? ir_uint(0) : value_of_port(shader, number));
    }
}

/* The shader's distances, where those that cull follow those that clip. */
static bool write_distances(struct tgsi_shader *shader) {
    uint32_t clips = shader->properties[PROPERTY(NUM_CLIPDIST_ENABLED)];
    uint32_t culls = shader->properties[PROPERTY(NUM_CULLDIST_ENABLED)];
    bool any = false;
    if (clips + culls == 0)
        clips = IR_DISTANCES;
    for (uint32_t i = 0; i < IR_DISTANCES; i++) {
        struct ir_src distances = output_with(shader, SEMANTIC(CLIPDIST), i / 4);
        any |= distances.file != IR_NONE;
        if (distances.file != IR_NONE && i < clips + culls)
            lower_system_output(&shader->machine,
                                i < clips ? DXBC_NAME_CLIP_DISTANCE : DXBC_NAME_CULL_DISTANCE,
                                ir_lane(distances, i % 4));
    }
    for (uint32_t i = 0; i < (culls ? culls : IR_DISTANCES); i++) {
        struct ir_src distances = output_with(shader, SEMANTIC(CULLDIST), i / 4);
        if (distances.file != IR_NONE)
            lower_system_output(&shader->machine, DXBC_NAME_CULL_DISTANCE,
                                ir_lane(distances, i % 4));
    }
    return any;
}

static void write_clip_planes(struct tgsi_shader *shader, struct ir_src vertex) {
    struct steps s = {shader->program, IR_X};
    for (uint32_t planes = s.program->state->clip_planes; planes; planes &= planes - 1)
        lower_system_output(
            &shader->machine, DXBC_NAME_CLIP_DISTANCE,
            step2(s, IR_DP4, vertex,
                  ir_state(SLUICE_STATE_REGISTER_CLIP_PLANES + lowest_bit(planes))));
}

/* Gallium's y of -1 is at row 0, as in OpenGL and Vulkan. */
static void write_position(struct ir_program *program, struct ir_src given) {
    struct ir_src position = step1((struct steps){program, IR_XYZW}, IR_MOV, given);
    struct ir_src w = ir_lane(position, 3);
    struct ir_dst z = ir_write(position, IR_Z);
    bool gives_half = program->state->flags & SLUICE_STATE_HALF_Z;
    bool takes_half = !ir_is_opengl(program) || ir_option(program, SLUICE_OPTION_DEPTH_ZERO_TO_ONE);
    if (program->target.api != IR_VULKAN && program->options->y_flip != SLUICE_Y_FLIP_NEVER)
        ir_op1(program, IR_MOV, ir_write(position, IR_Y), ir_flip_y(program, position, IR_Y));
    if (gives_half && !takes_half)
        ir_op3(program, IR_MAD, z, position, ir_float(2.0F), ir_negate(w));
    if (takes_half && !gives_half)
        ir_op2(program, IR_MUL, z, step2((struct steps){program, IR_Z}, IR_ADD, position, w),
               ir_float(0.5F));
    ir_op1(program, IR_MOV, ir_dst(IR_NAMED, IR_POSITION, IR_XYZW), position);
}

/* Where a size cannot be set, it matters only to a host that draws points. */
static void write_point_size(struct tgsi_shader *shader) {
    struct ir_program *program = shader->program;
    struct ir_src size = output_with(shader, SEMANTIC(PSIZE), 0);
    if (size.file == IR_NONE)
        lower_default_point_size(&shader->machine);
    else if (ir_has(program, shader->processor == SLUICE_TGSI_VERTEX ? IR_HAS_POINTS
                                                                     : IR_HAS_LATE_POINT_SIZE))
        lower_named_output(program, IR_POINT_SIZE, size);
    else if (program->state->flags & SLUICE_STATE_POINTS)
        ir_refuse(program, "this stage's point size", "glsl450");
}

static void write_for_rasterizer(struct tgsi_shader *shader) {
    static const struct {
        uint8_t semantic, name;
    } integers[] = {{SEMANTIC(LAYER), DXBC_NAME_LAYER},
                    {SEMANTIC(VIEWPORT_INDEX), DXBC_NAME_VIEWPORT},
                    {SEMANTIC(PRIM_ID), DXBC_NAME_PRIMITIVE_ID}};
    for (size_t i = 0; i < COUNT_OF(integers); i++) {
        struct ir_src value = output_with(shader, integers[i].semantic, 0);
        if (value.file != IR_NONE)
            lower_system_output(&shader->machine, integers[i].name, value);
    }
    lower_default_primitive_id(&shader->machine);
    struct ir_src position = output_with(shader, SEMANTIC(POSITION), 0);
    if (position.file != IR_NONE)
        shader->machine.stage.info.flags |= SLUICE_DXBC_WRITES_POSITION;
    position = or_else(position, ir_float(-1.0F)); /* A negative w is always clipped. */
    if (!write_distances(shader) && !shader->properties[PROPERTY(VS_PROHIBIT_UCPS)])
        write_clip_planes(shader, or_else(output_with(shader, SEMANTIC(CLIPVERTEX), 0), position));
    write_position(shader->program, position);
    write_point_size(shader);
}

void tgsi_write_vertex(struct tgsi_shader *shader, uint32_t stream) {
    if (stream == 0)
        write_ports(shader, false);
    if (!shader->machine.stage.feeds_rasterizer)
        return;
    if (stream == 0)
        write_for_rasterizer(shader);
    lower_captures(&shader->machine, stream);
}

/* A control shader writes the pipeline's own variables, so the first invocation clears those that
 * the patch shares before any other can write them. */
void tgsi_clear_patch(struct tgsi_shader *shader) {
    struct ir_program *program = shader->program;
    write_ports(shader, true);
    ir_when(program, IR_IF, ir_named(IR_INVOCATION_ID), IR_EQUAL, ir_int(0));
    for (uint32_t level = IR_OUTER_LEVEL; level < IR_INNER_LEVEL + 2; level++)
        lower_named_output(program, level, ir_float(0.0F));
    uint32_t ports = 0;
    for (uint32_t i = 0; i < SLUICE_PORT_COUNT; i++)
        ports |= (uint32_t)(tgsi_find_output(shader, SEMANTIC(PATCH), i) != TGSI_NO_PORT) << i;
    ports |= shader->machine.stage.is_linked
                 ? lower_get_linked_ports(program->state->neighbours.patch_inputs)
                 : ir_pad_patch_outputs(program, ports);
    for (; ports; ports &= ports - 1)
        ir_op1(program, IR_MOV,
               ir_write(ir_register(program, IR_PATCH_PORT, lowest_bit(ports)), IR_XYZW),
               ir_uint(0));
    ir_mark(program, IR_END, 0);
    lower_hull_barrier(program);
}

static void write_colors(struct tgsi_shader *shader) {
    struct ir_program *program = shader->program;
    bool dual = program->state->flags & SLUICE_STATE_DUAL_SOURCE;
    uint32_t copies = shader->properties[PROPERTY(FS_COLOR0_WRITES_ALL_CBUFS)] && !dual
                          ? program->state->tgsi.target_count
                          : 0;
    for (uint32_t i = 0; i < (dual ? 2 : TGSI_MAX_TARGETS); i++) {
        struct ir_src color = output_with(shader, SEMANTIC(COLOR), i < copies ? 0 : i);
        if (color.file == IR_NONE && !dual)
            continue;
        if (i > 0)
            ir_require(program, dual ? IR_HAS_DUAL_SOURCE : IR_HAS_DRAW_BUFFERS);
        lower_color_output(&shader->machine, i, dual ? IR_FLOAT : tgsi_target_type(program, i),
                           or_else(color, ir_uint(0)));
    }
}

void tgsi_write_pixel(struct tgsi_shader *shader) {
    struct ir_program *program = shader->program;
    uint32_t *flags = &shader->machine.stage.info.flags;
    struct ir_src depth = output_with(shader, SEMANTIC(POSITION), 0);
    struct ir_src coverage = output_with(shader, SEMANTIC(SAMPLEMASK), 0);
    struct ir_src stencil = output_with(shader, SEMANTIC(STENCIL), 0);
    ir_discard_killed(program);
    write_colors(shader);
    /* After an early test, the depth is already written. */
    if (shader->properties[PROPERTY(FS_EARLY_DEPTH_STENCIL)]) {
        ir_require(program, IR_HAS_EARLY_DEPTH);
        *flags |= SLUICE_DXBC_EARLY_DEPTH;
    } else if (depth.file != IR_NONE) {
        ir_write_depth(program, ir_lane(depth, 2));
        *flags |= SLUICE_DXBC_WRITES_DEPTH;
    }
    if (coverage.file != IR_NONE)
        lower_pixel_integer(program, IR_COVERAGE_OUT, coverage);
    if (stencil.file != IR_NONE)
        lower_pixel_integer(program, IR_STENCIL, ir_lane(stencil, 1));
}
