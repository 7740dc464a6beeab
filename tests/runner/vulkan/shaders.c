/* Shader modules. */
#include "runner/vulkan/vulkan.h"

VkShaderStageFlagBits vk_stage_bit(unsigned stage) {
    static const VkShaderStageFlagBits bits[STAGE_COUNT] = {
        [STAGE_VERTEX] = VK_SHADER_STAGE_VERTEX_BIT,
        [STAGE_PIXEL] = VK_SHADER_STAGE_FRAGMENT_BIT,
        [STAGE_GEOMETRY] = VK_SHADER_STAGE_GEOMETRY_BIT,
        [STAGE_HULL] = VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT,
        [STAGE_DOMAIN] = VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT,
        [STAGE_COMPUTE] = VK_SHADER_STAGE_COMPUTE_BIT};
    return bits[stage];
}

static VkShaderModule make_module(struct vk_driver *vk, unsigned stage, struct outcome *outcome) {
    const sluice_output *code = &vk->host.shaders[stage].code;
    g_assert_cmpuint((uintptr_t)code->data % sizeof(uint32_t), ==, 0);
    const VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                           .codeSize = code->size,
                                           .pCode = (const void *)code->data};
    VkShaderModule module = VK_NULL_HANDLE;
    VkResult result = vkCreateShaderModule(vk->device, &info, nullptr, &module);
    vk_own(vk->step_objects, VK_OBJECT_TYPE_SHADER_MODULE, module);
    if (result == VK_SUCCESS && vk->complaint->len == 0)
        return module;
    outcome_fail(outcome, "the %s module is refused", vk->host.shaders[stage].reflection->model);
    return VK_NULL_HANDLE;
}

uint32_t vk_make_stages(struct vk_driver *vk, VkPipelineShaderStageCreateInfo *stages,
                        struct outcome *outcome) {
    uint32_t count = 0;
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++) {
        if (!vk->host.shaders[stage].reflection)
            continue;
        VkShaderModule module = make_module(vk, stage, outcome);
        if (!module)
            return 0;
        stages[count++] = (VkPipelineShaderStageCreateInfo){
            .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = vk_stage_bit(stage),
            .module = module,
            .pName = host_entry_point(&vk->host)};
    }
    return count;
}
