#include "cli/worker.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "cli/messages.h"
#include "cli/sandbox.h"

#define RECORD UINT32_MAX

/* What stands before each piece and record. */
struct label {
    uint32_t part, size;
};

static bool sandboxed;

ssize_t read_some(int descriptor, void *data, size_t size) {
    ssize_t count;
    do {
        count = read(descriptor, data, size);
    } while (count < 0 && errno == EINTR);
    return count;
}

static void flush(struct channel *channel) {
    for (size_t at = 0; at < channel->end;) {
        ssize_t count = write(channel->descriptor, channel->bytes + at, channel->end - at);
        if (count < 0 && errno != EINTR)
            _exit(FAILED);
        at += count > 0 ? (size_t)count : 0;
    }
    channel->end = 0;
}

static void send_bytes(struct channel *channel, const void *data, size_t size) {
    for (size_t at = 0; at < size;) {
        if (channel->end == sizeof channel->bytes)
            flush(channel);
        size_t count = min_size(size - at, sizeof channel->bytes - channel->end);
        memcpy(channel->bytes + channel->end, (const char *)data + at, count);
        channel->end += count;
        at += count;
    }
}

void send_piece(struct channel *channel, uint32_t part, const void *data, size_t size) {
    send_bytes(channel, &(struct label){part, (uint32_t)size}, sizeof(struct label));
    send_bytes(channel, data, size);
}

void send_record(struct channel *channel, const void *record, size_t size) {
    send_piece(channel, RECORD, record, size);
    flush(channel);
}

/* The first record says whether it is confined. No input has been read yet, so it is true. */
[[noreturn]] static void work(const struct task *task, struct channel *channel) {
    int error =
        sandboxed ? confine_worker(task->inputs, task->input_count, channel->descriptor) : 0;
    send_record(channel, &error, sizeof error);
    if (error == 0)
        task->run(task->context, channel);
    if (sandboxed)
        _exit(DONE);
    exit(DONE); /* This lets tools check for leaks and write profiles. */
}

static bool check_confinement(int error) {
    return error == 0 || complain("sluice: cannot confine itself with seccomp: %s; --no-sandbox "
                                  "goes without",
                                  strerror(error));
}

bool become_supervisor(bool with_sandbox) {
    sandboxed = with_sandbox;
    signal(SIGCHLD, SIG_DFL); /* If the caller ignores it, a worker's status would be lost. */
    return !sandboxed || check_confinement(confine_supervisor());
}

static int64_t milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* What is there already counts, even if the supervisor itself was held up past the deadline. */
static bool arrives_in_time(const struct worker *worker) {
    struct pollfd pipe = {worker->channel.descriptor, POLLIN, 0};
    int ready;
    do {
        int64_t left = worker->deadline - milliseconds();
        ready = poll(&pipe, 1, left > 0 ? (int)left : 0);
    } while (ready < 0 && errno == EINTR);
    return ready != 0;
}

static void refill(struct worker *worker) {
    struct channel *channel = &worker->channel;
    if (worker->timeout && !arrives_in_time(worker)) {
        worker->state = WORKER_TIMED_OUT;
        return;
    }
    ssize_t count = read_some(channel->descriptor, channel->bytes, sizeof channel->bytes);
    channel->start = 0;
    channel->end = count > 0 ? (size_t)count : 0;
    if (count <= 0)
        worker->state = WORKER_ENDED;
}

static bool receive_bytes(struct worker *worker, void *data, size_t size) {
    struct channel *channel = &worker->channel;
    for (size_t at = 0; at < size && worker->state == WORKER_RUNNING;) {
        if (channel->start == channel->end)
            refill(worker);
        size_t count = min_size(size - at, channel->end - channel->start);
        memcpy((char *)data + at, channel->bytes + channel->start, count);
        channel->start += count;
        at += count;
    }
    return worker->state == WORKER_RUNNING;
}

bool worker_distrust(struct worker *worker) {
    worker->state = WORKER_BABBLED;
    return false;
}

bool worker_receive(struct worker *worker, const struct reply *reply) {
    for (size_t i = 0; i < reply->part_count; i++)
        buffer_truncate(&reply->parts[i], 0);
    worker->deadline = milliseconds() + worker->timeout;
    size_t room = reply->most_bytes;
    struct label label = {0, 0};
    while (receive_bytes(worker, &label, sizeof label)) {
        if (label.part == RECORD && label.size == reply->record_size)
            return receive_bytes(worker, reply->record, label.size);
        if (label.part >= reply->part_count || label.size > room)
            return worker_distrust(worker);
        room -= label.size;
        receive_bytes(worker, buffer_extend(&reply->parts[label.part], label.size), label.size);
    }
    return false;
}

static int reap(struct worker *worker) {
    if (worker->state != WORKER_ENDED)
        kill(worker->process, SIGKILL);
    close(worker->channel.descriptor);
    int status = 0;
    while (waitpid(worker->process, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

void worker_abandon(struct worker *worker) {
    reap(worker);
}

bool worker_finish(struct worker *worker) {
    bool has_replied = worker->state == WORKER_RUNNING;
    char extra;
    worker->deadline = milliseconds() + worker->timeout;
    if (receive_bytes(worker, &extra, 1))
        worker_distrust(worker);
    int status = reap(worker);

    char *fate = worker->fate;
    size_t size = sizeof worker->fate;
    if (worker->state == WORKER_TIMED_OUT)
        snprintf(fate, size, "took more than %g s", worker->timeout / 1000.0);
    else if (worker->state == WORKER_BABBLED)
        snprintf(fate, size, "sent a malformed reply");
    else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGSYS)
        snprintf(fate, size, "made a system call that the sandbox forbids");
    else if (WIFSIGNALED(status))
        snprintf(fate, size, "was killed by signal %d", WTERMSIG(status));
    else if (WEXITSTATUS(status) != DONE || !has_replied)
        snprintf(fate, size, "exited with status %d", WEXITSTATUS(status));
    else
        return true;
    return false;
}

bool worker_start(struct worker *worker, const struct task *task) {
    int ends[2];
    if (pipe(ends) != 0)
        return complain_of_errno("sluice: cannot start a worker");
    /* The channel's bytes are left as they are: touching them costs more than a small shader. */
    worker->channel.start = worker->channel.end = 0;
    worker->state = WORKER_RUNNING;
    worker->timeout = 0;
    worker->process = fork();
    int error = errno;
    bool is_worker = worker->process == 0;
    worker->channel.descriptor = ends[is_worker];
    close(ends[!is_worker]);
    if (is_worker)
        work(task, &worker->channel);
    if (worker->process < 0) {
        close(worker->channel.descriptor);
        return complain("sluice: cannot start a worker: %s", strerror(error));
    }

    if (!worker_receive(worker, &(struct reply){.record = &error, .record_size = sizeof error})) {
        worker_finish(worker);
        return complain("sluice: a worker %s as it started%s", worker->fate,
                        sandboxed ? "; under valgrind or an emulator, use --no-sandbox" : "");
    }
    worker->timeout = task->timeout;
    if (error != 0)
        worker_abandon(worker);
    return check_confinement(error);
}
