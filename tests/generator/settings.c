/* Random options and draw-time state. */
#include "generator/settings.h"
#include "generator/dice.h"

/* Each of the bits up to `last` is set one time in `odds`. */
static uint32_t some_flags(GRand *random, uint32_t last, unsigned odds) {
    uint32_t flags = 0;
    for (uint32_t flag = 1; flag <= last; flag <<= 1)
        flags |= one_in(random, odds) ? flag : 0;
    return flags;
}

/* Mostly the default, zero; otherwise any value up to `last`. */
static uint8_t sometimes(GRand *random, unsigned last, unsigned odds) {
    return (uint8_t)(one_in(random, odds) ? below(random, last + 1) : 0);
}

sluice_options generate_options(GRand *random) {
    static const uint32_t budgets[] = {0, 0, 1, 1000, 65536, 1U << 28};
    static const uint32_t register_files[] = {0, 0, 0, 0, 0, 0, 0, 1, 96, 256, 1024, 8192};
    sluice_options options = {};
    options.flags = some_flags(random, SLUICE_OPTION_BINARY_ONLY, 4);
    options.y_flip = below(random, SLUICE_Y_FLIP_ALWAYS + 1);
    options.disabled_guards = some_flags(random, SLUICE_GUARD_LOOPS, 5);
    options.extensions_present = some_flags(random, SLUICE_EXTENSION_TEXTURE_LOD, 2);
    options.extensions_absent = some_flags(random, SLUICE_EXTENSION_TEXTURE_LOD, 8);
    options.extensions_present |= one_in(random, 2) ? SLUICE_EXTENSION_CLIP_DISTANCE : 0;
    options.extensions_present |= one_in(random, 2) ? SLUICE_EXTENSION_DEMOTE : 0;
    options.extensions_absent &= ~options.extensions_present;
    options.loop_budget = PICK(random, budgets);
    options.vertex_constants = PICK(random, register_files);
    if (one_in(random, 8))
        g_strlcpy(options.entry_point, "shade", sizeof options.entry_point);
    return options;
}

static sluice_sampler_state generate_sampler(GRand *random) {
    sluice_sampler_state sampler = {};
    sampler.type = sometimes(random, SLUICE_TEXTURE_3D, 3);
    sampler.flags = (uint8_t)some_flags(random, SLUICE_SAMPLER_LOD_BIAS, 6);
    for (unsigned i = 0; i < 4; i++)
        sampler.swizzle[i] = sometimes(random, SLUICE_CHANNEL_ONE, 6);
    if (sampler.flags & SLUICE_SAMPLER_SHADOW) {
        sampler.type = sometimes(random, SLUICE_TEXTURE_2D, 1);
        sampler.shadow_bits = sometimes(random, 24, 2);
    }
    return sampler;
}

static void generate_linkage(GRand *random, sluice_state *state) {
    for (unsigned count = below(random, 11); count > 0; count--) {
        unsigned usage = one_in(random, 4) ? SLUICE_USAGE_COLOR : SLUICE_USAGE_TEXCOORD;
        if (one_in(random, 4))
            usage = below(random, SLUICE_USAGE_COUNT);
        uint16_t bit = (uint16_t)(1U << below(random, one_in(random, 4) ? 16 : 4));
        state->linked[usage] |= bit;
        if (one_in(random, 16))
            state->linked_centroid[usage] |= bit;
    }
}

sluice_state generate_state(GRand *random) {
    sluice_state state = {};
    state.flags = some_flags(random, SLUICE_STATE_LINKED, 5);
    state.flags |= one_in(random, 8) ? SLUICE_STATE_DUAL_SOURCE : 0;
    state.alpha_test = sometimes(random, SLUICE_COMPARE_ALWAYS, 2);
    state.fog = sometimes(random, SLUICE_FOG_EXP2, 2);
    state.clip_planes = sometimes(random, (1U << SLUICE_CLIP_PLANE_COUNT) - 1, 3);
    bool has_integers = one_in(random, 4);
    for (unsigned i = 0; i < SLUICE_ATTRIBUTE_COUNT; i++) {
        state.attributes[i] = has_integers ? sometimes(random, SLUICE_ATTRIBUTE_UINT, 1) : 0;
        if (one_in(random, 4))
            state.attributes[i] |= SLUICE_ATTRIBUTE_BGRA;
    }
    for (unsigned i = 0; i < SLUICE_UNIT_COUNT; i++)
        state.samplers[i] = generate_sampler(random);
    if (state.flags & SLUICE_STATE_LINKED)
        generate_linkage(random, &state);
    return state;
}
