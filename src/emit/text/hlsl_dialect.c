/* How HLSL spells the IR. */
#include "emit/text/head.h"
#include "emit/text/hlsl.h"
#include "emit/text/operands.h"
#include "emit/text/spellings.h"

#define BY_WIDTH(before, type, after)                                                   \
    {TEXT(before type after), TEXT(before type "2" after), TEXT(before type "3" after), \
     TEXT(before type "4" after)}
#define CONVERSION(type) .open = BY_WIDTH("(", type, ")("), CALL_1
#define CONVERTED(type, function) .open = BY_WIDTH("(", type, ")" function "("), CALL_1
#define COMPARISON(symbol) .open = BY_WIDTH("(", "float", ")("), AFTER(symbol, ")", "")
#define MASK(symbol) .open = BY_WIDTH("0u - (", "uint", ")("), AFTER(symbol, ")", "")

static const struct text_spelling spellings[IR_ARITHMETIC_COUNT] = {
    COMMON_SPELLINGS,
    C_SPELLINGS,
    [IR_FRACT] = {SAME_4("frac("), CALL_1},
    [IR_SIGN] = {CONVERTED("float", "sign")},
    [IR_RSQ] = {SAME_4("rsqrt("), CALL_1},
    [IR_DDX] = {SAME_4("ddx("), CALL_1},
    [IR_DDY] = {SAME_4("ddy("), CALL_1},
    [IR_DDX_FINE] = {SAME_4("ddx_fine("), CALL_1},
    [IR_DDY_FINE] = {SAME_4("ddy_fine("), CALL_1},
    [IR_SLT] = {COMPARISON(" < ")},
    [IR_SGE] = {COMPARISON(" >= ")},
    [IR_SEQ] = {COMPARISON(" == ")},
    [IR_SNE] = {COMPARISON(" != ")},
    [IR_TO_INT] = {CONVERSION("int")},
    [IR_TO_UINT] = {CONVERSION("uint")},
    [IR_TO_FLOAT] = {CONVERSION("float")},
    [IR_U_TO_FLOAT] = {CONVERSION("float")},
    [IR_BIT_COUNT] = {CONVERTED("int", "countbits")},
    [IR_REVERSE] = {SAME_4("reversebits("), CALL_1},
    [IR_LOWEST] = {CONVERTED("int", "firstbitlow")},
    [IR_HIGHEST] = {CONVERTED("int", "firstbithigh")},
    /* fxc's front end folds constants as doubles, and wrongly in these operations. It leaves mad()
     * and bit casts to its back end, which errs only in trunc(). */
    [IR_IMUL] = {SAME_4("mad("), AFTER(", ", ", 0u)", "")},
    [IR_IMAD] = {SAME_4("mad("), CALL_3},
    [IR_UDIV] = {SAME_4("asuint("), AFTER(") / ", "", "")},
    [IR_ROUND] = {SAME_4("round(asfloat(asuint("), AFTER(")))", "", "")},
    [IR_TRUNC] = {SAME_4("trunc(asfloat(asuint("), AFTER(") + " TEXT_ZERO "))", "", "")},
    [IR_FEQ] = {MASK(" == ")},
    [IR_FNE] = {MASK(" != ")},
    [IR_FLT] = {MASK(" < ")},
    [IR_FGE] = {MASK(" >= ")},
    [IR_IEQ] = {MASK(" == ")},
    [IR_INE] = {MASK(" != ")},
    [IR_ILT] = {MASK(" < ")},
    [IR_IGE] = {MASK(" >= ")},
    [IR_ULT] = {MASK(" < ")},
    [IR_UGE] = {MASK(" >= ")},
};

#define BY_TYPE(before, after)                      \
    {[IR_FLOAT] = BY_WIDTH(before, "float", after), \
     [IR_INT] = BY_WIDTH(before, "int", after),     \
     [IR_UINT] = BY_WIDTH(before, "uint", after)}

static const struct word types[][4] = BY_TYPE("", "");
static const struct word splats[][4] = BY_TYPE("(", ")(");

static const struct word casts[IR_ANY][IR_ANY][4] = {
    [IR_FLOAT] = {[IR_INT] = CAST("asint("), [IR_UINT] = CAST("asuint(")},
    [IR_INT] = {[IR_FLOAT] = CAST("asfloat("), [IR_UINT] = CAST("asuint(")},
    [IR_UINT] = {[IR_FLOAT] = CAST("asfloat("),
                 [IR_INT] = CAST("asint("),
                 [IR_DOUBLE] = CAST("joined(")},
    [IR_DOUBLE] = {[IR_UINT] = CAST("halves(")},
};

#define LANES(vector) TEXT(vector ".x"), TEXT(vector ".y"), TEXT(vector ".z"), TEXT(vector ".w")

static const struct word names[IR_NAME_COUNT] = {
    COMMON_NAMES,
    [IR_POSITION] = TEXT("output.position"),
    [IR_FRAGMENT_POSITION] = TEXT("input.position"),
    [IR_DOMAIN_POINT] = TEXT("sv_location"),
    [IR_THREAD_ID] = TEXT("sv_thread"),
    [IR_GROUP_ID] = TEXT("sv_group"),
    [IR_THREAD_IN_GROUP] = TEXT("sv_in_group"),
    [IR_THREAD_INDEX] = TEXT("sv_index"),
    [IR_FACE] = TEXT("(sv_front ? 1.0 : -1.0)"),
    [IR_DEPTH] = TEXT("output.depth"),
    [IR_CLIP_DISTANCE] = LANES("output.clip0"),
    LANES("output.clip1"),
    [IR_CULL_DISTANCE] = LANES("output.cull0"),
    LANES("output.cull1"),
    [IR_OUTER_LEVEL] = FOUR("edges"),
    [IR_INNER_LEVEL] = TWO("inside"),
    [IR_VERTEX_ID] = TEXT("asint(sv_vertex)"),
    [IR_INSTANCE_ID] = TEXT("asint(sv_instance)"),
    [IR_PRIMITIVE_ID] = TEXT("PRIMITIVE"),
    [IR_GEOMETRY_PRIMITIVE_ID] = TEXT("asint(sv_primitive)"),
    [IR_INVOCATION_ID] = TEXT("asint(sv_invocation)"),
    [IR_SAMPLE_ID] = TEXT("asint(sv_sample)"),
    [IR_COVERAGE_IN] = TEXT("asint(sv_coverage)"),
    [IR_FULLY_COVERED] = TEXT("asint(sv_covered & 1u)"),
    [IR_COVERAGE_OUT] = TEXT("output.coverage"),
    [IR_LAYER] = TEXT("output.layer"),
    [IR_VIEWPORT] = TEXT("output.viewport"),
    [IR_STENCIL] = TEXT("output.stencil"),
};

const struct text_dialect hlsl_dialect = {.language = TEXT_HLSL,
                                          .spellings = spellings,
                                          .names = names,
                                          .colors = text_output_colors,
                                          .types = types,
                                          .splats = splats,
                                          .casts = casts,
                                          .put_operation = hlsl_put_operation,
                                          .inputs = TEXT("input."),
                                          .outputs = TEXT("output.")};

/* A helper at each width. Its text takes the width, and the float and unsigned types. */
#define WIDTHS(text)                                                       \
    {TEXT(text("1", "float", "uint")), TEXT(text("2", "float2", "uint2")), \
     TEXT(text("3", "float3", "uint3")), TEXT(text("4", "float4", "uint4"))}
#define RETURNS(value) ") { return " value "; }\n"
#define OF_1(name, T, value) T " " name "(" T " a" RETURNS(value)
#define OF_2(name, T, value) T " " name "(" T " a, " T " b" RETURNS(value)
#define OF_3(name, T, value) T " " name "(" T " a, " T " b, " T " c" RETURNS(value)

/* A compiler may assume that no float is NaN, so the bits are tested. */
#define IS_NAN "(asuint(a) & 0x7FFFFFFFu) > 0x7F800000u"
#define SELECT(condition, a, b) "select(" condition ", " a ", " b ")"
#define AT_ZERO(name, F, value, bits) \
    OF_1(name, F, SELECT("a == 0.0", "(" F ")asfloat(" bits ")", value))

#define SAT(N, F, U) OF_1("sat" N, F, SELECT(IS_NAN, "(" F ")0", "saturate(a)"))
#define MUL(N, F, U) OF_2("mul" N, F, SELECT("(a == 0.0) | (b == 0.0)", "(" F ")0", "a * b"))
#define CMP(N, F, U) OF_3("cmp" N, F, SELECT("a >= 0.0", "b", "c"))
#define RCP(N, F, U) AT_ZERO("rcp" N, F, "1.0 / a", "(asuint(a) & 0x80000000u) | 0x7F800000u")
#define RSQ(N, F, U) AT_ZERO("rsq" N, F, "rsqrt(a)", "0x7F800000u")
#define LOG(N, F, U) AT_ZERO("lg" N, F, "log2(a)", "0xFF800000u")
#define LEAST(N, F, U) OF_2("least" N, F, SELECT(IS_NAN, "b", "min(a, b)"))
#define GREATEST(N, F, U) OF_2("greatest" N, F, SELECT(IS_NAN, "b", "max(a, b)"))
#define PICK(N, F, U) OF_3("pick" N, U, SELECT("a != 0u", "b", "c"))
#define HIGH(N, F, U) C_HIGH(U, N)

static const struct text helpers[HELPER_COUNT][4] = {
    [HELPER_SAT] = WIDTHS(SAT),     [HELPER_MUL] = WIDTHS(MUL),   [HELPER_DOT] = C_DOTS("float"),
    [HELPER_CMP] = WIDTHS(CMP),     [HELPER_RCP] = WIDTHS(RCP),   [HELPER_RSQ] = WIDTHS(RSQ),
    [HELPER_LOG] = WIDTHS(LOG),     [HELPER_MIN] = WIDTHS(LEAST), [HELPER_MAX] = WIDTHS(GREATEST),
    [HELPER_SELECT] = WIDTHS(PICK), [HELPER_HIGH] = WIDTHS(HIGH),
};

void hlsl_write_helpers(const struct hlsl_printer *hlsl) {
    const struct text_printer *printer = &hlsl->text;
    /* HLSL 2021 has select(), and earlier versions apply ?: to each component. */
    if (printer->helpers)
        text_end_line(printer, PUT(text_begin_line(printer),
                                   "#if __HLSL_VERSION < 2021\n"
                                   "#define select(condition, a, b) ((condition) ? (a) : (b))\n"
                                   "#endif\n"));
    text_write_helpers(printer, helpers, printer->helpers);
    /* EvaluateAttributeSnapped() overwrites other values in fxc, unless all of its result is used.
     */
    if (hlsl->snaps_inputs)
        text_end_line(printer,
                      PUT(text_begin_line(printer),
                          "float4 use_all_components(float4 a) {\n    uint4 b = asuint(a);\n"
                          "    return asfloat(b | ((b.x | b.y | b.z | b.w) & " TEXT_ZERO
                          "));\n}\n"));
    if (printer->program->needed_features & IR_FEATURE(DOUBLES))
        text_end_line(
            printer,
            PUT(text_begin_line(printer),
                "double joined(uint2 a) { return asdouble(a.x, a.y); }\n"
                "uint2 halves(double a) { uint x, y; asuint(a, x, y); return uint2(x, y); }\n"));
}
