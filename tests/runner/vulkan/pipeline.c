/* The state that stays outside the shaders. */
#include "runner/draw.h"
#include "runner/vulkan/vulkan.h"

static VkPipelineInputAssemblyStateCreateInfo assembly_state(const struct draw *draw) {
    static const VkPrimitiveTopology topologies[] = {
        [TRIANGLE_LIST] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
        [TRIANGLE_STRIP] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP,
        [POINT_LIST] = VK_PRIMITIVE_TOPOLOGY_POINT_LIST,
        [LINE_LIST] = VK_PRIMITIVE_TOPOLOGY_LINE_LIST,
        [LINE_STRIP] = VK_PRIMITIVE_TOPOLOGY_LINE_STRIP,
        [LINE_LIST_ADJACENT] = VK_PRIMITIVE_TOPOLOGY_LINE_LIST_WITH_ADJACENCY,
        [TRIANGLE_LIST_ADJACENT] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST_WITH_ADJACENCY,
        [PATCH_LIST] = VK_PRIMITIVE_TOPOLOGY_PATCH_LIST};
    return (VkPipelineInputAssemblyStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = topologies[draw->topology]};
}

static VkViewport make_viewport(const struct host *host, struct viewport given) {
    /* Vulkan has no empty viewport, so the scissor empties it. */
    VkViewport viewport = {given.x,      given.y,         MAX(given.width, 1),
                           given.height, given.min_depth, given.max_depth};
    if (host_shifts_viewport(host)) {
        viewport.x += 0.5f;
        viewport.y += 0.5f;
    }
    if (host->choices.options.y_flip == SLUICE_Y_FLIP_NEVER) {
        viewport.y += viewport.height;
        viewport.height = -viewport.height;
    }
    if (given.width > 0)
        viewport.width = given.width;
    return viewport;
}

/* Wide points would reach past the viewport. */
static VkRect2D make_scissor(struct viewport viewport, struct extent extent) {
    int32_t left = (int32_t)MAX(viewport.x, 0);
    int32_t top = (int32_t)MAX(viewport.y, 0);
    int32_t right = MIN((int32_t)(viewport.x + viewport.width + 0.5f), (int32_t)extent.width);
    int32_t bottom = MIN((int32_t)(viewport.y + viewport.height + 0.5f), (int32_t)extent.height);
    return (VkRect2D){{left, top},
                      {(uint32_t)MAX(right - left, 0), (uint32_t)MAX(bottom - top, 0)}};
}

static VkPipelineRasterizationStateCreateInfo rasterizer_state(const struct render_state *state) {
    static const VkCullModeFlags modes[] = {[CULL_NONE] = VK_CULL_MODE_NONE,
                                            [CULL_BACK] = VK_CULL_MODE_BACK_BIT,
                                            [CULL_FRONT] = VK_CULL_MODE_FRONT_BIT};
    return (VkPipelineRasterizationStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .cullMode = modes[state->cull],
        .frontFace = state->front_ccw ? VK_FRONT_FACE_COUNTER_CLOCKWISE : VK_FRONT_FACE_CLOCKWISE,
        .lineWidth = 1};
}

static VkPipelineDepthStencilStateCreateInfo depth_state(const struct draw *draw) {
    return (VkPipelineDepthStencilStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = draw->depth != nullptr,
        .depthWriteEnable = draw->depth && draw->state.depth_write,
        .depthCompareOp = vk_comparison(draw->state.depth_func, VK_COMPARE_OP_ALWAYS)};
}

/* Vulkan leaves garbage in an enabled target that the shader does not write. */
static VkPipelineColorBlendAttachmentState blend_state(const struct draw *draw, bool written) {
    const VkColorComponentFlags all = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                      VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;
    VkPipelineColorBlendAttachmentState state = {.colorWriteMask = written ? all : 0};
    if (draw->state.dual_source) {
        state.blendEnable = VK_TRUE;
        state.srcColorBlendFactor = VK_BLEND_FACTOR_SRC1_COLOR;
        state.srcAlphaBlendFactor = VK_BLEND_FACTOR_SRC1_ALPHA;
    }
    return state;
}

static bool bind_pipeline(struct vk_driver *vk, VkResult result, VkPipelineBindPoint point,
                          VkPipeline pipeline, struct outcome *outcome) {
    if (result != VK_SUCCESS)
        return outcome_fail(outcome, "the pipeline is refused: Vulkan error %d", result);
    vk_own(vk->step_objects, VK_OBJECT_TYPE_PIPELINE, pipeline);
    vkCmdBindPipeline(vk->commands, point, pipeline);
    return true;
}

bool vk_bind_graphics_pipeline(struct vk_driver *vk, const struct draw *draw,
                               VkGraphicsPipelineCreateInfo info, struct outcome *outcome) {
    const VkPipelineRenderingCreateInfo *formats = info.pNext;
    struct extent extent = draw_extent(draw);
    VkViewport viewports[CASE_VIEWPORTS];
    VkRect2D scissors[CASE_VIEWPORTS];
    for (unsigned i = 0; i < CASE_VIEWPORTS; i++) {
        struct viewport viewport = i == 0 ? draw_viewport(draw) : draw->viewports[i];
        viewports[i] = make_viewport(&vk->host, viewport);
        scissors[i] = make_scissor(viewport, extent);
    }
    uint32_t written = written_targets(vk->host.shaders[STAGE_PIXEL].reflection);
    VkPipelineColorBlendAttachmentState blends[CASE_TARGETS];
    for (unsigned slot = 0; slot < CASE_TARGETS; slot++)
        blends[slot] = blend_state(draw, draw->targets[slot] && written >> slot & 1);

    const VkPipelineInputAssemblyStateCreateInfo assembly = assembly_state(draw);
    const VkPipelineRasterizationStateCreateInfo rasterizer = rasterizer_state(&draw->state);
    const VkPipelineDepthStencilStateCreateInfo depth = depth_state(draw);
    info.pInputAssemblyState = &assembly;
    info.pRasterizationState = &rasterizer;
    info.pDepthStencilState = &depth;
    info.pTessellationState = &(VkPipelineTessellationStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO,
        .patchControlPoints = draw->control_points};
    info.pViewportState = &(VkPipelineViewportStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = CASE_VIEWPORTS,
        .pViewports = viewports,
        .scissorCount = CASE_VIEWPORTS,
        .pScissors = scissors};
    info.pMultisampleState = &(VkPipelineMultisampleStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = extent.samples};
    info.pColorBlendState = &(VkPipelineColorBlendStateCreateInfo){
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = formats->colorAttachmentCount,
        .pAttachments = blends};

    VkPipeline pipeline = VK_NULL_HANDLE;
    VkResult result = vkCreateGraphicsPipelines(vk->device, nullptr, 1, &info, nullptr, &pipeline);
    return bind_pipeline(vk, result, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline, outcome);
}

bool vk_bind_compute_pipeline(struct vk_driver *vk, VkPipelineShaderStageCreateInfo stage,
                              VkPipelineLayout layout, struct outcome *outcome) {
    const VkComputePipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stage, .layout = layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    VkResult result = vkCreateComputePipelines(vk->device, nullptr, 1, &info, nullptr, &pipeline);
    return bind_pipeline(vk, result, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline, outcome);
}
