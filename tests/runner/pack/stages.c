/* A stage's shader and registers. */
#include "runner/pack/loader.h"

#include <string.h>

uint8_t load_comparison(struct loader *loader, const json_t *value) {
    static const char *const names[] = {"none",       "never",   "less",      "equal",
                                        "less_equal", "greater", "not_equal", "greater_equal",
                                        "always",     nullptr};
    return load_choice(loader, value, names);
}

struct view load_view(struct loader *loader, const json_t *json) {
    if (!loader->dxbc || !json_is_object(json))
        return (struct view){};
    const json_t *format = json_object_get(json, "format");
    const json_t *counter = json_object_get(json, "counter");
    struct view view = {.format = json_is_string(format) ? load_string(loader, format) : nullptr,
                        .level = member_word(json, "level"),
                        .levels = MAX(member_word(json, "levels"), 1),
                        .layer = member_word(json, "layer"),
                        .layers = member_word(json, "layers"),
                        .stride = member_word(json, "stride"),
                        .first = member_word(json, "first"),
                        .count = member_word(json, "count")};

    const char *type = load_string(loader, json_object_get(json, "type"));
    if (view.layers == 0 && strcmp(type, "3d") != 0)
        view.layers = g_str_has_prefix(type, "cube") ? 6 : 1;
    if (json_is_integer(counter) && load_word(counter) < loader->resource_count)
        view.counter = &loader->resources[load_word(counter)];
    else if (counter && !json_is_null(counter))
        loader_reject(loader, "missing", "a counter");
    return view;
}

static void load_sampler(struct loader *loader, const json_t *json, struct sampler *sampler) {
    static const char *const filters[] = {"point", "linear", nullptr};
    static const char *const mip_filters[] = {"none", "point", "linear", nullptr};
    static const char *const addresses[] = {"wrap", "clamp", "mirror", nullptr};
    const json_t *bump = json_object_get(json, "bump");
    *sampler = (struct sampler){
        .texture = json_is_integer(json_object_get(json, "res"))
                       ? load_resource_number(loader, json)
                       : nullptr,
        .mag = load_choice(loader, json_object_get(json, "mag"), filters),
        .min = load_choice(loader, json_object_get(json, "min"), filters),
        .mip = load_choice(loader, json_object_get(json, "mip"), mip_filters),
        .compare = load_comparison(loader, json_object_get(json, "compare")),
        .projected = member_flag(json, "projected"),
        .has_max_lod = json_is_number(json_object_get(json, "max_lod")),
        .lod_bias = member_float(json, "lod_bias"),
        .min_lod = member_float(json, "min_lod"),
        .max_lod = member_float(json, "max_lod"),
        .bump.luminance_scale = load_float(json_array_get(bump, 4)),
        .bump.luminance_offset = load_float(json_array_get(bump, 5)),
    };
    load_floats(bump, sampler->bump.matrix, 4);
    for (size_t axis = 0; axis < 3; axis++)
        sampler->address[axis] =
            load_choice(loader, json_array_get(json_object_get(json, "address"), axis), addresses);
}

/* Four words, or for a boolean just one. */
static void load_constant(const json_t *json, uint32_t words[4]) {
    for (size_t i = 0; i < 4; i++)
        words[i] = load_word(json_array_get(json, i));
    if (!json_is_array(json))
        words[0] = load_word(json);
}

static void load_d3d9_registers(struct loader *loader, json_t *registers, struct stage *stage) {
    enum { MOST_CONSTANTS = 8192 };
    static const char set_letters[] = "cib";
    uint32_t *sets[SLUICE_SET_STATE];
    for (unsigned set = 0; set < SLUICE_SET_STATE; set++) {
        sets[set] = LOADER_NEW(loader, uint32_t, 4 * MOST_CONSTANTS);
        stage->constants[set] = (struct blob){sets[set], sizeof(uint32_t[4]) * MOST_CONSTANTS};
    }

    const char *name;
    json_t *value;
    json_object_foreach(registers, name, value) {
        guint64 number = 0;
        bool numbered = name[0] && g_ascii_string_to_unsigned(name + 1, 10, 0, MOST_CONSTANTS - 1,
                                                              &number, nullptr);
        const char *letter = strchr(set_letters, name[0]);
        if (numbered && letter)
            load_constant(value, &sets[letter - set_letters][4 * number]);
        else if (numbered && name[0] == 's' && number < CASE_SAMPLERS)
            load_sampler(loader, value, &stage->samplers[number]);
        else
            loader_reject(loader, "unknown register", name);
    }
}

static struct binding load_binding(struct loader *loader, const char *name, const json_t *json) {
    static const char *const prefixes[] = {
        [REGISTER_CB] = "cb", [REGISTER_T] = "t", [REGISTER_U] = "u", [REGISTER_S] = "s"};
    struct binding binding = {.file = REGISTER_CB};
    while (binding.file < REGISTER_S && !g_str_has_prefix(name, prefixes[binding.file]))
        binding.file++;
    const char *prefix = prefixes[binding.file];
    guint64 index = 0;
    if (!g_str_has_prefix(name, prefix) ||
        !g_ascii_string_to_unsigned(name + strlen(prefix), 10, 0, UINT32_MAX, &index, nullptr))
        loader_reject(loader, "unknown register", name);
    binding.index = (uint32_t)index;

    if (binding.file == REGISTER_CB) {
        binding.constants =
            (struct blob){load_words(loader, json), json_array_size(json) * sizeof(uint32_t)};
    } else if (binding.file == REGISTER_S) {
        load_sampler(loader, json, &binding.sampler);
    } else {
        binding.resource = load_resource_number(loader, json);
        binding.view = load_view(loader, json);
        /* A volume that is only read is always whole. */
        if (binding.file == REGISTER_T && binding.resource && binding.resource->type == RESOURCE_3D)
            binding.view.layer = binding.view.layers = 0;
    }
    return binding;
}

static void load_dxbc_registers(struct loader *loader, json_t *registers, struct stage *stage) {
    struct binding *bindings = LOADER_NEW(loader, struct binding, json_object_size(registers));
    const char *name;
    json_t *value;
    json_object_foreach(registers, name, value) {
        bindings[stage->binding_count++] = load_binding(loader, name, value);
    }
    stage->bindings = bindings;
}

void load_stage(struct loader *loader, const json_t *step, unsigned number, struct stage *stage) {
    static const char *const names[STAGE_COUNT] = {"vs", "ps", "gs", "hs", "ds", "cs"};
    const json_t *file = json_object_get(json_object_get(step, "shaders"), names[number]);
    if (!file || json_is_null(file))
        return;
    stage->shader = load_file(loader, "shaders", load_string(loader, file));
    json_t *registers = json_object_get(json_object_get(step, "bind"), names[number]);
    if (loader->dxbc)
        load_dxbc_registers(loader, registers, stage);
    else
        load_d3d9_registers(loader, registers, stage);
}
