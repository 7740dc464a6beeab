/* Encodings that are easy to misread, modifiers, and off-spec forms that have shipped. */
#include "values/values.h"

/* clang-format off */
static const struct value_case cases[] = {
    /* The second value's bits are 0x0000FFFF. */
    {"a def that holds the end token", "vs_1_1 ps_1_1 ps_2_0",
     "def c1, 0.5, 9.18341e-41, 0.25, 1; add r0, c0, c1",
     .c = {{0.25f, 0.5f, 0.25f, -1}}, .expect = {0.75f, 0.5f, 0.5f, 0}},
    {"operand counts without a length", "vs_1_1 ps_1_1 ps_2_0",
     "nop; mov r1, c0; nop; mad r0, r1, c1, r1; nop",
     .c = {{0.125f, 0.25f, 0.5f, 0.5f}, {1, 0.5f, -1, 1}}, .expect = {0.25f, 0.375f, 0, 1}},
    {"version 1.0", "vs_1_0 ps_1_0", "add r0, c0, c1",
     .c = {{0.125f, 0.25f, 0.5f, 1}, {0.5f, 0.5f, 0.5f, -1}}, .expect = {0.625f, 0.75f, 1, 0}},
    {"the software models", "vs_2_sw vs_3_sw ps_2_sw ps_3_sw", "add r0, c0, c9",
     .c = {{1, 2, 3, 4}}, .expect = {10, -7, 5.25f, 5}},
    {"constants in the three further banks", "vs_2_sw vs_3_sw",
     "mov r0.x, c2047; mov r0.y, c2049.x; mov r0.z, c4098.x; mov r0.w, c8191.x",
     .expect = {2047, 2049, 4098, 8191}, .host.options.device.uniform_block_bytes = 65536,
     .refused = ON_OTHERS & ~ON_ARB, .status = SLUICE_E_DEVICE_LIMIT},
    {"constants at the end of the largest block", "vs_2_sw vs_3_sw",
     "mov r0, c2047; mov r0.y, c2049.x; mov r0.z, c4095.x", .expect = {2047, 2049, 4095, 1},
     .host.options.device.uniform_block_bytes = 65536},
    {"the predicate comes before the sources", "vs_2_x ps_2_x",
     "setp_gt p0, c0, c1; mov r0, c1; (p0) sub r0, c2, c0",
     .c = {{1, 0, 2, 0}, ALL(0.5f), ALL(10)}, .expect = {9, 0.5f, 8, 0.5f}},
    {"a matrix with too wide a mask", "vs_1_1", "m4x3 r0, c0, c1",
     .c = {{1, 2, 3, 4}, {1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}},
     .expect = {5, 6, 7, UNCHECKED}},
    {"oDepth with a mask", "ps_2_0", "mov oC0, c0; mov oDepth.z, c0.z",
     .c = {{0.125f, 0.25f, 0.5f, 0.75f}}, .read = READ_DEPTH, .expect = {0.5f}},
    {"inputs without dcl are in Direct3D 8's slots", "ps_2_0", "dcl t0; mov r0, t0",
     "vs_1_1; mov oPos, v0; mov oT0.x, v5; mov oT0.y, v6; mov oT0.z, v7; mov oT0.w, v8",
     .v = {ALL(1), ALL(2)}, .t = {ALL(3), ALL(4)}, .expect = {1, 2, 3, 4}},

    {"swizzles", "vs_1_1 ps_2_x", "add r0, c0.wzyx, c1.yyxw",
     .c = {{1, 2, 3, 4}, {10, 20, 30, 40}}, .expect = {24, 23, 12, 41}},
    {"a short swizzle repeats its last lane", "vs_2_0 ps_3_0", "mov r0, c0.zy",
     .c = {{1, 2, 3, 4}}, .expect = {3, 2, 2, 2}},
    {"a mask keeps lanes in place", "vs_1_1 ps_2_0", "mov r0, c0; mov r0.yw, c1.wzyx",
     .c = {{1, 2, 3, 4}, {10, 20, 30, 40}}, .expect = {1, 30, 3, 10}},
    {"a destination that is also the source", "vs_1_1 ps_2_0",
     "mov r0, c0; add r0, r0.wzyx, r0.yzxw",
     .c = {{1, 2, 4, 8}}, .expect = {10, 8, 3, 9}},
    {"negation", "vs_1_1 ps_2_0", "sub r0, -c0, -c1",
     .c = {{1, -2, 3, 0}, ALL(10)}, .expect = {9, 12, 7, 10}},
    {"negation of a negative def", "vs_1_1 ps_2_0", "def c1, -1, -2, 3, -4; sub r0, c0, -c1",
     .c = {ALL(10)}, .expect = {9, 8, 13, 6}},
    {"_abs comes before negation", "vs_3_0 ps_3_0", "add r0, c0_abs, -c1_abs",
     .c = {{1, -2, 3, -4}, {-10, -10, 10, 10}}, .expect = {-9, -8, -7, -6}},
    {"_sat", "vs_3_0 ps_2_0", "add_sat r0, c0, c1",
     .c = {{-1, 0.25f, 1, 5}, ALL(0.25f)}, .expect = {0, 0.5f, 1, 1}},
    {"_pp keeps at least half precision", "ps_2_0", "mul_pp r0, c0, c1",
     .c = {{1, 2, 3, 4}, ALL(0.5f)}, .expect = {0.5f, 1, 1.5f, 2}},
};
/* clang-format on */

VALUE_TABLE(tokens, 0);
