/* Turns validated instructions into IR records. */
#ifndef SLUICE_D3D9_LOWER_H
#define SLUICE_D3D9_LOWER_H

#include "d3d9/instruction.h"
#include "ir/program.h"

enum { UNUSUAL = 0x80 };

/* Where a type of register lives in the IR. */
struct d3d9_home {
    uint8_t file;
    uint8_t unusual; /* UNUSUAL if reading or writing it takes more than its name. */
    uint16_t first;
    uint32_t word; /* Where its file starts in a set of registers. */
};

struct d3d9_lowering {
    struct ir_program *program;
    const struct d3d9_model *model;
    const struct d3d9_home *homes; /* By register type. */
    bool strict;                   /* Not SLUICE_OPTION_FAST_FLOATS. */

    /* ps_1_x runs one instruction behind, to see whether the next is co-issued with it. */
    bool has_waiting;
    struct d3d9_instruction waiting;
    uint32_t matrix_row; /* The next lane that a texm3x* instruction fills. */
};

void d3d9_lowering_start(struct d3d9_lowering *lowering, struct ir_program *program,
                         const struct d3d9_model *model);

void d3d9_lower(struct d3d9_lowering *lowering, const struct d3d9_instruction *instruction);

/* Completes the body. */
void d3d9_lowering_finish(struct d3d9_lowering *lowering);

#endif
