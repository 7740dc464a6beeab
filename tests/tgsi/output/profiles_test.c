/* `tgsi` is the listing of `tgsi-tokens`, and virglrenderer parses it to the same tokens. */
#include "unit/unit.h"

#include "support/shaders.h"
#include "support/shared_data.h"
#include "tgsi/output/virgl_parser.h"

enum { SAMPLE_PERIOD = 29 };

static GArray *as_words(sluice_output output) {
    GArray *words = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    assert_int_equal(output.size % sizeof(uint32_t), 0);
    g_array_append_vals(words, output.data, (guint)(output.size / sizeof(uint32_t)));
    for (guint i = 0; i < words->len; i++)
        g_array_index(words, uint32_t, i) = GUINT32_FROM_LE(g_array_index(words, uint32_t, i));
    return words;
}

/* False if both profiles refuse it. */
static bool check(sluice_translator *translator, const struct shader_file *file) {
    sluice_output output;
    sluice_status status = sluice_translate(translator, "tgsi", file->bytes, file->size, &output);
    g_autofree char *text = status == SLUICE_OK ? g_strndup(output.data, output.size) : nullptr;
    assert_int_equal(sluice_translate(translator, "tgsi-tokens", file->bytes, file->size, &output),
                     status);
    if (status != SLUICE_OK)
        return false;
    g_autoptr(GArray) tokens = as_words(output);
    assert_int_equal(sluice_disassemble(translator, output.data, output.size, &output), SLUICE_OK);
    assert_string_equal(output.data, text);
    char *difference = virgl_parser_disagrees(text, (void *)tokens->data, tokens->len);
    if (difference)
        fail_msg("%s: %s", file->name, difference);
    return true;
}

static void check_folder(sluice_translator *translator, const char *path, size_t period) {
    struct shader_folder folder = shader_folder_load(path);
    size_t tried = 0, accepted = 0;
    for (size_t i = 0; i < folder.count; i++) {
        if (!is_in_sample(i, period))
            continue;
        tried++;
        accepted += check(translator, &folder.files[i]);
    }
    shader_folder_free(&folder);
    print_message("%zu of %zu compared\n", accepted, tried);
    assert_true(2 * accepted > tried);
}

static void test_own_shaders(void **state) {
    check_folder(*state, OWN_SEEDS, 1);
    check_folder(*state, SLUICE_SOURCE_DIR "/corpus/dxbc", 1);
    check_folder(*state, SLUICE_SOURCE_DIR "/corpus/tgsi", 1);
}

static void test_real_shaders(void **state) {
    if (!check_input_path(REAL_SHADERS))
        skip();
    check_folder(*state, REAL_SHADERS, SAMPLE_PERIOD);
    check_folder(*state, SLUICE_SHARED "/corpus/dxbc", SAMPLE_PERIOD);
    check_folder(*state, SLUICE_SHARED "/corpus/tgsi", SAMPLE_PERIOD);
}

int main(void) {
    const struct CMUnitTest tests[] = {WITH_TRANSLATOR(test_own_shaders),
                                       WITH_TRANSLATOR(test_real_shaders)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
