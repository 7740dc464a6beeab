/* Draw-time state that sluice folds into the shaders: alpha test, fog and flat shading. */
#include "values/values.h"

/* clang-format off */
/* Alpha is 127/255 in column 0, 128/255 in column 1, and so on; the result's is not checked. */
#define ALPHA_TEST(comparison) \
    "dcl t0; mad r0, t0.x, c0, c1", .ramp = true, \
    .c = {{0, 0, 0, 4.0f / 255}, {1, 1, 1, 127.0f / 255}}, .expect = {1, 1, 1, UNCHECKED}, \
    .state = {.alpha_func = SLUICE_COMPARE_##comparison, .alpha_reference = 128}
#define EACH_ROW(row) .covers = row " " row " " row " " row

/* The result is (f, 1 - f, (1 - f) / 2, 0.5) for a fog factor f. */
#define FOGGED "mov r0, c0"
#define RED {1, 0, 0, 0.5f}
#define FOG(kind) .mode = SLUICE_FOG_##kind, .color = {0, 1, 0.5f}
#define FACTOR(f) .expect = {f, 1 - (f), (1 - (f)) / 2.0f, 0.5f}
#define WRITES_FOG "vs_1_1; dcl_position v0; mov oPos, v0; mov oFog, c1.x"

static const struct value_case cases[] = {
    {"alpha never", "ps_2_0", ALPHA_TEST(NEVER), NOT_DRAWN},
    {"alpha less", "ps_2_0", ALPHA_TEST(LESS), EACH_ROW("#...")},
    {"alpha equal", "ps_2_0", ALPHA_TEST(EQUAL), EACH_ROW(".#..")},
    {"alpha less or equal", "ps_2_0", ALPHA_TEST(LESS_EQUAL), EACH_ROW("##..")},
    {"alpha greater", "ps_2_0", ALPHA_TEST(GREATER), EACH_ROW("..##")},
    {"alpha not equal", "ps_2_0", ALPHA_TEST(NOT_EQUAL), EACH_ROW("#.##")},
    {"alpha greater or equal", "ps_2_0", ALPHA_TEST(GREATER_EQUAL), EACH_ROW(".###")},
    {"alpha always", "ps_2_0", ALPHA_TEST(ALWAYS)},
    {"alpha is rounded to 8 bits", "ps_1_1 ps_3_0", "mov r0, c0", .c = {ALL(0.501f)},
     .state = {.alpha_func = SLUICE_COMPARE_EQUAL, .alpha_reference = 128}, .expect = ALL(0.501f)},
    {"alpha above 1 is greater than every reference", "ps_2_0 ps_3_0", "mov r0, c0", .c = {ALL(3)},
     .state = {.alpha_func = SLUICE_COMPARE_GREATER, .alpha_reference = 255}, .expect = ALL(3)},
    {"alpha below 0 is less than every reference", "ps_2_0 ps_3_0", "mov r0, c0", .c = {ALL(-3)},
     .state.alpha_func = SLUICE_COMPARE_LESS, .expect = ALL(-3)},
    {"ps_1_x saturates alpha before the test", "ps_1_1 ps_1_4", "add r0, c0, c0", .c = {ALL(1)},
     .state = {.alpha_func = SLUICE_COMPARE_EQUAL, .alpha_reference = 255}, .expect = ALL(1)},
    {"the first target's alpha decides for all", "ps_2_0", "mov oC0, c0; mov oC1, c8",
     .state = {.alpha_func = SLUICE_COMPARE_GREATER, .alpha_reference = 128},
     .read = READ_COLOR_1, NOT_DRAWN},

    {"vertex fog", "ps_1_1 ps_1_4 ps_2_0", FOGGED, WRITES_FOG,
     .c = {RED, {0.25f}}, .state.fog = {FOG(VERTEX)}, FACTOR(0.25f)},
    {"vertex fog between unlinked shaders", "ps_2_0", FOGGED, WRITES_FOG,
     .c = {RED, {0.25f}}, .state.fog = {FOG(VERTEX)}, .host.unlinked = true, FACTOR(0.25f)},
    {"oFog is clamped above", "ps_2_0", FOGGED, WRITES_FOG,
     .c = {RED, {3}}, .state.fog = {FOG(VERTEX)}, FACTOR(1)},
    {"oFog is clamped below", "ps_2_0", FOGGED, WRITES_FOG,
     .c = {RED, {-3}}, .state.fog = {FOG(VERTEX)}, FACTOR(0)},
    {"oFog takes x", "ps_2_0", FOGGED, "vs_2_0; dcl_position v0; mov oPos, v0; mov oFog, c1",
     .c = {RED, {0.25f, 0.5f, 0.75f, 1}}, .state.fog = {FOG(VERTEX)}, FACTOR(0.25f)},
    {"without oFog the factor is the specular alpha", "ps_1_1 ps_2_0", FOGGED,
     "vs_2_0; dcl_position v0; mov oPos, v0; mov oD1, c1",
     .c = {RED, {1, 1, 1, 0.25f}}, .state.fog = {FOG(VERTEX)}, FACTOR(0.25f)},
    {"the specular alpha is clamped as a fog factor", "ps_2_0", FOGGED,
     "vs_1_1; dcl_position v0; mov oPos, v0; mov oD1, c1",
     .c = {RED, ALL(3)}, .state.fog = {FOG(VERTEX)}, FACTOR(1)},
    {"oFog takes precedence over the specular alpha", "ps_2_0", FOGGED,
     "vs_2_0; dcl_position v0; mov oPos, v0; mov oD1, c1; mov oFog, c1.x",
     .c = {RED, {0.75f, 0, 0, 0.25f}}, .state.fog = {FOG(VERTEX)}, FACTOR(0.75f)},
    {"without oFog and oD1 the factor is 0", "ps_2_0", FOGGED,
     "vs_2_0; dcl_position v0; mov oPos, v0", .c = {RED}, .state.fog = {FOG(VERTEX)}, FACTOR(0)},
    {"fog from a model 3 vertex shader", "ps_2_0", FOGGED,
     "vs_3_0; dcl_position v0; dcl_position o0; dcl_fog o1; mov o0, v0; mov o1, c1.x",
     .c = {RED, {0.25f}}, .state.fog = {FOG(VERTEX)}, FACTOR(0.25f)},
    {"oFog does nothing with fog off", "ps_2_0", FOGGED, WRITES_FOG, .c = {RED, {0.25f}},
     FACTOR(1)},
    {"fog leaves other targets alone", "ps_2_0", "mov oC0, c0; mov oC1, c0",
     .c = {RED}, .state.fog = {FOG(VERTEX)}, .read = READ_COLOR_1, FACTOR(1)},
    {"model 3 ignores fog", "ps_3_0", FOGGED,
     .c = {RED}, .z = 0.5f, .state.fog = {FOG(LINEAR), .end = 1}, FACTOR(1)},
    {"linear fog ignores oFog", "ps_1_1 ps_2_0", FOGGED, WRITES_FOG,
     .c = {RED, {0}}, .z = 0.375f, .w = 2, .state.fog = {FOG(LINEAR), .start = 0.25f, .end = 0.75f},
     FACTOR(0.75f)},
    {"linear fog is clamped", "ps_2_0", FOGGED,
     .c = {RED}, .z = 0.9f, .state.fog = {FOG(LINEAR), .start = 0.25f, .end = 0.75f}, FACTOR(0)},
    {"linear fog of no length, in front", "ps_2_0", FOGGED,
     .c = {RED}, .z = 0.25f, .state.fog = {FOG(LINEAR), .start = 0.5f, .end = 0.5f}, FACTOR(1)},
    {"linear fog of no length, behind", "ps_2_0", FOGGED,
     .c = {RED}, .z = 0.75f, .state.fog = {FOG(LINEAR), .start = 0.5f, .end = 0.5f}, FACTOR(0)},
    {"exponential fog", "ps_2_0", FOGGED,
     .c = {RED}, .z = 0.5f, .state.fog = {FOG(EXP), .density = 3}, FACTOR(0.223130f)},
    {"squared exponential fog", "ps_2_0", FOGGED,
     .c = {RED}, .z = 0.5f, .state.fog = {FOG(EXP2), .density = 3}, FACTOR(0.105399f)},
    {"table fog from w", "ps_2_0", FOGGED,
     .c = {RED}, .z = 0.5f, .w = 4,
     .state.fog = {FOG(LINEAR), .from_w = true, .start = 1, .end = 5},
     FACTOR(0.25f)},

    /* The strip's triangles start at the top left and the top right. */
    {"flat colours come from the first vertex", "ps_1_1", "mov r0, v0",
     .ramp = true, .state.flat = true, AT(1, 1), .expect = {0, 0}, .refused = ON_OLD | ON_ARB1},
    {"also in the second triangle of a strip", "ps_2_0", "dcl v0; mov r0, v0",
     .ramp = true, .state = {.flat = true, .cull = CULL_BACK}, AT(3, 3), .expect = {1, 0},
     .refused = ON_OLD | ON_ARB1},
    {"flat shading leaves other inputs smooth", "ps_3_0",
     "dcl_color v0; dcl_texcoord v1; mov r0, v0; mov r0.zw, v1.xyxy",
     .ramp = true, .state.flat = true, AT(3, 2), .expect = {1, 0, 0.75f, 0.5f}, PIXEL_TOLERANCE,
     .refused = ON_OLD | ON_ARB1},
    {"flat shading between unlinked shaders", "ps_2_0", "dcl v0; mov r0, v0",
     .ramp = true, .state.flat = true, .host.unlinked = true, AT(3, 3), .expect = {1, 0},
     .refused = ON_OLD | ON_ARB1},
};
/* clang-format on */

VALUE_TABLE(state, 0);
