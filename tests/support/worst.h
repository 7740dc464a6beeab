/* The inputs that cost the most time or memory for their size, at any size. */
#ifndef SLUICE_TESTS_WORST_H
#define SLUICE_TESTS_WORST_H

#include <glib.h>

struct worst_input {
    const char *name;
    GString *(*make)(const struct worst_input *, unsigned parts);
    /* A part is repeated between the other two. Each # in it is a number that no other part has,
     * and each @ a bit pattern that no other has. */
    const char *head, *part, *tail;
    unsigned too_many; /* Parts that pass one of the default limits. */
};

extern const struct worst_input worst_inputs[];
extern const size_t worst_input_count;

/* One profile of each emitter, up to a null. */
extern const char *const worst_profiles[];

#endif
