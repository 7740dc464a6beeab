/* The constant table: a comment block that gives the constants' names, types and defaults. */
#ifndef SLUICE_D3D9_CTAB_H
#define SLUICE_D3D9_CTAB_H

#include "base/arena.h"
#include "base/reader.h"

enum { CTAB_DEEPEST_STRUCT = 16 }; /* Levels of variables, counting the constant itself. */

struct d3d9_table {
    const sluice_variable *constants;
    uint32_t constant_count;
    uint32_t variable_count; /* With members. */
};

/* `bytes` are what follows the CTAB tag; they must last as long as `table`, which points into them.
 * `register_counts` is by SLUICE_SET_*, samplers included. Returns the damage that cost the
 * constants, or null. */
const char *d3d9_read_ctab(struct reader bytes,
                           const uint32_t register_counts[SLUICE_SET_COUNT + 1],
                           struct arena *arena, struct d3d9_table *table);

/* The SLUICE_TYPE_* of a register file's values. */
static inline uint32_t ctab_type_of_set(uint32_t set) {
    if (set == SLUICE_SET_FLOAT)
        return SLUICE_TYPE_FLOAT;
    return set == SLUICE_SET_INT ? SLUICE_TYPE_INT : SLUICE_TYPE_BOOL;
}

#endif
