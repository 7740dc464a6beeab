/* DXGI's formats in terms that OpenGL and OpenGL ES share. */
#include "runner/gl/gl.h"

#include <string.h>

/* clang-format off */
static const struct gl_format formats[] = {
    {"R8G8B8A8_UNORM",       GL_RGBA8,          GL_RGBA, GL_UNSIGNED_BYTE,  CONVERT_NOTHING},
    {"R8G8B8A8_UNORM_SRGB",  GL_SRGB8_ALPHA8,   GL_RGBA, GL_UNSIGNED_BYTE,  CONVERT_NOTHING},
    {"B8G8R8A8_UNORM",       GL_RGBA8,          GL_RGBA, GL_UNSIGNED_BYTE,  CONVERT_BGRA_8},
    {"B8G8R8X8_UNORM",       GL_RGBA8,          GL_RGBA, GL_UNSIGNED_BYTE,  CONVERT_BGRA_8},
    {"B8G8R8A8_UNORM_SRGB",  GL_SRGB8_ALPHA8,   GL_RGBA, GL_UNSIGNED_BYTE,  CONVERT_BGRA_8},
    {"B8G8R8X8_UNORM_SRGB",  GL_SRGB8_ALPHA8,   GL_RGBA, GL_UNSIGNED_BYTE,  CONVERT_BGRA_8},
    {"A8_UNORM",             GL_R8,             GL_RED,  GL_UNSIGNED_BYTE,  CONVERT_NOTHING},
    {"R8_UNORM",             GL_R8,             GL_RED,  GL_UNSIGNED_BYTE,  CONVERT_NOTHING},
    {"R8G8_UNORM",           GL_RG8,            GL_RG,   GL_UNSIGNED_BYTE,  CONVERT_NOTHING},
    {"R8_SNORM",             GL_R8_SNORM,       GL_RED,  GL_BYTE,           CONVERT_NOTHING},
    {"R8G8_SNORM",           GL_RG8_SNORM,      GL_RG,   GL_BYTE,           CONVERT_NOTHING},
    {"R8G8B8A8_SNORM",       GL_RGBA8_SNORM,    GL_RGBA, GL_BYTE,           CONVERT_NOTHING},
    {"R16_UNORM",            GL_R16,            GL_RED,  GL_UNSIGNED_SHORT, CONVERT_NOTHING},
    {"R16G16_UNORM",         GL_RG16,           GL_RG,   GL_UNSIGNED_SHORT, CONVERT_NOTHING},
    {"R16G16B16A16_UNORM",   GL_RGBA16,         GL_RGBA, GL_UNSIGNED_SHORT, CONVERT_NOTHING},
    {"R16_SNORM",            GL_R16_SNORM,      GL_RED,  GL_SHORT,          CONVERT_NOTHING},
    {"R16G16_SNORM",         GL_RG16_SNORM,     GL_RG,   GL_SHORT,          CONVERT_NOTHING},
    {"R16G16B16A16_SNORM",   GL_RGBA16_SNORM,   GL_RGBA, GL_SHORT,          CONVERT_NOTHING},
    {"R16_FLOAT",            GL_R16F,           GL_RED,  GL_HALF_FLOAT,     CONVERT_NOTHING},
    {"R16G16_FLOAT",         GL_RG16F,          GL_RG,   GL_HALF_FLOAT,     CONVERT_NOTHING},
    {"R16G16B16A16_FLOAT",   GL_RGBA16F,        GL_RGBA, GL_HALF_FLOAT,     CONVERT_NOTHING},
    {"R32_FLOAT",            GL_R32F,           GL_RED,  GL_FLOAT,          CONVERT_NOTHING},
    {"R32G32_FLOAT",         GL_RG32F,          GL_RG,   GL_FLOAT,          CONVERT_NOTHING},
    {"R32G32B32_FLOAT",      GL_RGB32F,         GL_RGB,  GL_FLOAT,          CONVERT_NOTHING},
    {"R32G32B32A32_FLOAT",   GL_RGBA32F,        GL_RGBA, GL_FLOAT,          CONVERT_NOTHING},

    {"R8_UINT",           GL_R8UI,     GL_RED_INTEGER,  GL_UNSIGNED_BYTE,  CONVERT_NOTHING},
    {"R8_SINT",           GL_R8I,      GL_RED_INTEGER,  GL_BYTE,           CONVERT_NOTHING},
    {"R8G8_UINT",         GL_RG8UI,    GL_RG_INTEGER,   GL_UNSIGNED_BYTE,  CONVERT_NOTHING},
    {"R8G8_SINT",         GL_RG8I,     GL_RG_INTEGER,   GL_BYTE,           CONVERT_NOTHING},
    {"R8G8B8A8_UINT",     GL_RGBA8UI,  GL_RGBA_INTEGER, GL_UNSIGNED_BYTE,  CONVERT_NOTHING},
    {"R8G8B8A8_SINT",     GL_RGBA8I,   GL_RGBA_INTEGER, GL_BYTE,           CONVERT_NOTHING},
    {"R16_UINT",          GL_R16UI,    GL_RED_INTEGER,  GL_UNSIGNED_SHORT, CONVERT_NOTHING},
    {"R16_SINT",          GL_R16I,     GL_RED_INTEGER,  GL_SHORT,          CONVERT_NOTHING},
    {"R16G16_UINT",       GL_RG16UI,   GL_RG_INTEGER,   GL_UNSIGNED_SHORT, CONVERT_NOTHING},
    {"R16G16_SINT",       GL_RG16I,    GL_RG_INTEGER,   GL_SHORT,          CONVERT_NOTHING},
    {"R16G16B16A16_UINT", GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, CONVERT_NOTHING},
    {"R16G16B16A16_SINT", GL_RGBA16I,  GL_RGBA_INTEGER, GL_SHORT,          CONVERT_NOTHING},
    {"R32_UINT",          GL_R32UI,    GL_RED_INTEGER,  GL_UNSIGNED_INT,   CONVERT_NOTHING},
    {"R32_SINT",          GL_R32I,     GL_RED_INTEGER,  GL_INT,            CONVERT_NOTHING},
    {"R32G32_UINT",       GL_RG32UI,   GL_RG_INTEGER,   GL_UNSIGNED_INT,   CONVERT_NOTHING},
    {"R32G32_SINT",       GL_RG32I,    GL_RG_INTEGER,   GL_INT,            CONVERT_NOTHING},
    {"R32G32B32_UINT",    GL_RGB32UI,  GL_RGB_INTEGER,  GL_UNSIGNED_INT,   CONVERT_NOTHING},
    {"R32G32B32_SINT",    GL_RGB32I,   GL_RGB_INTEGER,  GL_INT,            CONVERT_NOTHING},
    {"R32G32B32A32_UINT", GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT,   CONVERT_NOTHING},
    {"R32G32B32A32_SINT", GL_RGBA32I,  GL_RGBA_INTEGER, GL_INT,            CONVERT_NOTHING},

    {"B5G6R5_UNORM",      GL_RGB565,   GL_RGB,  GL_UNSIGNED_SHORT_5_6_5,        CONVERT_NOTHING},
    {"B5G5R5A1_UNORM",    GL_RGB5_A1,  GL_RGBA, GL_UNSIGNED_SHORT_5_5_5_1,      CONVERT_BGRA_5551},
    {"B4G4R4A4_UNORM",    GL_RGBA4,    GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4,      CONVERT_BGRA_4444},
    {"R10G10B10A2_UNORM", GL_RGB10_A2, GL_RGBA, GL_UNSIGNED_INT_2_10_10_10_REV, CONVERT_NOTHING},
    {"R11G11B10_FLOAT", GL_R11F_G11F_B10F, GL_RGB, GL_UNSIGNED_INT_10F_11F_11F_REV,
     CONVERT_NOTHING},
    {"R10G10B10A2_UINT", GL_RGB10_A2UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT_2_10_10_10_REV,
     CONVERT_NOTHING},
    {"R9G9B9E5_SHAREDEXP", GL_RGB9_E5, GL_RGB, GL_UNSIGNED_INT_5_9_9_9_REV, CONVERT_NOTHING},

    {"D16_UNORM", GL_DEPTH_COMPONENT16,  GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, CONVERT_NOTHING},
    {"D32_FLOAT", GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT,          CONVERT_NOTHING},
    {"D24_UNORM_S8_UINT", GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8,
     CONVERT_DEPTH_24},
    {"D32_FLOAT_S8X24_UINT", GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL,
     GL_FLOAT_32_UNSIGNED_INT_24_8_REV, CONVERT_NOTHING},

    {.name = "BC1_UNORM",      .internal = GL_COMPRESSED_RGBA_S3TC_DXT1_EXT},
    {.name = "BC2_UNORM",      .internal = GL_COMPRESSED_RGBA_S3TC_DXT3_EXT},
    {.name = "BC3_UNORM",      .internal = GL_COMPRESSED_RGBA_S3TC_DXT5_EXT},
    {.name = "BC1_UNORM_SRGB", .internal = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT},
    {.name = "BC2_UNORM_SRGB", .internal = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT},
    {.name = "BC3_UNORM_SRGB", .internal = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT},
    {.name = "BC4_UNORM",      .internal = GL_COMPRESSED_RED_RGTC1},
    {.name = "BC4_SNORM",      .internal = GL_COMPRESSED_SIGNED_RED_RGTC1},
    {.name = "BC5_UNORM",      .internal = GL_COMPRESSED_RG_RGTC2},
    {.name = "BC5_SNORM",      .internal = GL_COMPRESSED_SIGNED_RG_RGTC2},
    {.name = "BC6H_UF16",      .internal = GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT},
    {.name = "BC6H_SF16",      .internal = GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT},
    {.name = "BC7_UNORM",      .internal = GL_COMPRESSED_RGBA_BPTC_UNORM},
    {.name = "BC7_UNORM_SRGB", .internal = GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM},
};
/* clang-format on */

static const struct gl_format *find_name(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    return nullptr;
}

/* Integers come first, since no driver changes their bits. */
static const struct gl_format *find_in_family(const char *name) {
    static const char *const suffixes[] = {"UINT", "UNORM", "UF16"};
    if (strstr(name, "R24") == name || strstr(name, "X24") == name)
        return find_name("D24_UNORM_S8_UINT");
    if (strstr(name, "X24"))
        return find_name("D32_FLOAT_S8X24_UINT");

    const struct gl_format *format = nullptr;
    for (size_t i = 0; !format && i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *typed =
            g_strdup_printf("%.*s_%s", (int)strcspn(name, "_"), name, suffixes[i]);
        format = find_name(typed);
    }
    return format;
}

const struct gl_format *gl_find_format(const char *name, struct outcome *outcome) {
    name = name ? name : "(none)";
    const struct gl_format *format =
        strstr(name, "_TYPELESS") ? find_in_family(name) : find_name(name);
    if (!format)
        outcome_fail(outcome, "unknown texture format %s", name);
    return format;
}

bool gl_is_depth(const struct gl_format *format) {
    return format->layout == GL_DEPTH_COMPONENT || format->layout == GL_DEPTH_STENCIL;
}

bool gl_is_integer(const struct gl_format *format) {
    return !gl_is_depth(format) && g_str_has_suffix(format->name, "INT");
}

/* DXGI has alpha or stencil in the top `count` bits of a texel, and OpenGL in the bottom ones. */
static void rotate_texels(uint8_t *bytes, size_t size, unsigned width, unsigned count, bool to_gl) {
    unsigned left = to_gl ? count : width - count;
    for (size_t at = 0; at < size; at += width / 8) {
        uint32_t texel = 0;
        memcpy(&texel, bytes + at, width / 8);
        texel = texel << left | texel >> (width - left);
        memcpy(bytes + at, &texel, width / 8);
    }
}

void gl_convert_texels(const struct gl_format *format, bool to_gl, void *texels, size_t size) {
    switch (format->conversion) {
    case CONVERT_NOTHING:
        break;
    case CONVERT_BGRA_8:
        exchange_red_and_blue(texels, size);
        break;
    case CONVERT_BGRA_5551:
        rotate_texels(texels, size, 16, 1, to_gl);
        break;
    case CONVERT_BGRA_4444:
        rotate_texels(texels, size, 16, 4, to_gl);
        break;
    case CONVERT_DEPTH_24:
        rotate_texels(texels, size, 32, 8, to_gl);
        break;
    }
}

GLenum gl_vertex_type(const struct format *format) {
    static const struct {
        uint32_t bits;
        GLenum as_unsigned;
        GLenum as_signed;
        GLenum as_float;
    } types[] = {
        {8, GL_UNSIGNED_BYTE, GL_BYTE, GL_NONE},
        {10, GL_UNSIGNED_INT_2_10_10_10_REV, GL_INT_2_10_10_10_REV, GL_NONE},
        {11, GL_NONE, GL_NONE, GL_UNSIGNED_INT_10F_11F_11F_REV},
        {16, GL_UNSIGNED_SHORT, GL_SHORT, GL_HALF_FLOAT},
        {32, GL_UNSIGNED_INT, GL_INT, GL_FLOAT},
    };
    enum number_kind kind = format->kind;
    bool is_signed = kind == KIND_SNORM || kind == KIND_SSCALED || kind == KIND_SINT;
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        if (types[i].bits != format->bits)
            continue;
        if (kind == KIND_FLOAT)
            return types[i].as_float;
        return is_signed ? types[i].as_signed : types[i].as_unsigned;
    }
    return GL_NONE;
}
