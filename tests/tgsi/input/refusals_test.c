/* Bad TGSI, with the exact place and cause of each refusal. */
#include "assembler/outcome.h"
#include "support/capture.h"

#include <sluice/tgsi.h>
#include <string.h>

/* Each of these takes one line, so that the next is line 2. */
#define V "VERT DCL IN[0] DCL OUT[0], POSITION DCL TEMP[0] DCL CONST[0..1] IMM INT32 {0,1,4,0}\n"
#define F "FRAG DCL TEMP[0] DCL SAMP[0] DCL SAMP[1] DCL SVIEW[1], 2D, UINT\n"
#define H "TESS_CTRL PROPERTY TCS_VERTICES_OUT 1 DCL IN[][0], POSITION DCL TEMP[0]\n"
#define E(name) SLUICE_E_##name

static void check_texts(const struct refusal *refusals, size_t count) {
    for (const struct refusal *want = refusals; want < refusals + count; want++) {
        struct outcome got = translate_in_chunks("glsl450", want->text, strlen(want->text), 1);
        struct outcome whole = assemble(want->text, strlen(want->text));
        const sluice_diagnostic *at = &got.diagnostic;
        if (at->code != want->code || at->line != want->line || at->column != want->column ||
            !strstr(got.message, want->cause))
            fail_msg("%s\ngave %u:%u: %s", want->text, at->line, at->column, got.message);
        assert_string_equal(whole.message, got.message);
        assert_int_equal(whole.diagnostic.offset, at->offset);
        outcome_free(&whole);
        outcome_free(&got);
    }
}

static void test_syntax(void **) {
    static const struct refusal refusals[] = {
        {"\n  VERTEX\n", E(FORMAT), 2, 3, "not TGSI, which starts with VERT"},
        {"\xEF\xBB\xBFVERT\r\n\r\n  FOO", E(OPCODE), 3, 3, "unknown instruction"},
        {V "MOV OUT[0] IN[0]", E(SYNTAX), 2, 12, "expected a comma"},
        {V "MOV OUT[0].yx, IN[0]", E(SYNTAX), 2, 12, "expected a mask"},
        {V "MOV OUT[0],\n  IN[0].xy", E(SYNTAX), 3, 9, "expected a swizzle"},
        {V "MOV OUT[0], IN[0], IN[0]", E(SYNTAX), 2, 18, "expected no more operands"},
        {V "MOV OUT[0], |IN[0]", E(SYNTAX), 2, 19, "expected '|'"},
        {V "MOV OUT[0], IN[32768]", E(SYNTAX), 2, 16, "expected a number up to 32767"},
        {V "DCL TEMPX[0]", E(SYNTAX), 2, 5, "expected a register file"},
        {V "DCL TEMP[3..2]", E(SYNTAX), 2, 14, "a range that counts upwards"},
        {V "IMM[2] INT32 {0}", E(SYNTAX), 2, 4, "expected IMM[1]"},
        {V "IMM UINT32 {4294967296}", E(SYNTAX), 2, 13, "a number of the immediate's type"},
        {V "IMM FLT32 {0x3f80}", E(SYNTAX), 2, 12, "a number of the immediate's type"},
        {V "IMM FLT32 {1,2,3,4,5}", E(SYNTAX), 2, 19, "expected '}'"},
        {V "IMM FLT64 {1, 0x00000000, 2}", E(SYNTAX), 2, 27, "a number of the immediate's type"},
        {V "END\x1A END", E(SYNTAX), 2, 6, "goes on after a NUL or Ctrl-Z"},
        {F "TEX TEMP[0], TEMP[0], SAMP[0], 4D", E(SYNTAX), 2, 32, "a texture target"}};
    check_texts(refusals, G_N_ELEMENTS(refusals));
}

static void test_declarations(void **) {
    static const struct refusal refusals[] = {
        {V "DCL TEMP[0]", E(DECLARATION), 2, 1, "DCL: a register is declared twice"},
        {V "DCL OUT[1], POSITION", E(DECLARATION), 2, 1, "a semantic is declared twice"},
        {V "DCL OUT[1]", E(DECLARATION), 2, 1, "it needs a semantic"},
        {V "DCL SV[0], FACE", E(DECLARATION), 2, 1, "no such semantic here"},
        {V "DCL OUT[1], CLIPDIST[2]", E(DECLARATION), 2, 1, "index is too great"},
        {V "DCL MEMORY[0], SHARED", E(DECLARATION), 2, 1, "in a compute shader"},
        {V "DCL SAMP[0], LOCAL", E(DECLARATION), 2, 1, "does not suit this register file"},
        {V "NOP\nDCL TEMP[1]", E(DECLARATION), 3, 1, "DCL: it comes after the instructions"},
        {V "DCL TEMP[4092]", E(LIMIT), 2, 1, "TEMP has at most 4092 registers"},
        {V "DCL CONST[32][0]", E(DECLARATION), 2, 1, "at most 32 buffers"},
        {F "DCL IN[0..32], GENERIC\nEND", E(LIMIT), 3, 1, "more than 32 varyings"},
        {H "PROPERTY TCS_VERTICES_OUT 33", E(DECLARATION), 2, 1, "TCS_VERTICES_OUT is at most 32"},
        {H "PROPERTY TCS_VERTICES_OUT 2", E(DECLARATION), 2, 1, "contradicts"},
        {"GEOM\nEND", E(DECLARATION), 2, 1, "lacks a GS_INPUT_PRIMITIVE"},
        {"TESS_EVAL\nEND", E(DECLARATION), 2, 1, "lacks a TES_PRIM_MODE"},
        {"COMP\nEND", E(DECLARATION), 2, 1, "lacks a fixed block"}};
    check_texts(refusals, G_N_ELEMENTS(refusals));
}

static void test_instructions(void **) {
    static const struct refusal refusals[] = {
        {V " 7: MOV OUT[0], TEMP[1]", E(DECLARATION), 2, 2,
         "MOV: register TEMP[1] is not declared"},
        {V "MOV IN[0], IN[0]", E(REGISTER), 2, 1, "MOV: that operand cannot be IN"},
        {V "MOV OUT[0], CONST[2]", E(REGISTER), 2, 1, "past the end of its buffer"},
        {V "MOV OUT[0], IN[-1]", E(REGISTER), 2, 1, "an index is negative"},
        {V "MOV OUT[0], IN[ADDR[0].x]", E(DECLARATION), 2, 1, "ADDR[0] is not declared"},
        {H "MOV TEMP[0], IN[0]", E(REGISTER), 2, 1, "the wrong number of indices"},
        {V "UADD_SAT OUT[0], IN[0], IN[0]", E(MODIFIER), 2, 1, "only a float can be saturated"},
        {V "DDX OUT[0], IN[0]", E(OPCODE), 2, 1, "the opcode DDX is not in VERT"},
        {F "TXB TEMP[0], TEMP[0], SAMP[0], SHADOWCUBE", E(REGISTER), 2, 1,
         "cannot take this target"},
        {F "TEX TEMP[0], TEMP[0], SAMP[1], SHADOW2D", E(REGISTER), 2, 1, "this kind of resource"},
        {F "TG4 TEMP[0], TEMP[0], TEMP[0], SAMP[0], 2D", E(REGISTER), 2, 1, "must be an immediate"},
        {F "TEX TEMP[0], TEMP[0], SAMP[0], 2D\nTEX TEMP[0], TEMP[0], SAMP[0], 3D", E(DECLARATION),
         3, 1, "used with two targets"},
        {V "ENDIF", E(FLOW), 2, 1, "ENDIF does not match the open block"},
        {V "BRK", E(FLOW), 2, 1, "BRK has no loop or switch to leave"},
        {V "BGNLOOP\nEND", E(FLOW), 3, 1, "END does not match the open block"},
        {V "END\nNOP", E(FLOW), 3, 1, "NOP follows END"},
        {V "SWITCH IN[0]\nCASE IMM[0].x\nCASE IMM[0].w", E(FLOW), 4, 1,
         "CASE: the case is repeated"},
        {V "CAL :1\nEND\n", E(FLOW), 2, 1, "called but never defined"},
        {V "CAL :2\nEND\nBGNSUB\nCAL :2\nENDSUB", E(RECURSION), 6, 7, "recursion"},
        {H "IF TEMP[0]\nBARRIER", E(FLOW), 3, 1, "BARRIER: it is inside a block"},
        {V "NOP\n", E(TRUNCATED), 3, 1, "the shader has no END"}};
    check_texts(refusals, G_N_ELEMENTS(refusals));
}

static void expect(const char *profile, const void *bytes, size_t size, sluice_status code,
                   size_t offset, const char *cause) {
    struct outcome got = translate_in_chunks(profile, bytes, size, 1);
    assert_string_equal(got.message, cause);
    assert_int_equal(got.diagnostic.code, code);
    assert_int_equal(got.diagnostic.offset, offset);
    outcome_free(&got);
}

static void test_tokens(void **) {
    /* The header, the processor, DCL in two tokens, MOV in three, and END. */
    struct outcome good = assemble_valid("VERT\nDCL TEMP[0]\nMOV TEMP[0], TEMP[0]\nEND\n");
    static const struct {
        size_t byte, offset;
        uint8_t flipped;
        sluice_status code;
        const char *cause;
    } faults[] = {{4, 0, 0x06, E(VERSION), "unknown TGSI processor 7"},
                  {8, 8, 0x04, E(ENCODING), "unknown kind of token 4"},
                  {8, 8, 0x10, E(ENCODING), "a declaration has the wrong length"},
                  {8, 8, 0x20, E(ENCODING), "a length is impossible, or passes the header's count"},
                  {11, 8, 0x80, E(ENCODING),
                   "a declaration has reserved bits set, or the wrong count of parts"},
                  {20, 16, 0x0B, E(ENCODING), "a field of an instruction is out of range"},
                  {20, 16, 0xF0, E(MODIFIER), "MOV: the write mask is empty"},
                  {1, 28, 0x03, E(ENCODING), "the input goes on after the tokens that it counts"},
                  {1, 32, 0x01, E(TRUNCATED), "truncated: the input ends before its tokens do"}};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree uint8_t *bytes = g_memdup2(good.output->str, good.output->len);
        bytes[faults[i].byte] ^= faults[i].flipped;
        expect("glsl450", bytes, good.output->len, faults[i].code, faults[i].offset,
               faults[i].cause);
    }
    outcome_free(&good);
}

static void expect_text(const char *profile, const char *text, sluice_status code, size_t offset,
                        const char *cause) {
    expect(profile, text, strlen(text), code, offset, cause);
}

static void test_profiles_and_limits(void **) {
    expect_text("d3d", "VERT\nEND", E(UNSUPPORTED), 0,
                "d3d cannot express TGSI; tgsi and tgsi-tokens can");
    expect_text("bytecode", "VERT\nEND", E(UNSUPPORTED), 0,
                "bytecode cannot express TGSI; tgsi and tgsi-tokens can");
    struct outcome arb = translate_in_chunks("arb1", "VERT\nEND", 8, 8);
    assert_non_null(strstr(arb.message, "arb1 cannot express"));
    assert_non_null(strstr(arb.message, "TGSI"));
    outcome_free(&arb);

    g_autofree char *deep = repeat_text("VERT\n", "BGNLOOP\n", 65, "");
    expect_text("spirv", deep, E(LIMIT), 5 + 64 * 8, "blocks pass the limit nesting (64)");
    g_autofree char *wide = repeat_text("VERT\n", "NOP ", 600, "");
    expect_text("glsl450", wide, E(LIMIT), 5 + 2048, "a line is longer than 2048 bytes");
    g_autofree char *many = repeat_text("VERT\n", "IMM INT32 {0}\n", 4097, "");
    expect_text("glsl450", many, E(LIMIT), 5 + 4096 * 14,
                "IMM: there are more than 4096 immediates");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_syntax), cmocka_unit_test(test_declarations),
        cmocka_unit_test(test_instructions), cmocka_unit_test(test_tokens),
        cmocka_unit_test(test_profiles_and_limits)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
