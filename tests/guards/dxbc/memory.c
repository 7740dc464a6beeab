/* Addresses in buffers, shared memory, textures and images. */
#include "guards/dxbc/tables.h"

/* clang-format off */
#define USE_TYPED(lane) "ld r1." lane ", r0." lane ", t0.x; atomic_imin u1, r0." lane ", l(-1);" \
    "store_uav_typed u1.xyzw, r0." lane ", l(9); ld_uav_typed r2." lane ", r0." lane ", u1.x;"
#define LOAD_SAMPLE(lane) "ldms o0." lane ", l(0), t0.x, r0." lane ";"
#define EVALUATE(lane) "eval_sample_index r1." lane ", v1.x, r0." lane ";"
#define USE_STRUCTURE(place, lane) "store_structured " place ".xyzw, r0." lane ", l(0), l(9);" \
    "ld_structured r1." lane ", r0." lane ", l(0), " place ".x;"
#define USE_BUFFER(lane) USE_STRUCTURE("u1", lane) "ld_structured r2." lane ", r0." lane \
    ", l(0), t0.x;"
#define USE_SHARED(lane) USE_STRUCTURE("g1", lane)
#define LOAD_TEXEL(lane) "mov r1, l(0); mov r1.x, r0." lane "; ld o0." lane ", r1.xyyy, t0.x;" \
    "ld o1." lane ", r1.yxyy, t0.x; ld o2." lane ", r1.yyxy, t0.x; ld o3." lane ", r1.yyyx, t0.x;"
#define USE_IMAGE(lane) "mov r1, l(0); mov r1.y, r0." lane "; store_uav_typed u1.xyzw, r1, l(9);" \
    "atomic_iadd u1, r1, l(1); ld_uav_typed r2." lane ", r1, u1.x;"
#define USE_LAYER(lane) "mov r1, l(0); mov r1.z, r0." lane "; store_uav_typed u1.xyzw, r1, l(9);" \
    "store_uav_typed u2.xyzw, r1, l(9); ld_uav_typed r2." lane ", r1, u1.x;" \
    "ld_uav_typed r3." lane ", r1, u2.x;"

static const struct dxbc_case memory[] = {
    {"typed buffers out of range",
     .cs = "dcl_uav_raw u0; dcl_uav_typed_buffer" UINTS "u1; dcl_resource_buffer" UINTS "t0;"
     EACH_LANE(USE_TYPED) "store_raw u0.xyzw, l(0), r1; store_raw u0.xyzw, l(16), r2", .cb = WILD,
     .given = {{"u0", "8*.", "8*0"}, {"u1", "7 7", "7 7", .view.format = "R32_UINT"},
               {"t0", "7 7", .view.format = "R32_UINT"}}},
    {"structures out of range",
     .cs = "dcl_uav_raw u0; dcl_uav_structured u1, 16; dcl_resource_structured t0, 16;"
     EACH_LANE(USE_BUFFER) "store_raw u0.xyzw, l(0), r1; store_raw u0.xyzw, l(16), r2", .cb = WILD,
     .given = {{"u0", "8*.", "8*0"}, {"u1", "8*7", "8*7", .view.stride = 16},
               {"t0", "8*7", .view.stride = 16}}},
    {"an offset far past the stride stays in the buffer",
     .cs = "dcl_uav_raw u0; dcl_uav_structured u1, 8; mov r0, cb0[0];"
     "store_structured u1.xy, l(1), r0.y, l(9); store_structured u1.xy, l(1), r0.z, l(9);"
     "ld_structured r1.xy, l(1), r0.y, u1.xyxx; ld_structured r1.zw, l(1), r0.w, u1.xxxy;"
     "store_raw u0.xyzw, l(0), r1", .cb = "0 -4 0x40000000 0x80000000",
     .given = {{"u0", "4*.", "4*0"}, {"u1", "4*7", "4*7", .view.stride = 8}}},
    {"a raw buffer is checked word by word",
     .cs = "dcl_uav_raw u0; dcl_uav_raw u1; ld_raw r0, cb0[0].x, u1.xyzw;"
     "ld_raw r1, cb0[0].y, u1.xyzw;"
     "store_raw u1.xyzw, cb0[0].x, l(5, 6, 7, 8); store_raw u1.xyzw, cb0[0].y, l(9);"
     "atomic_iadd u1, cb0[0].z, l(1); store_raw u0.xyzw, l(0), r0; store_raw u0.xyzw, l(16), r1",
     .cb = "8 -4 16 0",
     .given = {{"u0", "8*.", "3 4 0 0, 4*0"},
               {"u1", "1 2 3 4 . .", "1 2 5 6 . .", .view.count = 4}}},
    {"shared memory out of range",
     .cs = "dcl_uav_raw u0; dcl_tgsm_raw g0, 4; dcl_tgsm_structured g1, 16, 2; dcl_tgsm_raw g2, 4;"
     "store_raw g0.xyzw, l(0), l(1); store_raw g2.x, l(0), l(4);"
     "store_structured g1.x, l(0), l(0), l(2);"
     EACH_LANE(USE_SHARED) "ishl r0.x, r0.x, l(1); atomic_iadd g0, r0.x, l(5);"
     "ld_raw r2.xy, l(0), g0.xyxx; ld_structured r2.z, l(0), l(0), g1.x; ld_raw r2.w, l(0), g2.x;"
     "store_raw u0.xyzw, l(0), r1; store_raw u0.xyzw, l(16), r2",
     .cb = WILD, .given = {{"u0", "8*.", "4*0, 1 0 2 4"}}},
    {"a swizzled read across the end of shared memory or a buffer keeps the words inside",
     .cs = "dcl_uav_raw u0; dcl_uav_raw u1; dcl_tgsm_raw g0, 16; dcl_tgsm_raw g1, 8;"
     "store_raw g0.xyzw, l(0), l(1, 2, 3, 4); store_raw g1.xy, cb0[0].y, l(9);"
     "ld_raw r0, cb0[0].x, g0.wzyx; ld_raw r2.x, cb0[0].y, g1.x; store_raw u0.x, l(32), r2;"
     "ld_raw r1, cb0[0].x, u1.wzyx; store_raw u0.xyzw, l(0), r0; store_raw u0.xyzw, l(16), r1",
     .cb = "8 0 0 0",
     .given = {{"u0", "9*.", "0 0 4 3, 0 0 8 7, 9"},
               {"u1", "5 6 7 8 9 9", "5 6 7 8 9 9", .view.count = 4}}},
    {"a literal offset that crosses the last structure's end is checked word by word",
     .cs = "dcl_uav_raw u0; dcl_tgsm_structured g0, 8, 2; dcl_tgsm_raw g1, 4;"
     "store_raw g1.x, l(0), l(3); store_structured g0.xy, cb0[0].x, l(4), l(5, 6, 0, 0);"
     "ld_structured r0.xy, cb0[0].x, l(4), g0.xyxx; ld_raw r0.z, l(0), g1.x;"
     "store_raw u0.xyz, l(0), r0", .cb = "1 0 0 0",
     .given = {{"u0", "3*.", "5 0 3"}}},
    {"a raw view of part of a buffer",
     .cs = "dcl_uav_raw u0; dcl_resource_raw t0; ld_raw r0.x, cb0[0].x, t0.x;"
     "ld_raw r0.yzw, cb0[0].y, t0.xxyz; store_raw u0.xyzw, l(0), r0", .cb = "16 -4 0 0",
     .given = {{"u0", "4*.", "4*0"}, {"t0", "12*7", .view = {.first = 4, .count = 4}}}},
    {"texels, layers and levels out of range read zero",
     "dcl_resource_texture2darray" UINTS "t0;" EACH_LANE(LOAD_TEXEL), .cb = WILD,
     .given = {{"t0", "10*7", TEXTURE("R32_UINT", .width = 2, .height = 2,
                                      .layers = 2, .levels = 2)}},
     .expect = "16*0"},
    {"a texel out of range is zero in every channel of its format",
     "dcl_resource_texture2d" FLOATS "t0; ld o0, cb0[0], t0.xyzw; ld o1, cb0[1], t0.xyzw;"
     "ld_aoffimmi(-1,0,0) o2, cb0[2], t0.xyzw", .cb = "0x80000000 0 0 0, 1 0 0 1, 4*0",
     .given = {{"t0", "20*7.0",
               TEXTURE("R32G32B32A32_FLOAT", .width = 2, .height = 2, .levels = 2)}},
     .expect = "12*0"},
    {"samples out of range",
     "dcl_resource_texture2dms(4)" FLOATS "t0;" EACH_LANE(LOAD_SAMPLE),
     .cb = "4 -1 0x40000000 0x10000000", .expect = "4*0",
     .given = {{"t0", TEXTURE("R32_FLOAT", .width = 1, .height = 1, .samples = 4),
                .painter = "dcl_output o0.xyzw; mov o0, l(7.0)"}}},
    /* Direct3D leaves the place open, so it only has to be in the pixel. */
    {"evaluating at a sample that is not there",
     RAMP EACH_LANE(EVALUATE) "add r1, r1, l(-0.5); ge r1, l(0.5), |r1|; and o0, r1, l(1.0)",
     .samples = 4, .cb = "4 -1 0x04000000 0x10000000", .expect = "4*~1.0"},
    {"images out of range",
     .cs = "dcl_uav_raw u0; dcl_uav_typed_texture2d" UINTS "u1;" EACH_LANE(USE_IMAGE)
     "store_raw u0.xyzw, l(0), r2", .cb = WILD,
     .given = {{"u0", "4*.", "4*0"}, {"u1", "4*7", "4*7", SQUARE("R32_UINT", 2)}}},
    {"layers and slices of images out of range",
     .cs = "dcl_uav_raw u0; dcl_uav_typed_texture2darray" UINTS "u1;"
     "dcl_uav_typed_texture3d" UINTS "u2;" EACH_LANE(USE_LAYER) "or r2, r2, r3;"
     "store_raw u0.xyzw, l(0), r2", .cb = WILD,
     .given = {{"u0", "4*.", "4*0"},
               {"u1", "7 7", "7 7", TEXTURE("R32_UINT", .width = 1, .height = 1, .layers = 2)},
               {"u2", "7 7", "7 7",
                TEXTURE("R32_UINT", .type = RESOURCE_3D, .width = 1, .height = 1, .depth = 2)}}},
    {"a texel past the end of an image's row is not the next row's",
     .cs = "dcl_uav_raw u0; dcl_uav_typed_texture2d" FLOATS "u1; ld_uav_typed r0, cb0[0], u1.xyzw;"
     "store_uav_typed u1.xyzw, cb0[0], l(9.0); store_uav_typed u1.xyzw, cb0[0].wyyy, l(9.0);"
     "store_raw u0.xyz, l(0), r0", .cb = "2 0 0 0x40000000",
     .given = {{"u0", "3*.", "3*0"}, {"u1", "4*7.0", "4*7.0", SQUARE("R32_FLOAT", 2)}}},
    {"a texel outside an image has the alpha of its format",
     .cs = "dcl_uav_raw u0; dcl_uav_typed_texture2d" UINTS "u1; dcl_uav_typed_texture2d" FLOATS "u2;"
     "dcl_uav_typed_buffer" UINTS "u3; ld_uav_typed r0, cb0[0], u1.xyzw;"
     "ld_uav_typed r1, cb0[0], u2.wzyx; ld_uav_typed r2, cb0[0], u3.xyzw;"
     "store_raw u0.xyzw, l(0), r0; store_raw u0.xyzw, l(16), r1; store_raw u0.xyzw, l(32), r2",
     .cb = "0x40000000 0 0 0",
     .given = {{"u0", "12*.", "0 0 0 1, 4*0, 0 0 0 1"}, {"u1", "4*7", SQUARE("R32_UINT", 2)},
               {"u2", "16*7.0", SQUARE("R32G32B32A32_FLOAT", 2)},
               {"u3", "7 7", .view.format = "R32_UINT"}}},
};
/* clang-format on */

GUARD_TABLE(memory, SLUICE_GUARD_BOUNDS);
