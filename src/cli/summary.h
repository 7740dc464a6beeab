/* The report that follows a batch: a line on standard error, or JSON on standard output. */
#ifndef SLUICE_CLI_SUMMARY_H
#define SLUICE_CLI_SUMMARY_H

#include "cli/gather.h"
#include "cli/verdict.h"

struct summary {
    bool is_json;
    struct buffer entries; /* The elements of the JSON array "files". The caller frees it. */
    size_t counts[CRASHED + 1];
};

struct summary_entry {
    const char *input;
    const struct verdict *verdict;
    enum outcome outcome;
    /* Each of the rest may be null. */
    const char *stage;
    const char *output, *reflection_output; /* The paths that were written. */
    const struct buffer *reflection;        /* JSON text, used if there is no `output`. */
};

void add_summary_entry(struct summary *summary, const struct summary_entry *entry);

/* Each unreadable directory in `found` counts as a failed input. Prints an error and returns false
 * on failure. */
bool write_summary(struct summary *summary, const struct search_results *found);

#endif
