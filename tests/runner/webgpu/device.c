/* The device, its errors, and the objects that last for one step. */
#include "runner/webgpu/webgpu.h"

#include <string.h>

enum { CACHED_MODULES = 64 };

struct kept {
    void *object;
    GDestroyNotify release;
};

/* wgpu calls these two before the request returns. */
static void take_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter,
                         WGPUStringView message, void *result, void *) {
    if (status != WGPURequestAdapterStatus_Success)
        g_error("no WebGPU adapter: %.*s", (int)message.length, message.data);
    *(WGPUAdapter *)result = adapter;
}

static void take_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                        void *result, void *) {
    if (status != WGPURequestDeviceStatus_Success)
        g_error("no WebGPU device: %.*s", (int)message.length, message.data);
    *(WGPUDevice *)result = device;
}

static void note_error([[maybe_unused]] const WGPUDevice *device,
                       [[maybe_unused]] WGPUErrorType type, WGPUStringView message, void *driver,
                       void *) {
    struct webgpu_driver *gpu = driver;
    if (!gpu->error)
        gpu->error = g_strndup(message.data, message.length);
}

static void release_kept(void *pointer) {
    const struct kept *kept = pointer;
    kept->release(kept->object);
}

void webgpu_open_device(struct webgpu_driver *gpu) {
    /* The last two stand in for texture-formats-tier1 and -tier2, which wgpu does not have yet. */
    static const WGPUFeatureName features[] = {
        WGPUFeatureName_TextureCompressionBC,
        WGPUFeatureName_Float32Filterable,
        WGPUFeatureName_RG11B10UfloatRenderable,
        WGPUFeatureName_DualSourceBlending,
        (WGPUFeatureName)WGPUNativeFeature_TextureFormat16bitNorm,
        (WGPUFeatureName)WGPUNativeFeature_TextureAdapterSpecificFormatFeatures};
    const WGPUInstanceExtras extras = {.chain.sType = (WGPUSType)WGPUSType_InstanceExtras,
                                       .backends = WGPUInstanceBackend_Vulkan,
                                       .flags = WGPUInstanceFlag_DiscardHalLabels};
    g_setenv("NODEVICE_SELECT", "1", FALSE); /* Mesa would look for a display. */
    gpu->instance = wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});

    WGPUAdapter adapter = nullptr;
    wgpuInstanceRequestAdapter(
        gpu->instance,
        &(WGPURequestAdapterOptions){.forceFallbackAdapter = !driver_uses_hardware()},
        (WGPURequestAdapterCallbackInfo){.callback = take_adapter, .userdata1 = &adapter});
    wgpuAdapterGetLimits(adapter, &gpu->limits);
    const WGPUDeviceDescriptor descriptor = {
        .requiredFeatureCount = G_N_ELEMENTS(features),
        .requiredFeatures = features,
        .requiredLimits = &gpu->limits,
        .uncapturedErrorCallbackInfo = {.callback = note_error, .userdata1 = gpu}};
    wgpuAdapterRequestDevice(
        adapter, &descriptor,
        (WGPURequestDeviceCallbackInfo){.callback = take_device, .userdata1 = &gpu->device});
    wgpuAdapterRelease(adapter);

    gpu->queue = wgpuDeviceGetQueue(gpu->device);
    gpu->scratch = g_array_new(FALSE, FALSE, sizeof(struct kept));
    g_array_set_clear_func(gpu->scratch, release_kept);
    gpu->modules = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                         (GDestroyNotify)wgpuShaderModuleRelease);
}

void webgpu_close_device(struct webgpu_driver *gpu) {
    g_array_unref(gpu->scratch);
    g_hash_table_destroy(gpu->modules);
    if (gpu->depth_writer)
        wgpuRenderPipelineRelease(gpu->depth_writer);
    wgpuQueueRelease(gpu->queue);
    wgpuDeviceRelease(gpu->device);
    wgpuInstanceRelease(gpu->instance);
    g_free(gpu->error);
}

bool webgpu_check(struct webgpu_driver *gpu, struct outcome *outcome) {
    g_autofree char *error = g_steal_pointer(&gpu->error);
    if (!error)
        return true;
    g_autoptr(GRegex) decoration = g_regex_new("[^!-~]+|\\^{2,}", G_REGEX_RAW, 0, nullptr);
    g_autofree char *line = g_regex_replace_literal(decoration, error, -1, 0, " ", 0, nullptr);
    return outcome_fail(outcome, "%s", line);
}

void *webgpu_keep(struct webgpu_driver *gpu, void *object, GDestroyNotify release) {
    const struct kept kept = {object, release};
    g_array_append_val(gpu->scratch, kept);
    return object;
}

void webgpu_release_scratch(struct webgpu_driver *gpu) {
    g_array_set_size(gpu->scratch, 0);
    if (g_hash_table_size(gpu->modules) >= CACHED_MODULES)
        g_hash_table_remove_all(gpu->modules);
}

WGPUShaderModule webgpu_module(struct webgpu_driver *gpu, const char *code,
                               struct outcome *outcome) {
    WGPUShaderModule module = g_hash_table_lookup(gpu->modules, code);
    if (module)
        return module;
    const WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL,
                                         .code = {code, WGPU_STRLEN}};
    module = wgpuDeviceCreateShaderModule(
        gpu->device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
    if (!webgpu_check(gpu, outcome)) {
        wgpuShaderModuleRelease(module);
        return nullptr;
    }
    g_hash_table_insert(gpu->modules, g_strdup(code), module);
    return module;
}

WGPUCommandEncoder webgpu_encoder(struct webgpu_driver *gpu) {
    if (!gpu->encoder)
        gpu->encoder =
            SCRATCH(gpu, CommandEncoder, wgpuDeviceCreateCommandEncoder(gpu->device, nullptr));
    return gpu->encoder;
}

/* wgpu aborts on invalid commands, so errors are looked for first. */
bool webgpu_submit(struct webgpu_driver *gpu, struct outcome *outcome) {
    WGPUCommandBuffer commands =
        SCRATCH(gpu, CommandBuffer, wgpuCommandEncoderFinish(gpu->encoder, nullptr));
    gpu->encoder = nullptr;
    if (!webgpu_check(gpu, outcome))
        return false;
    wgpuQueueSubmit(gpu->queue, 1, &commands);
    return true;
}

WGPURenderPassEncoder webgpu_begin_pass(struct webgpu_driver *gpu,
                                        const WGPURenderPassDescriptor *descriptor) {
    return wgpuCommandEncoderBeginRenderPass(webgpu_encoder(gpu), descriptor);
}

bool webgpu_submit_pass(struct webgpu_driver *gpu, WGPURenderPassEncoder pass,
                        struct outcome *outcome) {
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    return webgpu_submit(gpu, outcome);
}

WGPUBuffer webgpu_buffer(struct webgpu_driver *gpu, WGPUBufferUsage usage, const void *data,
                         size_t size) {
    const WGPUBufferDescriptor descriptor = {
        .usage = usage, .size = (size + 3) / 4 * 4, .mappedAtCreation = data != nullptr};
    WGPUBuffer buffer = SCRATCH(gpu, Buffer, wgpuDeviceCreateBuffer(gpu->device, &descriptor));
    if (data) {
        memcpy(wgpuBufferGetMappedRange(buffer, 0, descriptor.size), data, size);
        wgpuBufferUnmap(buffer);
    }
    return buffer;
}

static void check_mapping(WGPUMapAsyncStatus status, WGPUStringView message, void *, void *) {
    if (status != WGPUMapAsyncStatus_Success)
        g_error("cannot map a buffer: %.*s", (int)message.length, message.data);
}

WGPUBuffer webgpu_readable_buffer(struct webgpu_driver *gpu, size_t size) {
    return webgpu_buffer(gpu, WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, nullptr, size);
}

const char *webgpu_read(struct webgpu_driver *gpu, WGPUBuffer buffer, struct outcome *outcome) {
    if (!webgpu_submit(gpu, outcome))
        return nullptr;
    size_t size = wgpuBufferGetSize(buffer);
    wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, size,
                       (WGPUBufferMapCallbackInfo){.callback = check_mapping});
    wgpuDevicePoll(gpu->device, true, nullptr);
    return wgpuBufferGetConstMappedRange(buffer, 0, size);
}
