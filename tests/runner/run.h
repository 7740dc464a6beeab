/* Runs one whole case. */
#ifndef SLUICE_TESTS_RUNNER_RUN_H
#define SLUICE_TESTS_RUNNER_RUN_H

#include "runner/driver.h"

struct outcome run_case(struct driver *driver, const struct host_choices *choices,
                        const struct test_case *test);

#endif
