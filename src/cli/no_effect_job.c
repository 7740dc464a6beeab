/* In place of effect_job.c, in a build without effects. */
#include "cli/effect_job.h"

void run_effect_job(struct effect_job *job, [[maybe_unused]] const void *bytes,
                    [[maybe_unused]] size_t size) {
    job->diagnostic = (sluice_diagnostic){
        SLUICE_E_EFFECT, .message = "the input is an effect, and this build reads none"};
}
