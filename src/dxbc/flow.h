/* Checks blocks, functions and calls. A call may go in either direction, so the call graph is
 * judged at the end. */
#ifndef SLUICE_DXBC_FLOW_H
#define SLUICE_DXBC_FLOW_H

#include "dxbc/shader.h"

void dxbc_flow_start(struct dxbc_shader *shader);

/* Before each instruction is lowered. At a label or a phase, it changes `flow.current`. */
bool dxbc_flow_step(struct dxbc_shader *shader, const struct dxbc_instruction *instruction);

/* False where dxbc_flow_step() would succeed and change nothing. */
static inline bool dxbc_needs_flow_step(const struct dxbc_shader *shader, enum dxbc_op op) {
    return !shader->flow.allows_computation || !dxbc_has_destination(&dxbc_opcodes[op]);
}

/* Notes a call from the current function to a label or a function body. Null after a failure. */
const struct dxbc_function *dxbc_flow_call(struct dxbc_shader *shader, uint32_t type, uint32_t id);

bool dxbc_flow_finish(struct dxbc_shader *shader);

#endif
