/* Converts values as D3DX does, with a defined result for each. */
#ifndef SLUICE_EFFECT_VALUES_H
#define SLUICE_EFFECT_VALUES_H

#include <sluice/effect.h>

/* Towards zero. What does not fit gives INT32_MIN, as on x86. */
static inline int32_t effect_truncate(double number) {
    return number > -2147483649.0 && number < 2147483648.0 ? (int32_t)number : INT32_MIN;
}

/* Both types are SLUICE_TYPE_BOOL, INT or FLOAT. */
static inline sluice_value effect_convert(sluice_value value, uint32_t from, uint32_t to) {
    if (from == SLUICE_TYPE_BOOL || to == SLUICE_TYPE_BOOL) {
        bool is_true = (from == SLUICE_TYPE_FLOAT ? value.bits & 0x7FFFFFFF : value.bits) != 0;
        value.integer = is_true;
        from = SLUICE_TYPE_INT;
    }
    if (from == SLUICE_TYPE_INT && to == SLUICE_TYPE_FLOAT)
        return (sluice_value){.real = (float)value.integer};
    if (from == SLUICE_TYPE_FLOAT && to == SLUICE_TYPE_INT)
        return (sluice_value){.integer = effect_truncate(value.real)};
    return value;
}

#endif
