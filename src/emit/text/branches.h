/* The functions through which a compute shader's conditions pass: see ir/uniformity.h. */
#ifndef SLUICE_EMIT_TEXT_BRANCHES_H
#define SLUICE_EMIT_TEXT_BRANCHES_H

#include "emit/text/printer.h"

/* Followed by the index of a flow node. */
#define TEXT_BRANCH "branch"

/* Defines the function of each flow node. It follows the registers and the prototypes. */
void text_write_branches(const struct text_printer *printer);

#endif
