/* Real TGSI draws the same through glsl450 as it does in virglrenderer. */
#include "validity/validator.h"

#include <string.h>

#include "validity/scene.h"
#include "validity/tgsi/declarations.h"
#include "validity/tgsi/direct.h"
#include "validity/tgsi/load.h"
#include "validity/tgsi/partners.h"
#include "validity/tgsi/restate.h"
#include "validity/tgsi/show.h"

struct comparison {
    struct driver *translating;
    struct driver *direct;
    unsigned pictures;
    unsigned blank;
    unsigned differing;
};

static struct comparison start_comparison(void) {
    return (struct comparison){driver_open("glsl450"), direct_driver_open(), 0, 0, 0};
}

static void end_comparison(const struct comparison *comparison) {
    driver_close(comparison->translating);
    driver_close(comparison->direct);
}

/* Null if the two pairs draw the same. Otherwise why not, for g_free(). */
static char *compare_pairs(struct comparison *comparison, const char *const translated[2],
                           const char *const direct[2], uint32_t seed) {
    struct picture got;
    struct picture wanted;
    struct outcome outcome = {};
    if (!show_pair(comparison->direct, direct, seed, &wanted, &outcome) ||
        !show_pair(comparison->translating, translated, seed, &got, &outcome))
        return g_strdup(outcome.reason);
    comparison->pictures++;
    comparison->blank += picture_is_blank(&wanted);
    return picture_difference(&got, &wanted);
}

/* sluice gets `text`, and virglrenderer `restated`. */
static char *compare_shaders(struct comparison *comparison, const char *text, const char *restated,
                             uint32_t seed) {
    if (text_stage(text) == STAGE_PIXEL) {
        g_autofree char *partner = vertex_partner(text);
        return compare_pairs(comparison, (const char *const[]){partner, text},
                             (const char *const[]){partner, restated}, seed);
    }
    for (unsigned first = 0;; first += PICTURE_TARGETS - 1) {
        g_autofree char *partner = fragment_partner(text, first);
        if (!partner)
            return nullptr;
        char *difference = compare_pairs(comparison, (const char *const[]){text, partner},
                                         (const char *const[]){restated, partner}, seed);
        if (difference)
            return difference;
    }
}

static void compare_file(struct comparison *comparison, const char *name, const char *text) {
    g_autofree char *restated = restate_for_virgl(text);
    unsigned shown = comparison->pictures - comparison->blank;
    uint32_t first = setting("SLUICE_FIRST_SEED", 0) + g_str_hash(name) % 1000;
    for (uint32_t seed = first; seed - first < setting("SLUICE_SEEDS", 3); seed++) {
        g_autofree char *difference = compare_shaders(comparison, text, restated, seed);
        if (difference) {
            print_error("%s, seed %u: %s\n", name, seed, difference);
            comparison->differing++;
            return;
        }
    }
    if (shown == comparison->pictures - comparison->blank)
        print_message("%s draws only blank pictures\n", name);
}

/* They declare the files RES and TEMPX, which TGSI has lost and virglrenderer cannot parse. */
static const char *const beyond_virgl[] = {"frag-mesa-df60f5c8.tgsi", "frag-mesa-58aba6d6.tgsi",
                                           nullptr};

static void test_real_shaders_draw_the_same(void **) {
    struct shader_folder folder = shader_folder_load(SLUICE_SHARED "/corpus/tgsi");
    if (folder.count == 0)
        skip();
    struct comparison comparison = start_comparison();
    unsigned files = 0;
    for (size_t i = 0; i < folder.count; i++) {
        if (!is_in_sample(i, 5))
            continue;
        const struct shader_file *file = &folder.files[i];
        g_autofree char *text = g_strndup(file->bytes, file->size);
        give_position(&text);
        if (g_strv_contains(beyond_virgl, file->name)) {
            g_autofree char *error = load_in_virgl(text);
            assert_non_null(error);
        } else if (text_stage(text) <= STAGE_PIXEL) {
            compare_file(&comparison, file->name, text);
            files++;
        }
    }
    end_comparison(&comparison);
    shader_folder_free(&folder);
    print_message("%u files, %u pictures, %u blank\n", files, comparison.pictures,
                  comparison.blank);
    assert_int_equal(comparison.differing, 0);
    assert_true(comparison.blank * (is_sampling_enabled() ? 1 : 10) < comparison.pictures);
}

#define VERTEX(code) \
    "VERT\nDCL IN[0..1]\nDCL OUT[0], POSITION\nDCL OUT[1], GENERIC[3]\n" code "END\n"
#define FRAGMENT(code)                                                                         \
    "FRAG\nDCL IN[0], GENERIC[1], PERSPECTIVE\nDCL IN[1], FACE, CONSTANT\nDCL OUT[0], COLOR\n" \
    "DCL CONST[0][0..1]\nDCL CONST[1][0..1]\nDCL SAMP[0]\nDCL SAMP[1]\n"                       \
    "DCL SVIEW[0], 2D, FLOAT\nDCL SVIEW[1], 2D, FLOAT\n" code "END\n"

/* Each shader must agree with itself, and with no other of its stage. */
static void test_a_wrong_shader_is_noticed(void **) {
    static const char *const pairs[][2] = {
        {VERTEX("MOV OUT[0], IN[0]\nMOV OUT[1], IN[1]\n"),
         VERTEX("MOV OUT[0], IN[0]\nMOV OUT[1], IN[1].xyzz\n")},
        {VERTEX("MOV OUT[0], IN[0]\nMOV OUT[1], IN[1]\n"),
         VERTEX("MOV OUT[0], IN[0]\nMOV OUT[0].z, -IN[0]\nMOV OUT[1], IN[1]\n")},
        {FRAGMENT("MOV OUT[0], CONST[0][1]\n"), FRAGMENT("MOV OUT[0], CONST[1][1]\n")},
        {FRAGMENT("TEX OUT[0], IN[0], SAMP[0], 2D\n"),
         FRAGMENT("TEX OUT[0], IN[0], SAMP[1], 2D\n")},
        {FRAGMENT("MOV OUT[0], IN[1].xxxx\n"), FRAGMENT("MUL OUT[0], IN[1].xxxx, IN[1].xxxx\n")},
    };
    struct comparison comparison = start_comparison();
    for (uint32_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *same = compare_shaders(&comparison, pairs[i][0], pairs[i][0], i);
        g_autofree char *other = compare_shaders(&comparison, pairs[i][0], pairs[i][1], i);
        assert_string_equal(same ? same : "", "");
        if (!other || !strstr(other, "values differ"))
            fail_msg("%s\ngives: %s", pairs[i][1], other ? other : "the same picture");
    }
    end_comparison(&comparison);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_a_wrong_shader_is_noticed),
                                       cmocka_unit_test(test_real_shaders_draw_the_same)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
