/* The host is trusted, but its mistakes must be refused and leave the translator as it was. */
#include <string.h>

#include "oracles.h"
#include "outcome.h"
#include "require.h"

struct host {
    sluice_translator *translator;
    const char *profile;
    const uint8_t *shader;
    const struct knobs *knobs;
};

static sluice_status translate(const struct host *host, sluice_output *out) {
    return sluice_translate(host->translator, host->profile, host->shader, host->knobs->shader_size,
                            out);
}

static void spoil(void *settings, size_t size, const uint8_t mistakes[4]) {
    ((uint8_t *)settings)[(mistakes[1] + 256U * mistakes[2]) % size] = mistakes[3];
}

/* One byte is anything at all. If the settings are taken, they must be safe to translate with. */
static void spoil_settings(const struct host *host) {
    sluice_options options = host->knobs->options;
    sluice_state state = host->knobs->state;
    bool spoils_options = host->knobs->mistakes[0] >= 128;
    if (spoils_options)
        spoil(&options, sizeof options, host->knobs->mistakes);
    else
        spoil(&state, sizeof state, host->knobs->mistakes);
    sluice_status status = spoils_options ? sluice_set_options(host->translator, &options)
                                          : sluice_set_state(host->translator, &state);
    REQUIRE(status == SLUICE_OK || status == SLUICE_E_ARGUMENT);
    REQUIRE(sluice_get_diagnostic(host->translator)->code == status);
    /* Only a translation can find that the entry point's name collides with another. */
    bool is_renamed = memcmp(options.entry_point, host->knobs->options.entry_point,
                             sizeof options.entry_point) != 0;
    REQUIRE(translate(host, nullptr) != SLUICE_E_ARGUMENT || is_renamed);
}

static void call_out_of_order(const struct host *host) {
    sluice_translator *translator = host->translator;
    sluice_output json;
    REQUIRE(sluice_feed(translator, "vs_2_0", 6) == SLUICE_E_ARGUMENT);
    REQUIRE(sluice_finish(translator) == SLUICE_E_ARGUMENT);
    REQUIRE(sluice_get_reflection_json(translator, &json) == SLUICE_E_ARGUMENT);
    REQUIRE(sluice_begin(translator, "no such profile", nullptr, nullptr) == SLUICE_E_PROFILE);
    REQUIRE(sluice_begin(translator, host->profile, nullptr, nullptr) == SLUICE_OK);
    REQUIRE(sluice_feed(translator, nullptr, 1) == SLUICE_E_ARGUMENT);
    REQUIRE(!sluice_create(&(sluice_memory){.buffer_size = 1}));
}

/* Settings that change in mid-stream apply only to the next translation. */
static void reset_in_mid_stream(const struct host *host) {
    sluice_status expected = translate(host, nullptr);
    sluice_begin(host->translator, host->profile, nullptr, nullptr);
    REQUIRE(sluice_set_options(host->translator, nullptr) == SLUICE_OK);
    REQUIRE(sluice_set_state(host->translator, nullptr) == SLUICE_OK);
    sluice_feed(host->translator, host->shader, host->knobs->shader_size);
    REQUIRE(sluice_finish(host->translator) == expected);
}

/* Whatever a shader is, linking to it gives valid state. */
static void link_to_itself(const struct host *host) {
    if (translate(host, nullptr) != SLUICE_OK)
        return;
    sluice_state state = host->knobs->state;
    sluice_link_hull(&state, sluice_get_reflection(host->translator));
    sluice_link(&state, sluice_get_reflection(host->translator));
    REQUIRE(sluice_set_state(host->translator, &state) == SLUICE_OK);
    REQUIRE(translate(host, nullptr) != SLUICE_E_ARGUMENT);
}

/* Output in the translator's own memory is read like a copy of it. */
static void translate_own_output(const struct host *host) {
    sluice_output out;
    if (translate(host, &out) != SLUICE_OK)
        return;
    g_autofree char *copy = g_memdup2(out.data, out.size);
    sluice_status status =
        sluice_translate(host->translator, host->profile, out.data, out.size, nullptr);
    REQUIRE(sluice_translate(host->translator, host->profile, copy, out.size, nullptr) == status);
}

/* Every register is set, whatever the values are. */
static void fill_registers(const struct host *host) {
    sluice_draw_values values = {};
    memcpy(&values, host->shader, MIN(sizeof values, host->knobs->shader_size));
    float registers[2][SLUICE_STATE_REGISTER_COUNT][4];
    for (int i = 0; i < 2; i++) {
        memset(registers[i], i, sizeof registers[i]);
        sluice_fill_state_registers(&values, registers[i]);
    }
    REQUIRE(memcmp((void *)registers[0], (void *)registers[1], sizeof registers[0]) == 0);
}

void check_host(const char *profile, const uint8_t *shader, const struct knobs *knobs) {
    static void (*const uses[])(const struct host *) = {
        spoil_settings,      spoil_settings, spoil_settings,       call_out_of_order,
        reset_in_mid_stream, link_to_itself, translate_own_output, fill_registers};
    const struct host host = {sluice_create(nullptr), profile, shader, knobs};
    REQUIRE(sluice_set_options(host.translator, &knobs->options) == SLUICE_OK);
    REQUIRE(sluice_set_state(host.translator, &knobs->state) == SLUICE_OK);
    uses[knobs->mistakes[0] % G_N_ELEMENTS(uses)](&host);
    sluice_destroy(host.translator);
}
