/* DXGI's formats by virgl's numbers. */
#include "runner/gl/gl.h"
#include "runner/virgl/virgl.h"

#include <string.h>

/* Of one to four equal channels. The numbers of each kind follow each other. */
static uint32_t plain_format(const struct format *format, size_t channels) {
    static const uint8_t firsts[][KIND_COUNT] = {
        /* UNORM, SNORM, USCALED, SSCALED, UINT, SINT, FLOAT */
        [1] = {64, 74, 69, 82, 177, 181, 0},
        [2] = {48, 56, 52, 60, 185, 189, 91},
        [4] = {32, 40, 36, 44, 193, 197, 28}};
    uint32_t bytes = format->bits / 8;
    uint32_t first = bytes < G_N_ELEMENTS(firsts) ? firsts[bytes][format->kind] : 0;
    return first ? first + (uint32_t)channels - 1 : 0;
}

uint32_t virgl_vertex_format(const struct format *format) {
    static const uint8_t ten_bits[KIND_COUNT] = {8, 173, 123, 172, 123, 172, 0};
    enum { R11G11B10_FLOAT = 124 };
    if (format->bits == 11)
        return R11G11B10_FLOAT;
    return format->bits == 10 ? ten_bits[format->kind]
                              : plain_format(format, strcspn(format->channels, "X"));
}

uint32_t virgl_texture_format(const char *name, struct outcome *outcome) {
    /* clang-format off */
    static const struct {
        const char *name;
        uint32_t number;
    } others[] = {
        {"R8G8B8A8_UNORM_SRGB", 104}, {"B8G8R8A8_UNORM_SRGB", 104}, {"B8G8R8X8_UNORM_SRGB", 104},
        {"B5G6R5_UNORM", 7},          {"B5G5R5A1_UNORM", 5},        {"B4G4R4A4_UNORM", 6},
        {"R10G10B10A2_UNORM", 8},     {"R10G10B10A2_UINT", 253},    {"R11G11B10_FLOAT", 124},
        {"R9G9B9E5_SHAREDEXP", 125},  {"D16_UNORM", 16},            {"D32_FLOAT", 18},
        {"D24_UNORM_S8_UINT", 20},    {"D32_FLOAT_S8X24_UINT", 126},
        {"BC1_UNORM", 106},           {"BC2_UNORM", 107},           {"BC3_UNORM", 108},
        {"BC1_UNORM_SRGB", 110},      {"BC2_UNORM_SRGB", 111},      {"BC3_UNORM_SRGB", 112},
        {"BC4_UNORM", 113},           {"BC4_SNORM", 114},           {"BC5_UNORM", 115},
        {"BC5_SNORM", 116},           {"BC6H_SF16", 257},           {"BC6H_UF16", 258},
        {"BC7_UNORM", 255},           {"BC7_UNORM_SRGB", 256},
    };
    /* clang-format on */
    /* It ends up in OpenGL, so typeless names are settled in the same way. */
    const struct gl_format *typed = gl_find_format(name, outcome);
    if (!typed)
        return 0;
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (g_str_equal(others[i].name, typed->name))
            return others[i].number;
    struct format format = format_parse(typed->name);
    return plain_format(&format, strlen(format.channels));
}

void virgl_convert_texels(const char *name, bool to_virgl, void *texels, size_t size) {
    const struct gl_format *format = gl_find_format(name, &(struct outcome){});
    if (format->conversion == CONVERT_BGRA_8 || format->conversion == CONVERT_DEPTH_24)
        gl_convert_texels(format, to_virgl, texels, size);
}
