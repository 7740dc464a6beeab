/* Reads a DXBC container as it streams past: the header, the checksum and every chunk but the code,
 * which it hands on. */
#ifndef SLUICE_DXBC_CONTAINER_CONTAINER_H
#define SLUICE_DXBC_CONTAINER_CONTAINER_H

#include "base/arena.h"
#include "dxbc/container/checksum.h"

/* Takes whole units from `input` as d3d9_decode() does, and returns the bytes that the next needs.
 * `offset` is that of the first byte left in `input`, within the container. */
typedef size_t dxbc_code_sink(void *context, struct reader *input, uint32_t offset);

struct dxbc_container_plan {
    struct arena *arena; /* With its diagnostic. */
    bool verifies_checksum;
    /* For `bytecode`, which vouches for the whole input: keep it, and refuse damaged metadata
     * and any executable chunk that has not been validated. */
    bool holds_input;
    void *context;
    dxbc_code_sink *code;
    /* Gets the Direct3D 9 tokens of an Aon9 chunk, unless it is null. */
    dxbc_code_sink *level_9;
    /* If a level-9 variant comes before the code, skip the code. */
    bool prefers_level_9;
};

struct dxbc_container;

/* Null after SLUICE_E_MEMORY. */
struct dxbc_container *dxbc_container_create(const struct dxbc_container_plan *plan);

/* The contract of d3d9_decode(). It needs at most 64 bytes, or what a sink asks for. A sink that
 * asks for more than its chunk has left gets nothing more, and must notice that for itself. */
size_t dxbc_container_decode(struct dxbc_container *container, struct reader *input);

/* For the code's decoder, which advances it. */
struct dxbc_checksum *dxbc_container_checksum(struct dxbc_container *container);

/* At the end of the input. Null after a failure, such as truncation, no code or a bad checksum. */
const sluice_container *dxbc_container_finish(struct dxbc_container *container);

/* The size that the header states. */
uint32_t dxbc_container_size(const struct dxbc_container *container);

/* With `holds_input`: the container, without any padding after it. */
struct arena_bytes dxbc_container_held(const struct dxbc_container *container);

#endif
