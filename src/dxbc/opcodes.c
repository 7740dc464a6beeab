#include "dxbc/opcodes.h"

#define AS_ROW(id, number, name, operands, stages, model, kind)                         \
    [number] = {DXBC_IN_##stages, model, DXBC_##kind, sizeof(operands) - 1, {operands}, \
                sizeof(name) - 1, {name}},

const struct dxbc_opcode dxbc_opcodes[DXBC_OP_COUNT] = {DXBC_OPCODES(AS_ROW)};

enum dxbc_op dxbc_without_feedback(enum dxbc_op op) {
    static const uint8_t plain[] = {
        DXBC_OP_GATHER4,      DXBC_OP_GATHER4_C,   DXBC_OP_GATHER4_PO,
        DXBC_OP_GATHER4_PO_C, DXBC_OP_LD,          DXBC_OP_LDMS,
        DXBC_OP_LD_UAV_TYPED, DXBC_OP_LD_RAW,      DXBC_OP_LD_STRUCTURED,
        DXBC_OP_SAMPLE_L,     DXBC_OP_SAMPLE_C_LZ, DXBC_OP_SAMPLE,
        DXBC_OP_SAMPLE_B,     DXBC_OP_SAMPLE_D,    DXBC_OP_SAMPLE_C};
    if (!is_within(op, DXBC_OP_GATHER4_S, sizeof plain))
        return op;
    return (enum dxbc_op)plain[op - DXBC_OP_GATHER4_S];
}
