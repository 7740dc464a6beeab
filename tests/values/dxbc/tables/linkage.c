/* Class linkage, and the spaces and ranges of model 5.1. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define CLASSES "dcl_function_body fb0; dcl_function_body fb1; dcl_function_body fb2;" \
    "dcl_function_body fb3; dcl_function_table ft0 = {fb0, fb1};" \
    "dcl_function_table ft1 = {fb2, fb3};"
#define METHODS "ret; label fb0; mov r1, l(10); ret; label fb1; mov r1, l(11); ret;" \
    "label fb2; mov r1, l(20); ret; label fb3; mov r1, l(21)"
#define INDICES "dcl_constantbuffer cb0[0:0][1], immediateIndexed, space=0;"
#define TEXEL(name, value, in_space) {name, value, SQUARE("R32_FLOAT", 1), .space = (in_space)}

static const struct dxbc_case cases[] = {
    {"fcall picks a body by class and call site",
     CLASSES "dcl_interface fp0[1][2] = {ft0, ft1}; dcl_interface fp1[1][2] = {ft0, ft1};"
     "fcall fp0[0][0]; mov o0.x, r1; fcall fp0[0][1]; mov o0.y, r1; fcall fp1[0][0]; mov o0.z, r1;"
     "fcall fp1[0][1]; mov o0.w, r1;" METHODS,
     .classes = {{.function_table = 1}, {.function_table = 0}}, .expect = "20 21 10 11"},
    {"the slot is the interface plus an index",
     CLASSES "dcl_interface fp0[1][2] = {ft0, ft1};"
     "dcl_interface_dynamicindexed fp1[2][2] = {ft1, ft0}; mov r0, cb0[0];"
     "fcall fp1[r0.x + 0][0]; mov o0.x, r1; fcall fp1[r0.y + 0][1]; mov o0.y, r1;"
     "fcall fp1[1][1]; mov o0.z, r1; fcall fp1[r0.x + 1][0]; mov o0.w, r1;" METHODS,
     .cb = "0 1 0 0", .classes = {[2] = {.function_table = 1}}, .expect = "10 21 21 20"},
    {"a method reads its instance's data",
     "dcl_constantbuffer cb1[2], dynamicIndexed; dcl_constantbuffer cb2[3], dynamicIndexed;"
     "dcl_function_body fb0; dcl_function_table ft0 = {fb0}; dcl_interface fp0[2][1] = {ft0};"
     "mov r0.x, l(0); fcall fp0[0][0]; mov o0, r1; mov r0.x, l(1); fcall fp0[1][0]; mov o1, r1;"
     "mov o2, this[1]; ret;"
     "label fb0; mov r0.yz, this[r0.x + 0].xxyx; mov r1, cb[r0.y + 0][r0.z + 1]",
     .given = {{"cb1", "4*1 4*2"}, {"cb2", "4*3 4*4 4*5"}}, .classes = {{0, 1, 0}, {0, 2, 1, 6, 7}},
     .expect = "4*2, 4*5, 2 1 6 7"},
    {"a method samples its instance's texture with its instance's sampler",
     "dcl_resource_texture2d" FLOATS "t0; dcl_resource_texture2d" FLOATS "t1;"
     "dcl_sampler s0, mode_default; dcl_sampler s1, mode_default; dcl_function_body fb0;"
     "dcl_function_table ft0 = {fb0}; dcl_interface fp0[3][1] = {ft0};"
     "mov r0.x, l(0); fcall fp0[0][0]; mov o0, r1; mov r0.x, l(1); fcall fp0[1][0]; mov o1, r1;"
     "mov r0.x, l(2); fcall fp0[2][0]; mov o2, r1; ret;"
     "label fb0; mov r0.zw, this[r0.x + 0]; ld r1.x, l(1, 0, 0, 0), t[r0.z + 0].x;"
     "sample_l r1.y, l(1.25, 0.75, 0, 0), t[r0.z + 0].x, s[r0.w + 0], l(0.0)", .lanes = 2,
     .given = {{"t0", SQUARE("R32_FLOAT", 2)}, {"t1", "5.0 6.0 7.0 8.0", SQUARE("R32_FLOAT", 2)},
               {.name = "s0"}, {"s1", .sampler.address = {ADDRESS_CLAMP}}},
     .classes = {{.first_texture = 1}, {.first_sampler = 1}, {.first_texture = 9}},
     .expect = "6.0 7.0, 1.0 3.0, 0 0"},

    {"one register in several spaces",
     "dcl_constantbuffer cb0[3:3][1], immediateIndexed, space=0;"
     "dcl_constantbuffer cb1[3:3][1], immediateIndexed, space=7;"
     "dcl_resource_texture2d" FLOATS "t0[200:200], space=1;"
     "dcl_resource_texture2d" FLOATS "t1[200:200], space=2;"
     "dcl_sampler s0[20:20], mode_default, space=3;"
     "mov o0.x, cb0[3][0].x; mov o0.y, cb1[3][0].x; ld o0.z, l(0), t0[200].x;"
     "sample o0.w, l(0.5), t1[200].x, s0[20]", .model = "5_1",
     .given = {{"cb3", "4*1"}, {"cb3", "4*2", .space = 7}, TEXEL("t200", "3.0", 1),
               TEXEL("t200", "4.0", 2), {"s20", .space = 3}},
     .expect = "1 2 3.0 4.0"},
    {"a range of constant buffers",
     INDICES "dcl_constantbuffer cb1[4:5][2], dynamicIndexed, space=1; mov r0, cb0[0][0];"
     "mov o0.x, cb1[r0.x + 4][1].x; mov o0.y, cb1[r0.y + 4][r0.x + 0].x; mov o0.z, cb1[5][0].x;"
     "mov o0.w, cb1[r0.z + 4][0].x", .model = "5_1", .cb = "0 1 2 0",
     .given = {{"cb4", "4*1 4*2", .space = 1}, {"cb5", "4*3 4*4", .space = 1}},
     .expect = "2 3 3 0"},
    {"each pixel picks its own texture",
     "dcl_resource_texture2d" FLOATS "t0[2:4], space=1; dcl_sampler s0[0:0], mode_default, space=0;"
     POSITION "ftou r0.x, v0.x; sample_l o0.x, l(0.5), t0[r0.x + 2].x {nonuniform}, s0[0], l(0.0);"
     "ld o0.yzw, l(0), t0[r0.x + 2].x {nonuniform}", .model = "5_1", .width = 4, .lanes = 2,
     .given = {TEXEL("t2", "1.0", 1), TEXEL("t3", "2.0", 1), TEXEL("t4", "3.0", 1), {.name = "s0"}},
     .expect = "2*1.0 2*2.0 2*3.0 2*0"},
    {"a range of samplers",
     INDICES "dcl_resource_texture2d" FLOATS "t0[0:0], space=0;"
     "dcl_sampler s0[1:2], mode_default, space=0; mov r0, cb0[0][0];"
     "sample o0.xy, r0.zwzw, t0[0].x, s0[r0.x + 1]; sample o0.zw, r0.zwzw, t0[0].x, s0[r0.y + 1]",
     .model = "5_1", .cb = "0 1 1.25 0.75",
     .given = {{"t0", SQUARE("R32_FLOAT", 2)}, {.name = "s1"},
               {"s2", .sampler.address = {ADDRESS_CLAMP}}},
     .expect = "2.0 2.0 3.0 3.0", .except = ON_HLSL /* lavapipe cannot index samplers. */},
    {"ranges of buffers",
     .cs = INDICES "dcl_resource_raw t0[0:1], space=0; dcl_uav_raw u0[1:2], space=5;"
     "mov r0, cb0[0][0]; ld_raw r1.x, l(0), t0[r0.y + 0].x; store_raw u0[r0.x + 1].x, l(0), r1.x;"
     "imm_atomic_iadd r0.y, u0[r0.y + 1], l(0), r1.x; store_raw u0[1].x, l(4), r0.y;"
     "store_raw u0[r0.z + 1].x, l(4), l(9)", .model = "5_1", .cb = "0 1 2 0",
     .given = {{"t0", "5"}, {"t1", "6"}, {"u1", ". .", "6 10", .space = 5},
               {"u2", "10 .", "16 .", .space = 5}}},
    {"the host sizes an unbounded range",
     "dcl_resource_texture2d" FLOATS "t0[1:*], space=0;" POSITION "ftou r0.x, v0.x;"
     "ld o0, l(0), t0[r0.x + 1].x {nonuniform}", .model = "5_1", .width = 3, .lanes = 1,
     .host.options.unbounded_range_size = 2,
     .given = {TEXEL("t1", "1.0", 0), TEXEL("t2", "2.0", 0), TEXEL("t3", "3.0", 0)},
     .expect = "1.0 2.0 0"},
};
/* clang-format on */

DXBC_TABLE(linkage, 1 << VARIANT_PLAIN_BUFFERS | 1 << VARIANT_REMAPPED);
