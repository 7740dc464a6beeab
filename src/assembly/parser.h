/* What the parsers of both languages share. They work on a window of lexemes that holds at least
 * one whole statement. Of the functions that return false, all but asm_accept* have recorded a
 * diagnostic. */
#ifndef SLUICE_ASSEMBLY_PARSER_H
#define SLUICE_ASSEMBLY_PARSER_H

#include "assembly/floats.h"
#include "assembly/lexer.h"

enum { ASM_MOST_TOKENS = 127 };

struct asm_parser {
    struct diag *diag;
    uint32_t version; /* The token, or 0 until it has been read. */
    uint32_t first, count, capacity;
    struct asm_lexeme *window; /* A ring. */
    uint32_t token_count;      /* Of the statement in hand. It may pass the most that are kept. */
    uint32_t tokens[ASM_MOST_TOKENS];
};

static inline const struct asm_lexeme *asm_peek(const struct asm_parser *parser) {
    return &parser->window[parser->first];
}

/* The last lexeme, which ends the line or the window, is never passed. */
static inline const struct asm_lexeme *asm_next(struct asm_parser *parser) {
    const struct asm_lexeme *lexeme = asm_peek(parser);
    if (parser->count > 1) {
        parser->first = parser->first + 1 < parser->capacity ? parser->first + 1 : 0;
        parser->count--;
    }
    return lexeme;
}

static inline bool asm_accept(struct asm_parser *parser, char symbol) {
    if (!asm_is_symbol(asm_peek(parser), symbol))
        return false;
    asm_next(parser);
    return true;
}

bool asm_accept_word(struct asm_parser *parser, const char *word);
bool asm_accept_integer(struct asm_parser *parser, uint32_t least, uint32_t most, uint32_t *value);

/* True for a minus. */
static inline bool asm_accept_sign(struct asm_parser *parser) {
    return !asm_accept(parser, '+') && asm_accept(parser, '-');
}

/* Points the diagnostic at a lexeme. One that the lexer could not read is itself the first fault.
 */
struct diag *asm_blame(const struct asm_parser *parser, const struct asm_lexeme *lexeme);

static inline bool asm_expected(const struct asm_parser *parser, const char *what) {
    diag_fail(asm_blame(parser, asm_peek(parser)), SLUICE_E_SYNTAX, "expected %s", what);
    return false;
}

bool asm_unknown_version(const struct asm_parser *parser, const struct asm_lexeme *word);

/* Steps over a bracket, a comma or the like. */
bool asm_require(struct asm_parser *parser, char symbol);

/* Any number, inf or nan, after its sign. */
bool asm_parse_float(struct asm_parser *parser, bool negative, uint32_t *bits);

static inline void asm_add_token(struct asm_parser *parser, uint32_t token) {
    if (parser->token_count < ASM_MOST_TOKENS)
        parser->tokens[parser->token_count] = token;
    parser->token_count++;
}

/* Writes little-endian bytes, and returns their end. */
static inline char *asm_put_token(char *at, uint32_t token) {
    const uint8_t bytes[] = {(uint8_t)token, (uint8_t)(token >> 8), (uint8_t)(token >> 16),
                             (uint8_t)(token >> 24)};
    memcpy(at, bytes, sizeof bytes);
    return at + sizeof bytes;
}

/* The same, returning their size. */
static inline size_t asm_put_tokens(char *at, const uint32_t *tokens, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        at = asm_put_token(at, tokens[i]);
    return count * sizeof *tokens;
}

#endif
