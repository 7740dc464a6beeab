/* Runs cases in a child process, since an unguarded shader may crash or hang the driver. */
#ifndef SLUICE_TESTS_GUARDS_WORKER_H
#define SLUICE_TESTS_GUARDS_WORKER_H

#include "guards/proof.h"

#include <sys/types.h>

/* Set the first three, in a process that has opened no driver. */
struct worker {
    const struct suite *suite;
    unsigned profile;
    const GPtrArray *cases;
    guint next;
    pid_t child; /* 0 if there is none. */
    int results;
};

struct trial {
    struct outcome guarded;
    struct outcome unguarded; /* Only if the guarded run has passed, and never on a GPU. */
    bool crashed;             /* Or hung, in the unguarded run. */
};

/* Tries the next case. */
struct trial worker_try(struct worker *worker);

void worker_stop(struct worker *worker);

/* Only the system's Mesa runs cases without their guard. The expected effects are those of that
 * driver, and an endless loop would hang a GPU or Mesa 26. */
static inline bool should_run_unguarded(void) {
    return !driver_uses_hardware() && !g_getenv("SLUICE_DRIVER");
}

#endif
