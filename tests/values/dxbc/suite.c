#include "values/dxbc/suite.h"

#include "runner/skip_list.h"

#include <string.h>

struct job {
    const struct dxbc_table *table;
    const char *case_filter;
    const char *skip_list_path;
    unsigned profile;
    char name[64];
};

static bool check_variant(struct driver *driver, struct skip_list *skips, const struct job *job,
                          const struct dxbc_case *test, enum variant variant) {
    struct host_choices host = variant_apply(test->host, variant);
    struct outcome outcome = dxbc_case_judge(driver, job->profile, test, &host);
    g_autofree char *case_name = g_strjoin("/", job->table->name, test->name, nullptr);
    skip_list_check(skips, case_name, &outcome);
    if (outcome.verdict == VERDICT_FAILED)
        print_error("%s: %s (%s): %s\n", job->name, test->name, variant_names[variant],
                    outcome.reason);
    return outcome.verdict != VERDICT_FAILED;
}

/* Variants differ little among the versions of GLSL, so only glsl450 runs them. */
static bool uses_variant(const struct job *job, enum variant variant) {
    return variant == VARIANT_PLAIN || (!(1U << job->profile & (ON_ES | ON_OLD)) &&
                                        variant_is_listed(variant, job->table->variants) &&
                                        variant_applies(variant, dxbc_profiles[job->profile]));
}

static void test_table(void **state) {
    const struct job *job = *state;
    struct driver *driver = driver_open(dxbc_profiles[job->profile]);
    struct skip_list *skips = skip_list_open(job->skip_list_path, dxbc_profiles[job->profile]);
    unsigned failure_count = 0;
    for (size_t i = 0; i < job->table->count; i++) {
        const struct dxbc_case *test = &job->table->cases[i];
        if (!strstr(test->name, job->case_filter))
            continue;
        for (enum variant variant = 0; variant < VARIANT_COUNT; variant++)
            failure_count +=
                uses_variant(job, variant) && !check_variant(driver, skips, job, test, variant);
    }
    skip_list_close(skips);
    driver_close(driver);
    assert_int_equal(failure_count, 0);
}

int run_value_suite(const struct value_suite *suite, int argc, char **argv) {
    size_t test_count = DXBC_PROFILE_COUNT * suite->table_count;
    g_autofree struct job *jobs = g_new(struct job, test_count);
    g_autofree struct CMUnitTest *tests = g_new(struct CMUnitTest, test_count + 1);
    for (size_t i = 0; i < test_count; i++) {
        struct job *job = &jobs[i];
        *job = (struct job){.table = suite->tables[i % suite->table_count],
                            .case_filter = argc > 2 ? argv[2] : "",
                            .skip_list_path = suite->skip_list_path,
                            .profile = (unsigned)(i / suite->table_count)};
        g_snprintf(job->name, sizeof job->name, "%s %s", dxbc_profiles[job->profile],
                   job->table->name);
        tests[i] =
            (struct CMUnitTest){.name = job->name, .test_func = test_table, .initial_state = job};
    }
    if (suite->coverage_test)
        tests[test_count++] = *suite->coverage_test;
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests("values", tests, test_count, nullptr, nullptr);
}
