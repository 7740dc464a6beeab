/* Buffers that last for one step. */
#include "runner/vulkan/vulkan.h"

#include <string.h>

struct vk_buffer vk_buffer(struct vk_driver *vk, VkBufferUsageFlags usage, const void *data,
                           size_t size) {
    const VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = MAX(size, 1), .usage = usage};
    struct vk_buffer buffer = {.size = size};
    VK_MUST(vkCreateBuffer(vk->device, &info, nullptr, &buffer.handle));

    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(vk->device, buffer.handle, &needs);
    VkDeviceMemory memory =
        vk_allocate(vk, vk->step_objects, &needs,
                    VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    vk_own(vk->step_objects, VK_OBJECT_TYPE_BUFFER, buffer.handle);
    VK_MUST(vkBindBufferMemory(vk->device, buffer.handle, memory, 0));
    VK_MUST(vkMapMemory(vk->device, memory, 0, VK_WHOLE_SIZE, 0, (void **)&buffer.bytes));
    if (data)
        memcpy(buffer.bytes, data, size);
    return buffer;
}

bool vk_copy_buffer(struct vk_driver *vk, const struct binding *bound, VkBufferUsageFlags usage,
                    struct vk_buffer *copy, struct outcome *outcome) {
    *copy = (struct vk_buffer){};
    if (!bound->resource)
        return true;
    if (bound->resource->type != RESOURCE_BUFFER)
        return outcome_fail(outcome, "a step needs a buffer where it has none");
    uint8_t *bytes = contents_find(vk->contents, bound->resource, outcome);
    struct byte_range range = view_bytes(bound->resource, &bound->view);
    if (!bytes || range.size == 0)
        return bytes != nullptr;

    *copy = vk_buffer(vk, usage, bytes + range.offset, range.size);
    struct vk_written_buffer written = {*copy, bytes + range.offset};
    if (bound->file == REGISTER_U)
        g_array_append_val(vk->written_buffers, written);
    return true;
}

bool vk_texel_buffer(struct vk_driver *vk, const struct binding *bound, VkBufferView *view,
                     struct outcome *outcome) {
    bool storage = bound->file == REGISTER_U;
    struct vk_buffer copy;
    *view = VK_NULL_HANDLE;
    if (!vk_copy_buffer(vk, bound,
                        storage ? VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT
                                : VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT,
                        &copy, outcome))
        return false;
    if (!copy.handle)
        return true;

    /* The channels of a buffer can be neither converted nor swizzled. */
    const char *name = bound->view.format ? bound->view.format : "no format";
    struct vk_format format = vk_find_format(name, VK_USE_STORAGE);
    if (format.exchanged)
        format.format = VK_FORMAT_B8G8R8A8_UNORM;
    VkFormatProperties properties;
    vkGetPhysicalDeviceFormatProperties(vk->physical, format.format, &properties);
    if ((format.exchanged && storage) ||
        !(properties.bufferFeatures & (storage ? VK_FORMAT_FEATURE_STORAGE_TEXEL_BUFFER_BIT
                                               : VK_FORMAT_FEATURE_UNIFORM_TEXEL_BUFFER_BIT)))
        return outcome_lacks(outcome, "typed buffers in", name);

    const VkBufferViewCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                         .buffer = copy.handle,
                                         .format = format.format,
                                         .range = copy.size};
    VK_MUST(vkCreateBufferView(vk->device, &info, nullptr, view));
    vk_own(vk->step_objects, VK_OBJECT_TYPE_BUFFER_VIEW, *view);
    return true;
}

void vk_return_buffers(struct vk_driver *vk) {
    for (guint i = 0; i < vk->written_buffers->len; i++) {
        struct vk_written_buffer written =
            g_array_index(vk->written_buffers, struct vk_written_buffer, i);
        memcpy(written.original, written.copy.bytes, written.copy.size);
    }
}
