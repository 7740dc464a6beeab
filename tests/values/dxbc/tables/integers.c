/* Arithmetic on integers, and bit fields. */
#include "values/dxbc/cases.h"

/* clang-format off */
static const struct dxbc_case cases[] = {
    {"sums and products wrap",
     "iadd o0, cb0[0], cb0[1]; iadd o1, cb0[0], -cb0[1]; ineg o2, cb0[0];"
     "imad o3, cb0[0], cb0[1], l(1); umad o4, cb0[0], cb0[1], l(1);"
     "imad o5, -cb0[0], cb0[1], -cb0[1]", .model = "4_0",
     .cb = "3 -5 0x7FFFFFFF 0x80000000, 4 7 2 -1",
     .expect = "7 2 0x80000001 0x7FFFFFFF, -1 -12 0x7FFFFFFD 0x80000001,"
               "-3 5 0x80000001 0x80000000,"
               "13 -34 -1 0x80000001, 13 -34 -1 0x80000001, -16 28 0 0x80000001"},
    {"signed and unsigned order",
     "imin o0, cb0[0], cb0[1]; imax o1, cb0[0], cb0[1]; umin o2, cb0[0], cb0[1];"
     "umax o3, cb0[0], cb0[1]; ilt o4, cb0[0], cb0[1]; ige o5, cb0[0], cb0[1];"
     "ult o6, cb0[0], cb0[1]; uge o7, cb0[0], cb0[1]",
     .cb = "1 -1 5 0x7FFFFFFF, 2 1 5 0x80000000",
     .expect = "1 -1 5 0x80000000, 2 1 5 0x7FFFFFFF, 1 1 5 0x7FFFFFFF, 2 -1 5 0x80000000,"
               "-1 -1 0 0, 0 0 -1 -1, -1 0 0 -1, 0 -1 -1 0"},
    {"ieq and ine compare bits", "ieq o0, cb0[0], cb0[1]; ine o1, cb0[0], cb0[1]",
     .cb = "1 0.0 nan 7, 2 -0.0 nan 7", .expect = "0 0 -1 -1, -1 -1 0 0"},
    {"and, or, xor and not",
     "and o0, cb0[0], cb0[1]; or o1, cb0[0], cb0[1]; xor o2, cb0[0], cb0[1]; not o3, cb0[0]",
     .cb = "12 -1 0 0xF0000001, 10 5 5 0x90000003",
     .expect = "8 5 0 0x90000001, 14 -1 5 0xF0000003, 6 -6 5 0x60000002, -13 0 -1 0x0FFFFFFE"},
    {"shift counts have five bits",
     "ishl o0, cb0[0], cb0[1]; ishr o1, cb0[0], cb0[1]; ushr o2, cb0[0], cb0[1];"
     "ishl o3, cb0[0], l(33); ishr o4, cb0[0], l(32); ushr o5, cb0[0], l(-1, 36, 4, 0)",
     .cb = "1 -16 -16 0x80000001, 33 32 2 -1",
     .expect = "2 -16 -64 0x80000000, 0 -16 -4 -1, 0 -16 0x3FFFFFFC 1, 2 -32 -32 2,"
               "1 -16 -16 0x80000001, 0 0x0FFFFFFF 0x0FFFFFFF 0x80000001"},
    {"imul and umul write the high half first",
     "imul o0, o1, cb0[0], cb0[1]; umul o2, o3, cb0[0], cb0[1]; imul null, o4, cb0[0], -cb0[1];"
     "umul o5, null, cb0[0], cb0[1]; imul o6, null, cb0[0], -cb0[1]",
     .cb = "3 -1 0x10000 0x80000000, -4 -1 0x30001 0x80000000",
     .expect = "-1 0 3 0x40000000, -12 1 0x10000 0, 2 -2 3 0x40000000, -12 1 0x10000 0,"
               "12 -1 -0x10000 0, 2 -2 3 0x40000000, 0 -1 -4 0x40000000"},
    {"udiv by zero gives all bits",
     "udiv o0, o1, cb0[0], cb0[1]; udiv null, o2, cb0[0], cb0[1]; udiv o3, null, cb0[0], cb0[1];"
     "udiv o4, o5, cb0[0], l(0, 0, 0, 16)",
     .cb = "7 7 0 -1, 2 0 0 0x80000000",
     .expect = "3 -1 -1 1, 1 -1 -1 0x7FFFFFFF, 1 -1 -1 0x7FFFFFFF, 3 -1 -1 1,"
               "-1 -1 -1 0x0FFFFFFF, -1 -1 -1 15"},
    {"two results that overwrite their sources",
     "mov r0, cb0[0]; udiv r0.x, r0.y, r0.x, r0.y; mov o0, r0;"
     "mov r0, cb0[0]; mov r1, cb0[1]; imul r0, r1, r0, r1; mov o1, r0; mov o2, r1;"
     "mov r0, cb0[0]; umul r0.xy, r0.zw, r0.zwzw, r0.xyxy; mov o3, r0;"
     "mov r0, cb0[0]; udiv r0.yw, r0.x, r0.wzwz, r0.yxxy; mov o4, r0",
     .cb = "7 2 -1 9, 3 -3 5 1",
     .expect = "3 1 -1 9, 0 -1 -1 0, 21 -6 -5 9, 6 0 -7 18, 1 613566756 -1 0x7FFFFFFF"},
    {"uaddc and usubb",
     "uaddc o0, o1, cb0[0], cb0[1]; usubb o2, o3, cb0[0], cb0[1]; uaddc o4, null, cb0[0], cb0[1];"
     "mov r0, cb0[0]; mov r1, cb0[1]; usubb r0, r1, r0, r1; mov o5, r1;"
     "mov r0, cb0[0]; uaddc r0.xy, r0.zw, r0.yxyx, r0.wzwz; mov o6, r0",
     .cb = "1 -1 0x80000000 5, 2 1 0x80000000 0",
     .expect = "3 0 0 5, 0 1 1 0, -1 -2 0 5, 1 0 0 0, 3 0 0 5, 1 0 0 0, 4 0x80000001 1 0"},
    {"counting and reversing bits", "countbits o0, cb0[0]; bfrev o1, cb0[0]",
     .cb = "0 -1 1 0x12345678", .expect = "0 32 1 13, 0 -1 0x80000000 0x1E6A2C48"},
    {"firstbit_hi counts from the top",
     "firstbit_hi o0, cb0[0]; firstbit_lo o1, cb0[0]; firstbit_shi o2, cb0[0];"
     "firstbit_shi o3, cb0[1]; mov o4, l(9); firstbit_hi o4.z, cb0[0].y",
     .cb = "2 0x10000100 0 0x80000000, -1 -2 0xF0000000 0x7FFFFFFF",
     .expect = "30 3 -1 0, 1 8 -1 31, 30 3 -1 1, -1 31 4 1, 9 9 3 9"},
    {"ubfe and ibfe take a width and an offset of five bits",
     "ubfe o0, cb0[0], cb0[1], cb0[2]; ibfe o1, cb0[0], cb0[1], cb0[2];"
     "ubfe o2, cb0[3], cb0[4], cb0[2]; ibfe o3, cb0[3], cb0[4], cb0[2];"
     "ubfe o4, l(8, 32, 31, 4), l(28, 0, 31, 36), cb0[2].z",
     .cb = "8 4 8 0, 4 0 28 4, 0x12345F80 0x17 0xF00000A0 -1, 32 36 16 31, 0 32 16 -1",
     .expect = "0xF8 7 0xF 0, -8 7 -1 0, 0 7 0xF000 1, 0 7 0xFFFFF000 -1, 0xF 0 1 0xA"},
    {"bfi", "bfi o0, cb0[0], cb0[1], cb0[2], cb0[3]; bfi o1, l(36), l(40), cb0[2], cb0[3]",
     .cb = "8 32 8 31, 4 0 28 0, 0xFAB -1 0x35 0, 0x11111111 7 0x01234567 -1",
     .expect = "0x11111AB1 7 0x51234567 0x80000000, 0x11111B11 0xF07 0x01234567 0xFFFFF0FF"},
    {"bit fields that overwrite their sources",
     "mov r0, cb0[0]; ubfe r0, l(4), l(4), r0.wzyx; mov o0, r0;"
     "mov r0, cb0[0]; ibfe r0.xy, l(4), l(4), r0.yxxx; mov o1, r0;"
     "mov r0, cb0[0]; bfi r0, l(8), l(8), r0.yzwx, r0; mov o2, r0",
     .cb = "0x10 0x90 0x30 0x40",
     .expect = "4 3 9 1, -7 1 0x30 0x40, 0x9010 0x3090 0x4030 0x1040"},
    {"msad passes over zeros in the reference", "msad o0, cb0[0], cb0[1], cb0[2]",
     .cb = "0x01020304 0x00FF0001 0 -1, 0x04030201 0x7F007FFF -1 0, 0 1000 5 0x80000000",
     .expect = "8 1509 5 0x800003FC"},
};
/* clang-format on */

DXBC_TABLE(integers, 0);
