/* Text through a cursor: each function writes at `at` and returns the new end. For speed they may
 * scribble up to PRINT_SLACK bytes past that end. No locale or floating-point state is involved. */
#ifndef SLUICE_BASE_PRINT_H
#define SLUICE_BASE_PRINT_H

#include <string.h>

#include "base/compiler.h"

enum {
    PRINT_SLACK = 32,
    PRINT_INTEGER_MAX = 11,
    PRINT_FLOAT_MAX = 16 /* As in -0.000123456789 or -1.23456789e-38. */
};

/* Short text in a fixed size, so that copying it is two moves and no loop. */
struct word {
    char text[31];
    uint8_t length;
};

/* The same in one move. */
struct short_word {
    char text[15];
    uint8_t length;
};

/* Long text of a known length. */
struct text {
    const char *bytes;
    size_t length;
};

/* The initialiser of any of them, from a string literal. */
#define TEXT(literal) {literal, sizeof(literal) - 1}

/* A literal is copied with zeros after it, to make one or two moves of it. */
#define PUT(at, literal) \
    ((char *)memcpy(at, literal PUT_ZEROS, PUT_MOVED(sizeof(literal) - 1)) + sizeof(literal) - 1)
#define PUT_ZEROS "\0\0\0\0\0\0\0"
#define PUT_MOVED(size) ((size) <= 2 ? (size) : (size) <= 4 ? 4 : ((size) + 7) / 8 * 8)

static inline char *put_bytes(char *at, const void *bytes, size_t size) {
    memcpy(at, bytes, size);
    return at + size;
}

static inline char *put_word(char *at, const struct word *word) {
    memcpy(at, word, sizeof *word);
    return at + word->length;
}

static inline char *put_short(char *at, const struct short_word *word) {
    memcpy(at, word, sizeof *word);
    return at + word->length;
}

static inline char *put_string(char *at, const char *string) {
    return put_bytes(at, string, strlen(string));
}

/* Writes `letter` only if `wanted`, without a branch. */
static inline char *put_if(char *at, bool wanted, char letter) {
    *at = letter;
    return at + wanted;
}

char *put_large_u32(char *at, uint32_t value);

/* The digits of each number, and in the last byte their count. */
extern HIDDEN const char small_numbers[100][4];

/* By two bits for each lane, with room to read four from any of them. */
extern HIDDEN const char swizzle_letters[256][8];

static inline char *put_u32(char *at, uint32_t value) {
    if (UNLIKELY(value >= COUNT_OF(small_numbers)))
        return put_large_u32(at, value);
    memcpy(at, small_numbers[value], sizeof small_numbers[0]);
    return at + small_numbers[value][3];
}

/* Prints the bits as a two's complement number. */
static inline char *put_i32(char *at, uint32_t bits) {
    bool negative = bits >> 31;
    return put_u32(put_if(at, negative, '-'), negative ? negate_u32(bits) : bits);
}

static inline char *put_hex(char *at, uint64_t bits, uint32_t digits) {
    for (; digits > 0; digits--)
        *at++ = "0123456789abcdef"[bits >> 4 * (digits - 1) & 0xF];
    return at;
}

static inline bool float_is_finite(uint32_t bits) {
    return (bits & 0x7FFFFFFF) < 0x7F800000;
}

static inline bool float_is_normal_or_zero(uint32_t bits) {
    return float_is_finite(bits) && !is_within(bits & 0x7FFFFFFF, 1, 0x7FFFFF);
}

static inline bool float_is_nan(uint32_t bits) {
    return (bits & 0x7FFFFFFF) > 0x7F800000;
}

/* The shortest decimal that reads back as this finite float, with a point in it: 1.0, 2.5e-9. */
char *put_float(char *at, uint32_t bits);

#endif
