#include "ir/build.h"
#include "ir/entry.h"
#include "ir/min_max.h"

#define LOG2_E 1.44269504F

/* (0, 0) at the point's top left to (1, 1) at its bottom right. */
static struct ir_src sprite_coordinates(struct ir_program *program) {
    struct ir_dst result = ir_scratch(program, IR_XYZW);
    struct ir_dst y = ir_masked(result, IR_Y);
    ir_op1(program, IR_MOV, result, ir_float(0.0F));
    ir_op1(program, IR_MOV, ir_masked(result, IR_XY), ir_named(IR_POINT_COORDINATES));
    ir_require(program, IR_HAS_POINTS);
    if (!ir_is_opengl(program))
        return ir_read(result);
    ir_op2(program, IR_ADD, y, ir_named(IR_POINT_COORDINATES), ir_float(-0.5F));
    ir_op2(program, IR_ADD, y, ir_flip_y(program, ir_read(result), IR_Y), ir_float(0.5F));
    return ir_read(result);
}

static void read_varyings(struct ir_program *program) {
    bool sprites = program->state->flags & SLUICE_STATE_POINT_SPRITES;
    uint64_t filled = 0;
    for (uint32_t i = 0; i < program->inputs.count; i++) {
        const struct ir_port *port = &program->inputs.list[i];
        uint32_t usage = port->semantic / 16U;
        if (!ir_is_used(program, IR_INPUT, port->reg))
            continue;
        /* Shaders read lanes that they did not declare, so the first port fills the register. */
        uint32_t mask = filled >> port->reg & 1 ? port->mask : IR_XYZW;
        filled |= (uint64_t)1 << port->reg;

        struct ir_dst reg = ir_dst(IR_INPUT, port->reg, mask);
        reg.saturate = program->saturates_color_inputs && usage == SLUICE_USAGE_COLOR;
        if (sprites && usage == SLUICE_USAGE_TEXCOORD)
            ir_op1(program, IR_MOV, reg, sprite_coordinates(program));
        else
            ir_op1(program, IR_MOV, reg,
                   ir_read(ir_varying(program, port->semantic, port->centroid)));
        ir_free_scratch(program);
    }
}

void ir_read_window_position(struct ir_program *program, struct ir_dst position) {
    struct ir_src window = ir_named(IR_FRAGMENT_POSITION);
    ir_op1(program, IR_MOV, position, window);
    if (ir_is_opengl(program) && program->options->y_flip != SLUICE_Y_FLIP_ALWAYS)
        ir_op2(program, IR_ADD, ir_masked(position, IR_Y),
               ir_lane(ir_state(SLUICE_STATE_REGISTER_TARGET), 3),
               ir_negate(ir_flip_y(program, window, IR_Y)));
}

void ir_read_clip_w(struct ir_program *program, struct ir_dst dst) {
    struct ir_src w = ir_lane(ir_named(IR_FRAGMENT_POSITION), 3);
    if (program->target.api == IR_DIRECT3D)
        ir_op1(program, IR_MOV, dst, w);
    else
        ir_op2(program, IR_DIV, dst, ir_float(1.0F), w);
}

static void read_position(struct ir_program *program) {
    struct ir_dst position = ir_dst(IR_INPUT, IR_INPUT_VPOS, IR_XY);
    ir_read_window_position(program, position);
    /* Not a subtraction of 0.5: with multisampling, the position can lie elsewhere in the pixel. */
    if (!ir_option(program, SLUICE_OPTION_HALF_INTEGER_VPOS))
        ir_op1(program, IR_FLOOR, position, ir_read(position));
}

void ir_read_pixel_inputs(struct ir_program *program) {
    read_varyings(program);
    if (ir_is_used(program, IR_INPUT, IR_INPUT_VPOS))
        read_position(program);
    if (ir_is_used(program, IR_INPUT, IR_INPUT_VFACE))
        ir_op1(program, IR_MOV, ir_dst(IR_INPUT, IR_INPUT_VFACE, IR_XYZW), ir_named(IR_FACE));
}

static void discard_when(struct ir_program *program, struct ir_src a, enum ir_comparison comparison,
                         struct ir_src b) {
    program->discards = true;
    ir_when(program, IR_DISCARD, a, comparison, b);
}

/* Discarding only now keeps the neighbours' derivatives defined throughout the shader. */
void ir_discard_killed(struct ir_program *program) {
    for (uint32_t lanes = program->kill_mask; lanes; lanes &= lanes - 1)
        discard_when(program, ir_lane(ir_src(IR_KILL, 0), lowest_bit(lanes)), IR_LESS,
                     ir_float(0.0F));
}

static void discard_clipped(struct ir_program *program) {
    if (ir_clips_natively(program))
        return;
    for (uint32_t i = 0; i < count_bits(program->state->clip_planes); i++) {
        struct ir_dst distance = ir_clip_varying(i);
        discard_when(program, ir_lane(ir_read(distance), lowest_bit(distance.mask)), IR_LESS,
                     ir_float(0.0F));
    }
}

static void test_alpha(struct ir_program *program) {
    static const enum ir_comparison failure[] = {
        [SLUICE_COMPARE_NEVER] = IR_ALWAYS,       [SLUICE_COMPARE_LESS] = IR_GREATER_EQUAL,
        [SLUICE_COMPARE_EQUAL] = IR_NOT_EQUAL,    [SLUICE_COMPARE_LESS_EQUAL] = IR_GREATER,
        [SLUICE_COMPARE_GREATER] = IR_LESS_EQUAL, [SLUICE_COMPARE_NOT_EQUAL] = IR_EQUAL,
        [SLUICE_COMPARE_GREATER_EQUAL] = IR_LESS};
    uint32_t test = program->state->alpha_test;
    if (test == SLUICE_COMPARE_OFF || test == SLUICE_COMPARE_ALWAYS)
        return;
    struct ir_src output_alpha = ir_lane(ir_src(IR_OUTPUT, 0), 3);
    struct ir_dst alpha = ir_scratch(program, IR_X);
    /* ANGLE drops what follows a plain discard, and then will not draw without the outputs. */
    if (test == SLUICE_COMPARE_NEVER) {
        ir_op1(program, IR_MOV, ir_saturated(alpha), output_alpha);
        discard_when(program, ir_read(alpha), IR_GREATER_EQUAL, ir_float(-1.0F));
        return;
    }
    /* Alpha keeps its range. With the constant first, IR_MAX turns a NaN into the constant. */
    ir_op2(program, ir_select_min_max(program, IR_MAX), alpha, ir_float(-1.0F), output_alpha);
    ir_op3(program, IR_MAD, alpha, ir_read(alpha), ir_float(255.0F), ir_float(0.5F));
    ir_op1(program, IR_FLOOR, alpha, ir_read(alpha));
    discard_when(program, ir_read(alpha), failure[test],
                 ir_lane(ir_state(SLUICE_STATE_REGISTER_FOG_COLOR_ALPHA), 3));
}

/* Leaves the share of the pixel's own colour in `factor`. */
static void compute_fog_factor(struct ir_program *program, struct ir_dst factor) {
    uint32_t mode = program->state->fog;
    struct ir_src value = ir_read(factor);
    if (mode == SLUICE_FOG_VERTEX) {
        struct ir_dst fog = ir_varying(program, ir_semantic(SLUICE_USAGE_FOG, 0), false);
        ir_op1(program, IR_MOV, ir_saturated(factor), ir_read(fog));
        return;
    }
    struct ir_src parameters = ir_state(SLUICE_STATE_REGISTER_FOG);
    struct ir_src distance = ir_lane(ir_named(IR_FRAGMENT_POSITION), 2);
    if (program->state->flags & SLUICE_STATE_FOG_FROM_W) {
        ir_read_clip_w(program, factor);
        distance = value;
    }
    if (mode == SLUICE_FOG_LINEAR) {
        ir_op2(program, IR_ADD, factor, parameters, ir_negate(distance));
        ir_op2(program, IR_MUL, ir_saturated(factor), value, ir_lane(parameters, 1));
        return;
    }
    ir_op2(program, IR_MUL, factor, distance, ir_lane(parameters, 2));
    if (mode == SLUICE_FOG_EXP2)
        ir_op2(program, IR_MUL, factor, value, value);
    ir_op2(program, IR_MUL, factor, value, ir_float(-LOG2_E));
    ir_op1(program, IR_EXP2, ir_saturated(factor), value);
}

static void apply_fog(struct ir_program *program) {
    struct ir_dst factor = ir_scratch(program, IR_X);
    struct ir_dst color = ir_dst(IR_OUTPUT, 0, IR_XYZ);
    struct ir_src fog = ir_state(SLUICE_STATE_REGISTER_FOG_COLOR_ALPHA);
    compute_fog_factor(program, factor);
    ir_op2(program, IR_ADD, color, ir_read(color), ir_negate(fog));
    ir_op3(program, IR_MAD_Z, color, ir_read(color), ir_lane(ir_read(factor), 0), fog);
}

/* Direct3D clamps written depth to the viewport's range, which other APIs need not. */
void ir_write_depth(struct ir_program *program, struct ir_src depth) {
    struct ir_dst raised = ir_scratch(program, IR_X);
    struct ir_dst range = ir_scratch(program, IR_X);
    struct ir_src given = ir_state(SLUICE_STATE_REGISTER_DEPTH_RANGE);
    bool built_in = ir_has(program, IR_HAS_NAMES);
    struct ir_src nearest = built_in ? ir_named(IR_DEPTH_NEAR) : ir_lane(given, 0);
    struct ir_src farthest = built_in ? ir_named(IR_DEPTH_FAR) : ir_lane(given, 1);
    ir_require(program, IR_HAS_FRAG_DEPTH);
    ir_op2(program, IR_MIN, range, nearest, farthest);
    ir_op2(program, ir_select_min_max(program, IR_MAX), raised, ir_read(range), depth);
    ir_op2(program, IR_MAX, range, nearest, farthest);
    ir_op2(program, IR_MIN, ir_dst(IR_NAMED, IR_DEPTH, IR_X), ir_read(range), ir_read(raised));
}

void ir_write_pixel_outputs(struct ir_program *program) {
    ir_discard_killed(program);
    discard_clipped(program);
    test_alpha(program);
    if (program->fixed_colors && program->state->fog != SLUICE_FOG_OFF)
        apply_fog(program);
    uint64_t targets = (ir_used(program, IR_OUTPUT) | 1) & bits_below(IR_COLORS, 0);
    if (targets > 1)
        ir_require(program, IR_HAS_DRAW_BUFFERS);
    for (; targets; targets &= targets - 1)
        ir_op1(program, IR_MOV, ir_dst(IR_NAMED, IR_COLOR + lowest_bit(targets), IR_XYZW),
               ir_src(IR_OUTPUT, lowest_bit(targets)));
    if (ir_is_used(program, IR_OUTPUT, IR_OUTPUT_DEPTH))
        ir_write_depth(program, ir_src(IR_OUTPUT, IR_OUTPUT_DEPTH));
}
