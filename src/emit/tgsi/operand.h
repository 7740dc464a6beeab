/* An operand of the output, small enough to pass by value. */
#ifndef SLUICE_EMIT_TGSI_OPERAND_H
#define SLUICE_EMIT_TGSI_OPERAND_H

#include <sluice/tgsi.h>

#include "ir/record.h"

enum operand_flag {
    OPERAND_NEGATED = IR_NEGATE,
    OPERAND_ABSOLUTE = IR_ABSOLUTE,
    OPERAND_SATURATED = 4,
    OPERAND_INDEXED = 8,    /* ADDR[ADDRESS_OF_ELEMENT] is added to the index. */
    OPERAND_OF_VERTEX = 16, /* ADDR[ADDRESS_OF_VERTEX] is the dimension. */
};

/* virglrenderer knows only lane x of these, and only the first in an element's index. */
enum { ADDRESS_OF_ELEMENT, ADDRESS_OF_VERTEX };

/* It serves as a destination, with its mask, and as a source, with its swizzle. */
struct operand {
    uint8_t file; /* sluice_tgsi_file */
    uint8_t swizzle, mask;
    uint8_t flags;
    uint8_t buffer; /* Of a constant; 0 for other files. */
    uint8_t array;  /* Of an indexed temporary. */
    uint16_t index;
};

static inline struct operand operand_of(sluice_tgsi_file file, uint32_t index) {
    return (struct operand){(uint8_t)file, IR_IDENTITY, IR_XYZW, .index = (uint16_t)index};
}

static inline struct operand temporary(uint32_t index) {
    return operand_of(SLUICE_TGSI_FILE_TEMPORARY, index);
}

static inline struct operand masked(struct operand operand, uint32_t mask) {
    operand.mask = (uint8_t)mask;
    return operand;
}

static inline struct operand flagged(struct operand operand, uint32_t flags) {
    operand.flags |= (uint8_t)flags;
    return operand;
}

/* Applies a second swizzle after its own. */
static inline struct operand swizzled(struct operand operand, uint32_t swizzle) {
    operand.swizzle = ir_swizzled((struct ir_src){.swizzle = operand.swizzle}, swizzle).swizzle;
    return operand;
}

/* One lane of the swizzled source, in every lane. */
static inline struct operand lane_of(struct operand operand, uint32_t lane) {
    operand.swizzle = ir_lane((struct ir_src){.swizzle = operand.swizzle}, lane).swizzle;
    return operand;
}

/* One lane of a register, to write and to read. */
static inline struct operand scalar(struct operand operand, uint32_t lane) {
    return masked(lane_of(operand, lane), 1U << lane);
}

#endif
