/* Attachments: drawing into textures, and clearing them. */
#include "runner/draw.h"
#include "runner/webgpu/webgpu.h"

#include <string.h>

uint8_t webgpu_target_type(const sluice_reflection *shader, unsigned slot) {
    for (uint32_t i = 0; shader && shader->dxbc && i < shader->dxbc->output_count; i++)
        if (shader->dxbc->outputs[i].location == slot)
            return shader->dxbc->outputs[i].component_type;
    return SLUICE_COMPONENT_FLOAT;
}

static bool writes_depth(const sluice_reflection *shader) {
    for (uint32_t i = 0; shader && i < shader->output_count; i++)
        if (shader->outputs[i].usage == SLUICE_USAGE_DEPTH)
            return true;
    return shader && shader->dxbc && shader->dxbc->flags & SLUICE_DXBC_WRITES_DEPTH;
}

/* A pass needs an attachment, and a shader that writes depth needs somewhere to write it. */
static WGPUTextureView spare_depth(struct webgpu_driver *gpu, struct extent extent) {
    const WGPUTextureDescriptor descriptor = {.usage = WGPUTextureUsage_RenderAttachment,
                                              .dimension = WGPUTextureDimension_2D,
                                              .size = {extent.width, extent.height, 1},
                                              .format = WGPUTextureFormat_Depth32Float,
                                              .mipLevelCount = 1,
                                              .sampleCount = extent.samples};
    WGPUTexture texture = SCRATCH(gpu, Texture, wgpuDeviceCreateTexture(gpu->device, &descriptor));
    return SCRATCH(gpu, TextureView, wgpuTextureCreateView(texture, nullptr));
}

bool webgpu_make_targets(struct webgpu_driver *gpu, const struct draw *draw,
                         struct webgpu_targets *targets, struct outcome *outcome) {
    static const WGPUBlendState by_second_source = {
        {WGPUBlendOperation_Add, WGPUBlendFactor_Src1, WGPUBlendFactor_Zero},
        {WGPUBlendOperation_Add, WGPUBlendFactor_Src1Alpha, WGPUBlendFactor_Zero}};
    const sluice_reflection *shader = gpu->host.shaders[STAGE_PIXEL].reflection;
    struct extent extent = draw_extent(draw);
    struct webgpu_use use = {.usage = WGPUTextureUsage_RenderAttachment,
                             .dimension = WGPUTextureViewDimension_2D,
                             .width = extent.width,
                             .height = extent.height};
    *targets = (struct webgpu_targets){
        .depth = {.depthLoadOp = WGPULoadOp_Load, .depthStoreOp = WGPUStoreOp_Store}};
    for (unsigned slot = 0; slot < CASE_TARGETS; slot++) {
        if (!draw->targets[slot] || !(written_targets(shader) >> slot & 1))
            continue;
        use.component_type = webgpu_target_type(shader, slot);
        struct webgpu_view view =
            webgpu_texture_view(gpu, draw->targets[slot], &draw->target_views[slot], use, outcome);
        if (!view.handle)
            return false;
        targets->count = slot + 1;
        targets->states[slot] =
            (WGPUColorTargetState){.format = view.format,
                                   .blend = draw->state.dual_source ? &by_second_source : nullptr,
                                   .writeMask = WGPUColorWriteMask_All};
        targets->colors[slot] =
            (WGPURenderPassColorAttachment){.view = view.handle,
                                            .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
                                            .loadOp = WGPULoadOp_Load,
                                            .storeOp = WGPUStoreOp_Store};
    }

    use.depth = true;
    if (draw->depth)
        targets->depth.view =
            webgpu_texture_view(gpu, draw->depth, &draw->depth_view, use, outcome).handle;
    else if (!targets->count || writes_depth(shader))
        targets->depth.view = spare_depth(gpu, extent);
    return outcome->verdict == VERDICT_PASSED;
}

static bool clear_on_device(struct webgpu_driver *gpu, const struct resource *resource,
                            const char *format, const double value[4], struct outcome *outcome) {
    const struct webgpu_use use = {.usage = WGPUTextureUsage_RenderAttachment,
                                   .dimension = WGPUTextureViewDimension_2D,
                                   .depth = format[0] == 'D'};
    WGPUTextureView view =
        webgpu_texture_view(gpu, resource, &(struct view){.format = format}, use, outcome).handle;
    const WGPURenderPassColorAttachment color = {
        .view = view,
        .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
        .loadOp = WGPULoadOp_Clear,
        .storeOp = WGPUStoreOp_Store,
        .clearValue = {value[0], value[1], value[2], value[3]}};
    const WGPURenderPassDepthStencilAttachment depth = {.view = view,
                                                        .depthLoadOp = WGPULoadOp_Clear,
                                                        .depthStoreOp = WGPUStoreOp_Store,
                                                        .depthClearValue = (float)value[0]};
    const WGPURenderPassDescriptor pass = {.colorAttachmentCount = !use.depth,
                                           .colorAttachments = &color,
                                           .depthStencilAttachment = use.depth ? &depth : nullptr};
    return view && webgpu_submit_pass(gpu, webgpu_begin_pass(gpu, &pass), outcome) &&
           webgpu_return_copies(gpu, outcome);
}

static void repeat_texel(char *bytes, size_t size, const char *texel, size_t texel_size) {
    memcpy(bytes, texel, MIN(size, texel_size));
    for (size_t done = texel_size; done < size; done *= 2)
        memcpy(bytes + done, bytes, MIN(done, size - done));
}

/* The device turns the value into bytes, by clearing a texture of one texel. */
bool webgpu_clear_texture(struct webgpu_driver *gpu, const struct clear *clear,
                          struct outcome *outcome) {
    const struct resource texel = {.format = view_format(clear->resource, &clear->view)};
    if (clear->resource->samples > 1)
        return clear_on_device(gpu, clear->resource, texel.format, clear->value, outcome);

    char *contents = (char *)contents_find(gpu->contents, clear->resource, outcome);
    struct image image;
    bool converted = contents &&
                     clear_on_device(gpu, &texel, texel.format, clear->value, outcome) &&
                     contents_read(gpu->contents, &texel, 0, &image, outcome);
    g_autoptr(GArray) pieces = view_pieces(clear->resource, &clear->view);
    for (guint i = 0; converted && i < pieces->len; i++) {
        struct byte_range range = g_array_index(pieces, struct piece, i).bytes;
        repeat_texel(contents + range.offset, range.size, image.texels, image.texel_size);
    }
    g_hash_table_remove(gpu->contents, &texel);
    return converted;
}
