/* How WGSL spells the IR. */
#include "emit/text/head.h"
#include "emit/text/operands.h"
#include "emit/text/spellings.h"
#include "emit/text/wgsl.h"

#define BY_WIDTH(before, letter, after)                                \
    {TEXT(before letter "32" after), TEXT(before "vec2" letter after), \
     TEXT(before "vec3" letter after), TEXT(before "vec4" letter after)}
#define CONVERSION(letter) .open = BY_WIDTH("", letter, "("), CALL_1
#define FLOAT_FLAG(name) COMPARE("f32", "vec", "f", name)
#define FLOAT_MASK(name) COMPARE("0u - u32", "0u - vec", "u", name)
#define MASK(symbol) .open = BY_WIDTH("0u - ", "u", "("), AFTER(symbol, ")", "")
#define SIGNED(function) .open = BY_WIDTH("", "i", "(" function "("), AFTER("))", "", "")

static const struct text_spelling spellings[IR_ARITHMETIC_COUNT] = {
    COMMON_SPELLINGS,
    [IR_MIN] = {HELPER("min_or_first", HELPER_BIT(HELPER_MIN)), CALL_2},
    [IR_MAX] = {HELPER("max_or_first", HELPER_BIT(HELPER_MAX)), CALL_2},
    PLAIN_SPELLINGS,
    [IR_FRACT] = {SAME_4("fract("), CALL_1},
    [IR_ROUND] = {SAME_4("round("), CALL_1},
    [IR_SIGN] = {SAME_4("sign("), CALL_1},
    [IR_RSQ] = {SAME_4("inverseSqrt("), CALL_1},
    [IR_DDX] = {SAME_4("dpdx("), CALL_1},
    [IR_DDY] = {SAME_4("dpdy("), CALL_1},
    [IR_DDX_FINE] = {SAME_4("dpdxFine("), CALL_1},
    [IR_DDY_FINE] = {SAME_4("dpdyFine("), CALL_1},
    [IR_SLT] = {FLOAT_FLAG("lt")},
    [IR_SGE] = {FLOAT_FLAG("ge")},
    [IR_SEQ] = {FLOAT_FLAG("eq")},
    [IR_SNE] = {FLOAT_FLAG("!eq")},
    [IR_TO_INT] = {CONVERSION("i")},
    [IR_TO_UINT] = {CONVERSION("u")},
    [IR_TO_FLOAT] = {CONVERSION("f")},
    [IR_U_TO_FLOAT] = {CONVERSION("f")},
    [IR_SHL] = {AFTER(" << (", " % 32u)", "")},
    [IR_USHR] = {AFTER(" >> (", " % 32u)", "")},
    [IR_ISHR] = {HELPER("shift", HELPER_BIT(HELPER_SHIFT)), CALL_2},
    [IR_BIT_COUNT] = {SIGNED("countOneBits")},
    [IR_REVERSE] = {SAME_4("reverseBits("), CALL_1},
    [IR_LOWEST] = {SIGNED("firstTrailingBit")},
    [IR_HIGHEST] = {SIGNED("firstLeadingBit")},
    [IR_FEQ] = {FLOAT_MASK("eq")},
    [IR_FNE] = {FLOAT_MASK("!eq")},
    [IR_FLT] = {FLOAT_MASK("lt")},
    [IR_FGE] = {FLOAT_MASK("ge")},
    [IR_IEQ] = {MASK(" == ")},
    [IR_INE] = {MASK(" != ")},
    [IR_ILT] = {MASK(" < ")},
    [IR_IGE] = {MASK(" >= ")},
    [IR_ULT] = {MASK(" < ")},
    [IR_UGE] = {MASK(" >= ")},
};

#define BY_TYPE(before, after)                  \
    {[IR_FLOAT] = BY_WIDTH(before, "f", after), \
     [IR_INT] = BY_WIDTH(before, "i", after),   \
     [IR_UINT] = BY_WIDTH(before, "u", after)}
#define BITCAST(letter) BY_WIDTH("bitcast<", letter, ">(")

static const struct word types[][4] = BY_TYPE("", "");
static const struct word splats[][4] = BY_TYPE("", "(");

static const struct word casts[IR_ANY][IR_ANY][4] = {
    [IR_FLOAT] = {[IR_INT] = BITCAST("i"), [IR_UINT] = BITCAST("u")},
    [IR_INT] = {[IR_FLOAT] = BITCAST("f"), [IR_UINT] = BITCAST("u")},
    [IR_UINT] = {[IR_FLOAT] = BITCAST("f"), [IR_INT] = BITCAST("i")},
};

static const struct word names[IR_NAME_COUNT] = {
    COMMON_NAMES,
    [IR_POSITION] = TEXT("output.position"),
    [IR_FRAGMENT_POSITION] = TEXT("input.position"),
    [IR_THREAD_ID] = TEXT("input.thread"),
    [IR_GROUP_ID] = TEXT("input.group"),
    [IR_THREAD_IN_GROUP] = TEXT("input.in_group"),
    [IR_THREAD_INDEX] = TEXT("input.index"),
    [IR_FACE] = TEXT("select(-1f, 1f, input.front)"),
    [IR_DEPTH] = TEXT("output.depth"),
    [IR_CLIP_DISTANCE] = EIGHT("output.clip"),
    [IR_VERTEX_ID] = TEXT("i32(input.vertex)"),
    [IR_INSTANCE_ID] = TEXT("i32(input.instance)"),
    [IR_PRIMITIVE_ID] = TEXT("i32(input.primitive)"),
    [IR_SAMPLE_ID] = TEXT("i32(input.sample)"),
    [IR_COVERAGE_IN] = TEXT("i32(input.coverage)"),
    [IR_COVERAGE_OUT] = TEXT("coverage"),
};

const struct text_dialect wgsl_dialect = {.language = TEXT_WGSL,
                                          .spellings = spellings,
                                          .names = names,
                                          .colors = text_output_colors,
                                          .types = types,
                                          .splats = splats,
                                          .casts = casts,
                                          .put_operation = wgsl_put_operation,
                                          .inputs = TEXT("input."),
                                          .outputs = TEXT("output.")};

/* A helper at each width. Its text takes the width, and the float, signed and unsigned types. */
#define WIDTHS(text)                                                                   \
    {TEXT(text("1", "f32", "i32", "u32")), TEXT(text("2", "vec2f", "vec2i", "vec2u")), \
     TEXT(text("3", "vec3f", "vec3i", "vec3u")), TEXT(text("4", "vec4f", "vec4i", "vec4u"))}
#define RETURNS(T, value) ") -> " T " { return " value "; }\n"
#define OF_1(name, T, value) "fn " name "(a: " T RETURNS(T, value)
#define OF_2(name, T, value) "fn " name "(a: " T ", b: " T RETURNS(T, value)
#define OF_3(name, T, value) "fn " name "(a: " T ", b: " T ", c: " T RETURNS(T, value)

/* The same as WIDTHS, with the boolean type in place of the signed one. */
#define WIDTHS_WITH_BOOL(text)                                                               \
    {TEXT(text("1", "f32", "bool", "u32")), TEXT(text("2", "vec2f", "vec2<bool>", "vec2u")), \
     TEXT(text("3", "vec3f", "vec3<bool>", "vec3u")),                                        \
     TEXT(text("4", "vec4f", "vec4<bool>", "vec4u"))}

/* WGSL lets a compiler assume that no float is NaN, so the bits are tested. */
#define IS_NUMBER(N, F, B, U)                                                            \
    "fn is_number" N "(a: " F RETURNS(B, "(bitcast<" U ">(a) & " U "(0x7FFFFFFF)) <= " U \
                                         "(0x7F800000)")
#define COMPARISON(name, F, B, value) "fn " name "(a: " F ", b: " F RETURNS(B, value)
#define COMPARISONS(N, F, B, tests)           \
    COMPARISON("lt" N, F, B, "(a < b)" tests) \
    COMPARISON("ge" N, F, B, "(a >= b)" tests) COMPARISON("eq" N, F, B, "(a == b)" tests)
#define ORDERED_COMPARISONS(N, F, B, U) \
    COMPARISONS(N, F, B, " & is_number" N "(a) & is_number" N "(b)")
#define NATIVE_COMPARISONS(N, F, B, U) COMPARISONS(N, F, B, "")
#define INFINITE(F, bits) F "(bitcast<f32>(" bits " + " TEXT_ZERO "))"
#define AT_ZERO(name, F, value, bits) \
    OF_1(name, F, "select(" value ", " INFINITE(F, bits) ", a == " F "())")

#define SAT(N, F, I, U) OF_1("sat" N, F, "select(" F "(), saturate(a), is_number" N "(a))")
#define MUL(N, F, I, U) OF_2("mul" N, F, "select(a * b, " F "(), (a == " F "()) | (b == " F "()))")
#define CMP(N, F, I, U) OF_3("cmp" N, F, "select(c, b, a >= " F "())")
#define ORDERED_CMP(N, F, I, U) OF_3("cmp" N, F, "select(c, b, (a >= " F "()) & is_number" N "(a))")
#define SIGNED_INFINITY(F, U) \
    "bitcast<" F ">((bitcast<" U ">(a) & " U "(0x80000000)) | " U "(0x7F800000))"
#define RCP(N, F, I, U) OF_1("rcp" N, F, "select(1.0 / a, " SIGNED_INFINITY(F, U) ", a == " F "())")
#define RSQ(N, F, I, U) AT_ZERO("rsq" N, F, "inverseSqrt(a)", "0x7F800000")
#define LOG(N, F, I, U) AT_ZERO("lg" N, F, "log2(a)", "0xFF800000")
#define PREFER_NUMBER(N, value) \
    "select(a, select(b, " value ", is_number" N "(a)), is_number" N "(b))"
/* IR_MIN and IR_MAX return a if b is NaN, which min() and max() do not on lavapipe 26. */
#define LEAST(N, F, I, U)                             \
    OF_2("least" N, F, PREFER_NUMBER(N, "min(a, b)")) \
    OF_2("min_or_first" N, F, "select(a, b, b < a)")
#define GREATEST(N, F, I, U)                             \
    OF_2("greatest" N, F, PREFER_NUMBER(N, "max(a, b)")) \
    OF_2("max_or_first" N, F, "select(a, b, a < b)")
#define PICK(N, F, I, U) OF_3("pick" N, U, "select(c, b, a != " U "())")
#define SHIFT(N, F, I, U) OF_2("shift" N, I, "a >> " U "(b)")
#define HIGH(N, F, I, U)                                                                        \
    "fn high" N "(a: " U ", b: " U ") -> " U " {\n"                                             \
    "    let t = a % 65536 * (b % 65536) / 65536 + a / 65536 * (b % 65536);\n"                  \
    "    return a / 65536 * (b / 65536) + t / 65536 + (t % 65536 + a % 65536 * (b / 65536)) / " \
    "65536;\n}\n"
/* Each sum is a statement, so that none is regrouped. */
#define DOT(N, steps, last)                                                                \
    TEXT("fn dot" N "(a: vec" N "f, b: vec" N "f) -> f32 { var p = mul" N "(a, b); " steps \
         "return p.x + p." last "; }\n")

static const struct text helpers[HELPER_COUNT][4] = {
    [HELPER_IS_NUMBER] = WIDTHS_WITH_BOOL(IS_NUMBER),
    [HELPER_COMPARE] = WIDTHS_WITH_BOOL(ORDERED_COMPARISONS),
    [HELPER_SAT] = WIDTHS(SAT),
    [HELPER_MUL] = WIDTHS(MUL),
    [HELPER_DOT] = {TEXT(""), DOT("2", "", "y"), DOT("3", "p.x += p.y; ", "z"),
                    DOT("4", "p.x += p.y; p.x += p.z; ", "w")},
    [HELPER_CMP] = WIDTHS(ORDERED_CMP),
    [HELPER_RCP] = WIDTHS(RCP),
    [HELPER_RSQ] = WIDTHS(RSQ),
    [HELPER_LOG] = WIDTHS(LOG),
    [HELPER_MIN] = WIDTHS(LEAST),
    [HELPER_MAX] = WIDTHS(GREATEST),
    [HELPER_SELECT] = WIDTHS(PICK),
    [HELPER_HIGH] = WIDTHS(HIGH),
    [HELPER_SHIFT] = WIDTHS(SHIFT),
};

static const struct text fast_float_helpers[HELPER_COUNT][4] = {
    [HELPER_COMPARE] = WIDTHS_WITH_BOOL(NATIVE_COMPARISONS),
    [HELPER_CMP] = WIDTHS(CMP),
};

void wgsl_write_helpers(const struct text_printer *printer) {
    uint64_t native = text_get_native_comparisons(printer, printer->helpers);
    text_write_helpers(printer, fast_float_helpers, native);
    text_write_helpers(printer, helpers, text_add_nan_tests(printer->helpers & ~native));
}
