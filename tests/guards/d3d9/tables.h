/* Hostile Direct3D 9 shaders, as cases of the value tests. */
#ifndef SLUICE_TESTS_GUARDS_D3D9_TABLES_H
#define SLUICE_TESTS_GUARDS_D3D9_TABLES_H

#include "guards/proof.h"
#include "values/values.h"

struct guard_table {
    const struct value_case *cases;
    size_t count;
    uint32_t guard;
};

/* Of the array `name`. */
#define GUARD_TABLE(name, guard) \
    const struct guard_table name##_guards = {name, G_N_ELEMENTS(name), guard}

extern const struct guard_table constants_guards, ports_guards, temporaries_guards, outputs_guards,
    loops_guards;

#endif
