#include "ir/harden.h"

#include "ir/build.h"
#include "ir/uniformity.h"

/* A loop this short needs no budget unless it is inside another. */
enum { SHORT_LOOP = 255 };

struct ir_src ir_load(struct ir_program *program, enum ir_file file, struct ir_src index,
                      uint32_t offset) {
    struct ir_dst value = program->register_type == IR_FLOAT ? ir_scratch(program, IR_XYZW)
                                                             : ir_scratch_bits(program, IR_XYZW);
    struct ir_record load = {IR_LOAD, file, value, {index, ir_int((int32_t)offset)}};
    program->accesses[IR_LOADED][file] = true;
    ir_emit(program, &load);
    return ir_read(value);
}

void ir_store(struct ir_program *program, enum ir_file file, struct ir_src index, uint32_t offset,
              struct ir_src value) {
    struct ir_record store = {
        .op = IR_STORE, .detail = file, .src = {index, ir_int((int32_t)offset), value}};
    program->accesses[IR_STORED][file] = true;
    ir_emit(program, &store);
}

/* Gives each register in `set`, counted from `first`, a case of its own. No array is indexed, so
 * no index can go astray. */
static void emit_cases(struct ir_program *program, int kind, enum ir_file file, uint32_t first,
                       uint64_t set) {
    struct ir_dst element =
        ir_write(ir_typed(ir_named(IR_ELEMENT), program->register_type), IR_XYZW);
    for (; set; set &= set - 1) {
        struct ir_dst reg = ir_write(ir_register(program, file, first + lowest_bit(set)), IR_XYZW);
        ir_when(program, IR_IF, ir_named(IR_INDEX), IR_EQUAL, ir_int((int32_t)reg.index));
        if (kind == IR_LOADED)
            ir_op1(program, IR_MOV, element, ir_read(reg));
        else
            ir_op1(program, IR_MOV, reg, ir_read(element));
        ir_mark(program, IR_END, 0);
    }
}

/* The array is read at an index that is in range even where the read is skipped, since a driver may
 * run both sides of a branch. */
static void emit_array_read(struct ir_program *program) {
    struct ir_src index = ir_named(IR_INDEX);
    struct ir_dst safe = ir_dst(IR_ADDRESS, 1, IR_X);
    struct ir_record read = {
        IR_READ_ARRAY, IR_FLOAT_CONSTANT, ir_dst(IR_NAMED, IR_ELEMENT, IR_XYZW), {index}};
    if (!ir_guarded(program, SLUICE_GUARD_BOUNDS)) {
        ir_emit(program, &read);
        return;
    }
    ir_op1(program, IR_MOV, safe, ir_int(0));
    ir_when(program, IR_IF, index, IR_GREATER, ir_int(0));
    ir_when(program, IR_IF, index, IR_LESS, ir_int((int32_t)program->indexable_constants));
    ir_op1(program, IR_MOV, safe, index);
    ir_mark(program, IR_END, 0);
    ir_mark(program, IR_END, 0);
    read.src[0] = ir_read(safe);
    ir_when(program, IR_IF, index, IR_EQUAL, ir_read(safe));
    ir_emit(program, &read);
    ir_mark(program, IR_END, 0);
}

static void emit_constant_loader(struct ir_program *program) {
    bool has_arrays =
        program->stage == SLUICE_STAGE_VERTEX || ir_has(program, IR_HAS_PIXEL_INDEXING);
    ir_mark(program, IR_BEGIN_LOADER, IR_FLOAT_CONSTANT);
    if (has_arrays)
        emit_array_read(program);
    /* Definitions come second, so that they win over whatever the host has uploaded. */
    for (uint32_t number = 0; number < ir_page_count(program, SLUICE_SET_FLOAT); number++) {
        const struct ir_page *page = ir_find_page(program, SLUICE_SET_FLOAT, number);
        uint64_t cases = page ? page->defined : 0;
        if (!has_arrays)
            cases |= bits_below(program->indexable_constants, number);
        emit_cases(program, IR_LOADED, IR_FLOAT_CONSTANT, number * 64, cases);
    }
    ir_mark(program, IR_END_LOADER, 0);
}

static void emit_port_accessor(struct ir_program *program, int kind, enum ir_file file) {
    if (!program->accesses[kind][file])
        return;
    ir_mark(program, kind == IR_LOADED ? IR_BEGIN_LOADER : IR_BEGIN_STORER, file);
    emit_cases(program, kind, file, 0, program->declared[file - IR_INPUT]);
    ir_mark(program, kind == IR_LOADED ? IR_END_LOADER : IR_END, 0);
}

void ir_emit_accessors(struct ir_program *program) {
    if (program->accesses[IR_LOADED][IR_FLOAT_CONSTANT])
        emit_constant_loader(program);
    for (enum ir_file file = IR_INPUT; file <= IR_PATCH; file++) {
        emit_port_accessor(program, IR_LOADED, file);
        emit_port_accessor(program, IR_STORED, file);
    }
}

struct ir_budget ir_split_budget(const struct ir_program *program) {
    uint32_t total = program->options->loop_budget;
    if (total <= 2 * IR_BUDGET_REFILL || ir_has(program, IR_HAS_INTEGER_ATTRIBUTES))
        return (struct ir_budget){total, 0};
    return (struct ir_budget){total % IR_BUDGET_REFILL, total / IR_BUDGET_REFILL};
}

/* Comparing the counter with the reserve, which is at most 32, tests in one branch that the counter
 * is low and that the reserve is not empty. */
static void refill_budget(struct ir_program *program) {
    struct ir_src budget = ir_named(IR_BUDGET), reserve = ir_named(IR_BUDGET_RESERVE);
    ir_when(program, IR_IF, budget, IR_LESS, reserve);
    ir_op2(program, IR_IADD, ir_write(budget, IR_X), budget, ir_int(IR_BUDGET_REFILL));
    ir_op2(program, IR_IADD, ir_write(reserve, IR_X), reserve, ir_int(-1));
    ir_mark(program, IR_END, 0);
}

/* `is_source_loop` is false for a loop that lowering adds, which cannot contain a barrier. */
static void consume_budget(struct ir_program *program, bool is_source_loop) {
    struct ir_src budget = ir_named(IR_BUDGET);
    struct ir_record exit = {.op = IR_BREAK, .detail = IR_LESS_EQUAL, .src = {budget, ir_int(0)}};
    if (!ir_guarded(program, SLUICE_GUARD_LOOPS))
        return;
    if (ir_split_budget(program).reserve > 0)
        refill_budget(program);
    if (is_source_loop)
        ir_emit_flow(program, exit);
    else
        ir_emit(program, &exit);
    ir_op2(program, IR_IADD, ir_write(budget, IR_X), budget, ir_int(-1));
}

void ir_spend_budget(struct ir_program *program) {
    consume_budget(program, false);
}

/* The inner loop runs once and has no effect, but a driver cannot prove either. */
void ir_open_loop(struct ir_program *program, struct ir_record loop, bool is_source_loop) {
    struct ir_src zero = ir_read_address(IR_OPAQUE_ZERO);
    struct ir_record inner_loop = {.op = IR_LOOP};
    if (is_source_loop)
        ir_emit_flow(program, loop);
    else
        ir_emit(program, &loop);
    if (!ir_needs_inner_loop(program))
        return;
    if (!ir_has(program, IR_HAS_INTEGER_ATTRIBUTES)) { /* WebGL 1 has only counted loops. */
        inner_loop.src[0] = ir_named(IR_TRIP);
        inner_loop.src[1] = ir_int(SHORT_LOOP);
    }
    ir_emit(program, &inner_loop);
    ir_op2(program, IR_IMUL, ir_address(IR_OPAQUE_ZERO), zero, zero);
    ir_when(program, IR_BREAK, zero, IR_EQUAL, ir_int(0));
    ir_mark(program, IR_END, 0);
    ir_when(program, IR_BREAK, zero, IR_GREATER, ir_int(0));
}

struct ir_src ir_begin_loop(struct ir_program *program, struct ir_src count, uint32_t most) {
    bool guarded = ir_guarded(program, SLUICE_GUARD_LOOPS);
    bool may_be_nested = program->loop_depth > 0 || program->in_subroutine;
    struct ir_src trip = ir_named(IR_TRIP + program->loop_depth++);
    struct ir_src bound = ir_int(guarded ? (int32_t)most : INT32_MAX);

    ir_open_loop(program, (struct ir_record){.op = IR_LOOP, .src = {trip, bound}}, false);
    ir_when(program, IR_BREAK, trip, IR_GREATER_EQUAL, count);
    if (may_be_nested || most > SHORT_LOOP)
        ir_spend_budget(program);
    return trip;
}

void ir_begin_open_loop(struct ir_program *program) {
    program->loop_depth++;
    ir_open_loop(program, (struct ir_record){.op = IR_LOOP}, true);
    consume_budget(program, true); /* At the top, where `continue` cannot skip it. */
}

void ir_end_loop(struct ir_program *program) {
    program->loop_depth--;
    ir_emit_flow(program, (struct ir_record){.op = IR_END});
}

void ir_start_guards(struct ir_program *program) {
    if (!ir_is_used(program, IR_NAMED, IR_BUDGET))
        return;
    struct ir_budget budget = ir_split_budget(program);
    ir_op1(program, IR_MOV, ir_write(ir_named(IR_BUDGET), IR_X), ir_int((int32_t)budget.counter));
    if (budget.reserve > 0)
        ir_op1(program, IR_MOV, ir_write(ir_named(IR_BUDGET_RESERVE), IR_X),
               ir_int((int32_t)budget.reserve));
}
