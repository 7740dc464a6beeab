/* The parts of the Direct3D 9 parser. Each that returns false has recorded a diagnostic. */
#ifndef SLUICE_D3D9_ASSEMBLY_PARSER_H
#define SLUICE_D3D9_ASSEMBLY_PARSER_H

#include "assembly/parser.h"
#include "d3d9/instruction.h"
#include "d3d9/models.h"

enum {
    ASM_MOST_INDEX_TERMS = 3,
    /* As in `1 - c4 [ a0.x + 1 + 2 ] .x ,` */
    ASM_LONGEST_OPERAND = 6 + 2 * ASM_MOST_INDEX_TERMS,
    /* `+ ( ! p0.x ) texldd` and its operands, then a lexeme to show that it has ended. */
    D3D9_WINDOW = 6 + (1 + D3D9_MAX_SOURCES) * ASM_LONGEST_OPERAND + 1
};

/* What the first word of an instruction says. */
struct asm_mnemonic {
    const struct d3d9_opcode *opcode;
    uint32_t control;
    uint32_t result_bits; /* For the destination token. */
    uint32_t declaration; /* For a dcl's first token. */
    enum { ASM_DECLARES_NOTHING, ASM_DECLARES_USAGE, ASM_DECLARES_SAMPLER } declares;
};

static inline const struct d3d9_model *asm_model(const struct asm_parser *parser) {
    return d3d9_find_model(parser->version);
}

/* statement.c: replaces the tokens with those of the version or of one instruction. */
bool asm_parse_statement(struct asm_parser *parser);

/* mnemonic.c */
bool asm_is_mnemonic(const struct asm_lexeme *lexeme);
bool asm_parse_mnemonic(struct asm_parser *parser, struct asm_mnemonic *mnemonic);

/* operands.c: each adds an operand's token, then that of its index register if it needs one. */
bool asm_parse_destination(struct asm_parser *parser, uint32_t result_bits);
bool asm_parse_source(struct asm_parser *parser);

/* operands.c: a source with no index, whose token is the caller's to place. */
bool asm_parse_predicate(struct asm_parser *parser, uint32_t *token);

/* values.c: adds one value of a def, defi or defb. */
bool asm_parse_value(struct asm_parser *parser, enum d3d9_role role);

#endif
