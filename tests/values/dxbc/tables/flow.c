/* Branches, loops, switches and subroutines. */
#include "values/dxbc/cases.h"

/* clang-format off */
/* r0.x is the pixel's column, so that neighbours take different paths. */
#define BY_COLUMN POSITION "ftou r0.x, v0.x;"

static const struct dxbc_case cases[] = {
    {"conditions test bits",
     "mov o0, l(0); if_nz cb0[0].x; mov o0.x, l(1); endif; if_z cb0[0].x; mov o0.y, l(1); endif;"
     "if_nz cb0[0].y; mov o0.z, l(1); else; mov o0.z, l(2); endif;"
     "if_nz cb0[0].z; if_z cb0[0].y; mov o0.w, l(3); else; mov o0.w, l(4); endif; endif",
     .model = "4_0", .cb = "-0.0 0 1 0", .expect = "1 0 2 3"},
    {"break and breakc",
     "mov r0, l(0); loop; iadd r0.x, r0.x, l(1); uge r1.x, r0.x, cb0[0].x; breakc_nz r1.x; endloop;"
     "loop; ult r1.x, r0.y, cb0[0].y; breakc_z r1.x; iadd r0.y, r0.y, l(1); endloop;"
     "loop; iadd r0.z, r0.z, l(1); if_nz cb0[0].x; break; endif; iadd r0.w, r0.w, l(1); endloop;"
     "mov o0, r0", .cb = "300 5 0 0", .expect = "300 5 1 0"},
    {"continue and continuec",
     "mov r0, l(0); loop; iadd r0.x, r0.x, l(1); ult r1.x, cb0[0].x, r0.x; breakc_nz r1.x;"
     "and r1, r0.x, l(1, 2, 4, 0); continuec_nz r1.x; iadd r0.y, r0.y, r0.x; continuec_z r1.y;"
     "iadd r0.z, r0.z, r0.x; if_nz r1.z; continue; endif; iadd r0.w, r0.w, r0.x; endloop;"
     "mov o0, r0", .cb = "10 0 0 0", .expect = "11 30 18 12"},
    {"nested loops of different lengths in each pixel",
     BY_COLUMN "mov r1, l(0); loop; uge r2.x, r1.x, r0.x; breakc_nz r2.x; iadd r1.x, r1.x, l(1);"
     "mov r1.y, l(0); loop; uge r2.x, r1.y, r1.x; breakc_nz r2.x; iadd r1.yz, r1, l(1); endloop;"
     "endloop; mov o0, r1.z", .width = 5, .lanes = 1, .expect = "0 1 3 6 10"},
    {"switch",
     BY_COLUMN "iadd r0.x, r0.x, l(-1); switch r0.x; case l(-1); mov o0, l(10); break;"
     "case l(1); case l(3); mov o0, l(20); break; default; mov o0, l(30); break;"
     "case l(2); mov o0, l(40); break; endswitch",
     .width = 6, .lanes = 1, .expect = "10 30 20 40 20 30"},
    {"switches that are empty, lack a default or end in a label",
     BY_COLUMN "mov o0, l(1); switch r0.x; endswitch; switch r0.x; case l(1); mov o0, l(2); break;"
     "case l(0x80000000); mov o0, l(3); break; case l(2); endswitch",
     .width = 3, .lanes = 1, .expect = "1 2 1"},
    {"in a switch, break leaves the switch and continue goes round the loop",
     "mov r0, l(0); loop; iadd r0.x, r0.x, l(1); ult r1.x, cb0[0].x, r0.x; breakc_nz r1.x;"
     "switch r0.x; case l(1); continue; case l(2); breakc_nz cb0[0].x; iadd r0.y, r0.y, l(100);"
     "break; case l(3); switch cb0[0].x; case l(5); continuec_nz r0.x; break; endswitch; break;"
     "default; loop; iadd r0.y, r0.y, l(1); break; endloop; iadd r0.z, r0.z, l(1); break;"
     "endswitch; iadd r0.w, r0.w, r0.x; endloop; mov o0, r0",
     .cb = "5 0 0 0", .expect = "6 2 2 11"},
    {"the same in a switch that has one body",
     "mov r0, l(0); loop; iadd r0.x, r0.x, l(1); ult r1.x, cb0[0].x, r0.x; breakc_nz r1.x;"
     "switch r0.x; case l(9); default; ieq r1.xy, r0.x, l(1, 2, 0, 0); continuec_nz r1.x;"
     "breakc_nz r1.y; iadd r0.y, r0.y, l(100); endswitch; iadd r0.w, r0.w, r0.x; endloop;"
     "mov o0, r0",
     .cb = "3 0 0 0", .expect = "4 100 0 5"},
    {"outputs survive an early return",
     BY_COLUMN "mov o0, l(1); retc_z r0.x; mov o0, l(2); ieq r1, r0.x, l(1, 2, 3, 0);"
     "retc_nz r1.x; mov o0, l(3); if_nz r1.y; ret; endif; mov o0, l(4);"
     "loop; retc_nz r1.z; mov o0, l(5); break; endloop",
     .width = 5, .lanes = 1, .expect = "1 2 3 4 5"},
    {"subroutines share the registers",
     "mov r0, l(0); call l1; callc_nz cb0[0].x, l0; callc_z cb0[0].x, l0; callc_z cb0[0].y, l2;"
     "mov o0, r0; ret;"
     "label l1; iadd r0.x, r0.x, l(1); call l0; call l0; ret;"
     "label l2; mov o1, cb0[0]; mov r0.z, l(1); retc_nz cb0[0].x; mov r0.w, l(1); ret;"
     "label l0; iadd r0.y, r0.y, l(10)", .cb = "-0.0 0 3 4", .expect = "1 30 1 0, -0.0 0 3 4"},
    {"nop, abort and debug_break do nothing outside a debugger",
     "mov o0, l(1); nop; debug_break; if_z cb0[0].x; abort; endif; mov o0.yw, cb0[0]",
     .cb = "5 6 7 8", .expect = "1 6 1 8"},
    {"code after the last ret never runs", "mov o0, cb0[0]; ret; mov o0, l(0)",
     .cb = "1 2 3 4", .expect = "1 2 3 4"},
    {"a vertex shader that returns early still has its position adjusted",
     .vs = PASS_POSITION "dcl_output o1.xyzw; mad o0, v0, l(1.0, 0.5, 1.0, 1.0), l(0, 0.5, 0, 0);"
     "mov o1, l(1); retc_nz cb0[0].x; mov o1, l(2)",
     .cb = "1 0 0 0", .height = 2, .lanes = 1, .expect = "1 .", .depth = "~0.25 0.5"},
    {"cases fall through, into the default and out of it",
     BY_COLUMN "mov r1, l(0); switch r0.x; case l(0); iadd r1, r1, l(1); case l(1);"
     "iadd r1, r1, l(10); default; iadd r1, r1, l(100); case l(2); iadd r1, r1, l(1000); break;"
     "case l(3); iadd r1, r1, l(5); endswitch; mov o0, r1",
     .width = 5, .lanes = 1, .expect = "1111 1110 1000 5 1100"},
    {"a constant selector finds a shared label, and one above 2^31",
     "if_nz l(1); switch cb0[0].x; case l(0); case l(1); case l(2); mov o0.xy, l(5); break; default;"
     "mov o0.xy, l(6); break; endswitch; endif;"
     "switch cb0[0].y; case l(-2); mov o0.zw, l(7); break;"
     "case l(-1); mov o0.zw, l(8); break; default; mov o0.zw, l(9); break; endswitch",
     .cb = "1 -2 0 0", .expect = "5 5 7 7"},
    {"a case falls through unless it breaks, continues or returns",
     BY_COLUMN "ieq r2, r0.x, l(0, 1, 2, 3); mov o0, l(1); loop; breakc_nz r3.x; mov r3.x, l(1);"
     "switch l(7); case l(7); breakc_nz r2.x; continuec_nz r2.y; retc_nz r2.z; case l(8);"
     "iadd r1, r1, l(100); endswitch; iadd r1, r1, l(10); endloop; iadd o0, r1, l(2)",
     .width = 4, .lanes = 1, .expect = "12 2 1 112"},
};
/* clang-format on */

DXBC_TABLE(flow, 0);
