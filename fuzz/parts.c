#include "parts.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "require.h"

enum { GZIP_WINDOW = 16 + MAX_WBITS };

static const char *const targets[PART_SHADERS] = {[PART_D3D9] = "from-d3d9",
                                                  [PART_DXBC] = "from-dxbc",
                                                  [PART_TGSI_TOKENS] = "from-tgsi-tokens",
                                                  [PART_TGSI_TEXT] = "from-tgsi-text",
                                                  [PART_ASSEMBLY] = "from-assembly",
                                                  [PART_GZIP] = "from-gzip",
                                                  [PART_BUILDER] = "builder",
                                                  [PART_EFFECT] = "from-effect",
                                                  [PART_PRESHADER] = "from-preshader",
                                                  [PART_CTAB] = "from-ctab",
                                                  [PART_RDEF] = "from-rdef",
                                                  [PART_ALL] = "all"};

const char *part_target(enum part part) {
    return targets[part];
}

enum part part_of_target(const char *target) {
    enum part part = 0;
    while (part < PART_SHADERS && strcmp(targets[part], target) != 0)
        part++;
    return part;
}

static bool starts_with(const uint8_t *bytes, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static bool is_tgsi_text(const uint8_t *bytes, size_t size) {
    static const char *const stages[] = {"VERT", "FRAG", "GEOM", "TESS", "COMP"};
    for (; size > 0 && g_ascii_isspace(*bytes); size--)
        bytes++;
    for (size_t i = 0; size >= 4 && i < G_N_ELEMENTS(stages); i++) {
        if (g_ascii_strncasecmp((const char *)bytes, stages[i], 4) == 0)
            return true;
    }
    return false;
}

enum part format_of(const uint8_t *bytes, size_t size) {
    if (starts_with(bytes, size, "\x01\x09\xFF\xFE") ||
        starts_with(bytes, size, "\xCF\x0B\xF0\xBC"))
        return PART_EFFECT;
    if (size >= 4 && bytes[3] == 0xFF && bytes[2] >= 0xFE)
        return PART_D3D9;
    if (starts_with(bytes, size, "DXBC"))
        return PART_DXBC;
    if (starts_with(bytes, size, "\x02"))
        return PART_TGSI_TOKENS;
    if (starts_with(bytes, size, "\x1F\x8B"))
        return PART_GZIP;
    if (starts_with(bytes, size, BUILDER_MARK))
        return PART_BUILDER;
    return is_tgsi_text(bytes, size) ? PART_TGSI_TEXT : PART_ASSEMBLY;
}

bool part_takes(enum part part, const uint8_t *bytes, size_t size) {
    enum part format = format_of(bytes, size);
    switch (part) {
    case PART_CTAB:
        return format == PART_D3D9 && memmem(bytes, size, "CTAB", 4);
    case PART_RDEF:
        return format == PART_DXBC && memmem(bytes, size, "RDEF", 4);
    case PART_PRESHADER:
        return format == PART_D3D9 && memmem(bytes, size, "PRES", 4);
    case PART_SHADERS:
        return format != PART_BUILDER && format != PART_EFFECT;
    default:
        return part == PART_ALL || part == format;
    }
}

GByteArray *gunzip(const uint8_t *bytes, size_t size, size_t most) {
    GByteArray *result = g_byte_array_sized_new((guint)most);
    z_stream stream = {.next_in = bytes,
                       .avail_in = (uInt)size,
                       .next_out = result->data,
                       .avail_out = (uInt)most};
    REQUIRE(inflateInit2(&stream, GZIP_WINDOW) == Z_OK);
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
    inflateEnd(&stream);
    if (is_whole)
        return g_byte_array_set_size(result, (guint)stream.total_out);
    g_byte_array_unref(result);
    return nullptr;
}

GByteArray *gzip(const uint8_t *bytes, size_t size, int level) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size};
    REQUIRE(deflateInit2(&stream, level, Z_DEFLATED, GZIP_WINDOW, 4, Z_DEFAULT_STRATEGY) == Z_OK);
    stream.avail_out = (uInt)deflateBound(&stream, size);
    GByteArray *result = g_byte_array_sized_new(stream.avail_out);
    stream.next_out = result->data;
    REQUIRE(deflate(&stream, Z_FINISH) == Z_STREAM_END);
    deflateEnd(&stream);
    return g_byte_array_set_size(result, (guint)stream.total_out);
}
