/* Barriers in divergent control flow: all threads follow the first thread. */
#include "guards/dxbc/tables.h"

/* clang-format off */
#define GROUP "dcl_thread_group 64, 1, 1; dcl_uav_raw u0; dcl_input vThreadIDInGroupFlattened;"
#define LOAD_INDEX "mov r0.x, vThreadIDInGroupFlattened.x;"
#define COUNT(offset) "atomic_iadd u0, l(" #offset "), l(1);"
#define SYNC "sync_g_t;"
#define COUNTS(expected) .given = {{"u0", "0 0 0 0", expected}}
/* The first thread makes 3 iterations. Each thread then adds the first shared word to u0. */
#define FULL_SHARED_MEMORY(bytes, update) \
    GROUP "dcl_tgsm_raw g0, " #bytes ";" LOAD_INDEX "iadd r0.y, r0.x, l(3); loop; breakc_z r0.y;" \
    "iadd r0.y, r0.y, l(-1);" update SYNC "endloop; ld_raw r0.z, l(0), g0.x;" \
    "atomic_iadd u0, l(0), r0.z"

static const struct dxbc_case barriers[] = {
    {"a barrier in a loop that the first thread leaves first",
     .cs = GROUP LOAD_INDEX "loop; breakc_z r0.x; iadd r0.x, r0.x, l(-1);" SYNC COUNT(4) "endloop;"
     COUNT(0), COUNTS("64 0 0 0")},
    {"a barrier in a loop that the first thread leaves last",
     .cs = GROUP LOAD_INDEX "loop; uge r0.y, r0.x, l(5); if_nz r0.y; break; endif;" SYNC COUNT(4)
     "iadd r0.x, r0.x, l(1); endloop;" COUNT(0), COUNTS("64 320 0 0")},
    {"a continue after the barrier of a loop",
     .cs = GROUP LOAD_INDEX "loop; uge r0.y, r0.z, l(3); breakc_nz r0.y; iadd r0.z, r0.z, l(1);" SYNC
     "continuec_nz r0.x;" COUNT(0) "endloop", COUNTS("192 0 0 0")},
    {"a barrier in each branch of an if",
     .cs = GROUP LOAD_INDEX "if_nz r0.x;" COUNT(0) SYNC "else;" COUNT(4) SYNC "endif;" COUNT(8),
     COUNTS("0 64 64 0")},
    {"a barrier in a switch that falls through",
     .cs = GROUP LOAD_INDEX "switch r0.x; case l(1);" COUNT(0) "case l(0);" COUNT(4) "breakc_nz r0.x;"
     "case l(2);" SYNC COUNT(8) "breakc_nz r0.x; default;" COUNT(12) "break; endswitch",
     COUNTS("0 64 64 1")},
    {"a continue in a switch, in a loop with a barrier",
     .cs = GROUP LOAD_INDEX "loop; uge r0.y, r0.z, l(2); breakc_nz r0.y; iadd r0.z, r0.z, l(1);"
     "switch r0.x; case l(0);" COUNT(0) "continue; default; break; endswitch;" SYNC COUNT(4) "endloop",
     COUNTS("128 0 0 0")},
    {"a barrier after a return",
     .cs = GROUP LOAD_INDEX "retc_nz r0.x;" COUNT(0) SYNC "retc_nz r0.x;" COUNT(4),
     COUNTS("64 1 0 0")},
    {"a barrier after a return from a loop in a switch",
     .cs = GROUP LOAD_INDEX "switch r0.y; case l(0); loop; retc_nz r0.x; break; endloop;" COUNT(0)
     "break; default; break; endswitch;" SYNC COUNT(4), COUNTS("64 64 0 0")},
    {"a barrier in a nested call",
     .cs = GROUP LOAD_INDEX "callc_z r0.x, l0; callc_nz r0.x, l1; ret; label l0; if_z r0.x; call l1;"
     "endif; ret; label l1;" SYNC COUNT(0), COUNTS("64 0 0 0")},
    {"a return from a subroutine skips no barrier of its caller",
     .cs = GROUP LOAD_INDEX "call l0;" SYNC COUNT(4) "ret; label l0; retc_nz r0.x;" COUNT(0),
     COUNTS("1 64 0 0")},
    {"blocks without a barrier stay divergent",
     .cs = GROUP LOAD_INDEX "if_z r0.x; if_z r0.x;" COUNT(0) "endif; mov r0.y, r0.x; loop;"
     "breakc_z r0.y; iadd r0.y, r0.y, l(-1);" COUNT(4) "endloop;" SYNC "endif",
     COUNTS("1 2016 0 0")},
    {"a broadcast preserves 16 KiB of shared memory",
     .cs = FULL_SHARED_MEMORY(16384, "ieq r0.w, r0.x, l(63); if_nz r0.w; ld_raw r0.z, l(0), g0.x;"
                              "iadd r0.z, r0.z, l(7); store_raw g0.x, l(0), r0.z; endif;"),
     COUNTS("1344 0 0 0")},
    {"a broadcast preserves 16 KiB of atomic shared memory",
     .cs = FULL_SHARED_MEMORY(16384, "atomic_iadd g0, l(0), l(1);"), COUNTS("12288 0 0 0")},
    /* WebGPU's default limit is 16 KiB. */
    {"a broadcast preserves 32 KiB of shared memory",
     .cs = FULL_SHARED_MEMORY(32768, "atomic_iadd g0, l(0), l(1);"), COUNTS("12288 0 0 0"),
     .except = ON_WGSL},
};
/* clang-format on */

GUARD_TABLE(barriers, NO_SWITCH);
