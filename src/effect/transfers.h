/* Matches a constant table with the parameters once, so that a draw only copies. */
#ifndef SLUICE_EFFECT_TRANSFERS_H
#define SLUICE_EFFECT_TRANSFERS_H

#include "d3d9/ctab.h"
#include "effect/effect.h"

/* Values on their way to consecutive registers. Each element is some vectors of some lanes. A
 * vector takes a register, but in the bool file each lane does. */
struct transfer {
    const sluice_value *values;
    uint16_t first, count; /* Registers */
    uint8_t set, type;
    uint8_t vectors, lanes;
    uint8_t vector_step, lane_step; /* In values. */
};

struct transfers {
    struct arena_bytes list;               /* Of struct transfer. */
    struct arena_bytes bindings;           /* Of sluice_effect_binding, with units from 0. */
    uint32_t register_counts[EFFECT_SETS]; /* That the table names. */
};

/* Reads the table in the comments after a version token. If there is none, it has no constants. */
bool effect_read_table(struct effect *effect, struct reader comments, struct d3d9_table *table);

/* A constant with no parameter of its name is left alone. */
bool effect_plan_transfers(struct effect *effect, const struct d3d9_table *table,
                           struct transfers *transfers);

void effect_run_transfers(const struct transfers *transfers, const struct effect_file *files);

/* The other way, from the table's default values to the parameters'. */
bool effect_take_defaults(struct effect *effect, const struct d3d9_table *table);

/* The payload of a comment among those at the start, after its tag. Its `overrun` is set if there
 * is none. */
struct reader effect_find_comment(struct reader comments, const char tag[4]);

#endif
