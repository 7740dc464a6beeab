/* A gzip file gives what its contents give. */
#include "unit/unit.h"

#include "support/gzip.h"

static const char shader[] = "ps_2_0\ndcl t0\nmul r0, t0, c0\nmov oC0, r0\n";

static void assert_same(const struct capture *a, const struct capture *b) {
    assert_string_equal(a->diagnostic.message, b->diagnostic.message);
    assert_int_equal(a->diagnostic.code, b->diagnostic.code);
    assert_int_equal(a->diagnostic.offset, b->diagnostic.offset);
    assert_int_equal(a->diagnostic.line, b->diagnostic.line);
    assert_true(g_string_equal(a->head, b->head));
    assert_true(a->diagnostic.code != SLUICE_OK || g_string_equal(a->body, b->body));
}

/* Checks that the chunking makes no difference. */
static struct capture translate_file(void **state, const GString *file) {
    static const size_t chunks[] = {1, 3, 61};
    struct capture whole = capture_stream(*state, "glsl450", file->str, file->len, SIZE_MAX, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(chunks); i++) {
        struct capture cut = capture_stream(*state, "glsl450", file->str, file->len, chunks[i], 0);
        assert_same(&whole, &cut);
        capture_free(&cut);
    }
    return whole;
}

static void expect_same_as(void **state, const GString *file, const void *bytes, size_t size) {
    struct capture plain = capture_stream(*state, "glsl450", bytes, size, SIZE_MAX, 0);
    struct capture inflated = translate_file(state, file);
    assert_same(&plain, &inflated);
    capture_free(&inflated);
    capture_free(&plain);
}

static void expect_refusal(void **state, const GString *file, sluice_status code,
                           const char *cause) {
    struct capture capture = translate_file(state, file);
    assert_contains(capture.diagnostic.message, cause);
    assert_int_equal(capture.diagnostic.code, code);
    assert_int_equal(capture.head->len, 0);
    capture_free(&capture);
}

static void check_shader(void **state, const void *bytes, size_t size) {
    g_autoptr(GString) file = gzip_of(bytes, size);
    expect_same_as(state, file, bytes, size);
}

static void every_format_is_read(void **state) {
    static const char *const folders[] = {"dxbc", "tgsi", "binary"};
    for_each_shader(state, check_shader, 50);
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = g_build_filename(SLUICE_SOURCE_DIR, "corpus", folders[i], nullptr);
        struct shader_folder folder = shader_folder_load(path);
        assert_true(folder.count > 0);
        for (size_t j = 0; j < folder.count; j++)
            check_shader(state, folder.files[j].bytes, folder.files[j].size);
        shader_folder_free(&folder);
    }
}

static void a_bad_shader_has_its_own_diagnostic(void **state) {
    static const char *const contents[] = {"", "\1\2", "ps_2_0\n\nmov r99, c0\n", "DXIL"};
    for (size_t i = 0; i < G_N_ELEMENTS(contents); i++)
        check_shader(state, contents[i], strlen(contents[i]));
}

static void members_join_and_zeros_pad(void **state) {
    for (size_t cut = 0; cut <= strlen(shader); cut++) {
        g_autoptr(GString) file = gzip_of(shader, cut);
        g_autoptr(GString) rest = gzip_of(shader + cut, strlen(shader) - cut);
        g_string_append_len(file, rest->str, (gssize)rest->len);
        g_string_append_len(file, "\0\0\0\0\0", (gssize)(cut % 6));
        expect_same_as(state, file, shader, strlen(shader));
    }
}

static void a_short_file_is_refused(void **state) {
    g_autoptr(GString) file = gzip_of(shader, strlen(shader));
    while (file->len > 4)
        expect_refusal(state, g_string_truncate(file, file->len - 1), SLUICE_E_TRUNCATED, "gzip");
}

static void damage_changes_nothing_or_is_refused(void **state) {
    g_autoptr(GString) file = gzip_of(shader, strlen(shader));
    for (size_t bit = 0; bit < 8 * file->len; bit++) {
        guint8 *byte = (guint8 *)file->str + bit / 8;
        *byte ^= 1U << bit % 8;
        struct capture capture = translate_file(state, file);
        if (capture.diagnostic.code == SLUICE_OK)
            expect_same_as(state, file, shader, strlen(shader));
        if (bit / 8 >= file->len - 8) /* The CRC and the length. */
            assert_int_equal(capture.diagnostic.code, SLUICE_E_COMPRESSION);
        capture_free(&capture);
        *byte ^= 1U << bit % 8;
    }
    expect_refusal(state, g_string_append(file, "more"), SLUICE_E_COMPRESSION, "header");
}

static void gzip_is_unpacked_once_and_only_if_allowed(void **state) {
    g_autoptr(GString) once = gzip_of(shader, strlen(shader));
    g_autoptr(GString) twice = gzip_of(once->str, once->len);
    expect_refusal(state, twice, SLUICE_E_FORMAT, "so is what it holds");
    sluice_set_options(*state, &(sluice_options){.flags = SLUICE_OPTION_BINARY_ONLY});
    expect_refusal(state, once, SLUICE_E_FORMAT, "only plain bytecode");
}

static void the_inflated_size_is_limited(void **state) {
    g_autofree char *text = repeat_text(shader, "\n", 10000, "");
    g_autoptr(GString) file = gzip_of(text, strlen(text));
    sluice_options options = {.limits.input_bytes = (uint32_t)strlen(text)};
    sluice_set_options(*state, &options);
    assert_int_equal(sluice_translate(*state, "glsl", file->str, file->len, nullptr), SLUICE_OK);
    options.limits.input_bytes--;
    sluice_set_options(*state, &options);
    expect_refusal(state, file, SLUICE_E_LIMIT, "inflated input passes the limit input_bytes");
}

static void the_blocks_are_limited(void **state) {
    sluice_set_options(*state, &(sluice_options){.limits.input_bytes = 4096});
    g_autoptr(GString) file = gzip_of(shader, strlen(shader));
    g_autoptr(GString) empty = gzip_of("", 0);
    /* A header counts as a block too. */
    for (int members = 1; members < 33; members++)
        g_string_append_len(file, empty->str, (gssize)empty->len);
    expect_same_as(state, file, shader, strlen(shader));
    g_string_append_len(file, empty->str, (gssize)empty->len);
    expect_refusal(state, file, SLUICE_E_LIMIT, "blocks");
}

static void any_buffer_is_enough_or_is_reported(void **) {
    g_autoptr(GString) file = gzip_of(shader, strlen(shader));
    sluice_status status = SLUICE_E_MEMORY;
    size_t size = 0;
    while (status == SLUICE_E_MEMORY) {
        size += 512;
        g_autofree char *buffer = g_malloc(size);
        sluice_translator *translator = sluice_create(&(sluice_memory){buffer, size});
        if (!translator)
            continue;
        struct capture capture = capture_stream(translator, "glsl", file->str, file->len, 7, 0);
        status = capture.diagnostic.code;
        capture_free(&capture);
        sluice_destroy(translator);
    }
    assert_int_equal(status, SLUICE_OK);
    assert_true(size <= (64 + 44) << 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(every_format_is_read),
        WITH_TRANSLATOR(a_bad_shader_has_its_own_diagnostic),
        WITH_TRANSLATOR(members_join_and_zeros_pad),
        WITH_TRANSLATOR(a_short_file_is_refused),
        WITH_TRANSLATOR(damage_changes_nothing_or_is_refused),
        WITH_TRANSLATOR(gzip_is_unpacked_once_and_only_if_allowed),
        WITH_TRANSLATOR(the_inflated_size_is_limited),
        WITH_TRANSLATOR(the_blocks_are_limited),
        cmocka_unit_test(any_buffer_is_enough_or_is_reported),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
