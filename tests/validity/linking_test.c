/* Any vertex shader links with any pixel shader. */
#include "validity/validator.h"

#include <string.h>

#include "generator/dice.h"
#include "generator/generator.h"
#include "generator/settings.h"

static const char *const profiles[] = {"glsl120", "glsl330", "glsl450", "essl100", "essl300"};

/* Picks a shader of a stage. The caller clears it. */
typedef struct shader_file picker(const struct shader_folder *folder, GRand *random,
                                  unsigned stage);

static struct shader_file pick_real(const struct shader_folder *folder, GRand *random,
                                    unsigned stage) {
    const struct shader_file *file = &folder->files[below(random, folder->count)];
    while (stage_of(file) != stage)
        file = &folder->files[below(random, folder->count)];
    return (struct shader_file){g_strdup(file->name), g_memdup2(file->bytes, file->size),
                                file->size};
}

/* Not the software models, whose 8,192 constants are more than Mesa can link. */
static struct shader_file pick_generated(const struct shader_folder *, GRand *random,
                                         unsigned stage) {
    for (;;) {
        unsigned model = below(random, GENERATOR_MODEL_COUNT);
        const char *name = generator_model_name(model);
        if (name[0] == "vp"[stage] && !g_str_has_suffix(name, "sw"))
            return generated_shader(g_rand_int(random), model, 6, false);
    }
}

static bool translate(struct validator *validator, const struct shader_file *file, unsigned stage) {
    const sluice_diagnostic *result = validator_translate(validator, file, stage);
    if (result->code != SLUICE_OK && result->code != SLUICE_E_UNSUPPORTED)
        fail_msg("%s: %s", file->name, result->message);
    return result->code == SLUICE_OK;
}

/* Returns false for a pair that the profile refuses, or that needs sluice_link() and lacks it. */
static bool check_pair(struct validator *validator, const struct shader_file *vertex,
                       const struct shader_file *pixel, bool linked) {
    if (!translate(validator, pixel, SLUICE_STAGE_PIXEL))
        return false;
    const sluice_reflection *reflection =
        validator_result(validator, SLUICE_STAGE_PIXEL)->reflection;
    if (linked)
        sluice_link(&validator->state, reflection);
    else if (reflection->major > 2)
        return false;
    if (!translate(validator, vertex, SLUICE_STAGE_VERTEX))
        return false;
    g_autofree char *name = g_strdup_printf("%s with %s", vertex->name, pixel->name);
    validator_link(validator, name);
    return true;
}

static sluice_state unlinked_state(GRand *random) {
    sluice_state state = one_in(random, 2) ? generate_state(random) : (sluice_state){};
    state.flags &= ~(uint32_t)SLUICE_STATE_LINKED;
    memset(state.linked, 0, sizeof state.linked);
    memset(state.linked_centroid, 0, sizeof state.linked_centroid);
    return state;
}

static void link_pairs(picker *pick, const struct shader_folder *folder, unsigned pairs,
                       bool linked) {
    g_autoptr(GRand) random = g_rand_new_with_seed(setting("SLUICE_FIRST_SEED", 0) + linked);
    for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++) {
        struct validator validator = validator_open(profiles[p]);
        for (unsigned done = 0, tried = 0; done * G_N_ELEMENTS(profiles) < pairs; tried++) {
            assert_true(tried < 10 * done + 100);
            struct shader_file vertex = pick(folder, random, SLUICE_STAGE_VERTEX);
            struct shader_file pixel = pick(folder, random, SLUICE_STAGE_PIXEL);
            validator.state = unlinked_state(random);
            done += check_pair(&validator, &vertex, &pixel, linked);
            shader_file_clear(&vertex);
            shader_file_clear(&pixel);
        }
        validator_close(&validator);
    }
    expect_no_faults();
}

static void test_real_pairs_link(void **) {
    struct shader_folder folder = load_real_shaders();
    link_pairs(pick_real, &folder, setting("SLUICE_PAIRS", 1000), true);
    shader_folder_free(&folder);
}

static void test_real_pairs_below_model_3_need_no_linking(void **) {
    struct shader_folder folder = load_real_shaders();
    link_pairs(pick_real, &folder, setting("SLUICE_PAIRS", 1000) / 5, false);
    shader_folder_free(&folder);
}

static void test_generated_pairs_link(void **) {
    link_pairs(pick_generated, nullptr, setting("SLUICE_PAIRS", 1000) / 5, true);
}

static void test_generated_pairs_below_model_3_need_no_linking(void **) {
    link_pairs(pick_generated, nullptr, setting("SLUICE_PAIRS", 1000) / 5, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_pairs_link),
        cmocka_unit_test(test_real_pairs_below_model_3_need_no_linking),
        cmocka_unit_test(test_generated_pairs_link),
        cmocka_unit_test(test_generated_pairs_below_model_3_need_no_linking),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
