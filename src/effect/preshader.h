/* Preshaders and the expressions of states: straight-line code for the CPU. */
#ifndef SLUICE_EFFECT_PRESHADER_H
#define SLUICE_EFFECT_PRESHADER_H

#include "effect/transfers.h"

/* clang-format off */
/*    id        number sources */
#define PRESHADER_OPS(X)                                                                           \
    X(MOV,      0x100, 1) X(NEG,   0x101, 1) X(RCP,   0x103, 1) X(FRC,  0x104, 1)                  \
    X(EXP,      0x105, 1) X(LOG,   0x106, 1) X(RSQ,   0x107, 1) X(SIN,  0x108, 1)                  \
    X(COS,      0x109, 1) X(ASIN,  0x10A, 1) X(ACOS,  0x10B, 1) X(ATAN, 0x10C, 1)                  \
    X(MIN,      0x200, 2) X(MAX,   0x201, 2) X(LT,    0x202, 2) X(GE,   0x203, 2)                  \
    X(ADD,      0x204, 2) X(MUL,   0x205, 2) X(ATAN2, 0x206, 2) X(DIV,  0x208, 2)                  \
    X(CMP,      0x300, 3) X(MOVC,  0x301, 3) X(DOT,   0x500, 2) X(NOISE, 0x502, 1)                 \
    X(GATHER_3, 0x70E, 6) X(GATHER_4, 0x70E, 8) /* A dot product, with an operand for each term. */
/* clang-format on */

#define AS_ENUM(id, number, sources) PRESHADER_##id,
enum preshader_op { PRESHADER_OPS(AS_ENUM) PRESHADER_OP_COUNT };
#undef AS_ENUM

/* Whether the result has one component, however many the sources have. */
static inline bool preshader_is_reduction(enum preshader_op op) {
    return op == PRESHADER_DOT || op == PRESHADER_NOISE;
}

/* The outputs are numbered as SLUICE_SET_* is. */
enum preshader_file {
    PRESHADER_FLOATS,
    PRESHADER_INTS,
    PRESHADER_BOOLS,
    PRESHADER_TEMPS,
    PRESHADER_INPUTS,
    PRESHADER_LITERALS,
    PRESHADER_FILE_COUNT,
    PRESHADER_NO_FILE = PRESHADER_FILE_COUNT
};

enum { PRESHADER_MOST_SOURCES = 8 };

/* Offsets count lanes, four to a register. */
struct preshader_operand {
    uint8_t file, index_file;
    uint32_t offset, index_offset;
};

struct preshader_instruction {
    uint8_t op, lanes, source_count;
    bool is_scalar;                           /* Its first source has one lane for all. */
    const struct preshader_operand *operands; /* The sources, then the destination. */
};

struct sluice_effect_program {
    struct transfers constants; /* Of a shader. */
    struct transfers inputs;
    const double *literals;
    const struct preshader_instruction *code;
    uint32_t length;
    uint32_t sizes[PRESHADER_FILE_COUNT]; /* In registers. */
    /* Of a state. An expression writes a matrix with one column in each register. */
    bool transposes_results;
    sluice_parameter *row_major_copy; /* Of a MATRIX_COLUMNS parameter that a transform uses. */
    uint64_t round;                   /* When a state last took its result. */
};

bool effect_read_preshader(struct effect *effect, struct sluice_effect_program *program,
                           struct reader bytes);

/* A preshader that writes only floats. Null after a failure. */
struct sluice_effect_program *effect_read_expression(struct effect *effect, struct reader bytes);

/* `outputs` has a file for each set that the program writes. Fails with
 * SLUICE_E_UNSUPPORTED at a noise instruction. */
void effect_evaluate(const struct effect *effect, const struct sluice_effect_program *program,
                     const struct effect_file *outputs);

#endif
