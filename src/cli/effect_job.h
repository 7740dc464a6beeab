/* What a worker does with an effect. */
#ifndef SLUICE_CLI_EFFECT_JOB_H
#define SLUICE_CLI_EFFECT_JOB_H

#include "cli/buffer.h"
#include "flags/settings.h"

enum action { TRANSLATE, ASSEMBLE, DISASSEMBLE, CHECK, REFLECT, LINK };

struct request {
    sluice_translator *translator;
    enum action action;
    const char *profile;
    struct settings settings;
    /* For an effect. */
    bool takes_all;           /* Every pass, and every shader that none has by default. */
    const char *pass;         /* Otherwise TECHNIQUE[:PASS], or null if there is only one. */
    uint32_t skipped_stages;  /* A bit for each. */
    struct buffer parameters; /* Each is NAME=LIST and a NUL. */
};

#define NO_TECHNIQUE UINT32_MAX

/* A shader outside any pass has NO_TECHNIQUE, and its index in the effect as its `pass`. */
struct program_label {
    uint32_t technique, pass, stage, size;
};

struct effect_job {
    const struct request *request;
    /* Gets each program, or the one output: JSON, a listing or bytecode. */
    void (*send)(void *context, const struct program_label *label, const char *data);
    void *context;
    sluice_diagnostic diagnostic;
    char message[256];
    uint32_t effect_size; /* sluice_effect_info.size */
    bool has_preshader;   /* Whether a shader that was sent has one. */
};

/* Whether a translator's verdict means that the input should be tried as an effect. */
static inline bool takes_effect(const struct request *request, sluice_status status) {
    return status == SLUICE_E_EFFECT && request->action != LINK;
}

/* Whether the output is the effect's listing or bytecode, rather than programs of its passes. */
static inline bool converts_complete_effect(const struct request *request) {
    return request->action == ASSEMBLE ||
           (request->action == DISASSEMBLE && !request->pass && !request->skipped_stages);
}

/* Fills in the fields from `diagnostic` on. */
void run_effect_job(struct effect_job *job, const void *bytes, size_t size);

#endif
