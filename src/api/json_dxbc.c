/* sluice_dxbc: what the translated code needs from its host. */
#include <string.h>

#include "api/json_parts.h"
#include "tgsi/format/names.h"

const char *const json_component_types[] = {nullptr, "uint", "int", "float"};
const char *const json_dimensions[] = {nullptr,    "buffer",      "1d",        "2d",
                                       "2d_ms",    "3d",          "cube",      "1d_array",
                                       "2d_array", "2d_ms_array", "cube_array"};

static const char *const shader_flags[] = {"writes_depth", "early_depth", "per_sample",
                                           "writes_position", "reads_primitive_id"};
static const char *const interpolations[] = {nullptr,         "constant",
                                             "linear",        "centroid",
                                             "noperspective", "noperspective_centroid",
                                             "sample",        "noperspective_sample"};
static const char *const kinds[] = {
    nullptr, "constants", "texture", "sampled", "compared",         "buffer",
    "image", "storage",   "counter", "sampler", "comparing_sampler"};
static const char *const points[SLUICE_BINDING_POINT_COUNT] = {"uniform", "texture", "image",
                                                               "storage"};
static const char *const accesses[] = {"read", "write", "atomic", "coherent", "sampled"};
static const char *const primitives[] = {nullptr, "point", "line",          "triangle",
                                         nullptr, nullptr, "line_adjacent", "triangle_adjacent"};
static const char *const topologies[] = {nullptr,      "points", nullptr,
                                         "line_strip", nullptr,  "triangle_strip"};
static const char *const domains[] = {nullptr, "isoline", "triangle", "quad"};
static const char *const partitionings[] = {nullptr, "integer", "pow2", "fractional_odd",
                                            "fractional_even"};
static const char *const tessellator_outputs[] = {nullptr, "points", "lines", "clockwise",
                                                  "counterclockwise"};

static void add_port(struct json *json, const void *item) {
    const sluice_port *port = item;
    json_text(json, "name", port->name);
    json_uint(json, "register", port->index);
    json_uint(json, "location", port->location);
    json_word(json, "type", port->component_type, JSON_WORDS(json_component_types));
    json_word(json, "interpolation", port->interpolation, JSON_WORDS(interpolations));
    json_bool(json, "per_patch", port->per_patch);
    if (port->blend_source)
        json_uint(json, "blend_source", port->blend_source);
}

static void add_tgsi_port(struct json *json, const void *item) {
    const sluice_port *port = item;
    add_port(json, item);
    json_text(json, "semantic", tgsi_semantics.words[port->semantic].text);
    json_uint(json, "semantic_index", port->semantic_index);
}

static void add_binding(struct json *json, const void *item) {
    const sluice_binding *binding = item;
    uint32_t kind = binding->key.kind;
    json_text(json, "name", binding->name);
    json_text(json, "block", binding->block_name);
    json_word(json, "kind", kind, JSON_WORDS(kinds));
    json_uint(json, "space", binding->key.space);
    json_uint(json, "register", binding->key.index);
    if (kind == SLUICE_BINDING_SAMPLED || kind == SLUICE_BINDING_COMPARED) {
        json_uint(json, "sampler_space", binding->key.sampler_space);
        json_uint(json, "sampler_register", binding->key.sampler_index);
    }
    json_word(json, "point", binding->point, JSON_WORDS(points));
    json_uint(json, "set", binding->set);
    json_uint(json, "binding", binding->binding);
    json_uint(json, "count", binding->count);
    json_word(json, "type", binding->component_type, JSON_WORDS(json_component_types));
    json_flags(json, "access", binding->flags & ~(uint32_t)SLUICE_BINDING_FORMAT_GUESSED,
               JSON_WORDS(accesses));
    if (binding->dimension)
        json_word(json, "dimension", binding->dimension, JSON_WORDS(json_dimensions));
    if (kind == SLUICE_BINDING_IMAGE || binding->format)
        json_uint(json, "format", binding->format);
    if (binding->flags & SLUICE_BINDING_FORMAT_GUESSED)
        json_bool(json, "format_guessed", true);
    if (kind == SLUICE_BINDING_CONSTANTS)
        json_uint(json, "vectors", binding->vectors);
    if (binding->stride)
        json_uint(json, "stride", binding->stride);
}

static void add_compute(struct json *json, const sluice_dxbc *dxbc) {
    json_begin(json, "thread_group", "[", true);
    for (size_t i = 0; i < COUNT_OF(dxbc->thread_group); i++)
        json_uint(json, nullptr, dxbc->thread_group[i]);
    json_end(json, "]");
    json_uint(json, "shared_bytes", dxbc->shared_bytes);
}

static void add_geometry(struct json *json, const sluice_dxbc *dxbc) {
    json_word(json, "input_primitive", dxbc->input_primitive, JSON_WORDS(primitives));
    json_word(json, "output_topology", dxbc->output_topology, JSON_WORDS(topologies));
    json_uint(json, "max_vertices", dxbc->max_vertices);
    json_uint(json, "instances", dxbc->instances);
    json_begin(json, "streams", "[", true);
    for (uint32_t streams = dxbc->streams; streams; streams &= streams - 1)
        json_uint(json, nullptr, lowest_bit(streams));
    json_end(json, "]");
}

static void add_tessellation(struct json *json, const sluice_dxbc *dxbc) {
    uint32_t max_factor;
    memcpy(&max_factor, &dxbc->max_tessellation_factor, sizeof max_factor);
    json_uint(json, "input_control_points", dxbc->input_control_points);
    json_uint(json, "output_control_points", dxbc->output_control_points);
    json_word(json, "domain", dxbc->domain, JSON_WORDS(domains));
    json_word(json, "partitioning", dxbc->partitioning, JSON_WORDS(partitionings));
    json_word(json, "tessellator_output", dxbc->tessellator_output,
              JSON_WORDS(tessellator_outputs));
    json_float(json, "max_tessellation_factor", max_factor);
}

void json_add_dxbc(struct json *json, const sluice_reflection *reflection) {
    const sluice_dxbc *dxbc = reflection->dxbc;
    void (*add_any_port)(struct json *, const void *) =
        SLUICE_WITH_TGSI_INPUT && reflection->source == SLUICE_SOURCE_TGSI ? add_tgsi_port
                                                                           : add_port;
    json_begin(json, "dxbc", "{", false);
    json_flags(json, "flags", dxbc->flags, JSON_WORDS(shader_flags));
    JSON_OBJECTS(json, "inputs", dxbc->inputs, dxbc->input_count, true, add_any_port);
    JSON_OBJECTS(json, "outputs", dxbc->outputs, dxbc->output_count, true, add_any_port);
    JSON_OBJECTS(json, "bindings", dxbc->bindings, dxbc->binding_count, true, add_binding);
    json_begin(json, "next_bindings", "{", true);
    for (size_t point = 0; point < COUNT_OF(points); point++)
        json_uint(json, points[point], dxbc->next_bindings[point]);
    json_end(json, "}");
    json_begin(json, "captures", "[", true);
    for (uint32_t i = 0; i < dxbc->capture_count; i++)
        json_text(json, nullptr, dxbc->captures[i]);
    json_end(json, "]");
    json_uint(json, "clip_distances", dxbc->clip_distances);
    json_uint(json, "interface_slots", dxbc->interface_slots);
    if (reflection->stage == SLUICE_STAGE_COMPUTE)
        add_compute(json, dxbc);
    else if (SLUICE_WITH_DESKTOP && reflection->stage >= SLUICE_STAGE_GEOMETRY)
        (reflection->stage == SLUICE_STAGE_GEOMETRY ? add_geometry : add_tessellation)(json, dxbc);
    json_end(json, "}");
}
