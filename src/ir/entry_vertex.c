#include "ir/build.h"
#include "ir/entry.h"
#include "ir/linkage.h"
#include "ir/min_max.h"
#include "ir/names.h"

enum {
    POSITION = SLUICE_USAGE_POSITION * 16,
    POINT_SIZE = SLUICE_USAGE_PSIZE * 16,
    DIFFUSE = SLUICE_USAGE_COLOR * 16,
    SPECULAR = DIFFUSE + 1,
    FOG = SLUICE_USAGE_FOG * 16
};

void ir_read_vertex_inputs(struct ir_program *program) {
    for (uint64_t used = ir_used(program, IR_INPUT); used; used &= used - 1) {
        uint32_t reg = lowest_bit(used);
        uint32_t format = program->state->attributes[reg];
        bool integer = format & (SLUICE_ATTRIBUTE_SINT | SLUICE_ATTRIBUTE_UINT);
        struct ir_src attribute = ir_src(IR_ATTRIBUTE, reg);
        enum ir_op op = IR_MOV;
        if (format & SLUICE_ATTRIBUTE_BGRA)
            attribute.swizzle = IR_SWIZZLE(2, 1, 0, 3);
        if (integer) {
            ir_require(program, IR_HAS_INTEGER_ATTRIBUTES);
            attribute.type = ir_attribute_type(program, reg);
            op = attribute.type == IR_UINT ? IR_U_TO_FLOAT : IR_TO_FLOAT;
        }
        ir_op1(program, op, ir_dst(IR_INPUT, reg, IR_XYZW), attribute);
    }
    const struct ir_port *diffuse = ir_find_port(&program->outputs, DIFFUSE);
    if (diffuse && program->fixed_colors)
        ir_op1(program, IR_MOV, ir_dst(IR_OUTPUT, diffuse->reg, IR_XYZW), ir_float(1.0F));
    /* A shader that writes only some components of the position leaves z = 0 and w = 1. */
    const struct ir_port *position = ir_find_port(&program->outputs, POSITION);
    if (position && ir_is_used(program, IR_OUTPUT, position->reg))
        ir_op1(program, IR_MOV, ir_dst(IR_OUTPUT, position->reg, IR_W), ir_float(1.0F));
}

/* A port's register, with zero in any lanes that belong to other ports. */
static struct ir_src read_port(struct ir_program *program, const struct ir_port *port) {
    struct ir_src reg = ir_src(IR_OUTPUT, port->reg);
    if (port->mask == IR_XYZW)
        return reg;
    /* Whoever reads fog or a point size looks in x, wherever it was packed. */
    if ((port->semantic == FOG || port->semantic == POINT_SIZE) && ir_width(port->mask) == 1)
        return ir_lane(reg, lowest_bit(port->mask));

    uint32_t foreign = 0;
    for (uint32_t i = 0; i < program->outputs.count; i++) {
        const struct ir_port *other = &program->outputs.list[i];
        if (other != port && other->reg == port->reg)
            foreign |= other->mask;
    }
    if (!foreign)
        return reg;
    struct ir_dst own = ir_scratch(program, IR_XYZW);
    ir_op1(program, IR_MOV, own, reg);
    ir_op1(program, IR_MOV, ir_masked(own, foreign), ir_float(0.0F));
    return ir_read(own);
}

/* Whether an unlinked pixel shader can find the varying with this semantic. */
static bool is_portable_varying(const struct ir_program *program, uint32_t semantic) {
    return ir_has(program, IR_HAS_NAMES) ||
           program->target.unmatched_input == IR_UNMATCHED_IS_IGNORED ||
           ir_get_fixed_location(program, semantic) != IR_NO_LOCATION;
}

/* Adds `extra` to `chosen`, unless the device has no room for the union. */
static void add_varyings_that_fit(const struct ir_program *program,
                                  uint16_t chosen[SLUICE_USAGE_COUNT],
                                  const uint16_t extra[SLUICE_USAGE_COUNT]) {
    uint32_t limit = program->options->device.varyings;
    uint32_t count = ir_count_clip_varyings(program);
    for (uint32_t usage = 0; limit > 0 && usage < SLUICE_USAGE_COUNT; usage++)
        count += count_bits(chosen[usage] | extra[usage]);
    if (limit > 0 && (count > limit || limit == SLUICE_DEVICE_NONE))
        return;
    for (uint32_t usage = 0; usage < SLUICE_USAGE_COUNT; usage++)
        chosen[usage] |= extra[usage];
}

/* Selects the varyings to write: by usage, a bit for each index. */
static void choose_varyings(const struct ir_program *program, uint16_t chosen[SLUICE_USAGE_COUNT]) {
    static const uint16_t model_2_inputs[SLUICE_USAGE_COUNT] = {
        [SLUICE_USAGE_TEXCOORD] = 0xFF, [SLUICE_USAGE_COLOR] = 0x3, [SLUICE_USAGE_FOG] = 0x1};

    memcpy(chosen, program->state->linked, sizeof program->state->linked);
    if (ir_is_linked_by_semantic(program))
        return;
    for (uint32_t i = 0; i < program->outputs.count; i++) {
        uint32_t semantic = program->outputs.list[i].semantic;
        if (semantic == POSITION || semantic == POINT_SIZE)
            continue;
        if (is_portable_varying(program, semantic))
            chosen[semantic / 16] |= (uint16_t)(1U << (semantic & 15));
        else
            ir_drop_output(program, ir_varying_names[semantic].text + strlen("v_"), false);
    }
    add_varyings_that_fit(program, chosen, model_2_inputs);
    if (program->target.unmatched_input != IR_UNMATCHED_NEEDS_CHECK)
        return;
    uint16_t gaps[SLUICE_USAGE_COUNT];
    for (uint32_t usage = 0; usage < SLUICE_USAGE_COUNT; usage++)
        gaps[usage] = (uint16_t)ir_find_gaps(program, chosen[usage]);
    add_varyings_that_fit(program, chosen, gaps);
}

static void write_varying(struct ir_program *program, uint32_t usage, uint32_t index,
                          const struct ir_port *port) {
    uint32_t semantic = ir_semantic(usage, index);
    bool centroid = program->state->linked_centroid[usage] >> index & 1;
    struct ir_dst varying = ir_varying(program, semantic, centroid);
    const struct ir_port *specular = semantic == FOG && !port && program->fixed_colors
                                         ? ir_find_port(&program->outputs, SPECULAR)
                                         : nullptr;
    if (specular) { /* Without oFog, the fog factor is the specular alpha. */
        ir_op1(program, IR_MOV, ir_saturated(varying),
               ir_lane(ir_src(IR_OUTPUT, specular->reg), 3));
        return;
    }
    if (!port) {
        bool white = usage == SLUICE_USAGE_COLOR && index == 0 && program->fixed_colors;
        program->defaulted[usage] |= (uint16_t)(1U << index);
        if (white || !program->target.zeroes_varyings)
            ir_op1(program, IR_MOV, varying, ir_float(white ? 1.0F : 0.0F));
        else
            ir_mark_register(program, IR_VARYING, semantic);
        return;
    }
    varying.saturate =
        program->fixed_colors && (usage == SLUICE_USAGE_COLOR || usage == SLUICE_USAGE_FOG);
    ir_op1(program, IR_MOV, varying, read_port(program, port));
    ir_free_scratch(program);
}

static void write_point_size(struct ir_program *program) {
    const struct ir_port *port = ir_find_port(&program->outputs, POINT_SIZE);
    struct ir_dst result = ir_dst(IR_NAMED, IR_POINT_SIZE, IR_X);
    if (program->state->flags & SLUICE_STATE_POINTS) {
        struct ir_src sizes = ir_state(SLUICE_STATE_REGISTER_POINT);
        struct ir_dst size = ir_scratch(program, IR_X);
        ir_require(program, IR_HAS_POINTS);
        ir_op2(program, ir_select_min_max(program, IR_MAX), size, ir_lane(sizes, 1),
               port ? read_port(program, port) : sizes);
        ir_op2(program, IR_MIN, result, ir_lane(sizes, 2), ir_read(size));
    } else if (port && ir_has(program, IR_HAS_POINTS)) {
        ir_op1(program, IR_MOV, result, read_port(program, port));
    }
}

static void write_clip_distances(struct ir_program *program, struct ir_src position) {
    uint32_t ordinal = 0;
    for (uint32_t planes = program->state->clip_planes; planes; planes &= planes - 1) {
        uint32_t plane = lowest_bit(planes);
        struct ir_dst distance = ir_clips_natively(program)
                                     ? ir_dst(IR_NAMED, IR_CLIP_DISTANCE + plane, IR_X)
                                     : ir_clip_varying(ordinal++);
        ir_op2(program, IR_DP4, distance, position,
               ir_state(SLUICE_STATE_REGISTER_CLIP_PLANES + plane));
    }
}

void ir_write_position(struct ir_program *program, struct ir_dst position) {
    struct ir_src value = ir_read(position);
    struct ir_src w = ir_lane(value, 3);
    if (!program->has_centered_pixels && !ir_option(program, SLUICE_OPTION_NO_HALF_PIXEL))
        ir_op3(program, IR_MAD, ir_masked(position, IR_XY), ir_state(SLUICE_STATE_REGISTER_TARGET),
               w, value);
    if (program->target.api <= IR_VULKAN && program->options->y_flip != SLUICE_Y_FLIP_NEVER)
        ir_op1(program, IR_MOV, ir_masked(position, IR_Y), ir_flip_y(program, value, IR_Y));
    if (ir_is_opengl(program) && !ir_option(program, SLUICE_OPTION_DEPTH_ZERO_TO_ONE))
        ir_op3(program, IR_MAD, ir_masked(position, IR_Z), value, ir_float(2.0F), ir_negate(w));
    ir_op1(program, IR_MOV, ir_dst(IR_NAMED, IR_POSITION, IR_XYZW), value);
}

void ir_write_vertex_outputs(struct ir_program *program) {
    uint16_t chosen[SLUICE_USAGE_COUNT];
    choose_varyings(program, chosen);
    uint8_t port_numbers[UINT8_MAX + 1] = {}; /* By semantic, from 1. */
    for (uint32_t i = program->outputs.count; i > 0; i--)
        port_numbers[program->outputs.list[i - 1].semantic] = (uint8_t)i;
    for (uint32_t usage = 0; usage < SLUICE_USAGE_COUNT; usage++) {
        for (uint32_t indices = chosen[usage]; indices; indices &= indices - 1) {
            uint32_t index = lowest_bit(indices), number = port_numbers[ir_semantic(usage, index)];
            write_varying(program, usage, index,
                          number ? &program->outputs.list[number - 1] : nullptr);
        }
    }
    write_point_size(program);

    const struct ir_port *port = ir_find_port(&program->outputs, POSITION);
    struct ir_dst position = port ? ir_dst(IR_OUTPUT, port->reg, IR_XYZW) //
                                  : ir_scratch(program, IR_XYZW);
    /* A negative w is always clipped, whereas llvmpipe 26 draws a point at (0, 0, 0, 0). */
    if (!port)
        ir_op1(program, IR_MOV, position, ir_float(-1.0F));
    write_clip_distances(program, ir_read(position));
    ir_write_position(program, position);
}
