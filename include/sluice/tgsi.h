/* A builder of Gallium TGSI tokens, in the layout of virglrenderer 0.10. It allocates nothing.
 *
 * A shader is a header, then properties, declarations, immediates and instructions. Take the
 * default description of each, change what differs, and build it behind the last:
 *
 *     uint32_t tokens[64];
 *     int count = sluice_tgsi_build_header(SLUICE_TGSI_VERTEX, tokens, 64);
 *     sluice_tgsi_instruction end = sluice_tgsi_default_instruction(SLUICE_TGSI_OP_END);
 *     int added = sluice_tgsi_build_instruction(&end, &tokens[0], tokens + count, 64 - count);
 *
 * The builder checks each field, not what the shader means. */
#ifndef SLUICE_TGSI_H
#define SLUICE_TGSI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <sluice/tgsi_numbers.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SLUICE_TGSI_MAX_DESTINATIONS = 2,
    SLUICE_TGSI_MAX_SOURCES = 5,
    SLUICE_TGSI_MAX_OFFSETS = 4,
    SLUICE_TGSI_MAX_TOKENS = 30, /* No call writes more. */
    SLUICE_TGSI_ALL_LANES = 0xF, /* A mask has a bit for each lane; x is the lowest. */
    SLUICE_TGSI_XYZW = 0xE4      /* A swizzle has two bits for each lane; x is the lowest. */
};

#define SLUICE_TGSI_SWIZZLE(x, y, z, w) ((uint8_t)((x) | (y) << 2 | (z) << 4 | (w) << 6))

/* What a sluice_tgsi_build_* call returns in place of a count. It has then changed nothing. */
enum {
    SLUICE_TGSI_E_ROOM = -1,  /* The buffer is too short. */
    SLUICE_TGSI_E_FIELD = -2, /* A field is past its range, or not one of its enumeration. */
    SLUICE_TGSI_E_LENGTH = -3 /* The header could not count the tokens: 2^24 - 1 at most. */
};

/* DCL file[dimension][first..last].mask, ... Fields behind a `has_` that is false are ignored. */
typedef struct sluice_tgsi_declaration {
    uint8_t file;         /* sluice_tgsi_file */
    uint8_t mask;         /* The lanes in use. Default: all. */
    uint32_t first, last; /* first <= last <= 65535 */

    bool has_dimension;
    uint32_t dimension; /* Which constant buffer; up to 65535. */

    bool has_semantic;
    uint8_t semantic;        /* sluice_tgsi_semantic */
    uint8_t streams;         /* Of a geometry shader's output: two bits for each lane. */
    uint32_t semantic_index; /* Up to 65535. */

    bool has_interpolation;
    uint8_t interpolation;    /* sluice_tgsi_interpolation */
    uint8_t location;         /* sluice_tgsi_location */
    uint8_t cylindrical_wrap; /* A mask. virglrenderer reads no text for it. */

    bool has_array;
    uint32_t array; /* Names the range for indirect operands; up to 1023. */

    bool invariant;
    bool local;
    bool atomic;         /* Of a BUFFER. */
    uint8_t memory_type; /* Of a MEMORY: sluice_tgsi_memory_type. */

    uint8_t target;          /* Of an IMAGE or a SAMPLER_VIEW: sluice_tgsi_target. */
    uint8_t return_types[4]; /* Of a SAMPLER_VIEW: sluice_tgsi_return_type. Default: FLOAT. */
    bool raw, writable;      /* Of an IMAGE. */
    uint32_t format;         /* Of an IMAGE: sluice_tgsi_format. */
} sluice_tgsi_declaration;

/* IMM type {...}. Immediates are numbered in the order in which they are built. */
typedef struct sluice_tgsi_immediate {
    uint8_t type;  /* sluice_tgsi_data_type */
    uint8_t count; /* Words: 1 to 4, and even for a 64-bit type. Default: 4, as text needs. */
    uint32_t words[4];
} sluice_tgsi_immediate;

/* PROPERTY name value */
typedef struct sluice_tgsi_property {
    uint8_t name;   /* sluice_tgsi_property_name */
    uint32_t value; /* Checked where text has a word for it: primitive, origin, centre, stage. */
} sluice_tgsi_property;

/* What stands between two brackets: [offset], or [file[number].lane + offset](array). */
typedef struct sluice_tgsi_index {
    int32_t offset; /* -32768 to 32767 */
    bool indirect;
    uint8_t file;   /* sluice_tgsi_file */
    uint8_t lane;   /* 0 to 3 */
    int32_t number; /* -32768 to 32767 */
    uint32_t array; /* The declaration that the index stays within, or 0; up to 1023. */
} sluice_tgsi_index;

/* file[index], or file[dimension][index]. */
typedef struct sluice_tgsi_register {
    uint8_t file; /* sluice_tgsi_file */
    bool has_dimension;
    sluice_tgsi_index index, dimension;
} sluice_tgsi_register;

typedef struct sluice_tgsi_destination {
    sluice_tgsi_register reg;
    uint8_t mask; /* Default: all lanes. */
} sluice_tgsi_destination;

typedef struct sluice_tgsi_source {
    sluice_tgsi_register reg;
    uint8_t swizzle; /* Default: SLUICE_TGSI_XYZW. */
    bool absolute, negate;
} sluice_tgsi_source;

/* A register that holds an offset in texels. */
typedef struct sluice_tgsi_offset {
    uint8_t file;    /* sluice_tgsi_file */
    uint8_t swizzle; /* Of three lanes, so up to 63. Default: xyz. */
    int32_t index;   /* -32768 to 32767 */
} sluice_tgsi_offset;

/* Fields behind a `has_` that is false, and operands past their count, are ignored. */
typedef struct sluice_tgsi_instruction {
    uint32_t opcode; /* sluice_tgsi_opcode */
    bool saturate, precise;

    /* The counts, has_texture and has_memory follow from the opcode: keep their defaults. */
    uint8_t destination_count, source_count;

    bool has_label; /* Allowed with CAL, IF, UIF, ELSE, BGNLOOP and ENDLOOP. */
    uint32_t label; /* The number of an instruction; below 2^24. */

    bool has_texture;
    uint8_t target;       /* sluice_tgsi_target. Default: UNKNOWN, which SAMPLE* keep. */
    uint8_t offset_count; /* Up to SLUICE_TGSI_MAX_OFFSETS. */

    bool has_memory;
    uint8_t qualifiers;    /* Bits of sluice_tgsi_qualifier. */
    uint8_t memory_target; /* Of an image: sluice_tgsi_target. */
    uint32_t format;       /* Of an image: sluice_tgsi_format. */

    sluice_tgsi_destination destinations[SLUICE_TGSI_MAX_DESTINATIONS];
    sluice_tgsi_source sources[SLUICE_TGSI_MAX_SOURCES];
    sluice_tgsi_offset offsets[SLUICE_TGSI_MAX_OFFSETS];
} sluice_tgsi_instruction;

/* Descriptions in which every field is zero, unless its comment gives a default. */
sluice_tgsi_declaration sluice_tgsi_default_declaration(sluice_tgsi_file file);
sluice_tgsi_immediate sluice_tgsi_default_immediate(sluice_tgsi_data_type type);
sluice_tgsi_property sluice_tgsi_default_property(sluice_tgsi_property_name name);
sluice_tgsi_instruction sluice_tgsi_default_instruction(sluice_tgsi_opcode opcode);

/* Each call writes to `tokens`, which has room for `room` of them, and returns how many it wrote,
 * or one of SLUICE_TGSI_E_*. A bad field is reported before a lack of room. Tokens are words in
 * the host's byte order.
 *
 * The first call writes two: the header and the processor. The others add what they write to the
 * count in `*header`, which is the first of those two. */
int sluice_tgsi_build_header(sluice_tgsi_processor processor, uint32_t *tokens, size_t room);
int sluice_tgsi_build_declaration(const sluice_tgsi_declaration *declaration, uint32_t *header,
                                  uint32_t *tokens, size_t room);
int sluice_tgsi_build_immediate(const sluice_tgsi_immediate *immediate, uint32_t *header,
                                uint32_t *tokens, size_t room);
int sluice_tgsi_build_property(const sluice_tgsi_property *property, uint32_t *header,
                               uint32_t *tokens, size_t room);
int sluice_tgsi_build_instruction(const sluice_tgsi_instruction *instruction, uint32_t *header,
                                  uint32_t *tokens, size_t room);

#ifdef __cplusplus
}
#endif

#endif
