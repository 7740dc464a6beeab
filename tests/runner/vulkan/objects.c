/* The lifetime of objects, and their memory. */
#include "runner/vulkan/vulkan.h"

void vk_must(VkResult result, const char *call) {
    if (result < 0)
        g_error("Vulkan error %d from %s", result, call);
}

void vk_own(GArray *objects, VkObjectType type, void *handle) {
    struct vk_object object = {type, handle};
    g_array_append_val(objects, object);
}

static void destroy(VkDevice device, struct vk_object object) {
    switch (object.type) {
    case VK_OBJECT_TYPE_DEVICE_MEMORY:
        vkFreeMemory(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_BUFFER:
        vkDestroyBuffer(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_BUFFER_VIEW:
        vkDestroyBufferView(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_IMAGE:
        vkDestroyImage(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_IMAGE_VIEW:
        vkDestroyImageView(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_SAMPLER:
        vkDestroySampler(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_SHADER_MODULE:
        vkDestroyShaderModule(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT:
        vkDestroyDescriptorSetLayout(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_DESCRIPTOR_POOL:
        vkDestroyDescriptorPool(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_PIPELINE_LAYOUT:
        vkDestroyPipelineLayout(device, object.handle, nullptr);
        break;
    case VK_OBJECT_TYPE_PIPELINE:
        vkDestroyPipeline(device, object.handle, nullptr);
        break;
    default:
        g_array_unref(object.handle);
    }
}

void vk_destroy_objects(const struct vk_driver *vk, GArray *objects) {
    for (guint i = objects->len; i-- > 0;)
        destroy(vk->device, g_array_index(objects, struct vk_object, i));
    g_array_set_size(objects, 0);
}

VkDeviceMemory vk_allocate(const struct vk_driver *vk, GArray *owner,
                           const VkMemoryRequirements *needs, VkMemoryPropertyFlags properties) {
    VkPhysicalDeviceMemoryProperties offered;
    vkGetPhysicalDeviceMemoryProperties(vk->physical, &offered);
    uint32_t type = 0;
    while (type + 1 < offered.memoryTypeCount &&
           !(needs->memoryTypeBits >> type & 1 &&
             (offered.memoryTypes[type].propertyFlags & properties) == properties))
        type++;

    const VkMemoryAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                       .allocationSize = needs->size,
                                       .memoryTypeIndex = type};
    VkDeviceMemory memory;
    VK_MUST(vkAllocateMemory(vk->device, &info, nullptr, &memory));
    vk_own(owner, VK_OBJECT_TYPE_DEVICE_MEMORY, memory);
    return memory;
}

void vk_barrier(const struct vk_driver *vk) {
    const VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                                     .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                     .dstAccessMask =
                                         VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    vkCmdPipelineBarrier(vk->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                         &barrier, 0, nullptr, 0, nullptr);
}
