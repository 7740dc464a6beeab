/* Raw, structured and typed buffers and images, with their atomics. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define EIGHT "10 11 12 13 14 15 16 17"

/* Each acts on its own word of `place`, with -3 in cb0[0].x and 6 in cb0[0].y. */
#define ATOMICS(form, place, step) \
    form("and", "r0.x") place ", l(0), cb0[0].x;" \
    form("or", "r0.y") place ", l(" step(1, 4) "), cb0[0].x;" \
    form("xor", "r0.z") place ", l(" step(2, 8) "), cb0[0].x;" \
    form("iadd", "r0.w") place ", l(" step(3, 12) "), cb0[0].x;" \
    form("imax", "r1.x") place ", l(" step(4, 16) "), cb0[0].x;" \
    form("imin", "r1.y") place ", l(" step(5, 20) "), cb0[0].x;" \
    form("umax", "r1.z") place ", l(" step(6, 24) "), cb0[0].x;" \
    form("umin", "r1.w") place ", l(" step(7, 28) "), cb0[0].x;"
#define SILENT(operation, result) "atomic_" operation " "
#define RETURNING(operation, result) "imm_atomic_" operation " " result ", "
#define ELEMENTS(element, byte) #element
#define BYTES(element, byte) #byte
#define AFTER_ATOMICS "4 -1 -5 3 6 -3 -3 6"
#define REPORT "store_raw u1.xyzw, l(0), r0; store_raw u1.xyzw, l(16), r1"

static const struct dxbc_case cases[] = {
    {"ld_uav_typed gives an alpha of 1 where the format has none",
     .cs = "dcl_uav_raw u0; dcl_uav_typed_texture2d" FLOATS "u1; dcl_uav_typed_texture2d" SINTS "u2;"
     "dcl_uav_typed_buffer" UINTS "u3; ld_uav_typed r0, cb0[0], u1.xyzw;"
     "ld_uav_typed r1, cb0[0], u2.wzyx; ld_uav_typed r2, cb0[0], u3.xyzw;"
     "store_raw u0.xyzw, l(0), r0; store_raw u0.xyzw, l(16), r1; store_raw u0.xyzw, l(32), r2",
     .cb = "1 0 0 0",
     .given = {{"u0", "12*.", "1.0 0 0 1.0, 1 0 0 1, 6 0 0 1"}, {"u1", SQUARE("R32_FLOAT", 2)},
               {"u2", SQUARE("R32_SINT", 2)}, {"u3", "5 6", .view.format = "R32_UINT"}}},
    {"ld_raw",
     "dcl_resource_raw t0; ld_raw o0, cb0[0].x, t0.xyzw; ld_raw o1, cb0[0].y, t0.wxxz;"
     "mov r0, cb0[0]; ld_raw r0.xz, r0.x, t0.yxxx; mov o2, r0; bufinfo o3, t0.xyzw",
     .cb = "4 16 0 0", .given = {{"t0", EIGHT}},
     .expect = "11 12 13 14, 17 14 14 16, 12 16 11 0, 4*32"},
    {"ld_structured",
     "dcl_resource_structured t0, 12; ld_structured o0, cb0[0].x, l(0), t0.xyzx;"
     "ld_structured_indexable(structured_buffer, stride=12)(mixed,mixed,mixed,mixed)"
     " o1, cb0[0].y, cb0[0].z, t0.yxxy;"
     "mov r0, cb0[0]; ld_structured r0.xy, r0.x, r0.z, t0.xyxx; mov o2, r0; bufinfo o3, t0.xyzw",
     .cb = "1 2 4 0", .given = {{"t0", EIGHT " 18", .view.stride = 12}},
     .expect = "13 14 15 13, 18 17 17 18, 14 15 4 0, 4*3"},
    {"store_raw and store_structured",
     .cs = "dcl_uav_raw u0; dcl_uav_structured u3, 12; store_raw u0.xyz, cb0[0].x, cb0[1].wzyx;"
     "store_raw u0.x, l(28), cb0[1].y; store_structured u3.xy, cb0[0].y, cb0[0].x, cb0[1];"
     "ld_raw r0.x, l(8), u0.x; ld_structured r0.y, l(1), l(8), u3.x; bufinfo r0.z, u0.x;"
     "store_structured u3.xyz, l(0), l(0), r0; bufinfo r0.x, u3.x; store_raw u0.x, l(0), r0.x",
     .cb = "4 1 0 0, 1 0x7F800001 3 4",
     .given = {{"u0", "8*.", "2 4 3 0x7F800001 . . . 0x7F800001"},
               {"u3", "6*.", "3 0x7F800001 32, . 1 0x7F800001", .view.stride = 12}}},
    {"typed images of one channel",
     .cs = "dcl_uav_typed_texture2d" FLOATS "u0; dcl_uav_typed_texture2d" SINTS "u1;"
     "dcl_uav_raw u2; ld_uav_typed r0, cb0[0], u0.xyzw; ld_uav_typed r1, cb0[0], u1.wxyz;"
     "store_uav_typed u0.xyzw, cb0[0].yxxx, -r0; ineg r2, r1.y; store_uav_typed u1.xyzw, l(0), r2;"
     "resinfo_uint r2, l(0), u0.xyzw; store_raw u2.xyzw, l(0), r0; store_raw u2.xyzw, l(16), r1;"
     "store_raw u2.xyzw, l(32), r2",
     .cb = "1 0 0 0", .given = {{"u0", .after = "0.0 1.0 -1.0 3.0", SQUARE("R32_FLOAT", 2)},
                                {"u1", .after = "-1 1 2 3", SQUARE("R32_SINT", 2)},
                                {"u2", "12*.", "1.0 0 0 1.0, 1 1 0 0, 2 2 0 1"}}},
    {"a load between two stores to a texel reads the first",
     .cs = "dcl_uav_typed_texture2d" UINTS "u0; dcl_uav_raw u1; dcl_input vThreadID.xy;"
     "store_uav_typed u0.xyzw, vThreadID.xyyy, l(7); ld_uav_typed r0.x, vThreadID.xyyy, u0.xyzw;"
     "store_uav_typed u0.xyzw, vThreadID.xyyy, l(9); store_raw u1.x, l(0), r0.x",
     .given = {{"u0", "1", "9", SQUARE("R32_UINT", 1)}, {"u1", ".", "7"}}},
    {"a load between two stores to a buffer reads the first",
     .cs = "dcl_uav_raw u0; dcl_uav_structured u1, 8; dcl_uav_raw u2; mov r1, cb0[0];"
     "store_raw u0.x, r1.x, l(7); ld_raw r0.x, r1.y, u0.x; store_raw u0.x, r1.x, l(9);"
     "store_structured u1.x, r1.z, r1.x, l(5); ld_structured r0.y, r1.w, r1.y, u1.x;"
     "store_structured u1.x, r1.z, r1.x, l(6); store_raw u2.xy, l(0), r0", .cb = "4 4 0 0",
     .given = {{"u0", "1 1", "1 9"}, {"u1", "1 1", "1 6", .view.stride = 8}, {"u2", ". .", "7 5"}}},
    {"typed images of four channels",
     .cs = "dcl_uav_typed_texture2darray (unorm,unorm,unorm,unorm) u0;"
     "dcl_uav_typed_texture3d" UINTS "u1; store_uav_typed u0.xyzw, cb0[0], cb0[1];"
     "store_uav_typed u1.xyzw, cb0[0], cb0[0].zyzx",
     .cb = "0 0 1 0, 1.0 0.2 -1.0 2.0",
     .given = {{"u0", ". .", ". 0xFF0033FF",
                TEXTURE("R8G8B8A8_UNORM", .width = 1, .height = 1, .layers = 2)},
               {"u1", "8*.", "4*. 1 0 1 0", TEXTURE("R32G32B32A32_UINT", .type = RESOURCE_3D,
                                                    .width = 1, .height = 1, .depth = 2)}}},
    {"a typed buffer",
     .cs = "dcl_uav_typed_buffer" UINTS "u0; ld_uav_typed r0, cb0[0].x, u0.xyzw;"
     "store_uav_typed u0.xyzw, l(0), r0; bufinfo r0, u0.x; store_uav_typed u0.xyzw, l(1), r0",
     .cb = "2 0 0 0", .given = {{"u0", "5 6 7", "7 3 7", .view.format = "R32_UINT"}}},

    {"atomics on a raw buffer", .cs = "dcl_uav_raw u0;" ATOMICS(SILENT, "u0", BYTES),
     .cb = "-3 6 0 0", .given = {{"u0", "8*6", AFTER_ATOMICS}}},
    {"atomics return what was there",
     .cs = "dcl_uav_raw u0; dcl_uav_raw u1;" ATOMICS(RETURNING, "u0", BYTES) REPORT,
     .cb = "-3 6 0 0", .given = {{"u0", "8*6", AFTER_ATOMICS}, {"u1", "8*.", "8*6"}}},
    {"atomics on shared memory",
     .cs = "dcl_uav_raw u0; dcl_uav_raw u1; dcl_tgsm_raw g0, 32;"
     "store_raw g0.xyzw, l(0), cb0[0].y; store_raw g0.xyzw, l(16), cb0[0].y;"
     ATOMICS(RETURNING, "g0", BYTES) "ld_raw r2, l(0), g0.xyzw; store_raw u0.xyzw, l(0), r2;"
     "ld_raw r2, l(16), g0.xyzw; store_raw u0.xyzw, l(16), r2;" REPORT,
     .cb = "-3 6 0 0", .given = {{"u0", "8*.", AFTER_ATOMICS}, {"u1", "8*.", "8*6"}}},
    {"atomics on typed buffers follow their own sign, not the format's",
     .cs = "dcl_uav_typed_buffer" UINTS "u0; dcl_uav_raw u1; dcl_uav_typed_buffer" SINTS "u2;"
     ATOMICS(RETURNING, "u0", ELEMENTS) ATOMICS(SILENT, "u2", ELEMENTS) REPORT,
     .cb = "-3 6 0 0",
     .given = {{"u0", "8*6", AFTER_ATOMICS, .view.format = "R32_UINT"}, {"u1", "8*.", "8*6"},
               {"u2", "8*6", AFTER_ATOMICS, .view.format = "R32_SINT"}}},
    {"atomics on images and structures",
     .cs = "dcl_uav_typed_texture2d" SINTS "u0; dcl_uav_structured u1, 8;"
     "atomic_imin u0, cb0[0].xyxx, l(-7); imm_atomic_exch r0.x, u0, cb0[0].yxxx, l(-9);"
     "imm_atomic_cmp_exch r0.y, u0, cb0[0].xxxx, l(3), l(8); atomic_iadd u1, cb0[0].xzxx, r0.x;"
     "atomic_iadd u1, cb0[0].yyyy, r0.y",
     .cb = "1 0 4 0", .given = {{"u0", .after = "0 -7 -9 8", SQUARE("R32_SINT", 2)},
                                {"u1", "4*10", "13 10 10 12", .view.stride = 8}}},
    {"an image of floats can be exchanged",
     .cs = "dcl_uav_typed_texture2d" FLOATS "u0; dcl_uav_raw u1;"
     "imm_atomic_exch r0.x, u0, cb0[0].xyxx, cb0[0].z; store_raw u1.x, l(0), r0.x",
     .cb = "1 0 -1.5 0",
     .given = {{"u0", .after = "0.0 -1.5 2.0 3.0", SQUARE("R32_FLOAT", 2)}, {"u1", ".", "1.0"}}},
    {"a typed buffer of floats can be exchanged",
     .cs = "dcl_uav_typed_buffer" FLOATS "u0; dcl_uav_raw u1;"
     "imm_atomic_exch r0.x, u0, cb0[0].x, cb0[0].z; store_raw u1.x, l(0), r0.x",
     .cb = "1 0 -1.5 0",
     .given = {{"u0", "0.5 2.5", "0.5 -1.5", .view.format = "R32_FLOAT"}, {"u1", ".", "2.5"}}},
    {"exchanges compare with their first value",
     .cs = "dcl_uav_raw u0; dcl_uav_raw u1; atomic_cmp_store u0, l(0), cb0[0].x, l(1);"
     "atomic_cmp_store u0, l(4), cb0[0].x, l(2); mov r0, cb0[0];"
     "imm_atomic_cmp_exch r0.y, u0, l(8), r0.y, l(3);"
     "imm_atomic_cmp_exch r0.z, u0, l(12), r0.x, l(4);"
     "imm_atomic_exch r0.w, u0, r0.w, l(5); imm_atomic_iadd null, u0, l(20), l(1);"
     "store_raw u1.xyzw, l(0), r0",
     .cb = "10 12 0 16", .given = {{"u0", EIGHT, "1 11 3 13 5 16 16 17"},
               {"u1", "4*.", "10 12 13 14"}}},
    {"alloc returns the old count, and consume the new one",
     .cs = "dcl_uav_structured_opc u0, 4; dcl_uav_structured u1, 4; imm_atomic_alloc r0.x, u0;"
     "imm_atomic_alloc r0.y, u0; imm_atomic_consume r0.z, u1; imm_atomic_consume r0.w, u1;"
     "store_structured u0.x, r0.x, l(0), r0.z; store_structured u0.x, r0.y, l(0), r0.w",
     .given = {{"u0", "4*.", ". 0 -1 .", .view.stride = 4, .counter = "1", .counter_after = "3"},
               {"u1", ".", ".", .view.stride = 4, .counter = "1", .counter_after = "-1"}}},
    {"a pixel shader writes a UAV",
     POSITION "dcl_uav_raw_glc u1; ftou r0.x, v0.x; ishl r0.y, r0.x, l(2);"
     "store_raw u1.x, r0.y, r0.x; atomic_iadd u1, l(12), l(1); mov o0, r0.x",
     .width = 3, .lanes = 1, .given = {{"u1", ". . . 0", "0 1 2 3"}}, .expect = "0 1 2"},
    /* llvmpipe's OpenGL crashes on any OpMemoryBarrier in a fragment shader. */
    {"a pixel shader fences its writes",
     "dcl_uav_raw_glc u1; store_raw u1.x, l(0), l(5); sync_uglobal; ld_raw o0, l(0), u1.xxxx",
     .given = {{"u1", ".", "5"}}, .expect = "4*5", .except = ON_GLSPIRV},
};
/* clang-format on */

DXBC_TABLE(memory, 0);
