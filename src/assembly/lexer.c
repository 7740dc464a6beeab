#include "assembly/lexer.h"

#include "assembly/escape.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

enum { LAST_ASCII = 0x7F };

/* What a state did with a byte. With neither bit, the byte goes to the next state. */
enum { TAKEN = 1 << 0, LEXEME_READY = 1 << 1 };

static bool is_word_byte(uint8_t byte) {
    return is_letter(byte) || is_digit(byte) || byte == '.' || byte == '_';
}

static unsigned emit(struct asm_lexer *lexer, struct asm_lexeme *lexeme, enum asm_kind kind) {
    lexer->state = ASM_BETWEEN;
    lexeme->place = lexer->start;
    lexeme->kind = kind;
    return LEXEME_READY;
}

static unsigned emit_fault(struct asm_lexer *lexer, struct asm_lexeme *lexeme, const char *fault) {
    lexeme->fault = fault;
    return emit(lexer, lexeme, ASM_FAULT);
}

static unsigned emit_symbol(struct asm_lexer *lexer, struct asm_lexeme *lexeme, uint8_t symbol) {
    lexeme->symbol = symbol;
    return emit(lexer, lexeme, ASM_SYMBOL);
}

static bool atom_is_number(const struct asm_lexer *lexer) {
    struct reader text = asm_get_lexer_text(lexer);
    scan_byte(&text, '.');
    return is_digit(scan_peek(&text));
}

static unsigned emit_number(struct asm_lexer *lexer, struct asm_lexeme *lexeme) {
    if (lexer->length > ASM_LONGEST_NUMBER)
        return emit_fault(lexer, lexeme, "a number is longer than 320 characters");
    if (!asm_read_number(asm_get_lexer_text(lexer), lexer->reads_wide_numbers, &lexeme->number))
        return emit_fault(lexer, lexeme, "malformed number");
    return emit(lexer, lexeme, ASM_NUMBER);
}

static unsigned emit_word(struct asm_lexer *lexer, struct asm_lexeme *lexeme) {
    struct reader text = asm_get_lexer_text(lexer);
    if (lexer->length > ASM_LONGEST_WORD)
        return emit_fault(lexer, lexeme, "a word is longer than any instruction or register");
    lexeme->word.length = (uint8_t)reader_copy(&text, lexeme->word.text, ASM_LONGEST_WORD);
    return emit(lexer, lexeme, ASM_WORD);
}

/* Past the buffer's end bytes are dropped: the atom is already too long. */
static void keep(struct asm_lexer *lexer, uint8_t byte) {
    if (lexer->length < sizeof lexer->text)
        lexer->text[lexer->length++] = byte;
}

static unsigned begin(struct asm_lexer *lexer, enum asm_lexer_state state, uint8_t byte) {
    lexer->state = state;
    lexer->length = 0;
    keep(lexer, to_lower(byte));
    return TAKEN;
}

static unsigned between(struct asm_lexer *lexer, uint8_t byte, struct asm_lexeme *lexeme) {
    lexer->start = lexer->next;
    if (is_blank(byte))
        return TAKEN;
    if (is_line_end(byte))
        return TAKEN | emit(lexer, lexeme, ASM_LINE_END);
    if (byte == '\0' || byte == SCAN_CONTROL_Z) {
        lexer->terminated = true;
        return TAKEN;
    }
    if (lexer->terminated)
        return TAKEN | emit_fault(lexer, lexeme, "the text goes on after a NUL or Ctrl-Z");
    if (is_word_byte(byte))
        return begin(lexer, ASM_IN_ATOM, byte);
    if (byte == '"')
        return begin(lexer, ASM_IN_STRING, byte);
    if (byte == ';')
        return begin(lexer, ASM_IN_LINE_COMMENT, byte);
    if (byte == '/')
        return begin(lexer, ASM_AFTER_SLASH, byte);
    if (byte > LAST_ASCII)
        return begin(lexer, ASM_IN_UNICODE, byte);
    return TAKEN | emit_symbol(lexer, lexeme, byte);
}

/* Numbers also hold the # of 1.#INF and the sign of an exponent. */
static bool continues_number(const struct asm_lexer *lexer, uint8_t byte) {
    bool is_sign = byte == '+' || byte == '-';
    bool fits = byte == '#' || (is_sign && lexer->text[lexer->length - 1] == 'e');
    return fits && atom_is_number(lexer);
}

static unsigned in_atom(struct asm_lexer *lexer, uint8_t byte, struct asm_lexeme *lexeme) {
    if (is_word_byte(byte) || continues_number(lexer, byte)) {
        keep(lexer, to_lower(byte));
        return TAKEN;
    }
    return atom_is_number(lexer) ? emit_number(lexer, lexeme) : emit_word(lexer, lexeme);
}

static unsigned emit_string(struct asm_lexer *lexer, struct asm_lexeme *lexeme) {
    struct reader text = asm_get_lexer_text(lexer);
    uint8_t length = 0, byte;
    for (reader_u8(&text); reader_left(&text) > 0; length++) {
        if (length == ASM_LONGEST_WORD)
            return emit_fault(lexer, lexeme, "a string is longer than 39 bytes: split it");
        if (!asm_scan_escaped(&text, &byte))
            return emit_fault(lexer, lexeme, "a % in a string is not followed by 2 hex digits");
        lexeme->word.text[length] = (char)byte;
    }
    lexeme->word.length = length;
    return emit(lexer, lexeme, ASM_STRING);
}

static unsigned lex_string(struct asm_lexer *lexer, uint8_t byte, struct asm_lexeme *lexeme) {
    if (is_line_end(byte))
        return emit_fault(lexer, lexeme, "a string has no closing quote");
    if (byte == '"')
        return TAKEN | emit_string(lexer, lexeme);
    keep(lexer, byte);
    return TAKEN;
}

static bool holds(const struct asm_lexer *lexer, const char *bytes) {
    return lexer->length == strlen(bytes) && memcmp(lexer->text, bytes, lexer->length) == 0;
}

/* Editors add a byte order mark, and text pasted from web pages has no-break spaces. */
static unsigned in_unicode(struct asm_lexer *lexer, uint8_t byte, struct asm_lexeme *lexeme) {
    if (byte <= LAST_ASCII)
        return emit_fault(lexer, lexeme, "a character outside ASCII is not in a comment");
    keep(lexer, byte);
    if (holds(lexer, BYTE_ORDER_MARK)) {
        lexer->next.column = lexer->start.column - 1; /* It takes up no column. */
        lexer->state = ASM_BETWEEN;
    } else if (holds(lexer, NO_BREAK_SPACE)) {
        lexer->state = ASM_BETWEEN;
    }
    return TAKEN;
}

static unsigned after_slash(struct asm_lexer *lexer, uint8_t byte, struct asm_lexeme *lexeme) {
    if (byte != '/' && byte != '*')
        return emit_symbol(lexer, lexeme, '/');
    lexer->state = byte == '/' ? ASM_IN_LINE_COMMENT : ASM_IN_BLOCK_COMMENT;
    lexer->length = 0;
    return TAKEN;
}

static unsigned in_line_comment(struct asm_lexer *lexer, uint8_t byte, struct asm_lexeme *lexeme) {
    if (is_line_end(byte))
        return emit(lexer, lexeme, ASM_COMMENT);
    keep(lexer, byte);
    return TAKEN;
}

static unsigned in_block_comment(struct asm_lexer *lexer, uint8_t byte) {
    if (byte == '/' && lexer->state == ASM_AFTER_STAR)
        lexer->state = ASM_BETWEEN;
    else
        lexer->state = byte == '*' ? ASM_AFTER_STAR : ASM_IN_BLOCK_COMMENT;
    return TAKEN;
}

static unsigned step(struct asm_lexer *lexer, uint8_t byte, struct asm_lexeme *lexeme) {
    switch (lexer->state) {
    case ASM_BETWEEN:
        return between(lexer, byte, lexeme);
    case ASM_IN_ATOM:
        return in_atom(lexer, byte, lexeme);
    case ASM_IN_STRING:
        return lex_string(lexer, byte, lexeme);
    case ASM_IN_UNICODE:
        return in_unicode(lexer, byte, lexeme);
    case ASM_AFTER_SLASH:
        return after_slash(lexer, byte, lexeme);
    case ASM_IN_LINE_COMMENT:
        return in_line_comment(lexer, byte, lexeme);
    default:
        return in_block_comment(lexer, byte);
    }
}

void asm_lexer_init(struct asm_lexer *lexer) {
    *lexer = (struct asm_lexer){.state = ASM_BETWEEN, .next = {0, 1, 1}};
}

/* Most bytes only lengthen an atom or a gap, and need none of the states' checks. */
static void take_run(struct asm_lexer *lexer, struct reader *text) {
    struct reader rest = *text, ahead = rest;
    size_t length = lexer->length;
    if (lexer->state == ASM_IN_ATOM) {
        for (uint8_t byte; length < sizeof lexer->text && is_word_byte(byte = reader_u8(&ahead));
             rest = ahead)
            lexer->text[length++] = to_lower(byte);
    } else if (lexer->state == ASM_BETWEEN) {
        while (is_blank(reader_u8(&ahead)))
            rest = ahead;
    }
    uint32_t taken = (uint32_t)(rest.at - text->at);
    lexer->length = length;
    lexer->next.offset += taken;
    lexer->next.column += taken;
    lexer->after_return &= taken == 0;
    *text = rest;
}

bool asm_lex(struct asm_lexer *lexer, struct reader *text, struct asm_lexeme *lexeme) {
    for (take_run(lexer, text); reader_left(text) > 0; take_run(lexer, text)) {
        struct reader ahead = *text;
        unsigned outcome = step(lexer, reader_u8(&ahead), lexeme);
        if (outcome & TAKEN)
            scan_count_byte(&lexer->next, &lexer->after_return, reader_u8(text));
        if (outcome & LEXEME_READY)
            return true;
    }
    return false;
}

bool asm_is_word(const struct asm_lexeme *lexeme, const char *word) {
    return scan_is_all(asm_text(lexeme), word);
}
