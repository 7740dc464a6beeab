/* sluice_container: the signatures and the metadata. */
#include "api/json_parts.h"

/* By D3D_NAME. */
static const char *const system_values[] = {nullptr,
                                            "position",
                                            "clip_distance",
                                            "cull_distance",
                                            "render_target_array_index",
                                            "viewport_array_index",
                                            "vertex_id",
                                            "primitive_id",
                                            "instance_id",
                                            "is_front_face",
                                            "sample_index",
                                            "quad_edge_tessfactor",
                                            "quad_inside_tessfactor",
                                            "tri_edge_tessfactor",
                                            "tri_inside_tessfactor",
                                            "line_detail_tessfactor",
                                            "line_density_tessfactor",
                                            [64] = "target",
                                            "depth",
                                            "coverage",
                                            "depth_greater_equal",
                                            "depth_less_equal",
                                            "stencil_ref",
                                            "inner_coverage"};
static const char *const precisions[] = {nullptr, "float16", "float10", nullptr, "int16", "uint16"};
static const char *const damages[] = {"definitions", "statistics", "features", "linkage",
                                      "level_9"};
static const char *const features[] = {
    "doubles",          "model_4_buffers",     "uavs_at_every_stage", "64_uavs",
    "min_precision",    "double_extensions",   "shader_extensions",   "level_9_comparison",
    "tiled_resources",  "stencil_ref",         "inner_coverage",      "typed_uav_loads",
    "rasterizer_order", "layer_from_any_stage"};
static const char *const statistics[SLUICE_STATISTIC_COUNT] = {"instructions",
                                                               "temps",
                                                               "definitions",
                                                               "declarations",
                                                               "float",
                                                               "int",
                                                               "uint",
                                                               "static_flow",
                                                               "dynamic_flow",
                                                               "macro",
                                                               "temp_arrays",
                                                               "array",
                                                               "cut",
                                                               "emit",
                                                               "sample",
                                                               "load",
                                                               "sample_compare",
                                                               "sample_bias",
                                                               "sample_gradient",
                                                               "mov",
                                                               "movc",
                                                               "conversion",
                                                               "bitwise",
                                                               "input_primitive",
                                                               "output_topology",
                                                               "max_vertices",
                                                               "gather",
                                                               "lod",
                                                               "per_sample",
                                                               "instances",
                                                               "control_points",
                                                               "tessellator_output",
                                                               "partitioning",
                                                               "domain",
                                                               "barrier",
                                                               "atomic",
                                                               "store"};
static const char *const conversions[SLUICE_CONVERSION_COUNT] = {"float", "bool", "int", "uint"};
static const char *const runtime_kinds[] = {"position_offset"};

static void add_mask(struct json *json, const char *key, uint32_t mask) {
    char letters[5] = {};
    for (size_t count = 0; mask; mask &= mask - 1)
        letters[count++] = "xyzw"[lowest_bit(mask)];
    json_text(json, key, letters);
}

static void add_element(struct json *json, const void *item) {
    const sluice_signature_element *element = item;
    json_text(json, "semantic", element->semantic);
    json_uint(json, "index", element->semantic_index);
    json_word(json, "system_value", element->system_value, JSON_WORDS(system_values));
    json_optional(json, "register", element->register_index, UINT32_MAX);
    json_word(json, "type", element->component_type, JSON_WORDS(json_component_types));
    add_mask(json, "mask", element->mask);
    add_mask(json, "use_mask", element->use_mask);
    json_uint(json, "stream", element->stream);
    json_word(json, "min_precision", element->min_precision, JSON_WORDS(precisions));
}

static void add_signature(struct json *json, const char *key, sluice_signature signature) {
    JSON_OBJECTS(json, key, signature.elements, signature.count, true, add_element);
}

static void add_statistics(struct json *json, const uint32_t *values) {
    json_begin(json, "statistics", "{", false);
    for (size_t i = 0; i < COUNT_OF(statistics); i++)
        json_uint(json, statistics[i], values[i]);
    json_end(json, "}");
}

static void add_class(struct json *json, const void *item) {
    const sluice_class *type = item;
    json_text(json, "name", type->name);
    json_uint(json, "vectors", type->vectors);
    json_uint(json, "textures", type->textures);
    json_uint(json, "samplers", type->samplers);
}

static void add_instance(struct json *json, const void *item) {
    const sluice_class_instance *instance = item;
    json_text(json, "name", instance->name);
    json_uint(json, "class", instance->class_index);
    json_uint(json, "elements", instance->elements);
    json_uint(json, "buffer", instance->buffer);
    json_uint(json, "first_vector", instance->first_vector);
    json_optional(json, "first_texture", instance->first_texture, UINT16_MAX);
    json_optional(json, "first_sampler", instance->first_sampler, UINT16_MAX);
}

static void add_implementation(struct json *json, const void *item) {
    const sluice_implementation *implementation = item;
    json_uint(json, "class", implementation->class_index);
    json_uint(json, "table", implementation->table);
}

static void add_interface(struct json *json, const void *item) {
    const sluice_interface *slots = item;
    json_uint(json, "first_slot", slots->first_slot);
    json_uint(json, "slots", slots->slot_count);
    JSON_OBJECTS(json, "implementations", slots->implementations, slots->implementation_count, true,
                 add_implementation);
}

static void add_linkage(struct json *json, const sluice_linkage *linkage) {
    json_begin(json, "linkage", "{", false);
    JSON_OBJECTS(json, "classes", linkage->classes, linkage->class_count, true, add_class);
    JSON_OBJECTS(json, "instances", linkage->instances, linkage->instance_count, true,
                 add_instance);
    JSON_OBJECTS(json, "interfaces", linkage->interfaces, linkage->interface_count, true,
                 add_interface);
    json_end(json, "}");
}

static void add_constant_map(struct json *json, const void *item) {
    const sluice_level_9_constant *map = item;
    json_uint(json, "register", map->first_register);
    json_uint(json, "count", map->count);
    json_uint(json, "buffer", map->buffer);
    json_uint(json, "first_vector", map->first_vector);
    json_begin(json, "conversions", "[", true);
    for (size_t lane = 0; lane < COUNT_OF(map->conversions); lane++)
        json_word(json, nullptr, map->conversions[lane], JSON_WORDS(conversions));
    json_end(json, "]");
}

static void add_loop_map(struct json *json, const void *item) {
    const sluice_level_9_loop *map = item;
    json_uint(json, "register", map->register_index);
    json_uint(json, "buffer", map->buffer);
    json_uint(json, "vector", map->vector);
    json_uint(json, "lane", map->lane);
}

static void add_sampler_map(struct json *json, const void *item) {
    const sluice_level_9_sampler *map = item;
    json_uint(json, "register", map->register_index);
    json_uint(json, "texture", map->texture);
    json_uint(json, "sampler", map->sampler);
}

static void add_runtime_map(struct json *json, const void *item) {
    const sluice_level_9_runtime *map = item;
    json_uint(json, "register", map->register_index);
    json_word(json, "kind", map->kind, JSON_WORDS(runtime_kinds));
}

static void add_level_9(struct json *json, const sluice_level_9 *maps) {
    json_begin(json, "level_9", "{", false);
    JSON_OBJECTS(json, "constants", maps->constants, maps->constant_count, true, add_constant_map);
    JSON_OBJECTS(json, "loops", maps->loops, maps->loop_count, true, add_loop_map);
    JSON_OBJECTS(json, "samplers", maps->samplers, maps->sampler_count, true, add_sampler_map);
    JSON_OBJECTS(json, "runtime_constants", maps->runtime_constants, maps->runtime_constant_count,
                 true, add_runtime_map);
    if (maps->bool_count > 0)
        JSON_OBJECTS(json, "bools", maps->bools, maps->bool_count, true, add_loop_map);
    if (maps->clip_plane_count > 0)
        JSON_OBJECTS(json, "clip_planes", maps->clip_planes, maps->clip_plane_count, true,
                     add_constant_map);
    json_end(json, "}");
}

void json_add_container(struct json *json, const sluice_container *container) {
    json_begin(json, "container", "{", false);
    add_signature(json, "inputs", container->inputs);
    add_signature(json, "outputs", container->outputs);
    add_signature(json, "patch_constants", container->patch_constants);
    json_flags(json, "features", container->features, JSON_WORDS(features));
    json_flags(json, "damaged", container->damaged, JSON_WORDS(damages));
    if (container->definitions)
        json_add_definitions(json, container->definitions);
    if (container->statistics)
        add_statistics(json, container->statistics);
    if (container->linkage)
        add_linkage(json, container->linkage);
    if (container->level_9)
        add_level_9(json, container->level_9);
    json_end(json, "}");
}
