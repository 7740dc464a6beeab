/* How a piece of work ended, and why. */
#ifndef SLUICE_TESTS_RUNNER_OUTCOME_H
#define SLUICE_TESTS_RUNNER_OUTCOME_H

#include <glib.h>
#include <sluice/sluice.h>

/* Skipped: the profile cannot express a shader, or the driver lacks a feature. */
enum verdict { VERDICT_PASSED, VERDICT_FAILED, VERDICT_SKIPPED, VERDICT_COUNT };

/* Start with {0}. */
struct outcome {
    enum verdict verdict;
    sluice_status refusal; /* SLUICE_OK unless sluice refused a shader. */
    bool differs;          /* The shaders ran, and gave another value than was expected. */
    bool is_declared_skip; /* The case itself declares this skip, so no skip list has to. */
    char reason[1024];
};

/* All return false, so that a function can end with them. */
bool outcome_fail(struct outcome *outcome, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool outcome_lacks(struct outcome *outcome, const char *feature, const char *detail);
/* Skips for SLUICE_E_UNSUPPORTED, and fails for any other code. */
bool outcome_refused(struct outcome *outcome, const sluice_diagnostic *diagnostic);

/* For a test that knows what may be skipped: any other skip fails. */
void outcome_settle(struct outcome *outcome, bool skipped, bool must_refuse);

#endif
