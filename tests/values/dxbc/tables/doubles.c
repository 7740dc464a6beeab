/* Doubles: two lanes each, the low word first. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define DOUBLES "dcl_globalFlags enableDoublePrecisionFloatOps | enable11_1DoubleExtensions;"

static const struct dxbc_case cases[] = {
    {"arithmetic keeps 53 bits",
     DOUBLES "dadd r0, cb0[0], cb0[1]; dmul r1, cb0[0], cb0[1]; ddiv r2, cb0[0], cb0[1];"
     "dfma r3, cb0[0], cb0[1], cb0[0].zwxy; drcp r4, cb0[1];"
     "mov o0, r0; mov o1, r1; mov o2, r2; mov o3, r3; mov o4, r4",
     .cb = "1099511627777.0d -3.0d, 2.0d 0.25d",
     .expect = "1099511627779.0d -2.75d, 2199023255554.0d -0.75d, 549755813888.5d -12.0d,"
               "2199023255551.0d 1099511627776.25d, 0.5d 4.0d"},
    {"arithmetic keeps 53 bits without dfma",
     DOUBLES "dadd r0, cb0[0], cb0[1]; dmul r1, cb0[0], cb0[1]; ddiv r2, cb0[0], cb0[1];"
     "mov o0, r0; mov o1, r1; mov o2, r2", .cb = "2199023255553.0d 5.0d, 4.0d 0.5d",
     .expect = "2199023255557.0d 5.5d, 8796093022212.0d 2.5d, 549755813888.25d 10.0d"},
    {"infinities and NaN",
     DOUBLES "dadd r0, cb0[0], -cb0[0].zwxy; dmul r1, cb0[0], cb0[1]; ddiv r2, cb0[2], cb0[1];"
     "drcp r3, cb0[1]; mov o0, r0; mov o1, r1; mov o2, r2; mov o3, r3",
     .cb = "infd 1e300d, 0.0d -0.0d, 1.0d 0.0d",
     .expect = "infd -infd, nand -0.0d, infd nand, infd -infd"},
    {"dmin and dmax pass over a NaN",
     DOUBLES "dmin r0, cb0[0], cb0[1]; dmax r1, cb0[0], cb0[1]; dmin r2, cb0[2], cb0[2].zwxy;"
     "dmax r3, cb0[2], cb0[2].zwxy; mov o0, r0; mov o1, r1; mov o2, r2; mov o3, r3",
     .cb = "1.0d -1e300d, 2.0d -infd, nand 5.0d",
     .expect = "1.0d -infd, 2.0d -1e300d, 2*5.0d, 2*5.0d"},
    {"negated comparisons with a NaN",
     DOUBLES "dlt r0.xy, cb0[0], cb0[1]; dge r0.zw, |cb0[0]|, cb0[1]; not o0, r0;"
     "deq r0.xy, cb0[0], cb0[0]; dne r0.zw, cb0[1], cb0[1]; not o1, r0",
     .cb = "nand infd, 0.0d 1 0x7FF00000", .expect = "4*-1, -1 0 -1 0"},
    {"comparisons fill the lanes of the mask in order",
     DOUBLES "deq o0.xy, cb0[0], cb0[1]; dne o0.zw, cb0[0], cb0[1]; dlt o1.xw, cb0[0], cb0[1];"
     "dge o1.yz, cb0[0], cb0[1]; deq o2.x, cb0[2], cb0[2]; dne o2.y, cb0[2], cb0[2];"
     "dlt o2.z, cb0[2], cb0[0]; dge o2.w, cb0[2], cb0[0]",
     .cb = "1.0d -0.0d, 1.0000000001d 0.0d, nand 1.0d",
     .expect = "0 -1 -1 0, -1 0 -1 0, 0 -1 0 0"},
    {"dmov, with masks, modifiers and literals",
     DOUBLES "dmov r0, cb0[0].zwxy; dmov r1, -|cb0[0]|; dmov_sat r2, cb0[0]; mov r3, l(7);"
     "dmov r3.zw, cb0[0].xyxy; dadd r4, cb0[0], d(0.1l, 1e300l); dmov r5, cb0[1];"
     "dadd_sat r6, cb0[1], d(0.5l, 0.5l);"
     "mov o0, r0; mov o1, r1; mov o2, r2; mov o3, r3; mov o4, r4; mov o5, r5; mov o6, r6",
     .cb = "2.0d -3.0d, 1 0x7FF00000 1 0",
     .expect = "-3.0d 2.0d, -2.0d -3.0d, 1.0d 0.0d, 7 7 2.0d, 2.1d 1e300d, 1 0x7FF00000 1 0,"
               "0.0d 0.5d"},
    {"dmovc has a condition in each of the first two lanes",
     DOUBLES "dmovc r0, cb0[0], cb0[1], cb0[2]; dmovc r1, cb0[0].yxxx, cb0[1], -cb0[2];"
     "mov r2, cb0[0]; dmovc r2.zw, r2.yxyy, cb0[1], cb0[2];"
     "mov r3, cb0[0]; dmovc r3, r3.yxxx, cb0[1], cb0[2];"
     "mov o0, r0; mov o1, r1; mov o2, r2; mov o3, r3",
     .cb = "0x80000000 0 1 1, 1.0d 2.0d, 3.0d 4.0d",
     .expect = "1.0d 4.0d, -3.0d 2.0d, 0x80000000 0 2.0d, 3.0d 2.0d"},
    {"a pair that overwrites its source",
     DOUBLES "mov r0, cb0[0]; dadd r0, r0.zwxy, r0.xyxy; mov o0, r0", .cb = "1.0d 10.0d",
     .expect = "11.0d 2.0d"},
    {"from doubles",
     DOUBLES "dtof o0.xz, cb0[0]; dtof o0.yw, cb0[1]; dtoi o1.xy, cb0[0]; dtoi o1.zw, cb0[1];"
     "dtou o2.xy, cb0[0]; dtou o2.zw, cb0[1]; dtoi o3.yz, cb0[2]; dtou o3.xw, cb0[2];"
     "dtoi o4.xy, -cb0[3]; dtou o4.z, cb0[3]; dtof o4.w, cb0[3].zwzw",
     .cb = "2.75d -2.75d, 1e20d nand, 2147483647.5d 4294967294.5d, infd 16777217.0d",
     .expect = "2.75 ~1e20 -2.75 nan, 2 -2 0x7FFFFFFF 0, 2 0 -1 0,"
               "0x7FFFFFFF 0x7FFFFFFF 0x7FFFFFFF -2, 0x80000000 -16777217 -1 16777216.0"},
    {"a texture of doubles holds pairs of words",
     DOUBLES "dcl_resource_texture2d (double,<continued>,double,<continued>) t0;"
     "ld r0, l(0, 0, 0, 0), t0; dadd o0, r0, cb0[0]", .cb = "1.0d 10.0d",
     .given = {{"t0", "0.25d -2.5d", SQUARE("R32G32B32A32_UINT", 1)}}, .expect = "1.25d 7.5d"},
    {"to doubles",
     DOUBLES "ftod r0, cb0[0].xyxx; ftod r1, -cb0[0].wzww; itod r2, cb0[1].xyxx;"
     "utod r3, cb0[1].xyxx; mov r4, cb0[1]; itod r4, r4.yxyy; mov r5, l(7); ftod r5.xy, cb0[0].y;"
     "ftod r5.zw, cb0[0].x; mov o0, r0; mov o1, r1; mov o2, r2; mov o3, r3; mov o4, r4; mov o5, r5",
     .cb = "1.5 -0.25 inf nan, -1 0x7FFFFFFF 0 0",
     .expect = "1.5d -0.25d, nand -infd, -1.0d 2147483647.0d, 4294967295.0d 2147483647.0d,"
               "2147483647.0d -1.0d, -0.25d 1.5d"},
};
/* clang-format on */

DXBC_TABLE(doubles, 0);
