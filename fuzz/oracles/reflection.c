#include "reflection.h"

#include <glib.h>
#include <jansson.h>
#include <string.h>

#include "memory.h"

enum { MOST_REGISTERS = 8192, USAGE_INDEXES = 16, DRAW_BUFFERS = 4 };

static void check_elements(const sluice_element *elements, uint32_t count, bool named) {
    for (uint32_t i = 0; i < count; i++) {
        const sluice_element *element = &elements[i];
        REQUIRE(named ? is_identifier(element->name) : element->name == nullptr);
        REQUIRE(element->usage <= SLUICE_USAGE_CLIP && element->usage_index < USAGE_INDEXES);
        for (uint32_t earlier = 0; named && earlier < i; earlier++)
            REQUIRE(strcmp(elements[earlier].name, element->name) != 0);
    }
}

static void check_interface(const sluice_reflection *reflection) {
    check_elements(reflection->attributes, reflection->attribute_count, true);
    check_elements(reflection->varyings, reflection->varying_count, true);
    check_elements(reflection->outputs, reflection->output_count, false);
    REQUIRE(reflection->stage == SLUICE_STAGE_VERTEX || reflection->attribute_count == 0);
    for (uint32_t i = 0; i < reflection->attribute_count; i++) {
        REQUIRE(reflection->attributes[i].location == i);
        REQUIRE(reflection->attributes[i].input_register < SLUICE_ATTRIBUTE_COUNT);
    }
    for (uint32_t i = 0; i < reflection->output_count; i++)
        REQUIRE(reflection->outputs[i].location < DRAW_BUFFERS);
}

static void check_sampler(const sluice_sampler *sampler, uint8_t stage) {
    unsigned first_unit = stage == SLUICE_STAGE_VERTEX ? SLUICE_FIRST_VERTEX_UNIT : 0;
    REQUIRE(is_identifier(sampler->name));
    REQUIRE(sampler->unit == first_unit + sampler->index && sampler->unit < SLUICE_UNIT_COUNT);
    REQUIRE(sampler->type >= SLUICE_TEXTURE_2D && sampler->type <= SLUICE_TEXTURE_3D);
}

/* A host copies by these ranges without checking them. */
static void check_constants(const sluice_constants *constants, uint32_t register_count) {
    REQUIRE(constants->slot_count == 0 || is_identifier(constants->name));
    REQUIRE(!constants->block_name || is_identifier(constants->block_name));
    uint64_t next_register = 0, next_slot = 0;
    for (uint32_t i = 0; i < constants->range_count; i++) {
        const sluice_range *range = &constants->ranges[i];
        REQUIRE(range->count > 0 && range->first >= next_register && range->slot >= next_slot);
        next_register = (uint64_t)range->first + range->count;
        next_slot = (uint64_t)range->slot + range->count;
    }
    REQUIRE(next_register <= register_count && next_slot == constants->slot_count);
    for (uint32_t i = 0; i < constants->definition_count; i++) {
        read_bytes(&constants->definitions[i], sizeof constants->definitions[i]);
        REQUIRE(constants->definitions[i].index < register_count);
    }
}

static void check_variable(const sluice_variable *variable) {
    read_name(variable->name);
    read_bytes(variable->default_value, variable->default_size);
    REQUIRE(variable->set <= SLUICE_SET_SAMPLER);
    REQUIRE(variable->type_class < SLUICE_CLASS_COUNT && variable->type < SLUICE_TYPE_COUNT);
    REQUIRE(variable->first_register + variable->register_count <= MOST_REGISTERS);
}

static void check_variables(const sluice_reflection *reflection) {
    GQueue waiting = G_QUEUE_INIT;
    for (uint32_t i = 0; i < reflection->variable_count; i++)
        g_queue_push_tail(&waiting, (void *)&reflection->variables[i]);
    for (const sluice_variable *variable; (variable = g_queue_pop_head(&waiting));) {
        check_variable(variable);
        for (uint32_t i = 0; i < variable->member_count; i++)
            g_queue_push_tail(&waiting, (void *)&variable->members[i]);
    }
}

void check_reflection(const sluice_reflection *reflection) {
    REQUIRE(is_identifier(reflection->model));
    REQUIRE(reflection->stage < SLUICE_STAGE_COUNT);
    REQUIRE(reflection->model[0] == "vpghdc"[reflection->stage]);
    REQUIRE((reflection->dxbc != nullptr) == (reflection->source != SLUICE_SOURCE_D3D9));
    REQUIRE(reflection->container || reflection->source != SLUICE_SOURCE_DXBC);
    if (reflection->dxbc)
        check_dxbc(reflection->dxbc, reflection->stage);
    if (reflection->container)
        check_container(reflection->container);
    check_interface(reflection);
    for (uint32_t i = 0; i < reflection->sampler_count; i++)
        check_sampler(&reflection->samplers[i], reflection->stage);
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++)
        check_constants(&reflection->constants[set],
                        set == SLUICE_SET_STATE ? SLUICE_STATE_REGISTER_COUNT : MOST_REGISTERS);
    check_variables(reflection);
}

static bool lists(const json_t *root, const char *key, uint32_t count) {
    const json_t *array = json_object_get(root, key);
    return json_is_array(array) && json_array_size(array) == count;
}

void check_json(const sluice_reflection *reflection, const char *json, size_t size) {
    json_t *root = json_loadb(json, size, JSON_REJECT_DUPLICATES, nullptr);
    REQUIRE(json_is_object(root));
    REQUIRE(g_strcmp0(json_string_value(json_object_get(root, "model")), reflection->model) == 0);
    if (reflection->dxbc) {
        const json_t *dxbc = json_object_get(root, "dxbc");
        REQUIRE(lists(dxbc, "inputs", reflection->dxbc->input_count));
        REQUIRE(lists(dxbc, "outputs", reflection->dxbc->output_count));
        REQUIRE(lists(dxbc, "bindings", reflection->dxbc->binding_count));
    } else {
        REQUIRE(lists(root, "attributes", reflection->attribute_count));
        REQUIRE(lists(root, "varyings", reflection->varying_count));
        REQUIRE(lists(root, "outputs", reflection->output_count));
        REQUIRE(lists(root, "samplers", reflection->sampler_count));
        REQUIRE(lists(root, "variables", reflection->variable_count));
    }
    json_decref(root);
}
