/* Makes control flow workgroup-uniform wherever it decides whether a barrier is reached: there all
 * threads take the branch of the first thread.
 *
 * Whether a condition decides that is known only at the end of the shader, and no instruction is
 * buffered for it. Each control-flow instruction of a compute shader gets a node in a flow summary,
 * and the output passes its condition through a function that is named after the node. The emitter
 * defines that function last, as the identity or as a broadcast from the first thread. */
#ifndef SLUICE_IR_UNIFORMITY_H
#define SLUICE_IR_UNIFORMITY_H

#include "ir/program.h"

/* The source of a control-flow instruction that contains the index of its node, as a literal. It is
 * IR_NONE outside compute shaders, and in a guard, which cannot contain a barrier. */
enum { IR_FLOW_NODE = 3 };

/* Replaces ir_address(IR_BROADCAST_VALUE) with its value in the first thread. */
enum { IR_BROADCAST_SUBROUTINE = 2046 };

enum {
    IR_NODE_HAS_CONDITION = 1, /* The output calls the function of this node. */
    IR_NODE_UNIFORM = 2,       /* Its condition is broadcast. For a loop: it contains a barrier. */
    IR_NODE_ENDS_BARRIER_LOOP = 4
};

struct ir_flow_node {
    uint8_t op; /* enum ir_op. The condition is an unsigned selector for IR_SWITCH, else a bool. */
    uint8_t flags;
    uint16_t operand; /* The subroutine's number. For IR_END: the op that opened the block. */
};

static inline uint32_t ir_count_flow_nodes(const struct ir_program *program) {
    return program->parts
               ? (uint32_t)(program->parts->flow_nodes.size / sizeof(struct ir_flow_node))
               : 0;
}

static inline struct ir_flow_node *ir_get_flow_node(const struct ir_program *program,
                                                    uint32_t index) {
    return (struct ir_flow_node *)(void *)program->parts->flow_nodes.data + index;
}

static inline bool ir_has_flow_node(const struct ir_record *record) {
    return record->src[IR_FLOW_NODE].file != IR_NONE;
}

/* ir_emit() for the control flow of the source shader: IR_IF, IR_LOOP, IR_SWITCH and their IR_END,
 * IR_CASE, jumps, calls, IR_BEGIN_SUBROUTINE and IR_WAIT_FOR_THREADS. */
void ir_emit_flow(struct ir_program *program, struct ir_record record);

/* Sets IR_NODE_UNIFORM after the last instruction. If a condition needs a broadcast, selects the
 * stage's `broadcast_array` and defines IR_BROADCAST_SUBROUTINE (WGSL has a builtin instead). */
void ir_resolve_uniformity(struct ir_program *program);

#endif
