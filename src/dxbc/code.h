/* The DXBC front end: splits the code chunk into statements, and takes each through validation and
 * lowering. */
#ifndef SLUICE_DXBC_CODE_H
#define SLUICE_DXBC_CODE_H

#include "base/reader.h"
#include "base/writer.h"
#include "dxbc/container/checksum.h"
#include "dxbc/opcodes.h"
#include "ir/program.h"

struct dxbc_code;

/* Whether the length of the statement with the opcode `token` is in the token after that. */
static inline bool dxbc_has_length_token(uint32_t token) {
    uint32_t number = dxbc_number(token);
    return number == DXBC_OP_CUSTOMDATA ||
           ((token & DXBC_EXTENDED) &&
            (number == DXBC_OP_DCL_FUNCTION_TABLE || number == DXBC_OP_DCL_INTERFACE));
}

/* Custom data other than the immediate constant buffer is comments and debugging aids. */
static inline bool dxbc_is_skipped_custom_data(uint32_t token) {
    return dxbc_number(token) == DXBC_OP_CUSTOMDATA && token >> 11 != DXBC_IMMEDIATE_CONSTANTS;
}

/* `listing` is null unless assembly text is wanted. Null after SLUICE_E_MEMORY. */
struct dxbc_code *dxbc_code_create(struct ir_program *program, sluice_reflection *reflection,
                                   struct writer *listing, struct dxbc_checksum *checksum);

/* A dxbc_code_sink. */
size_t dxbc_code_decode(struct dxbc_code *code, struct reader *input, uint32_t offset);

/* Refuses code that was cut short, and completes the body of the rest. */
void dxbc_code_finish(struct dxbc_code *code, const sluice_container *container);

void dxbc_code_list_head(const struct dxbc_code *code, const sluice_container *container);

#endif
