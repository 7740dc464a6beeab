/* Loops that never end. The budget is 1,000. */
#include "guards/tgsi/tables.h"

/* clang-format off */
/* With no way out at all, a compiler would drop what follows the loop, and so the result. */
#define NEVER "UIF D.w; BRK; ENDIF;"
#define COUNT(lane) "UADD U." lane ", U, IMM[0].y;" NEVER
#define SHOW "U2F OUT[0], U"
#define TALLY "ATOMUADD T.x, BUFFER[0], IMM[0].x, IMM[0].y;"

static const struct dxbc_case loops[] = {
    {"an endless loop", "BGNLOOP;" COUNT("x") "ENDLOOP;" SHOW, .expect = "1000.0 0 0 0"},
    {"continue", "BGNLOOP;" COUNT("x") "UIF A.x; CONT; ENDIF;" COUNT("y") "ENDLOOP;" SHOW,
     .cb = "4*1", .expect = "1000.0 0 0 0"},
    {"continue in a switch",
     "BGNLOOP;" COUNT("x") "SWITCH A.x; CASE IMM[0].y; CONT; DEFAULT; BRK; ENDSWITCH;" COUNT("y")
     "ENDLOOP;" SHOW, .cb = "4*1", .expect = "1000.0 0 0 0"},
    {"a loop inside a switch",
     "SWITCH A.x; CASE IMM[0].y; BGNLOOP;" COUNT("x") "ENDLOOP;" COUNT("y") "ENDSWITCH;" SHOW,
     .cb = "4*1", .expect = "1000.0 1.0 0 0"},
    {"nested and later loops",
     "BGNLOOP;" COUNT("x") "BGNLOOP;" COUNT("y") "ENDLOOP;" COUNT("z") "ENDLOOP; BGNLOOP;"
     COUNT("w") "ENDLOOP;" SHOW, .expect = "1.0 999.0 1.0 0"},
    {"loops in subroutines",
     "BGNLOOP;" COUNT("x") "CAL :9; ENDLOOP;" SHOW "; END; BGNSUB; BGNLOOP;" COUNT("y")
     "AND U.z, U.y, A.x; UIF U.z; CONT; ENDIF; RET; ENDLOOP; ENDSUB", .cb = "4*3",
     .expect = "200.0 800.0 0 0"},
    {"a control shader's loops, on both sides of a barrier",
     .hs = CONTROL("BGNLOOP;" COUNT("x") "ENDLOOP; BARRIER; BGNLOOP;" COUNT("y") "ENDLOOP;"
                   "U2F OUT[4], U"),
     .ds = EVALUATION("MOV OUT[1], IN[2]"), ONE_PATCH, .expect = "~1000.0 0 0 0"},
    {"a loop with a barrier",
     .cs = "PROPERTY CS_FIXED_BLOCK_WIDTH 4; BGNLOOP;" TALLY "BARRIER; ENDLOOP",
     .given = {{"u0", "0", "4000"}}},
};
/* clang-format on */

GUARD_TABLE(loops, SLUICE_GUARD_LOOPS);
