#include "emit/spirv/operands.h"

#include "emit/spirv/parts.h"

/* clang-format off */
/* The first lane varies fastest. */
#define EACH_X(y, z, w) {0, y, z, w}, {1, y, z, w}, {2, y, z, w}, {3, y, z, w}
#define EACH_Y(z, w) EACH_X(0, z, w), EACH_X(1, z, w), EACH_X(2, z, w), EACH_X(3, z, w)
#define EACH_Z(w) EACH_Y(0, w), EACH_Y(1, w), EACH_Y(2, w), EACH_Y(3, w)
const uint32_t spirv_swizzles[][4] = {EACH_Z(0), EACH_Z(1), EACH_Z(2), EACH_Z(3)};

#define MASK(x, y, z, w) {{0U - (x), 0U - (y), 0U - (z), 0U - (w)}, \
                          {4 * !(x), 5 * !(y), 6 * !(z), 7 * !(w)}}
#define MASKS(z, w) MASK(0, 0, z, w), MASK(1, 0, z, w), MASK(0, 1, z, w), MASK(1, 1, z, w)
const struct spirv_mask spirv_masks[] = {MASKS(0, 0), MASKS(1, 0), MASKS(0, 1), MASKS(1, 1)};

const uint8_t spirv_swizzle_masks[] = {0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F,
                                       0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC, 0xFF};
/* clang-format on */

uint32_t spirv_choose(struct spirv_module *module, uint32_t truth, uint32_t type, uint32_t yes,
                      uint32_t no) {
    uint32_t first = spirv_scalar(module, type, yes);
    return COMPUTE(module, OP_SELECT, spirv_type(type, 1), truth, first,
                   spirv_scalar(module, type, no));
}

uint32_t spirv_widen(struct spirv_module *module, uint32_t value, uint32_t type, uint32_t width) {
    if (width == 4)
        return value;
    if (width == 1)
        return COMPUTE(module, OP_COMPOSITE_CONSTRUCT, spirv_type(type, 4), value, value, value,
                       value);
    /* The lanes of the second operand follow those of the first. */
    return COMPUTE(module, OP_VECTOR_SHUFFLE, spirv_type(type, 4), value, value, 0, 1, 2, 3);
}

uint32_t spirv_narrow(struct spirv_module *module, uint32_t value, uint32_t type, uint32_t swizzle,
                      uint32_t width) {
    struct spirv_pen pen = pen_take(module);
    value = pen_narrow(&pen, value, type, swizzle, width);
    pen_put_down(&pen);
    return value;
}

uint32_t spirv_literal(struct spirv_module *module, const struct ir_src *src, uint32_t type,
                       uint32_t width) {
    if (src->file == IR_LITERAL && width == 4)
        return spirv_repeated(module, type, src->index);
    uint32_t x = spirv_literal_lane(module, src, 0);
    if (width == 1)
        return type == IR_UINT ? spirv_number(module, x) : spirv_scalar(module, type, x);
    return spirv_constant(module, type, width, x, spirv_literal_lane(module, src, 1),
                          spirv_literal_lane(module, src, 2), spirv_literal_lane(module, src, 3));
}

struct spirv_place spirv_element(struct spirv_module *module, const struct ir_object *array,
                                 uint32_t index) {
    uint32_t bits = spirv_is_bits(array->type), pointer;
    if (array->key.kind == SLUICE_BINDING_CONSTANTS)
        pointer = spirv_member(module, array, ID_UNIFORM_POINTER + bits, index);
    else
        pointer = COMPUTE(module, OP_ACCESS_CHAIN, ID_PRIVATE_POINTER + bits,
                          (uint32_t)ID_OBJECTS + array->number, index);
    return (struct spirv_place){pointer, array->type, 4};
}

static ALWAYS_INLINE struct spirv_place locate(struct spirv_module *module, uint32_t file,
                                               uint32_t index, uint32_t type) {
    if (file <= IR_VARYING)
        return (struct spirv_place){spirv_id_of(module, file, index),
                                    (uint8_t)(file == IR_ATTRIBUTE ? type : spirv_plain(type)), 4};
    if (file == IR_ELEMENT_OF)
        return spirv_element(module, module->program->parts->objects[index >> 16],
                             spirv_number(module, index & 0xFFFF));
    return file == IR_NAMED ? spirv_named_place(module, index)
                            : spirv_port_place(module, file, index, type);
}

uint32_t spirv_load(struct spirv_module *module, struct spirv_place place) {
    uint32_t value = COMPUTE(module, OP_LOAD, spirv_type(place.type, place.width), place.pointer);
    return place.width == 4 ? value : spirv_widen(module, value, place.type, place.width);
}

/* A place of fewer than four lanes is written whole, from the lanes in `mask`. */
void spirv_store(struct spirv_module *module, struct spirv_place place, uint32_t value,
                 uint32_t swizzle, uint32_t mask) {
    if (place.width < 4) {
        uint32_t packed = 0;
        for (uint32_t lane = 0; mask; mask &= mask - 1, lane++)
            packed |= ir_swizzle_lane(swizzle, lowest_bit(mask)) << 2 * lane;
        value = spirv_narrow(module, value, place.type, packed, place.width);
    } else if (mask != IR_XYZW || swizzle != IR_IDENTITY) {
        uint32_t old = mask == IR_XYZW ? value : spirv_load(module, place);
        struct spirv_pen pen = pen_take(module);
        value = pen_merge(&pen, old, value, place.type, swizzle, mask);
        pen_put_down(&pen);
    }
    CODE(module, OP_STORE, place.pointer, value);
}

uint32_t spirv_fetch_other(struct spirv_module *module, const struct ir_src *src, uint32_t type) {
    uint32_t value = src->file == IR_NAMED ? spirv_named_value(module, src->index) : 0;
    if (value) {
        uint32_t own = spirv_plain(src->type);
        return spirv_cast(module, spirv_widen(module, value, own, 1), own, type);
    }
    struct spirv_place place = locate(module, src->file, src->index, src->type);
    return spirv_cast(module, spirv_load(module, place), place.type, type);
}

uint32_t spirv_read_other(struct spirv_module *module, const struct ir_src *src, uint32_t type,
                          uint32_t mask) {
    if (src->file == IR_LITERAL)
        return spirv_repeated(module, type, src->index);
    if (src->file == IR_VECTOR)
        return spirv_literal(module, src, type, 4);
    uint32_t value = spirv_fetch_other(module, src, type);
    struct spirv_pen pen = pen_take(module);
    value = pen_swizzle(&pen, value, type, src->swizzle, mask);
    value = pen_modify(&pen, value, src->modifiers, type == IR_FLOAT, spirv_type(type, 4));
    pen_put_down(&pen);
    return value;
}

uint32_t spirv_source(struct spirv_module *module, const struct ir_src *src, uint32_t type,
                      uint32_t mask) {
    struct spirv_pen pen = pen_take(module);
    uint32_t value = pen_read(&pen, src, type, mask, true);
    pen_put_down(&pen);
    return value;
}

uint32_t spirv_lanes(struct spirv_module *module, const struct ir_src *src, uint32_t type,
                     uint32_t width) {
    if (src->file >= IR_LITERAL)
        return spirv_literal(module, src, type, width);
    uint32_t plain = spirv_plain(type);
    struct spirv_pen pen = pen_take(module);
    uint32_t value = pen_fetch(&pen, src, plain, true);
    value = pen_narrow(&pen, pen_cast(&pen, value, plain, type), type, src->swizzle, width);
    value = pen_modify(&pen, value, src->modifiers, type == IR_FLOAT, spirv_type(type, width));
    pen_put_down(&pen);
    return value;
}

uint32_t spirv_address(struct spirv_module *module, enum ir_address lane, uint32_t type) {
    struct ir_src address = ir_read_address(lane);
    ir_mark_register(module->program, address.file, address.index);
    return spirv_lanes(module, &address, type, 1);
}

void spirv_note_address(struct spirv_module *module, const struct ir_dst *dst,
                        const struct ir_src *src) {
    module->known_addresses[4 * dst->index + lowest_bit(dst->mask)] =
        src->file == IR_LITERAL ? spirv_number(module, src->index) : 0;
}

/* Other invocations may be writing its other lanes. */
static void store_by_lane(struct spirv_module *module, struct spirv_place place, uint32_t value,
                          uint32_t swizzle, uint32_t mask) {
    uint32_t type = spirv_pointer(module, STORAGE_OUTPUT, spirv_type(place.type, 1));
    for (; mask; mask &= mask - 1) {
        uint32_t number = spirv_number(module, lowest_bit(mask));
        struct spirv_place lane = {COMPUTE(module, OP_ACCESS_CHAIN, type, place.pointer, number),
                                   place.type, 1};
        spirv_store(module, lane, value, swizzle, 1U << lowest_bit(mask));
    }
}

void spirv_write_other(struct spirv_module *module, const struct ir_dst *dst, uint32_t value,
                       uint32_t type, uint32_t swizzle) {
    if (dst->saturate) { /* NClamp turns a NaN into its lower bound. */
        value = spirv_cast(module, value, type, IR_FLOAT);
        value = STD(module, STD_N_CLAMP, ID_VEC4, value, ID_ZEROS, ID_ONES);
        type = IR_FLOAT;
    }
    if (spirv_is_cached(dst->file, dst->index)) {
        struct spirv_pen pen = pen_take(module);
        pen_write_register(&pen, dst, value, type, swizzle, true);
        return;
    }
    struct spirv_place place = locate(module, dst->file, dst->index, dst->type);
    bool is_shared = dst->file == IR_PATCH_PORT && dst->mask != IR_XYZW;
    (is_shared ? store_by_lane : spirv_store)(
        module, place, spirv_cast(module, value, type, place.type), swizzle, dst->mask);
}

void spirv_write(struct spirv_module *module, const struct ir_dst *dst, uint32_t value,
                 uint32_t type, uint32_t swizzle) {
    struct spirv_pen pen = pen_take(module);
    pen_write(&pen, dst, value, type, swizzle, true);
}

void spirv_write_lanes(struct spirv_module *module, const struct ir_dst *dst, uint32_t value,
                       uint32_t type, uint32_t width) {
    spirv_write(module, dst, spirv_widen(module, value, type, width), type, IR_IDENTITY);
}
