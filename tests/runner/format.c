#include "runner/format.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

static const char *const kind_suffixes[KIND_COUNT] = {"_UNORM", "_SNORM", "_USCALED", "_SSCALED",
                                                      "_UINT",  "_SINT",  "_FLOAT"};

static const struct format compressed_formats[] = {
    {"RGBA", KIND_UNORM, 8, 4, 8},  {"RGBA", KIND_UNORM, 8, 4, 16}, {"RGBA", KIND_UNORM, 8, 4, 16},
    {"R", KIND_UNORM, 8, 4, 8},     {"RG", KIND_UNORM, 8, 4, 16},   {"RGB", KIND_FLOAT, 16, 4, 16},
    {"RGBA", KIND_UNORM, 8, 4, 16},
};

static enum number_kind parse_kind(const char *name) {
    const char *suffix = strchr(name, '_');
    for (enum number_kind kind = 0; suffix && kind < KIND_COUNT; kind++)
        if (g_str_has_prefix(suffix, kind_suffixes[kind]))
            return kind;
    return KIND_FLOAT;
}

struct format format_parse(const char *name) {
    if (g_str_has_prefix(name, "BC") && name[2] >= '1' && name[2] <= '7')
        return compressed_formats[name[2] - '1'];

    struct format format = {.kind = parse_kind(name), .block_side = 1};
    uint32_t total_bits = 0;
    size_t count = 0;
    /* A channel is a letter followed by its width, as twice in D24_UNORM_S8_UINT. */
    for (const char *at = name; *at && count < 4; at++) {
        if (!g_ascii_isalpha(at[0]) || !g_ascii_isdigit(at[1]))
            continue;
        uint32_t bits = (uint32_t)strtoul(at + 1, nullptr, 10);
        if (count == 0)
            format.bits = bits;
        format.channels[count++] = *at;
        total_bits += bits;
    }
    format.block_size = total_bits / 8;
    return format;
}

bool format_has(const struct format *format, char channel) {
    return strchr(format->channels, channel) != nullptr;
}

bool format_is_integer(const struct format *format) {
    return (format->kind == KIND_UINT || format->kind == KIND_SINT) && format->bits != 10;
}

uint32_t resource_level_count(const struct resource *resource) {
    return MAX(resource->levels, 1);
}

uint32_t resource_layer_count(const struct resource *resource) {
    return resource->type == RESOURCE_CUBE ? 6 : MAX(resource->layers, 1);
}

uint32_t resource_subresource_count(const struct resource *resource) {
    return resource_level_count(resource) * resource_layer_count(resource);
}

static uint32_t level_extent(uint32_t extent, uint32_t level) {
    return level < 32 && extent >> level ? extent >> level : 1;
}

struct subresource resource_subresource(const struct resource *resource, uint32_t number) {
    struct format format = format_parse(resource->format);
    uint32_t level = number % resource_level_count(resource);
    struct subresource part = {.level = level,
                               .face = number / resource_level_count(resource),
                               .width = level_extent(resource->width, level),
                               .height = level_extent(resource->height, level),
                               .depth = level_extent(resource->depth, level)};
    size_t side = format.block_side;
    part.row_size = (part.width + side - 1) / side * format.block_size;
    part.size = part.row_size * ((part.height + side - 1) / side) * part.depth;
    return part;
}

const char *view_format(const struct resource *resource, const struct view *view) {
    return view->format ? view->format : resource->format;
}

uint32_t view_level_count(const struct resource *resource, const struct view *view) {
    return view->levels ? view->levels : resource_level_count(resource) - view->level;
}

uint32_t view_layer_count(const struct resource *resource, const struct view *view) {
    uint32_t all = resource->type == RESOURCE_3D ? level_extent(resource->depth, view->level)
                                                 : resource_layer_count(resource);
    return view->layers ? view->layers : all - view->layer;
}

struct byte_range view_bytes(const struct resource *buffer, const struct view *view) {
    size_t element = view->format ? format_parse(view->format).block_size : view->stride;
    if (element == 0)
        element = sizeof(uint32_t);
    size_t offset = MIN(view->first * element, buffer->width);
    size_t rest = (buffer->width - offset) / element;
    return (struct byte_range){offset, element * (view->count ? MIN(view->count, rest) : rest)};
}

/* clang-format off */
static const char *const image_formats[] = {
    [2] = "R32G32B32A32_FLOAT",   [3] = "R32G32B32A32_UINT",    [4] = "R32G32B32A32_SINT",
    [6] = "R32G32B32_FLOAT",      [7] = "R32G32B32_UINT",       [8] = "R32G32B32_SINT",
    [10] = "R16G16B16A16_FLOAT",  [11] = "R16G16B16A16_UNORM",  [12] = "R16G16B16A16_UINT",
    [13] = "R16G16B16A16_SNORM",  [14] = "R16G16B16A16_SINT",   [16] = "R32G32_FLOAT",
    [17] = "R32G32_UINT",         [18] = "R32G32_SINT",         [24] = "R10G10B10A2_UNORM",
    [25] = "R10G10B10A2_UINT",    [26] = "R11G11B10_FLOAT",     [28] = "R8G8B8A8_UNORM",
    [30] = "R8G8B8A8_UINT",       [31] = "R8G8B8A8_SNORM",      [32] = "R8G8B8A8_SINT",
    [34] = "R16G16_FLOAT",        [35] = "R16G16_UNORM",        [36] = "R16G16_UINT",
    [37] = "R16G16_SNORM",        [38] = "R16G16_SINT",         [41] = "R32_FLOAT",
    [42] = "R32_UINT",            [43] = "R32_SINT",            [49] = "R8G8_UNORM",
    [50] = "R8G8_UINT",           [51] = "R8G8_SNORM",          [52] = "R8G8_SINT",
    [54] = "R16_FLOAT",           [56] = "R16_UNORM",           [57] = "R16_UINT",
    [58] = "R16_SNORM",           [59] = "R16_SINT",            [61] = "R8_UNORM",
    [62] = "R8_UINT",             [63] = "R8_SNORM",            [64] = "R8_SINT",
};
/* clang-format on */

const char *format_image_name(uint8_t number) {
    return number < G_N_ELEMENTS(image_formats) ? image_formats[number] : nullptr;
}

uint8_t format_image_number(const char *name) {
    if (g_strcmp0(name, "B8G8R8A8_UNORM") == 0)
        name = "R8G8B8A8_UNORM";
    for (size_t number = 0; name && number < G_N_ELEMENTS(image_formats); number++)
        if (g_strcmp0(image_formats[number], name) == 0)
            return (uint8_t)number;
    return 0;
}

const char *format_for_comparison(const char *name) {
    if (g_strcmp0(name, "R32_FLOAT") == 0)
        return "D32_FLOAT";
    return g_strcmp0(name, "R16_UNORM") == 0 ? "D16_UNORM" : name;
}

uint32_t clear_word(double value) {
    return (uint32_t)(int64_t)CLAMP(value, INT32_MIN, UINT32_MAX);
}

void exchange_red_and_blue(uint8_t *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint8_t first = bytes[at];
        bytes[at] = bytes[at + 2];
        bytes[at + 2] = first;
    }
}
