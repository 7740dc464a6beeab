/* Branches, loops and calls, as the NV profiles have them. */
#include "emit/arb/printer.h"

/* The least that the specifications promise. */
enum { MOST_CALLS = 4, MOST_BRANCHES = 48, MOST_REPEATS = 255 };

/* The accessors are numbered after the subroutines. */
enum { SUBROUTINES = 2048, FUNCTIONS = SUBROUTINES + 2 * IR_FILE_COUNT };

static uint32_t accessor_number(bool stores, uint32_t file) {
    return SUBROUTINES + 2 * file + stores;
}

static char *put_function(char *at, uint32_t number) {
    if (number < SUBROUTINES)
        return put_u32(PUT(at, "sub"), number);
    at = number % 2 ? PUT(at, "store_") : PUT(at, "load_");
    return arb_put_register(at, (enum ir_file)((number - SUBROUTINES) / 2), 0) - 1;
}

static char *begin_line(const struct arb_printer *printer, const char *text) {
    return put_string(writer_reserve(printer->writer), text);
}

static void write_label(const struct arb_printer *printer, const char *before, uint32_t label,
                        const char *after) {
    writer_commit(printer->writer, put_string(put_u32(begin_line(printer, before), label), after));
}

RECIPE(compared_operands, PIECE(" t0.x, ", A), PIECE(", ", B), LAST(";\n", 1))

/* Sets the condition code's x to NE if the test holds. Returns how a statement then ends. */
static const char *set_codes(struct arb_printer *printer, const struct ir_record *test) {
    static const char *const names[] = {"SLT", "SGE", "SEQ", "SNE"};
    if (test->detail == IR_ALWAYS)
        return ";\n";
    struct ir_record comparison = arb_comparison(test, ir_dst(ARB_WORK, 0, IR_X));
    writer_commit(printer->writer, put_short(begin_line(printer, names[comparison.op - IR_SLT]),
                                             &printer->dialect->sets_codes));
    arb_print(printer, compared_operands, &comparison);
    return " (NE.x);\n";
}

static bool has_blocks(const struct arb_printer *printer) {
    return printer->dialect->flow == ARB_BLOCKS;
}

static uint32_t open_block(struct arb_printer *printer, uint32_t bound) {
    printer->sure_lanes = 0;
    printer->open[printer->open_count++] = (struct arb_block){printer->label_count, bound, false};
    return printer->label_count++;
}

static void open_branch(struct arb_printer *printer, const struct ir_record *record) {
    uint32_t label = open_block(printer, 0);
    set_codes(printer, record);
    if (++printer->depths.branches > MOST_BRANCHES && has_blocks(printer))
        ir_refuse(printer->program, "branches nested more than 48 deep", "arb1 and any GLSL");
    if (has_blocks(printer))
        ARB_WRITE(printer, "IF NE.x;\n");
    else
        write_label(printer, "BRA else", label, " (EQ.x);\n");
}

static void write_else(struct arb_printer *printer) {
    struct arb_block *block = &printer->open[printer->open_count - 1];
    block->has_else = true;
    if (has_blocks(printer)) {
        ARB_WRITE(printer, "ELSE;\n");
        return;
    }
    write_label(printer, "BRA end", block->label, ";\n");
    write_label(printer, "else", block->label, ":\n");
}

static void open_loop(struct arb_printer *printer, const struct ir_record *record) {
    bool is_short = arb_is_pixel(printer) && printer->profile != ARB_NV4;
    uint32_t bound = min_u32(record->src[1].index, is_short ? MOST_REPEATS : ARB_MOST_COUNT);
    arb_move(printer, ir_write(record->src[0], IR_X), ir_int(0));
    uint32_t label = open_block(printer, bound);
    printer->depths.loops++;
    printer->has_loops = true;
    if (has_blocks(printer))
        write_label(printer, "REP {", bound, ".0};\n");
    else
        write_label(printer, "loop", label, ":\n");
}

static void write_break(struct arb_printer *printer, const struct ir_record *record) {
    const char *ending = set_codes(printer, record);
    const struct arb_block *loop = &printer->open[printer->open_count - 1];
    while (loop->bound == 0)
        loop--;
    if (has_blocks(printer))
        writer_commit(printer->writer, put_string(begin_line(printer, "BRK"), ending));
    else
        write_label(printer, "BRA end", loop->label, ending);
}

static void close_loop(struct arb_printer *printer, const struct arb_block *loop) {
    struct ir_src trip = ir_named(IR_TRIP + --printer->depths.loops - printer->outer_loops);
    arb_op(printer, IR_ADD, ir_write(trip, IR_X), trip, ir_int(1));
    if (has_blocks(printer)) {
        ARB_WRITE(printer, "ENDREP;\n");
        return;
    }
    struct ir_record again = {.detail = IR_LESS, .src = {trip, ir_int((int32_t)loop->bound)}};
    write_label(printer, "BRA loop", loop->label, set_codes(printer, &again));
    write_label(printer, "end", loop->label, ":\n");
}

static void close_block(struct arb_printer *printer) {
    const struct arb_block *block = &printer->open[--printer->open_count];
    if (block->bound == 0)
        printer->depths.branches--;
    if (block->bound > 0)
        close_loop(printer, block);
    else if (has_blocks(printer))
        ARB_WRITE(printer, "ENDIF;\n");
    else
        write_label(printer, block->has_else ? "end" : "else", block->label, ":\n");
    if (printer->open_count == 0 && !printer->callers)
        printer->sure_lanes = IR_XYZW;
}

/* Calls go only forward, so a function's depths are complete when it begins. */
static void call(struct arb_printer *printer, uint32_t number, const char *ending) {
    if (!printer->callers) {
        printer->callers = ARENA_ARRAY(printer->program->arena, struct arb_depths, FUNCTIONS);
        if (!printer->callers)
            return;
        memset(printer->callers, 0, FUNCTIONS * sizeof *printer->callers);
    }
    /* The function is printed later, and must not count on what is written in between. */
    printer->sure_lanes = 0;
    struct arb_depths here = printer->depths, *there = &printer->callers[number];
    there->calls = (uint8_t)max_u32(there->calls, here.calls + 1U);
    there->branches = (uint8_t)max_u32(there->branches, here.branches);
    there->loops = (uint8_t)max_u32(there->loops, here.loops);
    if (there->calls > MOST_CALLS)
        ir_refuse(printer->program, "calls nested more than 4 deep", "arb1 and any GLSL");
    writer_commit(printer->writer,
                  put_string(put_function(begin_line(printer, "CAL "), number), ending));
}

static void call_accessor(struct arb_printer *printer, const struct ir_record *record) {
    struct ir_src element = ir_named(IR_ELEMENT);
    bool stores = record->op == IR_STORE;
    printer->has_accessors = true;
    arb_op(printer, IR_ADD, ir_write(ir_named(IR_INDEX), IR_X), ir_lane(record->src[0], 0),
           record->src[1]);
    arb_move(printer, ir_write(element, IR_XYZW), stores ? record->src[2] : ir_float(0.0F));
    call(printer, accessor_number(stores, record->detail), ";\n");
    if (!stores)
        arb_move(printer, record->dst, element);
}

/* The main program does not fall into the functions after it, but calls what comes after them. */
void arb_begin_function(struct arb_printer *printer, const struct ir_record *record) {
    uint32_t number = record->op == IR_BEGIN_SUBROUTINE
                          ? record->src[0].index
                          : accessor_number(record->op == IR_BEGIN_STORER, record->detail);
    if (!printer->has_functions)
        ARB_WRITE(printer, "CAL finish;\nRET;\n");
    printer->has_functions = printer->in_function = true;
    if (printer->callers)
        printer->depths = printer->callers[number];
    printer->outer_loops = printer->depths.loops;
    writer_commit(printer->writer, PUT(put_function(begin_line(printer, ""), number), ":\n"));
}

void arb_emit_flow(struct arb_printer *printer, const struct ir_record *record) {
    switch (record->op) {
    case IR_IF:
        open_branch(printer, record);
        break;
    case IR_ELSE:
        write_else(printer);
        break;
    case IR_LOOP:
        open_loop(printer, record);
        break;
    case IR_BREAK:
        write_break(printer, record);
        break;
    case IR_CALL:
        call(printer, record->src[2].index, set_codes(printer, record));
        break;
    case IR_LOAD:
    case IR_STORE:
        call_accessor(printer, record);
        break;
    case IR_BEGIN_SUBROUTINE:
        arb_begin_function(printer, record);
        break;
    default: /* The end of a block or of a function. */
        if (printer->open_count > 0)
            close_block(printer);
        else if (printer->in_function)
            ARB_WRITE(printer, "RET;\n");
        break;
    }
}
