#include "assembly/buffer.h"

#include "assembly/parser.h"

/* Far enough below 4 GiB that no size in a container overflows. */
enum { MAX_BUFFER_BYTES = 1 << 30 };

bool asm_mark_location(struct arena *arena, struct asm_buffer *buffer, struct place location) {
    struct asm_map_entry entry = {location, asm_get_size(buffer)};
    return arena_append(arena, &buffer->source_map, &entry, sizeof entry);
}

bool asm_append_bytes(struct arena *arena, struct asm_buffer *buffer, struct reader bytes) {
    size_t size = reader_left(&bytes);
    if (size > MAX_BUFFER_BYTES - buffer->bytes.size)
        return diag_fail(arena->diag, SLUICE_E_LIMIT, "the assembled bytes exceed 1 GiB");
    return arena_append(arena, &buffer->bytes, reader_take(&bytes, size), size);
}

bool asm_append_tokens(struct arena *arena, struct asm_buffer *buffer, const uint32_t *tokens,
                       uint32_t count) {
    char bytes[4 * ASM_MOST_TOKENS];
    return asm_append_bytes(arena, buffer,
                            reader_over(bytes, asm_put_tokens(bytes, tokens, count)));
}

void asm_patch_token(const struct asm_buffer *buffer, uint32_t offset, uint32_t token) {
    asm_put_token(buffer->bytes.data + offset, token);
}

void asm_truncate_buffer(struct asm_buffer *buffer, uint32_t size) {
    size_t count = asm_get_entry_count(buffer);
    while (count > 0 && asm_get_entry(buffer, count - 1)->start >= size)
        count--;
    buffer->source_map.size = count * sizeof(struct asm_map_entry);
    buffer->bytes.size = size;
}

struct reader asm_get_range(const struct asm_buffer *buffer, uint32_t start, uint32_t end) {
    struct reader prefix = reader_over(buffer->bytes.data, end);
    reader_skip(&prefix, start);
    return reader_part(&prefix, end - start);
}

/* The index of the last entry that starts at or before `offset`. */
static size_t find_entry(const struct asm_buffer *buffer, uint32_t offset) {
    size_t low = 0, high = asm_get_entry_count(buffer);
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (asm_get_entry(buffer, middle)->start <= offset)
            low = middle;
        else
            high = middle;
    }
    return low;
}

struct place asm_find_location(const struct asm_buffer *buffer, uint32_t offset) {
    return asm_get_entry(buffer, find_entry(buffer, offset))->location;
}

void asm_send_range(const struct asm_buffer *buffer, uint32_t start, uint32_t end,
                    struct asm_sink sink, struct diag *diag) {
    size_t count = asm_get_entry_count(buffer);
    for (size_t i = find_entry(buffer, start); start < end && !diag_failed(diag); i++) {
        uint32_t next = i + 1 < count ? min_u32(asm_get_entry(buffer, i + 1)->start, end) : end;
        diag->at = asm_get_entry(buffer, i)->location;
        sink.take(sink.context, (const uint8_t *)buffer->bytes.data + start, next - start);
        start = next;
    }
}
