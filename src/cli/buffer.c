#include "cli/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/messages.h"

void out_of_memory(void) {
    fputs("sluice: out of memory\n", stderr);
    exit(FAILED);
}

char *buffer_extend(struct buffer *buffer, size_t size) {
    if (size >= SIZE_MAX / 2 - buffer->size)
        out_of_memory();
    size_t end = buffer->size + size;
    if (!buffer->data || end >= buffer->capacity) {
        buffer->capacity = end + end / 2 + 64;
        char *data = realloc(buffer->data, buffer->capacity);
        if (!data)
            out_of_memory();
        buffer->data = data;
    }
    buffer->size = end;
    buffer->data[end] = '\0';
    return buffer->data + end - size;
}

void buffer_add(struct buffer *buffer, const void *data, size_t size) {
    char *room = buffer_extend(buffer, size);
    if (size > 0)
        memcpy(room, data, size);
}

void buffer_print(struct buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(nullptr, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(buffer_extend(buffer, size), size + 1, format, arguments);
    va_end(arguments);
}

void buffer_truncate(struct buffer *buffer, size_t size) {
    buffer->size = size;
    if (buffer->data)
        buffer->data[size] = '\0';
}

bool buffer_equal(const struct buffer *a, const struct buffer *b) {
    return a->size == b->size && (a->size == 0 || memcmp(a->data, b->data, a->size) == 0);
}

void buffer_free(struct buffer *buffer) {
    free(buffer->data);
    *buffer = (struct buffer){};
}
