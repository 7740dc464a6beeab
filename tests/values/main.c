/* Runs every table on every profile. An argument such as "essl300 flow" or "*flow" picks tests. */
#include "d3d9/opcodes.h"
#include "values/textures.h"
#include "values/values.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static const struct value_table *const tables[] = {
    &tokens_table,  &arithmetic_table,       &floats_table,   &constants_table,
    &pixel_1_table, &pixel_1_textures_table, &sampling_table, &flow_table,
    &linking_table, &registers_table,        &state_table,    &coordinates_table};

struct job {
    const struct value_profile *profile;
    const struct value_table *table;
    char name[64];
};

static bool uses_variant(const struct job *job, const struct value_case *test,
                         enum variant variant) {
    if (variant == VARIANT_UNLINKED && test->needs_link & job->profile->bit)
        return false;
    if (variant == VARIANT_LITERALS && test->refused) /* Literals take no room in a buffer. */
        return false;
    /* virglrenderer puts a viewport on whole pixels. */
    if (job->profile->bit == ON_TGSI && test->host.options.flags & SLUICE_OPTION_NO_HALF_PIXEL)
        return false;
    if (!variant_applies(variant, job->profile->name) ||
        (variant == VARIANT_UNIFORM_BLOCKS && job->profile->bit & (ON_OLD | ON_ARB)))
        return false;
    return variant_is_listed(variant, job->table->variants);
}

static bool holds(struct driver *driver, const struct job *job, const struct value_case *test,
                  const char *model, enum variant variant) {
    struct host_choices host = variant_apply(test->host, variant);
    struct outcome outcome = value_case_judge(driver, job->profile, test, model, &host);
    if (outcome.verdict == VERDICT_FAILED)
        print_error("%s: %s (%s, %s): %s\n", job->name, test->name, model, variant_names[variant],
                    outcome.reason);
    return outcome.verdict != VERDICT_FAILED;
}

static void test_table(void **state) {
    const struct job *job = *state;
    struct driver *driver = driver_open(job->profile->name);
    unsigned failures = 0;
    for (size_t i = 0; i < job->table->count; i++) {
        const struct value_case *test = &job->table->cases[i];
        char **models = g_strsplit(test->models, " ", 0);
        for (size_t model = 0; models[model]; model++)
            for (enum variant variant = 0; variant < VARIANT_COUNT; variant++)
                failures += uses_variant(job, test, variant) &&
                            !holds(driver, job, test, models[model], variant);
        g_strfreev(models);
    }
    driver_close(driver);
    assert_int_equal(failures, 0);
}

static unsigned instruction_sets(const struct value_case *test) {
    unsigned sets = 0;
    for (size_t i = 0; i < D3D9_MODEL_COUNT; i++)
        if (strstr(test->models, d3d9_models[i].name))
            sets |= d3d9_models[i].set;
    return sets;
}

static bool has_value_test(const struct d3d9_opcode *opcode, unsigned sets) {
    const char *suffix = opcode->controls == CONTROL_COMPARISON ? "_(gt|eq|ge|lt|ne|le)" : "";
    g_autofree char *pattern = g_strdup_printf("(^|;) *%s%s( |;|$)", opcode->name, suffix);
    for (size_t table = 0; table < G_N_ELEMENTS(tables); table++) {
        for (size_t i = 0; i < tables[table]->count; i++) {
            const struct value_case *test = &tables[table]->cases[i];
            if (instruction_sets(test) & sets && test->refused != ON_ALL &&
                g_regex_match_simple(pattern, test->code, 0, 0))
                return true;
        }
    }
    return false;
}

static void test_every_opcode_has_a_value_test(void **) {
    static const unsigned families[] = {VS_ANY, PS_1_X, PS_2_UP};
    static const char *const family_names[] = {"vertex shaders", "ps_1_x", "later pixel shaders"};
    unsigned missing = 0;
    for (size_t op = 0; op < D3D9_OP_COUNT; op++) {
        const struct d3d9_opcode *opcode = &d3d9_opcodes[op];
        for (size_t family = 0; family < G_N_ELEMENTS(families); family++) {
            unsigned sets = opcode->models & families[family];
            /* A vertex shader's dcl always has a usage joined to it. */
            if (!sets || op == D3D9_OP_DCL || has_value_test(opcode, sets))
                continue;
            print_error("%s has no value test in %s\n", opcode->name, family_names[family]);
            missing++;
        }
    }
    assert_int_equal(missing, 0);
}

int main(int argc, char **argv) {
    enum { JOBS = VALUE_PROFILE_COUNT * G_N_ELEMENTS(tables) };
    struct job jobs[JOBS];
    struct CMUnitTest tests[JOBS + 1] = {
        [JOBS] = {.name = "opcodes coverage", .test_func = test_every_opcode_has_a_value_test}};
    for (size_t i = 0; i < JOBS; i++) {
        struct job *job = &jobs[i];
        job->profile = &value_profiles[i / G_N_ELEMENTS(tables)];
        job->table = tables[i % G_N_ELEMENTS(tables)];
        g_snprintf(job->name, sizeof job->name, "%s %s", job->profile->name, job->table->name);
        tests[i] =
            (struct CMUnitTest){.name = job->name, .test_func = test_table, .initial_state = job};
    }
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);

    textures_create();
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    textures_destroy();
    return failures;
}
