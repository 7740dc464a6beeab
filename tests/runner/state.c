/* The sluice_state that follows from a draw. */
#include "runner/draw.h"
#include "runner/format.h"
#include "runner/host.h"

#include <string.h>

const struct sampler *sampler_at_unit(const struct draw *draw, unsigned unit) {
    if (unit >= SLUICE_FIRST_VERTEX_UNIT)
        return &draw->stages[STAGE_VERTEX].samplers[unit - SLUICE_FIRST_VERTEX_UNIT];
    return &draw->stages[STAGE_PIXEL].samplers[unit];
}

/* Drivers keep A8 in a red channel. Every other missing channel reads one. */
static uint8_t channel_source(const struct format *format, char channel) {
    if (!format_has(format, channel))
        return SLUICE_CHANNEL_ONE;
    return strcmp(format->channels, "A") == 0 ? SLUICE_CHANNEL_R : SLUICE_CHANNEL_SAME;
}

static sluice_sampler_state sampler_state(const struct sampler *sampler) {
    static const uint8_t types[] = {[RESOURCE_2D] = SLUICE_TEXTURE_2D,
                                    [RESOURCE_CUBE] = SLUICE_TEXTURE_CUBE,
                                    [RESOURCE_3D] = SLUICE_TEXTURE_3D};
    sluice_sampler_state state = {.shadow_bits = sampler->reference_bits};
    if (!sampler->texture)
        return state;

    struct format format = format_parse(sampler->texture->format);
    bool shadow = format_has(&format, 'D');
    state.type = types[sampler->texture->type];
    state.flags = (sampler->projected ? SLUICE_SAMPLER_PROJECTED : 0) |
                  (shadow ? SLUICE_SAMPLER_SHADOW : 0) |
                  (shadow && format.kind == KIND_FLOAT ? SLUICE_SAMPLER_FLOAT_DEPTH : 0) |
                  (sampler->lod_bias != 0 ? SLUICE_SAMPLER_LOD_BIAS : 0);
    for (unsigned i = 0; i < 4; i++) {
        bool chosen = shadow || sampler->swizzle[i] != SLUICE_CHANNEL_SAME;
        state.swizzle[i] = chosen ? sampler->swizzle[i] : channel_source(&format, "RGBA"[i]);
    }
    return state;
}

static uint32_t state_flags(const struct draw *draw) {
    bool points = draw->topology == POINT_LIST;
    return (draw->state.flat ? SLUICE_STATE_FLAT : 0) | (points ? SLUICE_STATE_POINTS : 0) |
           (points && draw->state.point.sprite ? SLUICE_STATE_POINT_SPRITES : 0) |
           (draw->state.dual_source ? SLUICE_STATE_DUAL_SOURCE : 0) |
           (draw->state.fog.from_w ? SLUICE_STATE_FOG_FROM_W : 0) |
           (draw_extent(draw).samples > 1 ? 0 : SLUICE_STATE_SINGLE_SAMPLED);
}

static uint8_t attribute_state(const struct vertex_element *element) {
    struct format format = format_parse(element->format);
    uint8_t type = SLUICE_ATTRIBUTE_FLOAT;
    if (format_is_integer(&format))
        type = format.kind == KIND_SINT ? SLUICE_ATTRIBUTE_SINT : SLUICE_ATTRIBUTE_UINT;
    return type | (format.channels[0] == 'B' ? SLUICE_ATTRIBUTE_BGRA : 0);
}

sluice_state host_draw_state(const struct draw *draw) {
    sluice_state state = {.flags = state_flags(draw),
                          .alpha_test = draw->state.alpha_func,
                          .fog = draw->state.fog.mode,
                          .clip_planes = draw->state.enabled_planes};
    for (unsigned unit = 0; unit < SLUICE_UNIT_COUNT; unit++)
        state.samplers[unit] = sampler_state(sampler_at_unit(draw, unit));
    return state;
}

void host_describe_attributes(const struct draw *draw, const sluice_reflection *vertex_shader,
                              sluice_state *state) {
    for (uint32_t i = 0; i < attribute_count(vertex_shader); i++) {
        struct attribute attribute = draw_attribute(draw, vertex_shader, i);
        if (attribute.element && attribute.input_register < SLUICE_ATTRIBUTE_COUNT)
            state->attributes[attribute.input_register] = attribute_state(attribute.element);
    }
}

/* Finds or adds the entry. Null if the list is full. */
static sluice_override *find_override(sluice_state *state, sluice_binding_key key) {
    for (unsigned i = 0; i < SLUICE_OVERRIDE_COUNT; i++) {
        sluice_override *entry = &state->overrides[i];
        if (!entry->key.kind)
            entry->key = key;
        if (memcmp(&entry->key, &key, sizeof key) == 0)
            return entry;
    }
    return nullptr;
}

/* WebGPU keeps typed buffers in storage buffers, and its shaders convert the elements. */
static uint32_t kind_with_format(const struct host *host, const struct binding *binding) {
    if (host->api == HOST_WEBGPU && binding->resource->type == RESOURCE_BUFFER)
        return binding->file == REGISTER_U ? SLUICE_BINDING_STORAGE : SLUICE_BINDING_BUFFER;
    return binding->file == REGISTER_U ? SLUICE_BINDING_IMAGE : 0;
}

/* The DXGI_FORMAT of a fixed-point depth format or its view, or 0 for any other format. */
static uint8_t get_unorm_depth_format(const char *name) {
    enum { R24_UNORM_X8_TYPELESS = 46, R16_UNORM = 56 };
    if (g_str_has_prefix(name + 1, "24"))
        return R24_UNORM_X8_TYPELESS;
    return g_str_equal(name + 1, "16_UNORM") ? R16_UNORM : 0;
}

static void describe_binding(const struct host *host, const struct binding *binding,
                             sluice_state *state) {
    enum { MOST_VECTORS = 4096 };
    sluice_override wanted = {.key = {.space = binding->space, .index = binding->index}};
    if (binding->file == REGISTER_CB) {
        size_t vectors = (binding->constants.size + REGISTER_SIZE - 1) / REGISTER_SIZE;
        wanted.key.kind = SLUICE_BINDING_CONSTANTS;
        wanted.vectors = (uint16_t)MIN(vectors, MOST_VECTORS);
    } else if (binding->file == REGISTER_T && binding->resource &&
               binding->resource->type != RESOURCE_BUFFER) {
        wanted.key.kind = SLUICE_BINDING_TEXTURE;
        wanted.format = get_unorm_depth_format(view_format(binding->resource, &binding->view));
    } else if (binding->resource && kind_with_format(host, binding)) {
        wanted.key.kind = kind_with_format(host, binding);
        wanted.format = format_image_number(view_format(binding->resource, &binding->view));
    }
    sluice_override *entry =
        wanted.vectors || wanted.format ? find_override(state, wanted.key) : nullptr;
    if (entry)
        *entry = wanted;
}

void host_describe_stage(const struct host *host, const struct draw *draw, unsigned stage,
                         sluice_state *state) {
    for (size_t i = 0; i < draw->stages[stage].binding_count; i++)
        describe_binding(host, &draw->stages[stage].bindings[i], state);
    if (stage == last_geometry_stage(draw))
        memcpy(state->captures, draw->output.captures, sizeof state->captures);
}

bool host_remap_bindings(const sluice_dxbc *shader, const sluice_dxbc *other, sluice_state *state) {
    for (uint32_t i = 0; i < shader->binding_count; i++) {
        const sluice_binding *binding = &shader->bindings[i];
        sluice_override *entry = find_override(state, binding->key);
        if (!entry)
            return false;
        entry->remap = 1;
        entry->binding = (uint16_t)(other->next_bindings[binding->point] + binding->binding);
    }
    return true;
}

/* Counts down, and alternates between two sets that no default uses. */
static bool scatter(sluice_state *state, unsigned stage, sluice_binding_key key, unsigned *count) {
    sluice_override *entry = find_override(state, key);
    if (!entry)
        return false;
    entry->remap = 1;
    entry->set = (uint16_t)(FIRST_SCATTERED_SET + *count % 2);
    entry->binding = (uint16_t)((stage + 1) * 2 * SLUICE_OVERRIDE_COUNT - *count);
    ++*count;
    return true;
}

bool host_scatter_bindings(const sluice_reflection *shader, sluice_state *state) {
    static const uint32_t pair[] = {SLUICE_BINDING_TEXTURE, SLUICE_BINDING_SAMPLER};
    unsigned count = 0;
    bool fit = true;
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++)
        if (shader->constants[set].slot_count)
            fit &= scatter(state, shader->stage,
                           (sluice_binding_key){.kind = SLUICE_BINDING_REGISTERS, .index = set},
                           &count);
    for (uint32_t i = 0; i < 2 * shader->sampler_count; i++)
        fit &= scatter(
            state, shader->stage,
            (sluice_binding_key){.kind = pair[i % 2], .index = shader->samplers[i / 2].index},
            &count);
    for (uint32_t i = 0; shader->dxbc && i < shader->dxbc->binding_count; i++)
        fit &= scatter(state, shader->stage, shader->dxbc->bindings[i].key, &count);
    return fit;
}
