/* Proves the guards on TGSI shaders. */
#include "guards/tgsi/tables.h"

static const struct excuse excuses[] = {
    {TESTED_ONE_BY_ONE, "sl[0-9]|glspirv|tgsi", {"the vertices of a primitive"}},
    {CHECKED_BY_THE_DRIVER, "", {"counters"}},
    {ZERO_PAST_THE_PATCH, "^spirv", {"an evaluation shader's vertices"}},
    {ZEROED_BY_THE_LANGUAGE, "wgsl|hlsl", {"temporaries", "the address register", "arrays"}},
    {ZEROED_BY_THE_LANGUAGE, "hlsl", {"temporaries in a geometry shader"}},
};

int main(int argc, char **argv) {
    static const struct guard_table *const tables[] = {
        &indices_guards,  &choices_guards, &variables_guards, &outputs_guards, &loops_guards,
        &barriers_guards, nullptr};
    return prove_tables(tables, excuses, G_N_ELEMENTS(excuses),
                        SLUICE_SOURCE_DIR "/tests/guards/tgsi/skips.tsv", argc, argv);
}
