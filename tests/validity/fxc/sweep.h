/* Gives one profile's translations of fxc's output to that profile's validator. */
#ifndef SLUICE_TESTS_VALIDITY_FXC_SWEEP_H
#define SLUICE_TESTS_VALIDITY_FXC_SWEEP_H

#include "validity/validator.h"

struct expected_rejection {
    const char *name_pattern; /* A glob for FILE.ENTRY_POINT.TARGET.VARIANT. Null ends a list. */
    const char *message;      /* Part of the diagnostic. */
};

struct fxc_sweep {
    struct validator *validator;
    /* Translates a shader that is known to be accepted, and counts a fault if that is invalid. */
    void (*validate)(void *context, const struct shader_file *file);
    void *context;
    unsigned sample_period; /* For the distinct outputs. Every shader is translated. */
    /* Exactly what the profile rejects. If null, it may reject anything as unsupported. */
    const struct expected_rejection *rejections;
    bool rejects_precise; /* It also rejects `precise` arithmetic, which is in most /Gis output. */
};

void run_fxc_sweep(struct fxc_sweep sweep);

#endif
