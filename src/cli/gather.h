/* Finds the files under a path, and names them. */
#ifndef SLUICE_CLI_GATHER_H
#define SLUICE_CLI_GATHER_H

#include "cli/names.h"

/* Zero is empty. In `unreadable` and `skipped`, `text` is a path and `path` is the reason. */
struct search_results {
    struct names files;
    struct names unreadable; /* Directories that could not be listed. */
    struct names skipped;    /* Special files, links to directories, manifests, and the output. */
};

/* Adds the file `path`, or every file under the directory `path` except the file or directory
 * `output`. Their names start with `name`, or if that is null with `path`. Prints a line for each
 * unreadable directory and special file, and continues. */
void gather_files(struct search_results *results, const char *path, const char *name,
                  const char *output);

void free_search_results(struct search_results *results);

#endif
