/* How GLSL spells the IR. */
#include "emit/text/glsl.h"
#include "emit/text/spellings.h"

#define CONVERSION(scalar, prefix) \
    .open = {TEXT(scalar "("), TEXT(prefix "2("), TEXT(prefix "3("), TEXT(prefix "4(")}, CALL_1
#define FLOAT_FLAG(name) COMPARE("float", "vec", "", name)
#define FLOAT_MASK(name) COMPARE("-uint", "-uvec", "", name)
#define MASK(function, symbol)                                                           \
    .open = {TEXT("-uint("), TEXT("-uvec2(" function "("), TEXT("-uvec3(" function "("), \
             TEXT("-uvec4(" function "(")},                                              \
    .after = {{TEXT(symbol), TEXT(")")}, {TEXT(", "), TEXT("))")}}

static const struct text_spelling spellings[IR_ARITHMETIC_COUNT] = {
    COMMON_SPELLINGS,
    PLAIN_SPELLINGS,
    C_SPELLINGS,
    [IR_FRACT] = {SAME_4("fract("), CALL_1},
    [IR_ROUND] = {HELPER("round", HELPER_BIT(HELPER_ROUND)), CALL_1},
    [IR_SIGN] = {SAME_4("sign("), CALL_1},
    [IR_RSQ] = {SAME_4("inversesqrt("), CALL_1},
    [IR_SLT] = {FLOAT_FLAG("lt")},
    [IR_SGE] = {FLOAT_FLAG("ge")},
    [IR_SEQ] = {FLOAT_FLAG("eq")},
    [IR_SNE] = {COMPARE("1.0 - float", "1.0 - vec", "", "eq")},
    [IR_DDX] = {SAME_4("dFdx("), CALL_1},
    [IR_DDY] = {SAME_4("dFdy("), CALL_1},
    [IR_TO_INT] = {CONVERSION("int", "ivec")},
    [IR_TO_FLOAT] = {CONVERSION("float", "vec")},
    [IR_DDX_FINE] = {SAME_4("dFdxFine("), CALL_1},
    [IR_DDY_FINE] = {SAME_4("dFdyFine("), CALL_1},
    [IR_TO_UINT] = {CONVERSION("uint", "uvec")},
    [IR_U_TO_FLOAT] = {CONVERSION("float", "vec")},
    [IR_BIT_COUNT] = {SAME_4("bitCount("), CALL_1},
    [IR_REVERSE] = {SAME_4("bitfieldReverse("), CALL_1},
    [IR_LOWEST] = {SAME_4("findLSB("), CALL_1},
    [IR_HIGHEST] = {SAME_4("findMSB("), CALL_1},
    [IR_FEQ] = {FLOAT_MASK("eq")},
    [IR_FNE] = {COMPARE("~-uint", "~-uvec", "", "eq")},
    [IR_FLT] = {FLOAT_MASK("lt")},
    [IR_FGE] = {FLOAT_MASK("ge")},
    [IR_IEQ] = {MASK("equal", " == ")},
    [IR_INE] = {MASK("notEqual", " != ")},
    [IR_ILT] = {MASK("lessThan", " < ")},
    [IR_IGE] = {MASK("greaterThanEqual", " >= ")},
    [IR_ULT] = {MASK("lessThan", " < ")},
    [IR_UGE] = {MASK("greaterThanEqual", " >= ")},
};

static const struct word types[][4] = {
    [IR_FLOAT] = {TEXT("float"), TEXT("vec2"), TEXT("vec3"), TEXT("vec4")},
    [IR_INT] = {TEXT("int"), TEXT("ivec2"), TEXT("ivec3"), TEXT("ivec4")},
    [IR_UINT] = {TEXT("uint"), TEXT("uvec2"), TEXT("uvec3"), TEXT("uvec4")},
};

#define CONSTRUCTOR(scalar, prefix) \
    {TEXT(scalar "("), TEXT(prefix "2("), TEXT(prefix "3("), TEXT(prefix "4(")}

static const struct word splats[][4] = {[IR_FLOAT] = CONSTRUCTOR("float", "vec"),
                                        [IR_INT] = CONSTRUCTOR("int", "ivec"),
                                        [IR_UINT] = CONSTRUCTOR("uint", "uvec")};

static const struct word casts[IR_ANY][IR_ANY][4] = {
    [IR_FLOAT] = {[IR_INT] = CAST("floatBitsToInt("), [IR_UINT] = CAST("floatBitsToUint(")},
    [IR_INT] = {[IR_FLOAT] = CAST("intBitsToFloat("), [IR_UINT] = CONSTRUCTOR("uint", "uvec")},
    [IR_UINT] = {[IR_FLOAT] = CAST("uintBitsToFloat("),
                 [IR_INT] = CONSTRUCTOR("int", "ivec"),
                 [IR_DOUBLE] = CAST("packDouble2x32(")},
    [IR_DOUBLE] = {[IR_UINT] = CAST("unpackDouble2x32(")},
};

#define NAMES(depth)                                                                             \
    [IR_POSITION] = TEXT("gl_Position"), [IR_FRAGMENT_POSITION] = TEXT("gl_FragCoord"),          \
    [IR_POINT_COORDINATES] = TEXT("gl_PointCoord"), [IR_DOMAIN_POINT] = TEXT("gl_TessCoord"),    \
    COMMON_NAMES, [IR_THREAD_ID] = TEXT("gl_GlobalInvocationID"),                                \
    [IR_GROUP_ID] = TEXT("gl_WorkGroupID"), [IR_THREAD_IN_GROUP] = TEXT("gl_LocalInvocationID"), \
    [IR_THREAD_INDEX] = TEXT("gl_LocalInvocationIndex"), [IR_POINT_SIZE] = TEXT("gl_PointSize"), \
    [IR_FACE] = TEXT("(gl_FrontFacing ? 1.0 : -1.0)"), [IR_DEPTH] = TEXT(depth),                 \
    [IR_DEPTH_NEAR] = TEXT("gl_DepthRange.near"), [IR_DEPTH_FAR] = TEXT("gl_DepthRange.far"),    \
    [IR_VERTEX_ID] = TEXT("gl_VertexID"), [IR_INSTANCE_ID] = TEXT("gl_InstanceID"),              \
    [IR_PRIMITIVE_ID] = TEXT("gl_PrimitiveID"),                                                  \
    [IR_GEOMETRY_PRIMITIVE_ID] = TEXT("gl_PrimitiveIDIn"),                                       \
    [IR_INVOCATION_ID] = TEXT("gl_InvocationID"), [IR_SAMPLE_ID] = TEXT("gl_SampleID"),          \
    [IR_COVERAGE_IN] = TEXT("gl_SampleMaskIn[0]"), [IR_COVERAGE_OUT] = TEXT("gl_SampleMask[0]"), \
    [IR_LAYER] = TEXT("gl_Layer"), [IR_VIEWPORT] = TEXT("gl_ViewportIndex"),                     \
    [IR_STENCIL] = TEXT("gl_FragStencilRefARB"), [IR_CLIP_DISTANCE] = EIGHT("gl_ClipDistance"),  \
    [IR_CULL_DISTANCE] = EIGHT("gl_CullDistance"), [IR_OUTER_LEVEL] = FOUR("gl_TessLevelOuter"), \
    [IR_INNER_LEVEL] = TWO("gl_TessLevelInner")

static const struct word names[IR_NAME_COUNT] = {NAMES("gl_FragDepth")};
static const struct word names_es_100[IR_NAME_COUNT] = {NAMES("gl_FragDepthEXT")};

/* gl_FragData serves until there are explicit locations, so that a host never binds outputs. */
static const struct word built_in_colors[IR_COLORS] = {
    TEXT("gl_FragData[0]"), TEXT("gl_FragData[1]"), TEXT("gl_FragData[2]"), TEXT("gl_FragData[3]")};
static const struct word declared_colors[IR_COLORS] = {TEXT("out_color0"), TEXT("out_color1"),
                                                       TEXT("out_color2"), TEXT("out_color3")};

#define DIALECT(variables, color_names) \
    {.language = TEXT_GLSL,             \
     .spellings = spellings,            \
     .names = (variables),              \
     .colors = (color_names),           \
     .types = types,                    \
     .splats = splats,                  \
     .casts = casts,                    \
     .put_operation = glsl_put_operation}

const struct text_dialect *glsl_dialect(struct glsl_version version) {
    static const struct text_dialect es_100 = DIALECT(names_es_100, built_in_colors);
    static const struct text_dialect from_120 = DIALECT(names, built_in_colors);
    static const struct text_dialect from_330 = DIALECT(names, declared_colors);
    if (glsl_at_least(version, 330, 300))
        return &from_330;
    return version.es ? &es_100 : &from_120;
}
