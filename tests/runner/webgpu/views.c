/* Views of resources, as textures and buffers of their own. */
#include "runner/webgpu/webgpu.h"

#include <string.h>

enum { ONLY_SAMPLE_COUNT = 4 };

/* Of the layers or slices that a view offers, those that a texture of this dimension takes. */
static uint32_t layers_taken(WGPUTextureViewDimension dimension, uint32_t offered) {
    switch (dimension) {
    case WGPUTextureViewDimension_2D:
        return 1;
    case WGPUTextureViewDimension_Cube:
        return 6;
    case WGPUTextureViewDimension_CubeArray:
        return offered / 6 * 6;
    default:
        return offered;
    }
}

static bool create_texture(struct webgpu_driver *gpu, struct webgpu_copy *copy,
                           struct webgpu_use use, uint32_t samples, struct outcome *outcome) {
    struct subresource top = resource_subresource(copy->resource, copy->view.level);
    uint32_t side = copy->form.original.block_side;
    if (top.width % side || top.height % side)
        return outcome_lacks(outcome, "compressed textures of", "part of a block");
    WGPUTextureUsage transfers = WGPUTextureUsage_CopySrc | WGPUTextureUsage_CopyDst;
    if (use.depth)
        transfers = WGPUTextureUsage_CopySrc | WGPUTextureUsage_RenderAttachment;
    if (samples > 1)
        transfers = WGPUTextureUsage_TextureBinding | WGPUTextureUsage_RenderAttachment;
    const WGPUTextureDescriptor descriptor = {
        .usage = use.usage | transfers,
        .dimension = use.dimension == WGPUTextureViewDimension_3D ? WGPUTextureDimension_3D
                                                                  : WGPUTextureDimension_2D,
        .size = {use.width ? MIN(use.width, top.width) : top.width,
                 use.height ? MIN(use.height, top.height) : top.height, copy->view.layers},
        .format = copy->form.format,
        .mipLevelCount = copy->view.levels,
        .sampleCount = samples};
    copy->texture = SCRATCH(gpu, Texture, wgpuDeviceCreateTexture(gpu->device, &descriptor));
    return webgpu_check(gpu, outcome);
}

static bool find_multisampled(struct webgpu_driver *gpu, struct webgpu_copy *copy,
                              struct webgpu_use use, struct outcome *outcome) {
    const struct resource *resource = copy->resource;
    if (resource->samples != ONLY_SAMPLE_COUNT)
        return outcome_lacks(outcome, "sample counts but", "1 and 4");
    if (resource->layers > 1)
        return outcome_lacks(outcome, "arrays of", "multisampled textures");
    copy->texture = g_hash_table_lookup(gpu->multisampled, resource);
    if (!copy->texture) {
        if (!create_texture(gpu, copy, use, resource->samples, outcome))
            return false;
        wgpuTextureAddRef(copy->texture);
        g_hash_table_insert(gpu->multisampled, (void *)resource, copy->texture);
    }
    WGPUTextureFormat format = wgpuTextureGetFormat(copy->texture);
    if (format == WGPUTextureFormat_Depth32Float && copy->form.format == WGPUTextureFormat_R32Float)
        copy->form.format = format;
    return copy->form.format == format || outcome_lacks(outcome, "a way to convert samples to",
                                                        view_format(resource, &copy->view));
}

static WGPUTextureView whole_view(struct webgpu_driver *gpu, WGPUTexture texture,
                                  WGPUTextureViewDimension dimension) {
    const WGPUTextureViewDescriptor descriptor = {.dimension = dimension,
                                                  .mipLevelCount = WGPU_MIP_LEVEL_COUNT_UNDEFINED,
                                                  .arrayLayerCount =
                                                      WGPU_ARRAY_LAYER_COUNT_UNDEFINED};
    return SCRATCH(gpu, TextureView, wgpuTextureCreateView(texture, &descriptor));
}

static bool make_copy(struct webgpu_driver *gpu, struct webgpu_copy *copy, struct webgpu_use use,
                      struct outcome *outcome) {
    const struct resource *resource = copy->resource;
    struct view *view = &copy->view;
    const char *name = view_format(resource, view);
    bool written = use.usage != WGPUTextureUsage_TextureBinding;
    uint32_t offered = view_layer_count(resource, view);
    view->levels = written ? 1 : view_level_count(resource, view);
    view->layers = layers_taken(use.dimension, offered);
    if (view->layers > offered)
        return outcome_fail(outcome, "a view has too few layers for its shader");
    if (!webgpu_find_form(name, use.component_type, use.depth, &copy->form, outcome))
        return false;
    if (resource->samples > 1)
        return find_multisampled(gpu, copy, use, outcome);
    copy->contents = (char *)contents_find(gpu->contents, resource, outcome);
    if (!copy->contents || !create_texture(gpu, copy, use, 1, outcome) ||
        !webgpu_upload(gpu, copy, outcome))
        return false;
    if (written)
        g_array_append_val(gpu->written, *copy);
    return true;
}

struct webgpu_view webgpu_texture_view(struct webgpu_driver *gpu, const struct resource *resource,
                                       const struct view *view, struct webgpu_use use,
                                       struct outcome *outcome) {
    struct webgpu_copy copy = {.resource = resource, .view = *view};
    if (!make_copy(gpu, &copy, use, outcome))
        return (struct webgpu_view){};
    return (struct webgpu_view){whole_view(gpu, copy.texture, use.dimension), copy.form.format};
}

bool webgpu_resolve(struct webgpu_driver *gpu, const struct resource *resource,
                    struct outcome *outcome) {
    const struct webgpu_use use = {.usage = WGPUTextureUsage_RenderAttachment};
    struct webgpu_copy copy = {.resource = resource, .view = {.levels = 1, .layers = 1}};
    if (!webgpu_find_form(resource->format, 0, false, &copy.form, outcome))
        return false;
    if (copy.form.depth_bits || format_is_integer(&copy.form.original))
        return outcome_lacks(outcome, "a way to average samples in", resource->format);
    copy.contents = (char *)contents_find(gpu->contents, resource, outcome);
    if (!copy.contents || !find_multisampled(gpu, &copy, use, outcome))
        return false;
    WGPURenderPassColorAttachment target = {
        .view = whole_view(gpu, copy.texture, WGPUTextureViewDimension_2D),
        .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
        .loadOp = WGPULoadOp_Load,
        .storeOp = WGPUStoreOp_Store};
    if (!create_texture(gpu, &copy, use, 1, outcome))
        return false;
    target.resolveTarget = whole_view(gpu, copy.texture, WGPUTextureViewDimension_2D);
    const WGPURenderPassDescriptor pass = {.colorAttachmentCount = 1, .colorAttachments = &target};
    return webgpu_submit_pass(gpu, webgpu_begin_pass(gpu, &pass), outcome) &&
           webgpu_download(gpu, &copy, outcome);
}

WGPUBuffer webgpu_buffer_view(struct webgpu_driver *gpu, const struct binding *bound,
                              struct outcome *outcome) {
    const WGPUBufferUsage usage = WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc;
    struct webgpu_copy copy = {.resource = bound->resource, .view = bound->view};
    struct byte_range range = {};
    if (copy.resource)
        range = view_bytes(copy.resource, &copy.view);
    if (range.size == 0)
        return webgpu_buffer(gpu, usage, nullptr, sizeof(uint32_t));
    copy.contents = (char *)contents_find(gpu->contents, copy.resource, outcome);
    if (!copy.contents)
        return nullptr;
    copy.buffer = webgpu_buffer(gpu, usage, copy.contents + range.offset, range.size);
    if (bound->file == REGISTER_U)
        g_array_append_val(gpu->written, copy);
    return copy.buffer;
}

static bool download_buffer(struct webgpu_driver *gpu, const struct webgpu_copy *copy,
                            struct outcome *outcome) {
    size_t size = wgpuBufferGetSize(copy->buffer);
    WGPUBuffer readable = webgpu_readable_buffer(gpu, size);
    wgpuCommandEncoderCopyBufferToBuffer(webgpu_encoder(gpu), copy->buffer, 0, readable, 0, size);
    const char *bytes = webgpu_read(gpu, readable, outcome);
    struct byte_range range = view_bytes(copy->resource, &copy->view);
    if (bytes)
        memcpy(copy->contents + range.offset, bytes, range.size);
    return bytes != nullptr;
}

bool webgpu_return_copies(struct webgpu_driver *gpu, struct outcome *outcome) {
    for (guint i = 0; i < gpu->written->len && outcome->verdict == VERDICT_PASSED; i++) {
        const struct webgpu_copy *copy = &g_array_index(gpu->written, struct webgpu_copy, i);
        (copy->buffer ? download_buffer : webgpu_download)(gpu, copy, outcome);
    }
    g_array_set_size(gpu->written, 0);
    return outcome->verdict == VERDICT_PASSED;
}
