#include "values/textures.h"

#include "runner/format.h"

#include <glib.h>

#define SQUARE .format = "R32G32B32A32_FLOAT", .width = 16, .height = 16

struct resource echo_2d = {SQUARE};
struct resource echo_volume = {.type = RESOURCE_3D, SQUARE, .depth = 16};
struct resource echo_cube = {.type = RESOURCE_CUBE, SQUARE};
struct resource levels_2d = {SQUARE, .levels = 5};
struct resource levels_cube = {.type = RESOURCE_CUBE, SQUARE, .levels = 5};

static const float half = 0.5f;
const struct resource half_depth = {
    .format = "D32_FLOAT", .width = 1, .height = 1, .data = {&half, sizeof half}};

static const uint16_t unorm_one = UINT16_MAX;
const struct resource far_depth_unorm = {
    .format = "D16_UNORM", .width = 1, .height = 1, .data = {&unorm_one, sizeof unorm_one}};

static const float float_one = 1;
const struct resource far_depth_float = {
    .format = "D32_FLOAT", .width = 1, .height = 1, .data = {&float_one, sizeof float_one}};

static struct resource *const generated[] = {&echo_2d, &echo_volume, &echo_cube, &levels_2d,
                                             &levels_cube};

struct color {
    float r, g, b, a;
};

static struct color cube_direction(uint32_t face, float u, float v) {
    float s = 2 * u - 1;
    float t = 2 * v - 1;
    const struct color faces[] = {{1, -t, -s, 0.75f}, {-1, -t, s, 0.75f}, {s, 1, t, 0.75f},
                                  {s, -1, -t, 0.75f}, {s, -t, 1, 0.75f},  {-s, -t, -1, 0.75f}};
    return faces[face];
}

static float centre(uint32_t texel, uint32_t count) {
    return ((float)(texel % count) + 0.5f) / (float)count;
}

static struct color texel_color(const struct resource *resource, const struct subresource *part,
                                uint32_t texel) {
    if (resource->levels > 1)
        return (struct color){(float)part->level, (float)part->face, 0, 1};
    float u = centre(texel, part->width);
    float v = centre(texel / part->width, part->height);
    float w = centre(texel / part->width / part->height, part->depth);
    if (resource->type == RESOURCE_CUBE)
        return cube_direction(part->face, u, v);
    return (struct color){u, v, resource->type == RESOURCE_3D ? w : 0.25f, 0.75f};
}

static void fill(struct resource *resource) {
    GArray *texels = g_array_new(FALSE, FALSE, sizeof(struct color));
    for (uint32_t i = 0; i < resource_subresource_count(resource); i++) {
        struct subresource part = resource_subresource(resource, i);
        for (uint32_t texel = 0; texel < part.width * part.height * part.depth; texel++) {
            struct color color = texel_color(resource, &part, texel);
            g_array_append_val(texels, color);
        }
    }
    resource->data.size = texels->len * sizeof(struct color);
    resource->data.data = g_array_free(texels, FALSE);
}

void textures_create(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(generated); i++)
        fill(generated[i]);
}

void textures_destroy(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(generated); i++)
        g_free((void *)generated[i]->data.data);
}
