/* The format of an image or a typed buffer when the host supplies none. */
#include "unit/unit.h"

enum { RGBA32_FLOAT = 2, RGBA16_FLOAT = 10, R32_FLOAT = 41, R32_UINT = 42 };

#define COMPUTE(declaration, code) \
    "cs_5_0\n" declaration " u0\ndcl_temps 1\ndcl_thread_group 1, 1, 1\n" code "\nret"
#define IMAGE "dcl_uav_typed_texture2d (float,float,float,float)"
#define BUFFER "dcl_uav_typed_buffer (float,float,float,float)"
#define LOAD_X "ld_uav_typed r0.x, l(0), u0.xyzw\n"
#define STORE_X "store_uav_typed u0.xyzw, l(2), r0.xxxx\n"
#define STORE_XYZW "store_uav_typed u0.xyzw, l(1), l(1.0, 2.0, 3.0, 4.0)\n"

static void assert_format(sluice_translator *translator, const char *profile, const char *text,
                          uint32_t expected_format, bool is_guessed) {
    assert_int_equal(translate_text(translator, profile, text), SLUICE_OK);
    const sluice_binding *binding = &sluice_get_reflection(translator)->dxbc->bindings[0];
    assert_int_equal(binding->format, expected_format);
    assert_int_equal((binding->flags & SLUICE_BINDING_FORMAT_GUESSED) != 0, is_guessed);
}

static void test_guess_keeps_stored_components(void **state) {
    assert_format(*state, "glsl450", COMPUTE(IMAGE, LOAD_X STORE_XYZW STORE_X), RGBA32_FLOAT, true);
    assert_format(*state, "wgsl", COMPUTE(BUFFER, STORE_XYZW), RGBA32_FLOAT, true);
    sluice_output json;
    assert_int_equal(sluice_get_reflection_json(*state, &json), SLUICE_OK);
    assert_contains(json.data, "\"format_guessed\": true");
}

static void test_single_component_access_guesses_one_channel(void **state) {
    static const char *const profiles[] = {"glsl450", "essl310", "wgsl"};
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++)
        assert_format(*state, profiles[i], COMPUTE(IMAGE, LOAD_X STORE_X), R32_FLOAT, true);
    assert_format(*state, "wgsl", COMPUTE(BUFFER, LOAD_X STORE_X), R32_FLOAT, true);
}

/* These targets read and write one image only in a single-channel format. */
static void test_narrower_guess_is_refused(void **state) {
    static const char image[] = COMPUTE(IMAGE, LOAD_X STORE_XYZW);
    assert_int_equal(translate_text(*state, "essl310", image), SLUICE_E_UNSUPPORTED);
    assert_int_equal(translate_text(*state, "wgsl", image), SLUICE_E_UNSUPPORTED);
    assert_int_equal(translate_text(*state, "wgsl", COMPUTE(BUFFER, LOAD_X STORE_XYZW)),
                     SLUICE_E_UNSUPPORTED);
    assert_contains(sluice_get_diagnostic(*state)->message, "format of the typed buffer u0");
}

static void test_known_format_is_not_guessed(void **state) {
    assert_format(
        *state, "glsl450",
        COMPUTE("dcl_uav_typed_texture2d (uint,uint,uint,uint)", "atomic_iadd u0, l(0), l(1)"),
        R32_UINT, false);
    assert_format(*state, "glsl450", COMPUTE(IMAGE, STORE_XYZW), 0, false);
    sluice_state with_format = {.overrides = {{{SLUICE_BINDING_IMAGE}, .format = RGBA16_FLOAT}}};
    assert_int_equal(sluice_set_state(*state, &with_format), SLUICE_OK);
    assert_format(*state, "glsl450", COMPUTE(IMAGE, LOAD_X STORE_XYZW), RGBA16_FLOAT, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(test_guess_keeps_stored_components),
        WITH_TRANSLATOR(test_single_component_access_guesses_one_channel),
        WITH_TRANSLATOR(test_narrower_guess_is_refused),
        WITH_TRANSLATOR(test_known_format_is_not_guessed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
