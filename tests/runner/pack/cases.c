/* A case's resources, steps and probes. */
#include "runner/pack/loader.h"

static struct resource load_resource(struct loader *loader, const json_t *json) {
    static const char *const names[] = {"2d", "1d", "3d", "buffer", nullptr};
    static const enum resource_type types[] = {RESOURCE_2D, RESOURCE_1D, RESOURCE_3D,
                                               RESOURCE_BUFFER};
    enum resource_type type = types[load_choice(loader, json_object_get(json, "type"), names)];
    struct blob data = load_blob(loader, json_object_get(json, "data"));
    if (type == RESOURCE_BUFFER)
        return (struct resource){.type = type, .width = member_word(json, "size"), .data = data};

    uint32_t layers = member_word(json, "layers");
    if (!loader->dxbc && type != RESOURCE_3D) {
        type = layers == 6 ? RESOURCE_CUBE : RESOURCE_2D;
        if (layers > 1 && layers != 6)
            loader_reject(loader, "not in Direct3D 9", "a texture array");
    }
    return (struct resource){.format = load_string(loader, json_object_get(json, "format")),
                             .type = type,
                             .width = member_word(json, "width"),
                             .height = MAX(member_word(json, "height"), 1),
                             .depth = member_word(json, "depth"),
                             .layers = layers,
                             .levels = member_word(json, "levels"),
                             .data = data};
}

static void load_resources(struct loader *loader, const json_t *list) {
    struct resource *resources = LOADER_NEW(loader, struct resource, json_array_size(list));
    for (size_t i = 0; i < json_array_size(list); i++)
        resources[i] = load_resource(loader, json_array_get(list, i));
    loader->resources = resources;
    loader->resource_count = json_array_size(list);
}

static const struct clear *load_clear(struct loader *loader, const json_t *json) {
    struct clear *clear = LOADER_NEW(loader, struct clear, 1);
    clear->resource = load_resource_number(loader, json_object_get(json, "view"));
    clear->view = load_view(loader, json_object_get(json, "view"));
    if (!clear->resource)
        loader_reject(loader, "missing", "a view to clear");
    for (size_t i = 0; i < 4; i++)
        clear->value[i] = json_number_value(json_array_get(json_object_get(json, "color"), i));
    if (json_object_get(json, "depth"))
        clear->value[0] = member_float(json, "depth");
    return clear;
}

static const struct dispatch *load_dispatch(struct loader *loader, const json_t *json) {
    struct dispatch *dispatch = LOADER_NEW(loader, struct dispatch, 1);
    load_stage(loader, json, STAGE_COMPUTE, &dispatch->stage);
    for (size_t axis = 0; axis < 3; axis++)
        dispatch->groups[axis] = load_word(json_array_get(json_object_get(json, "groups"), axis));
    return dispatch;
}

static struct step load_step(struct loader *loader, const json_t *json) {
    enum { OP_DRAW, OP_CLEAR, OP_DISPATCH };
    static const char *const operations[] = {"draw", "clear", "dispatch", nullptr};
    uint8_t operation = load_choice(loader, json_object_get(json, "op"), operations);
    if (operation == OP_CLEAR)
        return (struct step){.clear = load_clear(loader, json)};
    if (operation == OP_DISPATCH)
        return (struct step){.dispatch = load_dispatch(loader, json)};
    struct draw *draw = LOADER_NEW(loader, struct draw, 1);
    load_draw(loader, json, draw);
    return (struct step){.draw = draw};
}

static void load_steps(struct loader *loader, const json_t *list, struct test_case *test) {
    struct step *steps = LOADER_NEW(loader, struct step, json_array_size(list));
    for (size_t i = 0; i < json_array_size(list); i++)
        steps[i] = load_step(loader, json_array_get(list, i));
    test->steps = steps;
    test->step_count = json_array_size(list);
}

static void load_texel(struct loader *loader, const json_t *list, struct texel *texel) {
    if (!json_is_array(list))
        loader_reject(loader, "missing", "a list of components");
    for (size_t i = 0; i < load_length(loader, list, TEXEL_COMPONENTS); i++) {
        texel->components[i] = load_word(json_array_get(list, i));
        if (!json_is_null(json_array_get(list, i)))
            texel->checked |= 1U << i;
    }
}

static struct expectation load_expectation(struct loader *loader, const json_t *list) {
    enum { FIRST_VALUE = 4 };
    size_t count = MAX(json_array_size(list), FIRST_VALUE + 1) - FIRST_VALUE;
    struct texel *values = LOADER_NEW(loader, struct texel, count);
    for (size_t i = 0; i < count; i++)
        load_texel(loader, json_array_get(list, FIRST_VALUE + i), &values[i]);
    return (struct expectation){.x = load_word(json_array_get(list, 0)),
                                .y = load_word(json_array_get(list, 1)),
                                .width = load_word(json_array_get(list, 2)),
                                .height = load_word(json_array_get(list, 3)),
                                .values = values,
                                .value_count = count};
}

static struct probe load_probe(struct loader *loader, const json_t *json) {
    static const char *const types[] = {"u8", "u32", "f32", nullptr};
    const json_t *list = json_object_get(json, "expect");
    size_t count = json_array_size(list);
    if (count == 0)
        loader_reject(loader, "missing", "what a probe expects");
    struct expectation *expectations = LOADER_NEW(loader, struct expectation, count);
    for (size_t i = 0; i < count; i++)
        expectations[i] = load_expectation(loader, json_array_get(list, i));
    return (struct probe){.resource = load_resource_number(loader, json),
                          .subresource = member_word(json, "sub"),
                          .type = load_choice(loader, json_object_get(json, "as"), types),
                          .tolerance = member_word(json, "tol"),
                          .expectations = expectations,
                          .expectation_count = count};
}

static void load_probes(struct loader *loader, const json_t *list, struct test_case *test) {
    if (json_array_size(list) == 0)
        loader_reject(loader, "missing", "probes");
    struct probe *probes = LOADER_NEW(loader, struct probe, json_array_size(list));
    for (size_t i = 0; i < json_array_size(list); i++)
        probes[i] = load_probe(loader, json_array_get(list, i));
    test->probes = probes;
    test->probe_count = json_array_size(list);
}

struct loaded_case pack_load_case(const char *folder, const char *line) {
    static const char *const models[] = {"d3d9", "dxbc", nullptr};
    struct loaded_case loaded = {.blocks = g_ptr_array_new_with_free_func(g_free)};
    struct loader loader = {.folder = folder, .loaded = &loaded};
    struct test_case *test = &loaded.test;

    json_error_t error;
    json_t *json = json_loads(line, 0, &error);
    if (!json)
        loader_reject(&loader, "not JSON", error.text);
    test->name = load_string(&loader, json_object_get(json, "name"));
    loader.dxbc = load_choice(&loader, json_object_get(json, "model"), models) != 0;
    load_resources(&loader, json_object_get(json, "resources"));
    load_probes(&loader, json_object_get(json, "probes"), test);
    load_steps(&loader, json_object_get(json, "steps"), test);
    json_decref(json);
    return loaded;
}

void loaded_case_free(struct loaded_case *loaded) {
    g_ptr_array_free(loaded->blocks, TRUE);
}
