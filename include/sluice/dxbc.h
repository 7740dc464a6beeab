/* What a translated DXBC or TGSI shader needs from its host. Include <sluice/sluice.h>.
 *
 * It comes from the code and the signatures, so it needs no RDEF. A `name` is the identifier in
 * the generated code. */
#ifndef SLUICE_DXBC_H
#define SLUICE_DXBC_H

#include <stdint.h>

enum { SLUICE_PORT_COUNT = 32 };

/* The numbers are D3D_REGISTER_COMPONENT_TYPE's. */
enum { SLUICE_COMPONENT_UINT = 1, SLUICE_COMPONENT_SINT, SLUICE_COMPONENT_FLOAT };

/* The numbers are those of the bytecode. */
enum {
    SLUICE_INTERPOLATION_CONSTANT = 1,
    SLUICE_INTERPOLATION_LINEAR,
    SLUICE_INTERPOLATION_CENTROID,
    SLUICE_INTERPOLATION_NOPERSPECTIVE,
    SLUICE_INTERPOLATION_NOPERSPECTIVE_CENTROID,
    SLUICE_INTERPOLATION_SAMPLE,
    SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE
};

/* An attribute, a varying or a colour output: a whole register, of four components. */
typedef struct sluice_port {
    const char *name; /* NULL for a colour output. */
    uint8_t index;    /* The register, which the container's signatures give a semantic. */
    uint8_t location; /* Mostly the register; see docs/binding.md. */
    uint8_t component_type;
    uint8_t interpolation;
    uint8_t per_patch;
    uint8_t blend_source; /* 1 for the second colour of dual-source blending. */
    uint8_t semantic;     /* These two are for TGSI: a sluice_tgsi_semantic, and its index. */
    uint8_t semantic_index;
} sluice_port;

/* sluice_binding_key.kind. OpenGL pairs a texture with its sampler; other APIs keep them apart. */
enum {
    SLUICE_BINDING_CONSTANTS = 1, /* cb#: a uniform block, or a plain array. */
    SLUICE_BINDING_TEXTURE,       /* t# by itself. */
    SLUICE_BINDING_SAMPLED,       /* OpenGL: t# with s#. */
    SLUICE_BINDING_COMPARED, /* OpenGL: t# with a comparing s#. WebGPU: t# as a depth texture. */
    SLUICE_BINDING_BUFFER,   /* t# as a storage block: raw, structured, or on WebGPU typed. */
    SLUICE_BINDING_IMAGE,    /* Typed u#. */
    SLUICE_BINDING_STORAGE,  /* u# as a storage block: raw, structured, or on WebGPU typed. */
    SLUICE_BINDING_COUNTER,  /* The counter of a u#: a storage block of one word. */
    SLUICE_BINDING_SAMPLER,  /* s# by itself. */
    SLUICE_BINDING_COMPARING_SAMPLER,
    SLUICE_BINDING_REGISTERS /* In an override: the block of the SLUICE_SET_* in `index`. */
};

/* OpenGL's four sets of binding numbers. */
enum {
    SLUICE_BINDING_POINT_UNIFORM,
    SLUICE_BINDING_POINT_TEXTURE,
    SLUICE_BINDING_POINT_IMAGE,
    SLUICE_BINDING_POINT_STORAGE,
    SLUICE_BINDING_POINT_COUNT
};

/* TGSI's registers keep their numbers, in space 0 but for these. */
enum {
    SLUICE_TGSI_SPACE_IMAGES = 1,
    SLUICE_TGSI_SPACE_COUNTERS, /* A buffer of HWATOMIC, as a storage block. */
    SLUICE_TGSI_SPACE_TARGETS   /* A colour that FBFETCH reads, as a texture. */
};

/* Direct3D's side of a binding. */
typedef struct sluice_binding_key {
    uint32_t kind;
    uint32_t space;
    uint32_t index;
    /* Of OpenGL's pairs. On WebGPU, `sampler_index` is 1 for a SAMPLER that must not filter. */
    uint32_t sampler_space;
    uint32_t sampler_index;
} sluice_binding_key;

/* The numbers are those of the bytecode. */
enum {
    SLUICE_DIMENSION_BUFFER = 1,
    SLUICE_DIMENSION_1D,
    SLUICE_DIMENSION_2D,
    SLUICE_DIMENSION_2D_MS,
    SLUICE_DIMENSION_3D,
    SLUICE_DIMENSION_CUBE,
    SLUICE_DIMENSION_1D_ARRAY,
    SLUICE_DIMENSION_2D_ARRAY,
    SLUICE_DIMENSION_2D_MS_ARRAY,
    SLUICE_DIMENSION_CUBE_ARRAY
};

/* sluice_binding.flags */
enum {
    SLUICE_ACCESS_READ = 1 << 0,
    SLUICE_ACCESS_WRITE = 1 << 1,
    SLUICE_ACCESS_ATOMIC = 1 << 2,
    SLUICE_ACCESS_COHERENT = 1 << 3,
    SLUICE_ACCESS_SAMPLED = 1 << 4, /* A sampler is used with it. */
    /* The code depends on `format`, which is a guess. The host must translate again with the view's
     * format in sluice_state.overrides, unless the two are equal. */
    SLUICE_BINDING_FORMAT_GUESSED = 1 << 5
};

typedef struct sluice_binding {
    const char *name;       /* The sampler, image or array. */
    const char *block_name; /* The block around the array, or NULL. */
    sluice_binding_key key;
    uint8_t point;     /* SLUICE_BINDING_POINT_* */
    uint8_t dimension; /* Of a texture, an image or a typed buffer. */
    uint8_t component_type;
    /* The DXGI_FORMAT that the code takes an image or a typed storage block to have, or 0 if any
     * will do. See SLUICE_BINDING_FORMAT_GUESSED. */
    uint8_t format;
    uint32_t flags;
    uint32_t set;     /* The descriptor set or bind group; 0 in OpenGL. */
    uint32_t count;   /* Above 1, an array: the registers of a model 5.1 range, from key.index. */
    uint32_t binding; /* In the code where the profile can say it; otherwise a suggestion. */
    uint32_t vectors; /* Constants: bind at least this many, of 16 bytes. */
    uint32_t stride;  /* Structured buffers, in bytes. */
} sluice_binding;

/* In DXBC, the registers of SLUICE_SET_INT hold what a shader cannot find out for itself. */
enum {
    /* x: the draw's first or base vertex, which SV_VertexID leaves out.
     * y: the samples in a pixel of the target. z: its first instance.
     * w, in TGSI: the vertices of the patch that this stage reads. */
    SLUICE_INT_REGISTER_DRAW = 0,
    /* Plus a place in `bindings`. x: the view's levels; y: its samples; z: 1 if its format has
     * no alpha, so that a load out of range gives an alpha of 1; w: the elements of a typed
     * storage block whose format is narrower than a word. */
    SLUICE_INT_REGISTER_TEXTURES = 1,
    /* Plus an interface slot: its class instance's constant buffer, first vector there, first
     * texture and first sampler. */
    SLUICE_INT_REGISTER_INSTANCES = 256,
    /* TGSI has no interfaces. x, y and z: the groups of the dispatch. */
    SLUICE_INT_REGISTER_GRID = 256,
    /* Plus an interface slot. x: the function table of its class. */
    SLUICE_INT_REGISTER_CLASSES = 512,
    SLUICE_INT_REGISTER_COUNT = 768
};

/* The numbers of these four are those of the bytecode. */
enum {
    SLUICE_PRIMITIVE_POINT = 1,
    SLUICE_PRIMITIVE_LINE,
    SLUICE_PRIMITIVE_TRIANGLE,
    SLUICE_PRIMITIVE_LINE_ADJACENT = 6,
    SLUICE_PRIMITIVE_TRIANGLE_ADJACENT
};
enum {
    SLUICE_TOPOLOGY_POINTS = 1,
    SLUICE_TOPOLOGY_LINE_STRIP = 3,
    SLUICE_TOPOLOGY_TRIANGLE_STRIP = 5
};
enum { SLUICE_DOMAIN_ISOLINE = 1, SLUICE_DOMAIN_TRIANGLE, SLUICE_DOMAIN_QUAD };
enum {
    SLUICE_PARTITIONING_INTEGER = 1,
    SLUICE_PARTITIONING_POW2,
    SLUICE_PARTITIONING_FRACTIONAL_ODD,
    SLUICE_PARTITIONING_FRACTIONAL_EVEN
};
enum {
    SLUICE_TESSELLATOR_POINTS = 1,
    SLUICE_TESSELLATOR_LINES,
    SLUICE_TESSELLATOR_CLOCKWISE,
    SLUICE_TESSELLATOR_COUNTERCLOCKWISE
};

/* sluice_dxbc.flags */
enum {
    SLUICE_DXBC_WRITES_DEPTH = 1 << 0,
    SLUICE_DXBC_EARLY_DEPTH = 1 << 1,
    SLUICE_DXBC_PER_SAMPLE = 1 << 2,
    SLUICE_DXBC_WRITES_POSITION = 1 << 3,
    SLUICE_DXBC_READS_PRIMITIVE_ID = 1 << 4 /* Of a pixel shader. */
};

typedef struct sluice_dxbc {
    uint32_t flags;
    uint32_t input_count;
    uint32_t output_count;
    uint32_t binding_count;
    uint32_t capture_count;
    const sluice_port *inputs; /* System values are left out: they need nothing from the host. */
    const sluice_port *outputs;
    const sluice_binding *bindings;
    /* For glTransformFeedbackVaryings: a name for each entry of sluice_state.captures. */
    const char *const *captures;
    /* One past the last number in use, here or in the linked stages after this one. */
    uint32_t next_bindings[SLUICE_BINDING_POINT_COUNT];

    uint32_t clip_distances; /* Enable GL_CLIP_DISTANCE0 on, this many. */
    uint32_t interface_slots;
    uint32_t thread_group[3];
    uint32_t shared_bytes;

    uint8_t input_primitive;
    uint8_t output_topology;
    uint8_t instances;
    uint8_t streams; /* A bit for each. */
    uint32_t max_vertices;

    uint8_t input_control_points;
    uint8_t output_control_points;
    uint8_t domain;
    uint8_t partitioning;
    uint8_t tessellator_output;
    float max_tessellation_factor;
} sluice_dxbc;

#endif
