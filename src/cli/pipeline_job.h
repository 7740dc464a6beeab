/* What a worker does with the stages of one draw. */
#ifndef SLUICE_CLI_PIPELINE_JOB_H
#define SLUICE_CLI_PIPELINE_JOB_H

#include "cli/arguments.h"
#include "cli/job.h"

/* The reply has these parts for each input in turn. */
enum { PIPELINE_CODE, PIPELINE_REFLECTION, PIPELINE_PARTS_PER_INPUT };

struct pipeline_job {
    struct request request;
    const struct constant_buffer_sizes *buffer_sizes;
    int inputs[SLUICE_STAGE_COUNT];
    size_t input_count;
};

/* By input. At most one verdict is a failure. */
struct pipeline_record {
    struct verdict verdicts[SLUICE_STAGE_COUNT];
    uint32_t stages[SLUICE_STAGE_COUNT];
};

/* A worker's task, whose context is a struct pipeline_job. It replies once. */
void run_pipeline_job(const void *context, struct channel *channel);

#endif
