/* Barriers in divergent control flow: all threads follow the first thread. */
#include "guards/tgsi/tables.h"

/* clang-format off */
#define GROUP "PROPERTY CS_FIXED_BLOCK_WIDTH 64; DCL SV[0], THREAD_ID;"
#define COUNT "ATOMUADD T.x, BUFFER[0], IMM[0].x, IMM[0].y;"
#define TOTAL(expected) .given = {{"u0", "0", expected}}

static const struct dxbc_case barriers[] = {
    {"a barrier in an integer and a float if",
     .cs = GROUP "UIF SV[0].x;" COUNT "BARRIER; ENDIF; U2F U.x, SV[0].x; IF U.x; BARRIER; ELSE;" COUNT
     "ENDIF", TOTAL("64")},
    {"a barrier in a switch",
     .cs = GROUP "SWITCH SV[0].x; CASE IMM[0].x; BARRIER;" COUNT "BRK; DEFAULT; BRK; ENDSWITCH",
     TOTAL("64")},
    {"a barrier after a return", .cs = GROUP "UIF SV[0].x; RET; ENDIF; BARRIER;" COUNT, TOTAL("64")},
    /* MEMORY has the largest size that the API guarantees, so no word is left for the broadcast. */
    {"a barrier in a loop, with shared memory",
     .cs = GROUP "DCL MEMORY[0], SHARED; MOV U.x, SV[0].x; BGNLOOP;"
     "ATOMUADD T.x, MEMORY[0], IMM[0].x, IMM[0].y; BARRIER; UIF U.x; BRK; ENDIF;"
     "MOV U.x, IMM[0].y; ENDLOOP; LOAD U.y, MEMORY[0].xxxx, IMM[0].x;"
     "ATOMUADD T.x, BUFFER[0], IMM[0].x, U.y", TOTAL("8192")},
};
/* clang-format on */

GUARD_TABLE(barriers, NO_SWITCH);
