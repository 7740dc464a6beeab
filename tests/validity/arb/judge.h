/* Translates for an ARB profile, and asks the checker about the result, and Mesa too for arb1. */
#ifndef SLUICE_TESTS_ARB_JUDGE_H
#define SLUICE_TESTS_ARB_JUDGE_H

#include "runner/arb/arb.h"
#include "runner/arb/checker.h"
#include "validity/dxbc/checks.h"
#include "validity/scene.h"

enum { ARB_PROFILES = 4 };

extern const char *const arb_profiles[ARB_PROFILES];

/* Counts a fault if the shader is accepted and its program is not valid. The program is then
 * validator_result(judge, 0). */
const sluice_diagnostic *judge_program(struct validator *judge, const struct shader_file *file);

/* Draws scenes on glsl330 and on each ARB profile. */
struct comparison {
    struct driver *reference, *drivers[ARB_PROFILES];
    unsigned scenes, blank, differing, drawn[ARB_PROFILES];
};

struct comparison comparison_open(void);

/* Gives the scene's shaders their loop counts as definitions, for three seeds in four. */
void compare_pictures(struct comparison *comparison, const struct shader_file *file, uint32_t seed);

/* Fails the test if pictures differed, or if too few were worth comparing. */
void comparison_close(struct comparison *comparison);

#endif
