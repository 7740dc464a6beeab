#include "runner/vulkan/vulkan.h"

VkCompareOp vk_comparison(uint8_t comparison, VkCompareOp fallback) {
    if (comparison == SLUICE_COMPARE_OFF)
        return fallback;
    return (VkCompareOp)(comparison - SLUICE_COMPARE_NEVER); /* Both lists have the same order. */
}

VkSampler vk_sampler(struct vk_driver *vk, const struct descriptor *descriptor) {
    static const VkFilter filters[] = {[FILTER_POINT] = VK_FILTER_NEAREST,
                                       [FILTER_LINEAR] = VK_FILTER_LINEAR};
    static const VkSamplerAddressMode addresses[] = {
        [ADDRESS_WRAP] = VK_SAMPLER_ADDRESS_MODE_REPEAT,
        [ADDRESS_CLAMP] = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
        [ADDRESS_MIRROR] = VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT};
    const struct sampler *sampler = &descriptor->bound.sampler;
    VkSamplerCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
        .flags = descriptor->d3d9 ? VK_SAMPLER_CREATE_NON_SEAMLESS_CUBE_MAP_BIT_EXT : 0,
        .magFilter = filters[sampler->mag],
        .minFilter = filters[sampler->min],
        .mipmapMode = sampler->mip == MIP_LINEAR ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                 : VK_SAMPLER_MIPMAP_MODE_NEAREST,
        .addressModeU = addresses[sampler->address[0]],
        .addressModeV = addresses[sampler->address[1]],
        .addressModeW = addresses[sampler->address[2]],
        .mipLodBias = sampler->lod_bias,
        .compareEnable = descriptor->wanted.key.kind == SLUICE_BINDING_COMPARING_SAMPLER,
        .compareOp = vk_comparison(sampler->compare, VK_COMPARE_OP_LESS_OR_EQUAL),
        .minLod = sampler->min_lod,
        .maxLod = sampler->has_max_lod ? sampler->max_lod : VK_LOD_CLAMP_NONE};
    if (sampler->mip == MIP_NONE) {
        info.minLod = 0;
        info.maxLod = 0.25f; /* Level 0, but still a choice between the two filters. */
    }
    info.minLod = MIN(info.minLod, info.maxLod);

    VkSampler handle;
    VK_MUST(vkCreateSampler(vk->device, &info, nullptr, &handle));
    vk_own(vk->step_objects, VK_OBJECT_TYPE_SAMPLER, handle);
    return handle;
}
