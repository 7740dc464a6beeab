/* The generator's claims, checked on bytecode against the library's tables, which it never sees. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "d3d9/opcodes.h"
#include "generator/generator.h"
#include "generator/settings.h"

enum { SHADERS_PER_MODEL = 1000, LENGTH = 24 };

/* Each is a set of bits. */
struct coverage {
    uint32_t controls[D3D9_OP_COUNT];
    uint32_t registers;
    uint32_t relative_registers;
    uint32_t source_modifiers;
    uint32_t shifts;
    uint32_t masks;
    uint32_t result_flags;
    uint32_t instruction_flags;
    bool packed;
};

static enum d3d9_op find_op(const struct d3d9_model *model, uint32_t token) {
    if ((token & 0xFFFF) == D3D9_OP_SGN && d3d9_length(token) == 2)
        return D3D9_OP_SGN_BRIEF;
    unsigned op = 0;
    while (d3d9_opcodes[op].number != (token & 0xFFFF) || !(d3d9_opcodes[op].models & model->set))
        assert_true(++op < D3D9_OP_COUNT);
    return op;
}

static void note_operand(struct coverage *seen, uint32_t token, bool is_destination) {
    seen->registers |= 1U << d3d9_type(token);
    if (token & D3D9_RELATIVE)
        seen->relative_registers |= 1U << d3d9_type(token);
    if (is_destination) {
        seen->shifts |= 1U << d3d9_shift(token);
        seen->masks |= 1U << d3d9_mask(token);
        seen->result_flags |= token & (D3D9_SATURATE | D3D9_PARTIAL_PRECISION | D3D9_CENTROID);
    } else {
        seen->source_modifiers |= 1U << d3d9_modifier(token);
    }
}

static void note_shader(struct coverage *seen, const uint32_t *token) {
    const struct d3d9_model *model = d3d9_find_model(*token++);
    while (*token != D3D9_END_TOKEN) {
        enum d3d9_op op = find_op(model, *token);
        seen->controls[op] |= 1U << d3d9_control(*token);
        seen->instruction_flags |= *token++ & (D3D9_PREDICATED | D3D9_COISSUED);
        if (op == D3D9_OP_DCL) {
            token++;
            seen->packed |= !(d3d9_mask(*token) & 1);
        }
        if (d3d9_opcodes[op].destination != ROLE_NONE)
            note_operand(seen, *token++, true);
        if (op != D3D9_OP_DCL)
            token += d3d9_opcodes[op].extra_tokens;
        while (*token & D3D9_OPERAND)
            note_operand(seen, *token++, false);
    }
}

static struct coverage survey(unsigned model, bool comparable, const struct d3d9_model **found) {
    sluice_translator *translator = sluice_create(nullptr);
    struct coverage seen = {};
    for (uint32_t seed = 0; seed < SHADERS_PER_MODEL; seed++) {
        char *text = generate_shader((struct recipe){seed, model, LENGTH, comparable});
        sluice_output out;
        if (sluice_assemble(translator, text, strlen(text), &out) != SLUICE_OK) {
            const sluice_diagnostic *why = sluice_get_diagnostic(translator);
            g_printerr("%s", text);
            fail_msg("seed %u, line %u: %s", seed, why->line, why->message);
        }
        uint32_t *tokens = g_memdup2(out.data, out.size);
        *found = d3d9_find_model(tokens[0]);
        note_shader(&seen, tokens);
        g_free(tokens);
        g_free(text);
    }
    sluice_destroy(translator);
    return seen;
}

static void expect_bits(const struct d3d9_model *model, const char *what, uint32_t seen,
                        uint32_t expected) {
    if (expected & ~seen)
        fail_msg("%s never reaches %s, bits %#x", model->name, what, expected & ~seen);
}

static uint32_t when(const struct d3d9_model *model, unsigned models, uint32_t bits) {
    return model->set & models ? bits : 0;
}

static uint32_t bit_range(unsigned first, unsigned last) {
    return (2U << last) - (1U << first);
}

static void expect_opcodes(const struct d3d9_model *model, const struct coverage *seen) {
    const uint32_t controls[] = {[CONTROL_NONE] = 1,
                                 [CONTROL_COMPARISON] = bit_range(D3D9_GT, D3D9_LE),
                                 [CONTROL_TEXLD] = bit_range(0, D3D9_TEXLD_BIAS)};
    for (unsigned op = 0; op < D3D9_OP_COUNT; op++) {
        const struct d3d9_opcode *opcode = &d3d9_opcodes[op];
        expect_bits(model, opcode->name, seen->controls[op],
                    when(model, opcode->models, controls[opcode->controls]));
    }
}

static void expect_modifiers(const struct d3d9_model *model, const struct coverage *seen) {
    expect_bits(model, "source modifiers", seen->source_modifiers,
                bit_range(D3D9_MOD_NONE, D3D9_MOD_NEGATE) |
                    when(model, PS_1_X, bit_range(D3D9_MOD_BIAS, D3D9_MOD_COMPLEMENT)) |
                    when(model, PS_1_4, bit_range(D3D9_MOD_X2, D3D9_MOD_DW)) |
                    when(model, MODEL_3, bit_range(D3D9_MOD_ABS, D3D9_MOD_ABS_NEGATE)) |
                    when(model, STATIC_FLOW, 1U << D3D9_MOD_NOT));
    expect_bits(model, "shifts", seen->shifts,
                when(model, PS_1_X, bit_range(0, 2) | bit_range(15, 15)) |
                    when(model, PS_1_4, bit_range(0, 3) | bit_range(13, 15)));
    expect_bits(model, "masks", seen->masks,
                model->set & PS_1_1_TO_3 ? bit_range(7, 8) | bit_range(15, 15) : bit_range(1, 15));
    expect_bits(model, "result modifiers", seen->result_flags,
                when(model, PS_ANY | VS_3_0, D3D9_SATURATE) |
                    when(model, PS_2_UP, D3D9_PARTIAL_PRECISION | D3D9_CENTROID));
    expect_bits(model, "predication or co-issue", seen->instruction_flags,
                when(model, DYNAMIC_FLOW, D3D9_PREDICATED) | when(model, PS_1_X, D3D9_COISSUED));
    expect_bits(model, "relative addressing", seen->relative_registers,
                when(model, VS_ANY, 1U << D3D9_CONST) | when(model, MODEL_3, 1U << D3D9_INPUT) |
                    when(model, VS_3_0, 1U << D3D9_OUTPUT));
    expect_bits(model, "packed registers", seen->packed, when(model, MODEL_3, 1));
}

static void expect_coverage(bool comparable) {
    uint32_t models = 0;
    for (unsigned i = 0; i < GENERATOR_MODEL_COUNT; i++) {
        const struct d3d9_model *model = nullptr;
        struct coverage seen = survey(i, comparable, &model);
        assert_string_equal(model->name, generator_model_name(i));
        models |= 1U << (model - d3d9_models);
        expect_opcodes(model, &seen);
        expect_modifiers(model, &seen);
        for (uint32_t type = 0; type < D3D9_REGISTER_TYPES; type++) {
            bool exists = d3d9_is_high_const(type) ? model->software && !comparable
                                                   : model->registers[type] > 0;
            expect_bits(model, "register types", seen.registers, (uint32_t)exists << type);
        }
    }
    assert_int_equal(models, bit_range(0, D3D9_MODEL_COUNT - 1));
}

static void test_free_shaders_are_accepted_and_reach_everything(void **) {
    expect_coverage(false);
}

static void test_comparable_shaders_are_accepted_and_reach_everything(void **) {
    expect_coverage(true);
}

static void test_options_and_state_are_accepted(void **) {
    sluice_translator *translator = sluice_create(nullptr);
    GRand *random = g_rand_new_with_seed(1);
    for (unsigned i = 0; i < 10000; i++) {
        sluice_options options = generate_options(random);
        sluice_state draw_state = generate_state(random);
        assert_int_equal(sluice_set_options(translator, &options), SLUICE_OK);
        assert_int_equal(sluice_set_state(translator, &draw_state), SLUICE_OK);
    }
    g_rand_free(random);
    sluice_destroy(translator);
}

/* A reported seed must mean the same under every compiler. Changing the generator changes this. */
static void test_a_seed_gives_the_same_shader_everywhere(void **) {
    guint digest = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        char *text = generate_shader(
            (struct recipe){seed, seed % GENERATOR_MODEL_COUNT, LENGTH, seed % 2 == 0});
        digest = digest * 31 + g_str_hash(text);
        g_free(text);
    }
    assert_int_equal(digest, 0xA863FC71);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_free_shaders_are_accepted_and_reach_everything),
        cmocka_unit_test(test_comparable_shaders_are_accepted_and_reach_everything),
        cmocka_unit_test(test_options_and_state_are_accepted),
        cmocka_unit_test(test_a_seed_gives_the_same_shader_everywhere),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
