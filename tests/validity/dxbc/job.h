/* One draw or dispatch of a DXBC shader, as plain data that can go through a pipe to Wine.
 *
 * The request is a job up to its last word in use. The reply is a word that is 1 if Direct3D
 * refused something, then the job's words again, with every output as the shader left it. */
#ifndef SLUICE_TESTS_JOB_H
#define SLUICE_TESTS_JOB_H

#include <sluice/sluice.h>
#include <stddef.h>

enum {
    JOB_SLOTS = 256,
    JOB_WORDS = 1 << 21,
    JOB_SIDE = 16,  /* Of targets and textures. */
    JOB_GROUPS = 2, /* On each axis. */
    JOB_VERTICES = 3
};

enum role {
    ROLE_CONSTANTS,
    ROLE_TEXTURE,
    ROLE_UAV,
    ROLE_SAMPLER,
    ROLE_COUNTER, /* Of the slot before it. */
    ROLE_TARGET,
    ROLE_DEPTH,
    ROLE_VERTICES /* The vertex shader's cb0. */
};

struct span {
    uint32_t first; /* In job.words. */
    uint32_t size;  /* In bytes. */
};

/* Every channel has 32 bits. A multisampled texture is cleared to its first texel. */
struct slot {
    uint32_t role;
    uint32_t index;
    uint32_t dimension;      /* SLUICE_DIMENSION_*, or 0 for an untyped buffer. */
    uint32_t component_type; /* SLUICE_COMPONENT_*, or 0 for an untyped buffer. */
    uint32_t channels;       /* 1 or 4. */
    uint32_t stride;
    uint32_t compares;      /* A shadow sampler, or a texture that holds depth. */
    uint32_t written_lanes; /* Of an output. The rest are undefined, or not the shader's doing. */
    uint32_t height;
    uint32_t depth;
    uint32_t layers;
    uint32_t levels;
    uint32_t samples;
    struct span contents;
};

struct job {
    struct span shader;
    struct span vertex_shader; /* Empty for a dispatch. */
    uint32_t slot_count;
    uint32_t word_count;
    struct slot slots[JOB_SLOTS];
    uint32_t words[JOB_WORDS];
};

static inline bool slot_is_output(const struct slot *slot) {
    return slot->role == ROLE_UAV || slot->role == ROLE_COUNTER || slot->role == ROLE_TARGET ||
           slot->role == ROLE_DEPTH;
}

static inline bool slot_is_buffer(const struct slot *slot) {
    return slot->dimension <= SLUICE_DIMENSION_BUFFER;
}

/* Whether a sampler is linear. Integers cannot be filtered. */
static inline bool slot_filters(const struct slot *slot) {
    return slot->component_type == SLUICE_COMPONENT_FLOAT;
}

/* The width, height or depth of a level. */
static inline uint32_t level_extent(uint32_t extent, uint32_t level) {
    return extent >> level ? extent >> level : 1;
}

#endif
