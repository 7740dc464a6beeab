/* Writes the programs of an effect as one file each, and deletes those of an earlier effect. */
#ifndef SLUICE_CLI_EFFECT_DIRECTORY_H
#define SLUICE_CLI_EFFECT_DIRECTORY_H

#include "cli/job.h"

#define EFFECT_MANIFEST_NAME ".sluice-effect"

/* Writes into `root`/`subdirectory`. Prints an error and returns false on failure. */
bool write_effect_directory(const struct job *job, const struct verdict *verdict, const char *root,
                            const char *subdirectory);

#endif
