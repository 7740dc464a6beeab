/* Buffers the instructions, and records what their traversal has to know in advance. */
#include "emit/tgsi/output.h"

/* A subroutine is identified by its operand, which the main program lacks, and an accessor by its
 * file. */
static uint64_t get_function_key(enum ir_op kind, uint32_t file, const struct ir_src *subroutine) {
    if (kind != IR_BEGIN_SUBROUTINE)
        return (uint64_t)kind << 32 | file;
    return subroutine->file == IR_NONE ? UINT32_MAX : subroutine->index;
}

/* An unconditional return outside any block needs no jump: the rest is dropped. */
static void mark_early_exit(const struct ir_replay *replay, const struct ir_record *jump) {
    uint32_t position = replay->open_block;
    struct ir_block *block = ir_replay_get_block(replay, position);
    if (jump->op == IR_RETURN && jump->detail == IR_ALWAYS && block->parent == IR_NO_BLOCK)
        return;
    while (block->parent != IR_NO_BLOCK &&
           (jump->op == IR_RETURN || ir_replay_get_op(replay, position) != IR_LOOP)) {
        position = block->parent;
        block = ir_replay_get_block(replay, position);
    }
    block->pass_flags = TGSI_HAS_EARLY_EXIT;
}

static void record_function(struct tgsi_output *out, const struct ir_record *opener) {
    uint32_t *position = ARENA_ARRAY(out->program->arena, uint32_t, 1);
    if (position && map_insert(&out->functions, out->program->arena,
                               get_function_key(opener->op, opener->detail, opener->src), position))
        *position = out->replay.open_block;
}

/* The call writes these two, even if the accessor has no registers to choose from. */
static void mark_accessor_registers(struct ir_program *program) {
    ir_mark_register(program, IR_NAMED, IR_INDEX);
    ir_mark_register(program, IR_NAMED, IR_ELEMENT);
}

void tgsi_buffer_instruction(void *output, const struct ir_record *record) {
    struct tgsi_output *out = output;
    if (diag_failed(out->program->diag) || !ir_replay_append(&out->replay, out->program, record))
        return;
    if (record->op == IR_RETURN || record->op == IR_CONTINUE)
        mark_early_exit(&out->replay, record);
    if (record->op == IR_BEGIN_LOADER || record->op == IR_BEGIN_STORER)
        mark_accessor_registers(out->program);
    if (record->op >= IR_BEGIN_SUBROUTINE && record->op != IR_END_LOADER)
        record_function(out, record);
}

uint32_t tgsi_find_function(const struct tgsi_output *out, const struct ir_record *caller) {
    enum ir_op kind = IR_BEGIN_ENTRY;
    if (caller->op == IR_CALL)
        kind = IR_BEGIN_SUBROUTINE;
    else if (caller->op != IR_BEGIN_ENTRY)
        kind = caller->op == IR_LOAD ? IR_BEGIN_LOADER : IR_BEGIN_STORER;
    const uint32_t *position =
        map_find(&out->functions, get_function_key(kind, caller->detail, &caller->src[2]));
    return *position;
}
