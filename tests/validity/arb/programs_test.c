/* What the ARB profiles promise beyond values: bindings, frugality, and their own refusals. */
#include "validity/arb/judge.h"

#include "validity/text.h"

#include <string.h>

/* `statements` has semicolons between them. */
static const sluice_diagnostic *translate(struct validator *judge, const char *statements) {
    char *text = g_strdelimit(g_strdup(statements), ";", '\n');
    struct shader_file file = {(char *)statements, text, strlen(text)};
    const sluice_diagnostic *result = judge_program(judge, &file);
    g_free(text);
    expect_no_faults();
    return result;
}

static const struct translated_shader *accepted(struct validator *judge, const char *statements) {
    const sluice_diagnostic *result = translate(judge, statements);
    if (result->code != SLUICE_OK)
        fail_msg("%s: %s", statements, result->message);
    return validator_result(judge, 0);
}

static unsigned count_lines(const struct translated_shader *shader, const char *pattern) {
    g_autoptr(GPtrArray) matches = text_matches(shader->code.data, pattern);
    return matches->len;
}

static void test_parameters_are_packed_set_by_set(void **) {
    struct validator judge = validator_open("nv2");
    const struct translated_shader *shader =
        accepted(&judge, "vs_2_0; def c7, 1, 2, 3, 4; rep i5; if b3; add r0, c200, c9; endif;"
                         "endrep; add oPos, r0, c7");
    static const uint32_t firsts[] = {0, 2, 3, 4};
    for (unsigned set = 0; set < SLUICE_SET_COUNT; set++)
        assert_int_equal(shader->reflection->constants[set].block_binding, firsts[set]);
    assert_true(text_has(shader->code.data, "^PARAM c200 = program.local\\[1\\];"));
    assert_true(text_has(shader->code.data, "^PARAM b3 = program.local\\[3\\];"));
    validator_close(&judge);
}

static void test_unrolling_leaves_no_array(void **) {
    struct validator judge = validator_open("arb1");
    const sluice_constants *floats =
        &accepted(&judge, "vs_2_0; loop aL, i0; add r0, r0, c10[aL]; endloop; mov oPos, r0;"
                          "defi i0, 3, 1, 2, 0")
             ->reflection->constants[SLUICE_SET_FLOAT];
    assert_false(floats->indexed);
    assert_int_equal(floats->slot_count, 3);
    assert_int_equal(floats->ranges[2].first, 15);
    validator_close(&judge);
}

static void test_fast_floats_are_one_instruction_each(void **) {
    struct validator judge = validator_open("arb1");
    judge.options.flags = SLUICE_OPTION_FAST_FLOATS;
    const struct translated_shader *shader =
        accepted(&judge, "ps_2_0; dcl t0; dcl v0; dcl_2d s0; texld r0, t0, s0;"
                         "mad r0, r0, v0, c0; cmp r0, r0, r0, c1; mov oC0, r0");
    assert_int_equal(count_lines(shader, "^[A-Z0-9]{3} "), 4);
    assert_int_equal(count_lines(shader, "^TEMP r0;$"), count_lines(shader, "^TEMP"));
    validator_close(&judge);
}

static void test_known_factors_need_no_guard(void **) {
    struct validator judge = validator_open("arb1");
    const struct translated_shader *shader = accepted(
        &judge, "ps_2_0; def c0, 2, 0, 3, 4; dcl t0; mul r0, t0, t0; mul oC0, r0, c0.xzww");
    assert_int_equal(count_lines(shader, "^[A-Z0-9]{3} "), 2);
    validator_close(&judge);
}

static void test_model_3_semantics_take_spare_locations(void **) {
    static const struct {
        const char *profile;
        uint32_t normal;
    } cases[] = {{"arb1", 6}, {"nv4", 26}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct validator judge = validator_open(cases[i].profile);
        const sluice_reflection *stage =
            accepted(&judge, "ps_3_0; dcl_normal v0; dcl_texcoord7 v1; add oC0, v0, v1")
                ->reflection;
        assert_int_equal(stage->varyings[0].location, cases[i].normal);
        sluice_link(&judge.state, stage);
        stage = accepted(&judge, "vs_3_0; dcl_normal o0; mov o0, c0")->reflection;
        assert_int_equal(stage->varyings[0].location, cases[i].normal);
        assert_int_equal(stage->varyings[1].location, 7);
        validator_close(&judge);
    }
}

#define FOUR(text) text text text text
#define TEXCOORD(n) "dcl_texcoord" #n " v" #n "; add r0, r0, v" #n ";"
#define NINE_TEXCOORDS \
    TEXCOORD(0)        \
    TEXCOORD(1) TEXCOORD(2) TEXCOORD(3) TEXCOORD(4) TEXCOORD(5) TEXCOORD(6) TEXCOORD(7) TEXCOORD(8)

/* Each is refused by one profile, and taken by another that the message names. */
static void test_refusals(void **) {
    static const struct {
        const char *profile, *other, *cause, *shader;
    } cases[] = {
        {"arb1", "nv2", "a loop count set by the host", "vs_2_0; rep i0; mov oPos, c0; endrep"},
        {"arb1", "nv2", "65536 operations",
         "vs_3_0; defi i0, 255, 0, 0, 0;" FOUR("rep i0;") "nop;" FOUR("endrep;")},
        {"nv3", "nv4", "more varyings", "ps_3_0;" NINE_TEXCOORDS "mov oC0, r0"},
        {"nv3", "nv4", "255 iterations", "ps_3_sw; rep i0; mov oC0, c0; endrep"},
        {"nv4", "arb1", "calls nested",
         "vs_3_0; call l0; ret; label l0; call l1; ret; label l1; call l2; ret; label l2; call l3;"
         "ret; label l3; call l4; ret; label l4; ret"},
        {"nv4", "arb1", "branches nested",
         "vs_3_0; if b0;" FOUR(FOUR("if b0; if b0; if b0;"))
             FOUR(FOUR("endif; endif; endif;")) "endif"},
        {"nv4", nullptr, "2000 constants", "vs_2_sw; mova a0, c0; mov oPos, c0[a0.x]"},
        {"nv4", nullptr, "a def of NaN",
         "vs_2_0; def c1, 1.#QNAN, 0, 0, 0; mova a0, c0; mov oPos, c0[a0.x]"},
        {"arb1", nullptr, "a second def",
         "vs_2_0; def c1, 2, 2, 2, 2; mul oPos, c0, c1; def c1, 0, 2, 2, 2"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        struct validator judge = validator_open(cases[i].profile);
        const sluice_diagnostic *result = translate(&judge, cases[i].shader);
        if (result->code != SLUICE_E_UNSUPPORTED || !strstr(result->message, cases[i].cause))
            fail_msg("%s: %s", cases[i].cause, result->message);
        if (cases[i].other) {
            assert_non_null(strstr(strchr(result->message, ';'), cases[i].other));
            judge.profile = cases[i].other;
            accepted(&judge, cases[i].shader);
        }
        validator_close(&judge);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_parameters_are_packed_set_by_set),
        cmocka_unit_test(test_unrolling_leaves_no_array),
        cmocka_unit_test(test_fast_floats_are_one_instruction_each),
        cmocka_unit_test(test_known_factors_need_no_guard),
        cmocka_unit_test(test_model_3_semantics_take_spare_locations),
        cmocka_unit_test(test_refusals),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
