/* Targets and textures of four samples, in the standard pattern. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define SAMPLE_INDEX "dcl_input_ps_sgv constant v2.x, sampleIndex;"
/* Each sample holds its number, plus ten times its column. */
#define PAINTED(...) TEXTURE("R32_FLOAT", .width = 2, .height = 1, .samples = 4, __VA_ARGS__), \
    .painter = POSITION SAMPLE_INDEX "dcl_output o0.xyzw; utof r0.x, v2.x; round_ni r0.y, v0.x;" \
               "mad o0, r0.y, l(10.0), r0.x"
/* Covers the two samples on the left, but not the centre, where v1.x would pass 1. */
#define SLIVER .topology = TRIANGLE_STRIP, .samples = 4, .vertices = \
    "-1.0 1.0 0 1.0  4*0.0,  -0.1 1.0 0 1.0  4*1.0,  -1.0 -1.0 0 1.0  4*0.0," \
    "-0.1 -1.0 0 1.0  4*1.0"
#define IS_INSIDE(source) "ge r1, l(1.0), " source "; and o0, r1, l(1.0)"
/* Of the four samples, only the second counts in the average. */
#define SECOND_SAMPLE "ieq r0.x, v2.x, l(1); mul r1, v1.xyxy, l(4.0); and o0, r0.x, r1"

static const struct dxbc_case cases[] = {
    {"ldms",
     "dcl_resource_texture2dms(4)" FLOATS "t0; ldms o0, cb0[0], t0.xyzw, cb0[0].z;"
     "ldms_aoffimmi(-1,0,0) o1, cb0[0], t0.wxyz, l(3); ldms o2, cb0[1], t0.x, l(1);"
     "resinfo_uint o3, l(0), t0.xyzw", .model = "4_1",
     .cb = "1 0 2 0, 2 0 0 0", .given = {{"t0", PAINTED(.layers = 1)}},
     .expect = "12.0 0 0 1.0, 1.0 3.0 0 0, 4*0, 2 1 0 1"},
    {"ldms from an array of one",
     "dcl_resource_texture2dmsarray(4)" FLOATS "t0; ldms o0, cb0[0], t0.x, cb0[0].w",
     .cb = "1 0 0 3", .given = {{"t0", PAINTED(.layers = 1)}}, .expect = "4*13.0"},
    /* WebGPU cannot make the texture. */
    {"ldms from an array",
     "dcl_resource_texture2dmsarray(4)" FLOATS "t0; ldms o0, cb0[0], t0.xyzw, cb0[0].w;"
     "resinfo_uint o1, l(0), t0.xyzw",
     .cb = "1 0 0 3", .given = {{"t0", PAINTED(.layers = 2)}}, .expect = "13.0 0 0 1.0, 2 1 2 1",
     .except = ON_WGSL},
    {"sampleinfo and samplepos of a texture",
     "dcl_resource_texture2dms(0)" FLOATS "t0; sampleinfo o0, t0.xyzw; sampleinfo_uint o1, t0.yxxw;"
     "samplepos o2, t0.xyzw, cb0[0].x; samplepos o3, t0.yxzw, cb0[0].y;"
     "samplepos o4, t0.xyzw, cb0[0].z",
     .cb = "0 3 4 0", .given = {{"t0", PAINTED(.layers = 1)}},
     .expect = "4.0 0 0 0, 0 4 4 0, -0.125 -0.375 0 0, 0.375 0.125 0 0, 4*0"},
    {"sampleinfo and samplepos of the rasterizer",
     "sampleinfo o0.xy, rasterizer.xyxx; samplepos o0.zw, rasterizer.xxxy, cb0[0].x",
     .cb = "1 0 0 0", .samples = 4, .expect = "~4 ~0 ~0.375 ~-0.125"},
    {"the sample index runs the shader for each sample",
     SAMPLE_INDEX "ishl r0, l(1), v2.x; utof o0, r0", .samples = 4, .expect = "4*~3.75"},
    {"sample interpolation", SAMPLE_INDEX "dcl_input_ps linear sample v1.xy;" SECOND_SAMPLE,
     .samples = 4, .lanes = 2, .expect = "~0.875 ~0.375"},
    {"noperspective sample interpolation",
     SAMPLE_INDEX "dcl_input_ps linear noperspective sample v1.xy;" SECOND_SAMPLE,
     .samples = 4, .lanes = 2, .expect = "~0.875 ~0.375"},
    {"eval_sample_index",
     RAMP "eval_sample_index o0.xy, v1.xyxx, cb0[0].x; eval_sample_index o0.zw, v1.xxxy, l(3)",
     .cb = "2 0 0 0", .samples = 4, .expect = "~0.125 ~0.625 ~0.625 ~0.875"},
    {"the centre may lie outside the primitive", RAMP IS_INSIDE("v1.x"), SLIVER, .expect = "4*~0"},
    {"the centroid lies inside", "dcl_input_ps linear centroid v1.x;" IS_INSIDE("v1.x"), SLIVER,
     .expect = "4*~0.5"},
    {"noperspective centroid", "dcl_input_ps linear noperspective centroid v1.x;" IS_INSIDE("v1.x"),
     SLIVER, .expect = "4*~0.5"},
    {"eval_centroid", RAMP "eval_centroid r0, v1.x;" IS_INSIDE("r0"), SLIVER, .expect = "4*~0.5"},
    {"coverage in", "dcl_input vCoverage; utof o0, vCoverage.x", SLIVER, .expect = "4*~2.5"},
    {"coverage out", "dcl_output oMask; mov oMask, cb0[0].x; mov o0, l(1.0)",
     .cb = "0xFD 0 0 0", .samples = 4, .expect = "4*~0.75"},
};
/* clang-format on */

DXBC_TABLE(multisampling, 0);
