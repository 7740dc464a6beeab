/* The comments that start with @ belong to the proof in sanitizers/proofs/arena.c. */
#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_BLOCK_SIZE = 64 << 10,
    LAST_DOUBLING = 1 << 20,
    LEAST_OWN_BLOCK = 1 << 20,
    DEFAULT_LIMIT = 1 << 30
};

static void *default_allocate(void *context, size_t size) {
    (void)context;
    return malloc(size);
}

static void default_release(void *context, void *block, size_t size) {
    (void)context;
    (void)size;
    free(block);
}

static void *borrow(const sluice_memory *source, size_t size) {
    //@ calls default_allocate, host_allocate;
    return source->allocate(source->context, size);
}

/* `source` is a copy, as the arena may lie in the block. */
static void give_back(sluice_memory source, struct arena_block block) {
    ALLOW_MEMORY(block.start, block.size);
    if (source.buffer)
        return;
    //@ calls default_release, host_release;
    source.release(source.context, block.start, block.size);
}

static uintptr_t address_of(const void *place) {
    return (uintptr_t)place;
}

/* A block of `wanted` bytes, or fewer down to `needed` if the limit is near. Its start is null if
 * there is none. */
static struct arena_block allocate_block(struct arena *arena, size_t needed, size_t wanted) {
    size_t allowed = min_size(arena->source.limit - arena->allocated, PTRDIFF_MAX);
    size_t size = arena_round_down(min_size(max_size(needed, wanted), allowed));
    char *start = arena->source.buffer || size < needed ? nullptr : borrow(&arena->source, size);
    if (start) {
        arena->allocated += size;
        FORBID_MEMORY(start, size);
    }
    return (struct arena_block){start, size};
}

static struct arena_block adopt_buffer(char *buffer, size_t size) {
    size_t padding = (ARENA_ALIGNMENT - address_of(buffer) % ARENA_ALIGNMENT) % ARENA_ALIGNMENT;
    if (size < padding)
        return (struct arena_block){nullptr, 0};
    struct arena_block block = {buffer + padding, arena_round_down(size - padding)};
    FORBID_MEMORY(block.start, block.size);
    return block;
}

/* Field by field, which the proof can follow. */
static void store(struct arena_block *to, struct arena_block block) {
    to->start = block.start;
    to->size = block.size;
}

static void enter_block(struct arena *arena, size_t index) {
    arena->current = index;
    arena->free = arena->blocks[index].start;
    arena->end = arena->free + arena->blocks[index].size;
}

static bool fill_defaults(sluice_memory *source) {
    if (!source->allocate && !source->release) {
        source->allocate = default_allocate;
        source->release = default_release;
    }
    if (source->limit == 0)
        source->limit = DEFAULT_LIMIT;
    return source->allocate && source->release && (source->buffer || source->buffer_size == 0);
}

static struct arena_block first_block(struct arena *arena) {
    const sluice_memory *source = &arena->source;
    if (source->buffer)
        return adopt_buffer(source->buffer, min_size(source->buffer_size, source->limit));
    return allocate_block(arena, ARENA_ALIGNMENT, FIRST_BLOCK_SIZE);
}

static void start_with(struct arena *arena, struct arena_block first) {
    arena->diag = nullptr;
    arena->own_count = arena->own_taken = 0;
    arena->block_count = 1;
    arena->floor = first.start;
    store(&arena->blocks[0], first);
    enter_block(arena, 0);
}

bool arena_open(struct arena *arena, const sluice_memory *memory) {
    arena->source = *memory;
    arena->allocated = 0;
    if (!fill_defaults(&arena->source))
        return false;
    struct arena_block first = first_block(arena);
    if (first.start)
        start_with(arena, first);
    return first.start != nullptr;
}

/* The first block goes last, as `arena` may lie in it. */
void arena_close(const struct arena *arena) {
    //@ loop invariant i <= arena->own_count; loop assigns i;
    for (size_t i = 0; i < arena->own_count; i++)
        give_back(arena->source, arena->own[i]);
    //@ loop invariant left <= arena->block_count; loop assigns left;
    for (size_t left = arena->block_count; left > 0; left--)
        give_back(arena->source, arena->blocks[left - 1]);
}

void arena_keep(struct arena *arena) {
    arena->floor = arena->free;
}

static void forbid_blocks(const struct arena_block *blocks, size_t count) {
    //@ loop invariant i <= count; loop assigns i;
    for (size_t i = 0; i < count; i++)
        FORBID_MEMORY(blocks[i].start, blocks[i].size);
    (void)blocks;
}

void arena_reset(struct arena *arena) {
    forbid_blocks(arena->blocks + 1, arena->current);
    forbid_blocks(arena->own, arena->own_taken);
    arena->own_taken = 0;
    enter_block(arena, 0);
    arena->free = arena->floor;
    FORBID_MEMORY(arena->free, arena_room(arena));
}

static bool blocks_hold(const struct arena_block *blocks, size_t count, const void *bytes) {
    //@ loop invariant i <= count; loop assigns i;
    for (size_t i = 0; i < count; i++) {
        uintptr_t address = address_of(bytes), start = address_of(blocks[i].start);
        if (address >= start && address - start < blocks[i].size)
            return true;
    }
    return false;
}

bool arena_holds(const struct arena *arena, const void *bytes) {
    return blocks_hold(arena->blocks, arena->block_count, bytes) ||
           blocks_hold(arena->own, arena->own_count, bytes);
}

static bool run_out(const struct arena *arena) {
    return arena->diag && diag_fail(arena->diag, SLUICE_E_MEMORY, "out of memory");
}

static bool add_block(struct arena *arena, size_t needed) {
    if (arena->block_count == ARENA_BLOCKS)
        return false;
    size_t doubled = min_size(arena->blocks[arena->block_count - 1].size, LAST_DOUBLING) * 2;
    struct arena_block block =
        allocate_block(arena, needed, max_size(doubled, arena->allocated / 8));
    if (!block.start)
        return false;
    store(&arena->blocks[arena->block_count++], block);
    return true;
}

/* Moves on to a block with `size` bytes free. */
static bool find_room(struct arena *arena, size_t size) {
    size_t index = arena->current + 1;
    //@ loop invariant index <= arena->block_count; loop assigns index;
    while (index < arena->block_count && arena->blocks[index].size < size)
        index++;
    if (index == arena->block_count && !add_block(arena, size))
        return false;
    enter_block(arena, index);
    return true;
}

void *arena_allocate_slowly(struct arena *arena, size_t size) {
    if (find_room(arena, arena_padded(size)))
        return arena_take(arena, size);
    run_out(arena);
    return nullptr;
}

static void move_bytes(struct arena_bytes *bytes, char *data, size_t capacity) {
    if (bytes->size > 0)
        memcpy(data, bytes->data, bytes->size);
    FORBID_MEMORY(bytes->data, bytes->capacity);
    bytes->data = data;
    bytes->capacity = capacity;
}

/* The own block that holds `data`, or else the first that is not taken. Blocks are taken in order,
 * so a job that is repeated finds each as large as it needs. */
static size_t find_own_block(const struct arena *arena, const char *data) {
    size_t index = 0;
    //@ loop invariant index <= arena->own_taken; loop assigns index;
    while (index < arena->own_taken && arena->own[index].start != data)
        index++;
    return index;
}

/* `block` takes the place of any that was there. */
static void set_own_block(struct arena *arena, size_t index, struct arena_block block) {
    if (index == arena->own_count) {
        arena->own_count++;
    } else {
        arena->allocated -= min_size(arena->own[index].size, arena->allocated);
        give_back(arena->source, arena->own[index]);
    }
    store(&arena->own[index], block);
}

static void take_own_block(struct arena *arena, size_t index) {
    arena->own_taken = max_size(arena->own_taken, index + 1);
}

static bool grow_in_own_block(struct arena *arena, struct arena_bytes *bytes, size_t index,
                              size_t capacity) {
    bool fits = index < arena->own_count && arena->own[index].size >= capacity;
    struct arena_block block =
        fits ? arena->own[index] : allocate_block(arena, arena_padded(capacity), 0);
    if (!block.start)
        return run_out(arena);
    ALLOW_MEMORY(block.start, block.size);
    move_bytes(bytes, block.start, block.size);
    if (!fits)
        set_own_block(arena, index, block);
    take_own_block(arena, index);
    return true;
}

static bool grow_in_shared_block(struct arena *arena, struct arena_bytes *bytes, size_t capacity) {
    char *data = arena_allocate(arena, capacity, 1);
    if (data)
        move_bytes(bytes, data, capacity);
    return data != nullptr;
}

bool arena_grow(struct arena *arena, struct arena_bytes *bytes, size_t more) {
    if (more > SIZE_MAX / 4 || bytes->size > SIZE_MAX / 4)
        return run_out(arena);
    /* The spare half makes the copying linear in total. */
    size_t capacity = bytes->size + more + (bytes->size + more) / 2;
    size_t index = find_own_block(arena, bytes->data);
    if (capacity >= LEAST_OWN_BLOCK && !arena->source.buffer && index < ARENA_OWN_BLOCKS)
        return grow_in_own_block(arena, bytes, index, capacity);
    return grow_in_shared_block(arena, bytes, capacity);
}
