/* What the DXBC validity tests share. */
#ifndef SLUICE_TESTS_DXBC_CHECKS_H
#define SLUICE_TESTS_DXBC_CHECKS_H

#include "validity/validator.h"

#define OWN_DXBC SLUICE_SOURCE_DIR "/corpus/dxbc"

/* Skips the test if the real shaders are absent. */
struct shader_folder load_real_dxbc(void);

/* Translates under the validator's options and state, and compiles the result. Counts a fault
 * unless the shader is valid there or is refused as unsupported. Returns null if it was accepted,
 * and otherwise the cause, which lasts until the stage's next translation. */
const char *check_dxbc(struct validator *validator, const struct shader_file *file);

/* Bytecode, named by its recipe. */
struct shader_file generated_dxbc(uint32_t seed, unsigned model, unsigned length);

/* Piles up as much damage as validation lets through under these options. */
void damage_within_the_rules(GRand *random, const sluice_options *options,
                             struct shader_file *file);

/* An entry in a closed list of what a profile refuses. */
struct refusal {
    const char *reason; /* Part of the diagnostic. */
    unsigned files;
};

/* Adds one to the cause's place in `counts`. False if it is not on the list. */
bool count_refusal(const struct refusal *list, size_t length, const char *cause, unsigned *counts);

/* Counts a fault for each count that is not the listed one. Returns their sum. */
unsigned check_refusals(struct validator *validator, const struct refusal *list, size_t length,
                        const unsigned *counts);

#endif
