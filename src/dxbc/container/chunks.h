/* The kinds of chunk, and what each adds to the reflection. */
#ifndef SLUICE_DXBC_CONTAINER_CHUNKS_H
#define SLUICE_DXBC_CONTAINER_CHUNKS_H

#include "dxbc/container/parser.h"

#define DXBC_TAG(a, b, c, d) ((a) | (b) << 8 | (c) << 16 | (uint32_t)(d) << 24)

/* A container has one chunk at most in each role before CHUNK_DXIL. */
enum chunk_role {
    CHUNK_CODE,
    CHUNK_LEVEL_9,
    CHUNK_INPUTS,
    CHUNK_OUTPUTS,
    CHUNK_PATCH_CONSTANTS,
    CHUNK_DEFINITIONS,
    CHUNK_STATISTICS,
    CHUNK_FEATURES,
    CHUNK_INTERFACES,
    CHUNK_DXIL,
    CHUNK_BUNDLE, /* An effect or a library, with shaders inside it. */
    CHUNK_UNKNOWN
};

struct chunk_kind {
    uint32_t tag;
    enum chunk_role role;
    uint32_t extras; /* SIGNATURE_* */
};

struct chunk_role_rules {
    const char *name;     /* For diagnostics. */
    uint32_t most_bytes;  /* That may be copied; 0 if the chunk is never copied. */
    uint32_t damage_flag; /* SLUICE_DAMAGED_*, or 0 if the shader cannot do without the chunk. */
};

extern HIDDEN const struct chunk_role_rules dxbc_chunk_roles[CHUNK_UNKNOWN + 1];

const struct chunk_kind *dxbc_find_chunk(uint32_t tag);

/* Reads a copied chunk. False after damage or SLUICE_E_MEMORY. */
bool dxbc_read_chunk(struct chunk_parser *parser, const struct chunk_kind *kind,
                     sluice_container *container);

#endif
