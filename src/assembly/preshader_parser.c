#include "assembly/preshader_parser.h"

#include "assembly/preshader_syntax.h"
#include "assembly/scan.h"

struct operand {
    struct place location;
    uint32_t file, offset, component_count;
    uint32_t index_file, index_offset; /* `index_file` is 0 without an index. */
};

bool asm_parse_literal(struct asm_parser *parser) {
    bool is_double = asm_accept_word(parser, "d");
    if (is_double && !asm_require(parser, '('))
        return false;
    bool is_negative = asm_accept_sign(parser);
    if (asm_peek(parser)->kind != ASM_NUMBER)
        return asm_expected(parser, "a number, d(number) or '}'");
    struct asm_number number = asm_next(parser)->number;
    uint64_t bits = is_double || !float_is_normal_or_zero(number.float_bits)
                        ? number.double_bits
                        : asm_widen_float(number.float_bits);
    asm_add_token(parser, (uint32_t)bits);
    asm_add_token(parser, (uint32_t)(bits >> 32) | (is_negative ? ASM_SIGN : 0));
    return !is_double || asm_require(parser, ')');
}

static bool scan_register(struct reader *text, uint32_t *file, uint32_t *offset) {
    uint32_t index;
    if (!SCAN_ONE_OF(text, asm_preshader_files, file) || !scan_integer(text, &index) ||
        index > UINT32_MAX / 4)
        return false;
    *offset = 4 * index;
    return true;
}

/* Components are consecutive: x after w is in the next register. Returns 0 if they are not. */
static uint32_t scan_components(struct reader text, uint32_t *offset) {
    uint32_t first, component, count = 1;
    if (!scan_byte(&text, '.') || !scan_lane(&text, &first))
        return 0;
    for (; count < 4 && scan_lane(&text, &component); count++) {
        if (component != (first + count) % 4)
            return 0;
    }
    *offset += first;
    return reader_left(&text) == 0 ? count : 0;
}

static bool parse_index(struct asm_parser *parser, struct operand *operand) {
    struct reader text = asm_text(asm_peek(parser));
    if (!scan_register(&text, &operand->index_file, &operand->index_offset) ||
        scan_components(text, &operand->index_offset) != 1)
        return asm_expected(parser, "an index register with one component, such as r0.x");
    asm_next(parser);
    return asm_require(parser, ']');
}

static bool parse_operand(struct asm_parser *parser, struct operand *operand) {
    struct reader text = asm_text(asm_peek(parser));
    *operand = (struct operand){.location = asm_peek(parser)->place};
    if (!scan_register(&text, &operand->file, &operand->offset))
        return asm_expected(parser, "a preshader register: c#, r#, lit#, oc#, oi# or ob#");
    if (reader_left(&text) == 0) {
        asm_next(parser);
        if (asm_accept(parser, '[') && !parse_index(parser, operand))
            return false;
        text = asm_text(asm_peek(parser));
    }
    operand->component_count = scan_components(text, &operand->offset);
    if (operand->component_count == 0)
        return asm_expected(parser, "1 to 4 consecutive components, such as .yzw");
    asm_next(parser);
    return true;
}

static void add_operand(struct asm_parser *parser, const struct operand *operand) {
    asm_add_token(parser, operand->index_file != 0);
    if (operand->index_file) {
        asm_add_token(parser, operand->index_file);
        asm_add_token(parser, operand->index_offset);
    }
    asm_add_token(parser, operand->file);
    asm_add_token(parser, operand->offset);
}

static bool parse_mnemonic(struct asm_parser *parser, enum preshader_op *op, uint32_t *token) {
    for (*op = 0; *op < PRESHADER_OP_COUNT; ++*op) {
        struct reader text = asm_text(asm_peek(parser));
        if (!scan_name(&text, asm_preshader_ops[*op].name.text))
            continue;
        *token = (uint32_t)asm_preshader_ops[*op].number << ASM_PRESHADER_OPCODE_SHIFT |
                 (scan_name(&text, ASM_PRESHADER_SCALAR_SUFFIX) ? ASM_PRESHADER_SCALAR : 0);
        if (reader_left(&text) == 0) {
            asm_next(parser);
            return true;
        }
    }
    return diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_OPCODE,
                     "unknown preshader instruction");
}

bool asm_parse_preshader_instruction(struct asm_parser *parser) {
    struct operand operands[PRESHADER_MOST_SOURCES + 1];
    enum preshader_op op;
    uint32_t token;
    if (!parse_mnemonic(parser, &op, &token))
        return false;
    uint32_t source_count = asm_preshader_ops[op].source_count;
    if (!parse_operand(parser, &operands[source_count]))
        return false;
    uint32_t component_count = operands[source_count].component_count;
    for (uint32_t i = 0; i < source_count; i++) {
        if (!asm_require(parser, ',') || !parse_operand(parser, &operands[i]))
            return false;
        component_count = max_u32(component_count, operands[i].component_count);
    }
    token |= component_count;
    asm_add_token(parser, token);
    asm_add_token(parser, source_count);
    for (uint32_t i = 0; i <= source_count; i++) {
        uint32_t expected = asm_get_component_count(op, token, i);
        if (operands[i].component_count != expected) {
            parser->diag->at = operands[i].location;
            return diag_fail(parser->diag, SLUICE_E_SYNTAX,
                             "the operand's component count is %u, and must be %u",
                             (unsigned)operands[i].component_count, (unsigned)expected);
        }
        add_operand(parser, &operands[i]);
    }
    return true;
}
