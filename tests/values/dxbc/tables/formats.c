/* The formats of typed buffers, which a WebGPU shader converts itself. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define UNORMS " (unorm,unorm,unorm,unorm) "
#define SNORMS " (snorm,snorm,snorm,snorm) "

/* `element` is in cb0, so that no driver folds it. The size follows the value. */
#define LOAD(name, type, words, element, value) "a load from " name, \
    "dcl_resource_buffer" type "t0; ld o0, cb0[0].x, t0.xyzw; bufinfo o1, t0.xxxx", \
    .cb = #element " 0 0 0", .given = {{"t0", words, .view.format = (name)}}, .expect = (value)
#define STORE(name, type, element, value, before, after) "a store to " name, \
    .cs = "dcl_uav_typed_buffer" type "u0; store_uav_typed u0.xyzw, cb0[0].x, cb0[1]", \
    .cb = #element " 0 0 0," value, .given = {{"u0", before, after, .view.format = (name)}}
/* OpenGL's buffer textures have no signed normalized or packed formats. */
#define NOT_IN_OPENGL .except = ON_OPENGL
/* virglrenderer gives a buffer's texture the format of its image, and OpenGL has none such. */
#define NOT_IN_VIRGL .except = ON_TGSI

static const struct dxbc_case cases[] = {
    {LOAD("R32G32B32A32_FLOAT", FLOATS, "4*0 1.5 -2.0 inf 4.0", 1, "1.5 -2.0 inf 4.0, 4*2")},
    {LOAD("R32G32B32_UINT", UINTS, "3*0 1 2 -3", 1, "1 2 -3 1, 4*2")},
    {LOAD("R32G32_SINT", SINTS, "2*0 -1 2", 1, "-1 2 0 1, 4*2")},
    {LOAD("R32_FLOAT", FLOATS, "0 2.5", 1, "2.5 0 0 1.0, 4*2")},
    {LOAD("R16G16B16A16_FLOAT", FLOATS, "0 0 0xC0003C00 0x7BFF7C00", 1,
          "1.0 -2.0 inf 65504.0, 4*2")},
    {LOAD("R16G16B16A16_UNORM", UNORMS, "0 0 0xFFFF0000 0x33338000", 1, "0 ~1 ~0.5 ~0.2, 4*2")},
    {LOAD("R16G16B16A16_SINT", SINTS, "0 0 0x8000FFFF 0x00017FFF", 1, "-1 -32768 32767 1, 4*2")},
    {LOAD("R16G16_SNORM", SNORMS, "0 0x7FFF8001", 1, "~-1 ~1 0 1.0, 4*2"), NOT_IN_OPENGL},
    {LOAD("R16G16_UINT", UINTS, "0 0xFFFF0002", 1, "2 65535 0 1, 4*2")},
    {LOAD("R16_FLOAT", FLOATS, "0 0xB8003C00", 3, "-0.5 0 0 1.0, 4*4")},
    {LOAD("R8G8B8A8_UNORM", UNORMS, "0 0xFF803300", 1, "0 ~0.2 ~0.502 ~1, 4*2")},
    {LOAD("R8G8B8A8_SNORM", SNORMS, "0 0x7F81C000", 1, "0 ~-0.504 ~-1 ~1, 4*2"), NOT_IN_OPENGL},
    {LOAD("R8G8B8A8_SINT", SINTS, "0 0x7F80FF01", 1, "1 -1 -128 127, 4*2")},
    {LOAD("R8G8_UINT", UINTS, "0 0xFE030201", 3, "3 254 0 1, 4*4")},
    {LOAD("R8_SINT", SINTS, "0 0x04FE0201", 6, "-2 0 0 1, 4*8")},
    {LOAD("R10G10B10A2_UNORM", UNORMS, "0 0x600FFC00", 1, "0 ~1 ~0.5 ~0.3333, 4*2"),
     NOT_IN_OPENGL},
    {LOAD("R10G10B10A2_UINT", UINTS, "0 0xFFF00801", 1, "1 2 1023 3, 4*2"), NOT_IN_OPENGL},
    {LOAD("R11G11B10_FLOAT", FLOATS, "0 0x702003C0", 1, "1.0 2.0 0.5 1.0, 4*2"), NOT_IN_OPENGL},

    {STORE("R32G32B32A32_UINT", UINTS, 1, "1 2 3 -4", "8*.", "4*. 1 2 3 -4")},
    {STORE("R32G32_FLOAT", FLOATS, 1, "1.5 -2.0 9 9", "6*.", ". . 1.5 -2.0 . .")},
    {STORE("R16G16B16A16_FLOAT", FLOATS, 1, "1.0 -2.0 inf 65504.0", "4*.",
           ". . 0xC0003C00 0x7BFF7C00")},
    {STORE("R16G16_UNORM", UNORMS, 1, "2.0 0.2 0 0", ". .", ". 0x3333FFFF")},
    {STORE("R16G16_SINT", SINTS, 1, "-40000 40000 0 0", ". .", ". 0x7FFF8000")},
    {STORE("R16_UINT", UINTS, 3, "70000 0 0 0", "2*0x12345678", "0x12345678 0xFFFF5678")},
    {STORE("R8G8B8A8_UNORM", UNORMS, 1, "1.0 0.2 -1.0 2.0", ". .", ". 0xFF0033FF")},
    {STORE("R8G8B8A8_SNORM", SNORMS, 1, "1.0 -1.0 0.0 2.0", ". .", ". 0x7F00817F")},
    {STORE("R8G8B8A8_UINT", UINTS, 1, "1 2 255 256", ". .", ". 0xFFFF0201")},
    {STORE("R8_UINT", UINTS, 6, "9 0 0 0", "2*0x12345678", "0x12345678 0x12095678")},
    {STORE("R10G10B10A2_UINT", UINTS, 1, "1 2 1023 3", ". .", ". 0xFFF00801"),
     NOT_IN_VIRGL},
    {STORE("R11G11B10_FLOAT", FLOATS, 1, "1.0 2.0 0.5 0", ". .", ". 0x702003C0"),
     NOT_IN_VIRGL},
    {"threads store to the bytes of one word",
     .cs = "dcl_thread_group 8, 1, 1; dcl_input vThreadID.x; dcl_uav_typed_buffer" UINTS "u0;"
     "store_uav_typed u0.xyzw, vThreadID.x, vThreadID.x",
     .given = {{"u0", "-1 -1", "0x03020100 0x07060504", .view.format = "R8_UINT"}}},
};
/* clang-format on */

DXBC_TABLE(formats, 0);
