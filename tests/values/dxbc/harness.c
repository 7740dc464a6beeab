/* Turns a case into a draw or a dispatch, and checks all that it wrote. */
#include "runner/format.h"
#include "values/dxbc/cases.h"

#include <string.h>

/* Stream output has room for more than is expected, and must leave it alone. */
enum { SPARE_WORDS = 16, MOST_STEPS = GIVEN_REGISTERS + CASE_TARGETS + 2 };

static const char whole_viewport[] = "-1.0  1.0 0.25 1.0  0.0 0.0 0 0,"
                                     " 1.0  1.0 0.25 1.0  1.0 0.0 0 0,"
                                     "-1.0 -1.0 0.25 1.0  0.0 1.0 0 0,"
                                     " 1.0 -1.0 0.25 1.0  1.0 1.0 0 0";

static const struct vertex_element layout[] = {
    {.usage = SLUICE_USAGE_TEXCOORD, .format = "R32G32B32A32_FLOAT"},
    {.usage = SLUICE_USAGE_TEXCOORD,
     .usage_index = 1,
     .format = "R32G32B32A32_FLOAT",
     .offset = sizeof(float[4])}};

struct scene {
    GPtrArray *owned;
    struct step steps[MOST_STEPS];
    size_t step_count;
    struct binding bindings[GIVEN_REGISTERS + 1]; /* The last in use is cb0. */
    size_t binding_count;
    const struct draw *draw;
};

static void *own(struct scene *scene, void *memory) {
    g_ptr_array_add(scene->owned, memory);
    return memory;
}

#define KEEP(scene, pointer) own(scene, g_memdup2(pointer, sizeof *(pointer)))

static struct blob keep_words(struct scene *scene, const char *text) {
    GArray *words = words_parse(text);
    size_t size = words->len * sizeof(uint32_t);
    return (struct blob){own(scene, g_array_free(words, FALSE)), size};
}

static struct resource *make_buffer(struct scene *scene, const char *text) {
    struct blob data = keep_words(scene, text);
    struct resource buffer = {
        .type = RESOURCE_BUFFER, .width = (uint32_t)data.size, .height = 1, .data = data};
    return KEEP(scene, &buffer);
}

static const char *counting_words(struct scene *scene, const struct resource *texture) {
    size_t size = 0;
    for (uint32_t i = 0; i < resource_subresource_count(texture); i++)
        size += resource_subresource(texture, i).size;
    bool floats = format_parse(texture->format).kind == KIND_FLOAT;
    GString *text = g_string_new("");
    for (size_t i = 0; i < size / sizeof(uint32_t); i++)
        g_string_append_printf(text, "%zu%s ", i, floats ? ".0" : "");
    return own(scene, g_string_free(text, FALSE));
}

static struct resource *make_resource(struct scene *scene, const struct given *given) {
    if (!given->shape.format)
        return make_buffer(scene, given->words);
    struct resource texture = given->shape;
    texture.height = MAX(texture.height, 1);
    if (!given->painter)
        texture.data =
            keep_words(scene, given->words ? given->words : counting_words(scene, &texture));
    return KEEP(scene, &texture);
}

static struct stage make_stage(struct scene *scene, const struct dxbc_case *test, unsigned stage) {
    const char *text = own(scene, dxbc_case_shader(test, stage));
    struct blob shader = {text, text ? strlen(text) : 0};
    if (stage == STAGE_PIXEL && test->level_9) {
        GByteArray *container = assemble_with_level_9(text, test->level_9);
        shader.size = container->len;
        shader.data = own(scene, g_byte_array_free(container, FALSE));
    }
    return (struct stage){.shader = shader,
                          .bindings = scene->bindings,
                          .binding_count = scene->binding_count,
                          .instances = test->classes,
                          .instance_count = GIVEN_INSTANCES};
}

/* It has no targets yet. */
static struct draw *make_draw(struct scene *scene, const struct dxbc_case *test) {
    struct stream stream = {.data =
                                keep_words(scene, test->vertices ? test->vertices : whole_viewport),
                            .stride = G_N_ELEMENTS(layout) * sizeof(float[4])};
    struct draw draw = {.topology = test->vertices ? test->topology : TRIANGLE_STRIP,
                        .control_points = test->control_points,
                        .count = (uint32_t)stream.data.size / stream.stride - test->first_vertex,
                        .first = test->first_vertex,
                        .instances = test->instances,
                        .first_instance = test->first_instance,
                        .streams = {stream},
                        .layout = layout,
                        .layout_count = G_N_ELEMENTS(layout),
                        .state = test->state};
    if (test->control_points)
        draw.topology = PATCH_LIST;
    memcpy(draw.viewports, test->viewports, sizeof test->viewports);
    for (unsigned stage = 0; stage < STAGE_COMPUTE; stage++)
        draw.stages[stage] = make_stage(scene, test, stage);
    return KEEP(scene, &draw);
}

static void add_painting(struct scene *scene, const char *painter, const struct resource *texture) {
    const struct dxbc_case painting = {.ps = painter};
    struct draw *draw = make_draw(scene, KEEP(scene, &painting));
    draw->targets[0] = texture;
    scene->steps[scene->step_count++].draw = draw;
}

static void add_binding(struct scene *scene, const struct given *given) {
    static const char files[] = {
        [REGISTER_CB] = 'c', [REGISTER_T] = 't', [REGISTER_U] = 'u', [REGISTER_S] = 's', '\0'};
    const char *number = given->name + strcspn(given->name, "0123456789");
    struct binding binding = {.file = (enum register_file)(strchr(files, *given->name) - files),
                              .index = (uint32_t)g_ascii_strtoull(number, nullptr, 10),
                              .space = given->space,
                              .view = given->view,
                              .sampler = given->sampler};
    if (binding.file == REGISTER_CB)
        binding.constants = keep_words(scene, given->words);
    else if (binding.file != REGISTER_S)
        binding.resource = make_resource(scene, given);
    if (given->counter)
        binding.view.counter = make_buffer(scene, given->counter);
    if (given->painter)
        add_painting(scene, given->painter, binding.resource);
    scene->bindings[scene->binding_count++] = binding;
}

static const struct resource *add_target(struct scene *scene, const struct dxbc_case *test,
                                         const char *format, double background) {
    const struct resource target = {.format = format,
                                    .width = MAX(test->width, 1),
                                    .height = MAX(test->height, 1),
                                    .layers = test->layers,
                                    .samples = test->samples};
    const struct clear clear = {.resource = KEEP(scene, &target),
                                .value = {background, background, background, background}};
    scene->steps[scene->step_count++].clear = KEEP(scene, &clear);
    return clear.resource;
}

static void add_stream_output(struct scene *scene, const struct dxbc_case *test,
                              struct stream_output *output) {
    memcpy(output->captures, test->captures, sizeof test->captures);
    if (test->streams[0] && !test->captures[0].mask)
        output->captures[0] = (sluice_capture){.output_register = 1, .mask = 0xF};
    for (unsigned i = 0; i < CASE_OUTPUT_BUFFERS; i++) {
        g_autofree char *blank =
            g_strdup_printf("%zu*.", words_count(test->streams[i]) + SPARE_WORDS);
        output->buffers[i] = test->streams[i] ? make_buffer(scene, blank) : nullptr;
    }
}

static void add_draw(struct scene *scene, const struct dxbc_case *test) {
    struct draw *draw = make_draw(scene, test);
    for (uint32_t i = 0; i < dxbc_case_targets(test); i++)
        draw->targets[i] = dxbc_case_has_float_targets(test)
                               ? add_target(scene, test, "R32G32B32A32_FLOAT", 0)
                               : add_target(scene, test, "R32G32B32A32_UINT", BACKGROUND_WORD);
    if (test->depth) {
        draw->depth = add_target(scene, test, "D32_FLOAT", 0.5);
        draw->state.depth_write = true;
    }
    add_stream_output(scene, test, &draw->output);
    scene->draw = scene->steps[scene->step_count++].draw = draw;
}

static void add_dispatch(struct scene *scene, const struct dxbc_case *test) {
    struct dispatch dispatch = {.stage = make_stage(scene, test, STAGE_COMPUTE)};
    for (size_t i = 0; i < G_N_ELEMENTS(dispatch.groups); i++)
        dispatch.groups[i] = MAX(test->groups[i], 1);
    scene->steps[scene->step_count++].dispatch = KEEP(scene, &dispatch);
}

/* Appends the first `lanes` words of every texel, or with 0 all of them. */
static bool read_resource(struct driver *driver, const struct resource *resource, uint32_t lanes,
                          GArray *words, struct outcome *outcome) {
    uint32_t parts = resource->type == RESOURCE_BUFFER ? 1 : resource_subresource_count(resource);
    for (uint32_t part = 0; part < parts; part++) {
        struct image image;
        if (!driver_read(driver, resource, part, &image, outcome))
            return false;
        for (size_t i = 0; i < (size_t)image.width * image.height; i++)
            g_array_append_vals(words, (const char *)image.texels + i * image.texel_size,
                                lanes ? lanes : (guint)(image.texel_size / sizeof(uint32_t)));
    }
    return true;
}

static bool check_resource(struct driver *driver, const struct resource *resource, const char *want,
                           const char *place, struct outcome *outcome) {
    g_autoptr(GArray) got = words_parse(nullptr);
    return !want || (read_resource(driver, resource, 0, got, outcome) &&
                     words_check(want, got, place, outcome));
}

static bool check_draw(struct driver *driver, const struct dxbc_case *test, const struct draw *draw,
                       struct outcome *outcome) {
    g_autoptr(GArray) got = words_parse(nullptr);
    for (uint32_t i = 0; i < dxbc_case_targets(test); i++)
        if (!read_resource(driver, draw->targets[i], test->lanes, got, outcome))
            return false;
    for (unsigned i = 0; i < CASE_OUTPUT_BUFFERS; i++) {
        if (!test->streams[i])
            continue;
        g_autofree char *want = g_strdup_printf("%s %d*.", test->streams[i], SPARE_WORDS);
        g_autofree char *place = g_strdup_printf("stream %u", i);
        if (!check_resource(driver, draw->output.buffers[i], want, place, outcome))
            return false;
    }
    return words_check(test->expect, got, "the targets", outcome) &&
           check_resource(driver, draw->depth, test->depth, "depth", outcome);
}

static bool check_given(struct driver *driver, const struct given *given,
                        const struct binding *binding, struct outcome *outcome) {
    return check_resource(driver, binding->resource, given->after, given->name, outcome) &&
           check_resource(driver, binding->view.counter, given->counter_after, "the counter",
                          outcome);
}

struct outcome dxbc_case_run(struct driver *driver, const struct dxbc_case *test,
                             const struct host_choices *host) {
    struct scene scene = {.owned = g_ptr_array_new_with_free_func(g_free)};
    size_t given_count = 0;
    while (given_count < GIVEN_REGISTERS && test->given[given_count].name)
        add_binding(&scene, &test->given[given_count++]);
    if (test->cb)
        add_binding(&scene, &(struct given){.name = "cb0", .words = test->cb});
    if (test->cs)
        add_dispatch(&scene, test);
    else
        add_draw(&scene, test);

    struct outcome outcome = {};
    bool passing = driver_run(driver, host, scene.steps, scene.step_count, &outcome) &&
                   (!scene.draw || check_draw(driver, test, scene.draw, &outcome));
    for (size_t i = 0; passing && i < given_count; i++)
        passing = check_given(driver, &test->given[i], &scene.bindings[i], &outcome);
    g_ptr_array_unref(scene.owned);
    return outcome;
}
