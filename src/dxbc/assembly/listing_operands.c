#include "dxbc/assembly/listing_operands.h"

static const char lane_letters[] = "xyzw";

static char *put_hexadecimal(char *at, uint64_t bits, uint32_t digits) {
    return put_hex(PUT(at, "0x"), bits, digits);
}

char *dxbc_put_value(char *at, char role, uint32_t bits) {
    uint32_t exponent = bits >> 23 & 0xFF;
    bool is_small = is_within(bits, negate_u32(0xFFFF), 2 * 0xFFFF);
    /* Raw bits are taken for a float between about 1e-19 and 1e19. */
    if (role == 'f' ? float_is_normal_or_zero(bits)
                    : role == 'r' && exponent >= 64 && exponent < 192)
        return put_float(at, bits);
    return role == 'i' || (is_small && role != 'f') ? put_i32(at, bits)
                                                    : put_hexadecimal(at, bits, 8);
}

/* In decimal if that is exact and short, and otherwise as its bits. */
static char *put_double(char *at, const uint32_t halves[2]) {
    enum { FRACTION_BITS = 52, BIAS = 1023, KEPT_BITS = 16 };
    const uint64_t hidden_bit = (uint64_t)1 << FRACTION_BITS;
    uint64_t bits = (uint64_t)halves[1] << 32 | halves[0];
    uint64_t significand = bits % hidden_bit + hidden_bit;
    /* The bits of the significand that are worth less than 2^-KEPT_BITS. */
    int dropped = BIAS + FRACTION_BITS - KEPT_BITS - (int)(halves[1] >> 20 & 0x7FF);
    uint64_t fixed = 0;
    if (bits & INT64_MAX) {
        if (dropped < FRACTION_BITS + 1 - 32 - KEPT_BITS || dropped > (int)lowest_bit(significand))
            return put_hexadecimal(at, bits, 16);
        fixed = significand >> dropped;
    }
    at = PUT(put_u32(put_if(at, bits >> 63, '-'), (uint32_t)(fixed >> KEPT_BITS)), ".");
    do {
        fixed = fixed % (1U << KEPT_BITS) * 10;
        at = put_u32(at, (uint32_t)(fixed >> KEPT_BITS));
    } while (fixed % (1U << KEPT_BITS));
    return PUT(at, "l");
}

static char *put_immediate(char *at, char role, const struct dxbc_operand *operand) {
    bool is_scalar = dxbc_components(operand->token) != DXBC_FOUR_COMPONENTS;
    if (operand->type == DXBC_IMMEDIATE64) {
        at = put_double(PUT(at, "d("), operand->value);
        return PUT(is_scalar ? at : put_double(PUT(at, ", "), operand->value + 2), ")");
    }
    at = dxbc_put_value(PUT(at, "l("), role, operand->value[0]);
    for (uint32_t i = 1; i < 4 && !is_scalar; i++)
        at = dxbc_put_value(PUT(at, ", "), role, operand->value[i]);
    return PUT(at, ")");
}

char *dxbc_put_mask(char *at, uint32_t mask) {
    for (uint32_t lane = 0; lane < 4; lane++)
        at = put_if(at, mask >> lane & 1, lane_letters[lane]);
    return at;
}

static char *put_lanes(char *at, uint32_t implied, char role, const struct dxbc_operand *operand) {
    bool has_four = dxbc_components(operand->token) == DXBC_FOUR_COMPONENTS;
    if (!has_four && dxbc_components(implied) != DXBC_FOUR_COMPONENTS)
        return at;
    if (role == 'x' && dxbc_selection(implied) == DXBC_BY_SWIZZLE)
        return at;
    at = PUT(at, ".");
    if (dxbc_role_has_mask(role))
        return dxbc_put_mask(at, operand->mask);

    bool is_one = has_four ? dxbc_selection(operand->token) == DXBC_BY_SELECTION
                           : dxbc_components(operand->token) == DXBC_ONE_COMPONENT;
    for (uint32_t i = 0; i < 4; i++)
        at[i] = lane_letters[operand->swizzle >> 2 * i & 3];
    return at + (is_one ? 1 : 4);
}

/* True if the first index joins the name, as in r0 and cb0[1], but not icb[0] or v[0][1]. */
static bool is_numbered(const struct dxbc_operand *operand) {
    if (operand->dimensions == 0 || operand->relative[0])
        return false;
    switch (operand->type) {
    case DXBC_INPUT:
        return operand->dimensions == 1;
    case DXBC_IMMEDIATE_BUFFER:
    case DXBC_INPUT_CONTROL_POINT:
    case DXBC_OUTPUT_CONTROL_POINT:
    case DXBC_THIS:
        return false;
    default:
        return true;
    }
}

static char *put_opening(char *at, char role, const struct dxbc_operand *operand) {
    at = put_if(at, operand->extension & DXBC_NEGATE, '-');
    at = put_if(at, operand->extension & DXBC_ABSOLUTE, '|');
    if (dxbc_is_immediate(operand->type))
        return put_immediate(at, role, operand);
    at = put_word(at, &dxbc_register_names[operand->type]);
    return is_numbered(operand) ? put_u32(at, operand->index[0]) : at;
}

static char *put_closing(char *at, uint32_t version, enum dxbc_op op, char role,
                         const struct dxbc_operand *operand) {
    if (!dxbc_is_immediate(operand->type))
        at = put_lanes(at, dxbc_implied_lanes(version, op, role, operand->type), role, operand);
    if (!operand->extension)
        return at;
    at = put_if(at, operand->extension & DXBC_ABSOLUTE, '|');
    uint32_t precision = (operand->extension & DXBC_MIN_PRECISION) >> DXBC_PRECISION_SHIFT;
    if (precision > 0 && dxbc_has_name(DXBC_NAMES(dxbc_precision_names), precision))
        at = PUT(put_word(PUT(at, " {"), &dxbc_precision_names[precision]), "}");
    return operand->extension & DXBC_NON_UNIFORM ? PUT(at, " { nonuniform }") : at;
}

static char *put_relative(char *at, uint32_t version, const struct dxbc_operand *relative) {
    at = put_opening(at, 'c', relative);
    for (uint32_t i = is_numbered(relative); i < relative->dimensions; i++)
        at = PUT(put_u32(PUT(at, "["), relative->index[i]), "]");
    return put_closing(at, version, DXBC_OP_NOP, 'c', relative);
}

static char *put_index(char *at, uint32_t version, const struct dxbc_operand *operand,
                       uint32_t slot) {
    const struct dxbc_operand *relative = operand->relative[slot];
    uint32_t number = operand->index[slot];
    if (!relative)
        return put_u32(at, number);
    if (number == 0 && dxbc_index_form(operand->token, slot) == DXBC_INDEX_SUM)
        return put_relative(PUT(at, "0 + "), version, relative);
    return put_i32(PUT(put_relative(at, version, relative), " + "), number);
}

static char *put_range(char *at, const struct dxbc_operand *operand) {
    at = PUT(put_u32(PUT(at, "["), operand->index[1]), ":");
    at = operand->index[2] == UINT32_MAX ? PUT(at, "*") : put_u32(at, operand->index[2]);
    return PUT(at, "]");
}

char *dxbc_put_operand(char *at, uint32_t version, enum dxbc_op op, char role,
                       const struct dxbc_operand *operand) {
    at = put_opening(at, role, operand);
    if (role == 'x' && operand->dimensions == DXBC_MAX_INDICES && is_numbered(operand))
        return put_closing(put_range(at, operand), version, op, role, operand);
    for (uint32_t i = is_numbered(operand); i < operand->dimensions; i++)
        at = PUT(put_index(PUT(at, "["), version, operand, i), "]");
    /* fcall's call site follows, as if it were one more index. */
    return role == 'p' ? at : put_closing(at, version, op, role, operand);
}
