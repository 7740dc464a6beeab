/* What a translated shader needs from its host. Include <sluice/sluice.h>.
 *
 * It lists what the code really reads and writes, under the options and state in force, and needs
 * no constant table. A `name` is the identifier in the generated code, except in sluice_variable.
 */
#ifndef SLUICE_REFLECTION_H
#define SLUICE_REFLECTION_H

#include <stdint.h>

#include <sluice/dxbc.h>

enum {
    SLUICE_STAGE_VERTEX,
    SLUICE_STAGE_PIXEL,
    SLUICE_STAGE_GEOMETRY,
    SLUICE_STAGE_HULL,
    SLUICE_STAGE_DOMAIN,
    SLUICE_STAGE_COMPUTE,
    SLUICE_STAGE_COUNT
};

enum { SLUICE_SOURCE_D3D9, SLUICE_SOURCE_DXBC, SLUICE_SOURCE_TGSI };

/* The numbers are D3DDECLUSAGE's. */
enum {
    SLUICE_USAGE_POSITION,
    SLUICE_USAGE_BLENDWEIGHT,
    SLUICE_USAGE_BLENDINDICES,
    SLUICE_USAGE_NORMAL,
    SLUICE_USAGE_PSIZE,
    SLUICE_USAGE_TEXCOORD,
    SLUICE_USAGE_TANGENT,
    SLUICE_USAGE_BINORMAL,
    SLUICE_USAGE_TESSFACTOR,
    SLUICE_USAGE_POSITIONT,
    SLUICE_USAGE_COLOR,
    SLUICE_USAGE_FOG,
    SLUICE_USAGE_DEPTH,
    SLUICE_USAGE_SAMPLE,
    SLUICE_USAGE_COUNT,
    /* A varying of our own, where the profile has no clip distances. */
    SLUICE_USAGE_CLIP = SLUICE_USAGE_COUNT
};

/* sluice_element.flags */
enum {
    SLUICE_ELEMENT_CENTROID = 1 << 0,
    SLUICE_ELEMENT_FLAT = 1 << 1,
    /* A varying that the vertex shader lacks, and that sluice fills with the default. */
    SLUICE_ELEMENT_DEFAULT = 1 << 2
};

/* An attribute, varying or output: always four components, but for point size and depth. */
typedef struct sluice_element {
    const char *name; /* NULL for outputs, which are not bound by name. */
    uint8_t usage;
    uint8_t usage_index;
    uint8_t flags;
    /* An attribute's input register, which indexes sluice_state.attributes. */
    uint8_t input_register;
    /* Attributes are packed from 0. GLSL ignores a varying's. A colour's is its draw buffer. */
    uint32_t location;
} sluice_element;

enum { SLUICE_TEXTURE_DEFAULT, SLUICE_TEXTURE_2D, SLUICE_TEXTURE_CUBE, SLUICE_TEXTURE_3D };

typedef struct sluice_sampler {
    const char *name;
    uint8_t index; /* s# */
    uint8_t unit;  /* The texture unit, which indexes sluice_state.samplers. */
    uint8_t type;  /* SLUICE_TEXTURE_*, never DEFAULT. */
    uint8_t shadow;
    /* 1 outside OpenGL: the texture and the sampler each have a set or group, and a binding.
     * Otherwise `binding` is the API's texture unit. */
    uint8_t is_split;
    uint32_t set, binding;
    uint32_t sampler_set, sampler_binding;
} sluice_sampler;

/* Every register is four 32-bit words: floats in FLOAT and STATE, integers in INT and BOOL. A bool
 * is true when its first word is not zero. SAMPLER occurs only in sluice_variable. */
enum {
    SLUICE_SET_FLOAT,
    SLUICE_SET_INT,
    SLUICE_SET_BOOL,
    SLUICE_SET_STATE,
    SLUICE_SET_COUNT,
    SLUICE_SET_SAMPLER = SLUICE_SET_COUNT
};

/* Registers `first` to `first + count - 1` go to the array elements from `slot` on. */
typedef struct sluice_range {
    uint32_t first;
    uint32_t count;
    uint32_t slot;
} sluice_range;

/* A def, defi or defb that the shader reads. It is part of the code: upload nothing for it. */
typedef struct sluice_definition {
    uint32_t index;
    uint32_t bits[4];
} sluice_definition;

typedef struct sluice_constants {
    const char *name;       /* The uniform array, of vec4 or ivec4. */
    const char *block_name; /* Its block, or NULL for a plain uniform of GLSL. */
    uint32_t block_set;
    uint32_t block_binding; /* In an ARB program, the first program.local. */
    uint32_t slot_count;    /* The array's length. If it is 0, array and block do not exist. */
    uint32_t indexed;       /* 1 if the shader addresses this set relatively. */
    uint32_t range_count;
    uint32_t definition_count;
    const sluice_range *ranges;
    const sluice_definition *definitions;
} sluice_constants;

/* The numbers are D3DXPARAMETER_CLASS's. */
enum {
    SLUICE_CLASS_SCALAR,
    SLUICE_CLASS_VECTOR,
    SLUICE_CLASS_MATRIX_ROWS,
    SLUICE_CLASS_MATRIX_COLUMNS,
    SLUICE_CLASS_OBJECT,
    SLUICE_CLASS_STRUCT,
    SLUICE_CLASS_COUNT
};

/* The numbers are D3DXPARAMETER_TYPE's. */
enum {
    SLUICE_TYPE_VOID,
    SLUICE_TYPE_BOOL,
    SLUICE_TYPE_INT,
    SLUICE_TYPE_FLOAT,
    SLUICE_TYPE_STRING,
    SLUICE_TYPE_TEXTURE,
    SLUICE_TYPE_TEXTURE_1D,
    SLUICE_TYPE_TEXTURE_2D,
    SLUICE_TYPE_TEXTURE_3D,
    SLUICE_TYPE_TEXTURE_CUBE,
    SLUICE_TYPE_SAMPLER,
    SLUICE_TYPE_SAMPLER_1D,
    SLUICE_TYPE_SAMPLER_2D,
    SLUICE_TYPE_SAMPLER_3D,
    SLUICE_TYPE_SAMPLER_CUBE,
    SLUICE_TYPE_PIXEL_SHADER,
    SLUICE_TYPE_VERTEX_SHADER,
    SLUICE_TYPE_PIXEL_FRAGMENT,
    SLUICE_TYPE_VERTEX_FRAGMENT,
    SLUICE_TYPE_UNSUPPORTED,
    SLUICE_TYPE_COUNT
};

/* An entry of the constant table (CTAB), or a member of a struct there. Its registers lie within
 * the shader's register file; a member's are those in the first element of its struct. */
typedef struct sluice_variable {
    const char *name; /* Untrusted bytes from the input: escape them before showing them. */
    uint8_t set;
    uint8_t type_class;
    uint8_t type;
    uint16_t first_register;
    uint16_t register_count; /* Less than the type's size when the compiler dropped the rest. */
    uint16_t rows;
    uint16_t columns;
    uint16_t elements;
    uint16_t member_count;
    /* The registers' initial contents as unaligned little-endian words, four for each register
     * (one for a bool), or NULL. A member has none: its struct holds them. */
    uint32_t default_size; /* In bytes. */
    const void *default_value;
    const struct sluice_variable *members;
} sluice_variable;

/* sluice_reflection.flags */
enum {
    SLUICE_SHADER_SOFTWARE = 1 << 0, /* A _sw model. */
    SLUICE_SHADER_DISCARDS = 1 << 1,
    SLUICE_SHADER_READS_VPOS = 1 << 2,
    SLUICE_SHADER_READS_VFACE = 1 << 3,
    SLUICE_SHADER_HAS_TABLE = 1 << 4,
    SLUICE_SHADER_DAMAGED_TABLE = 1 << 5, /* There is a CTAB, but `variables` could not be read. */
    SLUICE_SHADER_HAS_PRESHADER = 1 << 6  /* Some constants are meant to be computed by D3DX. */
};

/* Only sluice allocates this, and later versions add fields at its end. */
typedef struct sluice_reflection {
    const char *model; /* Such as "ps_2_x" or "ps_tgsi". */
    uint8_t stage;
    uint8_t major;
    uint8_t minor; /* 1 in vs_2_x and ps_2_x; 0 in the software models. */
    uint32_t flags;
    uint32_t instruction_count; /* Without dcl and def. */

    uint32_t attribute_count;
    uint32_t varying_count; /* Written by a vertex shader, read by a pixel shader. */
    uint32_t output_count;  /* POSITION and PSIZE, or COLOR and DEPTH. */
    uint32_t sampler_count;
    uint32_t variable_count;
    const sluice_element *attributes;
    const sluice_element *varyings;
    const sluice_element *outputs;
    const sluice_sampler *samplers;
    const sluice_variable *variables;
    sluice_constants constants[SLUICE_SET_COUNT];

    /* What the lists above describe. For DXBC and TGSI only `constants` is in use there, and
     * `dxbc` has the rest. A container translated through its level-9 variant counts as D3D9. */
    uint32_t source;
    const sluice_dxbc *dxbc;                  /* NULL if the source is D3D9. */
    const struct sluice_container *container; /* NULL unless the input is one; see container.h. */

    /* The bytes of Direct3D 9 bytecode or DXBC that were read, counted after inflating any gzip.
     * What follows them is ignored, as in Direct3D. 0 for text and TGSI, which have no such end. */
    uint32_t bytecode_size;

    /* For the `hlsl` profile, the target to compile for with fxc, such as "ps_4_0"; else NULL. */
    const char *compile_target;
} sluice_reflection;

#endif
