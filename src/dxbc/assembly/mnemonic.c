/* As in sample_aoffimmi_indexable [precise(xy)](1,0,0)(texture2d)(float,float,float,float)_sat.
 * After the opcode's name the parts may come in any order. */
#include "assembly/scan.h"
#include "dxbc/assembly/parser.h"

/* The spellings of Microsoft's manual, where they are not fxc's, and fxc's for no global flags. */
static const struct {
    struct word name;
    enum dxbc_op op;
} aliases[] = {
    {TEXT("dcl_globalFlagsnone"), DXBC_OP_DCL_GLOBAL_FLAGS},
    {TEXT("dcl_immediateConstantBuffer"), DXBC_OP_CUSTOMDATA},
    {TEXT("dcl_maxOutputVertexCount"), DXBC_OP_DCL_MAXOUT},
    {TEXT("emitThenCut"), DXBC_OP_EMIT_THEN_CUT},
    {TEXT("emitThenCut_stream"), DXBC_OP_EMIT_THEN_CUT_STREAM},
    {TEXT("ld2dms"), DXBC_OP_LDMS},
    {TEXT("ld_ms"), DXBC_OP_LDMS},
    {TEXT("sample_info"), DXBC_OP_SAMPLEINFO},
    {TEXT("sample_pos"), DXBC_OP_SAMPLEPOS},
};

struct match {
    enum dxbc_op op;
    struct reader suffixes;
};

/* Steps over `name` if an underscore or the end follows it. */
static bool scan_part(struct reader *text, const char *name) {
    struct reader ahead = *text;
    if (!scan_name(&ahead, name) || (reader_left(&ahead) > 0 && scan_peek(&ahead) != '_'))
        return false;
    *text = ahead;
    return true;
}

static void keep_longest(struct match *best, struct reader text, const char *name,
                         enum dxbc_op op) {
    if (scan_part(&text, name) && text.at > best->suffixes.at)
        *best = (struct match){op, text};
}

static struct match find_opcode(const struct asm_lexeme *lexeme) {
    struct reader text = asm_text(lexeme);
    struct match best = {DXBC_OP_COUNT, text};
    char initial = (char)scan_peek(&text); /* The table's are in lower case too. */
    for (uint32_t op = 0; op < DXBC_OP_COUNT; op++)
        if (dxbc_opcodes[op].name[0] == initial && op != DXBC_OP_CUSTOMDATA)
            keep_longest(&best, text, dxbc_opcodes[op].name, op);
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (aliases[i].name.text[0] == initial)
            keep_longest(&best, text, aliases[i].name.text, aliases[i].op);
    return best;
}

bool dxbc_is_mnemonic(const struct asm_lexeme *lexeme) {
    return find_opcode(lexeme).op != DXBC_OP_COUNT;
}

static bool is_declaration(const struct dxbc_statement *statement) {
    return dxbc_opcodes[statement->op].kind == DXBC_DECLARATION;
}

static bool scan_dimension(struct reader *text, struct dxbc_statement *statement) {
    struct reader ahead = *text;
    if (!dxbc_declares_typed(statement->op) || dxbc_declared_dimension(statement->token) ||
        !scan_byte(&ahead, '_'))
        return false;
    for (uint32_t i = 0; i < COUNT_OF(dxbc_dimension_names); i++) {
        if (scan_part(&ahead, dxbc_dimension_names[i].text)) {
            statement->token |= i << DXBC_CONTROLS_SHIFT;
            *text = ahead;
            return true;
        }
    }
    return false;
}

/* `settled` gathers the fields that have had their suffix. */
static bool scan_suffix(struct reader *text, struct dxbc_statement *statement, uint32_t *settled) {
    struct dxbc_suffixes known = dxbc_suffixes_of(statement->op);
    for (uint32_t i = 0; i < known.count; i++) {
        const struct dxbc_suffix *suffix = &known.suffixes[i];
        if (!(*settled & suffix->field) && scan_part(text, suffix->word.text)) {
            *settled |= suffix->field;
            statement->token |= suffix->value;
            return true;
        }
    }
    if (is_declaration(statement))
        return scan_dimension(text, statement);
    /* The first two only announce parentheses. fxc takes the bit of _ugroup for _sat as well. */
    return scan_part(text, "_aoffimmi") || scan_part(text, "_indexable") ||
           (statement->op == DXBC_OP_SYNC && scan_part(text, "_sat"));
}

static bool parse_suffixes(struct asm_parser *parser, struct reader text,
                           struct dxbc_statement *statement, uint32_t *settled) {
    const struct asm_lexeme *word = asm_next(parser);
    while (reader_left(&text) > 0)
        if (!scan_suffix(&text, statement, settled))
            return diag_fail(asm_blame(parser, word), SLUICE_E_SYNTAX,
                             "%s has an unknown or repeated suffix",
                             dxbc_opcodes[statement->op].name);
    return true;
}

static bool parse_precise(struct asm_parser *parser, struct dxbc_statement *statement) {
    uint32_t mask = DXBC_ALL_LANES;
    if (!asm_accept_word(parser, "precise"))
        return asm_expected(parser, "the word precise");
    if (asm_accept(parser, '(')) {
        struct reader lanes = asm_text(asm_peek(parser));
        if (!dxbc_scan_mask(&lanes, &mask) || mask == 0)
            return asm_expected(parser, "lanes in the order xyzw");
        asm_next(parser);
        if (!asm_require(parser, ')'))
            return false;
    }
    statement->token |= mask << DXBC_PRECISE_SHIFT;
    return asm_require(parser, ']');
}

static void extend(struct dxbc_statement *statement, uint32_t kind, uint32_t fields) {
    statement->extensions[kind - 1] = kind | fields;
}

static bool parse_offsets(struct asm_parser *parser, struct dxbc_statement *statement) {
    uint32_t offsets = 0, axis = 0;
    do {
        bool negative = asm_accept_sign(parser);
        uint32_t size;
        if (!asm_accept_integer(parser, 0, negative ? 8 : 7, &size))
            return asm_expected(parser, "an offset from -8 to 7");
        offsets |= ((negative ? negate_u32(size) : size) & 0xF) << 4 * axis;
    } while (++axis < 3 && asm_accept(parser, ','));
    extend(statement, DXBC_EXTENSION_OFFSETS, offsets << DXBC_OFFSETS_SHIFT);
    return true;
}

static bool parse_stride(struct asm_parser *parser, uint32_t *stride) {
    if (!asm_accept_word(parser, "stride"))
        return asm_expected(parser, "stride=");
    return asm_require(parser, '=') && dxbc_parse_unsigned(parser, 0xFFF, stride);
}

bool dxbc_parse_return_types(struct asm_parser *parser, uint32_t *types) {
    *types = 0;
    for (uint32_t lane = 0; lane < 4; lane++) {
        uint32_t type = DXBC_SINT;
        bool bracketed = asm_accept(parser, '<'); /* fxc writes <continued> and <unused>. */
        if (!dxbc_accept_name(parser, DXBC_NAMES(dxbc_return_type_names), &type) &&
            !asm_accept_word(parser, "int"))
            return asm_expected(parser, "a return type, such as float");
        if (bracketed && !asm_require(parser, '>'))
            return false;
        *types |= type << 4 * lane;
        if (lane == 0 && !asm_is_symbol(asm_peek(parser), ',')) {
            *types *= 0x1111;
            break;
        }
        if (lane < 3 && !asm_require(parser, ','))
            return false;
    }
    return true;
}

static bool parse_extension(struct asm_parser *parser, struct dxbc_statement *statement) {
    uint32_t dimension, stride = 0, types;
    if (asm_peek(parser)->kind != ASM_WORD && !asm_is_symbol(asm_peek(parser), '<'))
        return parse_offsets(parser, statement);
    if (dxbc_accept_name(parser, DXBC_NAMES(dxbc_dimension_names), &dimension)) {
        if (asm_accept(parser, ',') && !parse_stride(parser, &stride))
            return false;
        extend(statement, DXBC_EXTENSION_DIMENSION,
               dimension << DXBC_RESOURCE_SHIFT | stride << DXBC_STRIDE_SHIFT);
        return true;
    }
    if (!dxbc_parse_return_types(parser, &types))
        return false;
    extend(statement, DXBC_EXTENSION_RETURN_TYPE, types << DXBC_RESOURCE_SHIFT);
    return true;
}

static bool parse_resource_detail(struct asm_parser *parser, struct dxbc_statement *statement) {
    uint32_t samples;
    if (asm_peek(parser)->kind != ASM_NUMBER || statement->op != DXBC_OP_DCL_RESOURCE)
        return dxbc_parse_return_types(parser, &statement->return_types);
    if (!dxbc_parse_unsigned(parser, 0x7F, &samples))
        return false;
    statement->token |= samples << DXBC_SAMPLE_COUNT_SHIFT;
    return true;
}

static bool parse_trimmings(struct asm_parser *parser, struct dxbc_statement *statement,
                            uint32_t *settled) {
    bool declares = is_declaration(statement);
    for (bool good = true; good;) {
        struct reader text = asm_text(asm_peek(parser));
        if (scan_peek(&text) == '_')
            good = parse_suffixes(parser, text, statement, settled);
        else if (!declares && asm_accept(parser, '['))
            good = parse_precise(parser, statement);
        else if (!declares && asm_accept(parser, '('))
            good = parse_extension(parser, statement) && asm_require(parser, ')');
        else if (dxbc_declares_typed(statement->op) && asm_accept(parser, '('))
            good = parse_resource_detail(parser, statement) && asm_require(parser, ')');
        else
            return true;
    }
    return false;
}

bool dxbc_parse_mnemonic(struct asm_parser *parser, struct dxbc_statement *statement) {
    const struct asm_lexeme *word = asm_peek(parser);
    struct match match = find_opcode(word);
    if (word->kind != ASM_WORD)
        return asm_expected(parser, "an instruction");
    if (match.op == DXBC_OP_COUNT)
        return diag_fail(asm_blame(parser, word), SLUICE_E_OPCODE, "unknown instruction");

    *statement = (struct dxbc_statement){
        .op = match.op, .token = match.op, .return_types = DXBC_FLOAT * 0x1111};
    uint32_t settled = 0;
    if (!parse_suffixes(parser, match.suffixes, statement, &settled) ||
        !parse_trimmings(parser, statement, &settled))
        return false;
    if (dxbc_opcodes[match.op].kind == DXBC_TEST && !(settled & DXBC_IF_NONZERO))
        return diag_fail(asm_blame(parser, word), SLUICE_E_SYNTAX, "%s needs _z or _nz",
                         dxbc_opcodes[match.op].name);
    return true;
}
