#include "cli/source.h"

#include <errno.h>

#include "cli/worker.h"

enum { CHUNK_BYTES = 1 << 16 };

size_t read_chunk(struct source *source) {
    size_t start = source->bytes.size;
    ssize_t count =
        read_some(source->descriptor, buffer_extend(&source->bytes, CHUNK_BYTES), CHUNK_BYTES);
    if (count < 0)
        source->error = errno;
    buffer_truncate(&source->bytes, start + (count > 0 ? (size_t)count : 0));
    return source->bytes.size - start;
}

void read_remaining(struct source *source, const sluice_limits *limits) {
    uint32_t max_size = limits->input_bytes ? limits->input_bytes : SLUICE_DEFAULT_INPUT_BYTES;
    while (source->bytes.size <= max_size && read_chunk(source) > 0)
        continue;
}
