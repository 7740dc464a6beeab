/* What a discarded pixel still does, and what it no longer does. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define FIRST_COLUMN POSITION "lt r7.x, v0.x, l(1.0);"

static const struct dxbc_case cases[] = {
    {"a discarded pixel still gives its neighbours derivatives",
     FIRST_COLUMN "discard_nz r7.x; mul r0, v0.x, v0.x; deriv_rtx o0, r0",
     .width = 2, .height = 2, .lanes = 1, .expect = ". 2.0, . 2.0"},
    /* OpenGL has no way to demote a pixel, so there it leaves the loop at once. */
    {"a pixel discarded in a loop still gives derivatives in later rounds",
     FIRST_COLUMN "mov r0, v0.x; loop; uge r1.y, r1.x, cb0[0].x; breakc_nz r1.y; discard_nz r7.x;"
     "add r0, r0, r0; deriv_rtx r2, r0; add r3, r3, r2; iadd r1.x, r1.x, l(1); endloop; mov o0, r3",
     .cb = "3 0 0 0", .width = 2, .height = 2, .lanes = 1, .expect = ". 14.0, . 14.0",
     .except = ON_OPENGL},
    {"a discarded pixel writes no UAV afterwards",
     "dcl_uav_raw u1; dcl_uav_typed_texture2d" UINTS "u2; dcl_uav_structured u3, 4;" FIRST_COLUMN
     "atomic_iadd u1, l(8), l(1); discard_nz r7.x; ftou r0, v0.xyxx; ishl r1.x, r0.x, l(2);"
     "store_raw u1.x, r1.x, l(1); atomic_iadd u1, l(12), l(1); store_uav_typed u2.xyzw, r0, l(1);"
     "imm_atomic_alloc r2.x, u3; mov o0, r2.x", .width = 2, .lanes = 1,
     .given = {{"u1", ". . 0 0", ". 1 2 1"}, {"u2", "4*.", ". 1 . .", SQUARE("R32_UINT", 2)},
               {"u3", ".", ".", .view.stride = 4, .counter = "5", .counter_after = "6"}},
     .expect = ". 5"},
    {"a discard in a subroutine holds back the caller's later writes",
     "dcl_uav_raw u1;" FIRST_COLUMN "call l0; atomic_iadd u1, l(0), l(1); mov o0, l(1); ret;"
     "label l0; discard_nz r7.x", .width = 2, .lanes = 1, .given = {{"u1", "0", "1"}},
     .expect = ". 1"},
    {"a discard before a call holds back the subroutine's writes",
     "dcl_uav_raw u1;" FIRST_COLUMN "call l1; call l0; mov o0, l(1); ret;"
     "label l0; atomic_iadd u1, l(0), l(1); ret; label l1; discard_nz r7.x",
     .width = 2, .lanes = 1, .given = {{"u1", "0", "1"}}, .expect = ". 1"},
    {"a discard ends a loop that nothing else would",
     FIRST_COLUMN "loop; discard_nz r7.x; breakc_z r7.x; endloop; mov o0, l(1)",
     .width = 2, .lanes = 1, .expect = ". 1"},
};
/* clang-format on */

DXBC_TABLE(discards, 0);
