/* A DXBC shader being written, shared by the parts of the generator. */
#ifndef SLUICE_GENERATOR_DXBC_DRAFT_H
#define SLUICE_GENERATOR_DXBC_DRAFT_H

#include <sluice/sluice.h>

#include "dxbc/opcodes.h"
#include "generator/common.h"

enum { X = 1, Y = 2, Z = 4, W = 8, XY = X | Y, ZW = Z | W, XYZ = XY | Z, XYZW = XY | ZW };

/* A comparable shader gives each temporary a use. */
enum {
    FLOAT_TEMPS = 0,   /* Two, of eighths from -4 to 4, on which most arithmetic is exact. */
    INTEGER_TEMPS = 2, /* Two, of any bits. */
    SUM_TEMP = 4,      /* Of every float result. */
    HASH_TEMP,         /* Of every other. */
    ROUGH_TEMP,        /* A result that depends on precision, and so goes only into the sum. */
    SPARE_TEMP,        /* An operand that was made for the next instruction. */
    INDEX_TEMP,        /* Small integers, mostly within the bounds of anything. */
    OWN_TEMP,          /* This invocation's number, 16 times that, zero, and its loop count. */
    OWN_TEXEL_TEMP,
    COMPARABLE_TEMPS
};

enum { TEMPS = 4, MOST_PLACES = 64, MOST_RESOURCES = 16, MOST_SAMPLERS = 4 };

/* The values that one index of a register may take. */
struct span {
    unsigned first;
    unsigned count; /* 0 if there is no such index. */
    bool indexable;
};

/* Registers that were declared together. */
struct place {
    char name[32];
    struct span outer;
    struct span inner;
    bool bare;         /* A lone, fixed index has no brackets: v3. */
    bool interpolated; /* The eval instructions may read it. */
    unsigned mask;     /* 0 for a scalar, which takes no swizzle. */
};

struct places {
    struct place all[MOST_PLACES];
    unsigned count;
};

/* These follow SLUICE_DIMENSION_*. */
enum { SHAPE_RAW = SLUICE_DIMENSION_CUBE_ARRAY + 1, SHAPE_STRUCTURED, SHAPE_COUNT };

enum { FILE_T = 1, FILE_U = 2, FILE_G = 4 };

struct resource_draft {
    struct place place;
    unsigned file;
    unsigned shape;
    unsigned type; /* DXBC_FLOAT and so on. */
    unsigned stride;
};

struct dxbc_draft {
    struct dice *dice;
    FILE *text;
    enum dxbc_program_type type;
    unsigned model; /* 40, 41, 50 or 51. */

    /* Each shader keeps to some features, or the lesser profiles would refuse nearly all. */
    bool floats_only;
    bool doubles;
    bool rare_values; /* System values and interpolation modes that need extensions. */
    bool comparable;  /* See comparable.c. */

    struct places sources;
    struct places destinations;
    struct resource_draft resources[MOST_RESOURCES];
    struct place samplers[MOST_SAMPLERS]; /* The odd ones compare. */
    unsigned resource_count;
    unsigned sampler_count;
    unsigned streams; /* 0 if none is declared. */

    /* Class linkage: one array of interfaces, whose tables each have a body for every call site. */
    struct span instances;
    unsigned tables;
    unsigned call_sites;

    /* Where the next statement stands. */
    struct span callable; /* Labels. */
    bool has_array;       /* x0, which may hold an index. */
    bool may_fcall;
    unsigned next_label;
    unsigned depth;
    bool in_loop;
    bool in_switch;
    bool diverged;      /* Some invocations may have left, even outside all blocks. */
    bool literals_only; /* A compiler can then work the instruction out, and may object. */
    unsigned written;   /* A bit for each temporary that the instruction writes. */
    char raw_letter;    /* What `r` stands for in a comparable shader: f or u. */
};

#define put(d, ...) fprintf((d)->text, __VA_ARGS__)

static inline bool chance(struct dxbc_draft *d, unsigned odds) {
    return one_in(d->dice, odds);
}

static inline unsigned between(struct dxbc_draft *d, unsigned least, unsigned most) {
    return least + below(d->dice, most - least + 1);
}

/* Whether every invocation gets to the next statement. */
static inline bool is_uniform(const struct dxbc_draft *d) {
    return d->depth == 0 && !d->diverged;
}

/* A `letter` is one of opcodes.h. */
static inline bool is_destination(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/* operands.c */
struct place named_place(unsigned mask, const char *format, ...) FORMAT_ARGUMENTS(2, 3);
void add_place(struct places *places, struct place place);
void put_mask(struct dxbc_draft *d, unsigned mask);
void put_swizzle(struct dxbc_draft *d, unsigned mask, bool scalar);
void put_index(struct dxbc_draft *d, struct span span);
void put_place(struct dxbc_draft *d, const struct place *place);
void put_number(struct dxbc_draft *d, char letter);
void put_destination(struct dxbc_draft *d, char letter, unsigned most_lanes);
void put_source(struct dxbc_draft *d, char letter, bool scalar, bool modifiable);

/* resources.c */
const char *shape_name(unsigned shape);
void put_return_type(struct dxbc_draft *d, const struct resource_draft *resource);
void declare_globals(struct dxbc_draft *d);
void declare_temps(struct dxbc_draft *d);

/* accesses.c. False if the shader has no resource that suits `op`. */
bool put_access(struct dxbc_draft *d, enum dxbc_op op);

/* instructions.c: any but flow control. */
bool has_operand(enum dxbc_op op, const char *letters);
bool is_allowed(const struct dxbc_draft *d, enum dxbc_op op);
bool try_instruction(struct dxbc_draft *d, enum dxbc_op op);
void put_instruction(struct dxbc_draft *d);

/* flow.c */
void declare_classes(struct dxbc_draft *d);
void put_program(struct dxbc_draft *d, unsigned length);

/* comparable.c. The others call the last four as they write a comparable shader. */
void put_comparable_stage(struct dxbc_draft *d, unsigned length);
bool try_comparable_instruction(struct dxbc_draft *d, enum dxbc_op op);
void put_selector(struct dxbc_draft *d, unsigned bits); /* Into SPARE_TEMP.x. */
void put_loop_limit(struct dxbc_draft *d);
void put_results(struct dxbc_draft *d);

/* stages.c: all that follows the version line. */
void put_stage(struct dxbc_draft *d, unsigned length);

#endif
