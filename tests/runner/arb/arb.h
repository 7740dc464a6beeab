/* The driver for arb1 and the NV profiles: the OpenGL driver, with assembly programs. Where OpenGL
 * does not support a profile's extensions, as in Mesa, the checker translates them to GLSL. */
#ifndef SLUICE_TESTS_RUNNER_ARB_H
#define SLUICE_TESTS_RUNNER_ARB_H

#include "runner/driver.h"

struct driver *arb_driver_open(const char *profile);

/* Whether the current OpenGL context has the extensions to load programs of `profile`. */
bool arb_supports_profile(const char *profile);

/* Loads `code` as the current program of `stage`. Returns null on success, and otherwise OpenGL's
 * error string, to be freed with g_free(). A driver must be open. */
char *arb_load_program(unsigned stage, const char *code);

#endif
