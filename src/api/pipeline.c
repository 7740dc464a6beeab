/* Translates the stages of one draw from the last to the first, and links each to the next.
 *
 * Every stage has a translator of its own, so that all results stay valid together. Those
 * translators allocate from the arena of the host's translator, and disappear when it is reset. */
#include "api/translator_internal.h"
#include "base/child_arena.h"

enum { VECTOR_BYTES = 16, MAX_BUFFER_BYTES = 4096 * VECTOR_BYTES };

static const char *const stage_names[SLUICE_STAGE_COUNT] = {"vertex", "pixel",  "geometry",
                                                            "hull",   "domain", "compute"};

struct pipeline_job {
    sluice_translator *owner;
    struct diag *diag; /* The owner's. */
    const sluice_pipeline_input *inputs;
    sluice_pipeline *result;
    sluice_state state; /* Linked to the stage that was translated last. */
};

/* Copies the failure of a stage's translator, if it has one. Returns whether it succeeded. */
static bool check_status(struct diag *diag, const sluice_translator *translator) {
    const sluice_diagnostic *failure = sluice_get_diagnostic(translator);
    if (failure->code == SLUICE_OK)
        return true;
    diag->at = (struct place){(uint32_t)failure->offset, failure->line, failure->column};
    return diag_fail(diag, failure->code, "%s", failure->message);
}

static bool has_stage(const struct pipeline_job *job, uint32_t stage) {
    return job->owner->stage_translators[stage] != nullptr;
}

static void select_stage_input(const struct pipeline_job *job, uint32_t stage) {
    job->result->failed_input_index = job->result->stages[stage].input_index;
}

/* Validates one input, which reveals its stage. */
static bool add_input(struct pipeline_job *job, size_t index) {
    const sluice_pipeline_input *input = &job->inputs[index];
    job->result->failed_input_index = index;
    if (input->reserved[0] || input->reserved[1] || input->reserved[2] || input->reserved[3])
        return diag_fail(job->diag, SLUICE_E_ARGUMENT, "the input's reserved field is not zero");
    if (!input->overrides && input->override_count > 0)
        return diag_fail(job->diag, SLUICE_E_ARGUMENT, "override_count is set without overrides");
    const sluice_memory memory = arena_get_child_memory(&job->owner->arena);
    sluice_translator *translator = sluice_create(&memory);
    if (!translator)
        return diag_fail(job->diag, SLUICE_E_MEMORY, "out of memory");
    sluice_set_options(translator, &job->owner->next.options);
    sluice_set_state(translator, &job->state);
    sluice_translate(translator, nullptr, input->bytes, input->size, nullptr);
    if (!check_status(job->diag, translator))
        return false;

    uint32_t stage = sluice_get_reflection(translator)->stage;
    if (has_stage(job, stage))
        return diag_fail(job->diag, SLUICE_E_PIPELINE, "the pipeline already has a %s shader",
                         stage_names[stage]);
    job->owner->stage_translators[stage] = translator;
    job->result->stages[stage].input_index = index;
    return true;
}

static bool require_companion(const struct pipeline_job *job, uint32_t stage, uint32_t companion) {
    if (!has_stage(job, stage) || has_stage(job, companion))
        return true;
    select_stage_input(job, stage);
    return diag_fail(job->diag, SLUICE_E_PIPELINE, "the pipeline has a %s shader, but no %s shader",
                     stage_names[stage], stage_names[companion]);
}

static bool check_stages(const struct pipeline_job *job, size_t input_count) {
    if (has_stage(job, SLUICE_STAGE_COMPUTE) && input_count > 1) {
        select_stage_input(job, SLUICE_STAGE_COMPUTE);
        return diag_fail(job->diag, SLUICE_E_PIPELINE,
                         "a compute shader cannot share a pipeline with other stages");
    }
    for (uint32_t stage = SLUICE_STAGE_PIXEL; stage < SLUICE_STAGE_COMPUTE; stage++) {
        if (!require_companion(job, stage, SLUICE_STAGE_VERTEX))
            return false;
    }
    return require_companion(job, SLUICE_STAGE_HULL, SLUICE_STAGE_DOMAIN) &&
           require_companion(job, SLUICE_STAGE_DOMAIN, SLUICE_STAGE_HULL);
}

/* TGSI declares the domain only in the domain shader. */
static bool link_tessellator(struct pipeline_job *job) {
    static const char *const domain_names[] = {"", "isoline", "triangle", "quad"};
    sluice_translator *const *translators = job->owner->stage_translators;
    if (!has_stage(job, SLUICE_STAGE_HULL))
        return true;
    const sluice_reflection *hull = sluice_get_reflection(translators[SLUICE_STAGE_HULL]);
    uint32_t domain = sluice_get_reflection(translators[SLUICE_STAGE_DOMAIN])->dxbc->domain;
    sluice_link_hull(&job->state, hull);
    select_stage_input(job, SLUICE_STAGE_DOMAIN);
    return hull->dxbc->domain == 0 || hull->dxbc->domain == domain ||
           diag_fail(job->diag, SLUICE_E_PIPELINE,
                     "the domain shader takes %s patches, but the hull shader makes %s patches",
                     domain_names[domain], domain_names[hull->dxbc->domain]);
}

/* The entry of `state` with this key, which is added if it is new. Null if the list is full. */
static sluice_override *find_or_add_override(sluice_state *state, sluice_binding_key key,
                                             struct diag *diag) {
    for (size_t i = 0; i < SLUICE_OVERRIDE_COUNT; i++) {
        sluice_override *entry = &state->overrides[i];
        if (entry->key.kind == 0) {
            memset(entry, 0, (SLUICE_OVERRIDE_COUNT - i) * sizeof *entry);
            entry->key = key;
        }
        if (memcmp(&entry->key, &key, sizeof key) == 0)
            return entry;
    }
    diag_fail(diag, SLUICE_E_ARGUMENT,
              "the stage has more than %u overrides and constant buffer sizes",
              (unsigned)SLUICE_OVERRIDE_COUNT);
    return nullptr;
}

static bool merge_overrides(sluice_state *state, const sluice_pipeline_input *input,
                            struct diag *diag) {
    for (size_t i = 0; i < input->override_count && input->overrides[i].key.kind; i++) {
        sluice_override *entry = find_or_add_override(state, input->overrides[i].key, diag);
        if (!entry)
            return false;
        *entry = input->overrides[i];
    }
    for (uint32_t slot = 0; slot < SLUICE_CONSTANT_BUFFER_COUNT; slot++) {
        /* A shader sees only the first 64 KiB of a larger buffer. */
        uint32_t size = min_u32(input->constant_buffer_sizes[slot], MAX_BUFFER_BYTES);
        if (size == 0)
            continue;
        sluice_binding_key key = {.kind = SLUICE_BINDING_CONSTANTS, .index = slot};
        sluice_override *entry = find_or_add_override(state, key, diag);
        if (!entry)
            return false;
        entry->vectors = (uint16_t)((size + VECTOR_BYTES - 1) / VECTOR_BYTES);
    }
    return true;
}

/* Not inlined, so that its copy of the state is off the stack during the translation. */
static NOINLINE bool configure_stage(const struct pipeline_job *job, sluice_translator *translator,
                                     const sluice_pipeline_input *input) {
    sluice_options options = job->owner->next.options;
    options.flags |= SLUICE_OPTION_NO_CHECKSUM; /* Validation has verified it. */
    sluice_set_options(translator, &options);
    sluice_state state = job->state;
    if (!merge_overrides(&state, input, job->diag))
        return false;
    sluice_set_state(translator, &state);
    return check_status(job->diag, translator);
}

static bool translate_stage(struct pipeline_job *job, const char *profile, uint32_t stage) {
    sluice_translator *translator = job->owner->stage_translators[stage];
    sluice_pipeline_stage *result = &job->result->stages[stage];
    const sluice_pipeline_input *input = &job->inputs[result->input_index];
    select_stage_input(job, stage);
    if (!configure_stage(job, translator, input))
        return false;
    sluice_translate(translator, profile, input->bytes, input->size, &result->code);
    if (!check_status(job->diag, translator))
        return false;
    result->reflection = sluice_get_reflection(translator);
    sluice_link(&job->state, result->reflection);
    return true;
}

/* The profile decides whether a container counts as DXBC or as its level-9 variant, so sources are
 * compared after translation. */
static bool check_source(const struct pipeline_job *job, const sluice_reflection *producer,
                         const sluice_reflection *consumer) {
    static const char *const source_names[] = {"Direct3D 9 or level-9 code", "DXBC", "TGSI"};
    return !consumer || producer->source == consumer->source ||
           diag_fail(job->diag, SLUICE_E_PIPELINE, "the %s shader is %s, but the %s shader is %s",
                     stage_names[producer->stage], source_names[producer->source],
                     stage_names[consumer->stage], source_names[consumer->source]);
}

static bool translate_stages(struct pipeline_job *job, const char *profile) {
    static const uint8_t last_to_first[] = {SLUICE_STAGE_COMPUTE,  SLUICE_STAGE_PIXEL,
                                            SLUICE_STAGE_GEOMETRY, SLUICE_STAGE_DOMAIN,
                                            SLUICE_STAGE_HULL,     SLUICE_STAGE_VERTEX};
    const sluice_reflection *consumer = nullptr;
    for (size_t i = 0; i < COUNT_OF(last_to_first); i++) {
        uint32_t stage = last_to_first[i];
        if (!has_stage(job, stage))
            continue;
        if (!translate_stage(job, profile, stage) ||
            !check_source(job, job->result->stages[stage].reflection, consumer))
            return false;
        consumer = job->result->stages[stage].reflection;
    }
    return true;
}

static bool run_job(struct pipeline_job *job, const char *profile, size_t input_count) {
    if (profile && !find_profile(profile))
        return diag_fail(job->diag, SLUICE_E_PROFILE, "there is no such profile in this build");
    if (!job->inputs || input_count == 0)
        return diag_fail(job->diag, SLUICE_E_ARGUMENT, "the pipeline has no inputs");

    bool reads_previous_output = false;
    for (size_t i = 0; i < input_count; i++)
        reads_previous_output |= arena_holds(&job->owner->arena, job->inputs[i].bytes);
    if (!reads_previous_output)
        arena_reset(&job->owner->arena);

    /* The last stage is linked to a rasterizer that reads no varying. */
    sluice_link_hull(&job->state, nullptr);
    sluice_link(&job->state, nullptr);
    job->state.flags |= SLUICE_STATE_LINKED;
    job->state.neighbours.next_stage = SLUICE_STAGE_PIXEL;
    for (size_t i = 0; i < input_count; i++) {
        if (!add_input(job, i))
            return false;
    }
    return check_stages(job, input_count) && link_tessellator(job) &&
           translate_stages(job, profile);
}

sluice_status sluice_translate_pipeline(sluice_translator *translator, const char *profile,
                                        const sluice_pipeline_input *inputs, size_t input_count,
                                        sluice_pipeline *pipeline) {
    sluice_pipeline result = {};
    struct pipeline_job job = {translator, &translator->diag, inputs, &result,
                               translator->next.state};
    diag_reset(job.diag);
    memset(translator->stage_translators, 0, sizeof translator->stage_translators);
    bool succeeded = run_job(&job, profile, input_count);
    translator->phase = succeeded ? PIPELINE_SUCCEEDED : IDLE;
    if (succeeded)
        result.failed_input_index = 0;
    else
        memset(result.stages, 0, sizeof result.stages);
    if (pipeline)
        *pipeline = result;
    return job.diag->first.code;
}

sluice_status sluice_get_stage_reflection_json(sluice_translator *translator, uint32_t stage,
                                               sluice_output *out) {
    *out = (sluice_output){nullptr, 0};
    if (translator->phase != PIPELINE_SUCCEEDED || stage >= SLUICE_STAGE_COUNT ||
        !translator->stage_translators[stage])
        return SLUICE_E_ARGUMENT;
    diag_reset(&translator->diag);
    sluice_get_reflection_json(translator->stage_translators[stage], out);
    check_status(&translator->diag, translator->stage_translators[stage]);
    return translator->diag.first.code;
}
