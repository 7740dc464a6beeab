/* Statements: the version, then instructions, [+] [(predicate)] mnemonic operand, operand... */
#include "assembly/scan.h"
#include "d3d9/assembly/names.h"
#include "d3d9/assembly/parser.h"

static const struct d3d9_model *find_model(const struct asm_lexeme *word) {
    char name[sizeof d3d9_models->name] = {};
    struct reader text = asm_text(word);
    if (reader_left(&text) >= sizeof name)
        return nullptr;
    for (size_t i = 0; reader_left(&text) > 0; i++)
        name[i] = (char)(scan_byte(&text, '.') ? '_' : reader_u8(&text));

    /* The compiler's profiles 2_a and 2_b are both the model 2_x. */
    if (strcmp(name + 2, "_2_a") == 0 || strcmp(name, "ps_2_b") == 0)
        name[sizeof "ps_2_" - 1] = 'x';
    for (size_t i = 0; i < D3D9_MODEL_COUNT; i++)
        if (strcmp(name, d3d9_models[i].name) == 0)
            return &d3d9_models[i];
    return nullptr;
}

static bool parse_version(struct asm_parser *parser) {
    const struct asm_lexeme *word = asm_next(parser);
    const struct d3d9_model *model = find_model(word);
    if (!model)
        return asm_unknown_version(parser, word);
    parser->version = model->token;
    asm_add_token(parser, model->token);
    return true;
}

static uint32_t value_count(const struct d3d9_opcode *opcode) {
    return opcode->destination == ROLE_DECLARED ? 0 : opcode->extra_tokens;
}

static uint32_t operand_count(const struct d3d9_opcode *opcode) {
    return (opcode->destination == ROLE_NONE ? 0U : 1U) + opcode->source_count +
           value_count(opcode);
}

static bool wrong_operand_count(struct asm_parser *parser, const struct d3d9_opcode *opcode) {
    uint32_t count = operand_count(opcode);
    return diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_SYNTAX,
                     "%s takes %u operand%s in %s", opcode->name, count, count == 1 ? "" : "s",
                     asm_model(parser)->name);
}

/* Steps over the comma before every operand but the first. */
static bool begin_operand(struct asm_parser *parser, const struct d3d9_opcode *opcode, bool first) {
    if (asm_peek(parser)->kind == ASM_LINE_END)
        return wrong_operand_count(parser, opcode);
    return first || asm_require(parser, ',');
}

/* The token has one field for a usage and another for a sampler type, and in both zero is valid. */
static const char *declaration_fault(const struct asm_parser *parser,
                                     const struct asm_mnemonic *mnemonic, uint32_t operand) {
    bool is_sampler = d3d9_type(operand) == D3D9_SAMPLER;
    if (mnemonic->declares == ASM_DECLARES_SAMPLER && !is_sampler)
        return "only a sampler is declared with a texture type";
    if (mnemonic->declares == ASM_DECLARES_USAGE && is_sampler)
        return "a sampler is declared with dcl_2d, dcl_cube or dcl_volume";
    if (mnemonic->declares == ASM_DECLARES_NOTHING && asm_has_usage(asm_model(parser), operand))
        return "this register is declared with a usage, as in dcl_texcoord0";
    return nullptr;
}

static bool parse_declaration(struct asm_parser *parser, const struct asm_mnemonic *mnemonic) {
    const struct asm_lexeme *start = asm_peek(parser);
    asm_add_token(parser, D3D9_OPERAND | mnemonic->declaration);
    const uint32_t *operand = &parser->tokens[parser->token_count];
    if (!asm_parse_destination(parser, mnemonic->result_bits))
        return false;
    const char *fault = declaration_fault(parser, mnemonic, *operand);
    return !fault || diag_fail(asm_blame(parser, start), SLUICE_E_DECLARATION, "%s", fault);
}

static bool parse_destination(struct asm_parser *parser, const struct asm_mnemonic *mnemonic) {
    if (mnemonic->opcode->destination == ROLE_NONE)
        return true;
    if (!begin_operand(parser, mnemonic->opcode, true))
        return false;
    if (mnemonic->opcode->destination == ROLE_DECLARED)
        return parse_declaration(parser, mnemonic);
    return asm_parse_destination(parser, mnemonic->result_bits);
}

static bool parse_other_operands(struct asm_parser *parser, const struct d3d9_opcode *opcode) {
    for (uint32_t i = 0; i < opcode->source_count; i++) {
        bool first = i == 0 && opcode->destination == ROLE_NONE;
        if (!begin_operand(parser, opcode, first) || !asm_parse_source(parser))
            return false;
        /* In vs_3_0, sgn may still name the two scratch registers of model 2. */
        if (opcode == &d3d9_opcodes[D3D9_OP_SGN_BRIEF] && asm_is_symbol(asm_peek(parser), ','))
            opcode = &d3d9_opcodes[D3D9_OP_SGN];
    }
    for (uint32_t i = 0; i < value_count(opcode); i++)
        if (!begin_operand(parser, opcode, false) || !asm_parse_value(parser, opcode->destination))
            return false;
    return !asm_is_symbol(asm_peek(parser), ',') || wrong_operand_count(parser, opcode);
}

static bool parse_instruction(struct asm_parser *parser) {
    uint32_t flags = asm_accept(parser, '+') ? D3D9_COISSUED : 0;
    uint32_t predicate = 0;
    if (asm_accept(parser, '(')) {
        flags |= D3D9_PREDICATED;
        if (!asm_parse_predicate(parser, &predicate))
            return false;
        if (!asm_accept(parser, ')'))
            return asm_expected(parser, "a closing parenthesis");
    }

    struct asm_mnemonic mnemonic = {};
    if (!asm_parse_mnemonic(parser, &mnemonic))
        return false;
    asm_add_token(parser, flags | mnemonic.control << 16 | mnemonic.opcode->number);
    if (!parse_destination(parser, &mnemonic))
        return false;
    if (predicate)
        asm_add_token(parser, predicate);
    if (!parse_other_operands(parser, mnemonic.opcode))
        return false;
    if (!(asm_model(parser)->set & MODEL_1))
        parser->tokens[0] |= (parser->token_count - 1) << 24;
    return true;
}

/* As for Microsoft's assembler, another instruction may follow on the same line. */
static bool check_end(struct asm_parser *parser) {
    const struct asm_lexeme *next = asm_peek(parser);
    return next->kind == ASM_LINE_END || asm_is_symbol(next, '+') || asm_is_symbol(next, '(') ||
           asm_is_mnemonic(next) || asm_expected(parser, "the end of the line");
}

bool asm_parse_statement(struct asm_parser *parser) {
    parser->token_count = 0;
    return (parser->version ? parse_instruction(parser) : parse_version(parser)) &&
           check_end(parser);
}
