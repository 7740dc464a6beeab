/* Neither the layout of a container nor the way it is cut matters, and memory stays small. */
#include "container/checks.h"

static const char *const profiles[] = {"glsl450", "essl100", "d3d", "bytecode"};

static GByteArray *full_container(void) {
    struct parts parts = full_parts();
    return pack(&parts);
}

static GString *outcome_of_container(void **state, const char *profile, GByteArray *container) {
    GString *outcome = outcome_of(*state, profile, container->data, container->len, 5);
    assert_int_equal(sluice_get_diagnostic(*state)->code, SLUICE_OK);
    g_byte_array_unref(container);
    return outcome;
}

/* The chunks in one random order, and the table of offsets in another. */
static GByteArray *shuffled_container(GRand *random) {
    struct parts parts = full_parts();
    parts.gap = g_rand_int(random) % 7;
    for (size_t i = 1; i < parts.count; i++) {
        size_t other = g_rand_int(random) % (i + 1);
        struct part moved = parts.list[i];
        parts.list[i] = parts.list[other];
        parts.list[other] = moved;
    }
    GByteArray *container = pack(&parts);
    for (size_t i = 1; i < parts.count; i++) {
        size_t here = AT_OFFSETS + 4 * i, other = AT_OFFSETS + 4 * (g_rand_int(random) % (i + 1));
        uint32_t moved = get_word(container, here);
        set_word(container, here, get_word(container, other));
        set_word(container, other, moved);
    }
    seal(container);
    return container;
}

static void order_and_gaps_change_nothing(void **state) {
    GRand *random = g_rand_new_with_seed(1);
    GString *expected = outcome_of_container(state, "glsl450", full_container());
    for (int round = 0; round < 200; round++) {
        GString *got = outcome_of_container(state, "glsl450", shuffled_container(random));
        assert_string_equal(got->str, expected->str);
        g_string_free(got, TRUE);
        assert_accepted(*state, "bytecode", shuffled_container(random));
    }
    g_string_free(expected, TRUE);
    g_rand_free(random);
}

static void the_level_9_variant_stands_in_only_before_the_code(void **state) {
    assert_accepted(*state, "essl100", full_container());
    assert_reflects(*state, "source", "'d3d9'");
    assert_reflects(*state, "constants.float.ranges", "[{'register':0,'count':1,'slot':0}]");
    assert_reflects(*state, "container.level_9.constants.0.buffer", "2");

    assert_accepted(*state, "glsl450", full_container());
    assert_reflects(*state, "source", "'dxbc'");

    struct parts parts = plain_parts();
    parts_add(&parts, "Aon9", sample_level_9(LEVEL_9_C0));
    assert_accepted(*state, "essl100", pack(&parts));
    assert_reflects(*state, "source", "'dxbc'");
}

static void bytes_after_the_container_are_dropped(void **state) {
    for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++) {
        GByteArray *padded = full_container();
        ADD_WORDS(padded, 0x43425844, 0, UINT32_MAX);
        GString *got = outcome_of_container(state, profiles[p], padded);
        GString *expected = outcome_of_container(state, profiles[p], full_container());
        assert_true(g_string_equal(got, expected));
        g_string_free(got, TRUE);
        g_string_free(expected, TRUE);
    }
}

static void every_chunking_gives_the_same_output(void **state) {
    GByteArray *container = full_container();
    for (size_t chunk = 1; chunk <= 130; chunk++) {
        for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++)
            assert_int_equal(assert_chunking_is_unseen(*state, profiles[p], container->data,
                                                       container->len, chunk),
                             SLUICE_OK);
    }
    g_byte_array_unref(container);
}

static void damage_anywhere_gives_one_diagnostic(void **state) {
    skip_checksums(*state);
    GByteArray *container = full_container();
    size_t refused = 0, tried = 0;
    for (size_t at = 0; at < container->len; at++) {
        for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++, tried++) {
            uint8_t change = (uint8_t)(1U << (at / 4 + 2 * p) % 8);
            container->data[at] ^= change;
            refused += assert_chunking_is_unseen(*state, profiles[p], container->data,
                                                 container->len, 1 + at % 11) != SLUICE_OK;
            container->data[at] ^= change;
        }
    }
    assert_in_range(refused, tried / 10, tried - tried / 10);
    g_byte_array_unref(container);
}

static void every_truncation_is_named(void **state) {
    GByteArray *container = full_container();
    for (size_t size = 4; size < container->len; size++) {
        for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++) {
            assert_int_equal(
                assert_chunking_is_unseen(*state, profiles[p], container->data, size, 7),
                SLUICE_E_TRUNCATED);
            assert_true(sluice_get_diagnostic(*state)->offset <= size);
        }
    }
    g_byte_array_unref(container);
}

static sluice_status stream_within(size_t limit, const char *profile, const GByteArray *container) {
    void *buffer = g_malloc(limit);
    sluice_translator *translator =
        sluice_create(&(sluice_memory){.buffer = buffer, .buffer_size = limit});
    sluice_status status = SLUICE_E_MEMORY;
    if (translator) {
        sluice_set_options(translator, &unlimited_cost);
        struct capture got =
            capture_stream(translator, profile, container->data, container->len, 4096, 0);
        status = got.diagnostic.code;
        if (status == SLUICE_OK)
            assert_int_equal(sluice_get_reflection(translator)->container->damaged, 0);
        else
            assert_int_equal(got.head->len, 0);
        capture_free(&got);
    }
    sluice_destroy(translator);
    g_free(buffer);
    return status;
}

/* The smallest buffer in which the outcome is `wanted`. */
static size_t least_memory(const char *profile, const GByteArray *container, sluice_status wanted) {
    size_t fails = 0, works = 1 << 20;
    assert_int_equal(stream_within(works, profile, container), wanted);
    while (works - fails > 1) {
        size_t middle = (fails + works) / 2;
        *(stream_within(middle, profile, container) == wanted ? &works : &fails) = middle;
    }
    return works;
}

static size_t memory_for(size_t instructions, size_t unknown_bytes) {
    struct parts parts = full_parts();
    parts_replace(&parts, "SHDR", sample_code(instructions));
    parts_replace(&parts, "PRIV", zero_bytes(unknown_bytes));
    GByteArray *container = pack(&parts);
    size_t needed = least_memory("glsl450", container, SLUICE_OK);
    g_byte_array_unref(container);
    return needed;
}

static void memory_grows_with_neither_code_nor_unknown_chunks(void **) {
    size_t needed = memory_for(10, 10);
    assert_int_equal(memory_for(20000, 10), needed);
    assert_int_equal(memory_for(10, 2 << 20), needed);
}

static void a_false_size_costs_little(void **) {
    struct parts parts = plain_parts();
    parts_add(&parts, "RDEF", sample_definitions(0x400));
    GByteArray *container = pack(&parts);
    size_t honest = least_memory("glsl450", container, SLUICE_OK);
    set_word(container, AT_SIZE, 1 << 30);
    set_word(container, find_chunk(container, "RDEF") + 4, 4 << 20);
    assert_true(least_memory("glsl450", container, SLUICE_E_TRUNCATED) <= honest + (17 << 10));
    g_byte_array_unref(container);
}

/* Objects are 8-byte aligned, so this makes each allocation in turn the one that fails. */
static void every_failed_allocation_is_reported(void **) {
    GByteArray *container = full_container();
    for (size_t p = 0; p < G_N_ELEMENTS(profiles); p++) {
        size_t enough = least_memory(profiles[p], container, SLUICE_OK);
        for (size_t limit = 8; limit < enough; limit += 8)
            assert_int_equal(stream_within(limit, profiles[p], container), SLUICE_E_MEMORY);
    }
    g_byte_array_unref(container);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(order_and_gaps_change_nothing),
        WITH_TRANSLATOR(the_level_9_variant_stands_in_only_before_the_code),
        WITH_TRANSLATOR(bytes_after_the_container_are_dropped),
        WITH_TRANSLATOR(every_chunking_gives_the_same_output),
        WITH_TRANSLATOR(damage_anywhere_gives_one_diagnostic),
        WITH_TRANSLATOR(every_truncation_is_named),
        cmocka_unit_test(memory_grows_with_neither_code_nor_unknown_chunks),
        cmocka_unit_test(a_false_size_costs_little),
        cmocka_unit_test(every_failed_allocation_is_reported),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
