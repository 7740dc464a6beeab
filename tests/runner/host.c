/* Translates the stages of a pipeline, from the last to the first. */
#include "runner/host.h"

#include "runner/careless/careless.h"
#include "runner/literals.h"

#include <string.h>

void host_init(struct host *host, const char *profile) {
    *host = (struct host){.profile = g_strdup(profile)};
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        host->shaders[stage] = (struct translated_shader){.translator = sluice_create(nullptr),
                                                          .rewritten = g_string_new("")};
}

void host_clear(struct host *host) {
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++) {
        sluice_destroy(host->shaders[stage].translator);
        g_string_free(host->shaders[stage].rewritten, TRUE);
    }
    g_free(host->profile);
}

bool host_flips(const struct host *host) {
    if (host->api != HOST_OPENGL)
        return true;
    return !host->choices.unflipped && host->choices.options.y_flip != SLUICE_Y_FLIP_NEVER;
}

bool host_shifts_viewport(const struct host *host) {
    const sluice_reflection *shader = host->shaders[STAGE_VERTEX].reflection;
    return host->choices.options.flags & SLUICE_OPTION_NO_HALF_PIXEL && !shader->container &&
           !shader->dxbc;
}

const char *host_entry_point(const struct host *host) {
    return *host->choices.options.entry_point ? host->choices.options.entry_point : "main";
}

static bool has_stage(const struct draw *draw, unsigned stage) {
    return draw->stages[stage].shader.data != nullptr;
}

unsigned last_geometry_stage(const struct draw *draw) {
    if (has_stage(draw, STAGE_GEOMETRY))
        return STAGE_GEOMETRY;
    return has_stage(draw, STAGE_DOMAIN) ? STAGE_DOMAIN : STAGE_VERTEX;
}

bool host_poisons_locations(const struct host *host, const struct draw *draw, unsigned stage) {
    return host->choices.careless && host->choices.unlinked && stage == STAGE_VERTEX &&
           stage == last_geometry_stage(draw);
}

struct job {
    struct host *host;
    const struct draw *draw;
    struct outcome *outcome;
    sluice_options options;
    sluice_state state; /* What the next stage to be translated starts from. */
};

static bool translate(struct job *job, unsigned stage, const char *profile,
                      const sluice_state *state) {
    struct translated_shader *shader = &job->host->shaders[stage];
    g_autofree char *inlined = job->host->choices.literal_constants
                                   ? inline_constants(&job->draw->stages[stage])
                                   : nullptr;
    struct blob input =
        inlined ? (struct blob){inlined, strlen(inlined)} : job->draw->stages[stage].shader;
    if (sluice_set_options(shader->translator, &job->options) != SLUICE_OK ||
        sluice_set_state(shader->translator, state) != SLUICE_OK)
        return outcome_fail(job->outcome, "sluice refused the options or the state");
    if (sluice_translate(shader->translator, profile, input.data, input.size, &shader->code))
        return outcome_refused(job->outcome, sluice_get_diagnostic(shader->translator));
    shader->reflection = sluice_get_reflection(shader->translator);
    return shader->reflection->stage == stage ||
           outcome_fail(job->outcome, "a %s shader is in the wrong stage",
                        shader->reflection->model);
}

static void add_dxbc_options(const struct host *host, sluice_options *options) {
    options->flags |= SLUICE_OPTION_NO_HALF_PIXEL; /* For level-9 variants. */
    uint64_t chosen = options->extensions_present | options->extensions_absent;
    options->extensions_present |= host->extensions_present & ~chosen;
    options->extensions_absent |= host->extensions_absent & ~chosen;
}

/* Later stages depend on two earlier ones, which are reflected for that before any is translated.
 */
static bool prepare(struct job *job) {
    const struct translated_shader *shaders = job->host->shaders;
    unsigned first = has_stage(job->draw, STAGE_COMPUTE) ? STAGE_COMPUTE : STAGE_VERTEX;
    if (!has_stage(job->draw, first))
        return outcome_fail(job->outcome, "a step lacks its first shader");
    if (!translate(job, first, nullptr, &job->state))
        return false;
    if (shaders[first].reflection->container || shaders[first].reflection->dxbc)
        add_dxbc_options(job->host, &job->options);
    if (first == STAGE_VERTEX)
        host_describe_attributes(job->draw, shaders[first].reflection, &job->state);

    if (!has_stage(job->draw, STAGE_HULL))
        return true;
    if (!translate(job, STAGE_HULL, nullptr, &job->state))
        return false;
    sluice_link_hull(&job->state, shaders[STAGE_HULL].reflection);
    return true;
}

/* Unlinked stages both number their bindings from zero, so one has to move. */
static bool avoid_pixel_bindings(struct job *job, unsigned stage, sluice_state *state) {
    const sluice_dxbc *shader = job->host->shaders[stage].reflection->dxbc;
    const sluice_reflection *pixel = job->host->shaders[STAGE_PIXEL].reflection;
    if (!shader || !pixel || !pixel->dxbc)
        return true;
    if (!host_remap_bindings(shader, pixel->dxbc, state))
        return outcome_fail(job->outcome, "too many bindings to remap");
    return translate(job, stage, job->host->profile, state);
}

static bool choose_bindings(struct job *job, unsigned stage, sluice_state *state) {
    if (!host_scatter_bindings(job->host->shaders[stage].reflection, state))
        return outcome_fail(job->outcome, "too many bindings to remap");
    return translate(job, stage, job->host->profile, state);
}

/* The checker of NV programs is always careless, and so is the device that runs HLSL. */
static void make_careless(struct host *host, const struct draw *draw, unsigned stage) {
    static const struct {
        const char *profiles;
        void (*rewrite)(GString *code, unsigned stage);
    } languages[] = {{"spirv", careless_spirv},
                     {"^glsl|^essl", careless_glsl},
                     {"wgsl", careless_wgsl},
                     {"tgsi", careless_tgsi},
                     {"arb1", careless_arb}};
    struct translated_shader *shader = &host->shaders[stage];
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++) {
        if (!g_regex_match_simple(languages[i].profiles, host->profile, 0, 0))
            continue;
        g_string_append_len(g_string_truncate(shader->rewritten, 0), shader->code.data,
                            (gssize)shader->code.size);
        languages[i].rewrite(shader->rewritten, stage);
        if (languages[i].rewrite == careless_spirv && host_poisons_locations(host, draw, stage))
            poison_unwritten_locations(shader->rewritten);
        shader->code = (sluice_output){shader->rewritten->str, shader->rewritten->len};
    }
}

static bool translate_and_link(struct job *job, unsigned stage) {
    bool unlinked = job->host->choices.unlinked;
    sluice_state state = job->state;
    host_describe_stage(job->host, job->draw, stage, &state);
    if (stage == STAGE_PIXEL && !unlinked)
        state.flags |= SLUICE_STATE_LINKED;
    if (stage == STAGE_HULL && job->host->choices.unlinked_hull)
        sluice_link(&state, nullptr);
    if (!translate(job, stage, job->host->profile, &state))
        return false;
    bool opengl = job->host->api == HOST_OPENGL;
    if (!opengl && job->host->choices.remapped && !choose_bindings(job, stage, &state))
        return false;
    if (opengl && unlinked && stage == last_geometry_stage(job->draw) &&
        !avoid_pixel_bindings(job, stage, &state))
        return false;
    if (job->host->choices.careless)
        make_careless(job->host, job->draw, stage);
    if (!unlinked || stage != STAGE_PIXEL)
        sluice_link(&job->state, job->host->shaders[stage].reflection);
    return true;
}

bool host_translate(struct host *host, const struct draw *draw, struct outcome *outcome) {
    static const unsigned order[] = {STAGE_COMPUTE, STAGE_PIXEL, STAGE_GEOMETRY,
                                     STAGE_DOMAIN,  STAGE_HULL,  STAGE_VERTEX};
    struct job job = {host, draw, outcome, host->choices.options, host_draw_state(draw)};
    for (unsigned stage = 0; stage < STAGE_COUNT; stage++)
        host->shaders[stage].reflection = nullptr;
    if (!prepare(&job))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++)
        if (has_stage(draw, order[i]) && !translate_and_link(&job, order[i]))
            return false;
    return true;
}
