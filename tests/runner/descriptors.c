#include "runner/descriptors.h"

#include "runner/draw.h"
#include "runner/registers.h"

static void clear_descriptor(void *descriptor) {
    g_free((void *)((struct descriptor *)descriptor)->bound.constants.data);
}

static void add_block(GArray *list, const struct host *host, const struct draw *draw,
                      unsigned stage, unsigned set) {
    const sluice_constants *constants = &host->shaders[stage].reflection->constants[set];
    if (!constants->slot_count)
        return;
    const struct descriptor block = {
        .stage = stage,
        .wanted = {.key = {.kind = SLUICE_BINDING_CONSTANTS, .index = set},
                   .set = constants->block_set,
                   .binding = constants->block_binding,
                   .count = 1,
                   .vectors = constants->slot_count},
        .bound.constants =
            host_block(host, host_pack_constants(host, draw, stage, set), constants->slot_count)};
    g_array_append_val(list, block);
}

static void add_pair(GArray *list, const struct stage *stage, const sluice_reflection *shader,
                     const sluice_sampler *wanted) {
    struct descriptor texture = {.stage = shader->stage,
                                 .wanted = sampler_as_binding(shader, wanted),
                                 .d3d9 = !shader->container};
    texture.wanted.set = wanted->set;
    texture.wanted.count = 1;
    struct descriptor sampler = texture;

    texture.wanted.key.kind = wanted->shadow ? SLUICE_BINDING_COMPARED : SLUICE_BINDING_TEXTURE;
    texture.wanted.binding = wanted->binding;
    texture.wanted.flags = SLUICE_ACCESS_READ | SLUICE_ACCESS_SAMPLED;
    sampler.wanted.key.kind =
        wanted->shadow ? SLUICE_BINDING_COMPARING_SAMPLER : SLUICE_BINDING_SAMPLER;
    sampler.wanted.set = wanted->sampler_set;
    sampler.wanted.binding = wanted->sampler_binding;

    if (texture.d3d9) {
        texture.bound = d3d9_texture(&stage->samplers[wanted->index], wanted->type);
        sampler.bound.sampler = stage->samplers[wanted->index];
        sampler.bound.sampler.lod_bias = 0;
    } else {
        const struct binding *bound = stage_find_key(stage, &texture.wanted.key);
        if (bound)
            texture.bound = *bound;
        sampler.bound.sampler = stage_sampler(stage, 0, texture.wanted.key.sampler_index);
    }
    g_array_append_val(list, texture);
    g_array_append_val(list, sampler);
}

static struct binding dxbc_contents(const struct host *host, const struct stage *stage,
                                    const sluice_binding *wanted) {
    const sluice_binding_key *key = &wanted->key;
    if (key->kind == SLUICE_BINDING_CONSTANTS)
        return (struct binding){
            .constants = host_block(host, host_pack_buffer(stage, wanted), wanted->vectors)};
    if (key->kind == SLUICE_BINDING_SAMPLER || key->kind == SLUICE_BINDING_COMPARING_SAMPLER)
        return (struct binding){.sampler = stage_sampler(stage, key->space, key->index)};

    const struct binding *bound = stage_find_key(stage, key);
    if (!bound)
        return (struct binding){};
    if (key->kind == SLUICE_BINDING_COUNTER)
        return (struct binding){.file = REGISTER_U, .resource = bound->view.counter};
    return *bound;
}

static void add_elements(GArray *list, const struct host *host, const struct draw *draw,
                         unsigned stage, const sluice_binding *wanted) {
    for (uint32_t element = 0; element < wanted->count; element++) {
        struct descriptor descriptor = {.stage = stage, .wanted = *wanted, .element = element};
        descriptor.wanted.key.index += element;
        descriptor.bound = dxbc_contents(host, &draw->stages[stage], &descriptor.wanted);
        g_array_append_val(list, descriptor);
    }
}

GArray *host_descriptors(const struct host *host, const struct draw *draw) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(struct descriptor));
    g_array_set_clear_func(list, clear_descriptor);
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++) {
        const sluice_reflection *shader = host->shaders[stage].reflection;
        if (!shader)
            continue;
        for (unsigned set = 0; set < SLUICE_SET_COUNT; set++)
            add_block(list, host, draw, stage, set);
        for (uint32_t i = 0; i < shader->sampler_count; i++)
            add_pair(list, &draw->stages[stage], shader, &shader->samplers[i]);
        for (uint32_t i = 0; shader->dxbc && i < shader->dxbc->binding_count; i++)
            add_elements(list, host, draw, stage, &shader->dxbc->bindings[i]);
    }
    for (guint i = 0; host->choices.remapped && i < list->len; i++)
        g_assert_cmpuint(g_array_index(list, struct descriptor, i).wanted.set, >=,
                         FIRST_SCATTERED_SET);
    return list;
}
