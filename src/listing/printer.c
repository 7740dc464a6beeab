#include "listing/printer.h"

#include "assembly/escape.h"

/* A line of data ends after the item that reaches this column. */
enum { DATA_COLUMNS = 80, TOKEN_BYTES = 4, MAX_DECIMAL = 0xFFFF };

bool listing_start(struct listing *listing, struct arena *arena, const sluice_options *options,
                   struct writer *writer) {
    *listing = (struct listing){.arena = arena,
                                .options = options,
                                .writer = writer,
                                .standalone = ARENA_ARRAY(arena, struct d3d9_standalone, 1)};
    return listing->standalone != nullptr;
}

char *listing_begin_line(const struct listing *listing) {
    return (char *)memset(writer_reserve(listing->writer), ' ', listing->indent) + listing->indent;
}

void listing_end_line(const struct listing *listing, char *at) {
    writer_commit(listing->writer, PUT(at, "\n"));
}

void listing_open_block(struct listing *listing, char *at) {
    listing_end_line(listing, PUT(at, " {"));
    listing->indent += LISTING_INDENT;
}

void listing_close_block(struct listing *listing) {
    listing->indent -= LISTING_INDENT;
    listing_end_line(listing, PUT(listing_begin_line(listing), "}"));
}

char *listing_put_string(char *at, struct reader bytes) {
    at = PUT(at, " \"");
    while (reader_left(&bytes) > 0) {
        uint8_t byte = reader_u8(&bytes);
        at = asm_put_escaped(at, byte, asm_is_string_char(byte));
    }
    return PUT(at, "\"");
}

/* The bytes at the start of `data` that print as a string: whole tokens that look like text, or the
 * last bytes if they are less than a token. Returns 0 where a number is more readable. */
static size_t measure_string(struct reader data) {
    size_t size = 0;
    if (reader_left(&data) < TOKEN_BYTES)
        return reader_left(&data);
    for (bool is_open = false; size < LISTING_MAX_STRING_BYTES && reader_left(&data) >= TOKEN_BYTES;
         size += TOKEN_BYTES) {
        uint32_t char_count = 0;
        uint8_t byte = 0;
        for (int i = 0; i < TOKEN_BYTES; i++) {
            byte = reader_u8(&data);
            char_count += asm_is_string_char(byte);
        }
        if (char_count < TOKEN_BYTES - 1 && !is_open)
            break;
        is_open = asm_is_string_char(byte);
        if (!is_open)
            return size + TOKEN_BYTES;
    }
    return size;
}

static char *put_item(char *at, struct reader *data) {
    size_t size = measure_string(*data);
    if (size > 0)
        return listing_put_string(at, reader_part(data, size));
    uint32_t token = reader_u32(data);
    return token <= MAX_DECIMAL ? put_u32(PUT(at, " "), token) : put_hex(PUT(at, " 0x"), token, 8);
}

void listing_print_data(const struct listing *listing, struct reader data) {
    while (reader_left(&data) > 0 && !diag_failed(listing->writer->diag)) {
        /* Each item starts with a space, and data is always indented. */
        char *at = listing_begin_line(listing) - 1;
        const char *end = at + DATA_COLUMNS;
        while (at < end && reader_left(&data) > 0)
            at = put_item(at, &data);
        listing_end_line(listing, at);
    }
}

void listing_print_data_block(struct listing *listing, char *at, struct reader data) {
    listing_open_block(listing, put_u32(PUT(at, " size="), (uint32_t)reader_left(&data)));
    listing_print_data(listing, data);
    listing_close_block(listing);
}

void listing_print_data_comment(struct listing *listing, struct reader payload) {
    char *at = PUT(listing_begin_line(listing), ".comment");
    if (reader_left(&payload) > 0)
        at = listing_put_string(at, reader_part(&payload, TOKEN_BYTES));
    listing_print_data_block(listing, at, payload);
}
