/* Infinities, NaNs and rounding. Interpolation turns an infinity into NaN, so those results
 * come from pixel shaders. */
#include "values/values.h"

/* clang-format off */
#define FAST .host.options.flags = SLUICE_OPTION_FAST_FLOATS
#define INF INFINITY

static const struct value_case cases[] = {
    {"rcp, rsq and log of zero", "ps_2_0",
     "rcp r0.x, c0.x; rsq r0.y, c0.x; log r0.z, c0.x; exp r0.w, c0.y",
     .c = {{0, 200}}, .expect = {INF, INF, -INF, INF}},
    {"the same in a vertex shader", "vs_1_1",
     "rcp r1.x, c0.x; rsq r1.y, c0.x; log r1.z, c0.x; mov r1.w, -r1.z; slt r0, c1, r1.xyww",
     .c = {{0}, ALL(FLT_MAX)}, .expect = ALL(1)},
    {"rcp and rsq of negative zero", "ps_2_0", "rcp r0, c0.x; rsq r0.y, c0.x",
     .c = {{-0.0f}}, .expect = {-INF, INF, -INF, -INF}},
    {"rcp of a negated zero", "vs_2_0 ps_2_0",
     "rcp r1, -c0.x; rcp r1.y, c0.x; max r0, r1, c1; min r0, r0, c2",
     .c = {{0}, ALL(-5), ALL(5)}, .expect = {-5, 5, -5, -5}},
    {"fast floats stop at FLT_MAX", "ps_2_0",
     "rcp r0.x, c0.x; rsq r0.y, c0.x; log r0.z, c0.x; exp r0.w, c0.y",
     .c = {{0, 200}}, FAST, .expect = {FLT_MAX, FLT_MAX, -FLT_MAX, FLT_MAX}},
    {"fast pow stops at FLT_MAX", "ps_2_0", "pow r0, c0.x, c0.y; pow r0.y, c0.x, c0.x",
     .c = {{0, -1}}, FAST, .expect = {FLT_MAX, 1, FLT_MAX, FLT_MAX}},
    {"fast floats keep zero times rcp(0) at zero", "vs_2_0 ps_2_0",
     "rcp r1, c0.x; rsq r1.y, c0.x; log r1.z, c0.x; mad r0, r1, c0, c1",
     .c = {{0}, {1, 2, 3, 4}}, FAST, .expect = {1, 2, 3, 4}},
    {"fast floats change no ordinary result", "vs_2_0 ps_2_0",
     "rcp r1, c0.x; rsq r1.y, c0.x; log r1.z, c0.x; dp3 r1.w, c0, c1; lrp r0, c0.y, r1, c1",
     .c = {{-4, 0.5f}, {1, 2, 3, 4}}, FAST, .expect = {0.375f, 1.25f, 2.5f, 0.5f}},
    {"fast nrm of zero", "vs_2_0 ps_2_0", "nrm r0, c0", FAST, .expect = ALL(0)},
    {"rcp, rsq and exp of infinity", "ps_2_0",
     "rcp r0.x, c0.x; rsq r0.y, c0.x; exp r0.z, -c0.x; log r0.w, c0.x",
     .c = {{INF}}, .expect = {0, 0, 0, INF}},
    {"rcp and rsq of one are exactly one", "vs_1_1 ps_2_0",
     "rcp r1, c0.x; rsq r1.y, c0.x; sub r1, r1, c0.x; mul r0, r1, c0.y",
     .c = {{1, 1e8f}}, .expect = ALL(0)},
    {"pow at zero", "ps_2_0",
     "pow r0.x, c0.x, c0.x; pow r0.y, c0.x, c0.y; pow r0.z, c0.y, c0.x; pow r0.w, c0.x, -c0.y",
     .c = {{0, 2}}, .expect = {1, 0, 1, INF}},
    {"pow of zero and infinity to the zeroth", "vs_2_0", "pow r0, c0.x, c0.x; pow r0.y, c0.y, c0.x",
     .c = {{0, INF}}, .expect = ALL(1)},
    {"nrm of zero with a fourth lane", "vs_2_0 ps_2_0", "nrm r0, c0",
     .c = {{0, 0, 0, 5}}, .expect = ALL(0)},
    {"nrm of zero", "vs_2_0 ps_2_0", "nrm r0, c0", .expect = ALL(0)},

    {"zero wins in mul", "vs_1_1 ps_2_0", "mul r0, c0, c1",
     .c = {{0, INF, -INF, 0}, {INF, 0, 0, NAN}}, .expect = ALL(0)},
    {"infinity survives mul", "ps_2_0", "mul r0, c0, c1",
     .c = {{2, INF, -INF, 0}, {INF, -1, INF, 1}}, .expect = {INF, -INF, -INF, 0}},
    {"NaN survives mul", "ps_2_0", "mul r0, c0, c1; add_sat r0, r0, c2",
     .c = {{NAN, 2, NAN, 0}, {2, NAN, 0, 2}, ALL(1)}, .expect = {0, 0, 1, 1}},
    {"a zero def wins", "vs_1_1 ps_2_0", "def c1, 0, 0, 0, 0; mul r0, c0, c1",
     .c = {{INF, -INF, NAN, 1}}, .expect = ALL(0)},
    {"zero wins over an infinite def", "vs_1_1 ps_2_0", "def c1, 1.#INF, 1, 1, 1; mul r0, c0, c1",
     .c = {{0, 1, 2, 3}}, .expect = {0, 1, 2, 3}},
    {"zero wins in mad", "vs_1_1 ps_2_0", "rcp r1, c0.x; mad r0, c0, r1, c1",
     .c = {{0}, {1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"zero wins in dot products", "vs_1_1 ps_2_0", "dp3 r0, c0, c1; dp4 r0.y, c0, c1",
     .c = {{0, INF, 2, 0}, {INF, 0, 3, -INF}}, .expect = ALL(6)},
    {"zero wins in dp2add", "ps_2_0", "dp2add r0, c0, c1, c1.z",
     .c = {{0, INF}, {INF, 0, 3}}, .expect = ALL(3)},
    {"zero wins in matrices", "vs_1_1 ps_2_0", "m4x4 r0, c0, c1",
     .c = {{INF, 2, 3, 4}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}, .expect = {2, 3, 4, 0}},
    {"zero wins in crs", "vs_2_0 ps_2_0", "mov r0, c1; crs r0.xyz, c0, c1",
     .c = {{INF, 2, 3}, {1, 0, 0, 7}}, .expect = {0, 3, -2, 7}},
    {"zero wins in dst", "vs_1_1", "dst r0, c0, c1",
     .c = {{9, INF, 3, 9}, {9, 0, 9, 5}}, .expect = {1, 0, 3, 5}},
    {"zero wins in lrp", "vs_3_0 ps_3_0", "rcp r1, c0.x; mov r2, c1; lrp r0, c0.x, r1, r2",
     .c = {{0}, {1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"normalising zero by hand", "vs_1_1 ps_2_0", "dp3 r1, c0, c0; rsq r1, r1.x; mul r0, c0, r1",
     .expect = ALL(0)},
    {"cmp does not blend in what it passes over", "ps_2_0", "cmp r0, c0, c1, c2",
     .c = {{1, 1, -1, -1}, {1, 2, INF, NAN}, {INF, NAN, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"nor does a predicated write", "vs_3_0 ps_3_0",
     "setp_gt p0, c0, c3; mov r0, c2; (p0) mov r0, c1",
     .c = {{1, 1, -1, -1}, {1, 2, INF, NAN}, {INF, NAN, 3, 4}}, .expect = {1, 2, 3, 4}},

    /* 1 - 1e8 rounds to -1e8, so Direct3D's formula loses the 1 that mix() would keep. */
    {"lrp is t * (a - b) + b", "vs_2_0 ps_2_0", "lrp r0, c0.x, c0.x, c0.y",
     .c = {{1, 1e8f}}, .expect = ALL(0)},
    /* Fused, (1 + 2^-12)^2 - 1 is greater by 2^-24. */
    {"mad equals mul then add", "vs_2_0 ps_2_0",
     "mad r1, c0.x, c0.x, c0.y; mul r2, c1.x, c1.x; add r2, r2, c1.y; sub r0, r1, r2;"
     "mul r0, r0, c0.z",
     .c = {{1 + 0x1p-12f, -1, 0x1p24f}, {1 + 0x1p-12f, -1}}, .expect = ALL(0)},
    {"dp3 equals a chain of mad", "vs_2_0",
     "dp3 r1, c0, c1; mul r2.x, c2.x, c1.x; mad r2.x, c2.y, c1.y, r2.x; mad r2.x, c2.z, c1.z, r2.x;"
     "sub r0, r1, r2.x",
     .c = {{1, 1e8f, -1e8f}, ALL(1), {1, 1e8f, -1e8f}}, .expect = ALL(0)},
    {"a matrix adds from left to right", "vs_1_1", "m4x4 r0, c0, c1",
     .c = {{1e8f, 1, -1e8f, 2}, ALL(1)}, .expect = {2, 0, 0, 0}},
    /* Each order of adding these gives another sum. */
    {"dp4 equals a chain of mad", "vs_2_0 ps_2_0",
     "dp4 r1, c0, c1; mul r2, c2.x, c1.x; mad r2, c2.y, c1.y, r2; mad r2, c2.z, c1.z, r2;"
     "mad r2, c2.w, c1.w, r2; sub r0, r1, r2",
     .c = {{1e8f, 1, -1e8f, 2}, ALL(1), {1e8f, 1, -1e8f, 2}}, .expect = ALL(0)},

    {"_sat of NaN is zero", "vs_3_0 ps_2_0", "mov_sat r0, c0",
     .c = {{NAN, INF, -INF, 0.5f}}, .expect = {0, 1, 0, 0.5f}},
    {"only if_ne is true on NaN", "vs_3_0 ps_3_0",
     "mov r0, c1; if_ne c0.x, c0.y; mov r0.x, c2; endif; if_eq c0.x, c0.y; mov r0.y, c2; endif;"
     "if_lt c0.x, c0.y; mov r0.z, c2; endif; if_ge c0.x, c0.y; mov r0.w, c2; endif",
     .c = {{NAN, 1}, ALL(0), ALL(1)}, .expect = {1, 0, 0, 0}},
    {"a def holds infinities", "ps_2_0",
     "def c1, 1.#INF, -1.#INF, 3.402823466e38, 1e-30; mul r0, c0, c1",
     .c = {{1, 1, 1, 1e30f}}, .expect = {INF, -INF, FLT_MAX, 1}},
    {"a def holds NaN", "ps_3_0",
     "def c1, 1.#QNAN, 0, 0, 0; mov r0, c0; if_lt c1.x, c0.x; mov r0.x, c2; endif;"
     "if_ge c1.x, c0.x; mov r0.y, c2; endif; if_ne c1.x, c0.x; mov r0.z, c2; endif",
     .c = {ALL(1), {0}, ALL(2)}, .expect = {1, 1, 2, 1}},
    {"a def keeps every bit", "vs_1_1 ps_2_0",
     "def c1, 1.00000012, 0.1, 16777215, 3.3333334e-11; sub r0, c0, c1; mul r0, r0, c2",
     .c = {{1.00000012f, 0.1f, 16777215, 3.3333334e-11f}, {0}, ALL(1e20f)}, .expect = ALL(0)},
};
/* clang-format on */

VALUE_TABLE(floats, 0);
