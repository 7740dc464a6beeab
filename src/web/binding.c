#include "web/binding.h"

#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"
#include "flags/words.h"

bool session_give(struct session *session, const void *data, size_t size) {
    session->result.data = data;
    session->result.size = size;
    return true;
}

bool session_fail(struct session *session, const sluice_diagnostic *cause) {
    session_give(session, cause->message, strlen(cause->message));
    session->result.status_name = sluice_status_name(cause->code);
    session->result.offset = (size_t)cause->offset;
    session->result.line = cause->line;
    session->result.column = cause->column;
    return false;
}

bool session_check(struct session *session, sluice_status status) {
    return status == SLUICE_OK || session_fail(session, sluice_get_diagnostic(session->translator));
}

struct session *EXPORT(web_open)(void) {
    struct session *session = malloc(sizeof *session);
    if (!session)
        return nullptr;
    memset(session, 0, offsetof(struct session, scratch));
    session->result.scratch = &session->scratch;
    session->translator = sluice_create(nullptr);
    if (session->translator)
        return session;
    free(session);
    return nullptr;
}

void EXPORT(web_close)(struct session *session) {
    sluice_destroy(session->translator);
    free(session);
}

/* The scratch holds the profile's name. */
void EXPORT(web_reset_settings)(struct session *session) {
    session->settings = (struct settings){};
    if (!copy_text(session->profile, sizeof session->profile, session->scratch.text))
        session->profile[0] = '\0';
}

/* The scratch holds NAME or NAME=VALUE. It leaves the description to its caller. */
bool EXPORT(web_add_setting)(struct session *session) {
    return apply_stored_setting(&session->settings, session->scratch.text);
}

/* The last shader must be a hull shader. */
bool EXPORT(web_link_hull)(struct session *session) {
    static const sluice_diagnostic wrong = {SLUICE_E_ARGUMENT, .message = WRONG_NEIGHBOUR};
    const sluice_reflection *shader = sluice_get_reflection(session->translator);
    return link_neighbour(&session->settings.state, HULL_SHADER, shader) ||
           session_fail(session, &wrong);
}

/* If `linked`, the scratch holds what web_linkage() gave. That and the settings both start from
 * zero, and set different bits. */
bool EXPORT(web_use_settings)(struct session *session, bool linked) {
    struct settings all = session->settings;
    uint32_t words[sizeof all.state / sizeof(uint32_t)];
    memcpy(words, &all.state, sizeof words);
    for (size_t i = 0; linked && i < COUNT_OF(words); i++)
        words[i] |= session->scratch.words[i];
    memcpy(&all.state, words, sizeof words);
    return session_check(session, use_settings(session->translator, &all));
}

bool EXPORT(web_finish)(struct session *session) {
    sluice_output code;
    return session_check(session, translator_finish_piece(session->translator, &code)) &&
           session_give(session, code.data, code.size);
}

/* A job that fails is finished at once, or its diagnostic would outlast it. */
bool EXPORT(web_begin)(struct session *session, enum translator_task task, size_t input_size) {
    sluice_status status =
        translator_begin_piece(session->translator, task, session->profile, input_size);
    return status == SLUICE_OK || web_finish(session);
}

bool EXPORT(web_feed)(struct session *session, size_t size) {
    sluice_status status = sluice_feed(session->translator, session->scratch.text, size);
    return status == SLUICE_OK || web_finish(session);
}

bool EXPORT(web_reflection)(struct session *session) {
    sluice_output json;
    return session_check(session, sluice_get_reflection_json(session->translator, &json)) &&
           session_give(session, json.data, json.size);
}

/* The state that the stage before the last shader starts from. Empty if there is no such stage. */
void EXPORT(web_linkage)(struct session *session) {
    sluice_state *state = &session->scratch.state;
    *state = (sluice_state){};
    bool links = link_neighbour(state, NEXT_STAGE, sluice_get_reflection(session->translator));
    session_give(session, state, links ? sizeof *state : 0);
}

void EXPORT(web_state_registers)(struct session *session) {
    sluice_fill_state_registers(&session->scratch.draw.values, session->scratch.draw.registers);
    session_give(session, session->scratch.draw.registers, sizeof session->scratch.draw.registers);
}

const char *EXPORT(web_profile)(size_t index) {
    const sluice_profile_info *profile = sluice_get_profile(index);
    return profile ? profile->name : nullptr;
}

const char *EXPORT(web_version)(void) {
    return sluice_version();
}
