/* The ways to run a translation. Each checks what must hold of any single run. */
#ifndef SLUICE_FUZZ_OUTCOME_H
#define SLUICE_FUZZ_OUTCOME_H

#include <glib.h>

#include "knobs.h"

/* Runs in clean and in dirty memory differ if they read what they never wrote. Short memory has
 * only the knobs' size, and there the writer stops too. */
enum memory_kind { MEMORY_DIRTY, MEMORY_CLEAN, MEMORY_SHORT };

/* A translator with the knobs' settings, and an account of its memory. */
struct session {
    sluice_translator *translator; /* Null if the memory cannot hold one. */
    const struct knobs *knobs;
    enum memory_kind memory;
    size_t output_limit, memory_limit, allocated;
    void *buffer;
};

void session_open(struct session *session, const struct knobs *knobs, enum memory_kind kind);
void session_close(struct session *session);

/* Short memory runs out in a caller's buffer, at the limit, or in the allocator. */
sluice_memory memory_for(struct session *session);

/* Its code is one that the session can provoke, and its message is our own plain text. */
void check_refusal(const struct session *session, const sluice_diagnostic *diagnostic);

struct outcome {
    sluice_diagnostic diagnostic;
    GString *message;
    GString *output; /* These two are empty after a failure, and the JSON without CHECK_JSON. */
    GString *json;
};

/* These stand for a profile. */
extern const char assembly[], disassembly[];

struct outcome run_whole(const struct session *session, const char *profile, const void *bytes,
                         size_t size);
struct outcome run_in_chunks(const struct session *session, const char *profile, const void *bytes,
                             size_t size);

void require_same(const struct outcome *a, const struct outcome *b);

void outcome_clear(struct outcome *outcome);

#define AUTO_SESSION __attribute__((cleanup(session_close))) struct session
#define AUTO_OUTCOME __attribute__((cleanup(outcome_clear))) struct outcome

static inline bool succeeded(const struct outcome *outcome) {
    return outcome->diagnostic.code == SLUICE_OK;
}

#endif
