/* The parts of a complete listing. assembly/directives.h reads what these print. */
#ifndef SLUICE_LISTING_PRINTER_H
#define SLUICE_LISTING_PRINTER_H

#include "base/print.h"
#include "listing/listing.h"

enum { LISTING_INDENT = 2, LISTING_MAX_STRING_BYTES = 32 };

/* Reserves a line, and indents it. */
char *listing_begin_line(const struct listing *listing);
void listing_end_line(const struct listing *listing, char *at);

/* Ends the directive at `at` with a brace, and indents what follows. */
void listing_open_block(struct listing *listing, char *at);
void listing_close_block(struct listing *listing);

/* A space, and `bytes` escaped in quotes. */
char *listing_put_string(char *at, struct reader bytes);

/* Any number of bytes, as lines of 32-bit integers and strings. */
void listing_print_data(const struct listing *listing, struct reader data);

/* Ends the directive at `at` with size= and a block of `data`. */
void listing_print_data_block(struct listing *listing, char *at, struct reader data);

/* A .comment of data. `payload` follows the comment token. */
void listing_print_data_comment(struct listing *listing, struct reader payload);

/* A .shader of all of `code`. In shader.c. */
void listing_print_nested_shader(struct listing *listing, struct reader code, uint32_t offset);

/* The contents of a PRES comment, after its tag. In preshader.c. */
void listing_print_preshader(struct listing *listing, struct reader preshader);

/* If `tokens` start with a complete comment, steps over it and sets `payload`. */
static inline bool listing_take_comment(struct reader *tokens, struct reader *payload) {
    struct reader ahead = *tokens;
    uint32_t token = reader_u32(&ahead);
    *payload = reader_part(&ahead, (size_t)(token >> 16) * 4);
    if ((token & 0x8000FFFF) != D3D9_COMMENT || ahead.overrun)
        return false;
    *tokens = ahead;
    return true;
}

#endif
