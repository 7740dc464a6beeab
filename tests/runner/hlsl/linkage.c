/* The checks that Direct3D's runtime makes on the signatures of adjacent stages. */
#include "runner/hlsl/hlsl.h"

const sluice_signature_element *hlsl_find_element(const sluice_signature *signature,
                                                  const char *semantic, uint32_t semantic_index) {
    for (uint32_t i = 0; i < signature->count; i++) {
        const sluice_signature_element *element = &signature->elements[i];
        if (g_ascii_strcasecmp(element->semantic, semantic) == 0 &&
            element->semantic_index == semantic_index)
            return element;
    }
    return nullptr;
}

static bool is_generated_by_pipeline(const sluice_signature_element *input) {
    return g_regex_match_simple("^SV_(PrimitiveID|IsFrontFace|SampleIndex)$", input->semantic,
                                G_REGEX_CASELESS, 0);
}

/* Each input needs an output with its semantic, in its register and components. */
static bool check_subset(const sluice_signature *outputs, const sluice_signature *inputs,
                         struct outcome *outcome) {
    for (uint32_t i = 0; i < inputs->count; i++) {
        const sluice_signature_element *input = &inputs->elements[i];
        const sluice_signature_element *output =
            hlsl_find_element(outputs, input->semantic, input->semantic_index);
        bool matches = output && output->register_index == input->register_index &&
                       (input->mask & ~output->mask) == 0;
        if (output ? !matches : !is_generated_by_pipeline(input))
            return outcome_fail(outcome, "the shaders do not link: no output matches input %s%u",
                                input->semantic, input->semantic_index);
    }
    return true;
}

static bool check_identical(const sluice_signature *outputs, const sluice_signature *inputs,
                            struct outcome *outcome) {
    if (outputs->count != inputs->count)
        return outcome_fail(outcome,
                            "the shaders do not link: a signature has %u elements in the hull "
                            "shader and %u in the domain shader",
                            outputs->count, inputs->count);
    return check_subset(outputs, inputs, outcome);
}

static bool check_pair(const sluice_reflection *producer, const sluice_reflection *consumer,
                       struct outcome *outcome) {
    const sluice_container *first = producer->container, *second = consumer->container;
    if (consumer->stage != STAGE_DOMAIN)
        return check_subset(&first->outputs, &second->inputs, outcome);
    return check_identical(&first->outputs, &second->inputs, outcome) &&
           check_identical(&first->patch_constants, &second->patch_constants, outcome);
}

bool hlsl_check_linkage(const sluice_reflection *const stages[STAGE_COUNT],
                        struct outcome *outcome) {
    static const unsigned consumers[] = {STAGE_HULL, STAGE_DOMAIN, STAGE_GEOMETRY, STAGE_PIXEL};
    const sluice_reflection *producer = stages[STAGE_VERTEX];
    for (size_t i = 0; i < G_N_ELEMENTS(consumers); i++) {
        const sluice_reflection *consumer = stages[consumers[i]];
        if (consumer && !check_pair(producer, consumer, outcome))
            return false;
        producer = consumer ? consumer : producer;
    }
    return true;
}
