/* A frontend beside that of the translation, with no emitter: for a shader inside a container or an
 * effect, and for a listing. */
#ifndef SLUICE_D3D9_STANDALONE_H
#define SLUICE_D3D9_STANDALONE_H

#include "d3d9/front.h"

struct d3d9_standalone {
    struct d3d9_front front;
    struct ir_program program;
    sluice_reflection reflection;
};

/* May be called again for each shader. `listing` is null if the shader is only validated. */
void d3d9_start_standalone(struct d3d9_standalone *standalone, struct arena *arena,
                           const sluice_options *options, struct writer *listing);

/* An arena inside `parent`, for a standalone frontend that reads many shaders: resetting it before
 * each keeps memory at that of the largest. Null after SLUICE_E_MEMORY. */
struct arena *d3d9_create_scratch_arena(struct arena *parent);

#endif
