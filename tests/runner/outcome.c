#include "runner/outcome.h"

bool outcome_fail(struct outcome *outcome, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(outcome->reason, sizeof outcome->reason, format, arguments);
    va_end(arguments);
    outcome->verdict = VERDICT_FAILED;
    return false;
}

bool outcome_lacks(struct outcome *outcome, const char *feature, const char *detail) {
    outcome_fail(outcome, "the driver lacks %s %s", feature, detail);
    outcome->verdict = VERDICT_SKIPPED;
    return false;
}

bool outcome_refused(struct outcome *outcome, const sluice_diagnostic *diagnostic) {
    const char *unit = diagnostic->line ? "line" : "byte";
    guint64 place = diagnostic->line ? diagnostic->line : diagnostic->offset;
    outcome_fail(outcome, "refused by sluice at %s %" G_GUINT64_FORMAT ": %s", unit, place,
                 diagnostic->message);
    outcome->refusal = diagnostic->code;
    if (diagnostic->code == SLUICE_E_UNSUPPORTED)
        outcome->verdict = VERDICT_SKIPPED;
    return false;
}

void outcome_settle(struct outcome *outcome, bool skipped, bool must_refuse) {
    outcome->is_declared_skip = skipped;
    if (skipped)
        outcome->verdict = VERDICT_SKIPPED;
    else if (outcome->verdict != VERDICT_PASSED)
        outcome->verdict = VERDICT_FAILED;
    else if (must_refuse)
        outcome_fail(outcome, "not refused");
}
