/* One decoded instruction. Operands stay as tokens, read through d3d9/tokens.h. */
#ifndef SLUICE_D3D9_INSTRUCTION_H
#define SLUICE_D3D9_INSTRUCTION_H

#include "d3d9/opcodes.h"

/* The instruction token and the most that its length field can count. */
enum { D3D9_MAX_INSTRUCTION_BYTES = 64 };

/* A field that the instruction does not have is left unset. */
struct d3d9_instruction {
    enum d3d9_op op;
    uint32_t token;
    uint32_t dst;
    uint32_t predicate; /* With D3D9_PREDICATED in `token`. */
    uint32_t src[D3D9_MAX_SOURCES];
    /* The index register of an operand with D3D9_RELATIVE. In vs_1_1 it is a0.x, implied. */
    uint32_t dst_address;
    uint32_t src_address[D3D9_MAX_SOURCES];
    uint32_t extra[4]; /* The first token of a dcl, or the values of a def. */
};

#endif
