/* Runs every table of TGSI cases on every profile. See values/dxbc/suite.h for the arguments. */
#include "tgsi/input/tables.h"
#include "values/dxbc/suite.h"

int main(int argc, char **argv) {
    static const struct dxbc_table *const tables[] = {&arithmetic_table, &resources_table,
                                                      &stages_table};
    const struct value_suite suite = {tables, G_N_ELEMENTS(tables),
                                      SLUICE_SOURCE_DIR "/tests/tgsi/input/skips.tsv", nullptr};
    return run_value_suite(&suite, argc, argv);
}
