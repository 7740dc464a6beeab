/* Fuzzes the command's reader of regression packs, with this file in place of its pipe. An input is
 * a gzip file, or else the text to put in one. */
#include <string.h>
#include <zlib.h>

#include "base/compiler.h"
#include "cli/regress/pack_parser.h"
#include "require.h"

enum { GZIP_FIRST_BYTE = 0x1F, LEAST_GZIP_WINDOW = 9 + 16, SHORT_READ = 509 };

static struct {
    const uint8_t *unread;
    size_t left;
    size_t case_bytes;
    bool has_ended;
} run;

/* Short, so that small inputs also cross the ends of the scanner's buffers. */
ssize_t read_some([[maybe_unused]] int descriptor, void *data, size_t size) {
    size = min_size(min_size(size, SHORT_READ), run.left);
    memcpy(data, run.unread, size);
    run.unread += size;
    run.left -= size;
    return (ssize_t)size;
}

void send_piece(struct channel *, uint32_t part, const void *data, size_t size) {
    run.case_bytes += size;
    REQUIRE(!run.has_ended && data && part < SHADER_COUNT && run.case_bytes <= MOST_CASE_BYTES);
}

/* A case that was read can be replayed. */
static void check_case(const struct description *about) {
    struct settings settings;
    REQUIRE(!find_description_fault(about));
    REQUIRE(read_settings(about, &settings));
}

void send_record(struct channel *, const void *record, size_t size) {
    const struct pack_entry *entry = record;
    REQUIRE(!run.has_ended && size == sizeof *entry && entry->kind <= ENTRY_ERROR);
    REQUIRE(memchr(entry->error, '\0', sizeof entry->error));
    REQUIRE((entry->kind == ENTRY_ERROR) == (entry->error[0] != '\0'));
    if (entry->kind == ENTRY_CASE)
        check_case(&entry->about);
    run.has_ended = entry->kind != ENTRY_CASE;
    run.case_bytes = 0;
}

static void read_pack(const uint8_t *bytes, size_t size) {
    memset(&run, 0, sizeof run);
    run.unread = bytes;
    run.left = size;
    parse_pack(&(int){}, nullptr);
    REQUIRE(run.has_ended);
}

static void read_text(const uint8_t *text, size_t size) {
    z_stream gzip = {.next_in = text, .avail_in = (uInt)size};
    REQUIRE(deflateInit2(&gzip, Z_NO_COMPRESSION, Z_DEFLATED, LEAST_GZIP_WINDOW, 1,
                         Z_DEFAULT_STRATEGY) == Z_OK);
    gzip.avail_out = (uInt)deflateBound(&gzip, size);
    uint8_t *file = malloc(gzip.avail_out);
    gzip.next_out = file;
    REQUIRE(deflate(&gzip, Z_FINISH) == Z_STREAM_END);
    read_pack(file, gzip.total_out);
    deflateEnd(&gzip);
    free(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 0 && data[0] == GZIP_FIRST_BYTE)
        read_pack(data, size);
    else
        read_text(data, size);
    return 0;
}
