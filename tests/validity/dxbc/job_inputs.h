/* Gives a pixel or compute shader everything that it reads and writes, with random contents. */
#ifndef SLUICE_TESTS_JOB_INPUTS_H
#define SLUICE_TESTS_JOB_INPUTS_H

#include "runner/case.h"
#include "validity/dxbc/job.h"

/* What goes where the shader does not say whether it wants floats or integers. */
enum filling { FILLING_POSITIVE, FILLING_SIGNED, FILLING_INTEGERS, FILLING_COUNT };

struct subject {
    struct blob bytecode;
    const char *listing;
    const sluice_reflection *reflection;
};

void job_fill(struct job *job, const struct subject *subject, enum filling filling, uint32_t seed);

/* Assembles the text into the job's words. */
struct span job_add_text(struct job *job, const char *text);

#endif
