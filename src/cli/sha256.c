#include "cli/sha256.h"

#include <string.h>

#include "base/compiler.h"

enum { BLOCK_BYTES = 64, ROUNDS = 64, STATE_WORDS = 8 };

/* The fractions of the square roots, and of the cube roots, of the first primes. */
static const uint32_t first_state[STATE_WORDS] = {0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A,
                                                  0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19};
static const uint32_t round_constants[ROUNDS] = {
    0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
    0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
    0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
    0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
    0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
    0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
    0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
    0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2};

WRAPS static uint32_t rotate(uint32_t word, unsigned count) {
    return word >> count | word << (32 - count);
}

WRAPS static void make_schedule(const uint8_t *block, uint32_t words[ROUNDS]) {
    for (size_t i = 0; i < 16; i++, block += 4)
        words[i] = (uint32_t)block[0] << 24 | (uint32_t)block[1] << 16 | (uint32_t)block[2] << 8 |
                   block[3];
    for (size_t i = 16; i < ROUNDS; i++) {
        uint32_t far = words[i - 15], near = words[i - 2];
        words[i] = words[i - 16] + (rotate(far, 7) ^ rotate(far, 18) ^ far >> 3) + words[i - 7] +
                   (rotate(near, 17) ^ rotate(near, 19) ^ near >> 10);
    }
}

WRAPS static void take_block(uint32_t state[STATE_WORDS], const uint8_t *block) {
    uint32_t words[ROUNDS];
    make_schedule(block, words);
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
    for (size_t i = 0; i < ROUNDS; i++) {
        uint32_t first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) +
                         round_constants[i] + words[i];
        uint32_t second =
            (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g;
        g = f;
        f = e;
        e = d + first;
        d = c;
        c = b;
        b = a;
        a = first + second;
    }
    const uint32_t mixed[STATE_WORDS] = {a, b, c, d, e, f, g, h};
    for (size_t i = 0; i < STATE_WORDS; i++)
        state[i] += mixed[i];
}

void sha256(const void *data, size_t size, char digits[SHA256_DIGITS + 1]) {
    const uint8_t *bytes = data;
    uint32_t state[STATE_WORDS];
    memcpy(state, first_state, sizeof state);
    size_t rest = size % BLOCK_BYTES;
    for (size_t at = 0; at < size - rest; at += BLOCK_BYTES)
        take_block(state, bytes + at);

    /* The rest, a one bit, zeros, and the number of bits as eight bytes. */
    uint8_t tail[2 * BLOCK_BYTES] = {};
    size_t tail_size = rest + 1 + 8 <= BLOCK_BYTES ? BLOCK_BYTES : sizeof tail;
    if (rest > 0)
        memcpy(tail, bytes + size - rest, rest);
    tail[rest] = 0x80;
    for (size_t i = 0; i < 8; i++)
        tail[tail_size - 1 - i] = (uint8_t)((uint64_t)size * 8 >> 8 * i);
    for (size_t at = 0; at < tail_size; at += BLOCK_BYTES)
        take_block(state, tail + at);

    for (size_t i = 0; i < SHA256_DIGITS; i++)
        digits[i] = "0123456789abcdef"[state[i / 8] >> (28 - i % 8 * 4) & 0xF];
    digits[SHA256_DIGITS] = '\0';
}
