/* The lists of a Direct3D 9 shader, and the constant registers, which DXBC has too. */
#include "api/json_parts.h"
#include "base/reader.h"
#include "d3d9/ctab.h"

static const char *const usages[] = {"POSITION",   "BLENDWEIGHT", "BLENDINDICES", "NORMAL",
                                     "PSIZE",      "TEXCOORD",    "TANGENT",      "BINORMAL",
                                     "TESSFACTOR", "POSITIONT",   "COLOR",        "FOG",
                                     "DEPTH",      "SAMPLE",      "CLIP"};
static const char *const sets[] = {"float", "int", "bool", "state", "sampler"};
static const char *const texture_types[] = {"", "2d", "cube", "3d"};

static_assert(JSON_DEEPEST >= 2 * CTAB_DEEPEST_STRUCT + 4, "a list and an object for each struct");

void json_add_lane(struct json *json, uint32_t type, uint32_t bits) {
    if (type == SLUICE_TYPE_FLOAT)
        json_float(json, nullptr, bits);
    else if (type == SLUICE_TYPE_INT)
        json_int(json, nullptr, bits);
    else
        json_bool(json, nullptr, bits != 0);
}

enum element_kind { ATTRIBUTE, VARYING, OUTPUT };

static void add_elements(struct json *json, const char *key, enum element_kind kind,
                         const sluice_element *elements, uint32_t count) {
    json_begin(json, key, "[", false);
    for (uint32_t i = 0; i < count; i++) {
        const sluice_element *element = &elements[i];
        json_begin(json, nullptr, "{", true);
        if (kind != OUTPUT)
            json_text(json, "name", element->name);
        json_text(json, "usage", usages[element->usage]);
        json_uint(json, "index", element->usage_index);
        if (kind == ATTRIBUTE) {
            json_uint(json, "register", element->input_register);
            json_uint(json, "location", element->location);
        } else if (kind == VARYING) {
            json_uint(json, "location", element->location);
            json_bool(json, "centroid", element->flags & SLUICE_ELEMENT_CENTROID);
            json_bool(json, "flat", element->flags & SLUICE_ELEMENT_FLAT);
            json_bool(json, "default", element->flags & SLUICE_ELEMENT_DEFAULT);
        }
        json_end(json, "}");
    }
    json_end(json, "]");
}

static void add_samplers(struct json *json, const sluice_reflection *reflection) {
    json_begin(json, "samplers", "[", false);
    for (uint32_t i = 0; i < reflection->sampler_count; i++) {
        const sluice_sampler *sampler = &reflection->samplers[i];
        json_begin(json, nullptr, "{", true);
        json_text(json, "name", sampler->name);
        json_uint(json, "register", sampler->index);
        json_uint(json, "unit", sampler->unit);
        json_text(json, "type", texture_types[sampler->type]);
        json_bool(json, "shadow", sampler->shadow);
        json_uint(json, "binding", sampler->binding);
        if (sampler->is_split) {
            json_uint(json, "set", sampler->set);
            json_uint(json, "sampler_set", sampler->sampler_set);
            json_uint(json, "sampler_binding", sampler->sampler_binding);
        }
        json_end(json, "}");
    }
    json_end(json, "]");
}

static void add_set(struct json *json, uint32_t set, const sluice_constants *constants) {
    json_begin(json, sets[set], "{", false);
    json_text(json, "name", constants->name);
    if (constants->block_name) {
        json_text(json, "block", constants->block_name);
        json_uint(json, "set", constants->block_set);
    }
    json_uint(json, "binding", constants->block_binding);
    json_uint(json, "slots", constants->slot_count);
    json_bool(json, "indexed", constants->indexed);
    json_begin(json, "ranges", "[", false);
    for (uint32_t i = 0; i < constants->range_count; i++) {
        json_begin(json, nullptr, "{", true);
        json_uint(json, "register", constants->ranges[i].first);
        json_uint(json, "count", constants->ranges[i].count);
        json_uint(json, "slot", constants->ranges[i].slot);
        json_end(json, "}");
    }
    json_end(json, "]");
    json_begin(json, "definitions", "[", false);
    for (uint32_t i = 0; i < constants->definition_count; i++) {
        json_begin(json, nullptr, "{", true);
        json_uint(json, "register", constants->definitions[i].index);
        json_begin(json, "value", "[", true);
        for (int lane = 0; lane < (set == SLUICE_SET_BOOL ? 1 : 4); lane++)
            json_add_lane(json, ctab_type_of_set(set), constants->definitions[i].bits[lane]);
        json_end(json, "]");
        json_end(json, "}");
    }
    json_end(json, "]");
    json_end(json, "}");
}

void json_add_constants(struct json *json, const sluice_reflection *reflection) {
    json_begin(json, "constants", "{", false);
    for (uint32_t set = 0; set < SLUICE_SET_COUNT; set++)
        add_set(json, set, &reflection->constants[set]);
    json_end(json, "}");
}

static void begin_variable(struct json *json, const sluice_variable *variable) {
    json_begin(json, nullptr, "{", true);
    json_text(json, "name", variable->name);
    json_text(json, "set", sets[variable->set]);
    json_uint(json, "register", variable->first_register);
    json_uint(json, "count", variable->register_count);
    json_text(json, "class", json_classes[variable->type_class]);
    json_text(json, "type",
              variable->type == SLUICE_TYPE_UNSUPPORTED ? "unsupported"
                                                        : json_base_types[variable->type]);
    json_uint(json, "rows", variable->rows);
    json_uint(json, "columns", variable->columns);
    json_uint(json, "elements", variable->elements);
    if (variable->default_value) {
        struct reader words = reader_over(variable->default_value, variable->default_size);
        json_begin(json, "default", "[", true);
        while (reader_left(&words) > 0)
            json_add_lane(json, ctab_type_of_set(variable->set), reader_u32(&words));
        json_end(json, "]");
    }
}

static void add_variables(struct json *json, const sluice_reflection *reflection) {
    struct {
        const sluice_variable *next;
        uint32_t left;
    } stack[CTAB_DEEPEST_STRUCT] = {{reflection->variables, reflection->variable_count}};
    json_begin(json, "variables", "[", false);
    for (size_t depth = 1; depth > 0;) {
        if (stack[depth - 1].left == 0) {
            json_end(json, "]");
            if (--depth > 0)
                json_end(json, "}");
            continue;
        }
        stack[depth - 1].left--;
        const sluice_variable *variable = stack[depth - 1].next++;
        begin_variable(json, variable);
        if (variable->member_count == 0) {
            json_end(json, "}");
            continue;
        }
        json_begin(json, "members", "[", false);
        stack[depth].next = variable->members;
        stack[depth++].left = variable->member_count;
    }
}

static const char *table_condition(uint32_t flags) {
    if (flags & SLUICE_SHADER_DAMAGED_TABLE)
        return "damaged";
    return flags & SLUICE_SHADER_HAS_TABLE ? "present" : "absent";
}

void json_add_d3d9(struct json *json, const sluice_reflection *reflection) {
    json_bool(json, "reads_vpos", reflection->flags & SLUICE_SHADER_READS_VPOS);
    json_bool(json, "reads_vface", reflection->flags & SLUICE_SHADER_READS_VFACE);
    json_bool(json, "preshader", reflection->flags & SLUICE_SHADER_HAS_PRESHADER);
    add_elements(json, "attributes", ATTRIBUTE, reflection->attributes,
                 reflection->attribute_count);
    add_elements(json, "varyings", VARYING, reflection->varyings, reflection->varying_count);
    add_elements(json, "outputs", OUTPUT, reflection->outputs, reflection->output_count);
    add_samplers(json, reflection);
    json_add_constants(json, reflection);
    json_text(json, "table", table_condition(reflection->flags));
    add_variables(json, reflection);
}
