#include "container/checks.h"

GString *outcome_of(sluice_translator *translator, const char *profile, const void *bytes,
                    size_t size, size_t chunk) {
    struct capture got = capture_stream(translator, profile, bytes, size, chunk, 0);
    GString *outcome = g_string_new("");
    if (got.diagnostic.code == SLUICE_OK) {
        sluice_output json;
        assert_int_equal(sluice_get_reflection_json(translator, &json), SLUICE_OK);
        g_string_append_len(outcome, got.head->str, (gssize)got.head->len);
        g_string_append_len(outcome, got.body->str, (gssize)got.body->len);
        g_string_append(outcome, json.data);
    } else {
        assert_int_equal(got.head->len, 0);
        g_string_printf(outcome, "%d at %" G_GUINT64_FORMAT ": %s", got.diagnostic.code,
                        got.diagnostic.offset, got.diagnostic.message);
    }
    capture_free(&got);
    return outcome;
}

sluice_status assert_chunking_is_unseen(sluice_translator *translator, const char *profile,
                                        const void *bytes, size_t size, size_t chunk) {
    GString *pieces = outcome_of(translator, profile, bytes, size, chunk);
    GString *whole = outcome_of(translator, profile, bytes, size, size + 1);
    assert_string_equal(pieces->str, whole->str);
    assert_true(g_string_equal(pieces, whole));
    g_string_free(pieces, TRUE);
    g_string_free(whole, TRUE);
    return sluice_get_diagnostic(translator)->code;
}

static const sluice_diagnostic *translate(sluice_translator *translator, const char *profile,
                                          GByteArray *container) {
    size_t chunk = 1 + container->len / 4096;
    assert_chunking_is_unseen(translator, profile, container->data, container->len, chunk);
    g_byte_array_unref(container);
    return sluice_get_diagnostic(translator);
}

void assert_accepted(sluice_translator *translator, const char *profile, GByteArray *container) {
    const sluice_diagnostic *diagnostic = translate(translator, profile, container);
    if (diagnostic->code != SLUICE_OK)
        fail_msg("refused: %s", diagnostic->message);
}

uint64_t assert_refused(sluice_translator *translator, const char *profile, GByteArray *container,
                        sluice_status code, const char *words) {
    const sluice_diagnostic *diagnostic = translate(translator, profile, container);
    assert_contains(diagnostic->message, words);
    assert_int_equal(diagnostic->code, code);
    return diagnostic->offset;
}

void skip_checksums(sluice_translator *translator) {
    sluice_options options = {.flags = SLUICE_OPTION_NO_CHECKSUM};
    assert_int_equal(sluice_set_options(translator, &options), SLUICE_OK);
}
