/* The output guards. Front ends can index and loop only through these, and the guards are
 * themselves records, so every emitter gets them. */
#ifndef SLUICE_IR_HARDEN_H
#define SLUICE_IR_HARDEN_H

#include "ir/program.h"

/* Register `index + offset` of IR_FLOAT_CONSTANT, IR_INPUT, IR_OUTPUT or IR_PATCH, in scratch. Out
 * of range, it is zero. The last three are in range if they are declared. */
struct ir_src ir_load(struct ir_program *program, enum ir_file file, struct ir_src index,
                      uint32_t offset);

/* Writes all of register `index + offset`, if that is in range. */
void ir_store(struct ir_program *program, enum ir_file file, struct ir_src index, uint32_t offset,
              struct ir_src value);

/* Defines the functions that those two call. It comes after the last subroutine. */
void ir_emit_accessors(struct ir_program *program);

/* Emits the IR_LOOP `loop`, with an inner loop if ir_needs_inner_loop(). `is_source_loop` is false
 * for a loop that cannot contain a barrier. */
void ir_open_loop(struct ir_program *program, struct ir_record loop, bool is_source_loop);

/* Opens a loop that runs `count` times, but at most `most`. Returns the iteration's number. */
struct ir_src ir_begin_loop(struct ir_program *program, struct ir_src count, uint32_t most);

/* Opens a loop that runs until it is left, or the budget is spent. */
void ir_begin_open_loop(struct ir_program *program);

void ir_end_loop(struct ir_program *program);

/* Leaves the loop if the budget is spent, and otherwise takes one from it. For a loop of retries,
 * whose first try is free. */
void ir_spend_budget(struct ir_program *program);

/* The loop budget is `counter + reserve * IR_BUDGET_REFILL`. */
struct ir_budget {
    uint32_t counter, reserve;
};

enum { IR_BUDGET_REFILL = 1 << 23 };

/* The initial values of IR_BUDGET and IR_BUDGET_RESERVE. A target that may store integers as floats
 * counts exactly only up to 2^24, so there a larger budget has a reserve. */
struct ir_budget ir_split_budget(const struct ir_program *program);

/* In the entry point, before the main program runs. */
void ir_start_guards(struct ir_program *program);

/* Adds one instruction or declaration to a front end's count. False once it passes the limit. */
static inline bool ir_count_statement(struct ir_program *program, uint32_t *count) {
    uint32_t limit = program->options->limits.instructions;
    return ++*count <= limit ||
           diag_fail(program->diag, SLUICE_E_LIMIT, "the shader passes the limit instructions (%u)",
                     (unsigned)limit);
}

#endif
