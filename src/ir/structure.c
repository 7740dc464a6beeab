#include "ir/structure.h"

#include "ir/build.h"
#include "ir/uniformity.h"

/* The `pass_flags` of a switch. A loop can have only DEFERS_RETURN. */
enum {
    FALLS_THROUGH = 1,
    HAS_DEFAULT = 2,
    HAS_SECOND_BODY = 4,
    DEFERS_CONTINUE = 8,
    DEFERS_RETURN = 16,
    CONTINUE_NODE_SHIFT = 8 /* The flow node of a continue, relative to that of the switch. */
};

static struct ir_block *get_block(const struct ir_switch_legalizer *legalizer, uint32_t position) {
    return ir_replay_get_block(&legalizer->replay, position);
}

static struct ir_buffered decode_instruction(const struct ir_switch_legalizer *legalizer,
                                             uint32_t position) {
    struct ir_buffered buffered;
    ir_replay_decode(&legalizer->replay, legalizer->program, position, &buffered);
    return buffered;
}

static void set_previous(struct ir_switch_legalizer *legalizer, const struct ir_record *record) {
    legalizer->previous_op = record->op;
    legalizer->previous_always_jumps =
        record->op >= IR_BREAK && record->op <= IR_RETURN && record->detail == IR_ALWAYS;
}

/* Whether a label that follows the previous instruction ends a body. */
static bool follows_body(const struct ir_switch_legalizer *legalizer) {
    return legalizer->previous_op != IR_CASE && legalizer->previous_op != IR_SWITCH;
}

static void analyze_label(const struct ir_switch_legalizer *legalizer,
                          const struct ir_record *label) {
    uint32_t *flags = &get_block(legalizer, legalizer->replay.open_block)->pass_flags;
    if (follows_body(legalizer))
        *flags |= HAS_SECOND_BODY | (legalizer->previous_always_jumps ? 0 : FALLS_THROUGH);
    if (label->src[0].file == IR_NONE)
        *flags |= HAS_DEFAULT;
}

static bool has_one_body(const struct ir_block *block) {
    return (block->pass_flags & (HAS_DEFAULT | HAS_SECOND_BODY)) == HAS_DEFAULT;
}

static bool is_last_label(const struct ir_switch_legalizer *legalizer,
                          const struct ir_buffered *label) {
    return ir_replay_get_op(&legalizer->replay, label->next) != IR_CASE;
}

static void emit_label(const struct ir_switch_legalizer *legalizer, struct ir_buffered *label) {
    label->record.detail = IR_BRACED | (legalizer->previous_op == IR_CASE ? 0 : IR_FIRST_LABEL) |
                           (is_last_label(legalizer, label) ? IR_LAST_LABEL : 0);
    ir_emit_marked(legalizer->program, &label->record);
}

static void close_body(struct ir_program *program) {
    ir_mark(program, IR_BREAK, IR_ALWAYS);
    ir_mark(program, IR_END, 0);
}

static void close_switch(struct ir_program *program, const struct ir_block *block) {
    if (!(block->pass_flags & HAS_DEFAULT)) {
        ir_mark(program, IR_CASE, IR_BRACED | IR_FIRST_LABEL | IR_LAST_LABEL);
        close_body(program);
    }
    ir_mark(program, IR_END, 0);
}

static void open_one_body(struct ir_program *program) {
    ir_emit(program, &(struct ir_record){
                         .op = IR_SWITCH, .detail = IR_BRACED | IR_ONE_BODY, .src = {ir_uint(0)}});
    ir_mark(program, IR_CASE, IR_BRACED | IR_FIRST_LABEL | IR_LAST_LABEL | IR_ONE_BODY);
}

static struct ir_dst get_selector(uint32_t depth) {
    return ir_dst(IR_SELECTOR, depth, IR_X);
}

/* A switch that falls through only stores the position of the label that matches. Its bodies follow
 * inside a second switch, which their breaks leave; each runs unless that label comes after it. */
static void open_fallthrough_switch(struct ir_switch_legalizer *legalizer,
                                    const struct ir_buffered *opener) {
    struct ir_program *program = legalizer->program;
    const struct ir_block *block = get_block(legalizer, legalizer->block);
    struct ir_dst matching_label = get_selector(legalizer->fallthrough_depth++);
    ir_op1(program, IR_MOV, matching_label, ir_int(INT32_MAX));
    ir_emit_marked(program, &opener->record);
    legalizer->previous_op = IR_SWITCH;
    for (uint32_t position = opener->next; position < block->end;) {
        struct ir_buffered buffered = decode_instruction(legalizer, position);
        enum ir_op op = buffered.record.op;
        if (op == IR_CASE)
            emit_label(legalizer, &buffered);
        if (op == IR_CASE && is_last_label(legalizer, &buffered)) {
            ir_op1(program, IR_MOV, matching_label, ir_int((int32_t)position));
            close_body(program);
        }
        legalizer->previous_op = op;
        position = ir_opens_block(op) ? get_block(legalizer, position)->end : buffered.next;
    }
    close_switch(program, block);
    open_one_body(program);
}

static void open_switch(struct ir_switch_legalizer *legalizer, struct ir_buffered *opener) {
    const struct ir_block *block = get_block(legalizer, legalizer->block);
    opener->record.detail = IR_BRACED;
    if (block->pass_flags & FALLS_THROUGH)
        open_fallthrough_switch(legalizer, opener);
    else if (has_one_body(block))
        open_one_body(legalizer->program);
    else
        ir_emit_marked(legalizer->program, &opener->record);
}

/* A new conditional instruction, whose condition passes through the function of flow `node`. */
static struct ir_record make_conditional(const struct ir_program *program, enum ir_op op,
                                         struct ir_src a, enum ir_comparison comparison, uint32_t b,
                                         struct ir_src node) {
    if (node.file != IR_NONE)
        ir_get_flow_node(program, node.index)->flags |= IR_NODE_HAS_CONDITION;
    return (struct ir_record){
        .op = op, .detail = comparison, .src = {a, ir_int((int32_t)b), [IR_FLOW_NODE] = node}};
}

static void lower_label(const struct ir_switch_legalizer *legalizer, struct ir_buffered *label,
                        uint32_t position) {
    struct ir_program *program = legalizer->program;
    const struct ir_block *block = get_block(legalizer, legalizer->block);
    if (has_one_body(block))
        return;
    if (follows_body(legalizer))
        ir_mark(program, IR_END, 0);
    if (!(block->pass_flags & FALLS_THROUGH)) {
        emit_label(legalizer, label);
    } else if (is_last_label(legalizer, label)) {
        struct ir_record test = make_conditional(
            program, IR_IF, ir_read(get_selector(legalizer->fallthrough_depth - 1)), IR_LESS_EQUAL,
            position, label->record.src[IR_FLOW_NODE]);
        ir_emit(program, &test);
    }
}

/* Some jumps may not leave a switch: HLSL has no continue there, fxc compiles a return there as a
 * break, and WGSL has no barrier after a switch that may return. Such a jump is deferred: it sets a
 * flag and breaks, and resumes after the block. Returns the position of that block, or IR_NO_BLOCK
 * if the jump is legal. */
static uint32_t find_deferring_block(const struct ir_switch_legalizer *legalizer, enum ir_op jump) {
    const struct ir_program *program = legalizer->program;
    bool defers_return =
        program->stage == SLUICE_STAGE_COMPUTE || program->target.api == IR_DIRECT3D;
    if (jump != IR_CONTINUE && (jump != IR_RETURN || !defers_return))
        return IR_NO_BLOCK;
    uint32_t innermost = IR_NO_BLOCK;
    for (uint32_t position = legalizer->block; position != IR_NO_BLOCK;
         position = get_block(legalizer, position)->parent) {
        enum ir_op op = ir_replay_get_op(&legalizer->replay, position);
        if (op == IR_LOOP && jump == IR_CONTINUE)
            break;
        if (op != IR_IF && innermost == IR_NO_BLOCK)
            innermost = position;
        if (op == IR_SWITCH)
            return innermost;
    }
    return IR_NO_BLOCK;
}

static struct ir_dst get_jump_flag(enum ir_op jump) {
    return ir_masked(get_selector(0), jump == IR_CONTINUE ? IR_Y : IR_Z);
}

static struct ir_src get_flow_node(const struct ir_switch_legalizer *legalizer, uint32_t position) {
    return decode_instruction(legalizer, position).record.src[IR_FLOW_NODE];
}

/* Emits `jump` with its flag: set if the block at `deferring` defers it, and otherwise cleared. */
static void emit_flagged_jump(const struct ir_switch_legalizer *legalizer, struct ir_record jump,
                              uint32_t deferring) {
    struct ir_program *program = legalizer->program;
    enum ir_op op = jump.op;
    bool is_deferred = deferring != IR_NO_BLOCK;
    jump.op = IR_IF;
    if (jump.detail != IR_ALWAYS)
        ir_emit(program, &jump);
    ir_op1(program, IR_MOV, get_jump_flag(op), ir_int(is_deferred));
    ir_mark(program, is_deferred ? IR_BREAK : op, IR_ALWAYS);
    if (jump.detail != IR_ALWAYS)
        ir_mark(program, IR_END, 0);
    if (!is_deferred)
        return;
    uint32_t *flags = &get_block(legalizer, deferring)->pass_flags;
    /* Every continue of one loop is uniform or none is, so the node of the first one serves. */
    if (op == IR_RETURN)
        *flags |= DEFERS_RETURN;
    else if (!(*flags & DEFERS_CONTINUE))
        *flags |= DEFERS_CONTINUE |
                  (jump.src[IR_FLOW_NODE].index - get_flow_node(legalizer, deferring).index)
                      << CONTINUE_NODE_SHIFT;
}

static void resume_jump(const struct ir_switch_legalizer *legalizer, enum ir_op op,
                        struct ir_src node) {
    struct ir_dst flag = get_jump_flag(op);
    struct ir_record jump =
        make_conditional(legalizer->program, op, ir_lane(ir_read(flag), lowest_bit(flag.mask)),
                         IR_NOT_EQUAL, 0, node);
    emit_flagged_jump(legalizer, jump, find_deferring_block(legalizer, op));
}

static void close_block(struct ir_switch_legalizer *legalizer, const struct ir_record *end) {
    struct ir_program *program = legalizer->program;
    uint32_t position = legalizer->block;
    const struct ir_block *block = get_block(legalizer, position);
    legalizer->block = block->parent;
    ir_mark(program, IR_END, 0);
    if (block->pass_flags & FALLS_THROUGH) {
        legalizer->fallthrough_depth--;
        close_body(program);
        ir_mark(program, IR_END, IR_ONE_BODY);
    } else if (has_one_body(block)) {
        ir_mark(program, IR_END, IR_ONE_BODY);
    } else if (ir_replay_get_op(&legalizer->replay, position) == IR_SWITCH) {
        close_switch(program, block);
    }
    if (block->pass_flags & DEFERS_CONTINUE) {
        struct ir_src node = get_flow_node(legalizer, position);
        node.index += block->pass_flags >> CONTINUE_NODE_SHIFT;
        resume_jump(legalizer, IR_CONTINUE, node);
    }
    if (block->pass_flags & DEFERS_RETURN)
        resume_jump(legalizer, IR_RETURN, end->src[IR_FLOW_NODE]);
}

static NOINLINE void emit_buffered(struct ir_switch_legalizer *legalizer) {
    struct ir_program *program = legalizer->program;
    struct ir_cost_pause pause = ir_pause_cost(program);
    program->target.emit = legalizer->emit;
    program->target.emitter = legalizer->emitter;
    for (uint32_t position = 0; position < legalizer->replay.end;) {
        struct ir_buffered buffered = decode_instruction(legalizer, position);
        enum ir_op op = buffered.record.op;
        uint32_t deferring = find_deferring_block(legalizer, op);
        if (ir_opens_block(op))
            legalizer->block = position;
        if (op == IR_CASE)
            lower_label(legalizer, &buffered, position);
        else if (op == IR_SWITCH)
            open_switch(legalizer, &buffered);
        else if (op == IR_END)
            close_block(legalizer, &buffered.record);
        else if (deferring != IR_NO_BLOCK)
            emit_flagged_jump(legalizer, buffered.record, deferring);
        else if (op != IR_BREAK || !legalizer->previous_always_jumps) /* Compilers warn of that. */
            ir_emit_marked(program, &buffered.record);
        set_previous(legalizer, &buffered.record);
        position = buffered.next;
    }
    ir_replay_clear(&legalizer->replay);
    ir_resume_cost(program, pause);
}

static void buffer_instruction(void *state, const struct ir_record *record) {
    struct ir_switch_legalizer *legalizer = state;
    if (diag_failed(legalizer->program->diag) ||
        !ir_replay_append(&legalizer->replay, legalizer->program, record))
        return;
    if (record->op == IR_CASE)
        analyze_label(legalizer, record);
    set_previous(legalizer, record);
    if (legalizer->replay.open_block == IR_NO_BLOCK)
        emit_buffered(legalizer);
}

void ir_legalize_switch(struct ir_switch_legalizer *legalizer, const struct ir_record *record) {
    struct ir_target *target = &legalizer->program->target;
    legalizer->emit = target->emit;
    legalizer->emitter = target->emitter;
    target->emit = buffer_instruction;
    target->emitter = legalizer;
    buffer_instruction(legalizer, record);
}
