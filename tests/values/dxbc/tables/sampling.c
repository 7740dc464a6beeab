/* Sampling, comparing and gathering. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define SAMPLED(dimension) "dcl_sampler s0, mode_default; dcl_resource_" dimension FLOATS "t0;"
#define COMPARED(dimension) "dcl_sampler s0, mode_comparison; dcl_resource_" dimension FLOATS "t0;"
/* Its levels start at 0, 16 and 20. */
#define MIPPED {"t0", TEXTURE("R32_FLOAT", .width = 4, .height = 4, .levels = 3)}
#define LAYERS(format, side, count) \
    TEXTURE(format, .width = (side), .height = (side), .layers = (count))
#define NEAREST {"s0", .sampler.mip = MIP_POINT}
#define LESS {"s0", .sampler = {.mip = MIP_POINT, .compare = SLUICE_COMPARE_LESS}}
#define DEPTHS "0.1 0.2 0.3 0.4"

static const struct dxbc_case cases[] = {
    {"sample swizzles its result before the mask",
     SAMPLED("texture2d") "sample o0, cb0[0], t0.xyzw, s0; sample o1, cb0[0].yxxx, t0.yzwx, s0;"
     "mov r0, cb0[0]; sample r0.yw, r0, t0.wzyx, s0; mov o2, r0;"
     "sample_sat o3, -cb0[0].yyyy, t0.xyzw, s0",
     .model = "4_0", .cb = "0.75 0.25 9.0 9.0",
     .given = {{"t0", SQUARE("R32G32B32A32_FLOAT", 2)}, NEAREST},
     .expect = "4.0 5.0 6.0 7.0, 9.0 10.0 11.0 8.0, 0.75 6.0 9.0 4.0, 4*1.0"},
    {"each pair of a texture and a sampler is its own",
     SAMPLED("texture2d") "dcl_sampler s3, mode_default; dcl_resource_texture2d" FLOATS "t7;"
     "sample o0.x, cb0[0], t0.x, s0; sample o0.y, cb0[0], t0.x, s3; sample o0.z, cb0[0], t7.x, s0;"
     "sample o0.w, cb0[0], t7.x, s3; ld o1, l(1, 1, 0, 0), t0.x",
     .cb = "1.25 0.25 0 0",
     .given = {{"t0", SQUARE("R32_FLOAT", 2)}, {"t7", "5.0 6.0 7.0 8.0", SQUARE("R32_FLOAT", 2)},
               NEAREST, {"s3", .sampler.address = {ADDRESS_CLAMP}}},
     .expect = "0.0 1.0 5.0 6.0, 4*3.0"},
    {"each way to choose a level",
     SAMPLED("texture2d") RAMP "mul r0, v1.xyxy, cb0[0].xxyy; sample o0.x, r0, t0.x, s0;"
     "sample o0.y, r0.zwzw, t0.x, s0; sample_b o0.z, r0, t0.x, s0, cb0[0].z;"
     "sample_b o0.w, r0.zwzw, t0.x, s0, -cb0[0].w; sample_l o1.x, r0, t0.x, s0, cb0[0].w;"
     "sample_l o1.y, r0, t0.x, s0, l(9.0); sample_d o1.z, r0, t0.x, s0, cb0[1].xyyy, cb0[1].yyyy;"
     "sample_d o1.w, r0, t0.x, s0, cb0[1].yyyy, cb0[1].yzyy",
     .cb = "0.25 0.6 2.0 1.0, 0.5 0.0 1.0 0", .given = {MIPPED, NEAREST},
     .expect = "0.0 16.0 20.0 5.0, 16.0 20.0 16.0 20.0"},
    {"a level half way between two is the smaller one",
     SAMPLED("texture2d") "sample_l o0.x, l(0.1), t0.x, s0, cb0[0].x;"
     "sample_l o0.y, l(0.1), t0.x, s0, cb0[0].y; sample_l o0.z, l(0.1), t0.x, s0, cb0[0].z;"
     "sample_l o0.w, l(0.1), t0.x, s0, cb0[0].w",
     .cb = "0.5 1.5 0.49 -0.5", .given = {MIPPED, NEAREST}, .expect = "16.0 20.0 0.0 0.0"},
    {"a linear mip filter weighs a level half way between two exactly",
     SAMPLED("texture2d") "sample_l o0.xy, l(0.1), t0.x, s0, cb0[0].x;"
     "sample_l o0.z, l(0.1), t0.x, s0, cb0[0].y; sample_l o0.w, l(0.1), t0.x, s0, l(0.5)",
     .cb = "0.5 1.5 0 0", .given = {MIPPED, {"s0", .sampler.mip = MIP_LINEAR}},
     .expect = "8.0 8.0 18.0 8.0"},
    {"offsets are signed",
     SAMPLED("texture2d") "sample_aoffimmi(-1,1,0) o0.x, cb0[0], t0.x, s0;"
     "sample_l_aoffimmi(-7,7,0) o0.y, cb0[0], t0.x, s0, l(0.0);"
     "sample_b_aoffimmi(1,0,0) o0.z, cb0[0], t0.x, s0, l(0.0);"
     "sample_d_aoffimmi(-8,-1,0) o0.w, cb0[0], t0.x, s0, l(0.0), l(0.0)",
     .cb = "0.375 0.375 0 0", .given = {MIPPED, NEAREST}, .expect = "8.0 2.0 6.0 1.0"},
    {"a layer rounds to even, clamps and takes no offset",
     SAMPLED("texture2darray") "sample o0.x, cb0[0].xxyy, t0.x, s0;"
     "sample o0.y, cb0[0].xxzz, t0.x, s0; sample o0.z, cb0[0].xxww, t0.x, s0;"
     "sample_l o0.w, cb0[1].xxyy, t0.x, s0, l(0.0); sample o1.x, cb0[1].xxzz, t0.x, s0;"
     "sample_aoffimmi(0,0,1) o1.yzw, cb0[1].xxww, t0.x, s0",
     .cb = "0.5 2.5 1.5 0.5, 0.5 -3.0 99.0 1.0",
     .given = {{"t0", LAYERS("R32_FLOAT", 1, 5)}, NEAREST},
     .expect = "2.0 2.0 0.0 0.0, 4.0 3*1.0"},
    {"volumes and cubes",
     SAMPLED("texture3d") "dcl_resource_texturecube" FLOATS "t1; sample o0.x, cb0[0], t0.x, s0;"
     "sample_aoffimmi(0,1,-1) o0.y, cb0[0], t0.x, s0; sample o0.z, cb0[1], t1.x, s0;"
     "sample_d o0.w, -cb0[1].yzxx, t1.x, s0, l(0.0), l(0.0)",
     .cb = "0.75 0.25 0.75 0, 0.5 2.0 0.5 0",
     .given = {{"t0", TEXTURE("R32_FLOAT", .type = RESOURCE_3D, .width = 2, .height = 2,
                              .depth = 2)},
               {"t1", LAYERS("R32_FLOAT", 2, 6)}, NEAREST},
     .expect = "5.0 3.0 11.0 6.0"},
    {"cube arrays",
     SAMPLED("texturecubearray") "sample o0.xy, cb0[0], t0.x, s0;"
     "sample_l o0.zw, cb0[1], t0.x, s0, l(0.0); resinfo_uint o1, l(0), t0.xyzw", .model = "4_1",
     .cb = "0.0 0.0 -1.0 1.0, 0.0 1.0 0.0 0.5",
     .given = {{"t0", LAYERS("R32_FLOAT", 1, 12)}, NEAREST},
     .expect = "11.0 11.0 2.0 2.0, 1 1 _ 1"},
    {"1D textures",
     SAMPLED("texture1d") "dcl_resource_texture1darray" FLOATS "t1; sample o0.x, cb0[0], t0.x, s0;"
     "sample_l_aoffimmi(1,0,0) o0.y, cb0[0], t0.x, s0, l(0.0); sample o0.z, cb0[0], t1.x, s0;"
     "sample_d_aoffimmi(-1,0,0) o0.w, cb0[0], t1.x, s0, l(0.0), l(0.0)",
     .cb = "0.375 1.0 0 0", .given = {{"t0", TEXTURE("R32_FLOAT", .type = RESOURCE_1D, .width = 4)},
         {"t1", TEXTURE("R32_FLOAT", .type = RESOURCE_1D, .width = 4, .layers = 2)}, NEAREST},
     .expect = "1.0 2.0 5.0 4.0"},
    {"lod gives the clamped level, then the unclamped one",
     SAMPLED("texture2d") RAMP "mul r0, v1.xyxy, cb0[0].xxyy; lod o0, r0, t0.xyzw, s0;"
     "lod o1, r0.zwzw, t0.yzxw, s0", .model = "4_1",
     .cb = "0.5 4.0 0 0", .given = {MIPPED, {"s0", .sampler.mip = MIP_LINEAR}},
     .expect = "~1 ~1 0 0, ~4 0 ~2 0"},

    {"sample_c, and sample_c_lz from the first level",
     COMPARED("texture2d") RAMP "sample_c o0.x, cb0[0], t0.x, s0, cb0[0].z;"
     "sample_c o0.y, cb0[0], t0.x, s0, cb0[0].w;"
     "sample_c_aoffimmi(0,1,0) o0.z, cb0[0], t0.x, s0, cb0[0].w;"
     "sample_c_lz_aoffimmi(0,1,0) o0.w, cb0[0], t0.x, s0, cb0[0].w;"
     "sample_c o1.xy, v1.xyxx, t0.x, s0, l(0.5); sample_c_lz o1.zw, v1.xyxx, t0.x, s0, l(0.5)",
     .cb = "0.75 0.25 0.15 0.25",
     .given = {{"t0", DEPTHS " 0.9", TEXTURE("D32_FLOAT", .width = 2, .height = 2, .levels = 2)},
               LESS},
     .expect = "1.0 0.0 1.0 1.0, 1.0 1.0 0.0 0.0"},
    {"only a fixed-point depth format clamps the reference",
     COMPARED("texture2d") "dcl_resource_texture2d" FLOATS "t1;"
     "sample_c o0.x, cb0[0], t0.x, s0, cb0[0].z; sample_c_lz o0.y, cb0[0], t0.x, s0, cb0[0].z;"
     "sample_c o0.z, cb0[0], t1.x, s0, cb0[0].z; sample_c_lz o0.w, cb0[0], t1.x, s0, cb0[0].z",
     .cb = "0.5 0.5 1.5 0",
     .given = {{"t0", "2*0xFFFFFFFF", SQUARE("D16_UNORM", 2)},
               {"t1", "4*1.0", SQUARE("D32_FLOAT", 2)},
               {"s0", .sampler = {.mip = MIP_POINT, .compare = SLUICE_COMPARE_LESS_EQUAL}}},
     .expect = "1.0 1.0 0.0 0.0"},
    {"comparing with arrays and cubes",
     COMPARED("texture2darray") "dcl_resource_texturecube" FLOATS "t1;"
     "sample_c o0.x, cb0[0], t0.x, s0, l(0.25); sample_c_lz o0.y, cb0[0], t0.x, s0, l(0.35);"
     "sample_c_aoffimmi(1,0,0) o0.z, cb0[0], t0.x, s0, l(0.25);"
     "sample_c_lz_aoffimmi(1,0,0) o0.w, cb0[0], t0.x, s0, l(0.25);"
     "sample_c o1.x, cb0[0], t1.x, s0, l(0.45); sample_c o1.y, cb0[0], t1.x, s0, l(0.55);"
     "sample_c_lz o1.z, cb0[0], t1.x, s0, l(0.45); sample_c_lz o1.w, cb0[0], t1.x, s0, l(0.55)",
     .cb = "0.5 0.5 2.0 0", .given = {{"t0", DEPTHS, LAYERS("D32_FLOAT", 1, 4)},
                                      {"t1", DEPTHS " 0.5 0.6", LAYERS("D32_FLOAT", 1, 6)}, LESS},
     .expect = "1.0 0.0 1.0 1.0, 1.0 0.0 1.0 0.0"},
    {"comparing with 1D textures",
     COMPARED("texture1d") "dcl_resource_texture1darray" FLOATS "t1;"
     "sample_c o0.x, cb0[0], t0.x, s0, l(0.15); sample_c_lz o0.y, cb0[0], t0.x, s0, l(0.25);"
     "sample_c o0.z, cb0[0], t1.x, s0, l(0.35); sample_c_lz o0.w, cb0[0], t1.x, s0, l(0.45)",
     .cb = "0.75 1.0 0 0",
     .given = {{"t0", "0.1 0.2", TEXTURE("D32_FLOAT", .type = RESOURCE_1D, .width = 2)},
               {"t1", DEPTHS, TEXTURE("D32_FLOAT", .type = RESOURCE_1D, .width = 2, .layers = 2)},
               LESS},
     .expect = "1.0 0.0 1.0 0.0"},
    {"comparing with a cube array",
     COMPARED("texturecubearray") "sample_c o0.xy, cb0[0], t0.x, s0, l(0.15);"
     "sample_c o0.zw, cb0[0], t0.x, s0, l(0.25)",
     .cb = "-1.0 0 0 1.0", .given = {{"t0", "6*0.9 " DEPTHS
     " 0.5 0.6", LAYERS("D32_FLOAT", 1, 12)}, LESS},
     .expect = "1.0 1.0 0.0 0.0"},

    {"gather4 starts at the lower left",
     SAMPLED("texture2d") "gather4 o0, cb0[0], t0.xyzw, s0.x; gather4 o1, cb0[0], t0.wzxy, s0.x;"
     "gather4_aoffimmi(1,-1,0) o2, cb0[0], t0.xyzw, s0.x", .model = "4_1",
     .cb = "0.5 0.5 0 0", .given = {MIPPED, NEAREST},
     .expect = "9.0 10.0 6.0 5.0, 5.0 6.0 9.0 10.0, 6.0 7.0 3.0 2.0"},
    {"the sampler picks the channel to gather",
     SAMPLED("texture2darray") "dcl_resource_texture2d" UINTS "t1;"
     "gather4 o0, cb0[0], t0.xyzw, s0.y; gather4 o1, cb0[0], t1.xyzw, s0.w",
     .cb = "0.5 0.5 1.0 0", .given = {{"t0", LAYERS("R32G32B32A32_FLOAT", 2, 2)},
                                      {"t1", SQUARE("R32G32B32A32_UINT", 2)}, NEAREST},
     .expect = "25.0 29.0 21.0 17.0, 11 15 7 3"},
    {"gather4_po has offsets of six bits",
     SAMPLED("texture2d") "gather4_po o0, cb0[0], cb0[1].xyxx, t0.xyzw, s0.x;"
     "gather4_po o1, cb0[0], cb0[1].zwzz, t0.xyzw, s0.x",
     .cb = "0.5 0.5 0 0, 65 -1 32 0",
     .given = {MIPPED, {"s0", .sampler.address = {ADDRESS_CLAMP, ADDRESS_CLAMP}}},
     .expect = "6.0 7.0 3.0 2.0, 8.0 8.0 4.0 4.0"},
    {"gathering comparisons",
     COMPARED("texture2d") "gather4_c o0, cb0[0], t0.xyzw, s0.x, cb0[0].z;"
     "gather4_c_aoffimmi(0,1,0) o1, cb0[0], t0.xyzw, s0.x, cb0[0].z;"
     "gather4_po_c o2, cb0[0], cb0[1], t0.xyzw, s0.x, cb0[0].z",
     .cb = "0.5 0.5 0.35 0, 1 0 0 0", .given = {{"t0", DEPTHS, SQUARE("D32_FLOAT", 2)}, LESS},
     .expect = "0 1.0 0 0, 0 0 1.0 0, 1.0 0 0 0"},
    {"gathering from a cube", SAMPLED("texturecube") "gather4 o0, cb0[0], t0.xyzw, s0.x",
     .cb = "0 0 1.0 0", .given = {{"t0", LAYERS("R32_FLOAT", 2, 6)}, NEAREST},
     .expect = "18.0 19.0 17.0 16.0"},
};
/* clang-format on */

DXBC_TABLE(sampling, 0);
