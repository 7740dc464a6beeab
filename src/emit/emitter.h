/* What the translator knows of an emitter. */
#ifndef SLUICE_EMIT_EMITTER_H
#define SLUICE_EMIT_EMITTER_H

#include "base/writer.h"
#include "ir/program.h"

/* What an emitter has worked out from its variant and the options. The translator keeps it between
 * translations, and clears `is_valid` when either changes. */
struct emitter_cache {
    bool is_valid;
    struct {
        uint64_t core, all, extended;
    } features[3];
};

struct emitter_job {
    uint32_t variant; /* Which of the emitter's profiles. */
    struct writer *writer;
    struct ir_program *program; /* Started, but for its target, of which only the name is set. */
    struct emitter_cache *cache;
};

struct emitter {
    size_t size; /* Of the state, which is in the arena and not initialised. */
    /* Readies `state`, and fills in the rest of the program's target. */
    void (*start)(void *state, const struct emitter_job *job);
    /* After the last record and the reflection: the last chance to refuse, or to add to the body.
     * May be null. */
    void (*finish)(void *state, const sluice_reflection *reflection);
    void (*write_head)(void *state, const sluice_reflection *reflection);
};

#endif
