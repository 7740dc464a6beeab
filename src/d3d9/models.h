/* The shader models, and the registers that each one has. */
#ifndef SLUICE_D3D9_MODELS_H
#define SLUICE_D3D9_MODELS_H

#include "d3d9/tokens.h"

/* Instruction sets, as bits. A 1_0 model has 1_1's, and a software model that of 2_x or 3_0. */
enum {
    VS_1_1 = 1 << 0,
    VS_2_0 = 1 << 1,
    VS_2_X = 1 << 2,
    VS_3_0 = 1 << 3,
    PS_1_1 = 1 << 4,
    PS_1_2 = 1 << 5,
    PS_1_3 = 1 << 6,
    PS_1_4 = 1 << 7,
    PS_2_0 = 1 << 8,
    PS_2_X = 1 << 9,
    PS_3_0 = 1 << 10,

    VS_2_X_UP = VS_2_X | VS_3_0,
    VS_2_UP = VS_2_0 | VS_2_X_UP,
    VS_ANY = VS_1_1 | VS_2_UP,
    PS_1_1_TO_3 = PS_1_1 | PS_1_2 | PS_1_3,
    PS_1_X = PS_1_1_TO_3 | PS_1_4,
    PS_2_X_UP = PS_2_X | PS_3_0,
    PS_2_UP = PS_2_0 | PS_2_X_UP,
    PS_ANY = PS_1_X | PS_2_UP,
    MODEL_1 = VS_1_1 | PS_1_X,
    MODEL_3 = VS_3_0 | PS_3_0
};

struct d3d9_model {
    char name[8];
    uint32_t token;
    uint16_t set; /* One of the bits above. */
    bool software;
    uint16_t registers[D3D9_REGISTER_TYPES]; /* How many of each type; D3D9_CONST counts all c#. */
};

enum { D3D9_MODEL_COUNT = 17 };

extern HIDDEN const struct d3d9_model d3d9_models[D3D9_MODEL_COUNT];

/* Null if no model has this version token. */
const struct d3d9_model *d3d9_find_model(uint32_t token);

#endif
