/* All of a translator's memory. Objects are never freed singly: a reset drops them together and
 * keeps the blocks. Under ASan each object has poisoned memory on both sides, and under MSan it
 * starts undefined. */
#ifndef SLUICE_BASE_ARENA_H
#define SLUICE_BASE_ARENA_H

#include <sluice/sluice.h>
#include <string.h>

#include "base/diag.h"
#include "base/poison.h"

enum {
    ARENA_ALIGNMENT = 8,
    ARENA_BLOCKS = 64, /* Each adds at least an eighth, so these hold several GiB. */
    ARENA_OWN_BLOCKS = 8
};

/* More than any block holds. */
#define ARENA_TOO_MUCH ((size_t)PTRDIFF_MAX + 1)

struct arena_block {
    char *start;
    size_t size;
};

struct arena {
    char *free, *end;  /* What is left of the current block. */
    char *floor;       /* A reset keeps what lies below this, in the first block. */
    struct diag *diag; /* Hears of failures; may be null. */
    size_t allocated;
    size_t block_count, current;
    size_t own_count, own_taken;
    sluice_memory source;
    struct arena_block blocks[ARENA_BLOCKS];
    /* Long arena_bytes have a block each, so that what they outgrow can be released. */
    struct arena_block own[ARENA_OWN_BLOCKS];
};

/* False if `memory` is inconsistent or has no room. */
bool arena_open(struct arena *arena, const sluice_memory *memory);

/* `arena` may lie inside its own memory. */
void arena_close(const struct arena *arena);

/* Makes what has been allocated so far, which must fit the first block, outlive resets. */
void arena_keep(struct arena *arena);

void arena_reset(struct arena *arena);

/* True if `bytes` points into the arena. */
bool arena_holds(const struct arena *arena, const void *bytes);

/* The parts of arena_allocate(). */
static inline size_t arena_room(const struct arena *arena) {
    return (size_t)(arena->end - arena->free);
}

static inline size_t arena_round_down(size_t size) {
    return size - size % ARENA_ALIGNMENT;
}

static inline size_t arena_padded(size_t size) {
    return arena_round_down(size + RED_ZONE + ARENA_ALIGNMENT - 1);
}

static inline void *arena_take(struct arena *arena, size_t size) {
    char *object = arena->free;
    arena->free += arena_padded(size);
    ALLOW_MEMORY(object, size);
    return object;
}

static inline size_t arena_product(size_t count, size_t size) {
    return size == 0 || count <= ARENA_TOO_MUCH / size ? count * size : ARENA_TOO_MUCH;
}

void *arena_allocate_slowly(struct arena *arena, size_t size);

/* Uninitialised room for `count` objects, or null after SLUICE_E_MEMORY. */
static inline void *arena_allocate(struct arena *arena, size_t count, size_t size) {
    size_t total = arena_product(count, size);
    if (arena_padded(total) <= arena_room(arena))
        return arena_take(arena, total);
    return arena_allocate_slowly(arena, total);
}

#define ARENA_ARRAY(arena, type, count) ((type *)arena_allocate(arena, count, sizeof(type)))

/* Bytes that grow at the end, and move as they do. Zero is empty. */
struct arena_bytes {
    char *data;
    size_t size, capacity;
};

bool arena_grow(struct arena *arena, struct arena_bytes *bytes, size_t more);

/* Makes room for `more` bytes. False after SLUICE_E_MEMORY. */
static inline bool arena_reserve(struct arena *arena, struct arena_bytes *bytes, size_t more) {
    return more <= bytes->capacity - bytes->size || arena_grow(arena, bytes, more);
}

static inline bool arena_append(struct arena *arena, struct arena_bytes *to, const void *bytes,
                                size_t size) {
    if (size == 0)
        return true;
    if (!arena_reserve(arena, to, size))
        return false;
    memcpy(to->data + to->size, bytes, size);
    to->size += size;
    return true;
}

#endif
