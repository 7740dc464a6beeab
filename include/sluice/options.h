/* What a host chooses once for its device. Include <sluice/sluice.h>. */
#ifndef SLUICE_OPTIONS_H
#define SLUICE_OPTIONS_H

#include <stdint.h>

/* sluice_options.flags */
enum {
    /* In GLSL, constants go in std140 blocks under their register numbers, as they do in other
     * languages, and not in packed plain uniforms. */
    SLUICE_OPTION_UNIFORM_BLOCKS = 1 << 0,
    /* Cheaper arithmetic: rcp, rsq, exp, log and pow stop at FLT_MAX, and multiplication and
     * comparisons are the target's own. By default infinities arise, zero times anything is zero,
     * and only != is true for NaN. */
    SLUICE_OPTION_FAST_FLOATS = 1 << 1,
    /* The host moves the viewport by half a pixel itself, so the vertex shader does not. */
    SLUICE_OPTION_NO_HALF_PIXEL = 1 << 2,
    /* The device clips z to 0..w (glClipControl), so z is not remapped to -w..w. */
    SLUICE_OPTION_DEPTH_ZERO_TO_ONE = 1 << 3,
    /* vPos gives pixel centres (0.5, 0.5), not Direct3D 9's whole numbers. */
    SLUICE_OPTION_HALF_INTEGER_VPOS = 1 << 4,
    /* Refuse text and gzip, as Direct3D itself does. */
    SLUICE_OPTION_BINARY_ONLY = 1 << 5,
    /* Do not verify a DXBC container's checksum. */
    SLUICE_OPTION_NO_CHECKSUM = 1 << 6,
    /* DXBC constant buffers become plain uniform arrays, as they do in profiles without blocks. */
    SLUICE_OPTION_PLAIN_BUFFERS = 1 << 7
};

/* sluice_options.y_flip. Flipped, row 0 of an OpenGL target is the top, as textures need. Elsewhere
 * it always is, and only SLUICE_Y_FLIP_NEVER has a use: for Vulkan with a negative viewport. */
enum {
    SLUICE_Y_FLIP_PER_DRAW, /* As sluice_draw_values.flip_y says. */
    SLUICE_Y_FLIP_NEVER,
    SLUICE_Y_FLIP_ALWAYS
};

/* sluice_options.disabled_guards: only for shaders that you trust. */
enum {
    SLUICE_GUARD_BOUNDS = 1 << 0, /* An indexed read out of range gives zero. */
    SLUICE_GUARD_ZERO = 1 << 1,   /* Registers start at zero. */
    SLUICE_GUARD_LOOPS = 1 << 2   /* Loop counts stop at 255, and loops spend a budget. */
};

/* Features that some profiles take from extensions. docs/profiles.md says which, and when. */
#define SLUICE_BIT(number) (UINT64_C(1) << (number))
/* clang-format off */
#define SLUICE_EXTENSION_DERIVATIVES         SLUICE_BIT(0)  /* OES_standard_derivatives */
#define SLUICE_EXTENSION_DRAW_BUFFERS        SLUICE_BIT(1)  /* EXT_draw_buffers */
#define SLUICE_EXTENSION_FRAG_DEPTH          SLUICE_BIT(2)  /* EXT_frag_depth */
#define SLUICE_EXTENSION_TEXTURE_3D          SLUICE_BIT(3)  /* OES_texture_3D */
#define SLUICE_EXTENSION_TEXTURE_LOD         SLUICE_BIT(4)  /* ARB_ or EXT_shader_texture_lod */
#define SLUICE_EXTENSION_BIT_ENCODING        SLUICE_BIT(5)  /* ARB_shader_bit_encoding */
#define SLUICE_EXTENSION_LOCATIONS           SLUICE_BIT(6)  /* ARB_explicit_attrib_location */
#define SLUICE_EXTENSION_SEPARATE_SHADERS    SLUICE_BIT(7)  /* ARB_separate_shader_objects */
#define SLUICE_EXTENSION_BINDINGS            SLUICE_BIT(8)  /* ARB_shading_language_420pack */
#define SLUICE_EXTENSION_GATHER              SLUICE_BIT(9)  /* ARB_texture_gather */
#define SLUICE_EXTENSION_CUBE_ARRAYS         SLUICE_BIT(10) /* ARB_ or EXT_texture_cube_map_array */
#define SLUICE_EXTENSION_SAMPLE_SHADING      SLUICE_BIT(11) /* ARB_sample_shading, or its OES kin */
#define SLUICE_EXTENSION_GEOMETRY            SLUICE_BIT(12) /* EXT_geometry_shader */
#define SLUICE_EXTENSION_TESSELLATION        SLUICE_BIT(13) /* ARB_ or EXT_tessellation_shader */
#define SLUICE_EXTENSION_COMPUTE             SLUICE_BIT(14) /* ARB_compute_shader */
#define SLUICE_EXTENSION_STORAGE_BUFFERS     SLUICE_BIT(15) /* ARB_shader_storage_buffer_object */
#define SLUICE_EXTENSION_IMAGE_ATOMICS       SLUICE_BIT(16) /* OES_shader_image_atomic */
#define SLUICE_EXTENSION_TEXTURE_BUFFERS     SLUICE_BIT(17) /* EXT_texture_buffer */
#define SLUICE_EXTENSION_CLIP_DISTANCE       SLUICE_BIT(18) /* EXT_clip_cull_distance */
#define SLUICE_EXTENSION_CULL_DISTANCE       SLUICE_BIT(19) /* ARB_ or EXT_(clip_)cull_distance */
#define SLUICE_EXTENSION_FINE_DERIVATIVES    SLUICE_BIT(20) /* ARB_derivative_control */
#define SLUICE_EXTENSION_VERTEX_LAYER        SLUICE_BIT(21) /* ARB_shader_viewport_layer_array */
#define SLUICE_EXTENSION_VIEWPORT_ARRAY      SLUICE_BIT(22) /* ARB_ or OES_viewport_array */
#define SLUICE_EXTENSION_STENCIL_EXPORT      SLUICE_BIT(23) /* ARB_shader_stencil_export */
#define SLUICE_EXTENSION_INTERLOCK           SLUICE_BIT(24) /* ARB_fragment_shader_interlock */
#define SLUICE_EXTENSION_SHADOW_LOD          SLUICE_BIT(25) /* EXT_texture_shadow_lod */
#define SLUICE_EXTENSION_NOPERSPECTIVE       SLUICE_BIT(26) /* NV_shader_noperspective_* */
#define SLUICE_EXTENSION_DEMOTE              SLUICE_BIT(27) /* VK_EXT_shader_demote_to_helper_* */
#define SLUICE_EXTENSION_DESCRIPTOR_INDEXING SLUICE_BIT(28) /* VK_EXT_descriptor_indexing */
#define SLUICE_EXTENSION_SPARSE              SLUICE_BIT(29) /* shaderResourceResidency and MinLod */
#define SLUICE_EXTENSION_INNER_COVERAGE      SLUICE_BIT(30) /* VK_EXT_conservative_rasterization */
#define SLUICE_EXTENSION_DUAL_SOURCE         SLUICE_BIT(31) /* dualSrcBlend, dual-source-blending */
#define SLUICE_EXTENSION_PRIMITIVE_ID        SLUICE_BIT(32) /* geometryShader, primitive-index */
#define SLUICE_EXTENSION_CAPTURES            SLUICE_BIT(33) /* VK_EXT_transform_feedback */
#define SLUICE_EXTENSION_DOUBLES             SLUICE_BIT(34) /* shaderFloat64 */
#define SLUICE_EXTENSION_IMAGE_ARRAYS        SLUICE_BIT(35) /* shader*ImageArrayDynamicIndexing */
#define SLUICE_EXTENSION_FLOAT_CONTROLS      SLUICE_BIT(36) /* shaderSignedZeroInfNanPreserve*32 */
#define SLUICE_EXTENSION_ALL                 (SLUICE_BIT(37) - 1)
/* clang-format on */

enum { SLUICE_DEFAULT_INPUT_BYTES = 8 << 20, SLUICE_DEFAULT_OUTPUT_BYTES = 24 << 20 };

/* Passing one is SLUICE_E_LIMIT. Zero means the default. */
typedef struct sluice_limits {
    uint32_t input_bytes;          /* 8 MiB; of a gzip file, and of what it inflates to */
    uint32_t output_bytes;         /* 24 MiB */
    uint32_t instructions;         /* 262,144, with declarations */
    uint32_t inlined_instructions; /* 16,384 units of cost to a driver: docs/driver-cost.md */
    uint32_t nesting;              /* 64 blocks inside each other, which is also the most */
    uint32_t array_bytes;          /* 1 MiB of indexable registers, shared memory and tables */
    uint32_t text_bytes;           /* 4 MiB of input that is text, which is slower to read */
    uint32_t effect_parts;         /* 400,000 parameters, states, constants and so on */
    uint32_t reserved[4];
} sluice_limits;

#define SLUICE_DEVICE_NONE UINT32_MAX

/* What the device offers. Passing one is SLUICE_E_DEVICE_LIMIT. Zero means no limit, and
 * SLUICE_DEVICE_NONE that the device has none at all. */
typedef struct sluice_device_limits {
    uint32_t vertex_uniform_vectors; /* Plain uniforms only. */
    uint32_t pixel_uniform_vectors;
    uint32_t uniform_block_bytes;
    uint32_t attributes;
    uint32_t varyings;
    uint32_t vertex_samplers;
    uint32_t pixel_samplers;
    uint32_t draw_buffers;
    uint32_t reserved[8];
} sluice_device_limits;

/* Initialisers for what every WebGL device offers without extensions. */
/* clang-format off */
#define SLUICE_WEBGL_1_MINIMUMS {128, 16, 0, 8, 8, SLUICE_DEVICE_NONE, 8, 1, {0}}
#define SLUICE_WEBGL_2_MINIMUMS {256, 224, 16384, 16, 15, 16, 16, 4, {0}}
/* clang-format on */

typedef struct sluice_options {
    uint32_t flags;
    uint32_t y_flip;
    /* Changes to the few extensions that each profile assumes (docs/profiles.md). Each is
     * requested only when used; a shader that needs an absent one is refused by name. */
    uint64_t extensions_present;
    uint64_t extensions_absent;
    uint32_t disabled_guards;
    /* Iterations that an invocation may spend in nested or DXBC loops: 2^24, at most 2^28. */
    uint32_t loop_budget;
    /* The size of the vertex float register file (D3DCAPS9.MaxVertexShaderConst), at most 8,192.
     * Default: 256, and 8,192 in the software models. A shader that indexes constants takes this
     * many uniform vectors, and reads zero beyond them. */
    uint32_t vertex_constants;
    /* How many registers an unbounded model 5.1 range has; beyond them it reads zero. With the
     * default, a shader that indexes such a range is refused. */
    uint32_t unbounded_range_size;
    /* The name of the entry point. Default: "main". In GLSL, HLSL and WGSL, a translation fails
     * with SLUICE_E_ARGUMENT if the language reserves the name or the output already uses it. */
    char entry_point[32];
    sluice_limits limits;
    sluice_device_limits device;
    uint32_t reserved[16];
} sluice_options;

#endif
