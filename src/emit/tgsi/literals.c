/* The immediates. There can be few, so equal ones are shared and scalars packed in fours. */
#include "emit/tgsi/output.h"

enum { IMMEDIATE_BYTES = 4 * sizeof(uint32_t) };

static uint32_t count_of(const struct tgsi_literals *literals) {
    return (uint32_t)(literals->words.size / IMMEDIATE_BYTES);
}

static uint32_t *words_of(const struct tgsi_literals *literals, size_t immediate) {
    return (uint32_t *)(void *)literals->words.data + 4 * immediate;
}

static bool append(struct tgsi_output *out, const uint32_t words[4]) {
    if (count_of(&out->literals) < TGSI_MOST_IMMEDIATES)
        return arena_append(out->program->arena, &out->literals.words, words, IMMEDIATE_BYTES);
    ir_refuse(out->program, "more than 1024 vectors of literals", "glsl450");
    return false;
}

static struct operand immediate(uint32_t index) {
    return operand_of(SLUICE_TGSI_FILE_IMMEDIATE, index);
}

static struct operand remember(struct tgsi_output *out, struct map *map, uint64_t key,
                               struct operand literal) {
    struct operand *kept = ARENA_ARRAY(out->program->arena, struct operand, 1);
    if (kept && map_insert(map, out->program->arena, key, kept))
        *kept = literal;
    return literal;
}

static struct operand add_scalar(struct tgsi_output *out, uint32_t bits) {
    struct tgsi_literals *literals = &out->literals;
    if (literals->next_scalar % 4 == 0) {
        if (!append(out, (const uint32_t[4]){}))
            return immediate(0);
        literals->next_scalar = 4 * (count_of(literals) - 1);
    }
    uint32_t word = literals->next_scalar++;
    words_of(literals, 0)[word] = bits;
    return remember(out, &literals->scalars, bits, lane_of(immediate(word / 4), word % 4));
}

struct operand tgsi_scalar(struct tgsi_output *out, uint32_t bits) {
    struct tgsi_literals *literals = &out->literals;
    if (bits == 0 && literals->zero)
        return *literals->zero;
    const struct operand *known = map_find(&literals->scalars, bits);
    if (bits == 0)
        literals->zero = known;
    return known ? *known : add_scalar(out, bits);
}

WRAPS static uint64_t key_of(uint64_t low, uint64_t high) {
    return low ^ (high ^ high >> 29) * 0x9E3779B97F4A7C15U;
}

struct operand tgsi_vector(struct tgsi_output *out, const uint32_t words[4]) {
    struct tgsi_literals *literals = &out->literals;
    uint64_t low = (uint64_t)words[1] << 32 | words[0], high = (uint64_t)words[3] << 32 | words[2];
    if (low == high && words[0] == words[1])
        return tgsi_scalar(out, words[0]);
    /* Two vectors with one key only cost the second its sharing. */
    uint64_t key = key_of(low, high);
    const struct operand *known = map_find(&literals->vectors, key);
    if (known && memcmp(words_of(literals, known->index), words, IMMEDIATE_BYTES) == 0)
        return *known;
    if (!append(out, words))
        return immediate(0);
    struct operand added = immediate(count_of(literals) - 1);
    return known ? added : remember(out, &literals->vectors, key, added);
}

void tgsi_write_literals(struct tgsi_output *out, bool only_count) {
    for (uint32_t i = 0; i < count_of(&out->literals); i++)
        tgsi_write_immediate(out, words_of(&out->literals, i), only_count);
}
