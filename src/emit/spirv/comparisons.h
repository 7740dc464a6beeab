/* Comparisons whose result does not depend on how the driver treats NaN. */
#ifndef SLUICE_EMIT_SPIRV_COMPARISONS_H
#define SLUICE_EMIT_SPIRV_COMPARISONS_H

#include "emit/spirv/module.h"

struct spirv_comparand {
    uint32_t id;
    const struct ir_src *source; /* What `id` was read from. Null for a constant that is not NaN. */
};

/* Applies the integer or 32-bit float comparison `op`. `result_type` is ID_BOOL or ID_BVEC4. */
uint32_t spirv_compare(struct spirv_module *module, uint32_t op, uint32_t result_type,
                       struct spirv_comparand a, struct spirv_comparand b);

#endif
