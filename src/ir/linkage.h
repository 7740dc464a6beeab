/* What keeps two stages safe together when the host has not linked them.
 *
 * Such stages agree on a set of portable locations. All but the last two are fixed: each belongs
 * to one semantic, or in DXBC to one register. The last two are shared by every other semantic,
 * and only a linked producer writes a value to them. Where the API does not reject an input that
 * has no output, an unlinked producer writes zero to each portable location that it does not use,
 * and a consumer that reads any other location is rejected unless its state says that it is linked.
 */
#ifndef SLUICE_IR_LINKAGE_H
#define SLUICE_IR_LINKAGE_H

#include "ir/program.h"

enum {
    /* With every built-in output, these fill the 128 components of a Direct3D 11 class device. */
    IR_MAX_PORTABLE_LOCATIONS = 28,
    IR_SHARED_LOCATIONS = 2,
    /* Between hull and domain shaders, where Vulkan has 30 locations for both kinds together. */
    IR_PORTABLE_CONTROL_POINT_LOCATIONS = 16,
    IR_PORTABLE_PATCH_LOCATIONS = 14
};

#define IR_LINK_ADVICE "translate the stages together, as a pipeline"

static inline bool ir_has_linked_state(const struct ir_program *program) {
    return program->state->flags & SLUICE_STATE_LINKED;
}

/* The number of portable locations, for the target and the device. */
uint32_t ir_count_portable_locations(const struct ir_program *program);

/* The first shared location, which is at least `minimum`. */
uint32_t ir_get_first_shared_location(const struct ir_program *program, uint32_t minimum);

/* Adds a location for a semantic without a fixed one to `taken`, and returns it: a shared one, or
 * else the lowest that is free. `taken` must have a free location. */
uint32_t ir_allocate_location(struct ir_program *program, uint32_t first_shared, uint64_t *taken);

/* For an output of an unlinked producer that has no fixed location. The caller leaves it out, and
 * this rejects the shader if the output `is_required`, or if a consumer would read zero instead of
 * failing to link. */
void ir_drop_output(const struct ir_program *program, const char *semantic, bool is_required);

/* Whether the target needs this producer to write every portable location, if it is unlinked. */
static inline bool ir_needs_padding(const struct ir_program *program) {
    /* Stream output takes the spare locations, and a stage with it often has no consumer. */
    return program->target.unmatched_input == IR_UNMATCHED_IS_UNDEFINED &&
           !(program->parts &&
             (program->state->captures[0].mask || program->parts->is_never_rasterized));
}

/* With IR_UNMATCHED_NEEDS_CHECK, the clear bits of `written` below its highest: the emitter's check
 * covers only what lies above them. Zero for other targets, or if the device has no room. */
uint32_t ir_find_gaps(const struct ir_program *program, uint32_t written);

/* For an unlinked producer that writes the locations in `written`: the further ones that it must
 * set to zero as ordinary outputs. It may set `program->padding` instead. */
uint32_t ir_pad_outputs(struct ir_program *program, uint32_t written);

/* The same for the patch constants of a hull shader. */
uint32_t ir_pad_patch_outputs(const struct ir_program *program, uint32_t written);

/* Direct3D requires the same signatures in a hull and a domain shader. This adds an unused input to
 * a domain shader, at the last register that the hull shader declares. */
void ir_pad_domain_inputs(struct ir_program *program);

/* Rejects a consumer whose inputs an unlinked producer could leave undefined, or fill from another
 * semantic. Both masks are of the locations or registers that it reads. */
void ir_check_inputs(const struct ir_program *program, uint64_t inputs, uint64_t patch_inputs);

/* Direct3D 9 */

/* Whether a vertex shader's state describes a Direct3D 9 pixel shader. */
bool ir_is_linked_by_semantic(const struct ir_program *program);

enum { IR_NO_LOCATION = 0xFF };

/* The fixed location of an ir_semantic(), or IR_NO_LOCATION. */
uint32_t ir_get_fixed_location(const struct ir_program *program, uint32_t semantic);

/* Sets the location of each varying. Returns one more than the highest. */
uint32_t ir_locate_varyings(struct ir_program *program, sluice_element *varyings, uint32_t count);

#endif
