/* Loads cases from a pack of vectors: a folder with cases.jsonl, shaders/ and data/. */
#ifndef SLUICE_TESTS_RUNNER_PACK_H
#define SLUICE_TESTS_RUNNER_PACK_H

#include "runner/case.h"
#include "runner/outcome.h"

struct loaded_case {
    struct test_case test;
    struct outcome outcome; /* Failed if the case is malformed; then only its name is usable. */
    GPtrArray *blocks;      /* All that `test` points to. */
};

/* Reads one line of the cases.jsonl in `folder`. */
struct loaded_case pack_load_case(const char *folder, const char *line);

void loaded_case_free(struct loaded_case *loaded);

#endif
