#include "dxbc/container/container.h"

#include "dxbc/container/checksum.h"
#include "dxbc/container/chunks.h"

enum {
    HEADER_BYTES = 32,
    OFFSET_BYTES = 4,
    CHUNK_HEADER_BYTES = 8,
    LEVEL_9_PREFIX_BYTES = 16,
    MOST_CHUNKS = 256,
    /* A copy starts this large at most and grows as it fills, so a false size costs little. */
    FIRST_COPY_BYTES = 16 << 10,
    COPY_GROWTH = 4
};

/* The places of the header's fields. */
enum { AT_CHECKSUM = 4, AT_VERSION = 20, AT_SIZE = 24, AT_CHUNK_COUNT = 28 };

enum expect {
    EXPECT_HEADER,
    EXPECT_OFFSET,
    EXPECT_CHUNK,
    EXPECT_LEVEL_9,
    EXPECT_GAP,  /* Up to the next chunk, or the container's end. */
    EXPECT_COPY, /* These two last up to `span_end`. */
    EXPECT_TOKENS,
    EXPECT_NOTHING
};

struct damage {
    const struct chunk_role_rules *chunk;
    const char *cause;
    struct place location;
};

struct dxbc_container {
    struct dxbc_container_plan plan;
    struct diag *diag;
    enum expect expect;
    uint32_t offset, size; /* Of the next byte, and of the whole. */
    uint32_t stated_checksum[4];
    struct dxbc_checksum checksum;
    struct arena_bytes held;

    uint32_t *chunk_offsets; /* Sorted, with the container's end after the last. */
    uint32_t chunk_count, offsets_read, chunks_opened;
    uint32_t roles_seen; /* A bit for each. */
    /* Reported at the end, since in a container that turns out to hold DXIL it is no damage. */
    struct damage fatal;

    /* The chunk that is passing. */
    const struct chunk_kind *kind;
    uint32_t chunk_start, span_end;
    struct arena_bytes copy;
    dxbc_code_sink *sink;
    uint32_t level_9_bytes;

    sluice_container result;
};

struct dxbc_container *dxbc_container_create(const struct dxbc_container_plan *plan) {
    struct dxbc_container *container = ARENA_ARRAY(plan->arena, struct dxbc_container, 1);
    if (container) {
        *container = (struct dxbc_container){.plan = *plan, .diag = plan->arena->diag};
        dxbc_checksum_start(&container->checksum);
    }
    return container;
}

/* The diagnostic, placed at `offset`. The assembler keeps the place for text. */
static struct diag *diag_at(const struct dxbc_container *container, uint32_t offset) {
    if (container->diag->at.line == 0)
        container->diag->at.offset = offset;
    return container->diag;
}

static bool has_seen(const struct dxbc_container *container, enum chunk_role role) {
    return container->roles_seen >> role & 1;
}

static uint32_t table_end(const struct dxbc_container *container) {
    return HEADER_BYTES + container->chunk_count * OFFSET_BYTES;
}

static bool read_header(struct dxbc_container *container, struct reader header) {
    uint32_t magic = reader_u32(&header);
    for (size_t i = 0; i < COUNT_OF(container->stated_checksum); i++)
        container->stated_checksum[i] = reader_u32(&header);
    uint32_t version = reader_u32(&header);
    container->size = reader_u32(&header);
    container->chunk_count = reader_u32(&header);
    if (magic != DXBC_TAG('D', 'X', 'B', 'C'))
        return diag_fail(diag_at(container, 0), SLUICE_E_FORMAT, "not a DXBC container");
    if (version != 1)
        return diag_fail(diag_at(container, AT_VERSION), SLUICE_E_VERSION,
                         "unknown container version");
    if (container->chunk_count > MOST_CHUNKS)
        return diag_fail(diag_at(container, AT_CHUNK_COUNT), SLUICE_E_CONTAINER,
                         "the container has more than %u chunks", (unsigned)MOST_CHUNKS);
    if (container->size < table_end(container))
        return diag_fail(diag_at(container, AT_SIZE), SLUICE_E_CONTAINER,
                         "the container is smaller than its header");

    container->chunk_offsets =
        ARENA_ARRAY(container->plan.arena, uint32_t, container->chunk_count + 1);
    if (!container->chunk_offsets)
        return false;
    container->chunk_offsets[container->chunk_count] = container->size;
    container->expect = container->chunk_count > 0 ? EXPECT_OFFSET : EXPECT_GAP;
    return true;
}

static bool read_offset(struct dxbc_container *container, struct reader entry) {
    uint32_t offset = reader_u32(&entry);
    if (offset > container->size - CHUNK_HEADER_BYTES)
        return diag_fail(container->diag, SLUICE_E_CONTAINER, "a chunk lies outside the container");
    if (offset < table_end(container))
        return diag_fail(container->diag, SLUICE_E_CONTAINER,
                         "a chunk overlaps the container's header");
    uint32_t *sorted = container->chunk_offsets;
    uint32_t place = container->offsets_read++;
    for (; place > 0 && sorted[place - 1] > offset; place--)
        sorted[place] = sorted[place - 1];
    sorted[place] = offset;
    if (container->offsets_read == container->chunk_count)
        container->expect = EXPECT_GAP;
    return true;
}

/* Gives up on the passing chunk. Only metadata can be done without. */
static void drop_chunk(struct dxbc_container *container, const char *cause) {
    const struct chunk_role_rules *rules = &dxbc_chunk_roles[container->kind->role];
    container->expect = EXPECT_GAP;
    container->result.damaged |= rules->damage_flag;
    if (!container->fatal.cause && (!rules->damage_flag || container->plan.holds_input))
        container->fatal =
            (struct damage){rules, cause, diag_at(container, container->chunk_start)->at};
}

static void start_tokens(struct dxbc_container *container, dxbc_code_sink *sink, uint32_t size) {
    container->expect = EXPECT_TOKENS;
    container->sink = sink;
    container->span_end = container->offset + size;
}

/* Copies the first `size` bytes of the chunk. False if it will not. */
static bool start_copy(struct dxbc_container *container, uint32_t size) {
    if (size > dxbc_chunk_roles[container->kind->role].most_bytes) {
        drop_chunk(container, "it is too large");
        return false;
    }
    container->expect = EXPECT_COPY;
    container->span_end = container->chunk_start + CHUNK_HEADER_BYTES + size;
    container->copy = (struct arena_bytes){.capacity = min_u32(size, FIRST_COPY_BYTES)};
    container->copy.data = ARENA_ARRAY(container->plan.arena, char, container->copy.capacity);
    return container->copy.data != nullptr;
}

/* Whether the level-9 variant stands in for the code. */
static bool wants_one_program(const struct dxbc_container_plan *plan) {
    return plan->level_9 && plan->prefers_level_9 && !plan->holds_input;
}

static bool open_chunk(struct dxbc_container *container, uint32_t size) {
    const struct dxbc_container_plan *plan = &container->plan;
    enum chunk_role role = container->kind->role;
    container->expect = EXPECT_GAP;
    switch (role) {
    case CHUNK_CODE:
        if (!wants_one_program(plan) || !container->result.level_9)
            start_tokens(container, plan->code, size);
        return true;
    case CHUNK_LEVEL_9:
        container->expect = EXPECT_LEVEL_9;
        container->level_9_bytes = size;
        if (size < LEVEL_9_PREFIX_BYTES)
            drop_chunk(container, "its header is cut short");
        return true;
    case CHUNK_DXIL:
    case CHUNK_BUNDLE:
        return !plan->holds_input ||
               diag_fail(container->diag, SLUICE_E_FORMAT,
                         "the container holds %s, which sluice cannot validate",
                         dxbc_chunk_roles[role].name);
    case CHUNK_UNKNOWN:
        return true;
    default:
        return start_copy(container, size);
    }
}

static bool read_chunk_header(struct dxbc_container *container, struct reader header) {
    container->chunk_start = container->offset - CHUNK_HEADER_BYTES;
    container->kind = dxbc_find_chunk(reader_u32(&header));
    uint32_t size = reader_u32(&header);
    enum chunk_role role = container->kind->role;
    if (size > container->size - container->offset)
        return diag_fail(container->diag, SLUICE_E_CONTAINER, "a chunk ends outside the container");
    if (container->offset + size > container->chunk_offsets[++container->chunks_opened])
        return diag_fail(container->diag, SLUICE_E_CONTAINER, "two chunks overlap");
    if (role < CHUNK_DXIL && has_seen(container, role))
        return diag_fail(container->diag, SLUICE_E_CONTAINER, "there is a second %s",
                         dxbc_chunk_roles[role].name);
    container->roles_seen |= 1U << role;
    return open_chunk(container, size);
}

/* The maps come before the tokens, and only they are copied. */
static bool read_level_9_prefix(struct dxbc_container *container, struct reader prefix) {
    struct reader fields = prefix;
    reader_skip(&fields, 8); /* The chunk's size again, and a version. */
    uint32_t token_bytes = reader_u32(&fields);
    uint32_t token_offset = reader_u32(&fields);
    if (token_offset < LEVEL_9_PREFIX_BYTES || token_bytes == 0 ||
        (uint64_t)token_offset + token_bytes > container->level_9_bytes)
        drop_chunk(container, "its tokens are outside the chunk");
    else if (start_copy(container, token_offset))
        container->copy.size = reader_copy(&prefix, container->copy.data, LEVEL_9_PREFIX_BYTES);
    container->level_9_bytes = token_bytes;
    return true;
}

static void finish_copy(struct dxbc_container *container) {
    const struct dxbc_container_plan *plan = &container->plan;
    struct chunk_parser parser = parser_over(container->copy, plan->arena);
    container->expect = EXPECT_GAP;
    if (!dxbc_read_chunk(&parser, container->kind, &container->result)) {
        if (parser.damage)
            drop_chunk(container, parser.damage);
    } else if (container->kind->role == CHUNK_LEVEL_9 && plan->level_9 &&
               !(wants_one_program(plan) && has_seen(container, CHUNK_CODE))) {
        start_tokens(container, plan->level_9, container->level_9_bytes);
    }
}

/* The take_* functions return the bytes needed if they ran short, and otherwise 0. */

static size_t take_copy(struct dxbc_container *container, struct reader *input) {
    struct arena_bytes *copy = &container->copy;
    size_t taken = reader_copy(input, copy->data + copy->size, copy->capacity - copy->size);
    copy->size += taken;
    container->offset += (uint32_t)taken;
    if (copy->size < copy->capacity)
        return 1;

    diag_at(container, container->chunk_start);
    size_t left = container->span_end - container->offset;
    if (left == 0) {
        finish_copy(container);
        return 0;
    }
    copy->capacity = min_size(copy->size * COPY_GROWTH, copy->size + left);
    char *grown = ARENA_ARRAY(container->plan.arena, char, copy->capacity);
    if (grown)
        copy->data = memcpy(grown, copy->data, copy->size);
    return 0;
}

static size_t take_tokens(struct dxbc_container *container, struct reader *input) {
    struct reader ahead = *input;
    size_t size = min_size(reader_left(input), container->span_end - container->offset);
    struct reader tokens = reader_part(&ahead, size);
    size_t needed = container->sink(container->plan.context, &tokens, container->offset);
    reader_skip(input, tokens.at);
    container->offset += (uint32_t)tokens.at;
    if (needed <= container->span_end - container->offset)
        return needed;
    container->expect = EXPECT_GAP;
    return 0;
}

static size_t take_gap(struct dxbc_container *container, struct reader *input) {
    uint32_t end = container->chunk_offsets[container->chunks_opened];
    size_t size = min_size(reader_left(input), end - container->offset);
    reader_skip(input, size);
    container->offset += (uint32_t)size;
    if (container->offset < end)
        return 1;
    container->expect = end == container->size ? EXPECT_NOTHING : EXPECT_CHUNK;
    return 0;
}

static size_t take_record(struct dxbc_container *container, struct reader *input, uint32_t size,
                          bool (*read)(struct dxbc_container *, struct reader)) {
    if (reader_left(input) < size)
        return size;
    diag_at(container, container->offset);
    container->offset += size;
    read(container, reader_part(input, size));
    return 0;
}

static size_t take_unit(struct dxbc_container *container, struct reader *input) {
    switch (container->expect) {
    case EXPECT_HEADER:
        return take_record(container, input, HEADER_BYTES, read_header);
    case EXPECT_OFFSET:
        return take_record(container, input, OFFSET_BYTES, read_offset);
    case EXPECT_CHUNK:
        return take_record(container, input, CHUNK_HEADER_BYTES, read_chunk_header);
    case EXPECT_LEVEL_9:
        return take_record(container, input, LEVEL_9_PREFIX_BYTES, read_level_9_prefix);
    case EXPECT_GAP:
        return take_gap(container, input);
    case EXPECT_COPY:
        return take_copy(container, input);
    case EXPECT_TOKENS:
        return take_tokens(container, input);
    default:
        return 1;
    }
}

/* `bytes` start at `offset` in the container. The checksum runs ahead of the decoder, so it may
 * have seen the first of them. */
static void offer_to_checksum(struct dxbc_container *container, struct reader bytes,
                              uint32_t offset) {
    uint32_t summed = DXBC_CHECKSUM_START + container->checksum.size;
    reader_skip(&bytes, summed - offset);
    size_t size = min_size(reader_left(&bytes), container->size - summed);
    dxbc_checksum_offer(&container->checksum, reader_part(&bytes, size));
}

size_t dxbc_container_decode(struct dxbc_container *container, struct reader *input) {
    struct reader start = *input;
    uint32_t offset = container->offset;
    size_t needed = container->expect == EXPECT_HEADER ? take_unit(container, input) : 0;
    if (needed == 0 && container->plan.verifies_checksum && !diag_failed(container->diag))
        offer_to_checksum(container, start, offset);
    while (needed == 0 && !diag_failed(container->diag))
        needed = take_unit(container, input);
    if (diag_failed(container->diag))
        return 1;
    dxbc_checksum_catch_up(&container->checksum);
    size_t taken = container->offset - offset;
    if (container->plan.holds_input)
        arena_append(container->plan.arena, &container->held, reader_take(&start, taken), taken);
    if (container->expect == EXPECT_NOTHING)
        reader_skip(input, reader_left(input));
    return needed;
}

struct dxbc_checksum *dxbc_container_checksum(struct dxbc_container *container) {
    return &container->checksum;
}

static bool check_code(const struct dxbc_container *container) {
    if (has_seen(container, CHUNK_CODE))
        return true;
    for (enum chunk_role role = CHUNK_DXIL; role < CHUNK_UNKNOWN; role++) {
        if (has_seen(container, role))
            return diag_fail(diag_at(container, 0), SLUICE_E_FORMAT,
                             "the container holds %s, not a shader of model 4 or 5",
                             dxbc_chunk_roles[role].name);
    }
    return diag_fail(diag_at(container, AT_CHUNK_COUNT), SLUICE_E_CONTAINER,
                     "the container has no code chunk");
}

static bool check_sum(struct dxbc_container *container) {
    return !container->plan.verifies_checksum ||
           dxbc_checksum_matches(&container->checksum, container->stated_checksum) ||
           diag_fail(diag_at(container, AT_CHECKSUM), SLUICE_E_CHECKSUM,
                     "the container's checksum does not match its contents");
}

static bool check_chunks(const struct dxbc_container *container) {
    const struct damage *damage = &container->fatal;
    if (!damage->cause)
        return true;
    container->diag->at = damage->location;
    return diag_fail(container->diag,
                     damage->chunk->damage_flag ? SLUICE_E_METADATA : SLUICE_E_CONTAINER,
                     "the %s is damaged: %s", damage->chunk->name, damage->cause);
}

const sluice_container *dxbc_container_finish(struct dxbc_container *container) {
    if (container->expect != EXPECT_NOTHING)
        diag_fail(diag_at(container, container->offset), SLUICE_E_TRUNCATED,
                  "truncated: the input ends before the container does");
    /* DXIL is often unsigned, and its name says more than a wrong checksum would. */
    if (diag_failed(container->diag) || !check_code(container) || !check_sum(container) ||
        !check_chunks(container))
        return nullptr;
    return &container->result;
}

uint32_t dxbc_container_size(const struct dxbc_container *container) {
    return container->size;
}

struct arena_bytes dxbc_container_held(const struct dxbc_container *container) {
    return container->held;
}
