#include "emit/spirv/types.h"

enum { KEY_WORDS = 5, HASH_BITS = 32, BUCKET_BITS = 6, BATCH = 32, MOST_BATCHES = 4096 };

static_assert(SPIRV_BUCKETS == 1 << BUCKET_BITS, "the top of a hash picks the bucket");

/* What has been declared. Each bucket is a digital search tree, whose levels are told apart by the
 * bits of the hash and then by those of the key. So even keys that collide never lie deep. */
struct spirv_declared {
    uint32_t key[KEY_WORDS];
    uint32_t id;
    struct spirv_declared *children[2];
};

static NOINLINE uint32_t key_bit(uint32_t number, uint32_t a, uint32_t b, uint32_t c, uint32_t d,
                                 uint32_t kind) {
    const uint32_t key[KEY_WORDS] = {a, b, c, d, kind};
    return key[number % KEY_WORDS] >> number / KEY_WORDS & 1;
}

WRAPS static ALWAYS_INLINE uint32_t hash_of(uint32_t kind, uint32_t a, uint32_t b, uint32_t c,
                                            uint32_t d) {
    uint32_t mixed = kind + a + 5 * b + 9 * c + 16 * d;
    return (mixed ^ mixed >> 16) * 0x9E3779B1U;
}

static void add_batch(struct spirv_module *module) {
    if (++module->batches > MOST_BATCHES)
        diag_fail(module->program->diag, SLUICE_E_LIMIT,
                  "the module would have more than %u types and constants",
                  (unsigned)MOST_BATCHES * BATCH);
    module->spare = ARENA_ARRAY(module->program->arena, struct spirv_declared, BATCH);
    module->spare_count = module->spare ? BATCH : 0;
}

/* Returns whether the declaration is new, and so has yet to be written. */
static ALWAYS_INLINE bool find_or_add(struct spirv_module *module, uint32_t kind, uint32_t a,
                                      uint32_t b, uint32_t c, uint32_t d, uint32_t *id) {
    uint32_t hash = hash_of(kind, a, b, c, d);
    struct spirv_declared **link = &module->declared[hash >> (HASH_BITS - BUCKET_BITS)];
    for (uint32_t level = BUCKET_BITS; *link; level++) {
        const uint32_t *key = (*link)->key;
        if (!((key[0] ^ a) | (key[1] ^ b) | (key[2] ^ c) | (key[3] ^ d) | (key[4] ^ kind))) {
            *id = (*link)->id;
            return false;
        }
        uint32_t side = level < HASH_BITS ? hash >> (HASH_BITS - 1 - level) & 1
                                          : key_bit(level - HASH_BITS, a, b, c, d, kind);
        link = &(*link)->children[side];
    }
    *id = spirv_ids(module, 1);
    if (module->spare_count == 0)
        add_batch(module);
    if (module->spare) {
        *link = &module->spare[--module->spare_count];
        **link = (struct spirv_declared){{a, b, c, d, kind}, *id, {nullptr}};
    }
    return true;
}

#define FIRST_WORD(op, ...) ((uint32_t)(COUNT_OF(((uint32_t[]){__VA_ARGS__})) + 1) << 16 | (op))
#define INSTRUCTION(op, ...) FIRST_WORD(op, __VA_ARGS__), __VA_ARGS__
#define VECTORS(scalar)                                       \
    INSTRUCTION(OP_TYPE_VECTOR, (scalar) + 1, scalar, 2),     \
        INSTRUCTION(OP_TYPE_VECTOR, (scalar) + 2, scalar, 3), \
        INSTRUCTION(OP_TYPE_VECTOR, (scalar) + 3, scalar, 4)

void spirv_write_basics(struct spirv_module *module) {
    static const uint32_t basics[] = {
        INSTRUCTION(OP_TYPE_VOID, ID_VOID),
        INSTRUCTION(OP_TYPE_FUNCTION, ID_PROCEDURE, ID_VOID),
        INSTRUCTION(OP_TYPE_BOOL, ID_BOOL),
        INSTRUCTION(OP_TYPE_VECTOR, ID_BVEC4, ID_BOOL, 4),
        INSTRUCTION(OP_TYPE_SAMPLER, ID_SAMPLER),
        INSTRUCTION(OP_TYPE_FLOAT, ID_FLOAT, 32),
        VECTORS(ID_FLOAT),
        INSTRUCTION(OP_TYPE_INT, ID_INT, 32, true),
        VECTORS(ID_INT),
        INSTRUCTION(OP_TYPE_INT, ID_UINT, 32, false),
        VECTORS(ID_UINT),
        INSTRUCTION(OP_TYPE_POINTER, ID_PRIVATE_POINTER, STORAGE_PRIVATE, ID_VEC4),
        INSTRUCTION(OP_TYPE_POINTER, ID_PRIVATE_POINTER + 1, STORAGE_PRIVATE, ID_UVEC4),
        INSTRUCTION(OP_TYPE_POINTER, ID_UNIFORM_POINTER, STORAGE_UNIFORM, ID_VEC4),
        INSTRUCTION(OP_TYPE_POINTER, ID_UNIFORM_POINTER + 1, STORAGE_UNIFORM, ID_UVEC4),
        INSTRUCTION(OP_TYPE_POINTER, ID_INPUT_POINTER, STORAGE_INPUT, ID_VEC4),
        INSTRUCTION(OP_TYPE_POINTER, ID_OUTPUT_POINTER, STORAGE_OUTPUT, ID_VEC4),
        INSTRUCTION(OP_TYPE_FUNCTION, ID_BINARY, ID_VEC4, ID_VEC4, ID_VEC4),
        INSTRUCTION(OP_CONSTANT, ID_FLOAT, ID_ONE, SPIRV_ONE),
        INSTRUCTION(OP_CONSTANT_COMPOSITE, ID_VEC4, ID_ONES, ID_ONE, ID_ONE, ID_ONE, ID_ONE),
        INSTRUCTION(OP_CONSTANT, ID_UINT, ID_NUMBERS, 0),
        INSTRUCTION(OP_CONSTANT_NULL, ID_VEC4, ID_ZEROS),
        INSTRUCTION(OP_CONSTANT_NULL, ID_UVEC4, ID_ZEROS + 1)};
    static_assert(COUNT_OF(basics) <= SPIRV_SLACK, "they are written in one piece");
    memcpy(spirv_reserve(module, &module->code, COUNT_OF(basics)), basics, sizeof basics);
}

uint32_t spirv_declare_type(struct spirv_module *module, uint32_t op, uint32_t first,
                            uint32_t second, uint32_t third, uint32_t count) {
    uint32_t id;
    if (find_or_add(module, op << 16, first, second, third, 0, &id)) {
        uint32_t *at = spirv_reserve(module, &module->globals, 2 + count);
        at[0] = spirv_first_word(op, 2 + count);
        at[1] = id;
        at[2] = first;
        at[3] = second;
        at[4] = third;
    }
    return id;
}

/* SPIR-V's number for each DXGI_FORMAT that an image can have. */
static uint32_t image_format(struct spirv_module *module, uint32_t format) {
    static const uint8_t formats[IR_FORMAT_COUNT] = {
        [2] = 1,   [3] = 30,  [4] = 21,  [10] = 2,  [11] = 10, [12] = 31, [13] = 16, [14] = 22,
        [16] = 6,  [17] = 35, [18] = 25, [24] = 11, [25] = 34, [26] = 8,  [28] = 4,  [30] = 32,
        [31] = 5,  [32] = 23, [34] = 7,  [35] = 12, [36] = 36, [37] = 17, [38] = 26, [41] = 3,
        [42] = 33, [43] = 24, [49] = 13, [50] = 37, [51] = 18, [52] = 27, [54] = 9,  [56] = 14,
        [57] = 38, [58] = 19, [59] = 28, [61] = 15, [62] = 39, [63] = 20, [64] = 29};
    if (format && !ir_formats[format].everywhere)
        spirv_need(module, CAPABILITY_EXTENDED_FORMATS);
    return formats[format];
}

uint32_t spirv_image_type(struct spirv_module *module, struct spirv_image image) {
    static const struct {
        uint8_t dim;
        uint8_t capabilities[2]; /* Sampled, then for storage. */
    } dimensions[] = {
        [SLUICE_DIMENSION_BUFFER] = {DIM_BUFFER,
                                     {CAPABILITY_SAMPLED_BUFFER, CAPABILITY_IMAGE_BUFFER}},
        [SLUICE_DIMENSION_1D] = {DIM_1D, {CAPABILITY_SAMPLED_1D, CAPABILITY_IMAGE_1D}},
        [SLUICE_DIMENSION_2D] = {DIM_2D, {0}},
        [SLUICE_DIMENSION_2D_MS] = {DIM_2D, {0}},
        [SLUICE_DIMENSION_3D] = {DIM_3D, {0}},
        [SLUICE_DIMENSION_CUBE] = {DIM_CUBE, {0}},
        [SLUICE_DIMENSION_1D_ARRAY] = {DIM_1D, {CAPABILITY_SAMPLED_1D, CAPABILITY_IMAGE_1D}},
        [SLUICE_DIMENSION_2D_ARRAY] = {DIM_2D, {0}},
        [SLUICE_DIMENSION_2D_MS_ARRAY] = {DIM_2D, {0}},
        [SLUICE_DIMENSION_CUBE_ARRAY] = {
            DIM_CUBE, {CAPABILITY_SAMPLED_CUBE_ARRAY, CAPABILITY_IMAGE_CUBE_ARRAY}}};
    uint32_t id;
    if (!find_or_add(module, OP_TYPE_IMAGE << 16, image.dimension, image.type, image.format,
                     image.use, &id))
        return id;
    bool is_storage = image.use == SPIRV_STORAGE;
    struct ir_dimension shape = ir_dimensions[image.dimension];
    spirv_need(module, dimensions[image.dimension].capabilities[is_storage]);
    GLOBAL(module, OP_TYPE_IMAGE, id, spirv_type(image.type, 1), dimensions[image.dimension].dim,
           image.use == SPIRV_DEPTH, shape.coordinates > shape.axes,
           ir_is_multisampled(image.dimension), 1U + is_storage,
           image_format(module, image.format));
    return id;
}

uint32_t spirv_scalar(struct spirv_module *module, uint32_t type, uint32_t bits) {
    uint32_t id;
    if (find_or_add(module, spirv_type(type, 1), bits, 0, 0, 0, &id))
        GLOBAL(module, OP_CONSTANT, spirv_type(type, 1), id, bits);
    return id;
}

uint32_t spirv_number(struct spirv_module *module, uint32_t value) {
    if (value >= SPIRV_SMALL_NUMBERS)
        return spirv_scalar(module, IR_UINT, value);
    /* Whether it is new cannot be predicted, so it is written anyway, and only then kept. */
    uint64_t *declared = &module->numbers[value / 64];
    uint32_t words = *declared >> value % 64 & 1 ? 0 : 4;
    *declared |= (uint64_t)1 << value % 64;
    spirv_copy(spirv_reserve(module, &module->globals, words),
               WORDS(spirv_first_word(OP_CONSTANT, 4), ID_UINT, ID_NUMBERS + value, value));
    return ID_NUMBERS + value;
}

uint32_t spirv_define_vector(struct spirv_module *module, uint32_t id, uint32_t type,
                             uint32_t width, const uint32_t lanes[4]) {
    uint32_t scalars = spirv_ids(module, 4);
    uint32_t *at = spirv_reserve(module, &module->globals, 4 * width + 3 + width);
    for (uint32_t i = 0; i < width; i++, at += 4) {
        at[0] = spirv_first_word(OP_CONSTANT, 4);
        at[1] = spirv_type(type, 1);
        at[2] = scalars + i;
        at[3] = lanes[i];
    }
    at[0] = spirv_first_word(OP_CONSTANT_COMPOSITE, 3 + width);
    at[1] = spirv_type(type, width);
    at[2] = id;
    for (uint32_t i = 0; i < 4; i++)
        at[3 + i] = scalars + i;
    return id;
}

uint32_t spirv_constant(struct spirv_module *module, uint32_t type, uint32_t width, uint32_t x,
                        uint32_t y, uint32_t z, uint32_t w) {
    uint32_t id;
    if (!find_or_add(module, spirv_type(type, width), x, y, z, w, &id))
        return id;
    if (width < 4 || ((x ^ y) | (x ^ z) | (x ^ w)))
        return spirv_define_vector(module, id, type, width, (const uint32_t[]){x, y, z, w});
    uint32_t lane = spirv_ids(module, 1);
    GLOBAL(module, OP_CONSTANT, spirv_type(type, 1), lane, x);
    GLOBAL(module, OP_CONSTANT_COMPOSITE, spirv_type(type, 4), id, lane, lane, lane, lane);
    return id;
}
