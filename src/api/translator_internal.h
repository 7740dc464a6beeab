/* The translator object, shared by translator.c and pipeline.c. */
#ifndef SLUICE_API_TRANSLATOR_INTERNAL_H
#define SLUICE_API_TRANSLATOR_INTERNAL_H

#include "api/collector.h"
#include "api/profiles.h"
#include "input/input.h"

enum phase { IDLE, READING, SUCCEEDED, PIPELINE_SUCCEEDED };

struct settings {
    sluice_options options;
    sluice_state state;
};

struct sluice_translator {
    struct arena arena;
    struct diag diag;
    struct writer writer;
    char *buffer; /* The writer's, unless a collector has it. */
    enum phase phase;
    /* A host may change settings in mid-stream, so a translation works on a copy. */
    struct settings next, current;
    bool settings_changed;
    const struct profile *profile;
    struct emitter_cache cache; /* For `profile` and `current`. */

    struct input input;
    struct d3d9_front front;
    struct ir_program program;
    void *emitter; /* Its state. */
    sluice_reflection reflection;
    struct collector collector; /* For the calls that return output in one piece. */
    sluice_output json;
    /* In PIPELINE_SUCCEEDED, by stage: the translator that holds its result, or null. */
    sluice_translator *stage_translators[SLUICE_STAGE_COUNT];
};

#endif
