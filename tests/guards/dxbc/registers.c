/* Indices into constants, arrays, inputs and outputs. */
#include "guards/dxbc/tables.h"

/* clang-format off */
#define READ_CONSTANT(lane) "mov o0." lane ", cb1[r0." lane " + 0].x;"
#define READ_IMMEDIATE(lane) "mov o0." lane ", icb[r0." lane " + 0].x;"
#define USE_ARRAY(lane) "mov x1[r0." lane " + 0], l(9); mov o0." lane ", x1[r0." lane " + 0].x;"
#define READ_VERTEX(lane) "mov o1." lane ", v[r0." lane " + 0][1].x;"
#define READ_POINT(lane) "mov o1." lane ", vicp[r0." lane " + 0][1].x;"
#define READ_32_POINTS ISOLINES_OF(32) "dcl_input vicp[32][1].x; dcl_output o1.xyzw;" \
    EACH_LANE(READ_POINT)
/* lavapipe has room for 32 control points in any patch, and those that are left over are zero. */
#define LARGEST_PATCH .cb = "32 -1 0x40000000 0x80000000", .vertices = "256*1.0", \
    .control_points = 32
#define READ_GIVEN(lane) "mov o2." lane ", vicp[r0." lane " + 0][1].x;"
#define READ_MADE(lane) "mov o2." lane ", vocp[r0." lane " + 0][1].x;"
#define IN_A_FORK(input, read) .hs = SEGMENT_OF(32) "hs_fork_phase; dcl_input " input "[32][1].x;" \
    "dcl_output o2.xyzw; dcl_temps 1;" EACH_LANE(read), LARGEST_PATCH, .streams = {"8*0"}, \
    .ds = ISOLINES_OF(32) "dcl_input vpc2.xyzw; dcl_output o1.xyzw; mov o1, vpc2"
#define CONSTANTS "dcl_constantbuffer cb1[2], dynamicIndexed;" EACH_LANE(READ_CONSTANT), \
    .cb = WILD, .given = {{"cb1", "8*7"}}, .expect = "4*0"

static const struct dxbc_case registers[] = {
    {"a constant buffer", CONSTANTS},
    {"a constant buffer as plain uniforms", CONSTANTS,
     .host.options.flags = SLUICE_OPTION_PLAIN_BUFFERS, .except = ~(unsigned)ON_GLSL},
    {"the immediate constant buffer",
     "dcl_immediateConstantBuffer {{1, 1, 1, 1}, {2, 2, 2, 2}};" EACH_LANE(READ_IMMEDIATE),
     .cb = WILD, .expect = "4*0"},
    {"an array",
     "dcl_indexableTemp x0[1], 4; dcl_indexableTemp x1[2], 4; dcl_indexableTemp x2[1], 4;"
     "mov x0[0], l(1); mov x1[0], l(2); mov x1[1], l(3); mov x2[0], l(4);" EACH_LANE(USE_ARRAY)
     "mov o1.x, x0[0]; mov o1.y, x1[0]; mov o1.z, x1[1]; mov o1.w, x2[0]",
     .cb = WILD, .expect = "4*0, 1 2 3 4"},
    {"indices that the driver can fold",
     "dcl_indexableTemp x0[2], 4; dcl_constantbuffer cb1[2], dynamicIndexed; mov r0.x, l(5);"
     "mov x0[1], l(3); mov x0[r0.x + 0], l(9); mov o0.x, x0[r0.x + 0]; mov o0.y, cb1[r0.x + 0];"
     "mov o0.zw, x0[1]", .given = {{"cb1", "8*7"}}, .expect = "0 0 3 3"},
    {"the vertices of a primitive",
     .gs = "dcl_inputprimitive line; dcl_outputtopology pointlist; dcl_maxout 1;"
     "dcl_input v[2][1].xyzw; dcl_output o1.xyzw;" EACH_LANE(READ_VERTEX) "emit",
     .cb = WILD, .vertices = "16*1.0", .topology = LINE_LIST, .streams = {"4*0"}},
    {"a domain shader's control points", .hs = SEGMENT_OF(32), .ds = READ_32_POINTS,
     LARGEST_PATCH, .streams = {"8*0"}},
    {"control points that the hull shader does not make", .hs = ONE_SEGMENT,
     .ds = READ_32_POINTS "mov o1.w, vicp[2][1].x", .cb = WILD, ONE_PATCH, .streams = {"8*0"}},
    {"the control points that a hull shader is given", IN_A_FORK("vicp", READ_GIVEN)},
    {"the control points that a hull shader has made", IN_A_FORK("vocp", READ_MADE)},
};

#define READ_INPUT(lane) "mov o0." lane ", v[r0." lane " + 1].x;"
#define WRITE_OUTPUT(lane) "mov o[r0." lane " + 1], l(9.0);"
#define WRITE_PATCH(lane) "mov o[r0." lane " + 2], l(9);"
#define READ_PATCH_CONSTANT(lane) "mov r1." lane ", vpc[r0." lane " + 2].x;"
#define READ_REGISTER(lane) "mov o1." lane ", v[1][r0." lane " + 0].x;"
/* The register before an indexed range is another, so these leave out -1. */
#define WILD_UPWARD "2 0x7FFFFFFF 0x40000000 0x80000000"

static const struct dxbc_case ports[] = {
    {"inputs",
     "dcl_input_ps constant v1.xyzw; dcl_input_ps constant v2.xyzw; dcl_indexrange v1.xyzw 2;"
     EACH_LANE(READ_INPUT),
     .vs = PASS_POSITION "dcl_output o1.xyzw; dcl_output o2.xyzw; mov o0, v0; mov o1, l(1);"
     "mov o2, l(2)",
     .cb = WILD, .expect = "4*0"},
    {"outputs",
     "dcl_input_ps constant v1.xyzw; dcl_input_ps constant v2.xyzw; mov o0, v1; mov o1, v2",
     .vs = PASS_POSITION "dcl_output o1.xyzw; dcl_output o2.xyzw; dcl_indexrange o1.xyzw 2;"
     "mov o0, v0; mov o1, l(1); mov o2, l(2);" EACH_LANE(WRITE_OUTPUT),
     .cb = WILD_UPWARD, .expect = "4*1, 4*2"},
    {"the registers of a vertex",
     .gs = "dcl_inputprimitive line; dcl_outputtopology pointlist; dcl_maxout 1;"
     "dcl_input v[2][0].xyzw; dcl_input v[2][1].xyzw; dcl_indexrange v[2][0].xyzw 2;"
     "dcl_output o1.xyzw;" EACH_LANE(READ_REGISTER) "emit",
     .cb = WILD, .vertices = "16*1.0", .topology = LINE_LIST, .streams = {"4*0"}},
    {"patch constants",
     .hs = ONE_SEGMENT "hs_fork_phase; dcl_output o2.xyzw; dcl_output o3.xyzw;"
     "dcl_indexrange o2.xyzw 2; dcl_temps 1; mov o2, l(1); mov o3, l(2);" EACH_LANE(WRITE_PATCH),
     .ds = ISOLINES "dcl_input vpc2.xyzw; dcl_input vpc3.xyzw; dcl_indexrange vpc2.xyzw 2;"
     "dcl_output o1.xyzw;" EACH_LANE(READ_PATCH_CONSTANT) "or r1, r1, vpc2; or o1, r1, vpc3",
     .cb = WILD_UPWARD, ONE_PATCH, .streams = {"8*3"}},
    {"fixed indices past the end",
     "dcl_indexableTemp x0[2], 4; dcl_immediateConstantBuffer {{1, 1, 1, 1}}; mov x0[1], l(3);"
     "mov x0[2], l(9); mov o0.x, x0[2]; mov o0.y, icb[1]; mov o0.z, cb0[4096]; mov o0.w, x0[1]",
     .cb = "4*7", .expect = "0 0 0 3"},
    {"the size of a level that is not there",
     "dcl_resource_texture2d" UINTS "t0; resinfo_uint o0, cb0[0].x, t0.xyzw;"
     "resinfo_uint o1, cb0[0].y, t0.xyzw", .cb = "1 0x80000000 0 0",
     .given = {{"t0", SQUARE("R32_UINT", 2)}}, .expect = "0 0 0 1, 0 0 0 1"},
    {"vertices past dcl_maxout",
     .gs = "dcl_inputprimitive point; dcl_outputtopology pointlist; dcl_maxout 3;"
     "dcl_output o1.xyzw; loop; mov o1, r0.x; emit; iadd r0.x, r0.x, l(1); endloop",
     .vertices = "8*1.0", .topology = POINT_LIST, .streams = {"4*0 4*1 4*2"}},
};
/* clang-format on */

GUARD_TABLE(registers, SLUICE_GUARD_BOUNDS);
GUARD_TABLE(ports, SLUICE_GUARD_BOUNDS | NO_SWITCH);
