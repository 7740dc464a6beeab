/* Counts that are too large, and loops that multiply. The budget is 1,000. */
#include "guards/d3d9/tables.h"

/* clang-format off */
#define COUNT(lane) "add r0." lane ", r0, c8.w;"
#define FORTY_BY_FORTY .i = {{40}, {40}}

static const struct value_case loops[] = {
    {"counts stop at 255", "vs_2_0", "rep i0;" COUNT("x") "endrep; loop aL, i1;" COUNT("y")
     "endloop", .i = {{1000}, {256, 1, 0}}, .expect = {255, 255}},
    {"a pixel shader's counts stop at 255", "ps_3_0", "rep i0;" COUNT("x") "endrep; loop aL, i1;"
     COUNT("y") "endloop", .i = {{1000}, {256, 1, 0}}, .expect = {255, 255}},
    {"defi stops at 255", "vs_2_0", "defi i0, 300, 0, 0, 0; rep i0;" COUNT("x") "endrep",
     .expect = {255}},
    {"a software loop", "vs_3_sw", "rep i0;" COUNT("x") "endrep", .i = {{1500}}, .expect = {1000}},
    {"a software pixel shader's loop", "ps_3_sw", "rep i0;" COUNT("x") "endrep", .i = {{1500}},
     .expect = {1000}, .refused = ON_NV2 | ON_NV3},
    {"nested loops", "vs_3_0 ps_3_0", "rep i0; rep i1;" COUNT("x") "endrep;" COUNT("y") "endrep",
     FORTY_BY_FORTY, .expect = {1000, 40}},
    {"three nested loops", "vs_3_0",
     "loop aL, i0; rep i1;" COUNT("y") "loop aL, i2;" COUNT("x") "endloop; endrep; endloop",
     .i = {{11}, {10}, {9}}, .expect = {900, 100}},
    {"loops in subroutines", "vs_3_0 ps_3_0",
     "rep i0; call l0; endrep; ret; label l0; call l1; ret; label l1; rep i1;" COUNT("x")
     "endrep; ret", FORTY_BY_FORTY, .expect = {1000}},
    {"later loops get nothing", "vs_3_0",
     "rep i0; rep i1;" COUNT("x") "endrep; endrep; call l0; ret; label l0; rep i1;" COUNT("y")
     "endrep; ret", FORTY_BY_FORTY, .expect = {1000, 0}},
};
/* clang-format on */

GUARD_TABLE(loops, SLUICE_GUARD_LOOPS);
