/* The constant table: what it adds, and that damage to it costs only the names. */
#include "support/ctab_builder.h"
#include "unit/json_checks.h"

static const char shader_text[] = "vs_2_0\nmov oPos, c0";
static const struct ctab_type float4 = {SLUICE_CLASS_VECTOR, SLUICE_TYPE_FLOAT, 1, 4, 1, 0, 0};

static sluice_status translate_with(void **state, const char *profile, const GByteArray *table,
                                    sluice_output *out) {
    GByteArray *shader = shader_with_table(shader_text, table);
    sluice_status status = sluice_translate(*state, profile, shader->data, shader->len, out);
    g_byte_array_unref(shader);
    return status;
}

static uint32_t add_struct(GByteArray *table, uint16_t elements, const uint32_t *members,
                           uint16_t count) {
    uint32_t list = ctab_add_words(table, members, 2 * (size_t)count);
    return ctab_add_type(table,
                         (struct ctab_type){SLUICE_CLASS_STRUCT, 0, 1, 1, elements, count, list});
}

/* struct { float4 tint; struct { float4x3 bones[2]; } inner; float4 dropped; } light; bool on; */
static GByteArray *sample_table(void) {
    GByteArray *table = ctab_new();
    uint32_t bones[] = {ctab_add_string(table, "bones"),
                        ctab_add_type(table, (struct ctab_type){SLUICE_CLASS_MATRIX_COLUMNS,
                                                                SLUICE_TYPE_FLOAT, 4, 3, 2, 0, 0})};
    uint32_t members[] = {ctab_add_string(table, "tint"),    ctab_add_type(table, float4),
                          ctab_add_string(table, "inner"),   add_struct(table, 1, bones, 1),
                          ctab_add_string(table, "dropped"), ctab_add_type(table, float4)};
    struct ctab_constant constants[] = {
        {ctab_add_string(table, "light"), CTAB_FLOAT, 10, 7, 0, add_struct(table, 1, members, 3),
         0},
        {ctab_add_string(table, "on"), CTAB_BOOL, 3, 1, 0,
         ctab_add_type(table,
                       (struct ctab_type){SLUICE_CLASS_SCALAR, SLUICE_TYPE_BOOL, 1, 1, 1, 0, 0}),
         ctab_add_words(table, (const uint32_t[]){1}, 1)},
        {ctab_add_string(table, "scale"), CTAB_FLOAT, 0, 1, 0, ctab_add_type(table, float4),
         ctab_add_words(table, (const uint32_t[]){0x3F000000, 0x40000000, 0, 0xBF800000}, 4)},
    };
    ctab_finish(table, constants, G_N_ELEMENTS(constants));
    return table;
}

static void names_types_and_defaults(void **state) {
    GByteArray *table = sample_table();
    assert_int_equal(translate_with(state, "glsl", table, nullptr), SLUICE_OK);
    assert_reflects(*state, "table", "'present'");
    assert_reflects(
        *state, "variables.0.members.1.members",
        "[{'name':'bones','set':'float','register':11,'count':6,'class':'matrix_columns',"
        "'type':'float','rows':4,'columns':3,'elements':2}]");
    assert_reflects(*state, "variables.0.members.1.count", "6");
    assert_reflects(*state, "variables.0.members.2.count", "0");
    assert_reflects(
        *state, "variables.1",
        "{'name':'on','set':'bool','register':3,'count':1,'class':'scalar','type':'bool',"
        "'rows':1,'columns':1,'elements':1,'default':[true]}");
    assert_reflects(*state, "variables.2.default", "[0.5,2.0,0.0,-1.0]");
    g_byte_array_unref(table);
}

/* Returns whether the table was found damaged. */
static bool check_harmless(void **state, const GByteArray *table) {
    sluice_output out;
    sluice_translate(*state, "glsl", shader_text, strlen(shader_text), &out);
    char *plain = g_strdup(out.data);
    assert_int_equal(translate_with(state, "glsl", table, &out), SLUICE_OK);
    assert_string_equal(out.data, plain);
    g_free(plain);
    json_decref(parse_reflection(*state));

    const sluice_reflection *reflection = sluice_get_reflection(*state);
    bool damaged = reflection->flags & SLUICE_SHADER_DAMAGED_TABLE;
    assert_true(!damaged || reflection->variable_count == 0);
    assert_int_equal(translate_with(state, "bytecode", table, &out),
                     damaged ? SLUICE_E_METADATA : SLUICE_OK);
    return damaged;
}

static void any_damage_costs_only_the_names(void **state) {
    static const uint8_t flips[] = {0x01, 0x10, 0x80, 0xFF};
    GByteArray *table = sample_table();
    unsigned damaged = 0;
    for (size_t at = 0; at < table->len; at++) {
        for (size_t i = 0; i < G_N_ELEMENTS(flips); i++) {
            table->data[at] ^= flips[i];
            damaged += check_harmless(state, table);
            table->data[at] ^= flips[i];
        }
    }
    assert_true(damaged > table->len);
    while (table->len > 0)
        assert_true(check_harmless(state, g_byte_array_set_size(table, table->len - 4)));
    g_byte_array_unref(table);
}

static void check_type_is_damage(void **state, GByteArray *table, uint32_t name, uint32_t type) {
    ctab_finish(table, &(struct ctab_constant){name, CTAB_FLOAT, 0, 1, 0, type, 0}, 1);
    assert_true(check_harmless(state, table));
    g_byte_array_unref(table);
}

static void cyclic_and_exploding_types_are_damage(void **state) {
    GByteArray *table = ctab_new();
    uint32_t name = ctab_add_string(table, "a");
    uint32_t itself = table->len + 8;
    check_type_is_damage(state, table, name, add_struct(table, 1, (uint32_t[]){name, itself}, 1));

    table = ctab_new();
    name = ctab_add_string(table, "a");
    uint32_t type = ctab_add_type(table, float4);
    for (int level = 0; level < 14; level++)
        type =
            add_struct(table, 1, (uint32_t[]){name, type, name, type, name, type, name, type}, 4);
    check_type_is_damage(state, table, name, type);
}

static void names_stay_text(void **state) {
    GByteArray *table = ctab_new();
    uint32_t name = ctab_add_string(table, "*/</script>\x1B[0m\\\xFF");
    ctab_finish(table,
                &(struct ctab_constant){name, CTAB_FLOAT, 0, 1, 0, ctab_add_type(table, float4), 0},
                1);
    sluice_output out;
    assert_int_equal(translate_with(state, "d3d", table, &out), SLUICE_OK);
    assert_null(strstr(out.data, "script"));
    assert_reflects(*state, "variables.0.name", "'*/</script>\\u001B[0m\\\\\\u00FF'");
    sluice_get_reflection_json(*state, &out);
    assert_null(strpbrk(out.data, "<>\x1B\xFF"));
    g_byte_array_unref(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(names_types_and_defaults),
        WITH_TRANSLATOR(any_damage_costs_only_the_names),
        WITH_TRANSLATOR(cyclic_and_exploding_types_are_damage),
        WITH_TRANSLATOR(names_stay_text),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
