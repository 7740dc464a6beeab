/* Any stages that sluice links, Mesa links too, whatever their signatures. */
#include "validity/dxbc/checks.h"

#include "generator/dice.h"
#include "generator/generator.h"

static const char *const profiles[] = {"glsl330", "glsl400", "glsl450", "essl300", "essl320"};

/* Shaders to choose from, by stage. */
struct pools {
    GPtrArray *files[SLUICE_STAGE_COUNT];
};

/* Keeps what the profile accepts. */
static struct pools sort_into_pools(struct validator *validator,
                                    const struct shader_folder *folder) {
    struct pools pools;
    for (unsigned stage = 0; stage < SLUICE_STAGE_COUNT; stage++)
        pools.files[stage] = g_ptr_array_new();
    for (size_t i = 0; i < folder->count; i++) {
        unsigned stage = stage_of(&folder->files[i]);
        if (validator_translate(validator, &folder->files[i], stage)->code == SLUICE_OK)
            g_ptr_array_add(pools.files[stage], &folder->files[i]);
    }
    return pools;
}

static const struct shader_file *pick(GRand *random, const struct pools *pools, unsigned stage) {
    const GPtrArray *files = pools->files[stage];
    return files->len ? files->pdata[below(random, files->len)] : nullptr;
}

/* Returns false if a stage is refused, as it may be once its neighbour asks for more. */
static bool link_pipeline(struct validator *validator, const struct shader_file *const *files) {
    static const unsigned last_to_first[] = {SLUICE_STAGE_PIXEL, SLUICE_STAGE_GEOMETRY,
                                             SLUICE_STAGE_DOMAIN, SLUICE_STAGE_HULL,
                                             SLUICE_STAGE_VERTEX};
    const struct shader_file *hull = files[SLUICE_STAGE_HULL];
    validator->state = (sluice_state){};
    if (hull) {
        assert_int_equal(validator_translate(validator, hull, SLUICE_STAGE_HULL)->code, SLUICE_OK);
        sluice_link_hull(&validator->state,
                         validator_result(validator, SLUICE_STAGE_HULL)->reflection);
    }
    for (unsigned stage = 0; stage < SLUICE_STAGE_COUNT; stage++)
        validator->gl->host.shaders[stage].reflection = nullptr;

    g_autoptr(GString) name = g_string_new(nullptr);
    for (size_t i = 0; i < G_N_ELEMENTS(last_to_first); i++) {
        unsigned stage = last_to_first[i];
        if (!files[stage])
            continue;
        if (validator_translate(validator, files[stage], stage)->code != SLUICE_OK)
            return false;
        sluice_link(&validator->state, validator_result(validator, stage)->reflection);
        g_string_append_printf(name, "%s%s", i ? " after " : "", files[stage]->name);
    }
    validator_link(validator, name->str);
    return true;
}

static bool link_random_pipeline(struct validator *validator, GRand *random,
                                 const struct pools *pools) {
    const struct shader_file *files[SLUICE_STAGE_COUNT] = {nullptr};
    files[SLUICE_STAGE_VERTEX] = pick(random, pools, SLUICE_STAGE_VERTEX);
    files[SLUICE_STAGE_PIXEL] = pick(random, pools, SLUICE_STAGE_PIXEL);
    if (one_in(random, 3))
        files[SLUICE_STAGE_GEOMETRY] = pick(random, pools, SLUICE_STAGE_GEOMETRY);
    if (one_in(random, 3)) {
        files[SLUICE_STAGE_HULL] = pick(random, pools, SLUICE_STAGE_HULL);
        files[SLUICE_STAGE_DOMAIN] = pick(random, pools, SLUICE_STAGE_DOMAIN);
    }
    return link_pipeline(validator, files);
}

static void link_pipelines(struct shader_folder folder) {
    g_autoptr(GRand) random = g_rand_new_with_seed(setting("SLUICE_FIRST_SEED", 0));
    unsigned wanted = setting("SLUICE_PIPELINES", 30);
    for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++) {
        struct validator validator = validator_open(profiles[p]);
        struct pools pools = sort_into_pools(&validator, &folder);
        for (unsigned tried = 0, linked = 0; linked < wanted; tried++) {
            linked += link_random_pipeline(&validator, random, &pools);
            assert_true(tried < 2 * linked + 20);
        }
        for (unsigned stage = 0; stage < SLUICE_STAGE_COUNT; stage++)
            g_ptr_array_unref(pools.files[stage]);
        validator_close(&validator);
    }
    shader_folder_free(&folder);
    expect_no_faults();
}

static void test_real_pipelines_link(void **) {
    link_pipelines(load_real_dxbc());
}

static void test_generated_pipelines_link(void **) {
    enum { COUNT = 2000, LENGTH = 6 };
    struct shader_folder folder = {g_new(struct shader_file, COUNT), COUNT};
    for (uint32_t seed = 0; seed < COUNT; seed++)
        folder.files[seed] = generated_dxbc(seed, seed % DXBC_GENERATOR_MODEL_COUNT, LENGTH);
    link_pipelines(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_pipelines_link),
        cmocka_unit_test(test_generated_pipelines_link),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
