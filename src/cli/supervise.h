/* The supervisor's side of a job: opens files, gives them to workers, and checks what comes back.
 */
#ifndef SLUICE_CLI_SUPERVISE_H
#define SLUICE_CLI_SUPERVISE_H

#include "cli/job.h"
#include "cli/messages.h"
#include "cli/names.h"

/* Gets each file's verdict in turn, with any output still in the job. */
typedef enum outcome verdict_function(void *context, const struct name *file,
                                      const struct verdict *verdict);

/* One bad file, or one crash, does not stop the rest. Returns the worst outcome. */
enum outcome supervise(struct job *job, const struct name *files, size_t count,
                       verdict_function *take, void *context);

/* A worker that sends more bytes than this in one reply has failed. */
size_t get_max_reply_size(const struct request *request);

#endif
