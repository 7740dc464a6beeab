/* Translates one shader in each way that a host can, and sums up what came of it. */
#ifndef SLUICE_REPLAY_TRIAL_H
#define SLUICE_REPLAY_TRIAL_H

#include "inputs.h"

/* The jobs are the profiles, then validation, assembly and disassembly. */
size_t job_count(void);
const char *job_name(size_t job);

/* Any name but a profile's gives validation. */
size_t job_named(const char *name);

struct verdict {
    sluice_status status;
    uint64_t digest; /* Of the output and the JSON, or of the diagnostic. */
    bool ways_differ;
};

/* The ways are whole on a new translator, in chunks on `used`, and in chunks in a small buffer. */
struct verdict run_trial(const struct trial *trial, size_t job, sluice_translator *used);

#endif
