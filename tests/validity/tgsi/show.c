#include "validity/tgsi/show.h"

#include <string.h>

#include "validity/text.h"
#include "validity/tgsi/partners.h"

enum { VERTICES = 6, BUFFERS = 4, VECTORS = 64, TEXTURES = 4, FETCH_SPACE = 3, SAMPLES = 4 };

static const char format[] = "R32G32B32A32_FLOAT";

struct inputs {
    float vertices[VERTICES][PARTNER_ATTRIBUTES][4];
    float constants[BUFFERS][VECTORS][4];
    float texels[TEXTURES][PICTURE_VALUES];
    float background[PICTURE_VALUES];
};

static void fill(GRand *random, void *floats, size_t size, double low, double high) {
    for (size_t i = 0; i < size / sizeof(float); i++)
        ((float *)floats)[i] = (float)g_rand_double_range(random, low, high);
}

/* Attribute 0 gives a front face and a back face that nearly cover the picture. The range of the
 * others goes round: colours, signed values, and coordinates in texels. */
static void randomize(struct inputs *inputs, uint32_t seed) {
    static const float corners[VERTICES][2] = {{-1, -1}, {1, -1}, {-1, 1},
                                               {1, -1},  {-1, 1}, {1, 1}};
    static const double ranges[][2] = {{0, 1}, {-1.5, 1.5}, {0, PICTURE_SIZE}};
    const double *range = ranges[seed % G_N_ELEMENTS(ranges)];
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    fill(random, inputs, sizeof *inputs, -1.5, 1.5);
    fill(random, inputs->vertices, sizeof inputs->vertices, range[0], range[1]);
    for (unsigned i = 0; i < VERTICES; i++) {
        float *position = inputs->vertices[i][0];
        fill(random, position, sizeof(float[2]), 0.9, 1);
        fill(random, &position[2], sizeof(float), -0.4, 0.4);
        fill(random, &position[3], sizeof(float), 0.5, 1);
        for (unsigned axis = 0; axis < 2; axis++)
            position[axis] *= corners[i][axis] * position[3];
    }
    /* The two share an edge, so that no pixel is drawn twice. */
    memcpy(inputs->vertices[3][0], inputs->vertices[1][0], sizeof(float[4]));
    memcpy(inputs->vertices[4][0], inputs->vertices[2][0], sizeof(float[4]));
}

static struct resource picture_resource(const float *texels) {
    return (struct resource){.format = format,
                             .width = PICTURE_SIZE,
                             .height = PICTURE_SIZE,
                             .data = {texels, sizeof(float[PICTURE_VALUES])}};
}

struct scenery {
    struct inputs inputs;
    struct vertex_element layout[PARTNER_ATTRIBUTES];
    struct resource textures[TEXTURES];
    struct resource targets[PICTURE_TARGETS];
    struct resource fetched; /* What FBFETCH reads, in GLSL. */
    struct binding bindings[BUFFERS + 2 * TEXTURES + 1];
};

static void furnish(struct scenery *scenery, bool fetches) {
    struct inputs *inputs = &scenery->inputs;
    struct binding *next = scenery->bindings;
    for (uint32_t i = 0; i < PARTNER_ATTRIBUTES; i++)
        scenery->layout[i] = (struct vertex_element){SLUICE_USAGE_TEXCOORD, (uint8_t)i, format,
                                                     .offset = i * (uint32_t)sizeof(float[4])};
    for (uint32_t i = 0; i < BUFFERS; i++)
        *next++ = (struct binding){
            REGISTER_CB, i, .constants = {inputs->constants[i], sizeof inputs->constants[i]}};
    for (uint32_t i = 0; i < TEXTURES; i++) {
        scenery->textures[i] = picture_resource(inputs->texels[i]);
        *next++ = (struct binding){REGISTER_T, i, .resource = &scenery->textures[i]};
        *next++ = (struct binding){REGISTER_S, i,
                                   .sampler = {.mag = FILTER_LINEAR,
                                               .min = FILTER_LINEAR,
                                               .address = {ADDRESS_CLAMP, ADDRESS_CLAMP}}};
    }
    for (unsigned i = 0; !fetches && i < PICTURE_VALUES; i++)
        inputs->background[i] = UNTOUCHED;
    for (unsigned i = 0; i < PICTURE_TARGETS; i++)
        scenery->targets[i] = picture_resource(inputs->background);
    scenery->fetched = picture_resource(inputs->background);
    *next = (struct binding){REGISTER_T, 0, FETCH_SPACE, .resource = &scenery->fetched};
}

static struct draw make_draw(const struct scenery *scenery, const char *const shaders[2]) {
    const struct inputs *inputs = &scenery->inputs;
    struct draw draw = {
        .count = VERTICES,
        .streams = {{{inputs->vertices, sizeof inputs->vertices}, sizeof inputs->vertices[0]}},
        .layout = scenery->layout,
        .layout_count = PARTNER_ATTRIBUTES};
    for (unsigned stage = STAGE_VERTEX; stage <= STAGE_PIXEL; stage++)
        draw.stages[stage] = (struct stage){.shader = {shaders[stage], strlen(shaders[stage])},
                                            .bindings = scenery->bindings,
                                            .binding_count = G_N_ELEMENTS(scenery->bindings)};
    return draw;
}

bool show_pair(struct driver *driver, const char *const shaders[2], uint32_t seed,
               struct picture *picture, struct outcome *outcome) {
    static const char paint[] = "FRAG\nDCL IN[0], GENERIC[0], PERSPECTIVE\nDCL OUT[0], COLOR\n"
                                "MOV OUT[0], IN[0]\nEND\n";
    g_autofree struct scenery *scenery = g_new0(struct scenery, 1);
    randomize(&scenery->inputs, seed);
    furnish(scenery, text_has(shaders[STAGE_PIXEL], "FBFETCH"));
    struct draw draw = make_draw(scenery, shaders);
    for (unsigned i = 0; i < PICTURE_TARGETS; i++)
        draw.targets[i] = &scenery->targets[i];
    bool shows_depth = text_has(shaders[STAGE_PIXEL], "DCL OUT\\S+ POSITION");
    const struct resource depth = {"D32_FLOAT", .width = PICTURE_SIZE, .height = PICTURE_SIZE};
    draw.depth = shows_depth ? &depth : nullptr;
    draw.state.depth_write = true;

    /* Samples cannot be uploaded, so a multisampled texture is painted first. */
    bool painted = text_has(shaders[STAGE_PIXEL], "SAMP\\[0\\], 2D_MSAA");
    g_autofree char *feeder = vertex_partner(paint);
    struct draw painting = make_draw(scenery, (const char *const[]){feeder, paint});
    painting.targets[0] = &scenery->textures[0];
    scenery->textures[0].samples = painted ? SAMPLES : 0;
    if (painted)
        scenery->textures[0].data = (struct blob){};
    const struct step steps[] = {{.clear = &(struct clear){.resource = &scenery->textures[0]}},
                                 {.draw = &painting},
                                 {.draw = &draw}};
    size_t first = painted ? 0 : 2;
    if (!driver_run(driver, &(struct host_choices){}, steps + first, G_N_ELEMENTS(steps) - first,
                    outcome))
        return false;

    *picture = (struct picture){};
    for (unsigned i = 0; i < PICTURE_TARGETS; i++) {
        struct image image;
        bool last = i == PICTURE_TARGETS - 1;
        if (!driver_read(driver, shows_depth && last ? &depth : draw.targets[i], 0, &image,
                         outcome))
            return false;
        memcpy(picture->values[i], image.texels, image.texel_size * image.width * image.height);
    }
    return true;
}
