/* The binary layout of the code chunk, SHDR or SHEX. */
#ifndef SLUICE_DXBC_TOKENS_H
#define SLUICE_DXBC_TOKENS_H

#include "base/compiler.h"

/* The upper half of the version token; the lowest byte is major << 4 | minor. */
enum dxbc_program_type { DXBC_PS, DXBC_VS, DXBC_GS, DXBC_HS, DXBC_DS, DXBC_CS, DXBC_PROGRAM_TYPES };

/* In an opcode, operand or extension token: an extension token follows. */
#define DXBC_EXTENDED (1U << 31)

/* In an opcode token. */
#define DXBC_SATURATE (1U << 13)
#define DXBC_IF_NONZERO (1U << 18)
#define DXBC_PRECISE (0xFU << 19)
#define DXBC_GLOBALLY_COHERENT (1U << 16) /* These three in a UAV's declaration. */
#define DXBC_RASTERIZER_ORDERED (1U << 17)
#define DXBC_HAS_COUNTER (1U << 23)

/* Values of dxbc_controls(). */
enum { DXBC_SYNC_THREADS = 1, DXBC_SYNC_SHARED = 2, DXBC_SYNC_UGROUP = 4, DXBC_SYNC_UGLOBAL = 8 };
enum { DXBC_RESINFO_FLOAT, DXBC_RESINFO_RECIPROCAL, DXBC_RESINFO_UINT };
enum { DXBC_REFACTORING_ALLOWED = 1, DXBC_FORCE_EARLY_DEPTH = 4 };

/* The class of a custom data block, in the token's bits from 11 up. */
enum { DXBC_IMMEDIATE_CONSTANTS = 3 };

/* The kind of an opcode's extension token, in its lowest six bits. */
enum { DXBC_EXTENSION_OFFSETS = 1, DXBC_EXTENSION_DIMENSION, DXBC_EXTENSION_RETURN_TYPE };

/* Each of the four nibbles of a return type token. */
enum { DXBC_UNORM = 1, DXBC_SNORM, DXBC_SINT, DXBC_UINT, DXBC_FLOAT, DXBC_MIXED, DXBC_DOUBLE };

enum dxbc_type {
    DXBC_TEMP,
    DXBC_INPUT,
    DXBC_OUTPUT,
    DXBC_INDEXABLE_TEMP,
    DXBC_IMMEDIATE32,
    DXBC_IMMEDIATE64,
    DXBC_SAMPLER,
    DXBC_RESOURCE,
    DXBC_CONSTANT_BUFFER,
    DXBC_IMMEDIATE_BUFFER,
    DXBC_LABEL,
    DXBC_PRIMITIVE_ID,
    DXBC_DEPTH,
    DXBC_NULL,
    DXBC_RASTERIZER,
    DXBC_COVERAGE_OUT,
    DXBC_STREAM,
    DXBC_FUNCTION_BODY,
    DXBC_FUNCTION_TABLE,
    DXBC_INTERFACE,
    DXBC_FUNCTION_INPUT,
    DXBC_FUNCTION_OUTPUT,
    DXBC_CONTROL_POINT_ID,
    DXBC_FORK_INSTANCE_ID,
    DXBC_JOIN_INSTANCE_ID,
    DXBC_INPUT_CONTROL_POINT,
    DXBC_OUTPUT_CONTROL_POINT,
    DXBC_PATCH_CONSTANT,
    DXBC_DOMAIN_POINT,
    DXBC_THIS,
    DXBC_UAV,
    DXBC_SHARED,
    DXBC_THREAD_ID,
    DXBC_GROUP_ID,
    DXBC_THREAD_IN_GROUP,
    DXBC_COVERAGE_IN,
    DXBC_THREAD_IN_GROUP_FLAT,
    DXBC_GS_INSTANCE_ID,
    DXBC_DEPTH_GREATER_EQUAL,
    DXBC_DEPTH_LESS_EQUAL,
    DXBC_CYCLE_COUNTER,
    DXBC_STENCIL_REFERENCE,
    DXBC_INNER_COVERAGE,
    DXBC_TYPE_COUNT
};

/* The system value of a dcl_*_sgv or dcl_*_siv. */
enum dxbc_name {
    DXBC_NAME_NONE,
    DXBC_NAME_POSITION,
    DXBC_NAME_CLIP_DISTANCE,
    DXBC_NAME_CULL_DISTANCE,
    DXBC_NAME_LAYER,
    DXBC_NAME_VIEWPORT,
    DXBC_NAME_VERTEX_ID,
    DXBC_NAME_PRIMITIVE_ID,
    DXBC_NAME_INSTANCE_ID,
    DXBC_NAME_IS_FRONT_FACE,
    DXBC_NAME_SAMPLE_INDEX,
    DXBC_NAME_QUAD_EDGE,          /* Four: u = 0, v = 0, u = 1, v = 1. */
    DXBC_NAME_QUAD_INSIDE = 15,   /* Two. */
    DXBC_NAME_TRIANGLE_EDGE = 17, /* Three. */
    DXBC_NAME_TRIANGLE_INSIDE = 20,
    DXBC_NAME_LINE_DETAIL,
    DXBC_NAME_LINE_DENSITY,
    DXBC_NAME_COUNT
};

/* In an operand's extension token, whose lowest six bits are 1. */
#define DXBC_NEGATE (1U << 6)
#define DXBC_ABSOLUTE (1U << 7)
#define DXBC_MIN_PRECISION (7U << 14)
#define DXBC_NON_UNIFORM (1U << 17)

enum { DXBC_NO_COMPONENTS, DXBC_ONE_COMPONENT, DXBC_FOUR_COMPONENTS };
enum { DXBC_BY_MASK, DXBC_BY_SWIZZLE, DXBC_BY_SELECTION };
enum { DXBC_INDEX_IMMEDIATE = 0, DXBC_INDEX_RELATIVE = 2, DXBC_INDEX_SUM = 3 };

static inline uint32_t dxbc_number(uint32_t opcode) {
    return opcode & 0x7FF;
}

static inline uint32_t dxbc_controls(uint32_t opcode) {
    return opcode >> 11 & 0x1FFF;
}

/* In tokens, the opcode's included. */
static inline uint32_t dxbc_length(uint32_t opcode) {
    return opcode >> 24 & 0x7F;
}

static inline uint32_t dxbc_components(uint32_t operand) {
    return operand & 3;
}

static inline uint32_t dxbc_selection(uint32_t operand) {
    return operand >> 2 & 3;
}

static inline uint32_t dxbc_index_form(uint32_t operand, uint32_t dimension) {
    return operand >> (22 + 3 * dimension) & 7;
}

#endif
