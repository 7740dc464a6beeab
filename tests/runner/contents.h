/* The bytes of resources between steps, in Direct3D's form. A driver that keeps them here makes an
 * object for each view that a step uses, and so never reinterprets one. */
#ifndef SLUICE_TESTS_RUNNER_CONTENTS_H
#define SLUICE_TESTS_RUNNER_CONTENTS_H

#include "runner/driver.h"
#include "runner/format.h"

/* From a resource to its bytes. Empty it to forget them. */
GHashTable *contents_new(void);

/* All of a resource. Null if its data is too short. */
uint8_t *contents_find(GHashTable *contents, const struct resource *resource,
                       struct outcome *outcome);

/* One level of one layer of a view, or the view's slices of one level of a volume. */
struct piece {
    uint32_t level; /* Both count from the view's first. */
    uint32_t layer;
    uint32_t width;
    uint32_t height;
    uint32_t depth;
    struct byte_range bytes; /* In the resource. */
};

/* An array of struct piece, from the largest level of the first layer on. Unref it. */
GArray *view_pieces(const struct resource *texture, const struct view *view);

bool contents_read(GHashTable *contents, const struct resource *resource, uint32_t subresource,
                   struct image *image, struct outcome *outcome);

/* The driver turns the value into bytes, by clearing a texture of one texel. */
bool contents_clear_buffer(GHashTable *contents, struct driver *driver, const struct clear *clear,
                           struct outcome *outcome);

#endif
