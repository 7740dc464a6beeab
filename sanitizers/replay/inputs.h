/* The shaders to replay, and the variations on each. */
#ifndef SLUICE_REPLAY_INPUTS_H
#define SLUICE_REPLAY_INPUTS_H

#include "bytes.h"
#include "knobs.h"

/* A shader, perhaps with the settings that a fuzzer gave it. */
struct input {
    char *name;
    struct bytes bytes;
};

/* Zero is empty. */
struct inputs {
    struct input *items;
    size_t count;
};

/* Adds a file, or all the files below a folder, in an order that is the same everywhere. */
void inputs_add_path(struct inputs *inputs, const char *path);

/* Adds random valid shaders of every model. */
void inputs_add_generated(struct inputs *inputs);

void inputs_free(struct inputs *inputs);

/* A variation is any set of these. */
enum {
    VARY_FORM = 1 << 0, /* Text becomes binary, and binary text. */
    VARY_SETTINGS = 1 << 1,
    VARY_BYTES = 1 << 2,
    VARIATION_COUNT = 1 << 3
};

struct trial {
    struct bytes shader; /* The caller frees it. */
    struct knobs knobs;
};

struct trial vary(const struct input *input, unsigned variation, uint64_t seed);

#endif
