/* The output of a job: its language, its file extension, and how it is written as one file. */
#ifndef SLUICE_CLI_OUTPUTS_H
#define SLUICE_CLI_OUTPUTS_H

#include "cli/job.h"

/* The extension of the output files that the command names, without its dot. */
const char *get_output_extension(const struct request *request);

/* The profile that the extension of `path` implies, or null. `path` may be null. */
const char *infer_profile(const char *path);

size_t count_labels(const struct job *job);
const struct program_label *get_labels(const struct job *job);

/* Whether the labels of an effect's programs account for exactly its output. */
bool are_labels_valid(const struct job *job);

/* Writes to the file `output`, or to standard output, or if `name` is not null to that file in the
 * directory `output`. Two programs of an effect get a heading each. Prints an error and returns
 * false on failure. */
bool write_one_output(const struct job *job, const struct verdict *verdict, const char *output,
                      const char *name);

#endif
