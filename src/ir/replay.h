/* The replay buffer: IR instructions that a pass buffers in order to look ahead. They are encoded
 * in about 12 bytes each, in chunks that never move. A position identifies an instruction;
 * positions start at 0 and increase, but are not consecutive. */
#ifndef SLUICE_IR_REPLAY_H
#define SLUICE_IR_REPLAY_H

#include "ir/program.h"

enum { IR_MAX_BUFFERED = 1 << 18, IR_CHUNK_BYTES = 2048 };

#define IR_NO_BLOCK UINT32_MAX

/* Stored with each instruction that opens a block or a function. */
struct ir_block {
    uint32_t parent;     /* The position of the enclosing block, or IR_NO_BLOCK. */
    uint32_t end;        /* The position of the instruction that closes this block. */
    uint32_t pass_flags; /* For the pass that owns the buffer; initially 0. */
};

struct ir_replay {
    struct arena_bytes chunks; /* A pointer to each chunk. */
    uint32_t end;              /* The position of the next instruction to be appended. */
    uint32_t instruction_count;
    uint32_t open_block; /* The position of the innermost open block, or IR_NO_BLOCK. */
};

struct ir_buffered {
    struct ir_record record;
    uint32_t next; /* The position of the following instruction. */
    bool precise;  /* The program's `precise` when an arithmetic instruction was appended. */
};

static inline void ir_replay_start(struct ir_replay *replay) {
    *replay = (struct ir_replay){.open_block = IR_NO_BLOCK};
}

/* Drops the instructions, and retains the chunks for reuse. */
static inline void ir_replay_clear(struct ir_replay *replay) {
    *replay = (struct ir_replay){.chunks = replay->chunks, .open_block = IR_NO_BLOCK};
}

static inline uint8_t *ir_replay_get_bytes(const struct ir_replay *replay, uint32_t position) {
    uint8_t *const *chunks = (uint8_t *const *)(void *)replay->chunks.data;
    return chunks[position / IR_CHUNK_BYTES] + position % IR_CHUNK_BYTES;
}

static inline enum ir_op ir_replay_get_op(const struct ir_replay *replay, uint32_t position) {
    return *ir_replay_get_bytes(replay, position);
}

/* The instruction at `position` must open a block. The block follows its op, aligned to 4 bytes. */
static inline struct ir_block *ir_replay_get_block(const struct ir_replay *replay,
                                                   uint32_t position) {
    return (struct ir_block *)(void *)ir_replay_get_bytes(replay, (position | 3) + 1);
}

/* Returns false after an error: out of memory, or more than IR_MAX_BUFFERED instructions. */
bool ir_replay_append(struct ir_replay *replay, struct ir_program *program,
                      const struct ir_record *record);

/* Decodes the instruction at `position`. Its IR_VECTOR literals are valid until the next decode,
 * and overwrite any that a frontend has in use. */
void ir_replay_decode(const struct ir_replay *replay, const struct ir_program *program,
                      uint32_t position, struct ir_buffered *buffered);

#endif
