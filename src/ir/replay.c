/* The encoding of an instruction:
 *
 *   arithmetic: op, destination, sources
 *   other:      op, [struct ir_block], operand mask, detail, [destination], sources in the mask
 *   operand:    file and type, swizzle or write mask, index and modifiers, [4 words of IR_VECTOR]
 *
 * The detail, the index with its modifiers, and the words are LEB128 integers. */
#include "ir/replay.h"

enum {
    FILE_BITS = 5,
    MODIFIER_BITS = 2,
    SATURATE = 1, /* These two are the modifiers of a destination. */
    PRECISE = 2,
    HAS_DESTINATION = 1 << IR_MAX_SOURCES,
    MAX_INTEGER_BYTES = 5,
    MAX_DESTINATION_BYTES = 2 + MAX_INTEGER_BYTES,
    MAX_SOURCE_BYTES = 2 + 2 + 4 * MAX_INTEGER_BYTES, /* An IR_VECTOR, whose index is below 64. */
    MAX_INSTRUCTION_BYTES = 4 + (int)sizeof(struct ir_block) + 1 + MAX_INTEGER_BYTES +
                            MAX_DESTINATION_BYTES + IR_MAX_SOURCES * MAX_SOURCE_BYTES
};

static_assert(IR_FILE_COUNT <= 1 << FILE_BITS && IR_ANY < 1 << (8 - FILE_BITS), "one byte");

static ALWAYS_INLINE uint8_t *encode_integer(uint8_t *cursor, uint64_t value) {
    for (; UNLIKELY(value >= 0x80); value >>= 7)
        *cursor++ = (uint8_t)(value | 0x80);
    *cursor = (uint8_t)value;
    return cursor + 1;
}

static ALWAYS_INLINE uint64_t decode_integer(const uint8_t **cursor) {
    uint64_t value = *(*cursor)++;
    for (uint32_t shift = 7; UNLIKELY(value >> shift); shift += 7)
        value ^= (uint64_t)(*(*cursor)++ ^ 1) << shift; /* Replaces the continuation bit. */
    return value;
}

static NOINLINE uint8_t *encode_vector(uint8_t *cursor, const uint32_t words[4]) {
    for (uint32_t i = 0; i < 4; i++)
        cursor = encode_integer(cursor, words[i]);
    return cursor;
}

static NOINLINE const uint8_t *decode_vector(const uint8_t *cursor, uint32_t words[4]) {
    for (uint32_t i = 0; i < 4; i++)
        words[i] = (uint32_t)decode_integer(&cursor);
    return cursor;
}

static ALWAYS_INLINE uint8_t *encode_operand(uint8_t *cursor, struct ir_src src) {
    cursor[0] = (uint8_t)(src.file | src.type << FILE_BITS);
    cursor[1] = src.swizzle;
    return encode_integer(cursor + 2, (uint64_t)src.index << MODIFIER_BITS | src.modifiers);
}

static ALWAYS_INLINE uint8_t *encode_source(uint8_t *cursor, const struct ir_program *program,
                                            const struct ir_src *src) {
    cursor = encode_operand(cursor, *src);
    return UNLIKELY(src->file == IR_VECTOR)
               ? encode_vector(cursor, program->parts->vectors[src->index])
               : cursor;
}

static ALWAYS_INLINE const uint8_t *decode_operand(const uint8_t *cursor, struct ir_src *src) {
    uint8_t file_and_type = cursor[0], swizzle = cursor[1];
    cursor += 2;
    uint64_t value = decode_integer(&cursor);
    src->file = file_and_type % (1 << FILE_BITS);
    src->swizzle = swizzle;
    src->modifiers = value % (1 << MODIFIER_BITS);
    src->type = file_and_type >> FILE_BITS;
    src->index = (uint32_t)(value >> MODIFIER_BITS);
    return cursor;
}

/* An IR_VECTOR is stored in the program's vector `slot`. */
static ALWAYS_INLINE const uint8_t *decode_source(const uint8_t *cursor,
                                                  const struct ir_program *program,
                                                  struct ir_src *src, uint32_t slot) {
    cursor = decode_operand(cursor, src);
    if (UNLIKELY(src->file == IR_VECTOR)) {
        src->index = slot;
        return decode_vector(cursor, program->parts->vectors[slot]);
    }
    return cursor;
}

/* Skips the end of a chunk, since an instruction starts only where the longest one would fit. */
static uint32_t align_position(uint32_t position) {
    uint32_t remaining = IR_CHUNK_BYTES - position % IR_CHUNK_BYTES;
    return remaining < MAX_INSTRUCTION_BYTES ? position + remaining : position;
}

static bool reserve_instruction(struct ir_replay *replay, const struct ir_program *program) {
    if (replay->instruction_count++ == IR_MAX_BUFFERED)
        return diag_fail(program->diag, SLUICE_E_LIMIT,
                         "%s would have to buffer more than %u IR instructions",
                         program->target.name, (unsigned)IR_MAX_BUFFERED);
    if (replay->end / IR_CHUNK_BYTES < replay->chunks.size / sizeof(uint8_t *))
        return true;
    uint8_t *chunk = ARENA_ARRAY(program->arena, uint8_t, IR_CHUNK_BYTES);
    return chunk && arena_append(program->arena, &replay->chunks, (void *)&chunk, sizeof chunk);
}

/* Opens or closes a block for the instruction at `replay->end`. Returns the cursor after it. */
static uint8_t *update_blocks(uint8_t *cursor, struct ir_replay *replay, enum ir_op op) {
    if (ir_opens_block(op)) {
        struct ir_block *block = ir_replay_get_block(replay, replay->end);
        *block = (struct ir_block){.parent = replay->open_block};
        replay->open_block = replay->end;
        return (uint8_t *)(block + 1);
    }
    if ((op == IR_END || op == IR_END_LOADER) && replay->open_block != IR_NO_BLOCK) {
        struct ir_block *block = ir_replay_get_block(replay, replay->open_block);
        block->end = replay->end;
        replay->open_block = block->parent;
    }
    return cursor;
}

static ALWAYS_INLINE uint8_t *encode_destination(uint8_t *cursor, const struct ir_dst *dst,
                                                 bool precise) {
    uint8_t modifiers = (uint8_t)(dst->saturate * SATURATE | precise * PRECISE);
    return encode_operand(
        cursor, (struct ir_src){.file = dst->file, dst->mask, modifiers, dst->type, dst->index});
}

static ALWAYS_INLINE const uint8_t *decode_destination(const uint8_t *cursor,
                                                       struct ir_buffered *buffered) {
    struct ir_src operand;
    cursor = decode_operand(cursor, &operand);
    buffered->record.dst = ir_write(operand, operand.swizzle);
    buffered->record.dst.saturate = operand.modifiers & SATURATE;
    buffered->precise = operand.modifiers & PRECISE;
    return cursor;
}

/* Any instruction but arithmetic. */
static NOINLINE uint8_t *encode_statement(uint8_t *cursor, struct ir_replay *replay,
                                          const struct ir_program *program,
                                          const struct ir_record *record) {
    uint8_t *operand_mask = update_blocks(cursor, replay, record->op);
    *operand_mask = record->dst.file != IR_NONE ? HAS_DESTINATION : 0;
    cursor = encode_integer(operand_mask + 1, record->detail);
    if (*operand_mask)
        cursor = encode_destination(cursor, &record->dst, false);
    for (uint32_t i = 0; i < IR_MAX_SOURCES; i++) {
        if (record->src[i].file == IR_NONE)
            continue;
        *operand_mask |= (uint8_t)(1U << i);
        cursor = encode_source(cursor, program, &record->src[i]);
    }
    return cursor;
}

static NOINLINE const uint8_t *decode_statement(const uint8_t *cursor,
                                                const struct ir_program *program,
                                                struct ir_buffered *buffered) {
    uint32_t operand_mask = *cursor++;
    buffered->record.detail = (uint32_t)decode_integer(&cursor);
    if (operand_mask & HAS_DESTINATION)
        cursor = decode_destination(cursor, buffered);
    for (uint32_t sources = operand_mask % HAS_DESTINATION; sources; sources &= sources - 1) {
        uint32_t i = lowest_bit(sources);
        cursor = decode_source(cursor, program, &buffered->record.src[i], i);
    }
    return cursor;
}

bool ir_replay_append(struct ir_replay *replay, struct ir_program *program,
                      const struct ir_record *record) {
    if (!reserve_instruction(replay, program))
        return false;
    enum ir_op op = record->op;
    uint8_t *start = ir_replay_get_bytes(replay, replay->end), *cursor = start + 1;
    *start = (uint8_t)op;
    if (op < IR_ARITHMETIC_COUNT) {
        cursor = encode_destination(cursor, &record->dst, ir_is_precise(program));
        for (uint32_t i = 0; i < ir_shapes[op].sources; i++)
            cursor = encode_source(cursor, program, &record->src[i]);
    } else {
        cursor = encode_statement(cursor, replay, program, record);
    }
    replay->end = align_position(replay->end + (uint32_t)(cursor - start));
    return true;
}

void ir_replay_decode(const struct ir_replay *replay, const struct ir_program *program,
                      uint32_t position, struct ir_buffered *buffered) {
    const uint8_t *start = ir_replay_get_bytes(replay, position), *cursor = start + 1;
    enum ir_op op = *start;
    buffered->record = (struct ir_record){.op = op};
    buffered->precise = false;
    if (op < IR_ARITHMETIC_COUNT) {
        cursor = decode_destination(cursor, buffered);
        for (uint32_t i = 0; i < ir_shapes[op].sources; i++)
            cursor = decode_source(cursor, program, &buffered->record.src[i], i);
    } else {
        if (ir_opens_block(op))
            cursor = (const uint8_t *)(ir_replay_get_block(replay, position) + 1);
        cursor = decode_statement(cursor, program, buffered);
    }
    buffered->next = align_position(position + (uint32_t)(cursor - start));
}
