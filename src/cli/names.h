/* Lists of names, which are searched once sorted. */
#ifndef SLUICE_CLI_NAMES_H
#define SLUICE_CLI_NAMES_H

#include "cli/buffer.h"

struct name {
    char *text;
    char *path; /* Of the file that has this name, or null. */
};

/* Zero is empty. */
struct names {
    struct name *all;
    size_t count;
    struct buffer memory;
};

/* Copies both strings. */
void names_add(struct names *names, const char *text, const char *path);

/* Returns a name that is there twice, or null. */
const struct name *names_sort(struct names *names);

const struct name *names_find(const struct names *names, const char *text);
void names_free(struct names *names);

#endif
