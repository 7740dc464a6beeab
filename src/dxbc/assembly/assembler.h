/* Gathers the statements of a DXBC shader, since its container starts with sizes and a checksum. */
#ifndef SLUICE_DXBC_ASSEMBLY_ASSEMBLER_H
#define SLUICE_DXBC_ASSEMBLY_ASSEMBLER_H

#include "assembly/directives.h"
#include "dxbc/assembly/signatures.h"

/* Lexemes in the longest statement: no token takes more than eight. */
enum { DXBC_WINDOW = 8 * (ASM_MOST_TOKENS + 1) };

/* Starts as zeros but for `most_statements`, the hashes and the arena in `signatures`. */
struct dxbc_assembler {
    struct dxbc_signatures signatures;
    uint32_t most_statements; /* The front end counts them only once all are held. */
    struct place version_place;
    struct asm_buffer code;
    uint32_t code_hash, level_9_hash; /* Of the statements so far; see assembly/code_hash.h. */
    /* An immediate constant buffer is read a value at a time, as it fits no window. */
    bool in_constants, needs_comma;
    uint32_t open_braces;
};

/* Takes the version, a statement, or a part of an immediate constant buffer. */
void dxbc_assemble_statement(struct dxbc_assembler *assembler, struct asm_parser *parser);

/* Appends the tokens of a .custom_data or a .statement to the code. */
void dxbc_add_encoded_statement(struct dxbc_assembler *assembler, struct place location,
                                struct reader tokens);

/* Sends the container. `end` is the end of the text. */
void dxbc_send_container(struct dxbc_assembler *assembler, struct asm_directives *directives,
                         const struct asm_parser *parser, struct place end, struct asm_sink sink);

#endif
