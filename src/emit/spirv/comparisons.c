/* Without SignedZeroInfNanPreserve, a driver may assume that no operand is NaN, and so turn
 * !(a < b) into a >= b. The bits of each operand are then tested too. */
#include "emit/spirv/comparisons.h"

#include "base/print.h"
#include "emit/spirv/parts.h"

static bool can_be_nan(const struct ir_program *program, const struct ir_src *source) {
    if (!source || source->file < IR_LITERAL)
        return source != nullptr;
    for (uint32_t component = 0; component < 4; component++) {
        if (float_is_nan(ir_literal_lane(program, source, component)))
            return true;
    }
    return false;
}

static uint32_t get_constant(struct spirv_module *module, uint32_t type, uint32_t bits) {
    return type == ID_UINT ? spirv_number(module, bits) : spirv_repeated(module, IR_UINT, bits);
}

/* Forces `result` to the value that `op` has for NaN, wherever `operand` is NaN. */
static uint32_t add_nan_test(struct spirv_module *module, uint32_t op, uint32_t result_type,
                             uint32_t result, struct spirv_comparand operand) {
    if (!can_be_nan(module->program, operand.source))
        return result;
    uint32_t type = result_type == ID_BOOL ? ID_UINT : ID_UVEC4;
    uint32_t bits = COMPUTE(module, OP_BITCAST, type, operand.id);
    uint32_t magnitude =
        COMPUTE(module, OP_BITWISE_AND, type, bits, get_constant(module, type, ~SPIRV_SIGN));
    bool true_for_nan = op == OP_F_NOT_EQUAL;
    uint32_t test = COMPUTE(module, true_for_nan ? OP_U_GREATER : OP_U_LESS_EQUAL, result_type,
                            magnitude, get_constant(module, type, SPIRV_INFINITY));
    return COMPUTE(module, true_for_nan ? OP_LOGICAL_OR : OP_LOGICAL_AND, result_type, result,
                   test);
}

uint32_t spirv_compare(struct spirv_module *module, uint32_t op, uint32_t result_type,
                       struct spirv_comparand a, struct spirv_comparand b) {
    const struct ir_program *program = module->program;
    uint32_t result = COMPUTE(module, op, result_type, a.id, b.id);
    bool compares_floats = op >= OP_F_EQUAL;
    if (!compares_floats || ir_has(program, IR_HAS_FLOAT_CONTROLS) ||
        ir_option(program, SLUICE_OPTION_FAST_FLOATS))
        return result;
    result = add_nan_test(module, op, result_type, result, a);
    return add_nan_test(module, op, result_type, result, b);
}
