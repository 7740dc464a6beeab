/* Many files and folders at once, with a summary. */
#ifndef SLUICE_CLI_BATCH_H
#define SLUICE_CLI_BATCH_H

#include "cli/arguments.h"
#include "cli/supervise.h"

/* Whether the operands are several, or a folder. */
bool is_batch(const struct arguments *arguments);

enum outcome run_batch(struct job *job, const struct arguments *arguments);

#endif
