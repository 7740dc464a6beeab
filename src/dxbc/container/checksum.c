#include "dxbc/container/checksum.h"

enum { BLOCK_BYTES = DXBC_CHECKSUM_BLOCK, BLOCK_WORDS = 16, WORD_BYTES = 4 };

/* 2^32 * |sin(step + 1)| */
static const uint32_t sines[64] = {
    0xD76AA478, 0xE8C7B756, 0x242070DB, 0xC1BDCEEE, 0xF57C0FAF, 0x4787C62A, 0xA8304613, 0xFD469501,
    0x698098D8, 0x8B44F7AF, 0xFFFF5BB1, 0x895CD7BE, 0x6B901122, 0xFD987193, 0xA679438E, 0x49B40821,
    0xF61E2562, 0xC040B340, 0x265E5A51, 0xE9B6C7AA, 0xD62F105D, 0x02441453, 0xD8A1E681, 0xE7D3FBC8,
    0x21E1CDE6, 0xC33707D6, 0xF4D50D87, 0x455A14ED, 0xA9E3E905, 0xFCEFA3F8, 0x676F02D9, 0x8D2A4C8A,
    0xFFFA3942, 0x8771F681, 0x6D9D6122, 0xFDE5380C, 0xA4BEEA44, 0x4BDECFA9, 0xF6BB4B60, 0xBEBFBC70,
    0x289B7EC6, 0xEAA127FA, 0xD4EF3085, 0x04881D05, 0xD9D4D039, 0xE6DB99E5, 0x1FA27CF8, 0xC4AC5665,
    0xF4292244, 0x432AFF97, 0xAB9423A7, 0xFC93A039, 0x655B59C3, 0x8F0CCC92, 0xFFEFF47D, 0x85845DD1,
    0x6FA87E4F, 0xFE2CE6E0, 0xA3014314, 0x4E0811A1, 0xF7537E82, 0xBD3AF235, 0x2AD7D2BB, 0xEB86D391};

/* Step `i` of a round takes word `first_word + i * word_stride`. */
static const struct {
    uint8_t first_word, word_stride, rotations[4];
} rounds[4] = {{0, 1, {7, 12, 17, 22}},
               {1, 5, {5, 9, 14, 20}},
               {5, 3, {4, 11, 16, 23}},
               {0, 7, {6, 10, 15, 21}}};

/* Each step waits for `b` from the one before, so `b` joins the sum as late as it can. */
WRAPS static ALWAYS_INLINE uint32_t mix(const struct reader *block, uint32_t step, uint32_t a,
                                        uint32_t b, uint32_t c, uint32_t d) {
    uint32_t round = step / BLOCK_WORDS;
    uint32_t index = (rounds[round].first_word + step * rounds[round].word_stride) % BLOCK_WORDS;
    struct reader word = reader_at(block, index * WORD_BYTES);
    uint32_t sum = a + reader_u32(&word) + sines[step];
    if (round == 0)
        sum += d ^ (b & (c ^ d));
    else if (round == 1)
        sum = sum + (c & ~d) + (b & d);
    else if (round == 2)
        sum += b ^ (c ^ d);
    else
        sum += c ^ (b | ~d);
    uint32_t rotation = rounds[round].rotations[step % 4];
    return b + (sum << rotation | sum >> (32 - rotation));
}

static ALWAYS_INLINE void mix_four(uint32_t v[4], const struct reader *block, uint32_t step) {
    v[0] = mix(block, step, v[0], v[1], v[2], v[3]);
    v[3] = mix(block, step + 1, v[3], v[0], v[1], v[2]);
    v[2] = mix(block, step + 2, v[2], v[3], v[0], v[1]);
    v[1] = mix(block, step + 3, v[1], v[2], v[3], v[0]);
}

/* Everything is inlined with constant arguments, so the tables and bounds checks fold away. */
WRAPS static ALWAYS_INLINE void mix_round(struct dxbc_checksum *checksum, uint32_t round) {
    struct reader ahead = checksum->waiting;
    const struct reader block = reader_part(&ahead, BLOCK_BYTES);
    const uint32_t *from = round == 0 ? checksum->state : checksum->mixed;
    uint32_t v[4] = {from[0], from[1], from[2], from[3]};
    if (ahead.overrun)
        return;
    mix_four(v, &block, round * BLOCK_WORDS);
    mix_four(v, &block, round * BLOCK_WORDS + 4);
    mix_four(v, &block, round * BLOCK_WORDS + 8);
    mix_four(v, &block, round * BLOCK_WORDS + 12);
    /* Volatile, or they would be gathered in a vector, for which the next round has to wait. */
    volatile uint32_t *to = round == 3 ? checksum->state : checksum->mixed;
    for (size_t i = 0; i < 4; i++)
        to[i] = round == 3 ? to[i] + v[i] : v[i];
    if (round == 3)
        reader_skip(&checksum->waiting, BLOCK_BYTES);
}

NOINLINE void dxbc_checksum_round_0(struct dxbc_checksum *checksum) {
    mix_round(checksum, 0);
}

NOINLINE void dxbc_checksum_round_1(struct dxbc_checksum *checksum) {
    mix_round(checksum, 1);
}

NOINLINE void dxbc_checksum_round_2(struct dxbc_checksum *checksum) {
    mix_round(checksum, 2);
}

NOINLINE void dxbc_checksum_round_3(struct dxbc_checksum *checksum) {
    mix_round(checksum, 3);
}

static void add_waiting_blocks(struct dxbc_checksum *checksum) {
    while (dxbc_checksum_has_block(checksum)) {
        dxbc_checksum_round_0(checksum);
        dxbc_checksum_round_1(checksum);
        dxbc_checksum_round_2(checksum);
        dxbc_checksum_round_3(checksum);
    }
}

static void add_block(struct dxbc_checksum *checksum, const uint8_t block[BLOCK_BYTES]) {
    checksum->waiting = reader_over(block, BLOCK_BYTES);
    add_waiting_blocks(checksum);
}

void dxbc_checksum_start(struct dxbc_checksum *checksum) {
    *checksum = (struct dxbc_checksum){.state = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476}};
}

void dxbc_checksum_offer(struct dxbc_checksum *checksum, struct reader bytes) {
    size_t begun = checksum->size % BLOCK_BYTES;
    checksum->size += (uint32_t)reader_left(&bytes);
    if (begun > 0 &&
        reader_copy(&bytes, checksum->block + begun, BLOCK_BYTES - begun) == BLOCK_BYTES - begun)
        add_block(checksum, checksum->block);
    checksum->waiting = bytes;
}

void dxbc_checksum_catch_up(struct dxbc_checksum *checksum) {
    add_waiting_blocks(checksum);
    if (reader_left(&checksum->waiting) > 0)
        reader_copy(&checksum->waiting, checksum->block, BLOCK_BYTES);
}

void dxbc_checksum_add(struct dxbc_checksum *checksum, struct reader bytes) {
    dxbc_checksum_offer(checksum, bytes);
    dxbc_checksum_catch_up(checksum);
}

static void store_word(uint8_t *bytes, uint32_t word) {
    for (uint32_t i = 0; i < WORD_BYTES; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

/* The last block starts with `first_word` and ends with `last_word`. The remaining data goes
 * between the two if it fits, and otherwise in a block of its own before. */
static void add_padding(struct dxbc_checksum *checksum, uint32_t first_word, uint32_t last_word) {
    size_t waiting = checksum->size % BLOCK_BYTES;
    checksum->block[waiting++] = 0x80;
    uint8_t last[BLOCK_BYTES] = {};
    if (waiting <= BLOCK_BYTES - 2 * WORD_BYTES) {
        memcpy(last + WORD_BYTES, checksum->block, waiting);
    } else {
        memset(checksum->block + waiting, 0, BLOCK_BYTES - waiting);
        add_block(checksum, checksum->block);
    }
    store_word(last, first_word);
    store_word(last + BLOCK_BYTES - WORD_BYTES, last_word);
    add_block(checksum, last);
}

void dxbc_checksum_finish(struct dxbc_checksum *checksum) {
    add_padding(checksum, checksum->size * 8, checksum->size * 2 | 1);
}

bool dxbc_checksum_matches(struct dxbc_checksum *checksum, const uint32_t expected[4]) {
    struct dxbc_checksum debug = *checksum;
    dxbc_checksum_finish(checksum);
    if (memcmp(checksum->state, expected, sizeof checksum->state) == 0)
        return true;
    add_padding(&debug, (debug.size & 0x0FFFFFFF) << 4 | 0xF, debug.size * 4 | 1U << 28);
    return memcmp(debug.state, expected, sizeof debug.state) == 0;
}
