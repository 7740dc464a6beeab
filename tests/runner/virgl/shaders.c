/* Translates the stages of a draw, and gives each what its reflection lists. */
#include "runner/registers.h"
#include "runner/virgl/virgl.h"

#include <stdlib.h>

static enum virgl_target dimension_target(uint8_t dimension) {
    static const enum virgl_target targets[] = {[SLUICE_DIMENSION_BUFFER] = VIRGL_BUFFER,
                                                [SLUICE_DIMENSION_1D] = VIRGL_1D,
                                                [SLUICE_DIMENSION_2D] = VIRGL_2D,
                                                [SLUICE_DIMENSION_2D_MS] = VIRGL_2D,
                                                [SLUICE_DIMENSION_3D] = VIRGL_3D,
                                                [SLUICE_DIMENSION_CUBE] = VIRGL_CUBE,
                                                [SLUICE_DIMENSION_1D_ARRAY] = VIRGL_1D_ARRAY,
                                                [SLUICE_DIMENSION_2D_ARRAY] = VIRGL_2D_ARRAY,
                                                [SLUICE_DIMENSION_2D_MS_ARRAY] = VIRGL_2D_ARRAY,
                                                [SLUICE_DIMENSION_CUBE_ARRAY] = VIRGL_CUBE_ARRAY};
    return targets[dimension];
}

/* Frees the vectors. */
static void bind_vectors(const struct virgl_driver *virgl, struct virgl_slot slot, void *vectors,
                         uint32_t count) {
    struct blob block = host_block(&virgl->host, vectors, count);
    virgl_bind_constants(slot, block);
    g_free((void *)block.data);
}

static bool bind_dxbc_texture(struct virgl_driver *virgl, const struct stage *stage,
                              struct virgl_slot slot, const sluice_binding *wanted,
                              struct outcome *outcome) {
    const struct binding *found = stage_find_key(stage, &wanted->key);
    const struct virgl_lookup lookup = {.target = dimension_target(wanted->dimension),
                                        .compares = wanted->key.kind == SLUICE_BINDING_COMPARED,
                                        .seamless = true,
                                        .zeros = !found};
    struct binding bound = found ? *found : stand_in_texture(wanted);
    bound.sampler = paired_sampler(stage, wanted);
    return virgl_bind_texture(virgl, slot, &bound, lookup, outcome);
}

static bool bind_sampler(struct virgl_driver *virgl, const struct stage *stage,
                         const sluice_reflection *shader, const sluice_sampler *wanted,
                         struct outcome *outcome) {
    const struct virgl_slot slot = {shader->stage, wanted->index};
    const sluice_binding binding = sampler_as_binding(shader, wanted);
    if (shader->container)
        return bind_dxbc_texture(virgl, stage, slot, &binding, outcome);

    struct binding bound = d3d9_texture(&stage->samplers[wanted->index], wanted->type);
    bound.sampler = stage->samplers[wanted->index];
    bound.sampler.lod_bias = 0;
    const struct virgl_lookup lookup = {dimension_target(binding.dimension), wanted->shadow,
                                        .swizzled = true};
    return virgl_bind_texture(virgl, slot, &bound, lookup, outcome);
}

static bool bind_dxbc(struct virgl_driver *virgl, const struct stage *stage, struct virgl_slot slot,
                      const sluice_binding *wanted, struct outcome *outcome) {
    static const struct resource spare_counter = {.type = RESOURCE_BUFFER, .width = 4};
    const struct binding *found = stage_find_key(stage, &wanted->key);
    struct binding bound = found ? *found : (struct binding){};
    switch (wanted->point) {
    case SLUICE_BINDING_POINT_UNIFORM:
        bind_vectors(virgl, slot, host_pack_buffer(stage, wanted), wanted->vectors);
        return true;
    case SLUICE_BINDING_POINT_TEXTURE:
        return bind_dxbc_texture(virgl, stage, slot, wanted, outcome);
    case SLUICE_BINDING_POINT_IMAGE:
        return virgl_bind_image(virgl, slot, &bound, dimension_target(wanted->dimension), outcome);
    default:
        if (wanted->key.kind == SLUICE_BINDING_COUNTER)
            bound = bound.view.counter
                        ? (struct binding){REGISTER_U, .resource = bound.view.counter}
                        : (struct binding){REGISTER_T, .resource = &spare_counter};
        return virgl_bind_storage(virgl, slot, &bound, outcome);
    }
}

struct capture_entry {
    uint32_t place; /* Register, lanes, buffer and offset in words. */
    uint32_t stream;
};

/* virglrenderer wants them by buffer, and then by offset. */
static int compare_entries(const void *left, const void *right) {
    uint32_t a = ((const struct capture_entry *)left)->place;
    uint32_t b = ((const struct capture_entry *)right)->place;
    int by_buffer = (int)(a >> 13 & 7) - (int)(b >> 13 & 7);
    return by_buffer ? by_buffer : (int)(a >> 16) - (int)(b >> 16);
}

/* Capture N is OUT[1 + N]. Without a layout, each stream that has captures takes the next buffer.
 */
static GArray *capture_words(const sluice_capture *captures, uint32_t count) {
    uint32_t strides[CASE_OUTPUT_BUFFERS] = {};
    struct capture_entry entries[SLUICE_CAPTURE_COUNT];
    for (uint32_t i = 0, next = 0; i < count; i++) {
        const sluice_capture *capture = &captures[i];
        next += i > 0 && capture->stream != captures[i - 1].stream;
        uint32_t lanes = (uint32_t)__builtin_popcount(capture->mask);
        uint32_t buffer = capture->stride ? capture->buffer : next;
        uint32_t offset = capture->stride ? capture->offset / 4U : strides[buffer];
        strides[buffer] = capture->stride ? capture->stride / 4U : offset + lanes;
        entries[i] = (struct capture_entry){(1 + i) | lanes << 10 | buffer << 13 | offset << 16,
                                            capture->stream};
    }
    GArray *words = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    if (count == 0)
        return words;
    qsort(entries, count, sizeof *entries, compare_entries);
    g_array_append_val(words, count);
    g_array_append_vals(words, strides, G_N_ELEMENTS(strides));
    return g_array_append_vals(words, entries, 2 * count);
}

static bool bind_stage(struct virgl_driver *virgl, const struct draw *draw, unsigned number,
                       struct outcome *outcome) {
    const sluice_reflection *shader = virgl->host.shaders[number].reflection;
    const struct stage *stage = &draw->stages[number];
    g_autoptr(GArray) extra =
        capture_words(draw->output.captures, shader->dxbc ? shader->dxbc->capture_count : 0);
    if (shader->dxbc && number == STAGE_COMPUTE)
        g_array_append_val(extra, shader->dxbc->shared_bytes);
    virgl_bind_shader(number, virgl->host.shaders[number].code.data,
                      (struct blob){extra->data, extra->len * sizeof(uint32_t)});

    for (unsigned set = 0; set < SLUICE_SET_COUNT; set++) {
        const sluice_constants *constants = &shader->constants[set];
        if (constants->slot_count)
            bind_vectors(virgl, (struct virgl_slot){number, constants->block_binding},
                         host_pack_constants(&virgl->host, draw, number, set),
                         constants->slot_count);
    }
    for (uint32_t i = 0; i < shader->sampler_count; i++)
        if (!bind_sampler(virgl, stage, shader, &shader->samplers[i], outcome))
            return false;
    for (uint32_t i = 0; shader->dxbc && i < shader->dxbc->binding_count; i++) {
        const sluice_binding *wanted = &shader->dxbc->bindings[i];
        if (!bind_dxbc(virgl, stage, (struct virgl_slot){number, wanted->binding}, wanted, outcome))
            return false;
    }
    return true;
}

static void find_needs(const struct host *host, const struct draw *draw,
                       struct virgl_needs *needs) {
    const sluice_reflection *vertex = host->shaders[STAGE_VERTEX].reflection;
    for (uint32_t i = 0; i < attribute_count(vertex); i++) {
        struct attribute attribute = draw_attribute(draw, vertex, i);
        needs->attributes[attribute.location] = attribute;
        needs->attribute_count = MAX(needs->attribute_count, attribute.location + 1);
    }
    const sluice_dxbc *last = host->shaders[last_geometry_stage(draw)].reflection->dxbc;
    needs->clip_distances = last ? (1U << last->clip_distances) - 1 : draw->state.enabled_planes;
    needs->targets = written_targets(host->shaders[STAGE_PIXEL].reflection);
    needs->depth_from_zero = host->choices.options.flags & SLUICE_OPTION_DEPTH_ZERO_TO_ONE;
}

bool virgl_bind_translated(struct virgl_driver *virgl, const struct draw *draw,
                           struct virgl_needs *needs, struct outcome *outcome) {
    const struct host *host = &virgl->host;
    if (!host_translate(&virgl->host, draw, outcome))
        return false;
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        if (host->shaders[stage].reflection && !bind_stage(virgl, draw, stage, outcome))
            return false;
    if (!host->shaders[STAGE_VERTEX].reflection)
        return true;
    find_needs(host, draw, needs);
    return !host_shifts_viewport(host) ||
           outcome_lacks(outcome, "viewports on", "fractions of a pixel");
}
