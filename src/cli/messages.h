/* What the command says on standard error, and with its exit status. */
#ifndef SLUICE_CLI_MESSAGES_H
#define SLUICE_CLI_MESSAGES_H

#include "base/compiler.h"

/* The exit statuses, from best to worst. */
enum outcome { DONE, REFUSED, CHANGED = REFUSED, FAILED, CRASHED };

static inline enum outcome worse(enum outcome a, enum outcome b) {
    return a > b ? a : b;
}

/* Prints a line, with anything that is not plain text escaped. Returns false, so that a check can
 * end in `return complain(...)`. */
FORMAT_ARGUMENTS(1, 2) bool complain(const char *format, ...);

/* The same for "NAME: what errno means". */
bool complain_of_errno(const char *name);

/* On a terminal, shows a line that the next one or any message replaces. */
void show_progress(size_t done, size_t total);
void clear_progress(void);

#endif
