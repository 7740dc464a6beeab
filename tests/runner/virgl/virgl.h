/* The driver for TGSI: virglrenderer, through the commands that a guest would send it.
 *
 * Contents stay in Direct3D's form between steps, and each view becomes a resource of its own. */
#ifndef SLUICE_TESTS_RUNNER_VIRGL_H
#define SLUICE_TESTS_RUNNER_VIRGL_H

#include "runner/contents.h"
#include "runner/draw.h"
#include "runner/host.h"
#include "runner/virgl/renderer.h"

/* What the rest of a draw must know of its shaders. */
struct virgl_needs {
    struct attribute attributes[SLUICE_PORT_COUNT]; /* By IN[]. */
    uint32_t attribute_count;
    uint32_t targets;        /* A bit for each that is written, */
    uint32_t clip_distances; /* and for each of these. */
    bool depth_from_zero;    /* Clip z runs from 0, not from -w. */
    bool flips;              /* The shaders leave it to the viewport to put the top in row 0. */
};

struct virgl_driver {
    struct driver base;
    struct host host;
    /* Binds the shaders of a draw, with their constants and resources. */
    bool (*bind_shaders)(struct virgl_driver *virgl, const struct draw *draw,
                         struct virgl_needs *needs, struct outcome *outcome);
    GHashTable *contents;
    GHashTable *multisampled; /* From a resource to its handle: samples cannot be read back. */
    GArray *written;          /* Of struct virgl_copy. */
};

struct driver *virgl_driver_open(const char *profile);

/* formats.c: 0 if virgl has no such format. */

uint32_t virgl_vertex_format(const struct format *format);
uint32_t virgl_texture_format(const char *name, struct outcome *outcome);

/* Between Direct3D's texels and those of virgl_texture_format(). */
void virgl_convert_texels(const char *name, bool to_virgl, void *texels, size_t size);

/* copies.c: each gives a handle of 0 after a failure. */

struct virgl_copy {
    const struct resource *resource;
    struct view view; /* With its format, and the levels and layers that were taken. */
    enum virgl_target target;
    uint32_t format;
    uint32_t handle;
};

uint32_t virgl_buffer(uint32_t binding, const void *bytes, size_t size);

/* A view's part of a buffer or texture. A written one is read back when the step ends. */
struct virgl_copy virgl_copy_buffer(struct virgl_driver *virgl, const struct binding *bound,
                                    uint32_t binding, bool written, struct outcome *outcome);
struct virgl_copy virgl_copy_texture(struct virgl_driver *virgl, const struct resource *resource,
                                     struct view view, enum virgl_target target, bool written,
                                     struct outcome *outcome);
void virgl_return_copies(struct virgl_driver *virgl, struct outcome *outcome);

/* bindings.c: `bound` has no resource if the register is unbound. */

struct virgl_slot {
    unsigned stage;
    uint32_t index;
};

struct virgl_lookup {
    enum virgl_target target;
    bool compares;
    bool seamless;
    bool swizzled; /* The shader itself puts the channels in Direct3D's order. */
    bool zeros;    /* The texture stands in for an unbound one. */
};

void virgl_bind_constants(struct virgl_slot slot, struct blob vectors);
bool virgl_bind_texture(struct virgl_driver *virgl, struct virgl_slot slot,
                        const struct binding *bound, struct virgl_lookup lookup,
                        struct outcome *outcome);
bool virgl_bind_image(struct virgl_driver *virgl, struct virgl_slot slot,
                      const struct binding *bound, enum virgl_target target,
                      struct outcome *outcome);
bool virgl_bind_storage(struct virgl_driver *virgl, struct virgl_slot slot,
                        const struct binding *bound, struct outcome *outcome);

/* shaders.c: the bind_shaders of a driver that translates with sluice. */
bool virgl_bind_translated(struct virgl_driver *virgl, const struct draw *draw,
                           struct virgl_needs *needs, struct outcome *outcome);

/* targets.c */
bool virgl_bind_targets(struct virgl_driver *virgl, const struct draw *draw, uint32_t written,
                        struct outcome *outcome);
bool virgl_clear_texture(struct virgl_driver *virgl, const struct clear *clear,
                         struct outcome *outcome);
bool virgl_resolve(struct virgl_driver *virgl, const struct resource *resource,
                   struct outcome *outcome);

/* draw.c */
bool virgl_draw(struct virgl_driver *virgl, const struct draw *draw, struct outcome *outcome);
bool virgl_dispatch(struct virgl_driver *virgl, const struct dispatch *dispatch,
                    struct outcome *outcome);

#endif
