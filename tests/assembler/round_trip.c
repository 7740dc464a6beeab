/* Disassembling and assembling loses nothing, and a listing translates like its bytecode. */
#include "outcome.h"

#include <sluice/effect.h>
#include <string.h>

#include "support/shaders.h"

static sluice_translator *translator;

/* The status, the output and the reflection JSON, as one string. */
static GString *describe_translation(const char *profile, const char *bytes, size_t size) {
    sluice_output out, json = {"", 0};
    sluice_status status = sluice_translate(translator, profile, bytes, size, &out);
    GString *result = g_string_new(sluice_status_name(status));
    g_string_append_len(result, out.data, (gssize)out.size);
    if (status == SLUICE_OK)
        assert_int_equal(sluice_get_reflection_json(translator, &json), SLUICE_OK);
    return g_string_append_len(result, json.data, (gssize)json.size);
}

static void check_profile(const char *name, const char *profile, const char *bytes, size_t size,
                          const GString *other) {
    g_autoptr(GString) expected = describe_translation(profile, bytes, size);
    g_autoptr(GString) actual = describe_translation(profile, other->str, other->len);
    if (!g_string_equal(actual, expected))
        fail_msg("%s differs on %s after a round trip", name, profile);
}

static const char *get_next_profile(void) {
    static size_t index;
    if (!sluice_get_profile(index))
        index = 0;
    return sluice_get_profile(index++)->name;
}

static void check_bytes(const char *name, const char *expected, size_t size, sluice_output actual) {
    if (actual.size != size || memcmp(actual.data, expected, size) != 0)
        fail_msg("%s assembled to other bytes", name);
}

/* Equal bytes translate alike on every profile. The listing itself is translated on essl100, which
 * reads the level-9 variant, and on one other profile. */
static void check_shader(const char *name, const char *bytes, size_t size) {
    g_autoptr(GString) listing = disassemble_valid(name, bytes, size);
    struct outcome assembled = assemble_valid(listing->str);
    check_bytes(name, bytes, size, (sluice_output){assembled.output->str, assembled.output->len});
    check_profile(name, "essl100", bytes, size, listing);
    check_profile(name, get_next_profile(), bytes, size, listing);
    outcome_free(&assembled);
}

static void check_tgsi(const char *name, const char *text, size_t size) {
    if (sluice_translate(translator, nullptr, text, size, nullptr) != SLUICE_OK)
        return; /* tests/tgsi/input lists the invalid files of the corpus. */
    g_autoptr(GString) listing = disassemble_valid(name, text, size);
    struct outcome tokens = assemble_valid(listing->str);
    for (size_t i = 0; sluice_get_profile(i); i++)
        check_profile(name, sluice_get_profile(i)->name, text, size, tokens.output);
    g_autoptr(GString) token_listing =
        disassemble_valid(name, tokens.output->str, tokens.output->len);
    assert_string_equal(token_listing->str, listing->str);
    outcome_free(&tokens);
}

static sluice_effect *open_effect(const char *name, const char *bytes, size_t size) {
    sluice_effect *effect = sluice_effect_create(nullptr);
    if (sluice_effect_open(effect, bytes, size, nullptr) != SLUICE_OK)
        fail_msg("%s: %s", name, sluice_effect_get_diagnostic(effect)->message);
    return effect;
}

static uint32_t count_matches(const char *text, const char *pattern) {
    uint32_t count = 0;
    for (; (text = strstr(text, pattern)); text++)
        count++;
    return count;
}

static void check_effect(const char *name, const char *bytes, size_t size) {
    sluice_effect *effect = open_effect(name, bytes, size);
    const sluice_effect_info *info = sluice_effect_get_info(effect);
    sluice_output listing, bytecode, expected_json, json;
    uint32_t preshader_count = 0;
    for (uint32_t i = 0; i < info->shader_count; i++)
        preshader_count += info->shaders[i].has_preshader;
    assert_int_equal(sluice_effect_disassemble(effect, &listing), SLUICE_OK);
    assert_int_equal(count_matches(listing.data, ".shader {"), info->shader_count);
    assert_int_equal(count_matches(listing.data, "vertex: ") +
                         count_matches(listing.data, "pixel: "),
                     info->shader_count);
    assert_int_equal(count_matches(listing.data, ".instructions {"), preshader_count);

    sluice_effect *assembled = open_effect(name, listing.data, listing.size);
    assert_int_equal(sluice_effect_get_bytecode(assembled, &bytecode), SLUICE_OK);
    check_bytes(name, bytes, size, bytecode);
    assert_int_equal(sluice_effect_get_json(effect, &expected_json), SLUICE_OK);
    assert_int_equal(sluice_effect_get_json(assembled, &json), SLUICE_OK);
    assert_string_equal(json.data, expected_json.data);
    sluice_effect_destroy(assembled);
    sluice_effect_destroy(effect);
}

static void test_real_d3d9_shaders(void **) {
    check_real_shaders(REAL_SHADERS, check_shader);
}

static void test_real_containers(void **) {
    check_real_shaders(SLUICE_SHARED "/corpus/dxbc", check_shader);
}

static void test_real_tgsi_shaders(void **) {
    check_real_shaders(SLUICE_SHARED "/corpus/tgsi", check_tgsi);
}

static void test_real_effects(void **) {
    check_real_shaders(REAL_EFFECTS, check_effect);
}

static void test_text_seeds(void **) {
    check_seeds(OWN_SEEDS, check_shader);
    check_seeds(DXBC_SEEDS, check_shader);
    check_seeds(LISTING_SEEDS, check_shader);
    check_real_shaders(SLUICE_SOURCE_DIR "/corpus/tgsi", check_tgsi);
}

static void check_binary_seed(const char *name, const char *bytes, size_t size) {
    if (g_str_has_suffix(name, ".fxb"))
        check_effect(name, bytes, size);
    else if (sluice_translate(translator, "bytecode", bytes, size, nullptr) == SLUICE_OK)
        check_shader(name, bytes, size);
}

static void test_binary_seeds(void **) {
    check_real_shaders(SLUICE_SOURCE_DIR "/corpus/binary", check_binary_seed);
}

static void check_chunking(const char *name, const char *bytes, size_t size) {
    g_autoptr(GString) expected = disassemble_valid(name, bytes, size);
    struct outcome listing = translate_in_chunks(nullptr, bytes, size, 1);
    struct outcome bytecode = translate_in_chunks("bytecode", expected->str, expected->len, 1);
    assert_string_equal(listing.output->str, expected->str);
    check_bytes(name, bytes, size, (sluice_output){bytecode.output->str, bytecode.output->len});
    outcome_free(&bytecode);
    outcome_free(&listing);
}

static void test_single_byte_chunks(void **) {
    check_seeds(LISTING_SEEDS, check_chunking);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_real_d3d9_shaders),  cmocka_unit_test(test_real_containers),
        cmocka_unit_test(test_real_tgsi_shaders),  cmocka_unit_test(test_real_effects),
        cmocka_unit_test(test_text_seeds),         cmocka_unit_test(test_binary_seeds),
        cmocka_unit_test(test_single_byte_chunks),
    };
    translator = sluice_create(nullptr);
    int failure_count = cmocka_run_group_tests(tests, nullptr, nullptr);
    sluice_destroy(translator);
    return failure_count;
}
