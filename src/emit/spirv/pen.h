/* Writes the instructions that nearly every record needs. A pen keeps the cursor and the next id in
 * the processor's registers, and checks for room only when it is taken. */
#ifndef SLUICE_EMIT_SPIRV_PEN_H
#define SLUICE_EMIT_SPIRV_PEN_H

#include "emit/spirv/types.h"

/* It has room for SPIRV_SLACK words. Nothing else may add to the module until it is put down. */
struct spirv_pen {
    struct spirv_module *module;
    uint32_t *at;
    uint32_t id;
};

/* The lanes that each swizzle picks. */
extern HIDDEN const uint32_t spirv_swizzles[256][4];

/* For merging: all ones in the lanes of a mask, and a second vector's numbers for the others. */
struct spirv_mask {
    uint32_t taken[4], kept[4];
};
extern HIDDEN const struct spirv_mask spirv_masks[16];

/* The bits of a swizzle that belong to each mask. */
extern HIDDEN const uint8_t spirv_swizzle_masks[16];

static ALWAYS_INLINE struct spirv_pen pen_take(struct spirv_module *module) {
    return (struct spirv_pen){module, spirv_reserve(module, &module->code, 0),
                              (uint32_t)module->next_id};
}

static ALWAYS_INLINE struct spirv_module *pen_put_down(const struct spirv_pen *pen) {
    pen->module->code.at = pen->at;
    pen->module->next_id = pen->id;
    return pen->module;
}

/* Ends an instruction of `words`, whose operands are in place, and gives its result. */
static ALWAYS_INLINE uint32_t pen_finish(struct spirv_pen *pen, uint32_t op, uint32_t words,
                                         uint32_t type) {
    pen->at[0] = spirv_first_word(op, words);
    pen->at[1] = type;
    pen->at[2] = pen->id;
    pen->at += words;
    return pen->id++;
}

static ALWAYS_INLINE uint32_t pen_unary(struct spirv_pen *pen, uint32_t op, uint32_t type,
                                        uint32_t operand) {
    pen->at[3] = operand;
    return pen_finish(pen, op, 4, type);
}

static ALWAYS_INLINE uint32_t pen_binary(struct spirv_pen *pen, uint32_t op, uint32_t type,
                                         uint32_t first, uint32_t second) {
    pen->at[3] = first;
    pen->at[4] = second;
    return pen_finish(pen, op, 5, type);
}

static ALWAYS_INLINE uint32_t pen_shuffle(struct spirv_pen *pen, uint32_t type, uint32_t width,
                                          uint32_t first, uint32_t second,
                                          const uint32_t lanes[4]) {
    pen->at[3] = first;
    pen->at[4] = second;
    memcpy(pen->at + 5, lanes, 4 * sizeof *lanes);
    return pen_finish(pen, OP_VECTOR_SHUFFLE, 5 + width, spirv_type(type, width));
}

static ALWAYS_INLINE uint32_t pen_cast(struct spirv_pen *pen, uint32_t value, uint32_t from,
                                       uint32_t to) {
    return from == to ? value : pen_unary(pen, OP_BITCAST, spirv_type(to, 4), value);
}

/* `result` is the id of the value's type. */
static ALWAYS_INLINE uint32_t pen_modify(struct spirv_pen *pen, uint32_t value, uint32_t modifiers,
                                         bool is_float, uint32_t result) {
    if (!UNLIKELY(modifiers))
        return value;
    if (modifiers & IR_ABSOLUTE) {
        spirv_copy(pen->at + 3, WORDS(ID_STD, is_float ? STD_F_ABS : STD_S_ABS, value));
        value = pen_finish(pen, OP_EXT_INST, 6, result);
    }
    if (modifiers & IR_NEGATE)
        value = pen_unary(pen, is_float ? OP_F_NEGATE : OP_S_NEGATE, result, value);
    return value;
}

/* `value` itself, if the swizzle changes no lane in `mask`. */
static ALWAYS_INLINE uint32_t pen_swizzle(struct spirv_pen *pen, uint32_t value, uint32_t type,
                                          uint32_t swizzle, uint32_t mask) {
    if (!((swizzle ^ IR_IDENTITY) & spirv_swizzle_masks[mask]))
        return value;
    return pen_shuffle(pen, type, 4, value, value, spirv_swizzles[swizzle]);
}

/* The first `width` lanes of the swizzled value. */
static ALWAYS_INLINE uint32_t pen_narrow(struct spirv_pen *pen, uint32_t value, uint32_t type,
                                         uint32_t swizzle, uint32_t width) {
    if (width == 1)
        return pen_binary(pen, OP_COMPOSITE_EXTRACT, spirv_type(type, 1), value,
                          ir_swizzle_lane(swizzle, 0));
    if (width == 4 && swizzle == IR_IDENTITY)
        return value;
    return pen_shuffle(pen, type, width, value, value, spirv_swizzles[swizzle]);
}

/* `old`, with the lanes in `mask` taken from the swizzled `value`. */
static ALWAYS_INLINE uint32_t pen_merge(struct spirv_pen *pen, uint32_t old, uint32_t value,
                                        uint32_t type, uint32_t swizzle, uint32_t mask) {
    uint32_t lanes[4];
    for (uint32_t i = 0; i < 4; i++)
        lanes[i] =
            (spirv_swizzles[swizzle][i] & spirv_masks[mask].taken[i]) | spirv_masks[mask].kept[i];
    return pen_shuffle(pen, type, 4, value, old, lanes);
}

static ALWAYS_INLINE bool spirv_is_cached(uint32_t file, uint32_t index) {
    return file < SPIRV_CACHED_FILES && index < SPIRV_NEAR;
}

/* These two are for a register of which spirv_is_cached() is true. */
static ALWAYS_INLINE uint32_t pen_register(struct spirv_pen *pen, uint32_t file, uint32_t index,
                                           uint32_t type) {
    uint32_t slot = file * SPIRV_NEAR + index, *value = &pen->module->values[slot];
    if (*value < pen->module->first_good)
        *value = pen_unary(pen, OP_LOAD, spirv_type(type, 4), ID_REGISTERS + slot);
    return *value;
}

static ALWAYS_INLINE void pen_set_register(struct spirv_pen *pen, uint32_t file, uint32_t index,
                                           uint32_t value) {
    uint32_t slot = file * SPIRV_NEAR + index;
    pen->at[0] = spirv_first_word(OP_STORE, 3);
    pen->at[1] = ID_REGISTERS + slot;
    pen->at[2] = value;
    pen->at += 3;
    pen->module->values[slot] = value;
}

#endif
