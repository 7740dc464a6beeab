/* Legalizes switches for languages that are stricter than C. The pass replaces the emitter while it
 * buffers an outermost switch. Every switch comes out IR_BRACED, with a default, and without
 * fall-through or continue. */
#ifndef SLUICE_IR_STRUCTURE_H
#define SLUICE_IR_STRUCTURE_H

#include "ir/replay.h"

struct ir_switch_legalizer {
    struct ir_program *program;
    struct ir_replay replay;
    void (*emit)(void *emitter, const struct ir_record *record); /* The target's. */
    void *emitter;
    /* The previous instruction, both while buffering and while emitting. */
    enum ir_op previous_op;
    bool previous_always_jumps;
    /* While emitting. */
    uint32_t block;             /* The position of the innermost open block. */
    uint32_t fallthrough_depth; /* The number of open switches that fall through. */
};

static inline void ir_start_switch_legalizer(struct ir_switch_legalizer *legalizer,
                                             struct ir_program *program) {
    legalizer->program = program;
    ir_replay_start(&legalizer->replay);
}

/* For an emitter that receives an IR_SWITCH which is not IR_BRACED. */
void ir_legalize_switch(struct ir_switch_legalizer *legalizer, const struct ir_record *record);

#endif
