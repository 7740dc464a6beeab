/* Cuts text into lexemes a byte at a time, so that it may arrive in any pieces. The lexer never
 * fails: what it cannot read becomes a lexeme too, and the parser reports faults in their order. */
#ifndef SLUICE_ASSEMBLY_LEXER_H
#define SLUICE_ASSEMBLY_LEXER_H

#include "assembly/decimal.h"
#include "base/diag.h"

/* A row of a signature table has a name of up to 1,024 bytes, all of which may be escaped. */
enum { ASM_LONGEST_WORD = 39, ASM_LONGEST_COMMENT = 3 * 1024 + 255 };

enum asm_kind {
    ASM_WORD, /* Letters, digits, dots and underscores: vs.1.1, mul_x2, r0_abs.x, .xyz */
    ASM_NUMBER,
    ASM_STRING, /* Its bytes, unescaped, are in `word`. */
    ASM_SYMBOL,
    ASM_COMMENT, /* One that runs to the end of its line. */
    ASM_LINE_END,
    ASM_FAULT
};

struct asm_lexeme {
    struct place place;
    enum asm_kind kind;
    union {
        struct {
            uint8_t length;
            char text[ASM_LONGEST_WORD]; /* In lower case. */
        } word;
        struct asm_number number;
        uint8_t symbol;
        const char *fault; /* A message. */
    };
};

enum asm_lexer_state {
    ASM_BETWEEN,
    ASM_IN_ATOM, /* A word or a number. */
    ASM_IN_STRING,
    ASM_IN_UNICODE,
    ASM_AFTER_SLASH,
    ASM_IN_LINE_COMMENT,
    ASM_IN_BLOCK_COMMENT,
    ASM_AFTER_STAR /* In a block comment. */
};

struct asm_lexer {
    enum asm_lexer_state state;
    struct place next;       /* Of the next byte. */
    struct place start;      /* Of the lexeme or comment in hand. */
    bool after_return;       /* The last byte was a CR. */
    bool terminated;         /* There has been a NUL or a Ctrl-Z. */
    bool reads_wide_numbers; /* Hexadecimal numbers and doubles, for DXBC and directives. */
    size_t length;
    uint8_t text[ASM_LONGEST_COMMENT + 1]; /* One more, to tell when it is too long. */
};

void asm_lexer_init(struct asm_lexer *lexer);

/* Reads up to the end of the next lexeme. False if `text` runs out first. */
bool asm_lex(struct asm_lexer *lexer, struct reader *text, struct asm_lexeme *lexeme);

/* Takes the rest of the line as a comment. */
static inline void asm_lexer_skip_line(struct asm_lexer *lexer) {
    lexer->state = ASM_IN_LINE_COMMENT;
}

/* The text of the last lexeme if that is a word, a number or a comment (without its //), cut to one
 * byte more than ASM_LONGEST_COMMENT. */
static inline struct reader asm_get_lexer_text(const struct asm_lexer *lexer) {
    return reader_over(lexer->text, lexer->length);
}

static inline bool asm_lexer_in_block_comment(const struct asm_lexer *lexer) {
    return lexer->state == ASM_IN_BLOCK_COMMENT || lexer->state == ASM_AFTER_STAR;
}

static inline bool asm_is_symbol(const struct asm_lexeme *lexeme, char symbol) {
    return lexeme->kind == ASM_SYMBOL && lexeme->symbol == (uint8_t)symbol;
}

/* A word's text. That of any other lexeme is empty. */
static inline struct reader asm_text(const struct asm_lexeme *lexeme) {
    return reader_over(lexeme->word.text, lexeme->kind == ASM_WORD ? lexeme->word.length : 0);
}

/* A string's bytes. Those of any other lexeme are empty. */
static inline struct reader asm_get_string(const struct asm_lexeme *lexeme) {
    return reader_over(lexeme->word.text, lexeme->kind == ASM_STRING ? lexeme->word.length : 0);
}

bool asm_is_word(const struct asm_lexeme *lexeme, const char *word);

#endif
