/* Damaged and hostile effects. Each is refused by name, within 1 MiB. */
#include "effect/checks.h"

static const struct ctab_type one_float = {SLUICE_CLASS_SCALAR, SLUICE_TYPE_FLOAT, 1, 1, 0, 0, 0};

static void expect_refusal(GByteArray *bytes, sluice_status code, const char *cause) {
    size_t size = bytes->len;
    sluice_effect *effect = sluice_effect_create(&(sluice_memory){.limit = 1 << 20});
    sluice_status status = try_effect(effect, bytes);
    assert_contains(sluice_effect_get_diagnostic(effect)->message, cause);
    assert_int_equal(status, code);
    assert_true(sluice_effect_get_diagnostic(effect)->offset <= size);
    assert_null(sluice_effect_get_info(effect));
    sluice_effect_destroy(effect);
}

/* One parameter, whose type is these words, and whose value is the next 16. */
static GByteArray *with_type(const uint32_t *words, size_t count) {
    struct fx fx = fx_new();
    struct fx_value value = {.type = ctab_add_words(fx.pool, words, count)};
    value.value = ctab_add_words(fx.pool, (uint32_t[16]){}, 16);
    fx_parameter(&fx, value, nullptr);
    return fx_finish(&fx);
}

#define STRUCT(elements, members) SLUICE_TYPE_VOID, SLUICE_CLASS_STRUCT, 0, 0, elements, members
#define FLOATS(elements, columns) SLUICE_TYPE_FLOAT, SLUICE_CLASS_VECTOR, 0, 0, elements, columns, 1

static void huge_counts(void **) {
    expect_refusal(with_type(WORDS(FLOATS(UINT32_MAX, 4))), SLUICE_E_CONTAINER, "more values than");
    expect_refusal(with_type(WORDS(FLOATS(0, 5))), SLUICE_E_METADATA, "impossible size");
    expect_refusal(with_type(WORDS(STRUCT(0, UINT32_MAX))), SLUICE_E_TRUNCATED,
                   "4294967295 members");
    expect_refusal(with_type(WORDS(STRUCT(65536, 1), STRUCT(65536, 1), STRUCT(65536, 0))),
                   SLUICE_E_LIMIT, "effect_parts");
    expect_refusal(with_type(WORDS(SLUICE_TYPE_SAMPLER, SLUICE_CLASS_OBJECT, 0, 0, 1 << 30)),
                   SLUICE_E_LIMIT, "effect_parts");
    static const char *const counted[] = {"parameters", "techniques", nullptr,
                                          "objects",    "objects",    "values of states"};
    for (size_t i = 0; i < G_N_ELEMENTS(counted); i++) {
        uint32_t words[9] = {0xFEFF0901, 4};
        words[3 + i] = INT32_MAX;
        GByteArray *bytes = g_byte_array_new();
        ctab_add_words(bytes, words, G_N_ELEMENTS(words));
        g_autofree char *cause = g_strconcat("no room for 2147483647 ", counted[i], nullptr);
        if (counted[i])
            expect_refusal(g_byte_array_ref(bytes), SLUICE_E_TRUNCATED, cause);
        g_byte_array_unref(bytes);
    }
}

static GByteArray *with_nesting(size_t structs) {
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (size_t i = 0; i < structs; i++)
        g_array_append_vals(words, WORDS(STRUCT(1, 1)));
    g_array_append_vals(words, WORDS(FLOATS(1, 1)));
    return with_type((void *)words->data, words->len);
}

static GByteArray *with_many(uint32_t parameters, uint32_t passes) {
    struct fx fx = fx_new();
    for (uint32_t i = 0; i < parameters; i++) {
        g_autofree char *name = g_strdup_printf("p%u", i);
        fx_parameter(&fx, fx_numbers(&fx, name, one_float, nullptr), nullptr);
    }
    fx_technique(&fx, "", passes);
    for (uint32_t i = 0; i < passes; i++)
        fx_pass(&fx, "", &(struct fx_state){}, 0);
    return fx_finish(&fx);
}

static void limits_hold_exactly(void **state) {
    sluice_output json;
    open_effect(*state, with_nesting(15));
    assert_int_equal(sluice_effect_get_json(*state, &json), SLUICE_OK);
    expect_refusal(with_nesting(16), SLUICE_E_LIMIT, "nest more than 15");
    open_effect(*state, with_many(16384, 16384));
    assert_int_equal(try_effect(*state, with_many(16385, 0)), SLUICE_E_LIMIT);
    expect_refusal(with_many(0, 16385), SLUICE_E_LIMIT, "more than 16384 passes");

    /* An object, a parameter with its type, a technique and a pass. */
    g_autoptr(GByteArray) bytes = with_many(1, 1);
    const sluice_limits enough = {.input_bytes = bytes->len, .effect_parts = 5, .output_bytes = 99};
    const sluice_limits lower[] = {{.effect_parts = 4}, {.input_bytes = bytes->len - 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(lower); i++)
        assert_int_equal(sluice_effect_open(*state, bytes->data, bytes->len, &lower[i]),
                         SLUICE_E_LIMIT);
    assert_int_equal(sluice_effect_open(*state, bytes->data, bytes->len, &enough), SLUICE_OK);
    assert_int_equal(sluice_effect_get_json(*state, &json), SLUICE_E_LIMIT);
}

/* The second of two parameters, with its offsets moved. */
static GByteArray *with_second_at(int type_shift, int value_shift) {
    struct fx fx = fx_new();
    fx_parameter(&fx, fx_numbers(&fx, "", one_float, nullptr), nullptr);
    struct fx_value second = fx_numbers(&fx, "", one_float, nullptr);
    second.type += (uint32_t)type_shift;
    second.value += (uint32_t)value_shift;
    fx_parameter(&fx, second, nullptr);
    return fx_finish(&fx);
}

static void overlaps_and_cycles(void **state) {
    open_effect(*state, with_second_at(0, 0));
    expect_refusal(with_second_at(-32, 0), SLUICE_E_CONTAINER, "a type overlaps");
    expect_refusal(with_second_at(0, -32), SLUICE_E_CONTAINER, "a value overlaps");
    expect_refusal(with_second_at(0, -4), SLUICE_E_CONTAINER, "a value overlaps");
    expect_refusal(with_second_at(0, -2), SLUICE_E_CONTAINER, "not aligned");
    expect_refusal(with_second_at(0, 8), SLUICE_E_CONTAINER, "a value lies outside");
    expect_refusal(with_second_at(INT32_MAX, 0), SLUICE_E_CONTAINER, "a type lies outside");
    expect_refusal(with_type(WORDS(SLUICE_TYPE_FLOAT, 0, 4, 0, 0, 1, 1)), SLUICE_E_CONTAINER,
                   "a name overlaps");

    /* A sampler whose state is that very sampler, and then one whose state is another. */
    struct fx fx = fx_new();
    fx_parameter(&fx, fx_sampler(&fx, "", &(struct fx_state){FX_SAMPLER, 0, {4, 24}}, 1), nullptr);
    expect_refusal(fx_finish(&fx), SLUICE_E_CONTAINER, "a type overlaps");
    fx = fx_new();
    struct fx_state inner = {FX_SAMPLER, 0, fx_sampler(&fx, "", &(struct fx_state){}, 0)};
    fx_parameter(&fx, fx_sampler(&fx, "", &inner, 1), nullptr);
    expect_refusal(fx_finish(&fx), SLUICE_E_RECURSION, "a sampler cannot set a Sampler");

    GByteArray *wrapper = g_byte_array_new();
    ctab_add_words(wrapper, WORDS(0xBCF00BCF, 0));
    expect_refusal(wrapper, SLUICE_E_CONTAINER, "XNA wrapper");
}

static GByteArray *with_preshader(const uint32_t *code, size_t words) {
    return fx_shader("ps_2_0\n", fx_table(nullptr, 0),
                     fx_preshader(fx_table(nullptr, 0), code, words));
}

static void bad_preshaders(void **state) {
#define MOVE(lanes, from, to) with_preshader(WORDS(1, FX_OP(0x100, lanes, 1), from, to))
    open_effect(*state, MOVE(4, FX_LITERAL(0), FX_FLOAT(4 * 8191)));
    expect_refusal(MOVE(4, FX_LITERAL(0), FX_FLOAT(4 * 8192)), SLUICE_E_REGISTER, "out of range");
    expect_refusal(MOVE(4, FX_LITERAL(1), FX_FLOAT(0)), SLUICE_E_REGISTER, "out of range");
    expect_refusal(MOVE(1, FX_INPUT(0), FX_FLOAT(0)), SLUICE_E_REGISTER, "out of range");
    expect_refusal(MOVE(1, FX_TEMP(UINT32_MAX), FX_FLOAT(0)), SLUICE_E_REGISTER, "out of range");
    expect_refusal(MOVE(2, FX_LITERAL(0), FX_FLOAT(3)), SLUICE_E_REGISTER, "one register");
    expect_refusal(MOVE(1, FX_INT(0), FX_FLOAT(0)), SLUICE_E_REGISTER, "cannot be read");
    expect_refusal(MOVE(1, FX_TEMP(0), FX_LITERAL(0)), SLUICE_E_REGISTER, "cannot be written");
    expect_refusal(MOVE(5, FX_TEMP(0), FX_TEMP(0)), SLUICE_E_ENCODING, "1 to 4 lanes");
    expect_refusal(with_preshader(WORDS(1, FX_OP(0x102, 1, 1), FX_TEMP(0), FX_TEMP(0))),
                   SLUICE_E_OPCODE, "opcode is unknown");
    expect_refusal(with_preshader(WORDS(UINT32_MAX)), SLUICE_E_TRUNCATED, "preshader instructions");
}

static void every_cut_is_refused(void **state) {
    g_autoptr(GByteArray) whole = fx_sample();
    /* The last two bytes are padding. */
    for (size_t size = 0; size < whole->len - 2; size++) {
        g_autofree void *cut = g_memdup2(whole->data, size);
        assert_true(sluice_effect_open(*state, cut, size, nullptr) >= SLUICE_E_EMPTY);
        assert_true(sluice_effect_get_diagnostic(*state)->offset <= size);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(huge_counts),     WITH_EFFECT(limits_hold_exactly),
        WITH_EFFECT(overlaps_and_cycles),  WITH_EFFECT(bad_preshaders),
        WITH_EFFECT(every_cut_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
