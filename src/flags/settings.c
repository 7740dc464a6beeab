#include "flags/settings.h"

#include <string.h>

#include "flags/words.h"

/* A switch carries its flag in its getopt value. */
enum { OPTION_FLAG = 1 << 12, STATE_FLAG = 1 << 13, FLAG_BITS = OPTION_FLAG - 1 };

enum {
    ENTRY = 256,
    Y_FLIP,
    VERTEX_CONSTANTS,
    WITH,
    WITHOUT,
    DEVICE,
    OVERRIDE,
    CAPTURE,
    RANGE_SIZE,
    SAMPLER,
    ATTRIBUTE,
    ALPHA_TEST,
    FOG,
    CLIP_PLANES,
    TARGETS,
    SHARED_BYTES,
    LIMIT,
    LOOP_BUDGET,
    UNGUARDED
};

/* Regression packs store these names and their words, so none may go or change its meaning. */
const struct option setting_options[] = {
    VALUE("entry", ENTRY),
    SWITCH("uniform-blocks", OPTION_FLAG | SLUICE_OPTION_UNIFORM_BLOCKS),
    SWITCH("fast-floats", OPTION_FLAG | SLUICE_OPTION_FAST_FLOATS),
    VALUE("y-flip", Y_FLIP),
    SWITCH("no-half-pixel", OPTION_FLAG | SLUICE_OPTION_NO_HALF_PIXEL),
    SWITCH("depth-zero-to-one", OPTION_FLAG | SLUICE_OPTION_DEPTH_ZERO_TO_ONE),
    SWITCH("half-integer-vpos", OPTION_FLAG | SLUICE_OPTION_HALF_INTEGER_VPOS),
    VALUE("vertex-constants", VERTEX_CONSTANTS),
    VALUE("with", WITH),
    VALUE("without", WITHOUT),
    VALUE("device", DEVICE),
    SWITCH("plain-buffers", OPTION_FLAG | SLUICE_OPTION_PLAIN_BUFFERS),
    VALUE("unbounded-range-size", RANGE_SIZE),
    SWITCH("no-checksum", OPTION_FLAG | SLUICE_OPTION_NO_CHECKSUM),
    VALUE("override", OVERRIDE),
    VALUE("capture", CAPTURE),
    VALUE("sampler", SAMPLER),
    VALUE("attribute", ATTRIBUTE),
    VALUE("alpha-test", ALPHA_TEST),
    VALUE("fog", FOG),
    SWITCH("fog-from-w", STATE_FLAG | SLUICE_STATE_FOG_FROM_W),
    VALUE("clip-planes", CLIP_PLANES),
    SWITCH("points", STATE_FLAG | SLUICE_STATE_POINTS),
    SWITCH("point-sprites", STATE_FLAG | SLUICE_STATE_POINT_SPRITES),
    SWITCH("flat", STATE_FLAG | SLUICE_STATE_FLAT),
    SWITCH("single-sampled", STATE_FLAG | SLUICE_STATE_SINGLE_SAMPLED),
    SWITCH("linked", STATE_FLAG | SLUICE_STATE_LINKED),
    SWITCH("dual-source", STATE_FLAG | SLUICE_STATE_DUAL_SOURCE),
    SWITCH("half-z", STATE_FLAG | SLUICE_STATE_HALF_Z),
    SWITCH("two-sided", STATE_FLAG | SLUICE_STATE_TWO_SIDED),
    VALUE("targets", TARGETS),
    VALUE("shared-bytes", SHARED_BYTES),
    VALUE("limit", LIMIT),
    VALUE("loop-budget", LOOP_BUDGET),
    SWITCH("binary-only", OPTION_FLAG | SLUICE_OPTION_BINARY_ONLY),
    VALUE("unguarded", UNGUARDED),
    {nullptr, 0, nullptr, 0},
};

static_assert(COUNT_OF(setting_options) <= MOST_SETTING_OPTIONS, "room for them all");

static const char *const extensions[] = {"derivatives",
                                         "draw-buffers",
                                         "frag-depth",
                                         "texture-3d",
                                         "texture-lod",
                                         "bit-encoding",
                                         "locations",
                                         "separate-shaders",
                                         "bindings",
                                         "gather",
                                         "cube-arrays",
                                         "sample-shading",
                                         "geometry",
                                         "tessellation",
                                         "compute",
                                         "storage-buffers",
                                         "image-atomics",
                                         "texture-buffers",
                                         "clip-distance",
                                         "cull-distance",
                                         "fine-derivatives",
                                         "vertex-layer",
                                         "viewport-array",
                                         "stencil-export",
                                         "interlock",
                                         "shadow-lod",
                                         "noperspective",
                                         "demote",
                                         "descriptor-indexing",
                                         "sparse",
                                         "inner-coverage",
                                         "dual-source",
                                         "primitive-id",
                                         "captures",
                                         "doubles",
                                         "image-arrays",
                                         "float-controls",
                                         nullptr};

static_assert(SLUICE_BIT(COUNT_OF(extensions) - 1) == SLUICE_EXTENSION_ALL + 1,
              "a word for each bit");

static const char *const binding_kinds[] = {
    "none",    "constants", "texture", "sampled",           "compared",  "buffer", "image",
    "storage", "counter",   "sampler", "comparing_sampler", "registers", nullptr};

static_assert(COUNT_OF(binding_kinds) == SLUICE_BINDING_REGISTERS + 2, "a word for each kind");

static bool set_choice(uint8_t *field, const char *const *words, const char *word) {
    uint32_t place;
    bool found = find_word(words, word, &place);
    *field = (uint8_t)place;
    return found;
}

static bool set_limit(sluice_limits *limits, char *item) {
    uint32_t *fields[] = {&limits->input_bytes,  &limits->output_bytes,
                          &limits->instructions, &limits->inlined_instructions,
                          &limits->nesting,      &limits->array_bytes,
                          &limits->text_bytes,   &limits->effect_parts};
    const char *value = split(item, '=');
    uint32_t place;
    return find_word(WORDS("input_bytes", "output_bytes", "instructions", "inlined_instructions",
                           "nesting", "array_bytes", "text_bytes", "effect_parts"),
                     item, &place) &&
           parse_number(value, 1, INT32_MAX, fields[place]);
}

static bool set_device(sluice_device_limits *device, char *item) {
    static const sluice_device_limits minimums[] = {SLUICE_WEBGL_1_MINIMUMS,
                                                    SLUICE_WEBGL_2_MINIMUMS};
    uint32_t *fields[] = {&device->vertex_uniform_vectors,
                          &device->pixel_uniform_vectors,
                          &device->uniform_block_bytes,
                          &device->attributes,
                          &device->varyings,
                          &device->vertex_samplers,
                          &device->pixel_samplers,
                          &device->draw_buffers};
    uint32_t place;
    if (find_word(WORDS("webgl1", "webgl2"), item, &place)) {
        *device = minimums[place];
        return true;
    }
    const char *value = split(item, '=');
    if (!find_word(WORDS("vertex_uniform_vectors", "pixel_uniform_vectors", "uniform_block_bytes",
                         "attributes", "varyings", "vertex_samplers", "pixel_samplers",
                         "draw_buffers"),
                   item, &place) ||
        !parse_number(value, 0, INT32_MAX, fields[place]))
        return false;
    if (*fields[place] == 0)
        *fields[place] = SLUICE_DEVICE_NONE;
    return true;
}

static bool set_swizzle(uint8_t swizzle[4], const char *letters) {
    static const char channels[] = "rgba01";
    if (strlen(letters) != 4 || strspn(letters, channels) != 4)
        return false;
    for (int i = 0; i < 4; i++)
        swizzle[i] = (uint8_t)(SLUICE_CHANNEL_R + (strchr(channels, letters[i]) - channels));
    return true;
}

static bool set_sampler(sluice_sampler_state *sampler, char *item) {
    const char *value = split(item, '=');
    const char *bare = *value ? "" : item;
    const char *type = strcmp(item, "type") == 0 ? value : bare;
    uint32_t number;
    if (strcmp(item, "swizzle") == 0)
        return set_swizzle(sampler->swizzle, value);
    if (strcmp(item, "shadow-bits") == 0 && parse_number(value, 1, UINT8_MAX, &number))
        sampler->shadow_bits = (uint8_t)number;
    else if (find_word(WORDS("2d", "cube", "3d"), type, &number))
        sampler->type = (uint8_t)(SLUICE_TEXTURE_2D + number);
    else if (find_word(WORDS("projected", "shadow", "lod-bias", "float-depth"), bare, &number))
        sampler->flags |= (uint8_t)(1U << number);
    else
        return false;
    return true;
}

static bool add_target(sluice_tgsi_state *tgsi, const char *item) {
    if (tgsi->target_count >= sizeof tgsi->target_types)
        return false;
    uint8_t *type = &tgsi->target_types[tgsi->target_count++];
    return set_choice(type, WORDS("float", "sint", "uint"), item);
}

static bool set_byte(uint8_t *field, const char *value) {
    uint32_t number;
    bool fits = parse_number(value, 0, UINT8_MAX, &number);
    *field = (uint8_t)number;
    return fits;
}

static bool set_half(uint16_t *field, const char *value) {
    uint32_t number;
    bool fits = parse_number(value, 0, UINT16_MAX, &number);
    *field = (uint16_t)number;
    return fits;
}

static bool set_override(sluice_override *override, char *item) {
    sluice_binding_key *key = &override->key;
    uint32_t *words[] = {&key->space, &key->index, &key->sampler_space, &key->sampler_index};
    uint16_t *halves[] = {&override->set, &override->binding, &override->vectors};
    uint8_t *bytes[] = {&override->remap, &override->format};
    const char *value = split(item, '=');
    uint32_t place;
    if (strcmp(item, "kind") == 0)
        return find_word(binding_kinds, value, &key->kind);
    if (find_word(WORDS("space", "index", "sampler_space", "sampler_index"), item, &place))
        return parse_number(value, 0, UINT32_MAX, words[place]);
    if (find_word(WORDS("set", "binding", "vectors"), item, &place))
        return set_half(halves[place], value);
    return find_word(WORDS("remap", "format"), item, &place) && set_byte(bytes[place], value);
}

static bool set_capture(sluice_capture *capture, char *item) {
    uint16_t *halves[] = {&capture->offset, &capture->stride};
    uint8_t *bytes[] = {&capture->stream, &capture->output_register, &capture->mask,
                        &capture->buffer};
    const char *value = split(item, '=');
    uint32_t place;
    if (find_word(WORDS("offset", "stride"), item, &place))
        return set_half(halves[place], value);
    return find_word(WORDS("stream", "output_register", "mask", "buffer"), item, &place) &&
           set_byte(bytes[place], value);
}

/* `index` is the number before the colon, for the options that have one. */
static bool set_item(struct settings *settings, int option, uint32_t index, char *item) {
    sluice_options *options = &settings->options;
    uint32_t number = 0;
    bool known;
    switch (option) {
    case WITH:
    case WITHOUT:
        known = find_word(extensions, item, &number);
        *(option == WITH ? &options->extensions_present : &options->extensions_absent) |=
            SLUICE_BIT(number);
        return known;
    case UNGUARDED:
        return set_bit(&options->disabled_guards, WORDS("bounds", "zero", "loops"), item);
    case DEVICE:
        return set_device(&options->device, item);
    case LIMIT:
        return set_limit(&options->limits, item);
    case SAMPLER:
        return set_sampler(&settings->state.samplers[index], item);
    case OVERRIDE:
        return set_override(&settings->state.overrides[index], item);
    case CAPTURE:
        return set_capture(&settings->state.captures[index], item);
    case TARGETS:
        return add_target(&settings->state.tgsi, item);
    case ATTRIBUTE:
        known = set_bit(&number, WORDS("sint", "uint", "bgra"), item);
        settings->state.attributes[index] |= (uint8_t)number;
        return known;
    default:
        known = set_bit(&number, WORDS("0", "1", "2", "3", "4", "5"), item);
        settings->state.clip_planes |= (uint8_t)number;
        return known;
    }
}

/* How many entries an option chooses between with a number, or 0. */
static uint32_t count_entries(int option) {
    switch (option) {
    case SAMPLER:
        return SLUICE_UNIT_COUNT;
    case ATTRIBUTE:
        return SLUICE_ATTRIBUTE_COUNT;
    case OVERRIDE:
        return SLUICE_OVERRIDE_COUNT;
    case CAPTURE:
        return SLUICE_CAPTURE_COUNT;
    default:
        return 0;
    }
}

static bool set_list(struct settings *settings, int option, char *list) {
    uint32_t index = 0, count = count_entries(option);
    if (count > 0) {
        const char *number = list;
        list = split(list, ':');
        if (!parse_number(number, 0, count - 1, &index))
            return false;
    }
    do {
        char *item = list;
        list = split(list, ',');
        if (!set_item(settings, option, index, item))
            return false;
    } while (*list);
    return true;
}

static bool set_value(struct settings *settings, int option, char *value) {
    sluice_options *options = &settings->options;
    switch (option) {
    case RANGE_SIZE:
        return parse_number(value, 1, INT32_MAX, &options->unbounded_range_size);
    case ENTRY:
        return *value && copy_text(options->entry_point, sizeof options->entry_point, value);
    case Y_FLIP:
        return find_word(WORDS("per-draw", "never", "always"), value, &options->y_flip);
    case VERTEX_CONSTANTS:
        return parse_number(value, 1, INT32_MAX, &options->vertex_constants);
    case SHARED_BYTES:
        return parse_number(value, 1, INT32_MAX, &settings->state.tgsi.shared_bytes);
    case LOOP_BUDGET:
        return parse_number(value, 1, INT32_MAX, &options->loop_budget);
    case ALPHA_TEST:
        return set_choice(&settings->state.alpha_test,
                          WORDS("off", "never", "less", "equal", "less-equal", "greater",
                                "not-equal", "greater-equal", "always"),
                          value);
    case FOG:
        return set_choice(&settings->state.fog, WORDS("off", "vertex", "linear", "exp", "exp2"),
                          value);
    default:
        return set_list(settings, option, value);
    }
}

bool apply_setting(struct settings *settings, const struct option *option, char *value) {
    if (option->val & OPTION_FLAG)
        settings->options.flags |= (uint32_t)option->val & FLAG_BITS;
    else if (option->val & STATE_FLAG)
        settings->state.flags |= (uint32_t)option->val & FLAG_BITS;
    else
        return set_value(settings, option->val, value);
    return true;
}

bool apply_stored_setting(struct settings *settings, char *word) {
    bool has_value = strchr(word, '=');
    if (word[strspn(word, LETTERS_AND_DIGITS "_-,:=")] != '\0')
        return false;
    char *value = split(word, '=');
    for (const struct option *option = setting_options; option->name; option++) {
        if (strcmp(option->name, word) == 0)
            return has_value == option->has_arg && apply_setting(settings, option, value);
    }
    return false;
}

sluice_status use_settings(sluice_translator *translator, const struct settings *settings) {
    sluice_status status = sluice_set_options(translator, &settings->options);
    return status != SLUICE_OK ? status : sluice_set_state(translator, &settings->state);
}

bool link_neighbour(sluice_state *state, enum neighbour neighbour,
                    const sluice_reflection *shader) {
    if (neighbour == HULL_SHADER && shader->stage == SLUICE_STAGE_HULL)
        sluice_link_hull(state, shader);
    else if (neighbour == NEXT_STAGE && shader->stage != SLUICE_STAGE_VERTEX &&
             shader->stage != SLUICE_STAGE_COMPUTE)
        sluice_link(state, shader);
    else
        return false;
    return true;
}
