/* A generated shader draws the same picture on every profile, and under every way of hosting it. */
#include "validity/validator.h"

#include <string.h>

#include "generator/generator.h"
#include "validity/scene.h"

enum { LENGTH = 12 };

struct variant {
    const char *profile;
    struct host_choices choices;
};

/* Each is compared with the first. */
static const struct variant variants[] = {
    {"glsl330", {.options = {0}}},
    {"glsl120", {.options = {0}}},
    {"essl100", {.options = {0}}},
    {"essl300", {.options = {.flags = SLUICE_OPTION_UNIFORM_BLOCKS}}},
    {"glsl450", {.options = {.flags = SLUICE_OPTION_UNIFORM_BLOCKS | SLUICE_OPTION_FAST_FLOATS}}},
    {"glsl130",
     {.options = {.disabled_guards =
                      SLUICE_GUARD_BOUNDS | SLUICE_GUARD_ZERO | SLUICE_GUARD_LOOPS}}},
};

enum { VARIANTS = G_N_ELEMENTS(variants) };

struct tally {
    unsigned blank;
    unsigned compared[VARIANTS];
    unsigned differing;
};

static bool draw_variant(struct driver *driver, size_t v, const struct scene *scene,
                         struct picture *picture) {
    struct outcome outcome = {};
    struct host_choices choices = variants[v].choices;
    choices.options.vertex_constants = 256; /* In the software models too. */
    if (scene_draw(scene, driver, &choices, picture, &outcome))
        return true;
    if (outcome.refusal != SLUICE_E_UNSUPPORTED || strcmp(variants[v].profile, "essl100") != 0) {
        g_printerr("%s\n%s", scene->shaders[0], scene->shaders[1]);
        fail_msg("%s: %s", variants[v].profile, outcome.reason);
    }
    return false;
}

static void compare_variants(struct driver *const *drivers, const char *name,
                             const struct scene *scene, struct tally *tally) {
    struct picture pictures[VARIANTS];
    for (size_t v = 0; v < VARIANTS; v++) {
        if (!draw_variant(drivers[v], v, scene, &pictures[v]))
            continue;
        tally->compared[v]++;
        g_autofree char *difference = picture_difference(&pictures[0], &pictures[v]);
        if (difference && tally->differing++ < 5)
            g_printerr("%s on %s: %s\n%s\n%s", name, variants[v].profile, difference,
                       scene->shaders[0], scene->shaders[1]);
    }
    tally->blank += picture_is_blank(&pictures[0]);
}

static void test_profiles_draw_the_same(void **) {
    struct driver *drivers[VARIANTS];
    for (size_t v = 0; v < VARIANTS; v++)
        drivers[v] = driver_open(variants[v].profile);

    struct tally tally = {};
    unsigned count = setting("SLUICE_SHADERS", 2 * GENERATOR_MODEL_COUNT);
    uint32_t first = setting("SLUICE_FIRST_SEED", 0);
    for (uint32_t seed = first; seed - first < count; seed++) {
        struct shader_file file =
            generated_shader(seed, seed % GENERATOR_MODEL_COUNT, LENGTH, true);
        struct scene *scene = scene_of_seed(file.bytes, file.size, seed);
        compare_variants(drivers, file.name, scene, &tally);
        scene_free(scene);
        shader_file_clear(&file);
    }

    for (size_t v = 0; v < VARIANTS; v++) {
        driver_close(drivers[v]);
        print_message("%s: %u drawn\n", variants[v].profile, tally.compared[v]);
        assert_true(tally.compared[v] >= count / 2);
    }
    print_message("%u blank\n", tally.blank);
    assert_true(tally.blank <= count / 8);
    assert_int_equal(tally.differing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_profiles_draw_the_same)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
