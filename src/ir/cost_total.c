/* Combines the sums of the cost model into one total, after the last instruction. */
#include "ir/cost_internal.h"
#include "ir/uniformity.h"

bool ir_reject_cost(struct ir_program *program, double points, bool is_complete) {
    double units = (points + (IR_POINTS_PER_UNIT - 1)) / (double)IR_POINTS_PER_UNIT;
    bool fits = units < UINT32_MAX;
    return diag_fail(program->diag, SLUICE_E_LIMIT,
                     "the cost of compiling the shader is %s%u, which exceeds the limit of %u; the "
                     "limit inlined_instructions raises it",
                     fits && is_complete ? "" : "at least ", fits ? (unsigned)units : UINT32_MAX,
                     (unsigned)cost_get_limit(program));
}

static void add_broadcast_costs(struct ir_program *program) {
    const uint32_t broadcast = IR_NODE_HAS_CONDITION | IR_NODE_UNIFORM;
    struct ir_cost_function *function = &program->cost.root;
    for (uint32_t i = 0; i < ir_count_flow_nodes(program); i++) {
        const struct ir_flow_node *node = ir_get_flow_node(program, i);
        if (node->op == IR_BEGIN_SUBROUTINE)
            function = map_find(&program->cost.functions, node->operand);
        if ((node->flags & broadcast) == broadcast)
            function->sums[IR_OPERATION_COST] += BROADCAST_COST;
    }
}

/* llvmpipe keeps private arrays, and outside GLSL tables too, in memory. LLVM's time for one grows
 * with the square of the stores to it, times the reads. */
static double get_memory_cost(double store_count, double read_count) {
    return store_count * store_count * read_count * (double)MEMORY_COST;
}

static double get_table_cost(struct ir_program *program, double row_count, double read_count) {
    if (cost_is_glsl(program) || program->target.api == IR_DIRECT3D)
        return 0;
    if (!cost_is_glsl_or_spirv(program))
        return row_count *
               (row_count * (double)TABLE_ROW_PAIR_COST + read_count * (double)TABLE_ROW_READ_COST);
    double array_cost = get_memory_cost(row_count, read_count);
    double tree_cost = row_count * read_count * (double)TABLE_SELECT_COST;
    /* A GPU reads an array faster, so a cheap one stays. */
    program->cost.selects_table =
        array_cost > (double)MAX_TABLE_ARRAY_COST && array_cost > tree_cost;
    return program->cost.selects_table ? tree_cost : array_cost;
}

static double get_array_cost(struct ir_program *program, const double *sums) {
    double vector_count = 0, points = 0, store_count = 0, squared_store_count = 0;
    for (uint32_t i = 0; program->parts && i < program->parts->object_count; i++) {
        const struct ir_object *object = program->parts->objects[i];
        store_count += object->store_count;
        squared_store_count += (double)object->store_count * object->store_count;
        if (object->key.kind == IR_PRIVATE_ARRAY)
            vector_count += object->size;
        else if (object->key.kind == IR_TABLE)
            points += get_table_cost(program, object->size, sums[IR_TABLE_READS]);
    }
    /* The inlined accesses are taken to be spread over the arrays as the written stores are. */
    if (store_count > 0) {
        double share = squared_store_count / (store_count * store_count);
        points +=
            get_memory_cost(share * sums[IR_ARRAY_STORES], (sums[IR_INDEXED_ACCESSES] + 2) / 6);
    }
    return points + vector_count * vector_count * (double)ARRAY_VECTOR_PAIR_COST +
           sums[IR_INDEXED_ACCESSES] * sums[IR_INDEXED_ACCESSES] * (double)ARRAY_ACCESS_PAIR_COST;
}

/* Real shaders come close to both maximums, so the cost is small until near them. Beyond them it is
 * linear, so that a host can raise the limit far enough. */
static double get_word_access_cost(const struct ir_program *program, const double *sums) {
    double share = sums[IR_WORD_ACCESSES] /
                   (double)(cost_is_spirv(program) ? MAX_SPIRV_WORD_ACCESSES : MAX_WORD_ACCESSES);
    double barrier_share =
        sums[IR_WORD_ACCESSES] * sums[IR_BARRIERS] / (double)MAX_BARRIER_ACCESS_PAIRS;
    share = barrier_share > share ? barrier_share : share;
    return (share < 1 ? share * share * share * share : share) *
           (double)(DEFAULT_LIMIT * IR_POINTS_PER_UNIT);
}

/* The float constants of models 1 to 3 that are read at a fixed index and have no definition. */
static uint32_t count_register_constants(const struct ir_program *program) {
    const uint64_t *used = ir_used_words(program, IR_FLOAT_CONSTANT);
    uint32_t count = 0;
    for (uint32_t number = 0; number < ir_page_count(program, SLUICE_SET_FLOAT); number++) {
        if (used[number] == 0)
            continue;
        const struct ir_page *page = ir_find_page(program, SLUICE_SET_FLOAT, number);
        count += count_bits(used[number] & ~(page ? page->defined : 0));
    }
    return count;
}

/* Models 1 to 3 do not count their reads of constants, so each vector operation is taken as one. */
static double get_register_constant_cost(const struct ir_program *program, double component_count) {
    return cost_estimate_constant_read(program, count_register_constants(program)) *
           component_count / ir_weighted_widths[IR_XYZW];
}

/* What a driver compiles once, however often it is used. */
static uint64_t get_declaration_cost(const struct ir_program *program) {
    uint64_t constant_count = program->cost.constant_count + count_register_constants(program);
    return (uint64_t)program->cost.lookup_kind_count * LOOKUP_KIND_COST +
           (uint64_t)cost_count_spilled_temporaries(program) * TEMPORARY_COST +
           constant_count * constant_count * CONSTANT_PAIR_COST /
               (program->stage == SLUICE_STAGE_PIXEL ? 1 : 2);
}

static double scale_operation_cost(const struct ir_program *program, double points) {
    if (cost_is_glsl(program) && !ir_has(program, IR_HAS_INTEGER_ATTRIBUTES))
        points *= (double)LEGACY_GLSL_PERCENT / 100;
    if (program->target.api == IR_WEBGPU && !program->parts)
        points *= (double)D3D9_WGSL_PERCENT / 100;
    return points * (1 + min_u32(cost_count_spilled_temporaries(program), MAX_SPILL_COUNT) /
                             (double)MAX_SPILL_COUNT);
}

/* In models 1 to 3, a loop whose count the host uploads has no trip count that a driver can find.
 */
static bool may_unroll_loops(const struct ir_program *program) {
    return program->parts || program->pages[SLUICE_SET_INT] || program->cost.has_float_break;
}

/* Visits each function after all its callers, and adds all its inlined copies to `sums`. A
 * function that nothing calls is still compiled once. */
static void inline_calls(struct ir_program *program, double *sums) {
    struct ir_cost *cost = &program->cost;
    double unrolled_copies = may_unroll_loops(program) ? UNROLLED_CALL_COUNT - 1 : 0;
    struct ir_cost_function *ready = &cost->root;
    for (size_t i = 0; i < map_count(&cost->functions); i++) {
        struct ir_cost_function *function = map_entry_at(&cost->functions, i)->value;
        if (function->caller_count == 0) {
            function->next_ready = ready;
            ready = function;
        }
    }
    while (ready) {
        struct ir_cost_function *function = ready;
        ready = function->next_ready;
        if (function->copy_count == 0)
            function->copy_count = function->visit_factor = 1;
        for (size_t i = 0; i < IR_SUM_COUNT; i++)
            sums[i] += (double)function->sums[i] *
                       (i < IR_COMPONENTS ? function->copy_count : function->visit_factor);
        for (const struct ir_cost_call *call = function->calls; call; call = call->next) {
            call->callee->copy_count +=
                function->copy_count * (call->count + call->count_in_loops * unrolled_copies);
            call->callee->visit_factor += function->visit_factor * call->visit_factor;
            if (--call->callee->caller_count == 0) {
                call->callee->next_ready = ready;
                ready = call->callee;
            }
        }
    }
}

/* The comparison also rejects the NaN that an overflow to infinity can lead to. */
static bool check_total(struct ir_program *program, bool is_complete) {
    double points = program->cost.total;
    return points <= (double)cost_get_limit(program) * (double)IR_POINTS_PER_UNIT ||
           ir_reject_cost(program, points, is_complete);
}

/* Most real shaders have only costs that are linear in their length, far below the limit. */
static bool is_trivially_accepted(const struct ir_program *program) {
    enum { MAX_SCALE = 32 }; /* Above any factor that ir_check_cost() applies to a linear cost. */
    const struct ir_cost *cost = &program->cost;
    const uint64_t *sums = cost->root.sums;
    uint64_t points = sums[IR_OPERATION_COST] + sums[IR_FLOW_COST] + sums[IR_COMPONENTS];
    uint64_t all_points = 0;
    for (size_t i = 0; i < IR_SUM_COUNT; i++)
        all_points += sums[i];
    if (all_points != points || map_count(&cost->functions) > 0 ||
        (program->parts && program->parts->array_bytes > 0))
        return false;
    points += get_declaration_cost(program);
    return points <= (uint64_t)cost_get_limit(program) * IR_POINTS_PER_UNIT / MAX_SCALE;
}

void ir_check_cost(struct ir_program *program) {
    struct ir_cost *cost = &program->cost;
    if (diag_failed(program->diag) || is_trivially_accepted(program))
        return;
    double sums[IR_SUM_COUNT] = {};
    add_broadcast_costs(program);
    inline_calls(program, sums);
    double parts[] = {scale_operation_cost(program, sums[IR_OPERATION_COST]), sums[IR_FLOW_COST],
                      may_unroll_loops(program) ? sums[IR_UNROLL_COST] : 0, 0};
    parts[0] += get_register_constant_cost(program, sums[IR_COMPONENTS]);
    if (cost_is_glsl(program))
        parts[1] += (sums[IR_COMPONENTS] + sums[IR_REVISITS]) / (double)VISITS_PER_POINT;
    if (program->target.emitter)
        parts[3] = (double)get_declaration_cost(program) + get_array_cost(program, sums) +
                   get_word_access_cost(program, sums);
    /* Each part stresses other passes, whose time grows faster than their input. */
    double largest = 0, sum = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        largest = parts[i] > largest ? parts[i] : largest;
        sum += parts[i];
    }
    uint32_t divisor = sums[IR_BARRIERS] > 0 ? MAX_MINOR_PART_DIVISOR : MINOR_PART_DIVISOR;
    cost->total = largest + (sum - largest) / divisor;
    check_total(program, true);
}

bool ir_add_nesting_cost(struct ir_program *program, uint32_t loop_depth) {
    program->cost.total += cost_get_power_of_two(loop_depth) / 2;
    return check_total(program, false);
}
