/* The profiles that run the cases, and what each must do with one. */
#include "values/dxbc/cases.h"

const char *const dxbc_profiles[] = {"glsl450", "essl320", "glsl330", "essl300", "spirv",
                                     "glspirv", "wgsl",    "tgsi",    "hlsl"};

static_assert(DXBC_PROFILE_COUNT == CTEST_PROFILE_COUNT, "update SLUICE_DXBC_PROFILES");

struct outcome dxbc_case_judge(struct driver *driver, unsigned profile,
                               const struct dxbc_case *test, const struct host_choices *host) {
    if (test->except >> profile & 1)
        return (struct outcome){.verdict = VERDICT_SKIPPED, .is_declared_skip = true};
    struct outcome outcome = dxbc_case_run(driver, test, host);
    if (test->refused)
        outcome_settle(&outcome, outcome.refusal == SLUICE_E_UNSUPPORTED, true);
    return outcome;
}
