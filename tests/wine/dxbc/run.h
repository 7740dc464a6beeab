/* Runs a job through sluice and through Wine. */
#ifndef SLUICE_TESTS_WINE_DXBC_RUN_H
#define SLUICE_TESTS_WINE_DXBC_RUN_H

#include "validity/dxbc/job_run.h"
#include "wine/wine.h"

struct job_trial {
    struct outputs sluice;
    struct outputs wine;
    struct outcome outcome; /* sluice's. */
    uint32_t refused;       /* By Wine, which may also have crashed. */
    char log[4096];         /* What Wine printed meanwhile. */
};

/* Returns whether both ran it. */
bool run_with_both(struct rivals *rivals, const struct job *job, struct job_trial *trial);

#endif
