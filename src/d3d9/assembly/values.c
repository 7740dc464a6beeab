/* The values of def, defi and defb. */
#include "d3d9/assembly/parser.h"

static bool parse_integer(struct asm_parser *parser, const char *expected, uint32_t *bits) {
    bool negative = asm_accept_sign(parser);
    if (!asm_accept_integer(parser, 0, negative ? ASM_SIGN : ASM_SIGN - 1, bits))
        return asm_expected(parser, expected);
    *bits = negative ? negate_u32(*bits) : *bits;
    return true;
}

static bool parse_bool(struct asm_parser *parser, uint32_t *bits) {
    *bits = asm_accept_word(parser, "true");
    return *bits || asm_accept_word(parser, "false") ||
           parse_integer(parser, "true or false", bits);
}

bool asm_parse_value(struct asm_parser *parser, enum d3d9_role role) {
    uint32_t bits = 0;
    bool parsed;
    if (role == ROLE_DEF_FLOAT)
        parsed = asm_parse_float(parser, asm_accept_sign(parser), &bits);
    else if (role == ROLE_DEF_INT)
        parsed = parse_integer(parser, "a whole number that fits 32 bits with its sign", &bits);
    else
        parsed = parse_bool(parser, &bits);
    asm_add_token(parser, bits);
    return parsed;
}
