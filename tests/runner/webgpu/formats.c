/* DXGI's formats in WebGPU's terms. */
#include "runner/webgpu/webgpu.h"

#include <math.h>
#include <string.h>

#define CORE(name) WGPUTextureFormat_##name
#define NATIVE(name) (WGPUTextureFormat) WGPUNativeTextureFormat_##name

/* clang-format off */
static const struct {
    const char *name;
    WGPUTextureFormat format;
} formats[] = {
    {"R8_UINT", CORE(R8Uint)},                       {"R8_SINT", CORE(R8Sint)},
    {"R8_UNORM", CORE(R8Unorm)},                     {"R8_SNORM", CORE(R8Snorm)},
    {"R8G8_UINT", CORE(RG8Uint)},                    {"R8G8_SINT", CORE(RG8Sint)},
    {"R8G8_UNORM", CORE(RG8Unorm)},                  {"R8G8_SNORM", CORE(RG8Snorm)},
    {"R8G8B8A8_UINT", CORE(RGBA8Uint)},              {"R8G8B8A8_SINT", CORE(RGBA8Sint)},
    {"R8G8B8A8_UNORM", CORE(RGBA8Unorm)},            {"R8G8B8A8_SNORM", CORE(RGBA8Snorm)},
    {"R8G8B8A8_UNORM_SRGB", CORE(RGBA8UnormSrgb)},   {"A8_UNORM", CORE(RGBA8Unorm)},
    {"B8G8R8A8_UNORM", CORE(BGRA8Unorm)},            {"B8G8R8A8_UNORM_SRGB", CORE(BGRA8UnormSrgb)},
    {"B8G8R8X8_UNORM", CORE(BGRA8Unorm)},            {"B8G8R8X8_UNORM_SRGB", CORE(BGRA8UnormSrgb)},
    {"R16_UINT", CORE(R16Uint)},                     {"R16_SINT", CORE(R16Sint)},
    {"R16_UNORM", NATIVE(R16Unorm)},                 {"R16_SNORM", NATIVE(R16Snorm)},
    {"R16G16_UINT", CORE(RG16Uint)},                 {"R16G16_SINT", CORE(RG16Sint)},
    {"R16G16_UNORM", NATIVE(Rg16Unorm)},             {"R16G16_SNORM", NATIVE(Rg16Snorm)},
    {"R16G16B16A16_UINT", CORE(RGBA16Uint)},         {"R16G16B16A16_SINT", CORE(RGBA16Sint)},
    {"R16G16B16A16_UNORM", NATIVE(Rgba16Unorm)},     {"R16G16B16A16_SNORM", NATIVE(Rgba16Snorm)},
    {"R32_UINT", CORE(R32Uint)},                     {"R32_SINT", CORE(R32Sint)},
    {"R32G32_UINT", CORE(RG32Uint)},                 {"R32G32_SINT", CORE(RG32Sint)},
    {"R32G32B32A32_UINT", CORE(RGBA32Uint)},         {"R32G32B32A32_SINT", CORE(RGBA32Sint)},
    {"R16_FLOAT", CORE(R16Float)},                   {"R32_FLOAT", CORE(R32Float)},
    {"R16G16_FLOAT", CORE(RG16Float)},               {"R32G32_FLOAT", CORE(RG32Float)},
    {"R16G16B16A16_FLOAT", CORE(RGBA16Float)},       {"R32G32B32A32_FLOAT", CORE(RGBA32Float)},
    {"R10G10B10A2_UINT", CORE(RGB10A2Uint)},         {"R10G10B10A2_UNORM", CORE(RGB10A2Unorm)},
    {"R11G11B10_FLOAT", CORE(RG11B10Ufloat)},        {"R9G9B9E5_SHAREDEXP", CORE(RGB9E5Ufloat)},
    {"BC1_UNORM", CORE(BC1RGBAUnorm)},               {"BC1_UNORM_SRGB", CORE(BC1RGBAUnormSrgb)},
    {"BC2_UNORM", CORE(BC2RGBAUnorm)},               {"BC2_UNORM_SRGB", CORE(BC2RGBAUnormSrgb)},
    {"BC3_UNORM", CORE(BC3RGBAUnorm)},               {"BC3_UNORM_SRGB", CORE(BC3RGBAUnormSrgb)},
    {"BC4_UNORM", CORE(BC4RUnorm)},                  {"BC4_SNORM", CORE(BC4RSnorm)},
    {"BC5_UNORM", CORE(BC5RGUnorm)},                 {"BC5_SNORM", CORE(BC5RGSnorm)},
    {"BC6H_UF16", CORE(BC6HRGBUfloat)},              {"BC6H_SF16", CORE(BC6HRGBFloat)},
    {"BC7_UNORM", CORE(BC7RGBAUnorm)},               {"BC7_UNORM_SRGB", CORE(BC7RGBAUnormSrgb)},
};
/* clang-format on */

WGPUTextureFormat webgpu_texture_format(const char *name) {
    bool typeless = g_str_has_suffix(name, "_TYPELESS");
    g_autofree char *family = g_strndup(name, strcspn(name, "_") + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (typeless ? g_str_has_prefix(formats[i].name, family)
                     : g_str_equal(formats[i].name, name))
            return formats[i].format;
    return WGPUTextureFormat_Undefined;
}

WGPUVertexFormat webgpu_vertex_format(const struct format *format) {
    /* By bytes in a channel: the format of one. Those of two, three if any, and four follow it. */
    static const WGPUVertexFormat singles[KIND_COUNT][5] = {
        [KIND_UNORM] = {0, WGPUVertexFormat_Unorm8, WGPUVertexFormat_Unorm16},
        [KIND_SNORM] = {0, WGPUVertexFormat_Snorm8, WGPUVertexFormat_Snorm16},
        [KIND_UINT] = {0, WGPUVertexFormat_Uint8, WGPUVertexFormat_Uint16, 0,
                       WGPUVertexFormat_Uint32},
        [KIND_SINT] = {0, WGPUVertexFormat_Sint8, WGPUVertexFormat_Sint16, 0,
                       WGPUVertexFormat_Sint32},
        [KIND_FLOAT] = {0, 0, WGPUVertexFormat_Float16, 0, WGPUVertexFormat_Float32}};
    unsigned channels = (unsigned)strcspn(format->channels, "X");
    if (format->bits == 10 && format->kind == KIND_UNORM && channels == 4)
        return WGPUVertexFormat_Unorm10_10_10_2;
    WGPUVertexFormat single = format->bits % 8 ? 0 : singles[format->kind][format->bits / 8];
    if (!single || (channels == 3 && format->bits != 32))
        return 0;
    return single + (format->bits == 32 ? channels - 1 : channels / 2);
}

/* 0 unless the format is one of depth, or may be compared as one. */
static uint32_t depth_bits(const char *name, const struct format *format, bool depth) {
    name = depth ? format_for_comparison(name) : name;
    bool typeless = depth && g_str_has_suffix(name, "_TYPELESS") && !format_has(format, 'G');
    return name[0] == 'D' || strstr(name, "24") || typeless ? format->bits : 0;
}

/* Direct3D hands 32-bit channels over as they are, whatever type the shader gives them. */
static WGPUTextureFormat format_for_type(const char *name, uint8_t component_type) {
    static const char *const suffixes[] = {[SLUICE_COMPONENT_UINT] = "UINT",
                                           [SLUICE_COMPONENT_SINT] = "SINT",
                                           [SLUICE_COMPONENT_FLOAT] = "FLOAT"};
    if (!component_type || !g_str_has_prefix(name, "R32"))
        return webgpu_texture_format(name);
    g_autofree char *typed =
        g_strdup_printf("%.*s_%s", (int)strcspn(name, "_"), name, suffixes[component_type]);
    return webgpu_texture_format(typed);
}

bool webgpu_find_form(const char *name, uint8_t component_type, bool depth,
                      struct webgpu_form *form, struct outcome *outcome) {
    if (!name)
        return outcome_fail(outcome, "a step needs a texture where it has none");
    *form = (struct webgpu_form){.original = format_parse(name), .block_size = 4};
    form->depth_bits = depth_bits(name, &form->original, depth);
    if (strstr(name, "_TYPELESS_G8")) {
        form->conversion = STENCIL_AS_GREEN;
        form->format = CORE(RG16Uint);
    } else if (form->depth_bits) {
        form->conversion = DEPTH_AS_FLOAT;
        form->format = depth ? CORE(Depth32Float) : CORE(R32Float);
    } else if (!depth) {
        form->format = format_for_type(name, component_type);
        if (name[0] == 'A')
            form->conversion = ALPHA_AS_RGBA;
        else if (format_has(&form->original, 'X'))
            form->conversion = OPAQUE;
        else
            form->block_size = form->original.block_size;
    }
    return form->format || outcome_lacks(outcome, depth ? "depth in" : "textures in", name);
}

static uint32_t largest_depth(const struct webgpu_form *form) {
    return (1U << form->depth_bits) - 1;
}

static uint32_t encode_texel(const struct webgpu_form *form, const char *texel) {
    uint32_t word = 0;
    memcpy(&word, texel, MIN(form->original.block_size, sizeof word));
    if (form->conversion == STENCIL_AS_GREEN)
        return (uint32_t)(uint8_t)texel[form->depth_bits / 8] << 16;
    if (form->conversion == ALPHA_AS_RGBA)
        return word << 24;
    if (form->conversion == OPAQUE)
        return word | 0xFF000000;
    if (form->depth_bits < 32) {
        float depth = (float)((double)(word & largest_depth(form)) / largest_depth(form));
        memcpy(&word, &depth, sizeof word);
    }
    return word;
}

static void decode_texel(const struct webgpu_form *form, uint32_t word, char *texel) {
    if (form->conversion == ALPHA_AS_RGBA)
        word >>= 24;
    if (form->conversion == DEPTH_AS_FLOAT && form->depth_bits < 32) {
        float depth;
        memcpy(&depth, &word, sizeof depth);
        word = (uint32_t)lrint((double)CLAMP(depth, 0, 1) * largest_depth(form));
    }
    memcpy(texel, &word, form->depth_bits ? form->depth_bits / 8 : form->original.block_size);
}

static bool is_unchanged(const struct webgpu_form *form) {
    return form->conversion == AS_THEY_ARE ||
           (form->depth_bits == 32 && form->original.block_size == 4);
}

void webgpu_encode(const struct webgpu_form *form, const char *from, char *to, size_t count) {
    if (is_unchanged(form)) {
        memcpy(to, from, count * form->block_size);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t word = encode_texel(form, from + i * form->original.block_size);
        memcpy(to + i * sizeof word, &word, sizeof word);
    }
}

void webgpu_decode(const struct webgpu_form *form, const char *from, char *to, size_t count) {
    if (is_unchanged(form)) {
        memcpy(to, from, count * form->block_size);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, from + i * sizeof word, sizeof word);
        decode_texel(form, word, to + i * form->original.block_size);
    }
}
