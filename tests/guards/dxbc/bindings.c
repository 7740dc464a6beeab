/* Indices into ranges of bindings, and into interfaces. The registers beside a range are bound too.
 */
#include "guards/dxbc/tables.h"

/* clang-format off */
#define RANGE .model = "5_1", .cb = WILD
#define EACH_INDEX(statement) "dcl_constantbuffer cb0[0:0][1], immediateIndexed, space=0;" \
    "mov r0, cb0[0][0];" IN_EACH_LANE(statement)
#define TEXEL(name) {name, "7.0", SQUARE("R32_FLOAT", 1)}

#define READ_CONSTANTS(lane) "mov o0." lane ", cb1[r0." lane " + 2][0].x;"
#define LOAD_TEXTURE(lane) "ld o0." lane ", l(0), t0[r0." lane " + 2].x;"
#define USE_SAMPLER(lane) "sample_l o0." lane ", l(0.5), t0[0].x, s0[r0." lane " + 2], l(0.0);"
#define USE_BUFFER(lane) "ld_raw r1." lane ", l(0), u1[r0." lane " + 2].x;" \
    "store_raw u1[r0." lane " + 2].x, l(0), l(9); atomic_iadd u1[r0." lane " + 2], l(0), l(1);"
#define USE_IMAGE(lane) "ld_uav_typed r1." lane ", l(0), u1[r0." lane " + 2].x;" \
    "store_uav_typed u1[r0." lane " + 2].xyzw, l(0), l(9);"
#define IMAGE(name) {name, "7", "7", SQUARE("R32_UINT", 1)}

static const struct dxbc_case ranges[] = {
    {"a range of constant buffers",
     "dcl_constantbuffer cb1[2:3][1], immediateIndexed, space=0;" EACH_INDEX(READ_CONSTANTS), RANGE,
     .given = {{"cb1", "4*7"}, {"cb2", "4*7"}, {"cb3", "4*7"}, {"cb4", "4*7"}}, .expect = "4*0"},
    {"a range of textures",
     "dcl_resource_texture2d" FLOATS "t0[2:3], space=0;" EACH_INDEX(LOAD_TEXTURE), RANGE,
     .given = {TEXEL("t1"), TEXEL("t2"), TEXEL("t3"), TEXEL("t4")}, .expect = "4*0"},
    {"an unbounded range of textures",
     "dcl_resource_texture2d" FLOATS "t0[2:*], space=0;" EACH_INDEX(LOAD_TEXTURE), RANGE,
     .host.options.unbounded_range_size = 2,
     .given = {TEXEL("t1"), TEXEL("t2"), TEXEL("t3"), TEXEL("t4")}, .expect = "4*0"},
    {"a range of samplers",
     "dcl_resource_texture2d" FLOATS "t0[0:0], space=0; dcl_sampler s0[2:3], mode_default, space=0;"
     EACH_INDEX(USE_SAMPLER), RANGE,
     .given = {TEXEL("t0"), {.name = "s1"}, {.name = "s2"}, {.name = "s3"}, {.name = "s4"}},
     .expect = "4*0"},
    {"a range of buffers",
     .cs = "dcl_uav_raw u0[0:0], space=0; dcl_uav_raw u1[2:3], space=0;" EACH_INDEX(USE_BUFFER)
     "store_raw u0[0].xyzw, l(0), r1", RANGE,
     .given = {{"u0", "4*.", "4*0"}, {"u1", "7", "7"}, {"u2", "7", "7"}, {"u3", "7", "7"},
               {"u4", "7", "7"}}},
    {"a range of images",
     .cs = "dcl_uav_raw u0[0:0], space=0; dcl_uav_typed_texture2d" UINTS "u1[2:3], space=0;"
     EACH_INDEX(USE_IMAGE) "store_raw u0[0].xyzw, l(0), r1", RANGE,
     .given = {{"u0", "4*.", "4*0"}, IMAGE("u1"), IMAGE("u2"), IMAGE("u3"), IMAGE("u4")}},
};

#define INTERFACE "dcl_function_body fb0; dcl_function_table ft0 = {fb0};" \
    "dcl_interface_dynamicindexed fp0[2][1] = {ft0};"
#define CALL(lane) "fcall fp0[r0." lane " + 0][0];"
#define READ_INSTANCE(lane) "mov o0." lane ", this[r0." lane " + 0].x;"
#define USE_INSTANCE(lane) "mov o0." lane ", cb[r0." lane " + 0][0].x;" \
    "ld o1." lane ", l(0), t[r0." lane " + 0].x;"

static const struct dxbc_case classes[] = {
    {"the slots of an interface",
     INTERFACE "dcl_interface fp2[1][1] = {ft0}; mov o0, l(1);" EACH_LANE(CALL)
     "ret; label fb0; mov o0, l(9)", .cb = WILD, .expect = "4*1"},
    {"a class that the interface lacks",
     INTERFACE "mov o0, l(1); fcall fp0[0][0]; fcall fp0[1][0]; ret; label fb0; mov o0, l(9)",
     .classes = {{.function_table = 1}, {.function_table = UINT32_MAX}}, .expect = "4*1"},
    {"class instances", INTERFACE EACH_LANE(READ_INSTANCE) "ret; label fb0", .cb = WILD,
     .classes = {{0, 7}, {0, 7}, {0, 7}}, .expect = "4*0"},
    {"the registers that an instance names",
     INTERFACE "dcl_constantbuffer cb1[1], immediateIndexed; dcl_resource_texture2d" FLOATS "t0;"
     EACH_LANE(USE_INSTANCE) "ret; label fb0", .cb = WILD,
     .given = {{"cb1", "4*7"}, {"cb2", "4*7"}, TEXEL("t0"), TEXEL("t2")}, .expect = "8*0"},
};
/* clang-format on */

GUARD_TABLE(ranges, SLUICE_GUARD_BOUNDS);
GUARD_TABLE(classes, SLUICE_GUARD_BOUNDS | NO_SWITCH);
