/* Compares results, and says what changed. */
#ifndef SLUICE_CLI_REPORT_H
#define SLUICE_CLI_REPORT_H

#include "cli/arguments.h"
#include "cli/messages.h"
#include "cli/regress/case.h"

enum standing { SAME, DIFFERENT, BROKEN, STANDING_COUNT };

struct report {
    uint32_t format;
    uint32_t ignored;
    size_t counts[STANDING_COUNT];
    struct buffer cases;
};

/* Takes --format and --ignore. False after a complaint. Free it either way. */
bool report_start(struct report *report, const struct arguments *arguments);
void report_free(struct report *report);

/* Adds a case. Each of `results` is compared with what `recorded` has for its profile, if anything.
 */
void report_case(struct report *report, const struct description *recorded,
                 const struct result *results, size_t count);

size_t report_total(const struct report *report);
enum outcome report_outcome(const struct report *report);

/* Writes it all, with the totals. False after a complaint. */
bool report_write(const struct report *report, const char *pack, const char *output);

#endif
