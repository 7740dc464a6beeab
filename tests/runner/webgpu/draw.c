/* Pipelines, draws and dispatches. */
#include "runner/draw.h"
#include "runner/webgpu/webgpu.h"

WGPUCompareFunction webgpu_comparison(uint8_t comparison, WGPUCompareFunction fallback) {
    /* Both lists have the same numbers. */
    return comparison == SLUICE_COMPARE_OFF ? fallback : (WGPUCompareFunction)comparison;
}

static WGPUStringView entry_point(const struct webgpu_driver *gpu) {
    return (WGPUStringView){host_entry_point(&gpu->host), WGPU_STRLEN};
}

/* All that a draw uses. */
struct parts {
    WGPUShaderModule modules[STAGE_COUNT];
    struct webgpu_groups groups;
    struct webgpu_vertices vertices;
    struct webgpu_targets targets;
};

static bool prepare_shaders(struct webgpu_driver *gpu, const struct draw *draw, struct parts *parts,
                            struct outcome *outcome) {
    if (!host_translate(&gpu->host, draw, outcome))
        return false;
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++) {
        const struct translated_shader *shader = &gpu->host.shaders[stage];
        if (!shader->reflection)
            continue;
        parts->modules[stage] = webgpu_module(gpu, shader->code.data, outcome);
        if (!parts->modules[stage])
            return false;
    }
    return webgpu_make_groups(gpu, draw, &parts->groups, outcome);
}

static WGPUPrimitiveState primitive_state(const struct draw *draw) {
    static const WGPUPrimitiveTopology topologies[] = {
        [TRIANGLE_LIST] = WGPUPrimitiveTopology_TriangleList,
        [TRIANGLE_STRIP] = WGPUPrimitiveTopology_TriangleStrip,
        [POINT_LIST] = WGPUPrimitiveTopology_PointList,
        [LINE_LIST] = WGPUPrimitiveTopology_LineList,
        [LINE_STRIP] = WGPUPrimitiveTopology_LineStrip};
    static const WGPUCullMode culls[] = {[CULL_NONE] = WGPUCullMode_None,
                                         [CULL_BACK] = WGPUCullMode_Back,
                                         [CULL_FRONT] = WGPUCullMode_Front};
    bool strip = draw->topology == TRIANGLE_STRIP || draw->topology == LINE_STRIP;
    return (WGPUPrimitiveState){
        .topology = topologies[draw->topology],
        .stripIndexFormat = strip ? WGPUIndexFormat_Uint32 : WGPUIndexFormat_Undefined,
        .frontFace = draw->state.front_ccw ? WGPUFrontFace_CCW : WGPUFrontFace_CW,
        .cullMode = culls[draw->state.cull]};
}

static WGPURenderPipeline make_pipeline(struct webgpu_driver *gpu, const struct draw *draw,
                                        const struct parts *parts) {
    const struct render_state *state = &draw->state;
    const WGPUDepthStencilState depth = {
        .format = WGPUTextureFormat_Depth32Float,
        .depthWriteEnabled = state->depth_write ? WGPUOptionalBool_True : WGPUOptionalBool_False,
        .depthCompare = webgpu_comparison(draw->depth ? state->depth_func : SLUICE_COMPARE_OFF,
                                          WGPUCompareFunction_Always)};
    const WGPUFragmentState fragment = {.module = parts->modules[STAGE_PIXEL],
                                        .entryPoint = entry_point(gpu),
                                        .targetCount = parts->targets.count,
                                        .targets = parts->targets.states};
    const WGPURenderPipelineDescriptor descriptor = {
        .layout = parts->groups.layout,
        .vertex = {.module = parts->modules[STAGE_VERTEX],
                   .entryPoint = entry_point(gpu),
                   .bufferCount = parts->vertices.count,
                   .buffers = parts->vertices.layouts},
        .primitive = primitive_state(draw),
        .depthStencil = parts->targets.depth.view ? &depth : nullptr,
        .multisample = {.count = draw_extent(draw).samples, .mask = UINT32_MAX},
        .fragment = fragment.module ? &fragment : nullptr};
    return SCRATCH(gpu, RenderPipeline, wgpuDeviceCreateRenderPipeline(gpu->device, &descriptor));
}

static void set_viewport(const struct webgpu_driver *gpu, WGPURenderPassEncoder pass,
                         const struct draw *draw) {
    struct viewport viewport = draw_viewport(draw);
    float shift = host_shifts_viewport(&gpu->host) ? 0.5F : 0;
    wgpuRenderPassEncoderSetViewport(pass, viewport.x + shift, viewport.y + shift, viewport.width,
                                     viewport.height, viewport.min_depth, viewport.max_depth);
}

static void draw_indexed(struct webgpu_driver *gpu, WGPURenderPassEncoder pass,
                         const struct draw *draw) {
    g_autoptr(GArray) vertices = draw_vertices(draw);
    size_t size = vertices->len * sizeof(uint32_t);
    WGPUBuffer indices = webgpu_buffer(gpu, WGPUBufferUsage_Index, vertices->data, size);
    wgpuRenderPassEncoderSetIndexBuffer(pass, indices, WGPUIndexFormat_Uint32, 0, size);
    wgpuRenderPassEncoderDrawIndexed(pass, vertices->len, draw_instance_count(draw), 0, 0,
                                     draw->first_instance);
}

static bool is_possible(const struct draw *draw, struct outcome *outcome) {
    if (draw->topology > LINE_STRIP)
        return outcome_lacks(outcome, "primitives with", "adjacency or control points");
    if (draw->output.captures[0].mask)
        return outcome_lacks(outcome, "stream", "output");
    return true;
}

bool webgpu_draw(struct webgpu_driver *gpu, const struct draw *draw, struct outcome *outcome) {
    struct parts parts = {};
    if (!prepare_shaders(gpu, draw, &parts, outcome) || !is_possible(draw, outcome) ||
        !webgpu_make_vertices(gpu, draw, &parts.vertices, outcome) ||
        !webgpu_make_targets(gpu, draw, &parts.targets, outcome))
        return false;
    WGPURenderPipeline pipeline = make_pipeline(gpu, draw, &parts);
    if (!webgpu_check(gpu, outcome))
        return false;

    const WGPURenderPassDescriptor attachments = {
        .colorAttachmentCount = parts.targets.count,
        .colorAttachments = parts.targets.colors,
        .depthStencilAttachment = parts.targets.depth.view ? &parts.targets.depth : nullptr};
    WGPURenderPassEncoder pass = webgpu_begin_pass(gpu, &attachments);
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    for (uint32_t set = 0; set < WEBGPU_GROUPS; set++)
        wgpuRenderPassEncoderSetBindGroup(pass, set, parts.groups.groups[set], 0, nullptr);
    for (uint32_t i = 0; i < parts.vertices.count; i++)
        wgpuRenderPassEncoderSetVertexBuffer(pass, i, parts.vertices.buffers[i], 0,
                                             WGPU_WHOLE_SIZE);
    set_viewport(gpu, pass, draw);
    if (draw->count)
        draw_indexed(gpu, pass, draw);
    return webgpu_submit_pass(gpu, pass, outcome);
}

bool webgpu_dispatch(struct webgpu_driver *gpu, const struct dispatch *dispatch,
                     struct outcome *outcome) {
    const struct draw draw = {.stages[STAGE_COMPUTE] = dispatch->stage};
    struct parts parts = {};
    if (!prepare_shaders(gpu, &draw, &parts, outcome))
        return false;
    const WGPUComputePipelineDescriptor descriptor = {
        .layout = parts.groups.layout,
        .compute = {.module = parts.modules[STAGE_COMPUTE], .entryPoint = entry_point(gpu)}};
    WGPUComputePipeline pipeline =
        SCRATCH(gpu, ComputePipeline, wgpuDeviceCreateComputePipeline(gpu->device, &descriptor));
    if (!webgpu_check(gpu, outcome))
        return false;

    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(webgpu_encoder(gpu), nullptr);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    for (uint32_t set = 0; set < WEBGPU_GROUPS; set++)
        wgpuComputePassEncoderSetBindGroup(pass, set, parts.groups.groups[set], 0, nullptr);
    wgpuComputePassEncoderDispatchWorkgroups(pass, dispatch->groups[0], dispatch->groups[1],
                                             dispatch->groups[2]);
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    return webgpu_submit(gpu, outcome);
}
