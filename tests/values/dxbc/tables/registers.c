/* Moves, literals, constant buffers and arrays. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define ODD_BITS "1 0x7F800001 0x80000000 0xFFC12345"

static const struct dxbc_case cases[] = {
    {"moves keep every bit",
     "dcl_immediateConstantBuffer {{1, 0x7F800001, 0x80000000, 0xFFC12345}};"
     "dcl_indexableTemp x0[1], 4; mov r0, cb0[0]; mov o0, r0;"
     "mov o1, l(1, 0x7F800001, 0x80000000, 0xFFC12345); movc o2, cb0[0], r0, l(0);"
     "mov r1, cb0[1]; mov x0[r1.x], r0; mov o3, x0[0]; mov o4, icb[r1.x]",
     .model = "4_0", .cb = ODD_BITS ", 4*0",
     .expect = ODD_BITS "," ODD_BITS "," ODD_BITS "," ODD_BITS "," ODD_BITS},
    {"masks and swizzles",
     "mov r0, cb0[0]; mov r0, r0.wzyx; mov o0, r0; mov r0.yw, cb0[0].xxzz; mov o1, r0;"
     "mov o2.xz, cb0[0].y; mov o2.yw, l(5, 6, 7, 8); mov o3, l(9); iadd o4, cb0[0], l(10)",
     .cb = "1 2 3 4", .expect = "4 3 2 1, 4 1 2 3, 2 6 2 8, 4*9, 11 12 13 14"},
    {"movc chooses by lane",
     "movc o0, cb0[0], cb0[1], cb0[2]; movc o1, cb0[0], -cb0[1], |cb0[2]|;"
     "movc_sat o2, cb0[0], cb0[1], cb0[2]; movc o3, cb0[0].y, cb0[1], cb0[2];"
     "mov r0, cb0[0]; movc r0, r0.yxwz, cb0[1], r0.wzyx; mov o4, r0; movc o5, cb0[0], cb0[3], l(1)",
     .cb = "1 0 -0.0 0, 0.5 2.0 3.0 4.0, -5.0 -6.0 -7.0 0.25, 2.0 nan 4.0 inf",
     .expect = "0.5 -6.0 3.0 0.25, -0.5 6.0 -3.0 0.25, 0.5 0.0 1.0 0.25, -5.0 -6.0 -7.0 0.25,"
               "0 2.0 0 4.0, 2.0 1 4.0 1"},
    {"swapc",
     "swapc o0, o1, cb0[0], cb0[1], cb0[2];"
     "mov r0, cb0[1]; mov r1, cb0[2]; swapc r0, r1, cb0[0], r0, r1; mov o2, r0; mov o3, r1;"
     "mov r0, cb0[0]; swapc r0.xy, r0.zw, r0.yxyx, cb0[1], cb0[2]; mov o4, r0",
     .cb = "1 0 -0.0 0, 1 2 3 4, 5 6 7 8",
     .expect = "5 2 7 4, 1 6 3 8, 5 2 7 4, 1 6 3 8, 1 6 7 4"},
    {"temps beyond dcl_temps", "dcl_temps 1; mov r9, cb0[0]; iadd r4000, r9, r9; mov o0, r4000",
     .cb = "1 2 3 4", .expect = "2 4 6 8"},
    {"several constant buffers, indexed",
     "dcl_constantbuffer cb3[3], dynamicIndexed; dcl_constantbuffer cb13[2], immediateIndexed;"
     "mov r0, cb0[0]; mov o0, cb3[r0.x + 0]; mov o1, cb3[r0.y + 2].wzyx; mov o2, cb13[1];"
     "mov r0, cb3[r0.z + 0]; mov o3, r0",
     .cb = "2 -1 0 0", .given = {{"cb3", "1 2 3 4, 5 6 7 8, 9 10 11 12"}, {"cb13", "4*0 4*13"}},
     .expect = "9 10 11 12, 8 7 6 5, 4*13, 1 2 3 4"},
    {"an index may pass the declared size of a larger buffer",
     "dcl_constantbuffer cb1[2], dynamicIndexed; mov r0, cb0[0]; mov o0, cb1[r0.x + 0];"
     "mov o1, cb1[r0.y + 0]",
     .cb = "3 4 0 0", .given = {{"cb1", "4*1 4*2 4*3 4*4"}}, .expect = "4*4, 4*0"},
    {"two stages have their own constant buffers and share another",
     "dcl_constantbuffer cb2[1], immediateIndexed; dcl_input_ps constant v1.xyzw; mov o0, v1;"
     "iadd o1, cb0[0], cb2[0]",
     .vs = "dcl_constantbuffer cb1[1], immediateIndexed;" PASS_POSITION "dcl_output o1.xyzw;"
     "mov o0, v0; iadd o1, cb0[1], cb1[0]",
     .cb = "4*1 4*2", .given = {{"cb1", "4*10"}, {"cb2", "4*20"}}, .expect = "4*12, 4*21"},
    {"the immediate constant buffer",
     "dcl_immediateConstantBuffer {{1, 2, 3, 4}, {1.5, -2.0, 0, 0}, {9, 10, 11, 12}};"
     "mov r0, cb0[0]; mov o0, icb[r0.x + 0].wzyx; add o1, -icb[r0.y + 1].xyxy, l(1.0);"
     "mov o2, icb[0]",
     .cb = "2 0 0 0", .expect = "12 11 10 9, -0.5 3.0 -0.5 3.0, 1 2 3 4"},
#define ROW(tens, ones) "{1" #tens #ones ", 7, " #ones ", " #tens "},"
#define ROWS(tens) ROW(tens, 0) ROW(tens, 1) ROW(tens, 2) ROW(tens, 3) ROW(tens, 4) \
                   ROW(tens, 5) ROW(tens, 6) ROW(tens, 7) ROW(tens, 8) ROW(tens, 9)
    {"a long immediate constant buffer, which SPIR-V reads with a tree of selects",
     "dcl_immediateConstantBuffer {" ROWS(0) ROWS(1) ROWS(2) ROWS(3) ROWS(4) ROWS(5) ROWS(6) ROWS(7)
     ROWS(8) ROWS(9) "{5, 6, 7, 8}}; mov r0, cb0[0]; mov o0, icb[r0.x + 0];"
     "mov o1, icb[r0.y + 0].wzyx; mov o2, icb[r0.z + 0]; mov o3, icb[r0.w + 0];"
     "mov o4, icb[r0.z + 1]",
     .cb = "37 90 100 0", .expect = "137 7 7 3, 9 0 7 190, 5 6 7 8, 100 7 0 0, 4*0"},
    {"indexable temps",
     "dcl_indexableTemp x0[3], 4; dcl_indexableTemp x2[2], 1; mov r0, cb0[0];"
     "mov x0[0], l(1); mov x0[1], l(2); mov x0[2], l(3); mov x0[r0.x + 1].yw, l(0, 7, 0, 8);"
     "mov x2[0].x, l(5); mov x2[r0.x + 0].x, l(6); mov o0, x0[2]; mov o1, x0[r0.y + 2];"
     "mov o2.xy, x2[0].x; mov o2.zw, x2[r0.x + 0].x;"
     "mov x0[r0.x + 1], x0[r0.x + 1].wzyx; mov o3, x0[2]",
     .cb = "1 -2 0 0", .expect = "3 7 3 8, 4*1, 5 5 6 6, 8 3 7 3"},
    {"an index is read before any result is written",
     "dcl_indexableTemp x0[4], 4; mov r0, cb0[0]; mov x0[1], l(0); mov x0[3], l(0);"
     "udiv r0.x, x0[r0.x + 0].x, r0.y, r0.z; mov o0, r0; mov o1, x0[1]; mov o2, x0[3]",
     .cb = "1 17 5 0", .expect = "3 17 5 0, 2 0 0 0, 4*0"},
    {"an index from an array",
     "dcl_indexableTemp x0[2], 4; dcl_constantbuffer cb1[3], dynamicIndexed; mov x0[1], cb0[0];"
     "mov o0, cb1[x0[1].y + 1]",
     .cb = "0 1 0 0", .given = {{"cb1", "4*1 4*2 4*3"}}, .expect = "4*3"},
    {"the largest constant buffer, and a large array",
     "dcl_constantbuffer cb1[4096], dynamicIndexed; dcl_indexableTemp x0[256], 4; mov r0, cb0[0];"
     "mov x0[r0.y + 0], cb1[r0.x + 0]; mov o0, x0[255]; mov o1, x0[r0.y - 1]",
     .cb = "1023 255 0 0", .given = {{"cb1", "4092*1 4*2"}}, .expect = "4*2, 4*0"},
};
/* clang-format on */

DXBC_TABLE(registers, 1 << VARIANT_PLAIN_BUFFERS | 1 << VARIANT_SEPARABLE);
