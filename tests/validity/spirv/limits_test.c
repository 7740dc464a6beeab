/* The largest shaders stay within SPIR-V's limits or are refused, and take bounded resources. */
#include "validity/spirv/judge.h"

#include <string.h>
#include <time.h>

#include "support/capture.h"

#define PIXEL                                      \
    "ps_5_0\ndcl_globalFlags refactoringAllowed\n" \
    "dcl_input_ps constant v0\ndcl_output o0\ndcl_temps 2\n"

/* An instruction that takes many ids and words. */
#define COSTLY "mad_sat r0.x, -|r0.y|, -|r0.z|, -|r0.w|\n"

enum { ID_BOUND = 4194303, BOUND_WORD = 3, SWITCH_BYTES = 16 << 20, DEEPEST = 64 };

/* What a translation came to. Its output is not kept. */
struct tally {
    sluice_status status;
    char message[200];
    uint32_t bound;
    size_t body_bytes, memory;
};

static int take_output(void *context, sluice_section section, const char *data, size_t size) {
    struct tally *tally = context;
    if (section == SLUICE_SECTION_BODY)
        tally->body_bytes += size;
    else if (tally->bound == 0)
        memcpy(&tally->bound, data + BOUND_WORD * sizeof(uint32_t), sizeof tally->bound);
    return 0;
}

static struct tally translate_bytes(const void *bytes, size_t size) {
    struct tally tally = {};
    struct counting_heap heap = {};
    sluice_memory memory = counting_memory(&heap);
    sluice_translator *translator = sluice_create(&memory);
    sluice_set_options(translator, &(sluice_options){.extensions_present = VULKAN_EXTENSIONS,
                                                     .limits = NO_LIMITS});
    sluice_begin(translator, "spirv", take_output, &tally);
    sluice_feed(translator, bytes, size);
    tally.status = sluice_finish(translator);
    if (tally.status != SLUICE_OK)
        g_strlcpy(tally.message, sluice_get_diagnostic(translator)->message, sizeof tally.message);
    tally.memory = heap.live_bytes;
    sluice_destroy(translator);
    return tally;
}

static struct tally translate_repeated(const char *start, const char *line, size_t count,
                                       const char *end) {
    g_autofree char *text = repeat_text(start, line, count, end);
    g_autoptr(GBytes) code = assemble_text(text, strlen(text));
    return translate_bytes(g_bytes_get_data(code, nullptr), g_bytes_get_size(code));
}

static void test_ids(void **) {
    uint32_t first = translate_repeated(PIXEL, COSTLY, 1, "ret\n").bound;
    uint32_t step = translate_repeated(PIXEL, COSTLY, 2, "ret\n").bound - first;
    size_t most = 1 + (ID_BOUND - first) / step;

    struct tally under = translate_repeated(PIXEL, COSTLY, most, "ret\n");
    assert_int_equal(under.status, SLUICE_OK);
    assert_in_range(under.bound, ID_BOUND - step + 1, ID_BOUND);
    struct tally over = translate_repeated(PIXEL, COSTLY, most + 1, "ret\n");
    assert_int_equal(over.status, SLUICE_E_LIMIT);
    assert_string_equal(over.message, "the module needs more than SPIR-V's limit of 4194303 ids");
    assert_int_equal(over.bound, 0);
}

static void test_code_in_a_switch(void **) {
    static const char start[] = PIXEL "switch v0.x\ncase l(1)\n", end[] = "endswitch\nret\n";
    size_t step = translate_repeated(start, COSTLY, 2, end).body_bytes -
                  translate_repeated(start, COSTLY, 1, end).body_bytes;
    assert_int_equal(translate_repeated(start, COSTLY, SWITCH_BYTES / step - 1, end).status,
                     SLUICE_OK);
    struct tally over = translate_repeated(start, COSTLY, SWITCH_BYTES / step + 1, end);
    assert_int_equal(over.status, SLUICE_E_LIMIT);
    assert_string_equal(over.message, "a switch takes more than 16 MiB of SPIR-V");
}

static void test_constants(void **) {
    enum { MOST = 131072, MARGIN = 1000 };
    g_autoptr(GString) text = g_string_new(PIXEL);
    for (unsigned i = 1; i <= MOST + MARGIN; i++) {
        g_string_append_printf(text, "iadd r0.x, r0.x, l(%u)\n", i);
        if (i == MOST - MARGIN)
            assert_int_equal(translate_repeated(text->str, "", 0, "ret\n").status, SLUICE_OK);
    }
    assert_string_equal(translate_repeated(text->str, "", 0, "ret\n").message,
                        "the module would have more than 131072 types and constants");
}

static void test_memory_does_not_grow_with_the_code(void **) {
    static const struct {
        const char *start, *line;
    } shaders[] = {
        {"vs_3_0\ndcl_position o0\n", "mad o0, c0, c100, r0\n"},
        {PIXEL, "add r0, r0, l(1.0, 2.0, 3.0, 4.0)\n"},
        {PIXEL, "mad [precise] r0, r0, r1, v0\n"},
        {PIXEL, "switch v0.x\ncase l(1)\nmov r0, r1\ndefault\nendswitch\n"},
        {"ps_5_1\ndcl_resource_raw t0[0:15]\ndcl_temps 1\n",
         "ld_raw r0.x, l(0), t0[r0.x].xxxx { nonuniform }\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(shaders); i++) {
        struct tally few = translate_repeated(shaders[i].start, shaders[i].line, 200, "ret\n");
        struct tally many = translate_repeated(shaders[i].start, shaders[i].line, 20000, "ret\n");
        assert_int_equal(many.status, SLUICE_OK);
        assert_int_equal(many.memory, few.memory);
    }
}

/* With `factor` 5, all the constants have the same hash. */
static double seconds_for_constants(uint32_t factor) {
    g_autoptr(GString) text = g_string_new(PIXEL);
    for (uint32_t i = 1; i <= 50000; i++)
        g_string_append_printf(text, "xor r0, r0, l(0x%x, 0x%x, 0, 0)\n", factor * i, 0 - i);
    g_autoptr(GBytes) code = assemble_text(text->str, text->len);
    clock_t start = clock();
    assert_int_equal(
        translate_bytes(g_bytes_get_data(code, nullptr), g_bytes_get_size(code)).status, SLUICE_OK);
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void test_colliding_constants_are_not_quadratic(void **) {
    assert_true(seconds_for_constants(5) < 20 * seconds_for_constants(1000003));
}

static void expect_valid(const char *text) {
    struct validator judge = validator_without_driver("spirv", unlimited_cost);
    g_free(judge_text(&judge, text));
    validator_close(&judge);
    expect_no_faults();
}

/* The innermost instruction brings blocks of its own. */
static void test_deepest_nesting(void **) {
    static const struct {
        const char *open, *close;
        unsigned blocks;
    } nests[] = {{"if_nz v0.x\n", "else\nretc_z v0.y\nendif\n", 1},
                 {"loop\n", "breakc_z v0.x\nendloop\n", 1},
                 {"switch v0.x\ncase l(1)\n", "default\nbreak\nendswitch\n", 1},
                 {"loop\nswitch v0.x\ndefault\n", "continuec_z v0.y\nendswitch\nendloop\n", 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(nests); i++) {
        unsigned count = DEEPEST / nests[i].blocks;
        g_autofree char *head = repeat_text(
            "ps_5_1\ndcl_uav_raw u0[0:3]\ndcl_input_ps constant v0\ndcl_temps 1\n", nests[i].open,
            count, "imm_atomic_imax r0.x, u0[r0.x] { nonuniform }, v0.x, v0.y\n");
        g_autofree char *text = repeat_text(head, nests[i].close, count, "ret\n");
        expect_valid(text);
    }
}

static void test_most_cases(void **) {
    g_autoptr(GString) text = g_string_new(PIXEL "switch v0.x\n");
    for (unsigned i = 0; i < 1024; i++)
        g_string_append_printf(text, "case l(%u)\n%s", i, i % 8 ? "" : "mov o0, v0\nbreak\n");
    expect_valid(g_string_append(text, "endswitch\nret\n")->str);
}

/* The validator is quadratic in the number of variables, so the lower ones are sampled. */
static void test_highest_registers(void **) {
    enum { SAMPLE_PERIOD = 31 };
    g_autoptr(GString) temps = g_string_new("vs_5_0\ndcl_immediateConstantBuffer {{1, 2, 3, 4}");
    for (unsigned i = 1; i < 4096; i++)
        g_string_append_printf(temps, ", {%u, 0, 0, 0}", i);
    g_string_append(temps, "}\ndcl_temps 4096\nmov r0, icb[r0.x]\n");
    for (unsigned i = 4095; i > 0; i--)
        if (i == 4095 || is_in_sample(i, SAMPLE_PERIOD))
            g_string_append_printf(temps, "mov r%u.xz, r%u\n", i, i - 1);
    expect_valid(temps->str);

    g_autoptr(GString) constants = g_string_new("vs_3_sw\ndcl_position o0\n");
    for (int i = 8191; i >= 0; i--)
        if (i == 8191 || is_in_sample((size_t)i, SAMPLE_PERIOD))
            g_string_append_printf(constants, "mov o0, c%d\n", i);
    expect_valid(constants->str);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_ids),
        cmocka_unit_test(test_constants),
        cmocka_unit_test(test_code_in_a_switch),
        cmocka_unit_test(test_memory_does_not_grow_with_the_code),
        cmocka_unit_test(test_colliding_constants_are_not_quadratic),
        cmocka_unit_test(test_deepest_nesting),
        cmocka_unit_test(test_most_cases),
        cmocka_unit_test(test_highest_registers),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
