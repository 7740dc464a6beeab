/* The driver's entry points. */
#include "runner/webgpu/webgpu.h"

static void start_run(struct driver *driver, const struct host_choices *choices) {
    struct webgpu_driver *gpu = (struct webgpu_driver *)driver;
    gpu->host.choices = *choices;
    g_hash_table_remove_all(gpu->contents);
    g_hash_table_remove_all(gpu->multisampled);
}

static bool finish_step(struct webgpu_driver *gpu, struct outcome *outcome) {
    webgpu_check(gpu, outcome);
    webgpu_return_copies(gpu, outcome);
    webgpu_release_scratch(gpu);
    return outcome->verdict == VERDICT_PASSED;
}

static bool run_step(struct driver *driver, const struct step *step, struct outcome *outcome) {
    struct webgpu_driver *gpu = (struct webgpu_driver *)driver;
    if (step->draw)
        webgpu_draw(gpu, step->draw, outcome);
    else if (step->dispatch)
        webgpu_dispatch(gpu, step->dispatch, outcome);
    else if (step->clear->resource->type == RESOURCE_BUFFER)
        contents_clear_buffer(gpu->contents, driver, step->clear, outcome);
    else
        webgpu_clear_texture(gpu, step->clear, outcome);
    return finish_step(gpu, outcome);
}

static bool read_image(struct driver *driver, const struct resource *resource, uint32_t subresource,
                       struct image *image, struct outcome *outcome) {
    struct webgpu_driver *gpu = (struct webgpu_driver *)driver;
    if (resource->samples > 1)
        webgpu_resolve(gpu, resource, outcome);
    return finish_step(gpu, outcome) &&
           contents_read(gpu->contents, resource, subresource, image, outcome);
}

static void close_driver(struct driver *driver) {
    struct webgpu_driver *gpu = (struct webgpu_driver *)driver;
    g_hash_table_destroy(gpu->contents);
    g_hash_table_destroy(gpu->multisampled);
    g_array_unref(gpu->written);
    webgpu_close_device(gpu);
    host_clear(&gpu->host);
    g_free(gpu);
}

struct driver *webgpu_driver_open(const char *profile) {
    struct webgpu_driver *gpu = g_new0(struct webgpu_driver, 1);
    gpu->base = (struct driver){start_run, run_step, read_image, close_driver};
    host_init(&gpu->host, profile);
    gpu->host.api = HOST_WEBGPU;
    gpu->host.extensions_present = SLUICE_EXTENSION_DUAL_SOURCE;
    webgpu_open_device(gpu);
    gpu->written = g_array_new(FALSE, FALSE, sizeof(struct webgpu_copy));
    gpu->contents = contents_new();
    gpu->multisampled =
        g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify)wgpuTextureRelease);
    return &gpu->base;
}
