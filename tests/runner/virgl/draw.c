/* Sets the state that stays outside the shaders, and draws. */
#include "runner/fetch.h"
#include "runner/virgl/virgl.h"

static void set_rasterizer(const struct draw *draw, const struct virgl_needs *needs) {
    enum {
        FLAT = 1 << 0,
        CLIPS_DEPTH = 1 << 1,
        DEPTH_FROM_ZERO = 1 << 2,
        FIRST_VERTEX_PROVOKES = 1 << 4,
        SPRITES_FROM_ROW_0 = 1 << 6,
        SQUARE_POINTS = 1 << 7,
        SCISSOR = 1 << 14,
        FRONT_CCW = 1 << 15,
        SIZED_POINTS = 1 << 24,
        MULTISAMPLE = 1 << 25,
        HALF_PIXEL_CENTRES = 1 << 29
    };
    static const uint32_t culls[] = {[CULL_FRONT] = 1 << 8, [CULL_BACK] = 2 << 8};
    const struct render_state *state = &draw->state;
    uint32_t bits = CLIPS_DEPTH | FIRST_VERTEX_PROVOKES | SPRITES_FROM_ROW_0 | SQUARE_POINTS |
                    SCISSOR | SIZED_POINTS | MULTISAMPLE | HALF_PIXEL_CENTRES | culls[state->cull] |
                    (state->flat ? FLAT : 0) | (state->front_ccw ? FRONT_CCW : 0) |
                    (needs->depth_from_zero ? DEPTH_FROM_ZERO : 0);
    uint32_t one = virgl_float(1);
    virgl_create_and_bind(VIRGL_RASTERIZER,
                          VIRGL_WORDS(bits, one, 0, needs->clip_distances << 24, one, 0, 0, 0));
}

static void set_merging(const struct draw *draw) {
    enum { ALL_CHANNELS = 0xF << 27, SECOND_COLOR = 9, SECOND_ALPHA = 10, ZERO = 17 };
    const struct render_state *state = &draw->state;
    uint32_t blend = ALL_CHANNELS;
    if (state->dual_source)
        blend |= 1 | SECOND_COLOR << 4 | ZERO << 9 | SECOND_ALPHA << 17 | ZERO << 22;
    virgl_create_and_bind(VIRGL_BLEND, VIRGL_WORDS(0, 0, blend, 0, 0, 0, 0, 0, 0, 0));

    uint32_t comparison = state->depth_func ? state->depth_func : SLUICE_COMPARE_ALWAYS;
    uint32_t depth =
        1 | (uint32_t)state->depth_write << 1 | (comparison - SLUICE_COMPARE_NEVER) << 2;
    virgl_create_and_bind(VIRGL_DEPTH_STENCIL, VIRGL_WORDS(draw->depth ? depth : 0, 0, 0, 0));
    virgl_send(VIRGL_SET_SAMPLE_MASK, VIRGL_WORDS(UINT32_MAX));
}

/* The scissor keeps wide points within the viewport. */
static bool set_viewport(uint32_t index, struct viewport viewport, const struct virgl_needs *needs,
                         struct outcome *outcome) {
    const float sides[] = {viewport.x, viewport.y, viewport.width, viewport.height};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        if (sides[i] != (float)(int)sides[i])
            return outcome_lacks(outcome, "viewports on", "fractions of a pixel");

    bool depth_from_zero = needs->depth_from_zero;
    float height = needs->flips ? -viewport.height : viewport.height;
    float depth = (viewport.max_depth - viewport.min_depth) * (depth_from_zero ? 1 : 0.5F);
    virgl_send(VIRGL_SET_VIEWPORTS,
               VIRGL_WORDS(index, virgl_float(viewport.width / 2), virgl_float(height / 2),
                           virgl_float(depth), virgl_float(viewport.x + viewport.width / 2),
                           virgl_float(viewport.y + viewport.height / 2),
                           virgl_float(viewport.min_depth + (depth_from_zero ? 0 : depth))));
    uint32_t corners[4];
    for (unsigned i = 0; i < 4; i++)
        corners[i] = (uint32_t)CLAMP(sides[i] + (i < 2 ? 0 : sides[i - 2]), 0, UINT16_MAX);
    virgl_send(VIRGL_SET_SCISSORS,
               VIRGL_WORDS(index, corners[0] | corners[1] << 16, corners[2] | corners[3] << 16));
    return true;
}

/* Each attribute gets a buffer of its own, from the first element that the draw reads. */
static bool bind_attributes(const struct draw *draw, const struct virgl_needs *needs,
                            struct outcome *outcome) {
    struct {
        uint32_t offset, divisor, buffer, format;
    } elements[SLUICE_PORT_COUNT] = {};
    struct {
        uint32_t stride, offset, handle;
    } buffers[SLUICE_PORT_COUNT] = {};
    for (uint32_t i = 0; i < needs->attribute_count; i++) {
        struct fetch fetch;
        if (!draw_fetch(draw, &needs->attributes[i], &fetch, outcome))
            return false;
        const struct stream *stream = fetch.stream;
        size_t skipped = stream->per_instance ? (size_t)draw->first_instance * stream->stride : 0;
        buffers[i].stride = stream->stride;
        buffers[i].handle =
            virgl_buffer(VIRGL_RES_BIND_VERTEX_BUFFER, (const char *)fetch.data.data + skipped,
                         fetch.data.size - skipped);
        elements[i].buffer = i;
        elements[i].format = virgl_vertex_format(&fetch.format);
        if (stream->per_instance)
            elements[i].divisor = stream->step ? stream->step : draw_instance_count(draw);
    }
    virgl_create_and_bind(VIRGL_VERTEX_ELEMENTS, elements,
                          needs->attribute_count * sizeof *elements);
    virgl_send(VIRGL_SET_VERTEX_BUFFERS, buffers, needs->attribute_count * sizeof *buffers);
    virgl_send_at_end(VIRGL_SET_VERTEX_BUFFERS, nullptr, 0);
    return true;
}

/* Each stream that has captures takes the next buffer. */
static bool bind_stream_output(struct virgl_driver *virgl, const struct draw *draw,
                               struct outcome *outcome) {
    uint32_t words[1 + CASE_OUTPUT_BUFFERS] = {};
    size_t count = 1;
    for (unsigned i = 0; i < CASE_OUTPUT_BUFFERS; i++) {
        const struct binding whole = {.resource = draw->output.buffers[i]};
        if (!whole.resource)
            continue;
        uint32_t buffer =
            virgl_copy_buffer(virgl, &whole, VIRGL_RES_BIND_STREAM_OUTPUT, true, outcome).handle;
        words[count++] =
            virgl_create(VIRGL_STREAM_TARGET, VIRGL_WORDS(buffer, 0, whole.resource->width));
    }
    virgl_send(VIRGL_SET_STREAM_TARGETS, words, count * sizeof *words);
    return outcome->verdict == VERDICT_PASSED;
}

static void submit(const struct draw *draw) {
    static const enum virgl_primitive primitives[] = {[TRIANGLE_LIST] = VIRGL_TRIANGLES,
                                                      [TRIANGLE_STRIP] = VIRGL_TRIANGLE_STRIP,
                                                      [POINT_LIST] = VIRGL_POINTS,
                                                      [LINE_LIST] = VIRGL_LINES,
                                                      [LINE_STRIP] = VIRGL_LINE_STRIP,
                                                      [LINE_LIST_ADJACENT] = VIRGL_LINES_ADJACENT,
                                                      [TRIANGLE_LIST_ADJACENT] =
                                                          VIRGL_TRIANGLES_ADJACENT,
                                                      [PATCH_LIST] = VIRGL_PATCHES};
    g_autoptr(GArray) vertices = draw_vertices(draw);
    uint32_t indices =
        virgl_buffer(VIRGL_RES_BIND_INDEX_BUFFER, vertices->data, vertices->len * sizeof(uint32_t));
    virgl_send(VIRGL_SET_INDEX_BUFFER, VIRGL_WORDS(indices, sizeof(uint32_t), 0));
    virgl_send_at_end(VIRGL_SET_INDEX_BUFFER, VIRGL_WORDS(0));
    const struct virgl_draw words = {.count = vertices->len,
                                     .primitive = primitives[draw->topology],
                                     .indexed = 1,
                                     .instances = draw_instance_count(draw),
                                     .max_index = UINT32_MAX,
                                     .control_points = draw->control_points};
    virgl_send(VIRGL_DRAW, &words, sizeof words);
}

static void finish(const struct draw *draw) {
    enum { ALL_BARRIERS = (1 << 14) - 1 };
    unsigned stages = 0;
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        stages |= draw->stages[stage].shader.data ? 1U << stage : 0;
    virgl_expect_linked(stages);
    virgl_send(VIRGL_MEMORY_BARRIER, VIRGL_WORDS(ALL_BARRIERS));
    virgl_send(VIRGL_SET_STREAM_TARGETS, VIRGL_WORDS(0));
}

bool virgl_draw(struct virgl_driver *virgl, const struct draw *draw, struct outcome *outcome) {
    struct virgl_needs needs = {};
    if (!virgl->bind_shaders(virgl, draw, &needs, outcome) ||
        !virgl_bind_targets(virgl, draw, needs.targets, outcome) ||
        !bind_attributes(draw, &needs, outcome))
        return false;
    /* virglrenderer draws only with a fragment shader. */
    if (!draw->stages[STAGE_PIXEL].shader.data)
        virgl_bind_shader(STAGE_PIXEL, "FRAG\nEND\n", (struct blob){});
    set_rasterizer(draw, &needs);
    set_merging(draw);
    for (uint32_t i = 0; i < CASE_VIEWPORTS; i++)
        if (!set_viewport(i, i == 0 ? draw_viewport(draw) : draw->viewports[i], &needs, outcome))
            return false;
    if (draw->count == 0 || !bind_stream_output(virgl, draw, outcome))
        return draw->count == 0;
    submit(draw);
    finish(draw);
    return true;
}

bool virgl_dispatch(struct virgl_driver *virgl, const struct dispatch *dispatch,
                    struct outcome *outcome) {
    const struct draw draw = {.stages[STAGE_COMPUTE] = dispatch->stage};
    if (!virgl->bind_shaders(virgl, &draw, &(struct virgl_needs){}, outcome))
        return false;
    const uint32_t *groups = dispatch->groups;
    virgl_send(VIRGL_LAUNCH_GRID, VIRGL_WORDS(1, 1, 1, groups[0], groups[1], groups[2], 0, 0));
    finish(&draw);
    return true;
}
