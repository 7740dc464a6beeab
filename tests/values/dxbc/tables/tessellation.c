/* Hull and domain shaders. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define DOMAIN(points, domain) "dcl_input_control_point_count " #points ";" \
    "dcl_tessellator_domain domain_" domain ";"
#define HULL(in, out, domain, partitioning, output) DOMAIN(in, domain) \
    "dcl_output_control_point_count " #out "; dcl_tessellator_partitioning partitioning_" \
    partitioning "; dcl_tessellator_output_primitive output_" output ";"
#define FACTOR(index, name, value) "hs_fork_phase; dcl_output_siv o" #index ".x, final" name \
    "TessFactor; mov o" #index ".x, " value "; ret;"
/* From cb0, in the order of their names. */
#define QUAD_FACTORS FACTOR(0, "QuadUeq0Edge", "cb0[0].x") FACTOR(1, "QuadVeq0Edge", "cb0[0].y") \
    FACTOR(2, "QuadUeq1Edge", "cb0[0].z") FACTOR(3, "QuadVeq1Edge", "cb0[0].w") \
    FACTOR(4, "QuadUInside", "cb0[1].x") FACTOR(5, "QuadVInside", "cb0[1].y")
#define TRIANGLE_FACTORS FACTOR(0, "TriUeq0Edge", "cb0[0].x") FACTOR(1, "TriVeq0Edge", "cb0[0].y") \
    FACTOR(2, "TriWeq0Edge", "cb0[0].z") FACTOR(3, "TriInside", "cb0[0].w")
#define LINE_FACTORS FACTOR(0, "LineDensity", "cb0[0].x") FACTOR(1, "LineDetail", "cb0[0].y")
#define OUTPUTS "dcl_output_siv o0.xyzw, position; dcl_output o1.xyzw;"
#define ONE_PATCH .control_points = 1, .vertices = ORIGIN "4*0"
#define TWO_PATCHES .control_points = 2, \
    .vertices = ORIGIN "4*1.0" ORIGIN "4*2.0" ORIGIN "4*3.0" ORIGIN "4*4.0"

/* Marks each point of the domain on a 5x5 picture, with u to the right and v down. */
#define PLOT(domain) ONE_PATCH, .width = 5, .height = 5, .lanes = 1, \
    .ds = DOMAIN(1, domain) OUTPUTS "dcl_input vDomain.xy; mov o1, l(1);" \
    "mad o0, vDomain.xyxx, l(1.6, -1.6, 0, 0), l(-0.8, 0.8, 0, 1.0)"
/* Captures a 1 for each point of one line. */
#define COUNT_POINTS(partitioning, detail) ONE_PATCH, .cb = "1.0 " detail " 0 0", \
    .hs = HULL(1, 1, "isoline", partitioning, "point") "dcl_hs_max_tessfactor l(16.0);" \
    LINE_FACTORS, \
    .ds = DOMAIN(1, "isoline") OUTPUTS "mov o1, l(1)", .captures = {{0, 1, 0x1}}
#define FACING "dcl_input_ps_sgv constant v2.x, is_front_face; mov o0, v2.x", ONE_PATCH, \
    .cb = "8*1.0", .lanes = 1
/* The corners u, v and w run clockwise, and so do (0, 0), (1, 0) and (1, 1). */
#define TRIANGLE DOMAIN(1, "tri") OUTPUTS "dcl_input vDomain.xyz; mov o0.zw, l(0, 0, 0, 1.0);" \
    "dp3 o0.x, vDomain.xyzx, l(-2.0, 0.0, 2.0, 0); dp3 o0.y, vDomain.xyzx, l(-1.0, 2.0, -1.0, 0)"
#define QUAD DOMAIN(1, "quad") OUTPUTS "dcl_input vDomain.xy;" \
    "mad o0, vDomain.xyxx, l(3.0, -2.0, 0, 0), l(-1.0, 1.0, 0, 1.0)"

static const struct dxbc_case cases[] = {
    {"each factor of a quad", .hs = HULL(1, 1, "quad", "integer", "point") QUAD_FACTORS,
     PLOT("quad"),
     .cb = "1.0 2.0 4.0 1.0, 2.0 4.0 0 0",
     .expect = "1 . 1 . 1,  . . 1 . 1,  . . 1 . 1,  . . 1 . 1,  1 . . . 1"},
    {"each factor of a triangle", .hs = HULL(1, 1, "tri", "integer", "point") TRIANGLE_FACTORS,
     PLOT("tri"), .cb = "4.0 2.0 1.0 2.0",
     .expect = "1 . 1 . 1,  1 1 . . .,  1 . . . .,  1 . . . .,  1 . . . ."},
    {"density counts the lines, and detail their segments",
     .hs = HULL(1, 1, "isoline", "integer", "point") LINE_FACTORS, PLOT("isoline"),
     .cb = "2.0 4.0 0 0", .expect = "5*1, 5*., 5*1, 5*., 5*."},
    {"isolines as lines", .hs = HULL(1, 1, "isoline", "integer", "line") LINE_FACTORS,
     .ds = DOMAIN(1, "isoline") OUTPUTS "dcl_input vDomain.xy; mov o1, vDomain.y", ONE_PATCH,
     .cb = "2.0 8.0 0 0", .captures = {{0, 1, 0x1}}, .streams = {"16*0.0 16*0.5"}},
    {"pow2 partitioning is integer", COUNT_POINTS("pow2", "4.5"), .streams = {"6*1"}},
    {"odd partitioning", COUNT_POINTS("fractional_odd", "3.5"), .streams = {"6*1"}},
    {"even partitioning", COUNT_POINTS("fractional_even", "4.5"), .streams = {"7*1"}},
    {"an edge of zero, less or NaN culls its patch",
     .hs = HULL(1, 1, "isoline", "integer", "point") FACTOR(0, "LineDensity", "l(1.0)")
     "hs_fork_phase; dcl_input vicp[1][1].x; dcl_output_siv o1.x, finalLineDetailTessFactor;"
     "mov o1.x, vicp[0][1].x",
     .ds = DOMAIN(1, "isoline") OUTPUTS "dcl_input vPrim; mov o1, vPrim", .control_points = 1,
     .vertices = ORIGIN "4*0.0" ORIGIN "4*0.5" ORIGIN "4*nan" ORIGIN "4*-1.0" ORIGIN "4*1.0",
     .captures = {{0, 1, 0x1}}, .streams = {"1 1, 4 4"}},

    {"clockwise triangles", FACING, .ds = TRIANGLE,
     .hs = HULL(1, 1, "tri", "integer", "triangle_cw") TRIANGLE_FACTORS, .expect = "-1"},
    {"counterclockwise triangles", FACING, .ds = TRIANGLE,
     .hs = HULL(1, 1, "tri", "integer", "triangle_ccw") TRIANGLE_FACTORS, .expect = "0"},
    {"clockwise quads", FACING, .ds = QUAD,
     .hs = HULL(1, 1, "quad", "integer", "triangle_cw") QUAD_FACTORS, .expect = "-1"},

    {"without their phase, control points pass through",
     .hs = "// Input signature:; // SV_Position 0 xyzw 0 POS float;"
     "// TEXCOORD 1 xyzw 1 NONE float;"
     HULL(2, 2, "isoline", "integer", "point") LINE_FACTORS,
     .ds = DOMAIN(2, "isoline") OUTPUTS "dcl_input vDomain.x; dcl_input vicp[2][0].xyzw;"
     "dcl_input vicp[2][1].xyzw; ftou r0.x, vDomain.x; mov o1.x, vicp[r0.x + 0][1].x;"
     "mov o1.y, vicp[1][0].w",
     TWO_PATCHES, .cb = "4*1.0", .captures = {{0, 1, 0x3}},
     .streams = {"1.0 1.0 2.0 1.0, 3.0 1.0 4.0 1.0"}},
    {"the control point phase runs for each output point",
     .hs = HULL(2, 3, "isoline", "integer", "point") "hs_control_point_phase;"
     "dcl_input vOutputControlPointID; dcl_input vPrim; dcl_input v[2][1].x; dcl_output o3.xyz;"
     "dcl_temps 1; and r0.x, vOutputControlPointID, l(1); mov o3.x, v[r0.x + 0][1].x;"
     "mov o3.y, vOutputControlPointID; mov o3.z, vPrim; retc_nz r0.x;"
     "iadd o3.y, vOutputControlPointID, l(10); ret;" LINE_FACTORS,
     .ds = DOMAIN(3, "isoline") OUTPUTS "dcl_input vDomain.x; dcl_input vicp[3][3].xyz;"
     "mul r0.x, vDomain.x, l(2.0); ftou r0.x, r0.x; mov o1, vicp[r0.x + 0][3].xyzz",
     TWO_PATCHES, .cb = "1.0 2.0 0 0", .captures = {{0, 1, 0x7}},
     .streams = {"1.0 10 0, 2.0 1 0, 1.0 12 0,  3.0 10 1, 4.0 1 1, 3.0 12 1"}},
    {"a fork reads a control point register that the domain shader lacks",
     .hs = HULL(1, 1, "isoline", "integer", "point") "hs_control_point_phase;"
     "dcl_output o0.x; dcl_output o3.x; mov o0.x, l(5.0); mov o3.x, l(7.0); ret;" LINE_FACTORS
     "hs_fork_phase; dcl_input vocp[1][3].x; dcl_output o2.x; mov o2.x, vocp[0][3].x",
     .ds = DOMAIN(1, "isoline") OUTPUTS "dcl_input vicp[1][0].x; dcl_input vpc2.x;"
     "mov o1.x, vicp[0][0].x; mov o1.y, vpc2.x",
     ONE_PATCH, .cb = "4*1.0", .captures = {{0, 1, 0x3}}, .streams = {"5.0 7.0, 5.0 7.0"}},
    {"forks read every control point, and joins read the forks",
     .hs = HULL(2, 2, "isoline", "integer", "point") "hs_control_point_phase;"
     "dcl_input vOutputControlPointID; dcl_input v[2][1].x; dcl_output o0.x; dcl_temps 1;"
     "mov r0.x, vOutputControlPointID; mul o0.x, v[r0.x + 0][1].x, l(10.0); ret;" LINE_FACTORS
     "hs_fork_phase; dcl_hs_fork_phase_instance_count 2; dcl_input vForkInstanceID;"
     "dcl_input vicp[2][1].x; dcl_input vocp[2][0].x; dcl_output o2.x; dcl_output o3.x;"
     "dcl_temps 1; dcl_indexrange o2.x 2; mov r0.x, vForkInstanceID.x;"
     "add o[r0.x + 2].x, vicp[0][1].x, vocp[r0.x + 0][0].x; ret;"
     "hs_join_phase; dcl_hs_join_phase_instance_count 2; dcl_input vJoinInstanceID;"
     "dcl_input vpc2.x; dcl_input vpc3.x; dcl_output o2.y; dcl_output o3.y; dcl_temps 1;"
     "dcl_indexrange vpc2.x 2; dcl_indexrange o2.y 2; mov r0.x, vJoinInstanceID.x;"
     "add o[r0.x + 2].y, vpc[r0.x + 2].x, vpc3.x",
     .ds = DOMAIN(2, "isoline") OUTPUTS "dcl_input vpc2.xy; dcl_input vpc3.xy;"
     "mov o1.xy, vpc2.xyxx; mov o1.zw, vpc3.xxxy",
     TWO_PATCHES, .cb = "4*1.0",
     .streams = {"11.0 32.0 21.0 42.0, 11.0 32.0 21.0 42.0, 33.0 76.0 43.0 86.0,"
                 "33.0 76.0 43.0 86.0"}},
    {"factors from instances, beside a constant, reach the domain shader",
     .hs = HULL(1, 1, "isoline", "integer", "point") "hs_fork_phase;"
     "dcl_hs_fork_phase_instance_count 2; dcl_input vForkInstanceID;"
     "dcl_output_siv o0.x, finalLineDensityTessFactor;"
     "dcl_output_siv o1.x, finalLineDetailTessFactor; dcl_temps 1; dcl_indexrange o0.x 2;"
     "mov r0.x, vForkInstanceID.x; mov o[r0.x + 0].x, cb0[r0.x + 0].x; ret;"
     "hs_fork_phase; dcl_output o0.y; mov o0.y, l(0x7F800001)",
     .ds = DOMAIN(1, "isoline") OUTPUTS "dcl_input_siv vpc0.x, finalLineDensityTessFactor;"
     "dcl_input vpc0.y; dcl_input_siv vpc1.x, finalLineDetailTessFactor; mov o1.xy, vpc0.xyxx;"
     "mov o1.z, vpc1.x", ONE_PATCH, .cb = "4*1.0 4*2.0", .captures = {{0, 1, 0x7}},
     .streams = {"1.0 0x7F800001 2.0, 1.0 0x7F800001 2.0, 1.0 0x7F800001 2.0"}},
    {"each phase has its own arrays",
     .hs = HULL(1, 1, "isoline", "integer", "point") LINE_FACTORS
     "hs_fork_phase; dcl_output o2.x; dcl_temps 1; dcl_indexableTemp x0[1], 4; mov r0, cb0[1];"
     "mov x0[0], l(5); mov o2.x, x0[r0.x + 0].x; ret;"
     "hs_fork_phase; dcl_output o2.y; dcl_temps 1; dcl_indexableTemp x0[3], 4; mov r0, cb0[1];"
     "mov x0[r0.y + 0], l(6); mov o2.y, x0[2].x",
     .ds = DOMAIN(1, "isoline") OUTPUTS "dcl_input vpc2.xy; mov o1, vpc2.xyxy",
     ONE_PATCH, .cb = "4*1.0, 0 2 0 0", .captures = {{0, 1, 0x3}}, .streams = {"5 6, 5 6"}},
    {"a hull shader with no output points",
     .hs = HULL(1, 0, "isoline", "integer", "point") LINE_FACTORS,
     .ds = DOMAIN(0, "isoline") OUTPUTS "mov o1, l(1)",
     ONE_PATCH, .cb = "4*1.0", .captures = {{0, 1, 0x1}}, .streams = {"1 1"}},
    {"all five stages",
     .hs = HULL(1, 1, "isoline", "integer", "point") LINE_FACTORS,
     .ds = DOMAIN(1, "isoline") OUTPUTS "dcl_input vDomain.x; mov o1, vDomain.x;"
     "mad o0, vDomain.x, l(1.0, 0, 0, 0), l(-0.5, 0.5, 0.25, 1.0)",
     .gs = "dcl_inputprimitive point; dcl_outputtopology pointlist; dcl_maxout 1;" OUTPUTS
     "dcl_input_siv v[1][0].xyzw, position; dcl_input v[1][1].x; mov o0, v[0][0];"
     "add o1, v[0][1].x, l(5.0); emit",
     ONE_PATCH, .cb = "4*1.0", .width = 2, .height = 2, .lanes = 1, .expect = "5.0 6.0, . .",
     .depth = "~0.25 ~0.25, 0.5 0.5"},
};
/* clang-format on */

DXBC_TABLE(tessellation, 1 << VARIANT_UNFLIPPED | 1 << VARIANT_SEPARABLE);
