/* Geometry shaders. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define FROM(primitive, topology) "dcl_inputprimitive " primitive "; dcl_outputtopology " topology \
    "; dcl_maxout 8;"
#define OUTPUTS "dcl_output_siv o0.xyzw, position; dcl_output o1.xyzw;"
#define ONE_POINT .vertices = ORIGIN "4*1.0", .topology = POINT_LIST
#define SIX_VERTICES .vertices = ORIGIN "4*1.0" ORIGIN "4*2.0" ORIGIN "4*3.0" ORIGIN "4*4.0" \
    ORIGIN "4*5.0" ORIGIN "4*6.0"
#define ONLY_X .captures = {{0, 1, 0x1}}
#define PUT(value, how) "mov o1, l(" #value ");" how ";"
/* A clockwise triangle over the top half of the viewport. Every emit spoils the outputs. */
#define TOP_HALF(outputs) \
    "mov o0, l(-1.0, 0.0, 0.25, 1.0);" outputs "emit; mov o0, l(-1.0, 3.0, 0.25, 1.0);" outputs \
    "emit; mov o0, l(5.0, 0.0, 0.25, 1.0);" outputs "emit"

static const struct dxbc_case cases[] = {
    {"the position is adjusted once, at each emit",
     .gs = FROM("point", "trianglestrip") OUTPUTS "dcl_input_siv v[1][0].xyzw, position;"
     TOP_HALF("mov o1, v[0][0];"), .model = "4_0",
     .vertices = "0.125 0.5 0.75 2.0 4*0", .topology = POINT_LIST, .height = 2,
     .state.cull = CULL_BACK, .expect = "0.125 0.5 0.75 2.0, 4*.", .depth = "~0.25 0.5"},
    {"cut ends a strip",
     .gs = FROM("point", "linestrip") OUTPUTS PUT(1, "emit") PUT(2, "emit") PUT(3, "emit; cut")
     PUT(4, "emit") PUT(5, "emit_then_cut") PUT(6, "emit_then_cut") PUT(7, "emit") PUT(8, "emit"),
     ONE_POINT, ONLY_X, .streams = {"1 2, 2 3, 4 5, 7 8"}},
    {"the corners of a triangle, indexed, and its number",
     .gs = FROM("triangle", "pointlist") OUTPUTS "dcl_input v[3][1].xyzw; dcl_input vPrim;"
     "mov r0.x, l(2); loop; mov o1.x, v[r0.x + 0][1].x; mov o1.y, vPrim; emit; breakc_z r0.x;"
     "iadd r0.x, r0.x, l(-1); endloop",
     SIX_VERTICES, .captures = {{0, 1, 0x3}},
     .streams = {"3.0 0 2.0 0 1.0 0, 6.0 1 5.0 1 4.0 1"}},
    {"lines", .gs = FROM("line", "pointlist") OUTPUTS "dcl_input v[2][1].x;"
     "mad o1, v[0][1].x, l(10.0), v[1][1].x; emit",
     SIX_VERTICES, .topology = LINE_LIST, ONLY_X, .streams = {"12.0 34.0 56.0"}},
    {"lines with their neighbours",
     .gs = FROM("lineadj", "pointlist") OUTPUTS "dcl_input v[4][1].x;"
     "mad o1, v[0][1].x, l(10.0), v[3][1].x; emit",
     SIX_VERTICES, .topology = LINE_LIST_ADJACENT, ONLY_X, .streams = {"14.0"}},
    {"triangles with their neighbours",
     .gs = FROM("triangleadj", "pointlist") OUTPUTS "dcl_input v[6][1].x;"
     "mad o1, v[1][1].x, l(10.0), v[5][1].x; emit",
     SIX_VERTICES, .topology = TRIANGLE_LIST_ADJACENT, ONLY_X, .streams = {"26.0"}},
    {"instances",
     .gs = FROM("point", "pointlist") OUTPUTS "dcl_gsinstances 3; dcl_input vGSInstanceID;"
     "iadd o1, vGSInstanceID.x, cb0[0].x; emit",
     ONE_POINT, ONLY_X, .cb = "10 0 0 0", .streams = {"10 11 12"}},
    {"one named stream",
     .gs = "dcl_inputprimitive point; dcl_stream m0; dcl_outputtopology linestrip;" OUTPUTS
     "dcl_maxout 6;" PUT(1, "emit_stream m0") PUT(2, "emit_stream m0; cut_stream m0")
     PUT(3, "emit_stream m0") PUT(4, "emit_then_cut_stream m0") PUT(5, "emit_stream m0")
     PUT(6, "emit_stream m0"), ONE_POINT, ONLY_X, .streams = {"1 2, 3 4, 5 6"}},
    {"each stream has its own outputs",
     .gs = "dcl_inputprimitive point; dcl_stream m0; dcl_outputtopology pointlist;" OUTPUTS
     "dcl_stream m1; dcl_outputtopology pointlist; dcl_output o0.xy;"
     "dcl_stream m2; dcl_outputtopology pointlist; dcl_output o1.x; dcl_maxout 4;"
     "mov o0.xy, cb0[0]; emit_stream m1; mov o0, l(0, 0, 0, 1.0); mov o1, cb0[0]; emit_stream m0;"
     PUT(9, "emit_then_cut_stream m2") "mov o0.xy, cb0[0].zwzw; emit_stream m1",
     ONE_POINT, .cb = "1 2 3 4", .captures = {{0, 1, 0xF}, {1, 0, 0x3}, {2, 1, 0x1}},
     .streams = {"1 2 3 4", "1 2, 3 4", "9"}},
    {"an emit in a subroutine",
     .gs = FROM("point", "pointlist") OUTPUTS PUT(1, "call l0") PUT(2, "call l0") "ret; label l0;"
     "emit",
     ONE_POINT, ONLY_X, .streams = {"1 2"}},
    {"the layer", .gs = FROM("point", "trianglestrip") OUTPUTS
     "dcl_output_siv o2.x, rendertarget_array_index;" TOP_HALF("mov o1, l(7); mov o2.x, cb0[0].x;"),
     ONE_POINT, .cb = "2 0 0 0", .height = 2, .layers = 3, .lanes = 1, .expect = ". ., . ., 7 ."},
    {"a pixel shader reads the layer and the primitive's number",
     "dcl_input_ps_siv constant v1.x, rendertarget_array_index;"
     "dcl_input_ps_sgv constant v1.y, primitive_id; mov o0, v1.xyxy",
     .gs = FROM("point", "trianglestrip") "dcl_output_siv o0.xyzw, position;"
     "dcl_output_siv o1.x, rendertarget_array_index; dcl_output_sgv o1.y, primitive_id;"
     TOP_HALF("mov o1.xy, cb0[0];"),
     ONE_POINT, .cb = "1 42 0 0", .height = 2, .layers = 2, .lanes = 2,
     .expect = "4*., 1 42 . ."},
    {"the viewport", .gs = FROM("point", "trianglestrip") OUTPUTS
     "dcl_output_siv o2.x, viewport_array_index;" TOP_HALF("mov o1, l(7); mov o2.x, cb0[0].x;"),
     ONE_POINT, .cb = "1 0 0 0", .height = 4, .lanes = 1,
     .viewports = {{0, 0, 1, 2, 0, 1}, {0, 2, 1, 2, 0, 1}}, .expect = ". . 7 ."},
    {"clip distances pass through, and clip only at the end",
     .vs = PASS_POSITION "dcl_output_siv o1.x, clip_distance; mov o0, v0; mov o1.x, l(-1.0)",
     .gs = FROM("point", "trianglestrip") OUTPUTS "dcl_input_siv v[1][1].x, clip_distance;"
     "dcl_output_siv o2.x, clip_distance;" TOP_HALF("mov o1, v[0][1].x; mov o2.x, -v[0][1].x;"),
     ONE_POINT, .height = 2, .lanes = 1, .expect = "-1.0 ."},
    {"a vertex index from a constant buffer",
     .gs = FROM("line", "pointlist") OUTPUTS "dcl_input v[2][1].xyzw; mov r0, cb0[0];"
     "mov o1.xy, v[r0.x + 0][1].xyxy; mov o1.zw, v[r0.y + 0][1].zwzw; emit",
     .vertices = ORIGIN "1.0 2.0 3.0 4.0," ORIGIN "5.0 6.0 7.0 8.0", .topology = LINE_LIST,
     .cb = "1 0 0 0", .streams = {"5.0 6.0 3.0 4.0"}},
    {"a range of registers in each vertex",
     .gs = FROM("line", "pointlist") OUTPUTS "dcl_input_siv v[2][0].xyzw, position;"
     "dcl_input v[2][1].xyzw; dcl_indexrange v[2][0].xyzw 2; mov r0, cb0[0];"
     "mov o1.x, v[r0.x + 0][r0.x + 0].w; mov o1.y, v[r0.x + 0][r0.y + 0].w;"
     "mov o1.z, v[0][r0.x + 0].w; mov o1.w, v[0][r0.z + 0].w; emit",
     .vertices = ORIGIN "4*2.0" ORIGIN "4*3.0", .topology = LINE_LIST, .cb = "1 0 -1 0",
     .streams = {"3.0 1.0 2.0 0"}},
};
/* clang-format on */

DXBC_TABLE(geometry, 1 << VARIANT_UNFLIPPED | 1 << VARIANT_SEPARABLE);
