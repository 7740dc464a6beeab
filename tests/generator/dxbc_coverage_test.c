/* The DXBC generator's claims, checked on the bytecode that its text assembles to. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <sluice/sluice.h>
#include <string.h>

#include "dxbc/opcodes.h"
#include "generator/generator.h"
#include "generator/settings.h"

enum { SHADERS_PER_MODEL = 400, LENGTH = 40 };

#define BIT(number) ((uint64_t)1 << (number))

struct coverage {
    bool opcodes[DXBC_OP_COUNT];
    /* The rest are sets of bits. */
    uint64_t opcode_flags;
    uint64_t opcode_extensions;
    uint64_t operand_flags;
    uint64_t types;
    uint64_t indexed_types;
    uint64_t system_values;
};

/* Returns the token after the operand. */
static const uint32_t *note_operand(struct coverage *seen, const uint32_t *token) {
    uint32_t operand = *token++;
    uint32_t type = operand >> 12 & 0xFF;
    seen->types |= BIT(type);
    if (operand & DXBC_EXTENDED)
        seen->operand_flags |= *token++;
    if (type == DXBC_IMMEDIATE32 || type == DXBC_IMMEDIATE64)
        return token + (dxbc_components(operand) == DXBC_FOUR_COMPONENTS ? 4 : 1);
    for (uint32_t i = 0; i < (operand >> 20 & 3); i++) {
        uint32_t form = dxbc_index_form(operand, i);
        token += form != DXBC_INDEX_RELATIVE;
        if (form != DXBC_INDEX_IMMEDIATE) {
            seen->indexed_types |= BIT(type);
            token += 1 + (*token >> 20 & 3); /* The generator nests indices no deeper. */
        }
    }
    return token;
}

static void note_instruction(struct coverage *seen, const uint32_t *token) {
    enum dxbc_op op = dxbc_number(*token);
    seen->opcodes[op] = true;
    if (dxbc_opcodes[op].kind != DXBC_DECLARATION)
        seen->opcode_flags |= *token;
    while (op != DXBC_OP_CUSTOMDATA && *token++ & DXBC_EXTENDED)
        seen->opcode_extensions |= BIT(*token & 0x3F);
    token += op == DXBC_OP_FCALL;
    for (unsigned i = 0; i < dxbc_opcodes[op].operand_count; i++)
        token = note_operand(seen, token);
    if (g_str_has_suffix(dxbc_opcodes[op].name, "_siv") ||
        g_str_has_suffix(dxbc_opcodes[op].name, "_sgv"))
        seen->system_values |= BIT(*token);
}

/* The code's version token. */
static const uint32_t *find_code(const uint32_t *container) {
    for (uint32_t i = 0; i < container[7]; i++) {
        const uint32_t *chunk = container + container[8 + i] / 4;
        if (memcmp(chunk, "SHDR", 4) == 0 || memcmp(chunk, "SHEX", 4) == 0)
            return chunk + 2;
    }
    g_error("the container has no code");
}

static uint32_t *assemble(sluice_translator *translator, uint32_t seed, unsigned model) {
    g_autofree char *text = generate_dxbc_shader(seed, model, LENGTH);
    sluice_output out;
    if (sluice_assemble(translator, text, strlen(text), &out) != SLUICE_OK) {
        const sluice_diagnostic *why = sluice_get_diagnostic(translator);
        g_printerr("%s", text);
        fail_msg("seed %u, line %u: %s", seed, why->line, why->message);
    }
    return g_memdup2(out.data, out.size);
}

/* Adds what a model's shaders hold to `seen`, and returns their version token. */
static uint32_t survey(struct coverage *seen, unsigned model) {
    sluice_translator *translator = sluice_create(nullptr);
    uint32_t version = 0;
    for (uint32_t seed = 0; seed < SHADERS_PER_MODEL; seed++) {
        uint32_t *container = assemble(translator, seed, model);
        const uint32_t *code = find_code(container);
        version = code[0];
        for (const uint32_t *token = code + 2; token < code + code[1];) {
            note_instruction(seen, token);
            token += dxbc_number(*token) == DXBC_OP_CUSTOMDATA ? token[1] : dxbc_length(*token);
        }
        g_free(container);
    }
    sluice_destroy(translator);
    return version;
}

static bool has_prefix(enum dxbc_op op, const char *prefix) {
    return g_str_has_prefix(dxbc_opcodes[op].name, prefix);
}

/* Direct3D's rules where the library's table is more lenient. Declarations are left to the whole.
 */
static bool belongs_to(enum dxbc_op op, uint32_t type, uint32_t model) {
    const struct dxbc_opcode *opcode = &dxbc_opcodes[op];
    if (!(opcode->stages >> type & 1) || opcode->model > model || opcode->kind > DXBC_TEST)
        return false;
    if (op == DXBC_OP_FCALL)
        return model == 50;
    if (op == DXBC_OP_EMIT || op == DXBC_OP_CUT || op == DXBC_OP_EMIT_THEN_CUT)
        return model < 50;
    return model >= 50 || type == DXBC_CS || !(op == DXBC_OP_SYNC || has_prefix(op, "store"));
}

static void expect_bits(const char *what, uint64_t seen, uint64_t expected) {
    if (expected & ~seen)
        fail_msg("no shader reaches %s, bits %#" G_GINT64_MODIFIER "x", what, expected & ~seen);
}

static void expect_operands(const struct coverage *seen) {
    /* No instruction takes the first three, and GLSL has no match for the last two. */
    uint64_t left_out = BIT(DXBC_FUNCTION_TABLE) | BIT(DXBC_FUNCTION_INPUT) |
                        BIT(DXBC_FUNCTION_OUTPUT) | BIT(DXBC_CYCLE_COUNTER) |
                        BIT(DXBC_INNER_COVERAGE);
    expect_bits("register types", seen->types, (BIT(DXBC_TYPE_COUNT) - 1) & ~left_out);
    expect_bits("relative indices", seen->indexed_types,
                BIT(DXBC_INPUT) | BIT(DXBC_OUTPUT) | BIT(DXBC_INDEXABLE_TEMP) | BIT(DXBC_SAMPLER) |
                    BIT(DXBC_RESOURCE) | BIT(DXBC_CONSTANT_BUFFER) | BIT(DXBC_IMMEDIATE_BUFFER) |
                    BIT(DXBC_INTERFACE) | BIT(DXBC_INPUT_CONTROL_POINT) |
                    BIT(DXBC_OUTPUT_CONTROL_POINT) | BIT(DXBC_PATCH_CONSTANT) | BIT(DXBC_THIS) |
                    BIT(DXBC_UAV));
    expect_bits("operand modifiers", seen->operand_flags,
                DXBC_NEGATE | DXBC_ABSOLUTE | DXBC_MIN_PRECISION);
    expect_bits("system values", seen->system_values, BIT(DXBC_NAME_COUNT) - 2);
}

static void test_shaders_are_accepted_and_reach_everything(void **) {
    struct coverage seen = {};
    bool reached[DXBC_OP_COUNT] = {false};
    for (unsigned model = 0; model < DXBC_GENERATOR_MODEL_COUNT; model++) {
        memset(seen.opcodes, 0, sizeof seen.opcodes);
        uint32_t version = survey(&seen, model);
        for (enum dxbc_op op = 0; op < DXBC_OP_COUNT; op++) {
            reached[op] |= seen.opcodes[op];
            if (!seen.opcodes[op] &&
                belongs_to(op, version >> 16, (version >> 4 & 0xF) * 10 + (version & 0xF)))
                fail_msg("%s never has %s", dxbc_generator_model_name(model),
                         dxbc_opcodes[op].name);
        }
    }
    for (enum dxbc_op op = 0; op < DXBC_OP_COUNT; op++) {
        if (!reached[op] && dxbc_opcodes[op].kind == DXBC_DECLARATION)
            fail_msg("no shader has %s", dxbc_opcodes[op].name);
    }
    expect_bits("instruction modifiers", seen.opcode_flags,
                DXBC_SATURATE | DXBC_IF_NONZERO | DXBC_PRECISE);
    expect_bits("opcode extensions", seen.opcode_extensions,
                BIT(DXBC_EXTENSION_OFFSETS) | BIT(DXBC_EXTENSION_DIMENSION) |
                    BIT(DXBC_EXTENSION_RETURN_TYPE));
    expect_operands(&seen);
}

static void test_options_and_state_are_accepted(void **) {
    sluice_translator *reflector = sluice_create(nullptr);
    sluice_translator *translator = sluice_create(nullptr);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t seed = 0; seed < 2000; seed++) {
        g_free(assemble(reflector, seed, seed % DXBC_GENERATOR_MODEL_COUNT));
        sluice_options options = generate_dxbc_options(random);
        sluice_state draw_state = generate_dxbc_state(random, sluice_get_reflection(reflector));
        assert_int_equal(sluice_set_options(translator, &options), SLUICE_OK);
        assert_int_equal(sluice_set_state(translator, &draw_state), SLUICE_OK);
    }
    sluice_destroy(translator);
    sluice_destroy(reflector);
}

/* A reported seed must mean the same under every compiler. Changing the generator changes this. */
static void test_a_seed_gives_the_same_shader_everywhere(void **) {
    guint digest = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        g_autofree char *text =
            generate_dxbc_shader(seed, seed % DXBC_GENERATOR_MODEL_COUNT, LENGTH);
        digest = digest * 31 + g_str_hash(text);
    }
    assert_int_equal(digest, 0x829AB23E);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_shaders_are_accepted_and_reach_everything),
        cmocka_unit_test(test_options_and_state_are_accepted),
        cmocka_unit_test(test_a_seed_gives_the_same_shader_everywhere),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
