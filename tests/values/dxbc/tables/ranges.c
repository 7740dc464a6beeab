/* Model 5.1 ranges, which are descriptor arrays on Vulkan. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define INDICES "dcl_constantbuffer cb0[0:0][1], immediateIndexed, space=0; mov r0, cb0[0][0];"
#define BY_COLUMN POSITION "ftou r0.x, v0.x;"
#define BY_THREAD(count) "dcl_thread_group " #count ", 1, 1; dcl_input vThreadID.x;" \
    "mov r0.x, vThreadID.x;"
#define TEXEL(name, value) {name, value, SQUARE("R32_FLOAT", 1)}
#define RANGE .model = "5_1"

static const struct dxbc_case cases[] = {
    {"a uniform index picks a texture, and reads zero out of range",
     "dcl_resource_texture2d" FLOATS "t0[3:4], space=0;" INDICES
     "ld o0.x, l(0), t0[r0.x + 3].x; ld o0.y, l(0), t0[r0.y + 3].x; ld o0.z, l(0), t0[r0.z + 3].x;"
     "ld o0.w, l(0), t0[r0.w + 3].x", RANGE, .cb = "1 0 2 -1",
     .given = {TEXEL("t2", "9.0"), TEXEL("t3", "1.0"), TEXEL("t4", "2.0"), TEXEL("t5", "9.0")},
     .expect = "2.0 1.0 0 0"},
    {"each element has its own size",
     "dcl_resource_texture2d" FLOATS "t0[0:1], space=0; dcl_resource_raw t1[2:3], space=0;"
     BY_COLUMN "resinfo_uint o0.x, l(0), t0[r0.x + 0].x {nonuniform};"
     "bufinfo o0.yzw, t1[r0.x + 2].x {nonuniform}", RANGE, .width = 3, .lanes = 2,
     .given = {{"t0", SQUARE("R32_FLOAT", 2)}, {"t1", SQUARE("R32_FLOAT", 4)}, {"t2", "0"},
               {"t3", "3*0"}},
     .expect = "2 4, 4 12, 0 0"},
    {"each element has its own levels",
     "dcl_resource_texture2d" FLOATS "t0[0:1], space=0;" BY_COLUMN
     "ld o0.x, l(0, 0, 0, 1), t0[r0.x + 0].x {nonuniform};"
     "resinfo_uint o0.yzw, l(0), t0[r0.x + 0].w {nonuniform}", RANGE, .width = 2, .lanes = 2,
     .given = {{"t0", SQUARE("R32_FLOAT", 2)},
               {"t1", TEXTURE("R32_FLOAT", .width = 2, .height = 2, .levels = 2)}},
     .expect = "0 1, 4.0 2"},
    {"each pixel picks its own sampler",
     "dcl_resource_texture2d" FLOATS "t0[0:0], space=0; dcl_sampler s0[0:1], mode_default, space=0;"
     BY_COLUMN "sample_l o0, l(1.25, 0.75, 0, 0), t0[0].x, s0[r0.x + 0] {nonuniform}, l(0.0)",
     RANGE, .width = 2, .lanes = 1,
     .given = {{"t0", SQUARE("R32_FLOAT", 2)}, {.name = "s0"},
               {"s1", .sampler.address = {ADDRESS_CLAMP}}},
     .expect = "2.0 3.0"},
    {"each pixel picks its own constant buffer",
     "dcl_constantbuffer cb1[1:2][1], immediateIndexed, space=0;" BY_COLUMN
     "mov o0, cb1[r0.x + 1][0].x {nonuniform}", RANGE, .width = 3, .lanes = 1,
     .given = {{"cb1", "4*5"}, {"cb2", "4*6"}, {"cb3", "4*9"}}, .expect = "5 6 0"},
    {"each thread picks its own buffers",
     .cs = "dcl_resource_structured t0[0:1], 4, space=0; dcl_uav_raw u0[0:1], space=0;" BY_THREAD(3)
     "ld_structured r1.x, l(0), l(0), t0[r0.x + 0].x {nonuniform};"
     "store_raw u0[r0.x + 0].x {nonuniform}, l(0), r1.x;"
     "atomic_iadd u0[r0.x + 0] {nonuniform}, l(4), l(1)", RANGE,
     .given = {{"t0", "5", .view.stride = 4}, {"t1", "6", .view.stride = 4}, {"u0", ". 0", "5 1"},
               {"u1", ". 0", "6 1"}, {"u2", ". .", ". ."}}},
    {"each thread picks its own image",
     .cs = "dcl_uav_typed_texture2d" UINTS "u0[0:1], space=0;" BY_THREAD(3)
     "ld_uav_typed r1.x, l(0), u0[r0.x + 0].x {nonuniform}; iadd r1.x, r1.x, l(10);"
     "store_uav_typed u0[r0.x + 0].xyzw {nonuniform}, l(0), r1.x", RANGE,
     .given = {{"u0", "1", "11", SQUARE("R32_UINT", 1)}, {"u1", "2", "12", SQUARE("R32_UINT", 1)}}},
    /* virglrenderer binds the texture of a buffer image over that of the last sampler. */
    {"ranges of typed buffers",
     .cs = "dcl_resource_buffer" UINTS "t0[0:1], space=0;"
     "dcl_uav_typed_buffer" UINTS "u0[0:1], space=0;" INDICES "ld r1.x, l(0), t0[r0.x + 0].x;"
     "store_uav_typed u0[r0.y + 0].xyzw, l(0), r1.x; store_uav_typed u0[r0.z + 0].xyzw, l(0), l(9);"
     "atomic_iadd u0[r0.x + 0], l(0), l(1)", RANGE, .cb = "1 0 2 0",
     .given = {{"t0", "5", .view.format = "R32_UINT"}, {"t1", "6", .view.format = "R32_UINT"},
               {"u0", ".", "6", .view.format = "R32_UINT"},
               {"u1", "3", "4", .view.format = "R32_UINT"}},
     .except = ON_TGSI},
    {"each element has its own counter",
     .cs = "dcl_uav_structured u0[0:1], 4, space=0;" INDICES "imm_atomic_alloc r1.x, u0[r0.x + 0];"
     "imm_atomic_alloc r1.y, u0[r0.y + 0]; store_structured u0[r0.x + 0].x, l(0), l(0), r1.x",
     RANGE, .cb = "1 2 0 0",
     .given = {{"u0", ".", ".", .view.stride = 4, .counter = "3", .counter_after = "3"},
               {"u1", ".", "7", .view.stride = 4, .counter = "7", .counter_after = "8"}}},
};
/* clang-format on */

DXBC_TABLE(ranges, 1 << VARIANT_REMAPPED);
