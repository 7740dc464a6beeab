/* Types and constants. Each is declared once, when it is first asked for. */
#ifndef SLUICE_EMIT_SPIRV_TYPES_H
#define SLUICE_EMIT_SPIRV_TYPES_H

#include "emit/spirv/module.h"

/* A scalar or vector of IR_FLOAT, IR_INT or IR_UINT. */
static inline uint32_t spirv_type(uint32_t type, uint32_t width) {
    return ID_FLOAT + 4 * type + width - 1;
}

/* Instructions say whether they are signed, so only what the pipeline types is ever IR_INT. Every
 * other value is floats or else bits, which are unsigned. */
static inline uint32_t spirv_is_bits(uint32_t type) {
    return type != IR_FLOAT;
}

static inline uint32_t spirv_plain(uint32_t type) {
    return spirv_is_bits(type) * IR_UINT;
}

static inline uint32_t spirv_vector(uint32_t type) {
    return spirv_type(spirv_plain(type), 4);
}

/* In the head: writes the types and constants that every module has. */
void spirv_write_basics(struct spirv_module *module);

/* A type with `count` operands; those beyond are 0. */
uint32_t spirv_declare_type(struct spirv_module *module, uint32_t op, uint32_t first,
                            uint32_t second, uint32_t third, uint32_t count);

static inline uint32_t spirv_type_of(struct spirv_module *module, uint32_t op, uint32_t operand) {
    return spirv_declare_type(module, op, operand, 0, 0, 1);
}

static inline uint32_t spirv_pair(struct spirv_module *module, uint32_t first, uint32_t second) {
    return spirv_declare_type(module, OP_TYPE_STRUCT, first, second, 0, 2);
}

static inline uint32_t spirv_pointer(struct spirv_module *module, uint32_t storage, uint32_t type) {
    if (type == ID_VEC4 && (storage == STORAGE_INPUT || storage == STORAGE_OUTPUT))
        return storage == STORAGE_INPUT ? ID_INPUT_POINTER : ID_OUTPUT_POINTER;
    return spirv_declare_type(module, OP_TYPE_POINTER, storage, type, 0, 2);
}

static inline void spirv_declare_variable(struct spirv_module *module, uint32_t id,
                                          uint32_t storage, uint32_t type) {
    GLOBAL(module, OP_VARIABLE, spirv_pointer(module, storage, type), id, storage);
}

enum { SPIRV_COLOR, SPIRV_DEPTH, SPIRV_STORAGE };

struct spirv_image {
    uint8_t dimension; /* SLUICE_DIMENSION_* */
    uint8_t type;      /* enum ir_type */
    uint8_t format;    /* Of a storage image: a DXGI_FORMAT, or 0. */
    uint8_t use;       /* SPIRV_COLOR, SPIRV_DEPTH or SPIRV_STORAGE */
};

uint32_t spirv_image_type(struct spirv_module *module, struct spirv_image image);

enum { SPIRV_ONE = 0x3F800000, SPIRV_INFINITY = 0x7F800000 };

#define SPIRV_SIGN 0x80000000U

uint32_t spirv_scalar(struct spirv_module *module, uint32_t type, uint32_t bits);

/* A vector of the first `width` of the four lanes. */
uint32_t spirv_constant(struct spirv_module *module, uint32_t type, uint32_t width, uint32_t x,
                        uint32_t y, uint32_t z, uint32_t w);

/* Writes such a vector as `id`, for a caller that needs it only once. */
uint32_t spirv_define_vector(struct spirv_module *module, uint32_t id, uint32_t type,
                             uint32_t width, const uint32_t lanes[4]);

/* A vector with `bits` in all four lanes. */
static inline uint32_t spirv_repeated(struct spirv_module *module, uint32_t type, uint32_t bits) {
    if (bits == 0 && type != IR_INT)
        return ID_ZEROS + spirv_is_bits(type);
    if (bits == SPIRV_ONE && type == IR_FLOAT)
        return ID_ONES;
    if (type != IR_UINT || bits >= SPIRV_SMALL_VECTORS)
        return spirv_constant(module, type, 4, bits, bits, bits, bits);
    uint32_t *id = &module->small_vectors[bits];
    if (*id == 0)
        *id = spirv_constant(module, type, 4, bits, bits, bits, bits);
    return *id;
}

/* An unsigned scalar. */
uint32_t spirv_number(struct spirv_module *module, uint32_t value);

static inline uint32_t spirv_array(struct spirv_module *module, uint32_t type, uint32_t length) {
    return spirv_declare_type(module, OP_TYPE_ARRAY, type, spirv_number(module, length), 0, 2);
}

#endif
