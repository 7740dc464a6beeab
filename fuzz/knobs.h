/* A fuzz input is a shader, optionally followed by a trailer of knobs. Knobs of all zeros are the
 * defaults, and a plain shader file is an input as it stands. */
#ifndef SLUICE_FUZZ_KNOBS_H
#define SLUICE_FUZZ_KNOBS_H

#include <sluice/sluice.h>

/* The checks that cost further translations. */
enum {
    CHECK_CHUNKS = 1 << 0,
    CHECK_PRESSURE = 1 << 1,
    CHECK_JSON = 1 << 2,
    CHECK_VERDICT = 1 << 3,
    CHECK_LISTING = 1 << 4,
    CHECK_GZIP = 1 << 5,
    CHECK_HOST = 1 << 6,
    CHECK_COUNT = 7
};

struct trailer {
    uint8_t settings[172];
    uint8_t skipped_checks;
    char profile[15]; /* Padded with zeros. */
    char mark[4];
};

static const struct trailer blank_trailer = {.mark = {'K', 'N', 'O', 'B'}};

struct knobs {
    size_t shader_size;
    char profile[16]; /* Empty, or any text that is no profile, only validates. */
    unsigned checks;
    sluice_options options;
    sluice_state state;
    uint8_t chunks[4];       /* Sizes less one, used in turn. */
    size_t memory_size;      /* For a run that is short of memory, or 0. */
    size_t writes_permitted; /* Before the writer stops that run. */
    uint8_t mistakes[4];     /* What a careless host gets wrong. */
};

size_t knobs_shader_size(const uint8_t *input, size_t size);
struct knobs knobs_read(const uint8_t *input, size_t size);

#endif
