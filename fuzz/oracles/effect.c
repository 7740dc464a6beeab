/* What must hold of an effect, and of each draw with it. */
#include <jansson.h>
#include <sluice/effect.h>

#include "listing.h"
#include "memory.h"
#include "oracles.h"
#include "outcome.h"

enum { MOST_PASSES = 4, MOST_VISITS = 512 };

struct trial {
    sluice_effect *effect;
    const struct knobs *knobs;
    GPtrArray *pending; /* Parameters. */
};

static void add_pending(const struct trial *trial, const sluice_parameter *list, uint32_t count) {
    READ_ARRAY(list, count);
    for (uint32_t i = 0; i < MIN(count, MOST_VISITS); i++)
        g_ptr_array_add(trial->pending, (void *)&list[i]);
}

static void check_states(const struct trial *trial, const sluice_effect_state *states,
                         uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        REQUIRE(is_identifier(states[i].name));
        if (states[i].source == SLUICE_FROM_CONSTANT && states[i].value)
            add_pending(trial, states[i].value, 1);
    }
}

/* The knobs give the new values, as small numbers or as any bits. */
static void change_parameter(const struct trial *trial, const sluice_parameter *parameter) {
    const uint8_t *chosen = trial->knobs->chunks;
    const float reals[] = {(float)(int8_t)chosen[0] / 4, chosen[1], 0, 1};
    const int32_t integers[] = {(int8_t)chosen[0], (int8_t)chosen[1] * 0x1000000, chosen[2], 1};
    const sluice_value raw[4] = {{.bits = chosen[0] * 0x01010101U}};
    size_t count = MIN(parameter->value_count + (chosen[2] == 1), G_N_ELEMENTS(reals));
    if (chosen[3] % 4 == 1)
        sluice_effect_set_floats(trial->effect, parameter, reals, count);
    else if (chosen[3] % 4 == 2)
        sluice_effect_set_ints(trial->effect, parameter, integers, count);
    else if (chosen[3] % 4 == 3)
        sluice_effect_set_raw(trial->effect, parameter, raw, count);
    else
        sluice_effect_set_texture(trial->effect, parameter, trial->effect);
}

static void check_parameter(const struct trial *trial, const sluice_parameter *parameter) {
    uint64_t values = 0;
    read_name(parameter->name);
    read_name(parameter->semantic);
    READ_ARRAY(parameter->values, parameter->value_count);
    READ_ARRAY(parameter->defaults, parameter->value_count);
    REQUIRE(!parameter->string || parameter->type == SLUICE_TYPE_STRING);
    for (uint32_t i = 0; i < parameter->child_count; i++) {
        REQUIRE(parameter->children[i].values == parameter->values + values);
        values += parameter->children[i].value_count;
    }
    REQUIRE(parameter->value_count ==
            (parameter->child_count ? values : (uint64_t)parameter->rows * parameter->columns));
    add_pending(trial, parameter->children, parameter->child_count);
    add_pending(trial, parameter->annotations, parameter->annotation_count);
    check_states(trial, parameter->states, parameter->state_count);
    change_parameter(trial, parameter);
}

static void check_names(const struct trial *trial, const sluice_parameter *parameter) {
    const sluice_parameter *found = sluice_effect_find(trial->effect, parameter->name);
    REQUIRE(found && strcmp(found->name, parameter->name) == 0);
    REQUIRE(!sluice_effect_find_semantic(trial->effect, parameter->semantic) ==
            !*parameter->semantic);
    g_autofree char *path =
        g_strconcat(parameter->name, parameter->element_count > 1 ? "[1]" : "",
                    parameter->annotation_count ? "@UIName" : ".Power", nullptr);
    found = sluice_effect_find(trial->effect, path);
    REQUIRE(!found || g_str_has_suffix(path, found->name));
}

static void check_contents(const struct trial *trial, const sluice_effect_info *info) {
    add_pending(trial, info->parameters, info->parameter_count);
    for (uint32_t i = 0; i < MIN(info->parameter_count, 16); i++)
        check_names(trial, &info->parameters[i]);
    for (uint32_t i = 0; i < info->technique_count; i++) {
        const sluice_technique *technique = &info->techniques[i];
        REQUIRE(sluice_effect_find_technique(trial->effect, technique->name));
        add_pending(trial, technique->annotations, technique->annotation_count);
        for (uint32_t k = 0; k < technique->pass_count; k++) {
            read_name(technique->passes[k].name);
            check_states(trial, technique->passes[k].states, technique->passes[k].state_count);
        }
    }
    for (uint32_t i = 0; i < info->shader_count; i++) {
        REQUIRE(info->shaders[i].index == i);
        read_bytes(info->shaders[i].code, info->shaders[i].size);
    }
    for (guint i = 0; i < MIN(trial->pending->len, MOST_VISITS); i++)
        check_parameter(trial, trial->pending->pdata[i]);
}

/* Its registers, or null if an index is out of range or a preshader calls noise(). */
static GString *draw_pass(const struct trial *trial, const sluice_pass *pass) {
    const sluice_effect_draw *draw;
    sluice_status status = sluice_effect_apply(trial->effect, pass, &draw);
    REQUIRE(draw ? status == SLUICE_OK
                 : status == SLUICE_E_ARGUMENT || status == SLUICE_E_UNSUPPORTED);
    if (!draw)
        return nullptr;
    GString *registers = g_string_new(nullptr);
    for (uint32_t stage = 0; stage <= SLUICE_STAGE_PIXEL; stage++) {
        const sluice_effect_stage *own = &draw->stages[stage];
        const sluice_effect_shader *shader;
        REQUIRE(sluice_effect_choose_shader(trial->effect, pass, stage, &shader) == SLUICE_OK);
        REQUIRE(shader == own->shader && (!shader || shader->stage == stage));
        for (uint32_t set = 0; set <= SLUICE_SET_BOOL; set++)
            g_string_append_len(registers, (const char *)own->registers[set],
                                16 * (gssize)own->register_counts[set]);
    }
    return registers;
}

/* A pass gives the same whatever was drawn before it. */
static void check_draws(const struct trial *trial, const sluice_technique *technique) {
    for (uint32_t i = 0; i < MIN(technique->pass_count, MOST_PASSES); i++) {
        g_autoptr(GString) first = draw_pass(trial, &technique->passes[i]);
        g_autoptr(GString) between = draw_pass(trial, &technique->passes[0]);
        g_autoptr(GString) again = draw_pass(trial, &technique->passes[i]);
        (void)between;
        REQUIRE(first ? again && g_string_equal(first, again) : !again);
    }
}

static void check_description(const struct session *session, sluice_effect *effect) {
    sluice_output text;
    if (sluice_effect_get_json(effect, &text) != SLUICE_OK) {
        check_refusal(session, sluice_effect_get_diagnostic(effect));
        return;
    }
    json_auto_t *json = json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, nullptr);
    REQUIRE(json && json_array_size(json_object_get(json, "parameters")) ==
                        sluice_effect_get_info(effect)->parameter_count);
}

static void check_in(enum memory_kind kind, const uint8_t *bytes, const struct knobs *knobs) {
    AUTO_SESSION session = {.knobs = knobs, .memory = kind};
    sluice_memory memory = memory_for(&session);
    sluice_limits limits = knobs->options.limits;
    limits.effect_parts = limits.instructions ? MIN(limits.instructions, 20000) : 20000;
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    const struct trial trial = {sluice_effect_create(&memory), knobs, pending};
    if (!trial.effect)
        return;
    void *exact = g_memdup2(bytes, knobs->shader_size);
    sluice_status status = sluice_effect_open(trial.effect, exact, knobs->shader_size, &limits);
    g_free(exact);
    const sluice_effect_info *info = sluice_effect_get_info(trial.effect);
    REQUIRE((info != nullptr) == (status == SLUICE_OK));
    if (info && knobs->checks & CHECK_LISTING)
        check_effect_round_trip(&session, trial.effect);
    if (info) {
        size_t allocated = session.allocated;
        check_contents(&trial, info);
        for (uint32_t i = 0; i < MIN(info->technique_count, MOST_PASSES); i++)
            check_draws(&trial, &info->techniques[i]);
        REQUIRE(session.allocated == allocated);
    } else {
        check_refusal(&session, sluice_effect_get_diagnostic(trial.effect));
    }
    if (info && knobs->checks & CHECK_JSON)
        check_description(&session, trial.effect);
    sluice_effect_destroy(trial.effect);
}

void check_effect(const uint8_t *bytes, const struct knobs *knobs) {
    check_in(MEMORY_DIRTY, bytes, knobs);
    if (knobs->checks & CHECK_PRESSURE && knobs->memory_size > 0)
        check_in(MEMORY_SHORT, bytes, knobs);
}
