#include "effect/states.h"

#include "effect/names.h"
#include "effect/parameters.h"
#include "effect/preshader.h"
#include "effect/shaders.h"
#include "effect/state_table.h"
#include "effect/values.h"

enum { STATE_WORDS = 4, MOST_SAMPLER_STATES = 64, LONGEST_PATH = 1040 };

enum usage { USAGE_CODE, USAGE_PARAMETER, USAGE_ARRAY };

static sluice_effect_state state_of_row(uint32_t place) {
    const struct state_row *row = &state_table[place];
    return (sluice_effect_state){
        .name = row->name, .kind = row->kind, .number = row->number, .word_type = row->word_type};
}

sluice_effect_state effect_shader_state(uint32_t stage) {
    return state_of_row(VERTEX_SHADER_ROW + stage);
}

static uint32_t color_byte(float channel) {
    if (channel >= 1.0F)
        return UINT8_MAX;
    return channel > 0.0F ? (uint32_t)(channel * 255.0) : 0;
}

void effect_update_word(sluice_effect_state *state) {
    const sluice_parameter *value = state->value;
    bool is_color = state->word_type == WORD_COLOR;
    if (!value || !effect_is_number(value->type)) {
        state->word.bits = 0;
    } else if (is_color && value->type == SLUICE_TYPE_FLOAT && value->value_count >= 3) {
        const sluice_value *rgba = value->values;
        state->word.bits = (value->value_count > 3 ? color_byte(rgba[3].real) << 24 : 0) |
                           color_byte(rgba[0].real) << 16 | color_byte(rgba[1].real) << 8 |
                           color_byte(rgba[2].real);
    } else {
        state->word =
            effect_convert(value->values[0], value->type, is_color ? WORD_INT : state->word_type);
    }
}

struct effect_constant_layout effect_get_constant_layout(const sluice_effect_state *state,
                                                         const sluice_parameter *value) {
    uint32_t length =
        value->type_class == SLUICE_CLASS_MATRIX_COLUMNS ? value->rows : value->columns;
    if (state->number == SLUICE_SET_BOOL)
        length = 1;
    uint32_t registers = (length + 3) / 4;
    return (struct effect_constant_layout){length, registers,
                                           value->value_count / length * registers};
}

static bool sets_constants(const sluice_effect_state *state) {
    return is_within(state->kind, SLUICE_SETS_VERTEX_CONSTANT, EFFECT_STAGES);
}

/* A transform is always given row by row, so a column-major `matrix` needs a second copy. */
static bool add_row_major_copy(struct effect *effect, sluice_effect_state *state,
                               const sluice_parameter *matrix) {
    uint32_t count = (uint32_t)matrix->rows * matrix->columns;
    sluice_parameter *copy = EFFECT_ARRAY(effect, sluice_parameter, 1);
    sluice_value *values = EFFECT_ARRAY(effect, sluice_value, count);
    if (!state->program)
        state->program = EFFECT_ARRAY(effect, struct sluice_effect_program, 1);
    if (!copy || !values || !state->program)
        return false;
    *copy = *effect_item(matrix, 0);
    copy->type_class = SLUICE_CLASS_MATRIX_ROWS;
    copy->values = copy->defaults = values;
    state->program->row_major_copy = copy;
    return true;
}

static bool takes_type(const sluice_effect_state *state, uint32_t type) {
    switch (state->kind) {
    case SLUICE_SETS_TEXTURE:
        return effect_is_texture(type);
    case SLUICE_SETS_SAMPLER:
        return effect_is_sampler(type);
    case SLUICE_SETS_SHADER:
        return type == effect_shader_type(state->number);
    default:
        return effect_is_number(type);
    }
}

/* Checks a value that the state may get, and makes room for it in the registers. */
static bool admit_value(struct effect *effect, sluice_effect_state *state,
                        const sluice_parameter *value) {
    if (!takes_type(state, value->type) ||
        (value->element_count && state->kind >= SLUICE_SETS_TEXTURE))
        return diag_fail(effect->diag, SLUICE_E_METADATA, "%s has a value of the wrong type",
                         state->name);
    if (state->kind == SLUICE_SETS_TRANSFORM && value->type_class == SLUICE_CLASS_MATRIX_COLUMNS)
        return add_row_major_copy(effect, state, value);
    if (!sets_constants(state))
        return true;
    uint32_t count = effect_get_constant_layout(state, value).register_count;
    if ((uint64_t)state->index + count > effect_most_registers[state->number])
        return diag_fail(effect->diag, SLUICE_E_REGISTER, "%s is out of range", state->name);
    uint32_t stage = (uint32_t)state->kind - SLUICE_SETS_VERTEX_CONSTANT;
    effect_need_registers(&effect->registers[stage][state->number], state->index + count);
    return effect_spend(effect, count);
}

/* The states of a sampler that it holds are left at `*inner`. */
static bool read_state(struct effect *effect, struct reader *record, sluice_effect_state *state,
                       struct reader *inner) {
    effect_place(effect, record);
    uint32_t row = reader_u32(record);
    if (row >= COUNT_OF(state_table))
        return diag_fail(effect->diag, SLUICE_E_OPCODE, "unknown state %u", (unsigned)row);
    *state = state_of_row(row);
    state->index = reader_u32(record);
    sluice_parameter *value = EFFECT_ARRAY(effect, sluice_parameter, 1);
    if (!value || !effect_read_parameter(effect, record, EFFECT_STATE_VALUE, value, inner))
        return false;
    /* Null is written as the integer 0. */
    if (state->kind >= SLUICE_SETS_TEXTURE && value->type == SLUICE_TYPE_INT &&
        value->values[0].bits == 0)
        return true;
    state->value = value;
    effect_update_word(state);
    return admit_value(effect, state, value);
}

static bool read_sampler(struct effect *effect, sluice_parameter *sampler, struct reader *from) {
    struct reader start = *from;
    uint32_t count = reader_u32(from);
    if (count > MOST_SAMPLER_STATES)
        return diag_fail(effect->diag, SLUICE_E_LIMIT, "a sampler has more than %u states",
                         (unsigned)MOST_SAMPLER_STATES);
    sluice_effect_state *states = EFFECT_ARRAY(effect, sluice_effect_state, count);
    if (!states || !effect_claim(effect, start, 1 + STATE_WORDS * count, "a sampler"))
        return false;
    sampler->states = states;
    sampler->state_count = count;
    for (uint32_t i = 0; i < count; i++) {
        struct reader unused;
        if (!read_state(effect, from, &states[i], &unused))
            return false;
        if (states[i].kind >= SLUICE_SETS_SAMPLER)
            return diag_fail(effect->diag, SLUICE_E_RECURSION, "a sampler cannot set a %s",
                             states[i].name);
    }
    return true;
}

bool effect_read_samplers(struct effect *effect, sluice_parameter *parameter, struct reader from) {
    uint32_t count = effect_is_sampler(parameter->type) ? effect_item_count(parameter) : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!read_sampler(effect, effect_item(parameter, i), &from))
            return false;
    }
    return true;
}

const sluice_effect_state *effect_read_pass_states(struct effect *effect, struct reader *records,
                                                   uint32_t count) {
    if (!effect_has_room(effect, records, count, STATE_WORDS, "states"))
        return nullptr;
    sluice_effect_state *states = EFFECT_ARRAY(effect, sluice_effect_state, count);
    for (uint32_t i = 0; states && i < count; i++) {
        struct reader inner = reader_over(nullptr, 0);
        if (!read_state(effect, records, &states[i], &inner) ||
            (states[i].value &&
             !effect_read_samplers(effect, (sluice_parameter *)states[i].value, inner)))
            return nullptr;
    }
    return states;
}

static bool read_reference(struct effect *effect, sluice_effect_state *state, struct reader text) {
    const char *path = reader_string(&text, LONGEST_PATH);
    state->parameter = path ? effect_find_path(effect, path, "[") : nullptr;
    if (!state->parameter)
        diag_fail(effect->diag, SLUICE_E_METADATA, "%s names a parameter that does not exist",
                  state->name);
    return state->parameter != nullptr;
}

static bool read_array(struct effect *effect, sluice_effect_state *state, struct reader contents) {
    state->source = SLUICE_FROM_ARRAY;
    state->value = nullptr;
    if (!read_reference(effect, state, effect_take_sized(&contents)))
        return false;
    if (state->parameter->element_count == 0)
        return diag_fail(effect->diag, SLUICE_E_METADATA, "%s indexes what is not an array",
                         state->name);
    state->program = effect_read_expression(effect, contents);
    return state->program && admit_value(effect, state, state->parameter->children);
}

static void swap_dimensions(sluice_parameter *matrix) {
    uint16_t rows = matrix->rows;
    matrix->rows = matrix->columns;
    matrix->columns = rows;
}

/* The file describes a computed matrix by its registers, which hold its columns. That is the form
 * that shader constants need. Any other state gets the matrix itself. */
static void choose_result_order(sluice_effect_state *state, sluice_parameter *value) {
    if (sets_constants(state) || value->type_class != SLUICE_CLASS_MATRIX_ROWS ||
        value->columns > 4)
        return;
    state->program->transposes_results = true;
    swap_dimensions(value);
    for (uint32_t i = 0; i < value->element_count; i++)
        swap_dimensions(effect_item(value, i));
}

static bool read_code(struct effect *effect, sluice_effect_state *state, struct reader contents) {
    sluice_parameter *value = (sluice_parameter *)state->value;
    if (value && state->kind == SLUICE_SETS_SHADER)
        return effect_read_shader(effect, value, contents);
    if (!value || !effect_is_number(value->type))
        return diag_fail(effect->diag, SLUICE_E_METADATA, "%s cannot be computed", state->name);
    state->source = SLUICE_FROM_EXPRESSION;
    state->program = effect_read_expression(effect, contents);
    if (state->program)
        choose_result_order(state, value);
    return state->program != nullptr;
}

bool effect_read_source(struct effect *effect, sluice_effect_state *state, uint32_t usage,
                        struct reader contents) {
    if (state->source != SLUICE_FROM_CONSTANT)
        return diag_fail(effect->diag, SLUICE_E_CONTAINER, "%s is given two values", state->name);
    if (usage == USAGE_CODE)
        return read_code(effect, state, contents);
    if (usage == USAGE_ARRAY)
        return read_array(effect, state, contents);
    if (usage != USAGE_PARAMETER)
        return diag_fail(effect->diag, SLUICE_E_ENCODING, "%s has a value of an unknown form",
                         state->name);
    if (!read_reference(effect, state, contents))
        return false;
    state->source = SLUICE_FROM_PARAMETER;
    state->value = state->parameter;
    return admit_value(effect, state, state->value);
}
