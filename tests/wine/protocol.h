/* What the comparison and the Windows program send each other through pipes. */
#ifndef SLUICE_TESTS_WINE_PROTOCOL_H
#define SLUICE_TESTS_WINE_PROTOCOL_H

#include "validity/scene_data.h"

enum { REQUEST_TOKENS = 16384 };

struct request {
    uint32_t shaders[2][REQUEST_TOKENS]; /* Bytecode, by stage. */
    struct scene_inputs inputs;
};

struct reply {
    uint32_t refused; /* Direct3D would not create one of the shaders. */
    struct picture picture;
};

#endif
