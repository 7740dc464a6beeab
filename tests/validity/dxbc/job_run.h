/* Runs a job through sluice, and compares what two runs leave. */
#ifndef SLUICE_TESTS_JOB_RUN_H
#define SLUICE_TESTS_JOB_RUN_H

#include "runner/driver.h"
#include "validity/dxbc/job.h"

/* The job's words afterwards. */
struct outputs {
    uint32_t words[JOB_WORDS];
};

bool job_run(const struct job *job, struct driver *driver, struct outputs *outputs,
             struct outcome *outcome);

/* Null if they agree. Free it with g_free(). */
char *outputs_difference(const struct job *job, const struct outputs *a, const struct outputs *b);

/* Whether every word is zero, NaN or untouched. */
bool outputs_are_blank(const struct job *job, const struct outputs *outputs);

#endif
