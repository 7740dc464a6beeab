/* Statements: the version, then mnemonic operand, operand... */
#include "assembly/scan.h"
#include "dxbc/assembly/parser.h"

static bool scan_model(struct reader *text, uint32_t *model) {
    uint32_t major, minor;
    if (!scan_version_dot(text) || !scan_integer(text, &major) || !scan_version_dot(text) ||
        !scan_integer(text, &minor) || major > 5 || minor > 1)
        return false;
    *model = major << 4 | minor;
    /* The compiler's level-9 profiles hold model 4.0 code. */
    if (*model == 0x40 && scan_name(text, "_level_9_") && !scan_integer(text, &minor))
        return false;
    return reader_left(text) == 0;
}

bool dxbc_parse_version(struct asm_parser *parser) {
    const struct asm_lexeme *word = asm_next(parser);
    struct reader text = asm_text(word);
    uint32_t stage, model;
    if (!SCAN_ONE_OF(&text, dxbc_stage_names, &stage) || !scan_model(&text, &model))
        return asm_unknown_version(parser, word);
    parser->version = stage << 16 | model;
    return true;
}

static bool wrong_operand_count(struct asm_parser *parser, const struct dxbc_opcode *opcode) {
    return diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_SYNTAX, "%s takes %u operand%s",
                     opcode->name, (unsigned)opcode->operand_count,
                     opcode->operand_count == 1 ? "" : "s");
}

/* Tokens with no meaning, which Microsoft's compiler leaves at the end of some instructions. */
static bool parse_padding(struct asm_parser *parser) {
    if (!asm_require(parser, '('))
        return false;
    do {
        uint32_t token;
        if (!dxbc_parse_unsigned(parser, UINT32_MAX, &token))
            return false;
        asm_add_token(parser, token);
    } while (asm_accept(parser, ','));
    return asm_require(parser, ')');
}

static void add_extensions(struct asm_parser *parser, struct dxbc_statement *statement) {
    uint32_t *last = &statement->token;
    for (uint32_t i = 0; i < DXBC_MAX_EXTENSIONS; i++) {
        if (statement->extensions[i]) {
            *last |= DXBC_EXTENDED;
            last = &parser->tokens[parser->token_count];
            asm_add_token(parser, statement->extensions[i]);
        }
    }
}

static bool parse_operands(struct asm_parser *parser, struct dxbc_statement *statement) {
    const struct dxbc_opcode *opcode = &dxbc_opcodes[statement->op];
    add_extensions(parser, statement);
    for (uint32_t i = 0; i < opcode->operand_count; i++) {
        struct dxbc_operand operand;
        if (asm_peek(parser)->kind == ASM_LINE_END)
            return wrong_operand_count(parser, opcode);
        if ((i > 0 && !asm_require(parser, ',')) ||
            !dxbc_parse_operand(parser, statement->op, opcode->operands[i], &operand))
            return false;
    }
    if (!asm_accept(parser, ','))
        return true;
    return asm_accept_word(parser, "padding") ? parse_padding(parser)
                                              : wrong_operand_count(parser, opcode);
}

bool dxbc_parse_statement(struct asm_parser *parser, struct dxbc_statement *statement) {
    const struct asm_lexeme *first = asm_peek(parser);
    parser->token_count = 1;
    if (!dxbc_parse_mnemonic(parser, statement))
        return false;
    if (statement->op == DXBC_OP_CUSTOMDATA) {
        parser->tokens[0] = statement->token | DXBC_IMMEDIATE_CONSTANTS << DXBC_CONTROLS_SHIFT;
        asm_add_token(parser, 0); /* The length. */
        return true;
    }

    bool declares = dxbc_opcodes[statement->op].kind == DXBC_DECLARATION;
    if (!(declares ? dxbc_parse_declaration(parser, statement) : parse_operands(parser, statement)))
        return false;
    if (parser->token_count > ASM_MOST_TOKENS)
        return diag_fail(asm_blame(parser, first), SLUICE_E_SYNTAX,
                         "an instruction has at most 127 tokens");
    parser->tokens[0] = statement->token | parser->token_count << 24;
    return asm_peek(parser)->kind == ASM_LINE_END || dxbc_is_mnemonic(asm_peek(parser)) ||
           asm_expected(parser, "the end of the line");
}
