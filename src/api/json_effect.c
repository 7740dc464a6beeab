/* An effect as it was opened: with defaults, and not the values that have been set since. */
#include "api/json.h"
#include "api/json_parts.h"
#include "effect/effect.h"

/* An array of structs is two levels of parameters. */
enum { DEEPEST_PARAMETER = 2 * EFFECT_DEEPEST_TYPE };

static_assert(JSON_DEEPEST >= 2 * DEEPEST_PARAMETER + 14, "a list and an object for each");

static const char *const kinds[] = {
    "render",          "texture_stage",  "transform", "material", "light",   "other",
    "vertex_constant", "pixel_constant", "sampling",  "texture",  "sampler", "shader"};
static const char *const sources[] = {"constant", "parameter", "expression", "array"};

/* Names may be shared, so a small effect can say far more than the limit on output. */
static bool is_writing(const struct json *json) {
    return !diag_failed(json->writer->diag);
}

static void add_defaults(struct json *json, const char *key, const sluice_parameter *numbers) {
    json_begin(json, key, "[", true);
    for (uint32_t i = 0; i < numbers->value_count; i++)
        json_add_lane(json, numbers->type, numbers->defaults[i].bits);
    json_end(json, "]");
}

static void add_shader_index(struct json *json, const sluice_parameter *owner) {
    json_optional(json, "shader", owner && owner->shader ? owner->shader->index : UINT32_MAX,
                  UINT32_MAX);
}

/* Leaves its object open. */
static void begin_state(struct json *json, const sluice_effect_state *state) {
    json_begin(json, nullptr, "{", true);
    json_text(json, "name", state->name);
    json_text(json, "kind", kinds[state->kind]);
    json_uint(json, "number", state->number);
    json_uint(json, "index", state->index);
    json_text(json, "from", sources[state->source]);
    if (state->parameter)
        json_text(json, "parameter", state->parameter->name);
    if (state->kind == SLUICE_SETS_SHADER && state->source != SLUICE_FROM_ARRAY)
        add_shader_index(json, state->value);
    if (state->kind < SLUICE_SETS_TEXTURE && state->source == SLUICE_FROM_CONSTANT)
        add_defaults(json, "value", state->value);
}

static void add_sampler_states(struct json *json, const sluice_parameter *sampler) {
    json_begin(json, "states", "[", false);
    for (uint32_t i = 0; i < sampler->state_count; i++) {
        begin_state(json, &sampler->states[i]);
        json_end(json, "}");
    }
    json_end(json, "]");
}

/* All but its children, which follow if this returns true. */
static bool begin_parameter(struct json *json, const sluice_parameter *parameter) {
    json_begin(json, nullptr, "{", true);
    json_text(json, "name", parameter->name);
    json_text(json, "semantic", *parameter->semantic ? parameter->semantic : nullptr);
    json_text(json, "class", json_classes[parameter->type_class]);
    json_text(json, "type", json_base_types[parameter->type]);
    json_uint(json, "rows", parameter->rows);
    json_uint(json, "columns", parameter->columns);
    json_uint(json, "elements", parameter->element_count);
    if (effect_is_number(parameter->type))
        add_defaults(json, "default", parameter);
    else if (parameter->element_count > 0 || parameter->type_class == SLUICE_CLASS_STRUCT)
        return true;
    else if (parameter->type == SLUICE_TYPE_STRING)
        json_text(json, "default", parameter->string);
    else if (effect_is_shader(parameter->type))
        add_shader_index(json, parameter);
    else if (effect_is_sampler(parameter->type))
        add_sampler_states(json, parameter);
    return false;
}

/* Leaves the root's object open. */
static void begin_tree(struct json *json, const sluice_parameter *root) {
    struct {
        const sluice_parameter *parent;
        uint32_t done;
    } stack[DEEPEST_PARAMETER];
    size_t depth = 0;
    for (const sluice_parameter *node = root; node;) {
        if (begin_parameter(json, node)) {
            json_begin(json, node->element_count ? "items" : "members", "[", false);
            stack[depth].parent = node;
            stack[depth++].done = 0;
        } else if (depth > 0) {
            json_end(json, "}");
        }
        while (depth > 0 && (stack[depth - 1].done == stack[depth - 1].parent->child_count ||
                             !is_writing(json))) {
            json_end(json, "]");
            if (--depth > 0)
                json_end(json, "}");
        }
        node = depth > 0 ? &stack[depth - 1].parent->children[stack[depth - 1].done++] : nullptr;
    }
}

static void add_annotations(struct json *json, const sluice_parameter *annotations,
                            uint32_t count) {
    json_begin(json, "annotations", "[", false);
    for (uint32_t i = 0; i < count && is_writing(json); i++) {
        begin_tree(json, &annotations[i]);
        json_end(json, "}");
    }
    json_end(json, "]");
}

static void add_pass(struct json *json, const sluice_pass *pass) {
    json_begin(json, nullptr, "{", false);
    json_text(json, "name", pass->name);
    add_annotations(json, pass->annotations, pass->annotation_count);
    json_begin(json, "states", "[", false);
    for (uint32_t i = 0; i < pass->state_count && is_writing(json); i++) {
        const sluice_effect_state *state = &pass->states[i];
        begin_state(json, state);
        if (state->kind == SLUICE_SETS_SAMPLER && !state->parameter && state->value)
            add_sampler_states(json, state->value);
        json_end(json, "}");
    }
    json_end(json, "]");
    json_end(json, "}");
}

static void add_technique(struct json *json, const sluice_technique *technique) {
    json_begin(json, nullptr, "{", false);
    json_text(json, "name", technique->name);
    add_annotations(json, technique->annotations, technique->annotation_count);
    json_begin(json, "passes", "[", false);
    for (uint32_t i = 0; i < technique->pass_count && is_writing(json); i++)
        add_pass(json, &technique->passes[i]);
    json_end(json, "]");
    json_end(json, "}");
}

static void add_shader(struct json *json, const sluice_effect_shader *shader) {
    json_begin(json, nullptr, "{", true);
    json_text(json, "stage", shader->stage == SLUICE_STAGE_VERTEX ? "vertex" : "pixel");
    json_uint(json, "offset", shader->offset);
    json_uint(json, "size", shader->size);
    json_bool(json, "preshader", shader->has_preshader);
    json_begin(json, "samplers", "[", true);
    for (uint32_t i = 0; i < shader->binding_count; i++) {
        json_begin(json, nullptr, "{", true);
        json_text(json, "parameter", shader->bindings[i].sampler->name);
        json_uint(json, "unit", shader->bindings[i].unit);
        json_end(json, "}");
    }
    json_end(json, "]");
    json_end(json, "}");
}

void write_effect_json(struct writer *writer, const sluice_effect_info *info) {
    struct json json = json_over(writer);
    json_begin(&json, nullptr, "{", false);
    json_text(&json, "source", "effect");
    json_begin(&json, "parameters", "[", false);
    for (uint32_t i = 0; i < info->parameter_count && is_writing(&json); i++) {
        const sluice_parameter *parameter = &info->parameters[i];
        begin_tree(&json, parameter);
        json_bool(&json, "shared", parameter->is_shared);
        add_annotations(&json, parameter->annotations, parameter->annotation_count);
        json_end(&json, "}");
    }
    json_end(&json, "]");
    json_begin(&json, "techniques", "[", false);
    for (uint32_t i = 0; i < info->technique_count && is_writing(&json); i++)
        add_technique(&json, &info->techniques[i]);
    json_end(&json, "]");
    json_begin(&json, "shaders", "[", false);
    for (uint32_t i = 0; i < info->shader_count && is_writing(&json); i++)
        add_shader(&json, &info->shaders[i]);
    json_end(&json, "]");
    json_end(&json, "}\n");
}
