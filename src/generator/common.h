/* What both generators use: random choices, and text that grows. */
#ifndef SLUICE_GENERATOR_COMMON_H
#define SLUICE_GENERATOR_COMMON_H

#include <stdio.h>
#include <string.h>

#include "base/compiler.h"

enum { DICE_WORDS = 624 };

/* The Mersenne Twister, MT19937. C leaves the order of operands and arguments open, so make at most
 * one choice in an expression. */
struct dice {
    uint32_t words[DICE_WORDS];
    unsigned next;
};

void dice_seed(struct dice *dice, uint32_t seed, uint32_t model);
uint32_t dice_word(struct dice *dice);

/* `bound` must not be zero. */
unsigned below(struct dice *dice, uint32_t bound);

static inline bool one_in(struct dice *dice, unsigned odds) {
    return below(dice, odds) == 0;
}

#define PICK(dice, array) ((array)[below(dice, COUNT_OF(array))])

/* Closes what open_memstream() gave for `text`, and returns that text, or null if it is not whole.
 */
char *finish_text(FILE *stream, char **text);

static inline bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

#endif
