/* The commands that stream files through a translator, which they do in workers. */
#include <string.h>

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/directory.h"
#include "cli/effect_directory.h"
#include "cli/files.h"
#include "cli/outputs.h"
#include "cli/protection.h"
#include "flags/words.h"

struct single {
    struct job *job;
    const char *output;
};

static enum outcome take_neighbour(struct job *job, const char *path) {
    struct request *request = &job->request;
    memcpy(&request->settings.state, job->output[BODY].data, sizeof(sluice_state));
    if (use_settings(request->translator, &request->settings) == SLUICE_OK)
        return DONE;
    complain("%s: %s", path, sluice_get_diagnostic(request->translator)->message);
    return FAILED;
}

static bool write_single(const struct single *single, const char *input,
                         const struct verdict *verdict) {
    const struct job *job = single->job;
    if (verdict->has_programs && job->request.takes_all)
        return write_effect_directory(job, verdict, single->output, "");
    struct buffer name = {};
    if (is_output_directory(single->output))
        add_output_name(&name, get_base_name(input), get_output_extension(&job->request));
    bool written = write_one_output(job, verdict, single->output, name.data);
    buffer_free(&name);
    return written;
}

static enum outcome take_single(void *context, const struct name *file,
                                const struct verdict *verdict) {
    const struct single *single = context;
    const struct request *request = &single->job->request;
    enum outcome outcome = report_verdict(file->path, verdict);
    if (outcome != DONE || request->action == CHECK)
        return outcome;
    if (request->action == LINK)
        return take_neighbour(single->job, file->path);
    return write_single(single, file->path, verdict) ? DONE : FAILED;
}

static enum outcome run_single(struct job *job, const char *path, const char *output) {
    protect_input(path);
    if (job->request.action != LINK && job->request.action != CHECK && !check_output_path(output))
        return FAILED;
    return supervise(job, &(struct name){.path = (char *)path}, 1, take_single,
                     &(struct single){job, output});
}

bool parse_request(struct request *request, sluice_translator *translator,
                   const struct arguments *arguments, enum action action) {
    const char *stage = arguments->flags[FLAG_STAGE];
    uint32_t wanted;
    *request = (struct request){translator, action, .profile = arguments->flags[FLAG_PROFILE]};
    if (action == TRANSLATE && !request->profile)
        request->profile = infer_profile(arguments->flags[FLAG_OUTPUT]);
    if (action == TRANSLATE && !request->profile)
        request->profile = "glsl";
    request->settings = arguments->settings;
    request->pass = arguments->flags[FLAG_PASS];
    request->takes_all = !request->pass && !is_standard_stream(arguments->flags[FLAG_OUTPUT]);
    request->parameters = arguments->parameters;
    if (stage && !find_word(WORDS("vertex", "pixel"), stage, &wanted))
        return complain_of_value(flag_name(FLAG_STAGE));
    request->skipped_stages = stage ? ~(1U << wanted) : 0;
    return !request->profile ||
           sluice_begin(request->translator, request->profile, nullptr, nullptr) !=
               SLUICE_E_PROFILE ||
           complain("%s: no such profile; see sluice profiles", request->profile);
}

static enum outcome run_action(sluice_translator *translator, const struct arguments *arguments,
                               enum action action) {
    struct job job = {};
    enum outcome outcome =
        parse_request(&job.request, translator, arguments, action) ? DONE : FAILED;
    job.request.action = LINK;
    for (; job.neighbour < NEIGHBOUR_COUNT && outcome == DONE; job.neighbour++) {
        const char *path = arguments->flags[FLAG_HULL + (int)job.neighbour];
        outcome = path ? run_single(&job, path, nullptr) : DONE;
    }

    job.request.action = action;
    if (outcome == DONE && (arguments->flags[FLAG_JSON] || is_batch(arguments)))
        outcome = run_batch(&job, arguments);
    else if (outcome == DONE)
        outcome = run_single(&job, arguments->operands[0], arguments->flags[FLAG_OUTPUT]);
    for (size_t part = 0; part < PART_COUNT; part++)
        buffer_free(&job.output[part]);
    return outcome;
}

enum outcome run_translate(sluice_translator *translator, const struct arguments *arguments) {
    return run_action(translator, arguments, TRANSLATE);
}

enum outcome run_reflect(sluice_translator *translator, const struct arguments *arguments) {
    return run_action(translator, arguments, REFLECT);
}

enum outcome run_check(sluice_translator *translator, const struct arguments *arguments) {
    return run_action(translator, arguments, CHECK);
}

enum outcome run_assemble(sluice_translator *translator, const struct arguments *arguments) {
    return run_action(translator, arguments, ASSEMBLE);
}

enum outcome run_disassemble(sluice_translator *translator, const struct arguments *arguments) {
    return run_action(translator, arguments, DISASSEMBLE);
}
