/* Puts DXBC containers together, whole or damaged, without the library's help. */
#ifndef SLUICE_TESTS_CONTAINER_BUILDER_H
#define SLUICE_TESTS_CONTAINER_BUILDER_H

#include "support/ctab_builder.h"

/* Places in the container's header. */
enum { AT_CHECKSUM = 4, AT_VERSION = 20, AT_SIZE = 24, AT_CHUNK_COUNT = 28, AT_OFFSETS = 32 };

/* Appends words, and returns their offset. */
#define ADD_WORDS(bytes, ...)                              \
    ctab_add_words(bytes, (const uint32_t[]){__VA_ARGS__}, \
                   G_N_ELEMENTS(((const uint32_t[]){__VA_ARGS__})))

#define HALVES(low, high) ((uint32_t)(low) | (uint32_t)(high) << 16)

GByteArray *zero_bytes(size_t size);
uint32_t get_word(const GByteArray *bytes, size_t offset);
void set_word(GByteArray *bytes, size_t offset, uint32_t word);

struct part {
    const char *tag;
    GByteArray *data;
};

struct parts {
    struct part list[16];
    size_t count;
    size_t gap; /* Bytes of filler before each chunk, and after the last. */
};

/* These take over `data`. Replacing it with null removes the chunk. */
void parts_add(struct parts *parts, const char *tag, GByteArray *data);
void parts_replace(struct parts *parts, const char *tag, GByteArray *data);

GByteArray *parts_find(const struct parts *parts, const char *tag);

/* Frees the parts, and returns the container with a valid checksum. */
GByteArray *pack(struct parts *parts);

/* Renews the checksum after a change. */
void seal(GByteArray *container);

/* The offset of a chunk's tag. */
uint32_t find_chunk(const GByteArray *container, const char *tag);

#endif
