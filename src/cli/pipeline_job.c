#include "cli/pipeline_job.h"

#include <string.h>

#include "cli/source.h"
#include "cli/trailing.h"

/* Reads one input, and validates it to learn its stage. An invalid shader is left for
 * sluice_translate_pipeline() to report. False if `verdict` has become a failure. */
static bool prepare_input(const struct pipeline_job *job, struct source *source,
                          sluice_pipeline_input *input, struct verdict *verdict) {
    sluice_translator *translator = job->request.translator;
    read_remaining(source, &job->request.settings.options.limits);
    verdict->read_error = source->error;
    *input = (sluice_pipeline_input){source->bytes.data, .size = source->bytes.size};
    if (source->error != 0)
        return false;
    if (sluice_translate(translator, nullptr, input->bytes, input->size, nullptr) != SLUICE_OK)
        return true;
    const sluice_reflection *shader = sluice_get_reflection(translator);
    for (size_t slot = 0; slot < SLUICE_CONSTANT_BUFFER_COUNT; slot++) {
        uint32_t size = job->buffer_sizes->by_stage[shader->stage][slot];
        input->constant_buffer_sizes[slot] = size ? size : job->buffer_sizes->all_stages[slot];
    }
    check_preshader(&job->request, shader->flags & SLUICE_SHADER_HAS_PRESHADER, verdict);
    check_trailing_data(translator, &source->bytes, shader->bytecode_size, verdict);
    return verdict->code == SLUICE_OK;
}

static void translate_stages(const struct pipeline_job *job, const sluice_pipeline_input *inputs,
                             struct channel *channel, struct pipeline_record *record) {
    sluice_translator *translator = job->request.translator;
    sluice_pipeline pipeline;
    sluice_status status = sluice_translate_pipeline(translator, job->request.profile, inputs,
                                                     job->input_count, &pipeline);
    size_t index = pipeline.failed_input_index;
    for (uint32_t stage = 0; status == SLUICE_OK && stage < SLUICE_STAGE_COUNT; stage++) {
        const sluice_pipeline_stage *result = &pipeline.stages[stage];
        if (!result->reflection)
            continue;
        index = result->input_index;
        record->stages[index] = stage;
        uint32_t first_part = (uint32_t)index * PIPELINE_PARTS_PER_INPUT;
        sluice_output json;
        status = sluice_get_stage_reflection_json(translator, stage, &json);
        send_piece(channel, first_part + PIPELINE_CODE, result->code.data, result->code.size);
        send_piece(channel, first_part + PIPELINE_REFLECTION, json.data, json.size);
    }
    if (status != SLUICE_OK)
        set_diagnostic(&record->verdicts[index], sluice_get_diagnostic(translator));
}

void run_pipeline_job(const void *context, struct channel *channel) {
    const struct pipeline_job *job = context;
    struct source sources[SLUICE_STAGE_COUNT] = {};
    sluice_pipeline_input inputs[SLUICE_STAGE_COUNT];
    struct pipeline_record record;
    memset(&record, 0, sizeof record);
    bool is_ready = true;
    for (size_t i = 0; is_ready && i < job->input_count; i++) {
        sources[i].descriptor = job->inputs[i];
        is_ready = prepare_input(job, &sources[i], &inputs[i], &record.verdicts[i]);
    }
    if (is_ready)
        translate_stages(job, inputs, channel, &record);
    send_record(channel, &record, sizeof record);
    for (size_t i = 0; i < job->input_count; i++)
        buffer_free(&sources[i].bytes);
}
