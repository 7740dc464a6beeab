/* TGSI shaders with their values, as cases of the DXBC harness. Statements have semicolons between
 * them. The header, END and the usual declarations are added. In a statement, A to D stand for
 * CONST[0] to CONST[3], T and U for TEMP[0] and TEMP[1], and `> OP sources` appends a result to
 * BUFFER[0]. */
#ifndef SLUICE_TESTS_TGSI_INPUT_TABLES_H
#define SLUICE_TESTS_TGSI_INPUT_TABLES_H

#include "values/dxbc/cases.h"

extern const struct dxbc_table arithmetic_table, resources_table, stages_table;

#endif
