#include "knobs.h"

#include <sluice/tgsi.h>
#include <string.h>

#include "require.h"

struct dial {
    const uint8_t *next, *end;
};

static uint8_t take(struct dial *dial) {
    REQUIRE(dial->next < dial->end);
    return *dial->next++;
}

static uint8_t take_below(struct dial *dial, unsigned count) {
    return (uint8_t)(take(dial) % count);
}

/* Seven values in eight give the default, or most inputs would end at some limit. */
static uint32_t take_limit(struct dial *dial, uint32_t step) {
    uint8_t byte = take(dial);
    return byte % 8 == 7 ? (byte / 8U + 1) * step : 0;
}

static void read_limits(struct dial *dial, sluice_limits *limits, sluice_device_limits *device) {
    limits->input_bytes = take_limit(dial, 61);
    limits->output_bytes = take_limit(dial, 331);
    limits->instructions = take_limit(dial, 2);
    limits->inlined_instructions = take_limit(dial, 4);
    limits->nesting = take_limit(dial, 1);
    limits->array_bytes = take_limit(dial, 16);
    device->vertex_uniform_vectors = take_limit(dial, 9);
    device->pixel_uniform_vectors = take_limit(dial, 1);
    device->uniform_block_bytes = take_limit(dial, 160);
    device->attributes = take_limit(dial, 1);
    device->varyings = take_limit(dial, 1);
    device->vertex_samplers = take_limit(dial, 1);
    device->pixel_samplers = take_limit(dial, 1);
    device->draw_buffers = take_limit(dial, 1);
}

static uint64_t take_extensions(struct dial *dial) {
    uint64_t bits = 0;
    for (int i = 0; i < 5; i++)
        bits = bits << 8 | take(dial);
    return bits & SLUICE_EXTENSION_ALL;
}

static void read_options(struct dial *dial, sluice_options *options) {
    enum { ENTRY_POINTS = 3 };
    static const char entry_points[ENTRY_POINTS][sizeof options->entry_point] = {
        "", "shade", "the_longest_name_that_will_fit1"};
    options->flags = take(dial) & ~SLUICE_OPTION_BINARY_ONLY;
    options->flags |= take_limit(dial, 1) ? SLUICE_OPTION_BINARY_ONLY : 0;
    options->y_flip = take_below(dial, SLUICE_Y_FLIP_ALWAYS + 1);
    options->disabled_guards = take_below(dial, 2 * SLUICE_GUARD_LOOPS);
    options->extensions_present = take_extensions(dial);
    options->extensions_absent = take_extensions(dial) & ~options->extensions_present;
    options->unbounded_range_size = take_below(dial, 40);
    options->loop_budget = take_limit(dial, 1000);
    uint32_t factor = take_below(dial, 33);
    options->vertex_constants = factor * (take(dial) + 1U);
    memcpy(options->entry_point, entry_points[take_below(dial, ENTRY_POINTS)],
           sizeof options->entry_point);
    read_limits(dial, &options->limits, &options->device);
}

static sluice_sampler_state read_sampler(struct dial *dial) {
    sluice_sampler_state sampler = {};
    uint8_t kind = take(dial);
    sampler.type = kind % (SLUICE_TEXTURE_3D + 1);
    sampler.flags = kind / (SLUICE_TEXTURE_3D + 1) % (2 * SLUICE_SAMPLER_FLOAT_DEPTH);
    sampler.shadow_bits = take_below(dial, 25);
    for (size_t i = 0; i < 4; i += 2) {
        uint8_t pair = take(dial);
        sampler.swizzle[i] = pair % (SLUICE_CHANNEL_ONE + 1);
        sampler.swizzle[i + 1] = pair / (SLUICE_CHANNEL_ONE + 1) % (SLUICE_CHANNEL_ONE + 1);
    }
    return sampler;
}

static void read_link(struct dial *dial, sluice_state *state) {
    for (int i = 0; i < 3; i++) {
        uint8_t semantic = take(dial);
        unsigned usage = semantic / 16U % SLUICE_USAGE_COUNT;
        uint16_t bit = (uint16_t)(1U << semantic % 16);
        state->linked[usage] |= bit;
        if (i == 0)
            state->linked_centroid[usage] |= bit;
    }
}

/* No shader has so many inputs, but a host can say that one has. */
static void link_everything(sluice_state *state) {
    state->flags |= SLUICE_STATE_LINKED;
    memset(state->linked, 0xFF, SLUICE_USAGE_COUNT * sizeof *state->linked);
}

/* 0, or an interpolation mode and a type. */
static uint8_t take_port(struct dial *dial) {
    uint8_t byte = take(dial);
    uint8_t mode = byte % (SLUICE_INTERPOLATION_NOPERSPECTIVE_SAMPLE + 1);
    return mode ? (uint8_t)(mode | (byte / 8 % SLUICE_COMPONENT_FLOAT + 1) << 4) : 0;
}

static void read_neighbours(struct dial *dial, sluice_neighbours *neighbours) {
    neighbours->next_stage = take_below(dial, SLUICE_STAGE_COMPUTE);
    neighbours->partitioning = take_below(dial, SLUICE_PARTITIONING_FRACTIONAL_EVEN + 1);
    neighbours->tessellator_output = take_below(dial, SLUICE_TESSELLATOR_COUNTERCLOCKWISE + 1);
    for (size_t i = 0; i < 3; i++)
        neighbours->inputs[i] = take_port(dial);
    uint8_t further = take_below(dial, SLUICE_PORT_COUNT);
    neighbours->inputs[further] = take_port(dial);
    further = take_below(dial, SLUICE_PORT_COUNT);
    neighbours->patch_inputs[further] = take_port(dial);
    for (size_t i = 0; i < 3; i++) {
        uint8_t semantic = take_below(dial, SLUICE_TGSI_SEMANTIC_HELPER_INVOCATION + 1);
        neighbours->semantics[i] = SLUICE_TGSI_LINK(semantic, take_below(dial, 4));
    }
    for (size_t i = 0; i < SLUICE_BINDING_POINT_COUNT; i++)
        neighbours->next_bindings[i] = (uint16_t)take_limit(dial, 5);
}

/* Keys are small, so that they often meet a binding. */
static sluice_override read_override(struct dial *dial) {
    enum { D16_UNORM = 55 };
    /* DXGI formats: none, then floats, integers and normalised ones of one to four channels. */
    static const uint8_t formats[] = {0,  2,  10, 16, 26, 41, 54, 3, 4,  17, 25, 30,
                                      42, 43, 62, 24, 28, 31, 61, 6, 13, 49, 64, 87};
    sluice_override override = {.key.kind = take_below(dial, SLUICE_BINDING_REGISTERS + 1)};
    uint8_t where = take(dial);
    override.key.index = where % 8;
    override.key.space = where / 8 % 4;
    if (override.key.kind == SLUICE_BINDING_SAMPLED || override.key.kind == SLUICE_BINDING_COMPARED)
        override.key.sampler_index = where / 32 % 4;
    uint8_t number = take(dial);
    override.remap = number % 2;
    override.set = number / 2 % 2;
    override.binding = number / 4;
    uint8_t detail = take(dial);
    if (override.key.kind >= SLUICE_BINDING_BUFFER && override.key.kind <= SLUICE_BINDING_STORAGE)
        override.format = formats[detail % sizeof formats];
    if (override.key.kind == SLUICE_BINDING_TEXTURE)
        override.format = detail % 2 ? D16_UNORM : 0;
    if (override.key.kind == SLUICE_BINDING_CONSTANTS)
        override.vectors = (uint16_t)(detail * 16U);
    return override.key.kind ? override : (sluice_override){};
}

/* Most shaders would be refused for lacking what is captured, so this is seldom on. */
static void read_captures(struct dial *dial, sluice_capture *captures) {
    bool wanted = take_limit(dial, 1);
    for (size_t i = 0; i < 3; i++) {
        uint8_t lanes = take(dial), place = take(dial);
        sluice_capture capture = {
            .stream = lanes / 64, .output_register = lanes / 16 % 4, .mask = lanes % 16};
        if (place % 2) {
            capture.buffer = place / 2 % 4;
            capture.offset = place / 8 % 8 * 4;
            capture.stride = (uint16_t)(48 + place / 64 * 16);
        }
        captures[i] = wanted ? capture : (sluice_capture){};
    }
}

static void read_tgsi_state(struct dial *dial, sluice_tgsi_state *tgsi) {
    tgsi->target_count = take_below(dial, sizeof tgsi->target_types + 1);
    tgsi->shared_bytes = 128U * take(dial);
    unsigned types = take(dial);
    for (size_t i = 0; i < sizeof tgsi->target_types; i++)
        tgsi->target_types[i] = (types >> i) % (SLUICE_ATTRIBUTE_UINT + 1);
}

static void read_state(struct dial *dial, sluice_state *state) {
    enum { DISTINCT = 4 }; /* Further attributes and samplers repeat these. */
    state->flags = take_below(dial, 2 * SLUICE_STATE_DUAL_SOURCE);
    state->flags |= take_below(dial, 4) * (uint32_t)SLUICE_STATE_HALF_Z;
    state->alpha_test = take_below(dial, SLUICE_COMPARE_ALWAYS + 1);
    state->fog = take_below(dial, SLUICE_FOG_EXP2 + 1);
    state->clip_planes = take_below(dial, 1U << SLUICE_CLIP_PLANE_COUNT);
    for (size_t i = 0; i < DISTINCT; i++) {
        uint8_t format = take(dial);
        state->attributes[i] = format % 4 % (SLUICE_ATTRIBUTE_UINT + 1);
        state->attributes[i] |= format & SLUICE_ATTRIBUTE_BGRA;
        state->samplers[i] = read_sampler(dial);
    }
    for (size_t i = DISTINCT; i < SLUICE_ATTRIBUTE_COUNT; i++)
        state->attributes[i] = state->attributes[i % DISTINCT];
    for (size_t i = DISTINCT; i < SLUICE_UNIT_COUNT; i++)
        state->samplers[i] = state->samplers[i % DISTINCT];
    for (size_t i = 0; i < 3; i++)
        state->overrides[i] = read_override(dial);
    read_captures(dial, state->captures);
    read_tgsi_state(dial, &state->tgsi);
    sluice_state linked = *state;
    read_link(dial, &linked);
    read_neighbours(dial, &linked.neighbours);
    if (state->flags & SLUICE_STATE_LINKED)
        *state = linked;
}

size_t knobs_shader_size(const uint8_t *input, size_t size) {
    const size_t mark = sizeof blank_trailer.mark;
    bool has_knobs = size >= sizeof(struct trailer) &&
                     memcmp(input + size - mark, blank_trailer.mark, mark) == 0;
    return has_knobs ? size - sizeof(struct trailer) : size;
}

struct knobs knobs_read(const uint8_t *input, size_t size) {
    struct knobs knobs = {.shader_size = knobs_shader_size(input, size)};
    struct trailer trailer = {};
    if (knobs.shader_size < size)
        memcpy(&trailer, input + knobs.shader_size, sizeof trailer);
    memcpy(knobs.profile, trailer.profile, sizeof trailer.profile);
    knobs.checks = ~(unsigned)trailer.skipped_checks;

    struct dial dial = {trailer.settings, trailer.settings + sizeof trailer.settings};
    for (size_t i = 0; i < sizeof knobs.chunks; i++)
        knobs.chunks[i] = take(&dial);
    for (size_t i = 0; i < sizeof knobs.mistakes; i++)
        knobs.mistakes[i] = take(&dial);
    size_t pages = take(&dial);
    knobs.memory_size = pages * pages * 16 + (size_t)take(&dial) * 31;
    knobs.writes_permitted = (uint8_t)(take(&dial) - 1);
    read_options(&dial, &knobs.options);
    read_state(&dial, &knobs.state);
    /* New knobs go last, so that the corpus keeps its meaning. */
    knobs.options.limits.text_bytes = take_limit(&dial, 37);
    if (take_below(&dial, 32) == 31)
        link_everything(&knobs.state);
    knobs.state.neighbours.control_points = take_below(&dial, 33);
    knobs.state.neighbours.reads_primitive_id = take_below(&dial, 2);
    return knobs;
}
