/* The IR: one fixed-size record for each operation, on registers of four 32-bit lanes. Front ends
 * check every value, so emitters check none. Sources are read before the destination is written. */
#ifndef SLUICE_IR_RECORD_H
#define SLUICE_IR_RECORD_H

#include <string.h>

#include "base/compiler.h"
#include "ir/ops.h"

/* clang-format off */
/*    id               registers  usual type */
#define IR_FILES(X)                                                                                \
    X(NONE,            1,         FLOAT)                                                           \
    /* Private to an invocation. Only the entry point moves data between them and the pipeline. */ \
    X(TEMP,            4096,      FLOAT)                                                           \
    X(SCRATCH,         64,        FLOAT) /* These three live within one source instruction. */     \
    X(SCRATCH_BITS,    64,        UINT)                                                            \
    X(PRECISE,         1,         FLOAT) /* What leads to it is computed just as written. */       \
    X(PREDICATE,       1,         FLOAT) /* 1.0 or 0.0 */                                          \
    X(ADDRESS,         4,         INT)   /* See ir_address(). */                                   \
    X(COUNTER,         1,         INT)                                                             \
    X(SELECTOR,        64,        INT)   /* Where each open switch is entered. */                  \
    X(INPUT,           64,        FLOAT)                                                           \
    X(OUTPUT,          64,        FLOAT)                                                           \
    X(PATCH,           64,        FLOAT)                                                           \
    X(KILL,            1,         FLOAT) /* A negative lane discards the pixel at the end. */      \
    /* Uniforms or definitions, in the order of SLUICE_SET_*. */                                   \
    X(FLOAT_CONSTANT,  8192,      FLOAT)                                                           \
    X(INT_CONSTANT,    2048,      INT)                                                             \
    X(BOOL_CONSTANT,   2048,      INT)                                                             \
    X(STATE,           64,        FLOAT)                                                           \
    X(ATTRIBUTE,       64,        FLOAT) /* Or an integer type, as the state says. */              \
    /* From here on, the name is not a prefix and the index. */                                    \
    X(VARYING,         256,       FLOAT) /* ir_semantic() */                                       \
    X(PORT_IN,         64,        FLOAT) /* From model 4 on, stages meet by register. */           \
    X(PORT_OUT,        64,        FLOAT)                                                           \
    X(PORT_READ_BACK,  64,        FLOAT) /* A hull shader's IR_PORT_OUT, for any vertex. */        \
    X(PATCH_PORT,      64,        FLOAT)                                                           \
    X(CAPTURE,         64,        UINT)  /* Written whole, whatever the mask. */                   \
    X(OBJECT,          1,         FLOAT) /* Its number, and a separate sampler's << 8. */          \
    X(ELEMENT_OF,      1,         FLOAT) /* The object's number << 16 | the element. */            \
    X(NAMED,           64,        FLOAT) /* enum ir_name */                                        \
    X(SAMPLER,         64,        FLOAT) /* The unit. */                                           \
    X(SUBROUTINE,      2048,      FLOAT)                                                           \
    X(LITERAL,         1,         FLOAT) /* The bits of every lane. */                             \
    X(VECTOR,          1,         UINT)  /* A literal in ir_stage.vectors. */
/* clang-format on */

#define AS_ENUM(id, registers, type) IR_##id,
enum ir_file { IR_FILES(AS_ENUM) IR_FILE_COUNT };
#undef AS_ENUM

/* Has the layout of a set of registers: a run of 64-bit words for each file. */
#define AS_WORDS(id, registers, type) char id[((registers) + 63) / 64];
struct ir_set_layout {
    IR_FILES(AS_WORDS)
};
#undef AS_WORDS

struct ir_file_info {
    uint16_t first_word;
    uint16_t last_index; /* One less than a power of two. */
    enum ir_type type;
};

#define AS_INFO(id, registers, type) \
    {offsetof(struct ir_set_layout, id), (registers) - 1, IR_##type},
static const struct ir_file_info ir_files[IR_FILE_COUNT] = {IR_FILES(AS_INFO)};
#undef AS_INFO

enum {
    IR_DISTANCES = 8,
    IR_COLORS = 4,
    IR_MAX_LOOPS = 4,   /* Counted ones, nested in one function. */
    IR_MAX_NESTING = 64 /* Blocks of any kind. */
};

/* The lanes of IR_ADDRESS, counted on through its registers, that records use unnamed. */
enum ir_address {
    IR_VERTEX_INDEX,        /* Into an array of ports. */
    IR_BROADCAST_VALUE = 2, /* These two belong to IR_BROADCAST_SUBROUTINE. */
    IR_BROADCAST_SAVED,
    IR_BINDING_INDEX, /* Into an object whose `count` is above 1. */
    IR_SAMPLER_INDEX, /* The same, for a sampler. */
    IR_STATUS,        /* IR_WITH_STATUS sets it to all ones if memory was mapped, else to 0. */
    IR_LEAST_LEVEL,   /* For IR_CLAMPED: the bits of a float. */
    IR_OPAQUE_ZERO    /* Always zero, which a driver cannot prove. */
};

/* The variables of IR_NAMED. */
enum ir_name {
    IR_POSITION,
    IR_FRAGMENT_POSITION, /* Window x, y and depth, and 1/w; in Direct3D, w. */
    IR_POINT_COORDINATES, /* Two lanes. */
    IR_DOMAIN_POINT,      /* Three lanes. */
    IR_ELEMENT,           /* In an accessor: the value loaded or stored. */
    IR_COLOR,
    /* Three unsigned lanes each. */
    IR_THREAD_ID = IR_COLOR + IR_COLORS,
    IR_GROUP_ID,
    IR_THREAD_IN_GROUP,
    /* The rest have one lane. */
    IR_THREAD_INDEX,
    IR_POINT_SIZE,
    IR_FACE, /* 1.0 in front, -1.0 behind. */
    IR_DEPTH,
    IR_DEPTH_NEAR,
    IR_DEPTH_FAR,
    IR_CLIP_DISTANCE,
    IR_CULL_DISTANCE = IR_CLIP_DISTANCE + IR_DISTANCES,
    IR_OUTER_LEVEL = IR_CULL_DISTANCE + IR_DISTANCES,
    IR_INNER_LEVEL = IR_OUTER_LEVEL + 4,
    /* The rest are signed integers. */
    IR_VERTEX_ID = IR_INNER_LEVEL + 2, /* With the draw's first vertex added. */
    IR_INSTANCE_ID,
    IR_PRIMITIVE_ID,
    IR_GEOMETRY_PRIMITIVE_ID, /* The one that a geometry shader reads. */
    IR_INVOCATION_ID,
    IR_SAMPLE_ID,
    IR_COVERAGE_IN,
    IR_COVERAGE_OUT,
    IR_LAYER,
    IR_VIEWPORT,
    IR_STENCIL,
    IR_FULLY_COVERED, /* 1 or 0. */
    IR_BUDGET,
    IR_BUDGET_RESERVE, /* Only where integers are floats: see ir_split_budget(). */
    IR_INDEX,          /* In an accessor: its argument. */
    IR_TRIP, /* Plus a loop's depth in its function: the iterations that it has finished. */
    IR_NAME_COUNT = IR_TRIP + IR_MAX_LOOPS,
    IR_FIRST_SCALAR = IR_THREAD_INDEX
};

#define IR_NAME_BIT(name) ((uint64_t)1 << (name))

#define IR_SWIZZLE(x, y, z, w) ((x) | (y) << 2 | (z) << 4 | (w) << 6)
enum { IR_IDENTITY = IR_SWIZZLE(0, 1, 2, 3) };

enum { IR_NEGATE = 1, IR_ABSOLUTE = 2 }; /* Negation comes last. */

/* clang-format off */
struct ir_src {
    IN_ONE_WORD(
        uint8_t file;
        uint8_t swizzle;
        uint8_t modifiers;
        uint8_t type; /* How the register is declared. */
        uint32_t index;
    )
};

struct ir_dst {
    IN_ONE_WORD(
        uint8_t file;
        uint8_t mask;  /* Never zero. */
        bool saturate; /* To 0..1, with NaN becoming 0. */
        uint8_t type;
        uint32_t index;
    )
};
/* clang-format on */

/* Operands that the operation lacks are zero, which is IR_NONE. In arithmetic they may be unset,
 * and so may `detail`. */
struct ir_record {
    enum ir_op op;
    uint32_t detail;
    struct ir_dst dst;
    struct ir_src src[IR_MAX_SOURCES];
};

/* Whether `op` opens a block or a function. */
static inline bool ir_opens_block(enum ir_op op) {
    return op == IR_IF || op == IR_LOOP || op == IR_SWITCH ||
           (op >= IR_BEGIN_SUBROUTINE && op != IR_END_LOADER);
}

static inline struct ir_src ir_src(enum ir_file file, uint32_t index) {
    return (struct ir_src){.file = (uint8_t)file,
                           .swizzle = IR_IDENTITY,
                           .type = (uint8_t)ir_files[file].type,
                           .index = index};
}

static inline struct ir_dst ir_dst(enum ir_file file, uint32_t index, uint32_t mask) {
    return (struct ir_dst){.file = (uint8_t)file,
                           .mask = (uint8_t)mask,
                           .type = (uint8_t)ir_files[file].type,
                           .index = index};
}

/* For a register that is not declared with its file's usual type. */
static inline struct ir_src ir_typed(struct ir_src src, uint32_t type) {
    src.type = (uint8_t)type;
    return src;
}

static inline struct ir_src ir_float(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return ir_src(IR_LITERAL, bits);
}

static inline struct ir_src ir_int(int32_t value) {
    return ir_typed(ir_src(IR_LITERAL, (uint32_t)value), IR_INT);
}

static inline struct ir_src ir_uint(uint32_t value) {
    return ir_typed(ir_src(IR_LITERAL, value), IR_UINT);
}

static inline struct ir_src ir_read(struct ir_dst dst) {
    return (struct ir_src){.file = dst.file, IR_IDENTITY, 0, dst.type, dst.index};
}

/* The register that `src` names. */
static inline struct ir_dst ir_write(struct ir_src src, uint32_t mask) {
    return (struct ir_dst){.file = src.file, (uint8_t)mask, false, src.type, src.index};
}

static inline struct ir_dst ir_address(enum ir_address lane) {
    return ir_dst(IR_ADDRESS, lane / 4U, 1U << lane % 4U);
}

/* The mask of the first `count` lanes. */
static inline uint32_t ir_first_lanes(uint32_t count) {
    return (1U << count) - 1;
}

static inline struct ir_dst ir_masked(struct ir_dst dst, uint32_t mask) {
    dst.mask = (uint8_t)mask;
    return dst;
}

static inline struct ir_dst ir_saturated(struct ir_dst dst) {
    dst.saturate = true;
    return dst;
}

static inline uint32_t ir_swizzle_lane(uint32_t swizzle, uint32_t lane) {
    return swizzle >> 2 * lane & 3;
}

/* One lane of the swizzled source, in every lane. */
static inline struct ir_src ir_lane(struct ir_src src, uint32_t lane) {
    src.swizzle = (uint8_t)(ir_swizzle_lane(src.swizzle, lane) * IR_SWIZZLE(1, 1, 1, 1));
    return src;
}

static inline struct ir_src ir_read_address(enum ir_address lane) {
    return ir_lane(ir_read(ir_address(lane)), lane % 4U);
}

/* Applies a second swizzle after the source's own. */
static inline struct ir_src ir_swizzled(struct ir_src src, uint32_t swizzle) {
    uint32_t combined = 0;
    for (uint32_t lane = 0; lane < 4; lane++)
        combined |= ir_swizzle_lane(src.swizzle, ir_swizzle_lane(swizzle, lane)) << 2 * lane;
    src.swizzle = (uint8_t)combined;
    return src;
}

/* These two are not for literals. */
static inline struct ir_src ir_negate(struct ir_src src) {
    src.modifiers ^= IR_NEGATE;
    return src;
}

static inline struct ir_src ir_absolute(struct ir_src src) {
    src.modifiers = IR_ABSOLUTE;
    return src;
}

static inline uint32_t ir_width(uint32_t mask) {
    return (uint32_t)(0x4332322132212110U >> 4 * mask) & 0xF;
}

static inline uint32_t ir_semantic(uint32_t usage, uint32_t usage_index) {
    return usage * 16 + usage_index;
}

#endif
