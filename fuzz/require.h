#ifndef SLUICE_FUZZ_REQUIRE_H
#define SLUICE_FUZZ_REQUIRE_H

#include <stdio.h>
#include <stdlib.h>

/* A broken promise is a finding. Unlike assert, this stays in every build. */
#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)

static inline void require(bool holds, const char *condition, const char *file, int line) {
    if (holds)
        return;
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

#endif
