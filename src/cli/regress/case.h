/* A case of a regression pack. docs/regression.md gives the stored form, which every later release
 * must open: none of these limits may be lowered. */
#ifndef SLUICE_CLI_CASE_H
#define SLUICE_CLI_CASE_H

#include "cli/buffer.h"
#include "cli/sha256.h"
#include "flags/settings.h"

#define PACK_FORMAT "sluice-regression-pack"

enum {
    PACK_VERSION = 1,
    MOST_PACK_BYTES = 1 << 30, /* Once inflated. */
    MOST_CASES = 100000,
    MOST_CASE_BYTES = 32 << 20, /* Of a case's shaders together. */
    MOST_RESULTS = 64
};

/* A case's shaders are its neighbours, by enum neighbour, and then its input. */
enum { INPUT = NEIGHBOUR_COUNT, SHADER_COUNT };

extern const char *const shader_names[SHADER_COUNT];

/* Verdicts are these two, and the words of sluice_status_name(). */
#define VERDICT_CRASH "crash"
#define VERDICT_TIMEOUT "timeout"

/* In place of a profile: validation alone, with the reflection's JSON as its output. */
#define REFLECTION "reflect"

struct result {
    char profile[32];
    char verdict[32];
    uint64_t size; /* These two describe the output of an accepted shader. */
    char sha256[SHA256_DIGITS + 1];
    uint64_t offset, line, column; /* The rest is for any other verdict. */
    char message[512];
};

/* It has no pointers, so it can come through a pipe. Every string is plain text. */
struct description {
    char name[1024];
    char note[1024];
    char recorded_by[64]; /* sluice_version() */
    char settings[16384]; /* Words for apply_stored_setting(), each followed by a space. */
    uint32_t neighbours;  /* A bit for each that there is. */
    uint32_t result_count;
    struct result results[MOST_RESULTS];
};

struct pack_case {
    struct description about;
    struct buffer shaders[SHADER_COUNT];
};

bool has_shader(const struct pack_case *item, size_t shader);
void free_shaders(struct pack_case *item);

bool is_accepted(const struct result *result);
bool is_crash_or_hang(const struct result *result);
const struct result *find_result(const struct description *about, const char *profile);

/* What is wrong with something that came from a pack or a worker, or null. */
const char *find_result_fault(const struct result *result);
const char *find_description_fault(const struct description *about);

/* False if one of the words is not a setting. */
bool read_settings(const struct description *about, struct settings *settings);

/* As packs and reports have it. */
void add_result_json(struct buffer *buffer, const struct result *result);

#endif
