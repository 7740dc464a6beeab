/* The directives of a listing: their encoding, edits, escaping and errors. */
#include "outcome.h"

#include <sluice/effect.h>
#include <string.h>

static GString *load_file(const char *path) {
    g_autofree char *bytes = nullptr;
    size_t size;
    assert_true(g_file_get_contents(path, &bytes, &size, nullptr));
    return g_string_new_len(bytes, (gssize)size);
}

static GString *disassemble_seed(const char *path) {
    g_autoptr(GString) seed = load_file(path);
    return disassemble_valid(path, seed->str, seed->len);
}

static void replace_once(GString *text, const char *old_text, const char *new_text) {
    assert_int_equal(g_string_replace(text, old_text, new_text, 1), 1);
}

static uint32_t find_line(const char *text, const char *pattern) {
    uint32_t line = 1;
    const char *match = strstr(text, pattern);
    assert_non_null(match);
    for (; text < match; text++)
        line += *text == '\n';
    return line;
}

static void test_preshader_encoding(void **) {
    static const uint32_t expected[] = {0xFFFE0200, 0x001AFFFE, 0x53455250, 0x46580201,
                                        /* The literals */
                                        0x0006FFFE, 0x54494C43, 2, 0, 0xBFE00000, 0x9999999A,
                                        0x3FB99999,
                                        /* The instructions */
                                        0x0010FFFE, 0x434C5846, 1, 0xA0500002, 2, 0, 1, 1, 1, 7, 6,
                                        2, 11, 0, 4, 13, 0xF0F0F0F0, END_TOKEN};
    struct outcome shader = assemble_valid(
        "vs_2_0\n.comment \"PRES\" {\n0x46580201\n.literals { -0.5 d(0.1) }\n"
        ".instructions {\nmul_scalar oc3.yz, lit0.y, c2[r1.z].wx\n0xf0f0f0f0\n}\n}\n");
    assert_int_equal(shader.output->len, sizeof expected);
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        assert_int_equal(token_at(shader.output->str, i), expected[i]);
    outcome_free(&shader);
}

/* The longest name, with every byte that a name can have. */
static void test_any_semantic_is_escaped(void **) {
    g_autoptr(GString) text = g_string_new("// Input signature:\n// ");
    char name[SLUICE_LONGEST_NAME + 1] = {};
    for (unsigned i = 0; i < SLUICE_LONGEST_NAME; i++) {
        name[i] = (char)(1 + i % 255);
        g_string_append_printf(text, "%%%02X", 1 + i % 255);
    }
    g_string_append(text, " 0 x 0\nvs_4_0\nret\n");
    g_autoptr(GString) listing = disassemble_valid("semantic", text->str, text->len);
    assert_true(g_regex_match_simple("\\n// [A-Za-z0-9_%]{1024,} 0 +x +0 +NONE +float\\n",
                                     listing->str, 0, 0));
    sluice_translator *translator = sluice_create(nullptr);
    assert_int_equal(sluice_translate(translator, nullptr, listing->str, listing->len, nullptr),
                     SLUICE_OK);
    assert_string_equal(sluice_get_reflection(translator)->container->inputs.elements[0].semantic,
                        name);
    sluice_destroy(translator);
}

/* Each byte value, between letters so that it is printed in a string. */
static void test_any_data_is_escaped(void **) {
    g_autoptr(GString) text = g_string_new("vs_2_0\n.comment \"NOTE\" {\n");
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++)
        g_string_append_printf(text, "\"a%%%02xbc\"\n", byte);
    g_string_append(text, "}\n");
    g_autoptr(GString) listing = disassemble_valid("data", text->str, text->len);
    assert_true(g_regex_match_simple("^    vs_2_0\\n    .comment \"NOTE\" size=1024 {\\n"
                                     "(     ( \"[-A-Za-z0-9_ $.()%]+\")+\\n)+    }\\n$",
                                     listing->str, 0, 0));
}

#define LEVEL_9_SEED LISTING_SEEDS "/ps_4_0-level9.asm"

static void test_edit_of_code_or_variant_is_rejected(void **) {
    static const char *const edits[][2] = {{"mul o0", "add o0"}, {"mul r0", "add r0"}};
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) text = disassemble_seed(LEVEL_9_SEED);
        replace_once(text, edits[i][0], edits[i][1]);
        check_refusals(&(struct refusal){text->str, SLUICE_E_METADATA,
                                         find_line(text->str, ".level9"), 1, "was edited"},
                       1);
    }
}

static void test_formatting_is_not_an_edit(void **) {
    g_autoptr(GString) text = disassemble_seed(LEVEL_9_SEED);
    struct outcome expected = assemble_valid(text->str);
    assert_non_null(strstr(text->str, "// c0 = cb0[0], count 1\n"));
    replace_once(text, "mul o0.xyzw, ", "#line 3 \"a.hlsl\"\n// Tint.\n\tMUL  o0.XYZW,/* */\n");
    replace_once(text, "dcl t0", "dcl   t0 ; colour");
    g_string_replace(text, "\n", "\r\n", 0);
    struct outcome actual = assemble_valid(text->str);
    assert_true(g_string_equal(actual.output, expected.output));
    outcome_free(&actual);
    outcome_free(&expected);
}

static void test_edit_omits_stale_statistics(void **) {
    g_autoptr(GString) text = disassemble_seed(LEVEL_9_SEED);
    replace_once(text, "mul o0", "add o0");
    replace_once(text, "mul r0", "add r0");
    g_string_erase(text, strstr(text->str, "code=0x") - text->str, strlen("code=0x12345678"));
    g_autoptr(GString) edited = disassemble_valid("edited", text->str, text->len);
    assert_non_null(strstr(text->str, "\"STAT\""));
    assert_null(strstr(edited->str, "\"STAT\""));
    assert_non_null(strstr(edited->str, "add o0.xyzw"));
    assert_non_null(strstr(edited->str, "add r0, t0, c0"));
}

static void test_table_overrides_signature_data(void **) {
    g_autoptr(GString) text = disassemble_seed(LISTING_SEEDS "/vs_5_0-layout.asm");
    assert_non_null(strstr(text->str, ".chunk \"OSGN\" size="));
    replace_once(text, "// SV_Position ", "// SV_POSITION ");
    g_autoptr(GString) edited = disassemble_valid("edited", text->str, text->len);
    assert_non_null(strstr(edited->str, "// SV_POSITION "));
    assert_non_null(strstr(edited->str, ".chunk \"OSGN\"\n"));
}

/* Translation ignores damaged metadata, and sluice_assemble() rejects it as `bytecode` does. */
static void test_damaged_metadata_is_listed(void **) {
    static const char text[] = "vs_4_0\nret\n.chunk \"RDEF\" { 1 }\n";
    g_autoptr(GString) listing = disassemble_valid("damaged", text, strlen(text));
    assert_non_null(strstr(listing->str, ".chunk \"RDEF\" size=4 {\n  1\n}\n"));
    struct outcome outcome = assemble(text, strlen(text));
    assert_int_equal(outcome.diagnostic.code, SLUICE_E_METADATA);
    assert_int_equal(outcome.diagnostic.line, 3);
    outcome_free(&outcome);
}

#define D3D9 "vs_2_0\n"
#define DXBC "vs_4_0\n"
#define PRESHADER D3D9 ".comment {\n.instructions {\n"
#define VARIANT DXBC ".level9 {\n0 0 0 0 0\n.shader {\n"

static void test_errors(void **) {
    static const struct refusal errors[] = {
        {D3D9 ".data 1", SLUICE_E_SYNTAX, 2, 1, "unknown directive"},
        {D3D9 ".chunk \"RDEF\"", SLUICE_E_SYNTAX, 2, 1, "only after the version of a model 4"},
        {DXBC ".comment { }", SLUICE_E_SYNTAX, 2, 1, "only after the version of a model 1"},
        {D3D9 ".comment {\n1", SLUICE_E_SYNTAX, 2, 1, ".comment has no closing"},
        {D3D9 ".comment { \"abc\" }", SLUICE_E_SYNTAX, 2, 1, "not a multiple of 4"},
        {D3D9 ".comment size=8 { 1 }", SLUICE_E_SYNTAX, 2, 1, "4 bytes of data, but size=8"},
        {D3D9 ".comment code=1 { }", SLUICE_E_SYNTAX, 2, 10, "unknown or repeated attribute"},
        {D3D9 ".comment size=x { }", SLUICE_E_SYNTAX, 2, 15, "integer from 0 to 4294967295"},
        {D3D9 ".comment \"AB\" { }", SLUICE_E_SYNTAX, 2, 10, "a tag of 4 bytes"},
        {D3D9 ".comment { 1.5 }", SLUICE_E_SYNTAX, 2, 12, "32-bit unsigned integer"},
        {D3D9 ".comment { 0x100000000 }", SLUICE_E_SYNTAX, 2, 12, "32-bit unsigned integer"},
        {D3D9 ".comment { \"a%2g\" }", SLUICE_E_SYNTAX, 2, 12, "2 hex digits"},
        {D3D9 ".comment { \"abcd }", SLUICE_E_SYNTAX, 2, 12, "no closing quote"},
        {D3D9 ".comment { \"0123456789012345678901234567890123456789\" }", SLUICE_E_SYNTAX, 2, 12,
         "longer than 39 bytes"},
        {D3D9 ".comment { } nop", SLUICE_E_SYNTAX, 2, 14, "the end of the line"},
        {D3D9 ".comment { }\ndef c0, 0x1, 0, 0, 0", SLUICE_E_SYNTAX, 3, 9, "malformed number"},
        {D3D9 ".comment{.comment{.comment{.comment{.comment{.comment{.comment{.comment{\n.comment{",
         SLUICE_E_SYNTAX, 3, 1, "more than 8 deep"},
        {PRESHADER "texld r0.x, c0.x", SLUICE_E_OPCODE, 4, 1, "unknown preshader instruction"},
        {PRESHADER "mov v0.x, c0.x", SLUICE_E_SYNTAX, 4, 5, "a preshader register"},
        {PRESHADER "mov r0.xz, c0.xy", SLUICE_E_SYNTAX, 4, 5, "consecutive components"},
        {PRESHADER "mov r0.xy, c0.x", SLUICE_E_SYNTAX, 4, 12, "count is 1, and must be 2"},
        {PRESHADER "mov r0.x, c0[r0.xy].x", SLUICE_E_SYNTAX, 4, 14, "an index register"},
        {DXBC ".chunk \"SHDR\"\n.chunk \"SHEX\"", SLUICE_E_CONTAINER, 3, 1, "second code chunk"},
        {DXBC ".custom_data class=2097152 { }", SLUICE_E_SYNTAX, 2, 20, "from 0 to 2097151"},
        {DXBC ".custom_data class=3 { }", SLUICE_E_SYNTAX, 2, 1, "dcl_immediateConstantBuffer"},
        {DXBC ".statement { 0x0100003e }", SLUICE_E_SYNTAX, 2, 1, "one function table"},
        {DXBC ".level9 { }", SLUICE_E_SYNTAX, 2, 1, ".level9 has no .shader"},
        {VARIANT "}", SLUICE_E_SYNTAX, 4, 1, ".shader has no version"},
        {VARIANT ".comment { }", SLUICE_E_SYNTAX, 5, 1, "only after the version"},
        {VARIANT D3D9 ".trailer { }\nnop", SLUICE_E_SYNTAX, 7, 1, "'}' after .trailer"},
        {VARIANT D3D9 "}\n.shader {", SLUICE_E_SYNTAX, 7, 1, "a second .shader"},
        {"// Input signature:\n// A%00 0 x 0\n" DXBC, SLUICE_E_SYNTAX, 2, 4, "a name has a NUL"},
        {"// An effect.\n.effect {", SLUICE_E_EFFECT, 2, 1, "is an effect"},
    };
    CHECK_REFUSALS(errors);
}

static void test_invalid_variant_has_a_location(void **) {
    static const char text[] = VARIANT D3D9 "mov r40, c0\n}\n}\n";
    struct outcome outcome = assemble(text, strlen(text));
    assert_int_equal(outcome.diagnostic.code, SLUICE_E_REGISTER);
    assert_int_equal(outcome.diagnostic.line, 6);
    outcome_free(&outcome);
    g_autoptr(GString) listing = disassemble_valid("variant", text, strlen(text));
    assert_non_null(strstr(listing->str, ".chunk \"Aon9\" code="));
}

static void check_repeated(const char *prefix, const char *item, uint32_t count, const char *suffix,
                           struct refusal expected) {
    g_autoptr(GString) text = g_string_new(prefix);
    for (uint32_t i = 0; i < count; i++)
        g_string_append(text, item);
    expected.text = g_string_append(text, suffix)->str;
    check_refusals(&expected, 1);
}

/* An opcode token counts at most 127 tokens, so this function table has a length token. */
static void test_long_declaration(void **) {
    enum { BODY_COUNT = 200 };
    g_autoptr(GString) text = g_string_new("ps_5_0\n");
    for (int i = 0; i < BODY_COUNT; i++)
        g_string_append_printf(text, "dcl_function_body fb%d\n", i);
    g_string_append_printf(text, ".statement { 0x80000091 %d 0 %d", 4 + BODY_COUNT, BODY_COUNT);
    for (int i = 0; i < BODY_COUNT; i++)
        g_string_append_printf(text, " %d", i);
    g_string_append(text, " }\nret\n");
    for (int i = 0; i < BODY_COUNT; i++)
        g_string_append_printf(text, "label fb%d\nret\n", i);
    g_string_append(text, ".chunk \"XNAS\" { 1 }\n");
    struct outcome expected = assemble_valid(text->str);
    g_autoptr(GString) listing = disassemble_valid("table", text->str, text->len);
    struct outcome actual = assemble_valid(listing->str);
    assert_true(g_string_equal(actual.output, expected.output));
    outcome_free(&actual);
    outcome_free(&expected);
}

static void test_limits(void **) {
    check_repeated(D3D9 ".comment {", " 0", 0x8000, "}",
                   (struct refusal){nullptr, SLUICE_E_SYNTAX, 2, 1, "the maximum is 32767"});
    check_repeated(DXBC, ".gap { }\n", 514, "",
                   (struct refusal){nullptr, SLUICE_E_LIMIT, 515, 1, "more than 513"});
}

static GString *disassemble_sample_effect(sluice_effect *effect) {
    g_autoptr(GString) bytes = load_file(SLUICE_SOURCE_DIR "/corpus/binary/sample.fxb");
    sluice_output listing;
    assert_int_equal(sluice_effect_open(effect, bytes->str, bytes->len, nullptr), SLUICE_OK);
    assert_int_equal(sluice_effect_disassemble(effect, &listing), SLUICE_OK);
    return g_string_new(listing.data);
}

/* The first shader grows, which moves everything after it. */
static void test_edited_effect(void **) {
    sluice_effect *effect = sluice_effect_create(nullptr);
    g_autoptr(GString) text = disassemble_sample_effect(effect);
    assert_non_null(strstr(text->str, "// shader 1, pixel: parameter \"Shaders\"[1]\n"));
    assert_non_null(strstr(text->str, "// shader 2, vertex: technique \"Main\", pass \"Draw\"\n"));
    replace_once(text, "mul_scalar oc0.xyzw, c1.x, c0.xyzw",
                 "mov r0.xyzw, lit0.xyzw\n        neg oc0.xyzw, r0.xyzw");
    sluice_output listing;
    const sluice_effect_draw *draw;
    assert_int_equal(sluice_effect_open(effect, text->str, text->len, nullptr), SLUICE_OK);
    assert_int_equal(sluice_effect_disassemble(effect, &listing), SLUICE_OK);
    assert_string_equal(listing.data, text->str);
    const sluice_pass *pass = &sluice_effect_get_info(effect)->techniques[0].passes[0];
    assert_int_equal(sluice_effect_apply(effect, pass, &draw), SLUICE_OK);
    const sluice_value *c0 = draw->stages[SLUICE_STAGE_PIXEL].registers[SLUICE_SET_FLOAT];
    assert_true(c0[0].real == -1 && c0[1].real == -2 && c0[2].real == -0.5F && c0[3].real == 3);
    sluice_effect_destroy(effect);
}

static void test_effect_errors_have_locations(void **) {
    static const struct {
        const char *old_text, *new_text, *message;
    } edits[] = {
        {"mov oC0, c2", "mov oC0, c200", "out of range"},
        {".effect size=", ".effect size=1", "but size=1"},
        {"0xfeff0901", "0xfeff0902", "must start with 0xfeff0901"},
        {"6 \"Image%00%00%00\" 0xffffffff", "6 \"Other%00%00%00\" 0xffffffff", "does not exist"}};
    sluice_effect *effect = sluice_effect_create(nullptr);
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) text = disassemble_sample_effect(effect);
        replace_once(text, edits[i].old_text, edits[i].new_text);
        assert_int_not_equal(sluice_effect_open(effect, text->str, text->len, nullptr), SLUICE_OK);
        const sluice_diagnostic *diagnostic = sluice_effect_get_diagnostic(effect);
        assert_non_null(strstr(diagnostic->message, edits[i].message));
        assert_int_equal(diagnostic->line, find_line(text->str, edits[i].new_text));
    }
    sluice_effect_destroy(effect);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_preshader_encoding),
        cmocka_unit_test(test_any_semantic_is_escaped),
        cmocka_unit_test(test_any_data_is_escaped),
        cmocka_unit_test(test_edit_of_code_or_variant_is_rejected),
        cmocka_unit_test(test_formatting_is_not_an_edit),
        cmocka_unit_test(test_edit_omits_stale_statistics),
        cmocka_unit_test(test_table_overrides_signature_data),
        cmocka_unit_test(test_damaged_metadata_is_listed),
        cmocka_unit_test(test_errors),
        cmocka_unit_test(test_invalid_variant_has_a_location),
        cmocka_unit_test(test_long_declaration),
        cmocka_unit_test(test_limits),
        cmocka_unit_test(test_edited_effect),
        cmocka_unit_test(test_effect_errors_have_locations),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
