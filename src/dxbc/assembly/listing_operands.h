/* Prints values and operands, as the functions of base/print.h do. */
#ifndef SLUICE_DXBC_ASSEMBLY_LISTING_OPERANDS_H
#define SLUICE_DXBC_ASSEMBLY_LISTING_OPERANDS_H

#include "dxbc/assembly/names.h"
#include "dxbc/instruction.h"

/* `role` is a letter of an opcode's row. It decides only how the same bits look. */
char *dxbc_put_value(char *at, char role, uint32_t bits);

char *dxbc_put_mask(char *at, uint32_t mask);

/* Writes under 600 bytes. */
char *dxbc_put_operand(char *at, uint32_t version, enum dxbc_op op, char role,
                       const struct dxbc_operand *operand);

#endif
