/* DXBC containers: their chunks, and the instructions of their code. */
#include <string.h>

#include "dxbc/container/checksum.h"
#include "dxbc/opcodes.h"
#include "edit.h"
#include "knobs.h"
#include "mutator.h"

enum { AT_CHECKSUM = 4, AT_SIZE = 24, AT_CHUNK_COUNT = 28, AT_OFFSETS = 32 };
enum { CHUNK_HEADER = 8, CODE_HEADER = 8 };

static size_t chunk_count(const GString *container) {
    size_t room = container->len > AT_OFFSETS ? (container->len - AT_OFFSETS) / 4 : 0;
    return MIN(get_word(container, AT_CHUNK_COUNT), room);
}

/* A chunk's data. It is empty unless it lies within the container, after the table of chunks. */
static struct span chunk_at(const GString *container, size_t index) {
    size_t tag = get_word(container, AT_OFFSETS + 4 * index);
    struct span chunk = {tag + CHUNK_HEADER, get_word(container, tag + 4)};
    bool inside = tag >= AT_OFFSETS + 4 * chunk_count(container) &&
                  chunk.start + chunk.size <= container->len;
    return inside ? chunk : (struct span){0, 0};
}

/* `tag` may be the start of one. */
static struct span find_chunk(const GString *container, const char *tag) {
    for (size_t i = 0; i < chunk_count(container); i++) {
        struct span chunk = chunk_at(container, i);
        if (chunk.size > 0 &&
            memcmp(container->str + chunk.start - CHUNK_HEADER, tag, strlen(tag)) == 0)
            return chunk;
    }
    return (struct span){0, 0};
}

static struct span any_chunk(const GString *container) {
    return chunk_at(container, roll(chunk_count(container)));
}

/* Moves the chunks from `start` on. */
static void shift_offsets(GString *container, size_t count, size_t start, size_t by) {
    for (size_t at = AT_OFFSETS; at < AT_OFFSETS + 4 * count; at += 4) {
        if (get_word(container, at) >= start)
            set_word(container, at, get_word(container, at) + by);
    }
}

static void replace_in_chunk(GString *container, struct span chunk, struct span old,
                             const GString *new) {
    size_t count = chunk_count(container);
    replace_span(container, old, new);
    set_word(container, chunk.start - 4, chunk.size + new->len - old.size);
    shift_offsets(container, count, chunk.start, new->len - old.size);
}

/* It goes first or last, since the order decides what is known when the code is read. */
static void add_chunk(GString *container, const GString *donor) {
    struct span chunk = any_chunk(donor);
    size_t count = chunk_count(container), table_end = AT_OFFSETS + 4 * count;
    if (chunk.size == 0 || count == 0)
        return;
    size_t at = one_in(2) ? table_end : container->len, size = CHUNK_HEADER + chunk.size;
    g_string_insert_len(container, (gssize)at, donor->str + chunk.start - CHUNK_HEADER,
                        (gssize)size);
    shift_offsets(container, count, at, size);
    g_string_insert_len(container, (gssize)table_end, "next", 4);
    set_word(container, table_end, at);
    shift_offsets(container, count + 1, 0, 4);
    set_word(container, AT_CHUNK_COUNT, count + 1);
}

void mutate_chunk(GString *container, const char *tag, const GString *donor) {
    if (!tag && one_in(8)) {
        add_chunk(container, donor);
        return;
    }
    struct span chunk = tag ? find_chunk(container, tag) : any_chunk(container);
    if (chunk.size == 0)
        return;
    g_autoptr(GString) old = copy_span(container, chunk), new = copy_span(container, chunk);
    mutate_words(new, old);
    replace_in_chunk(container, chunk, chunk, new);
}

static struct span code_of(const GString *container) {
    struct span code = find_chunk(container, "SH");
    return code.size < CODE_HEADER
               ? (struct span){0, 0}
               : (struct span){code.start + CODE_HEADER, code.size - CODE_HEADER};
}

static size_t instruction_size(const GString *container, size_t start) {
    uint32_t token = get_word(container, start);
    bool is_data = dxbc_number(token) == DXBC_OP_CUSTOMDATA;
    return 4 * (size_t)(is_data ? get_word(container, start + 4) : dxbc_length(token));
}

static void mutate_instruction([[maybe_unused]] const GString *container, GString *unit,
                               const GString *other) {
    mutate_words(unit, other);
    uint32_t token = get_word(unit, 0);
    if (dxbc_number(token) == DXBC_OP_CUSTOMDATA)
        set_word(unit, 4, unit->len / 4);
    else
        set_word(unit, 0, (token & ~(0x7FU << 24)) | (unit->len / 4 & 0x7F) << 24);
}

static void replace_code(GString *container, struct span old, const GString *new) {
    struct span code = find_chunk(container, "SH");
    replace_in_chunk(container, code, old, new);
    set_word(container, code.start + 4, (code.size + new->len - old.size) / 4);
}

const struct format dxbc_format = {code_of, instruction_size, mutate_instruction, replace_code};

void seal(uint8_t *input, size_t size) {
    GString container = {.str = (char *)input, .len = knobs_shader_size(input, size)};
    if (container.len < AT_OFFSETS || format_of(input, container.len) != PART_DXBC)
        return;
    struct dxbc_checksum checksum;
    set_word(&container, AT_SIZE, container.len);
    dxbc_checksum_start(&checksum);
    dxbc_checksum_add(
        &checksum, reader_over(input + DXBC_CHECKSUM_START, container.len - DXBC_CHECKSUM_START));
    dxbc_checksum_finish(&checksum);
    for (size_t i = 0; i < COUNT_OF(checksum.state); i++)
        set_word(&container, AT_CHECKSUM + 4 * i, checksum.state[i]);
}
