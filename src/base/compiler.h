/* The few things that C leaves to the compiler. */
#ifndef SLUICE_BASE_COMPILER_H
#define SLUICE_BASE_COMPILER_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#ifdef __GNUC__
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define NOINLINE __attribute__((noinline))
#define PREFETCH(address) __builtin_prefetch(address)
#define COLD __attribute__((cold, noinline))
#define FORMAT_ARGUMENTS(text, first) __attribute__((format(printf, text, first)))
#else
#define UNLIKELY(condition) (condition)
#define NOINLINE
#define PREFETCH(address) ((void)(address))
#define COLD
#define FORMAT_ARGUMENTS(text, first)
#endif

/* For a table in another file, which position-independent code would reach through a pointer. */
#if defined(__GNUC__) && defined(__ELF__)
#define HIDDEN __attribute__((visibility("hidden")))
#else
#define HIDDEN
#endif

#if defined(__GNUC__) && !defined(SLUICE_LEAST_CODE)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

/* A long function that is copied for each set of constant arguments, unless size comes first. */
#ifdef __OPTIMIZE_SIZE__
#define SPECIALISED NOINLINE
#define SIZE_COMES_FIRST true
#else
#define SPECIALISED ALWAYS_INLINE
#define SIZE_COMES_FIRST false
#endif

/* The fields of a struct of 8 bytes. WebAssembly would pass each on its own, but passes a union as
 * its largest member. */
#ifdef __wasm__
#define IN_ONE_WORD(fields) \
    union {                 \
        uint64_t word;      \
        struct {            \
            fields          \
        };                  \
    };
#else
#define IN_ONE_WORD(fields) fields
#endif

/* Marks a function whose unsigned arithmetic is meant to wrap, or to shift bits out. */
#ifdef __clang__
#define WRAPS __attribute__((no_sanitize("unsigned-integer-overflow", "unsigned-shift-base")))
#else
#define WRAPS
#endif

/* The number of the lowest set bit. `bits` must not be zero. */
static inline uint32_t lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t index = 0;
    while (!(bits >> index & 1))
        index++;
    return index;
#endif
}

/* The same for the highest. */
static inline uint32_t highest_bit(uint64_t bits) {
#ifdef __GNUC__
    return 63 - (uint32_t)__builtin_clzll(bits);
#else
    uint32_t index = 63;
    while (!(bits >> index & 1))
        index--;
    return index;
#endif
}

WRAPS static inline uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    return (uint32_t)(bits * 0x0101010101010101U >> 56);
}

/* Word `word` of the bit set that holds 0 to `count - 1`. */
static inline uint64_t bits_below(uint32_t count, uint32_t word) {
    if (count / 64 != word)
        return count / 64 > word ? UINT64_MAX : 0;
    return ((uint64_t)1 << count % 64) - 1;
}

/* `bits` with only its lowest set bit left. */
WRAPS static inline uint64_t only_lowest_bit(uint64_t bits) {
    return bits & (0 - bits);
}

/* first <= value < first + count, in one comparison. */
WRAPS static inline bool is_within(uint32_t value, uint32_t first, uint32_t count) {
    return value - first < count;
}

/* The two's complement. */
WRAPS static inline uint32_t negate_u32(uint32_t bits) {
    return 0 - bits;
}

WRAPS static inline uint64_t negate_u64(uint64_t bits) {
    return 0 - bits;
}

/* The low four bits, as a two's complement number of 32. */
WRAPS static inline uint32_t signed_nibble(uint32_t bits) {
    return ((bits & 0xF) ^ 8) - 8;
}

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b) {
    return a > b ? a : b;
}

#endif
