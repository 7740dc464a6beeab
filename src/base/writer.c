/* The comments that start with @ belong to the proof in sanitizers/proofs/writer.c. */
#include "base/writer.h"

#include <string.h>

#include "base/poison.h"

void writer_flush(struct writer *writer) {
    size_t size = (size_t)(writer->cursor - writer->buffer);
    writer->cursor = writer->buffer;
    if (size == 0 || diag_failed(writer->diag))
        return;
    if (size > writer->limit - writer->written) {
        diag_fail(writer->diag, SLUICE_E_LIMIT, "the output passes the limit output_bytes (%u)",
                  (unsigned)writer->limit);
        return;
    }
    writer->written += size;
    //@ calls host_writer;
    if (writer->callback &&
        writer->callback(writer->context, writer->section, writer->buffer, size))
        diag_fail(writer->diag, SLUICE_E_WRITER, "the writer stopped the translation");
    ALLOW_MEMORY(writer->buffer, size);
}

void writer_begin_head(struct writer *writer) {
    writer_flush(writer);
    writer->section = SLUICE_SECTION_HEAD;
}

void writer_bytes(struct writer *writer, const void *bytes, size_t size) {
    const char *from = bytes;
    /*@ loop invariant is_writer(writer) && CAN_READ(from, size);
        loop assigns from, size, writer->cursor, writer->written; */
    while (size > 0) {
        char *at = writer_reserve(writer);
        size_t part = min_size(size, (size_t)(writer->buffer + WRITER_CHUNK + WRITER_LINE - at));
        memcpy(at, from, part);
        writer_commit(writer, at + part);
        from += part;
        size -= part;
    }
}
