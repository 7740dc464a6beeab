#include "runner/registers.h"

#include "runner/draw.h"

struct sampler stage_sampler(const struct stage *stage, uint32_t space, uint32_t index) {
    const struct binding *bound = stage_find_binding(stage, REGISTER_S, space, index);
    if (bound)
        return bound->sampler;
    return (struct sampler){.mag = FILTER_LINEAR,
                            .min = FILTER_LINEAR,
                            .mip = MIP_LINEAR,
                            .address = {ADDRESS_CLAMP, ADDRESS_CLAMP, ADDRESS_CLAMP},
                            .compare = SLUICE_COMPARE_NEVER};
}

struct sampler paired_sampler(const struct stage *stage, const sluice_binding *wanted) {
    const sluice_binding_key *key = &wanted->key;
    if (key->kind == SLUICE_BINDING_TEXTURE)
        return (struct sampler){.mip = MIP_POINT};

    struct sampler sampler = stage_sampler(stage, key->sampler_space, key->sampler_index);
    /* An integer texture with a linear filter is incomplete, even for a gather. */
    if (wanted->component_type != SLUICE_COMPONENT_FLOAT) {
        sampler.mag = sampler.min = FILTER_POINT;
        sampler.mip = MIN(sampler.mip, MIP_POINT);
    }
    if (!stage_find_key(stage, key))
        sampler.compare = SLUICE_COMPARE_NEVER;
    return sampler;
}

struct binding d3d9_texture(const struct sampler *sampler, uint8_t type) {
    static const uint8_t black[6][4] = {{0, 0, 0, 255}, {0, 0, 0, 255}, {0, 0, 0, 255},
                                        {0, 0, 0, 255}, {0, 0, 0, 255}, {0, 0, 0, 255}};
    static const char format[] = "R8G8B8A8_UNORM";
    static const struct resource unbound[] = {
        [SLUICE_TEXTURE_2D] = {format, RESOURCE_2D, .data = {black, sizeof black}},
        [SLUICE_TEXTURE_CUBE] = {format, RESOURCE_CUBE, .data = {black, sizeof black}},
        [SLUICE_TEXTURE_3D] = {format, RESOURCE_3D, .data = {black, sizeof black}}};
    return (struct binding){.file = REGISTER_T,
                            .resource = sampler->texture ? sampler->texture : &unbound[type]};
}

struct binding stand_in_texture(const sluice_binding *wanted) {
    static const char format[] = "R32_TYPELESS";
    static const char *const formats[] = {[SLUICE_COMPONENT_UINT] = "R32_UINT",
                                          [SLUICE_COMPONENT_SINT] = "R32_SINT",
                                          [SLUICE_COMPONENT_FLOAT] = "R32_FLOAT"};
    static const struct resource line = {.format = format, .type = RESOURCE_1D};
    static const struct resource layers = {.format = format, .layers = 6};
    static const struct resource samples = {.format = format, .samples = 2};
    static const struct resource volume = {.format = format, .type = RESOURCE_3D};
    static const struct resource *const resources[] = {
        [SLUICE_DIMENSION_1D] = &line,       [SLUICE_DIMENSION_1D_ARRAY] = &line,
        [SLUICE_DIMENSION_2D] = &layers,     [SLUICE_DIMENSION_2D_ARRAY] = &layers,
        [SLUICE_DIMENSION_CUBE] = &layers,   [SLUICE_DIMENSION_CUBE_ARRAY] = &layers,
        [SLUICE_DIMENSION_2D_MS] = &samples, [SLUICE_DIMENSION_2D_MS_ARRAY] = &samples,
        [SLUICE_DIMENSION_3D] = &volume};
    return (struct binding){.resource = resources[wanted->dimension],
                            .view.format = formats[wanted->component_type]};
}

sluice_binding sampler_as_binding(const sluice_reflection *shader, const sluice_sampler *sampler) {
    static const uint8_t dimensions[] = {[SLUICE_TEXTURE_2D] = SLUICE_DIMENSION_2D,
                                         [SLUICE_TEXTURE_CUBE] = SLUICE_DIMENSION_CUBE,
                                         [SLUICE_TEXTURE_3D] = SLUICE_DIMENSION_3D};
    sluice_binding binding = {
        .name = sampler->name,
        .key = {.kind = sampler->shadow ? SLUICE_BINDING_COMPARED : SLUICE_BINDING_SAMPLED,
                .index = UINT32_MAX},
        .dimension = dimensions[sampler->type],
        .component_type = SLUICE_COMPONENT_FLOAT,
        .binding = sampler->unit};
    const sluice_level_9 *maps = shader->container ? shader->container->level_9 : nullptr;
    for (uint32_t i = 0; maps && i < maps->sampler_count; i++) {
        if (maps->samplers[i].register_index == sampler->index) {
            binding.key.index = maps->samplers[i].texture;
            binding.key.sampler_index = maps->samplers[i].sampler;
        }
    }
    return binding;
}
