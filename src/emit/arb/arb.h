/* ARB_vertex_program and ARB_fragment_program, and NVIDIA's extensions of them. */
#ifndef SLUICE_EMIT_ARB_ARB_H
#define SLUICE_EMIT_ARB_ARB_H

#include "emit/emitter.h"

enum arb_profile { ARB_1, ARB_NV2, ARB_NV3, ARB_NV4, ARB_PROFILE_COUNT };

extern HIDDEN const struct emitter arb_emitter;

#endif
