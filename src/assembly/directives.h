/* The directives of a listing, which assemble everything that is not a shader instruction:
 *
 *     .name ["TAG"] [attribute=number]... [{ contents }]
 *
 * docs/assembly.md has the syntax. */
#ifndef SLUICE_ASSEMBLY_DIRECTIVES_H
#define SLUICE_ASSEMBLY_DIRECTIVES_H

#include "assembly/buffer.h"
#include "assembly/parser.h"

enum { ASM_MAX_BLOCK_DEPTH = 8 };

/* What a statement is inside of. The first four are the top level of the text. */
enum asm_scope {
    ASM_SCOPE_START,
    ASM_SCOPE_D3D9,
    ASM_SCOPE_DXBC,
    ASM_SCOPE_END, /* After an effect. */
    ASM_SCOPE_EFFECT,
    ASM_SCOPE_SHADER,
    ASM_SCOPE_TRAILER,
    ASM_SCOPE_COMMENT,
    ASM_SCOPE_LITERALS,
    ASM_SCOPE_INSTRUCTIONS,
    ASM_SCOPE_CUSTOM_DATA,
    ASM_SCOPE_STATEMENT,
    ASM_SCOPE_CHUNK,
    ASM_SCOPE_GAP,
    ASM_SCOPE_LEVEL_9,
    ASM_SCOPE_COUNT
};

enum asm_attribute {
    ASM_ATTRIBUTE_SIZE,
    ASM_ATTRIBUTE_CODE,
    ASM_ATTRIBUTE_CLASS,
    ASM_ATTRIBUTE_VERSION,
    ASM_ATTRIBUTE_COUNT
};

struct asm_block {
    enum asm_scope scope;
    struct place location;
    uint32_t tag;
    uint32_t start, end; /* In the buffer. */
    uint32_t data_size;  /* Bytes of numbers and strings, without those of nested blocks. */
    uint32_t item_count; /* Literals, preshader instructions or shaders. */
    uint32_t attribute_mask;
    uint32_t attributes[ASM_ATTRIBUTE_COUNT];
    bool has_contents; /* The directive has braces. */
    bool has_end_token;
};

/* Zero but for `arena` at the start of the text. */
struct asm_directives {
    struct arena *arena;
    enum asm_scope top_level;
    uint32_t outer_version; /* The parser's version outside the open .shader. */
    uint32_t depth;
    struct asm_block blocks[ASM_MAX_BLOCK_DEPTH];
    struct asm_buffer buffer;
    struct arena_bytes chunks; /* A struct asm_block for each .chunk, .gap and .level9. */
};

static inline enum asm_scope asm_get_scope(const struct asm_directives *directives) {
    return directives->depth > 0 ? directives->blocks[directives->depth - 1].scope
                                 : directives->top_level;
}

static inline bool asm_has_attribute(const struct asm_block *block, enum asm_attribute attribute) {
    return block->attribute_mask >> attribute & 1;
}

/* Whether a statement that starts with `first` belongs to asm_parse_directive(). */
bool asm_is_directive(const struct asm_directives *directives, const struct asm_lexeme *first);

/* Parses a directive, a closing brace or one item of a block. Returns the block if this closed a
 * .comment, .custom_data or .statement at the top level, whose bytes the caller moves into the
 * code. */
const struct asm_block *asm_parse_directive(struct asm_directives *directives,
                                            struct asm_parser *parser);

/* At the end of the text. False, with a diagnostic, if a block is open. */
bool asm_check_blocks_closed(const struct asm_directives *directives);

#endif
