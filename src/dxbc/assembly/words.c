/* Names, numbers and lane letters. */
#include "assembly/scan.h"
#include "dxbc/assembly/parser.h"

static bool spells(struct reader text, const char *name) {
    for (; *name; name++) {
        if (*name == '_')
            continue;
        scan_byte(&text, '_');
        if (reader_u8(&text) != to_lower((uint8_t)*name))
            return false;
    }
    return reader_left(&text) == 0;
}

bool dxbc_accept_name(struct asm_parser *parser, struct dxbc_names names, uint32_t *value) {
    for (uint32_t i = 0; i < names.count; i++) {
        if (dxbc_has_name(names, i) && spells(asm_text(asm_peek(parser)), names.words[i].text)) {
            asm_next(parser);
            *value = i;
            return true;
        }
    }
    return false;
}

bool dxbc_parse_unsigned(struct asm_parser *parser, uint32_t most, uint32_t *value) {
    return asm_accept_integer(parser, 0, most, value) ||
           diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_SYNTAX,
                     "expected a whole number up to %u", (unsigned)most);
}

bool dxbc_parse_integer(struct asm_parser *parser, bool negative, uint32_t *bits) {
    if (!asm_accept_integer(parser, 0, negative ? ASM_SIGN : UINT32_MAX, bits))
        return asm_expected(parser, "a whole number that fits 32 bits");
    *bits = negative ? negate_u32(*bits) : *bits;
    return true;
}

bool dxbc_parse_value(struct asm_parser *parser, bool negative, uint32_t *bits) {
    const struct asm_lexeme *lexeme = asm_peek(parser);
    if (lexeme->kind == ASM_NUMBER && lexeme->number.is_integer)
        return dxbc_parse_integer(parser, negative, bits);
    return asm_parse_float(parser, negative, bits);
}

bool dxbc_scan_mask(struct reader *text, uint32_t *mask) {
    *mask = 0;
    for (uint32_t lane = 0; scan_lane(text, &lane); *mask |= 1U << lane)
        if (*mask >> lane)
            return false;
    return reader_left(text) == 0;
}

uint32_t dxbc_scan_swizzle(struct reader *text, uint32_t *swizzle) {
    uint32_t count = 0, lane = 0;
    *swizzle = 0;
    for (uint32_t i = 0; i < 4; i++) {
        count += scan_lane(text, &lane);
        *swizzle |= lane << 2 * i;
    }
    return count;
}
