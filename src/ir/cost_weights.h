/* The weights of the cost model, in points. A weight is about 2^18 divided by the number of uses
 * that take the slowest measured driver 7 seconds. */
#ifndef SLUICE_IR_COST_WEIGHTS_H
#define SLUICE_IR_COST_WEIGHTS_H

#include "ir/cost.h"

enum {
    DEFAULT_LIMIT = 1 << 14,
    /* With no emitter no driver compiles our output, and the limit only bounds lowering. */
    DEFAULT_LIMIT_WITHOUT_EMITTER = 1 << 23,

    D3D9_WGSL_PERCENT = 115,   /* Dawn is slowest with the zero-wins helpers. */
    LEGACY_GLSL_PERCENT = 120, /* Before GLSL 1.30, helpers branch for each component. */
    /* Further temporaries have a cost, and MAX_SPILL_COUNT of them double that of operations. */
    FREE_TEMPORARIES = 32,
    MAX_SPILL_COUNT = 400,
    TEMPORARY_COST = 40,

    BRANCH_COST = 50,
    PHI_COST = 36, /* For each component that a block may change. */
    /* For each side of a branch, and each temporary beyond FREE_TEMPORARIES. */
    SPILLED_BRANCH_COST = 4,
    LOOP_SPILLED_BRANCH_COST = 14,
    LOOP_COST = 1000,
    CASE_COST = 500,
    GLSL_CASE_COST = 1400,
    CALL_COST = 30,
    JUMP_COST = 130,
    BREAK_COMPONENT_COST = 6, /* For each component of the temporaries. */
    BARRIER_COST = 1100,
    BARRIER_COMPONENT_COST = 12,
    BROADCAST_COST = 5000,

    LOOKUP_KIND_COST = 2000,      /* llvmpipe compiles a function for each kind of lookup. */
    COROUTINE_LOOKUP_COST = 1400, /* It runs compute and hull shaders as coroutines. */
    TEXTURE_SIZE_COST = 800,
    LIVE_COMPONENT_COST = 2, /* These two are for scale_block_cost(). */
    LOOP_LIVE_COMPONENT_COST = 6,
    TEXEL_FETCH_COST = 1200,
    IMAGE_ACCESS_COST = 1200,
    PIXEL_ATOMIC_COST = 2200, /* In addition to the operation's. */
    /* These eight are for each component. */
    CONSTANT_READ_COST = 430,
    ARRAY_READ_COST = 450,
    ARRAY_WRITE_COST = 800,
    BUFFER_ACCESS_COST = 400,
    BUFFER_READ_COST = 150, /* Except in SPIR-V. */
    PIXEL_BUFFER_WRITE_COST = 800,
    SHARED_ACCESS_COST = 40,
    TABLE_READ_COST = 300,
    VERTEX_INDEX_COST = 1000,
    /* Each emit stores every output, also one that only pads the interface with zeros. */
    EMITTED_PORT_COST = 150,
    EMITTED_REGISTER_COST = 700,

    /* For cost_estimate_constant_read(). */
    FREE_CONSTANTS = 8,
    FIRST_CONSTANT_COST = 8,
    BASE_CONSTANT_COST = 50,
    CONSTANT_PAIRS_PER_POINT = 128,
    MAX_COSTLY_CONSTANTS = 1024,
    CONSTANT_PAIR_COST = 7, /* Times the square of the vectors that are read at a fixed index. */

    MEMORY_COST = 2,
    ARRAY_ACCESS_PAIR_COST = 4, /* Times the square of IR_INDEXED_ACCESSES. */
    ARRAY_VECTOR_PAIR_COST = 3, /* Times the square of the vectors in all private arrays. */
    TABLE_ROW_PAIR_COST = 1,    /* Times the square of the rows. */
    TABLE_ROW_READ_COST = 2,    /* These two are for each row and each component that is read. */
    TABLE_SELECT_COST = 16,
    MAX_TABLE_ARRAY_COST = 140000,

    /* Each of these alone reaches the default limit. */
    MAX_WORD_ACCESSES = 1400,
    MAX_SPIRV_WORD_ACCESSES = 980,
    MAX_BARRIER_ACCESS_PAIRS = 18000,

    /* The largest part of the cost counts in full, and the others are divided by the first of
     * these. The second is for a shader with barriers: the costliest real ones need it. */
    MINOR_PART_DIVISOR = 2,
    MAX_MINOR_PART_DIVISOR = 3,

    /* NIR unrolls up to 32 iterations, to at most 32 * 26 instructions. */
    MAX_UNROLLED_ITERATIONS = 32,
    MAX_UNROLLED_COMPONENTS = 32 * 26,
    UNROLLED_CALL_COUNT = 4,
    UNROLL_ALLOWANCE = 1 << 15,
    /* LLVM's scalar evolution takes twice as long with each further innermost loop in a row. */
    FREE_SIBLING_LOOPS = 6,
    VISITS_PER_POINT = 4
};

#define COST(op, points) [IR_##op] = (points)

/* clang-format off */
#define COMPONENT_COSTS                                                                            \
    COST(MOV, 1), COST(ADD, 6), COST(MUL, 6), COST(MAD, 17), COST(DIV, 8),                         \
    COST(DP2, 20), COST(DP3, 32), COST(DP4, 44),                                                   \
    COST(MIN, 22), COST(MAX, 22), COST(MIN_NUM, 100), COST(MAX_NUM, 100), COST(CLAMP, 60),         \
    COST(FLOOR, 12), COST(CEIL, 12), COST(TRUNC, 12), COST(ROUND, 12), COST(FRACT, 24),            \
    COST(SIGN, 60), COST(SQRT, 12), COST(RSQ, 20),                                                 \
    COST(LOG2, 500), COST(EXP2, 280), COST(SIN, 360), COST(COS, 360),                              \
    COST(DDX, 30), COST(DDY, 30), COST(DDX_FINE, 30), COST(DDY_FINE, 30),                          \
    COST(SLT, 40), COST(SGE, 40), COST(SEQ, 40), COST(SNE, 40), COST(CMP, 50),                     \
    COST(MUL_Z, 95), COST(MAD_Z, 100), COST(DP2_Z, 150), COST(DP3_Z, 205), COST(DP4_Z, 320),       \
    COST(RCP_Z, 80), COST(RSQ_Z, 72), COST(LOG2_Z, 540),                                           \
    COST(TO_INT, 400), COST(TO_UINT, 400), COST(TO_FLOAT, 10), COST(U_TO_FLOAT, 40),               \
    COST(IADD, 6), COST(IMUL, 10), COST(IMAD, 16), COST(UMUL_HI, 380),                             \
    COST(UDIV, 450), COST(UMOD, 450),                                                              \
    COST(IMIN, 12), COST(IMAX, 12), COST(UMIN, 12), COST(UMAX, 12),                                \
    COST(AND, 6), COST(OR, 6), COST(XOR, 6), COST(NOT, 6),                                         \
    COST(SHL, 64), COST(USHR, 64), COST(ISHR, 64),                                                 \
    COST(BIT_COUNT, 100), COST(REVERSE, 100), COST(LOWEST, 300), COST(HIGHEST, 600),               \
    COST(SELECT, 50),                                                                              \
    COST(FEQ, 16), COST(FNE, 16), COST(FLT, 16), COST(FGE, 16), COST(IEQ, 16), COST(INE, 16),      \
    COST(ILT, 16), COST(IGE, 16), COST(ULT, 16), COST(UGE, 16),                                    \
    COST(DEQ, 200), COST(DNE, 200), COST(DLT, 200), COST(DGE, 200), COST(DMOV, 200),               \
    COST(DADD, 200), COST(DMUL, 200), COST(DDIV, 200), COST(DFMA, 200), COST(DMIN, 250),           \
    COST(DMAX, 250), COST(D_TO_FLOAT, 200), COST(D_TO_INT, 200), COST(D_TO_UINT, 250),             \
    COST(F_TO_DOUBLE, 200), COST(I_TO_DOUBLE, 200), COST(U_TO_DOUBLE, 200),                        \
    /* From here on, the cost is for the instruction. */                                           \
    COST(SAMPLE, 130), COST(SAMPLE_BIAS, 130), COST(SAMPLE_LEVEL, 130),                            \
    COST(SAMPLE_GRADIENT, 200), COST(GATHER, 200), COST(QUERY_LOD, 200),                           \
    COST(QUERY_SIZE, 100), COST(QUERY_LEVELS, 100), COST(QUERY_SAMPLES, 100),                      \
    COST(ATOMIC, 2200), COST(INTERPOLATE, 1500), COST(END_PRIMITIVE, 500),                         \
    COST(READ_ARRAY, 4 * CONSTANT_READ_COST), COST(DISCARD, JUMP_COST)
/* clang-format on */

#endif
