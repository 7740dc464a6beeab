/* Proves the guards on DXBC shaders. */
#include "guards/dxbc/tables.h"

static const struct excuse excuses[] = {
    {TESTED_ONE_BY_ONE, "sl[0-9]|glspirv|tgsi", {"the vertices of a primitive"}},
    {TESTED_ONE_BY_ONE, "^(?!spirv|hlsl)", {"a range of constant buffers", "a range of buffers"}},
    {TESTED_ONE_BY_ONE,
     "",
     {"a range of textures", "an unbounded range of textures", "a range of samplers",
      "a range of images"}},
    {"Mesa checks the number of a sample by itself", "^(?!tgsi)", {"samples out of range"}},
    {ZERO_PAST_THE_PATCH, "^spirv|hlsl", {"control points that the hull shader does not make"}},
    {ZEROED_BY_THE_LANGUAGE,
     "wgsl|hlsl",
     {"temporaries", "temporaries in a vertex shader", "arrays"}},
    {ZEROED_BY_THE_LANGUAGE,
     "hlsl",
     {"temporaries and arrays in a geometry shader",
      "temporaries and arrays in a hull shader's phases"}},
};

int main(int argc, char **argv) {
    static const struct guard_table *const tables[] = {
        &registers_guards, &ports_guards,   &memory_guards, &ranges_guards,   &classes_guards,
        &variables_guards, &outputs_guards, &loops_guards,  &barriers_guards, nullptr};
    return prove_tables(tables, excuses, G_N_ELEMENTS(excuses),
                        SLUICE_SOURCE_DIR "/tests/guards/dxbc/skips.tsv", argc, argv);
}
