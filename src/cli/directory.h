/* Output files whose names the command derives. The user chose the output directory, so its own
 * path may contain symbolic links. Inside it, no symbolic link is followed and only regular files
 * are replaced. Each function that returns false has printed an error. */
#ifndef SLUICE_CLI_DIRECTORY_H
#define SLUICE_CLI_DIRECTORY_H

#include "cli/names.h"

struct output_directory {
    int descriptor;
    struct buffer path;   /* For messages. It ends with a slash. */
    struct names pending; /* Each has its final name as `text` and its temporary name as `path`. */
};

/* Whether `output`, the value of -o, is an existing directory or ends with a slash. */
bool is_output_directory(const char *output);

/* Opens `root`/`subdirectory`, creating what is missing. `subdirectory` may be empty. Call
 * close_output_directory() even after a failure. */
bool open_output_directory(struct output_directory *directory, const char *root,
                           const char *subdirectory);

/* Writes the concatenation of `parts` to a temporary file, which will be renamed to `name`. */
bool add_pending_file(struct output_directory *directory, const char *name,
                      const struct buffer *parts, size_t part_count);

bool commit_pending_files(struct output_directory *directory);

/* Deletes the files that are still pending. */
void close_output_directory(struct output_directory *directory);

/* All of the above for one file. `name` may contain subdirectories. */
bool write_in_directory(const char *root, const char *name, const struct buffer *parts,
                        size_t part_count);

/* Like write_output(), but if `output` is a directory, writes `stem`.`extension` in it. */
bool write_named_output(const char *output, const char *stem, const char *extension,
                        const struct buffer *parts, size_t part_count);

#endif
