/* Turns TGSI text, cut anywhere, into statements for the front end. */
#ifndef SLUICE_TGSI_TEXT_READER_H
#define SLUICE_TGSI_TEXT_READER_H

#include "tgsi/front.h"

enum { TGSI_TELLING_LETTERS = 4, TGSI_LONGEST_LINE = 2048 };

struct tgsi_text {
    struct tgsi_front *front;
    struct diag *diag;
    struct place next;  /* Of the next byte. */
    struct place start; /* Of `line`. */
    bool after_return, terminated, has_header, in_braces;
    uint8_t last; /* The line's last byte that is not white. */
    uint32_t immediates;
    size_t length;
    uint8_t *line;
};

/* Whether text whose first word starts with these letters is TGSI. */
bool tgsi_starts_text(struct reader letters);

/* Text is counted from its start, though only its first word tells that it is TGSI. */
void tgsi_text_start(struct tgsi_text *text);

/* Counts a byte of a byte order mark or of white space. False, and nothing, for any other. */
bool tgsi_text_skip(struct tgsi_text *text, uint8_t byte);

void tgsi_text_open(struct tgsi_text *text, struct tgsi_front *front, struct arena *arena);

/* Reads all of `bytes`, or stops at the first failure. */
void tgsi_text_feed(struct tgsi_text *text, struct reader bytes);

/* Ends the last line. */
void tgsi_text_finish(struct tgsi_text *text);

#endif
