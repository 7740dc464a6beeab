#include "base/map.h"

#include <string.h>

size_t map_place(const struct map *map, uint64_t key) {
    size_t low = 0, high = map_count(map);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (map_entry_at(map, middle)->key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void *map_find(const struct map *map, uint64_t key) {
    size_t place = map_place(map, key);
    if (place == map_count(map) || map_entry_at(map, place)->key != key)
        return nullptr;
    return map_entry_at(map, place)->value;
}

bool map_insert(struct map *map, struct arena *arena, uint64_t key, void *value) {
    struct map_entry entry = {key, value};
    size_t place = map_place(map, key), after = map_count(map) - place;
    if (!arena_append(arena, &map->entries, &entry, sizeof entry))
        return false;
    memmove(map_entry_at(map, place + 1), map_entry_at(map, place), after * sizeof entry);
    *map_entry_at(map, place) = entry;
    return true;
}
