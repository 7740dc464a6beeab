/* Blocks and subroutines around the statements. */
#include "generator/d3d9/draft.h"

enum { MOST_LABELS = 3, MOST_BLOCKS = 6, LONGEST_SUBROUTINE = 12 };

enum block { BLOCK_IF, BLOCK_ELSE, BLOCK_REP, BLOCK_LOOP };

struct subroutine {
    unsigned label;
    unsigned loops_above; /* The most loops that may be open where it is called. */
};

struct routine {
    const struct subroutine *callees; /* Calls only go forward. */
    unsigned callee_count;
    unsigned loops_above;
    bool is_main;
    enum block blocks[MOST_BLOCKS];
    unsigned depth;
};

static unsigned most_loops(const struct draft *d) {
    return d->model->level == 20 ? 1 : 4;
}

static unsigned count_blocks(const struct routine *r, enum block kind) {
    unsigned count = 0;
    for (unsigned i = 0; i < r->depth; i++)
        count += r->blocks[i] == kind;
    return count;
}

static unsigned own_loops(const struct routine *r) {
    return count_blocks(r, BLOCK_REP) + count_blocks(r, BLOCK_LOOP);
}

static bool has_loop_instruction(const struct draft *d) {
    return !d->model->pixel || d->model->level == 30;
}

static unsigned any_integer(struct draft *d) {
    return d->first_integer + below(d->dice, INTEGER_WINDOW);
}

static void emit_condition(struct draft *d) {
    if (d->predicates && one_in(d->dice, 2)) {
        emit_predicate(d, SCALAR);
    } else {
        emit(d, "%s", one_in(d->dice, 4) ? "!" : "");
        emit(d, "b%u", any_integer(d));
    }
    emit(d, "\n");
}

static void emit_test(struct draft *d, const char *name) {
    emit_comparison(d, name);
    emit_source(d, SCALAR | FIRST);
    emit_source(d, SCALAR);
    emit(d, "\n");
}

static void open_block(struct draft *d, struct routine *r) {
    enum block kind = BLOCK_IF;
    if (r->loops_above + own_loops(r) < most_loops(d) && one_in(d->dice, 2))
        kind = has_loop_instruction(d) && !one_in(d->dice, 3) ? BLOCK_LOOP : BLOCK_REP;
    r->blocks[r->depth++] = kind;

    if (kind != BLOCK_IF) {
        emit(d, "%s i%u\n", kind == BLOCK_LOOP ? "loop aL," : "rep", any_integer(d));
    } else if (d->model->level > 20 && one_in(d->dice, 2)) {
        emit_test(d, "if");
    } else {
        emit(d, "if ");
        emit_condition(d);
    }
}

static void close_block(struct draft *d, struct routine *r) {
    static const char *const ends[] = {"endif", "endif", "endrep", "endloop"};
    emit(d, "%s\n", ends[r->blocks[--r->depth]]);
}

static void leave_block(struct draft *d, struct routine *r) {
    if (r->blocks[r->depth - 1] == BLOCK_IF && one_in(d->dice, 2)) {
        r->blocks[r->depth - 1] = BLOCK_ELSE;
        emit(d, "else\n");
    } else {
        close_block(d, r);
    }
}

static void emit_break(struct draft *d) {
    if (d->predicates && one_in(d->dice, 2)) {
        emit(d, "breakp ");
        emit_predicate(d, SCALAR);
        emit(d, "\n");
    } else if (one_in(d->dice, 4)) {
        emit(d, "break\n");
    } else {
        emit_test(d, "break");
    }
}

static void emit_call(struct draft *d, const struct routine *r) {
    const struct subroutine *callee = &r->callees[below(d->dice, r->callee_count)];
    if (r->loops_above + own_loops(r) > callee->loops_above)
        return;
    if (one_in(d->dice, 2)) {
        emit(d, "call l%u\n", callee->label);
    } else {
        emit(d, "callnz l%u, ", callee->label);
        emit_condition(d);
    }
}

/* Direct3D does not say whether a subroutine sees its caller's aL. */
static void note_place(struct draft *d, const struct routine *r) {
    bool inherits = !r->is_main && !d->comparable && has_loop_instruction(d);
    d->has_counter = inherits || count_blocks(r, BLOCK_LOOP) > 0;
    d->nested = !r->is_main || r->depth > 0;
}

static void emit_routine(struct draft *d, struct routine *r, unsigned length) {
    for (unsigned i = 0; i < length; i++) {
        note_place(d, r);
        if (r->depth > 0 && one_in(d->dice, 3))
            leave_block(d, r);
        else if (d->model->integers > 0 && r->depth < MOST_BLOCKS && one_in(d->dice, 4))
            open_block(d, r);
        else if (d->model->level > 20 && own_loops(r) > 0 && one_in(d->dice, 4))
            emit_break(d);
        else if (r->callee_count > 0 && one_in(d->dice, 3))
            emit_call(d, r);
        note_place(d, r);
        emit_statement(d);
    }
    while (r->depth > 0)
        close_block(d, r);
    note_place(d, r);
}

/* The most statements that fit the model's slots when each is its most costly. */
static unsigned comparable_length(const struct model *model) {
    if (model->level == 30)
        return 40;
    return model->pixel ? 5 : 10;
}

void emit_program(struct draft *d, unsigned length) {
    if (d->comparable)
        length = min_u32(length, comparable_length(d->model));
    emit_declarations(d);
    emit_prologue(d);

    struct subroutine subroutines[MOST_LABELS];
    unsigned count = 0;
    if (d->model->integers > 0 && one_in(d->dice, 3))
        count = 1 + below(d->dice, MOST_LABELS);
    unsigned shuffle = below(d->dice, d->model->level == 30 ? 2048 : 16);
    for (unsigned i = 0; i < count; i++)
        subroutines[i] = (struct subroutine){shuffle ^ i, below(d->dice, most_loops(d) + 1)};
    /* Calls multiply, so long subroutines would be too much once inlined. */
    unsigned share = min_u32(length / (2 * MOST_LABELS) + 1, LONGEST_SUBROUTINE);

    struct routine top = {.callees = subroutines, .callee_count = count, .is_main = true};
    emit_routine(d, &top, length - min_u32(length, count * share / 2));
    emit_epilogue(d);
    if (count > 0 || (d->model->integers > 0 && one_in(d->dice, 8)))
        emit(d, "ret\n");

    for (unsigned i = 0; i < count; i++) {
        struct routine routine = {.callees = &subroutines[i + 1],
                                  .callee_count = d->model->level == 20 ? 0 : count - i - 1,
                                  .loops_above = subroutines[i].loops_above};
        emit(d, "label l%u\n", subroutines[i].label);
        emit_routine(d, &routine, share);
        emit(d, "ret\n");
    }
}
