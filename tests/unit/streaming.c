/* Chunking changes nothing, and every way of stopping early ends cleanly. */
#include "unit/unit.h"

static const char *const profiles[] = {"glsl330", "essl100", "d3d", "bytecode"};

static void assert_same_diagnostic(const sluice_diagnostic *a, const sluice_diagnostic *b) {
    assert_int_equal(a->code, b->code);
    assert_int_equal(a->offset, b->offset);
    assert_int_equal(a->line, b->line);
    assert_int_equal(a->column, b->column);
    assert_string_equal(a->message, b->message);
}

static void assert_same_as_one_call(sluice_translator *translator, const char *profile,
                                    const void *bytes, size_t size, size_t chunk) {
    struct capture got = capture_stream(translator, profile, bytes, size, chunk, 0);
    sluice_output whole;
    sluice_status status = sluice_translate(translator, profile, bytes, size, &whole);
    assert_same_diagnostic(&got.diagnostic, sluice_get_diagnostic(translator));
    if (status == SLUICE_OK) {
        assert_int_equal(got.head->len + got.body->len, whole.size);
        assert_memory_equal(got.head->str, whole.data, got.head->len);
        assert_memory_equal(got.body->str, whole.data + got.head->len, got.body->len);
        assert_int_equal(whole.data[whole.size], '\0');
    } else {
        assert_int_equal(got.head->len, 0);
        assert_null(whole.data);
        assert_null(sluice_get_reflection(translator));
    }
    capture_free(&got);
}

static void check_chunkings(void **state, const void *bytes, size_t size) {
    static const size_t chunks[] = {1, 3, 4, 7, 64, 4096};
    for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++) {
        for (size_t c = 0; c < G_N_ELEMENTS(chunks); c++)
            assert_same_as_one_call(*state, profiles[p], bytes, size, chunks[c]);
    }
}

static void any_chunking_gives_the_same_output(void **state) {
    for_each_shader(state, check_chunkings, 1);
}

static void check_damage(void **state, const void *bytes, size_t size) {
    GRand *random = g_rand_new_with_seed((guint32)size);
    for (int round = 0; round < 40; round++) {
        uint8_t *damaged = g_memdup2(bytes, size);
        damaged[g_rand_int(random) % size] ^= (uint8_t)(1U << g_rand_int(random) % 8);
        assert_same_as_one_call(*state, profiles[round % 4], damaged, size,
                                1 + g_rand_int(random) % 9);
        g_free(damaged);
    }
    g_rand_free(random);
}

static void any_chunking_gives_the_same_diagnostic(void **state) {
    for_each_shader(state, check_damage, 4);
}

static void check_truncations(void **state, const void *bytes, size_t size) {
    bool is_text = g_utf8_validate(bytes, (gssize)size, nullptr);
    /* Every byte of a short shader, and of a long one's start. */
    for (size_t length = 0; length < size; length += length < 2048 ? 1 : 97) {
        assert_same_as_one_call(*state, "glsl120", bytes, length, 5);
        const sluice_diagnostic *diagnostic = sluice_get_diagnostic(*state);
        assert_true(diagnostic->offset <= length);
        /* Text that stops early may still be a shader. */
        if (!is_text && length >= 4)
            assert_int_equal(diagnostic->code, SLUICE_E_TRUNCATED);
        if (!is_text)
            assert_true(diagnostic->code >= SLUICE_E_EMPTY);
    }
    assert_int_equal(sluice_translate(*state, "glsl120", bytes, size, nullptr), SLUICE_OK);
}

static void every_truncation_is_refused_without_a_head(void **state) {
    for_each_shader(state, check_truncations, 16);
}

static void check_failed_writes(void **state, const void *bytes, size_t size) {
    for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++) {
        struct capture whole = capture_stream(*state, profiles[p], bytes, size, 100, 0);
        for (unsigned failing = 1; failing <= whole.writes; failing++) {
            struct capture got = capture_stream(*state, profiles[p], bytes, size, 100, failing);
            assert_int_equal(got.diagnostic.code, SLUICE_E_WRITER);
            assert_int_equal(got.writes, failing);
            assert_null(sluice_get_reflection(*state));
            capture_free(&got);
        }
        capture_free(&whole);
    }
}

static void a_writer_can_stop_at_any_write(void **state) {
    for_each_shader(state, check_failed_writes, 1);
}

static void the_body_goes_out_before_the_input_ends(void **state) {
    char *text = repeat_text("vs_2_0\n", "add r0, r0, c0\n", 1000, "bad");
    struct capture got = capture_stream(*state, "glsl", text, strlen(text), 64, 0);
    assert_int_not_equal(got.diagnostic.code, SLUICE_OK);
    assert_true(got.body->len > 10000);
    assert_int_equal(got.head->len, 0);
    capture_free(&got);
    g_free(text);
}

static void padding_after_the_end_changes_nothing(void **state) {
    static const char text[] = "ps_2_0\nmov oC0, c0";
    GBytes *code = assemble_text(text, strlen(text));
    size_t size = g_bytes_get_size(code);
    GString *padded = g_string_new_len(g_bytes_get_data(code, nullptr), (gssize)size);
    g_string_append_len(padded, "\0\0\xAB\xAB\r\n\x1A", 7);
    for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++) {
        struct capture clean = capture_stream(*state, profiles[p], padded->str, size, 3, 0);
        struct capture got = capture_stream(*state, profiles[p], padded->str, padded->len, 3, 0);
        assert_int_equal(got.diagnostic.code, SLUICE_OK);
        assert_true(g_string_equal(got.head, clean.head) && g_string_equal(got.body, clean.body));
        capture_free(&clean);
        capture_free(&got);
    }
    g_string_free(padded, TRUE);
    g_bytes_unref(code);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(any_chunking_gives_the_same_output),
        WITH_TRANSLATOR(any_chunking_gives_the_same_diagnostic),
        WITH_TRANSLATOR(every_truncation_is_refused_without_a_head),
        WITH_TRANSLATOR(a_writer_can_stop_at_any_write),
        WITH_TRANSLATOR(the_body_goes_out_before_the_input_ends),
        WITH_TRANSLATOR(padding_after_the_end_changes_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
