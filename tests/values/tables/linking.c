/* Varyings, whether or not the host links the pair. */
#include "values/values.h"

/* clang-format off */
#define VS_2 "vs_2_0; dcl_position v0; mov oPos, v0;"
#define VS_3(declarations) "vs_3_0; dcl_position v0; dcl_position o0;" declarations "; mov o0, v0;"

static const struct value_case cases[] = {
    {"the last texture coordinate", "ps_2_0", "dcl t7; mov r0, t7", VS_2 "mov oT7, c0; mov oT0, c1",
     .c = {{1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"colours saturate below model 3", "ps_2_0", "dcl v0; dcl v1; add r0, v0, v1; mul r0, r0, c0",
     .v = {{2, 2, -1, 0.5f}, {2, 0.5f, -1, 0.5f}}, .c = {ALL(0.25f)},
     .expect = {0.5f, 0.375f, 0, 0.25f}},
    {"but not in model 3", "ps_3_0", "dcl_color0 v0; dcl_color1 v1; add r0, v0, v1; mul r0, r0, c0",
     .v = {{2, 2, -1, 0.5f}, {2, 0.5f, -1, 0.5f}}, .c = {ALL(0.25f)},
     .expect = {1, 0.625f, -0.5f, 0.25f}},
    {"colours saturate before interpolation", "ps_1_1", "mov r0, v0",
     "vs_1_1; dcl_position v0; dcl_color v1; mov oPos, v0; mul oD0, v1, c0",
     .ramp = true, .c = {ALL(2)}, AT(2, 1), .expect = {0.5f, 0.25f, 0, 0}, PIXEL_TOLERANCE},
    {"an unwritten COLOR0 is white", "ps_1_1", "mov r0, v0", VS_2, .expect = ALL(1)},
    {"an unwritten COLOR1 is zero", "ps_2_0", "dcl v1; mov r0, v1", VS_2, .expect = ALL(0)},
    {"an unwritten coordinate is zero", "ps_2_0", "dcl t3; mov r0, t3", VS_2, .expect = ALL(0)},
    {"unwritten lanes are zero", "ps_2_0", "dcl t0; mov r0, t0", VS_2 "mov oT0.xz, c0",
     .c = {{1, 2, 3, 4}}, .expect = {1, 0, 3, 0}},
    {"an unwritten COLOR0 is zero in model 3", "ps_3_0", "dcl_color v0; mov r0, v0", VS_3(""),
     .expect = {0, 0, 0, UNCHECKED}},

    {"model 3 links by semantic", "ps_3_0",
     "dcl_normal2 v0; dcl_texcoord15 v9; dcl_fog v4; mad r0, v0, v9, v4.x",
     VS_3("dcl_texcoord15 o1; dcl_fog o2; dcl_normal2 o11; dcl_normal o3")
     "mov o1, c0; mov o2, c1; mov o11, c2; mov o3, c8",
     .c = {{1, 2, 3, 4}, ALL(100), ALL(10)}, .needs_link = ON_OTHERS, .expect = {110, 120, 130, 140}},
    {"POSITION1 is a plain varying", "ps_3_0", "dcl_position1 v0; mov r0, v0",
     VS_3("dcl_position1 o1") "mov o1, c0", .c = {{1, 2, 3, 4}}, .needs_link = ON_WGSL,
     .expect = {1, 2, 3, 4}},
    {"the position need not be o0", "ps_3_0", "dcl_texcoord v0; mov r0, v0",
     "vs_3_0; dcl_position v3; dcl_texcoord o0; dcl_position o5; mov o0, c0; mov o5, v3",
     .c = {{1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"semantics packed in both shaders", "ps_3_0",
     "dcl_texcoord0 v2.xy; dcl_texcoord1 v2.zw; mov r0, v2",
     VS_3("dcl_texcoord0 o1.xy; dcl_texcoord1 o1.zw") "mov o1, c0",
     .c = {{1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"semantics packed in the pixel shader", "ps_3_0",
     "dcl_texcoord0 v0.x; dcl_color1 v0.yz; dcl_tangent v0.w; mov r0, v0",
     VS_3("dcl_texcoord0 o1; dcl_color1 o2; dcl_tangent o3") "mov o1, c0; mov o2, c1; mov o3, c2",
     .c = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}}, .expect = {1, 6, 7, 12}},
    {"semantics packed in the vertex shader", "ps_3_0",
     "dcl_texcoord0 v0.xy; dcl_texcoord1 v1.zw; mov r0.xy, v1.zwzw; mov r0.zw, v0.xyxy",
     VS_3("dcl_texcoord0 o1.xy; dcl_texcoord1 o1.zw") "mov o1, c0",
     .c = {{1, 2, 3, 4}}, .expect = {3, 4, 1, 2}},
    {"undeclared lanes of an input arrive", "ps_3_0", "dcl_texcoord v0.xy; mov r0, v0",
     .t = {{1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"undeclared lanes arrive in model 2", "ps_2_0", "dcl t0.xy; mov r0, t0",
     .t = {{1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},
    {"an older vertex shader feeds model 3", "ps_3_0",
     "dcl_texcoord1 v0; dcl_color1 v1; add r0, v0, v1", VS_2 "mov oT1, c0; mov oD1, c1",
     .c = {{1, 2, 3, 4}, ALL(0.5f)}, .expect = {1.5f, 2.5f, 3.5f, 4.5f}},
    {"model 3 feeds an older pixel shader", "ps_1_1", "texcoord t1; mul r0, t1, v0",
     VS_3("dcl_color o1; dcl_texcoord1 o2") "mov o1, c0; mov o2, c1",
     .c = {{1, 0.5f, 0.25f, 0.125f}, ALL(0.5f)}, .expect = {0.5f, 0.25f, 0.125f, 0.125f}},
};
/* clang-format on */

VALUE_TABLE(linking, 1 << VARIANT_UNLINKED);
