/* In place of wasi-libc's allocator and searches, which are 5 KiB of the download, and of its
 * copies, which are slow for the few bytes that sluice mostly moves. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <wasm_simd128.h>

#include "base/compiler.h"

enum { PAGE_BYTES = 64 << 10, LARGEST_ORDER = 30 };

/* A translator asks for a few large blocks and keeps them. So each is a power of two of whole
 * pages, and waits when it is free for the next request of its size. */
struct block {
    alignas(16) struct block *next_free;
    uint32_t order;
};

static struct block *free_blocks[LARGEST_ORDER + 1];

void *malloc(size_t size) {
    uint32_t order = 16;
    while (order <= LARGEST_ORDER && ((size_t)1 << order) - sizeof(struct block) < size)
        order++;
    if (order > LARGEST_ORDER)
        return nullptr;
    struct block *block = free_blocks[order];
    if (block) {
        free_blocks[order] = block->next_free;
        return block + 1;
    }
    size_t page = __builtin_wasm_memory_grow(0, ((size_t)1 << order) / PAGE_BYTES);
    if (page == SIZE_MAX)
        return nullptr;
    block = (struct block *)(page * PAGE_BYTES); /* NOLINT(performance-no-int-to-ptr) */
    block->order = order;
    return block + 1;
}

void free(void *memory) {
    if (!memory)
        return;
    struct block *block = (struct block *)memory - 1;
    block->next_free = free_blocks[block->order];
    free_blocks[block->order] = block;
}

/* The builtins below become instructions that leave WebAssembly, which pays from this size on. */
enum { LONG_RUN = 256 };

typedef char bytes_16 __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint64_t bytes_8 __attribute__((aligned(1), may_alias));
typedef uint32_t bytes_4 __attribute__((aligned(1), may_alias));

#define MOVE(type, at) (*(type *)(to + (at)) = *(const type *)(from + (at)))

void *memcpy(void *restrict target, const void *restrict source, size_t size) {
    char *to = target;
    const char *from = source;
    if (size > LONG_RUN)
        return __builtin_memcpy(to, from, size);
    if (size >= 16) {
        for (size_t at = 0; at < size - 16; at += 16)
            MOVE(bytes_16, at);
        MOVE(bytes_16, size - 16);
    } else if (size >= 8) {
        MOVE(bytes_8, 0);
        MOVE(bytes_8, size - 8);
    } else if (size >= 4) {
        MOVE(bytes_4, 0);
        MOVE(bytes_4, size - 4);
    } else if (size > 0) {
        MOVE(char, 0);
        MOVE(char, size / 2);
        MOVE(char, size - 1);
    }
    return to;
}

void *memmove(void *target, const void *source, size_t size) {
    return __builtin_memmove(target, source, size);
}

void *memset(void *target, int value, size_t size) {
    char *to = target;
    if (size > LONG_RUN)
        return __builtin_memset(to, value, size);
    if (size < 16) {
        for (size_t at = 0; at < size; at++)
            to[at] = (char)value;
        return to;
    }
    bytes_16 values = (bytes_16){} + (char)value;
    for (size_t at = 0; at < size - 16; at += 16)
        *(bytes_16 *)(to + at) = values;
    *(bytes_16 *)(to + size - 16) = values;
    return to;
}

NOINLINE void *memchr(const void *bytes, int wanted, size_t size) {
    const unsigned char *at = bytes;
    for (; size >= 16; at += 16, size -= 16) {
        v128_t same = wasm_i8x16_eq(wasm_v128_load(at), wasm_i8x16_splat((int8_t)wanted));
        if (wasm_v128_any_true(same))
            return (void *)(at + __builtin_ctz(wasm_i8x16_bitmask(same)));
    }
    for (; size > 0; at++, size--) {
        if (*at == (unsigned char)wanted)
            return (void *)at;
    }
    return nullptr;
}

size_t strlen(const char *string) {
    size_t length = 0;
    while (string[length])
        length++;
    return length;
}

char *strchr(const char *string, int wanted) {
    return memchr(string, wanted, strlen(string) + 1);
}

size_t strspn(const char *string, const char *accepted) {
    size_t length = 0, choices = strlen(accepted);
    /* NOLINTNEXTLINE(bugprone-not-null-terminated-result): the NUL must not match. */
    while (memchr(accepted, string[length], choices))
        length++;
    return length;
}
