/* What the formats share. A shader is a GString of any bytes, without its trailer. */
#ifndef SLUICE_FUZZ_EDIT_H
#define SLUICE_FUZZ_EDIT_H

#include "parts.h"

struct span {
    size_t start, size;
};

/* A format is a series of units: lines, instructions or statements. */
struct format {
    /* All the units together. */
    struct span (*body)(const GString *shader);
    /* Of the unit that starts here, or 0 if it makes no sense. */
    size_t (*unit_size)(const GString *shader, size_t start);
    /* Changes a copy of a unit, and corrects its own length. `other` is some other unit. */
    void (*mutate_unit)(const GString *shader, GString *unit, const GString *other);
    /* Replaces part of the body, and corrects what lies outside it. */
    void (*replace)(GString *shader, struct span old, const GString *new);
};

extern const struct format d3d9_format, dxbc_format, tgsi_format, text_format;

/* Both leave a shader that lacks the part as it is. `tag` may be null, for any chunk. */
void mutate_table(GString *d3d9);
void mutate_chunk(GString *container, const char *tag, const GString *donor);

/* For an effect or a preshader, where nearly every word is a count, an offset or a kind. */
void mutate_in_place(GString *bytes, const GString *donor);

/* Below `count`, or 0 if that is. */
size_t roll(size_t count);

static inline bool one_in(size_t count) {
    return roll(count) == 0;
}

/* Outside the bytes, words read as zero and writes are dropped. */
uint32_t get_word(const GString *bytes, size_t offset);
void set_word(GString *bytes, size_t offset, size_t value);

GString *copy_span(const GString *bytes, struct span span);
void replace_span(GString *bytes, struct span old, const GString *new);

/* Mostly at an edge of some range. */
uint32_t telling_number(void);

/* Changes a field or a word, or adds or drops words. `other` is a source of them. */
void mutate_words(GString *words, const GString *other);

/* Lets the engine change the bytes, by a little in size. */
void mutate_freely(GString *bytes);

#endif
