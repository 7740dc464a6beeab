/* Usage: replay THREADS CASES PATH...
 *
 * A case is a shader, a variation on it and a job. This runs an even sample of CASES cases from
 * each PATH, or with 0 all of them, and prints a line for each that any correct build prints too.
 * The PATH "generated" stands for random valid shaders.
 *
 * It needs only the C library, so that all of it can be instrumented or built for any machine. */
#include <inttypes.h>
#include <pthread.h>

#include "digest.h"
#include "trial.h"

enum { MOST_THREADS = 64 };

struct replay_case {
    const struct input *input;
    unsigned variation;
    size_t job;
    uint64_t seed;
    struct verdict verdict;
};

struct replay {
    struct replay_case *cases;
    size_t count, threads;
};

/* A fuzzer kept each of these for what it does with its own profile and settings. */
static void add_fuzzed(struct replay *replay, const struct inputs *inputs) {
    for (const struct input *input = inputs->items; input < inputs->items + inputs->count;
         input++) {
        struct knobs knobs = knobs_read(input->bytes.data, input->bytes.size);
        if (knobs.shader_size < input->bytes.size)
            replay->cases[replay->count++] =
                (struct replay_case){.input = input, .job = job_named(knobs.profile)};
    }
}

/* The possible cases are cut into `wanted` equal runs, and one is drawn from each. */
static void add_sample(struct replay *replay, const struct inputs *inputs, uint64_t possible,
                       size_t wanted) {
    size_t jobs = job_count();
    for (uint64_t run = 0, random = 0; run < wanted; run++) {
        uint64_t first = possible * run / wanted, end = possible * (run + 1) / wanted;
        uint64_t number = first + random_below(&random, (size_t)(end - first));
        replay->cases[replay->count++] =
            (struct replay_case){.input = &inputs->items[number / jobs / VARIATION_COUNT],
                                 .variation = (unsigned)(number / jobs % VARIATION_COUNT),
                                 .job = (size_t)(number % jobs),
                                 .seed = number};
    }
}

struct worker {
    pthread_t thread;
    const struct replay *replay;
    size_t first;
};

/* Workers take no lock, as one would order their accesses and hide a race from TSan. */
static void *work(void *argument) {
    const struct worker *worker = argument;
    const struct replay *replay = worker->replay;
    sluice_translator *translator = sluice_create(nullptr);
    REQUIRE(translator);
    for (size_t i = worker->first; i < replay->count; i += replay->threads) {
        struct replay_case *chosen = &replay->cases[i];
        struct trial trial = vary(chosen->input, chosen->variation, chosen->seed);
        chosen->verdict = run_trial(&trial, chosen->job, translator);
        free(trial.shader.data);
    }
    sluice_destroy(translator);
    return nullptr;
}

static void run_workers(const struct replay *replay) {
    struct worker workers[MOST_THREADS];
    for (size_t i = 0; i < replay->threads; i++) {
        workers[i] = (struct worker){.replay = replay, .first = i};
        REQUIRE(pthread_create(&workers[i].thread, nullptr, work, &workers[i]) == 0);
    }
    for (size_t i = 0; i < replay->threads; i++)
        REQUIRE(pthread_join(workers[i].thread, nullptr) == 0);
}

static bool report(const struct replay *replay) {
    bool passed = true;
    for (size_t i = 0; i < replay->count; i++) {
        struct replay_case chosen = replay->cases[i];
        struct verdict verdict = chosen.verdict;
        printf("%s %u %s %s %016" PRIx64 "\n", chosen.input->name, chosen.variation,
               job_name(chosen.job), sluice_status_name(verdict.status), verdict.digest);
        if (verdict.ways_differ) {
            fprintf(stderr, "%s %u %s: chunks, reuse or a small buffer changed the result\n",
                    chosen.input->name, chosen.variation, job_name(chosen.job));
            passed = false;
        }
    }
    return passed;
}

static bool replay_path(const char *path, size_t threads, size_t wanted) {
    struct inputs inputs = {};
    if (strcmp(path, "generated") == 0)
        inputs_add_generated(&inputs);
    else
        inputs_add_path(&inputs, path);
    size_t possible = inputs.count * VARIATION_COUNT * job_count();
    wanted = wanted > 0 ? min_size(wanted, possible) : possible;

    struct replay replay = {.threads = threads};
    replay.cases = resize(nullptr, (inputs.count + wanted) * sizeof *replay.cases);
    add_fuzzed(&replay, &inputs);
    add_sample(&replay, &inputs, possible, wanted);
    run_workers(&replay);
    bool passed = report(&replay);
    free(replay.cases);
    inputs_free(&inputs);
    return passed;
}

int main(int count, char **arguments) {
    size_t threads = count > 3 ? strtoul(arguments[1], nullptr, 10) : 0;
    if (threads < 1 || threads > MOST_THREADS) {
        fputs("usage: replay THREADS CASES PATH...\n", stderr);
        return 2;
    }
    bool passed = true;
    for (int i = 3; i < count; i++)
        passed &= replay_path(arguments[i], threads, strtoul(arguments[2], nullptr, 10));
    return passed ? 0 : 1;
}
