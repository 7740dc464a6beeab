/* What Vulkan and WebGPU bind: one list for all stages, from reflection alone. */
#ifndef SLUICE_TESTS_RUNNER_DESCRIPTORS_H
#define SLUICE_TESTS_RUNNER_DESCRIPTORS_H

#include "runner/host.h"

struct descriptor {
    unsigned stage;
    /* Constant blocks and Direct3D 9's textures and samplers take this form too. The key is that of
     * this element. */
    sluice_binding wanted;
    uint32_t element; /* The elements of an array follow each other in the list. */
    bool d3d9;        /* The shader does the swizzle and the LOD bias. */
    /* Constants are `wanted.vectors` long. A counter is the resource. An unbound DXBC register has
     * no resource: see stand_in_texture(). */
    struct binding bound;
};

/* An array of struct descriptor for the shaders that the host has just translated. Unref it. */
GArray *host_descriptors(const struct host *host, const struct draw *draw);

#endif
