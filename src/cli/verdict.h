/* A worker's result for one input, and how the supervisor reports it. */
#ifndef SLUICE_CLI_VERDICT_H
#define SLUICE_CLI_VERDICT_H

#include <sluice/sluice.h>

#include "cli/messages.h"
#include "cli/sha256.h"
#include "cli/worker.h"

/* A verdict's code if the worker died. */
enum { VERDICT_CRASHED = SLUICE_E_EMPTY - 1 };

enum warning { WARNING_PRESHADER, WARNING_TRAILING_DATA, WARNING_COUNT };

struct verdict {
    uint64_t offset; /* Of the error, or else of WARNING_TRAILING_DATA. */
    uint32_t code, line, column;
    uint32_t has_programs; /* 1 if the output is an effect's. */
    uint32_t warnings;     /* A bit for each enum warning. */
    int read_error;
    char message[256];
    char effect_digest[SHA256_DIGITS + 1]; /* Of the input, if its programs go to a directory. */
};

void set_diagnostic(struct verdict *verdict, const sluice_diagnostic *diagnostic);

/* Whether the strings of a verdict from a worker are terminated and printable. */
bool has_valid_strings(const struct verdict *verdict);

/* Waits for the worker to exit. Unless it does so cleanly, `verdict` becomes a crash. */
void finish_worker(struct worker *worker, struct verdict *verdict);

/* Adds the message of a warning that `verdict` has. */
void add_warning_message(struct buffer *text, const struct verdict *verdict, enum warning warning);

/* Prints the error of a failure, or the warnings of a success. */
enum outcome report_verdict(const char *path, const struct verdict *verdict);

#endif
