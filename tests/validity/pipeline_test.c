/* The files that `sluice pipeline` writes for real pairs of shaders link and draw on Mesa. */
#include <glib/gstdio.h>
#include <string.h>

#include "bench/drawing.h"
#include "validity/validator.h"

/* The project in a name such as "ps_2_0-fna-054b8d9e.bin", with its two dashes. */
static char *get_project(const char *name) {
    const char *start = strchr(name, '-');
    return g_strndup(start, (size_t)(strrchr(name, '-') + 1 - start));
}

/* A random vertex shader from the project of `pixel_name`, or null if that has none. */
static const char *choose_vertex_shader(const struct shader_folder *corpus, const char *pixel_name,
                                        GRand *random) {
    g_autofree char *project = get_project(pixel_name);
    const char *chosen = nullptr;
    for (gint32 i = 0, candidate_count = 0; i < (gint32)corpus->count; i++) {
        const char *name = corpus->files[i].name;
        if (g_str_has_prefix(name, "vs_") && strstr(name, project) &&
            g_rand_int_range(random, 0, ++candidate_count) == 0)
            chosen = name;
    }
    return chosen;
}

/* Reads and deletes the outputs of the input `name`. */
static GBytes *take_code(const char *output_directory, const char *name) {
    g_autofree char *code_path = g_strdup_printf("%s/%s.glsl", output_directory, name);
    g_autofree char *json_path = g_strdup_printf("%s/%s.json", output_directory, name);
    char *code;
    size_t size;
    assert_true(g_file_get_contents(code_path, &code, &size, nullptr));
    assert_int_equal(g_unlink(code_path), 0);
    assert_int_equal(g_unlink(json_path), 0);
    return g_bytes_new_take(code, size);
}

/* False if the command refuses the pair, which only a limit of the profile may cause. */
static bool run_pipeline(const char *directory, const char *vertex_name, const char *pixel_name,
                         const char *output_directory) {
    const char *arguments[] = {SLUICE_COMMAND,   "pipeline", "-p",        "glsl450", "-o",
                               output_directory, pixel_name, vertex_name, nullptr};
    g_autofree char *message = nullptr;
    int status;
    assert_true(g_spawn_sync(directory, (char **)arguments, nullptr, G_SPAWN_STDOUT_TO_DEV_NULL,
                             nullptr, nullptr, nullptr, &message, &status, nullptr));
    if (status != 0)
        assert_non_null(strstr(message, "glsl450 cannot express"));
    return status == 0;
}

/* The state is a directory of real shaders. */
static void test_real_pairs_draw(void **state) {
    const char *directory = *state;
    struct shader_folder corpus = shader_folder_load(directory);
    if (corpus.count == 0)
        skip();
    g_autofree char *output_directory = g_dir_make_tmp("sluice-XXXXXX", nullptr);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    unsigned pair_count = 0, drawn_count = 0, visible_count = 0, failure_count = 0;
    for (size_t i = 0; i < corpus.count; i++) {
        const char *pixel_name = corpus.files[i].name;
        const char *vertex_name = choose_vertex_shader(&corpus, pixel_name, random);
        if (!g_str_has_prefix(pixel_name, "ps_") || !vertex_name || !is_in_sample(i, 12))
            continue;
        pair_count++;
        if (!run_pipeline(directory, vertex_name, pixel_name, output_directory))
            continue;
        g_autoptr(GBytes) vertex = take_code(output_directory, vertex_name);
        g_autoptr(GBytes) pixel = take_code(output_directory, pixel_name);
        unsigned sample_count;
        const struct drawing drawing = {.vertex = vertex, .pixel = pixel, .has_bindings = true};
        if (draw_once(&drawing, &sample_count)) {
            drawn_count++;
            visible_count += sample_count > 0;
        } else {
            print_error("%s and %s do not draw\n", vertex_name, pixel_name);
            failure_count++;
        }
    }
    shader_folder_free(&corpus);
    assert_int_equal(g_rmdir(output_directory), 0);
    print_message("%u pairs, %u drawn, %u with visible pixels\n", pair_count, drawn_count,
                  visible_count);
    assert_int_equal(failure_count, 0);
    assert_true(visible_count > (is_sampling_enabled() ? 0 : pair_count / 4));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        {"Direct3D 9", test_real_pairs_draw, nullptr, nullptr, REAL_SHADERS},
        {"DXBC", test_real_pairs_draw, nullptr, nullptr, SLUICE_SHARED "/corpus/dxbc"},
    };
    open_drawing_context(CONSTANTS_IDENTITY);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
