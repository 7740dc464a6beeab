/* Selects the operation for a minimum or maximum whose second source may be NaN. */
#ifndef SLUICE_IR_MIN_MAX_H
#define SLUICE_IR_MIN_MAX_H

#include "ir/program.h"

/* `op` is IR_MIN or IR_MAX. The compilers of GLSL and WGSL may return a NaN operand from min() and
 * max(), so the result there is the operation that tests for NaN. */
static inline enum ir_op ir_select_min_max(const struct ir_program *program, enum ir_op op) {
    bool needs_test = program->target.is_glsl || program->target.api == IR_WEBGPU;
    if (!needs_test || !ir_has(program, IR_HAS_BIT_ENCODING) ||
        ir_option(program, SLUICE_OPTION_FAST_FLOATS))
        return op;
    return op == IR_MIN ? IR_MIN_NUM : IR_MAX_NUM;
}

#endif
