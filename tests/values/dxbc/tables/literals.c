/* Arithmetic on literals alone, which a compiler folds by its own rules, or refuses to. */
#include "values/dxbc/cases.h"

/* clang-format off */
static const struct dxbc_case cases[] = {
    {"integers wrap",
     "iadd o0.x, l(0x7FFFFFFF), l(1); iadd o0.y, l(-1), l(2); ineg o0.z, l(0x80000000);"
     "imad o0.w, l(0x10000), l(0x10000), l(5); umul o1.x, o1.y, l(-1), l(-1);"
     "imul o1.z, o1.w, l(0x80000000), l(2)", .expect = "0x80000000 1 0x80000000 5, -2 1 -1 0"},
    {"division by zero gives all ones",
     "udiv o0.xy, o0.zw, l(7, 0, 7, 0), l(0); udiv o1.x, o1.y, cb0[0].x, l(0);"
     "udiv o1.z, o1.w, l(7), l(2)", .cb = "7 0 0 0", .expect = "4*-1, -1 -1 3 1"},
    {"shifts use five bits and lose the rest",
     "ishl o0.x, l(3), l(31); ishl o0.y, l(1), l(33); ushr o0.z, l(-1), l(32);"
     "ishr o0.w, l(0x80000000), l(63); ishl o1, cb0[0].x, l(32, 33, -1, 100)", .cb = "1 0 0 0",
     .expect = "0x80000000 2 -1 -1, 1 2 0x80000000 16"},
    {"bit fields that pass bit 31",
     "ubfe o0.x, l(16), l(24), l(0xAB000000); ibfe o0.y, l(16), l(24), l(0xAB000000);"
     "bfi o0.z, l(16), l(24), l(0x1234), l(1); ubfe o0.w, l(32), l(4), l(-1)",
     .expect = "0xAB -85 0x34000001 0"},
    {"floats overflow to infinity",
     "mul o0.x, l(3e38), l(3e38); add o0.y, l(-3e38), l(-3e38); exp o0.z, l(200.0);"
     "mad o0.w, l(3e38), l(2.0), l(1.0); dp2 o1, l(3e38), l(3e38)",
     .expect = "inf -inf inf inf, 4*inf"},
    /* llvmpipe gives garbage for a variable over a constant zero, so that only has to compile. */
    {"floats divide by zero",
     "div o0.xy, l(1.0, -1.0, 0, 0), l(0.0); rcp o0.z, l(0.0); rsq o0.w, l(0.0);"
     "div o1.xy, cb0[0], l(0.0); log o1.zw, l(0.0)", .cb = "2.0 -2.0 0 0",
     .expect = "inf -inf inf inf, _ _ -inf -inf"},
    {"floats outside a function's domain",
     "sqrt o0.x, l(-1.0); rsq o0.y, l(-1.0); log o0.z, l(-1.0); add o0.w, l(inf), l(-inf)",
     .expect = "4*nan"},
    {"conversions saturate",
     "ftoi o0, l(3e38, -3e38, inf, nan); ftou o1, l(3e38, -1.0, inf, nan);"
     "f16tof32 o2, l(0x7C00, 0xFC00, 0x7E00, 0x13C00); f32tof16 o3, l(inf, -inf, 1.0, 65504.0)",
     .expect = "0x7FFFFFFF 0x80000000 0x7FFFFFFF 0, -1 0 -1 0, inf -inf nan 1.0,"
               "0x7C00 0xFC00 0x3C00 0x7BFF"},
    {"infinities and NaNs as operands",
     "mov o0, l(inf, -inf, 0x7FC00001, -0.0); mov_sat o1, l(inf, -inf, nan, 0.5);"
     "lt o2, cb0[0].x, l(inf, -inf, nan, 2.0); mov o3, -l(inf, -inf, 1.0, 2.0)", .cb = "1.0 0 0 0",
     .expect = "inf -inf 0x7FC00001 -0.0, 1.0 0 0 0.5, -1 0 0 -1, -inf inf -1.0 -2.0"},
    {"rounding, conversion and negation at their edges",
     "round_ne o0, l(0.5, 1.5, 2.5, -2.5); ftoi o1, l(-3e9); mov r0.x, l(-1); ineg o2, r0.x;"
     "round_z o3, l(4294967296.0, -3e9, -0.5, 1.5)",
     .expect = "0.0 2.0 2.0 -2.0, 4*0x80000000, 4*1, 4294967296.0 -3e9 _ 1.0"},
};
/* clang-format on */

DXBC_TABLE(literals, 0);
