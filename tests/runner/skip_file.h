/* Reads and writes a file of expected skips. Each line is a pattern, a list of targets and a
 * reason, separated by tabs. A target is a profile, or PROFILE@DRIVER. */
#ifndef SLUICE_TESTS_RUNNER_SKIP_FILE_H
#define SLUICE_TESTS_RUNNER_SKIP_FILE_H

#include <glib.h>

/* Returns an empty table that owns its string keys and values. */
GHashTable *create_string_table(void);

/* Returns the entries of `target`, as a table from pattern to reason. */
GHashTable *skip_file_read(const char *path, const char *target);

/* Replaces the entries of `target`. Processes may write different targets concurrently. */
void skip_file_write(const char *path, const char *target, GHashTable *entries);

#endif
