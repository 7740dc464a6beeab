#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/messages.h"
#include "cli/protection.h"
#include "cli/text.h"

bool is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

bool is_directory(const char *path) {
    struct stat file;
    return !is_standard_stream(path) && stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

bool are_one_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool read_and_close(int descriptor, const char *name, size_t max_size, struct buffer *bytes) {
    FILE *file = descriptor < 0 ? nullptr : fdopen(descriptor, "rb");
    if (!file)
        return complain_of_errno(name);
    char chunk[1 << 14];
    size_t start = bytes->size;
    while (bytes->size - start <= max_size && !feof(file) && !ferror(file))
        buffer_add(bytes, chunk, fread(chunk, 1, sizeof chunk, file));
    bool is_complete = !ferror(file) || complain_of_errno(name);
    if (is_complete && bytes->size - start > max_size)
        is_complete = complain("%s: larger than %zu bytes", name, max_size);
    fclose(file);
    return is_complete;
}

bool read_file(const char *path, size_t most, struct buffer *bytes) {
    return read_and_close(open_input(path), path, most, bytes);
}

int open_input(const char *path) {
    return is_standard_stream(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY);
}

const char *get_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *get_extension(const char *path) {
    const char *dot = strrchr(get_base_name(path), '.');
    return dot ? dot + 1 : "";
}

void add_joined_path(struct buffer *path, const char *directory, const char *name) {
    buffer_print(path, "%s%s%s", directory, *get_base_name(directory) ? "/" : "", name);
}

void add_output_name(struct buffer *name, const char *stem, const char *extension) {
    add_as_text(name, stem);
    buffer_print(name, ".%s", extension);
}

void add_folder_of(struct buffer *buffer, const char *path) {
    buffer_add(buffer, path, (size_t)(get_base_name(path) - path));
}

static bool write_parts(FILE *file, const struct file_contents *contents) {
    bool is_terminal = isatty(fileno(file));
    for (size_t i = 0; is_terminal && i < contents->count; i++) {
        if (!are_lines_of_text(contents->parts[i].data, contents->parts[i].size))
            return complain("%s: a terminal takes only plain text; use -o or a pipe",
                            contents->name);
    }
    for (size_t i = 0; i < contents->count; i++) {
        const struct buffer *part = &contents->parts[i];
        if (part->size > 0 && fwrite(part->data, 1, part->size, file) != part->size)
            return complain_of_errno(contents->name);
    }
    if (contents->durable && (fflush(file) != 0 || fsync(fileno(file)) != 0))
        return complain_of_errno(contents->name);
    return true;
}

static bool write_and_close(FILE *file, const struct file_contents *contents) {
    if (!file)
        return complain_of_errno(contents->name);
    clear_progress();
    bool written = write_parts(file, contents);
    if (fclose(file) != 0 && written)
        return complain_of_errno(contents->name);
    return written;
}

bool write_temporary_file(int directory, struct buffer *path, const struct stat *old,
                          const struct file_contents *contents) {
    static unsigned long serial_number;
    size_t prefix_size = path->size;
    int descriptor;
    do { /* mkstemp() cannot create a file relative to a descriptor. */
        buffer_truncate(path, prefix_size);
        buffer_print(path, ".sluice-%ld-%lu", (long)getpid(), serial_number++);
        descriptor = openat(directory, path->data, O_WRONLY | O_CREAT | O_EXCL, old ? 0600 : 0666);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0)
        return complain_of_errno(contents->name);
    bool has_mode = !old || fchmod(descriptor, old->st_mode & 0777) == 0;
    bool written = write_and_close(has_mode ? fdopen(descriptor, "wb") : nullptr, contents);
    if (!written)
        unlinkat(directory, path->data, 0);
    return written;
}

/* Writes a new file beside `path`, then renames it. */
static bool replace_file(const char *path, const struct stat *old,
                         const struct file_contents *contents) {
    struct buffer temporary = {};
    add_folder_of(&temporary, path);
    bool replaced = write_temporary_file(AT_FDCWD, &temporary, old, contents);
    if (replaced && rename(temporary.data, path) != 0) {
        replaced = complain_of_errno(contents->name);
        unlink(temporary.data);
    }
    buffer_free(&temporary);
    return replaced;
}

static bool write_path(const char *path, const struct file_contents *contents) {
    struct stat old;
    if (stat(path, &old) != 0)
        return replace_file(path, nullptr, contents);
    if (!S_ISREG(old.st_mode))
        return write_and_close(fopen(path, "wb"), contents);
    /* A symbolic link stays, and what it points to is replaced. */
    char *target = access(path, W_OK) == 0 ? realpath(path, nullptr) : nullptr;
    if (!target)
        return complain_of_errno(path);
    bool replaced = replace_file(target, &old, contents);
    free(target);
    return replaced;
}

bool write_output(const char *path, const struct buffer *parts, size_t count) {
    if (is_standard_stream(path))
        return write_and_close(stdout,
                               &(struct file_contents){"standard output", parts, count, false});
    return check_output_path(path) &&
           write_path(path, &(struct file_contents){path, parts, count, false});
}

bool write_durably(const char *path, const struct buffer *bytes) {
    return write_path(path, &(struct file_contents){path, bytes, 1, true});
}

bool write_new_file(const char *path, const struct buffer *bytes) {
    FILE *file = fopen(path, "wbx");
    bool created = file != nullptr;
    bool written = write_and_close(file, &(struct file_contents){path, bytes, 1, false});
    if (created && !written)
        unlink(path);
    return written;
}
