/* A name such as shader1.frag does not prove that sluice wrote the file, so a manifest records what
 * it wrote: the SHA-256 digest of the effect, then a line "DIGEST  NAME" for each program. A file
 * is deleted only if it has the name of a program and matches its line. */
#include "cli/effect_directory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/directory.h"
#include "cli/files.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/protection.h"
#include "flags/words.h"

enum { MAX_MANIFEST_BYTES = 64 << 20, MAX_PROGRAM_BYTES = 256 << 20 };

static const char *const stage_extensions[] = {[SLUICE_STAGE_VERTEX] = "vert",
                                               [SLUICE_STAGE_PIXEL] = "frag"};

struct update {
    struct output_directory directory;
    struct names old_lines;   /* Of the existing manifest, sorted. */
    struct buffer manifest;   /* The new one. */
    struct names stale_files; /* To delete once the new programs are in place. */
    uint32_t retained_stages; /* A bit for each stage whose existing files are still current. */
};

/* False, without a message, if `name` is missing, is not a regular file, or is protected. */
static bool read_existing_file(const struct output_directory *directory, const char *name,
                               size_t max_size, struct buffer *bytes) {
    struct stat file;
    if (fstatat(directory->descriptor, name, &file, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISREG(file.st_mode) || (uintmax_t)file.st_size > max_size || is_protected(&file))
        return false;
    int descriptor = openat(directory->descriptor, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    return descriptor >= 0 && read_and_close(descriptor, name, max_size, bytes);
}

static void read_manifest(struct update *update) {
    struct buffer text = {};
    if (read_existing_file(&update->directory, EFFECT_MANIFEST_NAME, MAX_MANIFEST_BYTES, &text)) {
        for (char *remaining = text.data; *remaining;) {
            const char *line = remaining;
            remaining = split(remaining, '\n');
            if (strlen(line) >= SHA256_DIGITS)
                names_add(&update->old_lines, line, nullptr);
        }
    }
    names_sort(&update->old_lines);
    buffer_free(&text);
}

static void add_manifest_line(struct buffer *text, const char *name, const struct buffer *program) {
    char digest[SHA256_DIGITS + 1];
    sha256(program->data, program->size, digest);
    buffer_print(text, "%s  %s", digest, name);
}

static bool add_programs(struct update *update, const struct job *job) {
    struct buffer name = {}, program = {.data = job->output[BODY].data};
    bool added = true;
    for (size_t i = 0; added && i < count_labels(job); i++) {
        const struct program_label *label = &get_labels(job)[i];
        buffer_truncate(&name, 0);
        if (label->technique == NO_TECHNIQUE)
            buffer_print(&name, "shader%" PRIu32, label->pass);
        else
            buffer_print(&name, "technique%" PRIu32 "-pass%" PRIu32, label->technique, label->pass);
        buffer_print(&name, ".%s", stage_extensions[label->stage != SLUICE_STAGE_VERTEX]);
        program.size = label->size;
        added = add_pending_file(&update->directory, name.data, &program, 1);
        add_manifest_line(&update->manifest, name.data, &program);
        buffer_print(&update->manifest, "\n");
        program.data += label->size;
    }
    buffer_free(&name);
    return added;
}

static bool parse_program_name(const char *name, uint32_t *stage) {
    for (*stage = 0; *stage < COUNT_OF(stage_extensions); ++*stage) {
        if (strcmp(get_extension(name), stage_extensions[*stage]) == 0)
            return fnmatch("shader[0-9]*", name, 0) == 0 ||
                   fnmatch("technique[0-9]*-pass[0-9]*", name, 0) == 0;
    }
    return false;
}

/* `name` is an existing file that has the name of a program, and that this effect does not write.
 */
static void classify_old_program(struct update *update, const char *name, uint32_t stage) {
    struct buffer program = {}, line = {};
    if (read_existing_file(&update->directory, name, MAX_PROGRAM_BYTES, &program))
        add_manifest_line(&line, name, &program);
    if (!line.data || !names_find(&update->old_lines, line.data))
        complain("%s%s: warning: not part of this effect, and not deleted, since it is an input "
                 "or does not match " EFFECT_MANIFEST_NAME,
                 update->directory.path.data, name);
    else if (update->retained_stages >> stage & 1)
        buffer_print(&update->manifest, "%s\n", line.data);
    else
        names_add(&update->stale_files, name, nullptr);
    buffer_free(&program);
    buffer_free(&line);
}

static bool find_stale_files(struct update *update) {
    struct output_directory *directory = &update->directory;
    int descriptor = dup(directory->descriptor);
    DIR *entries = descriptor < 0 ? nullptr : fdopendir(descriptor);
    if (!entries)
        return complain_of_errno(directory->path.data);
    names_sort(&directory->pending);
    for (const struct dirent *entry; (entry = readdir(entries));) {
        uint32_t stage;
        if (parse_program_name(entry->d_name, &stage) &&
            !names_find(&directory->pending, entry->d_name))
            classify_old_program(update, entry->d_name, stage);
    }
    closedir(entries);
    return true;
}

static bool delete_stale_files(const struct update *update) {
    for (size_t i = 0; i < update->stale_files.count; i++) {
        const char *name = update->stale_files.all[i].text;
        if (unlinkat(update->directory.descriptor, name, 0) != 0)
            return complain("%s%s: %s", update->directory.path.data, name, strerror(errno));
    }
    return true;
}

bool write_effect_directory(const struct job *job, const struct verdict *verdict, const char *root,
                            const char *subdirectory) {
    struct update update = {};
    bool written = open_output_directory(&update.directory, root, subdirectory);
    if (written) {
        read_manifest(&update);
        /* Two runs with --stage can write the two halves of one effect. */
        if (names_find(&update.old_lines, verdict->effect_digest))
            update.retained_stages = job->request.skipped_stages;
        buffer_print(&update.manifest, "%s\n", verdict->effect_digest);
        written = add_programs(&update, job) && find_stale_files(&update) &&
                  add_pending_file(&update.directory, EFFECT_MANIFEST_NAME, &update.manifest, 1) &&
                  commit_pending_files(&update.directory) && delete_stale_files(&update);
    }
    close_output_directory(&update.directory);
    names_free(&update.old_lines);
    names_free(&update.stale_files);
    buffer_free(&update.manifest);
    return written;
}
