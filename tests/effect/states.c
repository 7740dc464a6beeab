/* States whose values are matrices or lists. */
#include "effect/checks.h"

enum {
    FIRST_TRANSFORM = 123,
    TRANSFORM_COUNT = 4,
    FIRST_CONSTANT = 148,
    CONSTANTS_PER_STAGE = 8,
    MOV = 0x100
};

static const float counting[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16,
                                 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32};

static const sluice_effect_state *open_fixture(sluice_effect *effect, const char *name) {
    g_autofree char *path = g_strconcat(SLUICE_SOURCE_DIR "/corpus/binary/", name, nullptr);
    char *bytes;
    gsize size;
    assert_true(g_file_get_contents(path, &bytes, &size, nullptr));
    return open_effect(effect, g_byte_array_new_take((guint8 *)bytes, size))
        ->techniques->passes->states;
}

static struct ctab_type make_matrix_type(uint16_t type_class, uint16_t rows, uint16_t columns,
                                         uint16_t elements) {
    return (struct ctab_type){type_class, SLUICE_TYPE_FLOAT, rows, columns, .elements = elements};
}

/* Opens an effect whose only state takes its value from `source`, or is `value` if that is null. */
static const sluice_effect_state *open_one_state(sluice_effect *effect, struct fx *fx,
                                                 struct fx_state value, uint32_t usage,
                                                 GByteArray *source) {
    fx_technique(fx, "", 1);
    fx_pass(fx, "", &value, 1);
    if (source)
        fx_source(fx, (const uint32_t[]){0, 0, FX_NONE, 0}, usage, source);
    return open_effect(effect, fx_finish(fx))->techniques->passes->states;
}

/* What fxc writes for `STATE = <M>`: an expression that copies each column of M. */
static const sluice_effect_state *open_expression(sluice_effect *effect, uint32_t state_number,
                                                  struct ctab_type type) {
    struct fx fx = fx_new();
    fx_parameter(&fx, fx_numbers(&fx, "M", type, counting), nullptr);
    uint16_t register_count = (uint16_t)(type.columns * MAX(type.elements, 1));
    struct fx_constant input = {"M", CTAB_FLOAT, 0, register_count, type};
    input.type.type_class = SLUICE_CLASS_MATRIX_COLUMNS;
    g_autoptr(GArray) code = g_array_new(false, false, sizeof(uint32_t));
    g_array_append_vals(code, &(uint32_t){register_count}, 1);
    for (uint32_t i = 0; i < register_count; i++) {
        uint32_t move[] = {FX_OP(MOV, type.rows, 1), FX_INPUT(4 * i), FX_FLOAT(4 * i)};
        g_array_append_vals(code, move, G_N_ELEMENTS(move));
    }
    return open_one_state(
        effect, &fx, (struct fx_state){state_number, 0, fx_numbers(&fx, "", type, nullptr)},
        FX_CODE, fx_preshader(fx_table(&input, 1), (void *)code->data, code->len));
}

static void fxc_s_transform_and_list_have_their_values(void **effect) {
    const sluice_effect_state *view = open_fixture(*effect, "fx-transform.fxb");
    apply_pass(*effect, 0);
    assert_memory_equal(view->value->values, counting, 16 * sizeof(float));
    open_fixture(*effect, "fx-constant-list.fxb");
    ASSERT_REGISTERS(apply_pass(*effect, 0)->stages[SLUICE_STAGE_VERTEX], FLOAT, float, 0, 1, 2, 3,
                     4, 5, 6, 7, 8, 0);
}

static void a_computed_transform_is_row_major(void **effect) {
    for (uint32_t i = 0; i < TRANSFORM_COUNT * 4 * 3 * 2; i++) {
        uint16_t rows = 1 + i / 4 % 4, columns = 2 + i / 16 % 3, elements = i / 48 ? 2 : 0;
        const sluice_effect_state *state =
            open_expression(*effect, FIRST_TRANSFORM + i % 4,
                            make_matrix_type(SLUICE_CLASS_MATRIX_ROWS, rows, columns, elements));
        apply_pass(*effect, 0);
        const sluice_parameter *value = state->value,
                               *last = elements ? &value->children[1] : value;
        assert_int_equal(state->kind, SLUICE_SETS_TRANSFORM);
        assert_true(last->rows == rows && last->columns == columns);
        assert_int_equal(value->value_count, rows * columns * MAX(elements, 1));
        assert_memory_equal(value->values, counting, value->value_count * sizeof(float));
    }
}

/* m4x3 and its kin take one column in each register. */
static void a_computed_matrix_fills_constants_by_column(void **effect) {
    open_expression(*effect, FX_PIXEL_FLOATS, make_matrix_type(SLUICE_CLASS_MATRIX_ROWS, 3, 2, 0));
    ASSERT_REGISTERS(apply_pass(*effect, 0)->stages[SLUICE_STAGE_PIXEL], FLOAT, float, 0, 1, 3, 5,
                     0, 2, 4, 6, 0, 0);
}

/* `STATE = <M>`, or `STATE = (M[1])` if M is an array, as a reference to the parameter. */
static const sluice_effect_state *open_reference(sluice_effect *effect, uint32_t state_number,
                                                 struct ctab_type type) {
    struct fx fx = fx_new();
    fx_parameter(&fx, fx_numbers(&fx, "M", type, counting), nullptr);
    GByteArray *source = type.elements ? g_byte_array_new() : fx_string("M");
    if (type.elements) {
        g_autoptr(GByteArray) index = fx_preshader(
            fx_table(nullptr, 0), WORDS(1, FX_OP(MOV, 1, 1), FX_LITERAL(0), FX_FLOAT(0)));
        ctab_add_words(source, WORDS(4, 'M'));
        g_byte_array_append(source, index->data, index->len);
    }
    return open_one_state(effect, &fx,
                          (struct fx_state){state_number, 0, fx_numbers(&fx, "", type, nullptr)},
                          type.elements ? FX_ARRAY : FX_PARAMETER, source);
}

static void a_transform_from_a_parameter_is_row_major(void **effect) {
    static const struct {
        uint16_t type_class, elements;
        float expected[6];
    } cases[] = {{SLUICE_CLASS_MATRIX_ROWS, 0, {1, 2, 3, 4, 5, 6}},
                 {SLUICE_CLASS_MATRIX_ROWS, 2, {7, 8, 9, 10, 11, 12}},
                 {SLUICE_CLASS_MATRIX_COLUMNS, 0, {1, 3, 5, 2, 4, 6}},
                 {SLUICE_CLASS_MATRIX_COLUMNS, 2, {7, 9, 11, 8, 10, 12}}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const sluice_effect_state *state =
            open_reference(*effect, FIRST_TRANSFORM,
                           make_matrix_type(cases[i].type_class, 2, 3, cases[i].elements));
        apply_pass(*effect, 0);
        apply_pass(*effect, 0);
        assert_int_equal(state->value->type_class, SLUICE_CLASS_MATRIX_ROWS);
        assert_memory_equal(state->value->values, cases[i].expected, sizeof cases[i].expected);
    }
    open_reference(*effect, FX_PIXEL_FLOATS,
                   make_matrix_type(SLUICE_CLASS_MATRIX_COLUMNS, 2, 3, 0));
    ASSERT_REGISTERS(apply_pass(*effect, 0)->stages[SLUICE_STAGE_PIXEL], FLOAT, float, 0, 1, 2, 0,
                     0, 3, 4, 0, 0, 5, 6, 0, 0);
}

/* The file describes a list as a matrix with one column. */
static struct fx_state make_list(struct fx *fx, uint32_t state_number, uint32_t first_register,
                                 uint16_t length) {
    struct ctab_type type = make_matrix_type(SLUICE_CLASS_MATRIX_ROWS, length, 1, 0);
    return (struct fx_state){state_number, first_register, fx_numbers(fx, "", type, counting)};
}

static void a_list_fills_as_many_registers_as_it_needs(void **effect) {
    for (uint32_t i = 0; i < 2 * CONSTANTS_PER_STAGE; i++) {
        struct fx fx = fx_new();
        const sluice_effect_state *state =
            open_one_state(*effect, &fx, make_list(&fx, FIRST_CONSTANT + i, 3, 9), 0, nullptr);
        sluice_effect_stage stage = apply_pass(*effect, 0)->stages[i / CONSTANTS_PER_STAGE];
        if (state->number == SLUICE_SET_FLOAT)
            ASSERT_REGISTERS(stage, FLOAT, float, 2, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0);
        else if (state->number == SLUICE_SET_INT)
            ASSERT_REGISTERS(stage, INT, int32_t, 2, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0);
        else
            ASSERT_REGISTERS(stage, BOOL, int32_t, 10, 1, 0, 0, 0, 1, 0, 0, 0, 0);
    }
}

static void a_list_must_fit_in_the_register_file(void **effect) {
    struct fx fx = fx_new();
    open_one_state(*effect, &fx, make_list(&fx, FIRST_CONSTANT, 8190, 8), 0, nullptr);
    ASSERT_REGISTERS(apply_pass(*effect, 0)->stages[SLUICE_STAGE_VERTEX], FLOAT, float, 8191, 5, 6,
                     7, 8);
    fx = fx_new();
    struct fx_state too_long = make_list(&fx, FIRST_CONSTANT, 8190, 9);
    fx_technique(&fx, "", 1);
    fx_pass(&fx, "", &too_long, 1);
    assert_int_equal(try_effect(*effect, fx_finish(&fx)), SLUICE_E_REGISTER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_EFFECT(fxc_s_transform_and_list_have_their_values),
        WITH_EFFECT(a_computed_transform_is_row_major),
        WITH_EFFECT(a_computed_matrix_fills_constants_by_column),
        WITH_EFFECT(a_transform_from_a_parameter_is_row_major),
        WITH_EFFECT(a_list_fills_as_many_registers_as_it_needs),
        WITH_EFFECT(a_list_must_fit_in_the_register_file),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
