/* Gathers a program's body and head in one piece. The writer prints straight into it: after each
 * flush, its buffer moves on to where that output ended. */
#ifndef SLUICE_API_COLLECTOR_H
#define SLUICE_API_COLLECTOR_H

#include "base/arena.h"
#include "base/writer.h"

struct collector {
    struct arena *arena;
    struct writer *writer;
    struct arena_bytes bytes; /* Room for a usual head, then the body, then the head. */
    size_t head_size;
};

/* Takes over a writer that has just been started. `input_size` is a hint. */
void start_collector(struct collector *collector, struct arena *arena, struct writer *writer,
                     size_t input_size);

/* The head, the body and a NUL, aligned for words if they are words. Empty after a failure. */
sluice_output join_collected(struct collector *collector, const struct diag *diag);

#endif
