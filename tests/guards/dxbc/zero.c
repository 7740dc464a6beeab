/* Reads of what nothing has written. */
#include "guards/dxbc/tables.h"

/* clang-format off */
#define ONE_POINT .vertices = ORIGIN "4*1.0", .topology = POINT_LIST
#define POINT_TO_POINT "dcl_inputprimitive point; dcl_outputtopology pointlist; dcl_maxout 1;"

static const struct dxbc_case variables[] = {
    {"temporaries", "if_nz cb0[0].x; mov r1, l(9); endif; mov r2.yw, l(5); or o0, r1, r2;"
     "mov o1, r4000", .cb = "4*0", .expect = "0 5 0 5, 4*0"},
    {"temporaries in a vertex shader",
     .vs = PASS_POSITION "dcl_output o1.xyzw; mov o0, v0; mov o1, r1", .expect = "4*0"},
    {"arrays",
     "dcl_indexableTemp x0[3], 4; dcl_indexableTemp x1[2], 1; mov r0, cb0[0];"
     "mov x0[r0.x + 0].x, l(9); mov o0, x0[r0.y + 0]; mov o1, x0[0]; mov o2, x1[r0.z + 0]",
     .cb = "0 2 1 0", .expect = "4*0, 9 0 0 0, 4*0"},
    {"temporaries and arrays in a geometry shader",
     .gs = POINT_TO_POINT "dcl_indexableTemp x0[2], 4; dcl_output o1.xyzw; mov o1.xy, r1;"
     "mov o1.zw, x0[1]; emit", ONE_POINT, .streams = {"4*0"}},
    {"temporaries and arrays in a hull shader's phases",
     .hs = ONE_SEGMENT "hs_join_phase; dcl_output o2.xyzw; dcl_temps 2; dcl_indexableTemp x0[2], 4;"
     "mov o2.xy, r1; mov o2.zw, x0[1]",
     .ds = ISOLINES "dcl_input vpc2.xyzw; dcl_output o1.xyzw; mov o1, vpc2",
     ONE_PATCH, .streams = {"8*0"}},
    {"shared memory that an earlier group has filled",
     .cs = "dcl_thread_group 3, 2, 1; dcl_input vThreadIDInGroupFlattened; dcl_uav_raw u0;"
     "dcl_tgsm_structured g0, 4, 100; mov r0.x, vThreadIDInGroupFlattened.x; mov r0.y, l(0);"
     "loop; uge r1.x, r0.x, l(100); breakc_nz r1.x; imm_atomic_exch r1.x, g0, r0.xyxx, l(-1);"
     "atomic_or u0, l(0), r1.x; atomic_iadd u0, l(4), l(1); iadd r0.x, r0.x, l(6); endloop",
     .groups = {64}, .given = {{"u0", "0 0", "0 6400"}}},
};

static const struct dxbc_case outputs[] = {
    {"targets and depth", "dcl_output oDepth; if_nz cb0[0].x; mov o0, l(9); mov oDepth, l(1.0);"
     "endif; mov o1.z, l(5)", .cb = "4*0", .expect = "4*0, 0 0 5 0", .depth = "0"},
    {"varyings",
     "dcl_input_ps constant v1.xyzw; dcl_input_ps linear v2.xyzw; dcl_input_ps linear v5.xyzw;"
     "mov o0, v1; mov o1, v2; mov o2, v5",
     .vs = PASS_POSITION "dcl_output o1.xyzw; dcl_output o2.x; mov o0, v0; if_nz cb0[0].x;"
     "mov o1, l(9); endif", .cb = "4*0", .expect = "12*0"},
    {"what a geometry shader reads and emits",
     .gs = POINT_TO_POINT "dcl_input v[1][3].xyzw; dcl_output o1.xyzw; mov o1.xy, v[0][3]; emit",
     ONE_POINT, .streams = {"4*0"}},
    {"control points and patch constants", .hs = ONE_SEGMENT,
     .ds = ISOLINES "dcl_input vicp[2][4].xyzw; dcl_input vpc1.xyzw; dcl_input vpc3.xyzw;"
     "dcl_output o1.xyzw; mov o1.x, vicp[1][4]; mov o1.y, vpc1; mov o1.z, vpc3",
     ONE_PATCH, .streams = {"8*0"}},
    {"a position that is not declared", "mov o0, l(9)", .vs = "dcl_output o1.xyzw; mov o1, l(1)",
     ONE_POINT, .expect = "4*."},
    {"a primitive's number that the geometry shader does not give",
     "dcl_input_ps_sgv constant v1.x, primitive_id; mov o0, v1.x",
     .gs = POINT_TO_POINT "dcl_output_siv o0.xyzw, position; mov o0, l(0, 0, 0, 1.0); emit",
     .vertices = "24*1.0", .topology = POINT_LIST, .expect = "4*0"},
};
/* clang-format on */

GUARD_TABLE(variables, SLUICE_GUARD_ZERO);
GUARD_TABLE(outputs, SLUICE_GUARD_ZERO | NO_SWITCH);
