#include "cli/supervise.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/files.h"
#include "cli/outputs.h"

/* Well above the library's default for `output_bytes`, which does not bound reflection. */
enum { USUAL_OUTPUT_BYTES = 256 << 20 };

struct queue {
    struct job *job;
    const struct name *files;
    size_t count;
    verdict_function *take;
    void *context;
    enum outcome outcome;
};

/* Deals with the first file of the queue. */
static void conclude(struct queue *queue, const struct verdict *verdict) {
    queue->outcome = worse(queue->outcome, queue->take(queue->context, queue->files++, verdict));
    queue->count--;
}

/* Opens as many as one worker can take. Only regular files are opened ahead of their turn: whoever
 * feeds a pipe may be waiting for another to be read. */
static void open_inputs(struct job *job, const struct name *files, size_t count) {
    long most_open = sysconf(_SC_OPEN_MAX);
    job->input_count = 0;
    for (size_t i = 0; i < min_size(count, SANDBOX_MOST_INPUTS); i++) {
        const char *path = files[i].path;
        struct stat file;
        /* The worker's pipe needs two descriptors more. */
        if (i > 0 && (job->inputs[i - 1] + 3 >= most_open || stat(path, &file) != 0 ||
                      !S_ISREG(file.st_mode)))
            return;
        job->inputs[i] = open_input(path);
        if (job->inputs[i] < 0)
            return;
        job->input_count++;
    }
}

static bool is_sound(const struct job *job, const struct verdict *verdict) {
    if (!has_valid_strings(verdict))
        return false;
    if (verdict->code != SLUICE_OK)
        return true;
    if (job->request.action == LINK)
        return job->output[BODY].size == sizeof(sluice_state);
    return !verdict->has_programs || (job->request.action != REFLECT && are_labels_valid(job));
}

size_t get_max_reply_size(const struct request *request) {
    return max_u32(request->settings.options.limits.output_bytes, USUAL_OUTPUT_BYTES);
}

static bool receive_verdict(struct job *job, struct worker *worker, struct verdict *verdict) {
    struct reply reply = {verdict, sizeof *verdict, job->output, PART_COUNT,
                          get_max_reply_size(&job->request)};
    return worker_receive(worker, &reply) && (is_sound(job, verdict) || worker_distrust(worker));
}

/* The last verdict stands only if the worker then ends cleanly. */
static bool run_worker(struct queue *queue) {
    struct job *job = queue->job;
    struct worker worker;
    struct verdict verdict;
    if (!worker_start(&worker, &(struct task){run_job, job, job->inputs, job->input_count, 0}))
        return false;
    for (size_t left = job->input_count; receive_verdict(job, &worker, &verdict) && --left > 0;)
        conclude(queue, &verdict);
    finish_worker(&worker, &verdict);
    conclude(queue, &verdict);
    return true;
}

enum outcome supervise(struct job *job, const struct name *files, size_t count,
                       verdict_function *take, void *context) {
    struct queue queue = {job, files, count, take, context, DONE};
    for (bool started = true; queue.count > 0 && started;) {
        open_inputs(job, queue.files, queue.count);
        if (job->input_count == 0)
            conclude(&queue, &(struct verdict){.read_error = errno});
        else
            started = run_worker(&queue);
        for (size_t i = 0; i < job->input_count; i++)
            close(job->inputs[i]);
    }
    return queue.count > 0 ? worse(queue.outcome, FAILED) : queue.outcome;
}
