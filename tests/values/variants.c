#include "values/variants.h"

#include "support/sampling.h"

const char *const variant_names[VARIANT_COUNT] = {
    "plain",         "unflipped", "never flips", "always flips", "unlinked", "uniform blocks",
    "plain buffers", "separable", "remapped",    "careless",     "literals"};

bool variant_is_listed(enum variant variant, unsigned variants) {
    return variant == VARIANT_PLAIN || variant == VARIANT_LITERALS || variants >> variant & 1 ||
           (variant == VARIANT_CARELESS && !is_sampling_enabled());
}

bool variant_applies(enum variant variant, const char *profile) {
    if (variant == VARIANT_CARELESS)
        return !g_str_has_prefix(profile, "nv");
    if (variant == VARIANT_LITERALS) /* tests/values/folding covers the other compilers. */
        return g_str_equal(profile, "hlsl");
    if (g_str_equal(profile, "hlsl"))
        return variant == VARIANT_PLAIN;
    if (g_str_equal(profile, "tgsi"))
        return variant == VARIANT_PLAIN || variant == VARIANT_ALWAYS_FLIPS ||
               variant == VARIANT_UNLINKED;
    bool vulkan = g_str_equal(profile, "spirv");
    bool opengl = !vulkan && !g_str_equal(profile, "wgsl");
    switch (variant) {
    case VARIANT_PLAIN:
    case VARIANT_UNLINKED:
        return true;
    case VARIANT_NEVER_FLIPS:
        return opengl || vulkan;
    case VARIANT_UNIFORM_BLOCKS:
    case VARIANT_PLAIN_BUFFERS:
        return opengl && !g_str_equal(profile, "glspirv");
    case VARIANT_REMAPPED:
        return !opengl;
    default:
        return opengl;
    }
}

struct host_choices variant_apply(struct host_choices host, enum variant variant) {
    host.unflipped |= variant == VARIANT_UNFLIPPED;
    host.unlinked |= variant == VARIANT_UNLINKED;
    host.separable |= variant == VARIANT_SEPARABLE;
    host.remapped |= variant == VARIANT_REMAPPED;
    host.literal_constants |= variant == VARIANT_LITERALS;
    host.careless |= variant == VARIANT_CARELESS;
    if (variant == VARIANT_NEVER_FLIPS)
        host.options.y_flip = SLUICE_Y_FLIP_NEVER;
    if (variant == VARIANT_ALWAYS_FLIPS)
        host.options.y_flip = SLUICE_Y_FLIP_ALWAYS;
    if (variant == VARIANT_UNIFORM_BLOCKS)
        host.options.flags |= SLUICE_OPTION_UNIFORM_BLOCKS;
    if (variant == VARIANT_PLAIN_BUFFERS)
        host.options.flags |= SLUICE_OPTION_PLAIN_BUFFERS;
    return host;
}
