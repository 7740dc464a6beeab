/* The binary layout of Direct3D 9 shaders. */
#ifndef SLUICE_D3D9_TOKENS_H
#define SLUICE_D3D9_TOKENS_H

#include "base/compiler.h"

#define D3D9_END_TOKEN 0x0000FFFFU
#define D3D9_COMMENT 0xFFFEU
#define D3D9_PHASE_TOKEN 0xFFFDU

/* In an instruction token. */
#define D3D9_PREDICATED (1U << 28)
#define D3D9_COISSUED (1U << 30)

/* In an operand token. */
#define D3D9_OPERAND (1U << 31)
#define D3D9_RELATIVE (1U << 13)
#define D3D9_MIN_PRECISION (3U << 14) /* In a level-9 variant only. */
#define D3D9_SATURATE (1U << 20)      /* These three in a destination only. */
#define D3D9_PARTIAL_PRECISION (1U << 21)
#define D3D9_CENTROID (1U << 22)

enum d3d9_register {
    D3D9_TEMP = 0,
    D3D9_INPUT = 1,
    D3D9_CONST = 2,
    D3D9_ADDRESS = 3, /* In a vertex shader. */
    D3D9_TEXTURE = 3, /* In a pixel shader. */
    D3D9_RASTOUT = 4, /* oPos, oFog, oPts */
    D3D9_ATTROUT = 5, /* oD# */
    D3D9_OUTPUT = 6,  /* oT#, and o# in model 3 */
    D3D9_CONSTINT = 7,
    D3D9_COLOROUT = 8,
    D3D9_DEPTHOUT = 9,
    D3D9_SAMPLER = 10,
    D3D9_CONST2 = 11, /* c2048 on; the next two go on from c4096 and c6144. */
    D3D9_CONST3 = 12,
    D3D9_CONST4 = 13,
    D3D9_CONSTBOOL = 14,
    D3D9_LOOP = 15,
    D3D9_MISC = 17, /* vPos, vFace */
    D3D9_LABEL = 18,
    D3D9_PREDICATE = 19,
    D3D9_REGISTER_TYPES = 32
};

enum { D3D9_OPOS, D3D9_OFOG, D3D9_OPTS };
enum { D3D9_VPOS, D3D9_VFACE };
enum { D3D9_CONST_BANK = 2048 };

enum d3d9_modifier {
    D3D9_MOD_NONE,
    D3D9_MOD_NEGATE,
    D3D9_MOD_BIAS,
    D3D9_MOD_BIAS_NEGATE,
    D3D9_MOD_BX2,
    D3D9_MOD_BX2_NEGATE,
    D3D9_MOD_COMPLEMENT,
    D3D9_MOD_X2,
    D3D9_MOD_X2_NEGATE,
    D3D9_MOD_DZ,
    D3D9_MOD_DW,
    D3D9_MOD_ABS,
    D3D9_MOD_ABS_NEGATE,
    D3D9_MOD_NOT
};

/* The control field of if_*, break_* and setp_*. */
enum { D3D9_GT = 1, D3D9_EQ, D3D9_GE, D3D9_LT, D3D9_NE, D3D9_LE };

/* The control field of texld. */
enum { D3D9_TEXLD_PROJECT = 1, D3D9_TEXLD_BIAS = 2 };

/* A sampler's type in a dcl. */
enum { D3D9_SAMPLER_2D = 2, D3D9_SAMPLER_CUBE, D3D9_SAMPLER_VOLUME };

enum { D3D9_XYZW = 0xE4 };

static inline uint32_t d3d9_control(uint32_t instruction) {
    return instruction >> 16 & 0xFF;
}

/* The number of tokens after the instruction token. Model 1 leaves it zero. */
static inline uint32_t d3d9_length(uint32_t instruction) {
    return instruction >> 24 & 0xF;
}

static inline uint32_t d3d9_type(uint32_t operand) {
    return (operand >> 28 & 0x7) | (operand >> 8 & 0x18);
}

static inline uint32_t d3d9_index(uint32_t operand) {
    return operand & 0x7FF;
}

/* 0 for full precision, 1 for min16f, 2 for min2_8f. */
static inline uint32_t d3d9_get_precision(uint32_t operand) {
    return (operand & D3D9_MIN_PRECISION) >> 14;
}

/* The token for a register, with no mask, swizzle or modifier yet. */
static inline uint32_t d3d9_operand(uint32_t type, uint32_t index) {
    return D3D9_OPERAND | (type & 0x7) << 28 | (type & 0x18) << 8 | index;
}

static inline bool d3d9_is_high_const(uint32_t type) {
    return type >= D3D9_CONST2 && type <= D3D9_CONST4;
}

/* The register's number as assembly text has it, which goes past 2047 for c#. */
static inline uint32_t d3d9_number(uint32_t operand) {
    uint32_t type = d3d9_type(operand);
    uint32_t bank = d3d9_is_high_const(type) ? type - D3D9_CONST2 + 1 : 0;
    return bank * D3D9_CONST_BANK + d3d9_index(operand);
}

static inline uint32_t d3d9_mask(uint32_t destination) {
    return destination >> 16 & 0xF;
}

/* The result is scaled by 2 to this power: 1 to 3 for _x2 to _x8, and 15 to 13 for _d2 to _d8. */
static inline uint32_t d3d9_shift(uint32_t destination) {
    return destination >> 24 & 0xF;
}

static inline uint32_t d3d9_swizzle(uint32_t source) {
    return source >> 16 & 0xFF;
}

static inline uint32_t d3d9_modifier(uint32_t source) {
    return source >> 24 & 0xF;
}

/* The fields of a dcl's first token. */
static inline uint32_t d3d9_usage(uint32_t declaration) {
    return declaration & 0x1F;
}

static inline uint32_t d3d9_usage_index(uint32_t declaration) {
    return declaration >> 16 & 0xF;
}

static inline uint32_t d3d9_sampler_type(uint32_t declaration) {
    return declaration >> 27 & 0xF;
}

#endif
