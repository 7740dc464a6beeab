/* Indices into constants, inputs and outputs. The harness puts (N, -N, N / 4, 1) in cN. */
#include "guards/d3d9/tables.h"

/* clang-format off */
#define READ_EACH_LANE \
     "mova a0, c0; mov r0.x, c[a0.x + 20].x; mov r0.y, c[a0.y + 20].x;" \
     "mov r0.z, c[a0.z + 20].x; mov r0.w, c[a0.w + 20].x"
#define SUM_OF_CONSTANTS "loop aL, i0; add r0, r0, c[aL]; endloop"

static const struct value_case constants[] = {
    {"constants just past each end", "vs_2_0", READ_EACH_LANE,
     .c = {{-21, 235, 236, 237}}, .expect = {0, 255, 0, 0}},
    {"constants far away", "vs_2_0", READ_EACH_LANE,
     .c = {{1e9f, -1e9f, 65536, 0x1p32f}}, .expect = ALL(0)},
    {"constants at infinity and NaN", "vs_3_0", READ_EACH_LANE,
     .c = {{INFINITY, -INFINITY, NAN, 1}}, .expect = {0, 0, 0, 21}},
    {"a negative index in model 1", "vs_1_1", "mov a0.x, c0.x; mov r0, c[a0.x]",
     .c = {{-2.5f, 1, 1, 1}}, .expect = ALL(0)},
    {"a matrix that runs off the end", "vs_2_0", "mova a0.x, c1.x; m4x4 r0, c0, c[a0.x]",
     .c = {ALL(1), {254}}, .expect = {64.5f, 64.75f, 0, 0}},
    {"past a smaller register file", "vs_2_0", READ_EACH_LANE,
     .c = {{0, 75, 76, 77}}, .host.options.vertex_constants = 96, .expect = {20, 95, 0, 0}},
    {"aL past the constants", "vs_2_0", SUM_OF_CONSTANTS,
     .i = {{10, 254, 1}}, .expect = {509, -509, 127.25f, 2}},
    {"aL that wraps once scaled", "vs_3_0", SUM_OF_CONSTANTS,
     .i = {{4, 8, 0x10000000}}, .expect = {8, -8, 2, 1}},
    /* Some profiles compare the index with each of 224 registers. These two cases share one shader,
     * since Mesa's compile time grows much faster than a shader's length. */
    {"aL in a pixel shader", "ps_3_0", SUM_OF_CONSTANTS,
     .i = {{9, 223, 1}}, .expect = {223, -223, 55.75f, 1},
     .host.options.limits.inlined_instructions = 1 << 15},
    {"aL in a pixel shader that wraps once scaled", "ps_3_0", SUM_OF_CONSTANTS,
     .i = {{4, 8, 0x10000000}}, .expect = {8, -8, 2, 1},
     .host.options.limits.inlined_instructions = 1 << 15},
};

#define SUM_OF_INPUTS "dcl_texcoord0 v1; dcl_texcoord1 v2; dcl_texcoord2 v4;" \
    "loop aL, i0; add r0, r0, v[aL + 1]; endloop", .t = {{1, 0, 0, 1}, {0, 2, 0, 1}, {0, 0, 3, 1}}
#define WRITE_EACH "dcl_texcoord0 v0; dcl_texcoord1 v1; dcl_texcoord2 v2;" \
    "mov r0.x, v0.x; mov r0.y, v1.x; mov r0.z, v2.x", \
    "vs_3_0; dcl_position v0; dcl_texcoord0 o0; dcl_texcoord1 o1; dcl_texcoord2 o2;" \
    "dcl_position o3; mov o3, v0; loop aL, i0; add r0, r0, c8.w; mov o[aL], r0; endloop"

static const struct value_case ports[] = {
    {"undeclared inputs, and those past the end", "vs_3_0 ps_3_0", SUM_OF_INPUTS,
     .i = {{255, 0, 1}}, .expect = {1, 2, 3, 3}},
    {"negative inputs", "ps_3_0", SUM_OF_INPUTS, .i = {{9, 0, -1}}, .expect = {1, 0, 0, 1}},
    {"inputs that wrap once scaled", "vs_3_0", SUM_OF_INPUTS,
     .i = {{4, 0, 0x10000000}}, .expect = {1, 0, 0, 1}},
    {"writes past the outputs", "ps_3_0", WRITE_EACH, .i = {{5, 1, 50}}, .expect = {0, 1, 0}},
    {"writes before the outputs", "ps_3_0", WRITE_EACH, .i = {{5, 1, -1}}, .expect = {2, 1, 0}},
    {"writes that wrap once scaled", "ps_3_0", WRITE_EACH,
     .i = {{4, 1, 0x10000000}}, .expect = {0, 1, 0}},
};
/* clang-format on */

GUARD_TABLE(constants, SLUICE_GUARD_BOUNDS);
GUARD_TABLE(ports, SLUICE_GUARD_BOUNDS | NO_SWITCH);
