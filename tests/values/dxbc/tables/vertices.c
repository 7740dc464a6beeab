/* What a vertex shader reads and passes on. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define PASS PASS_POSITION "dcl_input v1.xyzw;"
/* o1 to o3 hold 1.0, 2.0 and 3.0. */
#define THREE_OUTPUTS PASS_POSITION "dcl_output o1.xyzw; dcl_output o2.xyzw; dcl_output o3.xyzw;" \
    "mov o0, v0; mov o1, l(1.0); mov o2, l(2.0); mov o3, l(3.0)"

static const struct dxbc_case cases[] = {
    {"vertex and instance numbers leave out the start of the draw",
     .vs = "dcl_input_sgv v2.x, vertex_id; dcl_input_sgv v3.x, instance_id; dcl_output o1.xy;"
     "mov o1.x, v2.x; mov o1.y, v3.x", .model = "4_0",
     .vertices = "48*0", .topology = POINT_LIST, .first_vertex = 3, .instances = 2,
     .first_instance = 5, .captures = {{0, 1, 0x3}}, .streams = {"0 0 1 0 2 0, 0 1 1 1 2 1"}},
    {"integer attributes and varyings keep their bits",
     .vs = "// Input signature:; // TEXCOORD 0 xyzw 0 NONE float xyzw;"
     "// TEXCOORD 1 xyzw 1 NONE int xyzw;" PASS "dcl_output o1.xyzw; mov o0, v0; mov o1, v1",
     .vertices = ORIGIN "1 -1 0x7F800001 0x80000000", .topology = POINT_LIST,
     .expect = "1 -1 0x7F800001 0x80000000"},
    {"stages link by register, with gaps and packed lanes",
     "dcl_input_ps linear v2.xy; dcl_input_ps linear v2.w; dcl_input_ps constant v9.y;"
     "mov o0.xyw, v2; mov o0.z, v9.y",
     .vs = PASS_POSITION "dcl_output o1.xyzw; dcl_output o2.xy; dcl_output o2.w; dcl_output o9.xy;"
     "mov o0, v0; mov o1, l(9.0); mov o2.xyw, cb0[0]; mov o9.xy, cb0[1]",
     .cb = "1.0 2.0 3.0 4.0, 5 6 7 8", .expect = "~1 ~2 6 ~4"},
    {"stages that are translated alone", "dcl_input_ps linear v2.xyzw; mov o0, v2",
     .vs = THREE_OUTPUTS, .host.unlinked = true, .expect = "4*~2"},
    {"a range of inputs in a pixel shader",
     "dcl_input_ps linear v1.xyzw; dcl_input_ps linear v2.xyzw; dcl_input_ps linear v3.xyzw;"
     "dcl_indexrange v1.xyzw 3; mov r0, cb0[0]; mov o0.x, v[r0.x + 1].x; mov o0.y, v[r0.y + 1].y;"
     "mov o0.zw, v[r0.x + 0].xyzw",
     .vs = THREE_OUTPUTS, .cb = "2 0 0 0", .expect = "~3 ~1 ~2 ~2"},
    {"ranges of inputs and outputs in a vertex shader",
     "dcl_input_ps constant v1.xyzw; dcl_input_ps constant v2.xyzw; mov o0, v1; mov o1, v2",
     .vs = PASS "dcl_output o1.xyzw; dcl_output o2.xyzw; dcl_indexrange v0.xyzw 2;"
     "dcl_indexrange o1.xyzw 2; mov o0, v0; mov o1, l(7); mov o2, l(8); mov r0, cb0[0];"
     "mov o[r0.x + 1].yz, v[r0.x + 0].wzyx",
     .cb = "1 0 0 0", .vertices = ORIGIN "1.0 2.0 3.0 4.0", .topology = POINT_LIST,
     .expect = "4*7, 8 3.0 2.0 8"},
    {"depth is clipped to 0..w",
     .vs = PASS "dcl_output o1.xyzw; mov o0.xyw, v0; mad o0.z, v1.x, l(2.0), l(-0.5); mov o1, l(1)",
     .width = 4, .lanes = 1, .expect = ". 1 1 .", .depth = "0.5 ~0.25 ~0.75 0.5"},
    {"clip distances in two registers",
     .vs = PASS "dcl_output o1.xyzw; dcl_output_siv o2.yz, clip_distance;"
     "dcl_output_siv o3.x, clip_distance; mov o0, v0; mov o1, l(1); add o2.y, v1.x, l(-0.25);"
     "add o2.z, -v1.x, l(0.75); add o3.x, -v1.y, l(0.5)",
     .width = 4, .height = 2, .lanes = 1, .expect = ". 1 1 ., . . . ."},
    {"a pixel shader reads a clip distance",
     "dcl_input_ps_siv linear v1.xy, clip_distance; mov o0, v1.xyxy",
     .vs = PASS "dcl_output_siv o1.xy, clip_distance; mov o0, v0;"
     "add o1.xy, v1.xyxx, l(1.0, 2.0, 0, 0)",
     .expect = "~1.5 ~2.5 ~1.5 ~2.5"},
    {"a cull distance drops only what is wholly outside",
     .vs = PASS "dcl_output o1.xyzw; dcl_output_siv o2.x, cull_distance; mov o0, v0; mov o1, l(1);"
     "mov o2.x, v1.x", .width = 2, .lanes = 1,
     .vertices = "-1.0 2.0 0 1.0 4*-9.0,  0.0 0.0 0 1.0 4*1.0,  -1.0 -2.0 0 1.0 4*-9.0,"
                 " 1.0 2.0 0 1.0 4*-9.0,  0.0 0.0 0 1.0 4*-1.0,  1.0 -2.0 0 1.0 4*-9.0",
     .expect = "1 ."},
    {"a vertex shader picks the layer",
     .vs = PASS_POSITION "dcl_input_sgv v2.x, instance_id; dcl_output o1.xyzw;"
     "dcl_output_siv o2.x, rendertarget_array_index; mov o0, v0; mov o1, v2.x;"
     "iadd o2.x, -v2.x, l(2)",
     .instances = 2, .layers = 3, .lanes = 1, .expect = ". 1 0"},
    {"stream output has the position as Direct3D does",
     .vertices = "0.25 0.5 0.75 2.0, 1.0 2.0 3.0 4.0", .topology = POINT_LIST,
     .captures = {{0, 1, 0xC}, {0, 0, 0xF}}, .streams = {"3.0 4.0, 0.25 0.5 0.75 2.0"}},
    /* In GLSL the host lays captures out, by their names. */
    {"captures go where the host says, with gaps",
     .vertices = ORIGIN "1.0 2.0 3.0 4.0," ORIGIN "5.0 6.0 7.0 8.0", .topology = POINT_LIST,
     .captures = {{0, 1, 0x3, .buffer = 1, .offset = 4, .stride = 16},
                  {0, 1, 0x8, .buffer = 0, .offset = 0, .stride = 8}},
     .streams = {"4.0 . 8.0 .", ". 1.0 2.0 . . 5.0 6.0 ."}, .except = ON_GLSL},
    {"a pixel shader sees instances from 0, whichever is the first",
     .vs = PASS_POSITION "dcl_input_sgv v2.x, instance_id; dcl_output o1.xyzw; mov o0, v0;"
     "mov o1, v2.x", .instances = 2, .first_instance = 7, .expect = "4*1"},
    {"and vertices from 0, whichever is the first",
     .vs = PASS_POSITION "dcl_input_sgv v2.x, vertex_id; dcl_output o1.xyzw; mov o0, v0;"
     "mov o1, v2.x", .vertices = "16*0," ORIGIN "4*0," ORIGIN "4*0", .topology = POINT_LIST,
     .first_vertex = 2, .expect = "4*1"},
};
/* clang-format on */

DXBC_TABLE(vertices, 1 << VARIANT_UNFLIPPED | 1 << VARIANT_SEPARABLE);
