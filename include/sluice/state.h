/* Draw-time state that Direct3D 9 keeps outside its shaders. Include <sluice/sluice.h>.
 *
 * sluice_state changes the code, so it belongs in a cache key. sluice_draw_values changes only
 * uniforms. docs/hosting.md shows both in use. */
#ifndef SLUICE_STATE_H
#define SLUICE_STATE_H

#include <stdint.h>

#include <sluice/reflection.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    /* Sampler units: pixel s0-s15 are 0-15, and vertex s0-s3 are 16-19. */
    SLUICE_FIRST_VERTEX_UNIT = 16,
    SLUICE_UNIT_COUNT = 20,
    SLUICE_ATTRIBUTE_COUNT = 16,
    SLUICE_CLIP_PLANE_COUNT = 6,
    SLUICE_BUMP_STAGE_COUNT = 6
};

/* sluice_sampler_state.flags */
enum {
    SLUICE_SAMPLER_PROJECTED = 1 << 0, /* D3DTTFF_PROJECTED: ps_1_0 to ps_1_3 divide by w. */
    SLUICE_SAMPLER_SHADOW = 1 << 1,    /* A 2D depth texture: compare with the third coordinate. */
    SLUICE_SAMPLER_LOD_BIAS = 1 << 2,  /* Add sluice_draw_values.lod_bias. */
    /* With _SHADOW: the depth format is a float one, so the reference is not clamped to 0..1. */
    SLUICE_SAMPLER_FLOAT_DEPTH = 1 << 3
};

/* sluice_sampler_state.swizzle: where a channel of the result comes from. */
enum {
    SLUICE_CHANNEL_SAME,
    SLUICE_CHANNEL_R,
    SLUICE_CHANNEL_G,
    SLUICE_CHANNEL_B,
    SLUICE_CHANNEL_A,
    SLUICE_CHANNEL_ZERO,
    SLUICE_CHANNEL_ONE
};

typedef struct sluice_sampler_state {
    /* SLUICE_TEXTURE_*: the bound texture's type. Default: as declared, and 2D in ps_1_x. */
    uint8_t type;
    uint8_t flags;
    uint8_t swizzle[4];
    /* Direct3D 8 gives a shadow reference in units of an N-bit depth format: N, up to 24. */
    uint8_t shadow_bits;
    uint8_t reserved;
} sluice_sampler_state;

/* sluice_state.attributes: one type, optionally with BGRA. Integers become floats, unscaled. */
enum {
    SLUICE_ATTRIBUTE_FLOAT = 0,
    SLUICE_ATTRIBUTE_SINT = 1,
    SLUICE_ATTRIBUTE_UINT = 2,
    SLUICE_ATTRIBUTE_BGRA = 4 /* D3DCOLOR data fetched as RGBA: exchange x and z. */
};

/* sluice_state.alpha_test. The numbers are D3DCMPFUNC's. */
enum {
    SLUICE_COMPARE_OFF,
    SLUICE_COMPARE_NEVER,
    SLUICE_COMPARE_LESS,
    SLUICE_COMPARE_EQUAL,
    SLUICE_COMPARE_LESS_EQUAL,
    SLUICE_COMPARE_GREATER,
    SLUICE_COMPARE_NOT_EQUAL,
    SLUICE_COMPARE_GREATER_EQUAL,
    SLUICE_COMPARE_ALWAYS
};

/* sluice_state.fog. Model 3 pixel shaders ignore it. */
enum {
    SLUICE_FOG_OFF,
    SLUICE_FOG_VERTEX, /* The factor is oFog. */
    SLUICE_FOG_LINEAR, /* The three table modes. */
    SLUICE_FOG_EXP,
    SLUICE_FOG_EXP2
};

/* sluice_state.flags */
enum {
    SLUICE_STATE_FLAT = 1 << 0,           /* Colours are not interpolated. */
    SLUICE_STATE_POINTS = 1 << 1,         /* Write a point size, limited by the render states. */
    SLUICE_STATE_POINT_SPRITES = 1 << 2,  /* Texture coordinates span the point. */
    SLUICE_STATE_FOG_FROM_W = 1 << 3,     /* Table fog uses clip w, not depth. */
    SLUICE_STATE_SINGLE_SAMPLED = 1 << 4, /* No multisampling, so centroid means nothing. */
    SLUICE_STATE_LINKED = 1 << 5,         /* Set by sluice_link(), which explains it. */
    SLUICE_STATE_DUAL_SOURCE = 1 << 6,    /* DXBC: o0 and o1 both go to the first blender. */
    SLUICE_STATE_HALF_Z = 1 << 7,         /* TGSI: the guest clips z to 0..w, not -w..w. */
    SLUICE_STATE_TWO_SIDED = 1 << 8       /* TGSI: a back face reads BCOLOR for COLOR. */
};

enum { SLUICE_OVERRIDE_COUNT = 32, SLUICE_CAPTURE_COUNT = 32 };

/* What the host knows or wants for one binding. Zero changes nothing. Outside OpenGL, Direct3D 9's
 * s# has the keys {SLUICE_BINDING_TEXTURE, 0, #} and {SLUICE_BINDING_SAMPLER, 0, #}. */
typedef struct sluice_override {
    sluice_binding_key key; /* Copy it from reflection. An entry with no kind ends the list. */
    uint8_t remap;          /* 1 to use `set` and `binding`. */
    /* The DXGI_FORMAT of an image or a typed storage block. With a key of kind TEXTURE, that of a
     * depth texture: a UNORM format clamps comparison references to 0..1, even if the host stores
     * the texture as floats. */
    uint8_t format;
    uint16_t set;
    uint16_t binding;
    uint16_t vectors; /* A constant buffer's bound size, if an index may pass the declared one. */
} sluice_override;

/* Lanes of an output register that stream output captures. A zero mask ends the list. */
typedef struct sluice_capture {
    uint8_t stream;
    uint8_t output_register;
    uint8_t mask;
    /* Where SPIR-V puts them, in bytes. With a stride of 0, the captures of a stream are packed in
     * the buffer of its number. */
    uint8_t buffer;
    uint16_t offset;
    uint16_t stride;
} sluice_capture;

/* What a DXBC stage needs to know of its neighbours. sluice_link() fills it in. */
typedef struct sluice_neighbours {
    uint8_t next_stage;
    uint8_t partitioning; /* Of the hull shader. Default: integer, with clockwise triangles. */
    uint8_t tessellator_output;
    uint8_t control_points;     /* That the hull shader makes. Default: all that are declared. */
    uint8_t reads_primitive_id; /* 1 if the next stage does. */
    uint8_t control_point_registers; /* One more than the hull shader's last output register. */
    uint8_t reserved[2];
    /* By register: 0 if the next stage does not read it, else interpolation | type << 4. */
    uint8_t inputs[SLUICE_PORT_COUNT];
    uint8_t patch_inputs[SLUICE_PORT_COUNT];
    uint16_t next_bindings[SLUICE_BINDING_POINT_COUNT];
    uint16_t semantics[SLUICE_PORT_COUNT]; /* Of `inputs`, for TGSI: SLUICE_TGSI_LINK(). */
} sluice_neighbours;

#define SLUICE_TGSI_LINK(semantic, index) ((uint16_t)((semantic) << 8 | (index)))

/* What Gallium keeps outside a shader, beside what sluice_state has for Direct3D. */
typedef struct sluice_tgsi_state {
    uint8_t target_types[8]; /* SLUICE_ATTRIBUTE_FLOAT, _SINT or _UINT. */
    uint8_t target_count;    /* For FS_COLOR0_WRITES_ALL_CBUFS: up to 8. Default: 1. */
    uint8_t reserved[3];
    /* The size of MEMORY, a multiple of 4. Default and most: 32,768; on WebGPU the default is half.
     */
    uint32_t shared_bytes;
} sluice_tgsi_state;

/* Give all the shaders of a draw the same state. It has no pointers and no padding: hash its bytes.
 */
typedef struct sluice_state {
    uint32_t flags;
    uint8_t alpha_test;
    uint8_t fog;
    uint8_t clip_planes; /* Bit N enables plane N. */
    uint8_t reserved_byte;
    uint8_t attributes[SLUICE_ATTRIBUTE_COUNT]; /* By input register. */
    sluice_sampler_state samplers[SLUICE_UNIT_COUNT];
    /* What the pixel shader reads, and reads at the centroid: by usage, a bit for each index. */
    uint16_t linked[SLUICE_USAGE_COUNT];
    uint16_t linked_centroid[SLUICE_USAGE_COUNT];
    /* DXBC ignores all of the above but SLUICE_STATE_LINKED, _POINTS, _SINGLE_SAMPLED, _DUAL_SOURCE
     * and SLUICE_ATTRIBUTE_BGRA. Overrides and captures are for one stage. */
    sluice_neighbours neighbours;
    sluice_override overrides[SLUICE_OVERRIDE_COUNT];
    sluice_capture captures[SLUICE_CAPTURE_COUNT];
    sluice_tgsi_state tgsi;
    uint32_t reserved[4];
} sluice_state;

/* Records the inputs of `next_stage` in `state`. The stage before it, translated with that state,
 * writes exactly those, with Direct3D's defaults where it has none. Translate a pipeline from its
 * last stage to its first, linking as you go; DXBC bindings are then numbered on without a gap.
 * sluice_translate_pipeline() does all of this. A NULL `next_stage` removes the link.
 *
 * Without a link, an input that no stage writes reads its default too, or the pair is an error
 * (docs/binding.md). A DXBC stage is then taken to be the last before the rasterizer, unless it is
 * a hull shader. On a pixel shader, SLUICE_STATE_LINKED is a promise to link the stage before it,
 * which lifts the limits on what an unlinked stage can read. */
void sluice_link(sluice_state *state, const sluice_reflection *next_stage);

/* Records a hull shader's tessellator state, which GLSL wants in the domain shader, and how many
 * control points that can read. Validating the hull shader (a NULL profile) is enough to get its
 * reflection. A NULL `hull_shader` restores the defaults. */
void sluice_link_hull(sluice_state *state, const sluice_reflection *hull_shader);

typedef struct sluice_bump_values {
    float matrix[4]; /* BUMPENVMAT00, 01, 10, 11 */
    float luminance_scale;
    float luminance_offset;
} sluice_bump_values;

typedef struct sluice_draw_values {
    float viewport_width; /* In pixels. */
    float viewport_height;
    float target_height;
    /* 0 for a window, whose rows OpenGL counts from the bottom; 1 for a texture, and in any other
     * API. With a fixed sluice_options.y_flip in OpenGL, this must agree with it. */
    uint32_t flip_y;
    uint32_t alpha_reference; /* 0 to 255 */
    float fog_color[3];
    float fog_start;
    float fog_end;
    float fog_density;
    float point_size;
    float point_size_min;
    float point_size_max;
    float clip_planes[SLUICE_CLIP_PLANE_COUNT][4]; /* In Direct3D's clip space. */
    float lod_bias[SLUICE_UNIT_COUNT];
    sluice_bump_values bump[SLUICE_BUMP_STAGE_COUNT];
    /* The viewport's depths, which limit a written depth outside GLSL. Default: 0 to 1. */
    uint32_t has_depth_range;
    float min_depth;
    float max_depth;
    uint32_t reserved[16];
} sluice_draw_values;

/* The registers of SLUICE_SET_STATE. docs/binding.md gives their lanes. */
enum {
    SLUICE_STATE_REGISTER_TARGET = 0,
    SLUICE_STATE_REGISTER_FOG_COLOR_ALPHA = 1,
    SLUICE_STATE_REGISTER_FOG = 2,
    SLUICE_STATE_REGISTER_POINT = 3,
    SLUICE_STATE_REGISTER_CLIP_PLANES = 4,
    SLUICE_STATE_REGISTER_BUMP_MATRICES = 10,
    SLUICE_STATE_REGISTER_SAMPLERS = 16,
    SLUICE_STATE_REGISTER_DEPTH_RANGE = 36,
    SLUICE_STATE_REGISTER_COUNT = 37
};

/* Fills the state registers, which both stages share and a host uploads like float constants. */
void sluice_fill_state_registers(const sluice_draw_values *values,
                                 float registers[SLUICE_STATE_REGISTER_COUNT][4]);

#ifdef __cplusplus
}
#endif

#endif
