/* The first error of a translation. Later ones are dropped, so callers may check late. */
#ifndef SLUICE_BASE_DIAG_H
#define SLUICE_BASE_DIAG_H

#include <sluice/diagnostic.h>

#include "base/compiler.h"

/* `line` and `column` are 0 in binary input. */
struct place {
    uint32_t offset, line, column;
};

struct diag {
    struct place at; /* Where the input is being worked on; errors are reported here. */
    sluice_diagnostic first;
    char message[192];
};

void diag_reset(struct diag *diag);

/* `format` knows %s and %u. Strings must be our own, never the input's. */
COLD FORMAT_ARGUMENTS(3, 4) void diag_record(struct diag *diag, sluice_status code,
                                             const char *format, ...);

/* The same, giving false, so that a check can end in `return diag_fail(...)`. A compiler that
 * could not see the false would take the code after a check to be as cold as its failure. */
#define diag_fail(...) (diag_record(__VA_ARGS__), diag_false())

static inline bool diag_false(void) {
    return false;
}

static inline bool diag_failed(const struct diag *diag) {
    return diag->first.code != SLUICE_OK;
}

#endif
