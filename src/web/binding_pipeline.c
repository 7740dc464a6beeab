/* sluice_translate_pipeline(), for lib/session.js. */
#include <stdlib.h>
#include <string.h>

#include "web/binding.h"

/* The memory of one input. */
struct input_block {
    sluice_override overrides[SLUICE_OVERRIDE_COUNT];
    char bytes[];
};

void EXPORT(web_clear_pipeline_inputs)(struct session *session) {
    for (; session->input_count > 0; session->input_count--)
        free((void *)session->inputs[session->input_count - 1].overrides);
}

/* Adds an input with the overrides of the current settings, and the constant buffer sizes in the
 * scratch. Its result is the memory to which the caller copies the `size` bytes of the shader. */
bool EXPORT(web_add_pipeline_input)(struct session *session, size_t size) {
    static const sluice_diagnostic no_memory = {SLUICE_E_MEMORY, .message = "out of memory"};
    static const sluice_diagnostic too_many = {SLUICE_E_ARGUMENT,
                                               .message = "a pipeline has at most 5 shaders"};
    if (session->input_count == MAX_PIPELINE_INPUTS)
        return session_fail(session, &too_many);
    struct input_block *block = size <= PTRDIFF_MAX ? malloc(sizeof *block + size) : nullptr;
    if (!block)
        return session_fail(session, &no_memory);
    sluice_pipeline_input *input = &session->inputs[session->input_count++];
    *input = (sluice_pipeline_input){.bytes = block->bytes,
                                     .size = size,
                                     .overrides = block->overrides,
                                     .override_count = SLUICE_OVERRIDE_COUNT};
    memcpy(block->overrides, session->settings.state.overrides, sizeof block->overrides);
    memcpy(input->constant_buffer_sizes, session->scratch.words,
           sizeof input->constant_buffer_sizes);
    return session_give(session, block->bytes, size);
}

bool EXPORT(web_translate_pipeline)(struct session *session, enum translator_task task) {
    return session_check(session, sluice_translate_pipeline(
                                      session->translator,
                                      task == TASK_VALIDATE ? nullptr : session->profile,
                                      session->inputs, session->input_count, &session->pipeline));
}

size_t EXPORT(web_get_failed_input)(const struct session *session) {
    return session->pipeline.failed_input_index;
}

/* False if the pipeline lacks the stage. */
bool EXPORT(web_get_stage_code)(struct session *session, uint32_t stage) {
    const sluice_pipeline_stage *result = &session->pipeline.stages[stage];
    return result->reflection && session_give(session, result->code.data, result->code.size);
}

bool EXPORT(web_get_stage_reflection)(struct session *session, uint32_t stage) {
    sluice_output json;
    return session_check(session,
                         sluice_get_stage_reflection_json(session->translator, stage, &json)) &&
           session_give(session, json.data, json.size);
}
