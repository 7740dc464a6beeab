/* Tiled-resource feedback from resources that are wholly mapped, where the device has it. */
#include "values/dxbc/cases.h"

/* clang-format off */
#define LEVELS "dcl_resource_texture2d" FLOATS "t0; dcl_sampler s0, mode_default;"
#define GIVEN_LEVELS .given = { \
    {"t0", TEXTURE("R32_FLOAT", .width = 2, .height = 2, .levels = 2, .tiled = true)}, \
    {"s0", .sampler.mip = MIP_POINT}}
#define CHECK "check_access_fully_mapped o0.y, r1.x"

static const struct dxbc_case cases[] = {
    {"a load is mapped", LEVELS "ld_s o0.x, r1.x, cb0[0], t0.x;" CHECK,
     .cb = "1 1 0 0", GIVEN_LEVELS, .lanes = 2, .expect = "3.0 -1"},
    {"a sample is mapped", LEVELS "sample_l_s o0.x, r1.x, cb0[0], t0.x, s0, l(0.0);" CHECK,
     .cb = "0.75 0.25 0 0", GIVEN_LEVELS, .lanes = 2, .expect = "1.0 -1"},
    {"the clamp raises the level",
     LEVELS "sample_cl_s o0.x, r1.x, cb0[0], t0.x, s0, cb0[0].z;" CHECK,
     .cb = "0.75 0.25 1.0 0", GIVEN_LEVELS, .lanes = 2, .expect = "4.0 -1"},
    {"a raw load is mapped", "dcl_resource_raw t0; ld_raw_s o0.x, r1.x, l(4), t0.x;" CHECK,
     .given = {{"t0", "5 6"}}, .lanes = 2, .expect = "6 -1"},
};
/* clang-format on */

DXBC_TABLE(sparse, 0);
