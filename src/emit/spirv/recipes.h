/* What each arithmetic operation is in SPIR-V. */
#ifndef SLUICE_EMIT_SPIRV_RECIPES_H
#define SLUICE_EMIT_SPIRV_RECIPES_H

#include "emit/spirv/module.h"

/* How an operation is made. */
enum form {
    ONE_INSTRUCTION,
    SUMMED, /* The third source is added to that. */
    DOT,
    /* The rest are rarer. */
    PARTIAL, /* Undefined for some values, even in a lane that nothing uses. */
    FINE,
    FLAG, /* A comparison that gives 1.0 or 0.0. */
    MASK, /* One that gives all ones or 0. */
    CHOICE,
    SHIFT,
    HIGH_WORD,
    POLE /* Infinite at zero. */
};

struct recipe {
    uint8_t form, op;
    uint8_t lead_count, lead[2]; /* The operands that come before the sources. */
};

/* By enum ir_op. IR_MOV has none. */
extern HIDDEN const struct recipe spirv_recipes[IR_ARITHMETIC_COUNT];

#endif
