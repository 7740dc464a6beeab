/* The profiles in this build. */
#ifndef SLUICE_API_PROFILES_H
#define SLUICE_API_PROFILES_H

#include "emit/emitter.h"
#include "input/input.h"

struct profile {
    sluice_profile_info listed;
    const char *alias;             /* MojoShader's name for it, or null. */
    const struct emitter *emitter; /* Null if it taps the front end. */
    uint32_t variant;
    enum d3d9_tap tap;
    enum input_task task;
};

/* Null if there is none of this name. */
const struct profile *find_profile(const char *name);

#endif
