/* A decimal is held exactly, as a fraction of two long integers, and divided out several bits at a
 * time. */
#include "assembly/decimal.h"

#include "assembly/floats.h"
#include "assembly/scan.h"

/* A format rounds to zero below 10^least_magnitude, and to infinity from 10^most_magnitude on. */
struct format {
    int32_t least_magnitude, most_magnitude;
    int32_t least_exponent;
    uint32_t fraction_bits;
    uint64_t infinity;
};

enum {
    LEAST_MAGNITUDE = -324,
    /* Any exponent past this has the same effect. */
    EXPONENT_CAP = ASM_LONGEST_NUMBER - LEAST_MAGNITUDE + 1,
    /* The largest integer is under 2^32 times the largest denominator, and a digit is under 10/3
     * bits. */
    LIMBS = (ASM_LONGEST_NUMBER - LEAST_MAGNITUDE) * 10 / 3 / 32 + 3,
    TENS_STRIDE = 9,   /* The factors of ten in one multiplication. */
    QUOTIENT_BITS = 26 /* The bits that one step of the division produces. */
};

static const struct format float_format = {-46, 39, -126, 23, ASM_INFINITY};
static const struct format double_format = {LEAST_MAGNITUDE, 309, -1022, 52, 0x7FF0000000000000};

/* Least significant limb first. The top limb is not zero. */
struct natural {
    uint32_t count;
    uint32_t limbs[LIMBS];
};

/* The number is `digits` times 10^exponent. */
struct decimal {
    struct natural digits;
    int32_t digit_count; /* Without leading zeros. */
    int32_t exponent;
};

static void multiply_add(struct natural *number, uint32_t factor, uint32_t addend) {
    uint64_t carry = addend;
    for (uint32_t i = 0; i < number->count; i++) {
        carry += (uint64_t)number->limbs[i] * factor;
        number->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry)
        number->limbs[number->count++] = (uint32_t)carry;
}

static bool is_less(const struct natural *a, const struct natural *b) {
    if (a->count != b->count)
        return a->count < b->count;
    for (uint32_t i = a->count; i > 0; i--)
        if (a->limbs[i - 1] != b->limbs[i - 1])
            return a->limbs[i - 1] < b->limbs[i - 1];
    return false;
}

/* `from` must not be the smaller. */
WRAPS static void subtract(struct natural *from, const struct natural *amount) {
    uint64_t borrow = 0;
    for (uint32_t i = 0; i < from->count; i++) {
        uint64_t difference = from->limbs[i] - borrow - (i < amount->count ? amount->limbs[i] : 0);
        from->limbs[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    while (from->count > 0 && from->limbs[from->count - 1] == 0)
        from->count--;
}

/* `number` must not be zero. */
static int32_t count_significant_bits(const struct natural *number) {
    return (int32_t)(32 * (number->count - 1) + highest_bit(number->limbs[number->count - 1]) + 1);
}

/* `number` must not be zero. */
static void shift_left(struct natural *number, uint32_t bit_count) {
    uint32_t limb_count = bit_count / 32;
    multiply_add(number, 1U << bit_count % 32, 0);
    memmove(number->limbs + limb_count, number->limbs, number->count * sizeof(uint32_t));
    memset(number->limbs, 0, limb_count * sizeof(uint32_t));
    number->count += limb_count;
}

/* `number` divided by 2^bit_count and rounded down, which must fit 64 bits. */
static uint64_t get_high_bits(const struct natural *number, uint32_t bit_count) {
    uint32_t first = bit_count / 32, shift = bit_count % 32;
    uint64_t high = 0;
    for (uint32_t i = number->count; i > first + 1; i--)
        high = high << 32 | number->limbs[i - 1];
    return first < number->count ? high << (32 - shift) | number->limbs[first] >> shift : 0;
}

/* Returns the quotient, which must be below 2^(QUOTIENT_BITS + 1), and leaves the remainder. */
static uint32_t divide_with_remainder(struct natural *numerator,
                                      const struct natural *denominator) {
    /* The denominator's top 32 bits, rounded up, give a quotient that is at most 1 too small. */
    uint32_t dropped = max_u32((uint32_t)count_significant_bits(denominator), 32) - 32;
    uint32_t quotient = (uint32_t)(get_high_bits(numerator, dropped) /
                                   (get_high_bits(denominator, dropped) + (dropped > 0)));
    struct natural product = *denominator;
    multiply_add(&product, quotient, 0);
    subtract(numerator, &product);
    for (; !is_less(numerator, denominator); quotient++)
        subtract(numerator, denominator);
    return quotient;
}

/* Brings a fraction above zero into [1, 2), or as near as `min_exponent` allows. Returns its
 * exponent. */
static int32_t normalise(struct natural *numerator, struct natural *denominator,
                         int32_t min_exponent) {
    int32_t exponent = count_significant_bits(numerator) - count_significant_bits(denominator);
    exponent = exponent > min_exponent ? exponent : min_exponent;
    if (exponent > 0)
        shift_left(denominator, (uint32_t)exponent);
    else
        shift_left(numerator, (uint32_t)-exponent);
    if (exponent == min_exponent || !is_less(numerator, denominator))
        return exponent;
    multiply_add(numerator, 2, 0);
    return exponent - 1;
}

/* Rounds to the nearest, ties to even. Both integers are used up. */
static uint64_t divide(struct natural *numerator, struct natural *denominator,
                       const struct format *format) {
    int32_t exponent = normalise(numerator, denominator, format->least_exponent);
    uint64_t significand = 0;
    for (uint32_t remaining = format->fraction_bits; remaining > 0;) {
        uint32_t bit_count = min_u32(remaining, QUOTIENT_BITS);
        multiply_add(numerator, 1U << bit_count, 0);
        significand = significand << bit_count | divide_with_remainder(numerator, denominator);
        remaining -= bit_count;
    }
    multiply_add(numerator, 2, 0);
    /* The numerator is now twice the remainder. */
    if (significand % 2 ? !is_less(numerator, denominator) : is_less(denominator, numerator))
        significand++;

    /* The significand's leading bit, and a carry out of it, add to the exponent field. */
    uint64_t bits =
        ((uint64_t)(exponent - format->least_exponent) << format->fraction_bits) + significand;
    return bits < format->infinity ? bits : format->infinity;
}

/* Does nothing for a count below 1. */
static void multiply_by_tens(struct natural *number, int32_t count) {
    for (; count >= TENS_STRIDE; count -= TENS_STRIDE)
        multiply_add(number, 1000000000, 0);
    for (; count > 0; count--)
        multiply_add(number, 10, 0);
}

static uint64_t nearest(const struct decimal *number, const struct format *format) {
    int32_t magnitude = number->digit_count + number->exponent;
    if (number->digit_count == 0 || magnitude <= format->least_magnitude)
        return 0;
    if (magnitude > format->most_magnitude)
        return format->infinity;

    struct natural numerator = number->digits, denominator = {1, {1}};
    multiply_by_tens(&numerator, number->exponent);
    multiply_by_tens(&denominator, -number->exponent);
    return divide(&numerator, &denominator, format);
}

/* Appends a run of digits, and returns its length. */
static int32_t scan_digits(struct reader *text, struct decimal *number) {
    int32_t length = 0;
    for (; is_digit(scan_peek(text)); length++) {
        multiply_add(&number->digits, 10, (uint32_t)(reader_u8(text) - '0'));
        if (number->digits.count > 0)
            number->digit_count++;
    }
    return length;
}

static bool scan_exponent(struct reader *text, struct decimal *number) {
    bool negative = !scan_byte(text, '+') && scan_byte(text, '-');
    uint32_t written;
    if (!scan_integer(text, &written))
        return false;
    int32_t capped = (int32_t)min_u32(written, EXPONENT_CAP);
    number->exponent += negative ? -capped : capped;
    return true;
}

/* What Microsoft's printf writes for the floats that have no digits. It may pad them with zeros. */
static bool scan_special(struct reader *text, uint32_t *bits) {
    if (scan_name(text, "1.#inf"))
        *bits = ASM_INFINITY;
    else if (scan_name(text, "1.#qnan") || scan_name(text, "1.#ind"))
        *bits = ASM_QUIET_NAN;
    else if (scan_name(text, "1.#snan"))
        *bits = ASM_INFINITY + 1;
    else
        return false;
    while (scan_peek(text) == '0')
        reader_take(text, 1);
    return true;
}

/* Infinity or a NaN, as a double. */
static uint64_t widen_special(uint32_t bits) {
    uint32_t gained = double_format.fraction_bits - float_format.fraction_bits;
    return double_format.infinity | (uint64_t)(bits & ASM_FRACTION) << gained;
}

static bool read_hexadecimal(struct reader text, struct asm_number *number) {
    uint64_t bits = 0;
    size_t digit_count = reader_left(&text);
    if (digit_count == 0)
        return false;
    while (reader_left(&text) > 0) {
        uint8_t digit = reader_u8(&text);
        if (bits >> 60 || !(is_digit(digit) || (digit >= 'a' && digit <= 'f')))
            return false;
        bits = bits << 4 | (uint64_t)(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    bool overflows = bits > UINT32_MAX;
    uint32_t low = overflows ? UINT32_MAX : (uint32_t)bits;
    *number = (struct asm_number){bits, low, low, true, digit_count == 8, overflows};
    return true;
}

static bool scan_decimal(struct reader *text, bool wide, struct asm_number *number) {
    struct decimal decimal = {};
    int32_t whole = scan_digits(text, &decimal);
    number->is_integer = reader_left(text) == 0;
    number->overflows = decimal.digits.count > 1;
    number->integer = number->overflows ? UINT32_MAX : decimal.digits.limbs[0];

    int32_t fraction = scan_byte(text, '.') ? scan_digits(text, &decimal) : 0;
    decimal.exponent = -fraction;
    if (whole + fraction == 0 || (scan_byte(text, 'e') && !scan_exponent(text, &decimal)))
        return false;
    number->float_bits = (uint32_t)nearest(&decimal, &float_format);
    if (wide)
        number->double_bits = nearest(&decimal, &double_format);
    scan_byte(text, 'f');
    return true;
}

bool asm_read_number(struct reader text, bool wide, struct asm_number *number) {
    *number = (struct asm_number){};
    struct reader digits = text;
    if (reader_left(&text) > ASM_LONGEST_NUMBER)
        return false;
    if (scan_byte(&digits, '0') && scan_byte(&digits, 'x') && (wide || reader_left(&digits) == 8))
        return read_hexadecimal(digits, number);
    if (scan_special(&text, &number->float_bits))
        number->double_bits = widen_special(number->float_bits);
    else if (!scan_decimal(&text, wide, number))
        return false;
    if (wide)
        scan_byte(&text, 'l');
    return reader_left(&text) == 0;
}
