#include "cli/outputs.h"

#include <string.h>
#include <strings.h>

#include "cli/directory.h"
#include "cli/files.h"
#include "cli/messages.h"

/* The first row whose start a profile's name has counts. */
static const struct language {
    const char *start, *extension;
    const char *comment; /* Null if it is binary, or has none. */
} languages[] = {
    {"glspirv", "spv", nullptr}, {"spirv", "spv", nullptr}, {"glsl", "glsl", "//"},
    {"essl", "glsl", "//"},      {"wgsl", "wgsl", "//"},    {"hlsl", "hlsl", "//"},
    {"arb", "arb", "#"},         {"nv", "arb", "#"},        {"d3d", "asm", "//"},
    {"tgsi-", "bin", nullptr},   {"tgsi", "tgsi", nullptr}, {"", "bin", nullptr},
};

static const struct language *language_of(const struct request *request) {
    const char *profile = request->action == DISASSEMBLE ? "d3d" : request->profile;
    const struct language *language = languages;
    while (strncmp(request->action == ASSEMBLE ? "" : profile, language->start,
                   strlen(language->start)) != 0)
        language++;
    return language;
}

const char *get_output_extension(const struct request *request) {
    return request->action == REFLECT ? "json" : language_of(request)->extension;
}

const char *infer_profile(const char *path) {
    static const struct {
        const char *extension, *profile;
    } profiles[] = {{"glsl", "glsl"},    {"essl", "essl300"},  {"wgsl", "wgsl"},
                    {"spv", "spirv"},    {"spirv", "spirv"},   {"hlsl", "hlsl"},
                    {"arb", "arb1"},     {"tgsi", "tgsi"},     {"asm", "d3d"},
                    {"bin", "bytecode"}, {"dxbc", "bytecode"}, {"cso", "bytecode"}};
    for (size_t i = 0; path && i < COUNT_OF(profiles); i++) {
        if (strcasecmp(get_extension(path), profiles[i].extension) == 0)
            return profiles[i].profile;
    }
    return nullptr;
}

size_t count_labels(const struct job *job) {
    return job->output[LABELS].size / sizeof(struct program_label);
}

const struct program_label *get_labels(const struct job *job) {
    return (const void *)job->output[LABELS].data;
}

bool are_labels_valid(const struct job *job) {
    uint64_t size = 0;
    for (size_t i = 0; i < count_labels(job); i++)
        size += get_labels(job)[i].size;
    return size == job->output[BODY].size && (job->request.takes_all || count_labels(job) <= 2);
}

static bool write_parts(const char *output, const char *name, const struct buffer *parts,
                        size_t part_count) {
    return name ? write_in_directory(output, name, parts, part_count)
                : write_output(output, parts, part_count);
}

/* The pixel shader was translated first. */
static bool write_pair(const struct job *job, const char *output, const char *name) {
    const char *comment = language_of(&job->request)->comment;
    if (!comment)
        return complain("sluice: two programs of this profile cannot share a file; give --stage");
    size_t first_size = get_labels(job)[0].size;
    struct buffer both = {};
    buffer_print(&both, "%s ---- vertex shader ----\n", comment);
    buffer_add(&both, job->output[BODY].data + first_size, get_labels(job)[1].size);
    buffer_print(&both, "%s ---- pixel shader ----\n", comment);
    buffer_add(&both, job->output[BODY].data, first_size);
    bool written = write_parts(output, name, &both, 1);
    buffer_free(&both);
    return written;
}

bool write_one_output(const struct job *job, const struct verdict *verdict, const char *output,
                      const char *name) {
    if (verdict->has_programs && count_labels(job) == 2)
        return write_pair(job, output, name);
    return write_parts(output, name, job->output, BODY + 1);
}
