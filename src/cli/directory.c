#include "cli/directory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/files.h"
#include "cli/messages.h"
#include "cli/protection.h"
#include "flags/words.h"

bool is_output_directory(const char *output) {
    return is_directory(output) || (output && *output && !*get_base_name(output));
}

static bool report_symbolic_link(const char *path) {
    return complain("%s: a symbolic link in the output directory is not followed; remove it", path);
}

/* Creates each directory of `path` that a slash follows. */
static bool create_directories(const char *path) {
    struct buffer prefix = {};
    bool created = true;
    for (const char *slash = strchr(path + 1, '/'); created && slash;
         slash = strchr(slash + 1, '/')) {
        buffer_truncate(&prefix, 0);
        buffer_add(&prefix, path, (size_t)(slash - path));
        created =
            mkdir(prefix.data, 0777) == 0 || errno == EEXIST || complain_of_errno(prefix.data);
    }
    buffer_free(&prefix);
    return created;
}

static bool enter_subdirectory(struct output_directory *directory, const char *name) {
    int parent = directory->descriptor;
    struct stat file;
    buffer_print(&directory->path, "%s", name);
    if (fstatat(parent, name, &file, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(file.st_mode))
        return report_symbolic_link(directory->path.data);
    if (mkdirat(parent, name, 0777) != 0 && errno != EEXIST)
        return complain_of_errno(directory->path.data);
    int child = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    if (child < 0)
        return complain_of_errno(directory->path.data);
    close(parent);
    directory->descriptor = child;
    buffer_print(&directory->path, "/");
    return true;
}

bool open_output_directory(struct output_directory *directory, const char *root,
                           const char *subdirectory) {
    *directory = (struct output_directory){.descriptor = -1};
    add_joined_path(&directory->path, root, "");
    if (*root && !create_directories(directory->path.data))
        return false;
    directory->descriptor = open(root, O_RDONLY | O_DIRECTORY);
    if (directory->descriptor < 0) {
        complain_of_errno(root);
        return false;
    }
    bool opened = true;
    struct buffer components = {};
    buffer_print(&components, "%s", subdirectory);
    for (char *remaining = components.data; opened && *remaining;) {
        const char *name = remaining;
        remaining = split(remaining, '/');
        opened = enter_subdirectory(directory, name);
    }
    buffer_free(&components);
    return opened;
}

static bool check_existing_file(const struct output_directory *directory, const char *name,
                                const struct stat *file, const char *path) {
    if (S_ISLNK(file->st_mode))
        return report_symbolic_link(path);
    if (!S_ISREG(file->st_mode))
        return complain("%s: the output would overwrite something that is not a regular file",
                        path);
    return check_replaceable(file, path) &&
           (faccessat(directory->descriptor, name, W_OK, 0) == 0 || complain_of_errno(path));
}

bool add_pending_file(struct output_directory *directory, const char *name,
                      const struct buffer *parts, size_t part_count) {
    struct buffer path = {}, temporary = {};
    buffer_print(&path, "%s%s", directory->path.data, name);
    struct stat old;
    bool exists = fstatat(directory->descriptor, name, &old, AT_SYMLINK_NOFOLLOW) == 0;
    bool added = exists ? check_existing_file(directory, name, &old, path.data)
                        : errno == ENOENT || complain_of_errno(path.data);
    added =
        added && write_temporary_file(directory->descriptor, &temporary, exists ? &old : nullptr,
                                      &(struct file_contents){path.data, parts, part_count, false});
    if (added)
        names_add(&directory->pending, name, temporary.data);
    buffer_free(&path);
    buffer_free(&temporary);
    return added;
}

bool commit_pending_files(struct output_directory *directory) {
    int descriptor = directory->descriptor;
    for (size_t i = 0; i < directory->pending.count; i++) {
        const struct name *file = &directory->pending.all[i];
        struct stat written;
        if (renameat(descriptor, file->path, descriptor, file->text) != 0 ||
            fstatat(descriptor, file->text, &written, AT_SYMLINK_NOFOLLOW) != 0)
            return complain("%s%s: %s", directory->path.data, file->text, strerror(errno));
        /* Different names can be one file, as on a file system that ignores letter case. */
        protect_output(&written);
    }
    names_free(&directory->pending);
    return true;
}

void close_output_directory(struct output_directory *directory) {
    if (directory->descriptor >= 0) {
        for (size_t i = 0; i < directory->pending.count; i++)
            unlinkat(directory->descriptor, directory->pending.all[i].path, 0);
        close(directory->descriptor);
    }
    names_free(&directory->pending);
    buffer_free(&directory->path);
}

bool write_in_directory(const char *root, const char *name, const struct buffer *parts,
                        size_t part_count) {
    struct buffer subdirectory = {};
    add_folder_of(&subdirectory, name);
    struct output_directory directory;
    bool written = open_output_directory(&directory, root, subdirectory.data) &&
                   add_pending_file(&directory, get_base_name(name), parts, part_count) &&
                   commit_pending_files(&directory);
    close_output_directory(&directory);
    buffer_free(&subdirectory);
    return written;
}

bool write_named_output(const char *output, const char *stem, const char *extension,
                        const struct buffer *parts, size_t part_count) {
    if (!is_output_directory(output))
        return write_output(output, parts, part_count);
    struct buffer name = {};
    add_output_name(&name, stem, extension);
    bool written = write_in_directory(output, name.data, parts, part_count);
    buffer_free(&name);
    return written;
}
