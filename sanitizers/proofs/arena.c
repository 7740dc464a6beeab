/* The contracts of base/arena.h. A sound arena may be asked for any size, and stays sound. What it
 * returns lies within a block, and before what is still free. */
#include "common.h"

#include "base/arena.h"

/* Assumed: an allocator gives null or what was asked for, and leaves the arena alone. */

#define ALLOCATES     \
    assigns \nothing; \
    ensures \result == \null || CAN_WRITE(\result, size)

/*@ ALLOCATES; */
void *malloc(size_t size);

/*@ ALLOCATES; */
void *host_allocate(void *context, size_t size);

/*@ assigns \nothing; */
void free(void *block);

/*@ assigns \nothing; */
void host_release(void *context, void *block, size_t size);

/* The rest is proved. First, the source of memory. */

/*@ ALLOCATES; */
static void *default_allocate(void *context, size_t size);

/*@ assigns \nothing; */
static void default_release(void *context, void *block, size_t size);

#define IS_SOURCE(source)                                                               \
    (((source)->allocate == host_allocate || (source)->allocate == default_allocate) && \
     ((source)->release == host_release || (source)->release == default_release))

#define IS_HOSTS_MEMORY(source)                                              \
    (((source)->allocate == \null || (source)->allocate == host_allocate) && \
     ((source)->release == \null || (source)->release == host_release))

#define HAS_ITS_BUFFER(source) \
    ((source)->buffer == \null || IS_SPAN((source)->buffer, (source)->buffer_size))

#define IS_SPAN(start, size) ((size) <= PTRDIFF_MAX && CAN_WRITE(start, size))
#define FIELDS_OF(block) (block).start, (block).size
#define IS_BLOCK(block) IS_SPAN((block).start, (block).size)

/*@
predicate has_source(struct arena *arena) =
    \valid(arena) && IS_SOURCE(&arena->source) && arena->allocated <= arena->source.limit;

predicate lies_in(char *start, integer size, char *place) =
    \base_addr(place) == \base_addr(start) && 0 <= place - start <= size;

predicate has_blocks(struct arena *arena) =
    1 <= arena->block_count <= ARENA_BLOCKS &&
    (\forall integer i; 0 <= i < arena->block_count ==> IS_BLOCK(arena->blocks[i]));

predicate has_own_blocks(struct arena *arena) =
    arena->own_taken <= arena->own_count <= ARENA_OWN_BLOCKS &&
    (\forall integer i; 0 <= i < arena->own_count ==> IS_BLOCK(arena->own[i]));

predicate has_room(struct arena *arena) =
    \let block = &arena->blocks[arena->current];
    arena->current < arena->block_count && lies_in(block->start, block->size, arena->free) &&
    arena->end == block->start + block->size;

predicate has_diag(struct arena *arena) =
    arena->diag == \null || \valid(arena->diag);

predicate is_open(struct arena *arena) =
    has_source(arena) && has_blocks(arena) && has_own_blocks(arena) && has_diag(arena) &&
    lies_in(arena->blocks[0].start, arena->blocks[0].size, arena->floor);

predicate is_arena(struct arena *arena) = is_open(arena) && has_room(arena);

predicate are_bytes(struct arena *arena, struct arena_bytes *bytes) =
    \valid(bytes) && \separated(bytes, arena) &&
    bytes->size <= bytes->capacity && CAN_WRITE(bytes->data, bytes->capacity);

logic integer padded(integer size) =
    size + ARENA_ALIGNMENT - 1 - (size + ARENA_ALIGNMENT - 1) % ARENA_ALIGNMENT;
*/

/*@ requires \valid_read(source) && IS_SOURCE(source);
    ALLOCATES; */
static void *borrow(const sluice_memory *source, size_t size);

/*@ requires source.release == host_release || source.release == default_release;
    assigns \nothing; */
static void give_back(sluice_memory source, struct arena_block block);

/*@ requires \valid(source) && IS_HOSTS_MEMORY(source);
    assigns source->allocate, source->release, source->limit;
    ensures \result ==> IS_SOURCE(source); */
static bool fill_defaults(sluice_memory *source);

/* Sizes */

/*@ assigns \nothing; */
static uintptr_t address_of(const void *place);

/*@ assigns \nothing;
    ensures \result == size - size % ARENA_ALIGNMENT && \result <= size; */
static inline size_t arena_round_down(size_t size);

/*@ requires size <= SIZE_MAX - ARENA_ALIGNMENT;
    assigns \nothing;
    ensures \result == padded(size) && size <= \result; */
static inline size_t arena_padded(size_t size);

/*@ assigns \nothing;
    ensures \result <= ARENA_TOO_MUCH;
    ensures \result == count * size || \result == ARENA_TOO_MUCH; */
static inline size_t arena_product(size_t count, size_t size);

/*@ requires is_arena(arena);
    assigns \nothing;
    ensures \result == arena->end - arena->free <= PTRDIFF_MAX; */
static inline size_t arena_room(const struct arena *arena);

/* Blocks */

#define MAY_ALLOCATE                                 \
    requires has_source(arena);                      \
    assigns arena->allocated;                        \
    ensures arena->allocated <= arena->source.limit; \
    ensures \result.start == \null || IS_BLOCK(\result)

/*@ MAY_ALLOCATE;
    ensures \result.start == \null || \result.size >= needed;
    ensures \old(is_arena(arena)) ==> is_arena(arena); */
static struct arena_block allocate_block(struct arena *arena, size_t needed, size_t wanted);

/*@ requires IS_SPAN(buffer, size);
    assigns \nothing;
    ensures \result.start == \null || IS_BLOCK(\result); */
static struct arena_block adopt_buffer(char *buffer, size_t size);

/*@ requires HAS_ITS_BUFFER(&arena->source);
    MAY_ALLOCATE; */
static struct arena_block first_block(struct arena *arena);

/*@ requires \valid(to);
    assigns FIELDS_OF(*to);
    ensures to->start == block.start && to->size == block.size; */
static void store(struct arena_block *to, struct arena_block block);

/*@ requires is_open(arena) && index < arena->block_count;
    assigns arena->current, arena->free, arena->end;
    ensures is_arena(arena);
    ensures arena->current == index;
    ensures arena->end - arena->free == \old(arena->blocks[index].size) <= PTRDIFF_MAX; */
static void enter_block(struct arena *arena, size_t index);

/*@ assigns \nothing; */
static void forbid_blocks(const struct arena_block *blocks, size_t count);

/*@ requires \valid_read(blocks + (0 .. count - 1));
    assigns \nothing; */
static bool blocks_hold(const struct arena_block *blocks, size_t count, const void *bytes);

/* The life of an arena */

#define STAYS_SOUND           \
    requires is_arena(arena); \
    ensures is_arena(arena)

/*@ requires has_source(arena) && IS_BLOCK(first);
    ensures is_arena(arena); */
static void start_with(struct arena *arena, struct arena_block first);

/*@ requires \valid(arena) && \valid_read(memory) && \separated(arena, memory);
    requires IS_HOSTS_MEMORY(memory) && HAS_ITS_BUFFER(memory);
    ensures \result ==> is_arena(arena); */
bool arena_open(struct arena *arena, const sluice_memory *memory);

/*@ requires is_arena(arena); */
void arena_close(const struct arena *arena);

/*@ requires arena->current == 0;
    STAYS_SOUND; */
void arena_keep(struct arena *arena);

/*@ STAYS_SOUND; */
void arena_reset(struct arena *arena);

/*@ requires is_arena(arena); */
bool arena_holds(const struct arena *arena, const void *bytes);

/* Objects */

#define BLOCKS_OF(arena)                                                           \
    arena->free, arena->end, arena->current, arena->allocated, arena->block_count, \
        FIELDS_OF(arena->blocks[arena->block_count])

#define GIVES(size) (CAN_WRITE(\result, size) && (size) <= arena->free - (char *)\result)

/*@ requires size <= padded(size) <= arena->end - arena->free <= PTRDIFF_MAX;
    STAYS_SOUND;
    assigns arena->free;
    ensures GIVES(size); */
static inline void *arena_take(struct arena *arena, size_t size);

/*@ requires \valid_read(arena) && has_diag(arena);
    assigns \nothing;
    ensures !\result; */
static bool run_out(const struct arena *arena);

/*@ STAYS_SOUND;
    assigns arena->allocated, arena->block_count, FIELDS_OF(arena->blocks[arena->block_count]);
    ensures \result ==> arena->block_count == \old(arena->block_count) + 1 &&
                        arena->blocks[\old(arena->block_count)].size >= needed; */
static bool add_block(struct arena *arena, size_t needed);

/*@ STAYS_SOUND;
    assigns BLOCKS_OF(arena);
    ensures \result ==> size <= arena->end - arena->free <= PTRDIFF_MAX; */
static bool find_room(struct arena *arena, size_t size);

/*@ requires size <= ARENA_TOO_MUCH;
    STAYS_SOUND;
    assigns BLOCKS_OF(arena);
    ensures \result == \null || GIVES(size) && size <= PTRDIFF_MAX; */
void *arena_allocate_slowly(struct arena *arena, size_t size);

/*@ STAYS_SOUND;
    assigns BLOCKS_OF(arena);
    ensures \result == \null || GIVES(count * size); */
static inline void *arena_allocate(struct arena *arena, size_t count, size_t size);

/* Bytes that grow */

#define MAKES_ROOM(wanted)                                               \
    requires are_bytes(arena, bytes);                                    \
    STAYS_SOUND;                                                         \
    assigns *arena, bytes->data, bytes->capacity;                        \
    ensures are_bytes(arena, bytes) && bytes->size == \old(bytes->size); \
    ensures \result ==> bytes->capacity >= (wanted)

/*@ requires \valid(bytes) && CAN_READ(bytes->data, bytes->size);
    requires bytes->size <= capacity && CAN_WRITE(data, capacity);
    assigns bytes->data, bytes->capacity;
    ensures bytes->data == data && bytes->capacity == capacity;
    ensures \forall struct arena *arena;
            \old(is_arena(arena)) && \separated(bytes, arena) ==> is_arena(arena); */
static void move_bytes(struct arena_bytes *bytes, char *data, size_t capacity);

/*@ requires is_arena(arena);
    assigns \nothing;
    ensures \result <= arena->own_taken; */
static size_t find_own_block(const struct arena *arena, const char *data);

/*@ requires index <= arena->own_count && index < ARENA_OWN_BLOCKS && IS_BLOCK(block);
    STAYS_SOUND;
    assigns arena->allocated, arena->own_count, FIELDS_OF(arena->own[index]);
    ensures index < arena->own_count; */
static void set_own_block(struct arena *arena, size_t index, struct arena_block block);

/*@ requires index < arena->own_count <= ARENA_OWN_BLOCKS;
    STAYS_SOUND;
    assigns arena->own_taken; */
static void take_own_block(struct arena *arena, size_t index);

/*@ requires index <= arena->own_taken && index < ARENA_OWN_BLOCKS;
    requires bytes->size <= capacity <= SIZE_MAX - ARENA_ALIGNMENT;
    MAKES_ROOM(capacity); */
static bool grow_in_own_block(struct arena *arena, struct arena_bytes *bytes, size_t index,
                              size_t capacity);

/*@ requires bytes->size <= capacity;
    MAKES_ROOM(capacity); */
static bool grow_in_shared_block(struct arena *arena, struct arena_bytes *bytes, size_t capacity);

/*@ MAKES_ROOM(bytes->size + more); */
bool arena_grow(struct arena *arena, struct arena_bytes *bytes, size_t more);

/*@ MAKES_ROOM(bytes->size + more); */
static inline bool arena_reserve(struct arena *arena, struct arena_bytes *bytes, size_t more);

/*@ requires are_bytes(arena, to) && CAN_READ(bytes, size);
    STAYS_SOUND;
    ensures are_bytes(arena, to); */
static inline bool arena_append(struct arena *arena, struct arena_bytes *to, const void *bytes,
                                size_t size);

#include "base/arena.c"
