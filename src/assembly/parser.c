#include "assembly/parser.h"

bool asm_accept_word(struct asm_parser *parser, const char *word) {
    if (!asm_is_word(asm_peek(parser), word))
        return false;
    asm_next(parser);
    return true;
}

bool asm_accept_integer(struct asm_parser *parser, uint32_t least, uint32_t most, uint32_t *value) {
    const struct asm_lexeme *lexeme = asm_peek(parser);
    if (lexeme->kind != ASM_NUMBER || !lexeme->number.is_integer || lexeme->number.overflows ||
        lexeme->number.integer < least || lexeme->number.integer > most)
        return false;
    *value = asm_next(parser)->number.integer;
    return true;
}

struct diag *asm_blame(const struct asm_parser *parser, const struct asm_lexeme *lexeme) {
    parser->diag->at = lexeme->place;
    if (lexeme->kind == ASM_FAULT)
        diag_fail(parser->diag, SLUICE_E_SYNTAX, "%s", lexeme->fault);
    return parser->diag;
}

bool asm_unknown_version(const struct asm_parser *parser, const struct asm_lexeme *word) {
    return diag_fail(asm_blame(parser, word), SLUICE_E_VERSION,
                     "unknown version: assembly text is read for shader models 1 to 5.1");
}

bool asm_require(struct asm_parser *parser, char symbol) {
    const char quoted[] = {'\'', symbol, '\'', '\0'};
    return asm_accept(parser, symbol) || asm_expected(parser, symbol == ',' ? "a comma" : quoted);
}

/* What may follow nan: (ind), as newer versions of fxc write, or its fraction bits in brackets. */
static bool parse_nan(struct asm_parser *parser, uint32_t *bits) {
    uint32_t fraction = ASM_QUIET_NAN & ASM_FRACTION;
    if (asm_accept(parser, '(')) {
        if (!asm_accept_word(parser, "ind") &&
            !asm_accept_integer(parser, 1, ASM_FRACTION, &fraction))
            return asm_expected(parser, "a NaN's fraction, from 1 to 8388607");
        if (!asm_accept(parser, ')'))
            return asm_expected(parser, "a closing parenthesis");
    }
    *bits = ASM_INFINITY | fraction;
    return true;
}

bool asm_parse_float(struct asm_parser *parser, bool negative, uint32_t *bits) {
    if (asm_peek(parser)->kind == ASM_NUMBER)
        *bits = asm_next(parser)->number.float_bits;
    else if (asm_accept_word(parser, "inf"))
        *bits = ASM_INFINITY;
    else if (!asm_accept_word(parser, "nan"))
        return asm_expected(parser, "a number");
    else if (!parse_nan(parser, bits))
        return false;
    *bits |= negative ? ASM_SIGN : 0;
    return true;
}
