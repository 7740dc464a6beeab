/* Checks the order of instructions: blocks, calls, and the runs that ps_1_x needs. Calls go only
 * forward, so when a label is reached, all that its callers bring to it is already known. */
#ifndef SLUICE_D3D9_FLOW_H
#define SLUICE_D3D9_FLOW_H

#include "d3d9/instruction.h"
#include "ir/program.h"

struct d3d9_label;

struct d3d9_flow {
    struct ir_program *program;
    const struct d3d9_model *model;
    struct d3d9_label **labels; /* Pages of them; null until the first is named. */
    uint32_t undefined_labels;

    uint32_t depth;                 /* The blocks open in this function. */
    uint32_t outer_depth;           /* The most blocks and calls around it, */
    uint32_t loops;                 /* and the most loops, with its own. */
    uint8_t blocks[IR_MAX_NESTING]; /* The instruction that opened each. */
    bool in_subroutine, returned;
    bool watches_all; /* In ps_1_x, and after `ret`. */

    /* ps_1_x only. */
    uint32_t pairable_dst; /* The last destination if a co-issued instruction may follow, or 0. */
    enum d3d9_op pad;      /* The last texm3x*pad of an open run, */
    uint32_t pad_count, pad_stage;
    bool has_phase;
};

void d3d9_flow_start(struct d3d9_flow *flow, struct ir_program *program,
                     const struct d3d9_model *model);

/* Needed only for instructions with no destination or with aL, unless `watches_all`. It keeps the
 * program's `is_uncalled` up to date. */
bool d3d9_flow_step(struct d3d9_flow *flow, const struct d3d9_instruction *instruction,
                    bool uses_counter);

/* At the end token. */
bool d3d9_flow_finish(struct d3d9_flow *flow);

#endif
