/* sluice_definitions. Types are listed once and named by their places, so that the text stays as
 * small as the chunk however they are shared. */
#include "api/json_parts.h"
#include "base/reader.h"

const char *const json_classes[] = {"scalar", "vector", "matrix_rows",     "matrix_columns",
                                    "object", "struct", "interface_class", "interface_pointer"};

/* Direct3D 9 shares those before "uint". */
const char *const json_base_types[] = {"void",
                                       "bool",
                                       "int",
                                       "float",
                                       "string",
                                       "texture",
                                       "texture_1d",
                                       "texture_2d",
                                       "texture_3d",
                                       "texture_cube",
                                       "sampler",
                                       "sampler_1d",
                                       "sampler_2d",
                                       "sampler_3d",
                                       "sampler_cube",
                                       "pixel_shader",
                                       "vertex_shader",
                                       "pixel_fragment",
                                       "vertex_fragment",
                                       "uint",
                                       "uint8",
                                       "geometry_shader",
                                       "rasterizer",
                                       "depth_stencil",
                                       "blend",
                                       "buffer",
                                       "cbuffer",
                                       "tbuffer",
                                       "texture_1d_array",
                                       "texture_2d_array",
                                       "render_target_view",
                                       "depth_stencil_view",
                                       "texture_2d_ms",
                                       "texture_2d_ms_array",
                                       "texture_cube_array",
                                       "hull_shader",
                                       "domain_shader",
                                       "interface_pointer",
                                       "compute_shader",
                                       "double",
                                       "rw_texture_1d",
                                       "rw_texture_1d_array",
                                       "rw_texture_2d",
                                       "rw_texture_2d_array",
                                       "rw_texture_3d",
                                       "rw_buffer",
                                       "raw_buffer",
                                       "rw_raw_buffer",
                                       "structured_buffer",
                                       "rw_structured_buffer",
                                       "append_buffer",
                                       "consume_buffer",
                                       "min8float",
                                       "min10float",
                                       "min16float",
                                       "min12int",
                                       "min16int",
                                       "min16uint"};

static const char *const variable_flags[] = {"user_packed", "used", "interface_pointer",
                                             "interface_parameter"};
static const char *const buffer_kinds[SLUICE_BUFFER_KIND_COUNT] = {"cbuffer", "tbuffer",
                                                                   "interfaces", "element"};
static const char *const resource_kinds[SLUICE_RESOURCE_KIND_COUNT] = {
    "cbuffer",        "tbuffer", "texture", "sampler",    "uav_typed",   "structured",
    "uav_structured", "raw",     "uav_raw", "uav_append", "uav_consume", "uav_counted"};
static const char *const return_types[] = {nullptr, "unorm", "snorm",  "int",      "uint",
                                           "float", "mixed", "double", "continued"};
static const char *const resource_flags[] = {"user_packed", "compares", nullptr, nullptr, "unused"};

static void add_word_as(struct json *json, uint32_t base_type, uint32_t bits) {
    switch (base_type) {
    case SLUICE_HLSL_BOOL:
        json_bool(json, nullptr, bits != 0);
        break;
    case SLUICE_HLSL_FLOAT:
    case SLUICE_HLSL_MIN8FLOAT:
    case SLUICE_HLSL_MIN10FLOAT:
    case SLUICE_HLSL_MIN16FLOAT:
        json_float(json, nullptr, bits);
        break;
    case SLUICE_HLSL_INT:
    case SLUICE_HLSL_MIN12INT:
    case SLUICE_HLSL_MIN16INT:
        json_int(json, nullptr, bits);
        break;
    default:
        json_uint(json, nullptr, bits);
    }
}

static void add_variable(struct json *json, const void *item) {
    const sluice_buffer_variable *variable = item;
    json_text(json, "name", variable->name);
    json_uint(json, "type", variable->type->index);
    json_optional(json, "offset", variable->offset, UINT32_MAX);
    json_uint(json, "size", variable->size);
    json_flags(json, "flags", variable->flags, JSON_WORDS(variable_flags));
    if (variable->first_texture != UINT32_MAX) {
        json_uint(json, "first_texture", variable->first_texture);
        json_uint(json, "textures", variable->texture_count);
    }
    if (variable->first_sampler != UINT32_MAX) {
        json_uint(json, "first_sampler", variable->first_sampler);
        json_uint(json, "samplers", variable->sampler_count);
    }
    if (variable->default_value) {
        struct reader words = reader_over(variable->default_value, variable->size);
        json_begin(json, "default", "[", true);
        while (reader_left(&words) >= sizeof(uint32_t))
            add_word_as(json, variable->type->base_type, reader_u32(&words));
        json_end(json, "]");
    }
}

static void add_buffer(struct json *json, const void *item) {
    const sluice_buffer *buffer = item;
    json_text(json, "name", buffer->name);
    json_word(json, "kind", buffer->kind, JSON_WORDS(buffer_kinds));
    json_uint(json, "size", buffer->size);
    json_flags(json, "flags", buffer->flags, JSON_WORDS(variable_flags));
    JSON_OBJECTS(json, "variables", buffer->variables, buffer->variable_count, true, add_variable);
}

static void add_member(struct json *json, const void *item) {
    const sluice_member *member = item;
    json_text(json, "name", member->name);
    json_uint(json, "type", member->type->index);
    json_uint(json, "offset", member->offset);
}

static void add_type(struct json *json, const sluice_type *type) {
    json_begin(json, nullptr, "{", true);
    json_text(json, "name", type->name);
    json_word(json, "class", type->type_class, JSON_WORDS(json_classes));
    json_word(json, "type", type->base_type, JSON_WORDS(json_base_types));
    json_uint(json, "rows", type->rows);
    json_uint(json, "columns", type->columns);
    json_uint(json, "elements", type->elements);
    if (type->subtype)
        json_uint(json, "subtype", type->subtype->index);
    if (type->base_class)
        json_uint(json, "base_class", type->base_class->index);
    if (type->interface_count > 0) {
        json_begin(json, "interfaces", "[", true);
        for (uint32_t i = 0; i < type->interface_count; i++)
            json_uint(json, nullptr, type->interfaces[i]->index);
        json_end(json, "]");
    }
    if (type->member_count > 0)
        JSON_OBJECTS(json, "members", type->members, type->member_count, true, add_member);
    json_end(json, "}");
}

static void add_resource(struct json *json, const void *item) {
    const sluice_resource *resource = item;
    uint32_t components = resource->flags & SLUICE_RESOURCE_COMPONENTS;
    json_text(json, "name", resource->name);
    json_word(json, "kind", resource->kind, JSON_WORDS(resource_kinds));
    json_uint(json, "space", resource->space);
    json_uint(json, "register", resource->first_register);
    json_uint(json, "count", resource->count);
    json_uint(json, "range", resource->range);
    json_flags(json, "flags", resource->flags - components, JSON_WORDS(resource_flags));
    if (!resource->dimension)
        return;
    json_word(json, "dimension", resource->dimension, JSON_WORDS(json_dimensions));
    json_word(json, "return_type", resource->return_type, JSON_WORDS(return_types));
    json_uint(json, "components", (components >> lowest_bit(SLUICE_RESOURCE_COMPONENTS)) + 1);
    json_uint(json, resource->dimension == SLUICE_DIMENSION_BUFFER ? "stride" : "samples",
              resource->samples);
}

void json_add_definitions(struct json *json, const sluice_definitions *definitions) {
    json_begin(json, "definitions", "{", false);
    json_text(json, "creator", definitions->creator);
    json_uint(json, "compile_flags", definitions->compile_flags);
    JSON_OBJECTS(json, "resources", definitions->resources, definitions->resource_count, true,
                 add_resource);
    JSON_OBJECTS(json, "buffers", definitions->buffers, definitions->buffer_count, true,
                 add_buffer);
    json_begin(json, "types", "[", false);
    for (uint32_t i = 0; i < definitions->type_count; i++)
        add_type(json, definitions->types[i]);
    json_end(json, "]");
    json_end(json, "}");
}
