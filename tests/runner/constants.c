/* The values of a translated shader's uniforms. */
#include "runner/draw.h"
#include "runner/format.h"
#include "runner/host.h"

#include <string.h>

static sluice_draw_values draw_values(const struct host *host, const struct draw *draw) {
    const struct render_state *state = &draw->state;
    struct viewport viewport = draw_viewport(draw);
    sluice_draw_values values = {.viewport_width = viewport.width,
                                 .viewport_height = viewport.height,
                                 .target_height = (float)draw_extent(draw).height,
                                 .flip_y = host_flips(host),
                                 .has_depth_range = 1,
                                 .min_depth = viewport.min_depth,
                                 .max_depth = viewport.max_depth,
                                 .alpha_reference = state->alpha_reference,
                                 .fog_start = state->fog.start,
                                 .fog_end = state->fog.end,
                                 .fog_density = state->fog.density,
                                 .point_size = state->point.size,
                                 .point_size_min = state->point.min,
                                 .point_size_max = state->point.max};
    memcpy(values.fog_color, state->fog.color, sizeof values.fog_color);
    memcpy(values.clip_planes, state->clip_planes, sizeof values.clip_planes);
    for (unsigned unit = 0; unit < SLUICE_UNIT_COUNT; unit++)
        values.lod_bias[unit] = sampler_at_unit(draw, unit)->lod_bias;
    for (unsigned stage = 0; stage < SLUICE_BUMP_STAGE_COUNT; stage++)
        values.bump[stage] = sampler_at_unit(draw, stage)->bump;
    return values;
}

static bool lacks_alpha(const char *name) {
    if (!name)
        return false;
    struct format format = format_parse(name);
    return !format_has(&format, 'A');
}

static uint32_t patch_vertices(const struct host *host, const struct draw *draw, unsigned stage) {
    const sluice_reflection *hull = host->shaders[STAGE_HULL].reflection;
    return stage == STAGE_DOMAIN && hull ? hull->dxbc->output_control_points : draw->control_points;
}

static void fill_integers(const struct draw *draw, const struct stage *stage,
                          const sluice_dxbc *shader, uint32_t registers[][4]) {
    registers[SLUICE_INT_REGISTER_DRAW][0] = draw->first;
    registers[SLUICE_INT_REGISTER_DRAW][1] = draw_extent(draw).samples;
    registers[SLUICE_INT_REGISTER_DRAW][2] = draw->first_instance;

    const uint32_t most_textures = SLUICE_INT_REGISTER_INSTANCES - SLUICE_INT_REGISTER_TEXTURES;
    for (uint32_t i = 0; i < MIN(shader->binding_count, most_textures); i++) {
        const struct binding *bound = stage_find_key(stage, &shader->bindings[i].key);
        if (!bound || !bound->resource)
            continue;
        uint32_t *lanes = registers[SLUICE_INT_REGISTER_TEXTURES + i];
        lanes[0] = view_level_count(bound->resource, &bound->view);
        lanes[1] = MAX(bound->resource->samples, 1);
        lanes[2] = lacks_alpha(view_format(bound->resource, &bound->view));
        if (bound->resource->type == RESOURCE_BUFFER && bound->view.format)
            lanes[3] = (uint32_t)(view_bytes(bound->resource, &bound->view).size /
                                  format_parse(bound->view.format).block_size);
    }

    for (size_t slot = 0; slot < MIN(stage->instance_count, shader->interface_slots); slot++) {
        const struct class_instance *instance = &stage->instances[slot];
        const uint32_t lanes[] = {instance->constant_buffer, instance->first_vector,
                                  instance->first_texture, instance->first_sampler};
        memcpy(registers[SLUICE_INT_REGISTER_INSTANCES + slot], lanes, sizeof lanes);
        registers[SLUICE_INT_REGISTER_CLASSES + slot][0] = instance->function_table;
    }
}

/* Copies what `source` has of `count` vectors from `first` on. */
static void copy_vectors(void *destination, struct blob source, size_t first, size_t count) {
    size_t start = first * REGISTER_SIZE;
    if (count && start < source.size)
        memcpy(destination, (const char *)source.data + start,
               MIN(count * REGISTER_SIZE, source.size - start));
}

static void *pack_ranges(const sluice_constants *constants, struct blob registers) {
    char *slots = g_malloc0_n(constants->slot_count, REGISTER_SIZE);
    for (uint32_t i = 0; i < constants->range_count; i++) {
        const sluice_range *range = &constants->ranges[i];
        copy_vectors(slots + range->slot * REGISTER_SIZE, registers, range->first, range->count);
    }
    return slots;
}

static uint32_t level_9_word(uint32_t word, uint8_t conversion) {
    if (conversion == SLUICE_CONVERSION_FLOAT)
        return word;
    float value = conversion == SLUICE_CONVERSION_INT ? (float)(int32_t)word : (float)word;
    if (conversion == SLUICE_CONVERSION_BOOL)
        value = word ? 1 : 0;
    memcpy(&word, &value, sizeof word);
    return word;
}

static void read_vector(const struct stage *stage, uint32_t buffer, uint32_t vector,
                        uint32_t words[4]) {
    const struct binding *bound = stage_find_binding(stage, REGISTER_CB, 0, buffer);
    memset(words, 0, REGISTER_SIZE);
    if (bound)
        copy_vectors(words, bound->constants, vector, 1);
}

/* The position offset stays zero, since no half pixel is added that it would have to undo. */
static void fill_level_9_floats(const struct stage *stage, const sluice_level_9 *maps,
                                uint32_t registers[][4]) {
    for (uint32_t i = 0; i < maps->constant_count; i++) {
        const sluice_level_9_constant *map = &maps->constants[i];
        for (uint32_t vector = 0; vector < map->count; vector++) {
            uint32_t *words = registers[map->first_register + vector];
            read_vector(stage, map->buffer, map->first_vector + vector, words);
            for (unsigned lane = 0; lane < 4; lane++)
                words[lane] = level_9_word(words[lane], map->conversions[lane]);
        }
    }
}

static void fill_level_9_loops(const struct stage *stage, const sluice_level_9 *maps,
                               uint32_t registers[][4]) {
    for (uint32_t i = 0; i < maps->loop_count; i++) {
        const sluice_level_9_loop *map = &maps->loops[i];
        uint32_t words[4];
        read_vector(stage, map->buffer, map->vector, words);
        if (map->register_index < SLUICE_INT_REGISTER_COUNT && map->lane < 4)
            registers[map->register_index][0] = words[map->lane];
    }
}

void *host_pack_constants(const struct host *host, const struct draw *draw, unsigned stage,
                          unsigned set) {
    const sluice_reflection *shader = host->shaders[stage].reflection;
    const sluice_constants *constants = &shader->constants[set];
    if (set == SLUICE_SET_STATE) {
        float registers[SLUICE_STATE_REGISTER_COUNT][4];
        sluice_draw_values values = draw_values(host, draw);
        sluice_fill_state_registers(&values, registers);
        return pack_ranges(constants, (struct blob){registers, sizeof registers});
    }
    if (!shader->container && !shader->dxbc)
        return pack_ranges(constants, draw->stages[stage].constants[set]);

    uint32_t registers[SLUICE_INT_REGISTER_COUNT][4] = {{0}};
    registers[SLUICE_INT_REGISTER_DRAW][3] = patch_vertices(host, draw, stage);
    if (shader->dxbc)
        fill_integers(draw, &draw->stages[stage], shader->dxbc, registers);
    else if (set == SLUICE_SET_FLOAT)
        fill_level_9_floats(&draw->stages[stage], shader->container->level_9, registers);
    else if (set == SLUICE_SET_INT)
        fill_level_9_loops(&draw->stages[stage], shader->container->level_9, registers);
    return pack_ranges(constants, (struct blob){registers, sizeof registers});
}

struct blob host_block(const struct host *host, void *vectors, uint32_t count) {
    enum { STALE_VECTORS = 8, STALE_BYTE = 0x41, MOST_VECTORS = 4096 };
    bool goes_on = host->choices.careless && count + STALE_VECTORS <= MOST_VECTORS;
    size_t used = (size_t)count * REGISTER_SIZE;
    size_t spare = goes_on ? STALE_VECTORS * REGISTER_SIZE : 0;
    char *bytes = g_realloc(vectors, used + spare);
    if (spare)
        memset(bytes + used, STALE_BYTE, spare);
    return (struct blob){bytes, used + spare};
}

void *host_pack_buffer(const struct stage *stage, const sluice_binding *wanted) {
    void *vectors = g_malloc0_n(wanted->vectors, REGISTER_SIZE);
    const struct binding *bound = stage_find_key(stage, &wanted->key);
    if (bound)
        copy_vectors(vectors, bound->constants, 0, wanted->vectors);
    return vectors;
}
