#include "effect/apply.h"

#include "effect/preshader.h"
#include "effect/states.h"
#include "effect/values.h"

/* D3DVERTEXTEXTURESAMPLER0 */
enum { FIRST_VERTEX_SAMPLER = 257 };

static void clear_registers(sluice_value *values, uint32_t count) {
    memset(values, 0, (size_t)count * 4 * sizeof *values);
}

/* The row-major index of element `index` of an array of matrices that is stored column by column.
 */
static uint32_t get_row_major_index(const sluice_parameter *matrix, uint32_t index) {
    uint32_t rows = matrix->rows, columns = matrix->columns, offset = index % (rows * columns);
    return index - offset + offset % rows * columns + offset / rows;
}

/* Each register of results is a row of the value, or a column if the program transposes. */
static void take_results(const struct effect *effect, const sluice_effect_state *state) {
    const sluice_parameter *value = state->value;
    bool transposes = state->program->transposes_results;
    uint32_t width = min_u32(transposes ? value->rows : value->columns, 4);
    uint32_t count = min_u32(value->value_count, width * state->program->sizes[PRESHADER_FLOATS]);
    for (uint32_t i = 0; i < count; i++)
        ((sluice_value *)value->values)[transposes ? get_row_major_index(value, i) : i] =
            effect_convert(effect->results.values[4 * (i / width) + i % width], SLUICE_TYPE_FLOAT,
                           value->type);
}

static void use_row_major_copy(sluice_effect_state *state, const sluice_parameter *matrix) {
    const sluice_parameter *copy = state->program->row_major_copy;
    for (uint32_t i = 0; i < copy->value_count; i++)
        ((sluice_value *)copy->values)[get_row_major_index(copy, i)] = matrix->values[i];
    state->value = copy;
}

static void take_element(const struct effect *effect, sluice_effect_state *state) {
    int32_t index = effect_truncate(effect->results.values[0].real);
    uint32_t place = index == -1 ? 0 : (uint32_t)index; /* As D3DX does. */
    uint32_t count = state->parameter->element_count;
    state->value = place < count ? &state->parameter->children[place] : nullptr;
    if (!state->value)
        diag_fail(effect->diag, SLUICE_E_ARGUMENT, "%s chooses element %s%u of an array of %u",
                  state->name, index < 0 ? "-" : "",
                  (unsigned)(index < 0 ? negate_u32(place) : place), (unsigned)count);
}

/* A sampler may be bound many times, but its expressions run once. */
static const sluice_parameter *resolve(const struct effect *effect,
                                       const sluice_effect_state *given) {
    sluice_effect_state *state = (sluice_effect_state *)given;
    if (state->program && state->program->round != effect->round) {
        state->program->round = effect->round;
        clear_registers(effect->results.values, state->program->sizes[PRESHADER_FLOATS]);
        effect_evaluate(effect, state->program, &effect->results);
        if (state->source == SLUICE_FROM_ARRAY)
            take_element(effect, state);
        else if (state->source == SLUICE_FROM_EXPRESSION)
            take_results(effect, state);
        if (state->program->row_major_copy && state->value)
            use_row_major_copy(state, state->source == SLUICE_FROM_ARRAY ? state->value
                                                                         : state->parameter);
    }
    if (state->source != SLUICE_FROM_CONSTANT)
        effect_update_word(state);
    return state->value;
}

static void set_sampling(sluice_effect_unit *unit, const sluice_effect_state *state) {
    if (state->kind == SLUICE_SETS_TEXTURE)
        unit->texture = state->source == SLUICE_FROM_CONSTANT ? nullptr : state->value;
    else if (state->kind == SLUICE_SETS_SAMPLING)
        unit->states[state->number] = state->word;
    else
        return;
    unit->assigned |= 1U << state->number;
}

static void bind_sampler(const struct effect *effect, sluice_effect_unit *unit,
                         const sluice_parameter *sampler) {
    unit->sampler = sampler;
    for (uint32_t i = 0; sampler && i < sampler->state_count; i++) {
        resolve(effect, &sampler->states[i]);
        set_sampling(unit, &sampler->states[i]);
    }
}

/* The displacement sampler has no unit. */
static void set_unit(struct effect *effect, const sluice_effect_state *state) {
    enum { VERTEX_UNITS = SLUICE_UNIT_COUNT - SLUICE_FIRST_VERTEX_UNIT };
    uint32_t unit = state->index;
    if (is_within(unit, FIRST_VERTEX_SAMPLER, VERTEX_UNITS))
        unit -= FIRST_VERTEX_SAMPLER - SLUICE_FIRST_VERTEX_UNIT;
    else if (unit >= SLUICE_FIRST_VERTEX_UNIT)
        return;
    if (state->kind == SLUICE_SETS_SAMPLER)
        bind_sampler(effect, &effect->draw.units[unit], state->value);
    else
        set_sampling(&effect->draw.units[unit], state);
}

static void set_constants(const struct effect *effect, const sluice_effect_state *state) {
    const sluice_parameter *value = state->value;
    uint32_t set = state->number;
    struct effect_constant_layout layout = effect_get_constant_layout(state, value);
    sluice_value *registers =
        effect->registers[state->kind - SLUICE_SETS_VERTEX_CONSTANT][set].values + 4 * state->index;
    clear_registers(registers, layout.register_count);
    for (uint32_t i = 0; i < value->value_count; i++) {
        uint32_t first_register = i / layout.vector_length * layout.registers_per_vector;
        registers[4 * first_register + i % layout.vector_length] =
            effect_convert(value->values[i], value->type, ctab_type_of_set(set));
    }
}

static void set_shader(struct effect *effect, const sluice_effect_state *state) {
    const sluice_effect_shader *shader = state->value ? state->value->shader : nullptr;
    effect->draw.stages[state->number].shader = shader;
    effect->draw.stages[state->number].is_set = 1;
    if (!shader)
        return;
    effect_evaluate(effect, shader->program, effect->registers[shader->stage]);
    effect_run_transfers(&shader->program->constants, effect->registers[shader->stage]);
    for (uint32_t i = 0; i < shader->binding_count; i++)
        bind_sampler(effect, &effect->draw.units[shader->bindings[i].unit],
                     shader->bindings[i].sampler);
}

/* Of several, the last counts. */
static const sluice_effect_state *find_shader_state(const sluice_pass *pass, uint32_t stage) {
    for (uint32_t i = pass->state_count; i > 0; i--) {
        const sluice_effect_state *state = &pass->states[i - 1];
        if (state->kind == SLUICE_SETS_SHADER && state->number == stage)
            return state;
    }
    return nullptr;
}

const sluice_effect_shader *effect_choose_shader(struct effect *effect, const sluice_pass *pass,
                                                 uint32_t stage) {
    const sluice_effect_state *state = find_shader_state(pass, stage);
    effect->round++;
    const sluice_parameter *value = state ? resolve(effect, state) : nullptr;
    return value ? value->shader : nullptr;
}

static void clear_draw(struct effect *effect) {
    memset(&effect->draw, 0, sizeof effect->draw);
    for (uint32_t stage = 0; stage < EFFECT_STAGES; stage++) {
        for (uint32_t set = 0; set < EFFECT_SETS; set++) {
            struct effect_file file = effect->registers[stage][set];
            clear_registers(file.values, file.count);
            effect->draw.stages[stage].registers[set] = file.values;
            effect->draw.stages[stage].register_counts[set] = file.count;
        }
    }
}

void effect_apply(struct effect *effect, const sluice_pass *pass) {
    const sluice_effect_state *shaders[] = {find_shader_state(pass, SLUICE_STAGE_VERTEX),
                                            find_shader_state(pass, SLUICE_STAGE_PIXEL)};
    effect->round++;
    clear_draw(effect);
    for (uint32_t i = 0; i < pass->state_count; i++) {
        const sluice_effect_state *state = &pass->states[i];
        resolve(effect, state);
        if (diag_failed(effect->diag))
            return;
        if (state->kind == SLUICE_SETS_SHADER && state == shaders[state->number])
            set_shader(effect, state);
        else if (is_within(state->kind, SLUICE_SETS_SAMPLING, 3))
            set_unit(effect, state);
        else if (is_within(state->kind, SLUICE_SETS_VERTEX_CONSTANT, EFFECT_STAGES))
            set_constants(effect, state);
    }
}
