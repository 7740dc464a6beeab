/* An open effect, and what all the parts that read one share. */
#ifndef SLUICE_EFFECT_EFFECT_H
#define SLUICE_EFFECT_EFFECT_H

#include <sluice/effect.h>

#include "base/arena.h"
#include "base/reader.h"

enum {
    EFFECT_STAGES = SLUICE_STAGE_PIXEL + 1,
    EFFECT_SETS = SLUICE_SET_BOOL + 1,
    EFFECT_DEEPEST_TYPE = 16
};

/* The register files of the software models, and then the samplers. By SLUICE_SET_*. */
extern HIDDEN const uint32_t effect_most_registers[SLUICE_SET_COUNT + 1];

/* Registers of four values. */
struct effect_file {
    sluice_value *values;
    uint32_t count;
};

/* For 64 words of the pool, as bits: those that have been read, and those that start a name. */
struct effect_claims {
    uint64_t taken, names;
};

struct effect {
    struct arena *arena;
    struct diag *diag;
    uint32_t parts, part_limit;
    struct reader file; /* Our own copy, which names and shaders point into. */
    sluice_effect_info info;
    struct arena_bytes by_name; /* The index in names.c. */

    /* While it is being read. */
    struct reader pool; /* Its types, values and names. */
    struct effect_claims *claims;
    struct arena_bytes types;   /* The struct effect_type of one parameter. */
    struct arena_bytes pending; /* For effect_build(). */
    sluice_parameter **objects; /* By number. */
    uint32_t object_count, shader_room;
    sluice_effect_shader *shaders;

    /* For applying a pass. The counts grow as it is read, and then the files are made. */
    struct effect_file registers[EFFECT_STAGES][EFFECT_SETS];
    struct effect_file inputs, temps, results;
    uint64_t round;
    sluice_effect_draw draw;
};

/* Reads `effect->file`, and makes all that a draw needs. */
bool effect_read(struct effect *effect);

/* The two kinds of file, in layout.c and bare.c. */
bool effect_read_layout(struct effect *effect, struct reader file);
bool effect_read_bare_shader(struct effect *effect);

/* Later refusals are placed at this reader, which must be over a part of the file. */
static inline void effect_place(const struct effect *effect, const struct reader *reader) {
    effect->diag->at.offset = (uint32_t)(reader->bytes + reader->at - effect->file.bytes);
}

/* Counts against the limit effect_parts. */
static inline bool effect_spend(struct effect *effect, uint64_t parts) {
    if (parts > effect->part_limit - effect->parts)
        return diag_fail(effect->diag, SLUICE_E_LIMIT,
                         "the effect passes the limit effect_parts (%u)",
                         (unsigned)effect->part_limit);
    effect->parts += (uint32_t)parts;
    return true;
}

/* `count` parts, zeroed. Null after a failure. */
void *effect_allocate(struct effect *effect, uint64_t count, size_t size);

#define EFFECT_ARRAY(effect, type, count) ((type *)effect_allocate(effect, count, sizeof(type)))

/* Refuses a count of records of at least `words` each that `reader` has no room for. */
static inline bool effect_has_room(const struct effect *effect, const struct reader *reader,
                                   uint32_t count, size_t words, const char *what) {
    if (reader->overrun)
        return diag_fail(effect->diag, SLUICE_E_TRUNCATED, "truncated: it ends before its %s",
                         what);
    return count <= reader_left(reader) / (4 * words) ||
           diag_fail(effect->diag, SLUICE_E_TRUNCATED, "truncated: there is no room for %u %s",
                     (unsigned)count, what);
}

/* Steps over a size and that many bytes, padded to a word, and gives the bytes. */
static inline struct reader effect_take_sized(struct reader *reader) {
    uint32_t size = reader_u32(reader);
    struct reader bytes = reader_part(reader, size);
    reader_skip(reader, min_size(negate_u32(size) % 4, reader_left(reader)));
    return bytes;
}

static inline void effect_need_registers(struct effect_file *file, uint32_t count) {
    file->count = max_u32(file->count, count);
}

static inline bool effect_is_number(uint32_t type) {
    return is_within(type, SLUICE_TYPE_BOOL, 3);
}

static inline bool effect_is_texture(uint32_t type) {
    return is_within(type, SLUICE_TYPE_TEXTURE, 5);
}

static inline bool effect_is_sampler(uint32_t type) {
    return is_within(type, SLUICE_TYPE_SAMPLER, 5);
}

static inline bool effect_is_shader(uint32_t type) {
    return type == SLUICE_TYPE_PIXEL_SHADER || type == SLUICE_TYPE_VERTEX_SHADER;
}

/* An array's elements, or else the parameter itself. */
static inline uint32_t effect_item_count(const sluice_parameter *parameter) {
    return max_u32(parameter->element_count, 1);
}

static inline sluice_parameter *effect_item(const sluice_parameter *parameter, uint32_t index) {
    return (sluice_parameter *)(parameter->element_count ? &parameter->children[index] : parameter);
}

#endif
