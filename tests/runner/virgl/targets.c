/* Surfaces: drawing into textures, clearing them and averaging their samples. */
#include "runner/virgl/virgl.h"

#include <string.h>

static enum virgl_target own_target(const struct resource *resource, const struct view *view) {
    if (resource->type == RESOURCE_3D)
        return VIRGL_3D;
    bool layered = view_layer_count(resource, view) > 1;
    if (resource->type == RESOURCE_1D)
        return layered ? VIRGL_1D_ARRAY : VIRGL_1D;
    return layered ? VIRGL_2D_ARRAY : VIRGL_2D;
}

/* 0 without a resource. */
static uint32_t create_surface(struct virgl_driver *virgl, const struct resource *resource,
                               const struct view *view, struct outcome *outcome) {
    if (!resource)
        return 0;
    /* A8 is kept in a red channel, where a shader's alpha does not arrive. */
    if (g_strcmp0(view_format(resource, view), "A8_UNORM") == 0)
        return outcome_lacks(outcome, "targets in", "A8_UNORM");
    struct virgl_copy copy =
        virgl_copy_texture(virgl, resource, *view, own_target(resource, view), true, outcome);
    if (!copy.handle)
        return 0;
    uint32_t first = resource->samples > 1 ? view->layer : 0;
    uint32_t last = first + copy.view.layers - 1;
    return virgl_create(VIRGL_SURFACE,
                        VIRGL_WORDS(copy.handle, copy.format, 0, first | last << 16));
}

/* The words of VIRGL_SET_FRAMEBUFFER. */
struct framebuffer {
    uint32_t count;
    uint32_t depth;
    uint32_t colors[CASE_TARGETS];
};

static void set_framebuffer(const struct framebuffer *surfaces) {
    virgl_send(VIRGL_SET_FRAMEBUFFER, surfaces, (2 + surfaces->count) * sizeof(uint32_t));
    virgl_send_at_end(VIRGL_SET_FRAMEBUFFER, VIRGL_WORDS(0, 0));
}

bool virgl_bind_targets(struct virgl_driver *virgl, const struct draw *draw, uint32_t written,
                        struct outcome *outcome) {
    struct framebuffer surfaces = {
        .depth = create_surface(virgl, draw->depth, &draw->depth_view, outcome)};
    for (unsigned slot = 0; slot < CASE_TARGETS; slot++) {
        if (!draw->targets[slot] || !(written >> slot & 1))
            continue;
        surfaces.colors[slot] =
            create_surface(virgl, draw->targets[slot], &draw->target_views[slot], outcome);
        surfaces.count = slot + 1;
    }
    set_framebuffer(&surfaces);
    struct extent extent = draw_extent(draw);
    if (!surfaces.count && !surfaces.depth)
        virgl_send(VIRGL_SET_EMPTY_FRAMEBUFFER,
                   VIRGL_WORDS(extent.width | extent.height << 16,
                               extent.samples > 1 ? extent.samples << 16 : 0));
    return outcome->verdict == VERDICT_PASSED;
}

static void clear_surface(uint32_t surface, const char *name, const double value[4]) {
    enum { CLEAR_DEPTH = 1, CLEAR_FIRST_COLOR = 4 };
    bool depth = name[0] == 'D';
    set_framebuffer(depth ? &(struct framebuffer){.depth = surface}
                          : &(struct framebuffer){.count = 1, .colors = {surface}});

    enum number_kind kind = format_parse(name).kind;
    bool integers = kind == KIND_UINT || kind == KIND_SINT || strstr(name, "_TYPELESS");
    uint32_t words[8] = {depth ? CLEAR_DEPTH : CLEAR_FIRST_COLOR};
    for (unsigned lane = 0; lane < 4; lane++)
        words[1 + lane] = integers ? clear_word(value[lane]) : virgl_float((float)value[lane]);
    memcpy(&words[5], &value[0], sizeof value[0]);
    virgl_send(VIRGL_CLEAR, words, sizeof words);
}

bool virgl_clear_texture(struct virgl_driver *virgl, const struct clear *clear,
                         struct outcome *outcome) {
    struct view view = clear->view;
    for (uint32_t i = 0; i < view_level_count(clear->resource, &clear->view); i++, view.level++) {
        uint32_t surface = create_surface(virgl, clear->resource, &view, outcome);
        if (!surface)
            return false;
        clear_surface(surface, view_format(clear->resource, &view), clear->value);
    }
    return true;
}

bool virgl_resolve(struct virgl_driver *virgl, const struct resource *resource,
                   struct outcome *outcome) {
    enum { BLIT_COLOR = 0xF, BLIT_DEPTH = 0x10 };
    struct resource plain = *resource;
    plain.samples = 0;
    const struct view all = {};
    struct virgl_copy from =
        virgl_copy_texture(virgl, resource, all, VIRGL_2D_ARRAY, false, outcome);
    struct virgl_copy to = virgl_copy_texture(virgl, &plain, all, VIRGL_2D_ARRAY, true, outcome);
    g_hash_table_remove(virgl->contents, &plain);
    if (!from.handle || !to.handle)
        return false;
    g_array_index(virgl->written, struct virgl_copy, virgl->written->len - 1).resource = resource;

    struct subresource size = resource_subresource(resource, 0);
    uint32_t mask = resource->format[0] == 'D' ? BLIT_DEPTH : BLIT_COLOR;
    virgl_send(VIRGL_BLIT, VIRGL_WORDS(mask, 0, 0, to.handle, 0, to.format, 0, 0, 0, size.width,
                                       size.height, to.view.layers, from.handle, 0, from.format, 0,
                                       0, 0, size.width, size.height, from.view.layers));
    return true;
}
