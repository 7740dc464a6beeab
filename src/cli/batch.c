#include "cli/batch.h"

#include <errno.h>
#include <string.h>

#include "cli/effect_directory.h"
#include "cli/files.h"
#include "cli/gather.h"
#include "cli/outputs.h"
#include "cli/protection.h"
#include "cli/summary.h"

struct batch {
    struct job *job;
    const char *output_directory; /* Null if no output file is written. */
    struct search_results found;
    struct summary summary;
};

bool is_batch(const struct arguments *arguments) {
    return arguments->operand_count > 1 || is_directory(arguments->operands[0]);
}

/* A file operand is named by its base name, and a file in a directory operand by its relative path.
 */
static void gather_operand(struct batch *batch, const char *path) {
    struct names *files = &batch->found.files;
    size_t first = files->count;
    gather_files(&batch->found, path, is_directory(path) ? "" : get_base_name(path),
                 batch->output_directory ? batch->output_directory : "");
    if (files->count > first)
        names_sort(&(struct names){.all = files->all + first, .count = files->count - first});
}

/* Adds the path of `file`'s output, and returns its part that is relative to the output directory.
 */
static const char *add_output_path(struct buffer *path, const struct batch *batch,
                                   const struct name *file) {
    add_joined_path(path, batch->output_directory, "");
    size_t directory_size = path->size;
    add_output_name(path, file->text, get_output_extension(&batch->job->request));
    return path->data + directory_size;
}

/* Prints an error and returns false if an output would overwrite an input or another output. */
static bool check_output_paths(const struct batch *batch) {
    const struct names *files = &batch->found.files;
    struct stat existing;
    if (stat(batch->output_directory, &existing) == 0 && !S_ISDIR(existing.st_mode))
        return complain("%s: %s", batch->output_directory, strerror(ENOTDIR));
    for (size_t i = 0; i < files->count; i++)
        protect_input(files->all[i].path);
    struct names outputs = {};
    bool are_valid = true;
    for (size_t i = 0; are_valid && i < files->count; i++) {
        struct buffer path = {};
        add_output_path(&path, batch, &files->all[i]);
        names_add(&outputs, path.data, nullptr);
        are_valid = check_output_path(path.data);
        buffer_free(&path);
    }
    const struct name *duplicate = names_sort(&outputs);
    if (are_valid && duplicate)
        are_valid = complain("%s: two inputs would be written here", duplicate->text);
    names_free(&outputs);
    return are_valid;
}

/* An effect's output is a directory. */
static bool write_result(const struct batch *batch, const char *name,
                         const struct verdict *verdict) {
    if (verdict->has_programs && batch->job->request.takes_all)
        return write_effect_directory(batch->job, verdict, batch->output_directory, name);
    return write_one_output(batch->job, verdict, batch->output_directory, name);
}

static enum outcome take_verdict(void *context, const struct name *file,
                                 const struct verdict *verdict) {
    struct batch *batch = context;
    struct buffer path = {};
    enum outcome outcome = report_verdict(file->path, verdict);
    if (outcome == DONE && batch->output_directory)
        outcome = write_result(batch, add_output_path(&path, batch, file), verdict) ? DONE : FAILED;
    struct summary_entry entry = {file->path, verdict, outcome, .output = path.data};
    if (batch->job->request.action == REFLECT)
        entry.reflection = &batch->job->output[BODY];
    add_summary_entry(&batch->summary, &entry);
    buffer_free(&path);
    return outcome;
}

static enum outcome process_files(struct batch *batch) {
    const struct search_results *found = &batch->found;
    if (batch->output_directory && !check_output_paths(batch))
        return FAILED;
    enum outcome outcome =
        supervise(batch->job, found->files.all, found->files.count, take_verdict, batch);
    if (found->files.count == 0)
        complain("sluice: no input files were found");
    if (found->files.count == 0 || found->unreadable.count > 0)
        outcome = worse(outcome, FAILED);
    return write_summary(&batch->summary, found) ? outcome : worse(outcome, FAILED);
}

enum outcome run_batch(struct job *job, const struct arguments *arguments) {
    enum action action = job->request.action;
    const char *output = arguments->flags[FLAG_OUTPUT];
    struct batch batch = {job, .output_directory = is_standard_stream(output) ? nullptr : output};
    batch.summary.is_json =
        arguments->flags[FLAG_JSON] || (action == REFLECT && !batch.output_directory);
    if (!batch.output_directory && action != CHECK && action != REFLECT) {
        complain("sluice: several files, a directory and --json all need -o DIRECTORY");
        return FAILED;
    }
    for (size_t i = 0; i < arguments->operand_count; i++)
        gather_operand(&batch, arguments->operands[i]);
    enum outcome outcome = process_files(&batch);
    free_search_results(&batch.found);
    buffer_free(&batch.summary.entries);
    return outcome;
}
