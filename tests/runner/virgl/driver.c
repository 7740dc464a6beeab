/* The driver's entry points. */
#include "runner/virgl/virgl.h"

static void start_run(struct driver *driver, const struct host_choices *choices) {
    struct virgl_driver *virgl = (struct virgl_driver *)driver;
    virgl->host.choices = *choices;
    virgl_begin();
    g_hash_table_remove_all(virgl->contents);
    g_hash_table_remove_all(virgl->multisampled);
}

static bool finish_step(struct virgl_driver *virgl, struct outcome *outcome) {
    virgl_return_copies(virgl, outcome);
    virgl_end();
    if (virgl_error() && outcome->verdict == VERDICT_PASSED) {
        g_autofree char *error = virgl_first_error();
        outcome_fail(outcome, "virglrenderer: %s", error);
    }
    return outcome->verdict == VERDICT_PASSED;
}

static bool run_step(struct driver *driver, const struct step *step, struct outcome *outcome) {
    struct virgl_driver *virgl = (struct virgl_driver *)driver;
    if (step->clear && step->clear->resource->type == RESOURCE_BUFFER)
        return contents_clear_buffer(virgl->contents, driver, step->clear, outcome);
    virgl_begin();
    virgl_allow_unused_images();
    if (step->clear)
        virgl_clear_texture(virgl, step->clear, outcome);
    else if (step->draw)
        virgl_draw(virgl, step->draw, outcome);
    else
        virgl_dispatch(virgl, step->dispatch, outcome);
    return finish_step(virgl, outcome);
}

static bool read_image(struct driver *driver, const struct resource *resource, uint32_t subresource,
                       struct image *image, struct outcome *outcome) {
    struct virgl_driver *virgl = (struct virgl_driver *)driver;
    virgl_begin();
    if (resource->samples > 1)
        virgl_resolve(virgl, resource, outcome);
    return finish_step(virgl, outcome) &&
           contents_read(virgl->contents, resource, subresource, image, outcome);
}

static void close_driver(struct driver *driver) {
    struct virgl_driver *virgl = (struct virgl_driver *)driver;
    virgl_begin();
    g_hash_table_destroy(virgl->contents);
    g_hash_table_destroy(virgl->multisampled);
    g_array_unref(virgl->written);
    host_clear(&virgl->host);
    g_free(virgl);
}

struct driver *virgl_driver_open(const char *profile) {
    struct virgl_driver *virgl = g_new0(struct virgl_driver, 1);
    virgl->base = (struct driver){start_run, run_step, read_image, close_driver};
    host_init(&virgl->host, profile);
    virgl->host.api = HOST_GALLIUM;
    virgl->host.extensions_present = SLUICE_EXTENSION_SHADOW_LOD;
    virgl->bind_shaders = virgl_bind_translated;
    virgl->contents = contents_new();
    virgl->multisampled = g_hash_table_new_full(nullptr, nullptr, nullptr, virgl_free_resource);
    virgl->written = g_array_new(FALSE, FALSE, sizeof(struct virgl_copy));
    return &virgl->base;
}
