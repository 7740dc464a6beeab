/* Runs one draw or dispatch of the given shader files with default options, and prints the CPU
 * seconds and the peak memory of the process as JSON. For `wgsl` it prints the translations
 * instead, for dawn.js to draw. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "runner/host.h"

enum {
    SIDE = 4,
    MAX_BINDINGS = 512,
    CONSTANT_WORDS = 4 * 8192,
    /* In every constant: the iteration count of the generated loops. */
    CONSTANT_VALUE = 2
};

struct fixture {
    struct draw draw;
    uint32_t constants[CONSTANT_WORDS];
    struct binding bindings[STAGE_COUNT][MAX_BINDINGS];
    struct resource resources[STAGE_COUNT][MAX_BINDINGS];
};

/* llvmpipe compiles the sampler state into the shader, and trilinear filtering takes most code. */
static const struct sampler trilinear = {
    .mag = FILTER_LINEAR, .min = FILTER_LINEAR, .mip = MIP_LINEAR};

static const char *choose_format(const sluice_binding *binding) {
    bool is_image = binding->key.kind == SLUICE_BINDING_IMAGE;
    if (binding->key.kind == SLUICE_BINDING_COMPARED)
        return "D32_FLOAT";
    if (binding->component_type == SLUICE_COMPONENT_FLOAT)
        return is_image ? "R32_FLOAT" : "R8G8B8A8_UNORM";
    return binding->component_type == SLUICE_COMPONENT_UINT ? "R32_UINT" : "R32_SINT";
}

static struct resource describe_resource(const sluice_binding *binding) {
    uint32_t dimension = binding->dimension;
    if (dimension <= SLUICE_DIMENSION_BUFFER)
        return (struct resource){.type = RESOURCE_BUFFER, .width = 1024};
    bool is_cube = dimension == SLUICE_DIMENSION_CUBE || dimension == SLUICE_DIMENSION_CUBE_ARRAY;
    bool is_volume = dimension == SLUICE_DIMENSION_3D;
    return (struct resource){.format = choose_format(binding),
                             .type = is_volume ? RESOURCE_3D : RESOURCE_2D,
                             .width = SIDE,
                             .height = SIDE,
                             .depth = is_volume ? SIDE : 1,
                             .layers = is_cube ? 6 : 1,
                             .levels = binding->key.kind == SLUICE_BINDING_IMAGE ? 1 : 3};
}

static void bind_resources(struct fixture *fixture, const sluice_reflection *shader) {
    static const struct resource counter = {.type = RESOURCE_BUFFER, .width = 4};
    struct stage *stage = &fixture->draw.stages[shader->stage];
    struct binding *next = fixture->bindings[shader->stage];
    stage->bindings = next;
    for (uint32_t i = 0; i < shader->dxbc->binding_count; i++) {
        const sluice_binding *binding = &shader->dxbc->bindings[i];
        const sluice_binding_key *key = &binding->key;
        struct resource *resource = &fixture->resources[shader->stage][i];
        *resource = describe_resource(binding);
        *next = (struct binding){.index = key->index, .space = key->space};
        if (key->kind == SLUICE_BINDING_CONSTANTS) {
            next->constants = (struct blob){fixture->constants, sizeof fixture->constants / 2};
        } else {
            next->file = key->kind >= SLUICE_BINDING_IMAGE ? REGISTER_U : REGISTER_T;
            next->resource = resource;
            next->view =
                (struct view){.format = binding->dimension ? choose_format(binding) : nullptr,
                              .stride = binding->stride,
                              .counter = &counter};
        }
        next++;
        if (key->kind == SLUICE_BINDING_SAMPLED || key->kind == SLUICE_BINDING_COMPARED)
            *next++ = (struct binding){
                .file = REGISTER_S, .index = key->sampler_index, .sampler = trilinear};
    }
    stage->binding_count = (size_t)(next - stage->bindings);
}

static void bind_d3d9_state(struct fixture *fixture, const sluice_reflection *shader) {
    static const struct resource textures[] = {
        [SLUICE_TEXTURE_2D] = {"R8G8B8A8_UNORM", RESOURCE_2D, SIDE, SIDE, .levels = 3},
        [SLUICE_TEXTURE_CUBE] = {"R8G8B8A8_UNORM", RESOURCE_CUBE, SIDE, SIDE, .levels = 3},
        [SLUICE_TEXTURE_3D] = {"R8G8B8A8_UNORM", RESOURCE_3D, SIDE, SIDE, SIDE, .levels = 3}};
    struct stage *stage = &fixture->draw.stages[shader->stage];
    for (unsigned set = 0; set < SLUICE_SET_STATE; set++)
        stage->constants[set] = (struct blob){fixture->constants, sizeof fixture->constants};
    for (uint32_t i = 0; i < shader->sampler_count; i++) {
        struct sampler *sampler = &stage->samplers[shader->samplers[i].index];
        *sampler = trilinear;
        sampler->texture = &textures[shader->samplers[i].type];
    }
}

static void add_shader(struct fixture *fixture, const char *path) {
    char *bytes;
    size_t size;
    sluice_translator *translator = sluice_create(nullptr);
    if (!g_file_get_contents(path, &bytes, &size, nullptr))
        g_error("cannot read %s", path);
    if (sluice_translate(translator, nullptr, bytes, size, nullptr) != SLUICE_OK)
        g_error("%s: %s", path, sluice_get_diagnostic(translator)->message);
    const sluice_reflection *shader = sluice_get_reflection(translator);
    fixture->draw.stages[shader->stage].shader = (struct blob){bytes, size};
    (shader->dxbc ? bind_resources : bind_d3d9_state)(fixture, shader);
    sluice_destroy(translator);
}

static void describe_triangle(struct draw *draw) {
    static const float corners[][4] = {{-1, 1, 0, 1}, {3, 1, 0, 1}, {-1, -3, 0, 1}};
    static const struct vertex_element layout[] = {
        {.usage = SLUICE_USAGE_POSITION, .format = "R32G32B32A32_FLOAT"},
        {.semantic = "UNNAMED", .format = "R32G32B32A32_FLOAT"}};
    static const struct resource target = {"R8G8B8A8_UNORM", RESOURCE_2D, SIDE, SIDE};
    draw->topology = draw->stages[STAGE_HULL].shader.data ? PATCH_LIST : TRIANGLE_LIST;
    draw->count = draw->control_points = G_N_ELEMENTS(corners);
    draw->streams[0] = (struct stream){{corners, sizeof corners}, sizeof corners[0]};
    draw->layout = layout;
    draw->layout_count = G_N_ELEMENTS(layout);
    draw->targets[0] = &target;
}

static bool print_translations(const struct draw *draw, const struct host_choices *choices,
                               struct outcome *outcome) {
    struct host host;
    host_init(&host, "wgsl");
    host.api = HOST_WEBGPU;
    host.choices = *choices;
    if (!host_translate(&host, draw, outcome))
        return false;
    json_t *shaders = json_array();
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++) {
        const struct translated_shader *shader = &host.shaders[stage];
        sluice_output json;
        if (shader->reflection && !sluice_get_reflection_json(shader->translator, &json))
            json_array_append_new(shaders,
                                  json_pack("{ss so}", "code", shader->code.data, "reflection",
                                            json_loads(json.data, 0, nullptr)));
    }
    return json_dumpf(shaders, stdout, 0) == 0;
}

static bool measure_draw(const char *profile, const struct draw *draw,
                         const struct host_choices *choices, struct outcome *outcome) {
    const struct dispatch dispatch = {draw->stages[STAGE_COMPUTE], {1, 1, 1}};
    bool is_dispatch = dispatch.stage.shader.data;
    struct step step =
        is_dispatch ? (struct step){.dispatch = &dispatch} : (struct step){.draw = draw};
    struct driver *driver = driver_open(profile);
    struct image image;
    struct rusage usage;
    if (!driver)
        return outcome_lacks(outcome, "a driver", profile);
    if (!driver_run(driver, choices, &step, 1, outcome) ||
        (!is_dispatch && !driver_read(driver, draw->targets[0], 0, &image, outcome)))
        return false;
    getrusage(RUSAGE_SELF, &usage);
    printf("{\"seconds\": %.3f, \"mebibytes\": %ld}\n",
           (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec),
           usage.ru_maxrss / 1024);
    return true;
}

int main(int argc, char **argv) {
    static struct fixture fixture;
    if (argc < 4) {
        fputs("usage: bench-first-draw PROFILE LIMIT FILE...\n"
              "LIMIT is inlined_instructions, or 0 for its default.\n",
              stderr);
        return 2;
    }
    struct host_choices choices = {};
    struct outcome outcome = {};
    choices.options.limits.inlined_instructions = (uint32_t)strtoul(argv[2], nullptr, 10);
    for (size_t i = 0; i < CONSTANT_WORDS; i++)
        fixture.constants[i] = CONSTANT_VALUE;
    for (int i = 3; i < argc; i++)
        add_shader(&fixture, argv[i]);
    describe_triangle(&fixture.draw);
    if (strcmp(argv[1], "wgsl") == 0 ? print_translations(&fixture.draw, &choices, &outcome)
                                     : measure_draw(argv[1], &fixture.draw, &choices, &outcome))
        return 0;
    fprintf(stderr, "%s\n", outcome.reason);
    return 1;
}
