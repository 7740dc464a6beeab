/* Random options and state for DXBC. */
#include "generator/dice.h"
#include "generator/settings.h"

static uint64_t random_bits(GRand *random) {
    uint64_t high = g_rand_int(random);
    return high << 32 | g_rand_int(random);
}

sluice_options generate_dxbc_options(GRand *random) {
    sluice_options options = generate_options(random);
    options.flags &= ~(uint32_t)SLUICE_OPTION_BINARY_ONLY;
    options.flags |= one_in(random, 4) ? SLUICE_OPTION_NO_CHECKSUM : 0;
    options.flags |= one_in(random, 4) ? SLUICE_OPTION_PLAIN_BUFFERS : 0;
    options.unbounded_range_size = one_in(random, 8) ? 0 : 2 + below(random, 2);

    /* Three quarters of the extensions are present, and an eighth absent. */
    uint64_t left_out = random_bits(random);
    left_out &= random_bits(random);
    options.extensions_present = SLUICE_EXTENSION_ALL & ~left_out;
    options.extensions_absent = SLUICE_EXTENSION_ALL & left_out & random_bits(random);
    return options;
}

static uint8_t generate_reading(GRand *random, bool interpolated) {
    unsigned type = SLUICE_COMPONENT_FLOAT;
    unsigned mode = SLUICE_INTERPOLATION_LINEAR;
    if (interpolated && one_in(random, 3))
        mode = 1 + below(random, SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE);
    if (mode == SLUICE_INTERPOLATION_CONSTANT)
        type = 1 + below(random, SLUICE_COMPONENT_FLOAT);
    return (uint8_t)(mode | type << 4);
}

static uint8_t generate_next_stage(GRand *random, unsigned stage) {
    static const uint8_t after_vertex[] = {SLUICE_STAGE_PIXEL, SLUICE_STAGE_GEOMETRY,
                                           SLUICE_STAGE_HULL};
    if (stage == SLUICE_STAGE_HULL)
        return SLUICE_STAGE_DOMAIN;
    if (stage == SLUICE_STAGE_GEOMETRY)
        return SLUICE_STAGE_PIXEL;
    return after_vertex[below(random, stage == SLUICE_STAGE_VERTEX ? 3 : 2)];
}

static void generate_neighbours(GRand *random, unsigned stage, sluice_neighbours *neighbours) {
    neighbours->next_stage = generate_next_stage(random, stage);
    for (unsigned i = 0; i < 12; i++) {
        if (one_in(random, 2))
            neighbours->inputs[i] =
                generate_reading(random, neighbours->next_stage == SLUICE_STAGE_PIXEL);
        if (stage == SLUICE_STAGE_HULL && one_in(random, 2))
            neighbours->patch_inputs[i] = generate_reading(random, false);
    }
    for (unsigned point = 0; point < SLUICE_BINDING_POINT_COUNT; point++)
        neighbours->next_bindings[point] = (uint16_t)below(random, 2);
}

/* A DXGI_FORMAT for an image or a typed buffer. */
static uint8_t generate_format(GRand *random, const sluice_binding *image) {
    /* Each starts with its R32 format, the only one that atomics take. */
    static const uint8_t formats[][8] = {
        [SLUICE_COMPONENT_UINT] = {42, 3, 12, 17, 25, 30, 57, 62},
        [SLUICE_COMPONENT_SINT] = {43, 4, 14, 18, 32, 38, 59, 64},
        [SLUICE_COMPONENT_FLOAT] = {41, 2, 10, 11, 26, 28, 31, 61}};
    return formats[image->component_type]
                  [below(random, image->flags & SLUICE_ACCESS_ATOMIC ? 1 : 8)];
}

static void generate_overrides(GRand *random, const sluice_dxbc *dxbc, sluice_override *overrides) {
    for (unsigned i = 0; i < MIN(dxbc->binding_count, SLUICE_OVERRIDE_COUNT); i++) {
        const sluice_binding *binding = &dxbc->bindings[i];
        if (one_in(random, 2))
            continue;
        sluice_override *entry = overrides++;
        entry->key = binding->key;
        if (one_in(random, 3)) {
            entry->remap = 1;
            entry->binding = (uint16_t)below(random, 8);
        }
        if (binding->key.kind == SLUICE_BINDING_IMAGE || binding->format)
            entry->format = generate_format(random, binding);
        if (binding->key.kind == SLUICE_BINDING_CONSTANTS && one_in(random, 2))
            entry->vectors = 1 + below(random, 4096);
    }
}

static void generate_captures(GRand *random, const sluice_signature *outputs,
                              sluice_capture *captures) {
    for (unsigned i = 0; i < MIN(outputs->count, SLUICE_CAPTURE_COUNT); i++) {
        const sluice_signature_element *output = &outputs->elements[i];
        if (one_in(random, 2))
            *captures++ =
                (sluice_capture){output->stream, (uint8_t)output->register_index, output->mask, 0};
    }
}

sluice_state generate_dxbc_state(GRand *random, const sluice_reflection *shader) {
    /* DXBC ignores most of Direct3D 9's state, which is worth checking too. */
    sluice_state state = generate_state(random);
    bool has_next = shader->stage != SLUICE_STAGE_PIXEL && shader->stage != SLUICE_STAGE_COMPUTE;
    state.flags &= ~(uint32_t)SLUICE_STATE_LINKED;
    if (has_next && one_in(random, 2)) {
        state.flags |= SLUICE_STATE_LINKED;
        generate_neighbours(random, shader->stage, &state.neighbours);
    }
    state.neighbours.partitioning = (uint8_t)below(random, SLUICE_PARTITIONING_FRACTIONAL_EVEN + 1);
    state.neighbours.tessellator_output =
        (uint8_t)below(random, SLUICE_TESSELLATOR_COUNTERCLOCKWISE + 1);
    generate_overrides(random, shader->dxbc, state.overrides);
    if (has_next && shader->stage != SLUICE_STAGE_HULL && one_in(random, 4))
        generate_captures(random, &shader->container->outputs, state.captures);
    return state;
}
