/* Looks inside one word, number or comment, whatever its letter case. A function that finds
 * nothing to step over leaves the reader as it was. */
#ifndef SLUICE_ASSEMBLY_SCAN_H
#define SLUICE_ASSEMBLY_SCAN_H

#include "base/diag.h"
#include "base/print.h"
#include "base/reader.h"

enum { SCAN_CONTROL_Z = 0x1A };

static inline bool is_digit(uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

static inline uint8_t to_lower(uint8_t byte) {
    return byte >= 'A' && byte <= 'Z' ? (uint8_t)(byte - 'A' + 'a') : byte;
}

static inline bool is_letter(uint8_t byte) {
    return to_lower(byte) >= 'a' && to_lower(byte) <= 'z';
}

static inline bool is_blank(uint8_t byte) {
    return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v';
}

static inline bool is_line_end(uint8_t byte) {
    return byte == '\n' || byte == '\r';
}

static inline bool is_white(uint8_t byte) {
    return is_blank(byte) || is_line_end(byte);
}

/* Moves a place past a byte. A line ends at CR, at LF, or at both. */
static inline void scan_count_byte(struct place *next, bool *after_return, uint8_t byte) {
    next->offset++;
    next->column++;
    if (is_line_end(byte)) {
        if (byte == '\r' || !*after_return)
            next->line++;
        next->column = 1;
    }
    *after_return = byte == '\r';
}

/* The next byte in lower case, or zero at the end. */
static inline uint8_t scan_peek(const struct reader *text) {
    struct reader ahead = *text;
    return to_lower(reader_u8(&ahead));
}

static inline bool scan_byte(struct reader *text, char byte) {
    return scan_peek(text) == (uint8_t)byte && reader_take(text, 1);
}

/* Steps over `name`, unless it is empty or only the start of a longer run of letters. */
static inline bool scan_name(struct reader *text, const char *name) {
    struct reader ahead = *text;
    for (const char *letter = name; *letter; letter++)
        if (to_lower(reader_u8(&ahead)) != to_lower((uint8_t)*letter))
            return false;
    if (!*name || is_letter(scan_peek(&ahead)))
        return false;
    *text = ahead;
    return true;
}

static inline bool scan_is_all(struct reader text, const char *name) {
    return scan_name(&text, name) && reader_left(&text) == 0;
}

static inline void scan_blanks(struct reader *text) {
    while (is_blank(scan_peek(text)))
        reader_u8(text);
}

/* As in vs_1_1 and vs.1.1. */
static inline bool scan_version_dot(struct reader *text) {
    return scan_byte(text, '_') || scan_byte(text, '.');
}

/* Leaves `lane` as it was if it finds none. */
static inline bool scan_lane(struct reader *text, uint32_t *lane) {
    for (uint32_t i = 0; i < 4; i++) {
        if (scan_byte(text, "xyzw"[i]) || scan_byte(text, "rgba"[i])) {
            *lane = i;
            return true;
        }
    }
    return false;
}

/* Steps over one of `words`, and gives its place among them. */
static inline bool scan_one_of(struct reader *text, const struct word *words, size_t count,
                               uint32_t *found) {
    for (uint32_t i = 0; i < count; i++) {
        if (scan_name(text, words[i].text)) {
            *found = i;
            return true;
        }
    }
    return false;
}

#define SCAN_ONE_OF(text, words, found) scan_one_of(text, words, COUNT_OF(words), found)

/* Steps over decimal digits. A larger value than UINT32_MAX is given as that. */
static inline bool scan_integer(struct reader *text, uint32_t *value) {
    if (!is_digit(scan_peek(text)))
        return false;
    uint64_t sum = 0;
    while (is_digit(scan_peek(text))) {
        sum = sum * 10 + (uint64_t)(reader_u8(text) - '0');
        if (sum > UINT32_MAX)
            sum = UINT32_MAX;
    }
    *value = (uint32_t)sum;
    return true;
}

#endif
