#include "support/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

GString *gzip_of(const void *bytes, size_t size) {
    z_stream stream = {.next_in = bytes, .avail_in = (unsigned)size};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    GString *file = g_string_set_size(g_string_new(nullptr), deflateBound(&stream, size));
    stream.next_out = (Bytef *)file->str;
    stream.avail_out = (unsigned)file->len;
    if (deflate(&stream, Z_FINISH) != Z_STREAM_END)
        g_error("cannot compress");
    g_string_truncate(file, stream.total_out);
    deflateEnd(&stream);
    return file;
}
