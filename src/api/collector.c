#include "api/collector.h"

#include <string.h>

enum {
    HEAD_ROOM = 4096,
    WINDOW = WRITER_CHUNK + WRITER_LINE,
    LEAST_CAPACITY = 20 << 10,
    EXPANSION = 12, /* Few outputs are more times longer than their input. */
    LONGEST_GUESSED = 64 << 10,
    AMPLE_MEMORY = 16 << 20
};

/* So that ASan sees a line that passes its room. */
static void forbid_the_rest(const struct arena_bytes *bytes) {
    FORBID_MEMORY(bytes->data + bytes->size, bytes->capacity - bytes->size);
    (void)bytes;
}

static void move_writer(const struct collector *collector) {
    char *end = collector->bytes.data + collector->bytes.size;
    ALLOW_MEMORY(end, WINDOW);
    collector->writer->buffer = collector->writer->cursor = end;
}

static int collect(void *context, sluice_section section, [[maybe_unused]] const char *data,
                   size_t size) {
    struct collector *collector = context;
    struct arena_bytes *bytes = &collector->bytes;
    bytes->size += size;
    collector->head_size += section == SLUICE_SECTION_HEAD ? size : 0;
    if (bytes->capacity - bytes->size < WINDOW) {
        if (!arena_grow(collector->arena, bytes, WINDOW))
            return 1;
        forbid_the_rest(bytes);
    }
    move_writer(collector);
    return 0;
}

/* Each growth copies everything, so where memory is cheap there is room from the start. */
void start_collector(struct collector *collector, struct arena *arena, struct writer *writer,
                     size_t input_size) {
    size_t capacity = LEAST_CAPACITY;
    if (!arena->source.buffer && arena->source.limit >= AMPLE_MEMORY)
        capacity += EXPANSION * min_size(input_size, LONGEST_GUESSED);
    char *data = ARENA_ARRAY(arena, char, capacity);
    *collector = (struct collector){arena, writer, {data, HEAD_ROOM, capacity}, 0};
    if (!data)
        return;
    writer->callback = collect;
    writer->context = collector;
    forbid_the_rest(&collector->bytes);
    move_writer(collector);
}

sluice_output join_collected(struct collector *collector, const struct diag *diag) {
    if (diag_failed(diag))
        return (sluice_output){nullptr, 0};
    struct arena_bytes *bytes = &collector->bytes;
    size_t head_size = collector->head_size;
    size_t size = bytes->size - HEAD_ROOM, body_at = HEAD_ROOM;
    if (head_size > HEAD_ROOM) {
        if (!arena_reserve(collector->arena, bytes, head_size - HEAD_ROOM + 1))
            return (sluice_output){nullptr, 0};
        ALLOW_MEMORY(bytes->data + bytes->size, bytes->capacity - bytes->size);
        body_at = head_size;
        memmove(bytes->data + body_at, bytes->data + HEAD_ROOM, size);
    }
    char *start = bytes->data + body_at - head_size;
    memcpy(start, start + size, head_size);
    start[size] = '\0';
    return (sluice_output){start, size};
}
