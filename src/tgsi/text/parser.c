#include "tgsi/text/parser.h"

uint8_t tgsi_peek(struct tgsi_parser *parser) {
    while (is_white(scan_peek(&parser->text)))
        reader_u8(&parser->text);
    return scan_peek(&parser->text);
}

bool tgsi_at_end(struct tgsi_parser *parser) {
    tgsi_peek(parser);
    return reader_left(&parser->text) == 0;
}

struct place tgsi_place(struct tgsi_parser *parser) {
    tgsi_peek(parser);
    while (parser->uncounted.at < parser->text.at)
        scan_count_byte(&parser->place, &parser->after_return, reader_u8(&parser->uncounted));
    return parser->place;
}

bool tgsi_expected(struct tgsi_parser *parser, const char *what) {
    parser->diag->at = tgsi_place(parser);
    return diag_fail(parser->diag, SLUICE_E_SYNTAX, "expected %s", what);
}

bool tgsi_accept(struct tgsi_parser *parser, char symbol) {
    tgsi_peek(parser);
    return scan_byte(&parser->text, symbol);
}

bool tgsi_require(struct tgsi_parser *parser, char symbol) {
    const char quoted[] = {'\'', symbol, '\'', '\0'};
    return tgsi_accept(parser, symbol) || tgsi_expected(parser, symbol == ',' ? "a comma" : quoted);
}

static bool continues_word(uint8_t byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_';
}

struct reader tgsi_peek_word(struct tgsi_parser *parser) {
    tgsi_peek(parser);
    struct reader start = parser->text, end = start;
    while (continues_word(scan_peek(&end)))
        reader_u8(&end);
    return reader_part(&start, end.at - start.at);
}

void tgsi_skip_word(struct tgsi_parser *parser) {
    struct reader word = tgsi_peek_word(parser);
    reader_skip(&parser->text, reader_left(&word));
}

bool tgsi_is_word(struct reader word, const struct word *name) {
    return reader_left(&word) == name->length && scan_is_all(word, name->text);
}

bool tgsi_accept_word(struct tgsi_parser *parser, const char *name) {
    return scan_is_all(tgsi_peek_word(parser), name) && reader_skip(&parser->text, strlen(name));
}

bool tgsi_accept_name(struct tgsi_parser *parser, const struct tgsi_names *names,
                      uint32_t *number) {
    struct reader word = tgsi_peek_word(parser);
    for (uint32_t i = 0; i < names->count; i++) {
        if (tgsi_is_word(word, &names->words[i])) {
            *number = i;
            return reader_skip(&parser->text, reader_left(&word));
        }
    }
    return false;
}

bool tgsi_accept_byte_name(struct tgsi_parser *parser, const struct tgsi_names *names,
                           uint8_t *number) {
    uint32_t found = *number;
    bool accepted = tgsi_accept_name(parser, names, &found);
    *number = (uint8_t)found;
    return accepted;
}

bool tgsi_accept_prefix(struct tgsi_parser *parser, const char *prefix) {
    struct reader word = tgsi_peek_word(parser);
    return scan_is_all(reader_part(&word, strlen(prefix)), prefix) &&
           reader_skip(&parser->text, strlen(prefix));
}

bool tgsi_parse_number(struct tgsi_parser *parser, uint32_t most, uint32_t *number) {
    tgsi_peek(parser);
    struct reader ahead = parser->text;
    if (!scan_integer(&ahead, number))
        return tgsi_expected(parser, "a number");
    if (*number > most) {
        parser->diag->at = tgsi_place(parser);
        return diag_fail(parser->diag, SLUICE_E_SYNTAX, "expected a number up to %u",
                         (unsigned)most);
    }
    parser->text = ahead;
    return true;
}

bool tgsi_parse_enclosed(struct tgsi_parser *parser, const char symbols[2], uint32_t most,
                         uint32_t *number) {
    return tgsi_require(parser, symbols[0]) && tgsi_parse_number(parser, most, number) &&
           tgsi_require(parser, symbols[1]);
}

/* RES is what sampler views were first called. */
bool tgsi_parse_file(struct tgsi_parser *parser, uint8_t *file) {
    *file = SLUICE_TGSI_FILE_SAMPLER_VIEW;
    return tgsi_accept_byte_name(parser, &tgsi_files, file) || tgsi_accept_word(parser, "RES") ||
           tgsi_expected(parser, "a register file, such as TEMP");
}

bool tgsi_parse_lanes(struct tgsi_parser *parser, uint8_t *mask) {
    struct reader word = tgsi_peek_word(parser);
    *mask = 0;
    for (uint32_t lane = 0; lane < 4; lane++)
        *mask |= (uint8_t)((uint32_t)scan_byte(&word, "xyzw"[lane]) << lane);
    if (*mask == 0 || reader_left(&word) > 0)
        return tgsi_expected(parser, "a mask: some of xyzw, in that order");
    tgsi_skip_word(parser);
    return true;
}

bool tgsi_parse_mask(struct tgsi_parser *parser, uint8_t *mask) {
    return !tgsi_accept(parser, '.') || tgsi_parse_lanes(parser, mask);
}

bool tgsi_parse_format(struct tgsi_parser *parser, uint32_t *format) {
    return tgsi_accept_name(parser, &tgsi_formats, format) ||
           tgsi_expected(parser, "a format that an image can have");
}

bool tgsi_parse_statement(struct tgsi_parser *parser, struct tgsi_statement *statement,
                          uint32_t *immediates) {
    /* An instruction's number is only for people: labels count from the first instruction. */
    uint32_t number;
    if (is_digit(tgsi_peek(parser)) &&
        !(tgsi_parse_number(parser, UINT32_MAX, &number) && tgsi_require(parser, ':')))
        return false;
    if (tgsi_accept_word(parser, "DCL")) {
        statement->kind = TGSI_DECLARATION;
        return tgsi_parse_declaration(parser, &statement->declaration);
    }
    if (tgsi_accept_word(parser, "IMM")) {
        statement->kind = TGSI_IMMEDIATE;
        return tgsi_parse_immediate(parser, &statement->immediate, (*immediates)++);
    }
    if (tgsi_accept_word(parser, "PROPERTY")) {
        statement->kind = TGSI_PROPERTY;
        return tgsi_parse_property(parser, &statement->property);
    }
    statement->kind = TGSI_INSTRUCTION;
    return tgsi_parse_instruction(parser, &statement->instruction);
}
