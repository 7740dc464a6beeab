/* Builds a container from assembled code, signature tables and chunk directives. */
#ifndef SLUICE_DXBC_ASSEMBLY_CONTAINER_WRITER_H
#define SLUICE_DXBC_ASSEMBLY_CONTAINER_WRITER_H

#include "dxbc/assembly/assembler.h"

/* Sends the container to `sink`. Headers and signatures are appended to `directives->buffer`. */
void dxbc_write_container(const struct dxbc_assembler *assembler, struct asm_directives *directives,
                          uint32_t version, struct asm_sink sink);

#endif
