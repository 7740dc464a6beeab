/* The worker's side of a job. */
#include "cli/job.h"

#include <string.h>

#include "cli/source.h"
#include "cli/trailing.h"
#include "flags/words.h"

static int send_output(void *channel, sluice_section section, const char *data, size_t size) {
    send_piece(channel, section == SLUICE_SECTION_HEAD ? HEAD : BODY, data, size);
    return 0;
}

static void send_program(void *channel, const struct program_label *label, const char *data) {
    send_piece(channel, LABELS, label, sizeof *label);
    send_piece(channel, BODY, data, label->size);
}

static void begin(const struct request *request, struct channel *channel) {
    if (request->action == ASSEMBLE)
        sluice_begin_assembly(request->translator, send_output, channel);
    else if (request->action == DISASSEMBLE)
        sluice_begin_disassembly(request->translator, send_output, channel);
    else
        sluice_begin(request->translator, request->profile,
                     request->action == TRANSLATE ? send_output : nullptr, channel);
}

static sluice_status feed(sluice_translator *translator, struct source *source) {
    const struct buffer *bytes = &source->bytes;
    size_t count;
    do {
        count = read_chunk(source);
    } while (count > 0 &&
             sluice_feed(translator, bytes->data + bytes->size - count, count) == SLUICE_OK);
    return sluice_finish(translator);
}

void check_preshader(const struct request *request, bool has_preshader, struct verdict *verdict) {
    uint32_t index;
    if (has_preshader && request->action == TRANSLATE &&
        !find_word(WORDS("d3d", "bytecode", "passthrough"), request->profile, &index))
        verdict->warnings |= 1U << WARNING_PRESHADER;
}

static void process_effect(const struct request *request, struct source *source,
                           struct channel *channel, struct verdict *verdict) {
    const struct buffer *bytes = &source->bytes;
    read_remaining(source, &request->settings.options.limits);
    struct effect_job effect = {.request = request, .send = send_program, .context = channel};
    run_effect_job(&effect, bytes->data, bytes->size);
    set_diagnostic(verdict, &effect.diagnostic);
    if (verdict->code != SLUICE_OK)
        return;
    verdict->has_programs = request->action != REFLECT && !converts_complete_effect(request);
    if (verdict->has_programs && request->takes_all)
        sha256(bytes->data, bytes->size, verdict->effect_digest);
    check_preshader(request, effect.has_preshader, verdict);
    check_trailing_data(request->translator, bytes, effect.effect_size, verdict);
}

/* Sends what the action wants of an accepted shader. False if it is the wrong neighbour. */
static bool send_findings(const struct job *job, struct channel *channel) {
    const struct request *request = &job->request;
    sluice_output json;
    if (request->action == REFLECT &&
        sluice_get_reflection_json(request->translator, &json) == SLUICE_OK)
        send_piece(channel, BODY, json.data, json.size);
    if (request->action != LINK)
        return true;
    sluice_state state = request->settings.state;
    bool linked =
        link_neighbour(&state, job->neighbour, sluice_get_reflection(request->translator));
    send_piece(channel, BODY, &state, sizeof state);
    return linked;
}

static void process_input(const struct job *job, struct source *source, struct channel *channel,
                          struct verdict *verdict) {
    static const sluice_diagnostic wrong = {.code = SLUICE_E_ARGUMENT, .message = WRONG_NEIGHBOUR};
    const struct request *request = &job->request;
    begin(request, channel);
    sluice_status status = feed(request->translator, source);
    /* `assemble` takes only text, whose diagnostics have a line. */
    bool is_text = sluice_get_diagnostic(request->translator)->line > 0;
    if (takes_effect(request, status) && (request->action != ASSEMBLE || is_text)) {
        process_effect(request, source, channel, verdict);
        return;
    }
    bool is_wrong_stage = status == SLUICE_OK && !send_findings(job, channel);
    set_diagnostic(verdict, is_wrong_stage ? &wrong : sluice_get_diagnostic(request->translator));
    if (verdict->code != SLUICE_OK)
        return;
    const sluice_reflection *shader = sluice_get_reflection(request->translator);
    check_preshader(request, shader->flags & SLUICE_SHADER_HAS_PRESHADER, verdict);
    check_trailing_data(request->translator, &source->bytes, shader->bytecode_size, verdict);
}

void run_job(const void *context, struct channel *channel) {
    const struct job *job = context;
    struct source source = {};
    for (size_t i = 0; i < job->input_count; i++) {
        struct verdict verdict;
        memset(&verdict, 0, sizeof verdict);
        source.descriptor = job->inputs[i];
        source.error = 0;
        buffer_truncate(&source.bytes, 0);
        process_input(job, &source, channel, &verdict);
        verdict.read_error = source.error;
        send_record(channel, &verdict, sizeof verdict);
    }
    buffer_free(&source.bytes);
}
