/* Compares an image with what a probe expects. */
#ifndef SLUICE_TESTS_RUNNER_PROBE_H
#define SLUICE_TESTS_RUNNER_PROBE_H

#include "runner/driver.h"

/* Fails at the first texel that matches none of its values. */
bool probe_check(const struct probe *probe, const struct image *image, struct outcome *outcome);

#endif
