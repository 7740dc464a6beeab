/* sluice pipeline. One worker translates every stage, and the files are written only if all
 * succeed.
 */
#include <errno.h>
#include <strings.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/directory.h"
#include "cli/files.h"
#include "cli/outputs.h"
#include "cli/pipeline_job.h"
#include "cli/protection.h"
#include "cli/summary.h"
#include "cli/supervise.h"

struct pipeline {
    struct pipeline_job job;
    char *const *paths;
    size_t path_count;
    const char *output_directory;
    struct pipeline_record record;
    /* Both are indexed by input * PIPELINE_PARTS_PER_INPUT + part. */
    struct buffer outputs[SLUICE_STAGE_COUNT * PIPELINE_PARTS_PER_INPUT];
    struct buffer output_paths[SLUICE_STAGE_COUNT * PIPELINE_PARTS_PER_INPUT];
};

static bool open_inputs(struct pipeline *pipeline) {
    struct pipeline_job *job = &pipeline->job;
    for (; job->input_count < pipeline->path_count; job->input_count++) {
        const char *path = pipeline->paths[job->input_count];
        protect_input(path);
        job->inputs[job->input_count] = open_input(path);
        if (job->inputs[job->input_count] < 0) {
            pipeline->record.verdicts[job->input_count].read_error = errno;
            return false;
        }
    }
    return true;
}

static bool is_record_valid(const struct pipeline_record *record) {
    for (size_t i = 0; i < SLUICE_STAGE_COUNT; i++) {
        if (!has_valid_strings(&record->verdicts[i]) || record->stages[i] >= SLUICE_STAGE_COUNT)
            return false;
    }
    return true;
}

/* Fills in `record` and `outputs`. A crash is attributed to the first input. False, after printing
 * an error, if no worker could start. */
static bool translate_in_worker(struct pipeline *pipeline) {
    const struct pipeline_job *job = &pipeline->job;
    struct worker worker;
    if (!worker_start(&worker,
                      &(struct task){run_pipeline_job, job, job->inputs, job->input_count, 0}))
        return false;
    struct reply reply = {&pipeline->record, sizeof pipeline->record, pipeline->outputs,
                          job->input_count * PIPELINE_PARTS_PER_INPUT,
                          get_max_reply_size(&job->request)};
    if (worker_receive(&worker, &reply) && !is_record_valid(&pipeline->record))
        worker_distrust(&worker);
    finish_worker(&worker, &pipeline->record.verdicts[0]);
    return true;
}

/* Letter case is ignored, as some file systems ignore it. */
static bool shares_base_name(const struct pipeline *pipeline, size_t index) {
    for (size_t i = 0; i < pipeline->path_count; i++) {
        if (i != index && strcasecmp(get_base_name(pipeline->paths[i]),
                                     get_base_name(pipeline->paths[index])) == 0)
            return true;
    }
    return false;
}

/* The name is the input's base name, then its stage if another input has that base name, and then
 * the extension. */
static bool add_output_file(struct pipeline *pipeline, struct output_directory *directory,
                            size_t output_index) {
    size_t index = output_index / PIPELINE_PARTS_PER_INPUT;
    bool is_code = output_index % PIPELINE_PARTS_PER_INPUT == PIPELINE_CODE;
    struct buffer stem = {}, *path = &pipeline->output_paths[output_index];
    buffer_print(&stem, "%s", get_base_name(pipeline->paths[index]));
    if (shares_base_name(pipeline, index))
        buffer_print(&stem, ".%s", stage_names[pipeline->record.stages[index]]);
    buffer_print(path, "%s", directory->path.data);
    add_output_name(path, stem.data,
                    is_code ? get_output_extension(&pipeline->job.request) : "json");
    buffer_free(&stem);
    return add_pending_file(directory, get_base_name(path->data), &pipeline->outputs[output_index],
                            1);
}

static bool write_outputs(struct pipeline *pipeline) {
    struct output_directory directory;
    bool written = open_output_directory(&directory, pipeline->output_directory, "");
    for (size_t i = 0; written && i < pipeline->path_count * PIPELINE_PARTS_PER_INPUT; i++)
        written = add_output_file(pipeline, &directory, i);
    const struct name *duplicate = names_sort(&directory.pending);
    if (written && duplicate)
        written = complain("%s%s: two inputs would be written here", directory.path.data,
                           duplicate->text);
    written = written && commit_pending_files(&directory);
    close_output_directory(&directory);
    return written;
}

/* Returns `path_count` if every input succeeded. */
static size_t find_failed_input(const struct pipeline *pipeline) {
    const struct verdict *verdicts = pipeline->record.verdicts;
    size_t index = 0;
    while (index < pipeline->path_count && verdicts[index].code == SLUICE_OK &&
           verdicts[index].read_error == 0)
        index++;
    return index;
}

static bool write_json_report(const struct pipeline *pipeline, enum outcome outcome) {
    struct summary summary = {.is_json = true};
    struct search_results omitted = {};
    size_t failed_index = find_failed_input(pipeline);
    for (size_t i = 0; i < pipeline->path_count; i++) {
        const struct buffer *paths = &pipeline->output_paths[i * PIPELINE_PARTS_PER_INPUT];
        struct summary_entry entry = {pipeline->paths[i], &pipeline->record.verdicts[i],
                                      .outcome = outcome};
        if (outcome == DONE) {
            entry.stage = stage_names[pipeline->record.stages[i]];
            entry.output = paths[PIPELINE_CODE].data;
            entry.reflection_output = paths[PIPELINE_REFLECTION].data;
        }
        if (failed_index == pipeline->path_count || failed_index == i)
            add_summary_entry(&summary, &entry);
        else
            names_add(&omitted.skipped, pipeline->paths[i], "another stage failed");
    }
    bool written = write_summary(&summary, &omitted);
    buffer_free(&summary.entries);
    free_search_results(&omitted);
    return written;
}

static enum outcome report_and_write(struct pipeline *pipeline) {
    size_t failed_index = find_failed_input(pipeline);
    if (failed_index < pipeline->path_count)
        return report_verdict(pipeline->paths[failed_index],
                              &pipeline->record.verdicts[failed_index]);
    for (size_t i = 0; i < pipeline->path_count; i++)
        report_verdict(pipeline->paths[i], &pipeline->record.verdicts[i]);
    return write_outputs(pipeline) ? DONE : FAILED;
}

enum outcome run_pipeline(sluice_translator *translator, const struct arguments *arguments) {
    struct pipeline pipeline = {.job = {.buffer_sizes = &arguments->buffer_sizes},
                                .paths = arguments->operands,
                                .path_count = arguments->operand_count,
                                .output_directory = arguments->flags[FLAG_OUTPUT]};
    if (is_standard_stream(pipeline.output_directory)) {
        complain("sluice: pipeline needs -o DIRECTORY; see sluice --help");
        return FAILED;
    }
    if (!parse_request(&pipeline.job.request, translator, arguments, TRANSLATE))
        return FAILED;
    enum outcome outcome = FAILED;
    if (!open_inputs(&pipeline) || translate_in_worker(&pipeline)) {
        outcome = report_and_write(&pipeline);
        if (arguments->flags[FLAG_JSON] && !write_json_report(&pipeline, outcome))
            outcome = worse(outcome, FAILED);
    }
    for (size_t i = 0; i < pipeline.job.input_count; i++)
        close(pipeline.job.inputs[i]);
    for (size_t i = 0; i < COUNT_OF(pipeline.outputs); i++) {
        buffer_free(&pipeline.outputs[i]);
        buffer_free(&pipeline.output_paths[i]);
    }
    return outcome;
}
