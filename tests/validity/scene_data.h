/* The inputs and result of a scene, as plain data that a Windows program can read as well. */
#ifndef SLUICE_TESTS_SCENE_DATA_H
#define SLUICE_TESTS_SCENE_DATA_H

#include <sluice/sluice.h>

enum {
    PICTURE_SIZE = 8,
    PICTURE_TARGETS = 4,
    PICTURE_VALUES = PICTURE_SIZE * PICTURE_SIZE * 4,
    SCENE_TEXTURE_SIZE = 4,
    SCENE_TEXTURE_LEVELS = 3,
    SCENE_CUBE_TEXELS = 6 * (16 + 4 + 1) /* The largest kind of texture. */
};

/* Targets start as this, and the depth buffer as that; nearer pixels pass. */
#define UNTOUCHED 12345.0F
#define FARTHEST_DEPTH 0.625F

struct scene_vertex {
    float position[4];
    float texcoords[SLUICE_ATTRIBUTE_COUNT][4];
};

struct scene_constants {
    float floats[256][4];
    int32_t integers[16][4];
    int32_t booleans[16][4];
};

/* Textures are RGBA floats that wrap. All filters are linear, but for those within a level of a
 * cube map: whether its faces blend into each other is up to the graphics API. */
struct scene_inputs {
    struct scene_vertex vertices[4]; /* A strip that covers the picture. */
    struct scene_constants constants[2];
    sluice_bump_values bump[SLUICE_BUMP_STAGE_COUNT];
    float texels[SLUICE_UNIT_COUNT + SCENE_CUBE_TEXELS][4]; /* Unit N's start at texel N. */
    uint8_t texture_types[SLUICE_UNIT_COUNT];               /* DEFAULT: no texture. */
    uint32_t targets;                                       /* A bit for each that is written. */
};

struct picture {
    float values[PICTURE_TARGETS][PICTURE_VALUES];
};

#endif
