/* Reads of what nothing has written. */
#include "guards/tgsi/tables.h"

/* clang-format off */
static const struct dxbc_case variables[] = {
    {"temporaries", "UIF A.x; MOV T, B; ENDIF; MOV U.yw, B; OR OUT[0], T, U", .cb = "4*0 4*5.0",
     .expect = "0 5.0 0 5.0"},
    {"the address register", "MOV OUT[0], CONST[ADDR[0].w]", .cb = "4*5.0", .expect = "4*5.0"},
    {"arrays", "DCL TEMP[8..10], ARRAY(1); UARL ADDR[0], A; MOV TEMP[ADDR[0].x+8](1).x, B;"
     "OR OUT[0], TEMP[ADDR[0].y+8](1), TEMP[8]", .cb = "0 2 0 0, 4*5.0", .expect = "5.0 0 0 0"},
    {"temporaries in a geometry shader", .gs = COVERING("U2F OUT[1], U;"), TRIANGLE,
     .expect = "4*0"},
    {"shared memory that an earlier group has filled",
     .cs = "PROPERTY CS_FIXED_BLOCK_WIDTH 64; DCL MEMORY[0], SHARED; DCL SV[0], THREAD_ID;"
     "UMUL U.x, SV[0].x, A.x; ATOMXCHG T.x, MEMORY[0], U.x, A.y;"
     "ATOMOR T.x, BUFFER[0], IMM[0].x, T.x; ATOMUADD T.x, BUFFER[0], A.z, IMM[0].y",
     .cb = "256 -1 4 0", .groups = {16}, .given = {{"u0", "0 0", "0 1024"}}},
};

static const struct dxbc_case outputs[] = {
    {"a colour and depth", "DCL OUT[1], POSITION; MOV OUT[0].z, A", .cb = "4*5.0",
     .expect = "0 0 5.0 0", .depth = "0"},
    {"varyings", "DCL IN[0], GENERIC[7], LINEAR; DCL IN[1], GENERIC[9], LINEAR;"
     "DCL IN[2], LAYER, CONSTANT; DCL IN[3], CLIPDIST, LINEAR; OR T, IN[0], IN[1];"
     "OR T, T, IN[2]; OR OUT[0], T, IN[3]",
     .vs = "DCL IN[0]; DCL OUT[0], POSITION; DCL OUT[1], GENERIC[7]; MOV OUT[0], IN[0]",
     .expect = "4*0"},
    {"what a control shader reads back and passes on",
     .hs = CONTROL("MOV OUT[4].x, OUT[2][1]; MOV OUT[4].y, OUT[4].z"),
     .ds = EVALUATION("OR OUT[1], IN[1][1], IN[2]"), ONE_PATCH, .expect = "4*0"},
    {"a position that is not declared", "MOV OUT[0], A",
     .vs = "DCL OUT[0], GENERIC[7]; MOV OUT[0], A", .cb = "4*5.0", .vertices = "8*1.0",
     .topology = POINT_LIST, .expect = "4*0"},
    {"a primitive's number that the geometry shader does not give",
     "DCL IN[0], PRIM_ID, CONSTANT; U2F OUT[0], IN[0].x", .gs = COVERING(""), .expect = "4*0"},
};
/* clang-format on */

GUARD_TABLE(variables, SLUICE_GUARD_ZERO);
GUARD_TABLE(outputs, SLUICE_GUARD_ZERO | NO_SWITCH);
