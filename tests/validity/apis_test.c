/* A generated shader of either source gives the same results through SPIR-V, WGSL and HLSL as
 * through GLSL. SLUICE_PROFILE keeps one of the others. */
#include "validity/validator.h"

#include "generator/generator.h"
#include "validity/dxbc/job_inputs.h"
#include "validity/dxbc/job_run.h"
#include "validity/scene.h"

enum { LENGTH = 8, REPORT_EVERY = 250 };

/* Each is compared with the first. */
static const char *const profiles[] = {"glsl450", "spirv", "glspirv", "wgsl", "hlsl"};

enum { PROFILES = G_N_ELEMENTS(profiles) };

struct contestant {
    struct validator validator; /* Only counts faults. */
    struct driver *driver;      /* Null if it is left out. */
    unsigned compared;
};

struct contest {
    struct contestant all[PROFILES];
    unsigned blank;
};

/* Frees the difference. */
static void judge(struct contestant *contestant, const char *name, const char *text,
                  const struct outcome *outcome, char *difference) {
    const char *code = setting("SLUICE_SHOW_CODE", 0) ? text : "";
    contestant->compared += outcome->verdict == VERDICT_PASSED;
    if (outcome->verdict != VERDICT_PASSED && outcome->refusal != SLUICE_E_UNSUPPORTED)
        validator_fault(&contestant->validator, name, "%s\n%s", outcome->reason, code);
    else if (difference)
        validator_fault(&contestant->validator, name, "%s\n%s", difference, code);
    g_free(difference);
}

static void compare_d3d9(struct contest *contest, uint32_t seed) {
    static const struct host_choices choices = {.options.vertex_constants = 256};
    struct shader_file file = generated_shader(seed, seed % GENERATOR_MODEL_COUNT, LENGTH, true);
    struct scene *scene = scene_of_seed(file.bytes, file.size, seed);
    g_autofree char *text = g_strconcat(scene->shaders[0], scene->shaders[1], nullptr);

    struct picture pictures[PROFILES] = {};
    for (size_t p = 0; p < PROFILES; p++) {
        struct contestant *contestant = &contest->all[p];
        struct outcome outcome;
        if (!contestant->driver)
            continue;
        bool drawn = scene_draw(scene, contestant->driver, &choices, &pictures[p], &outcome);
        judge(contestant, file.name, text, &outcome,
              drawn ? picture_difference(&pictures[0], &pictures[p]) : nullptr);
    }
    contest->blank += picture_is_blank(&pictures[0]);
    scene_free(scene);
    shader_file_clear(&file);
}

static void fill_job(struct job *job, const struct shader_file *file, const char *text,
                     uint32_t seed) {
    sluice_translator *translator = sluice_create(nullptr);
    if (sluice_translate(translator, profiles[0], file->bytes, file->size, nullptr) != SLUICE_OK)
        fail_msg("%s: %s", file->name, sluice_get_diagnostic(translator)->message);
    const struct subject subject = {
        {file->bytes, file->size}, text, sluice_get_reflection(translator)};
    job_fill(job, &subject, FILLING_SIGNED, seed);
    sluice_destroy(translator);
}

/* In Direct3D 11, a pixel shader's two targets take u0 and u1. The generator leaves u3 and u4 free.
 */
static char *move_uavs_past_targets(const char *text) {
    g_autoptr(GRegex) first = g_regex_new("\\bu0\\b", 0, 0, nullptr);
    g_autoptr(GRegex) second = g_regex_new("\\bu1\\b", 0, 0, nullptr);
    g_autofree char *moved = g_regex_replace_literal(first, text, -1, 0, "u3", 0, nullptr);
    return g_regex_replace_literal(second, moved, -1, 0, "u4", 0, nullptr);
}

static void compare_dxbc(struct contest *contest, uint32_t seed) {
    static const char *const models[] = {"ps_4_0", "ps_5_0", "cs_5_0",
                                         "ps_4_1", "ps_5_0", "cs_5_0"};
    static struct job job;
    static struct outputs outputs[PROFILES];
    const char *model = models[seed % G_N_ELEMENTS(models)];
    g_autofree char *generated =
        generate_comparable_dxbc_shader(seed, dxbc_generator_model(model), LENGTH);
    g_autofree char *text = move_uavs_past_targets(generated);
    struct shader_file file = assembled_shader(text, model, seed, LENGTH);
    fill_job(&job, &file, text, seed);

    for (size_t p = 0; p < PROFILES; p++) {
        struct contestant *contestant = &contest->all[p];
        struct outcome outcome;
        if (!contestant->driver)
            continue;
        bool ran = job_run(&job, contestant->driver, &outputs[p], &outcome);
        judge(contestant, file.name, text, &outcome,
              ran ? outputs_difference(&job, &outputs[0], &outputs[p]) : nullptr);
    }
    contest->blank += outputs_are_blank(&job, &outputs[0]);
    shader_file_clear(&file);
}

static void report(const struct contest *contest) {
    for (size_t p = 0; p < PROFILES; p++)
        print_message("%s: %u run, %u wrong; ", profiles[p], contest->all[p].compared,
                      contest->all[p].validator.faults_shown);
    print_message("%u blank\n", contest->blank);
}

static void hold_contest(void (*compare)(struct contest *, uint32_t)) {
    const char *only = g_getenv("SLUICE_PROFILE");
    struct contest contest = {};
    for (size_t p = 0; p < PROFILES; p++) {
        contest.all[p].validator.profile = profiles[p];
        if (p == 0 || !only || g_str_equal(only, profiles[p]))
            assert_non_null(contest.all[p].driver = driver_open(profiles[p]));
    }

    unsigned count = setting("SLUICE_SHADERS", 2 * GENERATOR_MODEL_COUNT);
    uint32_t first = setting("SLUICE_FIRST_SEED", 0);
    for (unsigned done = 1; done <= count; done++) {
        compare(&contest, first + done - 1);
        if (done % REPORT_EVERY == 0 || done == count)
            report(&contest);
    }

    for (struct contestant *c = contest.all; c < contest.all + PROFILES; c++) {
        if (!c->driver)
            continue;
        driver_close(c->driver);
        if (c->compared < count - count / 8)
            validator_fault(&c->validator, "the generator", "too many shaders are refused");
    }
    expect_no_faults();
    assert_true(contest.blank <= count / 8);
}

static void test_d3d9_draws_the_same(void **) {
    hold_contest(compare_d3d9);
}

static void test_dxbc_computes_the_same(void **) {
    hold_contest(compare_dxbc);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_d3d9_draws_the_same),
                                       cmocka_unit_test(test_dxbc_computes_the_same)};
    /* Each shader runs on few pixels, so threads and optimizing only cost time. */
    g_setenv("LP_NUM_THREADS", "0", FALSE);
    g_setenv("GALLIVM_PERF", "nopt", FALSE);
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
