/* Gives a profile's judge random shaders, under random options and state. */
#ifndef SLUICE_TESTS_VALIDITY_RANDOM_H
#define SLUICE_TESTS_VALIDITY_RANDOM_H

#include "validity/validator.h"

enum random_source { RANDOM_D3D9, RANDOM_DXBC, RANDOM_DAMAGED_DXBC };

/* Translates, counts a fault if the result is not valid, and returns the diagnostic. */
typedef const sluice_diagnostic *shader_judge(struct validator *, const struct shader_file *);

struct random_trial {
    shader_judge *judge;
    unsigned shaders;             /* To be accepted, unless SLUICE_SHADERS says otherwise. */
    unsigned refusals_per_shader; /* More than this fails the test. */
};

/* Ends a test. Damaged shaders are slow to make, so a quarter as many are wanted. */
void check_random_shaders(struct validator *validator, struct random_trial trial,
                          enum random_source source);

#endif
