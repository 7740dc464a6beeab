/* Where each field lies in a token, for building and for decoding. After the header and the
 * processor, each item is its first token and then, in this order, those that it has:
 *
 *   declaration  range, dimension, interpolation, semantic, image or view, array
 *   immediate    its words
 *   property     its value
 *   instruction  label, texture, offsets, memory, destinations, sources
 *   (operand)    indirect, dimension, the dimension's indirect
 *
 * An item's length counts its first token, but an instruction's does not. */
#ifndef SLUICE_TGSI_FORMAT_LAYOUT_H
#define SLUICE_TGSI_FORMAT_LAYOUT_H

#include "base/compiler.h"

enum { TGSI_HEADER_TOKENS = 2 };

enum tgsi_item { TGSI_DECLARATION, TGSI_IMMEDIATE, TGSI_INSTRUCTION, TGSI_PROPERTY };

#define TGSI_BITS(lowest, width) ((lowest) << 8 | (width))

enum tgsi_field {
    TGSI_HEADER_SIZE = TGSI_BITS(0, 8),
    TGSI_HEADER_BODY_SIZE = TGSI_BITS(8, 24),
    TGSI_PROCESSOR_TYPE = TGSI_BITS(0, 4),
    TGSI_ITEM_TYPE = TGSI_BITS(0, 4),

    TGSI_DECLARATION_LENGTH = TGSI_BITS(4, 8),
    TGSI_DECLARATION_FILE = TGSI_BITS(12, 4),
    TGSI_DECLARATION_MASK = TGSI_BITS(16, 4),
    TGSI_DECLARATION_HAS_DIMENSION = TGSI_BITS(20, 1),
    TGSI_DECLARATION_HAS_SEMANTIC = TGSI_BITS(21, 1),
    TGSI_DECLARATION_HAS_INTERPOLATION = TGSI_BITS(22, 1),
    TGSI_DECLARATION_INVARIANT = TGSI_BITS(23, 1),
    TGSI_DECLARATION_LOCAL = TGSI_BITS(24, 1),
    TGSI_DECLARATION_HAS_ARRAY = TGSI_BITS(25, 1),
    TGSI_DECLARATION_ATOMIC = TGSI_BITS(26, 1),
    TGSI_DECLARATION_MEMORY_TYPE = TGSI_BITS(27, 2),
    TGSI_RANGE_FIRST = TGSI_BITS(0, 16),
    TGSI_RANGE_LAST = TGSI_BITS(16, 16),
    TGSI_DECLARED_DIMENSION = TGSI_BITS(0, 16),
    TGSI_INTERPOLATION_MODE = TGSI_BITS(0, 4),
    TGSI_INTERPOLATION_LOCATION = TGSI_BITS(4, 2),
    TGSI_INTERPOLATION_WRAP = TGSI_BITS(6, 4),
    TGSI_SEMANTIC_NAME = TGSI_BITS(0, 8),
    TGSI_SEMANTIC_INDEX = TGSI_BITS(8, 16),
    TGSI_SEMANTIC_STREAMS = TGSI_BITS(24, 8),
    TGSI_IMAGE_TARGET = TGSI_BITS(0, 8),
    TGSI_IMAGE_RAW = TGSI_BITS(8, 1),
    TGSI_IMAGE_WRITABLE = TGSI_BITS(9, 1),
    TGSI_IMAGE_FORMAT = TGSI_BITS(10, 10),
    TGSI_VIEW_TARGET = TGSI_BITS(0, 8),
    TGSI_VIEW_RETURN_X = TGSI_BITS(8, 6),
    TGSI_VIEW_RETURN_Y = TGSI_BITS(14, 6),
    TGSI_VIEW_RETURN_Z = TGSI_BITS(20, 6),
    TGSI_VIEW_RETURN_W = TGSI_BITS(26, 6),
    TGSI_ARRAY_ID = TGSI_BITS(0, 10),

    TGSI_IMMEDIATE_LENGTH = TGSI_BITS(4, 14),
    TGSI_IMMEDIATE_TYPE = TGSI_BITS(18, 4),

    TGSI_PROPERTY_LENGTH = TGSI_BITS(4, 8),
    TGSI_PROPERTY_NAME = TGSI_BITS(12, 8),

    TGSI_INSTRUCTION_LENGTH = TGSI_BITS(4, 9),
    TGSI_INSTRUCTION_OPCODE = TGSI_BITS(13, 8),
    TGSI_INSTRUCTION_SATURATE = TGSI_BITS(21, 1),
    TGSI_INSTRUCTION_DESTINATIONS = TGSI_BITS(22, 2),
    TGSI_INSTRUCTION_SOURCES = TGSI_BITS(24, 4),
    TGSI_INSTRUCTION_HAS_LABEL = TGSI_BITS(28, 1),
    TGSI_INSTRUCTION_HAS_TEXTURE = TGSI_BITS(29, 1),
    TGSI_INSTRUCTION_HAS_MEMORY = TGSI_BITS(30, 1),
    TGSI_INSTRUCTION_PRECISE = TGSI_BITS(31, 1),
    TGSI_LABEL_NUMBER = TGSI_BITS(0, 24),
    TGSI_TEXTURE_TARGET = TGSI_BITS(0, 8),
    TGSI_TEXTURE_OFFSETS = TGSI_BITS(8, 4),
    TGSI_OFFSET_INDEX = TGSI_BITS(0, 16), /* Signed, as is every operand's index. */
    TGSI_OFFSET_FILE = TGSI_BITS(16, 4),
    TGSI_OFFSET_SWIZZLE = TGSI_BITS(20, 6),
    TGSI_MEMORY_QUALIFIERS = TGSI_BITS(0, 3),
    TGSI_MEMORY_TARGET = TGSI_BITS(3, 8),
    TGSI_MEMORY_FORMAT = TGSI_BITS(11, 10),

    TGSI_DESTINATION_FILE = TGSI_BITS(0, 4),
    TGSI_DESTINATION_MASK = TGSI_BITS(4, 4),
    TGSI_DESTINATION_INDIRECT = TGSI_BITS(8, 1),
    TGSI_DESTINATION_HAS_DIMENSION = TGSI_BITS(9, 1),
    TGSI_DESTINATION_INDEX = TGSI_BITS(10, 16),
    TGSI_SOURCE_FILE = TGSI_BITS(0, 4),
    TGSI_SOURCE_INDIRECT = TGSI_BITS(4, 1),
    TGSI_SOURCE_HAS_DIMENSION = TGSI_BITS(5, 1),
    TGSI_SOURCE_INDEX = TGSI_BITS(6, 16),
    TGSI_SOURCE_SWIZZLE = TGSI_BITS(22, 8),
    TGSI_SOURCE_ABSOLUTE = TGSI_BITS(30, 1),
    TGSI_SOURCE_NEGATE = TGSI_BITS(31, 1),
    TGSI_INDIRECT_FILE = TGSI_BITS(0, 4),
    TGSI_INDIRECT_INDEX = TGSI_BITS(4, 16),
    TGSI_INDIRECT_LANE = TGSI_BITS(20, 2),
    TGSI_INDIRECT_ARRAY = TGSI_BITS(22, 10),
    TGSI_DIMENSION_INDIRECT = TGSI_BITS(0, 1),
    TGSI_DIMENSION_HAS_DIMENSION = TGSI_BITS(1, 1), /* A third one: never set. */
    TGSI_DIMENSION_INDEX = TGSI_BITS(16, 16)
};

/* The largest value that a field holds. */
static inline uint32_t tgsi_field_limit(enum tgsi_field field) {
    return (1U << ((uint32_t)field & 0xFF)) - 1;
}

static inline uint32_t tgsi_get(uint32_t token, enum tgsi_field field) {
    return token >> ((uint32_t)field >> 8) & tgsi_field_limit(field);
}

static inline int32_t tgsi_get_signed(uint32_t token, enum tgsi_field field) {
    uint32_t sign = tgsi_field_limit(field) / 2 + 1;
    return (int32_t)(tgsi_get(token, field) ^ sign) - (int32_t)sign;
}

/* A token with only this field set, to the low bits of `value`. */
static inline uint32_t tgsi_put(uint32_t value, enum tgsi_field field) {
    return (value & tgsi_field_limit(field)) << ((uint32_t)field >> 8);
}

#endif
