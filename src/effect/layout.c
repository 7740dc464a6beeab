/* The file: a pool of types, values and names, then the records that point into it, then the
 * contents of objects and the sources of states. */
#include "effect/names.h"
#include "effect/parameters.h"
#include "effect/shaders.h"
#include "effect/states.h"
#include "input/format.h"

enum { MOST_PASSES = 16384, SHARED = 1 };

/* The least words of each record. */
enum {
    ANNOTATION_WORDS = 2,
    PARAMETER_WORDS = 4,
    PASS_WORDS = 3,
    OBJECT_WORDS = 2,
    SOURCE_WORDS = 6
};

#define NO_TECHNIQUE UINT32_MAX

static bool read_value(struct effect *effect, struct reader *record, sluice_parameter *parameter) {
    struct reader states;
    return effect_read_parameter(effect, record, EFFECT_PARAMETER, parameter, &states) &&
           effect_read_samplers(effect, parameter, states);
}

static const sluice_parameter *read_annotations(struct effect *effect, struct reader *records,
                                                uint32_t count) {
    if (!effect_has_room(effect, records, count, ANNOTATION_WORDS, "annotations"))
        return nullptr;
    sluice_parameter *annotations = EFFECT_ARRAY(effect, sluice_parameter, count);
    for (uint32_t i = 0; annotations && i < count; i++) {
        if (!read_value(effect, records, &annotations[i]))
            return nullptr;
    }
    return annotations;
}

static bool read_parameters(struct effect *effect, struct reader *records, uint32_t count) {
    if (!effect_has_room(effect, records, count, PARAMETER_WORDS, "parameters"))
        return false;
    sluice_parameter *parameters = EFFECT_ARRAY(effect, sluice_parameter, count);
    effect->info.parameters = parameters;
    effect->info.parameter_count = count;
    for (uint32_t i = 0; parameters && i < count; i++) {
        sluice_parameter *parameter = &parameters[i];
        struct reader offsets = reader_part(records, 8);
        parameter->is_shared = reader_u32(records) & SHARED;
        if (!read_value(effect, &offsets, parameter) || !effect_add_name(effect, parameter))
            return false;
        parameter->annotation_count = reader_u32(records);
        parameter->annotations = read_annotations(effect, records, parameter->annotation_count);
        if (!parameter->annotations)
            return false;
    }
    return parameters != nullptr;
}

/* How a technique and a pass both start. */
struct heading {
    const char *name;
    uint32_t annotation_count, item_count;
    const sluice_parameter *annotations;
};

static bool read_heading(struct effect *effect, struct reader *record, struct heading *heading) {
    effect_place(effect, record);
    heading->name = effect_read_name(effect, reader_u32(record));
    heading->annotation_count = reader_u32(record);
    heading->item_count = reader_u32(record);
    heading->annotations = read_annotations(effect, record, heading->annotation_count);
    return heading->name && heading->annotations;
}

static const sluice_pass *read_passes(struct effect *effect, struct reader *records,
                                      uint32_t count) {
    sluice_pass *passes = EFFECT_ARRAY(effect, sluice_pass, count);
    for (uint32_t i = 0; passes && i < count; i++) {
        struct heading start;
        if (!read_heading(effect, records, &start))
            return nullptr;
        passes[i] =
            (sluice_pass){start.name, start.annotation_count, start.item_count, start.annotations,
                          effect_read_pass_states(effect, records, start.item_count)};
        if (!passes[i].states)
            return nullptr;
    }
    return passes;
}

static bool read_techniques(struct effect *effect, struct reader *records, uint32_t count) {
    if (!effect_has_room(effect, records, count, PASS_WORDS, "techniques"))
        return false;
    sluice_technique *techniques = EFFECT_ARRAY(effect, sluice_technique, count);
    effect->info.techniques = techniques;
    effect->info.technique_count = count;
    for (uint32_t i = 0, passes = 0; techniques && i < count; i++) {
        struct heading start;
        if (!read_heading(effect, records, &start) ||
            !effect_has_room(effect, records, start.item_count, PASS_WORDS, "passes"))
            return false;
        passes += start.item_count;
        if (passes > MOST_PASSES)
            return diag_fail(effect->diag, SLUICE_E_LIMIT, "there are more than %u passes",
                             (unsigned)MOST_PASSES);
        techniques[i] =
            (sluice_technique){start.name, start.annotation_count, start.item_count,
                               start.annotations, read_passes(effect, records, start.item_count)};
        if (!techniques[i].passes)
            return false;
    }
    return techniques != nullptr;
}

static bool take_contents(struct effect *effect, struct reader *record, struct reader *contents) {
    *contents = effect_take_sized(record);
    return !record->overrun ||
           diag_fail(effect->diag, SLUICE_E_TRUNCATED, "truncated: the effect ends in an object");
}

static bool read_object(struct effect *effect, struct reader *record) {
    effect_place(effect, record);
    uint32_t number = reader_u32(record);
    sluice_parameter *owner = number < effect->object_count ? effect->objects[number] : nullptr;
    struct reader contents;
    if (!take_contents(effect, record, &contents))
        return false;
    if (reader_left(&contents) == 0)
        return true;
    if (!owner)
        return diag_fail(effect->diag, SLUICE_E_CONTAINER, "object %u has no owner, or is repeated",
                         (unsigned)number);
    effect->objects[number] = nullptr;
    if (effect_is_shader(owner->type))
        return effect_read_shader(effect, owner, contents);
    if (owner->type != SLUICE_TYPE_STRING)
        return true;
    owner->string = reader_string(&contents, SIZE_MAX);
    return owner->string || diag_fail(effect->diag, SLUICE_E_METADATA, "a string has no end");
}

/* The state of a pass, or of a sampler, that a record names. Null if there is none. */
static const sluice_effect_state *find_state(const sluice_effect_info *info,
                                             struct reader *record) {
    uint32_t technique = reader_u32(record), owner = reader_u32(record);
    uint32_t element = reader_u32(record), state = reader_u32(record);
    if (technique < info->technique_count && owner < info->techniques[technique].pass_count) {
        const sluice_pass *pass = &info->techniques[technique].passes[owner];
        return state < pass->state_count ? &pass->states[state] : nullptr;
    }
    if (technique != NO_TECHNIQUE || owner >= info->parameter_count)
        return nullptr;
    const sluice_parameter *sampler = &info->parameters[owner];
    if (element < sampler->element_count)
        sampler = &sampler->children[element];
    return state < sampler->state_count ? &sampler->states[state] : nullptr;
}

static bool read_source(struct effect *effect, struct reader *record) {
    effect_place(effect, record);
    sluice_effect_state *state = (sluice_effect_state *)find_state(&effect->info, record);
    uint32_t usage = reader_u32(record);
    struct reader contents;
    if (!take_contents(effect, record, &contents))
        return false;
    if (!state)
        return diag_fail(effect->diag, SLUICE_E_CONTAINER,
                         "a value is for a state that does not exist");
    return effect_read_source(effect, state, usage, contents);
}

static bool read_contents(struct effect *effect, struct reader *records) {
    effect_place(effect, records);
    uint32_t objects = reader_u32(records), sources = reader_u32(records);
    bool sound = effect_has_room(effect, records, objects, OBJECT_WORDS, "objects") &&
                 effect_has_room(effect, records, sources, SOURCE_WORDS, "values of states") &&
                 effect_make_shaders(effect);
    for (uint32_t i = 0; sound && i < objects; i++)
        sound = read_object(effect, records);
    for (uint32_t i = 0; sound && i < sources; i++)
        sound = read_source(effect, records);
    return sound;
}

/* XNA 4 puts the offset of the effect, and then data of its own, before it. */
static bool read_header(struct effect *effect, struct reader *file) {
    uint32_t tag = reader_u32(file);
    if (tag == FORMAT_XNA_TAG) {
        effect_place(effect, file);
        uint32_t offset = reader_u32(file);
        *file = reader_at(file, offset);
        tag = reader_u32(file);
    }
    if (tag != FORMAT_EFFECT_TAG)
        return diag_fail(effect->diag, SLUICE_E_CONTAINER,
                         "the XNA wrapper does not point to an fx_2_0 effect");
    effect_place(effect, file);
    uint32_t size = reader_u32(file);
    effect->pool = reader_part(file, size);
    return effect_has_room(effect, file, 0, 1, "parameters");
}

static bool start_claims(struct effect *effect) {
    size_t words = reader_left(&effect->pool) / 4 + 1;
    /* Each number is a word of the pool, so others cannot be in use. */
    if (effect->object_count > words)
        return diag_fail(effect->diag, SLUICE_E_TRUNCATED,
                         "truncated: there is no room for %u objects",
                         (unsigned)effect->object_count);
    effect->objects = effect_allocate(effect, effect->object_count, sizeof(void *));
    size_t groups = (words + 63) / 64;
    effect->claims = ARENA_ARRAY(effect->arena, struct effect_claims, groups);
    if (effect->claims)
        memset(effect->claims, 0, groups * sizeof *effect->claims);
    return effect->objects && effect->claims;
}

bool effect_read_layout(struct effect *effect, struct reader file) {
    if (!read_header(effect, &file))
        return false;
    effect_place(effect, &file);
    uint32_t parameters = reader_u32(&file), techniques = reader_u32(&file);
    reader_u32(&file); /* The size of a table of D3DX's. */
    effect->object_count = reader_u32(&file);
    bool is_valid = start_claims(effect) && read_parameters(effect, &file, parameters) &&
                    read_techniques(effect, &file, techniques) && read_contents(effect, &file);
    effect->info.size = (uint32_t)file.at;
    return is_valid;
}
