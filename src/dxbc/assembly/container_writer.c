#include "dxbc/assembly/container_writer.h"

#include "assembly/tags.h"
#include "dxbc/assembly/signature_writer.h"
#include "dxbc/container/checksum.h"

enum { CHECKSUM_OFFSET = 4, HEADER_TOKENS = 8, CODE_HEADER_BYTES = 8 };

/* A range of bytes of the container. */
struct segment {
    const struct asm_buffer *buffer;
    uint32_t start, end;
};

struct container_writer {
    const struct dxbc_assembler *assembler;
    struct arena *arena;
    struct asm_buffer *buffer;
    uint32_t version;
    uint32_t role_mask;               /* A bit for the enum chunk_role of each directive. */
    uint32_t size;                    /* Of the segments. */
    struct arena_bytes segments;      /* struct segment, in order, after the container's header. */
    struct arena_bytes chunk_offsets; /* uint32_t, from the end of the container's header. */
};

static void add_segment(struct container_writer *writer, struct segment segment) {
    writer->size += segment.end - segment.start;
    arena_append(writer->arena, &writer->segments, &segment, sizeof segment);
}

/* Starts a chunk with `data_size` bytes after `count` tokens of `prefix`. */
static void begin_chunk(struct container_writer *writer, uint32_t tag, struct place location,
                        const uint32_t *prefix, uint32_t count, uint32_t data_size) {
    const uint32_t header[] = {tag, 4 * count + data_size};
    uint32_t start = asm_get_size(writer->buffer);
    arena_append(writer->arena, &writer->chunk_offsets, &writer->size, sizeof writer->size);
    asm_mark_location(writer->arena, writer->buffer, location);
    asm_append_tokens(writer->arena, writer->buffer, header, COUNT_OF(header));
    asm_append_tokens(writer->arena, writer->buffer, prefix, count);
    add_segment(writer, (struct segment){writer->buffer, start, asm_get_size(writer->buffer)});
}

static void add_data_chunk(struct container_writer *writer, uint32_t tag, struct place location,
                           uint32_t start, uint32_t end) {
    begin_chunk(writer, tag, location, nullptr, 0, end - start);
    add_segment(writer, (struct segment){writer->buffer, start, end});
}

/* The data of `block` follows the code. */
static void add_code_chunk(struct container_writer *writer, const struct asm_block *block) {
    const struct asm_buffer *code = &writer->assembler->code;
    uint32_t size = asm_get_size(code);
    const uint32_t prefix[] = {writer->version, (CODE_HEADER_BYTES + size) / 4};
    begin_chunk(writer, block->tag, writer->assembler->version_place, prefix, COUNT_OF(prefix),
                size + block->end - block->start);
    add_segment(writer, (struct segment){code, 0, size});
    add_segment(writer, (struct segment){writer->buffer, block->start, block->end});
}

/* The rows of a table, with `use_mask` as a container stores it. */
static sluice_signature convert_table(const struct container_writer *writer,
                                      enum dxbc_table table) {
    const struct dxbc_rows *rows = &writer->assembler->signatures.tables[table];
    uint32_t count = dxbc_row_count(rows);
    sluice_signature_element *elements =
        ARENA_ARRAY(writer->arena, sluice_signature_element, count);
    for (uint32_t i = 0; elements && i < count; i++) {
        elements[i] = *dxbc_row(rows, i);
        elements[i].use_mask = dxbc_convert_use(writer->version, table, elements[i].use_mask);
    }
    return (sluice_signature){elements ? count : 0, elements};
}

/* Whether the data of `block` is a valid signature, and its elements do not give `encoding`. */
static bool is_signature_edited(const struct container_writer *writer,
                                const struct asm_block *block, struct reader encoding) {
    struct arena_bytes data = {writer->buffer->bytes.data + block->start, block->end - block->start,
                               0};
    struct chunk_parser parser = parser_over(data, writer->arena);
    sluice_signature stored;
    return dxbc_read_signature(&parser, dxbc_find_chunk(block->tag)->extras, &stored) &&
           !dxbc_are_bytes_equal(dxbc_encode_signature(writer->arena, &stored, block->tag),
                                 encoding);
}

/* The table defines the signature. The data of `block` only preserves another encoding of it. */
static void add_signature(struct container_writer *writer, enum dxbc_table table,
                          const struct asm_block *block) {
    struct place heading = writer->assembler->signatures.tables[table].heading;
    sluice_signature signature = convert_table(writer, table);
    uint32_t tag = dxbc_select_signature_tag(&signature, table, writer->version, block->tag);
    struct reader encoding = dxbc_encode_signature(writer->arena, &signature, tag);
    if (block->end > block->start &&
        (!heading.line || (tag == block->tag && !is_signature_edited(writer, block, encoding)))) {
        add_data_chunk(writer, block->tag, block->location, block->start, block->end);
        return;
    }
    struct place location = heading.line ? heading : writer->assembler->version_place;
    uint32_t start = asm_get_size(writer->buffer);
    asm_mark_location(writer->arena, writer->buffer, location);
    asm_append_bytes(writer->arena, writer->buffer, encoding);
    add_data_chunk(writer, tag, location, start, asm_get_size(writer->buffer));
}

static bool is_stale(const struct container_writer *writer, const struct asm_block *block) {
    uint32_t hash = writer->assembler->code_hash;
    if (block->scope == ASM_SCOPE_LEVEL_9)
        hash ^= writer->assembler->level_9_hash;
    return asm_has_attribute(block, ASM_ATTRIBUTE_CODE) &&
           block->attributes[ASM_ATTRIBUTE_CODE] != hash;
}

/* A chunk that describes other code is omitted; but some profiles run a level-9 variant. */
static void add_directive(struct container_writer *writer, const struct asm_block *block) {
    enum dxbc_table table = dxbc_get_chunk_table(block->tag);
    writer->arena->diag->at = block->location;
    if (block->scope == ASM_SCOPE_GAP)
        add_segment(writer, (struct segment){writer->buffer, block->start, block->end});
    else if (dxbc_find_chunk(block->tag)->role == CHUNK_CODE)
        add_code_chunk(writer, block);
    else if (table < DXBC_TABLE_COUNT)
        add_signature(writer, table, block);
    else if (!is_stale(writer, block))
        add_data_chunk(writer, block->tag, block->location, block->start, block->end);
    else if (block->tag == ASM_TAG_LEVEL_9)
        diag_fail(
            writer->arena->diag, SLUICE_E_METADATA,
            "the code or its level-9 variant was edited: make the two match and delete code=, "
            "or delete the variant");
}

/* A listing that names its code chunk names all of its chunks, unless a table was added to it. */
static void add_default_chunks(struct container_writer *writer) {
    bool names_code = writer->role_mask >> CHUNK_CODE & 1;
    for (enum dxbc_table table = 0; table < DXBC_TABLE_COUNT; table++) {
        const struct dxbc_rows *rows = &writer->assembler->signatures.tables[table];
        bool is_default =
            table != DXBC_PATCH_TABLE || dxbc_has_patches(writer->version) || rows->heading.line;
        bool is_added = rows->heading.line && dxbc_row_count(rows) > 0;
        if (!(writer->role_mask >> (CHUNK_INPUTS + (uint32_t)table) & 1) &&
            (names_code ? is_added : is_default))
            add_signature(writer, table, &(struct asm_block){});
    }
    if (!names_code)
        add_code_chunk(writer,
                       &(struct asm_block){.tag = dxbc_get_default_code_tag(writer->version)});
}

/* The checksum is zero until patch_checksum(). */
static struct segment append_header(struct container_writer *writer) {
    const uint32_t *offsets = (const void *)writer->chunk_offsets.data;
    uint32_t count = (uint32_t)(writer->chunk_offsets.size / sizeof *offsets);
    uint32_t start = asm_get_size(writer->buffer), size = 4 * (HEADER_TOKENS + count);
    const uint32_t header[HEADER_TOKENS] = {DXBC_TAG('D', 'X', 'B', 'C'), 0,    0, 0, 0, 1,
                                            size + writer->size,          count};
    asm_mark_location(writer->arena, writer->buffer, writer->assembler->version_place);
    asm_append_tokens(writer->arena, writer->buffer, header, HEADER_TOKENS);
    for (uint32_t i = 0; i < count; i++)
        asm_append_tokens(writer->arena, writer->buffer, &(uint32_t){size + offsets[i]}, 1);
    return (struct segment){writer->buffer, start, start + size};
}

static void patch_checksum(struct segment header, const struct segment *segments, size_t count) {
    struct dxbc_checksum checksum;
    dxbc_checksum_start(&checksum);
    dxbc_checksum_add(&checksum,
                      asm_get_range(header.buffer, header.start + DXBC_CHECKSUM_START, header.end));
    for (size_t i = 0; i < count; i++)
        dxbc_checksum_add(&checksum,
                          asm_get_range(segments[i].buffer, segments[i].start, segments[i].end));
    dxbc_checksum_finish(&checksum);
    for (uint32_t i = 0; i < COUNT_OF(checksum.state); i++)
        asm_patch_token(header.buffer, header.start + CHECKSUM_OFFSET + 4 * i, checksum.state[i]);
}

void dxbc_write_container(const struct dxbc_assembler *assembler, struct asm_directives *directives,
                          uint32_t version, struct asm_sink sink) {
    struct container_writer writer = {.assembler = assembler,
                                      .arena = directives->arena,
                                      .buffer = &directives->buffer,
                                      .version = version};
    struct diag *diag = writer.arena->diag;
    const struct asm_block *blocks = (const void *)directives->chunks.data;
    size_t block_count = directives->chunks.size / sizeof *blocks;
    for (size_t i = 0; i < block_count && !diag_failed(diag); i++) {
        enum chunk_role role = dxbc_find_chunk(blocks[i].tag)->role;
        if (role < CHUNK_DXIL && (writer.role_mask >> role & 1)) {
            diag->at = blocks[i].location;
            diag_fail(diag, SLUICE_E_CONTAINER, "there is a second %s",
                      dxbc_chunk_roles[role].name);
            return;
        }
        writer.role_mask |= 1U << role;
        add_directive(&writer, &blocks[i]);
    }
    add_default_chunks(&writer);
    struct segment header = append_header(&writer);
    if (diag_failed(diag))
        return;

    const struct segment *segments = (const void *)writer.segments.data;
    size_t segment_count = writer.segments.size / sizeof *segments;
    patch_checksum(header, segments, segment_count);
    asm_send_range(header.buffer, header.start, header.end, sink, diag);
    for (size_t i = 0; i < segment_count; i++)
        asm_send_range(segments[i].buffer, segments[i].start, segments[i].end, sink, diag);
}
