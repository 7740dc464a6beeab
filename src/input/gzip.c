#include "input/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    PIECE_BYTES = 4096,
    GZIP_ONLY = 16 + MAX_WBITS,
    AT_BLOCK_BOUNDARY = 128, /* In z_stream.data_type. */
    /* An empty block takes time and gives nothing. Compressors write one for 16 KiB or more. */
    BYTES_PER_BLOCK = 1024,
    SPARE_BLOCKS = 64
};

struct gzip {
    z_stream stream;
    struct diag *diag;
    int status;      /* Of the last call. Z_STREAM_END lasts until another member begins. */
    bool has_more;   /* zlib may hold output that had no room. */
    uint32_t given;  /* In bytes. */
    uint32_t blocks; /* Still allowed. */
    uint8_t piece[PIECE_BYTES];
};

static void *allocate(void *arena, unsigned count, unsigned size) {
    return arena_allocate(arena, count, size);
}

static void keep_until_reset([[maybe_unused]] void *arena, [[maybe_unused]] void *object) {
}

struct gzip *gzip_create(struct arena *arena, uint32_t most_bytes) {
    struct gzip *gzip = ARENA_ARRAY(arena, struct gzip, 1);
    if (!gzip)
        return nullptr;
    memset(gzip, 0, offsetof(struct gzip, piece));
    gzip->stream = (z_stream){.zalloc = allocate, .zfree = keep_until_reset, .opaque = arena};
    gzip->diag = arena->diag;
    gzip->blocks = SPARE_BLOCKS + most_bytes / BYTES_PER_BLOCK;
    if (inflateInit2(&gzip->stream, GZIP_ONLY) == Z_OK)
        return gzip;
    diag_fail(gzip->diag, SLUICE_E_MEMORY, "zlib cannot start");
    return nullptr;
}

/* The place is in the inflated bytes, like that of any other fault. */
static struct diag *diag_here(struct gzip *gzip) {
    gzip->diag->at = (struct place){.offset = gzip->given};
    return gzip->diag;
}

static bool is_sound(struct gzip *gzip) {
    if (gzip->status == Z_DATA_ERROR)
        diag_fail(diag_here(gzip), SLUICE_E_COMPRESSION, "the gzip file is damaged: %s",
                  gzip->stream.msg);
    else if (gzip->blocks == 0)
        diag_fail(diag_here(gzip), SLUICE_E_LIMIT,
                  "the gzip file has more blocks than one for each KiB of the limit input_bytes");
    return !diag_failed(gzip->diag);
}

/* Members may follow each other, and zeros may pad them. */
static void find_next_member(struct gzip *gzip, struct reader *compressed) {
    struct reader ahead = *compressed;
    while (reader_left(&ahead) > 0 && reader_u8(&ahead) == 0)
        *compressed = ahead;
    if (reader_left(compressed) > 0)
        gzip->status = inflateReset(&gzip->stream);
}

/* Returns how many bytes it has put in `piece`. */
static uint32_t inflate_some(struct gzip *gzip, struct reader *compressed) {
    z_stream *stream = &gzip->stream;
    struct reader offered = *compressed;
    uint32_t size = (uint32_t)reader_left(&offered);
    stream->next_in = reader_take(&offered, size);
    stream->avail_in = size;
    stream->next_out = gzip->piece;
    stream->avail_out = PIECE_BYTES;
    gzip->status = inflate(stream, Z_BLOCK);
    TRUST_MEMORY(gzip->piece, PIECE_BYTES - stream->avail_out);
    reader_skip(compressed, size - stream->avail_in);

    bool at_boundary = gzip->status == Z_OK && stream->data_type & AT_BLOCK_BOUNDARY;
    gzip->blocks -= at_boundary;
    gzip->has_more = gzip->status == Z_OK && (at_boundary || stream->avail_out == 0);
    return PIECE_BYTES - stream->avail_out;
}

struct reader gzip_inflate(struct gzip *gzip, struct reader *compressed) {
    uint32_t size = 0;
    while (size == 0 && is_sound(gzip)) {
        if (gzip->status == Z_STREAM_END)
            find_next_member(gzip, compressed);
        if (reader_left(compressed) == 0 && !gzip->has_more)
            break;
        size = inflate_some(gzip, compressed);
    }
    gzip->given += size;
    return reader_over(gzip->piece, size);
}

void gzip_finish(struct gzip *gzip) {
    if (gzip->status != Z_STREAM_END)
        diag_fail(diag_here(gzip), SLUICE_E_TRUNCATED, "truncated: the gzip file is cut short");
}
