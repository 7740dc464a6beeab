/* The command is a supervisor, which opens and writes files but interprets no input, and workers:
 * confined child processes that interpret input and can do nothing else.
 *
 * A worker sends replies through a pipe. Each is a record of a fixed size, after any number of
 * pieces of some numbered parts. The supervisor must check all that is in a record. */
#ifndef SLUICE_CLI_WORKER_H
#define SLUICE_CLI_WORKER_H

#include <sys/types.h>

#include "cli/buffer.h"

/* One end of the pipe. */
struct channel {
    int descriptor;
    size_t start, end;
    char bytes[1 << 16];
};

/* The worker's side. It exits if the supervisor has gone. */

void send_piece(struct channel *channel, uint32_t part, const void *data, size_t size);
void send_record(struct channel *channel, const void *record, size_t size);

/* read(), which goes on after a signal. */
ssize_t read_some(int descriptor, void *data, size_t size);

/* The supervisor's side. */

struct task {
    void (*run)(const void *context, struct channel *channel);
    const void *context;
    const int *inputs; /* What it may read: at most SANDBOX_MOST_INPUTS descriptors. */
    size_t input_count;
    unsigned timeout; /* Milliseconds for each reply, or 0 for no limit. */
};

struct reply {
    void *record;
    size_t record_size;
    struct buffer *parts; /* They are emptied first. */
    size_t part_count;
    size_t most_bytes; /* In all parts together. */
};

struct worker {
    pid_t process;
    unsigned timeout;
    int64_t deadline;
    enum { WORKER_RUNNING, WORKER_ENDED, WORKER_TIMED_OUT, WORKER_BABBLED } state;
    char fate[64]; /* What went wrong, such as "was killed by signal 11". */
    struct channel channel;
};

/* Call this once, before any input is read. It and worker_start() complain if they fail. */
bool become_supervisor(bool with_sandbox);

bool worker_start(struct worker *worker, const struct task *task);

/* False if no whole reply came: worker_finish() then tells why. */
bool worker_receive(struct worker *worker, const struct reply *reply);

/* For a reply that no sound worker would send. Returns false. */
bool worker_distrust(struct worker *worker);

/* Waits for the worker to end. False, with a fate, unless it sent just what was asked for and
 * exited cleanly. */
bool worker_finish(struct worker *worker);

/* Ends a worker whose replies are no longer wanted. */
void worker_abandon(struct worker *worker);

#endif
