/* The functions that preshaders need, since the library does not link with libm. Their results are
 * stored as floats, and are good to the last bit of one. */
#ifndef SLUICE_EFFECT_MATHS_H
#define SLUICE_EFFECT_MATHS_H

double maths_floor(double x);
double maths_round(double x); /* Halves go to the even side. */
double maths_exp2(double x);
double maths_log2(double x);
double maths_sqrt(double x);
double maths_sin(double x);
double maths_cos(double x);
double maths_atan2(double y, double x);

static inline double maths_abs(double x) {
    return x <= 0.0 ? 0.0 - x : x;
}

#endif
