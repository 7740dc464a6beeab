/* Finds why Wine and sluice differ on a job. */
#ifndef SLUICE_TESTS_WINE_DXBC_CAUSES_H
#define SLUICE_TESTS_WINE_DXBC_CAUSES_H

#include "validity/dxbc/job_inputs.h"
#include "wine/dxbc/run.h"

/* A description that lasts as long as the program, or null if nothing explains it. */
const char *find_dxbc_cause(struct rivals *rivals, const struct subject *subject,
                            const struct job *job, const struct job_trial *trial);

#endif
