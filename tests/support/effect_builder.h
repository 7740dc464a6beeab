/* Makes compiled effects and preshaders, whole or damaged. */
#ifndef SLUICE_TESTS_EFFECT_BUILDER_H
#define SLUICE_TESTS_EFFECT_BUILDER_H

#include <sluice/effect.h>

#include "support/ctab_builder.h"

/* The arguments for a list of words. */
#define WORDS(...) (const uint32_t[]){__VA_ARGS__}, sizeof(uint32_t[]){__VA_ARGS__} / 4

/* Some states, by their numbers in the file. */
enum {
    FX_Z_ENABLE = 0,
    FX_FOG_START = 18,
    FX_VERTEX_SHADER = 146,
    FX_PIXEL_SHADER = 147,
    FX_VERTEX_BOOLS = 149,
    FX_PIXEL_FLOATS = 156,
    FX_TEXTURE = 164,
    FX_BORDER_COLOR = 168,
    FX_MAG_FILTER = 169,
    FX_MIN_FILTER = 170,
    FX_SAMPLER = 178
};

enum { FX_CODE, FX_PARAMETER, FX_ARRAY };

#define FX_NONE UINT32_MAX

struct fx {
    GByteArray *pool, *parameters, *techniques, *objects, *sources;
    uint32_t parameter_count, technique_count, object_count, filled_count, source_count;
};

/* Offsets in the pool. */
struct fx_value {
    uint32_t type, value;
};

struct fx_state {
    uint32_t number, index;
    struct fx_value value;
};

struct fx fx_new(void);
uint32_t fx_name(struct fx *fx, const char *name);

/* Null `values` are zeros. */
struct fx_value fx_numbers(struct fx *fx, const char *name, struct ctab_type type,
                           const void *values);

/* They take the next numbers, from `object_count` on. */
struct fx_value fx_objects(struct fx *fx, const char *name, uint32_t type, uint32_t elements);
struct fx_value fx_sampler(struct fx *fx, const char *name, const struct fx_state *states,
                           uint32_t count);

/* `annotation` may be null. */
void fx_parameter(struct fx *fx, struct fx_value value, const struct fx_value *annotation);
void fx_technique(struct fx *fx, const char *name, uint32_t pass_count);
void fx_pass(struct fx *fx, const char *name, const struct fx_state *states, uint32_t count);

/* These two free `contents`. `where` is the technique, the pass or parameter, the element and the
 * state. */
void fx_fill_object(struct fx *fx, uint32_t number, GByteArray *contents);
void fx_source(struct fx *fx, const uint32_t where[4], uint32_t usage, GByteArray *contents);

GByteArray *fx_string(const char *text);

/* Frees the builder. */
GByteArray *fx_finish(struct fx *fx);

/* A table of plain constants. */
struct fx_constant {
    const char *name;
    uint16_t set, first, count;
    struct ctab_type type;
};

GByteArray *fx_table(const struct fx_constant *constants, uint32_t count);

/* The words of an instruction, and of its operands. Offsets count lanes. */
#define FX_OP(number, lanes, sources) (number) << 20 | (lanes), (sources)
#define FX_LITERAL(offset) 0, 1, (offset)
#define FX_INPUT(offset) 0, 2, (offset)
#define FX_FLOAT(offset) 0, 4, (offset)
#define FX_BOOL(offset) 0, 5, (offset)
#define FX_INT(offset) 0, 6, (offset)
#define FX_TEMP(offset) 0, 7, (offset)

/* Its literals are 1, 2, 0.5 and -3. `code` starts with the number of instructions. Frees `table`.
 */
GByteArray *fx_preshader(GByteArray *table, const uint32_t *code, size_t words);

/* Frees `table` and `preshader`, which may be null. */
GByteArray *fx_shader(const char *text, GByteArray *table, GByteArray *preshader);

/* One with something of everything, which also draws. effect_sample.c shows it as source. */
GByteArray *fx_sample(void);

#endif
