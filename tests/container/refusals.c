/* Every way in which a container is refused, with its code, its words and its byte. */
#include "container/checks.h"

/* plain_parts(), packed: three offsets, and chunks of 40, 44 and 84 bytes. */
enum { INPUTS = 44, OUTPUTS = 92, CODE = 144, END = 236, ELEMENT = INPUTS + 16 };

static const struct {
    uint32_t at, word;
    sluice_status code;
    uint32_t reported_at;
    const char *words;
} faults[] = {
    {AT_VERSION, 2, SLUICE_E_VERSION, AT_VERSION, "container version"},
    {AT_SIZE, 43, SLUICE_E_CONTAINER, AT_SIZE, "smaller than its header"},
    {AT_SIZE, END - 1, SLUICE_E_CONTAINER, CODE, "ends outside"},
    {AT_SIZE, END + 1, SLUICE_E_TRUNCATED, END, "truncated"},
    {AT_SIZE, UINT32_MAX, SLUICE_E_TRUNCATED, END, "truncated"},
    {AT_CHUNK_COUNT, 257, SLUICE_E_CONTAINER, AT_CHUNK_COUNT, "more than 256 chunks"},
    {AT_CHUNK_COUNT, 0x40000003, SLUICE_E_CONTAINER, AT_CHUNK_COUNT, "more than 256 chunks"},
    {AT_CHUNK_COUNT, 0, SLUICE_E_CONTAINER, AT_CHUNK_COUNT, "no code"},
    {AT_CHUNK_COUNT, 2, SLUICE_E_CONTAINER, AT_CHUNK_COUNT, "no code"},
    {AT_OFFSETS, END - 7, SLUICE_E_CONTAINER, AT_OFFSETS, "lies outside"},
    {AT_OFFSETS + 4, UINT32_MAX - 3, SLUICE_E_CONTAINER, AT_OFFSETS + 4, "lies outside"},
    {AT_OFFSETS, INPUTS - 1, SLUICE_E_CONTAINER, AT_OFFSETS, "overlaps the container's header"},
    {AT_OFFSETS + 4, INPUTS, SLUICE_E_CONTAINER, INPUTS, "two chunks overlap"},
    {AT_OFFSETS + 4, INPUTS + 4, SLUICE_E_CONTAINER, INPUTS, "two chunks overlap"},
    {INPUTS + 4, 41, SLUICE_E_CONTAINER, INPUTS, "two chunks overlap"},
    {INPUTS + 4, UINT32_MAX - 8, SLUICE_E_CONTAINER, INPUTS, "ends outside"},
    {INPUTS + 4, 7, SLUICE_E_CONTAINER, INPUTS, "input signature is damaged: its header"},
    {INPUTS + 4, 37, SLUICE_E_CONTAINER, INPUTS, "a name is outside"},
    {INPUTS + 8, 2, SLUICE_E_CONTAINER, INPUTS, "an entry is outside"},
    {INPUTS + 8, 1025, SLUICE_E_CONTAINER, INPUTS, "too many elements"},
    {INPUTS + 12, UINT32_MAX, SLUICE_E_CONTAINER, INPUTS, "an entry is outside"},
    {ELEMENT, 40, SLUICE_E_CONTAINER, INPUTS, "a name is outside"},
    {ELEMENT + 12, 4, SLUICE_E_CONTAINER, INPUTS, "a type is unknown"},
    {ELEMENT + 16, 32, SLUICE_E_CONTAINER, INPUTS, "a register is out of range"},
    {ELEMENT + 20, 0x1F, SLUICE_E_CONTAINER, INPUTS, "more than four lanes"},
    {OUTPUTS + 8, 9, SLUICE_E_CONTAINER, OUTPUTS, "output signature is damaged"},
};

static GByteArray *plain_container(void) {
    struct parts parts = plain_parts();
    return pack(&parts);
}

static GByteArray *plain_with(const char *tag, GByteArray *data) {
    struct parts parts = plain_parts();
    parts_add(&parts, tag, data);
    return pack(&parts);
}

static void each_wrong_word_is_named(void **state) {
    assert_accepted(*state, "glsl450", plain_container());
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        GByteArray *container = plain_container();
        assert_int_equal(container->len, END);
        set_word(container, faults[i].at, faults[i].word);
        seal(container);
        assert_int_equal(
            assert_refused(*state, "glsl450", container, faults[i].code, faults[i].words),
            faults[i].reported_at);
    }
}

static void a_role_cannot_be_filled_twice(void **state) {
    static const char *const repeats[][2] = {
        {"SHDR", "second code chunk"},       {"SHEX", "second code chunk"},
        {"ISGN", "second input signature"},  {"ISG1", "second input signature"},
        {"OSG5", "second output signature"}, {"RDEF", "second RDEF"},
        {"Aon9", "second level-9"},          {"STAT", "second STAT"}};
    for (size_t i = 0; i < G_N_ELEMENTS(repeats); i++) {
        struct parts parts = full_parts();
        parts_add(&parts, repeats[i][0], zero_bytes(8));
        GByteArray *container = pack(&parts);
        uint32_t last = container->len - 16;
        assert_int_equal(
            assert_refused(*state, "glsl450", container, SLUICE_E_CONTAINER, repeats[i][1]), last);
    }
    struct parts parts = full_parts();
    parts_add(&parts, "PRIV", zero_bytes(0));
    assert_accepted(*state, "bytecode", pack(&parts));
}

static void signatures_keep_their_promised_ranges(void **state) {
    GByteArray *signature = sample_signature("PSG1", "A", 0);
    set_word(signature, 8, 4);
    assert_refused(*state, nullptr, plain_with("PSG1", signature), SLUICE_E_CONTAINER,
                   "patch constant signature is damaged: a stream");
    assert_refused(*state, nullptr, plain_with("PCSG", zero_bytes((256 << 10) + 1)),
                   SLUICE_E_CONTAINER, "too large");

    char *name = g_strnfill(SLUICE_LONGEST_NAME + 1, 'N');
    assert_refused(*state, nullptr, plain_with("PCSG", sample_signature("PCSG", name, 0)),
                   SLUICE_E_CONTAINER, "too long");
    assert_accepted(*state, nullptr, plain_with("PCSG", sample_signature("PCSG", name + 1, 0)));
    g_free(name);
}

static void code_that_stops_short_is_refused(void **state) {
    for (guint size = 0; size < END - CODE - 8; size++) {
        struct parts parts = plain_parts();
        g_byte_array_set_size(parts_find(&parts, "SHDR"), size);
        parts_add(&parts, "PRIV", zero_bytes(100));
        GByteArray *container = pack(&parts);
        sluice_status status =
            assert_chunking_is_unseen(*state, "glsl450", container->data, container->len, 1);
        assert_true(status >= SLUICE_E_EMPTY);
        g_byte_array_unref(container);
    }
}

static void other_kinds_of_code_are_named(void **state) {
    static const char *const kinds[][2] = {
        {"DXIL", "DXIL"}, {"FX10", "effect"}, {"LIBF", "library"}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        /* DXIL's signatures have types of their own, and it is often unsigned. */
        struct parts parts = plain_parts();
        set_word(parts_find(&parts, "ISGN"), 20, 6);
        parts_replace(&parts, "SHDR", nullptr);
        parts_add(&parts, kinds[i][0], zero_bytes(32));
        GByteArray *container = pack(&parts);
        set_word(container, AT_CHECKSUM, 0);
        assert_refused(*state, "glsl450", container, SLUICE_E_FORMAT, kinds[i][1]);

        assert_accepted(*state, "glsl450", plain_with(kinds[i][0], zero_bytes(32)));
        assert_refused(*state, "bytecode", plain_with(kinds[i][0], zero_bytes(32)), SLUICE_E_FORMAT,
                       kinds[i][1]);
    }
}

static void bytecode_validates_the_level_9_variant(void **state) {
    uint32_t c99 = LEVEL_9_C0 + 99;
    assert_accepted(*state, "bytecode", plain_with("Aon9", sample_level_9(LEVEL_9_C0)));
    assert_accepted(*state, "glsl450", plain_with("Aon9", sample_level_9(c99)));
    GByteArray *container = plain_with("Aon9", sample_level_9(c99));
    uint32_t operand = container->len - 8;
    assert_int_equal(assert_refused(*state, "bytecode", container, SLUICE_E_REGISTER, "c99"),
                     operand);

    GByteArray *endless = sample_level_9(LEVEL_9_C0);
    set_word(endless, 8, 16);
    assert_refused(*state, "bytecode", plain_with("Aon9", endless), SLUICE_E_TRUNCATED,
                   "truncated");
    assert_accepted(*state, "bytecode", plain_with("XNAS", sample_level_9(c99)));
}

/* The padding depends on the size modulo 64. */
static void the_checksum_is_right_at_every_size(void **state) {
    for (size_t size = 1; size <= 130; size++) {
        assert_accepted(*state, nullptr, plain_with("PRIV", zero_bytes(size)));
        GByteArray *container = plain_with("PRIV", zero_bytes(size));
        size_t places[] = {container->len - 1, container->len - size, AT_CHECKSUM + size % 16};
        container->data[places[size % 3]] ^= 1;
        assert_int_equal(assert_refused(*state, nullptr, container, SLUICE_E_CHECKSUM, "checksum"),
                         AT_CHECKSUM);
    }
}

static void the_checksum_can_be_skipped(void **state) {
    GByteArray *container = plain_container();
    set_word(container, AT_CHECKSUM, 0);
    assert_refused(*state, "glsl450", g_byte_array_ref(container), SLUICE_E_CHECKSUM, "checksum");
    skip_checksums(*state);
    assert_accepted(*state, "glsl450", container);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(each_wrong_word_is_named),
        WITH_TRANSLATOR(a_role_cannot_be_filled_twice),
        WITH_TRANSLATOR(signatures_keep_their_promised_ranges),
        WITH_TRANSLATOR(code_that_stops_short_is_refused),
        WITH_TRANSLATOR(other_kinds_of_code_are_named),
        WITH_TRANSLATOR(bytecode_validates_the_level_9_variant),
        WITH_TRANSLATOR(the_checksum_is_right_at_every_size),
        WITH_TRANSLATOR(the_checksum_can_be_skipped),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
