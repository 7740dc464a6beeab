/* The state of the cost model, which is part of struct ir_program. ir/cost.h has the interface. */
#ifndef SLUICE_IR_COST_STATE_H
#define SLUICE_IR_COST_STATE_H

#include "base/map.h"
#include "ir/record.h"

/* What the model sums over instructions. Costs are in points. */
enum ir_cost_sum {
    IR_OPERATION_COST, /* Of arithmetic, sampling and memory access. */
    IR_FLOW_COST,
    IR_UNROLL_COST,
    IR_ARRAY_STORES,     /* Components stored to private arrays at a fixed index. */
    IR_INDEXED_ACCESSES, /* Components read from or stored to them at a computed index. */
    IR_TABLE_READS,      /* Components read from the table of immediate constants. */
    IR_WORD_ACCESSES,    /* To shared memory and buffers. */
    IR_BARRIERS,
    IR_COMPONENTS, /* Components that instructions write. */
    IR_REVISITS,   /* Further visits of those by Mesa's GLSL compiler. */
    IR_SUM_COUNT
};

/* A subroutine, an accessor, or the entry point together with the main program. */
struct ir_cost_function {
    struct ir_cost_call *calls;     /* Those that it makes. */
    struct ir_cost_call *last_call; /* The latest one that is made to it. */
    struct ir_cost_function *next_ready;
    uint32_t caller_count;
    uint64_t sums[IR_SUM_COUNT];     /* Without its callees. */
    double copy_count, visit_factor; /* After inlining. */
};

/* An open IR_IF, IR_LOOP or IR_SWITCH. The sums are the low bits of their values at its start. */
struct ir_cost_block {
    uint32_t operation_cost, component_count;
    uint8_t op;
    uint8_t outer_loop_count; /* The value of ir_cost.sibling_loop_count after the block. */
};

enum {
    IR_COST_MAX_DEPTH = IR_MAX_NESTING + 16, /* Lowering adds a few blocks to the source's. */
    IR_COST_LOOKUP_SLOTS = 16,
    IR_COST_CONSTANT_SLOTS = 64
};

struct ir_cost {
    /* Its sums are the running totals: a function's part is moved out when the function ends. */
    struct ir_cost_function root;
    struct ir_cost_function *current; /* Null in the root. */
    struct map functions;
    double total;                /* Set by ir_check_cost(). */
    uint64_t ended_cost;         /* Of the functions that have ended. */
    uint64_t counted_components; /* The part of IR_COMPONENTS that IR_REVISITS covers. */
    uint32_t lookup_kind_count;
    uint32_t constant_count; /* The sum of every ir_object.read_vector_count. */
    uint32_t depth;
    uint32_t loop_depth, switch_depth;
    uint32_t sibling_loop_count; /* The innermost loops since an outer loop began or ended. */
    bool is_paused;
    bool has_float_break; /* Or an unconditional one. A driver may find the trip count from it. */
    bool selects_table; /* Set by ir_check_cost(): SPIR-V reads the table with a tree of selects. */
    uint32_t lookup_keys[IR_COST_LOOKUP_SLOTS];     /* A direct-mapped cache of kinds of lookup. */
    uint16_t constant_tags[IR_COST_CONSTANT_SLOTS]; /* The same, of constants that were read. */

    struct ir_cost_block blocks[IR_COST_MAX_DEPTH]; /* These start uninitialised. */
};

#endif
