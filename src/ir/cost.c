/* Charges each instruction to the sums of the cost model. */
#include "ir/cost.h"

#include "ir/cost_internal.h"

const uint16_t ir_component_costs[IR_BEGIN_ENTRY + 1] = {COMPONENT_COSTS};
const uint8_t ir_weighted_widths[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 5};

/* Lowering continues this far beyond the limit, so that the message can give the whole cost. */
enum { OVERRUN_UNITS = 1 << 20 };

/* Accessors follow the subroutines in ir_cost.functions. */
enum { FIRST_ACCESSOR_KEY = 1 << 16 };

/* Tint adds a counter to an open loop, which keeps it rolled. Direct3D 9 has only counted loops. */
static bool has_unrolled_loops(const struct ir_program *program) {
    return cost_is_glsl_or_spirv(program) || (program->target.api == IR_WEBGPU && !program->parts);
}

/* Before the depth changes. Mesa's GLSL compiler visits the body of each loop and switch twice. */
static void count_revisits(struct ir_program *program) {
    enum { MAX_DOUBLINGS = 38, MAX_COUNT = 1 << 19 }; /* So that 64 levels cannot overflow. */
    struct ir_cost *cost = &program->cost;
    uint64_t count = cost->root.sums[IR_COMPONENTS] - cost->counted_components;
    uint32_t doublings = min_u32(cost->loop_depth + cost->switch_depth, MAX_DOUBLINGS);
    if (cost_is_glsl(program))
        cost->root.sums[IR_REVISITS] +=
            (count < MAX_COUNT ? count : MAX_COUNT) * (((uint64_t)1 << doublings) - 1);
    cost->counted_components += count;
}

/* An upper bound on the components that are live across a jump. */
static uint32_t count_live_components(const struct ir_program *program) {
    uint32_t above_63 = max_u32(program->last_temp, 63) - 63;
    return 4 * (count_bits(ir_used(program, IR_TEMP)) + above_63);
}

/* Null after SLUICE_E_MEMORY. */
static struct ir_cost_function *find_function(struct ir_program *program, uint32_t key) {
    struct map *functions = &program->cost.functions;
    struct ir_cost_function *function = map_find(functions, key);
    if (function)
        return function;
    function = ARENA_ARRAY(program->arena, struct ir_cost_function, 1);
    if (!function)
        return nullptr;
    *function = (struct ir_cost_function){};
    return map_insert(functions, program->arena, key, function) ? function : nullptr;
}

static uint32_t get_function_key(const struct ir_record *record) {
    if (record->op == IR_CALL || record->op == IR_BEGIN_SUBROUTINE)
        return record->src[record->op == IR_CALL ? 2 : 0].index;
    bool stores = record->op == IR_STORE || record->op == IR_BEGIN_STORER;
    return FIRST_ACCESSOR_KEY + 2 * record->detail + stores;
}

static NOINLINE void add_call(struct ir_program *program, const struct ir_record *record) {
    struct ir_cost *cost = &program->cost;
    struct ir_cost_function *caller = cost->current ? cost->current : &cost->root;
    struct ir_cost_function *callee = find_function(program, get_function_key(record));
    if (!callee)
        return;
    struct ir_cost_call *call = callee->last_call;
    if (!call || call->caller != caller) {
        call = ARENA_ARRAY(program->arena, struct ir_cost_call, 1);
        if (!call)
            return;
        *call = (struct ir_cost_call){.next = caller->calls, .caller = caller, .callee = callee};
        caller->calls = callee->last_call = call;
        callee->caller_count++;
    }
    /* The callee is not known yet, so it is taken to be small enough for some unrolling. */
    bool may_unroll = cost->loop_depth > 0 && !cost->current && has_unrolled_loops(program);
    call->count++;
    call->count_in_loops += may_unroll;
    call->visit_factor += cost_get_power_of_two(cost->loop_depth + cost->switch_depth);
    cost->root.sums[IR_FLOW_COST] += CALL_COST;
    if (record->op == IR_CALL && record->detail != IR_ALWAYS)
        cost->root.sums[IR_FLOW_COST] += BRANCH_COST + PHI_COST * count_live_components(program);
    cost->root.sums[IR_COMPONENTS] += record->op == IR_CALL ? count_live_components(program) : 4;
}

/* A function's sums start as the root's, and at its end take what the root has gained since. */
static NOINLINE void end_function(struct ir_cost *cost) {
    uint64_t *sums = cost->current->sums;
    for (size_t i = 0; i < IR_SUM_COUNT; i++) {
        sums[i] = cost->root.sums[i] - sums[i];
        cost->root.sums[i] -= sums[i];
    }
    cost->ended_cost += sums[IR_OPERATION_COST] + sums[IR_FLOW_COST];
    cost->counted_components = cost->root.sums[IR_COMPONENTS];
    cost->current = nullptr;
}

/* Newer Mesa really branches, and each value that is live across a branch has a cost. */
static uint32_t get_branch_cost(const struct ir_program *program) {
    uint32_t temporary_cost =
        program->cost.loop_depth > 0 ? LOOP_SPILLED_BRANCH_COST : SPILLED_BRANCH_COST;
    return temporary_cost * cost_count_spilled_temporaries(program);
}

static NOINLINE void open_block(struct ir_program *program, enum ir_op op) {
    struct ir_cost *cost = &program->cost;
    count_revisits(program);
    cost->blocks[cost->depth++] = (struct ir_cost_block){
        (uint32_t)cost->root.sums[IR_OPERATION_COST], (uint32_t)cost->root.sums[IR_COMPONENTS],
        (uint8_t)op, (uint8_t)cost->sibling_loop_count};
    cost->root.sums[IR_FLOW_COST] +=
        op == IR_LOOP ? LOOP_COST : BRANCH_COST + get_branch_cost(program);
    cost->root.sums[IR_COMPONENTS] += 1;
    cost->switch_depth += op == IR_SWITCH;
    if (op == IR_LOOP) {
        cost->loop_depth++;
        cost->sibling_loop_count = 0;
    }
}

static void close_loop(struct ir_program *program, const struct ir_cost_block *loop,
                       uint32_t component_count) {
    struct ir_cost *cost = &program->cost;
    bool is_innermost = cost->sibling_loop_count == 0;
    cost->loop_depth--;
    cost->sibling_loop_count = is_innermost ? min_u32(loop->outer_loop_count + 1U, 32) : 1;
    if (!is_innermost || !has_unrolled_loops(program))
        return;
    if (cost->sibling_loop_count > FREE_SIBLING_LOOPS)
        cost->root.sums[IR_FLOW_COST] += (uint64_t)LOOP_COST
                                         << (cost->sibling_loop_count - FREE_SIBLING_LOOPS);
    /* The trip count is unknown, and most loops are not unrolled, so a quarter of it is charged. */
    uint64_t body_cost = (uint32_t)cost->root.sums[IR_OPERATION_COST] - loop->operation_cost;
    cost->root.sums[IR_UNROLL_COST] +=
        body_cost *
        (min_u32(MAX_UNROLLED_COMPONENTS / component_count, MAX_UNROLLED_ITERATIONS) / 4);
}

/* Stops index ladders early, and keeps the sums from overflowing. */
static void check_overrun(struct ir_program *program) {
    const uint64_t *sums = program->cost.root.sums;
    uint64_t points = program->cost.ended_cost + sums[IR_OPERATION_COST] + sums[IR_FLOW_COST] +
                      sums[IR_REVISITS] / VISITS_PER_POINT;
    uint64_t max_units = (uint64_t)cost_get_limit(program) + OVERRUN_UNITS;
    if (points > max_units * IR_POINTS_PER_UNIT * MAX_MINOR_PART_DIVISOR)
        ir_reject_cost(program, (double)points / (double)MAX_MINOR_PART_DIVISOR, false);
}

static NOINLINE void close_block(struct ir_program *program) {
    struct ir_cost *cost = &program->cost;
    const struct ir_cost_block *block = &cost->blocks[--cost->depth];
    uint32_t component_count = (uint32_t)cost->root.sums[IR_COMPONENTS] - block->component_count;
    cost->root.sums[IR_FLOW_COST] +=
        (uint64_t)PHI_COST * min_u32(component_count - 1, count_live_components(program) / 2 + 4);
    count_revisits(program);
    cost->switch_depth -= block->op == IR_SWITCH;
    if (block->op == IR_LOOP)
        close_loop(program, block, max_u32(component_count, 1));
    check_overrun(program);
}

static ALWAYS_INLINE void add_flow_cost(struct ir_program *program,
                                        const struct ir_record *record) {
    struct ir_cost *cost = &program->cost;
    switch (record->op) {
    case IR_IF:
    case IR_LOOP:
    case IR_SWITCH:
        open_block(program, record->op);
        break;
    case IR_END:
    case IR_END_LOADER:
        if (cost->depth > 0)
            close_block(program);
        else if (cost->current)
            end_function(cost);
        break;
    case IR_ELSE:
        cost->root.sums[IR_FLOW_COST] += get_branch_cost(program);
        break;
    case IR_CASE:
        cost->root.sums[IR_FLOW_COST] += cost_is_glsl(program) ? GLSL_CASE_COST : CASE_COST;
        break;
    case IR_BREAK:
        cost->has_float_break |= record->src[0].type == IR_FLOAT;
        cost->root.sums[IR_FLOW_COST] +=
            JUMP_COST + BREAK_COMPONENT_COST * count_live_components(program);
        break;
    case IR_RETURN:
    case IR_CONTINUE: /* The code after either becomes a conditional block. */
        if (cost->depth > 0 || record->detail != IR_ALWAYS)
            cost->root.sums[IR_FLOW_COST] +=
                JUMP_COST + PHI_COST * (count_live_components(program) + 4);
        break;
    case IR_CALL:
    case IR_LOAD:
    case IR_STORE:
        if (record->op != IR_CALL || record->src[2].file != IR_NONE)
            add_call(program, record);
        break;
    case IR_BEGIN_SUBROUTINE:
    case IR_BEGIN_LOADER:
    case IR_BEGIN_STORER:
        cost->current = find_function(program, get_function_key(record));
        if (cost->current)
            memcpy(cost->current->sums, cost->root.sums, sizeof cost->root.sums);
        cost->sibling_loop_count = 0;
        break;
    default:
        break;
    }
}

/* For an operation that adds basic blocks, which cost more with many live values and in a loop. */
static uint32_t scale_block_cost(const struct ir_program *program, uint32_t points) {
    uint32_t component_cost =
        program->cost.loop_depth > 0 ? LOOP_LIVE_COMPONENT_COST : LIVE_COMPONENT_COST;
    return points + component_cost * count_live_components(program);
}

/* Returns the cost of an IR_FETCH, IR_READ or IR_WRITE. */
static NOINLINE uint32_t record_access(struct ir_program *program, const struct ir_record *record) {
    const struct ir_object *object = ir_object_of(program->parts, &record->src[IR_TEXTURE]);
    uint32_t width = ir_width(record->op == IR_WRITE ? record->detail : record->dst.mask);
    switch (object->key.kind) {
    case SLUICE_BINDING_IMAGE:
        return scale_block_cost(program, IMAGE_ACCESS_COST);
    case SLUICE_BINDING_CONSTANTS:
        return width * CONSTANT_READ_COST;
    case SLUICE_BINDING_BUFFER:
    case SLUICE_BINDING_STORAGE:
        program->cost.root.sums[IR_WORD_ACCESSES] += width;
        if (record->op == IR_WRITE && program->stage == SLUICE_STAGE_PIXEL)
            return width * scale_block_cost(program, PIXEL_BUFFER_WRITE_COST);
        return width * scale_block_cost(program, record->op == IR_READ && !cost_is_spirv(program)
                                                     ? BUFFER_READ_COST
                                                     : BUFFER_ACCESS_COST);
    case IR_SHARED_ARRAY:
        program->cost.root.sums[IR_WORD_ACCESSES] += width;
        return width * SHARED_ACCESS_COST;
    case IR_PRIVATE_ARRAY:
        program->cost.root.sums[IR_INDEXED_ACCESSES] += width;
        return width * (record->op == IR_READ ? ARRAY_READ_COST : ARRAY_WRITE_COST);
    case IR_TABLE:
        program->cost.root.sums[IR_TABLE_READS] += width;
        return width * TABLE_READ_COST;
    default:
        return TEXEL_FETCH_COST;
    }
}

/* The size of a buffer is the same everywhere, so a driver queries it once. */
static uint32_t get_size_query_cost(const struct ir_program *program,
                                    const struct ir_record *record) {
    return ir_holds_words(ir_object_of(program->parts, &record->src[IR_TEXTURE]))
               ? 0
               : scale_block_cost(program, TEXTURE_SIZE_COST);
}

static void add_lookup_cost(struct ir_program *program, const struct ir_record *record) {
    struct ir_cost *cost = &program->cost;
    if (program->stage == SLUICE_STAGE_COMPUTE || program->stage == SLUICE_STAGE_HULL)
        cost->root.sums[IR_OPERATION_COST] += COROUTINE_LOOKUP_COST;
    uint32_t texture = record->src[IR_TEXTURE].index;
    uint32_t key = (uint32_t)record->op << 24 |
                   (uint32_t)(record->src[IR_OFFSET].file != IR_NONE) << 23 |
                   (record->detail & IR_CHANNEL) << 16 | texture;
    /* The factors spread the kinds of lookup in one texture over different slots. */
    uint32_t *slot =
        &cost->lookup_keys[(texture + 5 * (key >> 23) + 3 * (record->detail & IR_CHANNEL)) %
                           IR_COST_LOOKUP_SLOTS];
    cost->lookup_kind_count += *slot != key;
    *slot = key;
}

static uint32_t get_emit_cost(const struct ir_program *program) {
    return EMITTED_PORT_COST * count_bits(ir_used(program, IR_PORT_OUT)) +
           EMITTED_REGISTER_COST * max_u32(count_bits(ir_used(program, IR_OUTPUT)), 1);
}

static void add_barrier_cost(struct ir_program *program) {
    uint64_t *sums = program->cost.root.sums;
    sums[IR_BARRIERS]++;
    sums[IR_OPERATION_COST] +=
        BARRIER_COST + BARRIER_COMPONENT_COST * count_live_components(program);
}

static ALWAYS_INLINE void add_operation_cost(struct ir_program *program,
                                             const struct ir_record *record) {
    uint64_t *sums = program->cost.root.sums;
    enum ir_op op = record->op;
    sums[IR_OPERATION_COST] += ir_component_costs[op];
    sums[IR_COMPONENTS] += ir_width(record->dst.mask);
    if (op <= IR_QUERY_LOD)
        add_lookup_cost(program, record);
    else if (op == IR_QUERY_SIZE)
        sums[IR_OPERATION_COST] += get_size_query_cost(program, record);
    else if (op == IR_FETCH || op == IR_READ || op == IR_WRITE)
        sums[IR_OPERATION_COST] += record_access(program, record);
    else if (op == IR_ATOMIC && program->stage == SLUICE_STAGE_PIXEL)
        sums[IR_OPERATION_COST] += PIXEL_ATOMIC_COST;
    else if (op == IR_EMIT_VERTEX)
        sums[IR_OPERATION_COST] += get_emit_cost(program);
    else if (op == IR_BARRIER && record->detail == IR_WAIT_FOR_THREADS)
        add_barrier_cost(program);
}

void ir_emit_statement(struct ir_program *program, const struct ir_record *record) {
    enum ir_op op = record->op;
    /* After a failure, blocks may be unbalanced and operands may name no object. */
    if (!program->cost.is_paused && !diag_failed(program->diag)) {
        if (op < IR_LOAD || op == IR_READ_ARRAY || op == IR_DISCARD)
            add_operation_cost(program, record);
        else
            add_flow_cost(program, record);
    }
    if (program->target.emit)
        program->target.emit(program->target.emitter, record);
}

void ir_add_array_store_cost(struct ir_program *program, struct ir_dst element) {
    program->parts->objects[element.index >> 16]->store_count += ir_width(element.mask);
    program->cost.root.sums[IR_ARRAY_STORES] += ir_width(element.mask);
}

void ir_add_constant_read_cost(struct ir_program *program, struct ir_object *buffer,
                               uint32_t element) {
    enum { SLOTS = IR_COST_CONSTANT_SLOTS, BUFFER_STRIDE = 21 };
    struct ir_cost *cost = &program->cost;
    uint16_t *slot =
        &cost->constant_tags[(element + BUFFER_STRIDE * (uint32_t)buffer->number) % SLOTS];
    uint16_t tag = (uint16_t)(1 + buffer->number + (element / SLOTS << 8));
    bool is_new = *slot != tag && buffer->read_vector_count < buffer->size;
    *slot = tag;
    buffer->read_vector_count += is_new;
    cost->constant_count += is_new;
    cost->root.sums[IR_OPERATION_COST] +=
        cost_estimate_constant_read(program, cost->constant_count);
}

void ir_add_vertex_index_cost(struct ir_program *program) {
    program->cost.root.sums[IR_OPERATION_COST] += VERTEX_INDEX_COST;
}

void ir_discount_bounds_check(struct ir_program *program) {
    enum { MAX_COMPONENT_COUNT = 1 + 4 }; /* The condition and the result. */
    struct ir_cost *cost = &program->cost;
    if (diag_failed(program->diag))
        return;
    struct ir_cost_block *block = &cost->blocks[cost->depth - 1];
    uint32_t count = (uint32_t)cost->root.sums[IR_COMPONENTS] - block->component_count;
    block->component_count += count - min_u32(count, MAX_COMPONENT_COUNT);
}

bool ir_needs_inner_loop(const struct ir_program *program) {
    const struct ir_cost *cost = &program->cost;
    return has_unrolled_loops(program) && !diag_failed(program->diag) &&
           (cost->current || cost->root.sums[IR_UNROLL_COST] > UNROLL_ALLOWANCE ||
            cost->blocks[cost->depth - 1].outer_loop_count >= FREE_SIBLING_LOOPS);
}
