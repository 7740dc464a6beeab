#include "effect/maths.h"

#include <math.h> /* For its macros only. */
#include <string.h>

#include "base/compiler.h"

#define PI 3.14159265358979323846
#define LN_2 0.69314718055994530942
#define ROOT_2 1.41421356237309504880

#define FRACTION_BITS 52
#define EXPONENT_BIAS 1023

double maths_floor(double x) {
    if (!(maths_abs(x) < 0x1p52))
        return x;
    double whole = (double)(int64_t)x;
    return whole > x ? whole - 1.0 : whole;
}

double maths_round(double x) {
    double below = maths_floor(x), rest = x - below;
    bool is_odd = maths_floor(below / 2.0) * 2.0 != below;
    return rest > 0.5 || (rest == 0.5 && is_odd) ? below + 1.0 : below;
}

static double from_bits(uint64_t bits) {
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

double maths_exp2(double x) {
    if (!(x < EXPONENT_BIAS))
        return x + INFINITY;
    if (x < 1 - EXPONENT_BIAS)
        return 0.0;
    double whole = maths_round(x), rest = (x - whole) * LN_2, sum = 1.0;
    for (int n = 13; n > 0; n--)
        sum = 1.0 + sum * rest / n;
    return sum * from_bits((uint64_t)(whole + EXPONENT_BIAS) << FRACTION_BITS);
}

/* x + x^3 / 3 + x^5 / 5 and so on, where `square` is x^2; with its negative, the signs alternate.
 */
static double odd_series(double x, double square, int terms) {
    double sum = 0.0;
    for (int n = 2 * terms - 1; n > 0; n -= 2)
        sum = 1.0 / n + sum * square;
    return x * sum;
}

double maths_log2(double x) {
    if (!(x > 0.0))
        return x == 0.0 ? -INFINITY : NAN;
    if (x == INFINITY)
        return x;
    int scale = x < 1.0 ? 64 : 0; /* So that it is not denormal. */
    double normal = scale ? x * 0x1p64 : x;
    uint64_t bits;
    memcpy(&bits, &normal, sizeof bits);
    int exponent = (int)(bits >> FRACTION_BITS) - EXPONENT_BIAS - scale;
    double fraction =
        from_bits(bits % (UINT64_C(1) << FRACTION_BITS) | (uint64_t)EXPONENT_BIAS << FRACTION_BITS);
    if (fraction > ROOT_2) {
        fraction /= 2.0;
        exponent++;
    }
    double ratio = (fraction - 1.0) / (fraction + 1.0);
    return exponent + odd_series(ratio, ratio * ratio, 11) * (2.0 / LN_2);
}

double maths_sqrt(double x) {
    return maths_exp2(maths_log2(x) / 2.0);
}

/* An angle in turns, from -1/2 to 1/2. Each piece of 1 / (2 pi) has so few bits that its product
 * with a float is exact, however many whole turns that is. */
static double turns_of(double angle) {
    static const double pieces[] = {0x28BE60Dp-28,  0xB939105p-56,  0x4A7F09Dp-84, 0x5F47D4Dp-112,
                                    0x377036Dp-140, 0x8A5664Fp-168, 0x10E4107p-196};
    double sum = 0.0;
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        double product = angle * pieces[i];
        sum += product - maths_round(product);
    }
    return sum - maths_round(sum);
}

/* For up to half a turn either way. */
static double sin_of_turns(double turns) {
    if (maths_abs(turns) > 0.25)
        turns = (turns > 0.0 ? 0.5 : -0.5) - turns;
    double x = 2.0 * PI * turns, sum = 1.0;
    for (int n = 20; n > 0; n -= 2)
        sum = 1.0 - sum * x * x / (n * (n + 1));
    return x * sum;
}

double maths_sin(double x) {
    return x == 0.0 ? x : sin_of_turns(turns_of(x));
}

double maths_cos(double x) {
    return sin_of_turns(0.25 - maths_abs(turns_of(x)));
}

/* For 0 to 1. */
static double small_atan(double x) {
    bool is_far = x > ROOT_2 - 1.0;
    x = is_far ? (x - 1.0) / (x + 1.0) : x;
    return (is_far ? PI / 4.0 : 0.0) + odd_series(x, -x * x, 20);
}

static bool is_negative(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return bits >> 63;
}

double maths_atan2(double y, double x) {
    double rise = maths_abs(y), run = maths_abs(x), angle;
    if (rise == run)
        angle = rise == 0.0 ? 0.0 : PI / 4.0;
    else
        angle = rise < run ? small_atan(rise / run) : PI / 2.0 - small_atan(run / rise);
    angle = is_negative(x) ? PI - angle : angle;
    return is_negative(y) ? -angle : angle;
}
