/* Bare shaders with preshaders. Each operation is held against the C library's. */
#include <float.h>
#include <math.h>

#include "effect/checks.h"

enum { MOV = 0x100, ADD = 0x204, DOT = 0x500, GATHER = 0x70E };

/* Its input is the parameter `in`, of three float4. */
static void open_preshader(sluice_effect *effect, const uint32_t *code, size_t words) {
    const struct fx_constant in = {
        "in", CTAB_FLOAT, 0, 3, {SLUICE_CLASS_VECTOR, SLUICE_TYPE_FLOAT, 1, 4, 3, 0, 0}};
    open_effect(effect, fx_shader("vs_2_0\nmov oPos, c0\n", fx_table(nullptr, 0),
                                  fx_preshader(fx_table(&in, 1), code, words)));
}

static sluice_effect_stage run(sluice_effect *effect) {
    return apply_pass(effect, 0)->stages[SLUICE_STAGE_VERTEX];
}

static double expected(uint32_t op, double a, double b, double c) {
    const double unary[] = {a,
                            -a,
                            NAN,
                            1 / a,
                            a - floor(a),
                            exp2(a),
                            a == 0 ? 0 : log2(fabs(a)),
                            1 / sqrt(fabs(a)),
                            sin(a),
                            cos(a),
                            asin(a),
                            acos(a),
                            atan(a)};
    const double binary[] = {fmin(a, b), fmax(a, b),  a < b, a >= b, a + b,
                             a * b,      atan2(a, b), NAN,   0};
    const double ternary[] = {a >= 0 ? b : c, a != 0 ? b : c};
    const double *const by_sources[] = {nullptr, unary, binary, ternary};
    return by_sources[op >> 8][op & 0xFF];
}

static float random_float(GRand *dice) {
    static const float special[] = {0,       -0.0F,  1,           -1,       0.5F,      4,  FLT_MAX,
                                    FLT_MIN, 1e-42F, 3.14159274F, INFINITY, -INFINITY, NAN};
    switch (g_rand_int_range(dice, 0, 4)) {
    case 0:
        return special[g_rand_int_range(dice, 0, G_N_ELEMENTS(special))];
    case 1:
        return (sluice_value){.bits = g_rand_int(dice)}.real;
    default:
        return (float)(g_rand_double_range(dice, -1, 1) * (g_rand_boolean(dice) ? 1 : 150));
    }
}

static void operations_are_right_to_one_bit(void **state) {
    static const uint32_t ops[] = {0x100, 0x101, 0x103, 0x104, 0x105, 0x106, 0x107, 0x108,
                                   0x109, 0x10A, 0x10B, 0x10C, 0x200, 0x201, 0x202, 0x203,
                                   0x204, 0x205, 0x206, 0x208, 0x300, 0x301};
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (const uint32_t *op = ops; op < ops + G_N_ELEMENTS(ops); op++) {
        uint32_t sources = *op >> 8;
        uint32_t code[] = {1, FX_OP(*op, 1, sources), FX_INPUT(0), FX_INPUT(1), FX_INPUT(2), 0, 0,
                           0};
        memcpy(&code[3 + 3 * sources], (uint32_t[]){FX_FLOAT(0)}, 3 * sizeof *code);
        open_preshader(*state, code, G_N_ELEMENTS(code));
        for (int round = 0; round < 2000; round++) {
            float a = random_float(dice), b = random_float(dice), c = random_float(dice);
            SET_FLOATS(*state, "in", a, b, c);
            float got = run(*state).registers[SLUICE_SET_FLOAT][0].real;
            volatile float right = (float)expected(*op, a, b, c);
            if (isnan(right) ? !isnan(got) : got != right && nextafterf(got, right) != right)
                fail_msg("%#x of %a and %a is %a, not %a", *op, a, b, got, right);
        }
    }
}

static void sums_and_other_files(void **state) {
    open_preshader(*state,
                   WORDS(6, FX_OP(DOT, 3, 2), FX_INPUT(0), FX_INPUT(4), FX_TEMP(5),
                         FX_OP(GATHER, 1, 6), FX_INPUT(0), FX_INPUT(3), FX_TEMP(5), FX_LITERAL(0),
                         FX_LITERAL(1), FX_LITERAL(2), FX_FLOAT(1201), FX_OP(GATHER, 1, 8),
                         FX_INPUT(0), FX_INPUT(1), FX_INPUT(2), FX_INPUT(3), FX_LITERAL(3),
                         FX_LITERAL(2), FX_LITERAL(1), FX_LITERAL(0), FX_FLOAT(1202),
                         FX_OP(MOV, 4, 1), FX_INPUT(8), FX_INT(4), FX_OP(MOV, 1, 1), FX_INPUT(8),
                         FX_BOOL(8), FX_OP(ADD, 1, 2), FX_TEMP(0), FX_LITERAL(0), FX_TEMP(0)));
    SET_FLOATS(*state, "in", 1, 2, 3, 4, 5, 6, 7, 8, 0.5F, 1.5F, -2.6F, 1e20F);
    sluice_effect_stage stage = run(*state);
    assert_int_equal(stage.register_counts[SLUICE_SET_FLOAT], 301);
    ASSERT_REGISTERS(stage, FLOAT, float, 300, 0, 1 + 8 + 19, -3 + 1 + 6 + 4, 0);
    ASSERT_REGISTERS(stage, INT, int32_t, 1, 0, 2, -3, INT32_MIN);
    ASSERT_REGISTERS(stage, BOOL, int32_t, 2, 1);
}

/* Three registers of inputs wrap as four, of which the last is zero. */
static void an_index_wraps(void **state) {
    static const float indices[] = {1, 1.6F, 3, 5, -2, 1e20F, NAN},
                       values[] = {6, 10, 0, 6, 10, 2, 2};
    open_preshader(*state, WORDS(1, FX_OP(MOV, 1, 1), 1, 2, 0, 2, 1, FX_FLOAT(0)));
    for (size_t i = 0; i < G_N_ELEMENTS(indices); i++) {
        SET_FLOATS(*state, "in", indices[i], 2, 3, 4, 5, 6, 7, 8, 9, 10);
        ASSERT_REGISTERS(run(*state), FLOAT, float, 0, values[i]);
    }
}

static void a_bare_shader_has_its_table_s_defaults(void **state) {
    GByteArray *table = ctab_new();
    struct ctab_constant matrix = {
        .name = ctab_add_string(table, "m"), .set = CTAB_FLOAT, .count = 2};
    matrix.type = ctab_add_type(
        table, (struct ctab_type){SLUICE_CLASS_MATRIX_COLUMNS, SLUICE_TYPE_INT, 2, 2, 1, 0, 0});
    matrix.default_value =
        ctab_add_words(table, WORDS(0x3F800000, 0x40400000, 0, 0, 0x40000000, 0x40800000, 0, 0));
    ctab_finish(table, &matrix, 1);
    const sluice_effect_info *info =
        open_effect(*state, fx_shader("ps_2_0\nmov oC0, c0\n", table, nullptr));
    assert_memory_equal(info->parameters[0].defaults, ((int32_t[]){1, 2, 3, 4}), 16);
    assert_false(info->shaders[0].has_preshader);
    ASSERT_REGISTERS(apply_pass(*state, 0)->stages[SLUICE_STAGE_PIXEL], FLOAT, float, 0, 1, 3, 0, 0,
                     2, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_EFFECT(operations_are_right_to_one_bit),
        WITH_EFFECT(sums_and_other_files),
        WITH_EFFECT(an_index_wraps),
        WITH_EFFECT(a_bare_shader_has_its_table_s_defaults),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
