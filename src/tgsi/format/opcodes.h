/* The one table of TGSI instructions, for the builder, the listing and both readers. */
#ifndef SLUICE_TGSI_FORMAT_OPCODES_H
#define SLUICE_TGSI_FORMAT_OPCODES_H

#include <sluice/tgsi.h>

#include "base/print.h"

/* How an instruction reads bits, which also decides what - and | | do to them. */
enum tgsi_type {
    TGSI_NONE,
    TGSI_FLOAT,
    TGSI_SINT,
    TGSI_UINT,
    TGSI_DOUBLE,
    TGSI_SINT64,
    TGSI_UINT64
};

enum tgsi_opcode_flag {
    TGSI_TARGET = 1 << 0,  /* Has a texture token, whose target follows the operands in text. */
    TGSI_VIEW = 1 << 1,    /* Has a texture token for offsets only: its view gives the target. */
    TGSI_MEMORY = 1 << 2,  /* Has a memory token. */
    TGSI_LABEL = 1 << 3,   /* May have a label. */
    TGSI_OPENS = 1 << 4,   /* Begins a block. */
    TGSI_CLOSES = 1 << 5,  /* Ends one. */
    TGSI_SCALAR = 1 << 6,  /* Reads lane x, and gives the one result to every lane. */
    TGSI_RETIRED = 1 << 7, /* Gone from Mesa, but virglrenderer reads it. */
    TGSI_FOREIGN = 1 << 8  /* In Mesa, but virglrenderer does not read it. */
};

struct tgsi_opcode {
    struct word name; /* Empty for a number that is not in use. */
    uint8_t destinations, sources;
    /* enum tgsi_type. Where sources differ, `operand` is that of the data: UCMP tests an integer,
     * and a texture gives the type of its view. */
    uint8_t result, operand;
    uint16_t flags;
};

enum { TGSI_OPCODE_COUNT = 256 };

extern HIDDEN const struct tgsi_opcode tgsi_opcodes[TGSI_OPCODE_COUNT];

static inline bool tgsi_is_opcode(uint32_t number) {
    return number < TGSI_OPCODE_COUNT && tgsi_opcodes[number].name.length != 0;
}

#endif
