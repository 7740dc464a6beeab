/* Runs tables of value cases on every profile, for DXBC and TGSI input. */
#ifndef SLUICE_TESTS_VALUES_DXBC_SUITE_H
#define SLUICE_TESTS_VALUES_DXBC_SUITE_H

#include "values/dxbc/cases.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

struct value_suite {
    const struct dxbc_table *const *tables;
    size_t table_count;
    const char *skip_list_path;
    const struct CMUnitTest *coverage_test; /* Optional; it needs no driver. */
};

/* The main program. argv[1] is a pattern for test names, such as "essl300 flow" or "*flow", and
 * argv[2] selects the cases whose names contain it. */
int run_value_suite(const struct value_suite *suite, int argc, char **argv);

#endif
