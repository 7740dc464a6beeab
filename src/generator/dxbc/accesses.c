/* Instructions that name a texture, a buffer or shared memory. */
#include "generator/dxbc/draft.h"

#include <string.h>

#define SHAPE(name) (1U << SLUICE_DIMENSION_##name)

enum {
    FLAT = SHAPE(2D) | SHAPE(2D_ARRAY),
    CUBES = SHAPE(CUBE) | SHAPE(CUBE_ARRAY),
    MULTISAMPLED = SHAPE(2D_MS) | SHAPE(2D_MS_ARRAY),
    COMPARABLE = SHAPE(1D) | SHAPE(1D_ARRAY) | FLAT | CUBES,
    FILTERABLE = COMPARABLE | SHAPE(3D),
    LOADABLE = (FILTERABLE & ~CUBES) | SHAPE(BUFFER),
    RAW = 1 << SHAPE_RAW,
    STRUCTURED = 1 << SHAPE_STRUCTURED
};

enum {
    OFFSETS = 1 << 0,
    FLOATS = 1 << 1,   /* The resource holds floats. */
    INTEGERS = 1 << 2, /* It does not. */
    COMPARES = 1 << 3,
    GATHERS = 1 << 4,
    ATOMIC = 1 << 5
};

struct access {
    unsigned files;
    unsigned shapes;
    unsigned flags;
    unsigned scalars; /* A bit for each operand that has one component. */
};

static const struct access accesses[DXBC_OP_COUNT] = {
    [DXBC_OP_LD] = {FILE_T, LOADABLE, OFFSETS, 0},
    [DXBC_OP_LDMS] = {FILE_T, MULTISAMPLED, OFFSETS, 1 << 3},
    [DXBC_OP_RESINFO] = {FILE_T | FILE_U, FILTERABLE | MULTISAMPLED, 0, 1 << 1},
    [DXBC_OP_BUFINFO] = {FILE_T | FILE_U, SHAPE(BUFFER) | RAW | STRUCTURED, 0, 0},
    [DXBC_OP_SAMPLEPOS] = {FILE_T, MULTISAMPLED, 0, 1 << 2},
    [DXBC_OP_SAMPLEINFO] = {FILE_T, MULTISAMPLED, 0, 0},
    [DXBC_OP_LOD] = {FILE_T, FILTERABLE, FLOATS, 0},
    [DXBC_OP_SAMPLE] = {FILE_T, FILTERABLE, OFFSETS | FLOATS, 0},
    [DXBC_OP_SAMPLE_B] = {FILE_T, FILTERABLE, OFFSETS | FLOATS, 1 << 4},
    [DXBC_OP_SAMPLE_L] = {FILE_T, FILTERABLE, OFFSETS | FLOATS, 1 << 4},
    [DXBC_OP_SAMPLE_D] = {FILE_T, FILTERABLE, OFFSETS | FLOATS, 0},
    [DXBC_OP_SAMPLE_C] = {FILE_T, COMPARABLE, OFFSETS | FLOATS | COMPARES, 1 << 4},
    [DXBC_OP_SAMPLE_C_LZ] = {FILE_T, COMPARABLE, OFFSETS | FLOATS | COMPARES, 1 << 4},
    [DXBC_OP_GATHER4] = {FILE_T, FLAT | CUBES, OFFSETS | GATHERS, 0},
    [DXBC_OP_GATHER4_C] = {FILE_T, FLAT | CUBES, OFFSETS | GATHERS | FLOATS | COMPARES, 1 << 4},
    [DXBC_OP_GATHER4_PO] = {FILE_T, FLAT, GATHERS, 0},
    [DXBC_OP_GATHER4_PO_C] = {FILE_T, FLAT, GATHERS | FLOATS | COMPARES, 1 << 5},
    [DXBC_OP_LD_UAV_TYPED] = {FILE_U, LOADABLE, 0, 0},
    [DXBC_OP_STORE_UAV_TYPED] = {FILE_U, LOADABLE, 0, 0},
    [DXBC_OP_LD_RAW] = {FILE_T | FILE_U | FILE_G, RAW, 0, 1 << 1},
    [DXBC_OP_STORE_RAW] = {FILE_U | FILE_G, RAW, 0, 1 << 1},
    [DXBC_OP_LD_STRUCTURED] = {FILE_T | FILE_U | FILE_G, STRUCTURED, 0, 1 << 1 | 1 << 2},
    [DXBC_OP_STORE_STRUCTURED] = {FILE_U | FILE_G, STRUCTURED, 0, 1 << 1 | 1 << 2},
    [DXBC_OP_IMM_ATOMIC_ALLOC] = {FILE_U, STRUCTURED, ATOMIC, 0},
    [DXBC_OP_IMM_ATOMIC_CONSUME] = {FILE_U, STRUCTURED, ATOMIC, 0},
};

/* The other atomics are alike: their values follow the memory and the address. */
static struct access access_of(enum dxbc_op op) {
    if (accesses[op].files)
        return accesses[op];
    size_t first_value = strcspn(dxbc_opcodes[op].operands, "W") + 2;
    return (struct access){FILE_U | FILE_G, LOADABLE | RAW | STRUCTURED, ATOMIC | INTEGERS,
                           3U << first_value};
}

static const struct resource_draft *find_resource(struct dxbc_draft *d, struct access access) {
    unsigned start = below(d->dice, MOST_RESOURCES);
    for (unsigned i = 0; i < d->resource_count; i++) {
        const struct resource_draft *resource = &d->resources[(start + i) % d->resource_count];
        bool floats = resource->type == DXBC_FLOAT || resource->type <= DXBC_SNORM;
        if (access.files & resource->file && access.shapes >> resource->shape & 1 &&
            !(access.flags & (floats ? INTEGERS : FLOATS)))
            return resource;
    }
    return nullptr;
}

static void put_offsets(struct dxbc_draft *d, unsigned shape) {
    unsigned axes = shape == SLUICE_DIMENSION_3D ? 3 : 2;
    if (shape == SLUICE_DIMENSION_1D || shape == SLUICE_DIMENSION_1D_ARRAY)
        axes = 1;
    for (unsigned axis = 0; axis < 3; axis++)
        put(d, "%s%d", axis ? "," : "(", axis < axes ? (int)below(d->dice, 16) - 8 : 0);
    put(d, ")");
}

static void put_access_name(struct dxbc_draft *d, enum dxbc_op op, struct access access,
                            const struct resource_draft *resource) {
    static const char *const results[] = {"", "_uint", "_rcpFloat"};
    bool offsets =
        access.flags & OFFSETS && !((CUBES | SHAPE(BUFFER)) >> resource->shape & 1) && chance(d, 3);
    /* In model 5.0 an instruction that reads a view repeats its declaration. */
    bool repeats = d->model == 50 && resource->file != FILE_G && op != DXBC_OP_SAMPLEPOS &&
                   op != DXBC_OP_SAMPLEINFO && op != DXBC_OP_LOD &&
                   strchr(dxbc_opcodes[op].operands, 't');
    put(d, "%s%s%s", dxbc_opcodes[op].name, offsets ? "_aoffimmi" : "",
        repeats ? "_indexable" : "");
    if (offsets)
        put_offsets(d, resource->shape);
    if (repeats) {
        put(d, "(%s%s", shape_name(resource->shape), resource->shape >= SHAPE_RAW ? "_buffer" : "");
        if (resource->shape == SHAPE_STRUCTURED)
            put(d, ", stride=%u", resource->stride);
        put(d, ")");
        put_return_type(d, resource);
    }
    if (op == DXBC_OP_RESINFO || op == DXBC_OP_SAMPLEINFO)
        put(d, "%s", results[below(d->dice, op == DXBC_OP_RESINFO ? 3 : 2)]);
}

static void put_sampler(struct dxbc_draft *d, struct access access) {
    unsigned compares = (access.flags & COMPARES) != 0;
    unsigned choices = (d->sampler_count + 1 - compares) / 2;
    put_place(d, &d->samplers[2 * below(d->dice, choices) + compares]);
    if (access.flags & GATHERS && d->model >= 50)
        put_swizzle(d, compares ? X : XYZW, true);
}

static void put_resource(struct dxbc_draft *d, enum dxbc_op op, struct access access,
                         const struct resource_draft *resource) {
    bool asks_samples = op == DXBC_OP_SAMPLEPOS || op == DXBC_OP_SAMPLEINFO;
    if (asks_samples && d->type == DXBC_PS && chance(d, 2))
        put(d, "rasterizer");
    else
        put_place(d, &resource->place);

    if (strchr(dxbc_opcodes[op].operands, 't'))
        put_swizzle(d, (access.flags & (COMPARES | GATHERS)) == COMPARES ? X : XYZW, false);
    else if (!(access.flags & ATOMIC))
        put_mask(d, resource->shape < SHAPE_RAW ? XYZW : (1U << between(d, 1, 4)) - 1);
}

/* Invocations keep to their own part of whatever may be written, so that none races another. */
static void put_comparable_address(struct dxbc_draft *d, const struct resource_draft *resource,
                                   bool is_offset, bool scalar) {
    if (resource->file == FILE_T) {
        put(d, "r%u", INDEX_TEMP);
        put_swizzle(d, XYZW, scalar);
    } else if (is_offset) {
        put(d, "l(%u)", 4 * below(d->dice, resource->stride / 4 - 3));
    } else if (resource->shape == SHAPE_RAW) {
        put(d, "r%u.y", OWN_TEMP);
    } else if ((FLAT | SHAPE(3D) | SHAPE(1D_ARRAY)) >> resource->shape & 1) {
        put(d, "r%u.xyzw", OWN_TEXEL_TEMP);
    } else {
        put(d, "r%u.%s", OWN_TEMP, scalar ? "x" : "xzzz");
    }
}

static bool has_comparable_offset(const struct dxbc_draft *d, struct access access,
                                  const struct resource_draft *resource) {
    return d->comparable && resource->shape == SHAPE_STRUCTURED && !(access.flags & ATOMIC);
}

static bool is_comparable(enum dxbc_op op, struct access access,
                          const struct resource_draft *resource) {
    /* GLSL lacks the first, and WGSL the second. */
    if (op == DXBC_OP_SAMPLE_C_LZ && resource->shape == SLUICE_DIMENSION_CUBE_ARRAY)
        return false;
    return !(access.flags & ATOMIC) || resource->shape >= SHAPE_RAW;
}

static char letter_of_values(enum dxbc_op op, const struct resource_draft *resource) {
    return op == DXBC_OP_STORE_UAV_TYPED && resource->type == DXBC_FLOAT ? 'f' : 'u';
}

/* A direction of zero names no texel of a cube, so it is moved off the grid. */
static bool prepare_direction(struct dxbc_draft *d, const char *letters, unsigned shape) {
    if (!(CUBES >> shape & 1) || !strchr(letters, 's'))
        return false;
    put(d, "add r%u.xyzw, ", SPARE_TEMP);
    put_source(d, 'f', false, true);
    put(d, ", l(0.0625)\n");
    return true;
}

static bool can_access(const struct dxbc_draft *d, enum dxbc_op op, struct access access,
                       const struct resource_draft *resource) {
    if (access.flags & COMPARES && d->sampler_count < 2)
        return false;
    return !d->comparable || is_comparable(op, access, resource);
}

bool put_access(struct dxbc_draft *d, enum dxbc_op op) {
    struct access access = access_of(op);
    const struct resource_draft *resource = find_resource(d, access);
    if (!resource || !can_access(d, op, access, resource))
        return false;

    const char *letters = dxbc_opcodes[op].operands;
    bool rough = d->comparable && starts_with(dxbc_opcodes[op].name, "sample");
    size_t address = d->comparable && !strchr(letters, 's') ? strcspn(letters, "i") : SIZE_MAX;
    if (d->comparable)
        d->raw_letter = letter_of_values(op, resource);
    bool has_direction = rough && prepare_direction(d, letters, resource->shape);
    put_access_name(d, op, access, resource);
    for (unsigned i = 0; i < dxbc_opcodes[op].operand_count; i++) {
        char letter = letters[i];
        bool is_offset = i == 2 && has_comparable_offset(d, access, resource);
        put(d, "%s", i ? ", " : " ");
        if (letter == 't' || letter == 'W')
            put_resource(d, op, access, resource);
        else if (letter == 's')
            put_sampler(d, access);
        else if (i == address || is_offset)
            put_comparable_address(d, resource, is_offset, access.scalars >> i & 1);
        else if (rough && i == 0)
            put(d, "r%u.xyzw", ROUGH_TEMP);
        else if (has_direction && i == 1)
            put(d, "r%u.xyzw", SPARE_TEMP);
        else if (is_destination(letter))
            put_destination(d, letter, access.flags & ATOMIC ? 1 : 4);
        else
            put_source(d, letter, access.scalars >> i & 1, letter == 'f');
    }
    put(d, "\n");
    d->written |= (unsigned)rough << ROUGH_TEMP;
    return true;
}
