/* What fxc made of tests/microsoft/shaders. The ctest fixture `fxc_corpus` writes it. */
#ifndef SLUICE_TESTS_VALIDITY_FXC_CORPUS_H
#define SLUICE_TESTS_VALIDITY_FXC_CORPUS_H

#include "support/shaders.h"

#include <glib.h>
#include <sluice/sluice.h>

#define FXC_SHADERS SLUICE_FXC_CORPUS "/shaders"
#define FXC_EFFECTS SLUICE_FXC_CORPUS "/effects"

/* Loads the shaders, then those embedded in the effects. Aborts if the fixture has not run. */
struct shader_folder load_fxc_shaders(void);

/* Returns the output of the `d3d` profile, for g_free(). Prints the error and returns null if
 * sluice rejects the input. */
char *list_instructions(const char *name, const void *input, size_t size);

#endif
