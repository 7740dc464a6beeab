/* Assembled bytes, with a source map from their offsets to locations in the text. */
#ifndef SLUICE_ASSEMBLY_BUFFER_H
#define SLUICE_ASSEMBLY_BUFFER_H

#include "assembly/assembler.h"

/* The bytes from `start` to the next entry were assembled from the text at `location`. */
struct asm_map_entry {
    struct place location;
    uint32_t start;
};

/* Zero is empty. */
struct asm_buffer {
    struct arena_bytes bytes;
    struct arena_bytes source_map; /* struct asm_map_entry, sorted by `start`. */
};

static inline uint32_t asm_get_size(const struct asm_buffer *buffer) {
    return (uint32_t)buffer->bytes.size;
}

static inline size_t asm_get_entry_count(const struct asm_buffer *buffer) {
    return buffer->source_map.size / sizeof(struct asm_map_entry);
}

static inline const struct asm_map_entry *asm_get_entry(const struct asm_buffer *buffer,
                                                        size_t index) {
    return (const struct asm_map_entry *)(const void *)buffer->source_map.data + index;
}

/* Maps the bytes that are appended next to `location`. These three return false after an error. */
bool asm_mark_location(struct arena *arena, struct asm_buffer *buffer, struct place location);
bool asm_append_bytes(struct arena *arena, struct asm_buffer *buffer, struct reader bytes);
bool asm_append_tokens(struct arena *arena, struct asm_buffer *buffer, const uint32_t *tokens,
                       uint32_t count);

/* Overwrites the four bytes at `offset`. */
void asm_patch_token(const struct asm_buffer *buffer, uint32_t offset, uint32_t token);

/* Removes the bytes from `size` on, and their source map entries. */
void asm_truncate_buffer(struct asm_buffer *buffer, uint32_t size);

/* The bytes from `start` up to `end`. */
struct reader asm_get_range(const struct asm_buffer *buffer, uint32_t start, uint32_t end);

/* The source map must not be empty. */
struct place asm_find_location(const struct asm_buffer *buffer, uint32_t offset);

/* Calls `sink` once for each source map entry in the range, with `diag` at its location. */
void asm_send_range(const struct asm_buffer *buffer, uint32_t start, uint32_t end,
                    struct asm_sink sink, struct diag *diag);

#endif
