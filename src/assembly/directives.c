#include "assembly/directives.h"

#include "assembly/preshader_parser.h"
#include "assembly/scan.h"
#include "assembly/tags.h"
#include "d3d9/tokens.h"
#include "dxbc/assembly/names.h"
#include "dxbc/code.h"

/* A container has at most 256 chunks, and a gap may precede and follow each. */
enum { MAX_CHUNK_DIRECTIVES = 2 * 256 + 1, MAX_COMMENT_TOKENS = 0x7FFF };

#define IN(scope) (1U << ASM_SCOPE_##scope)
#define HAS(attribute) (1U << ASM_ATTRIBUTE_##attribute)

static const struct directive_info {
    char name[sizeof ".instructions"];
    uint16_t parent_mask;
    uint8_t attribute_mask;
    const char *parent_description;
} directive_infos[ASM_SCOPE_COUNT] = {
    [ASM_SCOPE_EFFECT] = {".effect", IN(START), HAS(SIZE), "at the start of the text"},
    [ASM_SCOPE_SHADER] = {".shader", IN(EFFECT) | IN(LEVEL_9), 0, "in .effect and .level9"},
    [ASM_SCOPE_TRAILER] = {".trailer", IN(SHADER), 0, "in .shader, after the version"},
    [ASM_SCOPE_COMMENT] = {".comment", IN(D3D9) | IN(SHADER) | IN(COMMENT), HAS(SIZE),
                           "after the version of a model 1 to 3 shader"},
    [ASM_SCOPE_LITERALS] = {".literals", IN(COMMENT), 0, "in .comment"},
    [ASM_SCOPE_INSTRUCTIONS] = {".instructions", IN(COMMENT), 0, "in .comment"},
    [ASM_SCOPE_CUSTOM_DATA] = {".custom_data", IN(DXBC), HAS(SIZE) | HAS(CLASS),
                               "after the version of a model 4 or 5 shader"},
    [ASM_SCOPE_STATEMENT] = {".statement", IN(DXBC), HAS(SIZE),
                             "after the version of a model 4 or 5 shader"},
    [ASM_SCOPE_CHUNK] = {".chunk", IN(DXBC), HAS(SIZE) | HAS(CODE),
                         "after the version of a model 4 or 5 shader"},
    [ASM_SCOPE_GAP] = {".gap", IN(DXBC), HAS(SIZE), "after the version of a model 4 or 5 shader"},
    [ASM_SCOPE_LEVEL_9] = {".level9", IN(DXBC), HAS(SIZE) | HAS(CODE) | HAS(VERSION),
                           "after the version of a model 4 or 5 shader"},
};

static const char attribute_names[ASM_ATTRIBUTE_COUNT][sizeof "version"] = {"size", "code", "class",
                                                                            "version"};

static struct asm_block *get_open_block(struct asm_directives *directives) {
    return &directives->blocks[directives->depth - 1];
}

static bool append_token(struct asm_directives *directives, uint32_t token) {
    return asm_append_tokens(directives->arena, &directives->buffer, &token, 1);
}

static bool starts_with_dot(const struct asm_lexeme *lexeme) {
    struct reader text = asm_text(lexeme);
    return scan_byte(&text, '.');
}

bool asm_is_directive(const struct asm_directives *directives, const struct asm_lexeme *first) {
    enum asm_scope scope = asm_get_scope(directives);
    if (scope == ASM_SCOPE_SHADER)
        return starts_with_dot(first) || asm_is_symbol(first, '}') ||
               directives->blocks[directives->depth - 1].has_end_token;
    if (scope == ASM_SCOPE_START)
        return asm_is_word(first, directive_infos[ASM_SCOPE_EFFECT].name);
    return scope >= ASM_SCOPE_END || starts_with_dot(first);
}

/* A shader instruction may not share a line with a directive, so that code= covers all of them. */
static bool check_line_end(const struct asm_directives *directives, struct asm_parser *parser) {
    bool expects_code = directives->depth == 0 || asm_get_scope(directives) == ASM_SCOPE_SHADER;
    return !expects_code || asm_peek(parser)->kind == ASM_LINE_END ||
           (directives->depth > 0 && asm_is_symbol(asm_peek(parser), '}')) ||
           asm_expected(parser, "the end of the line");
}

/* Opening a block */

static bool parse_tag(struct asm_parser *parser, uint32_t *tag) {
    struct reader bytes = asm_get_string(asm_peek(parser));
    if (reader_left(&bytes) != sizeof *tag)
        return asm_expected(parser, "a tag of 4 bytes in quotes");
    *tag = reader_u32(&bytes);
    asm_next(parser);
    return true;
}

static bool parse_attribute(struct asm_parser *parser, struct asm_block *block) {
    const struct directive_info *info = &directive_infos[block->scope];
    uint32_t unused_mask = info->attribute_mask & ~block->attribute_mask;
    for (uint32_t i = 0; i < ASM_ATTRIBUTE_COUNT; i++) {
        if (!(unused_mask >> i & 1) || !asm_accept_word(parser, attribute_names[i]))
            continue;
        uint32_t max = i == ASM_ATTRIBUTE_CLASS ? UINT32_MAX >> DXBC_CONTROLS_SHIFT : UINT32_MAX;
        block->attribute_mask |= 1U << i;
        return asm_require(parser, '=') &&
               (asm_accept_integer(parser, 0, max, &block->attributes[i]) ||
                diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_SYNTAX,
                          "expected an integer from 0 to %u for %s=", (unsigned)max,
                          attribute_names[i]));
    }
    return diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_SYNTAX,
                     "unknown or repeated attribute of %s", info->name);
}

static bool parse_header(struct asm_parser *parser, struct asm_block *block, bool has_tag) {
    if (has_tag && !parse_tag(parser, &block->tag))
        return false;
    while (asm_peek(parser)->kind == ASM_WORD) {
        if (!parse_attribute(parser, block))
            return false;
    }
    block->has_contents = block->scope != ASM_SCOPE_CHUNK || asm_is_symbol(asm_peek(parser), '{');
    return !block->has_contents || asm_require(parser, '{');
}

static bool end_shader(struct asm_directives *directives, struct asm_block *shader) {
    bool had_end_token = shader->has_end_token;
    shader->has_end_token = true;
    return had_end_token || append_token(directives, D3D9_END_TOKEN);
}

/* Appends the tokens that precede the contents. Closing the block patches each zero. */
static bool append_prefix(struct asm_directives *directives, struct asm_block *block,
                          bool has_tag) {
    uint32_t tokens[ASM_LEVEL_9_HEADER_TOKENS] = {}, count = 0;
    switch (block->scope) {
    case ASM_SCOPE_SHADER:
        count = asm_get_scope(directives) == ASM_SCOPE_EFFECT;
        break;
    case ASM_SCOPE_TRAILER:
        return end_shader(directives, get_open_block(directives));
    case ASM_SCOPE_COMMENT:
        tokens[1] = block->tag;
        count = has_tag ? 2 : 1;
        break;
    case ASM_SCOPE_LITERALS:
    case ASM_SCOPE_INSTRUCTIONS:
        tokens[1] = block->scope == ASM_SCOPE_LITERALS ? ASM_TAG_LITERALS : ASM_TAG_INSTRUCTIONS;
        count = 3;
        break;
    case ASM_SCOPE_CUSTOM_DATA:
        tokens[0] = DXBC_OP_CUSTOMDATA | block->attributes[ASM_ATTRIBUTE_CLASS]
                                             << DXBC_CONTROLS_SHIFT;
        count = 2;
        break;
    case ASM_SCOPE_LEVEL_9:
        block->tag = ASM_TAG_LEVEL_9;
        tokens[1] = block->attributes[ASM_ATTRIBUTE_VERSION];
        count = ASM_LEVEL_9_HEADER_TOKENS;
        break;
    default:
        break;
    }
    return asm_append_tokens(directives->arena, &directives->buffer, tokens, count);
}

static bool add_chunk(struct asm_directives *directives, const struct asm_block *block) {
    if (directives->chunks.size == MAX_CHUNK_DIRECTIVES * sizeof *block)
        return diag_fail(directives->arena->diag, SLUICE_E_LIMIT,
                         "there are more than %u .chunk and .gap directives",
                         (unsigned)MAX_CHUNK_DIRECTIVES);
    return arena_append(directives->arena, &directives->chunks, block, sizeof *block);
}

static bool check_parent(struct asm_directives *directives, const struct asm_parser *parser,
                         enum asm_scope scope) {
    const struct directive_info *info = &directive_infos[scope];
    enum asm_scope parent = asm_get_scope(directives);
    if (!(info->parent_mask >> parent & 1) || (parent == ASM_SCOPE_SHADER && !parser->version))
        return diag_fail(parser->diag, SLUICE_E_SYNTAX, "%s is valid only %s", info->name,
                         info->parent_description);
    if (directives->depth == ASM_MAX_BLOCK_DEPTH)
        return diag_fail(parser->diag, SLUICE_E_SYNTAX, "blocks are nested more than %u deep",
                         (unsigned)ASM_MAX_BLOCK_DEPTH);
    if (parent == ASM_SCOPE_LEVEL_9 && get_open_block(directives)->item_count++ > 0)
        return diag_fail(parser->diag, SLUICE_E_SYNTAX, ".level9 has a second .shader");
    return true;
}

static bool open_block(struct asm_directives *directives, struct asm_parser *parser) {
    struct asm_block block = {.scope = ASM_SCOPE_EFFECT, .location = asm_peek(parser)->place};
    while (!asm_accept_word(parser, directive_infos[block.scope].name)) {
        if (++block.scope == ASM_SCOPE_COUNT)
            return diag_fail(parser->diag, SLUICE_E_SYNTAX, "unknown directive");
    }
    block.start = block.end = asm_get_size(&directives->buffer);
    bool has_tag = block.scope == ASM_SCOPE_CHUNK ||
                   (block.scope == ASM_SCOPE_COMMENT && asm_peek(parser)->kind == ASM_STRING);
    if (!check_parent(directives, parser, block.scope) || !parse_header(parser, &block, has_tag))
        return false;
    if (!block.has_contents)
        return add_chunk(directives, &block) && check_line_end(directives, parser);
    if (!asm_mark_location(directives->arena, &directives->buffer, block.location) ||
        !append_prefix(directives, &block, has_tag))
        return false;
    if (block.scope == ASM_SCOPE_SHADER) {
        directives->outer_version = parser->version;
        parser->version = 0;
    }
    if (block.scope == ASM_SCOPE_EFFECT)
        directives->top_level = ASM_SCOPE_END;
    directives->blocks[directives->depth++] = block;
    return check_line_end(directives, parser);
}

/* Closing a block */

static bool check_size(const struct asm_block *block, struct diag *diag) {
    uint32_t expected = block->attributes[ASM_ATTRIBUTE_SIZE];
    return !asm_has_attribute(block, ASM_ATTRIBUTE_SIZE) || expected == block->data_size ||
           diag_fail(diag, SLUICE_E_SYNTAX,
                     "%s has %u bytes of data, but size=%u: correct the offsets in the data, and "
                     "then size=",
                     directive_infos[block->scope].name, (unsigned)block->data_size,
                     (unsigned)expected);
}

static bool count_tokens(const struct asm_block *block, struct diag *diag, uint32_t *count) {
    *count = (block->end - block->start) / 4;
    return block->data_size % 4 == 0 ||
           diag_fail(diag, SLUICE_E_SYNTAX, "%s has %u bytes of data, which is not a multiple of 4",
                     directive_infos[block->scope].name, (unsigned)block->data_size);
}

static bool close_comment(const struct asm_buffer *buffer, const struct asm_block *block,
                          struct diag *diag) {
    uint32_t count;
    if (!count_tokens(block, diag, &count))
        return false;
    if (count - 1 > MAX_COMMENT_TOKENS)
        return diag_fail(diag, SLUICE_E_SYNTAX, "%s has %u tokens, and the maximum is %u",
                         directive_infos[block->scope].name, (unsigned)(count - 1),
                         (unsigned)MAX_COMMENT_TOKENS);
    asm_patch_token(buffer, block->start, (count - 1) << 16 | D3D9_COMMENT);
    if (block->scope != ASM_SCOPE_COMMENT)
        asm_patch_token(buffer, block->start + 8, block->item_count);
    return true;
}

/* A statement that has a text form may not be given as tokens, which code= would not cover. */
static bool close_statement(const struct asm_buffer *buffer, const struct asm_block *block,
                            struct diag *diag) {
    struct reader tokens = asm_get_range(buffer, block->start, block->end);
    uint32_t token = reader_u32(&tokens), count;
    if (!count_tokens(block, diag, &count))
        return false;
    if (block->scope == ASM_SCOPE_CUSTOM_DATA) {
        asm_patch_token(buffer, block->start + 4, count);
        return dxbc_is_skipped_custom_data(token) ||
               diag_fail(diag, SLUICE_E_SYNTAX, "class=3 is written dcl_immediateConstantBuffer");
    }
    return (dxbc_has_length_token(token) && dxbc_number(token) != DXBC_OP_CUSTOMDATA &&
            reader_u32(&tokens) == count) ||
           diag_fail(diag, SLUICE_E_SYNTAX,
                     ".statement must be one function table or interface, with a length token");
}

/* An effect stores a shader's size before it, and a level-9 chunk in its header. */
static bool close_shader(struct asm_directives *directives, struct asm_parser *parser,
                         struct asm_block *block) {
    const struct asm_block *parent = get_open_block(directives);
    const struct asm_buffer *buffer = &directives->buffer;
    if (!parser->version)
        return diag_fail(parser->diag, SLUICE_E_SYNTAX, ".shader has no version");
    parser->version = directives->outer_version;
    if (!end_shader(directives, block))
        return false;
    uint32_t size = asm_get_size(buffer) - block->start;
    if (parent->scope == ASM_SCOPE_EFFECT) {
        asm_patch_token(buffer, block->start, size - 4);
    } else {
        asm_patch_token(buffer, parent->start + 8, size);
        asm_patch_token(buffer, parent->start + 12, block->start - parent->start);
    }
    return true;
}

static bool finalize_block(struct asm_directives *directives, struct asm_parser *parser,
                           struct asm_block *block) {
    const struct asm_buffer *buffer = &directives->buffer;
    switch (block->scope) {
    case ASM_SCOPE_SHADER:
        return close_shader(directives, parser, block);
    case ASM_SCOPE_COMMENT:
    case ASM_SCOPE_LITERALS:
    case ASM_SCOPE_INSTRUCTIONS:
        return close_comment(buffer, block, parser->diag);
    case ASM_SCOPE_CUSTOM_DATA:
    case ASM_SCOPE_STATEMENT:
        return close_statement(buffer, block, parser->diag);
    case ASM_SCOPE_LEVEL_9:
        if (block->item_count == 0)
            return diag_fail(parser->diag, SLUICE_E_SYNTAX, ".level9 has no .shader");
        asm_patch_token(buffer, block->start, block->end - block->start);
        return add_chunk(directives, block);
    case ASM_SCOPE_CHUNK:
    case ASM_SCOPE_GAP:
        return add_chunk(directives, block);
    default:
        return true;
    }
}

static const struct asm_block *close_block(struct asm_directives *directives,
                                           struct asm_parser *parser) {
    struct asm_block *block = &directives->blocks[--directives->depth];
    block->end = asm_get_size(&directives->buffer);
    parser->diag->at = block->location;
    if (!check_size(block, parser->diag) || !finalize_block(directives, parser, block) ||
        !check_line_end(directives, parser))
        return nullptr;
    bool is_code = block->scope == ASM_SCOPE_COMMENT || block->scope == ASM_SCOPE_CUSTOM_DATA ||
                   block->scope == ASM_SCOPE_STATEMENT;
    return is_code && directives->depth == 0 ? block : nullptr;
}

/* Contents */

/* The effect reader reports byte offsets, so an effect maps each line of its data. */
static bool map_effect_data(struct asm_directives *directives, struct place location) {
    struct asm_buffer *buffer = &directives->buffer;
    return asm_get_scope(directives) != ASM_SCOPE_EFFECT ||
           asm_get_entry(buffer, asm_get_entry_count(buffer) - 1)->location.line == location.line ||
           asm_mark_location(directives->arena, buffer, location);
}

static bool parse_data(struct asm_directives *directives, struct asm_parser *parser) {
    const struct asm_lexeme *item = asm_peek(parser);
    struct reader string = asm_get_string(item);
    uint32_t token;
    if (!map_effect_data(directives, item->place))
        return false;
    if (item->kind == ASM_STRING) {
        asm_next(parser);
        get_open_block(directives)->data_size += (uint32_t)reader_left(&string);
        return asm_append_bytes(directives->arena, &directives->buffer, string);
    }
    if (!asm_accept_integer(parser, 0, UINT32_MAX, &token))
        return asm_expected(parser, "a 32-bit unsigned integer, a string or '}'");
    get_open_block(directives)->data_size += sizeof token;
    return append_token(directives, token);
}

static bool parse_item(struct asm_directives *directives, struct asm_parser *parser) {
    struct asm_block *block = get_open_block(directives);
    bool is_literal = block->scope == ASM_SCOPE_LITERALS;
    bool is_instruction = block->scope == ASM_SCOPE_INSTRUCTIONS &&
                          asm_peek(parser)->kind == ASM_WORD && block->data_size == 0;
    if (!is_literal && !is_instruction)
        return parse_data(directives, parser);
    parser->token_count = 0;
    block->item_count++;
    return (is_literal ? asm_parse_literal(parser) : asm_parse_preshader_instruction(parser)) &&
           asm_append_tokens(directives->arena, &directives->buffer, parser->tokens,
                             parser->token_count);
}

const struct asm_block *asm_parse_directive(struct asm_directives *directives,
                                            struct asm_parser *parser) {
    enum asm_scope scope = asm_get_scope(directives);
    parser->diag->at = asm_peek(parser)->place;
    if (directives->depth > 0 && asm_accept(parser, '}'))
        return close_block(directives, parser);
    if (scope == ASM_SCOPE_END)
        asm_expected(parser, "the end of the text after .effect");
    else if (scope == ASM_SCOPE_SHADER && get_open_block(directives)->has_end_token)
        asm_expected(parser, "'}' after .trailer");
    else if (starts_with_dot(asm_peek(parser)))
        open_block(directives, parser);
    else
        parse_item(directives, parser);
    return nullptr;
}

bool asm_check_blocks_closed(const struct asm_directives *directives) {
    if (directives->depth == 0)
        return true;
    const struct asm_block *block = &directives->blocks[directives->depth - 1];
    directives->arena->diag->at = block->location;
    return diag_fail(directives->arena->diag, SLUICE_E_SYNTAX, "%s has no closing '}'",
                     directive_infos[block->scope].name);
}
