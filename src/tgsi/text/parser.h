/* The grammar of TGSI text, over one line. White space may come before any word or symbol, and
 * letter case is ignored. Of the functions that return false, all but tgsi_accept* and tgsi_at_end
 * have recorded a diagnostic. */
#ifndef SLUICE_TGSI_TEXT_PARSER_H
#define SLUICE_TGSI_TEXT_PARSER_H

#include "assembly/scan.h"
#include "tgsi/format/names.h"
#include "tgsi/statement.h"

struct tgsi_parser {
    struct diag *diag;
    struct reader text;
    /* Lines and columns are counted late, and only once. */
    struct place place;
    struct reader uncounted;
    bool after_return;
};

bool tgsi_at_end(struct tgsi_parser *parser);

/* The next byte that is not white, in lower case, and its place. */
uint8_t tgsi_peek(struct tgsi_parser *parser);
struct place tgsi_place(struct tgsi_parser *parser);

COLD bool tgsi_expected(struct tgsi_parser *parser, const char *what);

bool tgsi_accept(struct tgsi_parser *parser, char symbol);
bool tgsi_require(struct tgsi_parser *parser, char symbol);

/* The letters, digits and underscores that come next, and stepping over them. */
struct reader tgsi_peek_word(struct tgsi_parser *parser);
void tgsi_skip_word(struct tgsi_parser *parser);

bool tgsi_is_word(struct reader word, const struct word *name);
bool tgsi_accept_word(struct tgsi_parser *parser, const char *name);
bool tgsi_accept_name(struct tgsi_parser *parser, const struct tgsi_names *names, uint32_t *number);
bool tgsi_accept_byte_name(struct tgsi_parser *parser, const struct tgsi_names *names,
                           uint8_t *number);

/* Steps over the start of a word. */
bool tgsi_accept_prefix(struct tgsi_parser *parser, const char *prefix);

bool tgsi_parse_number(struct tgsi_parser *parser, uint32_t most, uint32_t *number);

/* A number between two symbols. */
bool tgsi_parse_enclosed(struct tgsi_parser *parser, const char symbols[2], uint32_t most,
                         uint32_t *number);

bool tgsi_parse_file(struct tgsi_parser *parser, uint8_t *file);

/* Lanes in their order, such as xz, and the same after a dot, if there is one. */
bool tgsi_parse_lanes(struct tgsi_parser *parser, uint8_t *mask);
bool tgsi_parse_mask(struct tgsi_parser *parser, uint8_t *mask);

/* What follows PIPE_FORMAT_. */
bool tgsi_parse_format(struct tgsi_parser *parser, uint32_t *format);

/* The first three come after their keywords. */
bool tgsi_parse_declaration(struct tgsi_parser *parser, sluice_tgsi_declaration *declaration);
bool tgsi_parse_property(struct tgsi_parser *parser, sluice_tgsi_property *property);
bool tgsi_parse_immediate(struct tgsi_parser *parser, sluice_tgsi_immediate *immediate,
                          uint32_t number);
bool tgsi_parse_instruction(struct tgsi_parser *parser, sluice_tgsi_instruction *instruction);

/* `immediates` counts those that have been read. */
bool tgsi_parse_statement(struct tgsi_parser *parser, struct tgsi_statement *statement,
                          uint32_t *immediates);

#endif
