/* Proves the output guards. Each hostile shader runs twice on each driver: guarded, it must give
 * Direct3D's values, and with its guard off it must not. docs/guards.md has the results. */
#ifndef SLUICE_TESTS_GUARDS_PROOF_H
#define SLUICE_TESTS_GUARDS_PROOF_H

#include "runner/driver.h"

/* Beside a SLUICE_GUARD_*: the output is safe by its form, so switching off must change nothing. */
enum { NO_SWITCH = 1 << 16 };

enum { LOOP_BUDGET = 1000, MOST_PROFILES = 16 };

struct hostile_case {
    const char *name;
    uint32_t guard;
    const struct host_choices *host;
    const char *table_name; /* The first component of the case's name in the skip list. */
    /* For the suite's own use. */
    const void *test;
    const char *model;
};

/* Cases that give the same values with their guard off. They must, so the list stays true. */
struct excuse {
    const char *reason;
    const char *profiles; /* A regular expression. */
    const char *names[12];
};

#define CHECKED_BY_THE_DRIVER "Mesa checks each read against the whole buffer that is bound"
#define TESTED_ONE_BY_ONE \
    "The index is compared with each value that it can have, so no array is indexed"
#define ZERO_PAST_THE_PATCH "lavapipe reads zero from a control point that the patch lacks"
#define ZEROED_BY_THE_LANGUAGE "WGSL and HLSL start every private variable at zero"

/* The cases of one source language. */
struct suite {
    const char *profiles[MOST_PROFILES];
    GArray *cases;
    struct outcome (*run)(struct driver *driver, unsigned profile, const struct hostile_case *test,
                          const struct host_choices *host);
    const struct excuse *excuses;
    size_t excuse_count;
    const char *skip_list_path;
};

/* The main program. An argument picks profiles, and a second one the cases whose names hold it. */
int prove_guards(const struct suite *suite, int argc, char **argv);

#endif
