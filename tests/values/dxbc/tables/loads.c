/* Texel loads and queries. */
#include "values/dxbc/cases.h"

/* clang-format off */
/* Its levels start at 0, 16 and 20. */
#define MIPPED TEXTURE("R32_FLOAT", .width = 4, .height = 4, .levels = 3)

static const struct dxbc_case cases[] = {
    {"ld swizzles its result before the mask",
     "dcl_resource_texture2d" FLOATS "t0; ld o0, cb0[0], t0.xyzw; ld o1, cb0[0], t0.yzwx;"
     "mov r0, cb0[0]; ld r0.xz, r0, t0.wxyz; mov o2, r0", .model = "4_0",
     .cb = "1 0 0 0", .given = {{"t0", SQUARE("R32G32B32A32_FLOAT", 2)}},
     .expect = "4.0 5.0 6.0 7.0, 5.0 6.0 7.0 4.0, 7.0 0 5.0 0"},
    {"ld takes its level from w, and signed offsets",
     "dcl_resource_texture2d" FLOATS "t0; ld o0, cb0[0], t0.xyzw; ld o1, cb0[1], t0.xyzw;"
     "ld_aoffimmi(-1,2,0) o2, cb0[0], t0.xyzw; ld_aoffimmi(-8,7,0) o3, cb0[2], t0.xyzw",
     .cb = "2 1 9 0, 1 1 9 1, 9 -5 0 0", .given = {{"t0", MIPPED}},
     .expect = "6.0 0 0 1.0, 19.0 0 0 1.0, 13.0 0 0 1.0, 9.0 0 0 1.0"},
    {"ld of integers keeps their bits",
     "dcl_resource_texture2d" UINTS "t0; dcl_resource_texture2d" SINTS "t5;"
     "ld_indexable(texture2d)(uint,uint,uint,uint) o0, cb0[0], t0.xyzw; ld o1, cb0[0], t5.xyzw",
     .cb = "4*0", .given = {{"t0", "1 0x7F800001 -1 7", SQUARE("R32G32B32A32_UINT", 1)},
                            {"t5", "0x807F01FF", SQUARE("R8G8B8A8_SINT", 1)}},
     .expect = "1 0x7F800001 -1 7, -1 1 127 -128"},
    {"ld from arrays and volumes never offsets the layer",
     "dcl_resource_texture2darray" UINTS "t0; dcl_resource_texture3d" UINTS "t1;"
     "ld o0.x, cb0[0], t0.x; ld_aoffimmi(-1,1,1) o0.y, cb0[0], t0.x; ld o0.z, cb0[0], t1.x;"
     "ld_aoffimmi(-1,1,1) o0.w, cb0[0], t1.x",
     .cb = "1 0 1 0", .given = {{"t0", TEXTURE("R32_UINT", .width = 2, .height = 2, .layers = 3)},
         {"t1", TEXTURE("R32_UINT", .type = RESOURCE_3D, .width = 2, .height = 2, .depth = 3)}},
     .expect = "5 6 5 10"},
    {"ld from 1D textures, with an offset",
     "dcl_resource_texture1d" UINTS "t0; dcl_resource_texture1darray" UINTS "t1;"
     "ld o0.x, cb0[0], t0.x; ld_aoffimmi(2,0,0) o0.y, cb0[0], t0.x; ld o0.z, cb0[0], t1.x;"
     "ld_aoffimmi(-1,1,0) o0.w, cb0[0], t1.x; resinfo_uint o1, l(0), t0.xyzw;"
     "resinfo_uint o2, l(0), t1.xyzw",
     .cb = "1 1 0 0", .given = {{"t0", TEXTURE("R32_UINT", .type = RESOURCE_1D, .width = 4)},
         {"t1", TEXTURE("R32_UINT", .type = RESOURCE_1D, .width = 4, .layers = 3)}},
     .expect = "1 3 5 4, 4 0 0 1, 4 3 0 1"},
    {"ld from a typed buffer",
     "dcl_resource_buffer" FLOATS "t0; ld o0, cb0[0].x, t0.xyzw; bufinfo o1, t0.xyzw",
     .cb = "1 0 0 0", .given = {{"t0", "1.0 2.0 3.0 4.0 5.0 6.0", .view.format = "R32G32_FLOAT"}},
     .expect = "3.0 4.0 0 1.0, 4*3"},
    {"out of range, a channel that the format lacks has its default",
     "dcl_resource_texture2d" FLOATS "t0; dcl_resource_texture2d" UINTS "t1;"
     "ld o0, cb0[0], t0.xyzw; ld o1, cb0[1], t0.xyzw; ld o2, cb0[0], t1.wzyx",
     .cb = "4 0 0 0, 0 0 0 3", .given = {{"t0", MIPPED}, {"t1", SQUARE("R32G32_UINT", 2)}},
     .expect = "0 0 0 1.0, 0 0 0 1.0, 1 0 0 0"},
    {"neighbours load from and measure different levels",
     "dcl_resource_texture2d" FLOATS "t0;" POSITION "ftou r0.x, v0.x; iadd r0.w, -r0.x, l(2);"
     "ishl r0.x, l(1), r0.x; iadd r0.xy, r0.x, l(-1); ld o0.x, r0, t0.x;"
     "resinfo_uint o0.yzw, r0.w, t0.x",
     .given = {{"t0", MIPPED}}, .width = 3, .lanes = 2, .expect = "20.0 1, 19.0 2, 15.0 4"},
    {"an unbound texture reads zero", "dcl_resource_texture2d" FLOATS "t0; ld o0, cb0[0], t0.xyzw",
     .cb = "4*0", .expect = "4*0"},
    {"resinfo",
     "dcl_resource_texture2d" FLOATS "t0; resinfo o0, cb0[0].x, t0.xyzw;"
     "resinfo_uint o1, cb0[0].y, t0.xyzw; resinfo_rcpFloat o2, cb0[0].x, t0.xyzw;"
     "resinfo_uint o3, cb0[0].x, t0.wzxy; resinfo_uint o4, cb0[0].z, t0.xyzw;"
     "resinfo o5, cb0[0].w, t0.xyzw; resinfo_rcpFloat o6, cb0[0].z, t0.xyzw",
     .cb = "0 2 3 -1", .given = {{"t0",
               TEXTURE("R32_FLOAT", .width = 8, .height = 2, .levels = 3)}},
     .expect = "8.0 2.0 0 3.0, 2 1 0 3, ~0.125 ~0.5 0 3.0, 3 0 8 2, 0 0 0 3, 0 0 0 3.0,"
               "inf inf 0 3.0"},
    {"resinfo inverts a depth but not a count of layers",
     "dcl_resource_texture2darray" FLOATS "t0; dcl_resource_texture3d" FLOATS "t1;"
     "dcl_resource_texturecube" FLOATS "t2; resinfo_rcpFloat o0, cb0[0].y, t0.xyzw;"
     "resinfo_rcpFloat o1, cb0[0].y, t1.xyzw; resinfo_uint o2, cb0[0].x, t2.xyzw;"
     "resinfo_uint o3, cb0[0].z, t0.xyzw",
     .cb = "0 1 2 0",
     .given = {{"t0", TEXTURE("R32_FLOAT", .width = 4, .height = 2, .layers = 5, .levels = 2)},
         {"t1", TEXTURE("R32_FLOAT", .type = RESOURCE_3D, .width = 4, .height = 2, .depth = 8,
                        .levels = 2)},
         {"t2", TEXTURE("R32_FLOAT", .width = 2, .height = 2, .layers = 6)}},
     .expect = "~0.5 ~1 5.0 2.0, ~0.5 ~1 ~0.25 2.0, 2 2 0 1, 0 0 0 2"},
    {"a vertex shader loads and samples",
     .vs = "dcl_resource_texture2d" FLOATS "t0; dcl_sampler s0, mode_default;" PASS_POSITION
     "dcl_output o1.xyzw; mov o0, v0; ld o1.xy, cb0[0], t0.x;"
     "sample_l o1.zw, cb0[1], t0.x, s0, cb0[1].w",
     .cb = "3 1 0 0, 0.75 0.25 0 1.0", .given = {{"t0", MIPPED}, {"s0", .sampler.mip = MIP_POINT}},
     .expect = "7.0 7.0 17.0 17.0"},
};
/* clang-format on */

DXBC_TABLE(loads, 0);
