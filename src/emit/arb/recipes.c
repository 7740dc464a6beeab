/* The recipes for arithmetic.
 *
 * For NaN, the specifications' MIN returns its first operand and MAX its second. IEEE 754 returns
 * the number, and llvmpipe 26 the second operand. All three discard a NaN in the first operand of
 * MAX, so the recipes that must remove a NaN use that form. */
#include "emit/arb/printer.h"

static char *put_negated(char *at, struct arb_printer *printer, struct ir_src src) {
    struct ir_src negated = ir_negate(src);
    if (src.file == IR_LITERAL) /* A literal has no modifiers. */
        negated.index ^= 0x80000000U;
    return arb_put_source(at, printer, &negated);
}

#define OPERAND_NEGATED_A(end) put_negated(end, printer, record->src[0])
#define OPERAND_NEGATED_B(end) put_negated(end, printer, record->src[1])

/* clang-format off */
#define BINARY(name, a, b) PIECE(name, RESULT), PIECE(", ", a), PIECE(", ", b), LAST(";\n", 0)
#define SCALAR(name) PIECE(name, RESULT), PIECE(", ", SCALAR_A), LAST(";\n", 0)

RECIPE(move, UNARY("MOV"))
RECIPE(floor_of, UNARY("FLR"))
RECIPE(fraction, UNARY("FRC"))
RECIPE(across, UNARY("DDX"))
RECIPE(upward, UNARY("DDY"))
RECIPE(round_natively, UNARY("ROUND"))
RECIPE(reciprocal, SCALAR("RCP"))
RECIPE(root, SCALAR("RSQ"))
RECIPE(logarithm, SCALAR("LG2"))
RECIPE(exponential, SCALAR("EX2"))
RECIPE(sine, SCALAR("SIN"))
RECIPE(cosine, SCALAR("COS"))
RECIPE(add, BINARY("ADD", A, B))
RECIPE(multiply, BINARY("MUL", A, B))
RECIPE(dot_3, BINARY("DP3", A, B))
RECIPE(dot_4, BINARY("DP4", A, B))
RECIPE(least, BINARY("MIN", A, B))
RECIPE(greatest, BINARY("MAX", B, A))
RECIPE(less, BINARY("SLT", A, B))
RECIPE(not_less, BINARY("SGE", A, B))
RECIPE(equal, BINARY("SEQ", A, B))
RECIPE(unequal, BINARY("SNE", A, B))
RECIPE(multiply_add, TERNARY("MAD", A, B, C))

RECIPE(least_by_max, PIECE("MAX t0, ", NEGATED_B), PIECE(", ", NEGATED_A),
                     PIECE(";\nMOV", RESULT), LAST(", -t0;\n", 1))
RECIPE(dot_2, PIECE("MUL t0, ", A), PIECE(", ", B),
              PIECE(";\nADD", RESULT), LAST(", t0.x, t0.y;\n", 1))
/* Direct3D 9 divides only by scalars. */
RECIPE(divide, PIECE("RCP t0.x, ", SCALAR_B),
               PIECE(";\nMUL", RESULT), PIECE(", ", A), LAST(", t0.x;\n", 1))
RECIPE(clamp, PIECE("MAX t0, ", A), PIECE(", ", B),
              PIECE(";\nMIN", RESULT), PIECE(", t0, ", C), LAST(";\n", 1))
RECIPE(sign, PIECE("SLT t0, 0.0, ", A), PIECE(";\nSLT t1, ", A),
             PIECE(", 0.0;\nSUB", RESULT), LAST(", t0, t1;\n", 2))
/* floor((a + 0.5) / 2) + ceil((a - 0.5) / 2) */
RECIPE(round_to_even, PIECE("MAD t0, ", A), PIECE(", 0.5, 0.25;\nMAD t1, ", A),
                      PIECE(", -0.5, 0.25;\nFLR t0, t0;\nFLR t1, t1;\nSUB", RESULT),
                      LAST(", t0, t1;\n", 2))

#define BOTH_WAYS PIECE("SGE t0, ", A), PIECE(", ", B), PIECE(";\nSGE t1, ", B), PIECE(", ", A)
RECIPE(equal_by_order, BOTH_WAYS, PIECE(";\nMUL", RESULT), LAST(", t0, t1;\n", 2))
RECIPE(unequal_by_order, BOTH_WAYS, PIECE(";\nMAD", RESULT), LAST(", -t0, t1, 1.0;\n", 2))

/* Folds the turns in t0.x into a quarter on each side of zero, and takes a polynomial of that. */
#define COSINE_OF_TURNS                                       \
    PIECE("FRC t0.x, t0;\nADD t0.x, t0, wave.z;\n", NOTHING), \
    PIECE("ABS t0.x, t0;\nADD t0.x, t0, wave.y;\n", NOTHING), \
    PIECE("MUL t0.y, t0.x, t0.x;\n", NOTHING),                \
    PIECE("MAD t0.z, t0.y, sine.x, sine.y;\n", NOTHING),      \
    PIECE("MAD t0.z, t0.y, t0, sine.z;\n", NOTHING),          \
    PIECE("MAD t0.z, t0.y, t0, sine.w;\n", NOTHING),          \
    PIECE("MAD t0.z, t0.y, t0, wave.w;\nMUL", RESULT), LAST(", t0.x, t0.z;\n", 1)
RECIPE(sine_by_series, PIECE("MAD t0.x, ", SCALAR_A), PIECE(", wave.x, wave.y;\n", NOTHING),
                       COSINE_OF_TURNS)
RECIPE(cosine_by_series, PIECE("MUL t0.x, ", SCALAR_A), PIECE(", wave.x;\n", NOTHING),
                         COSINE_OF_TURNS)

/* Choosing. CMP alone would take a NaN for positive. */
RECIPE(choose_by_cmp, PIECE("SGE t0, ", A), PIECE(", 0.0;\nCMP", RESULT), PIECE(", -t0, ", B),
                      PIECE(", ", C), LAST(";\n", 1))
RECIPE(choose_by_codes, PIECE("MOVC t0, ", A), PIECE(";\nMOV t0, ", C),
                        PIECE(";\nMOV t0 (GE), ", B),
                        PIECE(";\nMOV", RESULT), LAST(", t0;\n", 1))
/* A blend would turn an infinity in the unselected operand into NaN. Instead, that operand is
 * raised to +infinity, which MIN discards. */
RECIPE(choose_by_bounds, PIECE("SGE t0, ", A), PIECE(", 0.0;\nMAD t0, t0, 4.0, -2.0;\n", NOTHING),
                         PIECE("ADD t0, t0, " OPAQUE_ZERO ";\n", NOTHING),
                         PIECE("MUL t0, t0, 3.0e38;\nMAX t1, ", B),
                         PIECE(", -t0;\nMAX t0, ", C),
                         PIECE(", t0;\nMIN", RESULT), LAST(", t0, t1;\n", 2))

/* The sums of t0's lanes. Mesa's DP3 and DP4 add from the last lane to the first, which shows. */
#define SUM_IN_ORDER_3(temporaries) \
    PIECE("ADD t0.x, t0, t0.y;\nADD", RESULT), LAST(", t0.x, t0.z;\n", temporaries)
#define SUM_IN_ORDER_4(temporaries) \
    PIECE("ADD t0.x, t0, t0.y;\nADD t0.x, t0, t0.z;\nADD", RESULT), LAST(", t0.x, t0.w;\n", temporaries)
#define SUM_BY_DOT_3(temporaries) PIECE("DP3", RESULT), LAST(", t0, 1.0;\n", temporaries)
#define SUM_BY_DOT_4(temporaries) PIECE("DP4", RESULT), LAST(", t0, 1.0;\n", temporaries)

#define PRODUCT PIECE("MUL t0, ", A), PIECE(", ", B)
RECIPE(dot_3_in_order, PRODUCT, PIECE(";\n", NOTHING), SUM_IN_ORDER_3(1))
RECIPE(dot_4_in_order, PRODUCT, PIECE(";\n", NOTHING), SUM_IN_ORDER_4(1))

/* Products in which zero wins. Each way is some pieces, and then text that leaves it in t0. */
#define STRICT_PRODUCTS(way, pieces, rest, sum, temporaries)                          \
    RECIPE(multiply_add_##way, pieces, PIECE(rest "ADD", RESULT), PIECE(", t0, ", C), \
                               LAST(";\n", temporaries))                              \
    RECIPE(dot_2_##way, pieces, PIECE(rest "ADD", RESULT),                            \
                        LAST(", t0.x, t0.y;\n", temporaries))                         \
    RECIPE(dot_3_##way, pieces, PIECE(rest, NOTHING), sum##_3(temporaries))           \
    RECIPE(dot_4_##way, pieces, PIECE(rest, NOTHING), sum##_4(temporaries))

/* Each factor becomes zero where the other is. */
#define BY_CMP                                               \
    PIECE("ABS t0, ", A), PIECE(";\nCMP t0, -t0, ", B),      \
    PIECE(", 0.0;\nABS t1, ", B), PIECE(";\nCMP t1, -t1, ", A)
RECIPE(multiply_by_cmp, BY_CMP, PIECE(", 0.0;\nMUL", RESULT), LAST(", t0, t1;\n", 2))
STRICT_PRODUCTS(by_cmp, BY_CMP, ", 0.0;\nMUL t0, t0, t1;\n", SUM_IN_ORDER, 2)

/* With no way to choose, the sum of the positive and negative parts turns any NaN into zero. */
#define BY_PARTS                                                 \
    PRODUCT, PIECE(";\nMAX t1, t0, " OPAQUE_ZERO ";\n", NOTHING), \
    PIECE("MAX t0, -t0, " OPAQUE_ZERO ";\n", NOTHING)
RECIPE(multiply_by_parts, BY_PARTS, PIECE("SUB", RESULT), LAST(", t1, t0;\n", 2))
STRICT_PRODUCTS(by_parts, BY_PARTS, "SUB t0, t1, t0;\n", SUM_IN_ORDER, 2)

#define BY_CODES(suffix)                                                    \
    PIECE("MOV" suffix " t0, ", A), PIECE(";\nMOV" suffix " t0 (NE), ", B), \
    PIECE(";\nMUL t0 (NE), ", A), PIECE(", ", B)
RECIPE(multiply_by_codes, BY_CODES("C"), PIECE(";\nMOV", RESULT), LAST(", t0;\n", 1))
STRICT_PRODUCTS(by_codes, BY_CODES("C"), ";\n", SUM_BY_DOT, 1)
RECIPE(multiply_by_flags, BY_CODES(".CC"), PIECE(";\nMOV", RESULT), LAST(", t0;\n", 1))
STRICT_PRODUCTS(by_flags, BY_CODES(".CC"), ";\n", SUM_BY_DOT, 1)

/* Integers are small, and are kept in floats. */
#define COMMON(way)                                                                         \
    [IR_MOV] = move, [IR_ADD] = add, [IR_MUL] = multiply, [IR_MAD] = multiply_add,          \
    [IR_DIV] = divide, [IR_DP2] = dot_2, [IR_DP3] = dot_3, [IR_DP4] = dot_4,                \
    [IR_MAX] = greatest, [IR_CLAMP] = clamp, [IR_FLOOR] = floor_of,                         \
    [IR_FRACT] = fraction, [IR_SIGN] = sign, [IR_SLT] = less, [IR_SGE] = not_less,          \
    [IR_RCP_Z] = reciprocal,                                                                \
    [IR_RSQ] = root, [IR_RSQ_Z] = root, [IR_LOG2] = logarithm, [IR_LOG2_Z] = logarithm,     \
    [IR_EXP2] = exponential, [IR_TO_INT] = move, [IR_TO_FLOAT] = move, [IR_IADD] = add,     \
    [IR_IMAD] = multiply_add, [IR_MUL_Z] = multiply_##way, [IR_MAD_Z] = multiply_add_##way, \
    [IR_DP2_Z] = dot_2_##way, [IR_DP3_Z] = dot_3_##way, [IR_DP4_Z] = dot_4_##way
#define ARB_COMMON(way) \
    COMMON(way), [IR_MIN] = least_by_max, [IR_SEQ] = equal_by_order, [IR_SNE] = unequal_by_order
#define NV_COMMON(way)                                                   \
    COMMON(way), [IR_MIN] = least, [IR_SEQ] = equal, [IR_SNE] = unequal, \
    [IR_SIN] = sine, [IR_COS] = cosine
#define NV_WITH_CMP(way) \
    NV_COMMON(way), [IR_CMP] = choose_by_cmp, [IR_DDX] = across, [IR_DDY] = upward
#define TABLE(name) static arb_recipe *const name[IR_IMAD + 1]

TABLE(arb_vertex) = {ARB_COMMON(by_parts), [IR_CMP] = choose_by_bounds,
                     [IR_ROUND] = round_to_even,
                     [IR_SIN] = sine_by_series, [IR_COS] = cosine_by_series};
TABLE(arb_pixel) = {ARB_COMMON(by_cmp), [IR_CMP] = choose_by_cmp,
                    [IR_SIN] = sine, [IR_COS] = cosine};
TABLE(nv_vertex) = {NV_COMMON(by_codes), [IR_CMP] = choose_by_codes, [IR_ROUND] = round_to_even};
TABLE(nv_pixel) = {NV_WITH_CMP(by_codes)};
TABLE(nv_4) = {NV_WITH_CMP(by_flags), [IR_ROUND] = round_natively};

static arb_recipe *const arb_plain[] = {multiply, multiply_add, dot_2, dot_3_in_order,
                                        dot_4_in_order};
static arb_recipe *const nv_plain[] = {multiply, multiply_add, dot_2, dot_3, dot_4};

#define NV_VERTEX                                                                          \
    .sets_codes = TEXT("C"), .flow = ARB_BRANCHES, .has_absolute = true, .has_sine = true, \
    .has_arrays = true, .recipes = nv_vertex, nv_plain
#define FULL .has_absolute = true, .has_cmp = true, .has_sine = true, .has_textures = true
#define NV_PIXEL {TEXT("!!ARBfp1.0\nOPTION NV_fragment_program2;\n"), TEXT("_SAT"), TEXT("C"), \
                  ARB_BLOCKS, FULL, .recipes = nv_pixel, nv_plain}
#define NV_4(opening) {TEXT(opening), TEXT(".SAT"), TEXT(".CC"), ARB_BLOCKS, FULL, \
                       .has_arrays = true, .recipes = nv_4, nv_plain}

const struct arb_dialect arb_dialects[ARB_PROFILE_COUNT][2] = {
    [ARB_1] = {{TEXT("!!ARBvp1.0\n"), .has_arrays = true, .recipes = arb_vertex, arb_plain},
               {TEXT("!!ARBfp1.0\n"), TEXT("_SAT"), .has_cmp = true, .has_sine = true,
                .has_textures = true, .recipes = arb_pixel, arb_plain}},
    [ARB_NV2] = {{TEXT("!!ARBvp1.0\nOPTION NV_vertex_program2;\n"), NV_VERTEX}, NV_PIXEL},
    [ARB_NV3] = {{TEXT("!!ARBvp1.0\nOPTION NV_vertex_program3;\n"), TEXT("_SAT"), NV_VERTEX,
                  .has_textures = true}, NV_PIXEL},
    [ARB_NV4] = {NV_4("!!NVvp4.0\n"), NV_4("!!NVfp4.0\n")}};
/* clang-format on */
