#include "ir/uniformity.h"

#include "ir/build.h"
#include "ir/objects.h"

enum {
    INITIAL_NODE_COUNT = 64,
    MAX_SUBROUTINES = 2048,
    MAX_DEPTH = IR_MAX_NESTING + 2, /* The function and the switch of an fcall add a level each. */
    /* Each API's limit on shared memory is a multiple of this. */
    SHARED_LIMIT_BYTES = 16384
};

static NOINLINE void add_flow_node(struct ir_program *program, struct ir_record *record) {
    struct arena_bytes *nodes = &program->parts->flow_nodes;
    enum ir_op op = record->op;
    bool has_condition =
        op == IR_SWITCH || (op >= IR_IF && op <= IR_CALL && record->detail != IR_ALWAYS);
    struct ir_flow_node node = {(uint8_t)op, has_condition ? IR_NODE_HAS_CONDITION : 0,
                                (uint16_t)record->src[op == IR_CALL ? 2 : 0].index};
    uint32_t index = ir_count_flow_nodes(program);
    if (arena_reserve(program->arena, nodes, index ? 0 : INITIAL_NODE_COUNT * sizeof node) &&
        arena_append(program->arena, nodes, &node, sizeof node))
        record->src[IR_FLOW_NODE] = ir_uint(index);
    program->parts->has_barrier |= op == IR_BARRIER;
}

void ir_emit_flow(struct ir_program *program, struct ir_record record) {
    if (program->stage == SLUICE_STAGE_COMPUTE && program->target.emit)
        add_flow_node(program, &record);
    ir_emit(program, &record);
}

struct block {
    struct ir_flow_node *end; /* Null for the function. */
    bool has_later_barrier;   /* After the current node, or in the next iteration. */
};

/* A backward traversal. A broadcast contains barriers, so a uniform node counts as a barrier. */
struct analysis {
    uint64_t barrier_subroutines[MAX_SUBROUTINES / 64];
    struct block blocks[MAX_DEPTH];
    uint32_t depth;
    bool changed;
};

static void record_block_kinds(const struct ir_program *program) {
    uint8_t openers[MAX_DEPTH] = {};
    uint32_t depth = 0;
    for (uint32_t i = 0; i < ir_count_flow_nodes(program); i++) {
        struct ir_flow_node *node = ir_get_flow_node(program, i);
        if (ir_opens_block(node->op) && node->op != IR_BEGIN_SUBROUTINE)
            openers[++depth] = node->op;
        else if (node->op == IR_END)
            node->operand = openers[depth--];
    }
}

/* Whether any block that `jump` leaves has a later barrier. */
static bool skips_barrier(const struct analysis *analysis, enum ir_op jump) {
    for (const struct block *block = &analysis->blocks[analysis->depth];; block--) {
        if (block->has_later_barrier || !block->end)
            return block->has_later_barrier;
        uint32_t kind = block->end->operand;
        if ((kind == IR_LOOP && jump != IR_RETURN) || (kind == IR_SWITCH && jump == IR_BREAK))
            return false;
    }
}

static bool leave_block(struct analysis *analysis) {
    const struct block *block = &analysis->blocks[analysis->depth--];
    struct ir_flow_node *end = block->end;
    if (block->has_later_barrier && end->operand == IR_LOOP) {
        analysis->changed |= !(end->flags & IR_NODE_ENDS_BARRIER_LOOP);
        end->flags |= IR_NODE_ENDS_BARRIER_LOOP;
    }
    return block->has_later_barrier;
}

static void leave_subroutine(struct analysis *analysis, uint32_t number) {
    uint64_t *word = &analysis->barrier_subroutines[number / 64];
    uint64_t bit = (uint64_t)analysis->blocks[0].has_later_barrier << number % 64;
    analysis->changed |= (bit & ~*word) != 0;
    *word |= bit;
    analysis->blocks[0].has_later_barrier = false;
}

/* Returns whether `node` is uniform. IR_CASE and IR_END stand for the conditions that legalizing a
 * switch adds there: entering a body, and resuming a return. */
static bool visit_node(struct analysis *analysis, struct ir_flow_node *node) {
    switch (node->op) {
    case IR_BARRIER:
        return true;
    case IR_CALL:
        return analysis->barrier_subroutines[node->operand / 64] >> node->operand % 64 & 1;
    case IR_BEGIN_SUBROUTINE:
        leave_subroutine(analysis, node->operand);
        return false;
    case IR_END:
        analysis->blocks[++analysis->depth] =
            (struct block){node, node->flags & IR_NODE_ENDS_BARRIER_LOOP};
        return skips_barrier(analysis, IR_RETURN);
    case IR_CASE:
        return skips_barrier(analysis, IR_BREAK);
    default:
        return ir_opens_block(node->op) ? leave_block(analysis) : skips_barrier(analysis, node->op);
    }
}

/* Returns whether any condition is uniform. Each traversal reaches one more level of calls or
 * loops, and both are limited. */
static bool mark_uniform_nodes(const struct ir_program *program) {
    struct analysis analysis = {.changed = true};
    bool needs_broadcast = false;
    record_block_kinds(program);
    while (analysis.changed) {
        analysis.changed = analysis.blocks[0].has_later_barrier = false;
        for (uint32_t i = ir_count_flow_nodes(program); i > 0; i--) {
            struct ir_flow_node *node = ir_get_flow_node(program, i - 1);
            if (!visit_node(&analysis, node))
                continue;
            node->flags |= IR_NODE_UNIFORM;
            needs_broadcast |= node->flags & IR_NODE_HAS_CONDITION;
            analysis.blocks[analysis.depth].has_later_barrier |= node->op != IR_END;
        }
    }
    return needs_broadcast;
}

/* A dedicated word, unless it would exceed a limit that the shader's arrays just meet. */
static void select_broadcast_array(struct ir_program *program) {
    struct ir_stage *stage = program->parts;
    uint32_t used_bytes = 0;
    for (uint32_t i = 0; i < stage->object_count; i++) {
        const struct ir_object *array = stage->objects[i];
        if (array->key.kind != IR_SHARED_ARRAY)
            continue;
        used_bytes += array->size * (uint32_t)sizeof(uint32_t);
        /* naga has no workgroupUniformLoad of an atomic. */
        if (program->target.api != IR_WEBGPU || !(array->flags & SLUICE_ACCESS_ATOMIC))
            stage->broadcast_array = array;
    }
    stage->broadcast_reuses_array = stage->broadcast_array && used_bytes % SHARED_LIMIT_BYTES == 0;
    if (stage->broadcast_reuses_array)
        return;
    /* The shader's shared arrays are all in space 0. */
    stage->broadcast_array = ir_find_object(
        program, &(struct ir_object){
                     .key = {.kind = IR_SHARED_ARRAY, .space = 1}, .type = IR_UINT, .size = 1});
    stage->info.shared_bytes =
        max_u32(stage->info.shared_bytes, used_bytes + (uint32_t)sizeof(uint32_t));
}

static void emit_barrier(struct ir_program *program) {
    ir_mark(program, IR_BARRIER, IR_FENCE_SHARED);
    ir_mark(program, IR_BARRIER, IR_WAIT_FOR_THREADS);
}

static void emit_load(struct ir_program *program, enum ir_address dst) {
    struct ir_src array = ir_object_src(program->parts->broadcast_array);
    ir_emit(program, &(struct ir_record){.op = IR_READ,
                                         .dst = ir_address(dst),
                                         .src = {ir_uint(0), ir_lane(array, 0)}});
}

/* The first thread stores `value`, and all threads wait for it. */
static void emit_store(struct ir_program *program, enum ir_address value) {
    struct ir_src array = ir_object_src(program->parts->broadcast_array);
    ir_when(program, IR_IF, ir_named(IR_THREAD_INDEX), IR_EQUAL, ir_uint(0));
    if (program->parts->broadcast_reuses_array && value == IR_BROADCAST_VALUE)
        emit_load(program, IR_BROADCAST_SAVED);
    ir_emit(program, &(struct ir_record){.op = IR_WRITE,
                                         .detail = IR_X,
                                         .src = {ir_uint(0), array, ir_read_address(value)}});
    ir_mark(program, IR_END, 0);
    emit_barrier(program);
}

static void define_broadcast(struct ir_program *program) {
    bool reuses_array = program->parts->broadcast_reuses_array;
    program->in_subroutine = true;
    ir_emit(program, &(struct ir_record){.op = IR_BEGIN_SUBROUTINE,
                                         .src = {ir_src(IR_SUBROUTINE, IR_BROADCAST_SUBROUTINE)}});
    if (reuses_array)
        emit_barrier(program);
    emit_store(program, IR_BROADCAST_VALUE);
    emit_load(program, IR_BROADCAST_VALUE);
    emit_barrier(program);
    if (reuses_array)
        emit_store(program, IR_BROADCAST_SAVED);
    ir_mark(program, IR_END, 0);
}

void ir_resolve_uniformity(struct ir_program *program) {
    if (!program->parts || !program->parts->has_barrier || !mark_uniform_nodes(program))
        return;
    select_broadcast_array(program);
    ir_mark_register(program, IR_NAMED, IR_THREAD_INDEX);
    if (program->parts->broadcast_array && program->target.api != IR_WEBGPU)
        define_broadcast(program);
}
