/* As in -|cb0[r1.x + 2].xyzw| {min16f}. An index may hold a register, but that one's may not. */
#include "assembly/scan.h"
#include "dxbc/assembly/parser.h"

/* An operand between its name and its end. */
struct draft {
    struct dxbc_operand operand;
    const struct asm_lexeme *word; /* The one that holds the lanes. */
    struct reader lanes;           /* What is left of it. */
};

/* `fxc /Lx` writes a double as two words, the low one first. */
static bool parse_double(struct asm_parser *parser, uint32_t *halves) {
    bool negative = asm_accept_sign(parser);
    if (asm_peek(parser)->kind != ASM_NUMBER)
        return asm_expected(parser, "a number");
    struct asm_number number = asm_next(parser)->number;
    uint64_t bits = number.double_bits;
    if (number.is_hex_word && asm_accept(parser, ',')) {
        if (asm_peek(parser)->kind != ASM_NUMBER || !asm_peek(parser)->number.is_hex_word)
            return asm_expected(parser, "the double's high word, in eight hexadecimal digits");
        bits |= asm_next(parser)->number.double_bits << 32;
    }
    halves[0] = (uint32_t)bits;
    halves[1] = (uint32_t)(bits >> 32) ^ (negative ? ASM_SIGN : 0);
    return true;
}

/* One value is a scalar. Two or three are filled up with zeros. */
static bool parse_immediate(struct asm_parser *parser, enum dxbc_type type,
                            struct dxbc_operand *operand) {
    uint32_t width = type == DXBC_IMMEDIATE64 ? 2 : 1, filled = 0;
    do {
        uint32_t *value = &operand->value[filled];
        if (!(width == 2 ? parse_double(parser, value)
                         : dxbc_parse_value(parser, asm_accept_sign(parser), value)))
            return false;
        filled += width;
    } while (filled < 4 && asm_accept(parser, ','));
    operand->type = (uint8_t)type;
    operand->token = filled == width ? DXBC_ONE_COMPONENT : DXBC_FOUR_COMPONENTS;
    return asm_require(parser, ')');
}

static bool parse_name(struct asm_parser *parser, struct draft *draft) {
    struct dxbc_operand *operand = &draft->operand;
    if (asm_peek(parser)->kind != ASM_WORD)
        return asm_expected(parser, "an operand");
    draft->word = asm_next(parser);
    if (asm_is_word(draft->word, "l") && asm_accept(parser, '('))
        return parse_immediate(parser, DXBC_IMMEDIATE32, operand);
    if (asm_is_word(draft->word, "d") && asm_accept(parser, '('))
        return parse_immediate(parser, DXBC_IMMEDIATE64, operand);

    uint32_t type = DXBC_LABEL; /* fxc writes l0 or label0, depending on its version. */
    draft->lanes = asm_text(draft->word);
    if (!scan_name(&draft->lanes, "label") &&
        !SCAN_ONE_OF(&draft->lanes, dxbc_register_names, &type))
        return diag_fail(asm_blame(parser, draft->word), SLUICE_E_SYNTAX, "unknown register");
    operand->type = (uint8_t)type;
    operand->dimensions = scan_integer(&draft->lanes, &operand->index[0]);
    return true;
}

static bool open_operand(struct asm_parser *parser, struct draft *draft) {
    *draft = (struct draft){.word = asm_peek(parser), .lanes = reader_over(nullptr, 0)};
    struct dxbc_operand *operand = &draft->operand;
    bool negative = asm_accept(parser, '-');
    if (asm_peek(parser)->kind == ASM_NUMBER) {
        operand->type = DXBC_IMMEDIATE32;
        operand->token = DXBC_ONE_COMPONENT;
        return dxbc_parse_value(parser, negative, operand->value);
    }
    operand->extension =
        (negative ? DXBC_NEGATE : 0) | (asm_accept(parser, '|') ? DXBC_ABSOLUTE : 0);
    return parse_name(parser, draft);
}

static bool accept_bracket(struct asm_parser *parser, const struct draft *draft) {
    return !dxbc_is_immediate(draft->operand.type) && reader_left(&draft->lanes) == 0 &&
           asm_accept(parser, '[');
}

static bool has_room_for_index(struct asm_parser *parser, const struct dxbc_operand *operand) {
    return operand->dimensions < DXBC_MAX_INDICES ||
           diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_SYNTAX,
                     "an operand has at most three indexes");
}

static bool parse_number_index(struct asm_parser *parser, struct dxbc_operand *operand) {
    return has_room_for_index(parser, operand) &&
           dxbc_parse_unsigned(parser, UINT32_MAX, &operand->index[operand->dimensions++]);
}

static bool parse_lanes(struct asm_parser *parser, struct draft *draft, char role) {
    struct dxbc_operand *operand = &draft->operand;
    struct reader *text = &draft->lanes;
    uint32_t lanes = 0;
    bool good = scan_byte(text, '.');
    if (dxbc_role_has_mask(role)) {
        good = good && dxbc_scan_mask(text, &lanes);
        operand->token |= dxbc_lanes(DXBC_BY_MASK, lanes);
    } else {
        uint32_t count = dxbc_scan_swizzle(text, &lanes);
        good = good && count > 0 && reader_left(text) == 0;
        operand->token |= count == 1 ? dxbc_lanes(DXBC_BY_SELECTION, lanes & 3)
                                     : dxbc_lanes(DXBC_BY_SWIZZLE, lanes);
    }
    return good || diag_fail(asm_blame(parser, draft->word), SLUICE_E_SYNTAX, "expected %s",
                             dxbc_role_has_mask(role) ? "a mask, in the order xyzw"
                                                      : "a swizzle of one to four lanes");
}

/* In {min16f as def32}, only the first precision is the operand's. */
static bool parse_note(struct asm_parser *parser, struct dxbc_operand *operand) {
    uint32_t precision, converted;
    if (asm_accept_word(parser, "nonuniform")) {
        operand->extension |= DXBC_NON_UNIFORM;
        return true;
    }
    if (!dxbc_accept_name(parser, DXBC_NAMES(dxbc_precision_names), &precision) ||
        (asm_accept_word(parser, "as") &&
         !dxbc_accept_name(parser, DXBC_NAMES(dxbc_precision_names), &converted)))
        return asm_expected(parser, "a precision such as min16f, or nonuniform");
    operand->extension &= ~DXBC_MIN_PRECISION;
    operand->extension |= precision << DXBC_PRECISION_SHIFT;
    return true;
}

static bool parse_notes(struct asm_parser *parser, struct dxbc_operand *operand) {
    while (asm_accept(parser, '{')) {
        do {
            if (!parse_note(parser, operand))
                return false;
        } while (asm_accept(parser, ','));
        if (!asm_require(parser, '}'))
            return false;
    }
    return true;
}

static bool close_operand(struct asm_parser *parser, struct draft *draft, enum dxbc_op op,
                          char role) {
    struct dxbc_operand *operand = &draft->operand;
    if (!dxbc_is_immediate(operand->type)) {
        struct reader next = asm_text(asm_peek(parser));
        if (reader_left(&draft->lanes) == 0 && scan_peek(&next) == '.') {
            draft->word = asm_next(parser);
            draft->lanes = next;
        }
        if (reader_left(&draft->lanes) == 0)
            operand->token |= dxbc_implied_lanes(parser->version, op, role, operand->type);
        else if (!parse_lanes(parser, draft, role))
            return false;
    }
    return parse_notes(parser, operand) &&
           (!(operand->extension & DXBC_ABSOLUTE) || asm_require(parser, '|')) &&
           parse_notes(parser, operand);
}

static bool parse_relative(struct asm_parser *parser, struct dxbc_operand *relative) {
    struct draft draft;
    if (!open_operand(parser, &draft))
        return false;
    while (accept_bracket(parser, &draft))
        if (!parse_number_index(parser, &draft.operand) || !asm_require(parser, ']'))
            return false;
    bool good = close_operand(parser, &draft, DXBC_OP_NOP, 'c');
    *relative = draft.operand;
    return good;
}

/* A model 5.1 range, as in [2:5] or [2:*], is two indexes. */
static bool parse_range_end(struct asm_parser *parser, struct dxbc_operand *operand) {
    if (!asm_accept(parser, '*'))
        return parse_number_index(parser, operand);
    if (!has_room_for_index(parser, operand))
        return false;
    operand->index[operand->dimensions++] = UINT32_MAX;
    return true;
}

static bool parse_offset(struct asm_parser *parser, uint32_t *offset) {
    if (!asm_accept(parser, '+') && !asm_is_symbol(asm_peek(parser), '-'))
        return true;
    return dxbc_parse_integer(parser, asm_accept(parser, '-'), offset);
}

/* As from fxc, r0.x + 0 has no token for its zero. 0 + r0.x has one. */
static bool parse_index(struct asm_parser *parser, struct dxbc_operand *operand,
                        struct dxbc_operand relatives[DXBC_MAX_INDICES]) {
    uint32_t slot = operand->dimensions, form = DXBC_INDEX_SUM;
    if (asm_peek(parser)->kind == ASM_NUMBER) {
        if (!parse_number_index(parser, operand))
            return false;
        if (asm_accept(parser, ':'))
            return parse_range_end(parser, operand);
        if (!asm_accept(parser, '+'))
            return true;
        if (!parse_relative(parser, &relatives[slot]))
            return false;
    } else {
        if (!has_room_for_index(parser, operand) || !parse_relative(parser, &relatives[slot]) ||
            !parse_offset(parser, &operand->index[slot]))
            return false;
        operand->dimensions++;
        form = operand->index[slot] ? DXBC_INDEX_SUM : DXBC_INDEX_RELATIVE;
    }
    operand->token |= form << (22 + 3 * slot);
    return true;
}

/* Everything but the indexes. */
static void add_head(struct asm_parser *parser, const struct dxbc_operand *operand) {
    asm_add_token(parser, operand->token | (uint32_t)operand->type << 12 |
                              (uint32_t)operand->dimensions << 20 |
                              (operand->extension ? DXBC_EXTENDED : 0));
    if (operand->extension)
        asm_add_token(parser, operand->extension | 1);
    if (!dxbc_is_immediate(operand->type))
        return;
    uint32_t scalar = operand->type == DXBC_IMMEDIATE64 ? 2 : 1;
    uint32_t count = dxbc_components(operand->token) == DXBC_ONE_COMPONENT ? scalar : 4;
    for (uint32_t i = 0; i < count; i++)
        asm_add_token(parser, operand->value[i]);
}

static void add_operand(struct asm_parser *parser, const struct dxbc_operand *operand,
                        const struct dxbc_operand relatives[DXBC_MAX_INDICES]) {
    add_head(parser, operand);
    for (uint32_t i = 0; i < operand->dimensions; i++) {
        uint32_t form = dxbc_index_form(operand->token, i);
        if (form != DXBC_INDEX_RELATIVE)
            asm_add_token(parser, operand->index[i]);
        if (form == DXBC_INDEX_IMMEDIATE)
            continue;
        add_head(parser, &relatives[i]);
        for (uint32_t j = 0; j < relatives[i].dimensions; j++)
            asm_add_token(parser, relatives[i].index[j]);
    }
}

/* In fcall fp0[1][2], the last number is no index, but a token before the operand. */
static bool add_call_site(struct asm_parser *parser, struct dxbc_operand *operand) {
    if (operand->dimensions < DXBC_MAX_INDICES ||
        dxbc_index_form(operand->token, DXBC_MAX_INDICES - 1) != DXBC_INDEX_IMMEDIATE)
        return asm_expected(parser, "an instance and a call site, as in fp0[0][0]");
    asm_add_token(parser, operand->index[--operand->dimensions]);
    return true;
}

/* In model 5.1, a constant buffer's size follows its range, and is no index either. */
static bool has_all_indexes(const struct dxbc_operand *operand, enum dxbc_op op) {
    return op == DXBC_OP_DCL_CONSTANTBUFFER && operand->dimensions == DXBC_MAX_INDICES;
}

bool dxbc_parse_operand(struct asm_parser *parser, enum dxbc_op op, char role,
                        struct dxbc_operand *result) {
    struct draft draft;
    struct dxbc_operand relatives[DXBC_MAX_INDICES] = {};
    if (!open_operand(parser, &draft))
        return false;
    while (!has_all_indexes(&draft.operand, op) && accept_bracket(parser, &draft))
        if (!parse_index(parser, &draft.operand, relatives) || !asm_require(parser, ']'))
            return false;
    if (!close_operand(parser, &draft, op, role) ||
        (role == 'p' && !add_call_site(parser, &draft.operand)))
        return false;
    add_operand(parser, &draft.operand, relatives);
    *result = draft.operand;
    return true;
}
