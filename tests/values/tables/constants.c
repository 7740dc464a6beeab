/* Constant registers: packing, def and relative addressing. */
#include "values/values.h"

/* clang-format off */
#define C(n) {n, -(n), (n) / 4.0f, 1} /* What the harness puts in cN. */

static const struct value_case cases[] = {
    {"scattered constants", "vs_2_0 ps_3_0",
     "mov r0.x, c200.x; mov r0.y, c1.x; mov r0.z, c31.x; mov r0.w, c32.x",
     .c = {[1] = {5}}, .expect = {200, 5, 31, 32}},
    {"each stage has its own constants", "ps_2_0", "dcl t0; add r0, t0, c20",
     "vs_2_0; dcl_position v0; mov oPos, v0; mov oT0, c100", .expect = {120, -120, 30, 2}},
    {"def wins over the host", "vs_1_1 ps_2_0", "def c1, 1, 2, 3, 4; add r0, c1, c2",
     .c = {{0}, ALL(100), ALL(10)}, .expect = {11, 12, 13, 14}},
    {"def among the rows of a matrix", "vs_2_0", "def c2, 0, 0, 0, 2; m4x4 r0, c0, c1",
     .c = {{1, 2, 3, 4}, {1}, ALL(100), {0, 1}, {0, 0, 1}}, .expect = {1, 8, 2, 3}},
    {"no clamp outside ps_1_x", "vs_1_1 ps_2_0", "def c1, -0.5, 1.25, 2, 0; add r0, c0, c1",
     .c = {{1.25f, -0.5f, -1.5f}}, .expect = {0.75f, 0.75f, 0.5f, 0}},
    {"each boolean has its own register", "vs_2_0 ps_3_0",
     "mov r0, c0; if b0; mov r0.x, c1; endif; if b1; mov r0.y, c1; endif;"
     "if b2; mov r0.z, c1; endif; if b15; mov r0.w, c1; endif",
     .c = {ALL(1), ALL(2)}, .b = {[1] = true, [15] = true}, .expect = {1, 2, 1, 2}},
    {"defb wins over the host", "vs_2_0 ps_2_x",
     "defb b0, true; defb b1, false; mov r0, c0; if b0; mov r0.x, c1; endif;"
     "if b1; mov r0.y, c1; endif",
     .c = {ALL(1), ALL(2)}, .b = {false, true}, .expect = {2, 1, 1, 1}},
    {"defi wins over the host", "vs_2_0 ps_2_x",
     "defi i1, 3, 0, 0, 0; rep i1; add r0.x, r0, c0; endrep; rep i3; add r0.y, r0, c0; endrep",
     .c = {ALL(1)}, .i = {{7}, {8}, {9}, {5}}, .expect = {3, 5, 0, 0}},

    {"indexing needs no constant table", "vs_1_1", "mov a0.x, c0.x; mov r0, c[a0.x + 4]",
     .c = {{1}, [5] = {1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"mov to a0 floors", "vs_1_1",
     "mov a0.x, c0.x; mov r0.x, c[a0.x + 20].x; mov a0.x, c0.y; mov r0.y, c[a0.x + 20].x;"
     "mov a0.x, c0.z; mov r0.z, c[a0.x + 20].x; mov a0.x, c0.w; mov r0.w, c[a0.x + 20].x",
     .c = {{-0.4f, 1.6f, -2, 0.5f}}, .expect = {19, 21, 18, 20}},
#define MOVA_EACH_LANE \
     "mova a0, c0; mov r0.x, c[a0.x + 20].x; mov r0.y, c[a0.y + 20].x;" \
     "mov r0.z, c[a0.z + 20].x; mov r0.w, c[a0.w + 20].x"
    {"mova rounds", "vs_2_0 vs_3_0", MOVA_EACH_LANE,
     .c = {{-2.4f, 1.6f, -1.6f, 0.49999997f}}, .expect = {18, 22, 18, 20}},
    {"mova rounds ties to even", "vs_2_0", MOVA_EACH_LANE,
     .c = {{0.5f, 1.5f, 2.5f, -1.5f}}, .expect = {20, 22, 22, 18}},
    {"mova from an attribute", "vs_2_0", "dcl_texcoord v1; mova a0.x, v1.x; mov r0, c[a0.x]",
     .t = {{1.6f}}, .c = {[2] = {1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"mova from an indexed constant", "vs_2_0",
     "mova a0.x, c0.x; mova a0.x, c[a0.x].x; mov r0, c[a0.x]",
     .c = {{2}, [2] = {40}}, .expect = C(40)},
    {"an indexed matrix", "vs_1_1 vs_3_0", "m4x4 r0, c0, c[a0.x + 20]",
     .c = {{1, 0, 0, 100}}, .expect = {120, 121, 122, 123}},
    {"an indexed read with modifiers", "vs_3_0", "mova a0.y, c0.x; mov r0, -c12_abs[a0.y].wzyx",
     .c = {{4}}, .expect = {-1, -4, -16, -16}},
    {"indexing sees def", "vs_2_0",
     "def c4, 0, 0, 0, 1; def c5, 1, 0, 0, 1; mova a0.x, c0.x; mov r0, c[a0.x + 4]",
     .c = {{1}, [5] = ALL(9)}, .expect = {1, 0, 0, 1}},
    {"indexing sees the host between defs", "vs_2_0",
     "def c19, 1, 1, 1, 1; def c21, 2, 2, 2, 2; def c22, 3, 3, 3, 3;" MOVA_EACH_LANE,
     .c = {{-1, 0, 2, 3}}, .expect = {1, 20, 3, 23}},
    {"indexing sees a def that comes later", "vs_1_1",
     "mov a0.x, c0.x; mov r0, c[a0.x]; def c9, 1, 2, 3, 4", .c = {{9}}, .expect = {1, 2, 3, 4}},
    {"aL indexes a pixel shader's constants", "ps_3_0",
     "def c11, 100, 0, 0, 0; loop aL, i0; add r0, r0, c[aL + 10]; endloop",
     .i = {{3, 0, 1}}, .expect = {122, -22, 5.5f, 2},
     /* A profile that cannot index constants tests all 224, which exceeds the default cost. */
     .host.options.limits.inlined_instructions = 65536},

    {"the ends of the register file", "vs_2_0", MOVA_EACH_LANE,
     .c = {{-20, -19, 234, 235}}, .expect = {-20, 0, 254, 255}},
    {"a larger register file", "vs_2_0", MOVA_EACH_LANE,
     .c = {{0, 300, 1003, 1004}}, .host.options.vertex_constants = 1024,
     .expect = {20, 320, 1023, 0}},
    {"without guards, indices in range still work", "vs_2_0", MOVA_EACH_LANE,
     .c = {{0, 1, -2, 235}}, .host.options.disabled_guards = SLUICE_GUARD_BOUNDS,
     .expect = {20, 21, 18, 255}},
    {"uniform blocks need a newer profile", "vs_2_0", "mov r0, c77",
     .host.options.flags = SLUICE_OPTION_UNIFORM_BLOCKS, .expect = C(77),
     .refused = ON_OLD | ON_ARB},
};
/* clang-format on */

VALUE_TABLE(constants, 1 << VARIANT_UNIFORM_BLOCKS | 1 << VARIANT_REMAPPED);
