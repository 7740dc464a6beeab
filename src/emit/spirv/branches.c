/* The functions through which a compute shader's conditions pass: see ir/uniformity.h. */
#include "emit/spirv/parts.h"
#include "ir/uniformity.h"

/* This many consecutive flow nodes share a range of function ids. */
enum { NODES_PER_RANGE = 32 };

/* Returns 0 after SLUICE_E_MEMORY. */
static uint32_t get_function_id(struct spirv_module *module, uint32_t node_index) {
    struct arena_bytes *ranges = &module->flow.branch_ids;
    uint32_t first_id;
    size_t offset = node_index / NODES_PER_RANGE * sizeof first_id;
    while (ranges->size <= offset) {
        first_id = spirv_ids(module, NODES_PER_RANGE);
        if (!arena_append(module->program->arena, ranges, &first_id, sizeof first_id))
            return 0;
    }
    memcpy(&first_id, ranges->data + offset, sizeof first_id);
    return first_id + node_index % NODES_PER_RANGE;
}

uint32_t spirv_call_branch(struct spirv_module *module, const struct ir_record *record,
                           uint32_t type, uint32_t value) {
    if (!ir_has_flow_node(record))
        return value;
    uint32_t function = get_function_id(module, record->src[IR_FLOW_NODE].index);
    return COMPUTE(module, OP_FUNCTION_CALL, type, function, value);
}

static uint32_t broadcast_value(struct spirv_module *module, uint32_t type, uint32_t value) {
    struct ir_dst argument = ir_address(IR_BROADCAST_VALUE);
    if (type == ID_BOOL)
        value = COMPUTE(module, OP_SELECT, ID_UINT, value, spirv_number(module, 1), ID_NUMBERS);
    spirv_write_lanes(module, &argument, value, IR_UINT, 1);
    COMPUTE(module, OP_FUNCTION_CALL, ID_VOID,
            spirv_id_of(module, IR_SUBROUTINE, IR_BROADCAST_SUBROUTINE));
    spirv_forget_values(module);
    value = spirv_address(module, IR_BROADCAST_VALUE, IR_UINT);
    return type == ID_BOOL ? COMPUTE(module, OP_I_NOT_EQUAL, ID_BOOL, value, ID_NUMBERS) : value;
}

void spirv_write_branches(struct spirv_module *module) {
    for (uint32_t i = 0; i < ir_count_flow_nodes(module->program); i++) {
        const struct ir_flow_node *node = ir_get_flow_node(module->program, i);
        if (!(node->flags & IR_NODE_HAS_CONDITION))
            continue;
        uint32_t type = node->op == IR_SWITCH ? ID_UINT : ID_BOOL;
        uint32_t value = spirv_begin_function(module, get_function_id(module, i), type, type, 0);
        spirv_end_function(
            module, node->flags & IR_NODE_UNIFORM ? broadcast_value(module, type, value) : value);
    }
}
