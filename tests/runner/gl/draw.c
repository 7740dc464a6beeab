/* Sets the state that stays outside the shaders, and draws. */
#include "runner/draw.h"
#include "runner/gl/gl.h"

GLenum gl_comparison(uint8_t comparison, GLenum fallback) {
    if (comparison == SLUICE_COMPARE_OFF)
        return fallback;
    return GL_NEVER + (comparison - SLUICE_COMPARE_NEVER); /* Both lists have the same order. */
}

static void set_enabled(GLenum capability, bool enabled) {
    if (enabled)
        glEnable(capability);
    else
        glDisable(capability);
}

static void set_viewport(const struct gl_driver *gl, GLuint index, struct viewport viewport,
                         uint32_t target_height) {
    bool flips = host_flips(&gl->host);
    float x = viewport.x;
    float y = flips ? viewport.y : (float)target_height - viewport.y - viewport.height;

    /* Wide points would reach past the viewport. */
    GLint left = (GLint)x;
    GLint low = (GLint)y;
    glScissorIndexed(index, left, low, (GLint)(x + viewport.width + 0.5f) - left,
                     (GLint)(y + viewport.height + 0.5f) - low);

    if (host_shifts_viewport(&gl->host)) {
        x += 0.5f;
        y += flips ? 0.5f : -63.0f / 128;
    }
    glViewportIndexedf(index, x, y, viewport.width, viewport.height);
    if (gl->is_es_context)
        glDepthRangeIndexedfOES(index, viewport.min_depth, viewport.max_depth);
    else
        glDepthRangeIndexed(index, viewport.min_depth, viewport.max_depth);
}

static void set_viewports(const struct gl_driver *gl, const struct draw *draw) {
    uint32_t target_height = draw_extent(draw).height;
    for (GLuint i = 0; i < CASE_VIEWPORTS; i++)
        set_viewport(gl, i, i == 0 ? draw_viewport(draw) : draw->viewports[i], target_height);
    glEnable(GL_SCISSOR_TEST);

    bool zero_to_one = gl->host.choices.options.flags & SLUICE_OPTION_DEPTH_ZERO_TO_ONE;
    glClipControl(GL_LOWER_LEFT, zero_to_one ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
}

static void set_clip_distances(const struct gl_driver *gl, const struct draw *draw) {
    enum { CLIP_DISTANCES = 8 };
    const sluice_dxbc *shader = gl->host.shaders[last_geometry_stage(draw)].reflection->dxbc;
    uint32_t enabled = gl->has_clip_distance ? draw->state.enabled_planes : 0;
    if (shader)
        enabled = (1U << shader->clip_distances) - 1;
    for (unsigned plane = 0; plane < CLIP_DISTANCES; plane++)
        set_enabled(GL_CLIP_DISTANCE0 + plane, enabled >> plane & 1);
}

/* Direct3D 10 filters across the edges of a cube, and Direct3D 9 does not. ES always does. */
static void set_cube_filtering(const struct gl_driver *gl, unsigned stage) {
    if (gl->flavour != FLAVOUR_ES)
        set_enabled(GL_TEXTURE_CUBE_MAP_SEAMLESS, gl->host.shaders[stage].reflection->container);
}

static void set_render_state(const struct gl_driver *gl, const struct draw *draw) {
    const struct render_state *state = &draw->state;
    glFrontFace(host_flips(&gl->host) != state->front_ccw ? GL_CCW : GL_CW);
    set_enabled(GL_CULL_FACE, state->cull != CULL_NONE);
    glCullFace(state->cull == CULL_FRONT ? GL_FRONT : GL_BACK);

    set_enabled(GL_DEPTH_TEST, draw->depth != nullptr);
    glDepthFunc(gl_comparison(state->depth_func, GL_ALWAYS));
    glDepthMask(state->depth_write);

    set_enabled(GL_BLEND, state->dual_source);
    if (state->dual_source)
        glBlendFunc(GL_SRC1_COLOR, GL_ZERO);

    set_clip_distances(gl, draw);
    set_cube_filtering(gl, STAGE_VERTEX);
    if (gl->flavour != FLAVOUR_ES)
        glProvokingVertex(GL_FIRST_VERTEX_CONVENTION);
}

static bool has_flat_inputs(const struct gl_driver *gl, const struct draw *draw) {
    const sluice_reflection *shader = gl->host.shaders[STAGE_PIXEL].reflection;
    for (uint32_t i = 0; shader && shader->dxbc && i < shader->dxbc->input_count; i++)
        if (shader->dxbc->inputs[i].interpolation == SLUICE_INTERPOLATION_CONSTANT)
            return true;
    return draw->state.flat;
}

static void submit(struct gl_driver *gl, const struct draw *draw) {
    static const GLenum modes[] = {[TRIANGLE_LIST] = GL_TRIANGLES,
                                   [TRIANGLE_STRIP] = GL_TRIANGLE_STRIP,
                                   [POINT_LIST] = GL_POINTS,
                                   [LINE_LIST] = GL_LINES,
                                   [LINE_STRIP] = GL_LINE_STRIP,
                                   [LINE_LIST_ADJACENT] = GL_LINES_ADJACENCY,
                                   [TRIANGLE_LIST_ADJACENT] = GL_TRIANGLES_ADJACENCY,
                                   [PATCH_LIST] = GL_PATCHES};
    /* OpenGL ES always takes flat values from a triangle's last vertex, and orders the corners of a
     * strip to suit. Where the order can be seen, it must be Direct3D's. */
    bool order_seen = last_geometry_stage(draw) != STAGE_VERTEX || draw->output.captures[0].mask;
    bool as_list = gl->flavour == FLAVOUR_ES && (order_seen || has_flat_inputs(gl, draw)) &&
                   (draw->topology == TRIANGLE_LIST || draw->topology == TRIANGLE_STRIP);
    GArray *vertices = as_list ? draw_triangles(draw, order_seen ? 0 : 1) : draw_vertices(draw);
    gl_scratch_buffer(gl, GL_ELEMENT_ARRAY_BUFFER, vertices->data,
                      vertices->len * sizeof(uint32_t));
    if (draw->topology == PATCH_LIST)
        glPatchParameteri(GL_PATCH_VERTICES, (GLint)draw->control_points);
    glDrawElementsInstanced(as_list ? GL_TRIANGLES : modes[draw->topology], (GLsizei)vertices->len,
                            GL_UNSIGNED_INT, nullptr, (GLsizei)draw_instance_count(draw));
    g_array_free(vertices, TRUE);
}

/* The kind of primitive that leaves the last stage before the rasterizer. */
static GLenum captured_primitive(const struct gl_driver *gl, const struct draw *draw) {
    const sluice_reflection *geometry = gl->host.shaders[STAGE_GEOMETRY].reflection;
    const sluice_reflection *hull = gl->host.shaders[STAGE_HULL].reflection;
    bool points = draw->topology == POINT_LIST;
    bool lines = draw->topology >= LINE_LIST && draw->topology <= LINE_LIST_ADJACENT;
    if (geometry) {
        points = geometry->dxbc->output_topology == SLUICE_TOPOLOGY_POINTS;
        lines = geometry->dxbc->output_topology == SLUICE_TOPOLOGY_LINE_STRIP;
    } else if (hull) {
        points = hull->dxbc->tessellator_output == SLUICE_TESSELLATOR_POINTS;
        lines = hull->dxbc->tessellator_output == SLUICE_TESSELLATOR_LINES;
    }
    if (points)
        return GL_POINTS;
    return lines ? GL_LINES : GL_TRIANGLES;
}

/* In GLSL, each stream that has captures takes the next of OpenGL's buffers. */
static bool submit_captured(struct gl_driver *gl, const struct draw *draw,
                            struct outcome *outcome) {
    GLuint number = 0;
    for (GLuint i = 0; i < CASE_OUTPUT_BUFFERS; i++) {
        if (!draw->output.buffers[i])
            continue;
        GLuint buffer = gl_buffer(gl, draw->output.buffers[i], outcome);
        if (!buffer)
            return false;
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, gl->spirv ? i : number++, buffer);
    }
    glBeginTransformFeedback(captured_primitive(gl, draw));
    submit(gl, draw);
    glEndTransformFeedback();
    return true;
}

static bool prepare_shaders(struct gl_driver *gl, const struct draw *draw,
                            struct outcome *outcome) {
    return host_translate(&gl->host, draw, outcome) &&
           (gl->use_assembly ? gl->use_assembly : gl_use_programs)(gl, draw, outcome) &&
           gl_bind_registers(gl, draw, outcome);
}

bool gl_draw(struct gl_driver *gl, const struct draw *draw, struct outcome *outcome) {
    if (!prepare_shaders(gl, draw, outcome) || !gl_bind_attributes(gl, draw, outcome) ||
        !gl_bind_targets(gl, draw, outcome))
        return false;
    set_viewports(gl, draw);
    set_render_state(gl, draw);
    if (draw->output.captures[0].mask)
        return submit_captured(gl, draw, outcome);
    submit(gl, draw);
    return true;
}

bool gl_dispatch(struct gl_driver *gl, const struct dispatch *dispatch, struct outcome *outcome) {
    const struct draw draw = {.stages[STAGE_COMPUTE] = dispatch->stage};
    if (!prepare_shaders(gl, &draw, outcome))
        return false;
    set_cube_filtering(gl, STAGE_COMPUTE);
    glDispatchCompute(dispatch->groups[0], dispatch->groups[1], dispatch->groups[2]);
    return true;
}
