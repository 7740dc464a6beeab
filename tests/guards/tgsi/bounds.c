/* Indices and addresses. */
#include "guards/tgsi/tables.h"

/* clang-format off */
#define READ_CONSTANT(lane) "MOV OUT[0]." lane ", CONST[1][ADDR[0]." lane "].x;"
#define READ_IMMEDIATE(lane) "MOV OUT[0]." lane ", IMM[ADDR[0]." lane "].w;"
#define USE_ARRAY(lane) "MOV TEMP[ADDR[0]." lane "+9](1), B;" \
    "MOV T." lane ", TEMP[ADDR[0]." lane "+9](1).x;"
#define READ_VERTEX(lane) "MOV OUT[1]." lane ", IN[ADDR[0]." lane "][1].x;"
#define READ_PATCH(lane) "ADD OUT[4]." lane ", IN[ADDR[0]." lane "][1].x," \
    "OUT[ADDR[0]." lane "][1].x;"
#define FETCH(lane) "MOV U, IMM[0].x; MOV U." lane ", A." lane "; TXF T, U, SAMP[0], 2D_ARRAY;" \
    "MOV OUT[0]." lane ", T.x;"
#define USE_WORDS(place) "> LOAD " place ", A.x; > LOAD " place ", A.y; STORE " place ", A.x, B;" \
    "STORE " place ", A.y, B; > ATOMUADD " place ", A.z, B"
#define USE_COUNTER(lane) "ATOMUADD U." lane ", HWATOMIC[2][ADDR[0]." lane "], IMM[0].x, IMM[0].y;"
#define USE_IMAGE(lane) "MOV U, IMM[0].x; MOV U.y, A." lane "; STORE IMAGE[0], U, A, 2D;" \
    "> LOAD IMAGE[0].xxxx, U, 2D;"
/* For three vertices. */
#define WILD_VERTICES "3 -1 0x40000000 0x80000000"

static const struct dxbc_case indices[] = {
    {"a constant buffer", "DCL CONST[1][0..1];" EACH_LANE(READ_CONSTANT), .cb = WILD,
     .given = {{"cb1", "8*7.0"}}, .expect = "4*0"},
    {"immediates", "IMM FLT32 {7.0, 7.0, 7.0, 7.0};" EACH_LANE(READ_IMMEDIATE), .cb = WILD,
     .expect = "4*0"},
    {"an array",
     "DCL TEMP[8]; DCL TEMP[9..10], ARRAY(1); DCL TEMP[11];" EACH_LANE(USE_ARRAY)
     "ADD T, T, TEMP[8]; ADD T, T, TEMP[9]; ADD T, T, TEMP[10]; ADD OUT[0], T, TEMP[11]",
     .cb = WILD " 4*7.0", .expect = "4*0"},
    {"the vertices of a primitive", .gs = COVERING(EACH_LANE(READ_VERTEX)), .cb = WILD_VERTICES,
     TRIANGLE, .expect = "4*0"},
    {"a control shader's vertices",
     .hs = CONTROL("MOV OUT[SV[0].x][1], IN[0][1]; BARRIER;" EACH_LANE(READ_PATCH)),
     .ds = EVALUATION("MOV OUT[1], IN[2]"), .cb = WILD_VERTICES, ONE_PATCH, .expect = "4*0"},
    {"an evaluation shader's vertices", .hs = CONTROL("MOV OUT[SV[0].x][1], IN[0][1]"),
     .ds = EVALUATION(EACH_LANE(READ_VERTEX)), .cb = WILD_VERTICES, ONE_PATCH, .expect = "4*0"},
    {"texels, layers and levels", "DCL SAMP[0];" IN_EACH_LANE(FETCH),
     .cb = "0x40000000 -1 2 2",
     .given = {{"t0", "10*7.0", TEXTURE("R32_FLOAT", .width = 2, .height = 2, .layers = 2,
                                        .levels = 2)}}, .expect = "4*0"},
    {"a buffer", .cs = "DCL BUFFER[1];" USE_WORDS("BUFFER[1]"), .cb = "8 -4 16 0, 5 6 7 8",
     .given = {{"u0", "12*.", "3 4 0 0, 4*0, 0 _ _ _"},
               {"u1", "1 2 3 4 . .", "1 2 5 6 . .", .view.count = 4}}},
    {"shared memory",
     .cs = "DCL MEMORY[0], SHARED; STORE MEMORY[0], IMM[0].x, C;" USE_WORDS("MEMORY[0]")
     "; > LOAD MEMORY[0], IMM[0].x", .cb = "32768 -4 0x80000000 0, 5 6 7 8, 1 2 3 4",
     .given = {{"u0", "16*.", "8*0, 0 _ _ _, 1 2 3 4"}}},
    {"counters", .cs = "DCL HWATOMIC[2][0..1];" EACH_LANE(USE_COUNTER) "> MOV U", .cb = WILD,
     .given = {{"u0", "4*.", "4*0"}, {"u2", "5 6", "5 6", .space = SLUICE_TGSI_SPACE_COUNTERS}}},
    {"an image", .cs = "DCL IMAGE[0], 2D, PIPE_FORMAT_R32_UINT, WR;" IN_EACH_LANE(USE_IMAGE),
     .cb = WILD,
     .given = {{"u0", "16*.", "16*0"},
               {"u0", "4*7", "4*7", SQUARE("R32_UINT", 2), .space = SLUICE_TGSI_SPACE_IMAGES}}},
};

#define USE_TEMPORARY(lane) "MOV TEMP[ADDR[0]." lane "], B; MOV OUT[0]." lane \
    ", TEMP[ADDR[0]." lane "].x;"
#define READ_INPUT(lane) "MOV OUT[0]." lane ", IN[ADDR[0]." lane "].x;"
#define WRITE_OUTPUT(lane) "MOV OUT[ADDR[0]." lane "], B;"
#define READ_BUFFER(lane) "MOV OUT[0]." lane ", CONST[ADDR[0]." lane "][0].x;"
#define USE_SAMPLER(lane) "TXF T, IMM[0].x, SAMP[ADDR[0]." lane "], 2D; MOV OUT[0]." lane ", T.x;"
#define USE_SLOT(lane) "STORE BUFFER[ADDR[0]." lane "].x, IMM[0].w, A;" \
    "LOAD U." lane ", BUFFER[ADDR[0]." lane "].xxxx, IMM[0].w;" \
    "STORE IMAGE[ADDR[0]." lane "], IMM[0].x, A, 2D;"
#define IMAGE(name) {name, "7", "7", SQUARE("R32_UINT", 1), .space = SLUICE_TGSI_SPACE_IMAGES}

static const struct dxbc_case choices[] = {
    {"temporaries outside any array", EACH_LANE(USE_TEMPORARY) "ADD OUT[0], OUT[0], T",
     .cb = "8 -1 0x40000000 0x80000000, 4*7.0", .expect = "4*0"},
    {"inputs", "DCL IN[0], GENERIC[7], CONSTANT; DCL IN[1], POSITION, LINEAR;"
     EACH_LANE(READ_INPUT), .cb = WILD, TRIANGLE, .expect = "4*0"},
    {"outputs", .vs = "DCL IN[0]; DCL OUT[0], POSITION; DCL OUT[1], GENERIC[7]; MOV OUT[0], IN[0];"
     EACH_LANE(WRITE_OUTPUT), .cb = WILD " 4*7.0", .expect = "4*0"},
    {"the slots of constant buffers", "DCL CONST[1][0];" EACH_LANE(READ_BUFFER), .cb = WILD,
     .given = {{"cb1", "4*7.0"}, {"cb2", "4*7.0"}}, .expect = "4*0"},
    {"the slots of samplers", "DCL SAMP[0..1]; DCL SVIEW[0..1], 2D, FLOAT;" EACH_LANE(USE_SAMPLER),
     .cb = WILD, .expect = "4*0",
     .given = {{"t0", "7.0", SQUARE("R32_FLOAT", 1)}, {"t1", "7.0", SQUARE("R32_FLOAT", 1)},
               {"t2", "7.0", SQUARE("R32_FLOAT", 1)}}},
    {"the slots of buffers and images",
     .cs = "DCL BUFFER[1]; DCL IMAGE[0..1], 2D, PIPE_FORMAT_R32_UINT, WR;" EACH_LANE(USE_SLOT)
     "> MOV U", .cb = WILD,
     .given = {{"u0", "5*.", "4*0 ."}, {"u1", "5*7", "5*7"}, {"u2", "5*7", "5*7"}, IMAGE("u0"),
               IMAGE("u1"), IMAGE("u2")}},
};
/* clang-format on */

GUARD_TABLE(indices, SLUICE_GUARD_BOUNDS);
GUARD_TABLE(choices, SLUICE_GUARD_BOUNDS | NO_SWITCH);
