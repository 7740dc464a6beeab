/* The emitter of Gallium TGSI, within what virglrenderer turns into correct GLSL. */
#ifndef SLUICE_EMIT_TGSI_TGSI_H
#define SLUICE_EMIT_TGSI_TGSI_H

#include "emit/emitter.h"

/* Its variants. */
enum { TGSI_AS_TEXT, TGSI_AS_TOKENS };

extern HIDDEN const struct emitter tgsi_emitter;

#endif
