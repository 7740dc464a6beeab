/* Lets one arena take its blocks from another. */
#ifndef SLUICE_BASE_CHILD_ARENA_H
#define SLUICE_BASE_CHILD_ARENA_H

#include "base/arena.h"

/* An allocator whose blocks belong to `parent`, and last until that is reset. */
sluice_memory arena_get_child_memory(struct arena *parent);

#endif
