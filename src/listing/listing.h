/* The complete listing of Direct3D bytecode: the `d3d` profile's text, and directives for
 * everything else. It assembles to the same bytes. Errors go to the arena's diagnostic. */
#ifndef SLUICE_LISTING_LISTING_H
#define SLUICE_LISTING_LISTING_H

#include "base/reader.h"
#include "base/writer.h"
#include "d3d9/standalone.h"

struct listing {
    struct arena *arena;
    const sluice_options *options;
    struct writer *writer;
    struct d3d9_standalone *standalone; /* Decodes each shader in turn. */
    struct arena *scratch; /* If not null, the memory of `standalone`; reset for each shader. */
    uint32_t indent;       /* Of the next directive, in spaces. */
    bool is_level_9;       /* The Direct3D 9 code is a container's level-9 variant. */
};

/* False after SLUICE_E_MEMORY. */
bool listing_start(struct listing *listing, struct arena *arena, const sluice_options *options,
                   struct writer *writer);

/* Validates and prints Direct3D 9 bytecode, and leaves `code` after its end token. `offset` is that
 * of `code` in the input, for diagnostics. */
void listing_print_shader(struct listing *listing, struct reader *code, uint32_t offset);

/* `bytes` must be a valid container, and `container` its reflection. */
void listing_print_container(struct listing *listing, struct reader bytes,
                             const sluice_container *container);

#endif
