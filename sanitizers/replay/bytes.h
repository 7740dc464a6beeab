/* Heap blocks of an exact size, so that ASan sees a read past the end. Failures abort. */
#ifndef SLUICE_REPLAY_BYTES_H
#define SLUICE_REPLAY_BYTES_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, #condition))

[[noreturn]] static inline void give_up(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    abort();
}

/* Zero is empty. */
struct bytes {
    uint8_t *data;
    size_t size;
};

static inline void *resize(void *block, size_t size) {
    block = realloc(block, size > 0 ? size : 1);
    REQUIRE(block);
    return block;
}

static inline struct bytes bytes_copy(const void *data, size_t size) {
    struct bytes copy = {resize(nullptr, size), size};
    if (size > 0)
        memcpy(copy.data, data, size);
    return copy;
}

#endif
