/* One execution test in Direct3D's terms, free of any graphics API: steps, then probes.
 *
 * Zero is the default of every field. Formats are DXGI's names without the prefix, the first row
 * is the top, and comparisons are SLUICE_COMPARE_*. Nothing here owns what it points to. */
#ifndef SLUICE_TESTS_RUNNER_CASE_H
#define SLUICE_TESTS_RUNNER_CASE_H

#include <sluice/sluice.h>

enum {
    CASE_TARGETS = 8,
    CASE_STREAMS = 32,
    CASE_SAMPLERS = 16,
    CASE_VIEWPORTS = 16,
    CASE_OUTPUT_BUFFERS = 4
};

struct blob {
    const void *data;
    size_t size;
};

enum resource_type { RESOURCE_2D, RESOURCE_CUBE, RESOURCE_3D, RESOURCE_1D, RESOURCE_BUFFER };

/* Known by its address: steps that point to the same one share its contents. */
struct resource {
    const char *format; /* A buffer has none. */
    enum resource_type type;
    uint32_t width; /* A buffer's size in bytes. It is read back as one row of words. */
    uint32_t height;
    uint32_t depth;   /* Zero means one, here and in the next three. */
    uint32_t layers;  /* Of a 1D or 2D texture. DXBC's cubes are views of 2D layers. */
    uint32_t levels;  /* Subresource N is level N % levels of layer or face N / levels. */
    uint32_t samples; /* Above one: it starts undefined, and is averaged when read back. */
    bool tiled;       /* With every tile mapped, where the API has tiles. */
    struct blob data; /* Every subresource in order, tightly packed. Default: zeros. */
};

/* The part of a resource that a step uses, and what its bytes mean. Default: all, as they are.
 * A shader sees it as the type that it declares. A target of several layers is layered. */
struct view {
    const char *format; /* Default: the resource's. A buffer view without one is not typed. */
    uint32_t level;
    uint32_t levels; /* Zero means the rest, here and in `layers` and `count`. */
    uint32_t layer;  /* In a 3D target or UAV, a slice. */
    uint32_t layers;
    uint32_t stride; /* Of a structured buffer. A raw one has elements of four bytes. */
    uint32_t first;  /* In elements. */
    uint32_t count;
    const struct resource *counter; /* A buffer whose first word is a UAV's counter. */
};

enum filter { FILTER_POINT, FILTER_LINEAR };
enum mip_filter { MIP_NONE, MIP_POINT, MIP_LINEAR };
enum address { ADDRESS_WRAP, ADDRESS_CLAMP, ADDRESS_MIRROR };

struct sampler {
    const struct resource *texture; /* Direct3D 9 only. Null reads (0, 0, 0, 1). */
    enum filter mag;
    enum filter min;
    enum mip_filter mip;
    enum address address[3];
    uint8_t compare;        /* Used by shadow lookups only. Default: less or equal. */
    uint8_t reference_bits; /* Direct3D 8's scale of the depth reference. */
    uint8_t swizzle[4];     /* SLUICE_CHANNEL_*, for formats that DXGI lacks, such as L8. */
    bool projected;
    bool has_max_lod;
    float lod_bias;
    float min_lod;
    float max_lod;
    sluice_bump_values bump;
};

/* The numbers are SLUICE_STAGE_*. */
enum {
    STAGE_VERTEX,
    STAGE_PIXEL,
    STAGE_GEOMETRY,
    STAGE_HULL,
    STAGE_DOMAIN,
    STAGE_COMPUTE,
    STAGE_COUNT
};

enum register_file { REGISTER_CB, REGISTER_T, REGISTER_U, REGISTER_S };

/* What one DXBC register holds. A register without a binding reads zero. */
struct binding {
    enum register_file file;
    uint32_t index;
    uint32_t space;
    struct blob constants;           /* cb# */
    const struct resource *resource; /* t# and u# */
    struct view view;
    struct sampler sampler; /* s# */
};

/* What an interface slot holds. */
struct class_instance {
    uint32_t function_table;
    uint32_t constant_buffer;
    uint32_t first_vector;
    uint32_t first_texture;
    uint32_t first_sampler;
};

struct stage {
    struct blob shader; /* Bytecode or assembly text. */

    /* Direct3D 9. By SLUICE_SET_FLOAT, _INT and _BOOL: four words a register from 0 on. */
    struct blob constants[SLUICE_SET_STATE];
    struct sampler samplers[CASE_SAMPLERS];

    /* DXBC. */
    const struct binding *bindings;
    size_t binding_count;
    const struct class_instance *instances; /* By interface slot. */
    size_t instance_count;
};

struct stream {
    struct blob data;
    uint32_t stride;
    bool per_instance;
    uint32_t step; /* Instances that share an element; zero means all. */
};

struct vertex_element {
    uint8_t usage; /* SLUICE_USAGE_* */
    uint8_t usage_index;
    const char *format; /* _UINT and _SINT reach the shader as integers, _?SCALED as floats. */
    uint32_t stream;
    uint32_t offset;
    const char *semantic; /* In any letter case. Default: the name of `usage`. */
};

struct viewport {
    float x;
    float y;
    float width; /* Zero draws nothing, but in the first means the whole target and depth 0 to 1. */
    float height;
    float min_depth;
    float max_depth;
};

enum cull { CULL_NONE, CULL_BACK, CULL_FRONT };

struct fog_state {
    uint8_t mode; /* SLUICE_FOG_* */
    bool from_w;
    float color[3];
    float start;
    float end;
    float density;
};

struct point_state {
    float size;
    float min;
    float max;
    bool sprite;
};

struct render_state {
    enum cull cull;
    bool front_ccw;
    bool flat;
    bool depth_write;
    bool dual_source;   /* Blends: the first target gets the product of colours 0 and 1. */
    uint8_t depth_func; /* Default: always. */
    uint8_t alpha_func;
    uint8_t alpha_reference;
    uint8_t enabled_planes; /* A bit for each of clip_planes. */
    float clip_planes[SLUICE_CLIP_PLANE_COUNT][4];
    struct fog_state fog;
    struct point_state point;
};

enum topology {
    TRIANGLE_LIST,
    TRIANGLE_STRIP,
    POINT_LIST,
    LINE_LIST,
    LINE_STRIP,
    LINE_LIST_ADJACENT,
    TRIANGLE_LIST_ADJACENT,
    PATCH_LIST
};

/* Captures from the last stage before the rasterizer, each packed after the one before it. */
struct stream_output {
    sluice_capture captures[SLUICE_CAPTURE_COUNT];       /* In order of their streams. */
    const struct resource *buffers[CASE_OUTPUT_BUFFERS]; /* Of the streams that capture. */
};

struct draw {
    struct stage stages[STAGE_COUNT];
    enum topology topology;
    uint32_t control_points; /* In each patch. */
    uint32_t count;
    uint32_t first;          /* Added to every vertex number. */
    const uint32_t *indices; /* `count` of them, or null. */
    uint32_t instances;      /* Zero means one. */
    uint32_t first_instance;
    struct stream streams[CASE_STREAMS];
    const struct vertex_element *layout;
    size_t layout_count;
    const struct resource *targets[CASE_TARGETS];
    const struct resource *depth;
    struct view target_views[CASE_TARGETS];
    struct view depth_view;
    union {
        struct viewport viewports[CASE_VIEWPORTS]; /* First, so that an initialiser clears all. */
        struct viewport viewport;
    };
    struct render_state state;
    struct stream_output output;
};

struct dispatch {
    struct stage stage;
    uint32_t groups[3];
};

struct clear {
    const struct resource *resource;
    double value[4];  /* A colour, in integers too, or a depth in the first. */
    struct view view; /* Every level of it is cleared. */
};

/* Exactly one is set. */
struct step {
    const struct clear *clear;
    const struct draw *draw;
    const struct dispatch *dispatch;
};

enum probe_type { PROBE_U8, PROBE_U32, PROBE_F32 };

enum { TEXEL_COMPONENTS = 16 };

/* A texel's components in memory order, as bytes or words. */
struct texel {
    uint32_t components[TEXEL_COMPONENTS];
    uint32_t checked; /* A bit for each component that must match. */
};

/* Every texel of the rectangle must match one of the values. */
struct expectation {
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
    const struct texel *values;
    size_t value_count;
};

struct probe {
    const struct resource *resource;
    uint32_t subresource;
    enum probe_type type;
    uint32_t tolerance; /* In units of the last place. */
    const struct expectation *expectations;
    size_t expectation_count;
};

struct test_case {
    const char *name;
    const struct step *steps;
    size_t step_count;
    const struct probe *probes;
    size_t probe_count;
};

#endif
