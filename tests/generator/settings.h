/* Random options and state, always accepted by the translator. No limit is set. */
#ifndef SLUICE_TESTS_GENERATOR_SETTINGS_H
#define SLUICE_TESTS_GENERATOR_SETTINGS_H

#include <glib.h>
#include <sluice/sluice.h>

sluice_options generate_options(GRand *random);
sluice_state generate_state(GRand *random);

sluice_options generate_dxbc_options(GRand *random);

/* Its overrides and captures suit the reflected shader. */
sluice_state generate_dxbc_state(GRand *random, const sluice_reflection *shader);

#endif
