/* What a DXBC container says about its shader, besides the code. Include <sluice/sluice.h>.
 *
 * Every name here is untrusted bytes from the input: escape it before showing it. */
#ifndef SLUICE_CONTAINER_H
#define SLUICE_CONTAINER_H

#include <stdint.h>

/* A chunk that passes one of these counts as damaged. */
enum {
    SLUICE_LONGEST_NAME = 1024,
    SLUICE_MOST_SIGNATURE_ELEMENTS = 1024,
    SLUICE_DEEPEST_TYPE = 32,
    /* The types met in a recursive walk from every variable, counting each visit. */
    SLUICE_MOST_TYPE_VISITS = 1 << 20,
    SLUICE_MOST_INTERFACE_SLOTS = 253
};

typedef struct sluice_signature_element {
    const char *semantic;
    uint32_t semantic_index;
    uint32_t system_value;   /* D3D_NAME */
    uint32_t register_index; /* Below 32, or UINT32_MAX where there is none, as for depth. */
    uint8_t component_type;  /* SLUICE_COMPONENT_*, or 0 if unknown. */
    uint8_t mask;
    uint8_t use_mask;      /* The lanes always read, or for an output never written. */
    uint8_t stream;        /* Below 4. */
    uint8_t min_precision; /* D3D_MIN_PRECISION */
} sluice_signature_element;

typedef struct sluice_signature {
    uint32_t count;
    const sluice_signature_element *elements;
} sluice_signature;

/* sluice_type.type_class is a SLUICE_CLASS_* or one of these: a D3D_SHADER_VARIABLE_CLASS. */
enum { SLUICE_HLSL_CLASS_INTERFACE = 6, SLUICE_HLSL_CLASS_POINTER, SLUICE_HLSL_CLASS_COUNT };

/* sluice_type.base_type is a D3D_SHADER_VARIABLE_TYPE. Those not named here are objects. */
enum {
    SLUICE_HLSL_VOID,
    SLUICE_HLSL_BOOL,
    SLUICE_HLSL_INT,
    SLUICE_HLSL_FLOAT,
    SLUICE_HLSL_UINT = 19,
    SLUICE_HLSL_DOUBLE = 39,
    SLUICE_HLSL_MIN8FLOAT = 52,
    SLUICE_HLSL_MIN10FLOAT,
    SLUICE_HLSL_MIN16FLOAT,
    SLUICE_HLSL_MIN12INT,
    SLUICE_HLSL_MIN16INT,
    SLUICE_HLSL_MIN16UINT,
    SLUICE_HLSL_TYPE_COUNT
};

typedef struct sluice_member {
    const char *name;
    const struct sluice_type *type;
    uint32_t offset; /* In bytes from the start of the struct. It is not checked. */
} sluice_member;

/* Variables and members share types. No type contains itself. */
typedef struct sluice_type {
    const char *name; /* NULL before model 5. */
    uint32_t index;   /* Its place in sluice_definitions.types. */
    uint8_t type_class;
    uint8_t base_type;
    uint16_t rows;
    uint16_t columns;
    uint16_t elements; /* 0 unless it is an array. */
    uint32_t member_count;
    uint32_t interface_count;
    const sluice_member *members;
    const struct sluice_type *const *interfaces; /* That a class implements. */
    const struct sluice_type *base_class;        /* Or NULL. */
    const struct sluice_type *subtype;           /* What an interface pointer points to, or NULL. */
} sluice_type;

/* sluice_buffer_variable.flags */
enum {
    SLUICE_VARIABLE_USER_PACKED = 1 << 0,
    SLUICE_VARIABLE_USED = 1 << 1,
    SLUICE_VARIABLE_INTERFACE_POINTER = 1 << 2,
    SLUICE_VARIABLE_INTERFACE_PARAMETER = 1 << 3
};

typedef struct sluice_buffer_variable {
    const char *name;
    const sluice_type *type;
    const void *default_value; /* `size` unaligned bytes, or NULL. */
    /* Bytes within the buffer; or UINT32_MAX and 0 if the variable takes no room there. In a
     * SLUICE_BUFFER_INTERFACES they count interface slots instead, and are not checked. */
    uint32_t offset;
    uint32_t size;
    uint32_t flags;
    /* The t# and s# of the objects inside a struct. The first is UINT32_MAX if there is none. */
    uint32_t first_texture;
    uint32_t texture_count;
    uint32_t first_sampler;
    uint32_t sampler_count;
} sluice_buffer_variable;

/* The numbers are D3D_CBUFFER_TYPE's. */
enum {
    SLUICE_BUFFER_CONSTANTS,
    SLUICE_BUFFER_TEXTURE,
    SLUICE_BUFFER_INTERFACES,
    SLUICE_BUFFER_ELEMENT, /* The layout of one element of a structured buffer. */
    SLUICE_BUFFER_KIND_COUNT
};

/* The resource of the same name says where it is bound. */
typedef struct sluice_buffer {
    const char *name;
    uint32_t kind;
    uint32_t flags; /* SLUICE_VARIABLE_USER_PACKED */
    uint32_t size;  /* In bytes. */
    uint32_t variable_count;
    const sluice_buffer_variable *variables;
} sluice_buffer;

/* The numbers are D3D_SHADER_INPUT_TYPE's. */
enum {
    SLUICE_RESOURCE_CBUFFER,
    SLUICE_RESOURCE_TBUFFER,
    SLUICE_RESOURCE_TEXTURE,
    SLUICE_RESOURCE_SAMPLER,
    SLUICE_RESOURCE_UAV_TYPED,
    SLUICE_RESOURCE_STRUCTURED,
    SLUICE_RESOURCE_UAV_STRUCTURED,
    SLUICE_RESOURCE_RAW,
    SLUICE_RESOURCE_UAV_RAW,
    SLUICE_RESOURCE_UAV_APPEND,
    SLUICE_RESOURCE_UAV_CONSUME,
    SLUICE_RESOURCE_UAV_COUNTED,
    SLUICE_RESOURCE_KIND_COUNT
};

/* The numbers are D3D_RESOURCE_RETURN_TYPE's. */
enum {
    SLUICE_RETURN_UNORM = 1,
    SLUICE_RETURN_SNORM,
    SLUICE_RETURN_SINT,
    SLUICE_RETURN_UINT,
    SLUICE_RETURN_FLOAT,
    SLUICE_RETURN_MIXED,
    SLUICE_RETURN_DOUBLE,
    SLUICE_RETURN_CONTINUED
};

/* sluice_resource.flags */
enum {
    SLUICE_RESOURCE_USER_PACKED = 1 << 0,
    SLUICE_RESOURCE_COMPARES = 1 << 1,
    SLUICE_RESOURCE_COMPONENTS = 3 << 2, /* Those of a texel, less one. */
    SLUICE_RESOURCE_UNUSED = 1 << 4
};

typedef struct sluice_resource {
    const char *name;
    uint8_t kind;
    uint8_t return_type; /* Or 0. */
    uint8_t dimension;   /* SLUICE_DIMENSION_*, or 0. */
    uint32_t flags;
    uint32_t samples; /* Of a multisampled texture; for a structured buffer, the stride. */
    uint32_t space;
    uint32_t first_register;
    uint32_t count; /* 0 in an unbounded range. */
    uint32_t range; /* The number by which the code knows it. */
} sluice_resource;

/* RDEF: the names and layouts of the source. Nothing checks it against the code. */
typedef struct sluice_definitions {
    const char *creator;
    uint32_t compile_flags; /* D3DCOMPILE_* */
    uint32_t buffer_count;
    uint32_t resource_count;
    uint32_t type_count;
    const sluice_buffer *buffers;
    const sluice_resource *resources;
    const sluice_type *const *types; /* Each comes after those that it refers to. */
} sluice_definitions;

/* The words of STAT, as the compiler states them. Most count instructions of a kind. */
enum {
    SLUICE_STATISTIC_INSTRUCTIONS,
    SLUICE_STATISTIC_TEMPS,
    SLUICE_STATISTIC_DEFINITIONS,
    SLUICE_STATISTIC_DECLARATIONS,
    SLUICE_STATISTIC_FLOAT,
    SLUICE_STATISTIC_INT,
    SLUICE_STATISTIC_UINT,
    SLUICE_STATISTIC_STATIC_FLOW,
    SLUICE_STATISTIC_DYNAMIC_FLOW,
    SLUICE_STATISTIC_MACRO,
    SLUICE_STATISTIC_TEMP_ARRAYS,
    SLUICE_STATISTIC_ARRAY,
    SLUICE_STATISTIC_CUT,
    SLUICE_STATISTIC_EMIT,
    SLUICE_STATISTIC_SAMPLE,
    SLUICE_STATISTIC_LOAD,
    SLUICE_STATISTIC_SAMPLE_COMPARE,
    SLUICE_STATISTIC_SAMPLE_BIAS,
    SLUICE_STATISTIC_SAMPLE_GRADIENT,
    SLUICE_STATISTIC_MOV,
    SLUICE_STATISTIC_MOVC,
    SLUICE_STATISTIC_CONVERSION,
    SLUICE_STATISTIC_BITWISE,
    SLUICE_STATISTIC_INPUT_PRIMITIVE,
    SLUICE_STATISTIC_OUTPUT_TOPOLOGY,
    SLUICE_STATISTIC_MAX_VERTICES,
    SLUICE_STATISTIC_GATHER,
    SLUICE_STATISTIC_LOD,
    SLUICE_STATISTIC_PER_SAMPLE,
    SLUICE_STATISTIC_INSTANCES,
    SLUICE_STATISTIC_CONTROL_POINTS,
    SLUICE_STATISTIC_TESSELLATOR_OUTPUT,
    SLUICE_STATISTIC_PARTITIONING,
    SLUICE_STATISTIC_DOMAIN,
    SLUICE_STATISTIC_BARRIER,
    SLUICE_STATISTIC_ATOMIC,
    SLUICE_STATISTIC_STORE,
    SLUICE_STATISTIC_COUNT
};

/* SFI0: the optional features that the compiler says the shader needs. */
enum {
    SLUICE_FEATURE_DOUBLES = 1 << 0,
    SLUICE_FEATURE_MODEL_4_BUFFERS = 1 << 1,
    SLUICE_FEATURE_UAVS_AT_EVERY_STAGE = 1 << 2,
    SLUICE_FEATURE_64_UAVS = 1 << 3,
    SLUICE_FEATURE_MIN_PRECISION = 1 << 4,
    SLUICE_FEATURE_DOUBLE_EXTENSIONS = 1 << 5,
    SLUICE_FEATURE_SHADER_EXTENSIONS = 1 << 6,
    SLUICE_FEATURE_LEVEL_9_COMPARISON = 1 << 7,
    SLUICE_FEATURE_TILED_RESOURCES = 1 << 8,
    SLUICE_FEATURE_STENCIL_REF = 1 << 9,
    SLUICE_FEATURE_INNER_COVERAGE = 1 << 10,
    SLUICE_FEATURE_TYPED_UAV_LOADS = 1 << 11,
    SLUICE_FEATURE_RASTERIZER_ORDER = 1 << 12,
    SLUICE_FEATURE_LAYER_FROM_ANY_STAGE = 1 << 13
};

/* A class that can stand behind an interface, and what one instance of it takes. */
typedef struct sluice_class {
    const char *name;
    uint16_t vectors;
    uint16_t textures;
    uint16_t samplers;
} sluice_class;

/* An instance that the source names. The last four fields fill SLUICE_INT_REGISTER_INSTANCES; each
 * further element of an array starts one sluice_class later. */
typedef struct sluice_class_instance {
    const char *name;
    uint16_t class_index; /* In `classes`. */
    uint16_t elements;
    uint16_t buffer;
    uint16_t first_vector;
    uint16_t first_texture; /* These two are UINT16_MAX where there is none. */
    uint16_t first_sampler;
} sluice_class_instance;

/* The function table that fills SLUICE_INT_REGISTER_CLASSES for an instance of this class. */
typedef struct sluice_implementation {
    uint32_t class_index;
    uint32_t table;
} sluice_implementation;

/* An interface variable: a slot, or several if it is an array. */
typedef struct sluice_interface {
    uint32_t first_slot;
    uint32_t slot_count;
    uint32_t implementation_count;
    const sluice_implementation *implementations;
} sluice_interface;

/* IFCE */
typedef struct sluice_linkage {
    uint32_t class_count;
    uint32_t instance_count;
    uint32_t interface_count;
    const sluice_class *classes;
    const sluice_class_instance *instances;
    const sluice_interface *interfaces;
} sluice_linkage;

/* What a lane of a constant buffer holds. The register wants the same value as a float. */
enum {
    SLUICE_CONVERSION_FLOAT,
    SLUICE_CONVERSION_BOOL,
    SLUICE_CONVERSION_INT,
    SLUICE_CONVERSION_UINT,
    SLUICE_CONVERSION_COUNT
};

/* `count` vectors of cb`buffer` go to the registers from c`first_register` on, all below c256. */
typedef struct sluice_level_9_constant {
    uint16_t buffer;
    uint16_t first_vector;
    uint16_t count;
    uint16_t first_register;
    uint8_t conversions[4];
} sluice_level_9_constant;

/* A lane of a constant buffer is the iteration count in i`register_index`. */
typedef struct sluice_level_9_loop {
    uint16_t buffer;
    uint16_t vector;
    uint16_t lane;
    uint16_t register_index;
} sluice_level_9_loop;

/* t`texture` with s`sampler` is Direct3D 9's s`register_index`. */
typedef struct sluice_level_9_sampler {
    uint8_t texture;
    uint8_t sampler;
    uint8_t register_index;
} sluice_level_9_sampler;

/* sluice_level_9_runtime.kind. The shader adds xy, times w, to its position. */
enum { SLUICE_RUNTIME_POSITION_OFFSET = 0 };

/* A c# that Direct3D fills by itself. */
typedef struct sluice_level_9_runtime {
    uint16_t kind;
    uint16_t register_index;
} sluice_level_9_runtime;

/* How to feed the level-9 variant (Aon9) from what is bound for the model 4 shader. */
typedef struct sluice_level_9 {
    uint32_t constant_count;
    uint32_t loop_count;
    uint32_t sampler_count;
    uint32_t runtime_constant_count;
    const sluice_level_9_constant *constants;
    const sluice_level_9_loop *loops;
    const sluice_level_9_sampler *samplers;
    const sluice_level_9_runtime *runtime_constants;
    /* From HLSL's `clipplanes` attribute. Here `first_register` is the index of a user clip plane,
     * and all planes are below 6. */
    uint32_t clip_plane_count;
    const sluice_level_9_constant *clip_planes;
    /* Here `register_index` is a b#, which is true if the component is not zero. */
    uint32_t bool_count;
    const sluice_level_9_loop *bools;
} sluice_level_9;

/* sluice_container.damaged: the chunk is there, but could not be read. */
enum {
    SLUICE_DAMAGED_DEFINITIONS = 1 << 0,
    SLUICE_DAMAGED_STATISTICS = 1 << 1,
    SLUICE_DAMAGED_FEATURES = 1 << 2,
    SLUICE_DAMAGED_INTERFACES = 1 << 3,
    SLUICE_DAMAGED_LEVEL_9 = 1 << 4
};

typedef struct sluice_container {
    sluice_signature inputs;
    sluice_signature outputs;
    sluice_signature patch_constants;
    uint32_t damaged;
    uint64_t features;
    /* Each of these is NULL if its chunk is absent or damaged. */
    const sluice_definitions *definitions;
    const uint32_t *statistics; /* SLUICE_STATISTIC_COUNT words. */
    const sluice_linkage *linkage;
    const sluice_level_9 *level_9;
} sluice_container;

#endif
