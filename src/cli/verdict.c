#include "cli/verdict.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/text.h"

void set_diagnostic(struct verdict *verdict, const sluice_diagnostic *diagnostic) {
    verdict->offset = diagnostic->offset;
    verdict->code = diagnostic->code;
    verdict->line = diagnostic->line;
    verdict->column = diagnostic->column;
    snprintf(verdict->message, sizeof verdict->message, "%s", diagnostic->message);
}

bool has_valid_strings(const struct verdict *verdict) {
    return holds_text(verdict->message, sizeof verdict->message) &&
           holds_text(verdict->effect_digest, sizeof verdict->effect_digest);
}

void finish_worker(struct worker *worker, struct verdict *verdict) {
    if (worker_finish(worker))
        return;
    *verdict = (struct verdict){.code = VERDICT_CRASHED};
    snprintf(verdict->message, sizeof verdict->message, "the translator %s; please report this",
             worker->fate);
}

void add_warning_message(struct buffer *text, const struct verdict *verdict, enum warning warning) {
    if (warning == WARNING_PRESHADER)
        buffer_print(text, "the output reads constants that a preshader computes; the host must "
                           "set them with sluice_effect_apply (docs/effects.md)");
    else
        buffer_print(text,
                     "ignored trailing data, which has the signature of a shader at byte %" PRIu64
                     " but is not valid",
                     verdict->offset);
}

static enum outcome report_warnings(const char *path, const struct verdict *verdict) {
    for (enum warning warning = 0; warning < WARNING_COUNT; warning++) {
        if (!(verdict->warnings >> warning & 1))
            continue;
        struct buffer message = {};
        add_warning_message(&message, verdict, warning);
        complain("%s: warning: %s", path, message.data);
        buffer_free(&message);
    }
    return DONE;
}

enum outcome report_verdict(const char *path, const struct verdict *verdict) {
    if (verdict->read_error != 0) {
        complain("%s: %s", path, strerror(verdict->read_error));
        return FAILED;
    }
    if (verdict->code == SLUICE_OK)
        return report_warnings(path, verdict);
    if (verdict->code < SLUICE_E_EMPTY) {
        complain("%s: %s", path, verdict->message);
        return verdict->code == VERDICT_CRASHED ? CRASHED : FAILED;
    }
    if (verdict->line > 0)
        complain("%s:%" PRIu32 ":%" PRIu32 ": %s", path, verdict->line, verdict->column,
                 verdict->message);
    else
        complain("%s: byte %" PRIu64 ": %s", path, verdict->offset, verdict->message);
    return REFUSED;
}
