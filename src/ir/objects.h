/* Bindings and arrays, and access to them that stays within bounds. */
#ifndef SLUICE_IR_OBJECTS_H
#define SLUICE_IR_OBJECTS_H

#include "ir/program.h"

/* The object with the key of `model`, made from it if there is none yet. Null after a failure. */
struct ir_object *ir_find_object(struct ir_program *program, const struct ir_object *model);

/* The object with this key, or null. */
struct ir_object *ir_object_with(const struct ir_stage *stage, const sluice_binding_key *key);

/* What the host says about a binding, or null. */
const sluice_override *ir_find_override(const struct ir_program *program,
                                        const sluice_binding_key *key);

static inline struct ir_src ir_object_src(const struct ir_object *object) {
    return ir_typed(ir_src(IR_OBJECT, object->number), object->type);
}

/* An element of an array of vectors, which must be below its size. */
static inline struct ir_src ir_element(const struct ir_object *object, uint32_t element) {
    return ir_typed(ir_src(IR_ELEMENT_OF, (uint32_t)object->number << 16 | element), object->type);
}

/* Opens a block that runs if the first lane of `index` is below `size`. Close it with the second.
 */
void ir_begin_in_bounds(struct ir_program *program, struct ir_src index, struct ir_src size);
void ir_end_in_bounds(struct ir_program *program);

/* An index that is below `size` even where the block is skipped, since a driver may run both sides
 * of a branch. A size of 0 is a buffer's, which the driver knows and keeps to. */
struct ir_src ir_safe_index(struct ir_program *program, struct ir_src index, uint32_t size);

/* The elements of an array, or the words of a buffer. */
struct ir_src ir_size_of(struct ir_program *program, const struct ir_object *object);

/* For an `index` that the caller has checked. */
void ir_read_unchecked(struct ir_program *program, struct ir_dst dst,
                       const struct ir_object *object, struct ir_src index);
void ir_write_unchecked(struct ir_program *program, const struct ir_object *object, uint32_t mask,
                        struct ir_src index, struct ir_src value);

/* Each of these does nothing if `index`, which is not a literal, is `size` or more. */
void ir_read_element(struct ir_program *program, struct ir_dst dst, const struct ir_object *object,
                     struct ir_src index, struct ir_src size);
void ir_write_element(struct ir_program *program, const struct ir_object *object, uint32_t mask,
                      struct ir_src index, struct ir_src size, struct ir_src value);

/* In the entry point: sets private and shared arrays to zero. */
void ir_clear_arrays(struct ir_program *program);

#endif
