/* Translations whose results outlive their translator. */
#ifndef SLUICE_TESTS_ASSEMBLER_OUTCOME_H
#define SLUICE_TESTS_ASSEMBLER_OUTCOME_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <sluice/sluice.h>

#define DXBC_SEEDS SLUICE_SOURCE_DIR "/corpus/dxbc"
#define LISTING_SEEDS SLUICE_SOURCE_DIR "/corpus/listings"
#define END_TOKEN 0x0000FFFFU

struct outcome {
    sluice_diagnostic diagnostic;
    char *message;
    GString *output; /* Empty after a failure. */
};

struct outcome assemble(const char *text, size_t size);

/* Fails the test if `text` is refused. */
struct outcome assemble_valid(const char *text);

/* Streams the input in pieces of `chunk` bytes, each in a heap block of its own. A null `profile`
 * disassembles. */
struct outcome translate_in_chunks(const char *profile, const char *bytes, size_t size,
                                   size_t chunk);

/* The d3d profile. Fails the test, naming `name`, if the input is refused. */
struct outcome list(const char *name, const char *bytes, size_t size);

/* The complete listing. Fails the test, naming `name`, if the input is rejected. */
GString *disassemble_valid(const char *name, const char *bytes, size_t size);

typedef void bytecode_check(const char *name, const char *bytecode, size_t size);

/* Skips the test if the folder is not there. */
void check_real_shaders(const char *path, bytecode_check *check);

/* Each file is assembled first. */
void check_seeds(const char *path, bytecode_check *check);

void outcome_free(struct outcome *outcome);

/* Counted from the start of little-endian bytecode. */
uint32_t token_at(const char *bytecode, size_t index);

/* The data of the first chunk whose tag starts with `tag`. Fails the test if there is none. */
struct chunk {
    const char *tag, *data;
    size_t tokens;
};

struct chunk find_chunk(const char *container, const char *tag);

struct refusal {
    const char *text;
    sluice_status code;
    uint32_t line, column;
    const char *cause; /* Part of the message. */
};

#define CHECK_REFUSALS(refusals) check_refusals(refusals, G_N_ELEMENTS(refusals))

/* Each text is refused alike in one piece and a byte at a time. */
void check_refusals(const struct refusal *refusals, size_t count);

#endif
