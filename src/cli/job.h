/* Files on their way through a translator: what a worker is asked, and what it answers. */
#ifndef SLUICE_CLI_JOB_H
#define SLUICE_CLI_JOB_H

#include "cli/effect_job.h"
#include "cli/sandbox.h"
#include "cli/verdict.h"

/* The parts of a reply. A shader's output is the first two. An effect's is its programs, side by
 * side in BODY, with a struct program_label for each. */
enum { HEAD, BODY, LABELS, PART_COUNT };

struct job {
    struct request request;
    enum neighbour neighbour; /* What LINK reads. Its output is the new state. */
    struct buffer output[PART_COUNT];
    /* The files that one worker reads. */
    int inputs[SANDBOX_MOST_INPUTS];
    size_t input_count;
};

/* Adds a warning if `request` writes code that depends on a preshader and does not contain it. */
void check_preshader(const struct request *request, bool has_preshader, struct verdict *verdict);

/* A worker's task, whose context is a job. It replies once for each input. */
void run_job(const void *context, struct channel *channel);

#endif
