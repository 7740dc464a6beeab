/* A small sorted table. Inserting moves what follows, so users keep it under a limit. */
#ifndef SLUICE_BASE_MAP_H
#define SLUICE_BASE_MAP_H

#include "base/arena.h"

struct map_entry {
    uint64_t key;
    void *value;
};

/* Zero is empty. */
struct map {
    struct arena_bytes entries;
};

static inline size_t map_count(const struct map *map) {
    return map->entries.size / sizeof(struct map_entry);
}

/* Entries are in the order of their keys. */
static inline struct map_entry *map_entry_at(const struct map *map, size_t place) {
    return (struct map_entry *)(void *)map->entries.data + place;
}

/* The place of the first entry whose key is not less than `key`. */
size_t map_place(const struct map *map, uint64_t key);

/* Null if the key is absent. */
void *map_find(const struct map *map, uint64_t key);

/* `key` must be absent, and `value` not null. False after SLUICE_E_MEMORY. */
bool map_insert(struct map *map, struct arena *arena, uint64_t key, void *value);

/* Removes the entries whose keys are `key` or more. */
static inline void map_truncate(struct map *map, uint64_t key) {
    map->entries.size = map_place(map, key) * sizeof(struct map_entry);
}

#endif
