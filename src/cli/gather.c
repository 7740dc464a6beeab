#include "cli/gather.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/effect_directory.h"
#include "cli/files.h"
#include "cli/messages.h"
#include "cli/text.h"

struct search {
    struct search_results *results;
    struct names folders; /* Found so far, and taken in order. */
    const char *output;
};

static bool skip_output(const struct search *search, const char *path) {
    if (!are_one_file(path, search->output))
        return false;
    names_add(&search->results->skipped, path, "the output of this command");
    return true;
}

static void add_file(const struct search *search, const char *name, const char *path) {
    if (skip_output(search, path))
        return;
    struct buffer text = {};
    add_as_text(&text, name);
    names_add(&search->results->files, text.data, path);
    buffer_free(&text);
}

/* A link to a folder is not followed, as it may lead in a circle. */
static void add_entry(struct search *search, struct name folder, const char *entry) {
    struct buffer name = {0}, path = {};
    add_joined_path(&name, folder.text, entry);
    add_joined_path(&path, folder.path, entry);
    struct stat file;
    if (lstat(path.data, &file) == 0 && S_ISDIR(file.st_mode)) {
        if (!skip_output(search, path.data))
            names_add(&search->folders, name.data, path.data);
    } else if (strcmp(entry, EFFECT_MANIFEST_NAME) == 0) {
        names_add(&search->results->skipped, path.data, "the manifest of a translated effect");
    } else if (stat(path.data, &file) != 0 || S_ISREG(file.st_mode)) {
        add_file(search, name.data, path.data);
    } else {
        complain("%s: not a regular file, so it is left out", path.data);
        names_add(&search->results->skipped, path.data, "not a regular file");
    }
    buffer_free(&name);
    buffer_free(&path);
}

static void search_directory(struct search *search, struct name directory) {
    DIR *entries = opendir(directory.path);
    while (entries) {
        errno = 0;
        const struct dirent *entry = readdir(entries);
        if (!entry)
            break;
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            add_entry(search, directory, entry->d_name);
    }
    int error = errno;
    if (error != 0) {
        complain_of_errno(directory.path);
        names_add(&search->results->unreadable, directory.path, strerror(error));
    }
    if (entries)
        closedir(entries);
}

static const char *without_leading_dot(const char *path) {
    while (path[0] == '.' && (path[1] == '/' || path[1] == '\0'))
        path += 1 + strspn(path + 1, "/");
    return path;
}

void gather_files(struct search_results *results, const char *path, const char *name,
                  const char *output) {
    struct search search = {.results = results, .output = output};
    if (!name)
        name = without_leading_dot(path);
    if (is_directory(path))
        names_add(&search.folders, name, path);
    else
        add_file(&search, name, path);
    for (size_t i = 0; i < search.folders.count; i++)
        search_directory(&search, search.folders.all[i]);
    names_free(&search.folders);
}

void free_search_results(struct search_results *results) {
    names_free(&results->files);
    names_free(&results->unreadable);
    names_free(&results->skipped);
}
