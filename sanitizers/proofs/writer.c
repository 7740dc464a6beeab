/* The contracts of base/writer.h. The cursor never leaves the buffer, the host is shown only bytes
 * within it, and never more in all than the limit. */
#include "common.h"

#include "base/writer.h"

/*@ requires CAN_READ(data, size);
    assigns \nothing; */
int host_writer(void *context, sluice_section section, const char *data, size_t size);

/*@
predicate in_buffer(struct writer *writer, char *place) =
    \base_addr(place) == \base_addr(writer->buffer) &&
    0 <= place - writer->buffer <= WRITER_CHUNK + WRITER_LINE;

predicate is_writer(struct writer *writer) =
    \valid(writer) && \valid(writer->diag) &&
    CAN_WRITE(writer->buffer, WRITER_CHUNK + WRITER_LINE) && in_buffer(writer, writer->cursor) &&
    writer->written <= writer->limit <= UINT32_MAX &&
    (writer->callback == \null || writer->callback == host_writer);
*/

#define MAY_FLUSH                            \
    requires is_writer(writer);              \
    assigns writer->cursor, writer->written; \
    ensures is_writer(writer)

/*@ MAY_FLUSH;
    ensures writer->cursor == writer->buffer; */
void writer_flush(struct writer *writer);

/*@ requires is_writer(writer);
    ensures is_writer(writer); */
void writer_begin_head(struct writer *writer);

/*@ requires CAN_READ(bytes, size);
    MAY_FLUSH; */
void writer_bytes(struct writer *writer, const void *bytes, size_t size);

/*@ MAY_FLUSH;
    ensures \result == writer->cursor && in_buffer(writer, \result + WRITER_LINE); */
static inline char *writer_reserve(struct writer *writer);

/*@ requires is_writer(writer) && in_buffer(writer, cursor);
    assigns writer->cursor;
    ensures is_writer(writer); */
static inline void writer_commit(struct writer *writer, char *cursor);

#include "base/writer.c"
