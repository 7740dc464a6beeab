/* Usage: faults NAME
 *
 * Commits one fault on purpose. sanitizers/run fails unless its sanitizer stops it. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/arena.h"

/* The compiler cannot know this, so it keeps each fault. */
static volatile uint32_t eight = 8;

static int overrun(struct arena *arena) {
    char *first = arena_allocate(arena, eight, 1), *second = arena_allocate(arena, eight, 1);
    second[0] = 1;
    return first[eight];
}

static int use_after_reset(struct arena *arena) {
    char *object = arena_allocate(arena, eight, 1);
    object[0] = 1;
    arena_reset(arena);
    return object[0];
}

/* The memory has been written, but by the translation before. */
static int stale_read(struct arena *arena) {
    memset(arena_allocate(arena, eight, 1), 1, eight);
    arena_reset(arena);
    return *ARENA_ARRAY(arena, char, eight);
}

static int unsigned_overflow(struct arena *) {
    return eight - 9 > 0;
}

static int truncation(struct arena *) {
    uint8_t narrow = eight * 33;
    return narrow;
}

static int signed_overflow(struct arena *) {
    return INT32_MAX + (int)eight;
}

static void *allocate(void *arena) {
    return arena_allocate(arena, eight, 1);
}

static int race(struct arena *arena) {
    pthread_t other;
    if (pthread_create(&other, nullptr, allocate, arena) != 0)
        return 0;
    allocate(arena);
    return pthread_join(other, nullptr);
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        int (*commit)(struct arena *);
    } faults[] = {{"overrun", overrun},
                  {"use-after-reset", use_after_reset},
                  {"stale-read", stale_read},
                  {"unsigned-overflow", unsigned_overflow},
                  {"truncation", truncation},
                  {"signed-overflow", signed_overflow},
                  {"race", race}};
    static struct arena arena;
    if (count != 2 || !arena_open(&arena, &(sluice_memory){}))
        return 2;
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        if (strcmp(arguments[1], faults[i].name) == 0 && faults[i].commit(&arena) != 0)
            puts("the fault gave a value");
    }
    arena_close(&arena);
    return 0;
}
