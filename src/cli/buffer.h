/* Bytes that grow. The process exits if memory runs out: nothing is
 * written to a file until all of it is known. */
#ifndef SLUICE_CLI_BUFFER_H
#define SLUICE_CLI_BUFFER_H

#include "base/compiler.h"

/* Zero is empty. Once anything has been added, even nothing, a NUL follows the `size` bytes. */
struct buffer {
    char *data;
    size_t size, capacity;
};

[[noreturn]] void out_of_memory(void);

/* Makes room for `size` more bytes, which the caller fills in. */
char *buffer_extend(struct buffer *buffer, size_t size);

void buffer_add(struct buffer *buffer, const void *data, size_t size);
FORMAT_ARGUMENTS(2, 3) void buffer_print(struct buffer *buffer, const char *format, ...);
void buffer_truncate(struct buffer *buffer, size_t size);
bool buffer_equal(const struct buffer *a, const struct buffer *b);
void buffer_free(struct buffer *buffer);

#endif
