/* Bind groups and their layouts, from reflection alone. */
#include "runner/descriptors.h"
#include "runner/webgpu/webgpu.h"

static WGPUTextureViewDimension view_dimension(uint8_t dimension) {
    static const WGPUTextureViewDimension dimensions[] = {
        [SLUICE_DIMENSION_2D] = WGPUTextureViewDimension_2D,
        [SLUICE_DIMENSION_2D_MS] = WGPUTextureViewDimension_2D,
        [SLUICE_DIMENSION_3D] = WGPUTextureViewDimension_3D,
        [SLUICE_DIMENSION_CUBE] = WGPUTextureViewDimension_Cube,
        [SLUICE_DIMENSION_2D_ARRAY] = WGPUTextureViewDimension_2DArray,
        [SLUICE_DIMENSION_CUBE_ARRAY] = WGPUTextureViewDimension_CubeArray};
    return dimensions[dimension];
}

static bool is_of_integers(const sluice_binding *wanted) {
    return wanted->component_type == SLUICE_COMPONENT_UINT ||
           wanted->component_type == SLUICE_COMPONENT_SINT;
}

static WGPUTextureSampleType sample_type(const sluice_binding *wanted) {
    if (wanted->key.kind == SLUICE_BINDING_COMPARED)
        return WGPUTextureSampleType_Depth;
    if (is_of_integers(wanted))
        return wanted->component_type == SLUICE_COMPONENT_UINT ? WGPUTextureSampleType_Uint
                                                               : WGPUTextureSampleType_Sint;
    return wanted->flags & SLUICE_ACCESS_SAMPLED ? WGPUTextureSampleType_Float
                                                 : WGPUTextureSampleType_UnfilterableFloat;
}

static WGPUStorageTextureAccess image_access(const sluice_binding *wanted) {
    if (!(wanted->flags & SLUICE_ACCESS_READ))
        return WGPUStorageTextureAccess_WriteOnly;
    return wanted->flags & SLUICE_ACCESS_WRITE ? WGPUStorageTextureAccess_ReadWrite
                                               : WGPUStorageTextureAccess_ReadOnly;
}

static WGPUBindGroupLayoutEntry layout_entry(unsigned stage, const sluice_binding *wanted) {
    static const WGPUShaderStage stages[STAGE_COUNT] = {[STAGE_VERTEX] = WGPUShaderStage_Vertex,
                                                        [STAGE_PIXEL] = WGPUShaderStage_Fragment,
                                                        [STAGE_COMPUTE] = WGPUShaderStage_Compute};
    WGPUBindGroupLayoutEntry entry = {.binding = wanted->binding, .visibility = stages[stage]};
    switch (wanted->key.kind) {
    case SLUICE_BINDING_CONSTANTS:
        entry.buffer.type = WGPUBufferBindingType_Uniform;
        entry.buffer.minBindingSize = (uint64_t)wanted->vectors * REGISTER_SIZE;
        break;
    case SLUICE_BINDING_BUFFER:
        entry.buffer.type = WGPUBufferBindingType_ReadOnlyStorage;
        break;
    case SLUICE_BINDING_STORAGE:
    case SLUICE_BINDING_COUNTER:
        entry.buffer.type = WGPUBufferBindingType_Storage;
        break;
    case SLUICE_BINDING_SAMPLER:
        entry.sampler.type = is_of_integers(wanted) ? WGPUSamplerBindingType_NonFiltering
                                                    : WGPUSamplerBindingType_Filtering;
        break;
    case SLUICE_BINDING_COMPARING_SAMPLER:
        entry.sampler.type = WGPUSamplerBindingType_Comparison;
        break;
    case SLUICE_BINDING_IMAGE:
        entry.storageTexture = (WGPUStorageTextureBindingLayout){
            .access = image_access(wanted),
            .format = webgpu_texture_format(format_image_name(wanted->format)),
            .viewDimension = view_dimension(wanted->dimension)};
        break;
    default:
        entry.texture =
            (WGPUTextureBindingLayout){.sampleType = sample_type(wanted),
                                       .viewDimension = view_dimension(wanted->dimension),
                                       .multisampled = wanted->dimension == SLUICE_DIMENSION_2D_MS};
    }
    return entry;
}

static WGPUSampler make_sampler(struct webgpu_driver *gpu, const struct sampler *sampler,
                                WGPUSamplerBindingType type, struct outcome *outcome) {
    static const WGPUAddressMode addresses[] = {[ADDRESS_WRAP] = WGPUAddressMode_Repeat,
                                                [ADDRESS_CLAMP] = WGPUAddressMode_ClampToEdge,
                                                [ADDRESS_MIRROR] = WGPUAddressMode_MirrorRepeat};
    if (sampler->lod_bias != 0) {
        outcome_lacks(outcome, "a sampler's", "LOD bias");
        return nullptr;
    }
    bool filters = type != WGPUSamplerBindingType_NonFiltering;
    WGPUSamplerDescriptor descriptor = {
        .addressModeU = addresses[sampler->address[0]],
        .addressModeV = addresses[sampler->address[1]],
        .addressModeW = addresses[sampler->address[2]],
        .magFilter = filters && sampler->mag ? WGPUFilterMode_Linear : WGPUFilterMode_Nearest,
        .minFilter = filters && sampler->min ? WGPUFilterMode_Linear : WGPUFilterMode_Nearest,
        .mipmapFilter = filters && sampler->mip == MIP_LINEAR ? WGPUMipmapFilterMode_Linear
                                                              : WGPUMipmapFilterMode_Nearest,
        .lodMinClamp = MAX(sampler->min_lod, 0),
        .lodMaxClamp = sampler->has_max_lod ? MAX(sampler->max_lod, 0) : 32,
        .maxAnisotropy = 1};
    /* This keeps to the first level, and still tells minification from magnification. */
    if (sampler->mip == MIP_NONE) {
        descriptor.lodMinClamp = 0;
        descriptor.lodMaxClamp = 0.25F;
    }
    if (type == WGPUSamplerBindingType_Comparison)
        descriptor.compare = webgpu_comparison(sampler->compare, WGPUCompareFunction_LessEqual);
    return SCRATCH(gpu, Sampler, wgpuDeviceCreateSampler(gpu->device, &descriptor));
}

/* With no swizzles, only a texture that has alpha reads zero there. */
static struct binding zeros_for(const sluice_binding *wanted) {
    static const char format[] = "R32G32B32A32_TYPELESS";
    static const struct resource layers = {format, .layers = 6};
    /* By component type, as these stay on the device. */
    static const struct resource samples[] = {
        {format, .samples = 4}, {format, .samples = 4}, {format, .samples = 4}};
    static const struct resource volume = {format, RESOURCE_3D, .depth = 1};
    struct binding zeros = {.resource =
                                wanted->dimension == SLUICE_DIMENSION_3D ? &volume : &layers};
    if (wanted->dimension == SLUICE_DIMENSION_2D_MS)
        zeros.resource = &samples[wanted->component_type - SLUICE_COMPONENT_UINT];
    if (wanted->key.kind == SLUICE_BINDING_COMPARED)
        zeros.view.format = "D32_FLOAT";
    return zeros;
}

static WGPUTextureView make_view(struct webgpu_driver *gpu, const struct descriptor *descriptor,
                                 struct outcome *outcome) {
    const sluice_binding *wanted = &descriptor->wanted;
    struct binding bound = descriptor->bound.resource ? descriptor->bound : zeros_for(wanted);
    bool image = wanted->key.kind == SLUICE_BINDING_IMAGE;
    if (image)
        bound.view.format = format_image_name(wanted->format);
    /* Direct3D 9's shaders expect alpha alone in a red channel. */
    if (descriptor->d3d9 && g_strcmp0(bound.resource->format, "A8_UNORM") == 0)
        bound.view.format = "R8_UNORM";
    const struct webgpu_use use = {.usage = image ? WGPUTextureUsage_StorageBinding
                                                  : WGPUTextureUsage_TextureBinding,
                                   .dimension = view_dimension(wanted->dimension),
                                   .component_type = wanted->component_type,
                                   .depth = wanted->key.kind == SLUICE_BINDING_COMPARED};
    return webgpu_texture_view(gpu, bound.resource, &bound.view, use, outcome).handle;
}

static WGPUBindGroupEntry group_entry(struct webgpu_driver *gpu,
                                      const struct descriptor *descriptor,
                                      const WGPUBindGroupLayoutEntry *layout,
                                      struct outcome *outcome) {
    const struct binding *bound = &descriptor->bound;
    WGPUBindGroupEntry entry = {.binding = layout->binding, .size = WGPU_WHOLE_SIZE};
    if (layout->buffer.type == WGPUBufferBindingType_Uniform)
        entry.buffer = webgpu_buffer(gpu, WGPUBufferUsage_Uniform, bound->constants.data,
                                     bound->constants.size);
    else if (layout->buffer.type)
        entry.buffer = webgpu_buffer_view(gpu, bound, outcome);
    else if (layout->sampler.type)
        entry.sampler = make_sampler(gpu, &bound->sampler, layout->sampler.type, outcome);
    else
        entry.textureView = make_view(gpu, descriptor, outcome);
    return entry;
}

static bool make_group(struct webgpu_driver *gpu, const GArray *descriptors, unsigned set,
                       WGPUBindGroupLayout *layout, WGPUBindGroup *group, struct outcome *outcome) {
    WGPUBindGroupLayoutEntry *layouts =
        webgpu_keep(gpu, g_new(WGPUBindGroupLayoutEntry, descriptors->len), g_free);
    WGPUBindGroupEntry *entries =
        webgpu_keep(gpu, g_new(WGPUBindGroupEntry, descriptors->len), g_free);
    size_t count = 0;
    for (guint i = 0; i < descriptors->len; i++) {
        const struct descriptor *descriptor = &g_array_index(descriptors, struct descriptor, i);
        if (descriptor->wanted.set != set)
            continue;
        layouts[count] = layout_entry(descriptor->stage, &descriptor->wanted);
        entries[count] = group_entry(gpu, descriptor, &layouts[count], outcome);
        count++;
        if (outcome->verdict != VERDICT_PASSED)
            return false;
    }
    const WGPUBindGroupLayoutDescriptor wanted = {.entryCount = count, .entries = layouts};
    *layout = SCRATCH(gpu, BindGroupLayout, wgpuDeviceCreateBindGroupLayout(gpu->device, &wanted));
    const WGPUBindGroupDescriptor given = {
        .layout = *layout, .entryCount = count, .entries = entries};
    *group = SCRATCH(gpu, BindGroup, wgpuDeviceCreateBindGroup(gpu->device, &given));
    return webgpu_check(gpu, outcome);
}

static bool compares_bound_texture(const GArray *descriptors, unsigned stage) {
    for (guint i = 0; i < descriptors->len; i++) {
        const struct descriptor *texture = &g_array_index(descriptors, struct descriptor, i);
        if (texture->stage == stage && texture->wanted.key.kind == SLUICE_BINDING_COMPARED &&
            texture->bound.resource)
            return true;
    }
    return false;
}

/* A comparison with an unbound texture gives zero, which only the sampler can bring about. */
static void fail_unbound_comparisons(GArray *descriptors) {
    for (guint i = 0; i < descriptors->len; i++) {
        struct descriptor *sampler = &g_array_index(descriptors, struct descriptor, i);
        if (sampler->wanted.key.kind == SLUICE_BINDING_COMPARING_SAMPLER &&
            !compares_bound_texture(descriptors, sampler->stage))
            sampler->bound.sampler.compare = SLUICE_COMPARE_NEVER;
    }
}

bool webgpu_make_groups(struct webgpu_driver *gpu, const struct draw *draw,
                        struct webgpu_groups *groups, struct outcome *outcome) {
    g_autoptr(GArray) descriptors = host_descriptors(&gpu->host, draw);
    fail_unbound_comparisons(descriptors);
    WGPUBindGroupLayout layouts[WEBGPU_GROUPS];
    for (unsigned set = 0; set < WEBGPU_GROUPS; set++)
        if (!make_group(gpu, descriptors, set, &layouts[set], &groups->groups[set], outcome))
            return false;
    const WGPUPipelineLayoutDescriptor layout = {.bindGroupLayoutCount = WEBGPU_GROUPS,
                                                 .bindGroupLayouts = layouts};
    groups->layout =
        SCRATCH(gpu, PipelineLayout, wgpuDeviceCreatePipelineLayout(gpu->device, &layout));
    return webgpu_check(gpu, outcome);
}
