/* The value of a code= attribute: FNV-1a of the text of statements, without white space and letter
 * case. It detects an edit, and is not a signature. */
#ifndef SLUICE_ASSEMBLY_CODE_HASH_H
#define SLUICE_ASSEMBLY_CODE_HASH_H

#include "assembly/scan.h"

#define ASM_INITIAL_HASH 0x811C9DC5U

WRAPS static inline uint32_t asm_hash_text(uint32_t hash, struct reader text) {
    while (reader_left(&text) > 0) {
        uint8_t byte = reader_u8(&text);
        if (!is_white(byte))
            hash = (hash ^ to_lower(byte)) * 0x01000193U;
    }
    return hash;
}

#endif
