/* A DXBC container: the signature tables, the code, and then a directive for each chunk. */
#include "assembly/code_hash.h"
#include "assembly/parser.h"
#include "assembly/tags.h"
#include "dxbc/assembly/listing.h"
#include "dxbc/assembly/names.h"
#include "dxbc/assembly/signature_writer.h"
#include "dxbc/code.h"
#include "listing/printer.h"

enum { SIZE_OFFSET = 24, TOKEN_BYTES = 4, CODE_HEADER_BYTES = 8 };

struct chunk {
    uint32_t tag;
    struct reader gap; /* The bytes between the previous chunk and this one. */
    struct reader data;
    bool is_generated; /* The assembler makes exactly `data` from the text. */
};

/* Hashes the statements that are written to `writer`, and copies them to `destination`. */
struct hasher {
    struct writer writer;
    struct writer *destination; /* May be null. */
    uint32_t hash;
    char buffer[WRITER_CHUNK + WRITER_LINE];
};

struct container_listing {
    struct listing *listing;
    const sluice_container *container;
    struct hasher *hasher;
    struct chunk *chunks; /* In the order of the file. */
    uint32_t chunk_count;
    struct reader last_gap;
    uint32_t version, code_hash;
};

static int hash_text(void *context, sluice_section, const char *data, size_t size) {
    struct hasher *hasher = context;
    hasher->hash = asm_hash_text(hasher->hash, reader_over(data, size));
    if (hasher->destination)
        writer_bytes(hasher->destination, data, size);
    return 0;
}

static void start_hasher(struct hasher *hasher, struct diag *diag, struct writer *destination) {
    hasher->writer = (struct writer){.cursor = hasher->buffer,
                                     .buffer = hasher->buffer,
                                     .diag = diag,
                                     .callback = hash_text,
                                     .context = hasher,
                                     .limit = SIZE_MAX};
    hasher->destination = destination;
    hasher->hash = ASM_INITIAL_HASH;
}

/* The least of `count` offsets that is not before `start`. */
static uint32_t find_next_offset(struct reader offsets, uint32_t count, size_t start) {
    uint32_t next = UINT32_MAX;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t offset = reader_u32(&offsets);
        next = offset >= start ? min_u32(next, offset) : next;
    }
    return next;
}

static bool is_generated_signature(const struct container_listing *state,
                                   const struct chunk *chunk) {
    enum dxbc_table table = dxbc_get_chunk_table(chunk->tag);
    return table < DXBC_TABLE_COUNT &&
           dxbc_are_bytes_equal(chunk->data,
                                dxbc_encode_signature(state->listing->arena,
                                                      dxbc_get_signature(state->container, table),
                                                      chunk->tag));
}

static bool read_chunks(struct container_listing *state, struct reader bytes) {
    struct reader offsets = reader_at(&bytes, SIZE_OFFSET);
    struct reader file = reader_part(&bytes, reader_u32(&offsets));
    state->chunk_count = reader_u32(&offsets);
    state->chunks = ARENA_ARRAY(state->listing->arena, struct chunk, state->chunk_count);
    reader_skip(&file, offsets.at + (size_t)TOKEN_BYTES * state->chunk_count);
    for (uint32_t i = 0; state->chunks && i < state->chunk_count; i++) {
        struct chunk *chunk = &state->chunks[i];
        chunk->gap =
            reader_part(&file, find_next_offset(offsets, state->chunk_count, file.at) - file.at);
        chunk->tag = reader_u32(&file);
        chunk->data = reader_part(&file, reader_u32(&file));
        chunk->is_generated = is_generated_signature(state, chunk);
    }
    state->last_gap = file;
    return state->chunks != nullptr;
}

/* Custom data, which has no other syntax, or a declaration in the long encoding, which may exceed
 * the 127 tokens that the assembler parses. */
static void print_encoded_statement(struct listing *listing, struct reader statement) {
    struct reader payload = statement;
    uint32_t token = reader_u32(&payload);
    char *at = listing_begin_line(listing);
    reader_skip(&payload, TOKEN_BYTES);
    if (dxbc_number(token) == DXBC_OP_CUSTOMDATA) {
        at = put_u32(PUT(at, ".custom_data class="), token >> DXBC_CONTROLS_SHIFT);
        listing_print_data_block(listing, at, payload);
    } else {
        at = put_string(PUT(at, "// "), dxbc_opcodes[dxbc_number(token)].name);
        listing_print_data_block(listing, PUT(at, "\n.statement"), statement);
    }
}

/* Decodes `statement` without printing or hashing its text. */
static void decode_silently(struct hasher *hasher, struct dxbc_code *code,
                            struct reader statement) {
    struct writer *destination = hasher->destination;
    writer_flush(&hasher->writer);
    uint32_t hash = hasher->hash;
    hasher->destination = nullptr;
    dxbc_code_decode(code, &statement, 0);
    writer_flush(&hasher->writer);
    hasher->destination = destination;
    hasher->hash = hash;
}

static void print_statement(const struct container_listing *state, struct dxbc_code *code,
                            struct reader *tokens) {
    struct reader ahead = *tokens;
    uint32_t token = reader_u32(&ahead);
    bool is_long = dxbc_has_length_token(token);
    size_t length = is_long ? reader_u32(&ahead) : dxbc_length(token);
    struct reader statement = reader_part(tokens, length * TOKEN_BYTES);
    if (dxbc_number(token) == DXBC_OP_CUSTOMDATA ? dxbc_is_skipped_custom_data(token) : is_long) {
        decode_silently(state->hasher, code, statement);
        print_encoded_statement(state->listing, statement);
    } else {
        dxbc_code_decode(code, &statement, 0);
    }
}

/* Leaves in `chunk` the bytes that follow the code. */
static void print_code(struct container_listing *state, struct chunk *chunk) {
    struct listing *listing = state->listing;
    struct d3d9_standalone *standalone = listing->standalone;
    struct hasher *hasher = state->hasher;
    struct dxbc_checksum checksum;
    struct reader ahead = chunk->data;
    state->version = reader_u32(&ahead);
    struct reader tokens = reader_part(&chunk->data, (size_t)reader_u32(&ahead) * TOKEN_BYTES);
    chunk->is_generated = reader_left(&chunk->data) == 0;

    dxbc_list_signatures(listing->writer, state->version, state->container);
    start_hasher(hasher, listing->arena->diag, listing->writer);
    dxbc_list_version(&hasher->writer, state->version);
    dxbc_checksum_start(&checksum);
    d3d9_start_standalone(standalone, listing->arena, listing->options, nullptr);
    struct dxbc_code *code =
        dxbc_code_create(&standalone->program, &standalone->reflection, &hasher->writer, &checksum);
    struct reader header = reader_part(&tokens, CODE_HEADER_BYTES);
    if (code)
        dxbc_code_decode(code, &header, 0);
    while (reader_left(&tokens) > 0 && !diag_failed(listing->arena->diag))
        print_statement(state, code, &tokens);
    writer_flush(&hasher->writer);
    state->code_hash = hasher->hash;
}

/* Hashes the instructions of a level-9 shader. False if the shader is invalid, which is no error:
 * the container is accepted without it. */
static bool hash_level_9(const struct container_listing *state, struct reader shader) {
    const struct listing *listing = state->listing;
    struct d3d9_standalone *standalone = listing->standalone;
    struct diag diag;
    diag_reset(&diag);
    start_hasher(state->hasher, &diag, nullptr);
    d3d9_start_standalone(standalone, listing->arena, listing->options, &state->hasher->writer);
    standalone->program.diag = &diag;
    standalone->front.is_level_9 = true;
    struct reader version = reader_part(&shader, TOKEN_BYTES);
    d3d9_decode(&standalone->front, &version);
    if (standalone->front.expect != D3D9_INSTRUCTION)
        return false;
    d3d9_write_head(&standalone->front);
    d3d9_decode(&standalone->front, &shader);
    if (!diag_failed(&diag) && !diag_failed(listing->arena->diag))
        d3d9_finish(&standalone->front);
    writer_flush(&state->hasher->writer);
    if (diag.first.code >= SLUICE_E_LIMIT)
        diag_fail(listing->arena->diag, diag.first.code, "in the level-9 variant, %s",
                  diag.first.message);
    return !diag_failed(&diag);
}

static char *put_code_hash(char *at, uint32_t hash) {
    return put_hex(PUT(at, " code=0x"), hash, 8);
}

/* Comments that decode the main register maps, which are printed as data. */
static void print_map_comments(const struct listing *listing, const sluice_level_9 *maps) {
    for (uint32_t i = 0; i < maps->constant_count; i++) {
        const sluice_level_9_constant *map = &maps->constants[i];
        char *at = put_u32(PUT(listing_begin_line(listing), "// c"), map->first_register);
        at = put_u32(PUT(put_u32(PUT(at, " = cb"), map->buffer), "["), map->first_vector);
        listing_end_line(listing, put_u32(PUT(at, "], count "), map->count));
    }
    for (uint32_t i = 0; i < maps->sampler_count; i++) {
        const sluice_level_9_sampler *map = &maps->samplers[i];
        char *at = put_u32(PUT(listing_begin_line(listing), "// s"), map->register_index);
        at = put_u32(PUT(at, " = t"), map->texture);
        listing_end_line(listing, put_u32(PUT(at, " with s"), map->sampler));
    }
}

/* False if the chunk has to be printed as data. */
static bool print_level_9(const struct container_listing *state, struct reader data) {
    struct listing *listing = state->listing;
    uint32_t size = reader_u32(&data), version = reader_u32(&data);
    uint32_t shader_size = reader_u32(&data), shader_offset = reader_u32(&data);
    if (!state->container->level_9 || size != data.size)
        return false;
    struct reader maps = reader_part(&data, shader_offset - data.at);
    struct reader shader = reader_part(&data, shader_size);
    if (!hash_level_9(state, shader))
        return false;

    listing_end_line(listing, PUT(listing_begin_line(listing),
                                  "// After an edit, make the code and this variant match, and "
                                  "delete code=."));
    char *at = put_hex(PUT(listing_begin_line(listing), ".level9 version=0x"), version, 8);
    at = put_code_hash(at, state->code_hash ^ state->hasher->hash);
    at = put_u32(PUT(at, " size="), (uint32_t)(reader_left(&maps) + reader_left(&data)));
    listing_open_block(listing, at);
    print_map_comments(listing, state->container->level_9);
    listing_print_data(listing, maps);
    listing->is_level_9 = true;
    listing_print_nested_shader(listing, shader, 0);
    listing_print_data(listing, data);
    listing_close_block(listing);
    return true;
}

/* Statistics, debug information and other compilations of the shader. */
static bool describes_code(uint32_t tag) {
    static const uint32_t tags[] = {DXBC_TAG('S', 'T', 'A', 'T'), DXBC_TAG('S', 'D', 'B', 'G'),
                                    DXBC_TAG('S', 'P', 'D', 'B'), DXBC_TAG('X', 'N', 'A', 'S'),
                                    DXBC_TAG('X', 'N', 'A', 'P')};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        if (tags[i] == tag)
            return true;
    }
    return false;
}

static void print_gap(struct listing *listing, struct reader gap) {
    if (reader_left(&gap) > 0)
        listing_print_data_block(listing, PUT(listing_begin_line(listing), ".gap"), gap);
}

static void print_chunk(const struct container_listing *state, const struct chunk *chunk) {
    struct listing *listing = state->listing;
    char tag[TOKEN_BYTES];
    asm_put_token(tag, chunk->tag);
    print_gap(listing, chunk->gap);
    if (chunk->tag == ASM_TAG_LEVEL_9 && print_level_9(state, chunk->data))
        return;

    char *at = listing_begin_line(listing);
    if (describes_code(chunk->tag))
        at = PUT(at, "// Omitted if the code is edited.\n");
    else if (!chunk->is_generated && dxbc_get_chunk_table(chunk->tag) < DXBC_TABLE_COUNT)
        at = PUT(at, "// Rebuilt from the signature table if the two differ.\n");
    at = listing_put_string(PUT(at, ".chunk"), reader_over(tag, sizeof tag));
    if (describes_code(chunk->tag) || chunk->tag == ASM_TAG_LEVEL_9)
        at = put_code_hash(at, state->code_hash);
    if (chunk->is_generated)
        listing_end_line(listing, at);
    else
        listing_print_data_block(listing, at, chunk->data);
}

/* Whether the assembler makes this container from a text without chunk directives. */
static bool has_default_layout(const struct container_listing *state) {
    uint32_t table_count = dxbc_lists_patch_table(state->version, state->container)
                               ? DXBC_TABLE_COUNT
                               : DXBC_PATCH_TABLE;
    if (state->chunk_count != table_count + 1 || reader_left(&state->last_gap) > 0)
        return false;
    for (uint32_t i = 0; i <= table_count; i++) {
        const struct chunk *chunk = &state->chunks[i];
        uint32_t tag = i == table_count
                           ? dxbc_get_default_code_tag(state->version)
                           : dxbc_select_signature_tag(dxbc_get_signature(state->container, i), i,
                                                       state->version, 0);
        if (chunk->tag != tag || !chunk->is_generated || reader_left(&chunk->gap) > 0)
            return false;
    }
    return true;
}

void listing_print_container(struct listing *listing, struct reader bytes,
                             const sluice_container *container) {
    struct container_listing state = {.listing = listing,
                                      .container = container,
                                      .hasher = ARENA_ARRAY(listing->arena, struct hasher, 1)};
    if (!state.hasher || !read_chunks(&state, bytes))
        return;
    for (uint32_t i = 0; i < state.chunk_count; i++) {
        if (dxbc_find_chunk(state.chunks[i].tag)->role == CHUNK_CODE)
            print_code(&state, &state.chunks[i]);
    }
    if (has_default_layout(&state))
        return;
    listing_end_line(listing, listing_begin_line(listing));
    for (uint32_t i = 0; i < state.chunk_count && !diag_failed(listing->arena->diag); i++)
        print_chunk(&state, &state.chunks[i]);
    print_gap(listing, state.last_gap);
}
