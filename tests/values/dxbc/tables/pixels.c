/* What a pixel shader reads and writes, whichever way up the target is. */
#include "values/dxbc/cases.h"

/* clang-format off */
/* w is 1 on the left and 3 on the right, so that halfway across, v1.x is a quarter. */
#define RECEDING .topology = TRIANGLE_STRIP, .vertices = \
    "-1.0 1.0 0.25 1.0  0.0 0.0 0 0,   3.0 3.0 0.75 3.0  1.0 0.0 0 0," \
    "-1.0 -1.0 0.25 1.0  0.0 1.0 0 0,  3.0 -3.0 0.75 3.0  1.0 1.0 0 0"
/* The left one is clockwise. */
#define TWO_TRIANGLES .width = 2, .vertices = \
    "-1.0 2.0 0 1.0  4*1.0,  0.0 0.0 0 1.0  4*2.0,  -1.0 -2.0 0 1.0  4*3.0," \
    " 1.0 2.0 0 1.0  4*4.0,  0.0 0.0 0 1.0  4*5.0,   1.0 -2.0 0 1.0  4*6.0"
/* r0.x is (x + 1) * (2y + 1) for the pixel at (x, y). */
#define SADDLE POSITION "mad r0, v0.xyxy, l(1.0, 2.0, 0, 0), l(0.5, 0, 0, 0); mul r0.x, r0.x, r0.y;"

static const struct dxbc_case cases[] = {
    {"the position keeps its half, and w is not inverted", POSITION "mov o0, v0", .model = "4_0",
     .topology = TRIANGLE_STRIP, .width = 2, .height = 2,
     .vertices = "-4.0 4.0 1.0 4.0 4*0, 4.0 4.0 1.0 4.0 4*0, -4.0 -4.0 1.0 4.0 4*0,"
                 "4.0 -4.0 1.0 4.0 4*0",
     .expect = "0.5 0.5 ~0.25 ~4, 1.5 0.5 ~0.25 ~4, 0.5 1.5 ~0.25 ~4, 1.5 1.5 ~0.25 ~4"},
    {"the position counts from the target's corner, not the viewport's", POSITION "mov o0, v0",
     .width = 2, .height = 3, .lanes = 3, .viewports = {{1, 0, 1, 2, 0.5f, 1}},
     .expect = ". . . 1.5 0.5 ~0.625, . . . 1.5 1.5 ~0.625, 6*."},
    {"values are taken at pixel centres", RAMP "mov o0, v1.xyxy", .width = 2, .height = 2,
     .lanes = 2,
     .expect = "~0.25 ~0.25 ~0.75 ~0.25, ~0.25 ~0.75 ~0.75 ~0.75"},
    {"linear interpolation has perspective", POSITION RAMP "mov o0.xy, v1.x; mov o0.zw, v0",
     RECEDING, .expect = "~0.25 ~0.25 ~0.25 ~1.5"},
    {"noperspective", "dcl_input_ps linear noperspective v1.x; mov o0, v1.x", RECEDING,
     .expect = "4*~0.5"},
    {"constant values come from the first vertex", TWO_TRIANGLES, .lanes = 1, .expect = "1.0 4.0"},
    {"clockwise is the front",
     "dcl_input_ps_sgv constant v2.x, is_front_face; mov o0, v2.x", TWO_TRIANGLES, .lanes = 1,
     .expect = "-1 0"},
    {"the primitive's number", "dcl_input_ps_sgv constant v2.y, primitive_id; mov o0, v2.y",
     TWO_TRIANGLES, .lanes = 1, .expect = "0 1"},
    {"a system value shares a register with a varying",
     "dcl_input_ps constant v1.xy; dcl_input_ps_sgv constant v1.z, is_front_face; mov o0, v1.xyzz",
     TWO_TRIANGLES, .lanes = 3, .expect = "1.0 1.0 -1, 4.0 4.0 0"},
    {"derivatives go right and down",
     RAMP "mul r0, v1.xyxy, cb0[0]; deriv_rtx o0, r0; deriv_rty o1, r0; deriv_rty_sat o2, -r0",
     .model = "4_0", .cb = "2.0 3.0 -4.0 -5.0",
     .expect = "~2 ~0 ~-4 ~0, ~0 ~3 ~0 ~-5, ~0 ~0 ~0 ~1"},
    {"coarse derivatives",
     RAMP "mul r0, v1.xyxy, cb0[0]; deriv_rtx_coarse o0, r0; deriv_rty_coarse o1, r0",
     .cb = "2.0 3.0 -4.0 -5.0", .expect = "~2 ~0 ~-4 ~0, ~0 ~3 ~0 ~-5"},
    {"fine derivatives differ within a quad",
     SADDLE "deriv_rtx_fine o0.x, r0.x; deriv_rty_fine o0.yzw, r0.x",
     .width = 2, .height = 2, .lanes = 2, .expect = "1.0 2.0 1.0 4.0, 3.0 2.0 3.0 4.0"},
    {"eval_snapped has offsets of four bits, right and down",
     RAMP "eval_snapped o0.xy, v1.xyxx, cb0[0].xyxx; eval_snapped o0.zw, v1.xxyx, cb0[0].zwzz;"
     "eval_snapped o1.xy, v1.xyxx, l(-4, 7, 0, 0); eval_centroid o1.zw, v1.xxxy",
     .cb = "4 -8 15 0x12", .expect = "~0.75 ~0 ~0.625 ~0.4375, ~0.25 ~0.9375 ~0.5 ~0.5"},
    {"a range of inputs is evaluated",
     "dcl_input_ps linear v1.xy; dcl_input_ps linear v2.xy; dcl_indexrange v1.xy 2; mov r0, cb0[0];"
     "eval_snapped o0, -v[r0.x + 1].xyyx, r0.yzyy",
     .vs = PASS_POSITION "dcl_input v1.xy; dcl_output o1.xy; dcl_output o2.xy; mov o0, v0;"
     "mov o1.xy, v1; add o2.xy, v1, v1",
     .cb = "1 4 -4 0", .expect = "~-1.5 ~-0.5 ~-0.5 ~-1.5"},
    {"discard tests bits",
     POSITION "ftou r0.x, v0.x; discard_z r0.x; ishl r0.y, r0.x, l(31); discard_nz r0.y;"
     "mov o0, r0.x",
     .width = 4, .lanes = 1, .expect = ". . 2 .", .depth = "0.5 0.5 ~0.25 0.5"},
    {"targets with a gap, one partly declared",
     "// Output signature:; // SV_Target 0 xy 0 TARGET uint xy;"
     "// SV_Target 2 xyzw 2 TARGET uint xyzw;"
     "dcl_output o0.xy; dcl_output o2.xyzw; mov o0.xy, cb0[0]; mov o2, cb0[0].wzyx",
     .cb = "1 2 3 4", .expect = "1 2 _ _, 4*_, 4 3 2 1"},
    {"depth is clamped",
     "dcl_output oDepth;" POSITION "ftou r0.x, v0.x; mov oDepth, cb0[r0.x + 0].x",
     .cb = "4*0.125 4*1.5 4*-1.0", .width = 3, .depth = "0.125 1.0 0.0"},
    {"depth is clamped to the viewport",
     "dcl_output oDepth;" POSITION "ftou r0.x, v0.x; mov oDepth, cb0[r0.x + 0].x",
     .cb = "4*0.375 4*0.875 4*0.125", .width = 3, .viewports = {{0, 0, 3, 1, 0.25f, 0.75f}},
     .depth = "0.375 0.75 0.25"},
    {"depth is clamped to a viewport of one depth", "dcl_output oDepth; mov oDepth, cb0[0].x",
     .cb = "4*0.875", .viewports = {{0, 0, 1, 1, 0.125f, 0.125f}}, .depth = "0.125"},
    {"depth that is NaN becomes the viewport's least", "dcl_output oDepth; mov oDepth, cb0[0].x",
     .cb = "4*nan", .viewports = {{0, 0, 1, 1, 0.25f, 0.75f}}, .depth = "0.25"},
    {"depth that only grows", "dcl_output oDepthGE; mov oDepthGE, cb0[0].x",
     .cb = "4*0.375", .depth = "0.375"},
    {"depth that only shrinks", "dcl_output oDepthLE; mov oDepthLE, cb0[0].x",
     .cb = "4*0.125", .depth = "0.125"},
    {"depth that breaks its promise is clamped to it", "dcl_output oDepthGE;"
     "mov oDepthGE, cb0[0].x",
     .cb = "4*0.125", .depth = "~0.25"},
    {"a device that clips depth as Direct3D does", POSITION "mov o0, v0.z",
     .host.options.flags = SLUICE_OPTION_DEPTH_ZERO_TO_ONE, .expect = "4*~0.25", .depth = "~0.25"},
    {"early depth keeps hidden pixels from running",
     "dcl_globalFlags forceEarlyDepthStencil; dcl_uav_raw u1; atomic_iadd u1, l(0), l(1)",
     .state.depth_func = SLUICE_COMPARE_GREATER, .given = {{"u1", "0", "0"}}, .depth = "0.5"},
    {"without early depth, hidden pixels still write UAVs",
     "dcl_uav_raw u1; atomic_iadd u1, l(0), l(1)",
     .state.depth_func = SLUICE_COMPARE_GREATER, .given = {{"u1", "0", "1"}}, .depth = "0.5"},
    {"level-9 code is passed over", "mov o0, cb0[0]", .model = "4_0",
     .level_9 = "ps_2_0; def c0, 9, 9, 9, 9; mov oC0, c0", .cb = "1 2 3 4", .expect = "1 2 3 4"},
    {"the second colour is a factor for blending",
     "dcl_output o0.xyzw; dcl_output o1.xyzw; mov o0, cb0[0]; mov o1, cb0[1]",
     .cb = "1.0 0.5 0.25 1.0, 0.2 0.8 0.8 0.6", .state.dual_source = true,
     .expect = "~0.2 ~0.4 ~0.2 ~0.6"},
};
/* clang-format on */

DXBC_TABLE(pixels, BOTH_FLIPS);
