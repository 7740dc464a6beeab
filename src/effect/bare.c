/* A shader by itself, as an effect of one pass. Its tables are all that describe its parameters. */
#include "effect/names.h"
#include "effect/parameters.h"
#include "effect/shaders.h"
#include "effect/states.h"
#include "effect/transfers.h"

/* No file backs these values, so they count as parts. This is all that registers can hold. */
enum { MOST_VALUES = 4 * 8192 };

/* A table does not tell an array of one from no array. Every matrix is kept row by row. */
static bool add_type(struct effect *effect, const sluice_variable *variable) {
    struct effect_type type = {.name = variable->name,
                               .semantic = "",
                               .type_class = SLUICE_CLASS_OBJECT,
                               .type = variable->type,
                               .element_count = variable->elements > 1 ? variable->elements : 0,
                               .member_count = variable->member_count};
    if (variable->type_class == SLUICE_CLASS_STRUCT) {
        type.type_class = SLUICE_CLASS_STRUCT;
        type.type = SLUICE_TYPE_VOID;
    } else if (effect_is_number(variable->type)) {
        if (!is_within(variable->rows, 1, 4) || !is_within(variable->columns, 1, 4))
            return diag_fail(effect->diag, SLUICE_E_METADATA, "a type has an impossible size");
        type.type_class = (uint8_t)min_u32(variable->type_class, SLUICE_CLASS_MATRIX_ROWS);
        type.rows = variable->rows;
        type.columns = variable->columns;
    } else if (!effect_is_sampler(variable->type) && !effect_is_texture(variable->type)) {
        return diag_fail(effect->diag, SLUICE_E_METADATA, "a constant cannot have this type");
    }
    struct effect_type *added = effect_add_type(effect);
    if (added)
        *added = type;
    return added != nullptr;
}

static bool add_types(struct effect *effect, const sluice_variable *constant) {
    struct {
        const sluice_variable *next;
        uint32_t left;
    } stack[CTAB_DEEPEST_STRUCT + 1] = {{constant, 1}};
    for (size_t depth = 1; depth > 0;) {
        if (stack[depth - 1].left == 0) {
            depth--;
            continue;
        }
        stack[depth - 1].left--;
        const sluice_variable *variable = stack[depth - 1].next++;
        if (!add_type(effect, variable))
            return false;
        stack[depth].next = variable->members;
        stack[depth++].left = variable->member_count;
    }
    return true;
}

static bool add_parameters(struct effect *effect, sluice_parameter *parameters,
                           const struct d3d9_table *table) {
    for (uint32_t i = 0; i < table->constant_count; i++) {
        if (effect_find_name(effect, table->constants[i].name))
            continue;
        sluice_parameter *parameter = &parameters[effect->info.parameter_count++];
        if (!add_types(effect, &table->constants[i]) ||
            !effect_build(effect, parameter, MOST_VALUES) ||
            !effect_spend(effect, parameter->value_count / 4) ||
            !effect_add_name(effect, parameter))
            return false;
    }
    return effect_take_defaults(effect, table);
}

static bool read_parameters(struct effect *effect, struct reader comments) {
    struct reader preshader = effect_find_comment(comments, "PRES");
    struct d3d9_table own, computed;
    reader_u32(&preshader);
    if (!effect_read_table(effect, comments, &own) ||
        !effect_read_table(effect, preshader, &computed))
        return false;
    sluice_parameter *parameters =
        EFFECT_ARRAY(effect, sluice_parameter, own.constant_count + computed.constant_count);
    effect->info.parameters = parameters;
    if (!parameters || !add_parameters(effect, parameters, &own) ||
        !add_parameters(effect, parameters, &computed))
        return false;
    for (uint32_t i = 0; i < effect->info.parameter_count; i++)
        memcpy((sluice_value *)parameters[i].defaults, parameters[i].values,
               parameters[i].value_count * sizeof(sluice_value));
    return true;
}

bool effect_read_bare_shader(struct effect *effect) {
    struct only_pass {
        sluice_technique technique;
        sluice_pass pass;
        sluice_effect_state state;
        sluice_parameter value;
    } *only = EFFECT_ARRAY(effect, struct only_pass, 1);
    struct reader comments = effect->file;
    uint32_t stage = reader_u32(&comments) >> 16 & 1;
    effect->shader_room = 1;
    if (!only || !effect_make_shaders(effect) || !read_parameters(effect, comments))
        return false;
    only->technique = (sluice_technique){.name = "", .pass_count = 1, .passes = &only->pass};
    only->pass = (sluice_pass){.name = "", .state_count = 1, .states = &only->state};
    only->state = effect_shader_state(stage);
    only->state.value = &only->value;
    only->value = (sluice_parameter){.name = "",
                                     .semantic = "",
                                     .type_class = SLUICE_CLASS_OBJECT,
                                     .type = (uint8_t)effect_shader_type(stage)};
    effect->info.techniques = &only->technique;
    effect->info.technique_count = 1;
    effect->info.size = (uint32_t)effect->file.size;
    return effect_read_shader(effect, &only->value, effect->file);
}
