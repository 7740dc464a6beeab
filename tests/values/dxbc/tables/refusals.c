/* What a profile cannot express is refused, never run wrongly. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define REFUSED .expect = "4*_", .refused = true
/* HLSL has no extensions to lack. */
#define LACKING REFUSED, .except = ON_HLSL, \
    .host.options.extensions_absent = SLUICE_EXTENSION_SPARSE | SLUICE_EXTENSION_INNER_COVERAGE
#define TILED(opcode, operands) {opcode, \
    "dcl_resource_texture2d" FLOATS "t0; dcl_resource_texture2dms(4)" FLOATS "t1;" \
    "dcl_resource_raw t2; dcl_resource_structured t3, 4; dcl_uav_typed_texture2d" FLOATS "u1;" \
    "dcl_sampler s0, mode_default; dcl_sampler s1, mode_comparison;" \
    opcode " o0, r1.x, " operands, LACKING}

static const struct dxbc_case cases[] = {
    TILED("gather4_s", "r0, t0, s0.x"),
    TILED("gather4_c_s", "r0, t0, s1.x, r0.z"),
    TILED("gather4_po_s", "r0, r2, t0, s0.x"),
    TILED("gather4_po_c_s", "r0, r2, t0, s1.x, r0.z"),
    TILED("ld_s", "r0, t0"),
    TILED("ldms_s", "r0, t1, l(0)"),
    TILED("ld_uav_typed_s", "r0, u1"),
    TILED("ld_raw_s", "r0.x, t2"),
    TILED("ld_structured_s", "r0.x, l(0), t3.x"),
    TILED("sample_l_s", "r0, t0, s0, r0.z"),
    TILED("sample_c_lz_s", "r0, t0.x, s1, r0.z"),
    TILED("sample_cl_s", "r0, t0, s0, r0.w"),
    TILED("sample_b_cl_s", "r0, t0, s0, r0.z, r0.w"),
    TILED("sample_d_cl_s", "r0, t0, s0, r2, r3, r0.w"),
    TILED("sample_c_cl_s", "r0, t0.x, s1, r0.z, r0.w"),
    {"check_access_fully_mapped", "check_access_fully_mapped o0.x, r0.x", LACKING},
    {"inner coverage", "dcl_input vInnerCoverage; mov o0, vInnerCoverage.x", LACKING},
    {"an indexed range that the host has not sized",
     "dcl_resource_texture2d" FLOATS "t0[0:*], space=0; ld o0, l(0), t0[r0.x + 0]", .model = "5_1",
     REFUSED},
    /* Vulkan leaves this limit to the device, and Direct3D's is higher. */
    {"too many vertices", .gs = "dcl_inputprimitive triangle; dcl_outputtopology pointlist;"
     "dcl_maxout 257; dcl_output o1.x; mov o1.x, l(1); emit", REFUSED,
     .except = ON_SPIRV | ON_HLSL},
};
/* clang-format on */

DXBC_TABLE(refusals, 0);
