/* Arithmetic, flow and indexing, with the results that Mesa's description of TGSI gives. */
#include "tgsi/input/tables.h"

/* Room for `count` words, which must end up as `words`. */
#define GIVES(count, words) .given = {{"u0", #count "*.", words}}

static const struct dxbc_case cases[] = {
    {"scalar operations read x", .cb = "4.0 9.0 9.0 9.0, 3.0 9.0 9.0 9.0",
     .cs = "> RCP A; > RSQ A; > SQRT A; > EX2 B; > LG2 A; > POW A, B; > SIN A; > COS A",
     GIVES(32, "4*~0.25 4*~0.5 4*~2.0 4*~8.0 4*~2.0 4*~64.0 4*~-0.7568 4*~-0.6536")},
    {"legacy vectors", .cb = "2.5 4.0 3.0 0.5, -10.0 1.0 2.0 4.0",
     .cs = "> LIT A; > LIT B; > EXP A; > LOG B; > DST A, B; > XPD A, B; > DPH A, B; > SCS A.y;"
           "> LRP A.w, A, B; > SUB A, B; > ABS B; > DP2 A, B",
     GIVES(48, "1.0 2.5 ~2.0 1.0, 1.0 0 0 1.0, ~4.0 0.5 ~5.657 1.0, 3.0 ~1.25 ~3.3219 1.0,"
               "1.0 4.0 3.0 4.0, 5.0 -35.0 42.5 1.0, 4*-11.0, ~-0.6536 ~-0.7568 0 1.0,"
               "-3.75 2.5 2.5 2.25, 12.5 3.0 1.0 -3.5, 10.0 1.0 2.0 4.0, 4*-21.0")},
    {"LIT of a base of 0", .cb = "1.0 -1.0 0.0 -2.0, 1.0 0.0 0.0 0.0", .cs = "> LIT A; > LIT B",
     GIVES(8, "1.0 1.0 0 1.0, 4*1.0")},
    {"each way to write a double",
     .cs = "IMM FLT64 {0x00000000, 0x3FF80000, -0x1.8p+1}; IMM FLT64 {0.1, 0x4000000000000000}; > "
           "MOV IMM[1]; > MOV IMM[2]",
     GIVES(8, "1.5d -3.0d 0.1d 2.0d")},
    {"comparisons and rounding", .cb = "-1.5 2.5 0.0 7.0, 1.0 2.5 -3.0 nan",
     .cs = "> SGT A, B.xyzz; > SLE A, B.xyzz; > SNE A, B; > FSLT A, B; > FSGE A, B; > FSEQ A, B;"
           "> FSNE A, B; > CMP B, A.w, A.x; > MAX A, B; > SSG A; > ROUND A; > TRUNC A; > CEIL A;"
           "> ARL A; > ARR A; > FMA_SAT A, A.y, -|A|",
     GIVES(64, "0 0 1.0 1.0, 1.0 1.0 0 0, 1.0 0 1.0 1.0, -1 0 0 0, 0 -1 -1 0, 0 -1 0 0, -1 0 -1 -1,"
               "-1.5 -1.5 7.0 -1.5, 1.0 2.5 0 7.0, -1.0 1.0 0 1.0, -2.0 2.0 0 7.0, -1.0 2.0 0 7.0,"
               "-1.0 3.0 0 7.0, -2 2 0 7, -2 2 0 7, 0 1.0 0 1.0")},
    {"zero wins on request", .cb = "0.0 0.0 2.0 0.0, inf nan 3.0 1.0",
     .cs = "PROPERTY MUL_ZERO_WINS 1; > MUL A, B; > DP3 A, B", GIVES(8, "0 0 6.0 0, 4*6.0")},
    {"signed integers", .cb = "-7 7 0x80000000 5, 2 -2 -1 0",
     .cs = "> IDIV A, B; > MOD A, B; > UDIV A.yyww, B.xwxw; > UMOD A.yyww, B.xwxw; > IABS A;"
           "> ISSG B; > INEG B; > UADD -B, |A|; > ISHR A, B.x; > USHR A, B.z; > IMIN A, B;"
           "> UMAX A, B; > ISLT A, B; > UCMP B, A, A.y; > IMSB A; > UMSB B; > LSB B; > POPC B;"
           "> BREV B",
     GIVES(76, "-3 -3 0x80000000 -1, -1 1 0 -1, 3 -1 2 -1, 1 -1 1 -1, 7 7 0x80000000 5, 1 -1 -1 0,"
               "-2 2 1 0, 5 9 0x80000001 5, -2 1 0xE0000000 1, 1 0 1 0, -7 -2 0x80000000 0,"
               "-7 -2 -1 5, -1 0 -1 0, -7 7 0x80000000 7, 2 2 30 2, 1 31 31 -1, 1 1 0 -1,"
               "1 31 32 0, 0x40000000 0x7FFFFFFF -1 0")},
    {"bit fields may be 32 wide", .cb = "4*0x8765F321, 12 0 4 28, 4 32 0 4",
     .cs = "> UBFE A, B, C; > IBFE A, B, C; > BFI A, IMM[0].y, B, C",
     GIVES(12, "15 0x8765F321 0 8, -1 0x8765F321 0 -8, 0x87651321 1 0x8765F321 0x1765F321")},
    {"packing", .cb = "1.0 -2.0 0.2 0.0, 0xC0003C00 0xFFFF0000 0x00807F81 0x0033FF00",
     .cs = "> PK2H A; > PK2US A; > PK4B A; > PK4UB A; > UP2H B.x; > UP2US B.y; > UP4B B.z; > UP4UB "
           "B.w",
     GIVES(32, "4*0xC0003C00 4*0xFFFF 4*0x0019817F 4*0x003300FF, 1.0 -2.0 1.0 -2.0, 0 ~1.0 0 ~1.0,"
               "~-1.0 ~1.0 -1.0 0, 0 ~1.0 ~0.2 0")},
    {"doubles round", .cb = "-2.5d 3.5d, 0.75d -4503599627370495.5d",
     .cs =
         "> DTRUNC A; > DFLR A; > DCEIL A; > DROUND A; > DFRAC A; > DTRUNC B; > DROUND B; > DSSG A;"
         "> DABS A; > DNEG A; > DADD_SAT -|A|, A.zwzw",
     GIVES(44,
           "-2.0d 3.0d, -3.0d 3.0d, -2.0d 4.0d, -2.0d 4.0d, 0.5d 0.5d, 0.0d -4503599627370495.0d,"
           "1.0d -4503599627370496.0d, -1.0d 1.0d, 2.5d 3.5d, 2.5d -3.5d, 1.0d 0.0d")},
    {"doubles scale and convert", .cb = "2.0d 0.25d, 1e300d 0.0d, 3 9 -2 9, 1.5 -8.0 0 0",
     .cs = "> DSQRT A; > DSQRT B; > DRSQ A.zwzw; > DLDEXP A, C; > F2D D; > I2D C.zxxx; > D2F A;"
           "> D2U A; > DSLT A, A.zwxy; > DMAD A, A, A; DFRACEXP U, TEMP[2], A; > MOV U; > MOV "
           "TEMP[2]",
     GIVES(48, "1.4142135623730951d 0.5d, 1e150d 0.0d, 2.0d 2.0d, 16.0d 0.0625d, 1.5d -8.0d,"
               "-2.0d 3.0d, 2.0 0.25 0 0, 2 0 0 0, 0 0 -1 -1, 6.0d 0.3125d, 0.5d 0.5d, 4*2")},
    {"an index stays in its array", .cb = "1 2 -1 100, 5 6 7 8",
     .cs = "DCL TEMP[8..9], ARRAY(1); DCL TEMP[10]; UARL ADDR[0], A; MOV TEMP[10], B;"
           "MOV TEMP[ADDR[0].x+8](1).yw, B; MOV TEMP[ADDR[0].y+8](1), A; MOV TEMP[ADDR[0].x+2], B;"
           "> MOV TEMP[9]; > MOV TEMP[10]; > MOV TEMP[ADDR[0].y+8](1); > MOV TEMP[ADDR[0].y+1];"
           "> MOV CONST[ADDR[0].z+2]; > MOV CONST[ADDR[0].z]; > MOV CONST[ADDR[0].z+1][1];"
           "> MOV IMM[ADDR[0].z+1]; > MOV IMM[ADDR[0].w]",
     GIVES(36, "0 6 0 8, 5 6 7 8, 4*0, 5 6 7 8, 5 6 7 8, 4*0, 5 6 7 8, 0 1 2 16, 4*0")},
    {"switch, continue and calls", .cb = "4 -0.0 0 0",
     .cs =
         "BGNLOOP; UADD U.x, U, IMM[0].y; SWITCH U.x; CASE IMM[0].y; CONT; CASE IMM[0].z;"
         "UADD U.y, U, IMM[0].w; DEFAULT; CAL :20; ENDSWITCH; USEQ U.w, U.x, A.x; UIF U.w; BRK;"
         "ENDIF; ENDLOOP; > MOV U; END; BGNSUB; IF A.y; RET; ENDIF; UADD U.z, U, IMM[0].y; ENDSUB",
     GIVES(4, "4 16 3 -1")},
};

DXBC_TABLE(arithmetic, 0);
