#include "guards/worker.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* The slowest case takes Mesa 20 seconds to compile on an idle machine. */
enum { RUN_TIMEOUT_SECONDS = 300 };

static bool run_and_send(const struct worker *worker, struct driver *driver,
                         const struct hostile_case *test, uint32_t disabled_guards) {
    struct host_choices host = *test->host;
    host.careless = true;
    host.options.loop_budget = LOOP_BUDGET;
    host.options.disabled_guards = disabled_guards;
    alarm(RUN_TIMEOUT_SECONDS);
    struct outcome outcome = worker->suite->run(driver, worker->profile, test, &host);
    if (write(worker->results, &outcome, sizeof outcome) != sizeof outcome)
        _exit(1);
    return outcome.verdict == VERDICT_PASSED;
}

[[noreturn]] static void work(const struct worker *worker) {
    static const int caught_by_cmocka[] = {SIGFPE, SIGILL, SIGSEGV, SIGBUS, SIGSYS};
    for (size_t i = 0; i < G_N_ELEMENTS(caught_by_cmocka); i++)
        signal(caught_by_cmocka[i], SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});

    struct driver *driver = driver_open(worker->suite->profiles[worker->profile]);
    for (guint i = worker->next; i < worker->cases->len; i++) {
        const struct hostile_case *test = worker->cases->pdata[i];
        if (run_and_send(worker, driver, test, 0) && should_run_unguarded())
            run_and_send(worker, driver, test, test->guard & ~(uint32_t)NO_SWITCH);
    }
    _exit(0);
}

static void start(struct worker *worker) {
    int ends[2];
    fflush(nullptr);
    if (pipe(ends) != 0)
        g_error("cannot make a pipe");
    worker->child = fork();
    if (worker->child < 0)
        g_error("cannot start a process");
    bool is_child = worker->child == 0;
    worker->results = ends[is_child];
    close(ends[!is_child]);
    if (is_child)
        work(worker);
}

void worker_stop(struct worker *worker) {
    if (worker->child == 0)
        return;
    kill(worker->child, SIGKILL);
    waitpid(worker->child, nullptr, 0);
    close(worker->results);
    worker->child = 0;
}

/* An outcome is smaller than PIPE_BUF, so it comes whole. False if the child has died. */
static bool receive(struct worker *worker, struct outcome *outcome) {
    if (worker->child == 0)
        start(worker);
    if (read(worker->results, outcome, sizeof *outcome) == sizeof *outcome)
        return true;
    worker_stop(worker);
    *outcome = (struct outcome){.differs = true};
    return outcome_fail(outcome, "the driver crashed or hung");
}

/* The guarded run also shows that the child is sound, just before the unguarded one. */
struct trial worker_try(struct worker *worker) {
    struct trial trial = {};
    bool may_be_damaged = worker->child != 0;
    receive(worker, &trial.guarded);
    if (trial.guarded.verdict == VERDICT_FAILED && may_be_damaged) {
        worker_stop(worker);
        receive(worker, &trial.guarded);
    }
    if (trial.guarded.verdict == VERDICT_PASSED && should_run_unguarded())
        trial.crashed = !receive(worker, &trial.unguarded);
    worker->next++;
    return trial;
}
