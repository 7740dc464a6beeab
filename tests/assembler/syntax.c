/* Forms of the syntax, against tokens worked out from Microsoft's description of their layout. */
#include "outcome.h"

#include <string.h>

struct form {
    const char *text;
    uint32_t tokens[12]; /* The shader's last ones, to the end token. */
};

#define END END_TOKEN
#define CHECK_FORMS(forms) check_forms(forms, G_N_ELEMENTS(forms))

static void check_form(const struct form *form) {
    size_t expected = 1;
    while (form->tokens[expected - 1] != END)
        expected++;
    struct outcome outcome = assemble_valid(form->text);
    size_t count = outcome.output->len / 4;
    assert_true(count >= expected);
    for (size_t i = 0; i < expected; i++) {
        uint32_t token = token_at(outcome.output->str, count - expected + i);
        if (token != form->tokens[i])
            fail_msg("%s\ntoken %zu is %08X, not %08X", form->text, i, token, form->tokens[i]);
    }
    outcome_free(&outcome);
}

static void check_forms(const struct form *forms, size_t count) {
    for (size_t i = 0; i < count; i++)
        check_form(&forms[i]);
}

static void test_versions(void **) {
    static const struct form forms[] = {
        {"vs.1.0", {0xFFFE0100, END}},  {"vs_1_1", {0xFFFE0101, END}},
        {"VS.1.1", {0xFFFE0101, END}},  {"vs_2_0", {0xFFFE0200, END}},
        {"vs.2.x", {0xFFFE0201, END}},  {"vs_2_a", {0xFFFE0201, END}},
        {"vs_2_sw", {0xFFFE02FF, END}}, {"vs_3_0", {0xFFFE0300, END}},
        {"vs.3.sw", {0xFFFE03FF, END}}, {"ps.1.0", {0xFFFF0100, END}},
        {"ps_1_1", {0xFFFF0101, END}},  {"ps.1.2", {0xFFFF0102, END}},
        {"ps_1_3", {0xFFFF0103, END}},  {"ps.1.4", {0xFFFF0104, END}},
        {"ps_2_0", {0xFFFF0200, END}},  {"ps_2_x", {0xFFFF0201, END}},
        {"ps_2_a", {0xFFFF0201, END}},  {"PS_2_B", {0xFFFF0201, END}},
        {"ps_2_sw", {0xFFFF02FF, END}}, {"ps_3_0", {0xFFFF0300, END}},
        {"ps_3_sw", {0xFFFF03FF, END}},
    };
    CHECK_FORMS(forms);
}

static void test_layout_changes_nothing(void **) {
    static const char *const texts[] = {
        "ps_1_1\nmov r0, v0\n",
        "ps_1_1\r\nmov r0, v0\r\n",
        "ps_1_1\rmov r0, v0",
        "\xEF\xBB\xBFps_1_1\nmov r0, v0",
        "\n\n \t ps_1_1 \f\n\tMOV\tR0 ,V0  \n\n",
        "ps_1_1\n\xC2\xA0mov\xC2\xA0r0, v0",
        "; one\n// two\n/* three\n*/ps_1_1;\nmov r0, v0// caf\xC3\xA9",
        "ps_1_1 ; /*\nmov/**/r0,/***/v0 /* ; // * / */",
        "ps_1_1 /*\n*/ mov /*\n*/ r0, v0",
        "ps_1_1\nmov r0, ; continued\r\n\r\n v0",
        "ps_1_1 mov r0, v0",
        "#line 1 \"c:\\/*.psh\"\nps_1_1\n# line 9\nmov r0, v0",
        "ps_1_1\nmov r0.rgba, v0.xyzw\x1A",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        check_form(&(struct form){texts[i], {0xFFFF0101, 1, 0x800F0000, 0x90E40000, END}});
}

static void test_terminators_may_trail(void **) {
    static const char text[] = "ps_1_1\nmov r0, v0\0\0\r\n\x1A\0";
    struct outcome outcome = assemble(text, sizeof text);
    assert_int_equal(outcome.output->len, 5 * 4);
    outcome_free(&outcome);
}

static void test_a_line_may_hold_any_number_of_instructions(void **) {
    enum { COUNT = 500 };
    GString *text = g_string_new("vs_2_0");
    for (unsigned i = 0; i < COUNT; i++)
        g_string_append_printf(text, " mad r0, -c1[a0.x + %u + 1].y, c0, r1", i % 200);
    struct outcome outcome = assemble_valid(text->str);
    assert_int_equal(outcome.output->len, (2 + 6 * COUNT) * 4);
    for (unsigned i = 0; i < COUNT; i++)
        assert_int_equal(token_at(outcome.output->str, 3 + 6 * i), 0xA1552002 + i % 200);
    outcome_free(&outcome);
    g_string_free(text, TRUE);
}

static void test_masks_and_swizzles(void **) {
    static const struct form forms[] = {
        {"vs_1_1\nmov r1.x, c2.y", {1, 0x80010001, 0xA0550002, END}},
        {"vs_1_1\nmov r1.yw, c2.zx", {1, 0x800A0001, 0xA0020002, END}},
        {"vs_1_1\nmov r1.rgb, c2.rgb", {1, 0x80070001, 0xA0A40002, END}},
        {"vs_1_1\nmov r1.ba, c2.ABGR", {1, 0x800C0001, 0xA01B0002, END}},
        {"vs_1_1\nmov r1 .z, c2 .w", {1, 0x80040001, 0xA0FF0002, END}},
    };
    CHECK_FORMS(forms);
}

static void test_registers(void **) {
    static const struct form forms[] = {
        {"vs_1_1\nmov oPos, v15", {0xC00F0000, 0x90E4000F, END}},
        {"vs_1_1\nmov oFog, r11.x", {0xC00F0001, 0x8000000B, END}},
        {"vs_1_1\nmov oPts.x, c95.x", {0xC0010002, 0xA000005F, END}},
        {"vs_1_1\nmov oD1, c[5]", {0xD00F0001, 0xA0E40005, END}},
        {"vs_1_1\nmov OT7, c2[3]", {0xE00F0007, 0xA0E40005, END}},
        {"vs_1_1\nmov a0.x, c0", {0xB0010000, 0xA0E40000, END}},
        {"vs_2_sw\nmov r0, c2047", {0xA0E407FF, END}},
        {"vs_2_sw\nmov r0, c2048", {0xB0E40800, END}},
        {"vs_2_sw\nmov r0, c4097", {0xC0E40801, END}},
        {"vs_2_sw\nmov r0, c8191", {0xD0E40FFF, END}},
        {"ps_2_0\nmov oC3, c0", {0x02000001, 0x800F0803, 0xA0E40000, END}},
        {"ps_2_0\nmov oDepth, c0.x", {0x900F0800, 0xA0000000, END}},
    };
    CHECK_FORMS(forms);
}

static void test_indexing(void **) {
    static const struct form forms[] = {
        {"vs_1_1\nmov r0, c[a0.x+4]", {1, 0x800F0000, 0xA0E42004, END}},
        {"vs_1_1\nmov r0, c4[a0.x]", {1, 0x800F0000, 0xA0E42004, END}},
        {"vs_1_1\nmov r0, c[ 4 + A0.X ]", {1, 0x800F0000, 0xA0E42004, END}},
        {"vs_1_1\nmov r0, c5[a0.x - 1]", {1, 0x800F0000, 0xA0E42004, END}},
        {"vs_1_1\nmov r0, -c[a0.x].zw", {1, 0x800F0000, 0xA1FE2000, END}},
        {"vs_2_0\nmov r0, c[1+a0.z+2]", {0x03000001, 0x800F0000, 0xA0E42003, 0xB0AA0000, END}},
        {"vs_3_0\nmov r0, c1[a0.w]_abs.x", {0xAB002001, 0xB0FF0000, END}},
        {"vs_2_0\nloop aL, i3\nmov r0, c[aL]\nendloop",
         {0x0200001B, 0xF0E40800, 0xF0E40003, 0x03000001, 0x800F0000, 0xA0E42000, 0xF0E40800, 0x1D,
          END}},
        {"vs_3_0\ndcl_color v0\ndcl_color o1\nloop aL, i0\nmov o[aL+1].xy, v0[aL]\nendloop",
         {0x04000001, 0xE0032001, 0xF0E40800, 0x90E42000, 0xF0E40800, 0x1D, END}},
    };
    CHECK_FORMS(forms);
}

static void test_source_modifiers(void **) {
    static const struct form forms[] = {
        {"ps_1_4\nadd r0, -r1, r2_bias", {0x81E40001, 0x82E40002, END}},
        {"ps_1_4\nadd r0, -r1_bias, r2_bx2", {0x83E40001, 0x84E40002, END}},
        {"ps_1_4\nadd r0, -r1_bx2.a, - r2.a_bx2", {0x85FF0001, 0x85FF0002, END}},
        {"ps_1_4\nadd r0, 1-r1, 1.0 - r2.b", {0x86E40001, 0x86AA0002, END}},
        {"ps_1_4\nadd r0, r1_x2, -r2_X2", {0x87E40001, 0x88E40002, END}},
        {"ps_1_4\nphase\ntexld r0, r1_dz", {0xFFFD, 0x42, 0x800F0000, 0x89E40001, END}},
        {"ps_1_4\nphase\ntexld r0, r1_db.rgb", {0x89A40001, END}},
        {"ps_1_4\ntexcrd r0.xy, t1_dw.xyw", {0x40, 0x80030000, 0xBAF40001, END}},
        {"ps_1_4\ntexld r0, t1.rga_da", {0xBAF40001, END}},
        {"ps_3_0\nadd r0, r1_abs.x, -r2.y_abs", {0x8B000001, 0x8C550002, END}},
    };
    CHECK_FORMS(forms);
}

static void test_instruction_modifiers(void **) {
    static const struct form forms[] = {
        {"ps_1_4\nmov_x2 r0, r1", {0x810F0000, 0x80E40001, END}},
        {"ps_1_4\nmov_x4_sat r0, r1", {0x821F0000, 0x80E40001, END}},
        {"ps_1_4\nmov_sat_x8 r0, r1", {0x831F0000, 0x80E40001, END}},
        {"ps_1_4\nmov_d2 r0, r1", {0x8F0F0000, 0x80E40001, END}},
        {"ps_1_4\nmov_d4 r0, r1", {0x8E0F0000, 0x80E40001, END}},
        {"ps_1_4\nMOV_D8 r0, r1", {0x8D0F0000, 0x80E40001, END}},
        {"ps_2_0\nmov_pp_sat r0, r1", {0x803F0000, 0x80E40001, END}},
        {"ps_1_1\nmov r0.rgb, v0\n+mov r0.a, v1", {0x40000001, 0x80080000, 0x90E40001, END}},
        {"ps_1_1\nmov r0.rgb, v0 +\nmov r0.a, v1", {0x40000001, 0x80080000, 0x90E40001, END}},
        {"vs_3_0\n(!p0.x) add r0, r1, r2",
         {0x14000002, 0x800F0000, 0xBD001000, 0x80E40001, 0x80E40002, END}},
        {"ps_2_x\n(p0)mov r0, r1", {0x13000001, 0x800F0000, 0xB0E41000, 0x80E40001, END}},
    };
    CHECK_FORMS(forms);
}

static void test_names_that_depend_on_context(void **) {
    static const struct form forms[] = {
        {"vs_1_1\nsub r0, r1, r2", {3, 0x800F0000, 0x80E40001, 0x80E40002, END}},
        {"ps_1_1\ntex t0\ntexcoord t1", {0x42, 0xB00F0000, 0x40, 0xB00F0001, END}},
        {"ps_2_0\ndcl_2d s1\ntexld r0, r1, s1",
         {0x03000042, 0x800F0000, 0x80E40001, 0xA0E40801, END}},
        {"ps_2_0\ndcl_2d s1\ntexldp r0, r1, s1",
         {0x03010042, 0x800F0000, 0x80E40001, 0xA0E40801, END}},
        {"ps_2_0\ndcl_2d s1\ntexldb_pp r0, r1, s1",
         {0x03020042, 0x802F0000, 0x80E40001, 0xA0E40801, END}},
        {"vs_2_0\nsincos r0.x, r1.x, c0, c1",
         {0x04000025, 0x80010000, 0x80000001, 0xA0E40000, 0xA0E40001, END}},
        {"vs_3_0\nsincos r0.x, r1.x", {0x02000025, 0x80010000, 0x80000001, END}},
        {"vs_3_0\nsgn r0, r1", {0x02000022, 0x800F0000, 0x80E40001, END}},
        {"vs_3_0\nsgn r0, r1, r2, r3",
         {0x04000022, 0x800F0000, 0x80E40001, 0x80E40002, 0x80E40003, END}},
        {"vs_3_0\nif b2\nelse\nendif", {0x01000028, 0xE0E40802, 0x2A, 0x2B, END}},
        {"vs_3_0\nif_gt r0.x, r1.x\nendif", {0x02010029, 0x80000000, 0x80000001, 0x2B, END}},
        {"vs_3_0\nrep i0\nbreak\nbreak_lt r0.x, r1.x\nendrep",
         {0x2C, 0x0204002D, 0x80000000, 0x80000001, 0x27, END}},
        {"vs_3_0\nsetp_eq p0, r0, r1", {0x0302005E, 0xB00F1000, 0x80E40000, 0x80E40001, END}},
        {"vs_3_0\nsetp_ge p0, r0, r1", {0x0303005E, 0xB00F1000, 0x80E40000, 0x80E40001, END}},
        {"vs_3_0\nsetp_ne p0, r0, r1", {0x0305005E, 0xB00F1000, 0x80E40000, 0x80E40001, END}},
        {"vs_3_0\nsetp_le p0, r0, r1", {0x0306005E, 0xB00F1000, 0x80E40000, 0x80E40001, END}},
        {"vs_3_0\ncallnz l9, !p0.w\nret\nlabel l9\nret",
         {0x0200001A, 0xA0E41009, 0xBDFF1000, 0x1C, 0x0100001E, 0xA0E41009, 0x1C, END}},
    };
    CHECK_FORMS(forms);
}

static void test_declarations(void **) {
    static const struct form forms[] = {
        {"vs_1_1\ndcl_position v0", {0x1F, 0x80000000, 0x900F0000, END}},
        {"vs_3_0\ndcl_texcoord15 o2.zw", {0x0200001F, 0x800F0005, 0xE00C0002, END}},
        {"ps_2_0\ndcl t1.xy", {0x80000000, 0xB0030001, END}},
        {"ps_2_0\ndcl_centroid_pp t1", {0x80000000, 0xB06F0001, END}},
        {"ps_2_0\ndcl_2d s0", {0x90000000, 0xA00F0800, END}},
        {"ps_2_0\ndcl_cube s1", {0x98000000, 0xA00F0801, END}},
        {"vs_3_0\ndcl_volume s2", {0xA0000000, 0xA00F0802, END}},
        {"ps_3_0\ndcl_texcoord1_centroid v3", {0x80010005, 0x904F0003, END}},
        {"ps_3_0\ndcl_pp_color1 v3", {0x8001000A, 0x902F0003, END}},
        {"ps_3_0\ndcl vPos.xy", {0x80000000, 0x90031000, END}},
        {"ps_3_0\ndcl vFace", {0x80000000, 0x900F1001, END}},
    };
    CHECK_FORMS(forms);
}

static void test_usages(void **) {
    static const char *const usages[] = {
        "position", "blendweight", "blendindices", "normal", "psize", "texcoord", "tangent",
        "binormal", "tessfactor",  "positiont",    "color",  "fog",   "depth",    "sample"};
    for (uint32_t usage = 0; usage < G_N_ELEMENTS(usages); usage++) {
        char *text = g_strdup_printf("vs_2_0\ndcl_%s2 v1", usages[usage]);
        check_form(&(struct form){text, {0x80020000 + usage, 0x900F0001, END}});
        g_free(text);
    }
}

static void test_definitions(void **) {
    static const struct form forms[] = {
        {"vs_1_1\ndef c3, 1.0f, .5, -2., +1e-006",
         {0x51, 0xA00F0003, 0x3F800000, 0x3F000000, 0xC0000000, 0x358637BD, END}},
        {"ps_2_0\ndef c0, 1.#INF, -1.#INF00, 1.#QNAN, -1.#IND",
         {0x05000051, 0xA00F0000, 0x7F800000, 0xFF800000, 0x7FC00000, 0xFFC00000, END}},
        {"ps_2_0\ndef c0, -inf, nan, -nan(ind), nan(5)",
         {0xFF800000, 0x7FC00000, 0xFFC00000, 0x7F800005, END}},
        {"ps_2_0\ndef c0, -0, 1.#SNAN, 2F, 1E+1",
         {0x80000000, 0x7F800001, 0x40000000, 0x41200000, END}},
        {"vs_2_0\ndefi i1, 255, -1, 2147483647, -2147483648",
         {0x05000030, 0xF00F0001, 255, 0xFFFFFFFF, 0x7FFFFFFF, 0x80000000, END}},
        {"vs_2_0\ndefb b1, true", {0x0200002F, 0xE00F0801, 1, END}},
        {"vs_2_0\ndefb b1, FALSE", {0xE00F0801, 0, END}},
        {"vs_2_0\ndefb b1, 1", {0xE00F0801, 1, END}},
    };
    CHECK_FORMS(forms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_versions),
        cmocka_unit_test(test_layout_changes_nothing),
        cmocka_unit_test(test_terminators_may_trail),
        cmocka_unit_test(test_a_line_may_hold_any_number_of_instructions),
        cmocka_unit_test(test_masks_and_swizzles),
        cmocka_unit_test(test_registers),
        cmocka_unit_test(test_indexing),
        cmocka_unit_test(test_source_modifiers),
        cmocka_unit_test(test_instruction_modifiers),
        cmocka_unit_test(test_names_that_depend_on_context),
        cmocka_unit_test(test_declarations),
        cmocka_unit_test(test_usages),
        cmocka_unit_test(test_definitions),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
