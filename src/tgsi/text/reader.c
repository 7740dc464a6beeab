/* Gathers one line at a time. A line goes on after a comma, and inside braces. */
#include "tgsi/text/reader.h"

#include "tgsi/text/parser.h"

static const uint8_t byte_order_mark[] = {0xEF, 0xBB, 0xBF};

bool tgsi_starts_text(struct reader letters) {
    static const struct word starts[] = {TEXT("FRAG"), TEXT("VERT"), TEXT("GEOM"), TEXT("TESS"),
                                         TEXT("COMP")};
    uint32_t which;
    return SCAN_ONE_OF(&letters, starts, &which);
}

void tgsi_text_start(struct tgsi_text *text) {
    *text = (struct tgsi_text){.next = {0, 1, 1}};
}

static void count_byte(struct tgsi_text *text, uint8_t byte) {
    scan_count_byte(&text->next, &text->after_return, byte);
}

bool tgsi_text_skip(struct tgsi_text *text, uint8_t byte) {
    uint32_t offset = text->next.offset;
    if (offset < sizeof byte_order_mark && byte == byte_order_mark[offset]) {
        text->next.offset++;
        return true;
    }
    if (is_white(byte))
        count_byte(text, byte);
    return is_white(byte);
}

void tgsi_text_open(struct tgsi_text *text, struct tgsi_front *front, struct arena *arena) {
    text->front = front;
    text->diag = arena->diag;
    text->line = ARENA_ARRAY(arena, uint8_t, TGSI_LONGEST_LINE);
}

static void parse_header(struct tgsi_text *text, struct tgsi_parser *parser) {
    uint32_t processor;
    text->diag->at = tgsi_place(parser);
    text->has_header = tgsi_accept_name(parser, &tgsi_processors, &processor);
    if (text->has_header)
        tgsi_front_begin(text->front, (sluice_tgsi_processor)processor);
    else
        diag_fail(text->diag, SLUICE_E_FORMAT,
                  "not TGSI, which starts with VERT, FRAG, GEOM, TESS_CTRL, TESS_EVAL or COMP");
}

static void parse_line(struct tgsi_text *text) {
    struct tgsi_parser parser = {text->diag, reader_over(text->line, text->length), text->start,
                                 reader_over(text->line, text->length), false};
    text->length = 0;
    text->last = 0;
    while (!tgsi_at_end(&parser) && !diag_failed(text->diag)) {
        struct tgsi_statement statement;
        struct place start = tgsi_place(&parser);
        if (!text->has_header) {
            parse_header(text, &parser);
        } else if (tgsi_parse_statement(&parser, &statement, &text->immediates)) {
            text->diag->at = start;
            if (tgsi_encode(&statement, text->diag))
                tgsi_front_take(text->front, &statement);
        }
    }
}

static void refuse_byte(struct tgsi_text *text, sluice_status code, const char *cause) {
    text->diag->at = text->next;
    diag_fail(text->diag, code, "%s", cause);
}

static void keep(struct tgsi_text *text, uint8_t byte) {
    if (text->length == 0)
        text->start = text->next;
    if (text->length == TGSI_LONGEST_LINE) {
        refuse_byte(text, SLUICE_E_LIMIT, "a line is longer than 2048 bytes");
        return;
    }
    text->line[text->length++] = byte;
    if (!is_white(byte))
        text->last = byte;
    if (byte == '{' || byte == '}')
        text->in_braces = byte == '{';
}

static void take_byte(struct tgsi_text *text, uint8_t byte) {
    if (byte == '\0' || byte == SCAN_CONTROL_Z)
        text->terminated = true;
    else if (text->terminated && !is_white(byte))
        refuse_byte(text, SLUICE_E_SYNTAX, "the text goes on after a NUL or Ctrl-Z");
    else if (is_line_end(byte) && text->last != ',' && !text->in_braces)
        parse_line(text);
    else if (!text->terminated && (text->length > 0 || !is_white(byte)))
        keep(text, byte);
    count_byte(text, byte);
}

void tgsi_text_feed(struct tgsi_text *text, struct reader bytes) {
    while (reader_left(&bytes) > 0 && !diag_failed(text->diag))
        take_byte(text, reader_u8(&bytes));
}

void tgsi_text_finish(struct tgsi_text *text) {
    parse_line(text);
    text->diag->at = text->next;
}
