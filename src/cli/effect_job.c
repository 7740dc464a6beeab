#include "cli/effect_job.h"

#include <sluice/effect.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "flags/words.h"

/* Passes may share their shaders, so a small effect can ask for any amount of work. */
enum { MOST_READ_BYTES = 64 << 20 };

struct work {
    struct effect_job *job;
    const struct request *request;
    sluice_effect *effect;
    const sluice_effect_info *info;
    bool *is_done; /* By shader. */
    size_t read, written;
};

FORMAT_ARGUMENTS(4, 5)
static bool fail(const struct work *work, sluice_status code, uint64_t offset, const char *format,
                 ...) {
    struct effect_job *job = work->job;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(job->message, sizeof job->message, format, arguments);
    va_end(arguments);
    job->diagnostic = (sluice_diagnostic){code, .offset = offset, .message = job->message};
    return false;
}

static bool check(const struct work *work, sluice_status status) {
    const sluice_diagnostic *cause = sluice_effect_get_diagnostic(work->effect);
    if (status == SLUICE_OK)
        return true;
    fail(work, status, cause->offset, "%s", cause->message);
    work->job->diagnostic.line = cause->line;
    work->job->diagnostic.column = cause->column;
    return false;
}

static bool set_parameter(const struct work *work, char *name) {
    char *list = split(name, '=');
    struct buffer values = {};
    bool are_numbers = *list != '\0';
    while (are_numbers && *list) {
        char *item = list, *end;
        list = split(list, ',');
        float value = strtof(item, &end);
        are_numbers = end != item && *end == '\0';
        buffer_add(&values, &value, sizeof value);
    }
    bool is_set = are_numbers &&
                  sluice_effect_set_floats(work->effect, sluice_effect_find(work->effect, name),
                                           (const void *)values.data,
                                           values.size / sizeof(float)) == SLUICE_OK;
    buffer_free(&values);
    return is_set || fail(work, SLUICE_E_ARGUMENT, 0, "--set: %s",
                          are_numbers ? sluice_effect_get_diagnostic(work->effect)->message
                                      : "expected NAME=NUMBER,...");
}

static bool set_parameters(const struct work *work) {
    struct buffer copy = {};
    buffer_add(&copy, work->request->parameters.data, work->request->parameters.size);
    bool are_set = true;
    for (size_t at = 0, length; are_set && at < copy.size; at += length + 1) {
        length = strlen(copy.data + at);
        are_set = set_parameter(work, copy.data + at);
    }
    buffer_free(&copy);
    return are_set;
}

/* Sends nothing if `label` is null. */
static bool translate(struct work *work, const sluice_effect_shader *shader, sluice_state *state,
                      struct program_label *label) {
    const struct request *request = work->request;
    uint32_t limit = request->settings.options.limits.output_bytes;
    for (uint32_t i = 0; i < shader->binding_count; i++) {
        uint8_t *type = &state->samplers[shader->bindings[i].unit].type;
        *type = *type ? *type : shader->bindings[i].type;
    }
    sluice_set_state(request->translator, state);
    sluice_output out = {nullptr, 0};
    sluice_status status =
        request->action == DISASSEMBLE
            ? sluice_disassemble(request->translator, shader->code, shader->size, &out)
            : sluice_translate(request->translator, request->profile, shader->code, shader->size,
                               label ? &out : nullptr);
    const sluice_diagnostic *cause = sluice_get_diagnostic(request->translator);
    if (status != SLUICE_OK)
        return fail(work, status, shader->offset + cause->offset, "in shader %u: %s",
                    (unsigned)shader->index, cause->message);
    work->read += shader->size;
    work->written += out.size;
    if (work->written > (limit ? limit : SLUICE_DEFAULT_OUTPUT_BYTES))
        return fail(work, SLUICE_E_LIMIT, shader->offset,
                    "together, the programs pass the limit output_bytes");
    if (work->read > MOST_READ_BYTES)
        return fail(work, SLUICE_E_LIMIT, shader->offset,
                    "together, the shaders of the passes are over 64 MiB");
    work->is_done[shader->index] = true;
    if (label) {
        work->job->has_preshader |= shader->has_preshader;
        label->stage = shader->stage;
        label->size = (uint32_t)out.size;
        work->job->send(work->job->context, label, out.data);
    }
    return true;
}

static bool is_wanted(const struct work *work, uint32_t stage) {
    return !(work->request->skipped_stages >> stage & 1);
}

/* Among all passes, one whose index is out of range just lacks that shader. */
static bool translate_pass(struct work *work, uint32_t technique, uint32_t pass) {
    const sluice_effect_shader *shaders[SLUICE_STAGE_PIXEL + 1];
    for (uint32_t stage = 0; stage < COUNT_OF(shaders); stage++) {
        sluice_status status = sluice_effect_choose_shader(
            work->effect, &work->info->techniques[technique].passes[pass], stage, &shaders[stage]);
        if (!work->request->takes_all && !check(work, status))
            return false;
    }
    const sluice_effect_shader *vertex = shaders[SLUICE_STAGE_VERTEX];
    const sluice_effect_shader *pixel = shaders[SLUICE_STAGE_PIXEL];
    struct program_label label = {technique, pass, 0, 0};
    sluice_state state = work->request->settings.state;
    if (pixel) {
        if (!translate(work, pixel, &state, is_wanted(work, pixel->stage) ? &label : nullptr))
            return false;
        sluice_link(&state, sluice_get_reflection(work->request->translator));
    }
    return !vertex || !is_wanted(work, vertex->stage) || translate(work, vertex, &state, &label);
}

static bool translate_the_rest(struct work *work, bool sends) {
    for (uint32_t i = 0; i < work->info->shader_count; i++) {
        const sluice_effect_shader *shader = &work->info->shaders[i];
        struct program_label label = {NO_TECHNIQUE, i, 0, 0};
        sluice_state state = work->request->settings.state;
        if (!work->is_done[i] && is_wanted(work, shader->stage) &&
            !translate(work, shader, &state, sends ? &label : nullptr))
            return false;
    }
    return true;
}

static bool translate_all(struct work *work) {
    for (uint32_t technique = 0; technique < work->info->technique_count; technique++) {
        for (uint32_t pass = 0; pass < work->info->techniques[technique].pass_count; pass++) {
            if (!translate_pass(work, technique, pass))
                return false;
        }
    }
    return translate_the_rest(work, true);
}

static bool is_chosen(const char *choice, const char *name, uint32_t place) {
    uint32_t number;
    return !*choice || (parse_number(choice, 0, UINT32_MAX, &number) ? number == place
                                                                     : strcmp(choice, name) == 0);
}

/* `names` is cut up. */
static bool translate_chosen(struct work *work, char *names) {
    const char *pass_name = split(names, ':');
    uint32_t matches = 0, chosen_technique = 0, chosen_pass = 0;
    for (uint32_t t = 0; t < work->info->technique_count; t++) {
        const sluice_technique *technique = &work->info->techniques[t];
        for (uint32_t p = 0; p < technique->pass_count && is_chosen(names, technique->name, t);
             p++) {
            if (is_chosen(pass_name, technique->passes[p].name, p) && matches++ == 0) {
                chosen_technique = t;
                chosen_pass = p;
            }
        }
    }
    if (matches == 0)
        return fail(work, SLUICE_E_ARGUMENT, 0, "the effect has no such pass; see sluice reflect");
    if (matches > 1 && !work->request->pass)
        return fail(work, SLUICE_E_ARGUMENT, 0,
                    "the effect has %u passes; choose one with --pass, or give -o FOLDER",
                    (unsigned)matches);
    return translate_pass(work, chosen_technique, chosen_pass) &&
           (work->written > 0 || fail(work, SLUICE_E_ARGUMENT, 0, "the pass has no such shader"));
}

static void send_output(const struct work *work,
                        sluice_status (*get_output)(sluice_effect *, sluice_output *)) {
    sluice_output out;
    if (check(work, get_output(work->effect, &out)))
        work->job->send(work->job->context, &(struct program_label){.size = (uint32_t)out.size},
                        out.data);
}

static void act(struct work *work) {
    const struct request *request = work->request;
    if (request->action == CHECK || request->action == REFLECT) {
        if (translate_the_rest(work, false) && request->action == REFLECT)
            send_output(work, sluice_effect_get_json);
    } else if (converts_complete_effect(request)) {
        send_output(work, request->action == ASSEMBLE ? sluice_effect_get_bytecode
                                                      : sluice_effect_disassemble);
    } else if (request->takes_all) {
        translate_all(work);
    } else {
        struct buffer names = {};
        buffer_print(&names, "%s", request->pass ? request->pass : "");
        translate_chosen(work, names.data);
        buffer_free(&names);
    }
}

void run_effect_job(struct effect_job *job, const void *bytes, size_t size) {
    const struct settings *settings = &job->request->settings;
    struct work work = {
        .job = job, .request = job->request, .effect = sluice_effect_create(nullptr)};
    struct buffer done = {};
    if (!work.effect)
        out_of_memory();
    job->diagnostic = (sluice_diagnostic){.message = ""};
    if (check(&work, sluice_effect_open(work.effect, bytes, size, &settings->options.limits)) &&
        set_parameters(&work)) {
        work.info = sluice_effect_get_info(work.effect);
        job->effect_size = work.info->size;
        size_t flags = work.info->shader_count * sizeof(bool);
        work.is_done = memset(buffer_extend(&done, flags), 0, flags);
        act(&work);
    }
    sluice_set_state(job->request->translator, &settings->state);
    sluice_effect_destroy(work.effect);
    buffer_free(&done);
}
