/* What a host sees of the sample effect, and gets for each draw. */
#include <jansson.h>

#include "effect/checks.h"
#include "support/gzip.h"

enum { BORDER_COLOR = 4, MAG_FILTER, MIN_FILTER, FOG_START = 36 };

static void parameters_are_listed_and_found(void **state) {
    const sluice_effect_info *info = open_effect(*state, fx_sample());
    assert_int_equal(info->parameter_count, 11);
    assert_int_equal(info->shader_count, 3);
    assert_ptr_equal(sluice_effect_find_semantic(*state, "world"), &info->parameters[0]);
    assert_ptr_equal(sluice_effect_find_technique(*state, "Main"), info->techniques);
    assert_string_equal(sluice_effect_find(*state, "World@UIName")->string, "Placement");
    assert_true(sluice_effect_find(*state, "Lights[1].Power")->defaults[0].real == 8);
    assert_int_equal(sluice_effect_find(*state, "Shaders[1]")->shader->index, 1);
    const sluice_parameter *rows = sluice_effect_find(*state, "Rows");
    assert_true(rows->rows == 2 && rows->columns == 3 && rows->value_count == 6);

    static const char *const absent[] = {
        "",         "world",   "Lights[2]",  "Lights.Power", "Lights[]",
        "Lights[0", "Tint[0]", "Lights[0]x", "World@Name",   "Lights[4294967296]"};
    for (size_t i = 0; i < G_N_ELEMENTS(absent); i++)
        assert_null(sluice_effect_find(*state, absent[i]));
    assert_null(sluice_effect_find_semantic(*state, ""));
}

static void registers_follow_the_table(void **state) {
    open_effect(*state, fx_sample());
    SET_FLOATS(*state, "World", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    SET_FLOATS(*state, "Lights[0].Power", -4);
    SET_FLOATS(*state, "Count", 7.9F);
    sluice_effect_stage vertex = apply_pass(*state, 0)->stages[SLUICE_STAGE_VERTEX];
    ASSERT_REGISTERS(vertex, FLOAT, float, 0, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12,
                     16);
    ASSERT_REGISTERS(vertex, FLOAT, float, 4, 1, 2, 3, 0, 4, 5, 6, 0, 0, 0, 0, 0);
    ASSERT_REGISTERS(vertex, FLOAT, float, 8, 1, 2, 3, 0, -4, 0, 0, 0, 5, 6, 7, 0, 0, 0, 0, 0);
    ASSERT_REGISTERS(vertex, INT, int32_t, 1, 7, 0, 1, 0, 0, 0, 0, 0);
    ASSERT_REGISTERS(vertex, BOOL, int32_t, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0);
    assert_true(sluice_effect_find(*state, "World")->defaults[1].real == 0);
}

static void expressions_give_states_and_choose_shaders(void **state) {
    const sluice_effect_info *info = open_effect(*state, fx_sample());
    const sluice_effect_state *states = info->techniques->passes->states;
    sluice_effect_set_texture(*state, sluice_effect_find(*state, "Image"), state);
    SET_FLOATS(*state, "Gain", 3);
    const sluice_effect_draw *draw = apply_pass(*state, 0);
    assert_ptr_equal(draw->stages[SLUICE_STAGE_PIXEL].shader, &info->shaders[0]);
    ASSERT_REGISTERS(draw->stages[SLUICE_STAGE_PIXEL], FLOAT, float, 0, 3, 1.5F, 0.75F, 3);
    ASSERT_REGISTERS(draw->stages[SLUICE_STAGE_PIXEL], FLOAT, float, 5, 1, 0.5F, 0.25F, 1);
    assert_true(states[2].word.integer == 1 && states[3].number == FOG_START);
    assert_true(states[3].word.real == 6);
    assert_ptr_equal(draw->units[1].texture->texture, state);
    assert_int_equal(draw->units[1].assigned, 1 | 7 << BORDER_COLOR);
    assert_memory_equal(&draw->units[1].states[BORDER_COLOR], ((uint32_t[]){0xFFFF7F3F, 1, 2}), 12);

    SET_FLOATS(*state, "Mode", 1);
    draw = apply_pass(*state, 0);
    assert_ptr_equal(draw->stages[SLUICE_STAGE_PIXEL].shader, &info->shaders[1]);
    ASSERT_REGISTERS(draw->stages[SLUICE_STAGE_PIXEL], FLOAT, float, 0, 0, 0, 0, 0);
    assert_int_equal(draw->units[1].assigned, 0);

    SET_FLOATS(*state, "Mode", 2);
    assert_int_equal(sluice_effect_apply(*state, info->techniques->passes, &draw),
                     SLUICE_E_ARGUMENT);
    assert_null(draw);
    assert_string_equal(sluice_effect_get_diagnostic(*state)->message,
                        "PixelShader chooses element 2 of an array of 2");
    SET_FLOATS(*state, "Mode", -1);
    assert_ptr_equal(apply_pass(*state, 0)->stages[SLUICE_STAGE_PIXEL].shader, &info->shaders[0]);
}

static void a_pass_sets_units_and_constants_itself(void **state) {
    open_effect(*state, fx_sample());
    const sluice_effect_draw *draw = apply_pass(*state, 1);
    sluice_effect_stage vertex = draw->stages[SLUICE_STAGE_VERTEX];
    assert_true(vertex.is_set && !vertex.shader && !draw->stages[SLUICE_STAGE_PIXEL].is_set);
    ASSERT_REGISTERS(vertex, BOOL, int32_t, 2, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1);
    assert_string_equal(draw->units[3].texture->name, "Image");
    assert_string_equal(draw->units[SLUICE_FIRST_VERTEX_UNIT + 1].sampler->name, "Smooth");
    assert_int_equal(draw->units[4].states[MIN_FILTER].integer, 1);
}

static void mistakes_change_nothing(void **state) {
    const float two[] = {5, 5};
    const sluice_effect_draw *draw;
    sluice_effect *other = sluice_effect_create(nullptr);
    assert_int_equal(sluice_effect_apply(other, nullptr, &draw), SLUICE_E_ARGUMENT);
    open_effect(other, fx_sample());
    open_effect(*state, fx_sample());
    const sluice_parameter *gain = sluice_effect_find(*state, "Gain");
    const sluice_parameter *wrong[] = {nullptr, gain, sluice_effect_find(*state, "Lights"),
                                       sluice_effect_find(other, "Tint")};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        assert_int_equal(sluice_effect_set_floats(*state, wrong[i], two, 2), SLUICE_E_ARGUMENT);
        assert_int_equal(sluice_effect_set_texture(*state, wrong[i], state), SLUICE_E_ARGUMENT);
    }
    assert_true(gain->values[0].real == 1 && wrong[2]->values[0].real == 1);
    sluice_effect_destroy(other);
}

static void draws_and_reopening_allocate_nothing(void **) {
    struct counting_heap heap = {};
    sluice_memory memory = counting_memory(&heap);
    sluice_effect *effect = sluice_effect_create(&memory);
    open_effect(effect, fx_sample());
    heap.failing_call = heap.calls + 1;
    open_effect(effect, fx_sample());
    for (int i = 0; i < 10000; i++) {
        SET_FLOATS(effect, "Mode", (float)(i % 2));
        apply_pass(effect, 0);
    }
    assert_int_equal(heap.calls + 1, heap.failing_call);
    sluice_effect_destroy(effect);
    assert_int_equal(heap.live_blocks, 0);
}

static void any_buffer_gives_the_effect_or_says_so(void **) {
    g_autoptr(GByteArray) bytes = fx_sample();
    sluice_status status = SLUICE_E_MEMORY;
    for (size_t size = 8; status == SLUICE_E_MEMORY; size += 56) {
        g_autofree void *buffer = g_malloc(size);
        sluice_effect *effect = sluice_effect_create(&(sluice_memory){buffer, size});
        if (effect)
            status = sluice_effect_open(effect, bytes->data, bytes->len, nullptr);
        if (status == SLUICE_OK)
            apply_pass(effect, 0);
        sluice_effect_destroy(effect);
    }
    assert_int_equal(status, SLUICE_OK);
}

static char *json_of(sluice_effect *effect, GByteArray *bytes) {
    sluice_output json;
    open_effect(effect, bytes);
    assert_int_equal(sluice_effect_get_json(effect, &json), SLUICE_OK);
    return g_strndup(json.data, json.size);
}

static void json_describes_it_however_it_is_stored(void **state) {
    g_autoptr(GByteArray) plain = fx_sample();
    g_autofree char *text = json_of(*state, g_byte_array_ref(plain));
    json_auto_t *json = json_loads(text, 0, nullptr);
    const char *semantic, *from, *array;
    double power;
    assert_int_equal(json_unpack(json, "{s:[{s:s}], s:[{s:[{s:[{}, {s:s, s:s}]}]}]}", "parameters",
                                 "semantic", &semantic, "techniques", "passes", "states", "from",
                                 &from, "parameter", &array),
                     0);
    json_t *lights = json_array_get(json_object_get(json, "parameters"), 7);
    assert_int_equal(
        json_unpack(lights, "{s:[{}, {s:[{}, {s:[f]}]}]}", "items", "members", "default", &power),
        0);
    assert_true(g_str_equal(semantic, "WORLD") && g_str_equal(from, "array") &&
                g_str_equal(array, "Shaders") && power == 8);

    g_byte_array_append(plain, (const guint8[5]){}, 5);
    GBytes *compressed = g_string_free_to_bytes(gzip_of(plain->data, plain->len));
    g_autofree char *packed = json_of(*state, g_bytes_unref_to_array(compressed));
    assert_string_equal(packed, text);

    GByteArray *wrapped = g_byte_array_new();
    ctab_add_words(wrapped, WORDS(0xBCF00BCF, 16, 0, 3));
    uint32_t offset = sluice_effect_get_info(*state)->shaders[0].offset;
    g_byte_array_append(wrapped, plain->data, plain->len);
    assert_int_equal(open_effect(*state, wrapped)->shaders[0].offset, offset + 16);
}

/* The fuzzers, the command's tests and the package's read it from there. */
static void the_corpus_has_the_sample(void **) {
    g_autoptr(GByteArray) built = fx_sample();
    g_autofree char *kept = nullptr;
    gsize size = 0;
    g_file_get_contents(SLUICE_SOURCE_DIR "/corpus/binary/sample.fxb", &kept, &size, nullptr);
    if (size == built->len && memcmp(kept, built->data, size) == 0)
        return;
    g_file_set_contents("sample.fxb", (const char *)built->data, built->len, nullptr);
    fail_msg("corpus/binary/sample.fxb is out of date; the new one is in the current folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_EFFECT(parameters_are_listed_and_found),
        WITH_EFFECT(registers_follow_the_table),
        WITH_EFFECT(expressions_give_states_and_choose_shaders),
        WITH_EFFECT(a_pass_sets_units_and_constants_itself),
        WITH_EFFECT(mistakes_change_nothing),
        cmocka_unit_test(draws_and_reopening_allocate_nothing),
        cmocka_unit_test(any_buffer_gives_the_effect_or_says_so),
        WITH_EFFECT(json_describes_it_however_it_is_stored),
        cmocka_unit_test(the_corpus_has_the_sample),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
