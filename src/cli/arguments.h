/* The command line. */
#ifndef SLUICE_CLI_ARGUMENTS_H
#define SLUICE_CLI_ARGUMENTS_H

#include <stdio.h>

#include "cli/buffer.h"
#include "flags/settings.h"

/* Every option that is not a setting. */
enum flag {
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_NO_SANDBOX,
    FLAG_PROFILE,
    FLAG_OUTPUT,
    FLAG_HULL, /* These two follow enum neighbour. */
    FLAG_LINK,
    FLAG_PASS,
    FLAG_STAGE,
    FLAG_SET,
    FLAG_JSON,
    FLAG_CONSTANT_BUFFER_SIZE,
    FLAG_SEED,
    FLAG_MODEL,
    FLAG_LENGTH,
    FLAG_COMPARABLE,
    FLAG_BYTECODE,
    FLAG_TIMEOUT,
    FLAG_NAME,
    FLAG_NOTE,
    FLAG_REPLACE,
    FLAG_FORMAT,
    FLAG_IGNORE,
    FLAG_COUNT
};

/* By SLUICE_STAGE_*, and then null. */
extern const char *const stage_names[];

/* The values of --constant-buffer-size in bytes, by cb# slot. Zero means not given. */
struct constant_buffer_sizes {
    uint32_t all_stages[SLUICE_CONSTANT_BUFFER_COUNT];
    uint32_t by_stage[SLUICE_STAGE_COUNT][SLUICE_CONSTANT_BUFFER_COUNT];
};

struct arguments {
    const char *flags[FLAG_COUNT]; /* Each one's value: "" for a switch, and null if not given. */
    struct settings settings;
    struct buffer stored_settings; /* The same as words, each followed by a space. */
    struct buffer parameters;      /* Each --set, with its NUL. */
    struct constant_buffer_sizes buffer_sizes;
    char **operands;
    size_t operand_count;
};

const char *flag_name(enum flag flag);

/* These two return false after printing what is wrong. */
bool parse_arguments(int argc, char **argv, struct arguments *arguments);
bool complain_of_value(const char *option_name);

void print_usage(FILE *file);

#endif
