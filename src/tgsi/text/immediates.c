/* IMM, and its numbers. */
#include "assembly/decimal.h"
#include "assembly/floats.h"
#include "tgsi/text/parser.h"

#define DOUBLE_SIGN (UINT64_C(1) << 63)
#define DOUBLE_INFINITY (UINT64_C(0x7FF) << 52)
#define DOUBLE_FRACTION ((UINT64_C(1) << 52) - 1)

enum { FRACTION_DIGITS = 13, DOUBLE_BIAS = 1023 };

/* Returns how many there were, or 0 if the value needs more than 64 bits. */
static uint32_t scan_digits(struct reader *text, uint32_t base, uint64_t *value) {
    uint32_t count = 0;
    for (*value = 0;; count++) {
        uint8_t byte = scan_peek(text);
        uint32_t digit = is_digit(byte) ? (uint32_t)(byte - '0') : (uint32_t)(byte - 'a' + 10);
        if ((!is_digit(byte) && !is_letter(byte)) || digit >= base)
            return count;
        if (*value > (UINT64_MAX - digit) / base)
            return 0;
        *value = *value * base + digit;
        reader_u8(text);
    }
}

static bool scan_hex_prefix(struct reader *text) {
    struct reader ahead = *text;
    return scan_byte(&ahead, '0') && scan_byte(&ahead, 'x') && reader_skip(text, 2);
}

/* After 0x: C's form as printf writes it, which needs no rounding. */
static bool scan_hex_double(struct reader *text, uint64_t *bits) {
    uint64_t fraction = 0, size;
    bool normal = scan_byte(text, '1');
    if (!normal && !scan_byte(text, '0'))
        return false;
    uint32_t digits = scan_byte(text, '.') ? scan_digits(text, 16, &fraction) : FRACTION_DIGITS;
    if (digits == 0 || digits > FRACTION_DIGITS || !scan_byte(text, 'p'))
        return false;
    bool negative = !scan_byte(text, '+') && scan_byte(text, '-');
    if (!scan_digits(text, 10, &size) || size > (uint64_t)DOUBLE_BIAS - negative)
        return false;
    uint64_t exponent = negative ? DOUBLE_BIAS - size : DOUBLE_BIAS + size;
    *bits = (normal ? exponent << 52 : 0) | fraction << 4 * (FRACTION_DIGITS - digits);
    return normal || fraction == 0 || exponent == 1;
}

static bool scan_nan(struct reader *text, bool wide, uint64_t *bits) {
    uint64_t fraction = UINT64_C(1) << 51;
    if (wide && scan_byte(text, '(') &&
        !(scan_hex_prefix(text) && scan_digits(text, 16, &fraction) && scan_byte(text, ')')))
        return false;
    *bits = wide ? DOUBLE_INFINITY | fraction : ASM_QUIET_NAN;
    return fraction > 0 && fraction <= DOUBLE_FRACTION;
}

/* In hexadecimal, a float is its bits. */
static bool scan_float(struct reader *text, bool wide, uint64_t *bits) {
    if (scan_name(text, "inf") || scan_name(text, "infinity")) {
        *bits = wide ? DOUBLE_INFINITY : ASM_INFINITY;
        return true;
    }
    if (scan_name(text, "nan"))
        return scan_nan(text, wide, bits);
    if (scan_hex_prefix(text)) {
        struct reader ahead = *text;
        if (scan_digits(&ahead, 16, bits) != (wide ? 16 : 8))
            return wide && scan_hex_double(text, bits);
        *text = ahead;
        return true;
    }
    struct asm_number number;
    if (!asm_read_number(reader_part(text, reader_left(text)), wide, &number))
        return false;
    *bits = wide ? number.double_bits : number.float_bits;
    return true;
}

/* Signed or not, an integer may be any pattern of its bits. */
static bool read_value(struct reader text, uint32_t type, uint64_t *bits) {
    bool wide = type >= SLUICE_TGSI_DATA_FLT64;
    bool negative = !scan_byte(&text, '+') && scan_byte(&text, '-');
    uint64_t sign = wide ? DOUBLE_SIGN : ASM_SIGN;
    if (type == SLUICE_TGSI_DATA_FLT32 || type == SLUICE_TGSI_DATA_FLT64) {
        if (!scan_float(&text, wide, bits))
            return false;
        *bits ^= negative ? sign : 0;
    } else {
        if (!scan_digits(&text, scan_hex_prefix(&text) ? 16 : 10, bits) ||
            *bits > (negative ? sign : sign - 1 + sign))
            return false;
        *bits = negative ? negate_u64(*bits) : *bits;
    }
    return reader_left(&text) == 0;
}

static bool is_hex_word(struct reader text) {
    uint64_t bits;
    return scan_hex_prefix(&text) && scan_digits(&text, 16, &bits) == 8 && reader_left(&text) == 0;
}

static bool parse_value(struct tgsi_parser *parser, sluice_tgsi_immediate *out) {
    tgsi_peek(parser);
    struct reader start = parser->text, end = start;
    while (reader_left(&end) > 0 && !is_white(scan_peek(&end)) && scan_peek(&end) != ',' &&
           scan_peek(&end) != '}')
        reader_u8(&end);
    struct reader text = reader_part(&start, end.at - start.at);
    uint32_t type = out->type;
    /* Mesa writes a double as its two words. */
    if (type == SLUICE_TGSI_DATA_FLT64 && (out->count % 2 == 1 || is_hex_word(text)))
        type = SLUICE_TGSI_DATA_FLT32;
    uint64_t bits;
    if (!read_value(text, type, &bits) || (type != out->type && !is_hex_word(text)))
        return tgsi_expected(parser, "a number of the immediate's type");
    parser->text = end;
    out->words[out->count++] = (uint32_t)bits;
    if (type >= SLUICE_TGSI_DATA_FLT64)
        out->words[out->count++] = (uint32_t)(bits >> 32);
    return true;
}

bool tgsi_parse_immediate(struct tgsi_parser *parser, sluice_tgsi_immediate *immediate,
                          uint32_t number) {
    struct place place = tgsi_place(parser);
    uint32_t given = number;
    *immediate = (sluice_tgsi_immediate){};
    if (tgsi_peek(parser) == '[' && !tgsi_parse_enclosed(parser, "[]", UINT16_MAX, &given))
        return false;
    if (given != number) {
        parser->diag->at = place;
        return diag_fail(parser->diag, SLUICE_E_SYNTAX, "expected IMM[%u]: immediates count from 0",
                         (unsigned)number);
    }
    if (!tgsi_accept_byte_name(parser, &tgsi_data_types, &immediate->type))
        return tgsi_expected(parser, "a type, such as FLT32");
    if (!tgsi_require(parser, '{'))
        return false;
    do {
        if (!parse_value(parser, immediate))
            return false;
    } while (immediate->count < COUNT_OF(immediate->words) && tgsi_accept(parser, ','));
    return tgsi_require(parser, '}');
}
