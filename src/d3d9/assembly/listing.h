/* Prints validated instructions as assembly text in Microsoft's syntax: the `d3d` profile. */
#ifndef SLUICE_D3D9_ASSEMBLY_LISTING_H
#define SLUICE_D3D9_ASSEMBLY_LISTING_H

#include "base/writer.h"
#include "d3d9/instruction.h"

/* One line of the body. `depth` is the number of blocks open around it, at most 64. */
void d3d9_list_instruction(struct writer *writer, const struct d3d9_model *model,
                           const struct d3d9_instruction *instruction, uint32_t depth);

/* The head: the version line. */
void d3d9_list_version(struct writer *writer, const struct d3d9_model *model);

#endif
