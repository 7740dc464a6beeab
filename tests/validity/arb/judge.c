#include "validity/arb/judge.h"

#include "validity/text.h"

const char *const arb_profiles[] = {"arb1", "nv2", "nv3", "nv4"};

const sluice_diagnostic *judge_program(struct validator *judge, const struct shader_file *file) {
    const sluice_diagnostic *result = validator_translate(judge, file, 0);
    const struct translated_shader *shader = validator_result(judge, 0);
    if (result->code != SLUICE_OK)
        return result;
    g_autofree char *fault = arb_check(shader->code.data, (struct fixed_state){}, nullptr);
    if (!fault && arb_supports_profile(judge->profile))
        fault = arb_load_program(shader->reflection->stage, shader->code.data);
    if (fault)
        validator_fault(judge, file->name, "%s\n%s", fault, shader->code.data);
    return result;
}

struct comparison comparison_open(void) {
    struct comparison comparison = {.reference = driver_open("glsl330")};
    for (size_t i = 0; i < ARB_PROFILES; i++)
        comparison.drivers[i] = driver_open(arb_profiles[i]);
    return comparison;
}

static void define_loops(struct scene *scene, unsigned stage) {
    const struct scene_constants *constants = &scene->inputs.constants[stage];
    char **text = &scene->shaders[stage];
    for (unsigned i = 0; i < G_N_ELEMENTS(constants->integers); i++) {
        const int32_t *lanes = constants->integers[i];
        if (text_has(*text, " i%u\\b", i) && !text_has(*text, "defi i%u\\b", i))
            text_start_with(text, "defi i%u, %d, %d, %d, 0\n", i, lanes[0], lanes[1], lanes[2]);
    }
}

static bool draw(const struct scene *scene, struct driver *driver, struct picture *picture) {
    /* In the software models too. */
    const struct host_choices choices = {.options.vertex_constants = 256};
    struct outcome outcome = {};
    if (scene_draw(scene, driver, &choices, picture, &outcome))
        return true;
    if (outcome.refusal != SLUICE_E_UNSUPPORTED)
        fail_msg("%s\n%s\n%s", outcome.reason, scene->shaders[0], scene->shaders[1]);
    return false;
}

void compare_pictures(struct comparison *comparison, const struct shader_file *file,
                      uint32_t seed) {
    struct scene *scene = scene_of_seed(file->bytes, file->size, seed);
    for (unsigned stage = 0; seed % 4 > 0 && stage < 2; stage++)
        define_loops(scene, stage);
    struct picture expected, picture;
    assert_true(draw(scene, comparison->reference, &expected));
    comparison->scenes++;
    comparison->blank += picture_is_blank(&expected);
    for (size_t i = 0; i < ARB_PROFILES; i++) {
        if (!draw(scene, comparison->drivers[i], &picture))
            continue;
        comparison->drawn[i]++;
        g_autofree char *difference = picture_difference(&expected, &picture);
        if (!difference)
            continue;
        g_printerr("%s on %s: %s\n", file->name, arb_profiles[i], difference);
        if (comparison->differing++ < setting("SLUICE_FAULTS_SHOWN", 5))
            g_printerr("%s\n%s", scene->shaders[0], scene->shaders[1]);
    }
    scene_free(scene);
}

void comparison_close(struct comparison *comparison) {
    driver_close(comparison->reference);
    print_message("%u scenes, %u blank\n", comparison->scenes, comparison->blank);
    for (size_t i = 0; i < ARB_PROFILES; i++) {
        driver_close(comparison->drivers[i]);
        print_message("%s: %u drawn\n", arb_profiles[i], comparison->drawn[i]);
        assert_true(comparison->drawn[i] >= comparison->scenes / 2);
    }
    assert_true(comparison->blank <= comparison->scenes / 4);
    assert_int_equal(comparison->differing, 0);
}
