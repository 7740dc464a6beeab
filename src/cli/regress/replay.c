#include "cli/regress/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/effect_job.h"
#include "cli/messages.h"
#include "cli/worker.h"
#include "flags/words.h"

static const int USUAL_TIMEOUT = 10000, MOST_SECONDS = 86400;

/* The profiles of this build, then REFLECTION, then null. */
static const char *known_profile(size_t index) {
    if (sluice_get_profile(index))
        return sluice_get_profile(index)->name;
    return index == 0 || sluice_get_profile(index - 1) ? REFLECTION : nullptr;
}

bool is_known_profile(const char *profile) {
    size_t i = 0;
    while (known_profile(i) && strcmp(known_profile(i), profile) != 0)
        i++;
    return known_profile(i) != nullptr;
}

bool plan_has_profile(const struct replay_plan *plan, const char *profile) {
    for (size_t i = 0; i < plan->profile_count; i++) {
        if (strcmp(plan->profiles[i], profile) == 0)
            return true;
    }
    return false;
}

static bool plan_profiles(struct replay_plan *plan, char *list) {
    while (*list) {
        const char *word = list;
        list = split(list, ',');
        bool is_all = strcmp(word, "all") == 0;
        if (!is_all && !is_known_profile(word))
            return complain("%s: no such profile; see sluice profiles", word);
        for (size_t i = 0; i < MOST_RESULTS && known_profile(i); i++) {
            const char *profile = known_profile(i);
            if ((is_all || strcmp(profile, word) == 0) && !plan_has_profile(plan, profile))
                plan->profiles[plan->profile_count++] = profile;
        }
    }
    return true;
}

static bool plan_timeout(struct replay_plan *plan, const char *text) {
    char *end;
    double seconds = strtod(text, &end);
    if (*end != '\0' || !(seconds >= 0.001 && seconds <= MOST_SECONDS))
        return complain("sluice: --timeout is from 0.001 to %d seconds", MOST_SECONDS);
    plan->timeout = (unsigned)(seconds * 1000);
    return true;
}

bool plan_replay(struct replay_plan *plan, sluice_translator *translator,
                 const struct arguments *arguments, const char *usual_profiles) {
    const char *profiles = arguments->flags[FLAG_PROFILE];
    const char *timeout = arguments->flags[FLAG_TIMEOUT];
    *plan = (struct replay_plan){.translator = translator, .timeout = USUAL_TIMEOUT};
    if (profiles && !*profiles)
        return complain_of_value(flag_name(FLAG_PROFILE));
    struct buffer list = {};
    buffer_print(&list, "%s", profiles ? profiles : usual_profiles);
    bool planned = plan_profiles(plan, list.data) && (!timeout || plan_timeout(plan, timeout));
    buffer_free(&list);
    return planned;
}

bool add_planned_profiles(const struct replay_plan *plan, struct description *about) {
    for (size_t i = 0; i < plan->profile_count; i++) {
        if (find_result(about, plan->profiles[i]))
            continue;
        if (about->result_count == MOST_RESULTS)
            return complain("%s: a case has at most %d results", about->name, MOST_RESULTS);
        struct result *result = &about->results[about->result_count++];
        *result = (struct result){};
        snprintf(result->profile, sizeof result->profile, "%s", plan->profiles[i]);
    }
    return true;
}

struct job {
    sluice_translator *translator;
    const struct pack_case *item;
    struct result *results;
    size_t count;
};

/* The worker's side */

static bool note(struct result *result, size_t shader, const sluice_diagnostic *diagnostic) {
    snprintf(result->verdict, sizeof result->verdict, "%s", sluice_status_name(diagnostic->code));
    if (diagnostic->code == SLUICE_OK)
        return true;
    result->offset = diagnostic->offset;
    result->line = diagnostic->line;
    result->column = diagnostic->column;
    if (shader == INPUT)
        snprintf(result->message, sizeof result->message, "%s", diagnostic->message);
    else
        snprintf(result->message, sizeof result->message, "in --%s: %s", shader_names[shader],
                 diagnostic->message);
    return false;
}

static void keep_program(void *programs, const struct program_label *label, const char *data) {
    buffer_add(programs, data, label->size);
}

/* Its output is all of its programs, one after another. */
static bool translate_effect(const struct request *request, const struct buffer *bytes,
                             struct result *result) {
    struct buffer programs = {};
    struct effect_job effect = {.request = request, .send = keep_program, .context = &programs};
    buffer_add(&programs, "", 0);
    run_effect_job(&effect, bytes->data, bytes->size);
    bool accepted = note(result, INPUT, &effect.diagnostic);
    if (accepted) {
        result->size = programs.size;
        sha256(programs.data, programs.size, result->sha256);
    }
    buffer_free(&programs);
    return accepted;
}

/* False if it is refused. Only the input has an output. */
static bool translate_shader(const struct job *job, size_t shader, struct settings *settings,
                             struct result *result) {
    static const sluice_diagnostic wrong = {.code = SLUICE_E_ARGUMENT, .message = WRONG_NEIGHBOUR};
    sluice_translator *translator = job->translator;
    const struct buffer *bytes = &job->item->shaders[shader];
    bool reflects = strcmp(result->profile, REFLECTION) == 0;
    sluice_output output = {nullptr, 0};
    if (use_settings(translator, settings) == SLUICE_OK &&
        sluice_translate(translator, reflects ? nullptr : result->profile, bytes->data, bytes->size,
                         shader == INPUT ? &output : nullptr) == SLUICE_OK &&
        reflects && shader == INPUT)
        sluice_get_reflection_json(translator, &output);
    if (shader == INPUT && sluice_get_diagnostic(translator)->code == SLUICE_E_EFFECT)
        return translate_effect(&(struct request){translator, reflects ? REFLECT : TRANSLATE,
                                                  reflects ? nullptr : result->profile, *settings,
                                                  .takes_all = true},
                                bytes, result);
    if (!note(result, shader, sluice_get_diagnostic(translator)))
        return false;
    if (shader != INPUT)
        return link_neighbour(&settings->state, (enum neighbour)shader,
                              sluice_get_reflection(translator)) ||
               note(result, shader, &wrong);
    result->size = output.size;
    sha256(output.data, output.size, result->sha256);
    return true;
}

static void translate_case(const void *context, struct channel *channel) {
    const struct job *job = context;
    for (size_t i = 0; i < job->count; i++) {
        struct result result;
        memset(&result, 0, sizeof result);
        memcpy(result.profile, job->results[i].profile, sizeof result.profile);
        struct settings settings;
        bool going = read_settings(&job->item->about, &settings);
        for (size_t shader = 0; shader < SHADER_COUNT && going; shader++) {
            if (has_shader(job->item, shader))
                going = translate_shader(job, shader, &settings, &result);
        }
        send_record(channel, &result, sizeof result);
    }
}

/* The supervisor's side */

static bool receive_result(struct worker *worker, struct result *result) {
    struct result received;
    if (!worker_receive(worker,
                        &(struct reply){.record = &received, .record_size = sizeof received}))
        return false;
    if (find_result_fault(&received) || strcmp(received.profile, result->profile) != 0)
        return worker_distrust(worker);
    *result = received;
    return true;
}

static void note_fate(struct result *result, const struct worker *worker) {
    struct result fate = {};
    memcpy(fate.profile, result->profile, sizeof fate.profile);
    snprintf(fate.verdict, sizeof fate.verdict, "%s",
             worker->state == WORKER_TIMED_OUT ? VERDICT_TIMEOUT : VERDICT_CRASH);
    snprintf(fate.message, sizeof fate.message, "the translator %s", worker->fate);
    *result = fate;
}

bool replay(const struct replay_plan *plan, const struct pack_case *item, struct result *results,
            size_t count) {
    for (size_t done = 0; done < count;) {
        struct job job = {plan->translator, item, results + done, count - done};
        struct worker worker;
        if (!worker_start(&worker, &(struct task){translate_case, &job, nullptr, 0, plan->timeout}))
            return false;
        for (bool replied = true; replied && done < count; done++)
            replied = receive_result(&worker, &results[done]);
        if (!worker_finish(&worker))
            note_fate(&results[done - 1], &worker);
    }
    return true;
}
