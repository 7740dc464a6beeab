/* Descriptor sets and their layouts, from reflection alone. */
#include "runner/descriptors.h"
#include "runner/vulkan/vulkan.h"

enum { MOST_SETS = 8 };

static VkDescriptorType descriptor_type(const sluice_binding *wanted) {
    bool texels = wanted->dimension == SLUICE_DIMENSION_BUFFER;
    switch (wanted->key.kind) {
    case SLUICE_BINDING_CONSTANTS:
        return VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    case SLUICE_BINDING_TEXTURE:
    case SLUICE_BINDING_COMPARED:
        return texels ? VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    case SLUICE_BINDING_IMAGE:
        return texels ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER : VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    case SLUICE_BINDING_SAMPLER:
    case SLUICE_BINDING_COMPARING_SAMPLER:
        return VK_DESCRIPTOR_TYPE_SAMPLER;
    default:
        return VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    }
}

static const struct descriptor *descriptor_at(const GArray *list, guint index) {
    return &g_array_index(list, struct descriptor, index);
}

static VkDescriptorSetLayout make_set_layout(struct vk_driver *vk, const GArray *list,
                                             uint32_t set) {
    g_autofree VkDescriptorSetLayoutBinding *bindings =
        g_new0(VkDescriptorSetLayoutBinding, list->len);
    VkDescriptorSetLayoutCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .pBindings = bindings};
    for (guint i = 0; i < list->len; i++) {
        const struct descriptor *descriptor = descriptor_at(list, i);
        const sluice_binding *wanted = &descriptor->wanted;
        if (wanted->set == set && descriptor->element == 0)
            bindings[info.bindingCount++] = (VkDescriptorSetLayoutBinding){
                wanted->binding, descriptor_type(wanted), wanted->count,
                vk_stage_bit(descriptor->stage), nullptr};
    }
    VkDescriptorSetLayout layout;
    VK_MUST(vkCreateDescriptorSetLayout(vk->device, &info, nullptr, &layout));
    vk_own(vk->step_objects, VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT, layout);
    return layout;
}

static VkDescriptorPool make_pool(struct vk_driver *vk, uint32_t descriptors) {
    VkDescriptorPoolSize sizes[VK_DESCRIPTOR_TYPE_STORAGE_BUFFER + 1];
    for (VkDescriptorType type = 0; type < G_N_ELEMENTS(sizes); type++)
        sizes[type] = (VkDescriptorPoolSize){type, MAX(descriptors, 1)};
    const VkDescriptorPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                             .maxSets = MOST_SETS,
                                             .poolSizeCount = G_N_ELEMENTS(sizes),
                                             .pPoolSizes = sizes};
    VkDescriptorPool pool;
    VK_MUST(vkCreateDescriptorPool(vk->device, &info, nullptr, &pool));
    vk_own(vk->step_objects, VK_OBJECT_TYPE_DESCRIPTOR_POOL, pool);
    return pool;
}

/* Any texture of a stage that compares may be the one that it compares. */
static enum vk_use image_use(const GArray *list, const struct descriptor *image) {
    if (image->wanted.key.kind == SLUICE_BINDING_IMAGE)
        return VK_USE_STORAGE;
    for (guint i = 0; image->wanted.flags & SLUICE_ACCESS_SAMPLED && i < list->len; i++) {
        const struct descriptor *other = descriptor_at(list, i);
        if (other->stage == image->stage && image->wanted.dimension != SLUICE_DIMENSION_3D &&
            other->wanted.key.kind == SLUICE_BINDING_COMPARING_SAMPLER)
            return VK_USE_COMPARISON;
    }
    return VK_USE_LOOKUP;
}

static bool make_view(struct vk_driver *vk, const struct descriptor *descriptor, enum vk_use use,
                      VkImageView *view, struct outcome *outcome) {
    const struct binding *bound = &descriptor->bound;
    uint8_t dimension = descriptor->wanted.dimension;
    struct vk_image image;
    if (!bound->resource)
        return true;
    if (!vk_image(vk, bound->resource, &bound->view, dimension, use, &image, outcome))
        return false;
    if (descriptor->d3d9)
        image.format.swizzle = (VkComponentMapping){};
    *view = vk_image_view(vk, &image, dimension);
    return true;
}

/* What Direct3D leaves unbound is a null descriptor. */
static bool write_descriptor(struct vk_driver *vk, const GArray *list,
                             const struct descriptor *descriptor, VkDescriptorSet set,
                             struct outcome *outcome) {
    const struct binding *bound = &descriptor->bound;
    VkDescriptorType type = descriptor_type(&descriptor->wanted);
    VkDescriptorImageInfo image = {.imageLayout = VK_IMAGE_LAYOUT_GENERAL};
    VkBufferView texels = VK_NULL_HANDLE;
    struct vk_buffer buffer = {};
    bool made = true;
    if (type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)
        buffer = vk_buffer(vk, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, bound->constants.data,
                           bound->constants.size);
    else if (type == VK_DESCRIPTOR_TYPE_SAMPLER)
        image.sampler = vk_sampler(vk, descriptor);
    else if (type == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
        made = vk_copy_buffer(vk, bound, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, &buffer, outcome);
    else if (descriptor->wanted.dimension == SLUICE_DIMENSION_BUFFER)
        made = vk_texel_buffer(vk, bound, &texels, outcome);
    else
        made = make_view(vk, descriptor, image_use(list, descriptor), &image.imageView, outcome);

    const VkWriteDescriptorSet write = {
        .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
        .dstSet = set,
        .dstBinding = descriptor->wanted.binding,
        .dstArrayElement = descriptor->element,
        .descriptorCount = 1,
        .descriptorType = type,
        .pImageInfo = &image,
        .pBufferInfo = &(VkDescriptorBufferInfo){buffer.handle, 0, VK_WHOLE_SIZE},
        .pTexelBufferView = &texels};
    if (made)
        vkUpdateDescriptorSets(vk->device, 1, &write, 0, nullptr);
    return made;
}

/* At least one, or 0 if there are too many. */
static uint32_t count_sets(const GArray *list) {
    uint32_t last = 0;
    for (guint i = 0; i < list->len; i++)
        last = MAX(last, descriptor_at(list, i)->wanted.set);
    return last < MOST_SETS ? last + 1 : 0;
}

VkPipelineLayout vk_bind_registers(struct vk_driver *vk, const struct draw *draw,
                                   VkPipelineBindPoint point, struct outcome *outcome) {
    g_autoptr(GArray) list = host_descriptors(&vk->host, draw);
    uint32_t count = count_sets(list);
    if (count == 0) {
        outcome_lacks(outcome, "so many", "descriptors or sets");
        return VK_NULL_HANDLE;
    }
    VkDescriptorSetLayout layouts[MOST_SETS];
    for (uint32_t set = 0; set < count; set++)
        layouts[set] = make_set_layout(vk, list, set);

    VkDescriptorSet sets[MOST_SETS];
    const VkDescriptorSetAllocateInfo allocation = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = make_pool(vk, list->len),
        .descriptorSetCount = count,
        .pSetLayouts = layouts};
    VK_MUST(vkAllocateDescriptorSets(vk->device, &allocation, sets));
    for (guint i = 0; i < list->len; i++) {
        const struct descriptor *descriptor = descriptor_at(list, i);
        if (!write_descriptor(vk, list, descriptor, sets[descriptor->wanted.set], outcome))
            return VK_NULL_HANDLE;
    }

    const VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                             .setLayoutCount = count,
                                             .pSetLayouts = layouts};
    VkPipelineLayout layout;
    VK_MUST(vkCreatePipelineLayout(vk->device, &info, nullptr, &layout));
    vk_own(vk->step_objects, VK_OBJECT_TYPE_PIPELINE_LAYOUT, layout);
    vkCmdBindDescriptorSets(vk->commands, point, layout, 0, count, sets, 0, nullptr);
    return layout;
}
