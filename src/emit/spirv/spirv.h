/* The emitter of binary SPIR-V modules. */
#ifndef SLUICE_EMIT_SPIRV_SPIRV_H
#define SLUICE_EMIT_SPIRV_SPIRV_H

#include "emit/emitter.h"

/* Its variants. */
enum { SPIRV_FOR_VULKAN, SPIRV_FOR_OPENGL };

extern HIDDEN const struct emitter spirv_emitter;

#endif
