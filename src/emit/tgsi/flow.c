/* Flow control. virglrenderer has only IF, loops and BRK. So calls are inlined, and whatever can be
 * left early (a function, a switch, the body of a loop) lies in a loop that runs once. To leave
 * several loops, a jump counts in a temporary how many more there are, and each passes it on. */
#include "emit/tgsi/output.h"
#include "ir/build.h"
#include "ir/uniformity.h"

/* The entry point and the accessors add a few blocks and calls to those that the input may have. */
enum { MOST_BLOCKS = 2 * IR_MAX_NESTING, MOST_LOOPS = 2 * MOST_BLOCKS };

struct block {
    uint32_t opener;     /* The position of its first instruction. */
    uint32_t caller;     /* Of a function: the position of the call. */
    uint32_t trips;      /* What that was outside it. */
    uint32_t first_work; /* The same. Its own temporary, if it has one, is this. */
    uint32_t loops;      /* How many are open outside it. */
    bool is_broadcast;   /* Of a function: it computes the condition of its caller. */
    bool in_case;        /* Of a switch: a label has opened an IF. */
};

struct flow {
    struct tgsi_output *out;
    uint32_t current, next; /* Positions in the replay buffer. */
    uint32_t depth, loops;
    struct operand pending; /* How many more loops the current jump leaves. */
    bool has_broadcast;     /* The condition of the next instruction is in IR_BROADCAST_VALUE. */
    struct block blocks[MOST_BLOCKS];
    bool passes_on[MOST_LOOPS]; /* A jump goes through the end of this loop. */
};

static struct ir_buffered decode_instruction(const struct flow *flow, uint32_t position) {
    struct ir_buffered buffered;
    ir_replay_decode(&flow->out->replay, flow->out->program, position, &buffered);
    return buffered;
}

static enum ir_op get_opener_op(const struct flow *flow, const struct block *block) {
    return ir_replay_get_op(&flow->out->replay, block->opener);
}

static uint32_t get_block_end(const struct flow *flow, const struct block *block) {
    return ir_replay_get_block(&flow->out->replay, block->opener)->end;
}

static bool is_left_early(const struct flow *flow, const struct block *block) {
    return ir_replay_get_block(&flow->out->replay, block->opener)->pass_flags & TGSI_HAS_EARLY_EXIT;
}

static struct block *innermost(struct flow *flow) {
    return &flow->blocks[flow->depth - 1];
}

/* Null after a failure. */
static struct block *open_block(struct flow *flow, uint32_t opener) {
    if (flow->depth == MOST_BLOCKS) {
        ir_refuse(flow->out->program, "blocks and calls nested more than 128 deep", "glsl450");
        return nullptr;
    }
    struct block *block = &flow->blocks[flow->depth++];
    *block = (struct block){.opener = opener,
                            .trips = flow->out->trips,
                            .first_work = flow->out->first_work,
                            .loops = flow->loops};
    return block;
}

/* A temporary that lasts until the block closes. */
static struct operand keep_temporary(struct tgsi_output *out) {
    out->next_work = out->first_work++;
    return tgsi_work(out, IR_XYZW);
}

static void begin_loop(struct flow *flow) {
    flow->passes_on[flow->loops++] = false;
    WRITE_BARE(flow->out, BGNLOOP);
}

static void end_loop(struct flow *flow) {
    struct tgsi_output *out = flow->out;
    WRITE_BARE(out, ENDLOOP);
    if (!flow->passes_on[--flow->loops])
        return;
    WRITE(out, UIF, flow->pending);
    WRITE(out, UADD, flow->pending, flow->pending, tgsi_scalar(out, UINT32_MAX));
    WRITE_BARE(out, BRK);
    WRITE_BARE(out, ENDIF);
}

static void end_single_run(struct flow *flow) {
    WRITE_BARE(flow->out, BRK);
    end_loop(flow);
}

/* Leaves loops until only `loops` are open. */
static void leave_to(struct flow *flow, uint32_t loops) {
    uint32_t more = flow->loops - loops - 1;
    if (more > 0)
        WRITE(flow->out, MOV, flow->pending, tgsi_scalar(flow->out, more));
    for (uint32_t loop = loops + 1; loop < flow->loops; loop++)
        flow->passes_on[loop] = true;
    WRITE_BARE(flow->out, BRK);
}

static struct operand compare(struct tgsi_output *out, const struct ir_record *record) {
    /* By the type: equal, not equal, less, and greater or equal. */
    static const uint8_t opcodes[][4] = {[IR_FLOAT] = {SLUICE_TGSI_OP_FSEQ, SLUICE_TGSI_OP_FSNE,
                                                       SLUICE_TGSI_OP_FSLT, SLUICE_TGSI_OP_FSGE},
                                         [IR_INT] = {SLUICE_TGSI_OP_USEQ, SLUICE_TGSI_OP_USNE,
                                                     SLUICE_TGSI_OP_ISLT, SLUICE_TGSI_OP_ISGE},
                                         [IR_UINT] = {SLUICE_TGSI_OP_USEQ, SLUICE_TGSI_OP_USNE,
                                                      SLUICE_TGSI_OP_USLT, SLUICE_TGSI_OP_USGE}};
    static const uint8_t columns[] = {[IR_EQUAL] = 0,         [IR_NOT_EQUAL] = 1,
                                      [IR_LESS] = 2,          [IR_GREATER] = 2,
                                      [IR_GREATER_EQUAL] = 3, [IR_LESS_EQUAL] = 3};
    const struct ir_src *second = &record->src[1];
    uint32_t comparison = record->detail, type = record->src[0].type;
    struct operand a = lane_of(tgsi_source(out, &record->src[0], type), 0);
    if (comparison == IR_NOT_EQUAL && type != IR_FLOAT && second->file == IR_LITERAL &&
        second->index == 0)
        return a;
    struct operand b = lane_of(tgsi_source(out, second, type), 0);
    struct operand holds = scalar(tgsi_work(out, IR_X), 0);
    bool swaps = comparison == IR_GREATER || comparison == IR_LESS_EQUAL;
    tgsi_write_comparison(out, opcodes[type][columns[comparison]],
                          (const struct operand[]){holds, swaps ? b : a, swaps ? a : b});
    return holds;
}

static bool is_conditional(const struct ir_record *record) {
    return record->op >= IR_IF && record->op <= IR_CALL && record->detail != IR_ALWAYS;
}

static struct operand named(struct tgsi_output *out, uint32_t name) {
    struct ir_src src = ir_named(name);
    return tgsi_source(out, &src, src.type);
}

/* Continues in the function that `caller` names, inlining it at the current instruction. */
static void enter(struct flow *flow, const struct ir_record *caller) {
    uint32_t opener = tgsi_find_function(flow->out, caller);
    struct block *block = open_block(flow, opener);
    if (!block)
        return;
    block->caller = flow->current;
    flow->next = decode_instruction(flow, opener).next;
    flow->out->trips = keep_temporary(flow->out).index;
    if (is_left_early(flow, block))
        begin_loop(flow);
}

static void enter_accessor(struct flow *flow, const struct ir_record *record) {
    struct tgsi_output *out = flow->out;
    struct operand index = lane_of(tgsi_source(out, &record->src[0], IR_INT), 0);
    WRITE(out, UADD, named(out, IR_INDEX), index, tgsi_source(out, &record->src[1], IR_INT));
    WRITE(out, MOV, named(out, IR_ELEMENT),
          record->op == IR_LOAD ? tgsi_scalar(out, 0) : tgsi_source(out, &record->src[2], IR_ANY));
    enter(flow, record);
}

static void end_function(struct flow *flow, const struct block *block) {
    if (is_left_early(flow, block))
        end_single_run(flow);
    if (flow->depth == 0)
        return;
    if (block->is_broadcast) {
        flow->has_broadcast = true;
        flow->next = block->caller;
        return;
    }
    struct ir_buffered caller = decode_instruction(flow, block->caller);
    const struct ir_record *call = &caller.record;
    if (call->op == IR_LOAD)
        tgsi_assign(flow->out, &call->dst, named(flow->out, IR_ELEMENT));
    if (is_conditional(call))
        WRITE_BARE(flow->out, ENDIF);
    flow->next = caller.next;
}

static void open_loop(struct flow *flow, const struct ir_record *record) {
    struct tgsi_output *out = flow->out;
    const struct block *block = open_block(flow, flow->current);
    bool is_counted = record->src[0].file != IR_NONE;
    if (!block)
        return;
    if (is_counted)
        WRITE(out, MOV, tgsi_source(out, record->src, IR_INT), tgsi_scalar(out, 0));
    begin_loop(flow);
    if (is_counted) {
        struct ir_record test = *record;
        test.detail = IR_GREATER_EQUAL;
        WRITE(out, UIF, compare(out, &test));
        WRITE_BARE(out, BRK);
        WRITE_BARE(out, ENDIF);
    }
    if (is_left_early(flow, block))
        begin_loop(flow);
}

static void close_loop(struct flow *flow, const struct block *block) {
    struct ir_src counter = decode_instruction(flow, block->opener).record.src[0];
    if (is_left_early(flow, block))
        end_single_run(flow);
    if (counter.file != IR_NONE) {
        struct operand trip = tgsi_source(flow->out, &counter, IR_INT);
        WRITE(flow->out, UADD, trip, trip, tgsi_scalar(flow->out, 1));
    }
    end_loop(flow);
}

/* The lanes of a switch's temporary. */
enum { SELECTOR, ENTERED, MATCHES, NONE_MATCHES };

static void open_switch(struct flow *flow, const struct ir_record *record) {
    struct tgsi_output *out = flow->out;
    if (!open_block(flow, flow->current))
        return;
    struct operand state = keep_temporary(out);
    WRITE(out, MOV, scalar(state, SELECTOR), lane_of(tgsi_source(out, record->src, IR_UINT), 0));
    WRITE(out, MOV, scalar(state, ENTERED), tgsi_scalar(out, 0));
    begin_loop(flow);
}

static struct operand get_label_value(struct tgsi_output *out, const struct ir_record *label) {
    return lane_of(tgsi_source(out, label->src, IR_UINT), 0);
}

/* A label before the default has had its turn by now, so only those after it can forestall it. */
static struct operand test_default(struct flow *flow, const struct block *block) {
    struct tgsi_output *out = flow->out;
    struct operand state = temporary(block->first_work), none = scalar(state, NONE_MATCHES);
    WRITE(out, MOV, none, tgsi_scalar(out, UINT32_MAX));
    for (uint32_t position = flow->next; position < get_block_end(flow, block);) {
        struct ir_buffered buffered = decode_instruction(flow, position);
        position = ir_opens_block(buffered.record.op)
                       ? ir_replay_get_block(&out->replay, position)->end
                       : buffered.next;
        if (buffered.record.op != IR_CASE)
            continue;
        WRITE(out, USNE, scalar(state, MATCHES), scalar(state, SELECTOR),
              get_label_value(out, &buffered.record));
        WRITE(out, AND, none, none, scalar(state, MATCHES));
    }
    return none;
}

/* Once a label is entered, so is each after it, until a break. */
static void write_label(struct flow *flow, const struct ir_record *record) {
    struct tgsi_output *out = flow->out;
    struct block *block = innermost(flow);
    struct operand state = temporary(block->first_work), matches = scalar(state, MATCHES);
    if (block->in_case)
        WRITE_BARE(out, ENDIF);
    if (record->src[0].file == IR_NONE)
        matches = test_default(flow, block);
    else
        WRITE(out, USEQ, matches, scalar(state, SELECTOR), get_label_value(out, record));
    WRITE(out, OR, scalar(state, ENTERED), scalar(state, ENTERED), matches);
    WRITE(out, UIF, scalar(state, ENTERED));
    block->in_case = true;
}

static void close_block(struct flow *flow) {
    const struct block *block = &flow->blocks[--flow->depth];
    enum ir_op op = get_opener_op(flow, block);
    if (op == IR_IF || block->in_case)
        WRITE_BARE(flow->out, ENDIF);
    if (op == IR_LOOP)
        close_loop(flow, block);
    else if (op == IR_SWITCH)
        end_single_run(flow);
    else if (op != IR_IF)
        end_function(flow, block);
    flow->out->trips = block->trips;
    flow->out->first_work = block->first_work;
}

static bool is_target(enum ir_op jump, enum ir_op block) {
    if (block >= IR_BEGIN_SUBROUTINE)
        return true;
    return jump != IR_RETURN && (block == IR_LOOP || (jump == IR_BREAK && block == IR_SWITCH));
}

static void write_jump(struct flow *flow, const struct ir_record *record) {
    const struct block *block = innermost(flow);
    while (!is_target(record->op, get_opener_op(flow, block)))
        block--;
    if (record->op == IR_RETURN && record->detail == IR_ALWAYS && block == innermost(flow))
        flow->next = get_block_end(flow, block);
    else
        leave_to(flow, block->loops + (record->op == IR_CONTINUE));
}

static void write_conditional(struct flow *flow, const struct ir_record *record) {
    struct tgsi_output *out = flow->out;
    if (is_conditional(record))
        WRITE(out, UIF, compare(out, record));
    else if (record->op == IR_IF)
        WRITE(out, UIF, tgsi_scalar(out, 1));
    if (record->op == IR_IF) {
        open_block(flow, flow->current);
    } else if (record->op == IR_CALL) {
        enter(flow, record);
    } else {
        if (record->op == IR_DISCARD)
            WRITE_BARE(out, KILL);
        else
            write_jump(flow, record);
        if (is_conditional(record))
            WRITE_BARE(out, ENDIF);
    }
}

static bool needs_broadcast(const struct ir_program *program, const struct ir_record *record) {
    const uint32_t both = IR_NODE_HAS_CONDITION | IR_NODE_UNIFORM;
    return ir_has_flow_node(record) &&
           (ir_get_flow_node(program, record->src[IR_FLOW_NODE].index)->flags & both) == both;
}

/* Inlines the broadcast of the condition of `record`, after which `record` is visited again. */
static void enter_broadcast(struct flow *flow, const struct ir_record *record) {
    struct tgsi_output *out = flow->out;
    struct ir_dst argument = ir_address(IR_BROADCAST_VALUE);
    tgsi_assign(out, &argument,
                record->op == IR_SWITCH ? lane_of(tgsi_source(out, record->src, IR_UINT), 0)
                                        : compare(out, record));
    enter(flow, &(struct ir_record){.op = IR_CALL,
                                    .src = {[2] = ir_src(IR_SUBROUTINE, IR_BROADCAST_SUBROUTINE)}});
    innermost(flow)->is_broadcast = true;
}

static void write_statement(struct flow *flow, const struct ir_record *record) {
    struct ir_record uniform;
    if (flow->has_broadcast) {
        uniform = *record;
        uniform.detail = IR_NOT_EQUAL;
        uniform.src[0] = ir_read_address(IR_BROADCAST_VALUE);
        uniform.src[1] = ir_uint(0);
        record = &uniform;
        flow->has_broadcast = false;
    } else if (needs_broadcast(flow->out->program, record)) {
        enter_broadcast(flow, record);
        return;
    }
    switch (record->op) {
    case IR_LOAD:
    case IR_STORE:
        enter_accessor(flow, record);
        break;
    case IR_READ_ARRAY:
        tgsi_write_array_read(flow->out, record);
        break;
    case IR_ELSE:
        WRITE_BARE(flow->out, ELSE);
        break;
    case IR_LOOP:
        open_loop(flow, record);
        break;
    case IR_SWITCH:
        open_switch(flow, record);
        break;
    case IR_CASE:
        write_label(flow, record);
        break;
    case IR_END:
    case IR_END_LOADER:
        close_block(flow);
        break;
    default:
        write_conditional(flow, record);
        break;
    }
}

static bool is_texture(const struct ir_program *program, const struct ir_src *src) {
    if (src->file == IR_SAMPLER)
        return true;
    uint32_t kind = ir_object_of(program->parts, src)->key.kind;
    return kind >= SLUICE_BINDING_TEXTURE && kind <= SLUICE_BINDING_COMPARED;
}

static void write_operation(struct tgsi_output *out, const struct ir_record *record) {
    if (record->op == IR_INTERPOLATE)
        tgsi_write_interpolation(out, record);
    else if (record->op == IR_BARRIER)
        tgsi_write_barrier(out, (enum ir_barrier)record->detail);
    else if (record->op == IR_EMIT_VERTEX)
        WRITE(out, EMIT, tgsi_scalar(out, record->detail));
    else if (record->op == IR_END_PRIMITIVE)
        WRITE(out, ENDPRIM, tgsi_scalar(out, record->detail));
    else if (is_texture(out->program, &record->src[IR_TEXTURE]))
        tgsi_write_texture(out, record);
    else
        tgsi_write_memory(out, record);
}

void tgsi_write_program(struct tgsi_output *out) {
    struct flow flow; /* Its blocks need no clearing. */
    memset(flow.passes_on, 0, sizeof flow.passes_on);
    flow.out = out;
    flow.current = 0;
    flow.depth = flow.loops = 0;
    flow.has_broadcast = false;
    flow.pending = scalar(keep_temporary(out), 0);
    WRITE(out, MOV, flow.pending, tgsi_scalar(out, 0));

    enter(&flow, &(struct ir_record){.op = IR_BEGIN_ENTRY});
    while (flow.depth > 0 && !diag_failed(out->program->diag)) {
        struct ir_buffered buffered = decode_instruction(&flow, flow.next);
        flow.current = flow.next;
        flow.next = buffered.next;
        out->instruction.precise = buffered.precise;
        out->next_work = out->first_work;
        /* virglrenderer makes GLSL of these loops. The front end has counted everything once. */
        if (!ir_add_nesting_cost(out->program, flow.loops))
            break;
        if (buffered.record.op < IR_ARITHMETIC_COUNT)
            tgsi_write_arithmetic(out, &buffered.record);
        else if (buffered.record.op < IR_LOAD)
            write_operation(out, &buffered.record);
        else
            write_statement(&flow, &buffered.record);
    }
    WRITE_BARE(out, END);
}
