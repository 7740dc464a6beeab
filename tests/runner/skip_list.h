/* The cases that one profile is expected to skip, by name. See docs/testing.md for the file format.
 *
 * With SLUICE_UPDATE=1 every result is accepted, and skip_list_close() rewrites the file. */
#ifndef SLUICE_TESTS_RUNNER_SKIP_LIST_H
#define SLUICE_TESTS_RUNNER_SKIP_LIST_H

#include "runner/outcome.h"

struct skip_list;

/* A `path` that does not exist is an empty list. */
struct skip_list *skip_list_open(const char *path, const char *profile);

bool skip_list_contains(const struct skip_list *list, const char *case_name);

/* Makes `outcome` a failure if it is a skip that is not listed with the same reason, or a pass of a
 * listed case. */
void skip_list_check(struct skip_list *list, const char *case_name, struct outcome *outcome);

void skip_list_close(struct skip_list *list);

#endif
