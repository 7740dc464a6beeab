/* One item of a shader's body, from text or from tokens. */
#ifndef SLUICE_TGSI_STATEMENT_H
#define SLUICE_TGSI_STATEMENT_H

#include <sluice/tgsi.h>

#include "base/diag.h"
#include "base/reader.h"
#include "tgsi/format/layout.h"

struct tgsi_statement {
    enum tgsi_item kind;
    union {
        sluice_tgsi_declaration declaration;
        sluice_tgsi_immediate immediate;
        sluice_tgsi_instruction instruction;
        sluice_tgsi_property property;
    };
    uint32_t token_count;
    uint32_t tokens[SLUICE_TGSI_MAX_TOKENS];
};

/* Sets the tokens from the description. The builder checks every field on the way. */
bool tgsi_encode(struct tgsi_statement *statement, struct diag *diag);

/* In tokens, from a statement's first. */
uint32_t tgsi_statement_length(uint32_t token);

/* Sets both from `tokens`, which holds one statement. */
bool tgsi_decode(struct tgsi_statement *statement, struct reader tokens, struct diag *diag);

#endif
