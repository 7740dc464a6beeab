/* sluice_translate_pipeline() and sluice_link(). */
#include "unit/unit.h"

enum { MAX_INPUTS = 6 };

static const char vertex_shader[] =
    "vs_4_0\ndcl_constantbuffer cb0[2], dynamicIndexed\ndcl_input v0\n"
    "dcl_output_siv o0, position\ndcl_output o1\nmov o0, v0\nmov o1, cb0[v0.x]\nret";
static const char pixel_shader[] =
    "ps_4_0\ndcl_constantbuffer cb0[3], dynamicIndexed\ndcl_input_ps constant v2\n"
    "dcl_output o0\nmov o0, cb0[v2.x]\nret";
static const char geometry_shader[] =
    "gs_4_0\ndcl_input v[1][1]\ndcl_inputprimitive point\ndcl_outputtopology pointlist\n"
    "dcl_output_siv o0, position\ndcl_maxout 1\nmov o0, v[0][1]\nemit\nret";
static const char hull_shader[] =
    "hs_5_0\nhs_decls\ndcl_input_control_point_count 3\ndcl_output_control_point_count 3\n"
    "dcl_tessellator_domain domain_tri\ndcl_tessellator_partitioning partitioning_fractional_odd\n"
    "dcl_tessellator_output_primitive output_triangle_cw\nhs_fork_phase\nret";
#define DOMAIN_SHADER(domain)                                                             \
    "ds_5_0\ndcl_input_control_point_count 3\ndcl_tessellator_domain domain_" domain "\n" \
    "dcl_input vicp[3][0]\ndcl_output o1\nmov o1, vicp[0][0]\nret"
static const char compute_shader[] = "cs_5_0\ndcl_thread_group 1, 1, 1\nret";

static sluice_pipeline_input make_input(const char *text) {
    return (sluice_pipeline_input){.bytes = text, .size = strlen(text)};
}

/* `texts` ends at its first null entry. */
static sluice_status translate_texts(sluice_translator *translator, const char *profile,
                                     const char *const texts[MAX_INPUTS],
                                     sluice_pipeline *pipeline) {
    sluice_pipeline_input inputs[MAX_INPUTS];
    size_t count = 0;
    for (; count < MAX_INPUTS && texts[count]; count++)
        inputs[count] = make_input(texts[count]);
    return sluice_translate_pipeline(translator, profile, inputs, count, pipeline);
}

static void test_any_order_equals_manual_linking(void **state) {
    static const uint32_t stages[] = {SLUICE_STAGE_PIXEL, SLUICE_STAGE_GEOMETRY,
                                      SLUICE_STAGE_DOMAIN, SLUICE_STAGE_HULL, SLUICE_STAGE_VERTEX};
    const char *const last_to_first[] = {pixel_shader, geometry_shader, (DOMAIN_SHADER("tri")),
                                         hull_shader, vertex_shader};
    enum { COUNT = G_N_ELEMENTS(stages) };
    sluice_translator *manual = sluice_create(nullptr);
    for (size_t rotation = 0; rotation < COUNT; rotation++) {
        const char *texts[MAX_INPUTS] = {};
        for (size_t i = 0; i < COUNT; i++)
            texts[(2 * i + rotation) % COUNT] = last_to_first[i];
        sluice_pipeline pipeline;
        assert_int_equal(translate_texts(*state, "glsl450", texts, &pipeline), SLUICE_OK);
        assert_null(pipeline.stages[SLUICE_STAGE_COMPUTE].reflection);

        sluice_state linked = {};
        assert_int_equal(translate_text(manual, nullptr, hull_shader), SLUICE_OK);
        sluice_link_hull(&linked, sluice_get_reflection(manual));
        for (size_t i = 0; i < COUNT; i++) {
            const sluice_pipeline_stage *actual = &pipeline.stages[stages[i]];
            sluice_output expected, expected_json, actual_json;
            assert_int_equal(sluice_set_state(manual, &linked), SLUICE_OK);
            assert_int_equal(sluice_translate(manual, "glsl450", last_to_first[i],
                                              strlen(last_to_first[i]), &expected),
                             SLUICE_OK);
            sluice_link(&linked, sluice_get_reflection(manual));
            assert_int_equal(actual->input_index, (2 * i + rotation) % COUNT);
            assert_int_equal(actual->reflection->stage, stages[i]);
            assert_string_equal(actual->code.data, expected.data);
            assert_int_equal(sluice_get_reflection_json(manual, &expected_json), SLUICE_OK);
            assert_int_equal(sluice_get_stage_reflection_json(*state, stages[i], &actual_json),
                             SLUICE_OK);
            assert_string_equal(actual_json.data, expected_json.data);
        }
    }
    sluice_destroy(manual);
}

static void test_invalid_pipelines_name_the_input(void **state) {
    static const struct {
        const char *texts[MAX_INPUTS];
        sluice_status status;
        size_t input_index;
        const char *message;
    } cases[] = {
        {{vertex_shader, pixel_shader, vertex_shader},
         SLUICE_E_PIPELINE,
         2,
         "already has a vertex"},
        {{pixel_shader}, SLUICE_E_PIPELINE, 0, "no vertex shader"},
        {{vertex_shader, compute_shader}, SLUICE_E_PIPELINE, 1, "compute shader cannot share"},
        {{vertex_shader, hull_shader}, SLUICE_E_PIPELINE, 1, "no domain shader"},
        {{DOMAIN_SHADER("tri"), vertex_shader}, SLUICE_E_PIPELINE, 0, "no hull shader"},
        {{vertex_shader, DOMAIN_SHADER("quad"), hull_shader}, SLUICE_E_PIPELINE, 1, "quad patches"},
        {{pixel_shader, "vs_2_0\nmov oPos, c0"}, SLUICE_E_PIPELINE, 1, "pixel shader is DXBC"},
        {{vertex_shader, "ps_2_0\nmov oC0, r40"}, SLUICE_E_REGISTER, 1, "r40"},
        {{vertex_shader, geometry_shader}, SLUICE_E_UNSUPPORTED, 1, "geometry"},
        {{nullptr}, SLUICE_E_ARGUMENT, 0, "no inputs"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        sluice_pipeline pipeline;
        sluice_output json;
        assert_int_equal(translate_texts(*state, "essl300", cases[i].texts, &pipeline),
                         cases[i].status);
        const sluice_diagnostic *diagnostic = sluice_get_diagnostic(*state);
        assert_contains(diagnostic->message, cases[i].message);
        assert_true(cases[i].status != SLUICE_E_REGISTER || diagnostic->line == 2);
        assert_int_equal(pipeline.failed_input_index, cases[i].input_index);
        for (uint32_t stage = 0; stage < SLUICE_STAGE_COUNT; stage++) {
            assert_null(pipeline.stages[stage].code.data);
            assert_int_equal(sluice_get_stage_reflection_json(*state, stage, &json),
                             SLUICE_E_ARGUMENT);
        }
    }
}

static void test_single_stage_pipelines(void **state) {
    sluice_pipeline pipeline;
    assert_int_equal(
        translate_texts(*state, "spirv", (const char *[MAX_INPUTS]){compute_shader}, &pipeline),
        SLUICE_OK);
    assert_true(pipeline.stages[SLUICE_STAGE_COMPUTE].code.size > 0);
    assert_int_equal(
        translate_texts(*state, "spirv", (const char *[MAX_INPUTS]){vertex_shader}, &pipeline),
        SLUICE_OK);
    assert_int_equal(pipeline.stages[SLUICE_STAGE_VERTEX].reflection->dxbc->output_count, 0);
}

static const sluice_binding *get_first_binding(const sluice_pipeline *pipeline, uint32_t stage) {
    return &pipeline->stages[stage].reflection->dxbc->bindings[0];
}

static void test_buffer_sizes_and_overrides_apply_per_stage(void **state) {
    const sluice_binding_key cb0 = {.kind = SLUICE_BINDING_CONSTANTS};
    sluice_pipeline_input inputs[] = {make_input(vertex_shader), make_input(pixel_shader)};
    sluice_pipeline pipeline;
    inputs[0].constant_buffer_sizes[0] = 100;
    assert_int_equal(sluice_translate_pipeline(*state, "spirv", inputs, 2, &pipeline), SLUICE_OK);
    assert_int_equal(get_first_binding(&pipeline, SLUICE_STAGE_VERTEX)->vectors, 7);
    assert_int_equal(get_first_binding(&pipeline, SLUICE_STAGE_PIXEL)->vectors, 3);

    sluice_set_state(*state, &(sluice_state){.overrides = {{cb0, .vectors = 50}}});
    inputs[0].constant_buffer_sizes[0] = 1 << 20;
    inputs[0].overrides = &(sluice_override){cb0, .remap = 1, .set = 3, .binding = 9};
    inputs[0].override_count = 1;
    assert_int_equal(sluice_translate_pipeline(*state, "spirv", inputs, 2, &pipeline), SLUICE_OK);
    assert_int_equal(get_first_binding(&pipeline, SLUICE_STAGE_VERTEX)->vectors, 4096);
    assert_int_equal(get_first_binding(&pipeline, SLUICE_STAGE_VERTEX)->binding, 9);
    assert_int_equal(get_first_binding(&pipeline, SLUICE_STAGE_PIXEL)->vectors, 50);
    assert_int_equal(get_first_binding(&pipeline, SLUICE_STAGE_PIXEL)->set, 1);
}

/* Grows a fixed buffer until the pipeline fits; every smaller size must fail cleanly. */
static void test_memory_exhaustion_is_an_error(void **) {
    enum { STEP = 8 << 10, MAX_SIZE = 1 << 20 };
    g_autofree char *buffer = g_malloc(MAX_SIZE);
    const char *const texts[MAX_INPUTS] = {vertex_shader, pixel_shader};
    sluice_status status = SLUICE_E_MEMORY;
    size_t size = 8 * STEP;
    for (; status == SLUICE_E_MEMORY && size <= MAX_SIZE; size += STEP) {
        sluice_translator *translator =
            sluice_create(&(sluice_memory){.buffer = buffer, .buffer_size = size});
        sluice_pipeline pipeline;
        status = translate_texts(translator, "spirv", texts, &pipeline);
        sluice_destroy(translator);
    }
    assert_int_equal(status, SLUICE_OK);
    assert_true(size > 9 * STEP);
}

static void test_previous_output_can_be_an_input(void **state) {
    sluice_output code;
    assert_int_equal(sluice_assemble(*state, pixel_shader, strlen(pixel_shader), &code), SLUICE_OK);
    const sluice_pipeline_input inputs[] = {make_input(vertex_shader),
                                            {.bytes = code.data, .size = code.size}};
    sluice_pipeline pipeline;
    assert_int_equal(sluice_translate_pipeline(*state, "wgsl", inputs, 2, &pipeline), SLUICE_OK);
    assert_contains(pipeline.stages[SLUICE_STAGE_VERTEX].code.data, "ps_in2");
}

static void test_linking_null_removes_the_link(void **state) {
    const sluice_state unlinked = {.flags = SLUICE_STATE_FLAT};
    const char *const consumers[] = {pixel_shader, hull_shader, "ps_2_0\ndcl t1\nmov oC0, t1"};
    for (size_t i = 0; i < G_N_ELEMENTS(consumers); i++) {
        sluice_state actual = unlinked;
        assert_int_equal(translate_text(*state, "glsl450", consumers[i]), SLUICE_OK);
        sluice_link(&actual, sluice_get_reflection(*state));
        sluice_link_hull(&actual, sluice_get_reflection(*state));
        assert_true(actual.flags & SLUICE_STATE_LINKED);
        sluice_link(&actual, nullptr);
        sluice_link_hull(&actual, nullptr);
        assert_memory_equal(&actual, &unlinked, sizeof actual);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_TRANSLATOR(test_any_order_equals_manual_linking),
        WITH_TRANSLATOR(test_invalid_pipelines_name_the_input),
        WITH_TRANSLATOR(test_single_stage_pipelines),
        WITH_TRANSLATOR(test_buffer_sizes_and_overrides_apply_per_stage),
        cmocka_unit_test(test_memory_exhaustion_is_an_error),
        WITH_TRANSLATOR(test_previous_output_can_be_an_input),
        WITH_TRANSLATOR(test_linking_null_removes_the_link),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
