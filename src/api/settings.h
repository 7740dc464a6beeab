/* Checks what a host passes in, so that the rest of the library can trust it. */
#ifndef SLUICE_API_SETTINGS_H
#define SLUICE_API_SETTINGS_H

#include <sluice/sluice.h>

/* Each returns the name of a field that is out of range, or null. */
const char *check_options(const sluice_options *options);
const char *check_state(const sluice_state *state);

/* Replaces each zero that stands for a fixed default. */
void fill_default_options(sluice_options *options);

#endif
