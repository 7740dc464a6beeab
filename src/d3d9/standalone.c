#include "d3d9/standalone.h"

#include "base/child_arena.h"

void d3d9_start_standalone(struct d3d9_standalone *standalone, struct arena *arena,
                           const sluice_options *options, struct writer *listing) {
    static const struct ir_target target = {.name = "validation",
                                            .features = UINT64_MAX,
                                            .core_features = UINT64_MAX,
                                            .spare_features = UINT64_MAX};
    static const sluice_state default_state;
    standalone->reflection = (sluice_reflection){};
    ir_program_start(&standalone->program, &target, arena, options, &default_state);
    d3d9_start(&standalone->front, &standalone->program, &standalone->reflection, listing,
               listing ? D3D9_TAP_LISTING : D3D9_TAP_NONE);
}

struct arena *d3d9_create_scratch_arena(struct arena *parent) {
    const sluice_memory memory = arena_get_child_memory(parent);
    struct arena *scratch = ARENA_ARRAY(parent, struct arena, 1);
    if (!scratch || !arena_open(scratch, &memory))
        return nullptr;
    scratch->diag = parent->diag;
    return scratch;
}
