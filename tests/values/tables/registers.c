/* Inputs and outputs: indexing, formats, targets and device limits. */
#include "values/values.h"

/* clang-format off */
#define THREE_INPUTS "dcl_texcoord0 v1; dcl_texcoord1 v2; dcl_texcoord2 v4;"
#define SUM_OF_INPUTS THREE_INPUTS "loop aL, i0; add r0, r0, v[aL + 1]; endloop", \
    .t = {{1, 0, 0, 1}, {0, 2, 0, 1}, {0, 0, 3, 1}}
#define READ_THREE "dcl_texcoord0 v0; dcl_texcoord1 v1; dcl_texcoord2 v2;" \
    "mov r0.x, v0.x; mov r0.y, v1.x; mov r0.z, v2.x"
#define WRITE_EACH \
    "vs_3_0; dcl_position v0; dcl_texcoord0 o0; dcl_texcoord1 o1; dcl_texcoord2 o2;" \
    "dcl_position o3; mov o3, v0; loop aL, i0; add r0, r0, c8.w; mov o[aL], r0; endloop"
#define PACKED "dcl_blendindices v5; mov r0, v5"
#define CENTROID_EDGE .ramp = true, .rect = {-1, -1, 0.8f, 5}, .samples = 4, AT(1, 1), \
    .c = {ALL(1), ALL(-BACKGROUND)}
#define WEBGL_1 .device = SLUICE_WEBGL_1_MINIMUMS

static const struct value_case cases[] = {
    {"without zeroing, written registers still work", "vs_2_0 ps_2_0", "mov r1, c8; add r0, r1, r1",
     .host.options.disabled_guards = SLUICE_GUARD_ZERO, .expect = {16, -16, 4, 2}},

    {"indexed inputs", "vs_3_0 ps_3_0", SUM_OF_INPUTS, .i = {{2, 0, 1}}, .expect = {1, 2, 0, 2}},
    {"indexed inputs, downwards", "vs_3_0 ps_3_0", SUM_OF_INPUTS,
     .i = {{2, 3, -2}}, .expect = {0, 2, 3, 2}},
    {"indexed inputs, with none declared", "ps_3_0",
     "mov r0, c8; loop aL, i0; add r0, r0, v[aL]; endloop", .i = {{2, 0, 1}},
     .expect = {8, -8, 2, 1}},
    {"indexed outputs", "ps_3_0", READ_THREE, WRITE_EACH, .i = {{3, 2, -1}}, .expect = {3, 2, 1}},

    {"an attribute that the layout lacks", "vs_2_0", "dcl_tangent v1; add r0, v1, c8.w",
     .expect = ALL(1)},
    {"bytes scaled by the device", "vs_2_0", PACKED,
     .packed_format = "R8G8B8A8_USCALED", .packed = {1, 2, 3, 255}, .expect = {1, 2, 3, 255}},
    {"unsigned integers become floats", "vs_2_0", PACKED,
     .packed_format = "R8G8B8A8_UINT", .packed = {1, 2, 3, 255}, .expect = {1, 2, 3, 255},
     .refused = ON_OLD | ON_ARB},
    {"signed integers become floats", "vs_3_0", PACKED,
     .packed_format = "R16G16_SINT", .packed = {0xFE, 0xFF, 0, 1}, .expect = {-2, 256, 0, 1},
     .refused = ON_OLD | ON_ARB},
    {"D3DCOLOR", "vs_1_1", PACKED,
     .packed_format = "B8G8R8A8_UNORM", .packed = {51, 102, 153, 255},
     .expect = {0.6f, 0.4f, 0.2f, 1}},
    {"D3DCOLOR as integers", "vs_2_0", PACKED,
     .packed_format = "B8G8R8A8_UINT", .packed = {1, 2, 3, 4}, .expect = {3, 2, 1, 4},
     .refused = ON_OLD | ON_ARB},

#define FOUR_TARGETS "mov oC0, c8; mov oC1, c9; mov oC2, c10; mov oC3, c11"
    {"the first of four targets", "ps_2_0", FOUR_TARGETS, .expect = {8, -8, 2, 1}},
    {"the second", "ps_2_0", FOUR_TARGETS, .read = READ_COLOR_1, .expect = {9, -9, 2.25f, 1}},
    {"the third", "ps_2_0", FOUR_TARGETS, .read = READ_COLOR_2, .expect = {10, -10, 2.5f, 1}},
    {"the fourth", "ps_2_0", FOUR_TARGETS, .read = READ_COLOR_3, .expect = {11, -11, 2.75f, 1}},
    {"a gap between targets", "ps_3_0", "mov oC0, c8; mov oC2, c10",
     .read = READ_COLOR_2, .expect = {10, -10, 2.5f, 1}},

    {"texkill tests w from model 2", "ps_2_0", "dcl t0; texkill t0; mov r0, c0",
     .t = {{1, 1, 1, -1}}, NOT_DRAWN},
    {"texkill spares zero", "ps_2_0", "dcl t0; texkill t0; mov r0, c0", .expect = ALL(0)},
    {"texkill honours its mask", "ps_3_0", "mov r0, c0; texkill r0.xz",
     .c = {{1, -1, 2, -2}}, .expect = {1, -1, 2, -2}},
    {"texkill in a subroutine", "ps_3_0", "mov r0, c0; call l0; ret; label l0; texkill r0; ret",
     .c = {{1, -1, 2, 2}}, NOT_DRAWN},
    {"derivatives outlive a neighbour's texkill", "ps_2_x",
     "dcl t0; texkill t0; mul r1, t0, c0; dsx r0, r1",
     .ramp = true, .t = {{-0.1f}}, .c = {ALL(4)}, .expect = {1}, .covers = ".### .### .### .###",
     .refused = ON_ARB1},

    /* One sample of four is covered. The ramp passes 1 at the pixel's centre, which is not. */
    {"an input is taken at the pixel's centre", "ps_3_0",
     "dcl_texcoord v0; sub r0, c0, v0.x; cmp r0, r0, c1, c2",
     CENTROID_EDGE, .expect = ALL(0.75f * BACKGROUND)},
    {"_centroid stays inside the triangle", "ps_3_0",
     "dcl_texcoord_centroid v0; sub r0, c0, v0.x; cmp r0, r0, c1, c2",
     CENTROID_EDGE, .expect = ALL(0.5f * BACKGROUND), .refused = ON_ESSL100 | (ON_ARB & ~ON_NV4)},
    {"_centroid in model 2", "ps_2_0", "dcl_centroid t0; sub r0, c0, t0.x; cmp r0, r0, c1, c2",
     CENTROID_EDGE, .expect = ALL(0.5f * BACKGROUND), .refused = ON_ESSL100 | (ON_ARB & ~ON_NV4)},
    {"_centroid means nothing without multisampling", "ps_3_0",
     "dcl_texcoord_centroid v0; mov r0, v0",
     .ramp = true, AT(1, 2), .expect = {0.25f, 0.5f}, PIXEL_TOLERANCE},
    {"linking fills in any semantic", "ps_3_0", "dcl_binormal3 v0; dcl_texcoord v1; add r0, v0, v1",
     .t = {{1, 2, 3, 4}}, .expect = {1, 2, 3, 4}},

    {"indexing within WebGL 1's minimums", "vs_1_1", "mov a0.x, c0.x; mov r0, c[a0.x]",
     .c = {{96}}, .host.options = {.vertex_constants = 120, WEBGL_1}, .expect = {96, -96, 24, 1}},
    {"256 indexed constants are past them", "vs_1_1", "mov a0.x, c0.x; mov r0, c[a0.x]",
     .host.options = {WEBGL_1}, .refused = ON_ALL, .status = SLUICE_E_DEVICE_LIMIT},
    {"far constants are packed within them", "ps_3_0", "add r0, c223, c100",
     "vs_3_0; dcl_position v15; dcl_position o11; mov o11, v15",
     .host.options = {WEBGL_1}, .expect = {323, -323, 80.75f, 2}},
    {"targets without their extension", "ps_2_0", FOUR_TARGETS, .expect = {8, -8, 2, 1},
     .host.options.extensions_absent = SLUICE_EXTENSION_DRAW_BUFFERS,
     .refused = ON_ESSL100 | ON_ARB},
    {"derivatives without their extension", "ps_2_x", "dsx r0, c8", .expect = ALL(0),
     .host.options.extensions_absent = SLUICE_EXTENSION_DERIVATIVES,
     .refused = ON_ESSL100 | ON_ARB1},
    {"depth without its extension", "ps_2_0", "mov oC0, c0; mov oDepth, c0.x",
     .c = {{0.25f}}, .read = READ_DEPTH, .expect = {0.25f},
     .host.options.extensions_absent = SLUICE_EXTENSION_FRAG_DEPTH, .refused = ON_ESSL100},
    {"volumes without their extension", "ps_2_0", "dcl t0; dcl_volume s0; texld r0, t0, s0",
     .expect = {0, 0, 0, 1},
     .host.options.extensions_absent = SLUICE_EXTENSION_TEXTURE_3D, .refused = ON_ESSL100},
};
/* clang-format on */

VALUE_TABLE(registers, 0);
