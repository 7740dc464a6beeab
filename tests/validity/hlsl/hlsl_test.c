/* Whatever `hlsl` accepts compiles in fxc and in DXC, without a warning. */
#include "validity/random.h"

#include <string.h>

#include "generator/dice.h"
#include "generator/generator.h"
#include "tgsi/input/folders.h"
#include "validity/dxbc/checks.h"
#include "validity/text.h"

static const sluice_diagnostic *judge(struct validator *validator, const struct shader_file *file) {
    /* DXC rejects a loop with no exit, which only the loop guard prevents. */
    validator->options.disabled_guards &= ~(uint32_t)SLUICE_GUARD_LOOPS;
    const sluice_diagnostic *result = validator_translate(validator, file, 0);
    if (result->code == SLUICE_OK)
        validator_compile_hlsl(validator, file->name, 0);
    return result;
}

static int open_validator(void **state) {
    static struct validator validator;
    validator = validator_without_driver("hlsl", (sluice_options){.unbounded_range_size = 4});
    *state = &validator;
    return 0;
}

static int close_validator(void **state) {
    validator_close(*state);
    return 0;
}

/* Returns how many are refused. */
static unsigned check_folder(struct validator *validator, struct shader_folder folder,
                             unsigned period) {
    unsigned refused = 0;
    for (size_t i = 0; i < folder.count; i++) {
        const struct shader_file *file = &folder.files[i];
        const sluice_diagnostic *result = validator_translate(validator, file, 0);
        if (g_str_equal(file->name, ILL_FORMED_TGSI))
            continue;
        if (result->code != SLUICE_OK) {
            print_message("%s: %s\n", file->name, result->message);
            assert_int_equal(result->code, SLUICE_E_UNSUPPORTED);
            refused++;
        } else if (is_in_sample(i, period)) {
            validator_compile_hlsl(validator, file->name, 0);
        }
    }
    shader_folder_free(&folder);
    expect_no_faults();
    return refused;
}

static void test_real_d3d9_shaders(void **state) {
    assert_int_equal(check_folder(*state, load_real_shaders(), 41), 0);
}

static void test_real_dxbc_shaders(void **state) {
    assert_int_equal(check_folder(*state, load_real_dxbc(), 41), 0);
}

static void test_real_tgsi_shaders(void **state) {
    assert_int_equal(check_folder(*state, shader_folder_load(REAL_TGSI), 3), 0);
}

static void test_real_shaders_of_effects(void **state) {
    assert_int_equal(check_folder(*state, load_shaders_of_effects(), 11), 0);
}

static void test_own_d3d9_seeds(void **state) {
    /* One has more constants than a buffer holds, and one has an output that needs linking. */
    assert_int_equal(check_folder(*state, shader_folder_load(OWN_SEEDS), 1), 2);
}

static void test_own_dxbc_seeds(void **state) {
    /* One increments and decrements a counter. */
    assert_int_equal(check_folder(*state, shader_folder_load(OWN_DXBC), 1), 1);
}

static void test_own_tgsi_seeds(void **state) {
    /* Two tessellate, and one each has 64-bit integers, point sprites and a shadow level. */
    assert_int_equal(check_folder(*state, shader_folder_load(OWN_TGSI), 1), 5);
}

static void test_shaders_that_a_compiler_once_rejected(void **state) {
    const char *directory = SLUICE_SOURCE_DIR "/tests/validity/hlsl/shaders";
    assert_int_equal(check_folder(*state, shader_folder_load(directory), 1), 0);
}

static const struct random_trial trial = {judge, .shaders = 20, .refusals_per_shader = 1};

static void test_random_d3d9_is_valid_if_accepted(void **state) {
    check_random_shaders(*state, trial, RANDOM_D3D9);
}

static void test_random_dxbc_is_valid_if_accepted(void **state) {
    check_random_shaders(*state, trial, RANDOM_DXBC);
}

static void test_damaged_dxbc_is_valid_if_accepted(void **state) {
    check_random_shaders(*state, trial, RANDOM_DAMAGED_DXBC);
}

/* The type and semantic of each member, in order. */
static char *signature_of(const char *code, const char *name) {
    const char *start = strstr(code, name);
    assert_non_null(start);
    g_autofree char *members = g_strndup(start, strcspn(start, "}"));
    g_autoptr(GPtrArray) matches = text_matches(members, "(\\w+) \\w+ : (\\w+);");
    GString *signature = g_string_new("");
    for (guint i = 0; i < matches->len; i++) {
        char **groups = matches->pdata[i];
        g_string_append_printf(signature, "%s %s;", groups[1], groups[2]);
    }
    return g_string_free(signature, FALSE);
}

static const char *translate_any(struct validator *validator, GRand *random, unsigned stage) {
    unsigned model = below(random, GENERATOR_MODEL_COUNT);
    while (generator_model_name(model)[0] != "vp"[stage] ||
           g_str_has_suffix(generator_model_name(model), "sw"))
        model = below(random, GENERATOR_MODEL_COUNT);
    struct shader_file file = generated_shader(g_rand_int(random), model, 6, true);
    const sluice_diagnostic *result = validator_translate(validator, &file, stage);
    shader_file_clear(&file);
    return result->code == SLUICE_OK ? validator_result(validator, stage)->code.data : nullptr;
}

/* Direct3D joins stages by register, so a pixel shader's inputs must begin the outputs. */
static void test_linked_signatures_match_in_order(void **state) {
    enum { PAIRS = 400 };
    struct validator *validator = *state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    unsigned matched = 0;
    for (unsigned i = 0; i < PAIRS; i++) {
        validator->state = (sluice_state){};
        const char *pixel = translate_any(validator, random, SLUICE_STAGE_PIXEL);
        if (!pixel)
            continue;
        sluice_link(&validator->state, validator_result(validator, SLUICE_STAGE_PIXEL)->reflection);
        const char *vertex = translate_any(validator, random, SLUICE_STAGE_VERTEX);
        if (!vertex)
            continue;
        g_autofree char *inputs = signature_of(pixel, "struct Inputs");
        g_autofree char *outputs = signature_of(vertex, "struct Outputs");
        assert_true(g_str_has_prefix(inputs, "float4 SV_Position;"));
        if (!g_str_has_prefix(outputs, inputs))
            fail_msg("%s\ndoes not begin with\n%s", outputs, inputs);
        matched++;
    }
    assert_true(matched > PAIRS / 2);
}

#define GEOMETRY                                                       \
    "gs_4_0\ndcl_inputprimitive point\ndcl_outputtopology pointlist\n" \
    "dcl_output_siv o0.xyzw, position\n"
#define HULL                                                                 \
    "hs_5_0\nhs_decls\ndcl_input_control_point_count 1\n"                    \
    "dcl_output_control_point_count 1\ndcl_tessellator_domain domain_quad\n" \
    "dcl_tessellator_partitioning partitioning_integer\n"                    \
    "dcl_tessellator_output_primitive output_point\nhs_fork_phase\n"

/* What the compilers cannot check, and the limits at which they would reject the code. */
static void test_forms_that_microsoft_requires(void **state) {
    static const struct {
        const char *shader, *pattern;
        uint8_t next_stage, linked_register; /* If it is linked: what the next stage reads. */
    } cases[] = {
        {"ps_4_1\ndcl_input_ps_siv linear noperspective sample v0.xy, position\n"
         "dcl_output o0.xy\nmov o0.xy, v0\nret",
         "noperspective sample float4 position"},
        {"ps_4_0\ndcl_input_ps_siv linear noperspective centroid v0.xy, position\n"
         "dcl_output o0.xy\nmov o0.xy, v0\nret",
         "noperspective centroid float4 position"},
        {GEOMETRY "dcl_output_siv o1.x, rendertarget_array_index\n"
                  "dcl_output_sgv o1.y, primitive_id\ndcl_maxout 1\nemit\nret",
         "(?s)SV_PrimitiveID;.*SV_RenderTargetArrayIndex"},
        {"ps_4_0\ndcl_input_ps_sgv constant v1.x, is_front_face\n"
         "dcl_input_ps_sgv constant v1.y, primitive_id\n"
         "dcl_output o0.xy\nmov o0.xy, v1\nret",
         "SV_PrimitiveID, .*SV_IsFrontFace"},
        {GEOMETRY "dcl_output o1.xyzw\ndcl_maxout 85\nemit\nret", "maxvertexcount\\(85\\)",
         SLUICE_STAGE_PIXEL, 1},
        {GEOMETRY "dcl_output o1.xyzw\ndcl_maxout 86\nemit\nret", nullptr, SLUICE_STAGE_PIXEL, 1},
        {"ps_5_0\ndcl_uav_raw u1\ndcl_output o0\nstore_raw u1.x, l(0), l(1)\nmov o0, l(0)\nret",
         "register\\(u1\\)"},
        {"ps_5_0\ndcl_uav_raw u0\ndcl_output o0\nstore_raw u0.x, l(0), l(1)\nmov o0, l(0)\nret",
         nullptr},
        {HULL "dcl_output o25.xyzw\nmov o25, l(1)\nret", "PATCH25", SLUICE_STAGE_DOMAIN, 25},
        {HULL "dcl_output o26.xyzw\nmov o26, l(1)\nret", nullptr, SLUICE_STAGE_DOMAIN, 26},
    };
    struct validator *validator = *state;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        char *text = (char *)cases[i].shader;
        validator->state = (sluice_state){.flags = cases[i].next_stage ? SLUICE_STATE_LINKED : 0,
                                          .neighbours.next_stage = cases[i].next_stage};
        sluice_neighbours *next = &validator->state.neighbours;
        uint8_t *inputs =
            next->next_stage == SLUICE_STAGE_DOMAIN ? next->patch_inputs : next->inputs;
        if (next->next_stage)
            inputs[cases[i].linked_register] = SLUICE_INTERPOLATION_LINEAR | SLUICE_COMPONENT_FLOAT
                                                                                 << 4;
        const sluice_diagnostic *result =
            judge(validator, &(struct shader_file){text, text, strlen(text)});
        if (result->code != (cases[i].pattern ? SLUICE_OK : SLUICE_E_UNSUPPORTED))
            fail_msg("%s\n%s", text, result->message);
        const char *code = validator_result(validator, 0)->code.data;
        if (cases[i].pattern && !text_has(code, "%s", cases[i].pattern))
            fail_msg("%s\nlacks %s", code, cases[i].pattern);
    }
    expect_no_faults();
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_validator, close_validator)

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        TEST(test_real_d3d9_shaders),
        TEST(test_real_dxbc_shaders),
        TEST(test_real_tgsi_shaders),
        TEST(test_real_shaders_of_effects),
        TEST(test_own_d3d9_seeds),
        TEST(test_own_dxbc_seeds),
        TEST(test_own_tgsi_seeds),
        TEST(test_shaders_that_a_compiler_once_rejected),
        TEST(test_random_d3d9_is_valid_if_accepted),
        TEST(test_random_dxbc_is_valid_if_accepted),
        TEST(test_damaged_dxbc_is_valid_if_accepted),
        TEST(test_linked_signatures_match_in_order),
        TEST(test_forms_that_microsoft_requires),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
