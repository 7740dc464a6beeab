/* Text to numbers, correctly rounded, in integer arithmetic. */
#ifndef SLUICE_ASSEMBLY_DECIMAL_H
#define SLUICE_ASSEMBLY_DECIMAL_H

#include "base/reader.h"

/* fxc prints the largest double in 317 characters. The exact value of any float, or of the midpoint
 * of two, takes at most 152. */
enum { ASM_LONGEST_NUMBER = 320 };

/* A hexadecimal number is the same bits in every field. */
struct asm_number {
    uint64_t double_bits; /* Only if it was read as wide. */
    uint32_t float_bits;
    uint32_t integer;
    bool is_integer;  /* It has no point, exponent or suffix. */
    bool is_hex_word; /* 0x and exactly eight digits. */
    bool overflows;   /* `integer` is then UINT32_MAX. */
};

/* Reads all of `text`, such as 1, .5, 1e-006, 1.0f, 1.#inf or 0x3f800000, with no sign. `wide`
 * adds 0x1f and 1.5l. False if it is not such a number, or is too long. */
bool asm_read_number(struct reader text, bool wide, struct asm_number *number);

#endif
