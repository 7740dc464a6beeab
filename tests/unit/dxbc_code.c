/* Bad DXBC code: the exact cause and line, no head, and each fixed limit at its edge. */
#include "unit/unit.h"

static void expect(sluice_translator *translator, const char *profile, const char *text,
                   sluice_status code, const char *cause) {
    struct capture got = capture_stream(translator, profile, text, strlen(text), strlen(text), 0);
    assert_contains(got.diagnostic.message, cause);
    assert_int_equal(got.diagnostic.code, code);
    assert_int_equal(got.head->len, 0);
    capture_free(&got);
}

/* No driver at hand shows what such a read finds, so this looks for it in the code. */
static void a_domain_shader_reads_only_the_control_points_that_are_made(void **state) {
    static const char hull[] = "hs_5_0\nhs_decls\ndcl_input_control_point_count 2\n"
                               "dcl_output_control_point_count 2\n"
                               "dcl_tessellator_domain domain_isoline\n"
                               "dcl_tessellator_partitioning partitioning_integer\n"
                               "dcl_tessellator_output_primitive output_point\n";
    static const char domain[] = "ds_5_0\ndcl_input_control_point_count 32\n"
                                 "dcl_tessellator_domain domain_isoline\n"
                                 "dcl_input vicp[32][1].x\ndcl_output o1.x\ndcl_temps 1\n"
                                 "mov o1.x, vicp[r0.x + 0][1].x\nret\n";
    sluice_state linked = {};
    sluice_output code;
    assert_int_equal(sluice_translate(*state, nullptr, hull, strlen(hull), nullptr), SLUICE_OK);
    sluice_link_hull(&linked, sluice_get_reflection(*state));
    assert_int_equal(sluice_translate(*state, "glsl450", domain, strlen(domain), &code), SLUICE_OK);
    assert_contains(code.data, "r0.x < 32u");
    assert_int_equal(sluice_set_state(*state, &linked), SLUICE_OK);
    assert_int_equal(sluice_translate(*state, "glsl450", domain, strlen(domain), &code), SLUICE_OK);
    assert_contains(code.data, "r0.x < 2u");
}

static void faults_are_named_by_every_kind_of_profile(void **state) {
    static const char *const profiles[] = {"glsl450", "d3d", "bytecode"};
    static const struct {
        sluice_status code;
        uint32_t line;
        const char *cause, *text;
    } cases[] = {
        {SLUICE_E_DECLARATION, 2, "v0 is not declared", "ps_5_0\nmov r0, v0"},
        {SLUICE_E_DECLARATION, 2, "o0 is not declared", "ps_5_0\nmov o0, r0"},
        {SLUICE_E_DECLARATION, 2, "cb0 is not declared", "ps_5_0\nmov r0, cb0[0]"},
        {SLUICE_E_DECLARATION, 2, "x0 is not declared", "ps_5_0\nmov r0, x0[0]"},
        {SLUICE_E_DECLARATION, 2, "t0 is not declared", "ps_5_0\nld r0, r0, t0"},
        {SLUICE_E_DECLARATION, 2, "u0 is not declared", "ps_5_0\nstore_raw u0.x, r0.x, r0.x"},
        {SLUICE_E_DECLARATION, 3, "s0 is not declared",
         "ps_5_0\ndcl_resource_texture2d t0\nsample r0, r0, t0, s0"},
        {SLUICE_E_REGISTER, 3, "this kind of resource",
         "ps_5_0\ndcl_resource_raw t0\nld r0, r0, t0"},
        {SLUICE_E_DECLARATION, 3, "already declared", "ps_5_0\ndcl_sampler s0\ndcl_sampler s0"},
        {SLUICE_E_DECLARATION, 3, "after the instructions", "ps_5_0\nmov r0, l(0)\ndcl_sampler s0"},
        {SLUICE_E_DECLARATION, 2, "lacks dcl_thread_group", "cs_5_0\nret"},
        {SLUICE_E_DECLARATION, 2, "1024 threads", "cs_5_0\ndcl_thread_group 1024, 2, 1"},
        {SLUICE_E_DECLARATION, 2, "4096", "ps_5_0\ndcl_temps 4097"},
        {SLUICE_E_DECLARATION, 2, "4096", "ps_5_0\ndcl_constantbuffer cb0[4097]"},
        {SLUICE_E_DECLARATION, 3, "4096 vectors in all",
         "ps_5_0\ndcl_indexableTemp x0[4096], 4\ndcl_indexableTemp x1[1], 4"},
        {SLUICE_E_DECLARATION, 2, "32 KiB", "cs_5_0\ndcl_tgsm_raw g0, 32772"},
        {SLUICE_E_REGISTER, 2, "cannot be that operand", "ps_5_0\nmov l(0), r0"},
        {SLUICE_E_OPCODE, 2, "discard is not in vs_5_0", "vs_5_0\ndiscard_z l(0)"},
        {SLUICE_E_OPCODE, 2, "countbits is not in ps_4_0", "ps_4_0\ncountbits r0, r0"},
        {SLUICE_E_FLOW, 2, "no loop or switch", "ps_5_0\nbreak"},
        {SLUICE_E_FLOW, 2, "does not match", "ps_5_0\nendif"},
        {SLUICE_E_FLOW, 2, "still open", "ps_5_0\nloop"},
        {SLUICE_E_FLOW, 2, "never defined", "ps_5_0\ncall l0"},
        {SLUICE_E_FLOW, 5, "repeated", "ps_5_0\nswitch l(0)\ncase l(1)\nbreak\ncase l(1)"},
        {SLUICE_E_FLOW, 5, "repeated", "ps_5_0\nswitch l(0)\ndefault\nbreak\ndefault"},
        {SLUICE_E_RECURSION, 6, "calls itself", "ps_5_0\ncall l0\nret\nlabel l0\ncall l0\nret"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++) {
            expect(*state, profiles[p], cases[i].text, cases[i].code, cases[i].cause);
            assert_int_equal(sluice_get_diagnostic(*state)->line, cases[i].line);
        }
    }
}

static void a_refusal_names_an_extension_only_if_it_helps(void **state) {
    static const char text[] = "cs_5_0\ndcl_thread_group 1, 1, 1";
    expect(*state, "glsl330", text, SLUICE_E_UNSUPPORTED, "compute shaders; essl310 and glsl430");
    expect(*state, "glsl420", text, SLUICE_E_UNSUPPORTED, "without the extension COMPUTE");
    sluice_set_options(*state, &(sluice_options){.extensions_present = SLUICE_EXTENSION_COMPUTE});
    assert_int_equal(translate_text(*state, "glsl420", text), SLUICE_OK);
}

static void capturing_a_stream_that_the_shader_lacks_refuses_it(void **state) {
    sluice_set_state(*state, &(sluice_state){.captures = {{.stream = 1, .mask = 0xF}}});
    expect(*state, "glsl450", "vs_5_0\ndcl_output o0", SLUICE_E_UNSUPPORTED, "stream above 0");
}

/* A shader whose `item`, with each # as its number, comes `count` times. */
struct repetition {
    const char *start, *item, *end;
    uint32_t most;
    const char *cause;
};

static char *repeat(const struct repetition *repetition, uint32_t count) {
    GString *text = g_string_new(repetition->start);
    for (uint32_t i = 0; i < count; i++) {
        g_autoptr(GString) item = g_string_new(repetition->item);
        g_autofree char *number = g_strdup_printf("%u", i);
        g_string_replace(item, "#", number, 0);
        g_string_append(text, item->str);
    }
    return g_string_free(g_string_append(text, repetition->end), FALSE);
}

static void fixed_limits_hold_at_their_edges(void **state) {
    static const struct repetition limits[] = {
        {"ps_5_1\n", "dcl_sampler s#[#:#]\n", "ret", 2048, "2048 declarations"},
        {"ps_5_0\nswitch r0.x\n", "case l(#)\n", "break\nendswitch", 1024, "1024 cases"},
        {"ps_5_0\nret\n", "label l#\nret\n", "", 1024, "1024 functions"},
        {"ps_5_0\n", "call l0\n", "ret\nlabel l0\nret", 16384, "16384 calls"},
    };
    sluice_set_options(*state, &unlimited_cost);
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *under = repeat(&limits[i], limits[i].most);
        g_autofree char *over = repeat(&limits[i], limits[i].most + 1);
        assert_int_equal(translate_text(*state, "glsl450", under), SLUICE_OK);
        expect(*state, "glsl450", over, SLUICE_E_LIMIT, limits[i].cause);
    }
}

static void a_call_explosion_is_refused(void **state) {
    static const struct repetition doubling = {"ps_5_0\n", "call l#\ncall l#\nret\nlabel l#\n",
                                               "ret", 0, nullptr};
    g_autofree char *text = repeat(&doubling, 30);
    expect(*state, "glsl450", text, SLUICE_E_LIMIT, "inlined_instructions");
}

/* Text cannot say this, so an index register's own index is made relative afterwards. */
static void operands_do_not_nest(void **state) {
    static const char text[] = "ps_5_0\ndcl_indexableTemp x0[4], 4\nmov r0, x0[x0[1].x + 1]";
    enum { INNER_OPERAND_BYTES = 12, SECOND_INDEX_IS_RELATIVE = 2 << 1 };
    GByteArray *code = g_bytes_unref_to_array(assemble_text(text, strlen(text)));
    code->data[code->len - INNER_OPERAND_BYTES + 3] |= SECOND_INDEX_IS_RELATIVE;
    sluice_set_options(*state, &(sluice_options){.flags = SLUICE_OPTION_NO_CHECKSUM});
    assert_int_equal(sluice_translate(*state, "glsl450", code->data, code->len, nullptr),
                     SLUICE_E_ENCODING);
    assert_contains(sluice_get_diagnostic(*state)->message, "nest too deeply");
    g_byte_array_unref(code);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(faults_are_named_by_every_kind_of_profile),
        WITH_TRANSLATOR(a_refusal_names_an_extension_only_if_it_helps),
        WITH_TRANSLATOR(capturing_a_stream_that_the_shader_lacks_refuses_it),
        WITH_TRANSLATOR(fixed_limits_hold_at_their_edges),
        WITH_TRANSLATOR(a_call_explosion_is_refused),
        WITH_TRANSLATOR(operands_do_not_nest),
        WITH_TRANSLATOR(a_domain_shader_reads_only_the_control_points_that_are_made),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
