/* Turns validated instructions into IR records. */
#ifndef SLUICE_DXBC_LOWER_H
#define SLUICE_DXBC_LOWER_H

#include "dxbc/shader.h"

void dxbc_lowering_start(struct dxbc_shader *shader);
void dxbc_lower(struct dxbc_shader *shader, const struct dxbc_instruction *instruction);

/* Completes the body. The signatures give the ports their types. */
void dxbc_lowering_finish(struct dxbc_shader *shader, const sluice_container *container);

#endif
