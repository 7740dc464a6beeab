/* Buffered output. Printers reserve room for one line, fill it through a plain cursor with the
 * put_* functions of base/print.h, and commit it. After a failure, output is dropped. */
#ifndef SLUICE_BASE_WRITER_H
#define SLUICE_BASE_WRITER_H

#include <sluice/sluice.h>

#include "base/diag.h"

/* The callback runs once this much is waiting. For a fuzzer that is after each line, so that ASan
 * sees any line that passes its room. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { WRITER_CHUNK = 16 };
#else
enum { WRITER_CHUNK = 4096 };
#endif

enum { WRITER_LINE = 1536 }; /* The room after writer_reserve(). */

struct writer {
    char *cursor;
    char *buffer; /* WRITER_CHUNK + WRITER_LINE bytes. */
    struct diag *diag;
    sluice_writer *callback;
    void *context;
    sluice_section section;
    size_t written, limit;
};

void writer_flush(struct writer *writer);

/* Flushes the body; what follows is the head. */
void writer_begin_head(struct writer *writer);

/* Writes any number of bytes. */
void writer_bytes(struct writer *writer, const void *bytes, size_t size);

static inline char *writer_reserve(struct writer *writer) {
    if (UNLIKELY(writer->cursor >= writer->buffer + WRITER_CHUNK))
        writer_flush(writer);
    return writer->cursor;
}

static inline void writer_commit(struct writer *writer, char *cursor) {
    writer->cursor = cursor;
}

#endif
