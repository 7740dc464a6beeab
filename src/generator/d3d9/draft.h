/* A shader being written, shared by the parts of the generator. */
#ifndef SLUICE_GENERATOR_D3D9_DRAFT_H
#define SLUICE_GENERATOR_D3D9_DRAFT_H

#include "generator/common.h"
#include "generator/generator.h"

enum { X = 1, Y = 2, Z = 4, W = 8, XY = X | Y, XYZ = XY | Z, XYZW = XYZ | W };

enum {
    WORKING_TEMPS = 4,
    /* Constants are mostly read from a window of this size, so that they meet the defs. */
    CONSTANT_WINDOW = 16,
    INTEGER_WINDOW = 4,
    /* Model 3 declares this many inputs and outputs in a row, for aL to index. */
    INDEXED_REGISTERS = 4,
    MOST_SAMPLERS = 3,
    MOST_REGISTERS = 24
};

struct model {
    const char *name;
    bool pixel;
    unsigned level; /* 14 for 1_4, and 21 for 2_x. A 1_0 or software model has another's. */
    unsigned temps;
    unsigned floats;
    unsigned integers; /* And booleans. */
};

struct port {
    char name[16];
    unsigned mask;
    bool clamped; /* A colour, which is often exactly zero. */
};

struct draft {
    struct dice *dice;
    FILE *text;
    const struct model *model;
    bool comparable;
    bool predicates; /* Whether this shader uses p0 at all. */

    unsigned temps[WORKING_TEMPS];
    unsigned sum; /* The temporary in which a comparable shader gathers its results. */
    unsigned first_float;
    unsigned first_integer;
    unsigned first_indexed_input;
    struct port inputs[MOST_REGISTERS];
    struct port outputs[MOST_REGISTERS];
    unsigned input_count;
    unsigned output_count;
    struct {
        unsigned index;
        bool cube;
    } samplers[MOST_SAMPLERS];
    unsigned sampler_count;
    bool has_position;
    bool has_face;

    /* Where the next statement stands. */
    bool has_counter; /* aL may be read. */
    bool nested;      /* In a block or a subroutine. */

    /* What the current instruction has used. */
    unsigned target;   /* The temporary that it writes. */
    unsigned reads[3]; /* By enum file. */
};

enum file { FILE_TEMP, FILE_CONSTANT, FILE_INPUT };

/* What an instruction asks of a source. Only a comparable shader always obeys. */
enum {
    SCALAR = 1 << 0,    /* A replicate swizzle. */
    PLAIN = 1 << 1,     /* No swizzle or modifier. */
    TAME = 1 << 2,      /* Small, and not zero: straight from the host. */
    UNALIASED = 1 << 3, /* Not the destination. */
    VARYING = 1 << 4,   /* Not a constant. */
    FIRST = 1 << 5      /* No operand stands before it. */
};

/* Whether to take a liberty that a comparable shader may not. */
static inline bool wild(struct draft *d, unsigned odds) {
    return !d->comparable && one_in(d->dice, odds);
}

#define emit(d, ...) fprintf((d)->text, __VA_ARGS__)

/* operands.c. Each source is written with the comma before it, unless it is FIRST. */
void emit_mask(struct draft *d, unsigned mask);
void emit_swizzle(struct draft *d, unsigned needs);
void emit_predicate(struct draft *d, unsigned needs);
void begin_instruction(struct draft *d);
void begin_result(struct draft *d, const char *name, unsigned mask, bool temp_only);
void emit_source(struct draft *d, unsigned needs);
void emit_matrix(struct draft *d, unsigned rows);
void end_result(struct draft *d);
void fill_temp(struct draft *d, unsigned temp);

/* statements.c */
void emit_comparison(struct draft *d, const char *name);
void emit_set_predicate(struct draft *d, unsigned mask);
void emit_set_address(struct draft *d, unsigned mask);
void emit_statement(struct draft *d);

/* interface.c */
void emit_float_definition(struct draft *d, unsigned index);
void emit_declarations(struct draft *d);
void emit_prologue(struct draft *d);
void emit_epilogue(struct draft *d);

/* flow.c and pixel1.c: all that follows the version line. */
void emit_program(struct draft *d, unsigned length);
void emit_pixel1_program(struct draft *d, unsigned length);

#endif
