#include "cli/trailing.h"

#include <ctype.h>

#include "input/format.h"

#if SLUICE_WITH_ZLIB
#define ZLIB_CONST
#include <zlib.h>

/* Does nothing unless `input` is gzip. The library has validated it and bounded its inflated size.
 */
static void inflate_input(struct reader input, struct buffer *inflated) {
    enum { GZIP_MAGIC = 0x8B1F, GZIP_WINDOW_BITS = 16 + MAX_WBITS };
    z_stream stream = {.next_in = input.bytes, .avail_in = (uInt)input.size};
    if (reader_u16(&input) != GZIP_MAGIC)
        return;
    if (inflateInit2(&stream, GZIP_WINDOW_BITS) != Z_OK)
        out_of_memory();
    for (int status = Z_OK; status == Z_OK;) {
        Bytef chunk[1 << 14];
        stream.next_out = chunk;
        stream.avail_out = sizeof chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        buffer_add(inflated, chunk, sizeof chunk - stream.avail_out);
        if (status != Z_STREAM_END)
            continue;
        /* Another member can follow, after any zeros. */
        struct reader remaining = reader_over(stream.next_in, stream.avail_in);
        for (; stream.avail_in > 0 && reader_u8(&remaining) == 0; stream.avail_in--)
            stream.next_in++;
        status = inflateReset(&stream);
    }
    inflateEnd(&stream);
}
#else
static void inflate_input(struct reader, struct buffer *) {
}
#endif

static bool is_at_signature(struct reader position) {
    enum { DXBC_MAGIC = 0x43425844, MAX_MINOR_VERSION = 4, SOFTWARE_MINOR_VERSION = 0xFF };
    uint32_t word = reader_u32(&position), major = word >> 8 & 0xFF, minor = word & 0xFF;
    bool is_version_token = word >> 17 == 0x7FFF && is_within(major, 1, 3) &&
                            (minor <= MAX_MINOR_VERSION || minor == SOFTWARE_MINOR_VERSION);
    return is_version_token || word == DXBC_MAGIC || word == FORMAT_EFFECT_TAG ||
           word == FORMAT_XNA_TAG;
}

static bool is_past_padding(struct reader position) {
    uint8_t byte = reader_u8(&position);
    return byte != 0 && !isspace(byte);
}

/* Advances to the first byte at which `matches` is true, or to the end. */
static struct reader find_position(struct reader position, bool (*matches)(struct reader)) {
    while (reader_left(&position) > 0 && !matches(position))
        reader_skip(&position, 1);
    return position;
}

static bool reject_second_shader(sluice_translator *translator, struct reader position,
                                 struct verdict *verdict) {
    size_t offset = position.at, size = reader_left(&position);
    sluice_status status =
        sluice_translate(translator, nullptr, reader_take(&position, size), size, nullptr);
    const sluice_reflection *shader = sluice_get_reflection(translator);
    /* A leftover string such as "vs_2_0" is valid assembly text, but is no shader. */
    bool is_shader = shader && (shader->bytecode_size > 0 || shader->instruction_count > 0);
    if (!is_shader && status != SLUICE_E_EFFECT)
        return false;
    set_diagnostic(verdict,
                   &(sluice_diagnostic){
                       SLUICE_E_FORMAT, .offset = offset,
                       .message = is_shader ? "a second shader starts here; split the file"
                                            : "a further effect starts here; split the file"});
    return true;
}

/* Only two positions are validated, so the time is linear in the size of the input. Text and TGSI
 * have no signature, and are found only directly after the padding. */
static void find_second_shader(sluice_translator *translator, struct reader trailing,
                               struct verdict *verdict) {
    struct reader signature = find_position(trailing, is_at_signature);
    if (reject_second_shader(translator, find_position(trailing, is_past_padding), verdict) ||
        reader_left(&signature) == 0 || reject_second_shader(translator, signature, verdict))
        return;
    verdict->warnings |= 1U << WARNING_TRAILING_DATA;
    verdict->offset = signature.at;
}

void check_trailing_data(sluice_translator *translator, const struct buffer *input,
                         size_t shader_size, struct verdict *verdict) {
    if (shader_size == 0)
        return;
    struct buffer inflated = {};
    inflate_input(reader_over(input->data, input->size), &inflated);
    const struct buffer *bytes = inflated.data ? &inflated : input;
    struct reader trailing = reader_over(bytes->data, bytes->size);
    reader_skip(&trailing, shader_size);
    if (reader_left(&trailing) > 0)
        find_second_shader(translator, trailing, verdict);
    buffer_free(&inflated);
}
