/* Runs the command from a shell script, in a folder of its own.
 *
 * A script finds good.asm, vertex.asm and bad.bin, and has these functions:
 *
 *     sluice ARGUMENT...         the command, whose path is also $0
 *     hostile ARGUMENT...        the command of hostile.c, whose path is also $HOSTILE
 *     on_terminal 'ARGUMENTS'    prints what the command, or $COMMAND, shows on a terminal
 *     edit PACK FILTER...        passes a pack's JSON through a program */
#ifndef SLUICE_TESTS_SHELL_H
#define SLUICE_TESTS_SHELL_H

#include "unit/unit.h"

/* Starts a script that needs the sample effect, as the file fx. */
#define SAMPLE "cp " SLUICE_SOURCE_DIR "/corpus/binary/sample.fxb fx; "

#define PRESHADER_WARNING                                                                \
    "the output reads constants that a preshader computes; the host must set them with " \
    "sluice_effect_apply (docs/effects.md)"

struct run {
    int status;
    char out[16384], errors[16384];
};

struct run run(const char *script);

void expect(const char *script, int status, const char *out, const char *errors);

/* Each must exit with 2, a message and no output. */
void expect_failures(const char *const *scripts, size_t count);

#endif
