/* Proves the guards on Direct3D 9 shaders. */
#include "guards/d3d9/tables.h"

static const struct excuse excuses[] = {
    {CHECKED_BY_THE_DRIVER,
     "^(?!nv)",
     {"constants far away", "constants at infinity and NaN", "a negative index in model 1"}},
    {CHECKED_BY_THE_DRIVER, "^glsl|essl300", {"aL in a pixel shader"}},
    {"Loops are unrolled, so every index is known",
     "arb1",
     {"aL past the constants", "aL that wraps once scaled"}},
    {TESTED_ONE_BY_ONE,
     "essl100|arb1|nv2|nv3",
     {"aL in a pixel shader", "aL in a pixel shader that wraps once scaled"}},
    {"NV_fragment_program2 itself stops a loop at 255",
     "nv2|nv3",
     {"a pixel shader's counts stop at 255"}},
    {ZEROED_BY_THE_LANGUAGE,
     "wgsl|hlsl",
     {"temporaries", "the lanes that a mask leaves", "a temporary that only a branch writes",
      "a temporary that only a loop or a call writes",
      "a temporary that a loop writes after reading it",
      "a temporary that only a predicated move writes", "the predicate"}},
};

static struct outcome run(struct driver *driver, unsigned profile, const struct hostile_case *test,
                          const struct host_choices *host) {
    return value_case_judge(driver, &value_profiles[profile], test->test, test->model, host);
}

static void add_case(GArray *cases, const struct value_case *test, uint32_t guard) {
    g_auto(GStrv) models = g_strsplit(test->models, " ", 0);
    for (char **model = models; *model; model++) {
        struct hostile_case entry = {test->name, guard, &test->host,
                                     "d3d9",     test,  g_intern_string(*model)};
        g_array_append_val(cases, entry);
    }
}

int main(int argc, char **argv) {
    static const struct guard_table *const tables[] = {
        &constants_guards, &ports_guards, &temporaries_guards, &outputs_guards, &loops_guards};
    g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(struct hostile_case));
    for (size_t table = 0; table < G_N_ELEMENTS(tables); table++)
        for (size_t i = 0; i < tables[table]->count; i++)
            add_case(cases, &tables[table]->cases[i], tables[table]->guard);

    struct suite suite = {{0},
                          cases,
                          run,
                          excuses,
                          G_N_ELEMENTS(excuses),
                          SLUICE_SOURCE_DIR "/tests/guards/d3d9/skips.tsv"};
    for (size_t i = 0; i < VALUE_PROFILE_COUNT; i++)
        suite.profiles[i] = value_profiles[i].name;
    return prove_guards(&suite, argc, argv);
}
