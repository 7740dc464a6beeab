/* The only code that touches input bytes. A read past the end gives zeros and sets `overrun`,
 * which stays set: read a whole record, then check once. */
#ifndef SLUICE_BASE_READER_H
#define SLUICE_BASE_READER_H

#include <string.h>

#include "base/compiler.h"

/* Invariant: at <= size. */
struct reader {
    const uint8_t *bytes;
    size_t at, size;
    bool overrun;
};

static inline struct reader reader_over(const void *bytes, size_t size) {
    return (struct reader){bytes ? bytes : "", 0, size, false};
}

static inline size_t reader_left(const struct reader *reader) {
    return reader->size - reader->at;
}

/* Steps over `size` bytes, or if there are fewer, to the end. */
static inline bool reader_skip(struct reader *reader, size_t size) {
    if (UNLIKELY(size > reader_left(reader))) {
        reader->at = reader->size;
        reader->overrun = true;
        return false;
    }
    reader->at += size;
    return true;
}

/* The same, returning the bytes or null. */
static inline const uint8_t *reader_take(struct reader *reader, size_t size) {
    const uint8_t *bytes = reader->bytes + reader->at;
    return reader_skip(reader, size) ? bytes : nullptr;
}

/* Splits off the next `size` bytes; the result is empty if there are fewer. */
static inline struct reader reader_part(struct reader *reader, size_t size) {
    const uint8_t *bytes = reader->bytes + reader->at;
    return (struct reader){bytes, 0, reader_skip(reader, size) ? size : 0, false};
}

/* A reader over the same bytes, placed at `offset`. */
static inline struct reader reader_at(const struct reader *whole, size_t offset) {
    struct reader part = {whole->bytes, 0, whole->size, false};
    reader_skip(&part, offset);
    return part;
}

static inline uint8_t reader_u8(struct reader *reader) {
    const uint8_t *bytes = reader_take(reader, 1);
    return bytes ? bytes[0] : 0;
}

static inline uint16_t reader_u16(struct reader *reader) {
    const uint8_t *bytes = reader_take(reader, 2);
    return bytes ? (uint16_t)(bytes[0] + bytes[1] * 256) : 0;
}

static inline uint32_t reader_u32(struct reader *reader) {
    const uint8_t *bytes = reader->bytes + reader->at;
    if (!reader_skip(reader, 4))
        return 0;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Copies up to `most` bytes, and returns how many there were. */
static inline size_t reader_copy(struct reader *reader, void *to, size_t most) {
    size_t size = min_size(most, reader_left(reader));
    memcpy(to, reader->bytes + reader->at, size);
    reader->at += size;
    return size;
}

/* Steps over a string of at most `longest` bytes and its NUL. Null if it does not end by then. */
static inline const char *reader_string(struct reader *reader, size_t longest) {
    const uint8_t *start = reader->bytes + reader->at;
    size_t left = reader_left(reader);
    const uint8_t *nul = memchr(start, 0, longest < left ? longest + 1 : left);
    return (const char *)reader_take(reader, nul ? (size_t)(nul - start) + 1 : SIZE_MAX);
}

#endif
