/* The functions that give GLSL the IR's results where its own operators promise less. */
#include "emit/text/glsl.h"
#include "emit/text/head.h"
#include "emit/text/spellings.h"

/* A helper for vectors that applies the scalar one to each lane. */
#define LANES_2(call) call(".x") ", " call(".y")
#define LANES_3(call) LANES_2(call) ", " call(".z")
#define LANES_4(call) LANES_3(call) ", " call(".w")
#define PARAMETERS_1(T) "(" T " a)"
#define PARAMETERS_2(T) "(" T " a, " T " b)"
#define PARAMETERS_3(T) "(" T " a, " T " b, " T " c)"
#define FUNCTION(T, name, parameters, value) \
    TEXT(T " " name parameters(T) " { return " value "; }\n")
#define SCALAR(name, parameters, value) FUNCTION("float", name "1", parameters, value)
#define BY_LANE(name, parameters, call)                                    \
    FUNCTION("vec2", name "2", parameters, "vec2(" LANES_2(call) ")"),     \
        FUNCTION("vec3", name "3", parameters, "vec3(" LANES_3(call) ")"), \
        FUNCTION("vec4", name "4", parameters, "vec4(" LANES_4(call) ")")
#define BY_VECTOR(name, parameters, value)                          \
    FUNCTION("vec2", name "2", parameters, value("vec2", "2")),     \
        FUNCTION("vec3", name "3", parameters, value("vec3", "3")), \
        FUNCTION("vec4", name "4", parameters, value("vec4", "4"))
#define ALL_WIDTHS(name, parameters, value) \
    {SCALAR(name, parameters, value("float", "1")), BY_VECTOR(name, parameters, value)}
#define VECTOR_WIDTHS(text) TEXT(text("2")), TEXT(text("3")), TEXT(text("4"))

/* GLSL lets a compiler assume that no float is NaN, even in isnan(), so versions with bit casts
 * test the bits. */
#define IS_NUMBER_SCALAR(value) TEXT("bool is_number1(float a) { return " value "; }\n")
#define IS_NUMBER_VECTOR(N, value) "bvec" N " is_number" N "(vec" N " a) { return " value "; }\n"
#define MAGNITUDE "floatBitsToUint(a) & 0x7FFFFFFFu"
#define IS_NUMBER_BY_BITS(N) \
    IS_NUMBER_VECTOR(N, "lessThanEqual(" MAGNITUDE ", uvec" N "(0x7F800000u))")
#define IS_NUMBER_BY_ISNAN(N) IS_NUMBER_VECTOR(N, "not(isnan(a))")

/* GLSL has no && for vectors, and for scalars it would add a branch. */
#define AND_IS_NUMBER(U, N, operand) " & " U "(is_number" N "(" operand "))"
#define ORDERED(B, U, N, test) \
    B "(" U "(" test ")" AND_IS_NUMBER(U, N, "a") AND_IS_NUMBER(U, N, "b") ")"
#define NATIVE(B, U, N, test) test
#define COMPARISON(form, B, U, T, N, name, test) \
    B " " name N PARAMETERS_2(T) " { return " form(B, U, N, test) "; }\n"
#define SCALAR_COMPARISON(form, name, test) \
    COMPARISON(form, "bool", "uint", "float", "1", name, test)
#define VECTOR_COMPARISON(form, N, name, function) \
    COMPARISON(form, "bvec" N, "uvec" N, "vec" N, N, name, function "(a, b)")
#define VECTOR_COMPARISONS(form, N)                                      \
    TEXT(VECTOR_COMPARISON(form, N, "lt", "lessThan") VECTOR_COMPARISON( \
        form, N, "ge", "greaterThanEqual") VECTOR_COMPARISON(form, N, "eq", "equal"))
#define COMPARISONS(form)                                                                \
    {TEXT(SCALAR_COMPARISON(form, "lt", "a < b") SCALAR_COMPARISON(form, "ge", "a >= b") \
              SCALAR_COMPARISON(form, "eq", "a == b")),                                  \
     VECTOR_COMPARISONS(form, "2"), VECTOR_COMPARISONS(form, "3"), VECTOR_COMPARISONS(form, "4")}

/* With zero first, a NaN gives zero both by GLSL's formula for max and by IEEE's. */
#define LEGACY_SAT(T, N) "min(max(" T "(0.0), a), 1.0)"
#define SAT(T, N) "mix(" T "(0.0), clamp(a, 0.0, 1.0), is_number" N "(a))"
/* Selecting after the product also keeps a driver from fusing it with a sum. */
#define MUL_SCALAR SCALAR("mul", PARAMETERS_2, "a == 0.0 || b == 0.0 ? 0.0 : a * b")
#define MUL(T, N) \
    "mix(mix(a * b, " T "(0.0), equal(a, " T "(0.0))), " T "(0.0), equal(b, " T "(0.0)))"
#define MUL_LANE(lane) "mul1(a" lane ", b" lane ")"
#define CMP_SCALAR SCALAR("cmp", PARAMETERS_3, "a >= 0.0 ? b : c")
#define CMP(T, N) "mix(c, b, greaterThanEqual(a, " T "(0.0)))"
#define ORDERED_CMP_SCALAR      \
    SCALAR("cmp", PARAMETERS_3, \
           "mix(c, b, bool(uint(a >= 0.0)" AND_IS_NUMBER("uint", "1", "a") "))")
#define ORDERED_CMP(T, N) \
    "mix(c, b, b" T "(u" T "(greaterThanEqual(a, " T "(0.0)))" AND_IS_NUMBER("u" T, N, "a") "))"
#define CMP_LANE(lane) "cmp1(a" lane ", b" lane ", c" lane ")"
/* The quotient shows the sign of a zero, which versions without bit casts cannot test. */
#define RCP "a != 0.0 ? 1.0 / a : 1.0 / a < 0.0 ? -INFINITE : INFINITE"
#define RCP_BY_BITS \
    "a == 0.0 ? uintBitsToFloat(floatBitsToUint(a) & 0x80000000u | 0x7F800000u) : 1.0 / a"
#define RCP_LANE(lane) "rcp1(a" lane ")"
#define RSQ_LANE(lane) "rsq1(a" lane ")"
#define LOG_LANE(lane) "lg1(a" lane ")"
#define ROUND(T, N) "roundEven(a)"
#define ROUND_LANE(lane) "round1(a" lane ")"

#define PREFER_NUMBER(N, value) "mix(a, mix(b, " value ", is_number" N "(a)), is_number" N "(b))"
#define LEAST(T, N) PREFER_NUMBER(N, "min(a, b)")
#define GREATEST(T, N) PREFER_NUMBER(N, "max(a, b)")
#define PICK(T, width)                                                 \
    TEXT(T " pick" width PARAMETERS_3(T) " { a = " T "(notEqual(a, " T \
                                         "(0u))); return b & -a | c & a - 1u; }\n")
#define HIGH(T, width) TEXT(C_HIGH(T, width))

#define COMMON_HELPERS                                                                         \
    [HELPER_DOT] = C_DOTS("vec"),                                                              \
    [HELPER_RCP] = {SCALAR("rcp", PARAMETERS_1, RCP), BY_LANE("rcp", PARAMETERS_1, RCP_LANE)}, \
    [HELPER_RSQ] = {SCALAR("rsq", PARAMETERS_1, "a == 0.0 ? INFINITE : inversesqrt(a)"),       \
                    BY_LANE("rsq", PARAMETERS_1, RSQ_LANE)},                                   \
    [HELPER_LOG] = {SCALAR("lg", PARAMETERS_1, "a == 0.0 ? -INFINITE : log2(a)"),              \
                    BY_LANE("lg", PARAMETERS_1, LOG_LANE)}

static const struct text modern_helpers[HELPER_COUNT][4] = {
    COMMON_HELPERS,
    [HELPER_IS_NUMBER] = {IS_NUMBER_SCALAR("!isnan(a)"), VECTOR_WIDTHS(IS_NUMBER_BY_ISNAN)},
    [HELPER_COMPARE] = COMPARISONS(ORDERED),
    [HELPER_SAT] = ALL_WIDTHS("sat", PARAMETERS_1, SAT),
    [HELPER_MUL] = {MUL_SCALAR, BY_VECTOR("mul", PARAMETERS_2, MUL)},
    [HELPER_CMP] = {ORDERED_CMP_SCALAR, BY_VECTOR("cmp", PARAMETERS_3, ORDERED_CMP)},
    [HELPER_ROUND] = ALL_WIDTHS("round", PARAMETERS_1, ROUND),
    [HELPER_MIN] = ALL_WIDTHS("least", PARAMETERS_2, LEAST),
    [HELPER_MAX] = ALL_WIDTHS("greatest", PARAMETERS_2, GREATEST),
    [HELPER_SELECT] = {FUNCTION("uint", "pick1", PARAMETERS_3, "a != 0u ? b : c"),
                       PICK("uvec2", "2"), PICK("uvec3", "3"), PICK("uvec4", "4")},
    [HELPER_HIGH] = {HIGH("uint", "1"), HIGH("uvec2", "2"), HIGH("uvec3", "3"), HIGH("uvec4", "4")},
};

/* The next two tables replace rows of modern_helpers. */
#define BIT_CAST_HELPERS (HELPER_WIDTHS(HELPER_IS_NUMBER) | HELPER_BIT(HELPER_RCP))
static const struct text bit_cast_helpers[HELPER_COUNT][4] = {
    [HELPER_IS_NUMBER] = {IS_NUMBER_SCALAR("(" MAGNITUDE ") <= 0x7F800000u"),
                          VECTOR_WIDTHS(IS_NUMBER_BY_BITS)},
    [HELPER_RCP] = {SCALAR("rcp", PARAMETERS_1, RCP_BY_BITS)},
};

static const struct text fast_float_helpers[HELPER_COUNT][4] = {
    [HELPER_COMPARE] = COMPARISONS(NATIVE),
    [HELPER_CMP] = {CMP_SCALAR, BY_VECTOR("cmp", PARAMETERS_3, CMP)},
};

static const struct text legacy_helpers[HELPER_COUNT][4] = {
    COMMON_HELPERS,
    [HELPER_COMPARE] = COMPARISONS(NATIVE),
    [HELPER_SAT] = ALL_WIDTHS("sat", PARAMETERS_1, LEGACY_SAT),
    [HELPER_MUL] = {MUL_SCALAR, BY_LANE("mul", PARAMETERS_2, MUL_LANE)},
    [HELPER_CMP] = {CMP_SCALAR, BY_LANE("cmp", PARAMETERS_3, CMP_LANE)},
    [HELPER_ROUND] =
        {SCALAR("round", PARAMETERS_1,
                "floor(a) + (fract(a) == 0.5 ? mod(floor(a), 2.0) : step(0.5, fract(a)))"),
         BY_LANE("round", PARAMETERS_1, ROUND_LANE)},
};

#define NEED_INFINITY (HELPER_BIT(HELPER_RCP) | HELPER_BIT(HELPER_RSQ) | HELPER_BIT(HELPER_LOG))
#define LEGACY_BY_LANE (HELPER_BIT(HELPER_MUL) | HELPER_BIT(HELPER_CMP) | HELPER_BIT(HELPER_ROUND))

static bool defines_non_finite(const sluice_constants *floats) {
    for (uint32_t i = 0; i < floats->definition_count; i++) {
        if (!glsl_is_finite(&floats->definitions[i]))
            return true;
    }
    return false;
}

/* Before there were bit casts, only arithmetic could make these. */
static void write_non_finite(const struct glsl_printer *printer, bool with_nan) {
    bool has_casts = glsl_at_least(printer->version, 330, 300);
    char *at = PUT(writer_reserve(printer->text.writer), "#define INFINITE ");
    at = has_casts ? PUT(at, "intBitsToFloat(0x7F800000)\n") : PUT(at, "(1.0 / 0.0)\n");
    if (with_nan) {
        at = PUT(at, "#define NOT_A_NUMBER ");
        at = has_casts ? PUT(at, "intBitsToFloat(0x7FC00000)\n") : PUT(at, "(0.0 / 0.0)\n");
    }
    writer_commit(printer->text.writer, at);
}

static void write_modern_helpers(const struct glsl_printer *printer, uint64_t used) {
    const struct text_printer *text = &printer->text;
    uint64_t native = text_get_native_comparisons(text, used);
    used = text_add_nan_tests(used & ~native);
    bool has_casts = glsl_at_least(printer->version, 330, 300) ||
                     (text->program->needed_features & IR_FEATURE(BIT_ENCODING));
    uint64_t by_bits = has_casts ? used & BIT_CAST_HELPERS : 0;
    text_write_helpers(text, bit_cast_helpers, by_bits);
    text_write_helpers(text, fast_float_helpers, native);
    text_write_helpers(text, modern_helpers, used & ~by_bits);
}

void glsl_write_helpers(const struct glsl_printer *printer, const sluice_reflection *reflection) {
    bool legacy = glsl_is_legacy(printer->version);
    uint64_t wanted = printer->text.helpers;
    uint64_t at_any_width = wanted | wanted >> 1 | wanted >> 2 | wanted >> 3;
    wanted |= at_any_width & (legacy ? NEED_INFINITY | LEGACY_BY_LANE : NEED_INFINITY);

    bool defined = defines_non_finite(&reflection->constants[SLUICE_SET_FLOAT]);
    if (defined || (wanted & NEED_INFINITY))
        write_non_finite(printer, defined);
    if (legacy)
        text_write_helpers(&printer->text, legacy_helpers, wanted);
    else if (wanted)
        write_modern_helpers(printer, wanted);
}
