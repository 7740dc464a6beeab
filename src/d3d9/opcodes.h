/* The one list of Direct3D 9 instructions, for the decoder, the assembler and the listing. */
#ifndef SLUICE_D3D9_OPCODES_H
#define SLUICE_D3D9_OPCODES_H

#include "d3d9/models.h"

/* What an operand must be. */
enum d3d9_role {
    ROLE_NONE,
    /* In the destination's format. */
    ROLE_RESULT,
    ROLE_ADDRESS,   /* a0 */
    ROLE_SET_P,     /* p0 */
    ROLE_STAGE,     /* The register whose number names a texture stage. */
    ROLE_READ_BACK, /* The input of texkill and texdepth. */
    ROLE_DECLARED,  /* dcl; one token comes before it. */
    ROLE_DEF_FLOAT, /* These are followed by their values: four, four and one. */
    ROLE_DEF_INT,
    ROLE_DEF_BOOL,
    /* In the source's format. */
    ROLE_VALUE,
    ROLE_COORDINATES, /* A value that may have _dz or _dw. */
    ROLE_SAMPLER,
    ROLE_COUNT,   /* i# */
    ROLE_COUNTER, /* aL */
    ROLE_LABEL,
    ROLE_CONDITION, /* b# or p0 */
    ROLE_PREDICATE, /* p0 */
    ROLE_LAST = ROLE_PREDICATE
};

/* What the control field may hold. */
enum d3d9_controls { CONTROL_NONE, CONTROL_COMPARISON, CONTROL_TEXLD };

#define EVERYWHERE (VS_ANY | PS_ANY)
#define BEYOND_PS_1 (VS_ANY | PS_2_UP)
#define FROM_PS_1_2 (EVERYWHERE & ~PS_1_1)
#define FROM_MODEL_2 (VS_2_UP | PS_2_UP)
#define STATIC_FLOW (VS_2_UP | PS_2_X_UP)
#define DYNAMIC_FLOW (VS_2_X_UP | PS_2_X_UP)

/* clang-format off */
/*    id            number  name            models                   operands */
#define D3D9_OPCODES(X) \
    X(NOP,          0,      "nop",          EVERYWHERE,              BARE)     \
    X(MOV,          1,      "mov",          EVERYWHERE,              UNARY)    \
    X(ADD,          2,      "add",          EVERYWHERE,              BINARY)   \
    X(SUB,          3,      "sub",          EVERYWHERE,              BINARY)   \
    X(MAD,          4,      "mad",          EVERYWHERE,              TERNARY)  \
    X(MUL,          5,      "mul",          EVERYWHERE,              BINARY)   \
    X(RCP,          6,      "rcp",          BEYOND_PS_1,             UNARY)    \
    X(RSQ,          7,      "rsq",          BEYOND_PS_1,             UNARY)    \
    X(DP3,          8,      "dp3",          EVERYWHERE,              BINARY)   \
    X(DP4,          9,      "dp4",          FROM_PS_1_2,             BINARY)   \
    X(MIN,          10,     "min",          BEYOND_PS_1,             BINARY)   \
    X(MAX,          11,     "max",          BEYOND_PS_1,             BINARY)   \
    X(SLT,          12,     "slt",          VS_ANY,                  BINARY)   \
    X(SGE,          13,     "sge",          VS_ANY,                  BINARY)   \
    X(EXP,          14,     "exp",          BEYOND_PS_1,             UNARY)    \
    X(LOG,          15,     "log",          BEYOND_PS_1,             UNARY)    \
    X(LIT,          16,     "lit",          VS_ANY,                  UNARY)    \
    X(DST,          17,     "dst",          VS_ANY,                  BINARY)   \
    X(LRP,          18,     "lrp",          VS_2_UP | PS_ANY,        TERNARY)  \
    X(FRC,          19,     "frc",          BEYOND_PS_1,             UNARY)    \
    X(M4X4,         20,     "m4x4",         BEYOND_PS_1,             MATRIX)   \
    X(M4X3,         21,     "m4x3",         BEYOND_PS_1,             MATRIX)   \
    X(M3X4,         22,     "m3x4",         BEYOND_PS_1,             MATRIX)   \
    X(M3X3,         23,     "m3x3",         BEYOND_PS_1,             MATRIX)   \
    X(M3X2,         24,     "m3x2",         BEYOND_PS_1,             MATRIX)   \
    X(CALL,         25,     "call",         STATIC_FLOW,             LABEL)    \
    X(CALLNZ,       26,     "callnz",       STATIC_FLOW,             CALLNZ)   \
    X(LOOP,         27,     "loop",         VS_2_UP | PS_3_0,        LOOP)     \
    X(RET,          28,     "ret",          STATIC_FLOW,             BARE)     \
    X(ENDLOOP,      29,     "endloop",      VS_2_UP | PS_3_0,        BARE)     \
    X(LABEL,        30,     "label",        STATIC_FLOW,             LABEL)    \
    X(DCL,          31,     "dcl",          BEYOND_PS_1,             DCL)      \
    X(POW,          32,     "pow",          FROM_MODEL_2,            BINARY)   \
    X(CRS,          33,     "crs",          FROM_MODEL_2,            BINARY)   \
    X(SGN,          34,     "sgn",          VS_2_UP,                 TERNARY)  \
    X(ABS,          35,     "abs",          FROM_MODEL_2,            UNARY)    \
    X(NRM,          36,     "nrm",          FROM_MODEL_2,            UNARY)    \
    X(SINCOS,       37,     "sincos",       MODEL_3,                 UNARY)    \
    X(REP,          38,     "rep",          STATIC_FLOW,             REP)      \
    X(ENDREP,       39,     "endrep",       STATIC_FLOW,             BARE)     \
    X(IF,           40,     "if",           STATIC_FLOW,             IF)       \
    X(IFC,          41,     "if",           DYNAMIC_FLOW,            COMPARE)  \
    X(ELSE,         42,     "else",         STATIC_FLOW,             BARE)     \
    X(ENDIF,        43,     "endif",        STATIC_FLOW,             BARE)     \
    X(BREAK,        44,     "break",        DYNAMIC_FLOW,            BARE)     \
    X(BREAKC,       45,     "break",        DYNAMIC_FLOW,            COMPARE)  \
    X(MOVA,         46,     "mova",         VS_2_UP,                 MOVA)     \
    X(DEFB,         47,     "defb",         STATIC_FLOW,             DEFB)     \
    X(DEFI,         48,     "defi",         STATIC_FLOW,             DEFI)     \
    X(TEXCOORD,     64,     "texcoord",     PS_1_1_TO_3,             STAGE)    \
    X(TEXKILL,      65,     "texkill",      PS_ANY,                  READ_BACK) \
    X(TEXLD,        66,     "texld",        PS_2_UP,                 TEXLD)    \
    X(TEXBEM,       67,     "texbem",       PS_1_1_TO_3,             STAGE_1)  \
    X(TEXBEML,      68,     "texbeml",      PS_1_1_TO_3,             STAGE_1)  \
    X(TEXREG2AR,    69,     "texreg2ar",    PS_1_1_TO_3,             STAGE_1)  \
    X(TEXREG2GB,    70,     "texreg2gb",    PS_1_1_TO_3,             STAGE_1)  \
    X(TEXM3X2PAD,   71,     "texm3x2pad",   PS_1_1_TO_3,             STAGE_1)  \
    X(TEXM3X2TEX,   72,     "texm3x2tex",   PS_1_1_TO_3,             STAGE_1)  \
    X(TEXM3X3PAD,   73,     "texm3x3pad",   PS_1_1_TO_3,             STAGE_1)  \
    X(TEXM3X3TEX,   74,     "texm3x3tex",   PS_1_1_TO_3,             STAGE_1)  \
    X(TEXM3X3SPEC,  76,     "texm3x3spec",  PS_1_1_TO_3,             STAGE_2)  \
    X(TEXM3X3VSPEC, 77,     "texm3x3vspec", PS_1_1_TO_3,             STAGE_1)  \
    X(EXPP,         78,     "expp",         VS_ANY,                  UNARY)    \
    X(LOGP,         79,     "logp",         VS_ANY,                  UNARY)    \
    X(CND,          80,     "cnd",          PS_1_X,                  TERNARY)  \
    X(DEF,          81,     "def",          EVERYWHERE,              DEF)      \
    X(TEXREG2RGB,   82,     "texreg2rgb",   PS_1_2 | PS_1_3,         STAGE_1)  \
    X(TEXDP3TEX,    83,     "texdp3tex",    PS_1_2 | PS_1_3,         STAGE_1)  \
    X(TEXM3X2DEPTH, 84,     "texm3x2depth", PS_1_3,                  STAGE_1)  \
    X(TEXDP3,       85,     "texdp3",       PS_1_2 | PS_1_3,         STAGE_1)  \
    X(TEXM3X3,      86,     "texm3x3",      PS_1_2 | PS_1_3,         STAGE_1)  \
    X(TEXDEPTH,     87,     "texdepth",     PS_1_4,                  READ_BACK) \
    X(CMP,          88,     "cmp",          FROM_PS_1_2 & PS_ANY,    TERNARY)  \
    X(BEM,          89,     "bem",          PS_1_4,                  STAGE_2)  \
    X(DP2ADD,       90,     "dp2add",       PS_2_UP,                 TERNARY)  \
    X(DSX,          91,     "dsx",          PS_2_X_UP,               UNARY)    \
    X(DSY,          92,     "dsy",          PS_2_X_UP,               UNARY)    \
    X(TEXLDD,       93,     "texldd",       PS_2_X_UP,               TEXLDD)   \
    X(SETP,         94,     "setp",         DYNAMIC_FLOW,            SETP)     \
    X(TEXLDL,       95,     "texldl",       MODEL_3,                 TEXLDL)   \
    X(BREAKP,       96,     "breakp",       DYNAMIC_FLOW,            BREAKP)

/* Other shapes that those numbers take in other models, and the one number too large to index. */
#define D3D9_OTHER_OPCODES(X) \
    X(SINCOS_2,     37,     "sincos",       FROM_MODEL_2 & ~MODEL_3, TERNARY)  \
    X(SGN_BRIEF,    34,     "sgn",          VS_3_0,                  UNARY)    \
    X(TEXCRD,       64,     "texcrd",       PS_1_4,                  TEXLD_1_4) \
    X(TEX,          66,     "tex",          PS_1_1_TO_3,             STAGE)    \
    X(TEXLD_1_4,    66,     "texld",        PS_1_4,                  TEXLD_1_4) \
    X(PHASE,        0xFFFD, "phase",        PS_1_4,                  BARE)
/* clang-format on */

#define AS_NUMBERED(id, number, name, models, shape) D3D9_OP_##id = (number),
#define AS_NEXT(id, number, name, models, shape) D3D9_OP_##id,
enum d3d9_op {
    D3D9_OPCODES(AS_NUMBERED) D3D9_OTHER_OPCODES(AS_NEXT) D3D9_OP_COUNT,
    D3D9_OP_FIRST_OTHER = D3D9_OP_BREAKP + 1
};
#undef AS_NUMBERED
#undef AS_NEXT

enum { D3D9_MAX_SOURCES = 4 };

struct d3d9_opcode {
    uint16_t number;
    uint16_t models; /* Zero in the gaps of the table. */
    bool plain;      /* A result from one to three values, and nothing else to check. */
    uint8_t controls;
    uint8_t destination; /* Its role, or ROLE_NONE. */
    uint8_t source_count;
    uint8_t extra_tokens; /* Those of dcl and def* that are not operands. */
    uint8_t sources[D3D9_MAX_SOURCES];
    uint8_t name_length;
    char name[18];
};

/* Indexed by enum d3d9_op. */
extern HIDDEN const struct d3d9_opcode d3d9_opcodes[D3D9_OP_COUNT];

#endif
