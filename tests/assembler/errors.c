/* Text that is refused: the code, the place and the cause. */
#include "outcome.h"

#include <string.h>

static void test_text_that_is_not_assembly(void **) {
    static const struct refusal refusals[] = {
        {"// Tint\nfloat4 main() : COLOR { return 1; }", SLUICE_E_FORMAT, 2, 1, "HLSL"},
        {"#include \"common.hlsl\"\n", SLUICE_E_FORMAT, 1, 1, "#include"},
        {"mov r0, v0\n", SLUICE_E_FORMAT, 1, 1, "starts with a version"},
        {"{\"shader\": 1}", SLUICE_E_FORMAT, 1, 1, "not Direct3D assembly"},
        {"/**/ \xC3\xA9\nvs_1_1", SLUICE_E_FORMAT, 1, 6, "outside ASCII"},
        {"  ; nothing\n/* at all */", SLUICE_E_EMPTY, 2, 13, "comments"},
        {"\n vs_6_0\n", SLUICE_E_VERSION, 2, 2, "models 1 to 5.1"},
        {"ps_4_2\n", SLUICE_E_VERSION, 1, 1, "models 1 to 5.1"},
        {"vs_2_b\n", SLUICE_E_VERSION, 1, 1, "unknown version"},
        {"vs_1_1\n#define X r0\n", SLUICE_E_SYNTAX, 2, 1, "#define"},
        {"vs_1_1\n #pragma once\n", SLUICE_E_SYNTAX, 2, 2, "preprocessor"},
        {"//\n    preshader\n    mul c0.x, c0.x, c1.x\n", SLUICE_E_SYNTAX, 2, 5, "preshader"},
        {"vs_1_1\nnop\nps_1_1\n", SLUICE_E_SYNTAX, 3, 1, "second version"},
    };
    CHECK_REFUSALS(refusals);
}

static void test_characters(void **) {
    static const struct refusal refusals[] = {
        {"vs_1_1\nnop /* open\n\n*", SLUICE_E_SYNTAX, 2, 5, "never closed"},
        {"vs_1_1\nmov r0, \xE2\x88\x92r1", SLUICE_E_SYNTAX, 2, 9, "outside ASCII"},
        {"vs_1_1\n\x1A nop", SLUICE_E_SYNTAX, 2, 3, "Ctrl-Z"},
        {"vs_1_1\nnop / 2", SLUICE_E_SYNTAX, 2, 5, "end of the line"},
        {"vs_1_1\nmov r0, r1.xyzwxyzwxyzwxyzwxyzwxyzwxyzwxyzwxyzwxyzw", SLUICE_E_SYNTAX, 2, 9,
         "longer"},
        {"vs_1_1\r\n\r\n\r\r\n\n\tbad", SLUICE_E_OPCODE, 6, 2, "unknown instruction"},
        {"\xEF\xBB\xBFvs_1_1 ?", SLUICE_E_SYNTAX, 1, 8, "end of the line"},
        {"vs_1_1\nbad\n1.2.3 /*", SLUICE_E_OPCODE, 2, 1, "unknown instruction"},
    };
    CHECK_REFUSALS(refusals);
}

static void test_mnemonics(void **) {
    static const struct refusal refusals[] = {
        {"vs_1_1\n5 r0", SLUICE_E_SYNTAX, 2, 1, "expected an instruction"},
        {"vs_1_1\nmove r0, r1", SLUICE_E_OPCODE, 2, 1, "unknown instruction"},
        {"ps_1_4\ntex t0", SLUICE_E_OPCODE, 2, 1, "tex is not an instruction of ps_1_4"},
        {"ps_1_1\ntexld r0, t0", SLUICE_E_OPCODE, 2, 1, "ps_1_1"},
        {"vs_2_0\nif_lt r0.x, r1.x", SLUICE_E_OPCODE, 2, 1, "if with a comparison"},
        {"vs_3_0\nsetp p0, r0, r1", SLUICE_E_SYNTAX, 2, 1, "_gt"},
        {"ps_1_1\nmov_x3 r0, r1", SLUICE_E_SYNTAX, 2, 1, "unknown instruction modifier"},
        {"ps_1_1\nmov_sat_sat r0, r1", SLUICE_E_SYNTAX, 2, 1, "repeated"},
        {"ps_1_1\nmov_x2_d2 r0, r1", SLUICE_E_SYNTAX, 2, 1, "only one"},
        {"ps_1_1\nnop_sat", SLUICE_E_MODIFIER, 2, 1, "no result"},
        {"vs_3_0\n(p0 mov r0, r1", SLUICE_E_SYNTAX, 2, 5, "parenthesis"},
        {"vs_3_0\n(p0_abs) mov r0, r1", SLUICE_E_MODIFIER, 2, 2, "predicate"},
    };
    CHECK_REFUSALS(refusals);
}

static void test_operand_lists(void **) {
    static const struct refusal refusals[] = {
        {"vs_1_1\nadd r0, r1\nnop", SLUICE_E_SYNTAX, 2, 11, "add takes 3 operands"},
        {"vs_1_1\nmov r0, r1, r2", SLUICE_E_SYNTAX, 2, 11, "mov takes 2 operands"},
        {"vs_1_1\nmov r0,\n", SLUICE_E_SYNTAX, 3, 1, "expected a register"},
        {"vs_1_1\nmov r0 r1", SLUICE_E_SYNTAX, 2, 8, "comma"},
        {"vs_1_1\nmov r0, r1 r2", SLUICE_E_SYNTAX, 2, 12, "end of the line"},
        {"vs_2_0\nsincos r0.x, r1.x", SLUICE_E_SYNTAX, 2, 18, "4 operands in vs_2_0"},
        {"vs_1_1\nmov r0, 1.0", SLUICE_E_SYNTAX, 2, 9, "only def"},
        {"ps_1_1\nmov r0, 2-r1", SLUICE_E_SYNTAX, 2, 9, "only def"},
    };
    CHECK_REFUSALS(refusals);
}

static void test_operands(void **) {
    static const struct refusal refusals[] = {
        {"vs_1_1\nmov r0, world", SLUICE_E_SYNTAX, 2, 9, "unknown register"},
        {"vs_1_1\nmov oPos0, r0", SLUICE_E_SYNTAX, 2, 5, "unknown register"},
        {"vs_1_1\nmov r0, c", SLUICE_E_SYNTAX, 2, 9, "no number"},
        {"vs_1_1\nmov r0, t0", SLUICE_E_REGISTER, 2, 9, "no t# registers"},
        {"ps_1_1\nmov r0, a0", SLUICE_E_REGISTER, 2, 9, "no a# registers"},
        {"vs_3_0\nmov oT0, r0", SLUICE_E_REGISTER, 2, 5, "no oT# registers"},
        {"vs_2_0\nmov o0, r0", SLUICE_E_REGISTER, 2, 5, "no o# registers"},
        {"vs_1_1\nmov r2048, r0", SLUICE_E_REGISTER, 2, 5, "out of range"},
        {"vs_2_sw\nmov r0, c8192", SLUICE_E_REGISTER, 2, 9, "out of range"},
        {"vs_1_1\nmov r0, c4294967296", SLUICE_E_REGISTER, 2, 9, "out of range"},
        {"vs_1_1\nmov r0, r1.xyzwx", SLUICE_E_SYNTAX, 2, 9, "one to four"},
        {"vs_1_1\nmov r0, r1.st", SLUICE_E_SYNTAX, 2, 9, "one to four"},
        {"vs_1_1\nmov r0.yx, r1", SLUICE_E_SYNTAX, 2, 5, "order"},
        {"vs_1_1\nmov r0.xx, r1", SLUICE_E_SYNTAX, 2, 5, "once"},
        {"ps_1_1\nmov r0_bx2, r1", SLUICE_E_MODIFIER, 2, 5, "destination"},
        {"ps_1_1\nmov r0, 1-r1_bias", SLUICE_E_MODIFIER, 2, 11, "combine"},
        {"ps_1_1\nmov r0, r1_bias_x2", SLUICE_E_SYNTAX, 2, 9, "only one"},
        {"ps_1_1\nmov r0, r1_neg", SLUICE_E_SYNTAX, 2, 9, "unknown register modifier"},
    };
    CHECK_REFUSALS(refusals);
}

static void test_indexes(void **) {
    static const struct refusal refusals[] = {
        {"vs_1_1\nmov r0, c[a0.y]", SLUICE_E_REGISTER, 2, 11, "only with a0.x"},
        {"vs_1_1\nmov r0, c[r0.x]", SLUICE_E_REGISTER, 2, 11, "only with a0.x"},
        {"vs_1_1\nmov r0, c[a0.x - 1]", SLUICE_E_REGISTER, 2, 9, "out of range"},
        {"vs_2_0\nmov r0, c[4 - a0.x]", SLUICE_E_SYNTAX, 2, 15, "one plain register"},
        {"vs_2_0\nmov r0, c[a0.x + a0.y]", SLUICE_E_SYNTAX, 2, 18, "one plain register"},
        {"vs_2_0\nmov r0, c[1.5]", SLUICE_E_SYNTAX, 2, 11, "whole number"},
        {"vs_2_0\nmov r0, c[1", SLUICE_E_SYNTAX, 2, 12, "bracket"},
        {"vs_2_0\nmov r0, c[1+1+1+1]", SLUICE_E_SYNTAX, 2, 16, "bracket"},
    };
    CHECK_REFUSALS(refusals);
}

static void test_declarations_and_values(void **) {
    static const struct refusal refusals[] = {
        {"vs_1_1\ndcl v0", SLUICE_E_DECLARATION, 2, 5, "with a usage"},
        {"vs_1_1\ndcl_colour v0", SLUICE_E_SYNTAX, 2, 1, "unknown usage"},
        {"vs_1_1\ndcl_texcoord16 v0", SLUICE_E_SYNTAX, 2, 1, "at most 15"},
        {"ps_2_0\ndcl_2d t0", SLUICE_E_DECLARATION, 2, 8, "only a sampler"},
        {"ps_3_0\ndcl_color s0", SLUICE_E_DECLARATION, 2, 11, "dcl_2d"},
        {"vs_1_1\ndef c0, 1, 2, 3", SLUICE_E_SYNTAX, 2, 16, "5 operands"},
        {"vs_1_1\ndef c0, 0,5, 1,0, 0,0, 1,0", SLUICE_E_SYNTAX, 2, 17, "5 operands"},
        {"vs_1_1\ndef c0, 1, 2.0.1, 3, 4", SLUICE_E_SYNTAX, 2, 12, "malformed number"},
        {"vs_1_1\ndef c0, 1e, 2, 3, 4", SLUICE_E_SYNTAX, 2, 9, "malformed number"},
        {"vs_1_1\ndef c0, 0x10, 2, 3, 4", SLUICE_E_SYNTAX, 2, 9, "malformed number"},
        {"vs_1_1\ndef c0, pi, 2, 3, 4", SLUICE_E_SYNTAX, 2, 9, "expected a number"},
        {"vs_1_1\ndef c0, nan(0), 2, 3, 4", SLUICE_E_SYNTAX, 2, 13, "fraction"},
        {"vs_2_0\ndefi i0, 1.5, 2, 3, 4", SLUICE_E_SYNTAX, 2, 10, "whole number"},
        {"vs_2_0\ndefi i0, 2147483648, 2, 3, 4", SLUICE_E_SYNTAX, 2, 10, "32 bits"},
        {"vs_2_0\ndefb b0, yes", SLUICE_E_SYNTAX, 2, 10, "true or false"},
    };
    CHECK_REFUSALS(refusals);
}

static void test_the_decoder_blames_the_statement(void **) {
    static const struct refusal refusals[] = {
        {"vs_1_1\nnop\n  mov r0,\n r99\n", SLUICE_E_REGISTER, 3, 3, ""},
        {"vs_2_0\nrep i0\nnop\n", SLUICE_E_FLOW, 4, 1, ""},
    };
    CHECK_REFUSALS(refusals);
}

static void test_offsets_count_every_byte(void **) {
    static const char text[] = "\xEF\xBB\xBFvs_1_1\r\n/**/ secret";
    struct outcome outcome = assemble(text, strlen(text));
    assert_int_equal(outcome.diagnostic.offset, strstr(text, "secret") - text);
    assert_null(strstr(outcome.message, "secret"));
    outcome_free(&outcome);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_text_that_is_not_assembly),
        cmocka_unit_test(test_characters),
        cmocka_unit_test(test_mnemonics),
        cmocka_unit_test(test_operand_lists),
        cmocka_unit_test(test_operands),
        cmocka_unit_test(test_indexes),
        cmocka_unit_test(test_declarations_and_values),
        cmocka_unit_test(test_the_decoder_blames_the_statement),
        cmocka_unit_test(test_offsets_count_every_byte),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
