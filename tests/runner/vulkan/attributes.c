/* Feeds a vertex shader from the draw's streams, with a buffer for each attribute. */
#include "runner/fetch.h"
#include "runner/vulkan/vulkan.h"

static VkFormat vertex_format(const struct vk_driver *vk, struct format format) {
    if (!format_is_integer(&format) && (format.kind == KIND_UINT || format.kind == KIND_SINT))
        format.kind = format.kind == KIND_UINT ? KIND_USCALED : KIND_SSCALED;
    VkFormat found = vk_plain_format(&format);
    VkFormatProperties properties;
    vkGetPhysicalDeviceFormatProperties(vk->physical, found, &properties);
    return properties.bufferFeatures & VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT ? found
                                                                           : VK_FORMAT_UNDEFINED;
}

static bool add_attribute(struct vk_driver *vk, const struct draw *draw, uint32_t number,
                          struct vk_attributes *all, struct outcome *outcome) {
    struct attribute attribute =
        draw_attribute(draw, vk->host.shaders[STAGE_VERTEX].reflection, number);
    struct fetch fetch;
    if (!draw_fetch(draw, &attribute, &fetch, outcome))
        return false;
    VkFormat format = vertex_format(vk, fetch.format);
    if (format == VK_FORMAT_UNDEFINED)
        return outcome_lacks(outcome, "attributes in", fetch.format_name);

    const struct stream *stream = fetch.stream;
    all->attributes[number] =
        (VkVertexInputAttributeDescription){attribute.location, number, format, 0};
    all->buffers[number] = (VkVertexInputBindingDescription){
        number, stream->stride,
        stream->per_instance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX};
    if (stream->per_instance) {
        all->divisors[all->divisor_state.vertexBindingDivisorCount++] =
            (VkVertexInputBindingDivisorDescriptionEXT){number, stream->step};
        all->state.pNext = &all->divisor_state;
    }
    struct vk_buffer buffer =
        vk_buffer(vk, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, fetch.data.data, fetch.data.size);
    vkCmdBindVertexBuffers(vk->commands, number, 1, &buffer.handle, &(VkDeviceSize){});
    return true;
}

bool vk_bind_attributes(struct vk_driver *vk, const struct draw *draw,
                        struct vk_attributes *attributes, struct outcome *outcome) {
    uint32_t count = attribute_count(vk->host.shaders[STAGE_VERTEX].reflection);
    *attributes = (struct vk_attributes){
        .state = {.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                  .vertexBindingDescriptionCount = count,
                  .pVertexBindingDescriptions = attributes->buffers,
                  .vertexAttributeDescriptionCount = count,
                  .pVertexAttributeDescriptions = attributes->attributes},
        .divisor_state = {.sType =
                              VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_DIVISOR_STATE_CREATE_INFO_EXT,
                          .pVertexBindingDivisors = attributes->divisors}};
    for (uint32_t i = 0; i < count; i++)
        if (!add_attribute(vk, draw, i, attributes, outcome))
            return false;
    return true;
}
