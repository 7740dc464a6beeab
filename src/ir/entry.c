#include "ir/entry.h"

#include "ir/build.h"
#include "ir/harden.h"

void ir_finish_body(struct ir_program *program) {
    bool vertex = program->stage == SLUICE_STAGE_VERTEX;
    ir_mark(program, IR_END, 0);
    ir_emit_accessors(program);

    ir_mark(program, IR_BEGIN_ENTRY, 0);
    ir_start_guards(program);
    ir_free_scratch(program);
    (vertex ? ir_read_vertex_inputs : ir_read_pixel_inputs)(program);
    ir_mark(program, IR_CALL, IR_ALWAYS);
    ir_free_scratch(program);
    (vertex ? ir_write_vertex_outputs : ir_write_pixel_outputs)(program);
    ir_mark(program, IR_END, 0);
}

struct ir_src ir_flip_y(struct ir_program *program, struct ir_src value, uint32_t mask) {
    if (!ir_is_opengl(program))
        return ir_negate(value);
    if (program->options->y_flip != SLUICE_Y_FLIP_PER_DRAW)
        return program->options->y_flip == SLUICE_Y_FLIP_ALWAYS ? ir_negate(value) : value;
    /* The factor is -2 or 0, so that a uniform which was never set flips nothing. */
    struct ir_src factor = ir_lane(ir_state(SLUICE_STATE_REGISTER_TARGET), 2);
    struct ir_dst flipped = ir_scratch(program, mask);
    ir_op3(program, IR_MAD, flipped, value, factor, value);
    return ir_read(flipped);
}

void ir_derivative_y(struct ir_program *program, enum ir_op op, struct ir_dst dst,
                     struct ir_src src) {
    if (!ir_is_opengl(program)) {
        ir_op1(program, op, dst, src);
        return;
    }
    struct ir_dst upward = ir_scratch(program, dst.mask);
    ir_op1(program, op, upward, src);
    ir_op1(program, IR_MOV, dst, ir_negate(ir_flip_y(program, ir_read(upward), dst.mask)));
}

struct ir_dst ir_varying(struct ir_program *program, uint32_t semantic, bool centroid) {
    uint32_t flags = program->state->flags;
    bool color = semantic / 16 == SLUICE_USAGE_COLOR;
    if (color && (flags & SLUICE_STATE_FLAT)) {
        ir_require(program, IR_HAS_FLAT);
    } else if (!(flags & SLUICE_STATE_SINGLE_SAMPLED)) {
        if (centroid)
            ir_require(program, IR_HAS_CENTROID);
        /* Direct3D always samples colours at the centroid. */
        if (centroid || (color && ir_has(program, IR_HAS_CENTROID)))
            program->centroid[semantic / 16] |= (uint16_t)(1U << semantic % 16);
    }
    return ir_dst(IR_VARYING, semantic, IR_XYZW);
}

struct ir_dst ir_clip_varying(uint32_t ordinal) {
    return ir_dst(IR_VARYING, ir_semantic(SLUICE_USAGE_CLIP, ordinal / 4), 1U << ordinal % 4);
}
