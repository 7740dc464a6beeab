#include "effect/effect.h"

#include "input/format.h"

const uint32_t effect_most_registers[] = {[SLUICE_SET_FLOAT] = 8192,
                                          [SLUICE_SET_INT] = 2048,
                                          [SLUICE_SET_BOOL] = 2048,
                                          [SLUICE_SET_SAMPLER] = SLUICE_FIRST_VERTEX_UNIT};

/* Not in line, where gcc would clear a small part with a slow string instruction. */
void *effect_allocate(struct effect *effect, uint64_t count, size_t size) {
    void *parts =
        effect_spend(effect, count) ? arena_allocate(effect->arena, (size_t)count, size) : nullptr;
    return parts ? memset(parts, 0, (size_t)count * size) : nullptr;
}

static bool make_file(struct effect *effect, struct effect_file *file) {
    file->values = arena_allocate(effect->arena, file->count, 4 * sizeof(sluice_value));
    return file->values != nullptr;
}

static bool make_files(struct effect *effect) {
    static const uint32_t usual_registers[EFFECT_SETS] = {256, 16, 16};
    for (uint32_t stage = 0; stage < EFFECT_STAGES; stage++) {
        for (uint32_t set = 0; set < EFFECT_SETS; set++) {
            effect_need_registers(&effect->registers[stage][set], usual_registers[set]);
            make_file(effect, &effect->registers[stage][set]);
        }
    }
    return make_file(effect, &effect->inputs) && make_file(effect, &effect->temps) &&
           make_file(effect, &effect->results) && !diag_failed(effect->diag);
}

bool effect_read(struct effect *effect) {
    enum input_format format = detect_format(format_prefix(effect->file), effect->diag);
    if (format == FORMAT_EFFECT)
        return effect_read_layout(effect, effect->file) && make_files(effect);
    if (format == FORMAT_D3D9)
        return effect_read_bare_shader(effect) && make_files(effect);
    return diag_fail(effect->diag, SLUICE_E_FORMAT,
                     "the input is neither a compiled effect nor Direct3D 9 bytecode");
}
