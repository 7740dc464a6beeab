/* DXBC text that is refused: the code, the place and the cause. */
#include "outcome.h"

#define PS "ps_5_0\n"

static void test_mnemonics(void **) {
    static const struct refusal refusals[] = {
        {PS " texld r0, v0, s0", SLUICE_E_OPCODE, 2, 2, "unknown instruction"},
        {PS "customdata", SLUICE_E_OPCODE, 2, 1, "unknown instruction"},
        {PS "if r0.x", SLUICE_E_SYNTAX, 2, 1, "_z or _nz"},
        {PS "if_z_nz r0.x", SLUICE_E_SYNTAX, 2, 1, "repeated suffix"},
        {PS "mov_x2 r0, r1", SLUICE_E_SYNTAX, 2, 1, "suffix"},
        {PS "mov [exact] r0, r1", SLUICE_E_SYNTAX, 2, 6, "precise"},
        {PS "mov [precise(yx)] r0, r1", SLUICE_E_SYNTAX, 2, 14, "order"},
        {PS "ld_aoffimmi(8,0,0) r0, r1, t0", SLUICE_E_SYNTAX, 2, 13, "-8 to 7"},
        {PS "ld_indexable(texture4d) r0, r1, t0", SLUICE_E_SYNTAX, 2, 14, "return type"},
        {PS "ld_indexable(buffer, stride=4096)", SLUICE_E_SYNTAX, 2, 29, "4095"},
        {PS "ret\nvs_5_0", SLUICE_E_SYNTAX, 3, 1, "second version"},
        {"// Level9 shader bytecode:\nps_2_0\n", SLUICE_E_SYNTAX, 3, 1, "no model 4 code"},
    };
    CHECK_REFUSALS(refusals);
}

static void test_operands(void **) {
    static const struct refusal refusals[] = {
        {PS "add r0, r1", SLUICE_E_SYNTAX, 2, 11, "3 operands"},
        {PS "mov r0, r1, r2", SLUICE_E_SYNTAX, 2, 13, "2 operands"},
        {PS "mov r0 r1", SLUICE_E_SYNTAX, 2, 8, "comma"},
        {PS "mov r0, r1 r2", SLUICE_E_SYNTAX, 2, 12, "end of the line"},
        {PS "mov r0, c0", SLUICE_E_SYNTAX, 2, 9, "unknown register"},
        {PS "mov r0.yx, r1", SLUICE_E_SYNTAX, 2, 5, "mask"},
        {PS "mov r0, cb0[0].xyzwx", SLUICE_E_SYNTAX, 2, 15, "swizzle"},
        {PS "mov r0, |r1", SLUICE_E_SYNTAX, 2, 12, "'|'"},
        {PS "mov r0, r1 {half}", SLUICE_E_SYNTAX, 2, 13, "precision"},
        {PS "mov r0, cb0[x0[r0.x].x]", SLUICE_E_SYNTAX, 2, 16, "whole number"},
        {PS "mov r0, cb0[1][2][3]", SLUICE_E_SYNTAX, 2, 19, "three indexes"},
        {PS "mov r0, l(1, 2, 3, 4, 5)", SLUICE_E_SYNTAX, 2, 21, "')'"},
        {PS "mov r0, l(4294967296)", SLUICE_E_SYNTAX, 2, 11, "32 bits"},
        {PS "mov r0, l(-2147483649)", SLUICE_E_SYNTAX, 2, 12, "32 bits"},
        {PS "mov r0, l(0x100000000)", SLUICE_E_SYNTAX, 2, 11, "32 bits"},
        {PS "dmov r0, d(0x10000000000000000)", SLUICE_E_SYNTAX, 2, 12, "malformed number"},
        {PS "fcall fp0[0]", SLUICE_E_SYNTAX, 2, 13, "call site"},
    };
    CHECK_REFUSALS(refusals);
}

static void test_declarations(void **) {
    static const struct refusal refusals[] = {
        {PS "dcl_temps r0", SLUICE_E_SYNTAX, 2, 11, "whole number"},
        {PS "dcl_globalFlags fast", SLUICE_E_SYNTAX, 2, 17, "refactoringAllowed"},
        {PS "dcl_input_ps_siv v0, depth", SLUICE_E_SYNTAX, 2, 22, "system value"},
        {PS "dcl_function_table ft0 = {ft0}", SLUICE_E_SYNTAX, 2, 27, "fb0"},
        {PS "dcl_indexRange v2, v1", SLUICE_E_SYNTAX, 2, 20, "last register"},
        {"gs_4_0\ndcl_inputprimitive quad", SLUICE_E_SYNTAX, 2, 20, "point"},
        {"ps_5_1\ndcl_constantbuffer cb0[0:0], dynamicIndexed", SLUICE_E_SYNTAX, 2, 28, "'['"},
        {PS "dcl_immediateConstantBuffer 1", SLUICE_E_SYNTAX, 2, 29, "'{'"},
        {PS "dcl_immediateConstantBuffer {{{1}}}", SLUICE_E_SYNTAX, 2, 31, "number"},
        {PS "dcl_immediateConstantBuffer {1 2}", SLUICE_E_SYNTAX, 2, 32, "comma"},
        {PS " dcl_immediateConstantBuffer {\n1,\n", SLUICE_E_SYNTAX, 2, 2, "never closed"},
        {"// Input signature:\n// A 0 q 0\n" PS, SLUICE_E_SYNTAX, 2, 8, "mask"},
        {"// Input signature:\n// A 0 xy\n" PS, SLUICE_E_SYNTAX, 2, 10, "register"},
        {"// Input signature:\n// A 0 x 0 half\n" PS, SLUICE_E_SYNTAX, 2, 12, "format"},
    };
    CHECK_REFUSALS(refusals);
}

static void check_repeated(const char *start, const char *item, int count, struct refusal refusal) {
    GString *text = g_string_new(start);
    for (int i = 0; i < count; i++)
        g_string_append(text, item);
    refusal.text = g_string_append(text, "fb0}")->str;
    check_refusals(&refusal, 1);
    g_string_free(text, TRUE);
}

static void test_limits(void **) {
    static const char table[] = PS "dcl_function_table ft0 = {";
    check_repeated(table, "fb0,", 124, (struct refusal){"", SLUICE_E_SYNTAX, 2, 1, "127 tokens"});
    check_repeated(table, "fb0,", 9999, (struct refusal){"", SLUICE_E_SYNTAX, 2, 1, "too long"});
    check_repeated(PS "// Input signature:\n// ", "A 0 x 0\n// ", 1025,
                   (struct refusal){"", SLUICE_E_SYNTAX, 1027, 11, "1024 rows"});
}

static void test_the_decoder_blames_the_statement(void **) {
    static const struct refusal refusals[] = {
        {PS "dcl_temps 1\n  mov r0,\n cb0[0]\nret", SLUICE_E_DECLARATION, 3, 3, ""},
        {PS "nop\nnop endif\nret", SLUICE_E_FLOW, 3, 5, ""},
        {"ps_4_0\ndcl_temps 1\n\trcp r0, r0\nret", SLUICE_E_OPCODE, 3, 2, ""},
    };
    CHECK_REFUSALS(refusals);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_mnemonics),
        cmocka_unit_test(test_operands),
        cmocka_unit_test(test_declarations),
        cmocka_unit_test(test_limits),
        cmocka_unit_test(test_the_decoder_blames_the_statement),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
