/* The tags of comments and chunks that a listing prints as more than data. */
#ifndef SLUICE_ASSEMBLY_TAGS_H
#define SLUICE_ASSEMBLY_TAGS_H

#include "dxbc/container/chunks.h"

#define ASM_TAG_PRESHADER DXBC_TAG('P', 'R', 'E', 'S')
#define ASM_TAG_LITERALS DXBC_TAG('C', 'L', 'I', 'T')
#define ASM_TAG_INSTRUCTIONS DXBC_TAG('F', 'X', 'L', 'C')
#define ASM_TAG_LEVEL_9 DXBC_TAG('A', 'o', 'n', '9')

/* The chunk's size, a version, and the size and the offset of the shader. */
enum { ASM_LEVEL_9_HEADER_TOKENS = 4 };

#endif
