#include "runner/run.h"

#include "runner/probe.h"

static bool run_probe(struct driver *driver, const struct probe *probe, struct outcome *outcome) {
    struct image image;
    return driver_read(driver, probe->resource, probe->subresource, &image, outcome) &&
           probe_check(probe, &image, outcome);
}

struct outcome run_case(struct driver *driver, const struct host_choices *choices,
                        const struct test_case *test) {
    struct outcome outcome = {};
    bool passing = driver_run(driver, choices, test->steps, test->step_count, &outcome);
    for (size_t i = 0; passing && i < test->probe_count; i++)
        passing = run_probe(driver, &test->probes[i], &outcome);
    return outcome;
}
