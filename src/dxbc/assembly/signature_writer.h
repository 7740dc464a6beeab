/* Encodes a signature as fxc does. The assembler writes this encoding, and the disassembler prints
 * a signature chunk's bytes only if they differ from it. */
#ifndef SLUICE_DXBC_ASSEMBLY_SIGNATURE_WRITER_H
#define SLUICE_DXBC_ASSEMBLY_SIGNATURE_WRITER_H

#include "dxbc/assembly/columns.h"
#include "dxbc/container/chunks.h"

/* The table that a chunk contains, or DXBC_TABLE_COUNT if it is not a signature. */
static inline enum dxbc_table dxbc_get_chunk_table(uint32_t tag) {
    uint32_t role = dxbc_find_chunk(tag)->role;
    return is_within(role, CHUNK_INPUTS, DXBC_TABLE_COUNT) ? (enum dxbc_table)(role - CHUNK_INPUTS)
                                                           : DXBC_TABLE_COUNT;
}

static inline const sluice_signature *dxbc_get_signature(const sluice_container *container,
                                                         enum dxbc_table table) {
    if (table == DXBC_PATCH_TABLE)
        return &container->patch_constants;
    return table == DXBC_INPUT_TABLE ? &container->inputs : &container->outputs;
}

static inline uint32_t dxbc_get_default_code_tag(uint32_t version) {
    bool is_extended = (version & 0xFF) >= 0x50 || version >> 16 == DXBC_CS;
    return is_extended ? DXBC_TAG('S', 'H', 'E', 'X') : DXBC_TAG('S', 'H', 'D', 'R');
}

static inline bool dxbc_are_bytes_equal(struct reader left, struct reader right) {
    size_t size = reader_left(&left);
    return size == reader_left(&right) &&
           memcmp(reader_take(&left, size), reader_take(&right, size), size) == 0;
}

/* `requested_tag` if that chunk can store every element; otherwise, or if it is 0, the default. */
uint32_t dxbc_select_signature_tag(const sluice_signature *signature, enum dxbc_table table,
                                   uint32_t version, uint32_t requested_tag);

/* The data of a chunk with `tag`, in `arena`. Empty after SLUICE_E_MEMORY. */
struct reader dxbc_encode_signature(struct arena *arena, const sluice_signature *signature,
                                    uint32_t tag);

#endif
