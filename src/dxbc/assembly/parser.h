/* The parts of the DXBC parser. Each that returns false has recorded a diagnostic. */
#ifndef SLUICE_DXBC_ASSEMBLY_PARSER_H
#define SLUICE_DXBC_ASSEMBLY_PARSER_H

#include "assembly/parser.h"
#include "dxbc/assembly/names.h"
#include "dxbc/instruction.h"

struct dxbc_statement {
    enum dxbc_op op;
    uint32_t token;                           /* Without its length. */
    uint32_t extensions[DXBC_MAX_EXTENSIONS]; /* By kind, from 1. Zero where there is none. */
    /* What signatures need to know of a declaration. */
    uint32_t return_types;
    struct dxbc_operand declared;
    uint32_t system_value;
};

/* words.c. Underscores in a name do not count: vertex_id is also vertexID. */
bool dxbc_accept_name(struct asm_parser *parser, struct dxbc_names names, uint32_t *value);
bool dxbc_parse_unsigned(struct asm_parser *parser, uint32_t most, uint32_t *value);
bool dxbc_parse_integer(struct asm_parser *parser, bool negative, uint32_t *bits);

/* words.c: a float if it has a point or an exponent, and otherwise an integer. */
bool dxbc_parse_value(struct asm_parser *parser, bool negative, uint32_t *bits);

/* words.c: steps over up to four of xyzw or rgba. False if they are no mask. */
bool dxbc_scan_mask(struct reader *text, uint32_t *mask);

/* words.c: the same for a swizzle, whose last letter repeats. Returns the number of letters. */
uint32_t dxbc_scan_swizzle(struct reader *text, uint32_t *swizzle);

/* mnemonic.c: the opcode's name, and all that stands between it and the operands. */
bool dxbc_is_mnemonic(const struct asm_lexeme *lexeme);
bool dxbc_parse_mnemonic(struct asm_parser *parser, struct dxbc_statement *statement);

/* mnemonic.c: four, or one that stands for them all. */
bool dxbc_parse_return_types(struct asm_parser *parser, uint32_t *types);

/* operands.c: adds an operand's tokens. The result's `relative` pointers are all null. */
bool dxbc_parse_operand(struct asm_parser *parser, enum dxbc_op op, char role,
                        struct dxbc_operand *result);

/* declarations.c: adds the tokens that follow the opcode's. */
bool dxbc_parse_declaration(struct asm_parser *parser, struct dxbc_statement *statement);

/* statement.c: sets the parser's version. */
bool dxbc_parse_version(struct asm_parser *parser);

/* statement.c: replaces the parser's tokens. An immediate constant buffer's values are left
 * for the caller. */
bool dxbc_parse_statement(struct asm_parser *parser, struct dxbc_statement *statement);

#endif
