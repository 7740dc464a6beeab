/* The contract of the calls themselves. */
#include "unit/unit.h"

static const char shader[] = "ps_2_0\nmov oC0, c0";

static char *translated(sluice_translator *translator, const char *profile) {
    sluice_output out;
    assert_int_equal(sluice_translate(translator, profile, shader, strlen(shader), &out),
                     SLUICE_OK);
    return g_base64_encode((const guchar *)out.data, out.size);
}

static void other_names_give_the_same_output(void **state) {
    static const char *const pairs[][2] = {{"glsl", "glsl120"},
                                           {"glsles", "essl100"},
                                           {"glsles3", "essl300"},
                                           {"passthrough", "bytecode"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        char *a = translated(*state, pairs[i][0]), *b = translated(*state, pairs[i][1]);
        assert_string_equal(a, b);
        g_free(a);
        g_free(b);
    }
    assert_int_equal(translate_text(*state, "glsl121", shader), SLUICE_E_PROFILE);
}

static void check_passes_through(void **state, const void *bytes, size_t size) {
    sluice_output out;
    assert_int_equal(sluice_translate(*state, "bytecode", bytes, size, &out), SLUICE_OK);
    if (g_utf8_validate(bytes, (gssize)size, nullptr))
        return;
    assert_int_equal(out.size, size);
    assert_memory_equal(out.data, bytes, size);
}

static void bytecode_is_the_input(void **state) {
    for_each_shader(state, check_passes_through, 1);
}

static void an_output_can_be_the_next_input(void **state) {
    char *direct = translated(*state, "essl300");
    sluice_output out;
    assert_int_equal(sluice_assemble(*state, shader, strlen(shader), &out), SLUICE_OK);
    assert_int_equal(sluice_translate(*state, "d3d", out.data, out.size, &out), SLUICE_OK);
    assert_int_equal(sluice_translate(*state, "essl300", out.data, out.size, &out), SLUICE_OK);
    char *chained = g_base64_encode((const guchar *)out.data, out.size);
    assert_string_equal(chained, direct);
    g_free(chained);
    g_free(direct);
}

static void calls_out_of_order_are_errors(void **state) {
    sluice_output json;
    assert_int_equal(sluice_feed(*state, "p", 1), SLUICE_E_ARGUMENT);
    assert_int_equal(sluice_finish(*state), SLUICE_E_ARGUMENT);
    assert_int_equal(sluice_get_reflection_json(*state, &json), SLUICE_E_ARGUMENT);
    assert_int_equal(sluice_translate(*state, "glsl", nullptr, 1, nullptr), SLUICE_E_ARGUMENT);
    assert_int_equal(sluice_translate(*state, "glsl", nullptr, 0, nullptr), SLUICE_E_EMPTY);

    /* A stream can be dropped half way. */
    sluice_begin(*state, "glsl", nullptr, nullptr);
    assert_int_equal(sluice_feed(*state, shader, 12), SLUICE_OK);
    assert_int_equal(translate_text(*state, "glsl", shader), SLUICE_OK);
    assert_int_equal(sluice_finish(*state), SLUICE_E_ARGUMENT);
}

static void settings_wait_for_the_next_translation(void **state) {
    sluice_begin(*state, "glsl330", nullptr, nullptr);
    sluice_set_options(*state, &(sluice_options){.flags = SLUICE_OPTION_UNIFORM_BLOCKS});
    sluice_feed(*state, shader, strlen(shader));
    assert_int_equal(sluice_finish(*state), SLUICE_OK);
    assert_null(sluice_get_reflection(*state)->constants[SLUICE_SET_FLOAT].block_name);
    translate_text(*state, "glsl330", shader);
    assert_non_null(sluice_get_reflection(*state)->constants[SLUICE_SET_FLOAT].block_name);
}

static void bad_settings_change_nothing(void **state) {
    static const sluice_options options[] = {
        {.flags = 1U << 30},           {.y_flip = 3},
        {.disabled_guards = 1U << 30}, {.loop_budget = UINT32_MAX},
        {.vertex_constants = 8193},    {.entry_point = "a(){"},
        {.entry_point = "9a"},         {.entry_point = "gl_a"},
        {.limits.nesting = 1000},      {.reserved = {1}}};
    static const sluice_state states[] = {{.flags = 1U << 30},
                                          {.alpha_test = 9},
                                          {.fog = 5},
                                          {.clip_planes = 0x40},
                                          {.attributes = {3}},
                                          {.samplers = {{.type = 4}}},
                                          {.samplers = {{.swizzle = {7}}}},
                                          {.reserved = {1}}};
    char *before = translated(*state, "glsl");
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        assert_int_equal(sluice_set_options(*state, &options[i]), SLUICE_E_ARGUMENT);
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
        assert_int_equal(sluice_set_state(*state, &states[i]), SLUICE_E_ARGUMENT);
    char *after = translated(*state, "glsl");
    assert_string_equal(before, after);
    g_free(before);
    g_free(after);
}

static void the_host_can_name_the_entry_point(void **state) {
    sluice_output out;
    sluice_set_options(*state, &(sluice_options){.entry_point = "my_pixel"});
    sluice_translate(*state, "glsl", shader, strlen(shader), &out);
    assert_contains(out.data, "void my_pixel()");
    assert_null(strstr(out.data, "main"));
}

static void a_colliding_entry_point_withholds_the_head(void **state) {
    static const char *const profiles[] = {"essl300", "wgsl", "hlsl"};
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        sluice_set_options(*state, &(sluice_options){.entry_point = "shader"});
        struct capture actual = capture_stream(*state, profiles[i], shader, strlen(shader), 1, 0);
        assert_int_equal(actual.diagnostic.code, SLUICE_E_ARGUMENT);
        assert_contains(actual.diagnostic.message, "cannot be named shader");
        assert_int_equal(actual.head->len, 0);
        capture_free(&actual);
    }
}

/* The check writes the head twice, and the second copy must be the only one that counts. */
static void naming_the_entry_point_changes_only_its_name(void **state) {
    static const char *const profiles[] = {"essl300", "wgsl", "hlsl"};
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        sluice_output out;
        sluice_set_options(*state, nullptr);
        assert_int_equal(sluice_translate(*state, profiles[i], shader, strlen(shader), &out),
                         SLUICE_OK);
        g_autoptr(GString) expected = g_string_new(out.data);
        assert_int_equal(g_string_replace(expected, " main(", " draw(", 0), 1);
        sluice_set_options(*state, &(sluice_options){.entry_point = "draw",
                                                     .limits.output_bytes = (uint32_t)out.size});
        assert_int_equal(sluice_translate(*state, profiles[i], shader, strlen(shader), &out),
                         SLUICE_OK);
        assert_string_equal(out.data, expected->str);
    }
}

static void text_can_be_ruled_out(void **state) {
    sluice_output code;
    sluice_set_options(*state, &(sluice_options){.flags = SLUICE_OPTION_BINARY_ONLY});
    assert_int_equal(translate_text(*state, "glsl", shader), SLUICE_E_FORMAT);
    assert_int_equal(sluice_assemble(*state, shader, strlen(shader), &code), SLUICE_OK);
    assert_int_equal(sluice_translate(*state, "glsl", code.data, code.size, nullptr), SLUICE_OK);
    assert_int_equal(sluice_assemble(*state, code.data, code.size, nullptr), SLUICE_E_FORMAT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(other_names_give_the_same_output),
        WITH_TRANSLATOR(bytecode_is_the_input),
        WITH_TRANSLATOR(an_output_can_be_the_next_input),
        WITH_TRANSLATOR(calls_out_of_order_are_errors),
        WITH_TRANSLATOR(settings_wait_for_the_next_translation),
        WITH_TRANSLATOR(bad_settings_change_nothing),
        WITH_TRANSLATOR(the_host_can_name_the_entry_point),
        WITH_TRANSLATOR(a_colliding_entry_point_withholds_the_head),
        WITH_TRANSLATOR(naming_the_entry_point_changes_only_its_name),
        WITH_TRANSLATOR(text_can_be_ruled_out),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
