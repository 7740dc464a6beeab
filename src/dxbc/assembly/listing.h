/* Prints validated DXBC as assembly text in Microsoft's syntax: the `d3d` profile. */
#ifndef SLUICE_DXBC_ASSEMBLY_LISTING_H
#define SLUICE_DXBC_ASSEMBLY_LISTING_H

#include "base/writer.h"
#include "dxbc/assembly/columns.h"
#include "dxbc/instruction.h"

/* One statement of the body. `depth` is the number of blocks open around it, at most 64. The only
 * custom data that comes here is the immediate constant buffer. */
void dxbc_list_instruction(struct writer *writer, uint32_t version,
                           const struct dxbc_instruction *instruction, uint32_t depth);

static inline bool dxbc_lists_patch_table(uint32_t version, const sluice_container *container) {
    return dxbc_has_patches(version) || container->patch_constants.count > 0;
}

/* The head: the signature tables, and then the version line. */
void dxbc_list_signatures(struct writer *writer, uint32_t version,
                          const sluice_container *container);
void dxbc_list_version(struct writer *writer, uint32_t version);

#endif
