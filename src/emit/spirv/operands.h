/* Reads and writes operands. Every value has four lanes, whatever the mask: drivers drop the lanes
 * that nothing uses. Registers are private variables. Each write is stored at once, and its value
 * serves later reads until the flow of control joins. */
#ifndef SLUICE_EMIT_SPIRV_OPERANDS_H
#define SLUICE_EMIT_SPIRV_OPERANDS_H

#include "emit/spirv/pen.h"

static inline void spirv_forget_values(struct spirv_module *module) {
    module->first_good = module->next_id;
}

/* After a call of a function that writes no other registers. */
static inline void spirv_forget_addresses(struct spirv_module *module) {
    module->values[IR_ADDRESS * SPIRV_NEAR] = module->values[IR_ADDRESS * SPIRV_NEAR + 1] = 0;
}

static ALWAYS_INLINE uint32_t spirv_cast(struct spirv_module *module, uint32_t value, uint32_t from,
                                         uint32_t to) {
    return from == to ? value : COMPUTE(module, OP_BITCAST, spirv_type(to, 4), value);
}

/* One of two scalar constants, by a boolean. */
uint32_t spirv_choose(struct spirv_module *module, uint32_t truth, uint32_t type, uint32_t yes,
                      uint32_t no);

/* Four lanes from a value of `width`, repeated. */
uint32_t spirv_widen(struct spirv_module *module, uint32_t value, uint32_t type, uint32_t width);

/* The first `width` lanes of the swizzled value. */
uint32_t spirv_narrow(struct spirv_module *module, uint32_t value, uint32_t type, uint32_t swizzle,
                      uint32_t width);

static inline uint32_t spirv_literal_lane(const struct spirv_module *module,
                                          const struct ir_src *src, uint32_t lane) {
    if (src->file == IR_LITERAL)
        return src->index;
    return module->program->parts->vectors[src->index][spirv_swizzles[src->swizzle][lane]];
}

/* A source as `type`, which is plain. The lanes outside `mask` may hold anything. */
uint32_t spirv_source(struct spirv_module *module, const struct ir_src *src, uint32_t type,
                      uint32_t mask);

/* The first `width` lanes of a source, as a value of that width. */
uint32_t spirv_lanes(struct spirv_module *module, const struct ir_src *src, uint32_t type,
                     uint32_t width);

/* A lane of IR_ADDRESS, where the IR leaves what a record has no room for. */
uint32_t spirv_address(struct spirv_module *module, enum ir_address lane, uint32_t type);

/* The IR moves an index to IR_ADDRESS just before the records that use it. This keeps the constant
 * of a literal one in `known_addresses`, as a constant index needs no feature of the device. */
void spirv_note_address(struct spirv_module *module, const struct ir_dst *dst,
                        const struct ir_src *src);

static inline uint32_t spirv_index(struct spirv_module *module, enum ir_address lane) {
    uint32_t known = module->known_addresses[lane];
    return known ? known : spirv_address(module, lane, IR_UINT);
}

/* Writes the swizzled `value`, four lanes of `type`. */
void spirv_write(struct spirv_module *module, const struct ir_dst *dst, uint32_t value,
                 uint32_t type, uint32_t swizzle);

/* Writes a value of `width`, repeated. */
void spirv_write_lanes(struct spirv_module *module, const struct ir_dst *dst, uint32_t value,
                       uint32_t type, uint32_t width);

/* Where an operand is kept. */
struct spirv_place {
    uint32_t pointer;
    uint8_t type, width;
};

/* The element of an object that holds vectors. */
struct spirv_place spirv_element(struct spirv_module *module, const struct ir_object *array,
                                 uint32_t index);

/* Four lanes of the place's type. */
uint32_t spirv_load(struct spirv_module *module, struct spirv_place place);
void spirv_store(struct spirv_module *module, struct spirv_place place, uint32_t value,
                 uint32_t swizzle, uint32_t mask);

/* The rest does the same with a pen, and the usual case inline. To fetch is to read a whole operand
 * that is no literal, without its swizzle and modifiers. */

uint32_t spirv_read_other(struct spirv_module *module, const struct ir_src *src, uint32_t type,
                          uint32_t mask);
uint32_t spirv_fetch_other(struct spirv_module *module, const struct ir_src *src, uint32_t type);
uint32_t spirv_literal(struct spirv_module *module, const struct ir_src *src, uint32_t type,
                       uint32_t width);
void spirv_write_other(struct spirv_module *module, const struct ir_dst *dst, uint32_t value,
                       uint32_t type, uint32_t swizzle);

/* Without `casts`, the caller knows that a register has the type that it is used as. */
static ALWAYS_INLINE uint32_t pen_fetch_register(struct spirv_pen *pen, const struct ir_src *src,
                                                 uint32_t type, bool casts) {
    uint32_t own = casts ? spirv_plain(src->type) : type;
    return pen_cast(pen, pen_register(pen, src->file, src->index, own), own, type);
}

static ALWAYS_INLINE uint32_t pen_fetch(struct spirv_pen *pen, const struct ir_src *src,
                                        uint32_t type, bool casts) {
    if (spirv_is_cached(src->file, src->index))
        return pen_fetch_register(pen, src, type, casts);
    uint32_t value = spirv_fetch_other(pen_put_down(pen), src, type);
    *pen = pen_take(pen->module);
    return value;
}

static ALWAYS_INLINE uint32_t pen_read(struct spirv_pen *pen, const struct ir_src *src,
                                       uint32_t type, uint32_t mask, bool casts) {
    if (UNLIKELY(!spirv_is_cached(src->file, src->index))) {
        uint32_t value = spirv_read_other(pen_put_down(pen), src, type, mask);
        *pen = pen_take(pen->module);
        return value;
    }
    uint32_t value =
        pen_swizzle(pen, pen_fetch_register(pen, src, type, casts), type, src->swizzle, mask);
    return pen_modify(pen, value, src->modifiers, type == IR_FLOAT, spirv_type(type, 4));
}

/* These two also put the pen down. */
static ALWAYS_INLINE void pen_write_register(struct spirv_pen *pen, const struct ir_dst *dst,
                                             uint32_t value, uint32_t type, uint32_t swizzle,
                                             bool casts) {
    uint32_t file = dst->file, index = dst->index, mask = dst->mask;
    uint32_t own = casts ? spirv_plain(dst->type) : type;
    value = pen_cast(pen, value, type, own);
    if (mask == IR_XYZW)
        value = pen_narrow(pen, value, own, swizzle, 4);
    else
        value = pen_merge(pen, pen_register(pen, file, index, own), value, own, swizzle, mask);
    pen_set_register(pen, file, index, value);
    pen_put_down(pen);
}

static ALWAYS_INLINE void pen_write(struct spirv_pen *pen, const struct ir_dst *dst, uint32_t value,
                                    uint32_t type, uint32_t swizzle, bool casts) {
    if (UNLIKELY(!spirv_is_cached(dst->file, dst->index) || dst->saturate))
        spirv_write_other(pen_put_down(pen), dst, value, type, swizzle);
    else
        pen_write_register(pen, dst, value, type, swizzle, casts);
}

#endif
