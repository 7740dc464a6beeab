/* DXGI's formats in Vulkan's terms. */
#include "runner/vulkan/vulkan.h"

#include <string.h>

struct named_format {
    const char *name;
    VkFormat format;
    struct byte_range plane;
};

/* clang-format off */
/* Those that do not follow from their channels. */
static const struct named_format irregular[] = {
    {"R8G8B8A8_UNORM_SRGB",      VK_FORMAT_R8G8B8A8_SRGB,          {0}},
    {"B8G8R8A8_UNORM_SRGB",      VK_FORMAT_R8G8B8A8_SRGB,          {0}},
    {"B8G8R8X8_UNORM_SRGB",      VK_FORMAT_R8G8B8A8_SRGB,          {0}},
    {"B5G6R5_UNORM",             VK_FORMAT_R5G6B5_UNORM_PACK16,    {0}},
    {"B5G5R5A1_UNORM",           VK_FORMAT_A1R5G5B5_UNORM_PACK16,  {0}},
    {"B4G4R4A4_UNORM",           VK_FORMAT_A4R4G4B4_UNORM_PACK16,  {0}},
    {"R9G9B9E5_SHAREDEXP",       VK_FORMAT_E5B9G9R9_UFLOAT_PACK32, {0}},
    {"D16_UNORM",                VK_FORMAT_D16_UNORM,              {0}},
    {"D32_FLOAT",                VK_FORMAT_D32_SFLOAT,             {0}},
    {"D24_UNORM_S8_UINT",        VK_FORMAT_X8_D24_UNORM_PACK32,    {0, 3}},
    {"R24_UNORM_X8_TYPELESS",    VK_FORMAT_X8_D24_UNORM_PACK32,    {0, 3}},
    {"X24_TYPELESS_G8_UINT",     VK_FORMAT_R8_UINT,                {3, 1}},
    {"D32_FLOAT_S8X24_UINT",     VK_FORMAT_D32_SFLOAT,             {0, 4}},
    {"R32_FLOAT_X8X24_TYPELESS", VK_FORMAT_D32_SFLOAT,             {0, 4}},
    {"X32_TYPELESS_G8X24_UINT",  VK_FORMAT_R8_UINT,                {4, 1}},
    {"BC1_UNORM",                VK_FORMAT_BC1_RGBA_UNORM_BLOCK,   {0}},
    {"BC1_UNORM_SRGB",           VK_FORMAT_BC1_RGBA_SRGB_BLOCK,    {0}},
    {"BC2_UNORM",                VK_FORMAT_BC2_UNORM_BLOCK,        {0}},
    {"BC2_UNORM_SRGB",           VK_FORMAT_BC2_SRGB_BLOCK,         {0}},
    {"BC3_UNORM",                VK_FORMAT_BC3_UNORM_BLOCK,        {0}},
    {"BC3_UNORM_SRGB",           VK_FORMAT_BC3_SRGB_BLOCK,         {0}},
    {"BC4_UNORM",                VK_FORMAT_BC4_UNORM_BLOCK,        {0}},
    {"BC4_SNORM",                VK_FORMAT_BC4_SNORM_BLOCK,        {0}},
    {"BC5_UNORM",                VK_FORMAT_BC5_UNORM_BLOCK,        {0}},
    {"BC5_SNORM",                VK_FORMAT_BC5_SNORM_BLOCK,        {0}},
    {"BC6H_UF16",                VK_FORMAT_BC6H_UFLOAT_BLOCK,      {0}},
    {"BC6H_SF16",                VK_FORMAT_BC6H_SFLOAT_BLOCK,      {0}},
    {"BC7_UNORM",                VK_FORMAT_BC7_UNORM_BLOCK,        {0}},
    {"BC7_UNORM_SRGB",           VK_FORMAT_BC7_SRGB_BLOCK,         {0}},
};
/* clang-format on */

/* Vulkan numbers the formats of one layout in the order of enum number_kind. */
VkFormat vk_plain_format(const struct format *format) {
    static const VkFormat of_8_bits[] = {VK_FORMAT_R8_UNORM, VK_FORMAT_R8G8_UNORM,
                                         VK_FORMAT_R8G8B8_UNORM, VK_FORMAT_R8G8B8A8_UNORM};
    static const VkFormat of_16_bits[] = {VK_FORMAT_R16_UNORM, VK_FORMAT_R16G16_UNORM,
                                          VK_FORMAT_R16G16B16_UNORM, VK_FORMAT_R16G16B16A16_UNORM};
    static const VkFormat of_32_bits[] = {VK_FORMAT_R32_UINT, VK_FORMAT_R32G32_UINT,
                                          VK_FORMAT_R32G32B32_UINT, VK_FORMAT_R32G32B32A32_UINT};
    size_t channels = strlen(format->channels);
    bool floats = format->kind == KIND_FLOAT;
    if (channels == 0 || format->block_side != 1)
        return VK_FORMAT_UNDEFINED;
    if (format->bits == 8 && !floats)
        return of_8_bits[channels - 1] + format->kind;
    if (format->bits == 10 && !floats)
        return VK_FORMAT_A2B10G10R10_UNORM_PACK32 + format->kind;
    if (format->bits == 11)
        return VK_FORMAT_B10G11R11_UFLOAT_PACK32;
    if (format->bits == 16)
        return of_16_bits[channels - 1] + format->kind;
    if (format->bits == 32 && format->kind >= KIND_UINT)
        return of_32_bits[channels - 1] + (format->kind - KIND_UINT);
    return VK_FORMAT_UNDEFINED;
}

static bool is_depth(VkFormat format) {
    return format >= VK_FORMAT_D16_UNORM && format <= VK_FORMAT_D32_SFLOAT;
}

static VkComponentMapping lookup_swizzle(const struct format *parsed, VkFormat format) {
    const VkComponentSwizzle zero = VK_COMPONENT_SWIZZLE_ZERO;
    const VkComponentSwizzle one = VK_COMPONENT_SWIZZLE_ONE;
    const VkComponentSwizzle red = VK_COMPONENT_SWIZZLE_R;
    if (is_depth(format))
        return (VkComponentMapping){red, zero, zero, one};
    if (parsed->channels[0] == 'A')
        return (VkComponentMapping){zero, zero, zero, red};
    if (parsed->channels[0] == 'X')
        return (VkComponentMapping){zero, red, zero, one};
    return (VkComponentMapping){.a = format_has(parsed, 'X') ? one : VK_COMPONENT_SWIZZLE_IDENTITY};
}

struct vk_format vk_find_format(const char *name, enum vk_use use) {
    name = name ? name : "";
    if (use == VK_USE_COMPARISON)
        name = format_for_comparison(name);
    struct format parsed = format_parse(name);
    struct vk_format found = {.format = vk_plain_format(&parsed),
                              .exchanged = g_str_has_prefix(name, "B8"),
                              .texel_size = parsed.block_size};
    for (size_t i = 0; i < G_N_ELEMENTS(irregular); i++) {
        if (strcmp(irregular[i].name, name) == 0) {
            found.format = irregular[i].format;
            found.plane = irregular[i].plane;
        }
    }
    found.aspect = is_depth(found.format) ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    if (use == VK_USE_LOOKUP || use == VK_USE_COMPARISON)
        found.swizzle = lookup_swizzle(&parsed, found.format);
    /* A8 is kept in a red channel, where a shader's alpha does not arrive. */
    else if (parsed.channels[0] == 'A')
        found.format = VK_FORMAT_UNDEFINED;
    return found;
}

static size_t plane_step(const struct vk_format *format) {
    return format->aspect == VK_IMAGE_ASPECT_DEPTH_BIT ? sizeof(uint32_t) : 1;
}

static void copy_whole(const struct vk_format *format, uint8_t *to, const uint8_t *from,
                       size_t size) {
    memcpy(to, from, size);
    if (format->exchanged)
        exchange_red_and_blue(to, size);
}

void vk_texels_in(const struct vk_format *format, uint8_t *to, const uint8_t *from, size_t size) {
    struct byte_range plane = format->plane;
    if (!plane.size)
        copy_whole(format, to, from, size);
    for (size_t at = 0; plane.size && at < size; at += format->texel_size, to += plane_step(format))
        memcpy(to, from + at + plane.offset, plane.size);
}

void vk_texels_out(const struct vk_format *format, uint8_t *to, const uint8_t *from, size_t size) {
    struct byte_range plane = format->plane;
    if (!plane.size)
        copy_whole(format, to, from, size);
    for (size_t at = 0; plane.size && at < size;
         at += format->texel_size, from += plane_step(format))
        memcpy(to + at + plane.offset, from, plane.size);
}
