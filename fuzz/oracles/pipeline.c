/* A pipeline gives what translating and linking its stages one by one gives. */
#include <string.h>

#include "oracles.h"
#include "outcome.h"
#include "reflection.h"
#include "require.h"

#define TRIANGLE_PATCH "dcl_input_control_point_count 3\ndcl_tessellator_domain domain_tri\n"

/* Shaders that complete a pipeline around the input, by source and stage. */
static const char *const companions[][SLUICE_STAGE_COUNT] = {
    [SLUICE_SOURCE_D3D9] = {"vs_3_0\ndcl_position v0\ndcl_position o0\ndcl_tangent7 o1\n"
                            "mov o0, v0\nmov o1, v0",
                            "ps_3_0\ndcl_color v0\ndcl_normal5 v1\nadd oC0, v0, v1"},
    [SLUICE_SOURCE_DXBC] = {"vs_5_0\ndcl_output o1.xyzw\nmov o1, l(1)\nret",
                            "ps_5_0\ndcl_input_ps linear v2.xy\ndcl_output o0.xy\n"
                            "mov o0.xy, v2\nret",
                            [SLUICE_STAGE_HULL] =
                                "hs_5_0\nhs_decls\n" TRIANGLE_PATCH
                                "dcl_output_control_point_count 3\n"
                                "dcl_tessellator_partitioning partitioning_integer\n"
                                "dcl_tessellator_output_primitive output_triangle_cw\n"
                                "hs_fork_phase\nret",
                            [SLUICE_STAGE_DOMAIN] = "ds_5_0\n" TRIANGLE_PATCH "ret"},
    [SLUICE_SOURCE_TGSI] = {"VERT\nDCL IN[0]\nDCL OUT[0], GENERIC[40]\nMOV OUT[0], IN[0]\nEND",
                            "FRAG\nDCL IN[0], GENERIC[1], LINEAR\nDCL OUT[0], COLOR\n"
                            "MOV OUT[0], IN[0]\nEND"}};

/* Appends the companions of `inputs[0]`, and returns the number of inputs. */
static size_t add_companions(sluice_pipeline_input *inputs, const sluice_reflection *shader) {
    bool tessellates = shader->stage == SLUICE_STAGE_HULL || shader->stage == SLUICE_STAGE_DOMAIN;
    size_t count = 1;
    for (uint32_t stage = 0; stage < SLUICE_STAGE_COUNT; stage++) {
        const char *text = companions[shader->source][stage];
        if (text && stage != shader->stage && shader->stage != SLUICE_STAGE_COMPUTE &&
            (stage <= SLUICE_STAGE_PIXEL || tessellates))
            inputs[count++] = (sluice_pipeline_input){.bytes = text, .size = strlen(text)};
    }
    return count;
}

static void compare_with_single_stages(const struct knobs *knobs, const char *profile,
                                       const sluice_pipeline_input *inputs,
                                       const sluice_pipeline *pipeline) {
    static const uint8_t last_to_first[] = {SLUICE_STAGE_COMPUTE,  SLUICE_STAGE_PIXEL,
                                            SLUICE_STAGE_GEOMETRY, SLUICE_STAGE_DOMAIN,
                                            SLUICE_STAGE_HULL,     SLUICE_STAGE_VERTEX};
    AUTO_SESSION session;
    session_open(&session, knobs, MEMORY_CLEAN);
    sluice_state state = knobs->state;
    sluice_link(&state, nullptr);
    sluice_link_hull(&state, pipeline->stages[SLUICE_STAGE_HULL].reflection);
    state.flags |= SLUICE_STATE_LINKED;
    state.neighbours.next_stage = SLUICE_STAGE_PIXEL;
    for (size_t i = 0; i < G_N_ELEMENTS(last_to_first); i++) {
        const sluice_pipeline_stage *stage = &pipeline->stages[last_to_first[i]];
        if (!stage->reflection)
            continue;
        check_reflection(stage->reflection);
        const sluice_pipeline_input *input = &inputs[stage->input_index];
        sluice_output code;
        REQUIRE(sluice_set_state(session.translator, &state) == SLUICE_OK);
        REQUIRE(sluice_translate(session.translator, profile, input->bytes, input->size, &code) ==
                SLUICE_OK);
        REQUIRE(code.size == stage->code.size);
        REQUIRE(code.size == 0 || memcmp(code.data, stage->code.data, code.size) == 0);
        sluice_link(&state, stage->reflection);
    }
}

void check_pipeline(const char *profile, const uint8_t *shader, const struct knobs *knobs,
                    const sluice_reflection *reflection) {
    sluice_pipeline_input inputs[SLUICE_STAGE_COUNT] = {
        {.bytes = shader, .size = knobs->shader_size}};
    size_t input_count = reflection ? add_companions(inputs, reflection) : 1;
    bool sets_buffer_size = knobs->mistakes[1] % 4 == 3;
    if (sets_buffer_size)
        inputs[0].constant_buffer_sizes[knobs->mistakes[2] % 4] = knobs->mistakes[3] * 300U;

    AUTO_SESSION session;
    session_open(&session, knobs, knobs->memory_size % 2 ? MEMORY_SHORT : MEMORY_DIRTY);
    if (!session.translator)
        return;
    sluice_pipeline pipeline;
    if (sluice_translate_pipeline(session.translator, profile, inputs, input_count, &pipeline) !=
        SLUICE_OK) {
        check_refusal(&session, sluice_get_diagnostic(session.translator));
        REQUIRE(pipeline.failed_input_index < input_count);
        return;
    }
    if (!sets_buffer_size)
        compare_with_single_stages(knobs, profile, inputs, &pipeline);
    sluice_output json;
    if (reflection &&
        sluice_get_stage_reflection_json(session.translator, reflection->stage, &json) == SLUICE_OK)
        check_json(pipeline.stages[reflection->stage].reflection, json.data, json.size);
}
