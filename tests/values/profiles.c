/* The profiles that run the cases, and what each must do with one. */
#include "values/values.h"

const struct value_profile value_profiles[] = {
    {"glsl120", ON_GLSL120}, {"glsl330", ON_GLSL330}, {"glsl450", ON_GLSL450},
    {"essl100", ON_ESSL100}, {"essl300", ON_ESSL300}, {"spirv", ON_SPIRV},
    {"glspirv", ON_GLSPIRV}, {"wgsl", ON_WGSL},       {"arb1", ON_ARB1},
    {"nv2", ON_NV2},         {"nv3", ON_NV3},         {"nv4", ON_NV4},
    {"tgsi", ON_TGSI},       {"hlsl", ON_HLSL}};

static_assert(VALUE_PROFILE_COUNT == CTEST_PROFILE_COUNT, "update SLUICE_D3D9_PROFILES");

struct outcome value_case_judge(struct driver *driver, const struct value_profile *profile,
                                const struct value_case *test, const char *model,
                                const struct host_choices *host) {
    struct value_case adapted = *test;
    adapted.defines_i = profile->bit == ON_ARB1;
    struct outcome outcome = value_case_run(driver, &adapted, model, host);
    sluice_status refusal = test->status ? test->status : SLUICE_E_UNSUPPORTED;
    bool required = test->refused & profile->bit;
    outcome_settle(&outcome, required && outcome.refusal == refusal, required);
    return outcome;
}
