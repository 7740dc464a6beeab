/* WGSL's discard demotes an invocation to a helper, but with wgpu 27 on lavapipe 26.2 it
 * stops, so the derivatives of its neighbours are wrong. Exits with 1 if the bug exists. */
#include <stdio.h>
#include <wgpu.h>

#define STRING(text) {text, WGPU_STRLEN}

enum { ROW_BYTES = 256 };

static const char shader[] =
    "@vertex fn vertex(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {\n"
    "  return vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);\n"
    "}\n"
    "@group(0) @binding(0) var<uniform> zero: u32;\n"
    "@fragment fn fragment(@builtin(position) p: vec4f) -> @location(0) f32 {\n"
    "  var x = p.x;\n"
    "  var sum = 0.0;\n"
    "  for (var i = 0u; i < zero + 3; i++) {\n"
    "    if p.x < 1 { discard; }\n"
    "    x += x;\n"
    "    sum += dpdx(x);\n"
    "  }\n"
    "  return sum;\n"
    "}\n";

static void store_adapter(WGPURequestAdapterStatus, WGPUAdapter adapter, WGPUStringView,
                          void *result, void *) {
    *(WGPUAdapter *)result = adapter;
}

static void store_device(WGPURequestDeviceStatus, WGPUDevice device, WGPUStringView, void *result,
                         void *) {
    *(WGPUDevice *)result = device;
}

static void ignore_mapping(WGPUMapAsyncStatus, WGPUStringView, void *, void *) {
}

static WGPUDevice create_device(void) {
    WGPUAdapter adapter = nullptr;
    WGPUDevice device = nullptr;
    wgpuInstanceRequestAdapter(
        wgpuCreateInstance(nullptr),
        &(WGPURequestAdapterOptions){.backendType = WGPUBackendType_Vulkan},
        (WGPURequestAdapterCallbackInfo){.callback = store_adapter, .userdata1 = &adapter});
    wgpuAdapterRequestDevice(
        adapter, nullptr,
        (WGPURequestDeviceCallbackInfo){.callback = store_device, .userdata1 = &device});
    return device;
}

static void draw_triangle(WGPUDevice device, WGPUCommandEncoder encoder, WGPUTexture target) {
    const WGPUShaderSourceWGSL source = {{.sType = WGPUSType_ShaderSourceWGSL}, STRING(shader)};
    WGPUShaderModule module = wgpuDeviceCreateShaderModule(
        device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
    const WGPUColorTargetState color = {.format = WGPUTextureFormat_R32Float,
                                        .writeMask = WGPUColorWriteMask_All};
    const WGPUFragmentState fragment = {
        .module = module, .entryPoint = STRING("fragment"), .targetCount = 1, .targets = &color};
    WGPURenderPipeline pipeline = wgpuDeviceCreateRenderPipeline(
        device, &(WGPURenderPipelineDescriptor){
                    .vertex = {.module = module, .entryPoint = STRING("vertex")},
                    .primitive.topology = WGPUPrimitiveTopology_TriangleList,
                    .multisample = {.count = 1, .mask = 1},
                    .fragment = &fragment});
    const WGPUBindGroupEntry zero = {
        .buffer = wgpuDeviceCreateBuffer(
            device, &(WGPUBufferDescriptor){.usage = WGPUBufferUsage_Uniform, .size = 4}),
        .size = 4};
    WGPUBindGroup group = wgpuDeviceCreateBindGroup(
        device,
        &(WGPUBindGroupDescriptor){.layout = wgpuRenderPipelineGetBindGroupLayout(pipeline, 0),
                                   .entryCount = 1,
                                   .entries = &zero});
    const WGPURenderPassColorAttachment attachment = {.view =
                                                          wgpuTextureCreateView(target, nullptr),
                                                      .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
                                                      .loadOp = WGPULoadOp_Clear,
                                                      .storeOp = WGPUStoreOp_Store};
    WGPURenderPassEncoder pass = wgpuCommandEncoderBeginRenderPass(
        encoder,
        &(WGPURenderPassDescriptor){.colorAttachmentCount = 1, .colorAttachments = &attachment});
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, group, 0, nullptr);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
}

int main(void) {
    const WGPUExtent3D size = {2, 1, 1};
    WGPUDevice device = create_device();
    WGPUTexture target = wgpuDeviceCreateTexture(
        device, &(WGPUTextureDescriptor){.usage = WGPUTextureUsage_RenderAttachment |
                                                  WGPUTextureUsage_CopySrc,
                                         .dimension = WGPUTextureDimension_2D,
                                         .size = size,
                                         .format = WGPUTextureFormat_R32Float,
                                         .mipLevelCount = 1,
                                         .sampleCount = 1});
    WGPUBuffer pixels = wgpuDeviceCreateBuffer(
        device, &(WGPUBufferDescriptor){.usage = WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst,
                                        .size = ROW_BYTES});
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(device, nullptr);
    draw_triangle(device, encoder, target);
    wgpuCommandEncoderCopyTextureToBuffer(
        encoder, &(WGPUTexelCopyTextureInfo){.texture = target, .aspect = WGPUTextureAspect_All},
        &(WGPUTexelCopyBufferInfo){{0, ROW_BYTES, 1}, pixels}, &size);
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, nullptr);
    wgpuQueueSubmit(wgpuDeviceGetQueue(device), 1, &commands);
    wgpuBufferMapAsync(pixels, WGPUMapMode_Read, 0, ROW_BYTES,
                       (WGPUBufferMapCallbackInfo){.callback = ignore_mapping});
    wgpuDevicePoll(device, true, nullptr);

    const float *row = wgpuBufferGetConstMappedRange(pixels, 0, ROW_BYTES);
    printf("got %g, expected 14\n", (double)row[1]);
    return row[1] != 14;
}
