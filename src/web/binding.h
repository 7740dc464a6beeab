/* What lib/session.js calls. It writes arguments to a session's `scratch`, and reads `result`. */
#ifndef SLUICE_WEB_BINDING_H
#define SLUICE_WEB_BINDING_H

#include "api/translator.h"
#include "flags/settings.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

enum { SCRATCH_BYTES = 64 << 10, MAX_PIPELINE_INPUTS = 5 };

/* JavaScript reads these as consecutive words. After a failure, the data is its message. */
struct result {
    const void *data;
    size_t size;
    const char *status_name;
    size_t offset, line, column;
    void *scratch;
};

struct session {
    struct result result;
    sluice_translator *translator;
    struct settings settings;
    char profile[16];
    sluice_pipeline_input inputs[MAX_PIPELINE_INPUTS];
    size_t input_count;
    sluice_pipeline pipeline;
    union {
        char text[SCRATCH_BYTES];
        uint32_t words[SCRATCH_BYTES / sizeof(uint32_t)];
        double numbers[SCRATCH_BYTES / sizeof(double)];
        sluice_state state;
        struct {
            sluice_draw_values values;
            float registers[SLUICE_STATE_REGISTER_COUNT][4];
        } draw;
    } scratch;
};

/* Those that return a bool return false on failure, and describe it in `result`. */
struct session *web_open(void);
void web_close(struct session *session);
void web_reset_settings(struct session *session);
bool web_add_setting(struct session *session);
bool web_link_hull(struct session *session);
bool web_use_settings(struct session *session, bool linked);
bool web_begin(struct session *session, enum translator_task task, size_t input_size);
bool web_feed(struct session *session, size_t size);
bool web_finish(struct session *session);
bool web_reflection(struct session *session);
void web_linkage(struct session *session);
void web_state_registers(struct session *session);
void web_clear_pipeline_inputs(struct session *session);
bool web_add_pipeline_input(struct session *session, size_t size);
bool web_translate_pipeline(struct session *session, enum translator_task task);
size_t web_get_failed_input(const struct session *session);
bool web_get_stage_code(struct session *session, uint32_t stage);
bool web_get_stage_reflection(struct session *session, uint32_t stage);
const char *web_profile(size_t index);
const char *web_version(void);

/* For the other files here. */
bool session_give(struct session *session, const void *data, size_t size);
bool session_fail(struct session *session, const sluice_diagnostic *cause);
/* Whether `status` is SLUICE_OK. Otherwise the result is the translator's diagnostic. */
bool session_check(struct session *session, sluice_status status);

#endif
