#include "base/child_arena.h"

static void *allocate_from_parent(void *parent, size_t size) {
    return arena_allocate(parent, size, 1);
}

static void skip_release(void *, void *, size_t) {
}

sluice_memory arena_get_child_memory(struct arena *parent) {
    return (sluice_memory){
        .allocate = allocate_from_parent, .release = skip_release, .context = parent};
}
