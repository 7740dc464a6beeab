#include "generator/common.h"

#include <stdlib.h>

static uint32_t scrambled(uint32_t word) {
    return word ^ word >> 30;
}

/* Seeding goes round words 1 and up, with a copy of the last in word 0. */
static unsigned next_to_seed(uint32_t words[DICE_WORDS], unsigned i) {
    if (i + 1 < DICE_WORDS)
        return i + 1;
    words[0] = words[i];
    return 1;
}

/* MT19937's usual seeding from an array, here of two words. */
WRAPS void dice_seed(struct dice *dice, uint32_t seed, uint32_t model) {
    const uint32_t key[] = {seed, model};
    uint32_t *words = dice->words;
    words[0] = 19650218;
    for (unsigned i = 1; i < DICE_WORDS; i++)
        words[i] = 1812433253U * scrambled(words[i - 1]) + i;

    unsigned i = 1;
    for (unsigned step = 0; step < DICE_WORDS; step++, i = next_to_seed(words, i))
        words[i] = (words[i] ^ scrambled(words[i - 1]) * 1664525U) + key[step % 2] + step % 2;
    for (unsigned step = 1; step < DICE_WORDS; step++, i = next_to_seed(words, i))
        words[i] = (words[i] ^ scrambled(words[i - 1]) * 1566083941U) - i;
    words[0] = 0x80000000U;
    dice->next = 0;
}

WRAPS uint32_t dice_word(struct dice *dice) {
    enum { MIDDLE = 397 };
    uint32_t *words = dice->words;
    unsigned i = dice->next;
    dice->next = (i + 1) % DICE_WORDS;
    uint32_t joined = (words[i] & 0x80000000U) | (words[dice->next] & 0x7FFFFFFFU);
    words[i] = words[(i + MIDDLE) % DICE_WORDS] ^ joined >> 1 ^ (joined & 1 ? 0x9908B0DFU : 0);

    uint32_t word = words[i] ^ words[i] >> 11;
    word ^= word << 7 & 0x9D2C5680U;
    word ^= word << 15 & 0xEFC60000U;
    return word ^ word >> 18;
}

unsigned below(struct dice *dice, uint32_t bound) {
    /* Words past the last whole multiple of `bound` would favour small results. */
    uint64_t fair = ((uint64_t)1 << 32) / bound * bound;
    uint32_t word = dice_word(dice);
    while (word >= fair)
        word = dice_word(dice);
    return word % bound;
}

char *finish_text(FILE *stream, char **text) {
    bool written = !ferror(stream);
    if (fclose(stream) == 0 && written)
        return *text;
    free(*text);
    return nullptr;
}
