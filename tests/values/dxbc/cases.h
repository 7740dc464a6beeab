/* DXBC shaders with the values that Direct3D gives for them. Values are text: see words.h. */
#ifndef SLUICE_TESTS_VALUES_DXBC_CASES_H
#define SLUICE_TESTS_VALUES_DXBC_CASES_H

#include "values/dxbc/words.h"
#include "values/variants.h"

enum { GIVEN_REGISTERS = 6, GIVEN_INSTANCES = 3 };

enum {
    ON_GLSL450 = 1 << 0,
    ON_ESSL320 = 1 << 1,
    ON_GLSL330 = 1 << 2,
    ON_ESSL300 = 1 << 3,
    ON_SPIRV = 1 << 4,
    ON_GLSPIRV = 1 << 5,
    ON_WGSL = 1 << 6,
    ON_TGSI = 1 << 7,
    ON_HLSL = 1 << 8,
    ON_ES = ON_ESSL320 | ON_ESSL300,
    ON_OLD = ON_GLSL330 | ON_ESSL300,
    ON_GLSL = ON_GLSL450 | ON_ES | ON_OLD,
    ON_OPENGL = ON_GLSL | ON_GLSPIRV | ON_TGSI /* virglrenderer runs on it. */
};

/* What a register holds, in every stage. */
struct given {
    const char *name; /* Such as cb1, t0, u2 or s0. */
    /* Default: a texture's words count up from 0, in the type of its format. */
    const char *words;
    const char *after;     /* What it must hold in the end. */
    struct resource shape; /* Default: a buffer as long as `words`. */
    struct view view;
    struct sampler sampler;
    const char *painter; /* A pixel shader that first fills the texture. */
    const char *counter;
    const char *counter_after;
    uint32_t space;
};

struct dxbc_case {
    const char *name;
    /* Statements with semicolons between them. The version and the last ret are added, and unless
     * the text has its own, the declarations of cb0, temps, targets and the thread group. */
    const char *ps; /* Default, where a picture is expected: o0 is the first vertex's o1. */
    const char *vs; /* Default: o0 is the position from v0, and o1 is v1. */
    const char *gs;
    const char *hs;
    const char *ds;
    const char *cs;
    const char *model;   /* Default: "5_0". */
    const char *level_9; /* Direct3D 9 code for the pixel shader's container. */

    const char *cb; /* cb0 */
    struct given given[GIVEN_REGISTERS];
    struct host_choices host;

    /* v0 and v1 of each. Default: a clockwise strip over the viewport, at depth 0.25, in which
     * v1.xy runs from 0 to 1, left to right and top to bottom. */
    const char *vertices;
    enum topology topology; /* Of `vertices`. Patches are implied by `control_points`. */
    uint32_t control_points;
    uint32_t first_vertex;
    uint32_t instances;
    uint32_t first_instance;
    uint32_t groups[3]; /* Zero means one, here and in the next three. */
    uint32_t width;
    uint32_t height;
    uint32_t layers;
    uint32_t samples; /* Above one, targets are averaged. */
    uint32_t lanes;   /* Of each pixel, that `expect` lists. Default: 4. */
    struct viewport viewports[2];
    struct render_state state;
    struct class_instance classes[GIVEN_INSTANCES];
    sluice_capture captures[4]; /* Default: o1 of stream 0. */

    const char *expect;                       /* Every pixel of o0, then of o1, and so on. */
    const char *depth;                        /* Every pixel. It starts at 0.5. */
    const char *streams[CASE_OUTPUT_BUFFERS]; /* All that each buffer captures. */

    unsigned except; /* ON_*: profiles that cannot run it, for a reason given beside it. */
    bool refused;    /* Every profile must. */

    bool forbids_refactoring; /* Leaves out the default dcl_globalFlags refactoringAllowed. */
};

struct dxbc_table {
    const char *name;
    const struct dxbc_case *cases;
    size_t count;
    unsigned variants; /* A bit for each, besides the plain one. */
};

#define DXBC_TABLE(name, variants) \
    const struct dxbc_table name##_table = {#name, cases, G_N_ELEMENTS(cases), variants}

#define BOTH_FLIPS (1 << VARIANT_UNFLIPPED | 1 << VARIANT_NEVER_FLIPS)

/* Pieces that several tables use. */
#define FLOATS " (float,float,float,float) "
#define UINTS " (uint,uint,uint,uint) "
#define SINTS " (sint,sint,sint,sint) "
#define RAMP "dcl_input_ps linear v1.xy;"
#define POSITION "dcl_input_ps_siv linear noperspective v0.xyzw, position;"
#define PASS_POSITION "dcl_input v0.xyzw; dcl_output_siv o0.xyzw, position;"
#define ORIGIN " 0 0 0 1.0 "
/* clang-format off */
#define TEXTURE(name, ...) .shape = {.format = name, __VA_ARGS__}
#define SQUARE(name, side) TEXTURE(name, .width = (side), .height = (side))
/* clang-format on */

extern const struct dxbc_table floats_table, integers_table, doubles_table, flow_table,
    registers_table, loads_table, sampling_table, memory_table, compute_table, pixels_table,
    multisampling_table, vertices_table, geometry_table, tessellation_table, linkage_table,
    ranges_table, formats_table, literals_table, sparse_table, discards_table, refusals_table;

/* shaders.c: the whole text of a stage, or null if the case runs without it. Free it. */
char *dxbc_case_shader(const struct dxbc_case *test, unsigned stage);
uint32_t dxbc_case_targets(const struct dxbc_case *test);

/* Targets that are averaged or blended hold floats, and start at zero. */
bool dxbc_case_has_float_targets(const struct dxbc_case *test);

/* level_9.c: `text` is of model 4.0. */
GByteArray *assemble_with_level_9(const char *text, const char *level_9);

/* harness.c */
struct outcome dxbc_case_run(struct driver *driver, const struct dxbc_case *test,
                             const struct host_choices *host);

/* profiles.c: in the order of ON_*. */
enum { DXBC_PROFILE_COUNT = 9 };
extern const char *const dxbc_profiles[DXBC_PROFILE_COUNT];

/* Runs a case, and applies its `except` and `refused`. Pass the result to skip_list_check(). */
struct outcome dxbc_case_judge(struct driver *driver, unsigned profile,
                               const struct dxbc_case *test, const struct host_choices *host);

#endif
