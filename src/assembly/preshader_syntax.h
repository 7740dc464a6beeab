/* The names and encodings that the preshader parser and the preshader listing share.
 *
 * An instruction is an opcode token, a source count, the sources and the destination. An operand is
 * 0, or 1 and an index register; then a register. A register is a file and a component offset. */
#ifndef SLUICE_ASSEMBLY_PRESHADER_SYNTAX_H
#define SLUICE_ASSEMBLY_PRESHADER_SYNTAX_H

#include "base/print.h"
#include "effect/preshader.h"

#define ASM_PRESHADER_SCALAR 0x80000000U /* In the opcode token: source 0 has one component. */
#define ASM_PRESHADER_SCALAR_SUFFIX "_scalar"

enum { ASM_PRESHADER_OPCODE_SHIFT = 20 };

struct asm_preshader_op_info {
    struct short_word name; /* In upper case. */
    uint16_t number;
    uint8_t source_count;
};

extern HIDDEN const struct asm_preshader_op_info asm_preshader_ops[PRESHADER_OP_COUNT];

/* By file number; empty where there is no such file. */
extern HIDDEN const struct word asm_preshader_files[8];

/* The component count of one operand of the instruction `token`. The destination is last. */
static inline uint32_t asm_get_component_count(enum preshader_op op, uint32_t token,
                                               uint32_t operand_index) {
    bool is_scalar = operand_index == asm_preshader_ops[op].source_count
                         ? preshader_is_reduction(op)
                         : operand_index == 0 && (token & ASM_PRESHADER_SCALAR);
    return is_scalar ? 1 : token & 0xFFFF;
}

/* The bits of the double that equals a float, which must be normal or zero. */
static inline uint64_t asm_widen_float(uint32_t bits) {
    uint64_t magnitude = (uint64_t)(bits & 0x7FFFFFFF) << 29;
    return (uint64_t)(bits >> 31) << 63 | (magnitude ? magnitude + ((uint64_t)896 << 52) : 0);
}

#endif
