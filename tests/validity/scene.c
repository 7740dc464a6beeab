#include "validity/scene.h"

#include <math.h>
#include <string.h>

#include "generator/dice.h"
#include "generator/generator.h"

static const char rgba32f[] = "R32G32B32A32_FLOAT";

static void fill_vector(GRand *random, float vector[4], bool positive) {
    for (unsigned i = 0; i < 4; i++) {
        float size = (float)g_rand_double_range(random, 0.05, COMPARABLE_BOUND);
        vector[i] = positive || g_rand_boolean(random) ? size : -size;
    }
}

static void fill_vectors(GRand *random, float (*vectors)[4], size_t count, bool positive) {
    for (size_t i = 0; i < count; i++)
        fill_vector(random, vectors[i], positive);
}

static void fill_constants(GRand *random, struct scene_constants *constants, bool positive) {
    fill_vectors(random, constants->floats, G_N_ELEMENTS(constants->floats), positive);
    for (size_t i = 0; i < G_N_ELEMENTS(constants->integers); i++) {
        memcpy(constants->integers[i], PICK(random, generator_loops), sizeof generator_loops[0]);
        constants->booleans[i][0] = g_rand_boolean(random);
    }
}

void scene_randomize(struct scene *scene, uint32_t seed, bool positive) {
    /* No pixel lies on an edge, where a colour clamped to zero could round to either side. */
    const float past = 1.0625F;
    const float corners[4][4] = {
        {-past, past, 0.5F, 1}, {1, past, 0.5F, 1}, {-past, -1, 0.5F, 1}, {1, -1, 0.5F, 1}};
    struct scene_inputs *inputs = &scene->inputs;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    bool back_facing = g_rand_boolean(random);
    for (unsigned i = 0; i < 4; i++) {
        memcpy(inputs->vertices[i].position, corners[i ^ back_facing], sizeof corners[i]);
        fill_vectors(random, inputs->vertices[i].texcoords, SLUICE_ATTRIBUTE_COUNT, positive);
    }
    fill_constants(random, &inputs->constants[SLUICE_STAGE_VERTEX], positive);
    fill_constants(random, &inputs->constants[SLUICE_STAGE_PIXEL], positive);
    /* Colours, as real textures hold. */
    for (size_t i = 0; i < G_N_ELEMENTS(inputs->texels); i++)
        for (unsigned lane = 0; lane < 4; lane++)
            inputs->texels[i][lane] = (float)g_rand_double(random);
    for (unsigned i = 0; i < SLUICE_BUMP_STAGE_COUNT; i++) {
        fill_vector(random, inputs->bump[i].matrix, positive);
        inputs->bump[i].luminance_scale = (float)g_rand_double(random);
        inputs->bump[i].luminance_offset = (float)g_rand_double(random);
    }
}

struct scene *scene_of_seed(const void *bytes, size_t size, uint32_t seed) {
    g_autoptr(GPtrArray) scenes = scenes_of_shader(bytes, size);
    g_assert(scenes->len > 0);
    struct scene *scene = g_ptr_array_steal_index(scenes, seed % scenes->len);
    scene_randomize(scene, seed, false);
    return scene;
}

static void bind_texture(const struct scene_inputs *inputs, unsigned unit, struct resource *texture,
                         struct draw *draw) {
    static const struct {
        enum resource_type type;
        uint32_t depth;
        size_t texels;
    } kinds[] = {[SLUICE_TEXTURE_2D] = {RESOURCE_2D, 1, 16 + 4 + 1},
                 [SLUICE_TEXTURE_CUBE] = {RESOURCE_CUBE, 1, SCENE_CUBE_TEXELS},
                 [SLUICE_TEXTURE_3D] = {RESOURCE_3D, SCENE_TEXTURE_SIZE, 64 + 8 + 1}};
    uint8_t type = inputs->texture_types[unit];
    struct stage *stage =
        &draw->stages[unit < SLUICE_FIRST_VERTEX_UNIT ? STAGE_PIXEL : STAGE_VERTEX];
    struct sampler *sampler = &stage->samplers[unit % SLUICE_FIRST_VERTEX_UNIT];
    if (unit < SLUICE_BUMP_STAGE_COUNT)
        sampler->bump = inputs->bump[unit];
    if (type == SLUICE_TEXTURE_DEFAULT)
        return;
    *texture = (struct resource){
        .type = kinds[type].type,
        .format = rgba32f,
        .width = SCENE_TEXTURE_SIZE,
        .height = SCENE_TEXTURE_SIZE,
        .depth = kinds[type].depth,
        .levels = SCENE_TEXTURE_LEVELS,
        .data = {inputs->texels[unit], kinds[type].texels * sizeof inputs->texels[0]}};
    sampler->texture = texture;
    sampler->min = sampler->mag = type == SLUICE_TEXTURE_CUBE ? FILTER_POINT : FILTER_LINEAR;
    sampler->mip = MIP_LINEAR;
}

static void bind_shader(const struct scene *scene, unsigned index, struct stage *stage) {
    const struct scene_constants *from = &scene->inputs.constants[index];
    stage->shader = (struct blob){scene->shaders[index], strlen(scene->shaders[index])};
    stage->constants[SLUICE_SET_FLOAT] = (struct blob){from->floats, sizeof from->floats};
    stage->constants[SLUICE_SET_INT] = (struct blob){from->integers, sizeof from->integers};
    stage->constants[SLUICE_SET_BOOL] = (struct blob){from->booleans, sizeof from->booleans};
}

static bool draw_and_read(struct draw *draw, uint32_t used_targets, struct driver *driver,
                          const struct host_choices *choices, struct picture *picture,
                          struct outcome *outcome) {
    struct resource targets[PICTURE_TARGETS];
    struct resource depth = {.format = "D32_FLOAT", .width = PICTURE_SIZE, .height = PICTURE_SIZE};
    struct clear clears[PICTURE_TARGETS + 1] = {[PICTURE_TARGETS] = {&depth, {FARTHEST_DEPTH}}};
    struct step steps[PICTURE_TARGETS + 2] = {
        [PICTURE_TARGETS] = {.clear = &clears[PICTURE_TARGETS]}, {.draw = draw}};
    for (unsigned i = 0; i < PICTURE_TARGETS; i++) {
        targets[i] = depth;
        targets[i].format = rgba32f;
        clears[i] = (struct clear){&targets[i], {UNTOUCHED, UNTOUCHED, UNTOUCHED, UNTOUCHED}};
        steps[i].clear = &clears[i];
        draw->targets[i] = used_targets >> i & 1 ? &targets[i] : nullptr;
    }
    draw->depth = &depth;
    if (!driver_run(driver, choices, steps, G_N_ELEMENTS(steps), outcome))
        return false;
    for (unsigned i = 0; i < PICTURE_TARGETS; i++) {
        struct image image;
        if (!driver_read(driver, &targets[i], 0, &image, outcome))
            return false;
        memcpy(picture->values[i], image.texels, sizeof picture->values[i]);
    }
    return true;
}

bool scene_draw(const struct scene *scene, struct driver *driver,
                const struct host_choices *choices, struct picture *picture,
                struct outcome *outcome) {
    const struct scene_inputs *inputs = &scene->inputs;
    struct vertex_element layout[1 + SLUICE_ATTRIBUTE_COUNT] = {{.format = rgba32f}};
    for (unsigned i = 0; i < SLUICE_ATTRIBUTE_COUNT; i++)
        layout[1 + i] = (struct vertex_element){SLUICE_USAGE_TEXCOORD, (uint8_t)i, rgba32f, 0,
                                                (1 + i) * (uint32_t)sizeof(float[4])};
    struct draw draw = {
        .topology = TRIANGLE_STRIP,
        .count = G_N_ELEMENTS(inputs->vertices),
        .streams = {{{inputs->vertices, sizeof inputs->vertices}, sizeof inputs->vertices[0]}},
        .layout = layout,
        .layout_count = G_N_ELEMENTS(layout),
        .state = {.depth_func = SLUICE_COMPARE_LESS}};
    bind_shader(scene, SLUICE_STAGE_VERTEX, &draw.stages[STAGE_VERTEX]);
    bind_shader(scene, SLUICE_STAGE_PIXEL, &draw.stages[STAGE_PIXEL]);
    struct resource textures[SLUICE_UNIT_COUNT];
    for (unsigned unit = 0; unit < SLUICE_UNIT_COUNT; unit++)
        bind_texture(inputs, unit, &textures[unit], &draw);
    return draw_and_read(&draw, inputs->targets, driver, choices, picture, outcome);
}

bool values_agree(float a, float b) {
    if (!isfinite(a) || !isfinite(b))
        return a == b || (isnan(a) && isnan(b));
    return fabsf(a - b) <= 1e-3F * fmaxf(1, fmaxf(fabsf(a), fabsf(b)));
}

char *picture_difference(const struct picture *a, const struct picture *b) {
    g_autofree char *first = nullptr;
    unsigned count = 0;
    for (unsigned target = 0; target < PICTURE_TARGETS; target++) {
        for (unsigned i = 0; i < PICTURE_VALUES; i++) {
            float x = a->values[target][i];
            float y = b->values[target][i];
            if (!values_agree(x, y) && count++ == 0)
                first = g_strdup_printf("oC%u.%c at (%u, %u): %g against %g", target, "xyzw"[i % 4],
                                        i / 4 % PICTURE_SIZE, i / 4 / PICTURE_SIZE, x, y);
        }
    }
    return count ? g_strdup_printf("%u values differ, first %s", count, first) : nullptr;
}

bool picture_is_blank(const struct picture *picture) {
    for (unsigned target = 0; target < PICTURE_TARGETS; target++) {
        for (unsigned i = 0; i < PICTURE_VALUES; i++) {
            float value = picture->values[target][i];
            if (value != 0 && value != UNTOUCHED && !isnan(value))
                return false;
        }
    }
    return true;
}
