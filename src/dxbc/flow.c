#include "dxbc/flow.h"

enum { MOST_FUNCTIONS = 1024, MOST_CALLS = 16384, MOST_CASES = 1024, DEEPEST_CALL = 32 };

/* A block is known by the last of these that it has seen. */
enum block { IF, ELSE, LOOP, SWITCH, CASE, DEFAULT };

struct call {
    struct dxbc_function *caller, *callee;
};

void dxbc_flow_start(struct dxbc_shader *shader) {
    shader->flow.current = &shader->flow.main;
}

static bool too_many(const struct dxbc_shader *shader, uint32_t most, const char *what) {
    return diag_fail(shader->diag, SLUICE_E_LIMIT, "there are more than %u %s", (unsigned)most,
                     what);
}

/* Labels belong to a phase. Phases have the type 0, so they come first, and in order. */
static struct dxbc_function *find_function(struct dxbc_shader *shader, uint32_t type, uint32_t id) {
    struct map *functions = &shader->flow.functions;
    uint64_t key =
        (uint64_t)(type == DXBC_LABEL ? shader->phase_count : 0) << 40 | (uint64_t)type << 32 | id;
    struct dxbc_function *function = map_find(functions, key);
    if (function)
        return function;
    if (map_count(functions) == MOST_FUNCTIONS) {
        too_many(shader, MOST_FUNCTIONS, "functions");
        return nullptr;
    }
    function = ARENA_ARRAY(shader->program->arena, struct dxbc_function, 1);
    if (!function)
        return nullptr;
    *function = (struct dxbc_function){
        .number = (uint32_t)map_count(functions), .instances = 1, .first_use = shader->diag->at};
    return map_insert(functions, shader->program->arena, key, function) ? function : nullptr;
}

static bool add_call(struct dxbc_shader *shader, struct call call) {
    struct arena_bytes *calls = &shader->flow.calls;
    return calls->size / sizeof call < MOST_CALLS
               ? arena_append(shader->program->arena, calls, &call, sizeof call)
               : too_many(shader, MOST_CALLS, "calls");
}

const struct dxbc_function *dxbc_flow_call(struct dxbc_shader *shader, uint32_t type, uint32_t id) {
    struct dxbc_function *callee = find_function(shader, type, id);
    struct call call = {shader->flow.current, callee};
    return callee && add_call(shader, call) ? callee : nullptr;
}

static bool unbalanced(const struct dxbc_shader *shader, enum dxbc_op op, const char *cause) {
    return diag_fail(shader->diag, SLUICE_E_FLOW, "unbalanced flow control: %s %s",
                     dxbc_name_of(shader, op), cause);
}

static bool begin_function(struct dxbc_shader *shader, enum dxbc_op op, uint32_t type,
                           uint32_t id) {
    struct dxbc_flow *flow = &shader->flow;
    if (flow->depth > 0)
        return unbalanced(shader, op, "is inside a block");
    struct dxbc_function *function = find_function(shader, type, id);
    if (!function)
        return false;
    if (function->defined)
        return diag_fail(shader->diag, SLUICE_E_FLOW, "label: the label is defined twice");
    function->defined = true;
    flow->current = function;
    flow->returned = false;
    return true;
}

static bool begin_phase(struct dxbc_shader *shader, enum dxbc_op op) {
    if (op < shader->phase || (op == shader->phase && op <= DXBC_OP_HS_CONTROL_POINT_PHASE))
        return diag_fail(shader->diag, SLUICE_E_SEQUENCE, "%s: the phases are out of order",
                         dxbc_opcodes[op].name);
    shader->phase = op;
    if (op == DXBC_OP_HS_DECLS)
        return true;
    shader->has_code = false;
    if (!begin_function(shader, op, 0, shader->phase_count++))
        return false;
    shader->flow.phase = shader->flow.current;
    shader->flow.phase->phase = op;
    return add_call(shader, (struct call){&shader->flow.main, shader->flow.phase});
}

static bool open_block(struct dxbc_shader *shader, enum block block) {
    uint32_t limit = shader->program->options->limits.nesting;
    if (shader->flow.depth == limit)
        return diag_fail(shader->diag, SLUICE_E_LIMIT, "blocks pass the limit nesting (%u)",
                         (unsigned)limit);
    shader->flow.blocks[shader->flow.depth++] = (uint8_t)block;
    return true;
}

static bool innermost_is(const struct dxbc_flow *flow, enum block first, enum block last) {
    return flow->depth > 0 && flow->blocks[flow->depth - 1] >= first &&
           flow->blocks[flow->depth - 1] <= last;
}

static bool close_block(struct dxbc_shader *shader, enum dxbc_op op, enum block first,
                        enum block last) {
    struct dxbc_flow *flow = &shader->flow;
    if (!innermost_is(flow, first, last))
        return unbalanced(shader, op, "does not match the open block");
    map_truncate(&flow->cases, (uint64_t)flow->depth-- << 32);
    return true;
}

static bool is_inside(const struct dxbc_flow *flow, enum block first, enum block last) {
    for (uint32_t i = 0; i < flow->depth; i++) {
        if (flow->blocks[i] >= first && flow->blocks[i] <= last)
            return true;
    }
    return false;
}

static bool add_case(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    struct dxbc_flow *flow = &shader->flow;
    if (!innermost_is(flow, SWITCH, DEFAULT))
        return unbalanced(shader, instruction->op, "is not directly inside a switch");
    uint8_t *block = &flow->blocks[flow->depth - 1];
    if (instruction->op == DXBC_OP_DEFAULT) {
        bool repeated = *block == DEFAULT;
        *block = DEFAULT;
        return !repeated || dxbc_refuse(shader, instruction, SLUICE_E_FLOW, "the case is repeated");
    }
    const struct dxbc_operand *value = instruction->operands;
    uint64_t key = (uint64_t)flow->depth << 32 | value->value[ir_swizzle_lane(value->swizzle, 0)];
    *block = (uint8_t)max_u32(*block, CASE);
    if (map_find(&flow->cases, key) || value->extension & DXBC_NEGATE)
        return dxbc_refuse(shader, instruction, SLUICE_E_FLOW, "the case is repeated or negated");
    return map_count(&flow->cases) < MOST_CASES
               ? map_insert(&flow->cases, shader->program->arena, key, flow)
               : too_many(shader, MOST_CASES, "cases in the open switches");
}

static bool step_blocks(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    struct dxbc_flow *flow = &shader->flow;
    enum dxbc_op op = instruction->op;
    switch (op) {
    case DXBC_OP_IF:
        return open_block(shader, IF);
    case DXBC_OP_ELSE:
        return close_block(shader, op, IF, IF) && open_block(shader, ELSE);
    case DXBC_OP_ENDIF:
        return close_block(shader, op, IF, ELSE);
    case DXBC_OP_LOOP:
        return open_block(shader, LOOP);
    case DXBC_OP_ENDLOOP:
        return close_block(shader, op, LOOP, LOOP);
    case DXBC_OP_SWITCH:
        return open_block(shader, SWITCH);
    case DXBC_OP_ENDSWITCH:
        /* The lowering ends every switch with a break, which needs a case before it. */
        flow->closed_empty_switch = innermost_is(flow, SWITCH, SWITCH);
        return close_block(shader, op, SWITCH, DEFAULT);
    case DXBC_OP_BREAK:
    case DXBC_OP_BREAKC:
        return is_inside(flow, LOOP, DEFAULT) ||
               unbalanced(shader, op, "has no loop or switch to leave");
    case DXBC_OP_CONTINUE:
    case DXBC_OP_CONTINUEC:
        return is_inside(flow, LOOP, LOOP) || unbalanced(shader, op, "is not in a loop");
    case DXBC_OP_RET:
        flow->returned |= flow->depth == 0;
        return true;
    case DXBC_OP_LABEL:
        return begin_function(shader, op, instruction->operands[0].type,
                              instruction->operands[0].index[0]);
    default:
        return true;
    }
}

static bool step_flow(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    enum dxbc_op op = instruction->op;
    if (SLUICE_WITH_DESKTOP && UNLIKELY(op >= DXBC_OP_HS_DECLS && op <= DXBC_OP_HS_JOIN_PHASE))
        return begin_phase(shader, op);
    if (dxbc_is(shader, DXBC_HS) && shader->phase <= DXBC_OP_HS_DECLS)
        return dxbc_refuse(shader, instruction, SLUICE_E_SEQUENCE, "it comes before any phase");
    shader->has_code = true;
    if (op == DXBC_OP_CASE || op == DXBC_OP_DEFAULT)
        return add_case(shader, instruction);
    if (innermost_is(&shader->flow, SWITCH, SWITCH) && op != DXBC_OP_ENDSWITCH)
        return dxbc_refuse(shader, instruction, SLUICE_E_FLOW, "it comes before the first case");
    /* What has a result cannot change the flow. */
    return dxbc_has_destination(&dxbc_opcodes[op]) || step_blocks(shader, instruction);
}

bool dxbc_flow_step(struct dxbc_shader *shader, const struct dxbc_instruction *instruction) {
    bool is_valid = step_flow(shader, instruction);
    shader->flow.allows_computation =
        shader->has_code && !innermost_is(&shader->flow, SWITCH, SWITCH);
    return is_valid;
}

/* The main program comes last. */
static struct dxbc_function *function_at(struct dxbc_flow *flow, size_t place) {
    return place < map_count(&flow->functions) ? map_entry_at(&flow->functions, place)->value
                                               : &flow->main;
}

/* Follows one more level of calls. Returns the greatest depth so far. */
static uint32_t deepen(struct dxbc_flow *flow) {
    const struct call *calls = (const struct call *)(void *)flow->calls.data;
    size_t count = map_count(&flow->functions) + 1;
    for (size_t i = 0; i < flow->calls.size / sizeof *calls; i++) {
        calls[i].caller->next_depth =
            max_u32(calls[i].caller->next_depth, calls[i].callee->depth + 1);
    }
    uint32_t deepest = 0;
    for (size_t i = 0; i < count; i++) {
        struct dxbc_function *function = function_at(flow, i);
        function->depth = function->next_depth;
        deepest = max_u32(deepest, function->depth);
    }
    return deepest;
}

static bool check_calls(struct dxbc_shader *shader) {
    struct dxbc_flow *flow = &shader->flow;
    /* Only a cycle makes a chain of more calls than there are functions. */
    uint32_t rounds = 0, depth;
    do {
        depth = deepen(flow);
    } while (depth == ++rounds && depth <= map_count(&flow->functions));
    if (depth > map_count(&flow->functions))
        return diag_fail(shader->diag, SLUICE_E_RECURSION, "recursion: a function calls itself");
    return depth <= DEEPEST_CALL + (uint32_t)dxbc_is(shader, DXBC_HS) ||
           too_many(shader, DEEPEST_CALL, "nested calls");
}

bool dxbc_flow_finish(struct dxbc_shader *shader) {
    struct dxbc_flow *flow = &shader->flow;
    if (flow->depth > 0)
        return diag_fail(shader->diag, SLUICE_E_FLOW,
                         "unbalanced flow control: a block is still open at the end");
    for (size_t i = 0; i < map_count(&flow->functions); i++) {
        if (!function_at(flow, i)->defined) {
            shader->diag->at = function_at(flow, i)->first_use;
            return diag_fail(shader->diag, SLUICE_E_FLOW, "a label is called but never defined");
        }
    }
    return flow->calls.size == 0 || check_calls(shader);
}
