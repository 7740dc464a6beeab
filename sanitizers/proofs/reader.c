/* The contracts of base/reader.h. A valid reader may be given any sizes, and stays valid. */
#include "common.h"

#include "base/reader.h"

/*@
predicate covers_input(struct reader reader) =
    reader.at <= reader.size <= PTRDIFF_MAX && \valid_read(reader.bytes + (0 .. reader.size - 1));

predicate is_reader(struct reader *reader) = \valid(reader) && covers_input(*reader);
*/

#define MOVES_READER                     \
    requires is_reader(reader);          \
    assigns reader->at, reader->overrun; \
    ensures is_reader(reader)

/*@ requires size <= PTRDIFF_MAX && (bytes == \null ? size == 0 : CAN_READ(bytes, size));
    assigns \nothing;
    ensures covers_input(\result); */
static inline struct reader reader_over(const void *bytes, size_t size);

/*@ requires \valid_read(reader) && covers_input(*reader);
    assigns \nothing;
    ensures \result == reader->size - reader->at; */
static inline size_t reader_left(const struct reader *reader);

/*@ MOVES_READER;
    ensures \result != 0 <==> \old(reader->at) + size <= reader->size;
    ensures \result ? reader->at == \old(reader->at) + size
                    : reader->at == reader->size && reader->overrun; */
static inline bool reader_skip(struct reader *reader, size_t size);

/*@ MOVES_READER;
    ensures \result == \null || \valid_read(\result + (0 .. size - 1)); */
static inline const uint8_t *reader_take(struct reader *reader, size_t size);

/*@ MOVES_READER;
    ensures covers_input(\result); */
static inline struct reader reader_part(struct reader *reader, size_t size);

/*@ requires \valid_read(whole) && covers_input(*whole);
    assigns \nothing;
    ensures covers_input(\result); */
static inline struct reader reader_at(const struct reader *whole, size_t offset);

/*@ MOVES_READER; */
static inline uint8_t reader_u8(struct reader *reader);

/*@ MOVES_READER; */
static inline uint16_t reader_u16(struct reader *reader);

/*@ MOVES_READER; */
static inline uint32_t reader_u32(struct reader *reader);

/*@ requires is_reader(reader) && CAN_WRITE(to, most);
    assigns reader->at;
    ensures is_reader(reader) && \result <= most; */
static inline size_t reader_copy(struct reader *reader, void *to, size_t most);

/*@ MOVES_READER;
    ensures \result == \null || \valid_read(\result); */
static inline const char *reader_string(struct reader *reader, size_t longest);
