/* Completes the shaders of a case. */
#include "tgsi/input/tables.h"

#include <string.h>

static const char passing_vs[] = "DCL IN[0..1]; DCL OUT[0], POSITION; DCL OUT[1], GENERIC[7];"
                                 "MOV OUT[0], IN[0]; MOV OUT[1], IN[1]";
static const char passing_ps[] = "DCL IN[0], GENERIC[7], PERSPECTIVE; MOV OUT[0], IN[0]";

uint32_t dxbc_case_targets(const struct dxbc_case *test) {
    return test->expect != nullptr;
}

bool dxbc_case_has_float_targets(const struct dxbc_case *test) {
    return test->expect != nullptr;
}

static const char *stage_code(const struct dxbc_case *test, unsigned stage) {
    const char *const codes[STAGE_COUNT] = {test->vs, test->ps, test->gs,
                                            test->hs, test->ds, test->cs};
    if (codes[stage] || test->cs)
        return codes[stage];
    if (stage == STAGE_VERTEX)
        return passing_vs;
    return stage == STAGE_PIXEL ? passing_ps : nullptr;
}

static char *expand(const char *code) {
    static const char *const rules[][2] = {
        {"> *(\\w+)([^;]*)", "MOV T, TEMP[6];\\1 T,\\2;STORE BUFFER[0], TEMP[7].x, T;"
                             "UADD TEMP[7].x, TEMP[7], IMM[0].w"},
        {"\\bA\\b", "CONST[0]"},
        {"\\bB\\b", "CONST[1]"},
        {"\\bC\\b", "CONST[2]"},
        {"\\bD\\b", "CONST[3]"},
        {"\\bT\\b", "TEMP[0]"},
        {"\\bU\\b", "TEMP[1]"}};
    char *text = g_strdup(code);
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autoptr(GRegex) regex = g_regex_new(rules[i][0], 0, 0, nullptr);
        g_autofree char *before = text;
        text = g_regex_replace(regex, before, -1, 0, rules[i][1], 0, nullptr);
    }
    return text;
}

char *dxbc_case_shader(const struct dxbc_case *test, unsigned stage) {
    static const char *const heads[STAGE_COUNT] = {
        "VERT",
        "FRAG; DCL OUT[0], COLOR",
        "GEOM",
        "TESS_CTRL",
        "TESS_EVAL",
        ("COMP; DCL BUFFER[0]; PROPERTY CS_FIXED_BLOCK_HEIGHT 1; PROPERTY CS_FIXED_BLOCK_DEPTH 1")};
    const char *given = stage_code(test, stage);
    if (!given)
        return nullptr;
    g_autofree char *code = expand(given);
    bool lacks_width = stage == STAGE_COMPUTE && !strstr(code, "BLOCK_WIDTH");
    char *text = g_strdup_printf(
        "%s;%s; DCL CONST[0..3]; DCL TEMP[0..7]; DCL ADDR[0]; IMM UINT32 {0, 1, 2, 16};%s;%s",
        heads[stage], lacks_width ? "PROPERTY CS_FIXED_BLOCK_WIDTH 1" : "", code,
        strstr(code, "ENDSUB") ? "" : "END");
    return g_strdelimit(text, ";", '\n');
}
