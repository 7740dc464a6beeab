/* Operands: [prefix] register [ '[' index ']' ] [modifier and components, in either order]. */
#include "assembly/scan.h"
#include "d3d9/assembly/names.h"
#include "d3d9/assembly/parser.h"

#define FLOAT_ONE 0x3F800000U
#define NUMBER_FOR_REGISTER "expected a register: only def, defi and defb take numbers"

enum { CONST_BANKS = 4, ALL_LANES = 0xF };

/* An operand as it is written, before its role gives the parts their meaning. */
struct operand {
    const struct asm_lexeme *start; /* The register's word. */
    const struct asm_register_name *name;
    int64_t number;
    bool has_number;
    uint32_t address; /* The index register's token, or 0. */
    uint32_t modifier;
    uint32_t lane_count;
    uint32_t lanes[4];
};

static bool fail(struct asm_parser *parser, const struct operand *operand, sluice_status code,
                 const char *message) {
    diag_fail(asm_blame(parser, operand->start), code, "%s", message);
    return false;
}

static bool scan_lanes(struct reader *text, struct operand *operand) {
    while (operand->lane_count < 4 && scan_lane(text, &operand->lanes[operand->lane_count]))
        operand->lane_count++;
    return operand->lane_count > 0 && (reader_left(text) == 0 || scan_peek(text) == '_');
}

/* Gives the first modifier with this suffix, which is the one without a prefix. */
static uint32_t scan_modifier(struct reader *text) {
    if (scan_name(text, "_db"))
        return D3D9_MOD_DZ;
    if (scan_name(text, "_da"))
        return D3D9_MOD_DW;
    for (uint32_t modifier = 0; modifier < COUNT_OF(asm_modifiers); modifier++)
        if (scan_name(text, asm_modifiers[modifier].suffix.text))
            return modifier;
    return D3D9_MOD_NONE;
}

static bool parse_suffixes(struct asm_parser *parser, struct reader text, struct operand *operand) {
    while (reader_left(&text) > 0) {
        if (scan_byte(&text, '.')) {
            if (operand->lane_count > 0 || !scan_lanes(&text, operand))
                return fail(parser, operand, SLUICE_E_SYNTAX,
                            "components are one to four letters of xyzw or rgba");
        } else if (operand->modifier) {
            return fail(parser, operand, SLUICE_E_SYNTAX, "a register takes only one modifier");
        } else {
            operand->modifier = scan_modifier(&text);
            if (!operand->modifier)
                return fail(parser, operand, SLUICE_E_SYNTAX, "unknown register modifier");
        }
    }
    return true;
}

static const struct asm_register_name *scan_register_name(struct reader *text) {
    for (size_t i = 0; i < ASM_NAME_COUNT; i++)
        if (scan_name(text, asm_register_names[i].word.text))
            return &asm_register_names[i];
    return nullptr;
}

static bool is_suffix(const struct reader *text) {
    return scan_peek(text) == '.' || scan_peek(text) == '_';
}

/* One word, such as r0_abs.x, oPos or the c of c[4]. */
static bool parse_register(struct asm_parser *parser, struct operand *operand) {
    *operand = (struct operand){.start = asm_next(parser)};
    if (operand->start->kind == ASM_NUMBER)
        return fail(parser, operand, SLUICE_E_SYNTAX, NUMBER_FOR_REGISTER);
    if (operand->start->kind != ASM_WORD)
        return fail(parser, operand, SLUICE_E_SYNTAX, "expected a register");

    struct reader text = asm_text(operand->start);
    const struct asm_register_name *name = scan_register_name(&text);
    uint32_t number = name ? name->index : 0;
    operand->has_number = name && (!name->numbered || scan_integer(&text, &number));
    if (!name || (reader_left(&text) > 0 && !is_suffix(&text)))
        return fail(parser, operand, SLUICE_E_SYNTAX, "unknown register");
    operand->name = name;
    operand->number = number;

    /* The decoder could not tell: to it, a0 and t0 are one register, as are o0 and oT0. */
    if (!(name->models & asm_model(parser)->set))
        return diag_fail(asm_blame(parser, operand->start), SLUICE_E_REGISTER,
                         "%s has no %s# registers", asm_model(parser)->name, name->word.text);
    return parse_suffixes(parser, text, operand);
}

static bool encode_register(struct asm_parser *parser, const struct operand *operand,
                            uint32_t *token) {
    uint32_t type = operand->name->type;
    int64_t count = type == D3D9_CONST ? CONST_BANKS * D3D9_CONST_BANK : D3D9_CONST_BANK;
    if (!operand->has_number)
        return fail(parser, operand, SLUICE_E_SYNTAX, "the register has no number");
    if (operand->number < 0 || operand->number >= count)
        return fail(parser, operand, SLUICE_E_REGISTER, "the register's number is out of range");

    uint32_t number = (uint32_t)operand->number, bank = number / D3D9_CONST_BANK;
    *token = d3d9_operand(bank ? D3D9_CONST2 + bank - 1 : type, number % D3D9_CONST_BANK);
    if (operand->address)
        *token |= D3D9_RELATIVE;
    return true;
}

/* The last letter of a short swizzle repeats. */
static uint32_t swizzle_of(const struct operand *operand) {
    if (operand->lane_count == 0)
        return D3D9_XYZW;
    uint32_t swizzle = 0;
    for (uint32_t i = 0; i < 4; i++)
        swizzle |= operand->lanes[min_u32(i, operand->lane_count - 1)] << 2 * i;
    return swizzle;
}

static bool parse_index_register(struct asm_parser *parser, struct operand *indexed,
                                 bool negative) {
    struct operand index;
    uint32_t token = 0;
    if (!parse_register(parser, &index) || !encode_register(parser, &index, &token))
        return false;
    if (indexed->address || negative || index.modifier)
        return fail(parser, &index, SLUICE_E_SYNTAX, "an index can only add one plain register");

    /* Model 1 has no token for it, so the decoder would assume a0.x. */
    bool is_x = index.lane_count == 0 || swizzle_of(&index) == 0;
    if ((asm_model(parser)->set & MODEL_1) && (token != d3d9_operand(D3D9_ADDRESS, 0) || !is_x))
        return fail(parser, &index, SLUICE_E_REGISTER, "shader model 1 indexes only with a0.x");
    indexed->address = token | swizzle_of(&index) << 16;
    return true;
}

static bool parse_index_term(struct asm_parser *parser, struct operand *operand, bool negative) {
    const struct asm_lexeme *term = asm_peek(parser);
    if (term->kind == ASM_WORD)
        return parse_index_register(parser, operand, negative);
    if (term->kind != ASM_NUMBER || !term->number.is_integer)
        return asm_expected(parser, "a whole number or an index register");
    int64_t offset = asm_next(parser)->number.integer;
    operand->number += negative ? -offset : offset;
    return true;
}

/* What follows the opening bracket. */
static bool parse_index(struct asm_parser *parser, struct operand *operand) {
    bool negative = false;
    for (int terms = 1;; terms++) {
        if (!parse_index_term(parser, operand, negative))
            return false;
        if (terms == ASM_MOST_INDEX_TERMS)
            break;
        negative = asm_accept(parser, '-');
        if (!negative && !asm_accept(parser, '+'))
            break;
    }
    operand->has_number = true;
    return asm_accept(parser, ']') || asm_expected(parser, "a closing bracket");
}

/* An optional {min16f} or {min2_8f}. */
static bool parse_precision(struct asm_parser *parser, uint32_t *token) {
    if (!asm_accept(parser, '{'))
        return true;
    struct reader text = asm_text(asm_peek(parser));
    uint32_t precision;
    if (!SCAN_ONE_OF(&text, asm_precisions, &precision) || reader_left(&text) > 0)
        return asm_expected(parser, "min16f or min2_8f");
    asm_next(parser);
    *token |= precision << 14;
    return asm_require(parser, '}');
}

static bool parse_operand(struct asm_parser *parser, struct operand *operand, uint32_t *token) {
    if (!parse_register(parser, operand))
        return false;
    bool takes_index = operand->name->numbered && operand->lane_count == 0;
    if (takes_index && asm_accept(parser, '[') && !parse_index(parser, operand))
        return false;
    struct reader rest = asm_text(asm_peek(parser));
    if (is_suffix(&rest) && !parse_suffixes(parser, asm_text(asm_next(parser)), operand))
        return false;
    return encode_register(parser, operand, token) && parse_precision(parser, token);
}

static void add_operand(struct asm_parser *parser, const struct operand *operand, uint32_t token) {
    asm_add_token(parser, token);
    if (operand->address && !(asm_model(parser)->set & MODEL_1))
        asm_add_token(parser, operand->address);
}

bool asm_parse_destination(struct asm_parser *parser, uint32_t result_bits) {
    struct operand operand;
    uint32_t token = 0;
    if (!parse_operand(parser, &operand, &token))
        return false;
    if (operand.modifier)
        return fail(parser, &operand, SLUICE_E_MODIFIER, "a destination takes no source modifier");

    uint32_t mask = operand.lane_count == 0 ? ALL_LANES : 0;
    for (uint32_t i = 0; i < operand.lane_count; i++) {
        if (mask >> operand.lanes[i])
            return fail(parser, &operand, SLUICE_E_SYNTAX,
                        "a write mask names each component once, in the order xyzw");
        mask |= 1U << operand.lanes[i];
    }
    add_operand(parser, &operand, token | mask << 16 | result_bits);
    return true;
}

/* Gives the modifier that the prefix would be alone. */
static bool parse_prefix(struct asm_parser *parser, uint32_t *prefix) {
    const struct asm_lexeme *first = asm_peek(parser);
    *prefix = D3D9_MOD_NONE;
    if (asm_accept(parser, '-')) {
        *prefix = D3D9_MOD_NEGATE;
    } else if (asm_accept(parser, '!')) {
        *prefix = D3D9_MOD_NOT;
    } else if (first->kind == ASM_NUMBER) {
        asm_next(parser);
        if (first->number.float_bits != FLOAT_ONE || !asm_accept(parser, '-'))
            return diag_fail(asm_blame(parser, first), SLUICE_E_SYNTAX, NUMBER_FOR_REGISTER);
        *prefix = D3D9_MOD_COMPLEMENT;
    }
    return true;
}

/* Finds the modifier that has the prefix of one and the suffix of the other. */
static bool combine_modifiers(uint32_t prefix, uint32_t suffix, uint32_t *both) {
    for (*both = 0; *both < COUNT_OF(asm_modifiers); (*both)++) {
        const struct asm_modifier_name *name = &asm_modifiers[*both];
        if (strcmp(name->prefix.text, asm_modifiers[prefix].prefix.text) == 0 &&
            strcmp(name->suffix.text, asm_modifiers[suffix].suffix.text) == 0)
            return true;
    }
    return false;
}

static bool parse_source(struct asm_parser *parser, struct operand *operand, uint32_t *token) {
    uint32_t prefix, modifier;
    if (!parse_prefix(parser, &prefix) || !parse_operand(parser, operand, token))
        return false;
    if (!combine_modifiers(prefix, operand->modifier, &modifier))
        return fail(parser, operand, SLUICE_E_MODIFIER, "these source modifiers do not combine");
    *token |= swizzle_of(operand) << 16 | modifier << 24;
    return true;
}

bool asm_parse_source(struct asm_parser *parser) {
    struct operand operand = {};
    uint32_t token = 0;
    if (!parse_source(parser, &operand, &token))
        return false;
    add_operand(parser, &operand, token);
    return true;
}

bool asm_parse_predicate(struct asm_parser *parser, uint32_t *token) {
    struct operand operand;
    uint32_t modifier = asm_accept(parser, '!') ? D3D9_MOD_NOT : D3D9_MOD_NONE;
    if (!parse_register(parser, &operand) || !encode_register(parser, &operand, token))
        return false;
    if (operand.modifier)
        return fail(parser, &operand, SLUICE_E_MODIFIER, "a predicate takes no modifier but !");
    *token |= swizzle_of(&operand) << 16 | modifier << 24;
    return true;
}
