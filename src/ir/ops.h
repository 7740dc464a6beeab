/* The IR's operations. */
#ifndef SLUICE_IR_OPS_H
#define SLUICE_IR_OPS_H

/* An operand of another type than the operation's has its bits reinterpreted. IR_DOUBLE is a pair
 * of lanes, low word first. IR_ANY is the destination's type, or float with any modifier. */
enum ir_type { IR_FLOAT, IR_INT, IR_UINT, IR_DOUBLE, IR_ANY };

enum { IR_X = 1, IR_Y = 2, IR_Z = 4, IR_W = 8, IR_XY = 3, IR_XYZ = 7, IR_XYZW = 15 };

/* `lanes` are those read from each source; 0 means those written. Otherwise there is one result. */
/* clang-format off */
/*    id        sources  lanes    from     to */
#define IR_ARITHMETIC(X)                                                                           \
    X(MOV,      1,       0,       ANY,     ANY)                                                    \
    X(ADD,      2,       0,       FLOAT,   FLOAT)                                                  \
    X(MUL,      2,       0,       FLOAT,   FLOAT)                                                  \
    X(MAD,      3,       0,       FLOAT,   FLOAT)                                                  \
    X(DIV,      2,       0,       FLOAT,   FLOAT)                                                  \
    X(DP2,      2,       IR_XY,   FLOAT,   FLOAT)                                                  \
    X(DP3,      2,       IR_XYZ,  FLOAT,   FLOAT)                                                  \
    X(DP4,      2,       IR_XYZW, FLOAT,   FLOAT)                                                  \
    /* If the second source is NaN, these give the first. */                                       \
    X(MIN,      2,       0,       FLOAT,   FLOAT)                                                  \
    X(MAX,      2,       0,       FLOAT,   FLOAT)                                                  \
    /* If either is NaN, these give the other. */                                                  \
    X(MIN_NUM,  2,       0,       FLOAT,   FLOAT)                                                  \
    X(MAX_NUM,  2,       0,       FLOAT,   FLOAT)                                                  \
    X(CLAMP,    3,       0,       FLOAT,   FLOAT)                                                  \
    X(FLOOR,    1,       0,       FLOAT,   FLOAT)                                                  \
    X(CEIL,     1,       0,       FLOAT,   FLOAT)                                                  \
    X(TRUNC,    1,       0,       FLOAT,   FLOAT)                                                  \
    X(ROUND,    1,       0,       FLOAT,   FLOAT) /* Ties go to even. */                           \
    X(FRACT,    1,       0,       FLOAT,   FLOAT)                                                  \
    X(SIGN,     1,       0,       FLOAT,   FLOAT)                                                  \
    X(SQRT,     1,       0,       FLOAT,   FLOAT)                                                  \
    X(RSQ,      1,       0,       FLOAT,   FLOAT)                                                  \
    X(LOG2,     1,       0,       FLOAT,   FLOAT)                                                  \
    X(EXP2,     1,       0,       FLOAT,   FLOAT)                                                  \
    X(SIN,      1,       0,       FLOAT,   FLOAT)                                                  \
    X(COS,      1,       0,       FLOAT,   FLOAT)                                                  \
    X(DDX,      1,       0,       FLOAT,   FLOAT)                                                  \
    X(DDY,      1,       0,       FLOAT,   FLOAT)                                                  \
    X(DDX_FINE, 1,       0,       FLOAT,   FLOAT)                                                  \
    X(DDY_FINE, 1,       0,       FLOAT,   FLOAT)                                                  \
    /* These give 1.0 or 0.0. */                                                                   \
    X(SLT,      2,       0,       FLOAT,   FLOAT)                                                  \
    X(SGE,      2,       0,       FLOAT,   FLOAT)                                                  \
    X(SEQ,      2,       0,       FLOAT,   FLOAT)                                                  \
    X(SNE,      2,       0,       FLOAT,   FLOAT)                                                  \
    X(CMP,      3,       0,       FLOAT,   FLOAT) /* a >= 0 ? b : c */                             \
    /* Defined at zero: a zero factor wins over any other, products are not fused, sums go from    \
     * x to w, and the last three give infinities; a reciprocal has the sign of its zero. */       \
    X(MUL_Z,    2,       0,       FLOAT,   FLOAT)                                                  \
    X(MAD_Z,    3,       0,       FLOAT,   FLOAT)                                                  \
    X(DP2_Z,    2,       IR_XY,   FLOAT,   FLOAT)                                                  \
    X(DP3_Z,    2,       IR_XYZ,  FLOAT,   FLOAT)                                                  \
    X(DP4_Z,    2,       IR_XYZW, FLOAT,   FLOAT)                                                  \
    X(RCP_Z,    1,       0,       FLOAT,   FLOAT)                                                  \
    X(RSQ_Z,    1,       0,       FLOAT,   FLOAT)                                                  \
    X(LOG2_Z,   1,       0,       FLOAT,   FLOAT)                                                  \
    /* Conversions to integers truncate, and are for values in range. */                           \
    X(TO_INT,   1,       0,       FLOAT,   INT)                                                    \
    X(TO_UINT,  1,       0,       FLOAT,   UINT)                                                   \
    X(TO_FLOAT, 1,       0,       INT,     FLOAT)                                                  \
    X(U_TO_FLOAT, 1,     0,       UINT,    FLOAT)                                                  \
    X(IADD,     2,       0,       UINT,    UINT)                                                   \
    X(IMUL,     2,       0,       UINT,    UINT)                                                   \
    X(IMAD,     3,       0,       UINT,    UINT)                                                   \
    X(UMUL_HI,  2,       0,       UINT,    UINT)                                                   \
    X(UDIV,     2,       0,       UINT,    UINT) /* These two are not for a divisor of 0. */       \
    X(UMOD,     2,       0,       UINT,    UINT)                                                   \
    X(IMIN,     2,       0,       INT,     INT)                                                    \
    X(IMAX,     2,       0,       INT,     INT)                                                    \
    X(UMIN,     2,       0,       UINT,    UINT)                                                   \
    X(UMAX,     2,       0,       UINT,    UINT)                                                   \
    X(AND,      2,       0,       UINT,    UINT)                                                   \
    X(OR,       2,       0,       UINT,    UINT)                                                   \
    X(XOR,      2,       0,       UINT,    UINT)                                                   \
    X(NOT,      1,       0,       UINT,    UINT)                                                   \
    X(SHL,      2,       0,       UINT,    UINT) /* Shifts count modulo 32. */                     \
    X(USHR,     2,       0,       UINT,    UINT)                                                   \
    X(ISHR,     2,       0,       INT,     INT)                                                    \
    X(BIT_COUNT, 1,       0,       UINT,    INT)                                                    \
    X(REVERSE,  1,       0,       UINT,    UINT)                                                   \
    X(LOWEST,   1,       0,       UINT,    INT) /* These two give -1 for no bit. */                \
    X(HIGHEST,  1,       0,       UINT,    INT)                                                    \
    X(SELECT,   3,       0,       UINT,    UINT) /* a != 0 ? b : c */                              \
    /* These give all ones or 0. */                                                                \
    X(FEQ,      2,       0,       FLOAT,   UINT)                                                   \
    X(FNE,      2,       0,       FLOAT,   UINT)                                                   \
    X(FLT,      2,       0,       FLOAT,   UINT)                                                   \
    X(FGE,      2,       0,       FLOAT,   UINT)                                                   \
    X(IEQ,      2,       0,       UINT,    UINT)                                                   \
    X(INE,      2,       0,       UINT,    UINT)                                                   \
    X(ILT,      2,       0,       INT,     UINT)                                                   \
    X(IGE,      2,       0,       INT,     UINT)                                                   \
    X(ULT,      2,       0,       UINT,    UINT)                                                   \
    X(UGE,      2,       0,       UINT,    UINT)                                                   \
    X(DEQ,      2,       IR_XY,   DOUBLE,  UINT)                                                   \
    X(DNE,      2,       IR_XY,   DOUBLE,  UINT)                                                   \
    X(DLT,      2,       IR_XY,   DOUBLE,  UINT)                                                   \
    X(DGE,      2,       IR_XY,   DOUBLE,  UINT)                                                   \
    X(DMOV,     1,       IR_XY,   DOUBLE,  DOUBLE)                                                 \
    X(DADD,     2,       IR_XY,   DOUBLE,  DOUBLE)                                                 \
    X(DMUL,     2,       IR_XY,   DOUBLE,  DOUBLE)                                                 \
    X(DDIV,     2,       IR_XY,   DOUBLE,  DOUBLE)                                                 \
    X(DFMA,     3,       IR_XY,   DOUBLE,  DOUBLE)                                                 \
    X(DMIN,     2,       IR_XY,   DOUBLE,  DOUBLE)                                                 \
    X(DMAX,     2,       IR_XY,   DOUBLE,  DOUBLE)                                                 \
    X(D_TO_FLOAT, 1,     IR_XY,   DOUBLE,  FLOAT)                                                  \
    X(D_TO_INT, 1,       IR_XY,   DOUBLE,  INT)                                                    \
    X(D_TO_UINT, 1,      IR_XY,   DOUBLE,  UINT)                                                   \
    X(F_TO_DOUBLE, 1,    IR_X,    FLOAT,   DOUBLE)                                                 \
    X(I_TO_DOUBLE, 1,    IR_X,    INT,     DOUBLE)                                                 \
    X(U_TO_DOUBLE, 1,    IR_X,    UINT,    DOUBLE)
/* clang-format on */

#define AS_ENUM(id, sources, lanes, from, to) IR_##id,
enum ir_op {
    IR_ARITHMETIC(AS_ENUM) IR_ARITHMETIC_COUNT,

    /* The sources of these are in the order of enum ir_texture_source. With an IR_SAMPLER, a shadow
     * sampler compares with the third coordinate. A comparison gives one lane, unless gathered. */
    IR_SAMPLE = IR_ARITHMETIC_COUNT,
    IR_SAMPLE_BIAS,
    IR_SAMPLE_LEVEL,
    IR_SAMPLE_GRADIENT,
    /* From here to IR_LOAD, the operations are for programs with objects. None checks bounds. */
    IR_GATHER,     /* The IR_CHANNEL of `detail`. */
    IR_QUERY_LOD,  /* x is clamped, and y is not. */
    IR_FETCH,      /* From a texture, at a level or sample, or from an image. */
    IR_QUERY_SIZE, /* A lane for each axis and for layers, at a level; or a buffer's words. */
    IR_QUERY_LEVELS,
    IR_QUERY_SAMPLES,
    IR_READ,        /* The element of an array or buffer at the coordinate. */
    IR_WRITE,       /* The value, to the lanes in `detail` of that element, or to an image. */
    IR_ATOMIC,      /* `detail` is an enum ir_atomic. It gives the old value. */
    IR_INTERPOLATE, /* The first source, as `detail` says, with the second. */
    IR_BARRIER,     /* `detail` is an enum ir_barrier. */
    IR_EMIT_VERTEX, /* These two are for the stream in `detail`. */
    IR_END_PRIMITIVE,

    /* These call the accessor of the file in `detail`, at the sum of the first two sources. */
    IR_LOAD,
    IR_STORE, /* Of the third source. */
    /* Reads the uniform array of the file in `detail` at the source, unchecked. */
    IR_READ_ARRAY,

    /* These happen if the first two sources compare, in the first's type, as `detail` says. */
    IR_IF,
    IR_BREAK,
    IR_CONTINUE,
    IR_RETURN,
    IR_DISCARD,
    IR_CALL, /* The subroutine in the third source, or with none there the main program. */
    IR_ELSE,
    IR_LOOP, /* Counts the first source from zero up to the second, a literal; or is endless. */
    IR_SWITCH,
    IR_CASE, /* The default has no source. */
    IR_END,  /* Of an IR_IF, an IR_LOOP, an IR_SWITCH or a function. */

    /* The body starts inside the main program. These start the other functions. */
    IR_BEGIN_SUBROUTINE, /* The first source. */
    IR_BEGIN_LOADER,     /* For the file in `detail`. */
    IR_END_LOADER,       /* Returns IR_ELEMENT, which starts at zero. */
    IR_BEGIN_STORER,
    IR_BEGIN_ENTRY
};
#undef AS_ENUM

enum ir_texture_source {
    IR_COORDINATES,
    IR_TEXTURE,  /* An IR_SAMPLER or IR_OBJECT, with the swizzle of the result. */
    IR_DETAIL,   /* The bias, level, sample, or x gradient; or the value to write. */
    IR_DETAIL_2, /* The y gradient, or the value that an atomic compares with. */
    IR_REFERENCE,
    IR_OFFSET,
    IR_MAX_SOURCES
};

/* In the `detail` of sampling, IR_GATHER and IR_FETCH; see enum ir_address. */
enum { IR_CHANNEL = 3, IR_WITH_STATUS = 4, IR_CLAMPED = 8 };

/* The least and the greatest are by the object's type. */
enum ir_atomic {
    IR_ATOMIC_ADD,
    IR_ATOMIC_AND,
    IR_ATOMIC_OR,
    IR_ATOMIC_XOR,
    IR_ATOMIC_MIN,
    IR_ATOMIC_MAX,
    IR_ATOMIC_EXCHANGE,
    IR_ATOMIC_COMPARE
};

enum { IR_AT_CENTROID, IR_AT_SAMPLE, IR_AT_OFFSET };

enum ir_barrier {
    IR_WAIT_FOR_THREADS,
    IR_FENCE_SHARED,
    IR_FENCE_GROUP,
    IR_FENCE_DEVICE,
    IR_BEGIN_INTERLOCK,
    IR_END_INTERLOCK
};

/* With a NaN, only IR_NOT_EQUAL holds. */
enum ir_comparison {
    IR_ALWAYS,
    IR_GREATER,
    IR_EQUAL,
    IR_GREATER_EQUAL,
    IR_LESS,
    IR_NOT_EQUAL,
    IR_LESS_EQUAL
};

/* In the `detail` of records that have passed through ir/structure.h. */
enum {
    IR_COMPARISON = 7,
    IR_BRACED = 16,      /* A switch or a label: bodies are blocks, and none falls through. */
    IR_FIRST_LABEL = 32, /* Of those that share a body. */
    IR_LAST_LABEL = 64,
    IR_ONE_BODY = 128 /* A switch with only a default, that label, or the switch's end. */
};

struct ir_shape {
    unsigned char sources, lanes, from, to;
};

#define AS_SHAPE(id, sources, lanes, from, to) {sources, lanes, IR_##from, IR_##to},
static const struct ir_shape ir_shapes[IR_ARITHMETIC_COUNT] = {IR_ARITHMETIC(AS_SHAPE)};
#undef AS_SHAPE

#endif
