#include "effect/shaders.h"

#include "effect/preshader.h"

bool effect_make_shaders(struct effect *effect) {
    effect->shaders = EFFECT_ARRAY(effect, sluice_effect_shader, effect->shader_room);
    effect->info.shaders = effect->shaders;
    return effect->shaders != nullptr;
}

static bool keep_bindings(struct effect *effect, sluice_effect_shader *shader,
                          const struct arena_bytes *list) {
    sluice_effect_binding *bindings = (void *)list->data;
    uint32_t first = shader->stage == SLUICE_STAGE_VERTEX ? SLUICE_FIRST_VERTEX_UNIT : 0;
    uint32_t units = 0;
    shader->bindings = bindings;
    shader->binding_count = (uint32_t)(list->size / sizeof *bindings);
    for (uint32_t i = 0; i < shader->binding_count; i++) {
        uint32_t unit = first + bindings[i].unit;
        if (unit >= SLUICE_UNIT_COUNT || (units >> unit & 1))
            return diag_fail(effect->diag, SLUICE_E_METADATA,
                             "a sampler's register is out of range, or is another's too");
        units |= 1U << unit;
        bindings[i].unit = (uint8_t)unit;
    }
    return true;
}

static bool read_program(struct effect *effect, sluice_effect_shader *shader,
                         struct reader comments) {
    struct sluice_effect_program *program = EFFECT_ARRAY(effect, struct sluice_effect_program, 1);
    struct reader preshader = effect_find_comment(comments, "PRES");
    struct d3d9_table table;
    shader->program = program;
    shader->has_preshader = !preshader.overrun;
    if (!program || !effect_read_table(effect, comments, &table) ||
        !effect_plan_transfers(effect, &table, &program->constants) ||
        !keep_bindings(effect, shader, &program->constants.bindings) ||
        (shader->has_preshader && !effect_read_preshader(effect, program, preshader)))
        return false;
    for (uint32_t set = 0; set < EFFECT_SETS; set++)
        effect_need_registers(
            &effect->registers[shader->stage][set],
            max_u32(program->constants.register_counts[set], program->sizes[set]));
    return true;
}

bool effect_read_shader(struct effect *effect, sluice_parameter *owner, struct reader code) {
    uint32_t size = (uint32_t)reader_left(&code);
    if (size == 0)
        return true;
    if (owner->shader)
        return diag_fail(effect->diag, SLUICE_E_CONTAINER, "a shader is given twice");
    bool is_pixel = owner->type == SLUICE_TYPE_PIXEL_SHADER;
    struct reader comments = code;
    effect_place(effect, &code);
    if (reader_u32(&comments) >> 16 != 0xFFFEU + is_pixel)
        return diag_fail(effect->diag, SLUICE_E_VERSION,
                         "this is not the %s shader that it should be",
                         is_pixel ? "pixel" : "vertex");
    sluice_effect_shader *shader = &effect->shaders[effect->info.shader_count];
    *shader = (sluice_effect_shader){.code = reader_take(&code, size),
                                     .size = size,
                                     .offset = effect->diag->at.offset,
                                     .index = effect->info.shader_count++,
                                     .stage = is_pixel ? SLUICE_STAGE_PIXEL : SLUICE_STAGE_VERTEX};
    owner->shader = shader;
    return read_program(effect, shader, comments);
}
