/* The readers of the chunks that have offsets of their own. Each gets a copy of its chunk that
 * lives as long as its results, which point into it. */
#ifndef SLUICE_DXBC_CONTAINER_PARSER_H
#define SLUICE_DXBC_CONTAINER_PARSER_H

#include "base/arena.h"
#include "base/reader.h"

struct chunk_parser {
    struct reader chunk;
    struct arena *arena;
    /* Entries may share names, lists and defaults, so a small chunk can describe something huge.
     * Each use spends its bytes from this. */
    size_t budget;
    const char *damage; /* The first that was found. It stays null if only memory ran out. */
};

struct chunk_parser parser_over(struct arena_bytes chunk, struct arena *arena);

/* Returns false, so that a check can end in `return parser_damaged(...)`. */
static inline bool parser_damaged(struct chunk_parser *parser, const char *damage) {
    if (!parser->damage)
        parser->damage = damage;
    return false;
}

/* False after damage or SLUICE_E_MEMORY. */
static inline bool parser_is_sound(const struct chunk_parser *parser) {
    return !parser->damage && !diag_failed(parser->arena->diag);
}

/* Null after damage. */
const char *parser_name(struct chunk_parser *parser, uint32_t offset);

/* Finds `count` records of `size` bytes. The offset of an empty list does not matter. */
bool parser_list(struct chunk_parser *parser, uint32_t offset, uint32_t count, uint32_t size,
                 struct reader *list);

/* The same, with room for the results in `object_size` bytes each. Null after any failure. */
void *parser_array(struct chunk_parser *parser, uint32_t offset, uint32_t count, uint32_t size,
                   struct reader *list, size_t object_size);

/* What a signature's elements have besides the basic fields. */
enum { SIGNATURE_STREAM = 1, SIGNATURE_PRECISION = 2 };

/* These return false after damage or SLUICE_E_MEMORY, and then leave their result alone. */
bool dxbc_read_signature(struct chunk_parser *parser, uint32_t extras, sluice_signature *signature);
bool dxbc_read_definitions(struct chunk_parser *parser, sluice_container *container);
bool dxbc_read_linkage(struct chunk_parser *parser, sluice_container *container);

/* Gets what comes before the tokens. */
bool dxbc_read_level_9(struct chunk_parser *parser, sluice_container *container);

#endif
