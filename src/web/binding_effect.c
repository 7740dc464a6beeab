/* What lib/effect.js calls. */
#include <sluice/effect.h>
#include <stdlib.h>
#include <string.h>

#include "effect/values.h"
#include "web/binding.h"

bool web_effect_feed(struct session *session, size_t offset, size_t size);
sluice_effect *web_effect_open(struct session *session, size_t size);
void web_effect_close(sluice_effect *effect);
bool web_effect_set(struct session *session, sluice_effect *effect,
                    const sluice_parameter *parameter, size_t count);
bool web_effect_set_texture(struct session *session, sluice_effect *effect,
                            const sluice_parameter *parameter, void *texture);
const sluice_parameter *web_effect_find(struct session *session, const sluice_effect *effect);
bool web_effect_apply(struct session *session, sluice_effect *effect, size_t technique,
                      size_t pass);

/* A file on its way in, or a draw on its way out. */
static struct {
    char *data;
    size_t size, capacity;
} gathered;

static bool gather(const void *data, size_t size) {
    if (size > gathered.capacity - gathered.size) {
        size_t capacity = 2 * (gathered.size + size);
        char *larger = gathered.size < SIZE_MAX / 4 ? malloc(capacity) : nullptr;
        if (!larger)
            return false;
        if (gathered.data)
            memcpy(larger, gathered.data, gathered.size);
        free(gathered.data);
        gathered.data = larger;
        gathered.capacity = capacity;
    }
    memcpy(gathered.data + gathered.size, data, size);
    gathered.size += size;
    return true;
}

static bool run_out(struct session *session) {
    static const sluice_diagnostic cause = {SLUICE_E_MEMORY, .message = "out of memory"};
    return session_fail(session, &cause);
}

static bool check(struct session *session, const sluice_effect *effect, sluice_status status) {
    return status == SLUICE_OK || session_fail(session, sluice_effect_get_diagnostic(effect));
}

bool EXPORT(web_effect_feed)(struct session *session, size_t offset, size_t size) {
    gathered.size = offset;
    return gather(session->scratch.text, size) || run_out(session);
}

/* The result is its JSON. After a failure, close the effect once the message has been read. */
sluice_effect *EXPORT(web_effect_open)(struct session *session, size_t size) {
    sluice_effect *effect = sluice_effect_create(nullptr);
    sluice_output json;
    session->result.status_name = nullptr;
    if (!effect)
        run_out(session);
    else if (check(session, effect,
                   sluice_effect_open(effect, gathered.data, size,
                                      &session->settings.options.limits)) &&
             check(session, effect, sluice_effect_get_json(effect, &json)))
        session_give(session, json.data, json.size);
    return effect;
}

void EXPORT(web_effect_close)(sluice_effect *effect) {
    sluice_effect_destroy(effect);
}

const sluice_parameter *EXPORT(web_effect_find)(struct session *session,
                                                const sluice_effect *effect) {
    return sluice_effect_find(effect, session->scratch.text);
}

/* The scratch holds doubles, which are narrowed in place. */
bool EXPORT(web_effect_set)(struct session *session, sluice_effect *effect,
                            const sluice_parameter *parameter, size_t count) {
    bool takes_ints = parameter && parameter->type == SLUICE_TYPE_INT;
    void *values = session->scratch.text;
    for (size_t i = 0; i < count; i++) {
        double number = session->scratch.numbers[i];
        sluice_value value = takes_ints ? (sluice_value){.integer = effect_truncate(number)}
                                        : (sluice_value){.real = (float)number};
        memcpy(session->scratch.text + i * sizeof value, &value, sizeof value);
    }
    return check(session, effect,
                 takes_ints ? sluice_effect_set_ints(effect, parameter, values, count)
                            : sluice_effect_set_floats(effect, parameter, values, count));
}

bool EXPORT(web_effect_set_texture)(struct session *session, sluice_effect *effect,
                                    const sluice_parameter *parameter, void *texture) {
    return check(session, effect, sluice_effect_set_texture(effect, parameter, texture));
}

#define GATHER(...) gather((const uintptr_t[]){__VA_ARGS__}, sizeof((uintptr_t[]){__VA_ARGS__}))

static bool gather_stage(const sluice_effect_stage *stage) {
    bool fits = GATHER(stage->is_set, stage->shader ? stage->shader->index + 1 : 0);
    for (size_t set = 0; set <= SLUICE_SET_BOOL; set++)
        fits &= GATHER((uintptr_t)stage->registers[set], 4 * stage->register_counts[set]);
    return fits;
}

static bool gather_unit(const sluice_effect_unit *unit) {
    return GATHER(unit->assigned, (uintptr_t)(unit->sampler ? unit->sampler->name : nullptr),
                  (uintptr_t)(unit->texture ? unit->texture->name : nullptr),
                  (uintptr_t)(unit->texture ? unit->texture->texture : nullptr)) &&
           gather(unit->states, sizeof unit->states);
}

/* The result is words: the stages, the units, and then the states. The pass must exist. */
bool EXPORT(web_effect_apply)(struct session *session, sluice_effect *effect, size_t technique,
                              size_t pass) {
    static const sluice_parameter nothing;
    const sluice_pass *chosen = &sluice_effect_get_info(effect)->techniques[technique].passes[pass];
    const sluice_effect_draw *draw;
    if (!check(session, effect, sluice_effect_apply(effect, chosen, &draw)))
        return false;
    gathered.size = 0;
    bool fits = gather_stage(&draw->stages[SLUICE_STAGE_VERTEX]) &&
                gather_stage(&draw->stages[SLUICE_STAGE_PIXEL]);
    for (size_t unit = 0; unit < SLUICE_UNIT_COUNT; unit++)
        fits &= gather_unit(&draw->units[unit]);
    for (uint32_t i = 0; i < chosen->state_count; i++) {
        const sluice_effect_state *state = &chosen->states[i];
        const sluice_parameter *value = state->value ? state->value : &nothing;
        fits &= GATHER(state->word.bits, value->type == SLUICE_TYPE_FLOAT, (uintptr_t)value->values,
                       value->value_count);
    }
    return fits ? session_give(session, gathered.data, gathered.size) : run_out(session);
}
