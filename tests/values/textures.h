/* Textures whose texels tell where they were sampled, as the start of a struct sampler. */
#ifndef SLUICE_TESTS_VALUES_TEXTURES_H
#define SLUICE_TESTS_VALUES_TEXTURES_H

#include "runner/case.h"

extern struct resource echo_2d, echo_volume, echo_cube, levels_2d, levels_cube;
extern const struct resource half_depth, far_depth_unorm, far_depth_float;

#define SMOOTH .mag = FILTER_LINEAR, .min = FILTER_LINEAR

/* Exact from 1/32 to 31/32. */
#define ECHO_2D .texture = &echo_2d, SMOOTH         /* (u, v, 0.25, 0.75) */
#define ECHO_VOLUME .texture = &echo_volume, SMOOTH /* (u, v, w, 0.75) */
/* (x, y, z, 0.75), where the direction meets the cube from -1 to 1. */
#define ECHO_CUBE .texture = &echo_cube, SMOOTH

/* 16 texels wide, so a ramp across the target is at level 2. They give (level, face, 0, 1). */
#define LEVELS_2D .texture = &levels_2d, .mip = MIP_POINT
#define LEVELS_CUBE .texture = &levels_cube, .mip = MIP_POINT

/* A depth texture that holds 0.5. */
#define HALF_DEPTH .texture = &half_depth, .compare = SLUICE_COMPARE_LESS_EQUAL
/* A depth texture that holds 1, where `type` is unorm or float. */
#define FAR_DEPTH(type) .texture = &far_depth_##type, .compare = SLUICE_COMPARE_LESS_EQUAL

void textures_create(void);
void textures_destroy(void);

#endif
