#include "container/builder.h"

#include <math.h>
#include <string.h>

GByteArray *zero_bytes(size_t size) {
    GByteArray *bytes = g_byte_array_set_size(g_byte_array_sized_new(1), (guint)size);
    memset(bytes->data, 0, size);
    return bytes;
}

uint32_t get_word(const GByteArray *bytes, size_t offset) {
    uint32_t word;
    memcpy(&word, bytes->data + offset, sizeof word);
    return GUINT32_FROM_LE(word);
}

void set_word(GByteArray *bytes, size_t offset, uint32_t word) {
    word = GUINT32_TO_LE(word);
    memcpy(bytes->data + offset, &word, sizeof word);
}

void parts_add(struct parts *parts, const char *tag, GByteArray *data) {
    g_assert(parts->count < G_N_ELEMENTS(parts->list));
    parts->list[parts->count++] = (struct part){tag, data};
}

static size_t place_of(const struct parts *parts, const char *tag) {
    for (size_t i = 0; i < parts->count; i++) {
        if (strcmp(parts->list[i].tag, tag) == 0)
            return i;
    }
    g_error("there is no %s chunk", tag);
}

void parts_replace(struct parts *parts, const char *tag, GByteArray *data) {
    size_t place = place_of(parts, tag);
    struct part *part = &parts->list[place];
    g_byte_array_unref(part->data);
    part->data = data;
    if (!data)
        memmove(part, part + 1, (--parts->count - place) * sizeof *part);
}

GByteArray *parts_find(const struct parts *parts, const char *tag) {
    return parts->list[place_of(parts, tag)].data;
}

static void add_filler(GByteArray *container, size_t size) {
    for (size_t i = 0; i < size; i++)
        g_byte_array_append(container, (const guint8[]){0xAB}, 1);
}

GByteArray *pack(struct parts *parts) {
    GByteArray *container = zero_bytes(AT_OFFSETS + 4 * parts->count);
    for (size_t i = 0; i < parts->count; i++) {
        struct part *part = &parts->list[i];
        add_filler(container, parts->gap);
        set_word(container, AT_OFFSETS + 4 * i, container->len);
        g_byte_array_append(container, (const guint8 *)part->tag, 4);
        ADD_WORDS(container, part->data->len);
        if (part->data->len > 0)
            g_byte_array_append(container, part->data->data, part->data->len);
        g_byte_array_unref(part->data);
    }
    add_filler(container, parts->gap);
    set_word(container, 0, 0x43425844);
    set_word(container, AT_VERSION, 1);
    set_word(container, AT_SIZE, container->len);
    set_word(container, AT_CHUNK_COUNT, (uint32_t)parts->count);
    seal(container);
    return container;
}

/* MD5's compression, as the textbook has it. */
static void compress(uint32_t state[4], const GByteArray *message, size_t offset) {
    static const int shifts[4][4] = {
        {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    for (size_t i = 0; i < 64; i++) {
        uint32_t mixes[] = {(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
        size_t words[] = {i, 5 * i + 1, 3 * i + 5, 7 * i};
        uint32_t sum = a + mixes[i / 16] + (uint32_t)ldexp(fabs(sin((double)i + 1)), 32) +
                       get_word(message, offset + words[i / 16] % 16 * 4);
        int shift = shifts[i / 16][i % 4];
        a = d;
        d = c;
        c = b;
        b += sum << shift | sum >> (32 - shift);
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
}

void seal(GByteArray *container) {
    uint32_t size = container->len - AT_VERSION, rest = size % 64, whole = size - rest;
    uint32_t last = rest < 56 ? whole : whole + 64;
    uint32_t rest_at = rest < 56 ? whole + 4 : whole;
    GByteArray *message = zero_bytes(last + 64);
    memcpy(message->data, container->data + AT_VERSION, whole);
    memcpy(message->data + rest_at, container->data + AT_VERSION + whole, rest);
    message->data[rest_at + rest] = 0x80;
    set_word(message, last, size * 8);
    set_word(message, last + 60, size * 2 + 1);

    uint32_t state[] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476};
    for (size_t offset = 0; offset < message->len; offset += 64)
        compress(state, message, offset);
    for (size_t i = 0; i < 4; i++)
        set_word(container, AT_CHECKSUM + 4 * i, state[i]);
    g_byte_array_unref(message);
}

uint32_t find_chunk(const GByteArray *container, const char *tag) {
    for (size_t i = 0; i < get_word(container, AT_CHUNK_COUNT); i++) {
        uint32_t offset = get_word(container, AT_OFFSETS + 4 * i);
        if (memcmp(container->data + offset, tag, 4) == 0)
            return offset;
    }
    g_error("there is no %s chunk", tag);
}
