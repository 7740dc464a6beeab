/* The items of .literals and .instructions. Each function adds to the parser's tokens, or returns
 * false after a diagnostic. */
#ifndef SLUICE_ASSEMBLY_PRESHADER_PARSER_H
#define SLUICE_ASSEMBLY_PRESHADER_PARSER_H

#include "assembly/parser.h"

/* A float, which is stored as a double, or d(double). */
bool asm_parse_literal(struct asm_parser *parser);

/* mnemonic[_scalar] destination, source, ... */
bool asm_parse_preshader_instruction(struct asm_parser *parser);

#endif
