/* The files that the supervisor opens and writes. Each function complains if it fails. */
#ifndef SLUICE_CLI_FILES_H
#define SLUICE_CLI_FILES_H

#include <sys/stat.h>

#include "cli/buffer.h"

struct file_contents {
    const char *name; /* For messages. */
    const struct buffer *parts;
    size_t count;
    bool durable; /* Flush the file to the disk before closing it. */
};

/* Null and "-" mean standard input or output. */
bool is_standard_stream(const char *path);

bool is_directory(const char *path);
bool are_one_file(const char *a, const char *b);

/* Returns a descriptor, or -1 with errno set and no message. */
int open_input(const char *path);

/* Copies a file, which may be "-", to the end of `bytes`, unless it has more than `most`. */
bool read_file(const char *path, size_t most, struct buffer *bytes);
bool read_and_close(int descriptor, const char *name, size_t max_size, struct buffer *bytes);

/* Writes `count` buffers, one after another. A regular file is replaced whole or not at all, and a
 * terminal is given only plain text. Standard output is closed. A protected file
 * (protection.h) is never replaced. */
bool write_output(const char *path, const struct buffer *parts, size_t count);

/* Replaces a file that the command has read. The new bytes reach the disk before the old ones go.
 */
bool write_durably(const char *path, const struct buffer *bytes);

/* Fails if there is anything at `path`. */
bool write_new_file(const char *path, const struct buffer *bytes);

/* Creates a file with a unique name, relative to the descriptor `directory`. `path` holds its
 * directory prefix on entry, and its whole path on return. It gets the permissions of `old`, or the
 * default ones if that is null. After a failure the file does not exist. */
bool write_temporary_file(int directory, struct buffer *path, const struct stat *old,
                          const struct file_contents *contents);

/* The part of `path` after its last slash, and the part of that after its last dot, or "". */
const char *get_base_name(const char *path);
const char *get_extension(const char *path);

/* Adds `directory` and `name`, with a slash between them unless `directory` is empty or has one. */
void add_joined_path(struct buffer *path, const char *directory, const char *name);

/* Adds `stem`.`extension`, with any byte that is not printable text escaped. */
void add_output_name(struct buffer *name, const char *stem, const char *extension);

/* Adds the folder of `path`, with its last slash: nothing if it has none. */
void add_folder_of(struct buffer *buffer, const char *path);

#endif
