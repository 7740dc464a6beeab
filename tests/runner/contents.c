#include "runner/contents.h"

#include <string.h>

GHashTable *contents_new(void) {
    return g_hash_table_new_full(nullptr, nullptr, nullptr, g_free);
}

static size_t subresource_offset(const struct resource *texture, uint32_t number) {
    size_t offset = 0;
    for (uint32_t i = 0; i < number; i++)
        offset += resource_subresource(texture, i).size;
    return offset;
}

uint8_t *contents_find(GHashTable *contents, const struct resource *resource,
                       struct outcome *outcome) {
    uint8_t *bytes = g_hash_table_lookup(contents, resource);
    if (bytes)
        return bytes;
    size_t size = resource->type == RESOURCE_BUFFER
                      ? resource->width
                      : subresource_offset(resource, resource_subresource_count(resource));
    if (resource->data.data && resource->data.size < size) {
        outcome_fail(outcome, "a resource has too little data");
        return nullptr;
    }
    bytes = g_malloc0(MAX(size, 1));
    if (resource->data.data)
        memcpy(bytes, resource->data.data, size);
    g_hash_table_insert(contents, (void *)resource, bytes);
    return bytes;
}

static struct piece whole_piece(const struct resource *texture, uint32_t number) {
    struct subresource part = resource_subresource(texture, number);
    return (struct piece){.width = part.width,
                          .height = part.height,
                          .depth = part.depth,
                          .bytes = {subresource_offset(texture, number), part.size}};
}

static void keep_slices(struct piece *piece, const struct view *view) {
    size_t slice_size = piece->bytes.size / piece->depth;
    uint32_t first = MIN(view->layer, piece->depth - 1);
    piece->depth = MIN(view->layers ? view->layers : UINT32_MAX, piece->depth - first);
    piece->bytes =
        (struct byte_range){piece->bytes.offset + first * slice_size, piece->depth * slice_size};
}

GArray *view_pieces(const struct resource *texture, const struct view *view) {
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(struct piece));
    bool volume = texture->type == RESOURCE_3D;
    for (uint32_t layer = 0; layer < (volume ? 1 : view_layer_count(texture, view)); layer++) {
        uint32_t first = (volume ? 0 : view->layer + layer) * resource_level_count(texture);
        for (uint32_t level = 0; level < view_level_count(texture, view); level++) {
            struct piece piece = whole_piece(texture, first + view->level + level);
            piece.level = level;
            piece.layer = layer;
            if (volume)
                keep_slices(&piece, view);
            g_array_append_val(pieces, piece);
        }
    }
    return pieces;
}

bool contents_read(GHashTable *contents, const struct resource *resource, uint32_t subresource,
                   struct image *image, struct outcome *outcome) {
    const uint8_t *bytes = contents_find(contents, resource, outcome);
    if (!bytes)
        return false;
    if (resource->type == RESOURCE_BUFFER) {
        *image = (struct image){bytes, resource->width / 4, 1, 4};
        return true;
    }
    struct subresource part = resource_subresource(resource, subresource);
    *image = (struct image){bytes + subresource_offset(resource, subresource), part.width,
                            part.height * part.depth, part.row_size / part.width};
    return true;
}

bool contents_clear_buffer(GHashTable *contents, struct driver *driver, const struct clear *clear,
                           struct outcome *outcome) {
    const struct resource texel = {.format = clear->view.format ? clear->view.format : "R32_UINT"};
    struct clear texel_clear = {.resource = &texel};
    memcpy(texel_clear.value, clear->value, sizeof clear->value);
    struct image image;
    uint8_t *bytes = contents_find(contents, clear->resource, outcome);
    bool converted = bytes &&
                     driver->step(driver, &(struct step){.clear = &texel_clear}, outcome) &&
                     contents_read(contents, &texel, 0, &image, outcome);

    struct byte_range range = view_bytes(clear->resource, &clear->view);
    for (size_t at = 0; converted && at < range.size; at++)
        bytes[range.offset + at] = ((const uint8_t *)image.texels)[at % image.texel_size];
    g_hash_table_remove(contents, &texel);
    return converted;
}
