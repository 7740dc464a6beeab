/* Text may be cut anywhere, and may be of any length. */
#include "outcome.h"

#include <string.h>

#include "support/shaders.h"

static void check_chunkings(const char *text, size_t size) {
    static const size_t chunks[] = {1, 2, 3, 7, 64};
    struct outcome whole = translate_in_chunks("bytecode", text, size, size);
    for (size_t i = 0; i < G_N_ELEMENTS(chunks); i++) {
        struct outcome cut = translate_in_chunks("bytecode", text, size, chunks[i]);
        assert_int_equal(cut.diagnostic.code, whole.diagnostic.code);
        assert_int_equal(cut.diagnostic.offset, whole.diagnostic.offset);
        assert_int_equal(cut.diagnostic.line, whole.diagnostic.line);
        assert_int_equal(cut.diagnostic.column, whole.diagnostic.column);
        assert_string_equal(cut.message, whole.message);
        assert_true(g_string_equal(cut.output, whole.output));
        outcome_free(&cut);
    }
    outcome_free(&whole);
}

static void check_prefixes(const struct shader_folder *seeds, size_t step) {
    for (size_t i = 0; i < seeds->count; i++)
        for (size_t size = 1; size <= seeds->files[i].size; size += step)
            check_chunkings(seeds->files[i].bytes, size);
}

static void test_every_prefix_of_the_seeds(void **state) {
    check_prefixes(*state, 1);
}

static void test_prefixes_of_the_dxbc_seeds(void **state) {
    check_prefixes(*state, 13);
}

static void test_damaged_seeds(void **state) {
    static const char damage[] = "\r\n\0\x1A\xEF\xC2/*;,+-.#[](){}|:=!_e1x ";
    const struct shader_folder *seeds = *state;
    GRand *random = g_rand_new_with_seed(1);
    for (size_t round = 0; round < 1500; round++) {
        const struct shader_file *seed = &seeds->files[round % seeds->count];
        char *text = g_memdup2(seed->bytes, seed->size);
        gint32 at = g_rand_int_range(random, 0, (gint32)seed->size);
        text[at] = damage[g_rand_int_range(random, 0, sizeof damage - 1)];
        check_chunkings(text, seed->size);
        g_free(text);
    }
    g_rand_free(random);
}

static void test_long_comments_and_lines_need_no_memory(void **) {
    static char buffer[64 * 1024];
    char *filler = g_strnfill(1 << 20, ' ');
    char *text = g_strdup_printf("/*%s*/vs_1_1;%s\nmov oPos,%sv0", filler, filler, filler);
    sluice_memory memory = {.buffer = buffer, .buffer_size = sizeof buffer};
    sluice_translator *translator = sluice_create(&memory);
    sluice_output out;
    assert_int_equal(sluice_assemble(translator, text, strlen(text), &out), SLUICE_OK);
    assert_int_equal(out.size, 5 * 4);
    sluice_destroy(translator);
    g_free(text);
    g_free(filler);
}

int main(void) {
    struct shader_folder seeds = shader_folder_load(OWN_SEEDS);
    struct shader_folder dxbc_seeds = shader_folder_load(DXBC_SEEDS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(test_prefixes_of_the_dxbc_seeds, &dxbc_seeds),
        cmocka_unit_test_prestate(test_damaged_seeds, &dxbc_seeds),
        cmocka_unit_test_prestate(test_every_prefix_of_the_seeds, &seeds),
        cmocka_unit_test_prestate(test_damaged_seeds, &seeds),
        cmocka_unit_test(test_long_comments_and_lines_need_no_memory),
    };
    g_assert(seeds.count > 0 && dxbc_seeds.count > 0);
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    shader_folder_free(&dxbc_seeds);
    shader_folder_free(&seeds);
    return failures;
}
