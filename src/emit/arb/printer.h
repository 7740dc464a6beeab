/* What the files of the ARB emitter share. */
#ifndef SLUICE_EMIT_ARB_PRINTER_H
#define SLUICE_EMIT_ARB_PRINTER_H

#include "base/map.h"
#include "base/print.h"
#include "emit/arb/recipes.h"
#include "ir/build.h"
#include "ir/replay.h"

/* Two files that Direct3D 9 leaves free hold the emitter's own registers. */
#define ARB_WORK IR_SCRATCH_BITS /* t0 and t1 are the recipes'. */
#define ARB_MASKS IR_SELECTOR    /* Whether flattened code is running. */

enum { ARB_STAGED = 2, ARB_FIRST_ABSOLUTE }; /* In ARB_WORK. */

enum {
    ARB_TEMPS = 32,
    ARB_PORTS = 16,
    ARB_UNWATCHED = ARB_TEMPS + ARB_PORTS, /* Stands for every register of the other files. */
    ARB_WAS_READ = 16,
    ARB_TRUSTED_CONSTANTS = 64,
    ARB_SEMANTICS = 256,
    ARB_MOST_COUNT = 1 << 24, /* A float counts no further. */
    ARB_MOST_PARAMETERS = 2048,
    ARB_NV3_FIRST_VERTEX_UNIT = 12
};

/* A varying's location. The texture coordinates come first. */
enum {
    ARB_TEXCOORDS = 8,
    ARB_FIRST_COLOR = 8,
    ARB_FOG = 10,
    ARB_FIRST_GENERIC = 11,
    ARB_NOWHERE = 0xFF
};

/* How much is open around a point of the program, through every call that leads there. */
struct arb_depths {
    uint8_t calls, branches, loops;
};

struct arb_block {
    uint32_t label;
    uint32_t bound; /* Of a loop; 0 for a branch. */
    bool has_else;
};

struct arb_printer {
    struct writer *writer;
    struct ir_program *program;
    enum arb_profile profile;
    const struct arb_dialect *dialect; /* Null until the stage is known. */
    struct ir_replay held;             /* What waits to be flattened, and then the prologue. */
    struct map subroutines;            /* The block of each subroutine in `held`. */

    /* For temporaries and outputs: the lanes that are surely written by now, and those that were
     * read without that, with ARB_WAS_READ. */
    uint8_t written[ARB_UNWATCHED + 1], exposed[ARB_UNWATCHED + 1];
    uint32_t last_written; /* The place there of the current recipe's result. */
    uint8_t sure_lanes;    /* All, or none where code may be skipped. */
    /* The lanes of definitions that a product took to be neither zero nor infinite. */
    uint8_t trusted[ARB_TRUSTED_CONSTANTS];
    uint64_t trusted_registers;
    uint32_t recipe_temporaries; /* As bits. */
    uint64_t operations;         /* A bit for each that has been printed by its usual recipe. */

    /* Inputs and outputs that are the pipeline's own variables, and not copies. */
    uint32_t bound_inputs, bound_outputs;
    uint64_t named[ARB_SEMANTICS / 64]; /* The varyings that the code has by name. */

    struct arb_depths depths, *callers; /* The latter by subroutine; null before the first call. */
    uint32_t outer_loops;               /* Around the current function. */
    uint32_t open_count, label_count;
    bool in_function, has_functions, has_accessors, has_loops, has_budget, has_fast_floats,
        has_array;

    /* The rest is not initialised. */
    uint8_t input_sources[ARB_PORTS];  /* An attribute or a semantic. */
    uint8_t output_targets[ARB_PORTS]; /* A semantic, or a draw buffer. */
    uint8_t locations[ARB_SEMANTICS];
    uint8_t fog_copy; /* Where a vertex program also puts FOG, with all its lanes. */
    struct arb_block open[IR_MAX_NESTING + 1];
};

static inline struct ir_dst arb_work(struct arb_printer *printer, uint32_t index, uint32_t mask) {
    ir_mark_register(printer->program, ARB_WORK, index);
    return ir_dst(ARB_WORK, index, mask);
}

static inline bool arb_is_pixel(const struct arb_printer *printer) {
    return printer->program->stage == SLUICE_STAGE_PIXEL;
}

/* The four words that a def gives a register, or null. */
static inline const uint32_t *arb_definition(const struct ir_program *program, uint32_t set,
                                             uint32_t index) {
    const struct ir_page *page = ir_find_page(program, set, index / 64);
    return page && (page->defined >> index % 64 & 1) ? page->values[index % 64] : nullptr;
}

#define ARB_WRITE(printer, literal) \
    writer_commit((printer)->writer, PUT(writer_reserve((printer)->writer), literal))

/* arb.c: any record that neither opens nor leaves a block. */
void arb_emit_plain(struct arb_printer *printer, const struct ir_record *record);

/* Starts an accessor or the entry point. */
void arb_begin_closing_part(struct arb_printer *printer, const struct ir_record *record);

/* operands.c */

char *arb_put_register(char *at, enum ir_file file, uint32_t index);
char *arb_put_number(char *at, uint32_t bits, enum ir_type type);
char *arb_put_mask(char *at, uint32_t mask);

/* The operands must be ones that the dialect has. */
static inline void arb_print(struct arb_printer *printer, arb_recipe *recipe,
                             const struct ir_record *record) {
    printer->last_written = ARB_UNWATCHED;
    writer_commit(printer->writer, recipe(writer_reserve(printer->writer), printer, record));
    printer->written[printer->last_written] |= record->dst.mask & printer->sure_lanes;
}

/* arithmetic.c */

void arb_compute(struct arb_printer *printer, const struct ir_record *record);

static inline void arb_op(struct arb_printer *printer, enum ir_op op, struct ir_dst dst,
                          struct ir_src a, struct ir_src b) {
    arb_compute(printer, &(struct ir_record){.op = op, .dst = dst, .src = {a, b}});
}

static inline void arb_move(struct arb_printer *printer, struct ir_dst dst, struct ir_src a) {
    arb_op(printer, IR_MOV, dst, a, a);
}

/* Source `number` of a record, in a form that the dialect has. */
struct ir_src arb_legal_source(struct arb_printer *printer, struct ir_src src, uint32_t number);

/* The record that sets `dst` to 1 if the condition of `test` holds, and else to 0. */
struct ir_record arb_comparison(const struct ir_record *test, struct ir_dst dst);

/* Refuses a shader whose later definitions undo what its products relied on. */
void arb_check_trusted(const struct arb_printer *printer);

/* lookups.c */

void arb_sample(struct arb_printer *printer, const struct ir_record *record);
void arb_load_constant(struct arb_printer *printer, const struct ir_record *record);
uint32_t arb_texture_unit(const struct arb_printer *printer, uint32_t unit);

/* flow.c and flatten.c: the other records, for profiles with and without flow control. */

void arb_emit_flow(struct arb_printer *printer, const struct ir_record *record);
void arb_begin_function(struct arb_printer *printer, const struct ir_record *record);
void arb_hold(void *state, const struct ir_record *record);

/* bindings.c */

void arb_place(void *state, sluice_reflection *reflection);

/* The elements of the constant array, without the zero at each end. */
uint32_t arb_array_length(const struct arb_printer *printer, const sluice_constants *floats);

/* head.c */

char *arb_put_varying(char *at, const struct arb_printer *printer, uint32_t location);
void arb_write_head(void *state, const sluice_reflection *reflection);

#endif
