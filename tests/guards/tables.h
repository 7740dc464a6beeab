/* A suite of cases of the DXBC harness, which TGSI shares. */
#ifndef SLUICE_TESTS_GUARDS_TABLES_H
#define SLUICE_TESTS_GUARDS_TABLES_H

#include "guards/proof.h"
#include "values/dxbc/cases.h"

/* Indices for an array of two: just past each end, and two that wrap to 0 once scaled. */
#define WILD "2 -1 0x40000000 0x80000000"

#define IN_EACH_LANE(statement) statement("x") statement("y") statement("z") statement("w")

struct guard_table {
    struct dxbc_table table;
    uint32_t guard;
};

/* Of the array `name`. */
#define GUARD_TABLE(name, guard) \
    const struct guard_table name##_guards = {{#name, name, G_N_ELEMENTS(name), 0}, guard}

/* `tables` ends with null. */
int prove_tables(const struct guard_table *const *tables, const struct excuse *excuses,
                 size_t excuse_count, const char *skip_list_path, int argc, char **argv);

#endif
