/* Flow control and predication. */
#include "values/values.h"

/* clang-format off */
/* Gives (trips, the sum of aL, the last aL), since x of c[aL + 20] is aL + 20. */
#define SUM_OF_COUNTER \
    "loop aL, i0; sub r0.z, c[aL + 20].x, c20.x; add r0.y, r0.y, r0.z;" \
    "add r0.x, r0.x, c20.w; endloop"
#define ONE .c = {ALL(1)}
/* Sets a lane for each of x, y and z of c0 that passes the comparison with w. */
#define IF_EACH(comparison) \
    "if_" comparison " c0.x, c0.w; mov r0.x, c8.w; endif;" \
    "if_" comparison " c0.y, c0.w; mov r0.y, c8.w; endif;" \
    "if_" comparison " c0.z, c0.w; mov r0.z, c8.w; endif", .c = {{1, 2, 3, 2}}
#define SETP(comparison) "setp_" comparison " p0, c0, c0.w; (p0) mov r0, c8.w", .c = {{1, 2, 3, 2}}

static const struct value_case cases[] = {
    {"if and else", "vs_2_0 ps_2_x",
     "if b0; mov r0.x, c0; else; mov r0.y, c0; endif; if b1; mov r0.z, c0; else; mov r0.w, c0;"
     "endif",
     ONE, .b = {true, false}, .expect = {1, 0, 0, 1}},
    {"if on a negated boolean", "vs_3_0 ps_3_0",
     "if !b0; mov r0.x, c0; endif; if !b1; mov r0.y, c0; endif",
     ONE, .b = {false, true}, .expect = {1, 0, 0, 0}},
    {"if_gt", "vs_2_x ps_2_x", IF_EACH("gt"), .expect = {0, 0, 1}},
    {"if_eq", "ps_3_0", IF_EACH("eq"), .expect = {0, 1, 0}},
    {"if_ge", "vs_3_0", IF_EACH("ge"), .expect = {0, 1, 1}},
    {"if_lt", "ps_3_0", IF_EACH("lt"), .expect = {1, 0, 0}},
    {"if_ne", "vs_3_0", IF_EACH("ne"), .expect = {1, 0, 1}},
    {"if_le", "ps_3_0", IF_EACH("le"), .expect = {1, 1, 0}},
    {"a branch that differs between pixels", "ps_3_0",
     "dcl_texcoord v0; mov r0, c1; if_gt v0.x, c0.x; if_lt v0.y, c0.x; mov r0, c8.w; endif; endif",
     .ramp = true, .c = {{0.4f}, ALL(BACKGROUND)}, .expect = ALL(1),
     .covers = "..## ..## .... ...."},

    {"setp_gt", "vs_2_x ps_2_x", SETP("gt"), .expect = {0, 0, 1, 0}},
    {"setp_eq", "vs_3_0", SETP("eq"), .expect = {0, 1, 0, 1}},
    {"setp_ge", "ps_3_0", SETP("ge"), .expect = {0, 1, 1, 1}},
    {"setp_lt", "vs_3_0", SETP("lt"), .expect = {1, 0, 0, 0}},
    {"setp_ne", "ps_3_0", SETP("ne"), .expect = {1, 0, 1, 0}},
    {"setp_le", "vs_3_0", SETP("le"), .expect = {1, 1, 0, 1}},
    {"setp with a mask", "vs_3_0 ps_3_0",
     "setp_gt p0, c0, c1; setp_lt p0.yw, c0, c1; (p0) mov r0, c0",
     ONE, .expect = {1, 0, 1, 0}},
    {"a negated predicate", "vs_3_0 ps_3_0", "setp_gt p0, c0, c1; (!p0) mov r0, c8.x",
     .c = {{1, 0, 1, 0}}, .expect = {0, 8, 0, 8}},
    {"a predicate's swizzle and the mask", "vs_3_0 ps_3_0",
     "setp_gt p0, c0, c1; (p0.z) mov r0.yw, c8.x; (p0.y) mov r0, c9.x",
     .c = {{0, 0, 1, 0}}, .expect = {0, 8, 0, 8}},
    {"the predicate comes after _sat", "ps_3_0",
     "setp_gt p0, c0, c1; mov r0, c8.x; (p0) add_sat r0, r0, c0",
     .c = {{1, 0, 1, 0}}, .expect = {1, 8, 1, 8}},
    {"a predicated matrix", "vs_3_0", "setp_gt p0, c0, c1; (p0) m4x4 r0, c2, c8",
     .c = {{1, 0, 0, 1}, {0}, {1}}, .expect = {8, 0, 0, 11}},
    {"a predicated mova", "vs_3_0",
     "setp_gt p0, c0, c1; mova a0, c8.x; (p0) mova a0.xy, c9.x; mov r0.x, c[a0.x].x;"
     "mov r0.y, c[a0.y].x",
     .c = {{0, 1}}, .expect = {8, 9, 0, 0}},
    {"if on a predicate", "vs_2_x ps_2_x",
     "setp_gt p0, c0, c1; if p0.y; mov r0.x, c8.w; endif; if p0.z; mov r0.y, c8.w; endif;"
     "if !p0.z; mov r0.z, c8.w; endif",
     .c = {{0, 1, 0, 0}}, .expect = {1, 0, 1, 0}},

#define REP "rep i0; add r0, r0, c0; endrep"
    {"rep", "vs_2_0 ps_2_x", REP, ONE, .i = {{5, 9, 9}}, .expect = ALL(5)},
    {"rep of zero", "vs_2_0 ps_2_x", REP, ONE, .expect = ALL(0)},
    {"rep of 255", "vs_2_0 ps_2_x", REP, ONE, .i = {{255}}, .expect = ALL(255)},
    {"rep of the largest count", "vs_2_0 ps_2_x", REP, ONE, .i = {{INT32_MAX}}, .expect = ALL(255)},
    {"rep of a negative count", "vs_2_0 ps_2_x", REP, ONE, .i = {{-1}}, .expect = ALL(0)},
    {"loop counts trips, not aL", "vs_2_0 vs_3_0", SUM_OF_COUNTER,
     .i = {{4, 0, 2}}, .expect = {4, 12, 6}},
    {"loop with no step", "vs_2_0", SUM_OF_COUNTER, .i = {{3, 5, 0}}, .expect = {3, 15, 5}},
    {"loop downwards", "vs_2_0", SUM_OF_COUNTER, .i = {{3, 4, -3}}, .expect = {3, 3, -2}},
    {"loop of zero", "vs_2_0", SUM_OF_COUNTER, .i = {{0, 4, 1}}, .expect = ALL(0)},
    {"aL is the innermost loop's, and comes back", "vs_3_0",
     "loop aL, i0; loop aL, i1; add r0.x, r0.x, c[aL].x; endloop; add r0.y, r0.y, c[aL].x; endloop",
     .i = {{2, 10, 1}, {3, 100, 10}}, .expect = {660, 21}},
    {"aL passes through rep", "vs_3_0",
     "loop aL, i0; rep i1; add r0.x, r0.x, c[aL].x; endrep; endloop",
     .i = {{2, 10, 1}, {3, 100, 10}}, .expect = {63}},
    {"four nested loops", "vs_3_0 ps_3_0",
     "loop aL, i0; rep i1; loop aL, i2; rep i3; add r0, r0, c0; endrep; endloop; endrep; endloop",
     ONE, .i = {{2}, {3}, {4}, {5}}, .expect = ALL(120)},
#define NESTED "rep i0; rep i1; add r0.x, r0.x, c0.x; endrep; endrep"
    {"nested loops run in full by default", "vs_3_0 ps_3_0", NESTED,
     ONE, .i = {{200}, {200}}, .expect = {40000}, .refused = ON_ARB1},
    {"a budget above 2^24 is refilled from its reserve", "vs_3_0 ps_3_0", NESTED,
     ONE, .i = {{50}, {50}}, .expect = {2500}, .host.options.loop_budget = (1 << 24) + 5},
#define LOOP "loop aL, i0; add r0.x, r0.x, c0.x; endloop;"
    {"loops in a row, from the seventh of which each has an inner loop", "vs_3_0 ps_3_0",
     LOOP LOOP LOOP LOOP LOOP LOOP LOOP LOOP LOOP, ONE, .i = {{3}}, .expect = {27}},
    {"without the guard there is no budget", "vs_3_0", NESTED,
     ONE, .i = {{50}, {50}}, .expect = {2500},
     .host.options = {.loop_budget = 1234, .disabled_guards = SLUICE_GUARD_LOOPS}},

    {"break", "vs_2_x ps_2_x",
     "rep i0; add r0.x, r0.x, c0.x; if_ge r0.x, c1.x; break; endif; add r0.y, r0.y, c0.x; endrep",
     .c = {{1}, {3}}, .i = {{10}}, .expect = {3, 2}},
    {"break on a comparison", "vs_2_x ps_2_x",
     "rep i0; add r0.x, r0.x, c0.x; break_gt r0.x, c1.x; add r0.y, r0.y, c0.x; endrep",
     .c = {{1}, {3}}, .i = {{10}}, .expect = {4, 3}},
    {"break on a predicate", "vs_2_x ps_2_x",
     "rep i0; add r0.x, r0.x, c0.x; setp_lt p0, r0.x, c1; breakp !p0.y; endrep",
     .c = {{1}, {3, 5}}, .i = {{10}}, .expect = {5}},
    {"break leaves one loop, and restores aL", "vs_3_0",
     "loop aL, i0; loop aL, i1; add r0.x, r0.x, c[aL].x; break; endloop; add r0.y, r0.y, c[aL].x;"
     "endloop",
     .i = {{2, 10, 1}, {3, 100, 10}}, .expect = {200, 21}},

    {"subroutines share registers, and main ends in ret", "vs_2_0 ps_2_x",
     "mov r1, c0; call l1; call l1; add r0, r0, r1; ret; label l1; add r1, r1, r1;"
     "add r0.x, r0, r1; ret",
     ONE, .expect = {10, 4, 4, 4}},
    {"four calls deep", "vs_3_0 ps_3_0",
     "call l0; ret; label l0; call l7; add r0.x, r0.y, c0; ret; label l7; call l3;"
     "add r0.y, r0.z, c0;"
     "ret; label l3; call l2047; add r0.z, r0.w, c0; ret; label l2047; mov r0.w, c0; ret",
     ONE, .expect = {4, 3, 2, 1}},
    {"callnz on booleans", "vs_2_0 ps_2_x",
     "callnz l0, b0; callnz l1, b1; callnz l2, !b1; ret;"
     "label l0; mov r0.x, c0; ret; label l1; mov r0.y, c0; ret; label l2; mov r0.z, c0; ret",
     ONE, .b = {true, false}, .expect = {1, 0, 1, 0}},
    {"callnz on a predicate", "vs_2_x ps_3_0",
     "setp_gt p0, c0, c1; callnz l0, p0.y; callnz l1, !p0.y; ret;"
     "label l0; mov r0.x, c8.w; ret; label l1; mov r0.y, c8.w; ret",
     .c = {{0, 1}}, .expect = {1, 0, 0, 0}},
    {"a subroutine sees its caller's aL", "vs_2_0 vs_3_0",
     "loop aL, i0; call l0; endloop; ret; label l0; add r0.x, r0.x, c[aL].x; ret",
     .i = {{3, 10, 2}}, .expect = {36}},
    {"a subroutine's loop leaves the caller's aL alone", "vs_3_0",
     "loop aL, i0; call l0; add r0.y, r0.y, c[aL].x; endloop; ret;"
     "label l0; loop aL, i1; add r0.x, r0.x, c[aL].x; endloop; add r0.z, r0.z, c[aL].x; ret",
     .i = {{2, 10, 1}, {3, 100, 10}}, .expect = {660, 21, 21}},
    {"state still applies when main ends in ret", "ps_2_x",
     "call l0; ret; label l0; mov oC0, c0; ret",
     "vs_2_0; dcl_position v0; call l0; ret; label l0; mov oPos, v0; mov oFog, c1.x; ret",
     .c = {ALL(1), {0.25f}}, .state.fog.mode = SLUICE_FOG_VERTEX, .rect = {0.25f, 0, 2.25f, 1},
     .expect = {0.25f, 0.25f, 0.25f, 1}, .covers = ".##. .... .... ...."},

    /* These are hard where both sides of a branch run. */
    {"a branch not taken leaks no infinity", "vs_3_0 ps_3_0",
     "mov r0, c1; if_gt c0.x, c0.y; rcp r0, c0.x; mov r0.y, c2; else; add r0.z, r0, r0; endif",
     .c = {{0, 1}, {1, 2, 3, 4}, ALL(NAN)}, .expect = {1, 2, 6, 4}},
    {"a branch replaces an infinity", "vs_3_0 ps_3_0",
     "rcp r0, c0.x; mov r0.y, -r0; if_lt c0.x, c0.y; mov r0, c1; endif",
     .c = {{0, 1}, {1, -2, 3, 4}}, .expect = {1, -2, 3, 4}},
    {"break in one side of nested branches", "vs_3_0 ps_3_0",
     "rep i0; add r0.x, r0, c0.x; if_gt r0.x, c0.y; if_gt r0.x, c0.z; break; else;"
     "add r0.y, r0, c0.x; endif; add r0.z, r0, c0.x; else; add r0.w, r0, c0.x; endif; endrep",
     .c = {{1, 2, 5}}, .i = {{9}}, .expect = {6, 3, 3, 2}},
    {"a short loop that is left early saves its budget", "vs_3_0 ps_3_0",
     "rep i0; mov r1, c0.y; rep i0; add r0.x, r0, c0.x; add r1, r1, c0.x; break_ge r1.x, c0.z;"
     "endrep; add r0.y, r0, c0.x; endrep",
     .c = {{1, 0, 3}}, .i = {{5}}, .host.options.loop_budget = 11, .expect = {11, 5}},
    {"a subroutine reads what is written only after its call", "vs_3_0 ps_3_0",
     "call l0; mov r1, c0; add r0, r0, r1; ret; label l0; add r0, r1, c0; ret",
     .c = {{1, 2, 3, 4}}, .expect = {2, 4, 6, 8}},
};
/* clang-format on */

VALUE_TABLE(flow, 0);
