/* Gathers lexemes until a line ends or the window fills, and gives them to the version's parser. */
#include "assembly/assembler.h"

#include "assembly/code_hash.h"
#include "assembly/directives.h"
#include "d3d9/assembly/parser.h"
#include "dxbc/assembly/assembler.h"
#include "dxbc/assembly/names.h"

struct assembler {
    struct arena *arena;
    struct asm_sink sink;
    struct asm_lexer lexer;
    struct asm_parser parser;
    bool is_dxbc;
    bool is_directive_line;
    bool in_level_9; /* fxc lists a container's Direct3D 9 variant first. It is left out. */
    struct asm_directives directives;
    struct dxbc_assembler dxbc;
};

/* The window must be empty. It gets a slot more, for the lexeme that says it is full. */
static void make_window(struct assembler *assembler, uint32_t size) {
    struct asm_parser *parser = &assembler->parser;
    parser->window = ARENA_ARRAY(assembler->arena, struct asm_lexeme, size + 1);
    parser->capacity = size + 1;
    parser->first = 0;
}

struct assembler *assembler_create(struct arena *arena, struct asm_sink sink,
                                   uint32_t most_statements) {
    struct assembler *assembler = ARENA_ARRAY(arena, struct assembler, 1);
    if (!assembler)
        return nullptr;
    *assembler = (struct assembler){.arena = arena,
                                    .sink = sink,
                                    .parser.diag = arena->diag,
                                    .directives.arena = arena,
                                    .dxbc = {.signatures.arena = arena,
                                             .most_statements = most_statements,
                                             .code_hash = ASM_INITIAL_HASH,
                                             .level_9_hash = ASM_INITIAL_HASH}};
    asm_lexer_init(&assembler->lexer);
    make_window(assembler, D3D9_WINDOW);
    return assembler->parser.window ? assembler : nullptr;
}

/* The 3 of ps_3_0. False if the lexeme does not look like a version. */
static bool find_major_version(const struct asm_lexeme *lexeme, uint32_t *major) {
    struct reader text = asm_text(lexeme);
    uint32_t stage;
    return SCAN_ONE_OF(&text, dxbc_stage_names, &stage) && scan_version_dot(&text) &&
           scan_integer(&text, major);
}

/* Before the version, a directive more likely belongs to HLSL source. */
static bool refuse_directive(struct asm_parser *parser) {
    struct diag *diag = asm_blame(parser, asm_next(parser));
    const char *name = "a # directive";
    if (asm_is_word(asm_peek(parser), "define"))
        name = "#define";
    else if (asm_is_word(asm_peek(parser), "include"))
        name = "#include";
    if (parser->version)
        return diag_fail(diag, SLUICE_E_SYNTAX, "%s is not supported: run a preprocessor first",
                         name);
    return diag_fail(diag, SLUICE_E_FORMAT,
                     "%s is not Direct3D assembly: run a preprocessor first; HLSL source must be "
                     "compiled first",
                     name);
}

/* The version comes first, and only once. */
static bool check_start(struct asm_parser *parser) {
    const struct asm_lexeme *first = asm_peek(parser);
    uint32_t major;
    bool is_version = find_major_version(first, &major);
    parser->diag->at = first->place;
    if (asm_is_symbol(first, '#'))
        return refuse_directive(parser);
    if (asm_is_word(first, "preshader"))
        return diag_fail(parser->diag, SLUICE_E_SYNTAX,
                         "fxc's preshader section is not supported: use sluice disassemble on the "
                         "binary, or compile with /Op");
    if (parser->version)
        return !is_version || diag_fail(parser->diag, SLUICE_E_SYNTAX,
                                        "a second version: the text must hold one shader");
    if (first->kind == ASM_FAULT)
        return diag_fail(parser->diag, SLUICE_E_FORMAT, "not Direct3D assembly: %s", first->fault);
    return is_version || diag_fail(parser->diag, SLUICE_E_FORMAT,
                                   "not Direct3D assembly, which starts with a version such as "
                                   "vs_1_1 or ps_5_0; HLSL source must be compiled first");
}

static void send_tokens(struct assembler *assembler, struct place place) {
    const struct asm_parser *parser = &assembler->parser;
    char bytes[sizeof parser->tokens];
    size_t size = asm_put_tokens(bytes, parser->tokens, parser->token_count);
    parser->diag->at = place;
    assembler->sink.take(assembler->sink.context, (const uint8_t *)bytes, size);
}

/* The first statement tells an effect from a shader, and the caller accepts one of the two. */
static bool check_input_kind(const struct assembler *assembler, bool is_effect) {
    const struct asm_parser *parser = &assembler->parser;
    parser->diag->at = asm_peek(parser)->place;
    if (is_effect && assembler->sink.take)
        return diag_fail(parser->diag, SLUICE_E_EFFECT, "the input is an effect, not a shader");
    return is_effect || assembler->sink.take ||
           diag_fail(parser->diag, SLUICE_E_FORMAT,
                     "the input is text, but not the listing of an effect, which starts with "
                     ".effect");
}

static void assemble_directive(struct assembler *assembler) {
    struct asm_buffer *buffer = &assembler->directives.buffer;
    const struct asm_block *block = asm_parse_directive(&assembler->directives, &assembler->parser);
    if (!block)
        return;
    if (assembler->is_dxbc)
        dxbc_add_encoded_statement(&assembler->dxbc, block->location,
                                   asm_get_range(buffer, block->start, block->end));
    else
        asm_send_range(buffer, block->start, block->end, assembler->sink, assembler->parser.diag);
    asm_truncate_buffer(buffer, block->start);
}

static void assemble_instruction(struct assembler *assembler) {
    struct asm_parser *parser = &assembler->parser;
    struct asm_directives *directives = &assembler->directives;
    struct place start = asm_peek(parser)->place;
    if (!check_start(parser))
        return;
    if (directives->depth > 0) {
        if (asm_parse_statement(parser) &&
            asm_mark_location(assembler->arena, &directives->buffer, start))
            asm_append_tokens(assembler->arena, &directives->buffer, parser->tokens,
                              parser->token_count);
        return;
    }
    directives->top_level = assembler->is_dxbc ? ASM_SCOPE_DXBC : ASM_SCOPE_D3D9;
    if (assembler->is_dxbc)
        dxbc_assemble_statement(&assembler->dxbc, parser);
    else if (asm_parse_statement(parser))
        send_tokens(assembler, start);
}

static bool starts_directive(const struct assembler *assembler, const struct asm_lexeme *first) {
    return !assembler->dxbc.in_constants && asm_is_directive(&assembler->directives, first);
}

static void assemble_statement(struct assembler *assembler) {
    bool is_directive = starts_directive(assembler, asm_peek(&assembler->parser));
    if (assembler->directives.top_level == ASM_SCOPE_START &&
        !check_input_kind(assembler, is_directive))
        return;
    if (is_directive)
        assemble_directive(assembler);
    else
        assemble_instruction(assembler);
}

/* Models 1 to 3 have no doubles, and no hexadecimal numbers but those of eight digits. */
static void update_number_syntax(struct assembler *assembler) {
    enum asm_scope scope = asm_get_scope(&assembler->directives);
    assembler->lexer.reads_wide_numbers = scope > ASM_SCOPE_D3D9 && scope != ASM_SCOPE_SHADER;
}

static struct asm_lexeme *window_slot(struct asm_parser *parser, uint32_t index) {
    uint32_t slot = parser->first + index;
    return &parser->window[slot < parser->capacity ? slot : slot - parser->capacity];
}

static void assemble_line(struct assembler *assembler, struct place end) {
    struct asm_parser *parser = &assembler->parser;
    *window_slot(parser, parser->count++) = (struct asm_lexeme){.place = end, .kind = ASM_LINE_END};
    while (parser->count > 1 && !diag_failed(parser->diag))
        assemble_statement(assembler);
    parser->count = 0;
    update_number_syntax(assembler);
}

static void make_room(struct assembler *assembler) {
    struct asm_parser *parser = &assembler->parser;
    struct place start = asm_peek(parser)->place;
    *window_slot(parser, parser->count++) = (struct asm_lexeme){
        .place = start, .kind = ASM_FAULT, .fault = "the statement is too long"};
    assemble_statement(assembler);
    parser->count--;
}

static bool line_continues(struct asm_parser *parser) {
    const struct asm_lexeme *last = window_slot(parser, parser->count - 1);
    return asm_is_symbol(last, ',') || asm_is_symbol(last, '+');
}

static bool at_line_directive(struct asm_parser *parser) {
    return parser->count == 2 && asm_is_symbol(asm_peek(parser), '#') &&
           asm_is_word(window_slot(parser, 1), "line");
}

/* fxc lists HLSL's printf and errorf with a C string. Only Direct3D's debug layer runs them. */
static bool at_debug_message(struct assembler *assembler) {
    const struct asm_lexeme *first = asm_peek(&assembler->parser);
    return assembler->parser.count == 1 && assembler->is_dxbc && assembler->directives.depth == 0 &&
           (asm_is_word(first, "printf") || asm_is_word(first, "errorf"));
}

static bool awaits_version(const struct assembler *assembler) {
    return assembler->directives.top_level == ASM_SCOPE_START && assembler->parser.count == 0;
}

static void take_comment(struct assembler *assembler, struct place place) {
    struct reader text = asm_get_lexer_text(&assembler->lexer);
    bool may_be_dxbc = assembler->is_dxbc || awaits_version(assembler);
    if (may_be_dxbc)
        dxbc_read_comment(&assembler->dxbc.signatures, text, place);
    scan_blanks(&text);
    if (awaits_version(assembler) && scan_name(&text, "Level9 shader bytecode:"))
        assembler->in_level_9 = true;
}

static void choose_language(struct assembler *assembler, const struct asm_lexeme *first) {
    uint32_t major;
    if (!find_major_version(first, &major) || major < 4)
        return;
    assembler->is_dxbc = assembler->lexer.reads_wide_numbers = true;
    assembler->in_level_9 = false;
    make_window(assembler, DXBC_WINDOW);
}

static void hash_lexeme(struct assembler *assembler, const struct asm_lexeme *lexeme) {
    struct dxbc_assembler *dxbc = &assembler->dxbc;
    uint32_t *hash = assembler->directives.depth > 0 ? &dxbc->level_9_hash : &dxbc->code_hash;
    *hash =
        asm_hash_text(*hash, lexeme->kind == ASM_SYMBOL ? reader_over(&lexeme->symbol, 1)
                                                        : asm_get_lexer_text(&assembler->lexer));
}

/* `fxc /Ni /No` starts a line with the instruction's number, its offset, or both, and a colon.
 * True if the line so far has only those numbers. */
static bool has_line_prefix(struct assembler *assembler) {
    struct asm_parser *parser = &assembler->parser;
    bool is_prefix = is_within(parser->count, 1, 2) && assembler->directives.depth == 0;
    for (uint32_t i = 0; is_prefix && i < parser->count; i++)
        is_prefix = window_slot(parser, i)->kind == ASM_NUMBER;
    return is_prefix;
}

static void take_lexeme(struct assembler *assembler, const struct asm_lexeme *lexeme) {
    struct asm_parser *parser = &assembler->parser;
    assembler->dxbc.signatures.open = nullptr; /* Code ends a table. */
    if (awaits_version(assembler))
        choose_language(assembler, lexeme);
    if (assembler->in_level_9 || diag_failed(parser->diag))
        return;
    if (asm_is_symbol(lexeme, ':') && has_line_prefix(assembler)) {
        parser->count = 0;
        return;
    }

    *window_slot(parser, parser->count++) = *lexeme;
    if (parser->count == 1)
        assembler->is_directive_line = starts_directive(assembler, lexeme);
    if (assembler->is_directive_line)
        assembler->lexer.reads_wide_numbers = true;
    else if (assembler->is_dxbc && !asm_is_symbol(asm_peek(parser), '#'))
        hash_lexeme(assembler, lexeme);
    if (parser->count + 1 == parser->capacity) {
        make_room(assembler);
    } else if (at_line_directive(parser) || at_debug_message(assembler)) {
        asm_lexer_skip_line(&assembler->lexer);
        parser->count = 0;
    }
}

void assembler_feed(struct assembler *assembler, struct reader *text) {
    struct asm_lexeme lexeme;
    while (!diag_failed(assembler->parser.diag) && asm_lex(&assembler->lexer, text, &lexeme)) {
        assembler->parser.diag->at = lexeme.place;
        if (lexeme.kind == ASM_COMMENT)
            take_comment(assembler, lexeme.place);
        else if (lexeme.kind != ASM_LINE_END)
            take_lexeme(assembler, &lexeme);
        else if (assembler->parser.count > 0 && !line_continues(&assembler->parser))
            assemble_line(assembler, lexeme.place);
    }
}

void assembler_finish(struct assembler *assembler) {
    struct asm_parser *parser = &assembler->parser;
    struct place end = assembler->lexer.next;
    struct reader newline = reader_over("\n", 1);
    assembler_feed(assembler, &newline);
    if (diag_failed(parser->diag))
        return;
    if (asm_lexer_in_block_comment(&assembler->lexer)) {
        parser->diag->at = assembler->lexer.start;
        diag_fail(parser->diag, SLUICE_E_SYNTAX, "a comment is never closed");
        return;
    }

    assemble_line(assembler, end); /* Even a line that was to be continued ends here. */
    if (diag_failed(parser->diag) || !asm_check_blocks_closed(&assembler->directives) ||
        assembler->directives.top_level == ASM_SCOPE_END)
        return;
    parser->diag->at = end;
    if (assembler->in_level_9) {
        diag_fail(parser->diag, SLUICE_E_SYNTAX, "no model 4 code follows the level-9 variant");
    } else if (!parser->version) {
        diag_fail(parser->diag, SLUICE_E_EMPTY, "the text has only blanks and comments");
    } else if (assembler->is_dxbc) {
        dxbc_send_container(&assembler->dxbc, &assembler->directives, parser, end, assembler->sink);
    } else {
        parser->token_count = 0;
        asm_add_token(parser, D3D9_END_TOKEN);
        send_tokens(assembler, end);
    }
}

const struct asm_buffer *assembler_get_effect(const struct assembler *assembler) {
    return &assembler->directives.buffer;
}
