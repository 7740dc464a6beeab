#include "dxbc/container/parser.h"

/* A compiler shares only short names and the member lists of a few structs. */
enum { BASE_BUDGET = 64 << 10, BUDGET_PER_BYTE = 8 };

struct chunk_parser parser_over(struct arena_bytes chunk, struct arena *arena) {
    return (struct chunk_parser){.chunk = reader_over(chunk.data, chunk.size),
                                 .arena = arena,
                                 .budget = BASE_BUDGET + chunk.size * BUDGET_PER_BYTE};
}

static bool spend(struct chunk_parser *parser, size_t size) {
    if (size > parser->budget)
        return parser_damaged(parser, "its entries share too much");
    parser->budget -= size;
    return true;
}

const char *parser_name(struct chunk_parser *parser, uint32_t offset) {
    struct reader text = reader_at(&parser->chunk, offset);
    const char *name = reader_string(&text, SLUICE_LONGEST_NAME);
    if (!name)
        parser_damaged(parser, "a name is outside the chunk or too long");
    return name && spend(parser, text.at - offset) ? name : nullptr;
}

bool parser_list(struct chunk_parser *parser, uint32_t offset, uint32_t count, uint32_t size,
                 struct reader *list) {
    *list = reader_at(&parser->chunk, offset);
    if ((uint64_t)count * size > reader_left(list))
        return parser_damaged(parser, "an entry is outside the chunk");
    return spend(parser, (size_t)count * size);
}

void *parser_array(struct chunk_parser *parser, uint32_t offset, uint32_t count, uint32_t size,
                   struct reader *list, size_t object_size) {
    if (!parser_is_sound(parser) || !parser_list(parser, offset, count, size, list))
        return nullptr;
    return arena_allocate(parser->arena, count, object_size);
}
