/* The cost model: the kinds of input that exhaust a driver are rejected by default, and ordinary
 * shaders are not. tests/bench/cost measures the drivers. */
#include "unit/unit.h"

#include <stdlib.h>

#define PIXEL                                                                              \
    "ps_5_0\ndcl_constantbuffer cb0[9], dynamicIndexed\ndcl_input_ps linear v0\n"          \
    "dcl_resource_texture2d (float,float,float,float) t0\ndcl_uav_raw u1\ndcl_output o0\n" \
    "dcl_temps 2\n"
#define COMPUTE "cs_5_0\ndcl_tgsm_raw g0, 64\ndcl_temps 2\ndcl_thread_group 8, 1, 1\n"
#define GEOMETRY                                                                      \
    "gs_5_0\ndcl_inputprimitive point\ndcl_outputtopology pointlist\ndcl_maxout 64\n" \
    "dcl_output o0\ndcl_output o1\ndcl_output o2\ndcl_output o3\n"

static const char *const driver_profiles[] = {"glsl450", "spirv", "wgsl", "hlsl", "tgsi"};

static void assert_too_costly(sluice_translator *translator, const char *profile,
                              const char *text) {
    sluice_status status = translate_text(translator, profile, text);
    const char *message = sluice_get_diagnostic(translator)->message;
    if (status != SLUICE_E_LIMIT || !strstr(message, "inlined_instructions"))
        fail_msg("%s: expected the cost limit, found \"%s\" for\n%.400s", profile, message, text);
}

static void assert_accepted(sluice_translator *translator, const char *profile, const char *text) {
    if (translate_text(translator, profile, text) != SLUICE_OK)
        fail_msg("%s: %s\n%.400s", profile, sluice_get_diagnostic(translator)->message, text);
}

/* The cost in the message that a limit of 1 gives. */
static unsigned measure_cost(sluice_translator *translator, const char *profile, const char *text) {
    static const char prefix[] = "the cost of compiling the shader is ";
    sluice_set_options(translator, &(sluice_options){.limits.inlined_instructions = 1});
    assert_too_costly(translator, profile, text);
    const char *message = sluice_get_diagnostic(translator)->message;
    assert_true(g_str_has_prefix(message, prefix));
    unsigned cost = (unsigned)strtoul(message + strlen(prefix), nullptr, 10);
    sluice_set_options(translator, nullptr);
    return cost;
}

/* `head`, `depth` blocks around `body`, and then `tail`. */
static char *nest_blocks(const char *head, const char *opening, const char *closing, size_t depth,
                         const char *body, const char *tail) {
    g_autofree char *opened = repeat_text(head, opening, depth, body);
    return repeat_text(opened, closing, depth, tail);
}

/* Each of `depth` levels calls the next twice. */
static char *build_call_tree(const char *head, int depth, const char *leaf) {
    GString *text = g_string_new(head);
    for (int level = 0; level < depth; level++)
        g_string_append_printf(text, "call l%d\ncall l%d\nret\nlabel l%d\n", level, level, level);
    g_string_append_printf(text, "%sret\n", leaf);
    return g_string_free(text, FALSE);
}

static void the_message_gives_the_limit_that_accepts_the_shader(void **state) {
    g_autofree char *text = build_call_tree("vs_3_0\n", 12, "mad r0, r0, r0.yzwx, c0\n");
    unsigned cost = measure_cost(*state, "essl300", text);
    g_autofree char *expected =
        g_strdup_printf("the cost of compiling the shader is %u, which exceeds the limit of 16384; "
                        "the limit inlined_instructions raises it",
                        cost);
    assert_too_costly(*state, "essl300", text);
    assert_string_equal(sluice_get_diagnostic(*state)->message, expected);
    sluice_set_options(*state, &(sluice_options){.limits.inlined_instructions = cost});
    assert_accepted(*state, "essl300", text);
    sluice_set_options(*state, &(sluice_options){.limits.inlined_instructions = cost - 1});
    assert_too_costly(*state, "essl300", text);
}

/* `count` repetitions take a driver over 10 seconds. A sixteenth of them is ordinary. */
static void costly_repetitions_are_rejected(void **state) {
    static const struct {
        const char *head, *statement, *tail;
        size_t count;
    } cases[] = {
        {PIXEL, "retc_nz r0.x\nadd r0, r0, v0\n", "ret", 1300},
        {PIXEL "loop\n", "breakc_nz r0.x\nadd r0, r0, v0\n", "endloop\nret", 2400},
        {PIXEL "loop\n", "continuec_nz r0.x\nadd r0, r0, v0\n", "endloop\nret", 1200},
        {PIXEL, "if_nz r0.x\nadd r0, r0, v0\nendif\n", "ret", 2400},
        {PIXEL, "loop\nadd r0, r0, v0\nbreakc_nz r0.x\nendloop\n", "ret", 480},
        {PIXEL, "mad r0, r0, r0.yzwx, v0\n", "ret", 8000},
        {PIXEL, "log r0, r0\n", "ret", 240},
        {PIXEL, "udiv r0, r1, r0.yzwx, r1\n", "ret", 128},
        {PIXEL, "mov r0, cb0[r0.x]\n", "ret", 240},
        {PIXEL, "ld r0, r0, t0\n", "ret", 240},
        {PIXEL, "ld_raw r0, r0.x, u1\n", "ret", 320},
        {PIXEL "dcl_indexableTemp x0[8], 4\n", "mov x0[r0.y], r0\nmov r0, x0[r0.x]\n", "ret", 96},
        {PIXEL "dcl_indexableTemp x0[8], 4\n", "mov x0[1], r0\nmov r0, x0[r0.x]\n", "ret", 48},
        {COMPUTE, "sync_g_t\n", "ret", 400},
        {PIXEL, "callc_nz r0.x, l0\n", "ret\nlabel l0\nadd r0, r0, v0\nret", 2400},
        {COMPUTE "dcl_sampler s0\ndcl_resource_texture2d (float,float,float,float) t0\n",
         "sample_l r0, r0, t0, s0, r0.x\n", "ret", 272},
        {COMPUTE, "ld_raw r0, r0.x, g0\nsync_g_t\n", "ret", 80},
        {COMPUTE, "ld_raw r0, r0.x, g0\n", "ret", 400},
        {PIXEL "dcl_indexableTemp x0[8], 4\n", "mov x0[r0.y], r0\nadd r0, r0, x0[1]\n", "ret", 96},
        {"ps_3_0\n", "if_ge r0.x, r1.y\nmul r0, r0.yzwx, r1\nelse\nadd r1, r0, r1\nendif\n", "",
         544},
        {COMPUTE, "retc_z r0.x\n", "sync_g_t\nret", 160},
        {PIXEL, "imm_atomic_imax r0.x, u1, r0.x, r1.y\nstore_raw u1.xyzw, r0.x, r0\nretc_z r0.x\n",
         "ret", 39},
        {PIXEL, "bfi r0.x, r0.x, r1.x, r0.y, r1.y\n", "ret", 2464},
        {"ps_3_0\n", "mad r0, r0, r0.yzwx, c0\n", "", 1000},
        {"vs_3_0\n", "mova a0.x, r0.x\nmov r0, c[a0.x]\n", "", 240},
        {"VERT\nDCL TEMP[0..99]\nDCL ADDR[0]\n", "MOV TEMP[ADDR[0].x], TEMP[0]\n", "END", 48}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *costly =
            repeat_text(cases[i].head, cases[i].statement, cases[i].count, cases[i].tail);
        g_autofree char *ordinary =
            repeat_text(cases[i].head, cases[i].statement, cases[i].count / 16, cases[i].tail);
        for (size_t j = 0; j < G_N_ELEMENTS(driver_profiles); j++) {
            assert_too_costly(*state, driver_profiles[j], costly);
            assert_accepted(*state, driver_profiles[j], ordinary);
        }
        assert_accepted(*state, nullptr, costly);
    }
}

/* `count` lines of `format`, whose one argument cycles from 0 to `period - 1`. */
static char *cycle_lines(const char *head, const char *format, unsigned period, unsigned count,
                         const char *tail) {
    GString *text = g_string_new(head);
    for (unsigned i = 0; i < count; i++)
        g_string_append_printf(text, format, i % period);
    return g_string_free(g_string_append(text, tail), FALSE);
}

/* With one constant, each of these is ordinary. With many, llvmpipe takes over 10 seconds. */
static void reads_of_many_constants_are_rejected(void **state) {
    static const struct {
        const char *head, *format, *tail;
        unsigned constant_count, read_count;
    } cases[] = {{PIXEL "dcl_constantbuffer cb1[128], immediateIndexed\n",
                  "mad r0, r0, cb1[%u], r1\n", "ret", 128, 1700},
                 {"FRAG\nDCL TEMP[0]\nDCL CONST[0..127]\n",
                  "MAD TEMP[0], TEMP[0], CONST[%u], TEMP[0]\n", "END", 128, 1700},
                 {PIXEL "dcl_constantbuffer cb1[406], immediateIndexed\n",
                  "mad r0, r0, cb1[%u], r1\n", "ret", 406, 406},
                 {"ps_3_0\n", "add r0, r0.yzwx, c%u\n", "", 128, 4000}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *costly =
            cycle_lines(cases[i].head, cases[i].format, cases[i].constant_count,
                        cases[i].read_count, cases[i].tail);
        g_autofree char *ordinary =
            cycle_lines(cases[i].head, cases[i].format, 1, cases[i].read_count, cases[i].tail);
        for (size_t j = 0; j < G_N_ELEMENTS(driver_profiles); j++) {
            assert_too_costly(*state, driver_profiles[j], costly);
            assert_accepted(*state, driver_profiles[j], ordinary);
        }
    }
    g_autofree char *geometry =
        cycle_lines(GEOMETRY "dcl_constantbuffer cb1[128], immediateIndexed\n",
                    "mad r0, r0, cb1[%u], r1\n", 128, 3424, "ret");
    assert_too_costly(*state, "glsl450", geometry);
}

/* With 64 temporaries, Dawn takes over 15 seconds. */
static void branches_cost_more_with_many_temporaries(void **state) {
    static const char branch[] = "if_nz r0.x\nadd r0.xy, r0, v0\nelse\nadd r1.xy, r0, v0\nendif\n";
    for (unsigned temporary_count = 16; temporary_count <= 64; temporary_count *= 4) {
        g_autofree char *head =
            cycle_lines(PIXEL, "mov r%u, v0\n", temporary_count, temporary_count, "loop\n");
        g_autofree char *text = repeat_text(head, branch, 700, "endloop\nret");
        (temporary_count == 64 ? assert_too_costly : assert_accepted)(*state, "wgsl", text);
    }
}

/* A driver can unroll the loop, and so copy its indexed reads, only if it can find the count. */
static void a_loop_whose_count_the_host_uploads_is_not_unrolled(void **state) {
#define LOOP "rep i0\nmova a0.x, r0.x\nadd r0, r0, c[a0.x]\n"
    unsigned uploaded = measure_cost(*state, "glsl", "vs_3_0\n" LOOP "endrep\n");
    assert_true(measure_cost(*state, "glsl", "vs_3_0\n" LOOP "endrep\ndefi i0, 4, 0, 0, 0\n") >
                2 * uploaded);
    assert_true(measure_cost(*state, "glsl", "vs_3_0\n" LOOP "break_gt r1.x, c0.x\nendrep\n") >
                2 * uploaded);
}

static void an_emit_costs_each_output(void **state) {
    g_autofree char *text = repeat_text(GEOMETRY, "emit\n", 128, "ret");
    assert_too_costly(*state, "glsl450", text);
    assert_too_costly(*state, "spirv", text);
}

static void call_trees_are_inlined(void **state) {
    static const char *const heads[] = {"vs_3_0\n", PIXEL};
    for (size_t i = 0; i < G_N_ELEMENTS(heads); i++) {
        g_autofree char *small = build_call_tree(heads[i], 7, "mad r0, r0, r0.yzwx, r0\n");
        g_autofree char *large = build_call_tree(heads[i], 14, "mad r0, r0, r0.yzwx, r0\n");
        g_autofree char *empty = build_call_tree(heads[i], 30, "");
        for (size_t j = 0; j < G_N_ELEMENTS(driver_profiles); j++) {
            assert_accepted(*state, driver_profiles[j], small);
            assert_too_costly(*state, driver_profiles[j], large);
            assert_too_costly(*state, driver_profiles[j], empty);
        }
        assert_accepted(*state, "d3d", large);
        assert_too_costly(*state, "bytecode", empty);
    }
}

/* Every indexed read inlines a comparison for every definition. */
static void accessors_are_inlined(void **state) {
    g_autoptr(GString) text = g_string_new("vs_3_0\n");
    for (int i = 0; i < 200; i++)
        g_string_append_printf(text, "def c%d, 1, 2, 3, 4\n", i);
    g_autofree char *one_read = repeat_text(text->str, "add r0, r0, c[a0.x]\n", 1, "");
    g_autofree char *many_reads = repeat_text(text->str, "add r0, r0, c[a0.x]\n", 20, "");
    assert_accepted(*state, "glsl", one_read);
    assert_too_costly(*state, "glsl", many_reads);
}

static void large_arrays_are_rejected(void **state) {
    static const char format[] =
        PIXEL "dcl_indexableTemp x0[%u], 4\nmov x0[r0.x], v0\nmov o0, x0[r0.y]\nret";
    g_autofree char *small = g_strdup_printf(format, 256U), *large = g_strdup_printf(format, 480U);
    for (size_t i = 0; i < G_N_ELEMENTS(driver_profiles); i++) {
        assert_accepted(*state, driver_profiles[i], small);
        assert_too_costly(*state, driver_profiles[i], large);
    }
}

/* Mesa's GLSL compiler doubles its work at each level, also across calls. */
static void deep_nesting_is_rejected_where_it_becomes_glsl(void **state) {
    g_autoptr(GString) calls = g_string_new(PIXEL);
    for (int level = 0; level < 10; level++)
        g_string_append_printf(
            calls, "switch v0.x\ndefault\nloop\ncall l%d\nendloop\nendswitch\nret\nlabel l%d\n",
            level, level);
    char *texts[] = {
        nest_blocks(PIXEL, "loop\n", "endloop\n", 21, "add r0, r0, v0\n", "ret"),
        nest_blocks(PIXEL, "switch v0.x\ndefault\n", "break\nendswitch\n", 21, "", "ret"),
        nest_blocks("FRAG\n", "BGNLOOP\n", "ENDLOOP\n", 60, "", "END"),
        g_strconcat(calls->str, "ret", nullptr)};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        assert_too_costly(*state, "glsl450", texts[i]);
        assert_too_costly(*state, "essl300", texts[i]);
        assert_too_costly(*state, "tgsi", texts[i]);
        assert_accepted(*state, "spirv", texts[i]);
        assert_accepted(*state, "hlsl", texts[i]);
        g_free(texts[i]);
    }
}

static void costs_do_not_overflow(void **state) {
    g_autofree char *deep = nest_blocks(PIXEL, "loop\n", "endloop\n", 64, "", "ret");
    g_autofree char *callees = build_call_tree("ret\nlabel l99\n", 30, "");
    g_autofree char *wide = nest_blocks(PIXEL, "loop\n", "endloop\n", 8, "call l99\n", callees);
    sluice_set_options(*state, &(sluice_options){.limits.inlined_instructions = INT32_MAX});
    assert_too_costly(*state, "glsl450", deep);
    assert_too_costly(*state, "glsl450", wide);
    assert_contains(sluice_get_diagnostic(*state)->message, "at least 4294967295");
}

static size_t count_occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* Without it, 16 loops in a row take llvmpipe a minute. tests/values runs the result. */
static void the_seventh_loop_in_a_row_gets_an_inner_loop(void **state) {
    for (size_t count = 6; count <= 7; count++) {
        g_autofree char *text = repeat_text(PIXEL, "loop\nbreakc_nz v0.x\nendloop\n", count, "ret");
        sluice_output out;
        assert_int_equal(sluice_translate(*state, "glsl450", text, strlen(text), &out), SLUICE_OK);
        assert_int_equal(count_occurrences(out.data, "while"), count == 6 ? 6 : 8);
    }
}

/* With a branch for each word, 113 vector reads of shared memory take lavapipe over 15 seconds.
 * tests/guards runs the result. */
static void test_vector_access_branch_count(void **state) {
    static const struct {
        const char *statement;
        size_t branch_count;
    } cases[] = {{"ld_raw r0, r0.x, g0", 0},
                 {"ld_structured r0, r0.x, l(0), g1", 0},
                 {"ld_raw r0, r0.x, u0", 1},
                 {"ld_structured r0, r0.x, l(0), u1", 1},
                 {"store_structured g1.xyzw, r0.x, l(0), r0", 1},
                 {"store_structured u1.xyzw, r0.x, l(0), r0", 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(
            COMPUTE "dcl_tgsm_structured g1, 16, 4\ndcl_uav_raw u0\ndcl_uav_structured u1, 16\n",
            cases[i].statement, "\nret", nullptr);
        sluice_output out;
        assert_int_equal(sluice_translate(*state, "glsl450", text, strlen(text), &out), SLUICE_OK);
        assert_int_equal(count_occurrences(out.data, "if ("), cases[i].branch_count);
    }
}

/* The longest real shaders have under 4,096 instructions, and most of them are like these. */
static void four_times_4096_scalar_instructions_are_accepted(void **state) {
    g_autofree char *text = repeat_text(PIXEL,
                                        "ishl r1.x, r0.x, l(3)\niadd r0.y, r0.y, r1.x\n"
                                        "and r1.x, r0.y, l(255)\nmad r0.x, r0.x, r1.x, v0.x\n",
                                        4096, "mov o0, r0\nret");
    for (size_t i = 0; i < G_N_ELEMENTS(driver_profiles); i++)
        assert_accepted(*state, driver_profiles[i], text);
}

static void no_real_shader_meets_a_limit(void **state) {
    static const char *const families[] = {"d3d9", "dxbc", "tgsi"};
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        g_autofree char *path = g_build_filename(SLUICE_SHARED, "corpus", families[i], nullptr);
        struct shader_folder real = shader_folder_load(path);
        for (const struct shader_file *file = real.files; file < real.files + real.count; file++) {
            for (size_t j = 0; j < G_N_ELEMENTS(driver_profiles); j++) {
                if (sluice_translate(*state, driver_profiles[j], file->bytes, file->size,
                                     nullptr) == SLUICE_E_LIMIT)
                    fail_msg("%s on %s: %s", file->name, driver_profiles[j],
                             sluice_get_diagnostic(*state)->message);
            }
        }
        shader_folder_free(&real);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(the_message_gives_the_limit_that_accepts_the_shader),
        WITH_TRANSLATOR(costly_repetitions_are_rejected),
        WITH_TRANSLATOR(reads_of_many_constants_are_rejected),
        WITH_TRANSLATOR(branches_cost_more_with_many_temporaries),
        WITH_TRANSLATOR(a_loop_whose_count_the_host_uploads_is_not_unrolled),
        WITH_TRANSLATOR(an_emit_costs_each_output),
        WITH_TRANSLATOR(call_trees_are_inlined),
        WITH_TRANSLATOR(accessors_are_inlined),
        WITH_TRANSLATOR(large_arrays_are_rejected),
        WITH_TRANSLATOR(deep_nesting_is_rejected_where_it_becomes_glsl),
        WITH_TRANSLATOR(costs_do_not_overflow),
        WITH_TRANSLATOR(the_seventh_loop_in_a_row_gets_an_inner_loop),
        WITH_TRANSLATOR(test_vector_access_branch_count),
        WITH_TRANSLATOR(four_times_4096_scalar_instructions_are_accepted),
        WITH_TRANSLATOR(no_real_shader_meets_a_limit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
