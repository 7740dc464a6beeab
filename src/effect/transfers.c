#include "effect/transfers.h"

#include "d3d9/tokens.h"
#include "effect/names.h"
#include "effect/values.h"

struct reader effect_find_comment(struct reader comments, const char tag[4]) {
    for (;;) {
        uint32_t token = reader_u32(&comments);
        struct reader payload = reader_part(&comments, (size_t)(token >> 16) * 4);
        payload.overrun = comments.overrun || (token & 0x8000FFFF) != D3D9_COMMENT;
        if (payload.overrun)
            return payload;
        struct reader wanted = reader_over(tag, 4);
        if (reader_u32(&payload) == reader_u32(&wanted))
            return reader_part(&payload, reader_left(&payload));
    }
}

bool effect_read_table(struct effect *effect, struct reader comments, struct d3d9_table *table) {
    struct reader bytes = effect_find_comment(comments, "CTAB");
    *table = (struct d3d9_table){};
    if (bytes.overrun)
        return true;
    effect_place(effect, &bytes);
    const char *damage = d3d9_read_ctab(bytes, effect_most_registers, effect->arena, table);
    if (damage)
        diag_fail(effect->diag, SLUICE_E_METADATA, "a constant table is damaged: %s", damage);
    return !diag_failed(effect->diag) && effect_spend(effect, table->variable_count);
}

/* Planning */

struct plan {
    struct effect *effect;
    struct transfers *transfers;
    uint32_t end;       /* Of the registers of the constant at the top. */
    uint32_t registers; /* In all transfers so far. */
};

static bool refuse_mismatch(const struct plan *plan) {
    return diag_fail(plan->effect->diag, SLUICE_E_METADATA,
                     "a constant does not have the type of its parameter");
}

static bool plan_samplers(const struct plan *plan, const sluice_variable *variable,
                          const sluice_parameter *samplers, uint32_t first) {
    static const uint8_t types[SLUICE_TYPE_COUNT] = {[SLUICE_TYPE_SAMPLER_2D] = SLUICE_TEXTURE_2D,
                                                     [SLUICE_TYPE_SAMPLER_3D] = SLUICE_TEXTURE_3D,
                                                     [SLUICE_TYPE_SAMPLER_CUBE] =
                                                         SLUICE_TEXTURE_CUBE};
    uint32_t count =
        min_u32(min_u32(variable->register_count, plan->end - first), effect_item_count(samplers));
    for (uint32_t i = 0; i < count; i++) {
        sluice_effect_binding binding = {effect_item(samplers, i), (uint8_t)(first + i),
                                         types[variable->type]};
        if (!effect_spend(plan->effect, 1) ||
            !arena_append(plan->effect->arena, &plan->transfers->bindings, &binding,
                          sizeof binding))
            return false;
    }
    return true;
}

/* The table says whether a register holds a row or a column. */
static bool plan_numbers(struct plan *plan, const sluice_variable *variable,
                         const sluice_parameter *numbers, uint32_t first) {
    bool takes_columns = variable->type_class == SLUICE_CLASS_MATRIX_COLUMNS;
    bool transposes = takes_columns != (numbers->type_class == SLUICE_CLASS_MATRIX_COLUMNS);
    uint8_t vectors = (uint8_t)(takes_columns ? numbers->columns : numbers->rows);
    uint8_t lanes = (uint8_t)(takes_columns ? numbers->rows : numbers->columns);
    uint32_t whole =
        variable->set == SLUICE_SET_BOOL ? numbers->value_count : numbers->value_count / lanes;
    uint32_t count = min_u32(min_u32(variable->register_count, plan->end - first), whole);
    plan->registers += count;
    if (plan->registers > 2 * effect_most_registers[SLUICE_SET_FLOAT])
        return diag_fail(plan->effect->diag, SLUICE_E_METADATA, "a table's constants overlap");
    struct arena_bytes *list = &plan->transfers->list;
    if (!arena_reserve(plan->effect->arena, list, sizeof(struct transfer)))
        return false;
    struct transfer *transfer = (void *)(list->data + list->size);
    list->size += sizeof *transfer;
    *transfer = (struct transfer){.values = numbers->values,
                                  .first = (uint16_t)first,
                                  .count = (uint16_t)count,
                                  .set = variable->set,
                                  .type = numbers->type,
                                  .vectors = vectors,
                                  .lanes = lanes,
                                  .vector_step = transposes ? 1 : lanes,
                                  .lane_step = transposes ? vectors : 1};
    return true;
}

/* A struct, or an array of them, that is being walked. */
struct level {
    const sluice_variable *variable;
    const sluice_parameter *parameter;
    uint32_t element, member;
    uint32_t shift;  /* From the registers of the first element to those of this one. */
    uint32_t stride; /* So far. */
};

/* A struct is listed once for each register file, with all its members. */
static bool plan_leaf(struct plan *plan, const struct level *leaf, bool is_member) {
    uint32_t first = leaf->variable->first_register + leaf->shift;
    bool takes_samplers = leaf->variable->set == SLUICE_SET_SAMPLER;
    if (first >= plan->end)
        return true;
    if (takes_samplers && effect_is_sampler(leaf->parameter->type))
        return plan_samplers(plan, leaf->variable, leaf->parameter, first);
    if (!takes_samplers && effect_is_number(leaf->parameter->type))
        return plan_numbers(plan, leaf->variable, leaf->parameter, first);
    return is_member || refuse_mismatch(plan);
}

/* Moves on to the next element once all members are done. False after the last that has registers.
 */
static bool has_member(const struct plan *plan, struct level *level) {
    if (level->member < level->variable->member_count)
        return true;
    bool grows = level->stride > 0;
    level->shift += level->stride;
    level->member = level->stride = 0;
    return ++level->element < effect_item_count(level->parameter) && grows &&
           level->variable->first_register + level->shift < plan->end;
}

static bool plan_constant(struct plan *plan, const sluice_variable *constant,
                          const sluice_parameter *parameter) {
    struct level stack[CTAB_DEEPEST_STRUCT];
    stack[0] = (struct level){.variable = constant, .parameter = parameter};
    plan->end = (uint32_t)constant->first_register + constant->register_count;
    for (size_t depth = 1; depth > 0;) {
        struct level *level = &stack[depth - 1];
        if (!effect_spend(plan->effect, 1))
            return false;
        if (level->variable->member_count == 0) {
            if (!plan_leaf(plan, level, --depth > 0))
                return false;
        } else if (!has_member(plan, level)) {
            depth--;
        } else {
            const sluice_parameter *item = effect_item(level->parameter, level->element);
            if (item->child_count != level->variable->member_count)
                return refuse_mismatch(plan);
            const sluice_variable *member = &level->variable->members[level->member];
            stack[depth++] = (struct level){.variable = member,
                                            .parameter = &item->children[level->member++],
                                            .shift = level->shift};
            level->stride += member->register_count;
        }
    }
    return true;
}

bool effect_plan_transfers(struct effect *effect, const struct d3d9_table *table,
                           struct transfers *transfers) {
    struct plan plan = {.effect = effect, .transfers = transfers};
    if (!arena_reserve(effect->arena, &transfers->list,
                       table->variable_count * sizeof(struct transfer)))
        return false;
    for (uint32_t i = 0; i < table->constant_count; i++) {
        const sluice_variable *constant = &table->constants[i];
        const sluice_parameter *parameter = effect_find_name(effect, constant->name);
        if (parameter && !plan_constant(&plan, constant, parameter))
            return false;
        if (constant->set < EFFECT_SETS)
            transfers->register_counts[constant->set] =
                max_u32(transfers->register_counts[constant->set],
                        (uint32_t)constant->first_register + constant->register_count);
    }
    return true;
}

/* Copying */

/* Calls `visit` with each value's place in the parameter and in the register file. */
static ALWAYS_INLINE void walk(const struct transfer *transfer, void *context,
                               void (*visit)(void *, const struct transfer *, size_t, size_t)) {
    bool is_bool = transfer->set == SLUICE_SET_BOOL;
    size_t word = 4 * (size_t)transfer->first, end = word + 4 * (size_t)transfer->count;
    for (size_t element = 0; word < end; element += (size_t)transfer->vectors * transfer->lanes) {
        for (size_t vector = 0; vector < transfer->vectors && word < end; vector++) {
            size_t value = element + vector * transfer->vector_step, next = word + 4;
            for (size_t lane = 0; lane < transfer->lanes && word < end; lane++) {
                visit(context, transfer, value + lane * transfer->lane_step, word);
                word += is_bool ? 4 : 1;
            }
            word = is_bool ? word : next;
        }
    }
}

static void copy_float(void *file, const struct transfer *transfer, size_t value, size_t word) {
    ((sluice_value *)file)[word] = transfer->values[value];
}

static void convert(void *file, const struct transfer *transfer, size_t value, size_t word) {
    ((sluice_value *)file)[word] =
        effect_convert(transfer->values[value], transfer->type, ctab_type_of_set(transfer->set));
}

static const struct transfer *first_transfer(const struct transfers *transfers) {
    return (const void *)transfers->list.data;
}

void effect_run_transfers(const struct transfers *transfers, const struct effect_file *files) {
    for (size_t i = 0; i < transfers->list.size / sizeof(struct transfer); i++) {
        const struct transfer transfer = first_transfer(transfers)[i];
        sluice_value *file = files[transfer.set].values;
        /* A loop that is given only its count steps by 1. */
        for (size_t k = 0; transfer.set == SLUICE_SET_INT && k < transfer.count; k++)
            file[4 * (transfer.first + k) + 2].integer = 1;
        if (transfer.set == SLUICE_SET_FLOAT && transfer.type == SLUICE_TYPE_FLOAT)
            walk(&transfer, file, copy_float);
        else
            walk(&transfer, file, convert);
    }
}

/* A parameter may be in several register files, of which the floats say most. */
static void take_default(void *context, const struct transfer *transfer, size_t value,
                         size_t word) {
    const sluice_variable *constant = context;
    size_t place = word - 4 * (size_t)constant->first_register;
    struct reader all = reader_over(constant->default_value, constant->default_size);
    struct reader one = reader_at(&all, constant->set == SLUICE_SET_BOOL ? place : 4 * place);
    sluice_value found = {.bits = reader_u32(&one)};
    sluice_value *own = (sluice_value *)&transfer->values[value];
    if (own->bits == 0 || constant->set == SLUICE_SET_FLOAT)
        *own = effect_convert(found, ctab_type_of_set(constant->set), transfer->type);
}

bool effect_take_defaults(struct effect *effect, const struct d3d9_table *table) {
    struct transfers transfers = {};
    struct plan plan = {.effect = effect, .transfers = &transfers};
    for (uint32_t i = 0; i < table->constant_count; i++) {
        sluice_variable constant = table->constants[i];
        transfers.list.size = 0;
        if (constant.default_value &&
            !plan_constant(&plan, &constant, effect_find_name(effect, constant.name)))
            return false;
        for (size_t k = 0; k < transfers.list.size / sizeof(struct transfer); k++)
            walk(&first_transfer(&transfers)[k], &constant, take_default);
    }
    return true;
}
