/* What must hold for any input. Each aborts if it does not. */
#ifndef SLUICE_FUZZ_ORACLES_H
#define SLUICE_FUZZ_ORACLES_H

#include "knobs.h"

/* Translates once, and again for each of the knobs' checks. `profile` may be null. */
void check_translation(const char *profile, const uint8_t *shader, const struct knobs *knobs);

/* The rest of the API, used rightly and wrongly. */
void check_host(const char *profile, const uint8_t *shader, const struct knobs *knobs);

/* Translates the shader with companions for other stages. `reflection` is null if it was refused.
 */
void check_pipeline(const char *profile, const uint8_t *shader, const struct knobs *knobs,
                    const sluice_reflection *reflection);

/* Opens an effect or a bare shader, and draws with it. */
void check_effect(const uint8_t *bytes, const struct knobs *knobs);

/* Takes the bytes as a series of calls, with any values in their fields. */
void check_builder(const uint8_t *bytes, size_t size);

#endif
