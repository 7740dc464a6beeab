/* Hostile TGSI shaders, in the shorthand of tgsi/input/tables.h. */
#ifndef SLUICE_TESTS_GUARDS_TGSI_TABLES_H
#define SLUICE_TESTS_GUARDS_TGSI_TABLES_H

#include "guards/tables.h"

/* clang-format off */
#define EACH_LANE(statement) "UARL ADDR[0], A;" IN_EACH_LANE(statement)
/* A shader that draws the whole target, with `statements` giving OUT[1] for the pixels. */
#define COVERING(statements) \
    "PROPERTY GS_INPUT_PRIMITIVE TRIANGLES; PROPERTY GS_OUTPUT_PRIMITIVE TRIANGLE_STRIP;" \
    "PROPERTY GS_MAX_OUTPUT_VERTICES 3; DCL IN[][0], POSITION; DCL IN[][1], GENERIC[7];" \
    "DCL OUT[0], POSITION; DCL OUT[1], GENERIC[7];" statements "MOV OUT[0], IN[0][0];" \
    "EMIT IMM[0].x; MOV OUT[0], IN[1][0]; EMIT IMM[0].x; MOV OUT[0], IN[2][0]; EMIT IMM[0].x"
#define TRIANGLE .vertices = "-1.0 -1.0 0.0 1.0 4*7.0, 3.0 -1.0 0.0 1.0 4*7.0," \
    "-1.0 3.0 0.0 1.0 4*7.0"
/* The same in two stages. `statements` give OUT[4] of the patch, and OUT[1] for the pixels. */
#define CONTROL(statements) "PROPERTY TCS_VERTICES_OUT 3; DCL IN[][0], POSITION;" \
    "DCL IN[][1], GENERIC[7]; DCL SV[0], INVOCATIONID; DCL OUT[][0], POSITION;" \
    "DCL OUT[][1], GENERIC[1]; DCL OUT[2], TESSOUTER; DCL OUT[3], TESSINNER; DCL OUT[4], PATCH[1];" \
    "MOV OUT[SV[0].x][0], IN[SV[0].x][0]; U2F OUT[2], IMM[0].y; U2F OUT[3], IMM[0].y;" statements
#define EVALUATION(statements) "PROPERTY TES_PRIM_MODE 4; PROPERTY TES_SPACING 2;" \
    "DCL IN[][0], POSITION; DCL IN[][1], GENERIC[1]; DCL IN[2], PATCH[1]; DCL SV[0], TESSCOORD;" \
    "DCL OUT[0], POSITION; DCL OUT[1], GENERIC[7]; MUL T, IN[0][0], SV[0].x;" \
    "MAD T, IN[1][0], SV[0].y, T; MAD OUT[0], IN[2][0], SV[0].z, T;" statements
#define ONE_PATCH TRIANGLE, .control_points = 3
/* clang-format on */

extern const struct guard_table indices_guards, choices_guards, variables_guards, outputs_guards,
    loops_guards, barriers_guards;

#endif
