#include "wine/dxbc/run.h"

bool run_with_both(struct rivals *rivals, const struct job *job, struct job_trial *trial) {
    fwrite(job, offsetof(struct job, words) + job->word_count * sizeof *job->words, 1,
           rivals->requests);
    fflush(rivals->requests);
    bool ran = job_run(job, rivals->driver, &trial->sluice, &trial->outcome);
    bool replied = fread(&trial->refused, sizeof trial->refused, 1, rivals->replies) == 1 &&
                   fread(trial->wine.words, sizeof *job->words, job->word_count, rivals->replies) ==
                       job->word_count;
    rivals_take_log(rivals, trial->log, sizeof trial->log);
    if (!replied) {
        trial->refused = true;
        rivals_restart(rivals);
    }
    return ran && !trial->refused;
}
