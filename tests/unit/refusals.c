/* Bad input: the exact code and place, no head, and a translator that still works. */
#include "unit/unit.h"

#define PS_1_1 0xFFFF0101
#define PS_2_0 0xFFFF0200
#define VS_3_0 0xFFFE0300
#define END 0x0000FFFF
#define MOV 0x02000001
#define TO_R0 0x800F0000
#define FROM_C0 0xA0E40000
#define WORDS(...) \
    (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)

static void check_refused(sluice_translator *translator, const void *bytes, size_t size,
                          sluice_diagnostic expected) {
    const sluice_profile_info *profile;
    for (size_t i = 0; (profile = sluice_get_profile(i)); i++) {
        struct capture got =
            capture_stream(translator, profile->name, bytes, size, MAX(size, 1), 0);
        assert_contains(got.diagnostic.message, expected.message);
        assert_int_equal(got.diagnostic.code, expected.code);
        assert_int_equal(got.diagnostic.line, expected.line);
        if (expected.line == 0)
            assert_int_equal(got.diagnostic.offset, expected.offset);
        assert_int_equal(got.head->len, 0);
        capture_free(&got);
        assert_int_equal(translate_text(translator, profile->name, "ps_2_0\nmov oC0, c0"),
                         SLUICE_OK);
    }
}

static void bad_tokens(void **state) {
    const struct {
        sluice_status code;
        uint32_t offset;
        const char *cause;
        const uint32_t *words;
        size_t count;
    } cases[] = {
        {SLUICE_E_VERSION, 0, "ps_4_0", WORDS(0xFFFF0400, END)},
        {SLUICE_E_VERSION, 0, "vs_1_4", WORDS(0xFFFE0104, END)},
        {SLUICE_E_FORMAT, 0, "no version token", WORDS(0x00010203, END)},
        {SLUICE_E_TRUNCATED, 4, "end token", WORDS(PS_2_0)},
        {SLUICE_E_TRUNCATED, 16, "end token",
         WORDS(PS_2_0, MOV, TO_R0, FROM_C0, 0x03000002, TO_R0)},
        {SLUICE_E_TRUNCATED, 4, "comment", WORDS(PS_2_0, 0x0002FFFE, END)},
        {SLUICE_E_OPCODE, 4, "unknown opcode 49", WORDS(PS_2_0, 49, END)},
        {SLUICE_E_OPCODE, 4, "unknown opcode 97", WORDS(PS_2_0, 97, END)},
        {SLUICE_E_OPCODE, 4, "phase is not in ps_1_1", WORDS(PS_1_1, 0xFFFD, END)},
        {SLUICE_E_OPCODE, 4, "lit is not in ps_2_0",
         WORDS(PS_2_0, 0x02000010, TO_R0, FROM_C0, END)},
        {SLUICE_E_ENCODING, 4, "end token", WORDS(PS_2_0, 0x0001FFFF)},
        {SLUICE_E_ENCODING, 4, "too short", WORDS(PS_2_0, 0x01000001, TO_R0, FROM_C0, END)},
        {SLUICE_E_ENCODING, 12, "too long",
         WORDS(PS_2_0, 0x03000001, TO_R0, FROM_C0, FROM_C0, END)},
        {SLUICE_E_ENCODING, 4, "reserved", WORDS(PS_2_0, MOV | 1U << 29, TO_R0, FROM_C0, END)},
        {SLUICE_E_ENCODING, 4, "control", WORDS(PS_2_0, MOV | 1U << 16, TO_R0, FROM_C0, END)},
        {SLUICE_E_ENCODING, 4, "comparison", WORDS(VS_3_0, 0x02070029, FROM_C0, FROM_C0, END)},
        {SLUICE_E_ENCODING, 12, "malformed", WORDS(PS_2_0, MOV, TO_R0, 0x20E40000, END)},
        {SLUICE_E_REGISTER, 8, "r32 is out of range", WORDS(PS_2_0, MOV, TO_R0 | 32, FROM_C0, END)},
        {SLUICE_E_REGISTER, 12, "c32 is out of range",
         WORDS(PS_2_0, MOV, TO_R0, FROM_C0 | 32, END)},
        {SLUICE_E_REGISTER, 12, "c2048 is out", WORDS(VS_3_0, MOV, TO_R0, 0xB0E40800, END)},
        {SLUICE_E_REGISTER, 12, "unknown register", WORDS(PS_2_0, MOV, TO_R0, 0xF0E41800, END)},
        {SLUICE_E_REGISTER, 16, "r0 cannot be",
         WORDS(VS_3_0, 0x03000001, TO_R0, FROM_C0 | 0x2000, 0x80000000, END)},
        {SLUICE_E_MODIFIER, 8, "mask is empty", WORDS(PS_2_0, MOV, 0x80000000, FROM_C0, END)},
        {SLUICE_E_MODIFIER, 8, "result modifier", WORDS(PS_1_1, 1, TO_R0 | 4 << 24, FROM_C0, END)},
        {SLUICE_E_MODIFIER, 12, "source modifier",
         WORDS(PS_2_0, MOV, TO_R0, FROM_C0 | 15 << 24, END)},
        {SLUICE_E_DECLARATION, 12, "sampler type",
         WORDS(PS_2_0, 0x0200001F, 0xA8000000, 0xA00F0800, END)},
        {SLUICE_E_DECLARATION, 12, "usage", WORDS(VS_3_0, 0x0200001F, 0x8000000E, 0x900F0000, END)},
        {SLUICE_E_FLOW, 4, "never defined", WORDS(VS_3_0, 0x01000019, 0xA0E41007, 0x1C, END)},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        uint32_t words[16];
        for (size_t w = 0; w < cases[i].count; w++)
            words[w] = GUINT32_TO_LE(cases[i].words[w]);
        check_refused(*state, words, cases[i].count * sizeof words[0],
                      (sluice_diagnostic){cases[i].code, 0, 0, cases[i].offset, cases[i].cause});
    }
}

static void other_kinds_of_file(void **state) {
    static const struct {
        char start[4];
        const char *cause;
    } cases[] = {
        {"DXIL", "DXIL"},     {"BC\xC0\xDE", "DXIL"}, {"\x03\x02\x23\x07", "SPIR-V"},
        {"MGFX", "MonoGame"}, {"XNBw", "XNB"},        {"\xFF\xFEp", "UTF-16"},
        {"p\0s", "UTF-16"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        check_refused(*state, cases[i].start, 4,
                      (sluice_diagnostic){SLUICE_E_FORMAT, 0, 0, 0, cases[i].cause});
    check_refused(*state, "", 0, (sluice_diagnostic){SLUICE_E_EMPTY, 0, 0, 0, "empty"});
    check_refused(*state, "\0\2", 2, (sluice_diagnostic){SLUICE_E_TRUNCATED, 0, 0, 0, "version"});

    static const char hlsl[] = "float4 main() : COLOR { return 0; }";
    check_refused(*state, hlsl, strlen(hlsl),
                  (sluice_diagnostic){SLUICE_E_FORMAT, 1, 0, 0, "HLSL"});
}

static void bad_programs(void **state) {
    /* A bar separates lines. */
    static const struct {
        sluice_status code;
        uint32_t line;
        const char *cause, *text;
    } cases[] = {
        {SLUICE_E_REGISTER, 2, "r12 is out of range for vs_1_1", "vs_1_1|mov r12, c0"},
        {SLUICE_E_REGISTER, 2, "c256 is out of range", "vs_2_0|mov r0, c256"},
        {SLUICE_E_REGISTER, 2, "t4 is out of range", "ps_1_1|tex t4"},
        {SLUICE_E_REGISTER, 2, "c0 cannot be", "vs_2_0|mov c0, r0"},
        {SLUICE_E_REGISTER, 2, "oD0 cannot be", "vs_2_0|mov r0, oD0"},
        {SLUICE_E_REGISTER, 2, "a0 cannot be", "vs_2_0|mov r0, a0"},
        {SLUICE_E_REGISTER, 2, "matrix runs past", "vs_2_0|m4x4 r0, r1, c253"},
        {SLUICE_E_REGISTER, 2, "relatively", "vs_3_0|mov r0, r1[a0.x]"},
        {SLUICE_E_MODIFIER, 2, "source modifier", "ps_2_0|mov r0, c0_bx2"},
        {SLUICE_E_MODIFIER, 2, "result modifier", "ps_2_0|mov_x2 r0, c0"},
        {SLUICE_E_MODIFIER, 2, "predicated", "vs_3_0|(p0) if b0"},
        {SLUICE_E_DECLARATION, 2, "v0 is not declared", "vs_2_0|mov r0, v0"},
        {SLUICE_E_DECLARATION, 2, "o0 is not declared", "vs_3_0|mov o0, c0"},
        {SLUICE_E_DECLARATION, 2, "s0 is not declared", "ps_2_0|texld r0, r0, s0"},
        {SLUICE_E_DECLARATION, 2, "vFace is not declared", "ps_3_0|mov r0, vFace"},
        {SLUICE_E_DECLARATION, 3, "row of the matrix", "vs_2_0|dcl_normal v0|m3x2 r0, r1, v0"},
        {SLUICE_E_DECLARATION, 3, "already", "ps_2_0|dcl_2d s0|dcl_cube s0"},
        {SLUICE_E_DECLARATION, 3, "already", "ps_3_0|dcl_color v0.xy|dcl_texcoord v0.yz"},
        {SLUICE_E_DECLARATION, 3, "same semantic", "vs_3_0|dcl_color o0|dcl_color o1"},
        {SLUICE_E_FLOW, 2, "endif has no matching if", "vs_2_0|endif"},
        {SLUICE_E_FLOW, 4, "else has no matching if", "vs_2_0|if b0|else|else"},
        {SLUICE_E_FLOW, 3, "endloop has no matching loop", "vs_2_0|rep i0|endloop"},
        {SLUICE_E_FLOW, 4, "endrep has no matching rep", "vs_2_0|rep i0|if b0|endrep|endif"},
        {SLUICE_E_FLOW, 2, "if is still open at the end", "vs_2_0|if b0"},
        {SLUICE_E_FLOW, 3, "if is still open at ret", "vs_2_0|if b0|ret|endif"},
        {SLUICE_E_FLOW, 3, "no loop to leave", "vs_3_0|if b0|break|endif"},
        {SLUICE_E_FLOW, 7, "no loop to leave",
         "vs_3_0|rep i0|call l0|endrep|ret|label l0|break|ret"},
        {SLUICE_E_FLOW, 3, "aL is used outside", "vs_2_0|rep i0|mov r0, c[aL]|endrep"},
        {SLUICE_E_FLOW, 2, "must follow ret", "vs_2_0|label l0|ret"},
        {SLUICE_E_FLOW, 3, "only a label", "vs_2_0|ret|mov r0, c0"},
        {SLUICE_E_FLOW, 5, "defined twice", "vs_2_0|ret|label l0|ret|label l0|ret"},
        {SLUICE_E_FLOW, 3, "has no ret", "vs_2_0|ret|label l0"},
        {SLUICE_E_FLOW, 12, "more than four",
         "vs_3_0|rep i0|rep i0|rep i0|call l0|endrep|endrep|endrep|ret|label l0|rep i0|rep i0"},
        {SLUICE_E_RECURSION, 5, "recursion", "vs_3_0|call l0|ret|label l0|call l0|ret"},
        {SLUICE_E_RECURSION, 8, "recursion",
         "vs_3_0|call l0|ret|label l0|call l1|ret|label l1|callnz l0, b0|ret"},
        {SLUICE_E_SEQUENCE, 2, "needs a pair", "ps_1_1|+mov r0.a, c0"},
        {SLUICE_E_SEQUENCE, 4, "needs a pair", "ps_1_1|mov r0.rgb, c0|+mov r0.a, c0|+mov r1.a, c0"},
        {SLUICE_E_SEQUENCE, 3, "same lane", "ps_1_1|mov r0, c0|+mov r0.a, c0"},
        {SLUICE_E_SEQUENCE, 3, "only ps_1_x", "ps_2_0|mov r0.x, c0|+mov r0.w, c0"},
        {SLUICE_E_SEQUENCE, 3, "pads are missing", "ps_1_1|tex t0|texm3x2tex t1, t0"},
        {SLUICE_E_SEQUENCE, 3, "does not continue", "ps_1_1|texm3x3pad t1, t0|texm3x3tex t2, t0"},
        {SLUICE_E_SEQUENCE, 3, "consecutive", "ps_1_1|texm3x2pad t1, t0|texm3x2tex t3, t0"},
        {SLUICE_E_SEQUENCE, 2, "completes the matrix", "ps_1_1|texm3x2pad t1, t0"},
        {SLUICE_E_SEQUENCE, 3, "two phases", "ps_1_4|phase|phase"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        char *text = g_strdelimit(g_strdup(cases[i].text), "|", '\n');
        check_refused(*state, text, strlen(text),
                      (sluice_diagnostic){cases[i].code, cases[i].line, 0, 0, cases[i].cause});
        g_free(text);
    }
}

static void what_a_profile_lacks_is_named(void **state) {
    static const char lod[] = "ps_3_0\ndcl_2d s0\ntexldl r0, c0, s0";
    assert_int_equal(translate_text(*state, "essl100", lod), SLUICE_E_UNSUPPORTED);
    assert_contains(sluice_get_diagnostic(*state)->message, "explicit level");
    assert_contains(sluice_get_diagnostic(*state)->message, "essl300");
    assert_int_equal(sluice_get_diagnostic(*state)->line, 3);

    sluice_set_options(*state,
                       &(sluice_options){.extensions_present = SLUICE_EXTENSION_TEXTURE_LOD,
                                         .extensions_absent = SLUICE_EXTENSION_DERIVATIVES});
    assert_int_equal(translate_text(*state, "essl100", lod), SLUICE_OK);
    assert_int_equal(translate_text(*state, "essl100", "ps_3_0\ndsx r0, r0"), SLUICE_E_UNSUPPORTED);
    assert_int_equal(translate_text(*state, "essl300", "ps_3_0\ndsx r0, r0"), SLUICE_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(bad_tokens),
        WITH_TRANSLATOR(other_kinds_of_file),
        WITH_TRANSLATOR(bad_programs),
        WITH_TRANSLATOR(what_a_profile_lacks_is_named),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
