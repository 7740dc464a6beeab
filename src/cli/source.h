/* An input file as a worker reads it. */
#ifndef SLUICE_CLI_SOURCE_H
#define SLUICE_CLI_SOURCE_H

#include <sluice/sluice.h>

#include "cli/buffer.h"

struct source {
    int descriptor;
    int error;           /* The errno of a failed read, or 0. */
    struct buffer bytes; /* All that has been read. */
};

/* Appends the next chunk to `bytes`. Returns its size, which is 0 at the end or after an error. */
size_t read_chunk(struct source *source);

/* Reads to the end, or until the input exceeds `limits->input_bytes`. */
void read_remaining(struct source *source, const sluice_limits *limits);

#endif
