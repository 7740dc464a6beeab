/* Seccomp filters. Each function returns 0, or the errno of its failure. Outside Linux they do
 * nothing. */
#ifndef SLUICE_CLI_SANDBOX_H
#define SLUICE_CLI_SANDBOX_H

#include <stddef.h>

enum { SANDBOX_MOST_INPUTS = 128 };

/* From here on this process can only read `inputs`, write to `output`, get memory that cannot be
 * executed, and exit. Any other call kills it, and so does the death of its parent. */
int confine_worker(const int *inputs, size_t input_count, int output);

/* From here on this process cannot run a program, make a socket or trace another process. */
int confine_supervisor(void);

#endif
