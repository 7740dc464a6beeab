/* Loops that never end. The budget is 1,000. */
#include "guards/dxbc/tables.h"

/* clang-format off */
/* With no way out at all, a compiler would drop what follows the loop, and so the result. */
#define NEVER "breakc_nz cb0[0].w;"
#define COUNT(lane) "iadd r0." lane ", r0." lane ", l(1);" NEVER
#define NUMBERS .cb = "0 1 3 0"
#define THREADS "dcl_thread_group 4, 1, 1; dcl_uav_raw u0;"
#define TALLY "atomic_iadd u0, l(0), l(1);"

static const struct dxbc_case loops[] = {
    {"an endless loop stops at the budget", "loop;" COUNT("x") "endloop; mov o0, r0", NUMBERS,
     .expect = "1000 0 0 0"},
    {"continue does not skip the budget",
     "loop;" COUNT("x") "continuec_z cb0[0].x;" COUNT("y") "endloop; mov o0, r0", NUMBERS,
     .expect = "1000 0 0 0"},
    {"nor does continue in a switch",
     "loop;" COUNT("x") "switch cb0[0].y; case l(1); continue; default; break; endswitch;"
     COUNT("y") "endloop; mov o0, r0", NUMBERS, .expect = "1000 0 0 0"},
    {"nested and later loops share the budget",
     "loop;" COUNT("x") "loop;" COUNT("y") "endloop;" COUNT("z") "endloop;"
     "loop;" COUNT("w") "endloop; mov o0, r0", NUMBERS, .expect = "1 999 1 0"},
    {"loops in subroutines share the budget",
     "loop;" COUNT("x") "call l0; endloop; mov o0, r0; ret; label l0; mov r0.z, l(0);"
     "loop;" COUNT("y") COUNT("z") "uge r1.x, r0.z, cb0[0].z; breakc_nz r1.x; endloop",
     NUMBERS, .expect = "250 750 3 0"},
    {"a loop inside a switch",
     "switch cb0[0].y; case l(1); loop;" COUNT("x") "endloop; mov r0.y, l(1); default; loop;"
     COUNT("z") "endloop; break; endswitch; mov o0, r0", NUMBERS, .expect = "1000 1 0 0"},
    {"a loop in a method",
     "dcl_function_body fb0; dcl_function_table ft0 = {fb0}; dcl_interface fp0[1][1] = {ft0};"
     "loop;" COUNT("x") "fcall fp0[0][0]; endloop; mov o0, r0; ret; label fb0; loop;" COUNT("y")
     "endloop", NUMBERS, .expect = "1 999 0 0"},
    {"each stage has its own budget",
     "dcl_input_ps constant v1.xyzw; mov r0, v1; loop;" COUNT("y") "endloop; mov o0, r0",
     .vs = PASS_POSITION "dcl_output o1.xyzw; mov o0, v0; loop;" COUNT("x") "endloop; mov o1, r0",
     NUMBERS, .expect = "1000 1000 0 0"},
    {"a geometry shader's loop",
     .gs = "dcl_inputprimitive point; dcl_outputtopology pointlist; dcl_maxout 1;"
     "dcl_output o1.xyzw; loop;" COUNT("x") "endloop; mov o1, r0; emit",
     .vertices = "8*1.0", .topology = POINT_LIST, .streams = {"1000 0 0 0"}, NUMBERS},
    {"the loops of a patch",
     .hs = ONE_SEGMENT "hs_fork_phase; dcl_output o2.xyzw; dcl_temps 1; mov r0, l(0); loop;"
     COUNT("x") "endloop; mov o2, r0",
     .ds = ISOLINES "dcl_input vpc2.xyzw; dcl_output o1.xyzw; mov r0, vpc2; loop;" COUNT("y")
     "endloop; mov o1, r0", NUMBERS, ONE_PATCH,
     .streams = {"1000 1000 0 0, 1000 1000 0 0"}},
    {"each thread has its own budget", .cs = THREADS "loop;" TALLY "endloop",
     .given = {{"u0", "0", "4000"}}},
    {"a loop with a barrier", .cs = THREADS "loop;" TALLY "sync_g_t; endloop",
     .given = {{"u0", "0", "4000"}}},
    {"a barrier in a call, a switch and a continue",
     .cs = THREADS "loop; call l0; switch cb0[0].y; case l(1); sync_g_t; continue; endswitch;"
     TALLY "endloop; ret; label l0;" TALLY "sync_g_t", NUMBERS,
     .given = {{"u0", "0", "4000"}}},
    /* It has 999 left, and the others none. */
    {"at a barrier, the first thread's budget counts for all",
     .cs = THREADS "dcl_input vThreadIDInGroupFlattened; loop; breakc_z vThreadIDInGroupFlattened.x;"
     "endloop; loop;" TALLY "sync_g_t; endloop", .given = {{"u0", "0", "3996"}}},
    {"an atomic minimum spends nothing, and needs nothing",
     .cs = "dcl_uav_raw u0; loop;" TALLY "atomic_imin u0, l(4), l(-1); endloop;"
     "atomic_imin u0, l(4), l(-2)", .given = {{"u0", "0 0", "1000 -2"}}},
};
/* clang-format on */

GUARD_TABLE(loops, SLUICE_GUARD_LOOPS);
