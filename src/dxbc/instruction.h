/* One decoded instruction or declaration. */
#ifndef SLUICE_DXBC_INSTRUCTION_H
#define SLUICE_DXBC_INSTRUCTION_H

#include "base/reader.h"
#include "dxbc/opcodes.h"

/* The most that an opcode token's length field can count. */
enum { DXBC_MAX_INSTRUCTION_BYTES = 4 * 127, DXBC_MAX_INDICES = 3, DXBC_MAX_EXTENSIONS = 3 };

struct dxbc_operand {
    uint32_t token;
    uint32_t extension; /* 0 if there is none. */
    uint8_t type;
    uint8_t dimensions;
    /* Both are set however the token selects lanes: one component is x, and none is all four. */
    uint8_t mask, swizzle;
    /* Index N is index[N], plus relative[N] unless that is null. A relative operand has none of
     * its own. Beyond `dimensions` they are 0 and null. */
    uint32_t index[DXBC_MAX_INDICES];
    const struct dxbc_operand *relative[DXBC_MAX_INDICES];
    uint32_t value[4];        /* Of an immediate; a scalar is repeated. */
    struct dxbc_range *range; /* Its declaration, once validation has found one. */
};

static inline bool dxbc_is_indexed(const struct dxbc_operand *operand) {
    /* The bit that the forms of the three indices have if they are relative. */
    uint32_t relative = DXBC_INDEX_RELATIVE * 0111U << 22;
    return operand->token & relative & ((1U << (22 + 3 * operand->dimensions)) - 1);
}

/* An l() of one or four values, with no modifier, swizzle or index. */
static inline bool dxbc_is_plain_immediate(uint32_t token) {
    return is_within(token, DXBC_IMMEDIATE32 << 12 | DXBC_ONE_COMPONENT, 2);
}

struct dxbc_instruction {
    enum dxbc_op op;
    uint32_t token;
    uint32_t extension_count;
    uint32_t extensions[DXBC_MAX_EXTENSIONS];
    uint32_t call_site; /* Of fcall. */
    struct dxbc_operand operands[DXBC_MAX_OPERANDS];
    /* The tokens after the operands: the rest of a declaration, the contents of an immediate
     * constant buffer, or the stray token that Microsoft's compiler leaves after some instructions.
     */
    struct reader rest;
    struct dxbc_operand relatives[DXBC_MAX_OPERANDS * DXBC_MAX_INDICES];
};

#endif
