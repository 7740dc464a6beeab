#include "guards/proof.h"

#include "guards/worker.h"
#include "runner/skip_list.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

enum finding {
    WRONG_VALUES,
    CRASHED,
    HAS_NO_SWITCH,
    EXCUSED,
    GUARDED_ONLY,
    NOT_RUN,
    FAILED,
    FINDING_COUNT
};

struct job {
    const struct suite *suite;
    unsigned profile;
    const char *case_filter;
};

static const char *profile_of(const struct job *job) {
    return job->suite->profiles[job->profile];
}

static bool is_excused(const struct job *job, const struct hostile_case *test) {
    for (size_t i = 0; i < job->suite->excuse_count; i++) {
        const struct excuse *excuse = &job->suite->excuses[i];
        if (g_strv_contains(excuse->names, test->name) &&
            g_regex_match_simple(excuse->profiles, profile_of(job), 0, 0))
            return true;
    }
    return false;
}

static enum finding complain(const struct job *job, const struct hostile_case *test,
                             const char *run, const struct outcome *outcome) {
    print_error("%s: %s%s%s, %s: %s\n", profile_of(job), test->name, test->model ? " in " : "",
                test->model ? test->model : "", run,
                outcome->verdict == VERDICT_PASSED ? "nothing changes" : outcome->reason);
    return FAILED;
}

static enum finding judge(const struct job *job, const struct hostile_case *test,
                          const struct trial *trial) {
    if (trial->guarded.verdict == VERDICT_SKIPPED)
        return NOT_RUN;
    if (trial->guarded.verdict == VERDICT_FAILED)
        return complain(job, test, "guarded", &trial->guarded);
    if (!should_run_unguarded())
        return GUARDED_ONLY;
    bool must_hold = test->guard & NO_SWITCH || is_excused(job, test);
    if (must_hold ? trial->unguarded.verdict != VERDICT_PASSED : !trial->unguarded.differs)
        return complain(job, test, "unguarded", &trial->unguarded);
    if (must_hold)
        return test->guard & NO_SWITCH ? HAS_NO_SWITCH : EXCUSED;
    return trial->crashed ? CRASHED : WRONG_VALUES;
}

static GPtrArray *pick_cases(const struct job *job) {
    GPtrArray *picked = g_ptr_array_new();
    for (guint i = 0; i < job->suite->cases->len; i++) {
        struct hostile_case *test = &g_array_index(job->suite->cases, struct hostile_case, i);
        if (strstr(test->name, job->case_filter))
            g_ptr_array_add(picked, test);
    }
    return picked;
}

static void test_profile(void **state) {
    const struct job *job = *state;
    GPtrArray *cases = pick_cases(job);
    struct worker worker = {.suite = job->suite, .profile = job->profile, .cases = cases};
    unsigned counts[FINDING_COUNT] = {};
    struct skip_list *skips = skip_list_open(job->suite->skip_list_path, profile_of(job));
    for (guint i = 0; i < cases->len; i++) {
        const struct hostile_case *test = cases->pdata[i];
        g_autofree char *case_name = g_strjoin("/", test->table_name, test->name, nullptr);
        g_debug("running %s", case_name);
        struct trial trial = worker_try(&worker);
        skip_list_check(skips, case_name, &trial.guarded);
        counts[judge(job, test, &trial)]++;
    }
    skip_list_close(skips);
    worker_stop(&worker);
    g_ptr_array_unref(cases);
    if (!should_run_unguarded())
        print_message("%s guarded: %u passed, %u failed, %u not run\n", profile_of(job),
                      counts[GUARDED_ONLY], counts[FAILED], counts[NOT_RUN]);
    else
        print_message(
            "%s unguarded: %u wrong, %u crashed, %u without a switch, %u excused; %u not run\n",
            profile_of(job), counts[WRONG_VALUES], counts[CRASHED], counts[HAS_NO_SWITCH],
            counts[EXCUSED], counts[NOT_RUN]);
    assert_int_equal(counts[FAILED], 0);
}

static bool has_case(const struct suite *suite, const char *name) {
    for (guint i = 0; i < suite->cases->len; i++)
        if (g_str_equal(g_array_index(suite->cases, struct hostile_case, i).name, name))
            return true;
    return false;
}

static void test_excuses_are_documented(void **state) {
    const struct suite *suite = *state;
    g_autofree char *manual = nullptr;
    assert_true(
        g_file_get_contents(SLUICE_SOURCE_DIR "/docs/guards.md", &manual, nullptr, nullptr));
    for (size_t i = 0; i < suite->excuse_count; i++) {
        const struct excuse *excuse = &suite->excuses[i];
        if (!strstr(manual, excuse->reason))
            fail_msg("docs/guards.md does not say: %s", excuse->reason);
        for (const char *const *name = excuse->names; *name; name++)
            if (!has_case(suite, *name))
                fail_msg("there is no case: %s", *name);
    }
}

int prove_guards(const struct suite *suite, int argc, char **argv) {
    struct job jobs[MOST_PROFILES];
    struct CMUnitTest tests[MOST_PROFILES + 1] = {{.name = "documentation",
                                                   .test_func = test_excuses_are_documented,
                                                   .initial_state = (void *)suite}};
    unsigned count = 0;
    for (; count < MOST_PROFILES && suite->profiles[count]; count++) {
        jobs[count] = (struct job){suite, count, argc > 2 ? argv[2] : ""};
        tests[1 + count] = (struct CMUnitTest){.name = suite->profiles[count],
                                               .test_func = test_profile,
                                               .initial_state = &jobs[count]};
    }
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests("guards", tests, 1 + count, nullptr, nullptr);
}
