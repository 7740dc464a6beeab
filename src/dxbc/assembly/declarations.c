/* Reads a declaration by its form. Commas are optional, and a number may stand for any name. */
#include <sluice/sluice.h>

#include "assembly/scan.h"
#include "dxbc/assembly/parser.h"

enum { MOST_CONTROLS = 0x1FFF };

static bool add_number(struct asm_parser *parser) {
    uint32_t value = 0;
    bool good = dxbc_parse_unsigned(parser, UINT32_MAX, &value);
    asm_add_token(parser, value);
    return good;
}

static bool parse_bracketed(struct asm_parser *parser, uint32_t most, uint32_t *value) {
    return asm_require(parser, '[') && dxbc_parse_unsigned(parser, most, value) &&
           asm_require(parser, ']');
}

/* A word such as fb3 or patch16. */
static bool accept_numbered(struct asm_parser *parser, const char *name, uint32_t *number) {
    struct reader text = asm_text(asm_peek(parser));
    if (!scan_name(&text, name) || !scan_integer(&text, number) || reader_left(&text) > 0)
        return false;
    asm_next(parser);
    return true;
}

static bool add_register_number(struct asm_parser *parser, enum dxbc_type type) {
    uint32_t number;
    if (!accept_numbered(parser, dxbc_register_names[type].text, &number))
        return diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_SYNTAX,
                         "expected a name such as %s0", dxbc_register_names[type].text);
    asm_add_token(parser, number);
    return true;
}

static bool accept_patch(struct asm_parser *parser, uint32_t *controls) {
    uint32_t points;
    if (!accept_numbered(parser, "patch", &points))
        return false;
    *controls = points - 1 < DXBC_PATCH_SIZES ? DXBC_FIRST_PATCH + points - 1 : 0;
    return true;
}

/* Where zero has a name, that is the default. */
static bool parse_controls(struct asm_parser *parser, struct dxbc_statement *statement) {
    struct dxbc_names names = dxbc_control_names(statement->op);
    uint32_t controls = 0;
    bool found = dxbc_accept_name(parser, names, &controls) ||
                 asm_accept_integer(parser, 0, MOST_CONTROLS, &controls) ||
                 (statement->op == DXBC_OP_DCL_INPUTPRIMITIVE && accept_patch(parser, &controls));
    statement->token |= controls << DXBC_CONTROLS_SHIFT;
    if (found || dxbc_has_name(names, 0))
        return true;
    if (names.count == 0)
        return dxbc_parse_unsigned(parser, MOST_CONTROLS, &controls);
    return diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_SYNTAX,
                     "expected a name such as %s", names.words[1].text);
}

static uint32_t parse_interpolation(struct asm_parser *parser, enum dxbc_op op) {
    uint32_t mode;
    if (asm_accept_integer(parser, 0, MOST_CONTROLS, &mode))
        return mode;
    if (asm_accept_word(parser, "undefined"))
        return 0;
    if (asm_accept_word(parser, "constant"))
        return SLUICE_INTERPOLATION_CONSTANT;

    bool linear = asm_accept_word(parser, "linear");
    bool flat_on_screen = asm_accept_word(parser, "noperspective");
    if (asm_accept_word(parser, "centroid"))
        return flat_on_screen ? SLUICE_INTERPOLATION_NOPERSPECTIVE_CENTROID
                              : SLUICE_INTERPOLATION_CENTROID;
    if (asm_accept_word(parser, "sample"))
        return flat_on_screen ? SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE
                              : SLUICE_INTERPOLATION_SAMPLE;
    if (flat_on_screen)
        return SLUICE_INTERPOLATION_NOPERSPECTIVE;
    return op == DXBC_OP_DCL_INPUT_PS_SGV && !linear ? SLUICE_INTERPOLATION_CONSTANT
                                                     : SLUICE_INTERPOLATION_LINEAR;
}

static bool parse_global_flags(struct asm_parser *parser, struct dxbc_statement *statement) {
    if (asm_peek(parser)->kind == ASM_LINE_END)
        return true;
    do {
        uint32_t flags;
        if (dxbc_accept_name(parser, DXBC_NAMES(dxbc_global_flag_names), &flags))
            flags = 1U << flags;
        else if (!asm_accept_integer(parser, 0, MOST_CONTROLS, &flags))
            return asm_expected(parser, "a flag such as refactoringAllowed");
        statement->token |= flags << DXBC_CONTROLS_SHIFT;
    } while (asm_accept(parser, '|') || asm_accept(parser, ','));
    return true;
}

static bool add_system_value(struct asm_parser *parser, struct dxbc_statement *statement) {
    if (!dxbc_accept_name(parser, DXBC_NAMES(dxbc_system_value_names), &statement->system_value) &&
        !asm_accept_integer(parser, 0, UINT32_MAX, &statement->system_value))
        return asm_expected(parser, "a system value, such as position");
    asm_add_token(parser, statement->system_value);
    return true;
}

/* 64, 64.0 and l(64.0) are all the same float. */
static bool add_float(struct asm_parser *parser) {
    uint32_t bits = 0;
    bool wrapped = asm_accept_word(parser, "l");
    bool good = (!wrapped || asm_require(parser, '(')) &&
                asm_parse_float(parser, asm_accept_sign(parser), &bits) &&
                (!wrapped || asm_require(parser, ')'));
    asm_add_token(parser, bits);
    return good;
}

/* In Microsoft's manual the type follows the register, as in dcl_resource t0, texture2d, float. */
static bool add_return_types(struct asm_parser *parser, struct dxbc_statement *statement) {
    uint32_t dimension;
    if (dxbc_declared_dimension(statement->token) == 0 && asm_accept(parser, ',')) {
        if (!dxbc_accept_name(parser, DXBC_NAMES(dxbc_dimension_names), &dimension))
            return asm_expected(parser, "a dimension, such as texture2d");
        statement->token |= dimension << DXBC_CONTROLS_SHIFT;
        if (!asm_require(parser, ','))
            return false;
        bool wrapped = asm_accept(parser, '(');
        if (!dxbc_parse_return_types(parser, &statement->return_types) ||
            (wrapped && !asm_require(parser, ')')))
            return false;
    }
    asm_add_token(parser, statement->return_types);
    return true;
}

/* The manual names a range's last register, as in dcl_indexRange v1, v3. fxc gives a count. */
static bool add_range_size(struct asm_parser *parser, const struct dxbc_operand *first) {
    if (asm_peek(parser)->kind != ASM_WORD || first->dimensions != 1)
        return add_number(parser);
    const struct asm_lexeme *word = asm_peek(parser);
    uint32_t last;
    if (!accept_numbered(parser, dxbc_register_names[first->type].text, &last) ||
        last < first->index[0])
        return diag_fail(asm_blame(parser, word), SLUICE_E_SYNTAX,
                         "expected a count, or the range's last register");
    asm_add_token(parser, last - first->index[0] + 1);
    return true;
}

static bool add_buffer_size(struct asm_parser *parser) {
    uint32_t size = 0;
    bool good = parse_bracketed(parser, UINT32_MAX, &size);
    asm_add_token(parser, size);
    return good;
}

static bool add_space(struct asm_parser *parser) {
    asm_accept(parser, ',');
    if (asm_accept_word(parser, "space"))
        return asm_require(parser, '=') && add_number(parser);
    asm_add_token(parser, 0);
    return true;
}

/* Adds `upper_half` with the number of items, then the items of = {a0, a1}. */
static bool add_list(struct asm_parser *parser, enum dxbc_type type, uint32_t upper_half) {
    uint32_t *count = &parser->tokens[parser->token_count];
    asm_add_token(parser, upper_half << 16);
    if (!asm_require(parser, '=') || !asm_require(parser, '{'))
        return false;
    if (asm_accept(parser, '}'))
        return true;
    do {
        if (!add_register_number(parser, type))
            return false;
        ++*count;
    } while (asm_accept(parser, ','));
    return asm_require(parser, '}');
}

static bool add_interface(struct asm_parser *parser) {
    uint32_t instances, call_sites;
    if (!parse_bracketed(parser, UINT16_MAX, &instances) ||
        !parse_bracketed(parser, UINT32_MAX, &call_sites))
        return false;
    asm_add_token(parser, call_sites);
    return add_list(parser, DXBC_FUNCTION_TABLE, instances);
}

static bool parse_part(struct asm_parser *parser, struct dxbc_statement *statement, char part) {
    switch (part) {
    case ',':
        return true; /* A blank follows. */
    case ' ':
        asm_accept(parser, ',');
        return true;
    case '[':
    case ']':
        return asm_require(parser, part);
    case 'x':
        return dxbc_parse_operand(parser, statement->op, part, &statement->declared);
    case 'n':
        return statement->op == DXBC_OP_DCL_INDEXRANGE
                   ? add_range_size(parser, &statement->declared)
                   : add_number(parser);
    case 'f':
        return add_float(parser);
    case 'v':
        return add_system_value(parser, statement);
    case 'c':
        return parse_controls(parser, statement);
    case 'i':
        statement->token |= parse_interpolation(parser, statement->op) << DXBC_CONTROLS_SHIFT;
        return true;
    case 'g':
        return parse_global_flags(parser, statement);
    case 'r':
        return add_return_types(parser, statement);
    case 'b':
        return !dxbc_has_ranges(parser->version) || add_buffer_size(parser);
    case 's':
        return !dxbc_has_ranges(parser->version) || add_space(parser);
    case 'L':
        return add_list(parser, DXBC_FUNCTION_BODY, 0);
    case 'I':
        return add_interface(parser);
    default:
        return add_register_number(parser, dxbc_form_register(part));
    }
}

bool dxbc_parse_declaration(struct asm_parser *parser, struct dxbc_statement *statement) {
    for (const char *part = dxbc_declaration_form(statement->op); *part; part++)
        if (!parse_part(parser, statement, *part))
            return false;
    return true;
}
