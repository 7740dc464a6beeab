/* The entry point: it feeds the main program from the pipeline, calls it, and then does what
 * Direct3D did outside the shader. */
#ifndef SLUICE_IR_ENTRY_H
#define SLUICE_IR_ENTRY_H

#include "ir/program.h"

/* Ends the body: closes the open function, then adds the accessors and the entry point. */
void ir_finish_body(struct ir_program *program);

/* The lanes of `value` in `mask`, negated if row 0 of the target is its top. */
struct ir_src ir_flip_y(struct ir_program *program, struct ir_src value, uint32_t mask);

/* dst = a derivative along Direct3D's y, which points down. `op` is IR_DDY or IR_DDY_FINE. */
void ir_derivative_y(struct ir_program *program, enum ir_op op, struct ir_dst dst,
                     struct ir_src src);

/* Sets x and y of `position` to the fragment's, counted from the top left. */
void ir_read_window_position(struct ir_program *program, struct ir_dst position);

/* Sets the lanes of `dst` to the w of the fragment's clip position. */
void ir_read_clip_w(struct ir_program *program, struct ir_dst dst);

/* Writes the first lane of `depth` as the fragment's. */
void ir_write_depth(struct ir_program *program, struct ir_src depth);

/* Discards the pixel if a lane of IR_KILL says so. */
void ir_discard_killed(struct ir_program *program);

/* Moves `position`, a float register, to the target's conventions, and outputs it. */
void ir_write_position(struct ir_program *program, struct ir_dst position);

/* The rest is shared by the stages' own files. */

/* Models 1 to 3 never take clip distances from an extension, as they can do without. */
static inline bool ir_clips_natively(const struct ir_program *program) {
    return program->target.core_features >> IR_HAS_CLIP_DISTANCE & 1;
}

/* The varyings that carry clip distances. */
static inline uint32_t ir_count_clip_varyings(const struct ir_program *program) {
    return ir_clips_natively(program) ? 0 : (count_bits(program->state->clip_planes) + 3) / 4;
}

void ir_read_vertex_inputs(struct ir_program *program);
void ir_write_vertex_outputs(struct ir_program *program);
void ir_read_pixel_inputs(struct ir_program *program);
void ir_write_pixel_outputs(struct ir_program *program);

/* The varying with this semantic, which gets its interpolation here. */
struct ir_dst ir_varying(struct ir_program *program, uint32_t semantic, bool centroid);

/* The lane of a varying that carries the `ordinal`th enabled clip plane. */
struct ir_dst ir_clip_varying(uint32_t ordinal);

#endif
