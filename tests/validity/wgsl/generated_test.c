/* Whatever sluice accepts of random shaders, under random options and state, is valid WGSL. */
#include "validity/wgsl/judges.h"

#include <string.h>

#include "generator/generator.h"
#include "support/capture.h"
#include "validity/random.h"
#include "validity/text.h"

enum { DEEPEST = 64 };

static const sluice_diagnostic *ask_judges(struct validator *validator,
                                           const struct shader_file *file) {
    return judge_shader((struct judges *)validator, file);
}

static void check_source(void **state, enum random_source source) {
    /* WebGPU lacks half of the stages, and much that random shaders use. */
    static const struct random_trial trial = {ask_judges, .shaders = 300, .refusals_per_shader = 8};
    check_random_shaders(&judges_with(state, (sluice_options){})->validator, trial, source);
}

static void test_d3d9_is_valid_if_accepted(void **state) {
    check_source(state, RANDOM_D3D9);
}

static void test_dxbc_is_valid_if_accepted(void **state) {
    check_source(state, RANDOM_DXBC);
}

static void test_damaged_dxbc_is_valid_if_accepted(void **state) {
    check_source(state, RANDOM_DAMAGED_DXBC);
}

/* WGSL limits the depth of braces, and a block may take several. */
static void test_deep_nesting_is_valid_if_accepted(void **state) {
    static const struct {
        const char *start, *open, *inside, *close;
    } nests[] = {
#define PIXEL "ps_5_0\ndcl_input_ps constant v0.x\ndcl_output o0\n"
        {PIXEL, "if_nz v0.x\n", "discard_z v0.x\n", "else\nretc_z v0.x\nendif\n"},
        {PIXEL, "if_nz v0.x\nelse\n", "deriv_rtx o0, v0.x\n", "endif\n"},
        {PIXEL, "loop\n", "mov o0, v0.x\n", "breakc_z v0.x\nendloop\n"},
        {PIXEL, "switch v0.x\ncase l(1)\n", "mov o0, v0.x\n", "default\nbreak\nendswitch\n"},
        {PIXEL, "loop\nswitch v0.x\ndefault\n", "continuec_z v0.x\n", "endswitch\nendloop\n"},
        {"vs_3_0\ndcl_position o0\n", "if b0\n", "mov o0, c0\n", "endif\n"},
        {"vs_3_0\ndcl_position o0\n", "rep i0\n", "break_lt c0.x, c0.y\n", "endrep\n"},
#undef PIXEL
    };
    struct judges *judges = judges_with(state, (sluice_options){});
    for (size_t i = 0; i < G_N_ELEMENTS(nests); i++) {
        unsigned deepest = 0;
        for (unsigned depth = 1; depth <= DEEPEST && deepest == depth - 1; depth++) {
            g_autofree char *head =
                repeat_text(nests[i].start, nests[i].open, depth, nests[i].inside);
            g_autofree char *text = repeat_text(head, nests[i].close, depth, "ret\n");
            g_autofree char *name = g_strdup_printf("nest %zu at depth %u", i, depth);
            const struct shader_file file = {name, text, strlen(text)};
            deepest += validator_translate(&judges->validator, &file, 0)->code == SLUICE_OK;
            if (deepest == depth)
                judge_shader(judges, &file);
        }
        print_message("nest %zu: %u deep\n", i, deepest);
        assert_true(deepest >= 4);
    }
    expect_no_faults();
}

static void check_body(struct judges *judges, const char *text) {
    sluice_translator *translator = sluice_create(nullptr);
    struct capture capture = capture_stream(translator, "wgsl", text, strlen(text), SIZE_MAX, 0);
    assert_int_equal(capture.diagnostic.code, SLUICE_OK);
    g_autofree char *tint = tint_complaint(judges, capture.body->str);
    g_autofree char *naga = naga_complaint(judges, capture.body->str);
    if (!tint || !naga)
        validator_fault(&judges->validator, text, "the body compiles alone:\n%s",
                        capture.body->str);
    capture_free(&capture);
    sluice_destroy(translator);
}

static void test_body_alone_compiles_nowhere(void **state) {
    struct judges *judges = judges_with(state, (sluice_options){});
    for (unsigned model = 0; model < GENERATOR_MODEL_COUNT; model++)
        check_body(judges, generator_model_name(model));
    check_body(judges, "vs_4_0\nret\n");
    check_body(judges, "ps_5_0\nret\n");
    check_body(judges, "cs_5_0\ndcl_thread_group 1, 1, 1\nret\n");
    expect_no_faults();
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_d3d9_is_valid_if_accepted),
        cmocka_unit_test(test_dxbc_is_valid_if_accepted),
        cmocka_unit_test(test_damaged_dxbc_is_valid_if_accepted),
        cmocka_unit_test(test_deep_nesting_is_valid_if_accepted),
        cmocka_unit_test(test_body_alone_compiles_nowhere),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, judges_open, judges_close);
}
