/* The RDEF chunk: constant buffers with their variables, and bound resources. */
#include "dxbc/container/types.h"

enum { MODEL_4_0 = 0x400, MODEL_5_0 = 0x500, MODEL_5_1 = 0x501 };

enum {
    BUFFER_BYTES = 24,
    VARIABLE_BYTES = 24,
    MODEL_5_VARIABLE_BYTES = 40,
    RESOURCE_BYTES = 32,
    MODEL_5_1_RESOURCE_BYTES = 40
};

/* By D3D_SRV_DIMENSION. */
static const uint8_t dimensions[] = {0,
                                     SLUICE_DIMENSION_BUFFER,
                                     SLUICE_DIMENSION_1D,
                                     SLUICE_DIMENSION_1D_ARRAY,
                                     SLUICE_DIMENSION_2D,
                                     SLUICE_DIMENSION_2D_ARRAY,
                                     SLUICE_DIMENSION_2D_MS,
                                     SLUICE_DIMENSION_2D_MS_ARRAY,
                                     SLUICE_DIMENSION_3D,
                                     SLUICE_DIMENSION_CUBE,
                                     SLUICE_DIMENSION_CUBE_ARRAY,
                                     SLUICE_DIMENSION_BUFFER};

static bool read_variable(struct type_table *types, struct reader *list,
                          const sluice_buffer *buffer, sluice_buffer_variable *variable) {
    struct chunk_parser *parser = types->parser;
    *variable = (sluice_buffer_variable){.first_texture = UINT32_MAX, .first_sampler = UINT32_MAX};
    variable->name = parser_name(parser, reader_u32(list));
    variable->offset = reader_u32(list);
    variable->size = reader_u32(list);
    variable->flags = reader_u32(list);
    variable->type = dxbc_read_type(types, reader_u32(list));
    uint32_t default_offset = reader_u32(list);
    if (types->model_5) {
        variable->first_texture = reader_u32(list);
        variable->texture_count = reader_u32(list);
        variable->first_sampler = reader_u32(list);
        variable->sampler_count = reader_u32(list);
    }

    if (variable->offset == UINT32_MAX)
        variable->size = 0;
    else if (buffer->kind != SLUICE_BUFFER_INTERFACES &&
             (uint64_t)variable->offset + variable->size > buffer->size)
        return parser_damaged(parser, "a variable is outside its buffer");
    struct reader value;
    if (default_offset && parser_list(parser, default_offset, variable->size, 1, &value))
        variable->default_value = reader_take(&value, variable->size);
    return parser_is_sound(parser);
}

static bool read_buffer(struct type_table *types, struct reader *list, sluice_buffer *buffer) {
    struct chunk_parser *parser = types->parser;
    buffer->name = parser_name(parser, reader_u32(list));
    buffer->variable_count = reader_u32(list);
    uint32_t offset = reader_u32(list);
    buffer->size = reader_u32(list);
    buffer->flags = reader_u32(list);
    buffer->kind = reader_u32(list);
    if (buffer->kind >= SLUICE_BUFFER_KIND_COUNT)
        return parser_damaged(parser, "a buffer is of an unknown kind");

    struct reader records;
    uint32_t size = types->model_5 ? MODEL_5_VARIABLE_BYTES : VARIABLE_BYTES;
    sluice_buffer_variable *variables =
        parser_array(parser, offset, buffer->variable_count, size, &records, sizeof *variables);
    buffer->variables = variables;
    bool sound = variables != nullptr;
    for (uint32_t i = 0; sound && i < buffer->variable_count; i++)
        sound = read_variable(types, &records, buffer, &variables[i]);
    return sound;
}

static bool read_buffers(struct chunk_parser *parser, uint32_t offset, uint32_t model,
                         sluice_definitions *definitions) {
    struct reader list;
    struct type_table types;
    sluice_buffer *buffers = parser_array(parser, offset, definitions->buffer_count, BUFFER_BYTES,
                                          &list, sizeof *buffers);
    bool sound = buffers && dxbc_types_start(&types, parser, model >= MODEL_5_0);
    for (uint32_t i = 0; sound && i < definitions->buffer_count; i++)
        sound = read_buffer(&types, &list, &buffers[i]);
    if (!sound)
        return false;
    definitions->buffers = buffers;
    definitions->type_count = types.count;
    definitions->types = dxbc_list_types(&types);
    return definitions->types != nullptr;
}

static bool read_resource(struct chunk_parser *parser, struct reader *list, uint32_t model,
                          sluice_resource *resource) {
    resource->name = parser_name(parser, reader_u32(list));
    uint32_t kind = reader_u32(list);
    uint32_t return_type = reader_u32(list);
    uint32_t dimension = reader_u32(list);
    uint32_t samples = reader_u32(list);
    resource->first_register = reader_u32(list);
    resource->count = reader_u32(list);
    resource->flags = reader_u32(list);
    resource->space = model >= MODEL_5_1 ? reader_u32(list) : 0;
    resource->range = model >= MODEL_5_1 ? reader_u32(list) : resource->first_register;
    if (kind >= SLUICE_RESOURCE_KIND_COUNT || return_type > SLUICE_RETURN_CONTINUED ||
        dimension >= COUNT_OF(dimensions))
        return parser_damaged(parser, "a resource is of an unknown kind");
    resource->kind = (uint8_t)kind;
    resource->return_type = (uint8_t)return_type;
    resource->dimension = dimensions[dimension];
    resource->samples = samples == UINT32_MAX ? 0 : samples;
    return resource->name != nullptr;
}

static bool read_resources(struct chunk_parser *parser, uint32_t offset, uint32_t model,
                           sluice_definitions *definitions) {
    struct reader list;
    uint32_t size = model >= MODEL_5_1 ? MODEL_5_1_RESOURCE_BYTES : RESOURCE_BYTES;
    sluice_resource *resources =
        parser_array(parser, offset, definitions->resource_count, size, &list, sizeof *resources);
    definitions->resources = resources;
    bool sound = resources != nullptr;
    for (uint32_t i = 0; sound && i < definitions->resource_count; i++)
        sound = read_resource(parser, &list, model, &resources[i]);
    return sound;
}

bool dxbc_read_definitions(struct chunk_parser *parser, sluice_container *container) {
    sluice_definitions *definitions = ARENA_ARRAY(parser->arena, sluice_definitions, 1);
    if (!definitions)
        return false;
    struct reader header = parser->chunk;
    definitions->buffer_count = reader_u32(&header);
    uint32_t buffers = reader_u32(&header);
    definitions->resource_count = reader_u32(&header);
    uint32_t resources = reader_u32(&header);
    uint32_t model = reader_u16(&header);
    reader_u16(&header); /* The stage. */
    definitions->compile_flags = reader_u32(&header);
    uint32_t creator = reader_u32(&header);
    if (header.overrun || model < MODEL_4_0 || model > MODEL_5_1)
        return parser_damaged(parser, "its header is wrong");

    definitions->creator = parser_name(parser, creator);
    if (!read_buffers(parser, buffers, model, definitions) ||
        !read_resources(parser, resources, model, definitions))
        return false;
    container->definitions = definitions;
    return true;
}
