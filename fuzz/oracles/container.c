/* What container.h promises of a container's chunks. */
#include "memory.h"
#include "reflection.h"

static void check_signature(const sluice_signature *signature) {
    REQUIRE(signature->count <= SLUICE_MOST_SIGNATURE_ELEMENTS);
    for (uint32_t i = 0; i < signature->count; i++) {
        const sluice_signature_element *element = &signature->elements[i];
        read_name(element->semantic);
        REQUIRE(element->register_index < SLUICE_PORT_COUNT ||
                element->register_index == UINT32_MAX);
        REQUIRE(element->component_type <= SLUICE_COMPONENT_FLOAT && element->stream < 4);
        REQUIRE(element->mask <= 0xF && element->use_mask <= 0xF);
    }
}

/* A type is listed, and before `end`: so no walk can go round in a circle. */
static void check_listed(const sluice_definitions *definitions, const sluice_type *type,
                         uint32_t end) {
    REQUIRE(type && type->index < end && definitions->types[type->index] == type);
}

static void check_type(const sluice_definitions *definitions, const sluice_type *type) {
    REQUIRE(type->type_class < SLUICE_HLSL_CLASS_COUNT && type->base_type < SLUICE_HLSL_TYPE_COUNT);
    if (type->name)
        read_name(type->name);
    for (uint32_t i = 0; i < type->member_count; i++) {
        read_name(type->members[i].name);
        check_listed(definitions, type->members[i].type, type->index);
    }
    for (uint32_t i = 0; i < type->interface_count; i++)
        check_listed(definitions, type->interfaces[i], type->index);
    if (type->base_class)
        check_listed(definitions, type->base_class, type->index);
    if (type->subtype)
        check_listed(definitions, type->subtype, type->index);
}

static void check_buffer(const sluice_definitions *definitions, const sluice_buffer *buffer) {
    read_name(buffer->name);
    REQUIRE(buffer->kind < SLUICE_BUFFER_KIND_COUNT);
    for (uint32_t i = 0; i < buffer->variable_count; i++) {
        const sluice_buffer_variable *variable = &buffer->variables[i];
        read_name(variable->name);
        check_listed(definitions, variable->type, definitions->type_count);
        if (variable->default_value)
            read_bytes(variable->default_value, variable->size);
        if (variable->offset == UINT32_MAX)
            REQUIRE(variable->size == 0);
        else if (buffer->kind != SLUICE_BUFFER_INTERFACES)
            REQUIRE((uint64_t)variable->offset + variable->size <= buffer->size);
    }
}

static void check_definitions(const sluice_definitions *definitions) {
    read_name(definitions->creator);
    for (uint32_t i = 0; i < definitions->type_count; i++) {
        REQUIRE(definitions->types[i]->index == i);
        check_type(definitions, definitions->types[i]);
    }
    for (uint32_t i = 0; i < definitions->buffer_count; i++)
        check_buffer(definitions, &definitions->buffers[i]);
    for (uint32_t i = 0; i < definitions->resource_count; i++) {
        const sluice_resource *resource = &definitions->resources[i];
        read_name(resource->name);
        REQUIRE(resource->kind < SLUICE_RESOURCE_KIND_COUNT);
        REQUIRE(resource->dimension <= SLUICE_DIMENSION_CUBE_ARRAY);
    }
}

static void check_linkage(const sluice_linkage *linkage) {
    for (uint32_t i = 0; i < linkage->class_count; i++)
        read_name(linkage->classes[i].name);
    for (uint32_t i = 0; i < linkage->instance_count; i++) {
        read_name(linkage->instances[i].name);
        REQUIRE(linkage->instances[i].class_index < linkage->class_count);
    }
    for (uint32_t i = 0; i < linkage->interface_count; i++) {
        const sluice_interface *interface = &linkage->interfaces[i];
        REQUIRE((uint64_t)interface->first_slot + interface->slot_count <=
                SLUICE_MOST_INTERFACE_SLOTS);
        for (uint32_t j = 0; j < interface->implementation_count; j++)
            REQUIRE(interface->implementations[j].class_index < linkage->class_count);
    }
}

static void check_level_9(const sluice_level_9 *maps) {
    READ_ARRAY(maps->loops, maps->loop_count);
    READ_ARRAY(maps->bools, maps->bool_count);
    READ_ARRAY(maps->samplers, maps->sampler_count);
    READ_ARRAY(maps->runtime_constants, maps->runtime_constant_count);
    for (uint32_t i = 0; i < maps->constant_count; i++)
        REQUIRE(maps->constants[i].first_register + maps->constants[i].count <= 256);
    for (uint32_t i = 0; i < maps->clip_plane_count; i++)
        REQUIRE(maps->clip_planes[i].first_register + maps->clip_planes[i].count <= 6);
}

void check_container(const sluice_container *container) {
    check_signature(&container->inputs);
    check_signature(&container->outputs);
    check_signature(&container->patch_constants);
    if (container->definitions)
        check_definitions(container->definitions);
    if (container->statistics)
        READ_ARRAY(container->statistics, SLUICE_STATISTIC_COUNT);
    if (container->linkage)
        check_linkage(container->linkage);
    if (container->level_9)
        check_level_9(container->level_9);
}
