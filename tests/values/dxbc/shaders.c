/* Completes the shaders of a case. */
#include "values/dxbc/cases.h"

#include <string.h>

static const char passing_vs[] =
    PASS_POSITION "dcl_input v1.xyzw; dcl_output o1.xyzw; mov o0, v0; mov o1, v1";
static const char passing_ps[] = "dcl_input_ps constant v1.xyzw; mov o0, v1";

uint32_t dxbc_case_targets(const struct dxbc_case *test) {
    uint32_t pixels = MAX(test->width, 1) * MAX(test->height, 1) * MAX(test->layers, 1);
    return (uint32_t)words_count(test->expect) / pixels / (test->lanes ? test->lanes : 4);
}

bool dxbc_case_has_float_targets(const struct dxbc_case *test) {
    return test->samples > 1 || test->state.dual_source;
}

static const char *stage_code(const struct dxbc_case *test, unsigned stage) {
    const char *const codes[STAGE_COUNT] = {test->vs, test->ps, test->gs,
                                            test->hs, test->ds, test->cs};
    if (codes[stage] || test->cs)
        return codes[stage];
    if (stage == STAGE_VERTEX)
        return passing_vs;
    return stage == STAGE_PIXEL && test->expect ? passing_ps : nullptr;
}

/* Targets hold integers, so that every bit arrives. */
static void add_target_signature(GString *text, const struct dxbc_case *test) {
    if (!test->expect || dxbc_case_has_float_targets(test))
        return;
    g_string_append(text, "// Output signature:;");
    for (uint32_t i = 0; i < dxbc_case_targets(test); i++)
        g_string_append_printf(text, "// SV_Target %u xyzw %u TARGET uint xyzw;", i, i);
}

static void add_declarations(GString *text, const struct dxbc_case *test, unsigned stage,
                             const char *code) {
    if (stage == STAGE_HULL)
        g_string_append(text, "hs_decls;");
    if (!test->forbids_refactoring && !strstr(code, "dcl_globalFlags"))
        g_string_append(text, "dcl_globalFlags refactoringAllowed;");
    if (strstr(code, "cb0[") && !strstr(code, "dcl_constantbuffer cb0"))
        g_string_append_printf(text, "dcl_constantbuffer cb0[%zu], %s;",
                               (words_count(test->cb) + 3) / 4,
                               strstr(code, "cb0[r") ? "dynamicIndexed" : "immediateIndexed");
    if (stage != STAGE_HULL && !strstr(code, "dcl_temps"))
        g_string_append(text, "dcl_temps 8;");
    if (stage == STAGE_COMPUTE && !strstr(code, "dcl_thread_group"))
        g_string_append(text, "dcl_thread_group 1, 1, 1;");
    if (stage == STAGE_PIXEL && !strstr(code, "dcl_output o0"))
        for (uint32_t i = 0; i < dxbc_case_targets(test); i++)
            g_string_append_printf(text, "dcl_output o%u.xyzw;", i);
}

char *dxbc_case_shader(const struct dxbc_case *test, unsigned stage) {
    static const char *const stage_names[STAGE_COUNT] = {"vs", "ps", "gs", "hs", "ds", "cs"};
    const char *code = stage_code(test, stage);
    if (!code)
        return nullptr;
    GString *text = g_string_new("");
    if (stage == STAGE_PIXEL && !strstr(code, "Output signature"))
        add_target_signature(text, test);
    g_string_append_printf(text, "%s_%s;", stage_names[stage], test->model ? test->model : "5_0");
    add_declarations(text, test, stage, code);
    g_string_append_printf(text, "%s; ret", code);
    return g_strdelimit(g_string_free(text, FALSE), ";", '\n');
}
