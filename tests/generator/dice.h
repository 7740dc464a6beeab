/* Random choices. C leaves the order of operands open, so make at most one in an expression. */
#ifndef SLUICE_TESTS_DICE_H
#define SLUICE_TESTS_DICE_H

#include <glib.h>

static inline unsigned below(GRand *random, size_t bound) {
    return (unsigned)g_rand_int_range(random, 0, (int32_t)bound);
}

static inline bool one_in(GRand *random, unsigned odds) {
    return below(random, odds) == 0;
}

#define PICK(random, array) ((array)[below(random, G_N_ELEMENTS(array))])

#endif
