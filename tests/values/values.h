/* Shaders with the values that Direct3D gives for them. Each case draws into a 4x4 float target. */
#ifndef SLUICE_TESTS_VALUES_H
#define SLUICE_TESTS_VALUES_H

#include "values/variants.h"

#include <float.h>
#include <math.h>

enum { TARGET_SIDE = 4, GIVEN_CONSTANTS = 8, GIVEN_TEXCOORDS = 6, GIVEN_COLORS = 2 };

enum {
    ON_GLSL120 = 1 << 0,
    ON_GLSL330 = 1 << 1,
    ON_GLSL450 = 1 << 2,
    ON_ESSL100 = 1 << 3,
    ON_ESSL300 = 1 << 4,
    ON_SPIRV = 1 << 5,
    ON_GLSPIRV = 1 << 6,
    ON_WGSL = 1 << 7,
    ON_HLSL = 1 << 8,
    ON_TGSI = 1 << 11,
    ON_ARB1 = 1 << 12,
    ON_NV2 = 1 << 13,
    ON_NV3 = 1 << 14,
    ON_NV4 = 1 << 15,
    ON_NV = ON_NV2 | ON_NV3 | ON_NV4,
    ON_ARB = ON_ARB1 | ON_NV,
    ON_OLD = ON_GLSL120 | ON_ESSL100,
    ON_GLSL = ON_OLD | ON_GLSL330 | ON_GLSL450 | ON_ESSL300,
    ON_OTHERS = ON_SPIRV | ON_GLSPIRV | ON_WGSL | ON_HLSL | ON_TGSI | ON_ARB,
    ON_ALL = ON_GLSL | ON_OTHERS
};

enum { READ_COLOR_0, READ_COLOR_1, READ_COLOR_2, READ_COLOR_3, READ_DEPTH };

#define BACKGROUND (-8.0f) /* In every lane of a target, before the draw. */
#define BACKGROUND_DEPTH 0.875f
#define NOT_DRAWN .covers = ".... .... .... ...."
#define ALL(value) {value, value, value, value}
#define AT(x, y) .only_pixel = (1 + TARGET_SIDE * (y) + (x))
#define UNCHECKED NAN

/* Unflipped, the shift in y is 63/128 of a pixel, so what changes by one across a pixel is 1/128
 * off. */
#define PIXEL_TOLERANCE .tolerance = 0.01f

struct value_case {
    const char *name;
    const char *models; /* The code runs in each of these, such as "vs_1_1 ps_2_0". */
    /* Statements with semicolons between them. The result is r0, unless they write oC# themselves.
     * In a vertex shader v0, o0 and o1 are taken. */
    const char *code;
    /* A whole vertex shader for pixel code. The default one passes on `t` and `v`. */
    const char *vertex;

    /* Both stages get these. From c8 on, cN is (N, -N, N / 4, 1). */
    float c[GIVEN_CONSTANTS][4];
    int32_t i[4][4];
    bool b[16];
    struct sampler s[CASE_SAMPLERS];

    /* Attributes, the same at every vertex. */
    float t[GIVEN_TEXCOORDS][4]; /* TEXCOORD# */
    float v[GIVEN_COLORS][4];    /* COLOR# */
    const char *packed_format;   /* BLENDINDICES, in this format. */
    uint8_t packed[8];
    bool ramp; /* Adds 0 to 1, left to right and top to bottom, to xy of t[0] and v[0]. */

    bool defines_i; /* The shaders get `i` as definitions, as a profile without loops needs. */

    bool point;    /* Draws one point in the middle of the target, not a rectangle. */
    float rect[4]; /* Left, top, right and bottom, in the viewport's pixels. Default: all of it. */
    float z;       /* After the division by w. */
    float w;       /* Default: 1. */
    uint32_t samples;
    struct viewport viewport;
    struct render_state state;
    struct host_choices host;
    unsigned needs_link; /* ON_*: profiles in which a varying has no portable location. */

    unsigned read; /* READ_* */
    float expect[4];
    float tolerance;     /* Relative above 1. Default: 1e-5. */
    unsigned only_pixel; /* AT(x, y). Default: every pixel is checked. */
    const char *covers; /* Rows of '#' for `expect` and '.' for the background. Default: all '#'. */
    unsigned refused;   /* ON_*: exactly there, sluice must refuse the case with `status`. */
    sluice_status status; /* Default: SLUICE_E_UNSUPPORTED. */
};

struct value_table {
    const char *name;
    const struct value_case *cases;
    size_t count;
    unsigned variants; /* A bit for each, besides the plain one. */
};

#define VALUE_TABLE(name, variants) \
    const struct value_table name##_table = {#name, cases, G_N_ELEMENTS(cases), variants}

extern const struct value_table tokens_table, arithmetic_table, floats_table, constants_table,
    pixel_1_table, pixel_1_textures_table, sampling_table, flow_table, linking_table,
    registers_table, state_table, coordinates_table;

/* Draws a case in one model, and compares the target with what the case expects. */
struct outcome value_case_run(struct driver *driver, const struct value_case *test,
                              const char *model, const struct host_choices *host);

struct value_profile {
    const char *name;
    unsigned bit;
};

enum { VALUE_PROFILE_COUNT = 14 };

extern const struct value_profile value_profiles[VALUE_PROFILE_COUNT];

/* Runs a case. It is skipped if it is refused as it says, and fails on any other refusal. */
struct outcome value_case_judge(struct driver *driver, const struct value_profile *profile,
                                const struct value_case *test, const char *model,
                                const struct host_choices *host);

#endif
