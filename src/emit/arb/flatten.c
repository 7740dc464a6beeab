/* Flow control for a profile with none. From the first block or call on, records are held until
 * every definition and subroutine is known. Then they are walked as they would run: calls are
 * inlined, loops unrolled, and what depends on data is computed anyway and written under a mask. */
#include "emit/arb/printer.h"

enum { MOST_STEPS = 1 << 16 };

/* An open branch, loop or call. */
struct frame {
    uint32_t position; /* Of the instruction that opens it. */
    uint32_t trip;     /* Of a loop: the iterations that it has finished. */
    bool has_mask;     /* Otherwise it runs whenever what is around it does. */
};

struct walk {
    struct arb_printer *printer;
    uint32_t current, next; /* Positions in the replay buffer. */
    uint32_t depth;
    uint32_t counters[4];                    /* IR_COUNTER, which is always known. */
    uint32_t gated_depth;                    /* The frame whose mask is in the gate, or 0. */
    struct frame frames[IR_MAX_NESTING + 2]; /* The first is the main program. */
};

static struct ir_buffered decode_instruction(const struct walk *walk, uint32_t position) {
    struct ir_buffered buffered;
    ir_replay_decode(&walk->printer->held, walk->printer->program, position, &buffered);
    return buffered;
}

static enum ir_op get_op(const struct walk *walk, uint32_t position) {
    return ir_replay_get_op(&walk->printer->held, position);
}

/* The `pass_flags` of a branch is the position after its IR_ELSE, or 0. That of a subroutine is the
 * position of its first instruction. */
static struct ir_block *get_block(const struct walk *walk, uint32_t position) {
    return ir_replay_get_block(&walk->printer->held, position);
}

/* A frame's mask is 1 or 0. The main program has none, and its lane is the gate. */
static struct ir_dst mask_at(const struct walk *walk, uint32_t depth) {
    ir_mark_register(walk->printer->program, ARB_MASKS, depth / 4);
    return ir_dst(ARB_MASKS, depth / 4, 1U << depth % 4);
}

static uint32_t masking_depth(const struct walk *walk, uint32_t depth) {
    while (depth > 0 && !walk->frames[depth].has_mask)
        depth--;
    return depth;
}

static struct ir_src lane_of(struct ir_dst dst) {
    return ir_lane(ir_read(dst), lowest_bit(dst.mask));
}

/* Whether the frame at `depth` is running. */
static struct ir_src running(const struct walk *walk, uint32_t depth) {
    depth = masking_depth(walk, depth);
    return depth > 0 ? lane_of(mask_at(walk, depth)) : ir_float(1.0F);
}

RECIPE(invert_mask, PIECE("SUB", RESULT), PIECE(", " OPAQUE_ONE ", ", A), LAST(";\n", 0))

/* Sets the mask at `depth` to `minuend` - `subtrahend`. Either is a mask or the literal 1. */
static void subtract_mask(struct walk *walk, uint32_t depth, struct ir_src minuend,
                          struct ir_src subtrahend) {
    struct ir_dst mask = mask_at(walk, depth);
    if (minuend.file == IR_LITERAL)
        arb_print(walk->printer, invert_mask,
                  &(struct ir_record){.dst = mask, .src = {subtrahend}});
    else
        arb_op(walk->printer, IR_ADD, mask, minuend, ir_negate(subtrahend));
    walk->frames[depth].has_mask = true;
    walk->gated_depth = 0;
}

static uint32_t innermost_loop(const struct walk *walk) {
    uint32_t depth = walk->depth;
    while (get_op(walk, walk->frames[depth].position) != IR_LOOP)
        depth--;
    return depth;
}

/* Sets `value` to a lane of an integer source. False if that is not known until the draw. */
static bool evaluate(const struct walk *walk, struct ir_src src, uint32_t lane, int32_t *value) {
    const struct ir_program *program = walk->printer->program;
    uint32_t bits;
    lane = ir_swizzle_lane(src.swizzle, lane);
    if (src.file == IR_LITERAL && src.type == IR_INT) {
        bits = src.index;
    } else if (src.file == IR_COUNTER) {
        bits = walk->counters[lane];
    } else if (src.file == IR_NAMED && src.index >= IR_TRIP) {
        bits = walk->frames[innermost_loop(walk)].trip;
    } else if (src.file == IR_NAMED && (src.index == IR_BUDGET || src.index == IR_BUDGET_RESERVE) &&
               !walk->printer->has_budget) {
        bits = MOST_STEPS;
    } else if (src.file == IR_INT_CONSTANT || src.file == IR_BOOL_CONSTANT) {
        const uint32_t *defined =
            arb_definition(program, src.file - (uint32_t)IR_FLOAT_CONSTANT, src.index);
        if (!defined)
            return false;
        bits = defined[lane];
    } else {
        return false;
    }
    memcpy(value, &bits, sizeof bits);
    return true;
}

enum outcome { FAILS, HOLDS, VARIES };

static enum outcome decide(const struct walk *walk, const struct ir_record *test) {
    int32_t a, b;
    if (test->detail == IR_ALWAYS)
        return HOLDS;
    if (!evaluate(walk, test->src[0], 0, &a) || !evaluate(walk, test->src[1], 0, &b))
        return VARIES;
    /* A comparison is a set of these three. */
    uint32_t order = a < b ? IR_LESS : IR_EQUAL;
    return test->detail & (a > b ? IR_GREATER : order) ? HOLDS : FAILS;
}

/* 1 where the innermost frame is running and the test holds. */
static struct ir_src passing(struct walk *walk, const struct ir_record *test, struct ir_dst dst) {
    struct ir_record comparison = arb_comparison(test, dst);
    arb_compute(walk->printer, &comparison);
    if (masking_depth(walk, walk->depth) > 0)
        arb_op(walk->printer, IR_MUL, dst, lane_of(dst), running(walk, walk->depth));
    return lane_of(dst);
}

static void enter(struct walk *walk, const struct ir_record *test, bool has_mask) {
    if (has_mask) {
        passing(walk, test, mask_at(walk, walk->depth + 1));
        walk->gated_depth = 0;
    }
    walk->frames[++walk->depth] = (struct frame){walk->current, 0, has_mask};
}

static void open_branch(struct walk *walk, const struct ir_record *branch) {
    const struct ir_block *block = get_block(walk, walk->current);
    enum outcome outcome = decide(walk, branch);
    enter(walk, branch, outcome == VARIES);
    if (outcome == FAILS)
        walk->next = block->pass_flags ? block->pass_flags : block->end;
}

static void take_else(struct walk *walk) {
    const struct frame *frame = &walk->frames[walk->depth];
    if (frame->has_mask)
        subtract_mask(walk, walk->depth, running(walk, walk->depth - 1),
                      running(walk, walk->depth));
    else
        walk->next = get_block(walk, frame->position)->end;
}

static void call(struct walk *walk, const struct ir_record *record) {
    enum outcome outcome = decide(walk, record);
    if (outcome == FAILS)
        return;
    const struct ir_block *subroutine = map_find(&walk->printer->subroutines, record->src[2].index);
    enter(walk, record, outcome == VARIES);
    walk->next = subroutine->pass_flags;
}

static void take_break(struct walk *walk, const struct ir_record *record) {
    enum outcome outcome = decide(walk, record);
    uint32_t loop = innermost_loop(walk);
    if (outcome == FAILS)
        return;
    if (outcome == VARIES && record->src[1].file == IR_INT_CONSTANT) {
        ir_refuse(walk->printer->program, "a loop count set by the host", "nv2, nv3 and nv4");
        return;
    }
    if (outcome == HOLDS && masking_depth(walk, walk->depth) <= loop) {
        walk->next =
            decode_instruction(walk, get_block(walk, walk->frames[loop].position)->end).next;
        walk->depth = loop - 1;
        return;
    }
    struct ir_src leaving = running(walk, walk->depth);
    if (outcome == VARIES)
        leaving = passing(walk, record, arb_work(walk->printer, ARB_STAGED, IR_X));
    for (uint32_t depth = loop; depth <= walk->depth; depth++) {
        if (depth == loop || walk->frames[depth].has_mask)
            subtract_mask(walk, depth, running(walk, depth), leaving);
    }
}

static void close_frame(struct walk *walk) {
    struct frame *frame = &walk->frames[walk->depth];
    struct ir_buffered opener = decode_instruction(walk, frame->position);
    if (opener.record.op == IR_LOOP && ++frame->trip < opener.record.src[1].index) {
        walk->next = opener.next;
        return;
    }
    if (opener.record.op == IR_CALL)
        walk->next = opener.next;
    walk->depth--;
}

/* IR_MOV pushes or pops aL, and IR_IMAD steps it. */
WRAPS static void set_counters(struct walk *walk, const struct ir_record *record) {
    int32_t values[4] = {};
    for (uint32_t i = 0; i < 4; i++) {
        if (record->op == IR_MOV)
            evaluate(walk, record->src[0], i, &values[i]);
        else
            evaluate(walk, record->src[i], 0, &values[i]);
    }
    if (record->op == IR_MOV)
        memcpy(walk->counters, values, sizeof values);
    else
        walk->counters[0] = (uint32_t)values[0] * (uint32_t)values[1] + (uint32_t)values[2];
}

static bool is_in_reach(const struct ir_program *program, uint32_t file, uint32_t index) {
    if (file != IR_FLOAT_CONSTANT)
        return index < ARB_PORTS && (program->declared[file - IR_INPUT] >> index & 1);
    return index < program->indexable_constants ||
           (index < program->register_counts[SLUICE_SET_FLOAT] &&
            arb_definition(program, SLUICE_SET_FLOAT, index));
}

/* Turns a load or a store through aL into a move. False if there is nothing to do. */
WRAPS static bool resolve_access(const struct walk *walk, struct ir_record *record) {
    struct ir_program *program = walk->printer->program;
    enum ir_file file = (enum ir_file)record->detail;
    uint32_t index = walk->counters[0] + record->src[1].index;
    bool in_reach = is_in_reach(program, file, index), stores = record->op == IR_STORE;
    if (in_reach)
        ir_mark_register(program, file, index);
    record->op = IR_MOV;
    if (stores) {
        record->dst = ir_dst(file, index, IR_XYZW);
        record->src[0] = record->src[2];
    } else {
        record->src[0] = in_reach ? ir_src(file, index) : ir_float(0.0F);
    }
    return in_reach || !stores;
}

RECIPE(set_gate, PIECE("MAD live0.x, ", A), PIECE(", 4.0, -2.0;\n", NOTHING),
       PIECE("ADD live0.x, live0, " OPAQUE_ZERO ";\n", NOTHING),
       LAST("MUL live0.x, live0, 3.0e38;\n", 0))

RECIPE(merge_by_bounds, PIECE("MAX t0, ", B), PIECE(", -live0.x;\nMAX t1, ", C),
       PIECE(", live0.x;\nMIN", RESULT), LAST(", t0, t1;\n", 2))

/* The gate is the mask as an infinity of either sign; see choose_by_bounds in recipes.c. */
static void merge_by_gate(struct walk *walk, uint32_t depth, struct ir_record *choice) {
    if (walk->gated_depth != depth)
        arb_print(walk->printer, set_gate,
                  &(struct ir_record){.dst = mask_at(walk, 0), .src = {choice->src[0]}});
    walk->gated_depth = depth;
    arb_print(walk->printer, merge_by_bounds, choice);
}

RECIPE(merge_by_cmp, PIECE("CMP", RESULT), PIECE(", -", A), PIECE(", ", B), PIECE(", ", C),
       LAST(";\n", 0))

/* Scratch does not outlive its instruction, so it needs no mask. */
static void emit_masked(struct walk *walk, struct ir_record *record) {
    struct arb_printer *printer = walk->printer;
    uint32_t depth = masking_depth(walk, walk->depth);
    if (depth == 0 || record->dst.file == IR_SCRATCH) {
        arb_emit_plain(printer, record);
        return;
    }
    struct ir_record choice = {.dst = record->dst,
                               .src = {running(walk, depth), record->src[0], ir_read(record->dst)}};
    choice.dst.saturate = false;
    if (record->op != IR_MOV || record->dst.saturate || (record->src[0].modifiers & IR_ABSOLUTE)) {
        struct ir_dst staged = arb_work(printer, ARB_STAGED, record->dst.mask);
        staged.saturate = record->dst.saturate;
        record->dst = staged;
        arb_emit_plain(printer, record);
        choice.src[1] = ir_read(staged);
    }
    if (printer->dialect->has_cmp)
        arb_print(printer, merge_by_cmp, &choice);
    else
        merge_by_gate(walk, depth, &choice);
}

static void take_operation(struct walk *walk, struct ir_record *record) {
    bool is_access = record->op == IR_LOAD || record->op == IR_STORE;
    if (record->dst.file == IR_COUNTER)
        set_counters(walk, record);
    else if (record->dst.file == IR_NAMED && !walk->printer->has_budget)
        return;
    else if (!is_access || record->src[0].file != IR_COUNTER || resolve_access(walk, record))
        emit_masked(walk, record);
}

/* False at the end of the main program. */
static bool step(struct walk *walk) {
    struct ir_buffered buffered;
    ir_replay_decode(&walk->printer->held, walk->printer->program, walk->next, &buffered);
    walk->current = walk->next;
    walk->next = buffered.next;
    switch (buffered.record.op) {
    case IR_IF:
        open_branch(walk, &buffered.record);
        break;
    case IR_ELSE:
        take_else(walk);
        break;
    case IR_LOOP:
        enter(walk, &buffered.record, false);
        break;
    case IR_BREAK:
        take_break(walk, &buffered.record);
        break;
    case IR_CALL:
        call(walk, &buffered.record);
        break;
    case IR_END:
        if (walk->depth == 0)
            return false;
        close_frame(walk);
        break;
    default:
        take_operation(walk, &buffered.record);
        break;
    }
    return true;
}

static void flatten(struct arb_printer *printer) {
    struct ir_program *program = printer->program;
    struct walk walk = {.printer = printer};
    /* A budget that no unrolled program can spend is left out. */
    printer->has_budget = program->options->loop_budget < MOST_STEPS;
    for (uint32_t steps = 0; !diag_failed(program->diag) && step(&walk); steps++) {
        if (steps == MOST_STEPS)
            ir_refuse(program, "more than 65536 operations once loops are unrolled",
                      "nv2, nv3 and nv4");
    }
    ir_replay_clear(&printer->held);
}

/* Records the targets of jumps, after `record` has been appended. */
static void record_jump_target(struct arb_printer *printer, const struct ir_record *record) {
    struct ir_block *block = ir_replay_get_block(&printer->held, printer->held.open_block);
    block->pass_flags = printer->held.end;
    if (record->op == IR_BEGIN_SUBROUTINE)
        map_insert(&printer->subroutines, printer->program->arena, record->src[0].index, block);
}

void arb_hold(void *state, const struct ir_record *record) {
    struct arb_printer *printer = state;
    if (record->op < IR_BEGIN_LOADER) {
        if (!diag_failed(printer->program->diag) &&
            ir_replay_append(&printer->held, printer->program, record) &&
            (record->op == IR_ELSE || record->op == IR_BEGIN_SUBROUTINE))
            record_jump_target(printer, record);
        return;
    }
    if (!diag_failed(printer->program->diag))
        flatten(printer);
    arb_begin_closing_part(printer, record);
}
