/* Views of resources, as virgl resources of their own. */
#include "runner/virgl/virgl.h"

#include <string.h>
#include <sys/uio.h>

static void transfer(uint32_t handle, uint32_t level, struct virgl_box box, struct iovec bytes,
                     bool to_virgl) {
    if (virgl_error())
        return;
    if (to_virgl ? virgl_renderer_transfer_write_iov(handle, VIRGL_CONTEXT, (int)level, 0, 0, &box,
                                                     0, &bytes, 1)
                 : virgl_renderer_transfer_read_iov(handle, VIRGL_CONTEXT, level, 0, 0, &box, 0,
                                                    &bytes, 1))
        virgl_report("a transfer failed");
}

static void transfer_buffer(uint32_t handle, void *bytes, size_t size, bool to_virgl) {
    const struct virgl_box box = {.width = (unsigned)size, .height = 1, .depth = 1};
    transfer(handle, 0, box, (struct iovec){bytes, size}, to_virgl);
}

uint32_t virgl_buffer(uint32_t binding, const void *bytes, size_t size) {
    enum { R8_UNORM = 64 };
    const struct virgl_renderer_resource_create_args description = {.target = VIRGL_BUFFER,
                                                                    .format = R8_UNORM,
                                                                    .bind = binding,
                                                                    .width = (uint32_t)size,
                                                                    .height = 1,
                                                                    .depth = 1,
                                                                    .array_size = 1};
    uint32_t handle = virgl_create_resource(description, false);
    transfer_buffer(handle, (void *)bytes, size, true);
    return handle;
}

/* Stages that write the same view must see each other's work. */
static bool find_written(const struct virgl_driver *virgl, struct virgl_copy *copy) {
    for (guint i = 0; i < virgl->written->len; i++) {
        const struct virgl_copy *other = &g_array_index(virgl->written, struct virgl_copy, i);
        if (other->resource == copy->resource && other->target == copy->target &&
            other->format == copy->format && other->view.level == copy->view.level &&
            other->view.layer == copy->view.layer && other->view.layers == copy->view.layers &&
            other->view.first == copy->view.first && other->view.count == copy->view.count) {
            copy->handle = other->handle;
            return true;
        }
    }
    return false;
}

struct virgl_copy virgl_copy_buffer(struct virgl_driver *virgl, const struct binding *bound,
                                    uint32_t binding, bool written, struct outcome *outcome) {
    struct virgl_copy copy = {bound->resource, bound->view, .target = VIRGL_BUFFER};
    if (copy.view.format)
        copy.format = virgl_texture_format(copy.view.format, outcome);
    const uint8_t *bytes = contents_find(virgl->contents, copy.resource, outcome);
    struct byte_range range = view_bytes(copy.resource, &copy.view);
    if (!bytes || !range.size || (written && find_written(virgl, &copy)))
        return copy;
    copy.handle = virgl_buffer(binding, bytes + range.offset, range.size);
    if (written)
        g_array_append_val(virgl->written, copy);
    return copy;
}

/* A read takes one layer or slice at a time. */
static void transfer_texture(const struct virgl_copy *copy, uint8_t *contents, bool to_virgl) {
    g_autoptr(GArray) pieces = view_pieces(copy->resource, &copy->view);
    for (guint i = 0; i < pieces->len; i++) {
        struct piece piece = g_array_index(pieces, struct piece, i);
        uint8_t *bytes = contents + piece.bytes.offset;
        size_t slice_size = piece.bytes.size / piece.depth;
        if (to_virgl)
            virgl_convert_texels(copy->view.format, true, bytes, piece.bytes.size);
        for (uint32_t slice = 0; slice < piece.depth; slice++) {
            const struct virgl_box box = {0, 0, piece.layer + slice, piece.width, piece.height, 1};
            transfer(copy->handle, piece.level, box,
                     (struct iovec){bytes + slice * slice_size, slice_size}, to_virgl);
        }
        virgl_convert_texels(copy->view.format, false, bytes, piece.bytes.size);
    }
}

/* Of the layers or slices that a view offers, those that such a texture takes. */
static uint32_t layers_taken(enum virgl_target target, uint32_t offered) {
    if (target == VIRGL_CUBE)
        return 6;
    if (target == VIRGL_CUBE_ARRAY)
        return offered / 6 * 6;
    return target == VIRGL_1D || target == VIRGL_2D || target == VIRGL_RECT ? 1 : offered;
}

static uint32_t create_texture(const struct virgl_copy *copy) {
    struct subresource top = resource_subresource(copy->resource, copy->view.level);
    bool volume = copy->target == VIRGL_3D;
    bool multisampled = copy->resource->samples > 1;
    const struct virgl_renderer_resource_create_args description = {
        .target = copy->target,
        .format = copy->format,
        .bind = VIRGL_RES_BIND_SAMPLER_VIEW | VIRGL_RES_BIND_RENDER_TARGET,
        .width = top.width,
        .height = top.height,
        .depth = volume ? copy->view.layers : 1,
        .array_size = volume ? 1 : copy->view.layers,
        .last_level = copy->view.levels - 1,
        .nr_samples = multisampled ? copy->resource->samples : 0};
    return virgl_create_resource(description, multisampled);
}

/* All of it, as an array, in the format of its first use. */
static uint32_t find_multisampled(struct virgl_driver *virgl, struct virgl_copy whole) {
    uint32_t handle = GPOINTER_TO_UINT(g_hash_table_lookup(virgl->multisampled, whole.resource));
    if (handle)
        return handle;
    whole.target = VIRGL_2D_ARRAY;
    whole.view.layers = resource_layer_count(whole.resource);
    handle = create_texture(&whole);
    if (handle)
        g_hash_table_insert(virgl->multisampled, (void *)whole.resource, GUINT_TO_POINTER(handle));
    return handle;
}

struct virgl_copy virgl_copy_texture(struct virgl_driver *virgl, const struct resource *resource,
                                     struct view view, enum virgl_target target, bool written,
                                     struct outcome *outcome) {
    uint32_t offered = view_layer_count(resource, &view);
    view.format = view_format(resource, &view);
    view.levels = written ? 1 : view_level_count(resource, &view);
    view.layers = layers_taken(target, offered);
    struct virgl_copy copy = {resource, view, target, virgl_texture_format(view.format, outcome),
                              0};
    if (view.layers > offered)
        outcome_fail(outcome, "a view has too few layers for its shader");
    uint8_t *contents = contents_find(virgl->contents, resource, outcome);
    if (outcome->verdict != VERDICT_PASSED || (written && find_written(virgl, &copy)))
        return copy;

    if (resource->samples > 1) {
        copy.handle = find_multisampled(virgl, copy);
        return copy;
    }
    copy.handle = create_texture(&copy);
    transfer_texture(&copy, contents, true);
    if (written)
        g_array_append_val(virgl->written, copy);
    return copy;
}

void virgl_return_copies(struct virgl_driver *virgl, struct outcome *outcome) {
    for (guint i = 0; i < virgl->written->len && outcome->verdict == VERDICT_PASSED; i++) {
        const struct virgl_copy *copy = &g_array_index(virgl->written, struct virgl_copy, i);
        uint8_t *contents = contents_find(virgl->contents, copy->resource, outcome);
        if (copy->target == VIRGL_BUFFER) {
            struct byte_range range = view_bytes(copy->resource, &copy->view);
            transfer_buffer(copy->handle, contents + range.offset, range.size, false);
        } else {
            transfer_texture(copy, contents, false);
        }
    }
    g_array_set_size(virgl->written, 0);
}
