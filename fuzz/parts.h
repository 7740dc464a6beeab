/* The parts of sluice that read bytes. Each has a target, which takes only the inputs that reach it
 * and spends its mutations there. */
#ifndef SLUICE_FUZZ_PARTS_H
#define SLUICE_FUZZ_PARTS_H

#include <glib.h>
#include <stdint.h>

/* Starts an input that is no shader, but arguments for the TGSI builder. */
#define BUILDER_MARK "BUILDER\n"

/* No output or diagnostic may hold this. The mutator writes it over names and comments. */
#define CANARY "qzjxvkwqzj"

enum part {
    /* The formats. Each input has one. */
    PART_D3D9,
    PART_DXBC,
    PART_TGSI_TOKENS,
    PART_TGSI_TEXT,
    PART_ASSEMBLY,
    PART_GZIP,
    PART_BUILDER,
    PART_EFFECT,
    FORMAT_COUNT,
    /* Within a format. */
    PART_CTAB = FORMAT_COUNT,
    PART_RDEF,
    PART_PRESHADER,
    PART_ALL,
    PART_SHADERS /* Of the target of a profile, which is named like the profile. */
};

const char *part_target(enum part part);
enum part part_of_target(const char *target);

/* These take an input without its trailer. What fits no other format counts as assembly. */
enum part format_of(const uint8_t *bytes, size_t size);
bool part_takes(enum part part, const uint8_t *bytes, size_t size);

/* Null unless the bytes are one whole gzip member that holds at most `most` bytes. */
GByteArray *gunzip(const uint8_t *bytes, size_t size, size_t most);
GByteArray *gzip(const uint8_t *bytes, size_t size, int level);

#endif
