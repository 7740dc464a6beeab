/* Selects the inputs of the tests that are too slow to run on all of them.
 *
 * SLUICE_SAMPLE is the only setting: "all" selects every input, and an integer is the seed that
 * rotates each sample. tests/run derives the seed from the commit; if unset, it is 0. A test must
 * pass for every seed. tests/web/files.js has the same logic for JavaScript. */
#ifndef SLUICE_TESTS_SAMPLING_H
#define SLUICE_TESTS_SAMPLING_H

#include <stddef.h>

/* False if SLUICE_SAMPLE is "all". */
bool is_sampling_enabled(void);

/* True for one `index` in each run of `period` consecutive indices. Add the index of a profile to
 * give each profile a different sample. The first call that uses the seed prints it. */
bool is_in_sample(size_t index, size_t period);

#endif
