/* Arithmetic on floats, comparisons and conversions. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define SPECIALS "0.0 -0.0 inf -inf,"
#define NEGATED_COMPARISONS                                                                        \
    "eq r0, cb0[0], cb0[1]; not o0, r0; ne r0, cb0[0], cb0[1]; not o1, r0;"                        \
    "lt r0, cb0[0], cb0[1]; ieq o2, r0, l(0); ge r1, cb0[0], cb0[1]; not o3, r1; or o4, r0, r1;"   \
    "ge o5, |cb0[0]|, l(0.0)",                                                                     \
    .cb = "nan 1.0 0xFFC00000 inf, 1.0 nan nan inf",                                               \
    .expect = "-1 -1 -1 0, 0 0 0 -1, 4*-1, -1 -1 -1 0, 0 0 0 -1, 0 -1 0 -1"

static const struct dxbc_case cases[] = {
    {"add, mul, mad and div",
     "add o0, cb0[0], cb0[1]; mul o1, cb0[0], cb0[1]; mad o2, cb0[0], cb0[1], cb0[0].wzyx;"
     "div o3, cb0[0], cb0[1]", .model = "4_0",
     .cb = "1.0 2.0 3.0 4.0, 8.0 -4.0 0.5 1.0",
     .expect = "9.0 -2.0 3.5 5.0, 8.0 -8.0 1.5 4.0, 12.0 -5.0 3.5 5.0, ~0.125 ~-0.5 ~6 ~4"},
    {"infinity times zero is NaN, unlike in Direct3D 9",
     "add o0, cb0[0], cb0[1]; mul o1, cb0[0], cb0[1]; mad o2, cb0[0], cb0[1], cb0[2];"
     "dp2 o3.x, cb0[0].xwxx, cb0[1].xwxx; dp3 o3.y, cb0[0], cb0[1]; dp4 o3.zw, cb0[0], cb0[1]",
     .cb = "inf inf nan 3e38, 0.0 -inf 0.0 3e38, 4*1.0",
     .expect = "inf nan nan inf, nan -inf nan inf, nan -inf nan inf, 4*nan"},
    {"division by zero and by infinity", "div o0, cb0[0], cb0[1]; div o1, cb0[2], cb0[3]",
     .cb = "1.0 -1.0 1.0 0.0, 0.0 0.0 -0.0 0.0, 1.0 -1.0 inf nan, inf inf inf 1.0",
     .expect = "inf -inf -inf nan, 0.0 -0.0 nan nan"},
    {"dot products ignore the mask",
     "dp2 o0, cb0[0], cb0[1]; dp3 o1, cb0[0], cb0[1]; dp4 o2, cb0[0], cb0[1];"
     "mov r0, cb0[0]; dp3 r0.yw, r0.wzyx, cb0[1]; mov o3, r0",
     .cb = "1.0 2.0 3.0 4.0, 1.0 10.0 100.0 1000.0",
     .expect = "4*21.0, 4*321.0, 4*4321.0, 1.0 234.0 3.0 234.0"},
    {"mad rounds as mul and add do",
     "mul r0, cb0[0], cb0[0]; add r0, r0, cb0[1]; mad r1, cb0[0], cb0[0], cb0[1]; ine o0, r0, r1",
     .cb = "4*0x3F800800, 4*-1.0", .expect = "4*0"},
    {"precise keeps a product and a sum apart",
     "mul [precise] r0, cb0[0], cb0[0]; add [precise] o0, r0, cb0[1];"
     "mad [precise(xy)] r1, cb0[0], cb0[0], cb0[1]; mov o1, r1.xyxy",
     .cb = "4*0x3F800800, 4*-1.0", .expect = "8*0.00048828125"},
    {"precise keeps a sum in order",
     "add [precise] r0, cb0[0], cb0[1]; add [precise] o0, r0, -cb0[0]",
     .cb = "1e8 1.0 -1e8 inf, 4*1.0", .expect = "0.0 1.0 0.0 nan"},
    {"without refactoringAllowed, x - x and x * 0 are evaluated",
     "add o0, cb0[0], -cb0[0]; mul o1, cb0[1], l(0.0)", .forbids_refactoring = true,
     .cb = "inf -inf nan 1.0, inf -inf nan 1.0", .expect = "nan nan nan 0.0, nan nan nan 0.0"},
    {"precise evaluates x * 0", "mad [precise] o0, cb0[0], l(0.0), l(2.0)",
     .cb = "inf -inf nan 1.0", .expect = "nan nan nan 2.0"},
    {"min and max pass over a NaN",
     "min o0, cb0[0], cb0[1]; max o1, cb0[0], cb0[1]; min o2, cb0[2], cb0[3];"
     "max o3, cb0[2], cb0[3]",
     .cb = "1.0 -3.0 inf -inf, 2.0 -4.0 5.0 5.0, nan 2.0 nan nan, 2.0 nan nan -inf",
     .expect = "1.0 -4.0 5.0 -inf, 2.0 -3.0 inf 5.0, 2.0 2.0 nan -inf, 2.0 2.0 nan -inf"},
    {"_sat",
     "mov_sat o0, cb0[0]; mov_sat o1, cb0[1]; add_sat o2, cb0[0], cb0[0];"
     "mul_sat o3, cb0[1], cb0[0].w; dp2_sat o4, cb0[0].yzyz, cb0[0].yzyz",
     .cb = "-1.0 0.25 2.0 0.0, nan inf -inf 1.0",
     .expect = "0.0 0.25 1.0 0.0, 0.0 1.0 0.0 1.0, 0.0 0.5 1.0 0.0, 4*~0, 4*1.0"},
    {"modifiers take the absolute value, then negate",
     "mov o0, -cb0[0]; mov o1, |cb0[0]|; mov o2, -|cb0[0]|; add o3, -cb0[1].wzyx, |cb0[1]|;"
     "add o4, cb0[1], -l(1.0, -2.0, 3.0, -4.0)",
     .cb = "0.0 -0.0 -inf 2.0, 1.0 -2.0 4.0 -8.0",
     .expect = "-0.0 0.0 inf -2.0, 0.0 0.0 inf 2.0, -0.0 -0.0 -inf -2.0, 9.0 -2.0 6.0 7.0,"
               "0.0 0.0 1.0 -4.0"},
    {"rounding",
     "round_ne o0, cb0[0]; round_ni o1, cb0[0]; round_pi o2, cb0[0]; round_z o3, cb0[0];"
     "round_ne o4, cb0[1]; round_ni o5, cb0[1]; round_pi o6, cb0[1]; round_z o7, cb0[1]",
     .cb = "2.5 3.5 -2.5 -1.75, 8388609.0 -1e20 inf nan",
     .expect = "2.0 4.0 -2.0 -2.0, 2.0 3.0 -3.0 -2.0, 3.0 4.0 -2.0 -1.0, 2.0 3.0 -2.0 -1.0,"
               "8388609.0 -1e20 inf nan, 8388609.0 -1e20 inf nan, 8388609.0 -1e20 inf nan,"
               "8388609.0 -1e20 inf nan"},
    {"frc is measured from the floor", "frc o0, cb0[0]; frc o1, cb0[1]",
     .cb = "-0.25 2.5 -3.0 1e20, inf -inf nan 0.125",
     .expect = "0.75 0.5 ~0 ~0, nan nan nan 0.125"},
    {"roots",
     "sqrt o0, cb0[0]; sqrt o1, cb0[1]; rsq o2, cb0[0]; rsq o3, cb0[1]",
     .cb = SPECIALS "4.0 0.25 -1.0 nan",
     .expect = "0.0 -0.0 inf nan, ~2 ~0.5 nan nan, inf -inf 0.0 nan, ~0.5 ~2 nan nan"},
    {"rcp", "rcp o0, cb0[0]; rcp o1, cb0[1]",
     .cb = SPECIALS "4.0 0.25 -1.0 nan", .expect = "inf -inf 0.0 -0.0, ~0.25 ~4 ~-1 nan"},
    {"exp and log are in base 2",
     "exp o0, cb0[0]; exp o1, cb0[1]; log o2, cb0[0]; log o3, cb0[1]",
     .cb = SPECIALS "8.0 0.5 -1.0 nan",
     .expect = "~1 ~1 inf 0.0, ~256 ~1.4142 ~0.5 nan, -inf -inf inf nan, ~3 ~-1 nan nan"},
    {"sincos",
     "sincos o0, o1, cb0[0]; sincos o2, null, cb0[1]; sincos null, o3, cb0[1];"
     "sincos o4.xy, o4.zw, cb0[0].xyxy; mov r0, cb0[0]; sincos r0.xz, r0.yw, r0.yxwz; mov o5, r0",
     .cb = "0.0 0.5 -2.0 100.0, inf -inf nan 3.0",
     .expect = "~0 ~0.4794 ~-0.9093 ~-0.5064, ~1 ~0.8776 ~-0.4161 ~0.8623, nan nan nan ~0.1411,"
               "nan nan nan ~-0.99, ~0 ~0.4794 ~1 ~0.8776, ~0.4794 ~1 ~-0.5064 ~-0.4161"},

    {"comparisons give all bits",
     "eq o0, cb0[0], cb0[1]; ne o1, cb0[0], cb0[1]; lt o2, cb0[0], cb0[1]; ge o3, cb0[0], cb0[1]",
     .cb = "1.0 2.0 inf -0.0, 2.0 1.0 inf 0.0",
     .expect = "0 0 -1 -1, -1 -1 0 0, -1 0 0 0, 0 -1 -1 -1"},
    {"only ne holds for a NaN",
     "eq o0, cb0[0], cb0[1]; ne o1, cb0[0], cb0[1]; lt o2, cb0[0], cb0[1]; ge o3, cb0[0], cb0[1]",
     .cb = "nan 1.0 nan nan, 1.0 nan nan inf", .expect = "4*0, 4*-1, 4*0, 4*0"},
    {"a NaN differs from itself, as isnan() needs",
     "ne o0, cb0[0], cb0[0]; eq o1, cb0[0], cb0[0]; mov r0, cb0[0]; ne o2, r0.x, r0.x",
     .cb = "nan 1.0 inf nan", .expect = "-1 0 0 -1, 0 -1 -1 0, 4*-1"},
    {"a failed comparison with a NaN is not its opposite",
     "lt r0, cb0[0], cb0[1]; not o0, r0; ge r1, cb0[0], cb0[1]; movc o1, r1, l(1), l(2);"
     "mov o2, l(3); if_z r0.x; mov o2, l(4); endif",
     .cb = "nan 1.0 1.0 2.0, 1.0 nan 2.0 1.0", .expect = "-1 -1 0 -1, 2 2 2 1, 4*4"},
    {"a NaN that a driver takes to be positive is still a NaN",
     "max o0.x, |cb0[0].x|, l(0.0); min o0.y, -|cb0[0].x|, l(0.0); mov_sat o0.z, |cb0[0].x|;"
     "mul_sat o0.w, cb0[0].x, cb0[0].x; ftoi o1.x, |cb0[0].x|; mul r0.x, cb0[0].x, cb0[0].x;"
     "ftou o1.y, r0.x; ge o1.zw, |cb0[0].x|, l(0.0)",
     .cb = "4*nan", .expect = "4*~0, 4*0"},
    {"the size of a NaN is not above zero", "lt o0, l(0.0), |cb0[0]|",
     .cb = "nan -2.0 -0.0 inf", .expect = "0 -1 0 -1"},
    {"negated comparisons with a NaN, without float controls", NEGATED_COMPARISONS,
     .host.options.extensions_absent = SLUICE_EXTENSION_FLOAT_CONTROLS},
    {"negated comparisons with a NaN", NEGATED_COMPARISONS},
    {"comparisons with a NaN whose sign or range seems known",
     "mul r0, cb0[0], cb0[0]; ge o0, r0, l(0.0); ge o1, l(0.0), -|cb0[0]|; exp r1, cb0[0];"
     "lt o2, l(-1.0), r1; ge o3, cb0[0], cb0[0]; ge o4, l(0x7F800000), cb0[0];"
     "ne o5, r0, r0; eq o6, |cb0[0]|, |cb0[0]|",
     .cb = "nan 0xFFC00000 2.0 -inf",
     .expect = "0 0 -1 -1, 0 0 -1 -1, 0 0 -1 -1, 0 0 -1 -1, 0 0 -1 -1, -1 -1 0 0, 0 0 -1 -1"},
    {"a selection by a comparison with a NaN is not min or max",
     "lt r0, cb0[0], cb0[1]; movc o0, r0, cb0[0], cb0[1]; movc o1, r0, cb0[1], cb0[0];"
     "ge r0, cb0[0], cb0[1]; movc o2, r0, cb0[0], cb0[1]; movc o3, r0, cb0[1], cb0[0]",
     .cb = "nan 1.0 1.0 2.0, 1.0 nan 2.0 1.0",
     .expect = "1.0 nan 1.0 1.0, nan 1.0 2.0 2.0, 1.0 nan 2.0 2.0, nan 1.0 1.0 1.0"},
    {"a literal NaN compares as a NaN",
     "lt r0, cb0[0], l(0x7FC00000, 2.0, 0xFFC00000, 0.0); not o0, r0;"
     "ne o1, cb0[0], l(0x7FC00000, 1.0, 0xFFC00000, 0.0)",
     .cb = "4*1.0", .expect = "-1 0 -1 -1, -1 0 -1 -1"},
    {"min and max with a literal, and both in sequence, discard a NaN",
     "min o0, cb0[0], l(2.0); max o1, l(2.0), cb0[0]; max r0, cb0[0], l(0.0); min o2, r0, l(1.0);"
     "min r0, cb0[0], l(1.0); max o3, r0, l(0.0)",
     .cb = "nan 0xFFC00000 inf -inf",
     .expect = "2.0 2.0 2.0 -inf, 2.0 2.0 inf 2.0, 0.0 0.0 1.0 0.0, 1.0 1.0 1.0 0.0"},
    {"min and max with a literal infinity",
     "min o0, cb0[0], l(0x7F800000); max o1, cb0[0], l(0x7F800000); min o2, l(0xFF800000), cb0[0];"
     "lt r0, cb0[0], l(0.0); movc r0, r0, l(0xFF800000), l(0x7F800000); max o3, r0, l(0.5);"
     "mov_sat o4, r0",
     .cb = "2.0 -3.0 inf -inf",
     .expect = "2.0 -3.0 inf -inf, 4*inf, 4*-inf, inf 0.5 inf 0.5, 1.0 0.0 1.0 0.0"},
    {"arithmetic on a selected literal infinity",
     "lt r0, cb0[0], l(0.0); movc r0, r0, l(1.0), l(0x7F800000); mul o0, r0, l(-2.0);"
     "add o1, r0, cb0[0]; lt o2, cb0[0], r0; ftoi o3, r0; div o4, l(4.0), r0",
     .cb = "2.0 -3.0 1e30 -1.0",
     .expect = "-inf -2.0 -inf -2.0, inf -2.0 inf 0.0, 4*-1, 0x7FFFFFFF 1 0x7FFFFFFF 1,"
               "0.0 ~4 0.0 ~4"},
    {"conversions of a NaN whose sign seems known",
     "mul r0, cb0[0], cb0[0]; ftou o0, r0; ftoi o1, r0; ftou o2, |cb0[0]|; ftoi o3, -|cb0[0]|",
     .cb = "nan 0xFFC00000 inf -2.0",
     .expect = "0 0 -1 4, 0 0 0x7FFFFFFF 4, 0 0 -1 2, 0 0 0x80000000 -2"},
    {"tests for infinity",
     "eq o0, |cb0[0]|, l(0x7F800000); lt o1, |cb0[0]|, l(0x7F800000)",
     .cb = "inf -inf nan 0x7F7FFFFF", .expect = "-1 -1 0 0, 0 0 0 -1"},
    {"comparisons combine as masks",
     "lt r0, cb0[0], l(2.5); ieq r1, cb0[1], l(7); and r2, r0, r1; and o0, r2, l(1.0);"
     "or r2, r0, r1; and o1, r2, l(0x40000000); iadd o2, r0, r1",
     .cb = "1.0 2.0 3.0 4.0, 7 8 7 8",
     .expect = "1.0 0 0 0, 2.0 2.0 2.0 0, -2 -1 -1 0"},

    {"ftoi truncates and saturates", "ftoi o0, cb0[0]; ftoi o1, cb0[1]; ftoi o2, -cb0[2]",
     .cb = "1.9 -1.9 nan -0.5, 1e20 -1e20 inf -inf,"
           "-2147483520.0 -2147483648.0 2147483648.0 2147483904.0",
     .expect = "1 -1 0 0, 0x7FFFFFFF 0x80000000 0x7FFFFFFF 0x80000000,"
               "2147483520 0x7FFFFFFF 0x80000000 0x80000000"},
    {"ftou truncates and saturates", "ftou o0, cb0[0]; ftou o1, cb0[1]; ftou o2, |cb0[0]|",
     .cb = "1.9 -1.0 nan -inf, 3e9 4294967040.0 4294967296.0 inf",
     .expect = "1 0 0 0, 3000000000 4294967040 -1 -1, 1 1 0 -1"},
    {"itof and utof", "itof o0, cb0[0]; utof o1, cb0[0]; itof o2, -cb0[0]",
     .cb = "3 -256 0x80000000 16777215",
     .expect = "3.0 -256.0 -2147483648.0 16777215.0, 3.0 4294967040.0 2147483648.0 16777215.0,"
               "-3.0 256.0 -2147483648.0 -16777215.0"},
    {"f32tof16 rounds toward zero, and overflow stays finite",
     "f32tof16 o0, cb0[0]; f32tof16 o1, cb0[1]; f32tof16 o2, cb0[2]; f32tof16 o3, -cb0[3]",
     .cb = "1.0 -2.5 0x3F801FFF 0xBF803FFF, 1e6 -1e6 65520.0 65504.0, inf -inf -0.0 1e-10,"
           "0x33800000 0x38000000 0x387FFFFF 0x33FFFFFF",
     .expect = "0x3C00 0xC100 0x3C00 0xBC01, 0x7BFF 0xFBFF 0x7BFF 0x7BFF, 0x7C00 0xFC00 0x8000 0,"
               "0x8001 0x8200 0x83FF 0x8001"},
    {"f16tof32 reads the low half",
     "f16tof32 o0, cb0[0]; f16tof32 o1, cb0[1]; f32tof16 r0, cb0[2]; f16tof32 o2, r0",
     .cb = "0x4000 0xABCD3C00 0x7BFF 0x8000, 1 0x83FF 0xFC00 0x7E00, nan 0x7F800001 0.333 -7.0",
     .expect = "2.0 1.0 65504.0 -0.0, 0x33800000 0xB87FC000 -inf nan, nan nan 0.332763671875 -7.0"},
    {"minimum precision is a hint",
     "dcl_globalFlags refactoringAllowed | enableMinimumPrecision;"
     "add r0 {min16f}, cb0[0] {def32 as min16f}, l(0.5); mov o0, r0 {min16f as def32};"
     "iadd r1 {min16i}, cb0[1] {def32 as min16i}, l(-3); mov o1, r1 {min16i as def32};"
     "ushr r2 {min16u}, cb0[1] {def32 as min16u}, l(1); mov o2, r2 {min16u as def32}",
     .cb = "1.0 -2.0 0.25 100.0, 1 2 300 4000",
     .expect = "1.5 -1.5 0.75 100.5, -2 -1 297 3997, 0 1 150 2000"},
    {"literals at the edges compile",
     "div o0, l(1.0, -1.0, 4.0, 1.0), l(0.0, 0.0, 2.0, 0x7F800000);"
     "ftoi o1, l(1e20, -1e20, 0x7FC00000, -2.5); ftou o2, l(1e20, -1.0, 0x7FC00000, 2.5);"
     "add o3, cb0[0], l(0x7F800000, 0xFF800000, 0x7FC00000, 0x7F7FFFFF)",
     .cb = "4*1.0",
     .expect = "inf -inf ~2 0.0, 0x7FFFFFFF 0x80000000 0 -2, -1 0 0 2, inf -inf nan 0x7F7FFFFF"},
};
/* clang-format on */

DXBC_TABLE(floats, 0);
