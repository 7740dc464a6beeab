/* Reads of what nothing has written. */
#include "guards/d3d9/tables.h"

/* clang-format off */
#define LESS_THAN_ITSELF "if_lt c8.x, c8.x;"

static const struct value_case temporaries[] = {
    {"temporaries", "vs_1_1 ps_1_4 ps_2_0", "add r0, r5, c0",
     .c = {{0.25f, 0.5f, 0.75f, 0}}, .expect = {0.25f, 0.5f, 0.75f, 0}},
    {"the lanes that a mask leaves", "vs_2_0 ps_2_0",
     "mov r1.xz, c8; m3x2 r2.xy, c0, c8; add r0, r1.yxwz, r2", .expect = {0, 8, 0, 2}},
    {"a temporary that only a branch writes", "vs_3_0 ps_3_0",
     "if b0; mov r1, c8; endif;" LESS_THAN_ITSELF "mov r2, c8; else; mov r3, c8; endif;"
     "add r0, r1, r2", .expect = ALL(0)},
    {"a temporary that only a loop or a call writes", "vs_3_0 ps_3_0",
     "rep i0; mov r1, c8; endrep; rep i1; break; mov r2, c8; endrep; callnz l0, b0;"
     "add r0, r1, r2; add r0, r0, r3; ret; label l0; mov r3, c8; ret",
     .i = {{0}, {2}}, .expect = ALL(0)},
    {"a temporary that a loop writes after reading it", "vs_2_0",
     "rep i0; add r0, r1, c8.w; mov r1, r0; endrep", .i = {{3}}, .expect = ALL(3)},
    {"a temporary that only a predicated move writes", "ps_3_0",
     "setp_lt p0, c8, c8; (p0) mov r0, c8", .expect = ALL(0)},
    {"the predicate", "vs_3_0 ps_3_0", "mov r0, c8; (p0) mov r0, c9; if p0.y; mov r0, c10; endif",
     .expect = {8, -8, 2, 1}},
};

static const struct value_case outputs[] = {
    {"the address register", "vs_3_0", "mov r0, c[a0.w + 8]", .expect = {8, -8, 2, 1}},
    {"aL in a subroutine that no loop calls", "vs_3_0",
     "call l0; ret; label l0; mov r0, c[aL + 8]; ret", .expect = {8, -8, 2, 1}},
    {"a colour", "ps_3_0", "if b0; mov oC0, c8; endif", .expect = ALL(0)},
    {"some lanes of a colour", "ps_2_0", "mov oC0.yw, c8", .expect = {0, -8, 0, 1}},
    {"depth", "ps_3_0", "mov oC0, c8; if b0; mov oDepth, c8.w; endif", .read = READ_DEPTH,
     .expect = {0}},
    {"varyings", "ps_3_0", "dcl_texcoord0 v0; dcl_texcoord1 v1; dcl_normal v2;"
     "add r0, v0, v1; add r0, r0, v2",
     "vs_3_0; dcl_position v0; dcl_position o0; dcl_texcoord0 o1.xy; dcl_texcoord1 o2; mov o0, v0;"
     "mov o1.x, c8; if b0; mov o2, c8; endif", .expect = {8, 0, 0, 0}},
    {"varyings below model 3", "ps_2_0", "dcl t0; dcl t1; dcl v1; add r0, t0, t1; add r0, r0, v1",
     "vs_2_0; dcl_position v0; mov oPos, v0; mov oT0.y, c8", .expect = {0, -8, 0, 0}},
    {"the position", "ps_3_0", "mov r0, c8", "vs_3_0; dcl_texcoord o1; mov o1, c8",
     .point = true, .state.point = {1, 1, 1}, NOT_DRAWN, .refused = ON_HLSL | ON_WGSL},
};
/* clang-format on */

GUARD_TABLE(temporaries, SLUICE_GUARD_ZERO);
GUARD_TABLE(outputs, SLUICE_GUARD_ZERO | NO_SWITCH);
