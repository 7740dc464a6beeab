/* What a program from model 4 on has besides registers: objects, ports and stage state. */
#ifndef SLUICE_IR_STAGE_H
#define SLUICE_IR_STAGE_H

#include <sluice/sluice.h>

#include "base/arena.h"
#include "base/print.h"
#include "ir/record.h"

/* The kinds of object that the host does not bind; they follow SLUICE_BINDING_*. */
enum { IR_PRIVATE_ARRAY = SLUICE_BINDING_REGISTERS + 1, IR_SHARED_ARRAY, IR_TABLE };

/* A binding or an array. Shared arrays and buffers hold words, and other arrays vectors. */
struct ir_object {
    struct word name;
    sluice_binding_key key;
    uint8_t number;
    uint8_t place; /* Among the bindings. */
    uint8_t type;  /* enum ir_type */
    uint8_t dimension;
    uint8_t format;
    uint8_t wide_format; /* The guess if more than one channel is used. */
    uint32_t flags;      /* SLUICE_ACCESS_* */
    uint32_t size;       /* In elements, unless the host decides it. */
    uint32_t stride;
    uint32_t count;             /* Of bindings, if it is an array of them; otherwise 0. */
    uint32_t store_count;       /* Of a private array: the components stored at a fixed index. */
    uint32_t read_vector_count; /* Of a constant buffer: a bound on those read at a fixed index. */
    bool uses_beyond_x; /* It loads y, z or w, or stores a value there that is not a copy of x. */
    bool diverges;      /* Threads may differ in which of its bindings they use. */
    const uint32_t *contents; /* Of a table. */
};

/* Of one kind: the least that OpenGL 4 offers of texture units. */
enum { IR_MAX_BINDINGS = 80 };

/* In Direct3D, the subroutine that is a hull shader's second entry point. */
enum { IR_PATCH_SUBROUTINE = 2047 };

enum { IR_MAX_OBJECTS = 255, IR_STREAMS = 4, IR_MAX_VECTORS = 64 };

struct ir_port_type {
    uint8_t type; /* enum ir_type */
    uint8_t interpolation;
};

/* What TGSI calls each port: SLUICE_TGSI_LINK(). */
struct ir_semantics {
    uint16_t inputs[SLUICE_PORT_COUNT], outputs[SLUICE_PORT_COUNT];
};

struct ir_stage {
    sluice_dxbc info;
    const struct ir_semantics *semantics; /* Null if stages meet by register. */
    uint8_t next_stage;
    uint8_t cull_distances;
    uint8_t position_interpolation; /* Of a pixel shader's input. */
    bool feeds_rasterizer;
    /* A geometry shader with outputs but no position serves only stream output. All its primitives
     * are clipped. */
    bool is_never_rasterized;
    bool is_linked;
    bool samples;
    bool fences_views;
    bool is_ordered; /* It has a rasterizer-ordered view. */
    /* Of a compute shader: see ir/uniformity.h. */
    bool has_barrier;
    bool broadcast_reuses_array;             /* Its first word is saved and restored. */
    const struct ir_object *broadcast_array; /* Null if no condition is broadcast. */
    struct arena_bytes flow_nodes;
    struct ir_port_type inputs[SLUICE_PORT_COUNT];
    struct ir_port_type outputs[SLUICE_PORT_COUNT];
    uint32_t object_count, vector_count, array_bytes;
    struct ir_object *objects[IR_MAX_OBJECTS];
    uint32_t vectors[IR_MAX_VECTORS][4]; /* A ring; it holds more than an instruction has. */
};

static inline const struct ir_object *ir_object_of(const struct ir_stage *stage,
                                                   const struct ir_src *src) {
    return stage->objects[src->index & 0xFF];
}

/* Outside OpenGL, for a record that samples. */
static inline const struct ir_object *ir_sampler_of(const struct ir_stage *stage,
                                                    const struct ir_src *src) {
    return stage->objects[src->index >> 8];
}

static inline bool ir_is_sampler(uint32_t kind) {
    return kind == SLUICE_BINDING_SAMPLER || kind == SLUICE_BINDING_COMPARING_SAMPLER;
}

/* It is a run of words, whatever they stand for. */
static inline bool ir_holds_words(const struct ir_object *object) {
    uint32_t kind = object->key.kind;
    return kind == SLUICE_BINDING_BUFFER || kind == SLUICE_BINDING_STORAGE ||
           kind == SLUICE_BINDING_COUNTER || kind == IR_SHARED_ARRAY;
}

static inline enum ir_type ir_type_of_component(uint32_t component_type) {
    if (component_type == SLUICE_COMPONENT_FLOAT)
        return IR_FLOAT;
    return component_type == SLUICE_COMPONENT_UINT ? IR_UINT : IR_INT;
}

/* The SLUICE_INTERPOLATION_* of a varying of models 1 to 3, or 0 for the usual one. */
static inline uint32_t ir_interpolation_of(const sluice_element *varying) {
    if (varying->flags & SLUICE_ELEMENT_FLAT)
        return SLUICE_INTERPOLATION_CONSTANT;
    return varying->flags & SLUICE_ELEMENT_CENTROID ? SLUICE_INTERPOLATION_CENTROID : 0;
}

struct ir_dimension {
    uint8_t coordinates; /* With the layer. */
    uint8_t axes;        /* Without it. */
    uint8_t sizes;       /* The lanes of IR_QUERY_SIZE. */
    bool has_levels;
};

/* By SLUICE_DIMENSION_*. */
static const struct ir_dimension ir_dimensions[] = {
    [SLUICE_DIMENSION_BUFFER] = {1, 1, 1, false},
    [SLUICE_DIMENSION_1D] = {1, 1, 1, true},
    [SLUICE_DIMENSION_2D] = {2, 2, 2, true},
    [SLUICE_DIMENSION_2D_MS] = {2, 2, 2, false},
    [SLUICE_DIMENSION_3D] = {3, 3, 3, true},
    [SLUICE_DIMENSION_CUBE] = {3, 3, 2, true},
    [SLUICE_DIMENSION_1D_ARRAY] = {2, 1, 2, true},
    [SLUICE_DIMENSION_2D_ARRAY] = {3, 2, 3, true},
    [SLUICE_DIMENSION_2D_MS_ARRAY] = {3, 2, 3, false},
    [SLUICE_DIMENSION_CUBE_ARRAY] = {4, 3, 3, true}};

/* For a SLUICE_TEXTURE_* type. */
static inline uint32_t ir_dimension_of_texture(uint32_t type) {
    if (type == SLUICE_TEXTURE_CUBE)
        return SLUICE_DIMENSION_CUBE;
    return type == SLUICE_TEXTURE_3D ? SLUICE_DIMENSION_3D : SLUICE_DIMENSION_2D;
}

static inline bool ir_is_multisampled(uint32_t dimension) {
    return dimension == SLUICE_DIMENSION_2D_MS || dimension == SLUICE_DIMENSION_2D_MS_ARRAY;
}

static inline bool ir_is_cube(uint32_t dimension) {
    return dimension == SLUICE_DIMENSION_CUBE || dimension == SLUICE_DIMENSION_CUBE_ARRAY;
}

/* Whether its inputs are arrays, with an element for each vertex. */
static inline bool ir_reads_vertices(uint32_t stage) {
    return stage >= SLUICE_STAGE_GEOMETRY && stage <= SLUICE_STAGE_DOMAIN;
}

enum ir_encoding { IR_AS_FLOAT, IR_AS_UNORM, IR_AS_SNORM, IR_AS_UINT, IR_AS_SINT };

/* The formats that an image or a typed buffer can have. */
struct ir_format {
    uint8_t type;           /* enum ir_type */
    uint8_t encoding;       /* enum ir_encoding */
    uint8_t channels;       /* 0 for any other format. */
    uint8_t bits[4];        /* From the lowest on. */
    bool everywhere;        /* As an image, it does not need IR_HAS_ANY_IMAGE_FORMAT. */
    struct short_word name; /* GLSL's. Empty if no image can have it. */
};

enum { IR_FORMAT_COUNT = 88 };

/* By DXGI_FORMAT. */
extern HIDDEN const struct ir_format ir_formats[IR_FORMAT_COUNT];

enum {
    IR_RGBA32_FLOAT = 2,
    IR_RGBA32_UINT,
    IR_RGBA32_SINT,
    IR_RGBA8_UNORM = 28,
    IR_RGBA8_SNORM = 31,
    IR_R32_FLOAT = 41,
    IR_R32_UINT,
    IR_R32_SINT,
    IR_D24_UNORM_S8_UINT = 45,
    IR_R24_UNORM_X8_TYPELESS,
    IR_D16_UNORM = 55,
    IR_R16_UNORM,
    IR_BGRA8_UNORM = 87
};

/* For IR_FLOAT, IR_INT or IR_UINT. */
static inline uint8_t ir_get_single_channel_format(uint32_t type) {
    if (type == IR_FLOAT)
        return IR_R32_FLOAT;
    return type == IR_UINT ? IR_R32_UINT : IR_R32_SINT;
}

/* Whether a DXGI_FORMAT is a fixed-point depth format, or the view of one. */
static inline bool ir_is_unorm_depth(uint32_t format) {
    return format == IR_D24_UNORM_S8_UINT || format == IR_R24_UNORM_X8_TYPELESS ||
           format == IR_D16_UNORM || format == IR_R16_UNORM;
}

#endif
