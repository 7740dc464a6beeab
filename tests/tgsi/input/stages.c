/* Coordinates, linking, and the geometry and tessellation stages. */
#include "tgsi/input/tables.h"

/* The harness draws as Direct3D does, with y = 1 at row 0: for Gallium, a negative viewport. Only
 * OpenGL takes that from the host's uniforms. */
#define ON_SPLIT (ON_SPIRV | ON_WGSL | ON_HLSL)

#define TRIANGLE \
    "-1.0 -1.0 0.0 1.0  1.0 0 0 0,  3.0 -1.0 0.0 1.0  2.0 0 0 0,  -1.0 3.0 0.0 1.0  4.0 0 0 0"
#define VARYING "DCL IN[0], GENERIC[7], PERSPECTIVE;"

static const struct dxbc_case cases[] = {
    {"y of -1 is row 0", .except = ON_OPENGL, .height = 2, .lanes = 2,
     .expect = "~0.5 ~0.75, ~0.5 ~0.25"},
    {"flip_y negates y", .except = ON_SPLIT, .height = 2, .lanes = 2,
     .expect = "~0.5 ~0.25, ~0.5 ~0.75"},
    {"the window position, with z from -w to w", .height = 2,
     .ps = "DCL IN[0], POSITION, LINEAR; MOV OUT[0], IN[0]",
     .expect = "0.5 0.5 ~0.625 1.0, 0.5 1.5 ~0.625 1.0"},
    {"the other origin and centre", .height = 2, .lanes = 2,
     .ps = "PROPERTY FS_COORD_ORIGIN LOWER_LEFT; PROPERTY FS_COORD_PIXEL_CENTER INTEGER;"
           "DCL SV[0], POSITION; MOV OUT[0], SV[0]",
     .expect = "0 1.0, 0 0"},
    {"derivatives follow the rows", .width = 2, .height = 2, .lanes = 2,
     .ps = "DCL SV[0], POSITION; DDX OUT[0].x, SV[0]; DDY OUT[0].y, SV[0]", .expect = "8*1.0"},
    {"KILL_IF tests every lane", .width = 2, .lanes = 1, .cb = "0.5 0 0 0",
     .ps = VARYING "SUB T.w, IN[0].x, A.x; KILL_IF T; MOV OUT[0], A", .expect = "0 0.5"},
    {"depth is in z", .cb = "0.9 0.9 0.125 0.9", .lanes = 1,
     .ps = "DCL OUT[1], POSITION; MOV OUT[1], A; MOV OUT[0], A.z", .expect = "0.125",
     .depth = "0.125"},
    {"FBFETCH reads its texture", .width = 2, .lanes = 1,
     .ps = "FBFETCH T, OUT[0]; ADD OUT[0], T, T",
     .given = {{"t0", "3.0 4.0", TEXTURE("R32_FLOAT", .width = 2),
                .space = SLUICE_TGSI_SPACE_TARGETS}},
     .expect = "6.0 8.0"},
    {"interpolation at an offset", .cb = "0.25 0.0 0 0", .lanes = 1,
     .ps = VARYING "INTERP_OFFSET OUT[0], IN[0], A", .expect = "~0.75"},
    {"varyings meet by semantic, and a missing one is zero", .cb = "1.0 2.0 3.0 4.0",
     .vs = "DCL IN[0]; DCL OUT[0], GENERIC[200]; DCL OUT[1], COLOR; DCL OUT[2], POSITION; DCL "
           "OUT[3], FOG;"
           "MOV OUT[0], A.x; MOV OUT[1], A.y; MOV OUT[2], IN[0]; MOV OUT[3], A.z",
     .ps = "DCL IN[0], FOG, CONSTANT; DCL IN[1], TEXCOORD, CONSTANT; DCL IN[2], GENERIC[200], "
           "CONSTANT;"
           "MOV OUT[0].x, IN[0]; MOV OUT[0].y, IN[1]; MOV OUT[0].z, IN[2]",
     .expect = "3.0 0 1.0 0"},
    {"a geometry shader indexes its vertices", .vertices = TRIANGLE, .lanes = 1,
     .gs = "PROPERTY GS_INPUT_PRIMITIVE TRIANGLES; PROPERTY GS_OUTPUT_PRIMITIVE TRIANGLE_STRIP;"
           "PROPERTY GS_MAX_OUTPUT_VERTICES 3; DCL IN[][0], GENERIC[7]; DCL IN[][1], POSITION;"
           "DCL OUT[0], POSITION; DCL OUT[1], GENERIC[7]; ADD OUT[1], IN[2][0], IN[3][0];"
           "BGNLOOP; MOV OUT[0], IN[U.x][1]; EMIT IMM[0].x; UADD U.x, U, IMM[0].y;"
           "USEQ T, U.x, IMM[0].w; UIF T; BRK; ENDIF; ENDLOOP",
     .expect = "~4.0"},
    {"tessellation, with outputs read back after a barrier", .vertices = TRIANGLE,
     .control_points = 3, .cb = "4*1.0",
     .hs = "PROPERTY TCS_VERTICES_OUT 3; DCL IN[][0], POSITION; DCL IN[][1], GENERIC[7];"
           "DCL SV[0], INVOCATIONID; DCL OUT[][0], POSITION; DCL OUT[][1], GENERIC[1];"
           "DCL OUT[2], TESSOUTER; DCL OUT[3], TESSINNER; DCL OUT[4], PATCH[1];"
           "MOV OUT[SV[0].x][0], IN[SV[0].x][0]; MOV OUT[SV[0].x][1], IN[SV[0].x][1]; BARRIER;"
           "ADD OUT[4].x, OUT[1][1], OUT[2][1]; MOV OUT[2], A; MOV OUT[3], A",
     .ds =
         "PROPERTY TES_PRIM_MODE 4; PROPERTY TES_SPACING 2; DCL IN[][0], POSITION; DCL IN[1], "
         "PATCH[1];"
         "DCL SV[0], TESSCOORD; DCL SV[1], TESSOUTER; DCL OUT[0], POSITION; DCL OUT[1], GENERIC[7];"
         "MUL T, IN[0][0], SV[0].x; MAD T, IN[1][0], SV[0].y, T; MAD OUT[0], IN[2][0], SV[0].z, T;"
         "MOV OUT[1].xy, IN[1]; MOV OUT[1].z, SV[1]; MOV OUT[1].w, SV[0].y",
     .expect = "~6.0 0 ~1.0 ~0.25"},
};

DXBC_TABLE(stages, 0);
