/* The driver's entry points. Each step is one submission, which it waits for. */
#include "runner/vulkan/vulkan.h"

static void begin_step(struct vk_driver *vk) {
    const VkCommandBufferBeginInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                           .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    VK_MUST(vkBeginCommandBuffer(vk->commands, &info));
}

static void run_commands(struct vk_driver *vk) {
    const VkSubmitInfo info = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                               .commandBufferCount = 1,
                               .pCommandBuffers = &vk->commands};
    VK_MUST(vkQueueSubmit(vk->queue, 1, &info, VK_NULL_HANDLE));
    VK_MUST(vkQueueWaitIdle(vk->queue));
    vk_return_buffers(vk);
    vk_return_images(vk);
}

static bool finish_step(struct vk_driver *vk, struct outcome *outcome) {
    vk_barrier(vk);
    vk_fetch_images(vk);
    vk_barrier(vk);
    VK_MUST(vkEndCommandBuffer(vk->commands));
    if (outcome->verdict == VERDICT_PASSED && vk->complaint->len == 0)
        run_commands(vk);

    VK_MUST(vkResetCommandPool(vk->device, vk->pool, 0));
    g_array_set_size(vk->written_buffers, 0);
    g_array_set_size(vk->written_images, 0);
    vk_destroy_objects(vk, vk->step_objects);
    if (vk->complaint->len)
        outcome_fail(outcome, "%s", vk->complaint->str);
    g_string_truncate(vk->complaint, 0);
    return outcome->verdict == VERDICT_PASSED;
}

static void start(struct driver *driver, const struct host_choices *choices) {
    struct vk_driver *vk = (struct vk_driver *)driver;
    vk->host.choices = *choices;
    g_hash_table_remove_all(vk->contents);
    g_hash_table_remove_all(vk->multisampled);
    vk_destroy_objects(vk, vk->run_objects);
}

static bool run_step(struct driver *driver, const struct step *step, struct outcome *outcome) {
    struct vk_driver *vk = (struct vk_driver *)driver;
    if (step->clear && step->clear->resource->type == RESOURCE_BUFFER)
        return contents_clear_buffer(vk->contents, driver, step->clear, outcome);
    begin_step(vk);
    if (step->clear)
        vk_clear_texture(vk, step->clear, outcome);
    else if (step->draw)
        vk_draw(vk, step->draw, outcome);
    else
        vk_dispatch(vk, step->dispatch, outcome);
    return finish_step(vk, outcome);
}

static bool read_image(struct driver *driver, const struct resource *resource, uint32_t subresource,
                       struct image *image, struct outcome *outcome) {
    struct vk_driver *vk = (struct vk_driver *)driver;
    if (resource->samples > 1) {
        begin_step(vk);
        vk_resolve(vk, resource, outcome);
        if (!finish_step(vk, outcome))
            return false;
    }
    return contents_read(vk->contents, resource, subresource, image, outcome);
}

static void close_driver(struct driver *driver) {
    struct vk_driver *vk = (struct vk_driver *)driver;
    vk_destroy_objects(vk, vk->run_objects);
    vk_close_device(vk);
    g_string_free(vk->complaint, TRUE);
    g_hash_table_destroy(vk->contents);
    g_hash_table_destroy(vk->multisampled);
    g_array_unref(vk->step_objects);
    g_array_unref(vk->run_objects);
    g_array_unref(vk->written_buffers);
    g_array_unref(vk->written_images);
    host_clear(&vk->host);
    g_free(vk);
}

struct driver *vk_driver_open(const char *profile) {
    struct vk_driver *vk = g_new(struct vk_driver, 1);
    *vk = (struct vk_driver){
        .base = {start, run_step, read_image, close_driver},
        .complaint = g_string_new(nullptr),
        .contents = contents_new(),
        .multisampled = g_hash_table_new_full(nullptr, nullptr, nullptr, g_free),
        .step_objects = g_array_new(FALSE, FALSE, sizeof(struct vk_object)),
        .run_objects = g_array_new(FALSE, FALSE, sizeof(struct vk_object)),
        .written_buffers = g_array_new(FALSE, FALSE, sizeof(struct vk_written_buffer)),
        .written_images = g_array_new(FALSE, FALSE, sizeof(struct vk_image))};
    host_init(&vk->host, profile);
    vk->host.api = HOST_VULKAN;
    vk_open_device(vk);
    return &vk->base;
}
