/* Threads, shared memory and barriers. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define THREADS(count) \
    "dcl_thread_group " #count ", 1, 1; dcl_input vThreadIDInGroupFlattened; dcl_uav_raw u0;"
#define SELF "vThreadIDInGroupFlattened.x"

static const struct dxbc_case cases[] = {
    {"thread and group numbers",
     .cs = "dcl_thread_group 2, 3, 4; dcl_uav_raw u0; dcl_input vThreadID.xyz;"
     "dcl_input vThreadGroupID.xyz; dcl_input vThreadIDInGroup.xyz;"
     "dcl_input vThreadIDInGroupFlattened; ieq r0.xyz, vThreadID.xyzx, cb0[0];"
     "and r0.x, r0.x, r0.y; and r0.x, r0.x, r0.z; atomic_iadd u0, l(28), l(1); retc_z r0.x;"
     "store_raw u0.xyz, l(0), vThreadGroupID.xyzx; store_raw u0.xyz, l(12), vThreadIDInGroup.xyzx;"
     "store_raw u0.x, l(24), " SELF,
     .groups = {4, 2, 3}, .cb = "7 5 11 0", .given = {{"u0", "7*. 0", "3 1 2, 1 2 3, 23, 576"}}},
    {"a model 4 compute shader",
     .cs = "dcl_globalFlags enableRawAndStructuredBuffers; dcl_thread_group 3, 1, 1;"
     "dcl_resource_structured t0, 4; dcl_uav_structured u0, 4; dcl_input vThreadID.x;"
     "ld_structured r0.x, vThreadID.x, l(0), t0.x; iadd r0.x, r0.x, vThreadID.x;"
     "store_structured u0.x, vThreadID.x, l(0), r0.x", .model = "4_0",
     .given = {{"t0", "10 20 30", .view.stride = 4}, {"u0", "3*.", "10 21 32", .view.stride = 4}}},
    {"threads see each other's writes after a barrier",
     .cs = THREADS(64) "dcl_tgsm_structured g0, 8, 64; mov r0.x, " SELF ";"
     "imul null, r0.y, r0.x, r0.x;"
     "store_structured g0.xy, r0.x, l(0), r0; sync_g_t; iadd r1.x, -r0.x, l(63);"
     "ld_structured r2.xy, r1.x, l(0), g0.yxxx; ult r1.y, r0.x, l(2); if_nz r1.y;"
     "ishl r0.x, r0.x, l(3); store_raw u0.xy, r0.x, r2; endif",
     .given = {{"u0", "4*.", "3969 63 3844 62"}}},
    {"a sum with a barrier in its loop",
     .cs = THREADS(64) "dcl_tgsm_raw g1, 256; ishl r0.x, " SELF ", l(2);"
     "store_raw g1.x, r0.x, " SELF "; mov r0.y, cb0[0].x; loop; sync_g_t; breakc_z r0.y;"
     "ult r1.x, " SELF ", r0.y; if_nz r1.x; imad r1.x, r0.y, l(4), r0.x; ld_raw r1.y, r1.x, g1.x;"
     "atomic_iadd g1, r0.x, r1.y; endif; ushr r0.y, r0.y, l(1); endloop;"
     "if_z r0.x; ld_raw r1.x, l(0), g1.x; store_raw u0.x, l(0), r1.x; endif",
     .cb = "32 0 0 0", .given = {{"u0", ".", "2016"}}},
    {"barriers order UAVs too, and fences alone do not wait",
     .cs = THREADS(32) "dcl_uav_raw_glc u1; atomic_iadd u1, l(0), l(1); sync_ugroup_t;"
     "ld_raw r0.x, l(0), u1.x; atomic_umin u0, l(0), r0.x; sync_uglobal_g_t;"
     "atomic_iadd u1, l(0), l(1); if_z " SELF "; sync_g; sync_ugroup; sync_uglobal; endif;"
     "sync_uglobal_t; ld_raw r0.x, l(0), u1.x; atomic_umin u0, l(4), r0.x",
     .given = {{"u0", "-1 -1", "32 64"}, {"u1", "0", "64"}}},
    {"contended atomics of both signs",
     .cs = THREADS(64) "dcl_tgsm_raw g0, 16; dcl_uav_typed_buffer" UINTS "u1;"
     "if_z " SELF "; store_raw g0.xyzw, l(0), l(0, 0, -1, 0); endif; sync_g_t;"
     "iadd r0.x, " SELF ", l(-20); atomic_imin g0, l(0), r0.x; atomic_imax g0, l(4), r0.x;"
     "atomic_umin g0, l(8), r0.x; atomic_umax g0, l(12), r0.x; atomic_imin u1, l(0), r0.x;"
     "atomic_imax u1, l(1), r0.x; sync_g_t;"
     "if_z " SELF "; ld_raw r1, l(0), g0.xyzw; store_raw u0.xyzw, l(0), r1; endif",
     .given = {{"u0", "4*.", "-20 43 0 -1"}, {"u1", "0 0", "-20 43", .view.format = "R32_UINT"}}},
    {"every thread appends to its own place",
     .cs = "dcl_thread_group 4, 2, 1; dcl_uav_structured u0, 4; imm_atomic_alloc r0.x, u0;"
     "store_structured u0.x, r0.x, l(0), l(7)", .groups = {3},
     .given = {{"u0", "28*.", ". . 24*7 . .", .view.stride = 4, .counter = "2",
                .counter_after = "26"}}},
    {"a compute shader samples",
     .cs = "dcl_uav_raw u0; dcl_resource_texture2d" FLOATS "t0; dcl_sampler s0, mode_default;"
     "sample_l r0, cb0[0], t0.xyzw, s0, l(0.0); store_raw u0.xyzw, l(0), r0",
     .cb = "0.25 0.75 0 0",
     .given = {{"u0", "4*.", "2.0 0 0 1.0"}, {"t0", SQUARE("R32_FLOAT", 2)}, {.name = "s0"}}},
    {"a barrier in a loop that a register counts, beside a loop that diverges",
     .cs = THREADS(4) "dcl_tgsm_raw g0, 4; mov r0.x, " SELF "; mov r0.y, cb0[0].x;"
     "loop; breakc_z r0.y; mov r0.z, r0.x; loop; breakc_z r0.z; atomic_iadd g0, l(0), l(1);"
     "iadd r0.z, r0.z, l(-1); endloop; sync_g_t; ld_raw r1.x, l(0), g0.x; iadd r1.y, r1.y, r1.x;"
     "sync_g_t; iadd r0.y, r0.y, l(-1); endloop; ishl r0.x, r0.x, l(2); store_raw u0.x, r0.x, r1.y",
     .cb = "3 0 0 0", .given = {{"u0", "4*.", "4*36"}}},
    {"a barrier in a loop that shared memory ends",
     .cs = THREADS(4) "dcl_tgsm_raw g0, 4; loop; atomic_iadd g0, l(0), l(1); sync_g_t;"
     "ld_raw r0.x, l(0), g0.x; sync_g_t; uge r0.y, r0.x, l(10); breakc_nz r0.y; endloop;"
     "atomic_iadd u0, l(0), r0.x", .given = {{"u0", "0", "48"}}},
    {"barriers in branches and cases that each group chooses",
     .cs = THREADS(4) "dcl_input vThreadGroupID.x; dcl_tgsm_raw g0, 4; mov r0.x, vThreadGroupID.x;"
     "mov r0.y, " SELF "; if_nz r0.x; atomic_iadd g0, l(0), l(1); sync_g_t; else;"
     "atomic_iadd g0, l(0), l(2); sync_g_t; endif; ld_raw r1.x, l(0), g0.x; switch r0.x; case l(2);"
     "sync_g_t; atomic_iadd g0, l(0), r0.y; sync_g_t; ld_raw r1.x, l(0), g0.x; break; endswitch;"
     "ishl r0.x, r0.x, l(2); atomic_umin u0, r0.x, r1.x",
     .groups = {3}, .given = {{"u0", "3*-1", "8 4 10"}}},
    {"a barrier after an early return that the whole group takes",
     .cs = THREADS(4) "dcl_input vThreadGroupID.x; dcl_tgsm_raw g0, 4; mov r0.x, vThreadGroupID.x;"
     "retc_nz r0.x; atomic_iadd g0, l(0), l(1); sync_g_t; ld_raw r1.x, l(0), g0.x;"
     "atomic_iadd u0, l(0), r1.x", .groups = {3}, .given = {{"u0", "0", "16"}}},
    {"a barrier in a subroutine that returns early",
     .cs = THREADS(4) "dcl_tgsm_raw g0, 4; mov r0, cb0[0]; call l0; mov r0.x, r0.y;"
     "callc_nz r0.z, l0; atomic_iadd u0, l(0), r1.x; ret; label l0; retc_z r0.x;"
     "atomic_iadd g0, l(0), l(1); sync_g_t; ld_raw r1.x, l(0), g0.x",
     .cb = "0 1 1 0", .given = {{"u0", "0", "16"}}},
    {"a barrier after a subroutine that some threads leave early",
     .cs = THREADS(4) "dcl_tgsm_raw g0, 4; call l0; sync_g_t; ld_raw r1.x, l(0), g0.x;"
     "atomic_iadd u0, l(0), r1.x; ret; label l0; retc_z " SELF "; atomic_iadd g0, l(0), l(1)",
     .given = {{"u0", "0", "12"}}},
    {"a barrier after a switch that some groups return from",
     .cs = THREADS(4) "dcl_input vThreadGroupID.x; dcl_tgsm_raw g0, 4; mov r0.x, vThreadGroupID.x;"
     "switch r0.x; case l(0); ret; case l(1); loop; retc_nz r0.x; break; endloop; break;"
     "case l(2); switch r0.x; case l(2); retc_z r0.x; atomic_iadd g0, l(0), l(10); endswitch;"
     "endswitch; atomic_iadd g0, l(0), l(1); sync_g_t; ld_raw r1.x, l(0), g0.x;"
     "ishl r0.x, r0.x, l(2); store_raw u0.x, r0.x, r1.x",
     .groups = {4}, .given = {{"u0", "4*.", ". . 44 4"}}},
    {"threads part after the last barrier of a switch that falls through",
     .cs = THREADS(4) "dcl_input vThreadGroupID.x; mov r0.x, vThreadGroupID.x;"
     "and r0.y, " SELF ", l(1); and r0.z, " SELF ", l(2); ishl r0.w, r0.x, l(2);"
     "switch r0.x; case l(0); ret; case l(1); sync_g_t; breakc_nz r0.y;"
     "case l(2); retc_nz r0.z; default; atomic_iadd u0, r0.w, l(10); endswitch;"
     "atomic_iadd u0, r0.w, l(1)", .groups = {4}, .given = {{"u0", "4*0", "0 13 22 44"}}},
    {"a barrier in a loop that a switch continues",
     .cs = THREADS(4) "dcl_tgsm_raw g0, 4; loop; iadd r0.x, r0.x, l(1); switch r0.x; case l(2);"
     "continue; case l(4); ret; endswitch; atomic_iadd g0, l(0), r0.x; sync_g_t;"
     "ld_raw r1.x, l(0), g0.x; sync_g_t; atomic_iadd u0, l(0), r1.x; endloop",
     .given = {{"u0", "0", "80"}}},
};
/* clang-format on */

DXBC_TABLE(compute, 0);
