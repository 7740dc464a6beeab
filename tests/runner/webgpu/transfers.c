/* Moves texels between a texture and its resource's contents. */
#include "runner/webgpu/webgpu.h"

enum { ROW_ALIGNMENT = 256 };

/* A piece of a copy's texture, as it lies in a buffer. */
struct transfer {
    struct piece piece;
    uint32_t columns; /* In blocks, like the layout's rows. */
    WGPUTexelCopyTextureInfo place;
    WGPUExtent3D extent;
    WGPUTexelCopyBufferLayout layout;
    size_t size;
};

static uint32_t blocks_in(const struct webgpu_copy *copy, uint32_t texels) {
    uint32_t side = copy->form.original.block_side;
    return (MAX(texels, 1) + side - 1) / side;
}

static struct transfer plan_transfer(const struct webgpu_copy *copy, struct piece piece) {
    uint32_t side = copy->form.original.block_side;
    uint32_t columns = blocks_in(copy, wgpuTextureGetWidth(copy->texture) >> piece.level);
    uint32_t rows = blocks_in(copy, wgpuTextureGetHeight(copy->texture) >> piece.level);
    uint32_t pitch = (columns * copy->form.block_size + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT;
    pitch *= ROW_ALIGNMENT;
    return (struct transfer){
        piece,
        columns,
        {.texture = copy->texture, .mipLevel = piece.level, .origin.z = piece.layer},
        {columns * side, rows * side, piece.depth},
        {0, pitch, rows},
        (size_t)pitch * rows * piece.depth};
}

/* Exactly one of `from` and `to` is given: the transfer's buffer. */
static void convert_rows(const struct webgpu_copy *copy, const struct transfer *transfer,
                         const char *from, char *to) {
    char *texels = copy->contents + transfer->piece.bytes.offset;
    size_t row_size =
        (size_t)blocks_in(copy, transfer->piece.width) * copy->form.original.block_size;
    for (size_t at = 0; at < transfer->size; at += transfer->layout.bytesPerRow) {
        if (from)
            webgpu_decode(&copy->form, from + at, texels, transfer->columns);
        else
            webgpu_encode(&copy->form, texels, to + at, transfer->columns);
        texels += row_size;
    }
}

static WGPURenderPipeline depth_writer(struct webgpu_driver *gpu, struct outcome *outcome) {
    static const char code[] =
        "@group(0) @binding(0) var<storage> depths: array<f32>;\n"
        "struct Corner {\n"
        "    @builtin(position) at: vec4f,\n"
        "    @location(0) @interpolate(flat) pitch: u32,\n"
        "}\n"
        "@vertex fn cover(@builtin(vertex_index) i: u32,\n"
        "                 @builtin(instance_index) pitch: u32) -> Corner {\n"
        "    return Corner(vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1), pitch);\n"
        "}\n"
        "@fragment fn fill(corner: Corner) -> @builtin(frag_depth) f32 {\n"
        "    return depths[u32(corner.at.y) * corner.pitch + u32(corner.at.x)];\n"
        "}\n";
    if (gpu->depth_writer)
        return gpu->depth_writer;
    WGPUShaderModule module = webgpu_module(gpu, code, outcome);
    const WGPURenderPipelineDescriptor descriptor = {
        .vertex = {.module = module, .entryPoint = {"cover", WGPU_STRLEN}},
        .primitive.topology = WGPUPrimitiveTopology_TriangleList,
        .depthStencil = &(WGPUDepthStencilState){.format = WGPUTextureFormat_Depth32Float,
                                                 .depthWriteEnabled = WGPUOptionalBool_True,
                                                 .depthCompare = WGPUCompareFunction_Always},
        .multisample = {.count = 1, .mask = UINT32_MAX},
        .fragment = &(WGPUFragmentState){.module = module, .entryPoint = {"fill", WGPU_STRLEN}}};
    return gpu->depth_writer = wgpuDeviceCreateRenderPipeline(gpu->device, &descriptor);
}

static void draw_depths(struct webgpu_driver *gpu, WGPURenderPassEncoder pass,
                        const struct transfer *transfer, const float *depths,
                        struct outcome *outcome) {
    WGPURenderPipeline pipeline = depth_writer(gpu, outcome);
    const WGPUBindGroupEntry entry = {
        .buffer = webgpu_buffer(gpu, WGPUBufferUsage_Storage, depths, transfer->size),
        .size = WGPU_WHOLE_SIZE};
    const WGPUBindGroupDescriptor group = {
        .layout = SCRATCH(gpu, BindGroupLayout, wgpuRenderPipelineGetBindGroupLayout(pipeline, 0)),
        .entryCount = 1,
        .entries = &entry};
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderSetBindGroup(
        pass, 0, SCRATCH(gpu, BindGroup, wgpuDeviceCreateBindGroup(gpu->device, &group)), 0,
        nullptr);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, transfer->layout.bytesPerRow / sizeof *depths);
}

static bool can_be_cleared(const struct transfer *transfer, const float *depths) {
    size_t pitch = transfer->layout.bytesPerRow / sizeof *depths;
    for (size_t y = 0; y < transfer->extent.height; y++)
        for (size_t x = 0; x < transfer->columns; x++)
            if (depths[y * pitch + x] != depths[0])
                return false;
    return depths[0] >= 0 && depths[0] <= 1;
}

/* No copy may write depth, so a clear or a draw does. */
static bool upload_depths(struct webgpu_driver *gpu, const struct transfer *transfer,
                          const float *depths, struct outcome *outcome) {
    const WGPUTextureViewDescriptor view = {.dimension = WGPUTextureViewDimension_2D,
                                            .baseMipLevel = transfer->piece.level,
                                            .mipLevelCount = 1,
                                            .baseArrayLayer = transfer->piece.layer,
                                            .arrayLayerCount = 1};
    bool cleared = can_be_cleared(transfer, depths);
    const WGPURenderPassDepthStencilAttachment target = {
        .view = SCRATCH(gpu, TextureView, wgpuTextureCreateView(transfer->place.texture, &view)),
        .depthLoadOp = WGPULoadOp_Clear,
        .depthStoreOp = WGPUStoreOp_Store,
        .depthClearValue = cleared ? depths[0] : 0};
    WGPURenderPassEncoder pass =
        webgpu_begin_pass(gpu, &(WGPURenderPassDescriptor){.depthStencilAttachment = &target});
    if (!cleared)
        draw_depths(gpu, pass, transfer, depths, outcome);
    return webgpu_submit_pass(gpu, pass, outcome);
}

bool webgpu_upload(struct webgpu_driver *gpu, const struct webgpu_copy *copy,
                   struct outcome *outcome) {
    g_autoptr(GArray) pieces = view_pieces(copy->resource, &copy->view);
    for (guint i = 0; i < pieces->len; i++) {
        struct transfer transfer = plan_transfer(copy, g_array_index(pieces, struct piece, i));
        g_autofree void *texels = g_malloc0(transfer.size);
        convert_rows(copy, &transfer, nullptr, texels);
        if (copy->form.format != WGPUTextureFormat_Depth32Float)
            wgpuQueueWriteTexture(gpu->queue, &transfer.place, texels, transfer.size,
                                  &transfer.layout, &transfer.extent);
        else if (!upload_depths(gpu, &transfer, texels, outcome))
            return false;
    }
    return true;
}

bool webgpu_download(struct webgpu_driver *gpu, const struct webgpu_copy *copy,
                     struct outcome *outcome) {
    g_autoptr(GArray) pieces = view_pieces(copy->resource, &copy->view);
    for (guint i = 0; i < pieces->len; i++) {
        struct transfer transfer = plan_transfer(copy, g_array_index(pieces, struct piece, i));
        const WGPUTexelCopyBufferInfo buffer = {transfer.layout,
                                                webgpu_readable_buffer(gpu, transfer.size)};
        wgpuCommandEncoderCopyTextureToBuffer(webgpu_encoder(gpu), &transfer.place, &buffer,
                                              &transfer.extent);
        const char *texels = webgpu_read(gpu, buffer.buffer, outcome);
        if (!texels)
            return false;
        convert_rows(copy, &transfer, texels, nullptr);
    }
    return true;
}
