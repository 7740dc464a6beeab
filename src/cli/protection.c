#include "cli/protection.h"

#include <search.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/files.h"
#include "cli/messages.h"

struct protected_file {
    dev_t device;
    ino_t inode;
    bool is_input;
};

/* The root of a tsearch() tree, which lasts until the process exits. */
static void *protected_files;

static int compare_files(const void *left, const void *right) {
    const struct protected_file *a = left, *b = right;
    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

static const struct protected_file *find_file(const struct stat *file) {
    struct protected_file key = {.device = file->st_dev, .inode = file->st_ino};
    void **node = (void **)tfind(&key, &protected_files, compare_files);
    return node ? *node : nullptr;
}

static void add_file(const struct stat *file, bool is_input) {
    if (!S_ISREG(file->st_mode) || find_file(file))
        return;
    struct protected_file *entry = malloc(sizeof *entry);
    if (!entry)
        out_of_memory();
    *entry = (struct protected_file){file->st_dev, file->st_ino, is_input};
    if (!tsearch(entry, &protected_files, compare_files))
        out_of_memory();
}

static bool stat_path(const char *path, int standard_descriptor, struct stat *file) {
    return (is_standard_stream(path) ? fstat(standard_descriptor, file) : stat(path, file)) == 0;
}

void protect_input(const char *path) {
    struct stat file;
    if (stat_path(path, STDIN_FILENO, &file))
        add_file(&file, true);
}

void protect_output(const struct stat *file) {
    add_file(file, false);
}

bool is_protected(const struct stat *file) {
    return find_file(file) != nullptr;
}

bool check_replaceable(const struct stat *file, const char *path) {
    const struct protected_file *entry = find_file(file);
    return !entry || complain("%s: the output would overwrite %s", path,
                              entry->is_input ? "an input" : "another output");
}

bool check_output_path(const char *path) {
    struct stat file;
    return !stat_path(path, STDOUT_FILENO, &file) ||
           check_replaceable(&file, is_standard_stream(path) ? "standard output" : path);
}
