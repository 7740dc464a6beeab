/* Reads JSON from a gzip file as it streams by, in fixed memory. It runs in a worker.
 *
 * The first failure sticks, and from then on the input seems to have ended. */
#ifndef SLUICE_CLI_SCANNER_H
#define SLUICE_CLI_SCANNER_H

#include <zlib.h>

#include "base/compiler.h"

struct scanner {
    int descriptor;
    z_stream gzip;
    bool in_member; /* A gzip file may be several, one after another. */
    size_t total;
    size_t at, end; /* In `text`. */
    uint32_t line;
    bool in_string;
    bool is_syntax_error; /* Otherwise the fault is in the file, and has no line. */
    char error[256];
    uint8_t compressed[1 << 14];
    uint8_t text[1 << 16];
};

void scan_begin(struct scanner *scanner, int descriptor);
void scan_end(struct scanner *scanner);

/* Returns false. */
FORMAT_ARGUMENTS(2, 3) bool scan_fail(struct scanner *scanner, const char *format, ...);

static inline bool scan_failed(const struct scanner *scanner) {
    return scanner->error[0] != '\0';
}

/* Whether there is more than white space to come. */
bool scan_has_more(struct scanner *scanner);

/* Moves to the next value of an object, and returns the place of its key in `keys`, or -1 at the
 * end. `seen` starts as zero and gets a bit for each; any other key, or one twice, is a failure. */
int scan_member(struct scanner *scanner, const char *const *keys, uint32_t *seen);

/* Moves to element `index` of an array. False at the end. */
bool scan_element(struct scanner *scanner, size_t index);

/* A whole number that is not negative. */
uint64_t scan_number(struct scanner *scanner);

/* `what` names it if it does not fit. */
void scan_string(struct scanner *scanner, char *string, size_t size, const char *what);

/* Decodes the next piece of a string in base64, and returns its size. Call it again for as long as
 * `in_string` is set. */
size_t scan_base64(struct scanner *scanner, uint8_t *bytes, size_t room);

#endif
