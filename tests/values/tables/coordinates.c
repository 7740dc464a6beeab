/* Where things land, which must not depend on the flip: pixels, faces, depth, planes and points. */
#include "values/values.h"

/* clang-format off */
#define WHITE .code = "mov r0, c8.w", .expect = ALL(1)
#define VPOS "dcl vPos.xy; mov r0.xy, vPos"
#define VFACE "dcl vFace; cmp r0, vFace, c8.w, -c8.w; mov r0.y, vFace"
#define BACKWARDS .rect = {4, 0, 0, 4}
#define WRITES_DEPTH "mov oC0, c0; mov oDepth, c0.x", .read = READ_DEPTH
#define NARROW_DEPTH .viewport = {0, 0, 4, 4, 0.25f, 0.75f}
#define SIZED_BY_SHADER .vertex = "vs_1_1; dcl_position v0; mov oPos, v0; mov oPts, c0.x"
#define MIDDLE .covers = ".... .##. .##. ...."
#define ONE_POINT .point = true, .refused = ON_WGSL | ON_HLSL
#define POINT(size, min, max) ONE_POINT, .state.point = {size, min, max, false}
#define SPRITE ONE_POINT, .state.point = {4, 1, 64, true}, AT(1, 3), PIXEL_TOLERANCE

static const struct value_case cases[] = {
    {"an unwritten position w is 1", "ps_2_0", "mov r0, c0",
     "vs_2_0; dcl_position v0; mov oPos.xyz, v0", .c = {ALL(1)}, .expect = ALL(1)},
    {"an unwritten position z is 0", "ps_3_0", "mov r0, c0",
     "vs_3_0; dcl_position v0; dcl_position o3; mov o3.xy, v0", .z = 0.5f, .read = READ_DEPTH,
     .expect = {0}},
    {"pixel centres are whole numbers", "ps_2_0", WHITE,
     .rect = {0.75f, -0.25f, 2.25f, 1.25f}, .covers = ".##. .##. .... ...."},
    {"the shift does not depend on w", "ps_2_0", WHITE,
     .rect = {0.75f, -0.25f, 2.25f, 1.25f}, .w = 8, .covers = ".##. .##. .... ...."},
    {"top and left edges own their centres", "ps_2_0", WHITE,
     .rect = {1, 1, 3, 2}, .covers = ".... .##. .... ...."},
    {"inputs are taken at whole numbers", "ps_2_0", "dcl t0; mov r0, t0",
     .ramp = true, AT(1, 3), .expect = {0.25f, 0.75f}, PIXEL_TOLERANCE},
    {"the host may shift the viewport instead", "ps_2_0", "dcl t0; mov r0, t0",
     .host.options.flags = SLUICE_OPTION_NO_HALF_PIXEL,
     .ramp = true, AT(1, 3), .expect = {0.25f, 0.75f}, PIXEL_TOLERANCE},
    {"the shift follows the viewport's size", "ps_2_0", "dcl t0; mov r0, t0",
     .viewport = {1, 0, 3, 2, 0, 1}, .ramp = true, AT(3, 1), .expect = {2.0f / 3, 0.5f},
     PIXEL_TOLERANCE},

    {"vPos starts at the top left", "ps_3_0", VPOS, AT(0, 0), .expect = {0, 0}},
    {"vPos counts pixels", "ps_3_0", VPOS, AT(3, 1), .expect = {3, 1}},
    {"vPos counts from the target, not the viewport", "ps_3_0", VPOS,
     .viewport = {1, 0, 3, 2, 0, 1}, AT(3, 1), .expect = {3, 1}},
    {"vPos has no fraction", "ps_3_0", "dcl vPos.xy; frc r0.xy, vPos", .expect = ALL(0)},
    {"vPos at half integers", "ps_3_0", VPOS,
     .host.options.flags = SLUICE_OPTION_HALF_INTEGER_VPOS, AT(3, 1), .expect = {3.5f, 1.5f}},
    {"clockwise is the front", "ps_3_0", VFACE, .state.cull = CULL_BACK, .expect = ALL(1),
     .refused = ON_ARB1},
    {"counter-clockwise is the back", "ps_3_0", VFACE,
     BACKWARDS, .state.cull = CULL_FRONT, .expect = ALL(-1), .refused = ON_ARB1},
    {"the back is culled", "ps_3_0", VFACE, BACKWARDS, .state.cull = CULL_BACK, NOT_DRAWN,
     .refused = ON_ARB1},
    {"dsx grows to the right", "ps_2_x", "dcl t0; dsx r0, t0", .ramp = true, .expect = {0.25f, 0},
     .refused = ON_ARB1},
    {"dsy grows downwards", "ps_2_x", "dcl t0; dsy r0, t0", .ramp = true, .expect = {0, 0.25f},
     .refused = ON_ARB1},
    {"derivatives of vPos", "ps_3_0", "dcl vPos.xy; dsx r0.xy, vPos; dsy r0.zw, vPos.xyxy",
     .expect = {1, 0, 0, 1}, .refused = ON_ARB1},

    {"depth is z over w", "ps_2_0", "mov r0, c0", .z = 0.25f, .w = 2, .read = READ_DEPTH,
     .expect = {0.25f}},
    {"negative z is clipped", "ps_2_0", WHITE, .z = -0.25f, NOT_DRAWN},
    {"z past w is clipped", "ps_2_0", WHITE, .z = 1.25f, NOT_DRAWN},
    {"depth follows the viewport", "ps_2_0", "mov r0, c0",
     .z = 0.25f, NARROW_DEPTH, .read = READ_DEPTH, .expect = {0.375f}},
    {"depth on a device that clips to 0..w", "ps_2_0", "mov r0, c0",
     .host.options.flags = SLUICE_OPTION_DEPTH_ZERO_TO_ONE,
     .z = 0.25f, .read = READ_DEPTH, .expect = {0.25f}},
    {"written depth is not scaled", "ps_2_0", WRITES_DEPTH, .c = {{0.375f}}, NARROW_DEPTH,
     .expect = {0.375f}},
    {"written depth stops at the far end", "ps_2_0", WRITES_DEPTH,
     .c = {{1.5f}}, NARROW_DEPTH, .expect = {0.75f}},
    {"written depth stops at the near end", "ps_2_0", WRITES_DEPTH,
     .c = {{0.125f}}, NARROW_DEPTH, .expect = {0.25f}},

    /* Clip x is -1, -0.5, 0 and 0.5 at the columns, and y is the opposite at the rows. */
    {"a clip plane sees y before the flip", "ps_2_0", WHITE,
     .state = {.enabled_planes = 1, .clip_planes = {{0, 1, 0, 0.1f}}},
     .covers = "#### #### #### ...."},
    {"a clip plane sees z before its range changes", "ps_2_0", WHITE,
     .z = 0.25f, .state = {.enabled_planes = 1, .clip_planes = {{1, 0, 0.4f, 0}}},
     .covers = "..## ..## ..## ..##"},
    {"only enabled planes clip", "ps_3_0", WHITE,
     .state = {.enabled_planes = 1 << 1 | 1 << 5,
               .clip_planes = {{0, 0, 0, -1}, {-1, 0, 0, -0.1f}, [5] = {0, -1, 0, 0.6f}}},
     .covers = ".... ##.. ##.. ##.."},
    {"six planes between unlinked shaders", "ps_2_0", WHITE, .host.unlinked = true,
     .state = {.enabled_planes = 0x3F,
               .clip_planes = {{0, 0, 0, 1}, {1, 0, 0, 0.7f}, {-1, 0, 0, 0.2f}, {0, 0, 0, 1},
                               {0, 1, 0, 0.2f}, {0, -1, 0, 0.7f}}},
     MIDDLE},

    {"a point takes the size state", "ps_2_0", WHITE, POINT(2, 1, 64), MIDDLE},
    {"the size state is limited", "ps_2_0", WHITE, POINT(9, 1, 2), MIDDLE},
    {"oPts wins over the size state", "ps_2_0", WHITE, SIZED_BY_SHADER,
     .c = {{2}}, POINT(4, 1, 64), MIDDLE},
    {"oPts stops at the maximum", "ps_2_0", WHITE, SIZED_BY_SHADER,
     .c = {{50}}, POINT(4, 1, 2), MIDDLE},
    {"oPts stops at the minimum", "ps_2_0", WHITE, SIZED_BY_SHADER,
     .c = {{0.1f}}, POINT(4, 2, 64), MIDDLE},
    {"a point size in model 3", "ps_3_0", WHITE,
     .vertex = "vs_3_0; dcl_position v0; dcl_position o0; dcl_psize o1; mov o0, v0; mov o1, c0.x",
     .c = {{2}}, POINT(4, 1, 64), MIDDLE},
    {"a plain point keeps its coordinates", "ps_2_0", "dcl t0; mov r0, t0",
     .t = {{1, 2, 3, 4}}, POINT(4, 1, 64), .expect = {1, 2, 3, 4}},
    {"a sprite in model 1", "ps_1_1", "texcoord t1; mov r0, t1",
     .t = {[1] = ALL(1)}, SPRITE, .expect = {0.375f, 0.875f, 0, 1}},
    {"a sprite in model 2", "ps_2_0", "dcl t5; mov r0, t5",
     .t = {[5] = ALL(1)}, SPRITE, .expect = {0.375f, 0.875f, 0, 0}},
    {"a sprite in model 3 keeps its colour", "ps_3_0",
     "dcl_texcoord2 v0; dcl_color v1; mov r0, v1; mov r0.xy, v0",
     .v = {{1, 2, 3, 4}}, SPRITE, .expect = {0.375f, 0.875f, 3, 4}},
};
/* clang-format on */

VALUE_TABLE(coordinates,
            1 << VARIANT_UNFLIPPED | 1 << VARIANT_NEVER_FLIPS | 1 << VARIANT_ALWAYS_FLIPS);
