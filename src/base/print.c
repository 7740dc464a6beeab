#include "base/print.h"

#define NUMBER(n) {'0' + ((n) < 10 ? (n) : (n) / 10), '0' + (n) % 10, 0, (n) < 10 ? 1 : 2}
#define FIVE(n) NUMBER(n), NUMBER((n) + 1), NUMBER((n) + 2), NUMBER((n) + 3), NUMBER((n) + 4)
#define TWENTY(n) FIVE(n), FIVE((n) + 5), FIVE((n) + 10), FIVE((n) + 15)

const char small_numbers[][4] = {TWENTY(0), TWENTY(20), TWENTY(40), TWENTY(60), TWENTY(80)};

char *put_large_u32(char *at, uint32_t value) {
    static const uint32_t powers[] = {0,      10,      100,      1000,      10000,
                                      100000, 1000000, 10000000, 100000000, 1000000000};
    /* 1233 / 4096 is log10(2). */
    size_t length = (highest_bit(value | 1) + 1) * 1233 / 4096;
    length += value >= powers[length];
    char *digit = at + length;
    for (; value >= 10; value /= 100) {
        *--digit = (char)('0' + value % 100 % 10);
        *--digit = (char)('0' + value % 100 / 10);
    }
    if (digit > at)
        *at = (char)('0' + value);
    return at + length;
}

/* digits * 10^exponent */
struct decimal {
    uint32_t digits;
    int exponent;
};

/* 10^-31 to 10^45, each shifted to fill 64 bits and rounded up. */
enum { LEAST_POWER = -31 };
static const uint64_t powers_of_ten[] = {
    0x81CEB32C4B43FCF5, 0xA2425FF75E14FC32, 0xCAD2F7F5359A3B3F, 0xFD87B5F28300CA0E,
    0x9E74D1B791E07E49, 0xC612062576589DDB, 0xF79687AED3EEC552, 0x9ABE14CD44753B53,
    0xC16D9A0095928A28, 0xF1C90080BAF72CB2, 0x971DA05074DA7BEF, 0xBCE5086492111AEB,
    0xEC1E4A7DB69561A6, 0x9392EE8E921D5D08, 0xB877AA3236A4B44A, 0xE69594BEC44DE15C,
    0x901D7CF73AB0ACDA, 0xB424DC35095CD810, 0xE12E13424BB40E14, 0x8CBCCC096F5088CC,
    0xAFEBFF0BCB24AAFF, 0xDBE6FECEBDEDD5BF, 0x89705F4136B4A598, 0xABCC77118461CEFD,
    0xD6BF94D5E57A42BD, 0x8637BD05AF6C69B6, 0xA7C5AC471B478424, 0xD1B71758E219652C,
    0x83126E978D4FDF3C, 0xA3D70A3D70A3D70B, 0xCCCCCCCCCCCCCCCD, 0x8000000000000000,
    0xA000000000000000, 0xC800000000000000, 0xFA00000000000000, 0x9C40000000000000,
    0xC350000000000000, 0xF424000000000000, 0x9896800000000000, 0xBEBC200000000000,
    0xEE6B280000000000, 0x9502F90000000000, 0xBA43B74000000000, 0xE8D4A51000000000,
    0x9184E72A00000000, 0xB5E620F480000000, 0xE35FA931A0000000, 0x8E1BC9BF04000000,
    0xB1A2BC2EC5000000, 0xDE0B6B3A76400000, 0x8AC7230489E80000, 0xAD78EBC5AC620000,
    0xD8D726B7177A8000, 0x878678326EAC9000, 0xA968163F0A57B400, 0xD3C21BCECCEDA100,
    0x84595161401484A0, 0xA56FA5B99019A5C8, 0xCECB8F27F4200F3A, 0x813F3978F8940985,
    0xA18F07D736B90BE6, 0xC9F2C9CD04674EDF, 0xFC6F7C4045812297, 0x9DC5ADA82B70B59E,
    0xC5371912364CE306, 0xF684DF56C3E01BC7, 0x9A130B963A6C115D, 0xC097CE7BC90715B4,
    0xF0BDC21ABB48DB21, 0x96769950B50D88F5, 0xBC143FA4E250EB32, 0xEB194F8E1AE525FE,
    0x92EFD1B8D0CF37BF, 0xB7ABC627050305AE, 0xE596B7B0C643C71A, 0x8F7E32CE7BEA5C70,
    0xB35DBF821AE4F38C,
};

/* value / 2^bits, rounded down. C leaves the shift of a negative number to the compiler. */
static int floor_shift(int value, int bits) {
    return value >= 0 ? value >> bits : ~(~value >> bits);
}

/* power * value / 2^64, with the last bit set if that is inexact. */
static uint32_t scale_to_odd(uint64_t power, uint32_t value) {
    uint64_t product = (power >> 32) * value + ((power & 0xFFFFFFFF) * value >> 32);
    return (uint32_t)(product >> 32) | ((uint32_t)product > 1);
}

/* Giulietti's Schubfach method. It scales the interval that rounds to the float until that holds
 * at most one multiple of ten and at least one integer. Values are kept in quarters. */
static struct decimal shortest_decimal(uint32_t magnitude) {
    uint32_t field = magnitude >> 23;
    uint32_t fraction = magnitude & 0x7FFFFF;
    uint32_t significand = field ? fraction | 1U << 23 : fraction;
    int binary = (int)max_u32(field, 1) - 150;
    bool narrow_below = fraction == 0 && field > 1;

    /* The constants are log10(2), log10(4/3) and log2(10) in fixed point. */
    int exponent = floor_shift(binary * 1262611 - (narrow_below ? 524031 : 0), 22);
    int shift = binary + floor_shift(-exponent * 1741647, 19) + 1;
    uint64_t power = powers_of_ten[-exponent - LEAST_POWER];

    uint32_t open_ends = significand & 1;
    uint32_t low = scale_to_odd(power, (4 * significand - 2 + narrow_below) << shift) + open_ends;
    uint32_t exact = scale_to_odd(power, 4 * significand << shift);
    uint32_t high = scale_to_odd(power, (4 * significand + 2) << shift) - open_ends;

    uint32_t tens = exact / 40;
    bool down_fits = low <= 40 * tens;
    bool up_fits = 40 * tens + 40 <= high;
    if (tens > 0 && down_fits != up_fits)
        return (struct decimal){tens + up_fits, exponent + 1};

    uint32_t units = exact / 4;
    down_fits = low <= 4 * units;
    up_fits = 4 * units + 4 <= high;
    bool up_is_nearer = exact % 4 > 2 || (exact % 4 == 2 && units % 2 == 1);
    return (struct decimal){units + (down_fits != up_fits ? up_fits : up_is_nearer), exponent};
}

static char *put_decimal(char *at, struct decimal number) {
    while (number.digits % 10 == 0) {
        number.digits /= 10;
        number.exponent++;
    }
    /* The digits go after a run of zeros, and before another, so any layout is two copies. */
    enum { MOST_ZEROS = 9, PIECE = 16 };
    char padded[3 * PIECE];
    memset(padded, '0', sizeof padded);
    char *digits = padded + PIECE;
    int count = (int)(put_large_u32(digits, number.digits) - digits);
    int point = count + number.exponent;

    bool scientific = point < -3 || point > MOST_ZEROS;
    int whole = scientific ? 1 : point;
    int before = whole > 1 ? whole : 1;
    memcpy(at, digits + whole - before, PIECE);
    at += before;
    *at++ = '.';
    memcpy(at, digits + whole, PIECE);
    at += count > whole ? count - whole : 1;
    return scientific ? put_i32(PUT(at, "e"), (uint32_t)(point - 1)) : at;
}

char *put_float(char *at, uint32_t bits) {
    uint32_t magnitude = bits & 0x7FFFFFFF;
    at = put_if(at, bits >> 31, '-');
    if (magnitude == 0)
        return PUT(at, "0.0");
    /* Most constants in real shaders are small whole numbers. */
    if (is_within(magnitude >> 23, 127, 7)) {
        uint32_t fraction_bits = 150 - (magnitude >> 23);
        if (lowest_bit(magnitude) >= fraction_bits)
            return PUT(put_u32(at, ((magnitude & 0x7FFFFF) | 1U << 23) >> fraction_bits), ".0");
    }
    /* The one float whose shortest form goes wrong in a compiler that reads it as a double first.
     */
    if (magnitude == 0x15AE43FD)
        return PUT(at, "7.0385307e-26");
    return put_decimal(at, shortest_decimal(magnitude));
}

/* The first lane varies fastest. */
#define EACH_X(y, z, w)                               \
    {'x', y, z, w}, {'y', y, z, w}, {'z', y, z, w}, { \
        'w', y, z, w                                  \
    }
#define EACH_Y(z, w) EACH_X('x', z, w), EACH_X('y', z, w), EACH_X('z', z, w), EACH_X('w', z, w)
#define EACH_Z(w) EACH_Y('x', w), EACH_Y('y', w), EACH_Y('z', w), EACH_Y('w', w)
const char swizzle_letters[][8] = {EACH_Z('x'), EACH_Z('y'), EACH_Z('z'), EACH_Z('w')};
