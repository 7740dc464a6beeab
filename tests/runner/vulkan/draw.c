/* Records a draw or a dispatch. */
#include "runner/draw.h"
#include "runner/vulkan/vulkan.h"

/* A capture without a stride goes to the buffer of its stream's number. */
static bool bind_captures(struct vk_driver *vk, const struct draw *draw, struct outcome *outcome) {
    for (uint32_t i = 0; i < CASE_OUTPUT_BUFFERS; i++) {
        const struct binding bound = {.file = REGISTER_U, .resource = draw->output.buffers[i]};
        struct vk_buffer copy;
        if (!vk_copy_buffer(vk, &bound, VK_BUFFER_USAGE_TRANSFORM_FEEDBACK_BUFFER_BIT_EXT, &copy,
                            outcome))
            return false;
        if (copy.handle)
            vk->call.bind_captures(vk->commands, i, 1, &copy.handle, &(VkDeviceSize){},
                                   &(VkDeviceSize){copy.size});
    }
    return true;
}

static void submit(struct vk_driver *vk, const struct draw *draw) {
    uint32_t instances = draw_instance_count(draw);
    if (!draw->indices) {
        vkCmdDraw(vk->commands, draw->count, instances, draw->first, draw->first_instance);
        return;
    }
    struct vk_buffer indices = vk_buffer(vk, VK_BUFFER_USAGE_INDEX_BUFFER_BIT, draw->indices,
                                         draw->count * sizeof *draw->indices);
    vkCmdBindIndexBuffer(vk->commands, indices.handle, 0, VK_INDEX_TYPE_UINT32);
    vkCmdDrawIndexed(vk->commands, draw->count, instances, 0, (int32_t)draw->first,
                     draw->first_instance);
}

static bool prepare_pipeline(struct vk_driver *vk, const struct draw *draw,
                             const struct vk_targets *targets, struct outcome *outcome) {
    VkPipelineShaderStageCreateInfo stages[STAGE_COUNT];
    struct vk_attributes attributes;
    VkGraphicsPipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                         .pNext = &targets->formats,
                                         .stageCount = vk_make_stages(vk, stages, outcome),
                                         .pStages = stages,
                                         .pVertexInputState = &attributes.state};
    if (!info.stageCount || !vk_bind_attributes(vk, draw, &attributes, outcome))
        return false;
    info.layout = vk_bind_registers(vk, draw, VK_PIPELINE_BIND_POINT_GRAPHICS, outcome);
    return info.layout && vk_bind_graphics_pipeline(vk, draw, info, outcome);
}

bool vk_draw(struct vk_driver *vk, const struct draw *draw, struct outcome *outcome) {
    bool captures = draw->output.captures[0].mask;
    struct vk_targets targets;
    if (!host_translate(&vk->host, draw, outcome) ||
        !vk_make_targets(vk, draw, &targets, outcome) ||
        !prepare_pipeline(vk, draw, &targets, outcome) ||
        (captures && !bind_captures(vk, draw, outcome)))
        return false;

    vk_barrier(vk);
    vk->call.begin_rendering(vk->commands, &targets.rendering);
    if (captures)
        vk->call.begin_captures(vk->commands, 0, 0, nullptr, nullptr);
    submit(vk, draw);
    if (captures)
        vk->call.end_captures(vk->commands, 0, 0, nullptr, nullptr);
    vk->call.end_rendering(vk->commands);
    return true;
}

bool vk_dispatch(struct vk_driver *vk, const struct dispatch *dispatch, struct outcome *outcome) {
    const struct draw draw = {.stages[STAGE_COMPUTE] = dispatch->stage};
    VkPipelineShaderStageCreateInfo stage;
    if (!host_translate(&vk->host, &draw, outcome) || !vk_make_stages(vk, &stage, outcome))
        return false;
    VkPipelineLayout layout = vk_bind_registers(vk, &draw, VK_PIPELINE_BIND_POINT_COMPUTE, outcome);
    if (!layout || !vk_bind_compute_pipeline(vk, stage, layout, outcome))
        return false;
    vk_barrier(vk);
    vkCmdDispatch(vk->commands, dispatch->groups[0], dispatch->groups[1], dispatch->groups[2]);
    return true;
}
