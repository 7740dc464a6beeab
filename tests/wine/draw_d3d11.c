/* A Windows program: runs each job from standard input with Direct3D 11, and writes the outputs to
 * standard output. */
#define COBJMACROS
#include <d3d11.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>

#include "validity/dxbc/job.h"

/* Makes an object that lasts until the job ends. Its address is the call's last argument. */
#define CREATE(object, kind, ...) \
    keep(ID3D11Device_Create##kind(device, __VA_ARGS__, (void *)&(object)), &(object), #kind)

enum { WORD_SIZE = 4, UAVS = D3D11_PS_CS_UAV_REGISTER_COUNT, MOST_SUBRESOURCES = 64 };
enum { PATIENCE_MS = 60000 };

static ID3D11Device *device;
static ID3D11DeviceContext *context;
static struct job job;

static struct {
    uint32_t refused;
    size_t object_count;
    IUnknown *objects[4 * JOB_SLOTS];
    ID3D11Resource *resources[JOB_SLOTS];
    ID3D11UnorderedAccessView *uavs[UAVS];
    UINT counters[UAVS];
    ID3D11RenderTargetView *targets[D3D11_SIMULTANEOUS_RENDER_TARGET_COUNT];
    UINT target_count;
    ID3D11DepthStencilView *depth;
} run;

static bool keep(HRESULT result, void *address, const char *kind) {
    if (FAILED(result)) {
        fprintf(stderr, "Create%s: %#lx\n", kind, (unsigned long)result);
        run.refused = 1;
        return false;
    }
    run.objects[run.object_count++] = *(IUnknown **)address;
    return true;
}

static DXGI_FORMAT view_format(const struct slot *slot) {
    static const DXGI_FORMAT formats[][2] = {
        [SLUICE_COMPONENT_UINT] = {DXGI_FORMAT_R32_UINT, DXGI_FORMAT_R32G32B32A32_UINT},
        [SLUICE_COMPONENT_SINT] = {DXGI_FORMAT_R32_SINT, DXGI_FORMAT_R32G32B32A32_SINT},
        [SLUICE_COMPONENT_FLOAT] = {DXGI_FORMAT_R32_FLOAT, DXGI_FORMAT_R32G32B32A32_FLOAT}};
    return formats[slot->component_type][slot->channels == 4];
}

static UINT bind_flags(const struct slot *slot) {
    static const UINT flags[] = {[ROLE_CONSTANTS] = D3D11_BIND_CONSTANT_BUFFER,
                                 [ROLE_TEXTURE] = D3D11_BIND_SHADER_RESOURCE,
                                 [ROLE_UAV] = D3D11_BIND_UNORDERED_ACCESS,
                                 [ROLE_TARGET] = D3D11_BIND_RENDER_TARGET,
                                 [ROLE_DEPTH] = D3D11_BIND_DEPTH_STENCIL,
                                 [ROLE_VERTICES] = D3D11_BIND_CONSTANT_BUFFER};
    return flags[slot->role] | (slot->compares ? D3D11_BIND_DEPTH_STENCIL : 0) |
           (slot->samples > 1 ? D3D11_BIND_RENDER_TARGET : 0);
}

static UINT misc_flags(const struct slot *slot) {
    if (slot->dimension == SLUICE_DIMENSION_CUBE || slot->dimension == SLUICE_DIMENSION_CUBE_ARRAY)
        return D3D11_RESOURCE_MISC_TEXTURECUBE;
    if (slot->dimension || (slot->role != ROLE_TEXTURE && slot->role != ROLE_UAV))
        return 0;
    return slot->stride ? D3D11_RESOURCE_MISC_BUFFER_STRUCTURED
                        : D3D11_RESOURCE_MISC_BUFFER_ALLOW_RAW_VIEWS;
}

static void find_subresources(const struct slot *slot, D3D11_SUBRESOURCE_DATA *data) {
    const char *at = (const char *)&job.words[slot->contents.first];
    for (UINT i = 0; i < slot->layers * slot->levels; i++) {
        UINT level = i % slot->levels;
        UINT row = level_extent(JOB_SIDE, level) * slot->channels * WORD_SIZE;
        data[i] = (D3D11_SUBRESOURCE_DATA){at, row, row * level_extent(slot->height, level)};
        at += (size_t)data[i].SysMemSlicePitch * level_extent(slot->depth, level);
    }
}

static ID3D11Resource *create_resource(const struct slot *slot, bool staging) {
    D3D11_SUBRESOURCE_DATA subresources[MOST_SUBRESOURCES];
    find_subresources(slot, subresources);
    const D3D11_SUBRESOURCE_DATA *data = staging || slot->samples > 1 ? nullptr : subresources;
    D3D11_USAGE usage = staging ? D3D11_USAGE_STAGING : D3D11_USAGE_DEFAULT;
    UINT bind = staging ? 0 : bind_flags(slot);
    UINT access = staging ? D3D11_CPU_ACCESS_READ : 0;
    UINT misc = staging ? 0 : misc_flags(slot);
    DXGI_FORMAT format = slot->compares ? DXGI_FORMAT_R32_TYPELESS : view_format(slot);

    ID3D11Resource *resource = nullptr;
    if (slot_is_buffer(slot)) {
        D3D11_BUFFER_DESC desc = {slot->contents.size, usage, bind, access, misc, slot->stride};
        CREATE(resource, Buffer, &desc, data);
    } else if (slot->height == 1) {
        D3D11_TEXTURE1D_DESC desc = {JOB_SIDE, slot->levels, slot->layers, format,
                                     usage,    bind,         access,       misc};
        CREATE(resource, Texture1D, &desc, data);
    } else if (slot->depth > 1) {
        D3D11_TEXTURE3D_DESC desc = {JOB_SIDE, slot->height, slot->depth, slot->levels, format,
                                     usage,    bind,         access,      misc};
        CREATE(resource, Texture3D, &desc, data);
    } else {
        D3D11_TEXTURE2D_DESC desc = {
            JOB_SIDE,           slot->height, slot->levels, slot->layers, format,
            {slot->samples, 0}, usage,        bind,         access,       misc};
        CREATE(resource, Texture2D, &desc, data);
    }
    return resource;
}

static UINT element_count(const struct slot *slot) {
    return slot->contents.size / (slot->stride ? slot->stride : slot->channels * WORD_SIZE);
}

static bool is_raw(const struct slot *slot) {
    return !slot->dimension && !slot->stride;
}

/* Wine clears an integer target to the colour's bits. */
static void clear_samples(const struct slot *slot, ID3D11Resource *resource) {
    float color[4];
    memcpy(color, &job.words[slot->contents.first], sizeof color);
    ID3D11RenderTargetView *view;
    if (CREATE(view, RenderTargetView, resource, nullptr))
        ID3D11DeviceContext_ClearRenderTargetView(context, view, color);
}

/* Direct3D's default view is the whole resource, which will do for a texture with a type. */
static void bind_texture(const struct slot *slot, ID3D11Resource *resource) {
    D3D11_SHADER_RESOURCE_VIEW_DESC desc = {.Format = view_format(slot)};
    if (slot_is_buffer(slot)) {
        desc.Format = is_raw(slot) ? DXGI_FORMAT_R32_TYPELESS : desc.Format;
        desc.ViewDimension = D3D11_SRV_DIMENSION_BUFFEREX;
        desc.BufferEx = (D3D11_BUFFEREX_SRV){0, element_count(slot),
                                             is_raw(slot) ? D3D11_BUFFEREX_SRV_FLAG_RAW : 0};
    } else if (slot->dimension == SLUICE_DIMENSION_CUBE_ARRAY) {
        desc.ViewDimension = D3D11_SRV_DIMENSION_TEXTURECUBEARRAY;
        desc.TextureCubeArray = (D3D11_TEXCUBE_ARRAY_SRV){0, slot->levels, 0, slot->layers / 6};
    } else if (slot->dimension == SLUICE_DIMENSION_CUBE) {
        desc.ViewDimension = D3D11_SRV_DIMENSION_TEXTURECUBE;
        desc.TextureCube.MipLevels = slot->levels;
    } else if (slot->compares) {
        desc.ViewDimension =
            slot->layers > 1 ? D3D11_SRV_DIMENSION_TEXTURE2DARRAY : D3D11_SRV_DIMENSION_TEXTURE2D;
        desc.Texture2DArray = (D3D11_TEX2D_ARRAY_SRV){0, slot->levels, 0, slot->layers};
    }
    if (slot->samples > 1)
        clear_samples(slot, resource);
    ID3D11ShaderResourceView *view;
    if (!CREATE(view, ShaderResourceView, resource, desc.ViewDimension ? &desc : nullptr))
        return;
    ID3D11DeviceContext_PSSetShaderResources(context, slot->index, 1, &view);
    ID3D11DeviceContext_CSSetShaderResources(context, slot->index, 1, &view);
}

static void create_uav(const struct slot *slot, ID3D11Resource *resource) {
    if (slot->index >= UAVS) {
        fprintf(stderr, "There is no u%u\n", slot->index);
        run.refused = 1;
        return;
    }
    D3D11_UNORDERED_ACCESS_VIEW_DESC desc = {
        .Format = is_raw(slot) ? DXGI_FORMAT_R32_TYPELESS : view_format(slot),
        .ViewDimension = D3D11_UAV_DIMENSION_BUFFER,
        .Buffer = {0, element_count(slot), is_raw(slot) ? D3D11_BUFFER_UAV_FLAG_RAW : 0}};
    if (slot + 1 < job.slots + job.slot_count && slot[1].role == ROLE_COUNTER) {
        desc.Buffer.Flags = D3D11_BUFFER_UAV_FLAG_COUNTER;
        run.counters[slot->index] = job.words[slot[1].contents.first];
    }
    CREATE(run.uavs[slot->index], UnorderedAccessView, resource,
           slot_is_buffer(slot) ? &desc : nullptr);
}

static void bind_sampler(const struct slot *slot) {
    D3D11_SAMPLER_DESC desc = {.Filter = slot->compares ? D3D11_FILTER_COMPARISON_MIN_MAG_MIP_LINEAR
                                                        : D3D11_FILTER_MIN_MAG_MIP_LINEAR,
                               .AddressU = D3D11_TEXTURE_ADDRESS_WRAP,
                               .AddressV = D3D11_TEXTURE_ADDRESS_WRAP,
                               .AddressW = D3D11_TEXTURE_ADDRESS_WRAP,
                               .ComparisonFunc = D3D11_COMPARISON_LESS_EQUAL,
                               .MaxLOD = D3D11_FLOAT32_MAX};
    if (!slot_filters(slot))
        desc.Filter = D3D11_FILTER_MIN_MAG_MIP_POINT;
    ID3D11SamplerState *sampler;
    if (!CREATE(sampler, SamplerState, &desc))
        return;
    ID3D11DeviceContext_PSSetSamplers(context, slot->index, 1, &sampler);
    ID3D11DeviceContext_CSSetSamplers(context, slot->index, 1, &sampler);
}

static void bind_resource(const struct slot *slot, ID3D11Resource *resource) {
    static const D3D11_DEPTH_STENCIL_VIEW_DESC depth = {
        .Format = DXGI_FORMAT_D32_FLOAT, .ViewDimension = D3D11_DSV_DIMENSION_TEXTURE2D};
    ID3D11Buffer *buffer = (ID3D11Buffer *)resource;
    switch (slot->role) {
    case ROLE_CONSTANTS:
        ID3D11DeviceContext_PSSetConstantBuffers(context, slot->index, 1, &buffer);
        ID3D11DeviceContext_CSSetConstantBuffers(context, slot->index, 1, &buffer);
        break;
    case ROLE_VERTICES:
        ID3D11DeviceContext_VSSetConstantBuffers(context, 0, 1, &buffer);
        break;
    case ROLE_TEXTURE:
        bind_texture(slot, resource);
        break;
    case ROLE_UAV:
        create_uav(slot, resource);
        break;
    case ROLE_TARGET:
        CREATE(run.targets[slot->index], RenderTargetView, resource, nullptr);
        run.target_count = max(run.target_count, slot->index + 1);
        break;
    case ROLE_DEPTH:
        CREATE(run.depth, DepthStencilView, resource, &depth);
        break;
    default:
        break;
    }
}

static void dispatch(void) {
    ID3D11ComputeShader *shader;
    if (!CREATE(shader, ComputeShader, &job.words[job.shader.first], job.shader.size, nullptr))
        return;
    ID3D11DeviceContext_CSSetShader(context, shader, nullptr, 0);
    ID3D11DeviceContext_CSSetUnorderedAccessViews(context, 0, UAVS, run.uavs, run.counters);
    ID3D11DeviceContext_Dispatch(context, JOB_GROUPS, JOB_GROUPS, JOB_GROUPS);
}

static void draw(void) {
    static const D3D11_VIEWPORT viewport = {0, 0, JOB_SIDE, JOB_SIDE, 0, 1};
    static const D3D11_DEPTH_STENCIL_DESC always = {.DepthEnable = TRUE,
                                                    .DepthWriteMask = D3D11_DEPTH_WRITE_MASK_ALL,
                                                    .DepthFunc = D3D11_COMPARISON_ALWAYS};
    ID3D11VertexShader *vertex;
    ID3D11PixelShader *pixel;
    ID3D11DepthStencilState *depth;
    if (!CREATE(vertex, VertexShader, &job.words[job.vertex_shader.first], job.vertex_shader.size,
                nullptr) ||
        !CREATE(pixel, PixelShader, &job.words[job.shader.first], job.shader.size, nullptr) ||
        !CREATE(depth, DepthStencilState, &always))
        return;
    UINT count = run.target_count;
    ID3D11DeviceContext_OMSetRenderTargetsAndUnorderedAccessViews(
        context, count, run.targets, run.depth, count, UAVS - count, run.uavs + count,
        run.counters + count);
    ID3D11DeviceContext_OMSetDepthStencilState(context, depth, 0);
    ID3D11DeviceContext_RSSetViewports(context, 1, &viewport);
    ID3D11DeviceContext_VSSetShader(context, vertex, nullptr, 0);
    ID3D11DeviceContext_PSSetShader(context, pixel, nullptr, 0);
    ID3D11DeviceContext_IASetPrimitiveTopology(context, D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    ID3D11DeviceContext_Draw(context, JOB_VERTICES, 0);
}

/* Rows of JOB_SIDE words need no padding. */
static void read_back(const struct slot *slot, ID3D11Resource *resource) {
    ID3D11Resource *staging = create_resource(slot, true);
    if (!staging)
        return;
    if (slot->role == ROLE_COUNTER)
        ID3D11DeviceContext_CopyStructureCount(context, (ID3D11Buffer *)staging, 0,
                                               run.uavs[slot->index]);
    else
        ID3D11DeviceContext_CopyResource(context, staging, resource);
    size_t size = slot->contents.size / slot->layers;
    for (UINT layer = 0; layer < slot->layers; layer++) {
        D3D11_MAPPED_SUBRESOURCE mapped;
        if (FAILED(ID3D11DeviceContext_Map(context, staging, layer, D3D11_MAP_READ, 0, &mapped)))
            exit(EXIT_FAILURE);
        memcpy((char *)&job.words[slot->contents.first] + layer * size, mapped.pData, size);
        ID3D11DeviceContext_Unmap(context, staging, layer);
    }
}

static void run_job(void) {
    for (UINT i = 0; i < job.slot_count; i++) {
        const struct slot *slot = &job.slots[i];
        if (slot->role == ROLE_SAMPLER)
            bind_sampler(slot);
        else if (slot->role != ROLE_COUNTER)
            run.resources[i] = create_resource(slot, false);
        if (run.resources[i])
            bind_resource(slot, run.resources[i]);
    }
    if (!run.refused)
        (job.vertex_shader.size ? draw : dispatch)();
    for (UINT i = 0; i < job.slot_count && !run.refused; i++)
        if (slot_is_output(&job.slots[i]))
            read_back(&job.slots[i], run.resources[i]);

    ID3D11DeviceContext_ClearState(context);
    for (size_t i = run.object_count; i > 0; i--)
        IUnknown_Release(run.objects[i - 1]);
}

/* Random inputs can keep a shader looping for hours. */
static void CALLBACK give_up(void *, [[maybe_unused]] BOOLEAN fired) {
    fputs("Out of time\n", stderr);
    fflush(stderr);
    TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

int main(void) {
    static const D3D_FEATURE_LEVEL level = D3D_FEATURE_LEVEL_11_0;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    if (FAILED(D3D11CreateDevice(nullptr, D3D_DRIVER_TYPE_HARDWARE, nullptr, 0, &level, 1,
                                 D3D11_SDK_VERSION, &device, nullptr, &context)))
        return EXIT_FAILURE;
    while (fread(&job, offsetof(struct job, words), 1, stdin) == 1 &&
           fread(job.words, WORD_SIZE, job.word_count, stdin) == job.word_count) {
        memset(&run, 0, sizeof run);
        HANDLE timer;
        CreateTimerQueueTimer(&timer, nullptr, give_up, nullptr, PATIENCE_MS, 0,
                              WT_EXECUTEONLYONCE);
        run_job();
        DeleteTimerQueueTimer(nullptr, timer, nullptr);
        fflush(stderr);
        fwrite(&run.refused, WORD_SIZE, 1, stdout);
        fwrite(job.words, WORD_SIZE, job.word_count, stdout);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
