/* A draw's geometry, targets and state. */
#include "runner/pack/loader.h"

#include <string.h>

static struct vertex_element load_element(struct loader *loader, const json_t *list) {
    struct vertex_element element = {
        .semantic = load_string(loader, json_array_get(list, 0)),
        .usage_index = (uint8_t)load_word(json_array_get(list, 1)),
        .format = load_string(loader, json_array_get(list, 2)),
        .stream = load_word(json_array_get(list, 3)),
        .offset = load_word(json_array_get(list, 4)),
    };
    if (element.stream >= CASE_STREAMS)
        loader_reject(loader, "out of range", "a stream");
    return element;
}

static void load_vertex_input(struct loader *loader, const json_t *step, struct draw *draw) {
    const json_t *streams = json_object_get(step, "streams");
    for (size_t i = 0; i < load_length(loader, streams, CASE_STREAMS); i++) {
        const json_t *json = json_array_get(streams, i);
        draw->streams[i] = (struct stream){.data = load_blob(loader, json_object_get(json, "data")),
                                           .stride = member_word(json, "stride"),
                                           .per_instance = json_object_get(json, "step") != nullptr,
                                           .step = member_word(json, "step")};
    }

    const json_t *list = json_object_get(step, "layout");
    struct vertex_element *layout =
        LOADER_NEW(loader, struct vertex_element, json_array_size(list));
    for (size_t i = 0; i < json_array_size(list); i++)
        layout[i] = load_element(loader, json_array_get(list, i));
    draw->layout = layout;
    draw->layout_count = json_array_size(list);
}

static void load_topology(struct loader *loader, const json_t *value, struct draw *draw) {
    static const char *const names[] = {"triangle_list", "triangle_strip", "point_list",
                                        "line_list",     "line_strip",     nullptr};
    const char *name = json_string_value(value);
    guint64 points = 0;
    if (name && g_str_has_prefix(name, "patch_") &&
        g_ascii_string_to_unsigned(name + strlen("patch_"), 10, 1, 32, &points, nullptr)) {
        draw->topology = PATCH_LIST;
        draw->control_points = (uint32_t)points;
    } else {
        draw->topology = load_choice(loader, value, names);
    }
}

static void load_primitives(struct loader *loader, const json_t *step, struct draw *draw) {
    load_topology(loader, json_object_get(step, "topology"), draw);
    draw->count = member_word(step, "count");
    draw->first = member_word(step, "first");
    draw->instances = member_word(step, "instances");
    draw->first_instance = member_word(step, "first_instance");

    const json_t *list = json_object_get(step, "indices");
    if (list) {
        if (json_array_size(list) < draw->count)
            loader_reject(loader, "too short", "a list of indices");
        draw->indices = load_words(loader, list);
    }
    if (json_object_get(step, "instances") && draw->instances == 0)
        draw->count = 0;
}

static void load_targets(struct loader *loader, const json_t *step, struct draw *draw) {
    const json_t *targets = json_object_get(step, "targets");
    for (size_t slot = 0; slot < load_length(loader, targets, CASE_TARGETS); slot++) {
        draw->targets[slot] = load_resource_number(loader, json_array_get(targets, slot));
        draw->target_views[slot] = load_view(loader, json_array_get(targets, slot));
    }
    draw->depth = load_resource_number(loader, json_object_get(step, "depth"));
    draw->depth_view = load_view(loader, json_object_get(step, "depth"));

    const json_t *viewports = json_object_get(step, "viewports");
    for (size_t i = 0; i < load_length(loader, viewports, CASE_VIEWPORTS); i++) {
        float numbers[6];
        load_floats(json_array_get(viewports, i), numbers, 6);
        draw->viewports[i] = (struct viewport){numbers[0], numbers[1], numbers[2],
                                               numbers[3], numbers[4], numbers[5]};
    }
}

static struct fog_state load_fog(struct loader *loader, const json_t *json) {
    static const char *const tables[] = {"none", "linear", "exp", "exp2", nullptr};
    struct fog_state fog = {.start = member_float(json, "start"),
                            .end = member_float(json, "end"),
                            .density = member_float(json, "density")};
    if (json)
        fog.mode = SLUICE_FOG_VERTEX + load_choice(loader, json_object_get(json, "table"), tables);
    load_floats(json_object_get(json, "color"), fog.color, 3);
    return fog;
}

static struct point_state load_point(const json_t *json) {
    if (!json)
        return (struct point_state){.size = 1, .min = 1, .max = 64}; /* Direct3D's defaults. */
    return (struct point_state){.size = member_float(json, "size"),
                                .min = member_float(json, "min"),
                                .max = member_float(json, "max"),
                                .sprite = member_flag(json, "sprite")};
}

static void load_state(struct loader *loader, const json_t *json, struct render_state *state) {
    static const char *const culls[] = {"none", "back", "front", nullptr};
    const json_t *alpha_test = json_object_get(json, "alpha_test");
    *state = (struct render_state){
        .cull = load_choice(loader, json_object_get(json, "cull"), culls),
        .front_ccw = member_flag(json, "front_ccw"),
        .flat = member_flag(json, "flat"),
        .depth_write = member_flag(json, "depth_write"),
        .depth_func = load_comparison(loader, json_object_get(json, "depth_func")),
        .alpha_func = load_comparison(loader, json_array_get(alpha_test, 0)),
        .alpha_reference = (uint8_t)load_word(json_array_get(alpha_test, 1)),
        .fog = load_fog(loader, json_object_get(json, "fog")),
        .point = load_point(json_object_get(json, "point")),
    };
    const json_t *planes = json_object_get(json, "clip_planes");
    for (size_t i = 0; i < load_length(loader, planes, SLUICE_CLIP_PLANE_COUNT); i++) {
        load_floats(json_array_get(planes, i), state->clip_planes[i], 4);
        state->enabled_planes |= 1U << i;
    }
}

void load_draw(struct loader *loader, const json_t *step, struct draw *draw) {
    for (unsigned stage = 0; stage < STAGE_COMPUTE; stage++)
        load_stage(loader, step, stage, &draw->stages[stage]);
    load_vertex_input(loader, step, draw);
    load_primitives(loader, step, draw);
    load_targets(loader, step, draw);
    load_state(loader, json_object_get(step, "state"), &draw->state);
}
