/* The regular files that this command reads or has written, identified by device and inode, so
 * that no output replaces one of them under any name. */
#ifndef SLUICE_CLI_PROTECTION_H
#define SLUICE_CLI_PROTECTION_H

#include <sys/stat.h>

#include "base/compiler.h"

/* `path` may be "-" for standard input. A file that does not exist is ignored. */
void protect_input(const char *path);
void protect_output(const struct stat *file);

bool is_protected(const struct stat *file);

/* Both print an error and return false if the file is protected. `path` is used in the message,
 * and check_output_path() takes null or "-" for standard output. */
bool check_replaceable(const struct stat *file, const char *path);
bool check_output_path(const char *path);

#endif
