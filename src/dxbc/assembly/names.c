#include "dxbc/assembly/names.h"

const struct word dxbc_stage_names[] = {TEXT("ps"), TEXT("vs"), TEXT("gs"),
                                        TEXT("hs"), TEXT("ds"), TEXT("cs")};

const struct word dxbc_register_names[] = {
    [DXBC_TEMP] = TEXT("r"),
    [DXBC_INPUT] = TEXT("v"),
    [DXBC_OUTPUT] = TEXT("o"),
    [DXBC_INDEXABLE_TEMP] = TEXT("x"),
    [DXBC_SAMPLER] = TEXT("s"),
    [DXBC_RESOURCE] = TEXT("t"),
    [DXBC_CONSTANT_BUFFER] = TEXT("cb"),
    [DXBC_IMMEDIATE_BUFFER] = TEXT("icb"),
    [DXBC_LABEL] = TEXT("l"),
    [DXBC_PRIMITIVE_ID] = TEXT("vPrim"),
    [DXBC_DEPTH] = TEXT("oDepth"),
    [DXBC_NULL] = TEXT("null"),
    [DXBC_RASTERIZER] = TEXT("rasterizer"),
    [DXBC_COVERAGE_OUT] = TEXT("oMask"),
    [DXBC_STREAM] = TEXT("m"),
    [DXBC_FUNCTION_BODY] = TEXT("fb"),
    [DXBC_FUNCTION_TABLE] = TEXT("ft"),
    [DXBC_INTERFACE] = TEXT("fp"),
    [DXBC_FUNCTION_INPUT] = TEXT("fi"),
    [DXBC_FUNCTION_OUTPUT] = TEXT("fo"),
    [DXBC_CONTROL_POINT_ID] = TEXT("vOutputControlPointID"),
    [DXBC_FORK_INSTANCE_ID] = TEXT("vForkInstanceID"),
    [DXBC_JOIN_INSTANCE_ID] = TEXT("vJoinInstanceID"),
    [DXBC_INPUT_CONTROL_POINT] = TEXT("vicp"),
    [DXBC_OUTPUT_CONTROL_POINT] = TEXT("vocp"),
    [DXBC_PATCH_CONSTANT] = TEXT("vpc"),
    [DXBC_DOMAIN_POINT] = TEXT("vDomain"),
    [DXBC_THIS] = TEXT("this"),
    [DXBC_UAV] = TEXT("u"),
    [DXBC_SHARED] = TEXT("g"),
    [DXBC_THREAD_ID] = TEXT("vThreadID"),
    [DXBC_GROUP_ID] = TEXT("vThreadGroupID"),
    [DXBC_THREAD_IN_GROUP] = TEXT("vThreadIDInGroup"),
    [DXBC_COVERAGE_IN] = TEXT("vCoverage"),
    [DXBC_THREAD_IN_GROUP_FLAT] = TEXT("vThreadIDInGroupFlattened"),
    [DXBC_GS_INSTANCE_ID] = TEXT("vGSInstanceID"),
    [DXBC_DEPTH_GREATER_EQUAL] = TEXT("oDepthGE"),
    [DXBC_DEPTH_LESS_EQUAL] = TEXT("oDepthLE"),
    [DXBC_CYCLE_COUNTER] = TEXT("vCycleCounter"),
    [DXBC_STENCIL_REFERENCE] = TEXT("oStencilRef"),
    [DXBC_INNER_COVERAGE] = TEXT("vInnerCoverage"),
};

const struct word dxbc_precision_names[] = {TEXT("def32"), TEXT("min16f"), TEXT("min2_8f"),
                                            TEXT(""),      TEXT("min16i"), TEXT("min16u")};

const struct word dxbc_dimension_names[] = {
    TEXT("unknown"),          TEXT("buffer"),           TEXT("texture1d"),
    TEXT("texture2d"),        TEXT("texture2dms"),      TEXT("texture3d"),
    TEXT("texturecube"),      TEXT("texture1darray"),   TEXT("texture2darray"),
    TEXT("texture2dmsarray"), TEXT("texturecubearray"), TEXT("raw_buffer"),
    TEXT("structured_buffer")};

const struct word dxbc_return_type_names[] = {
    TEXT("none"),  TEXT("unorm"), TEXT("snorm"),  TEXT("sint"),      TEXT("uint"),
    TEXT("float"), TEXT("mixed"), TEXT("double"), TEXT("continued"), TEXT("unused")};

const struct word dxbc_system_value_names[] = {TEXT("undefined"),
                                               TEXT("position"),
                                               TEXT("clip_distance"),
                                               TEXT("cull_distance"),
                                               TEXT("rendertarget_array_index"),
                                               TEXT("viewport_array_index"),
                                               TEXT("vertex_id"),
                                               TEXT("primitive_id"),
                                               TEXT("instance_id"),
                                               TEXT("is_front_face"),
                                               TEXT("sampleIndex"),
                                               TEXT("finalQuadUeq0EdgeTessFactor"),
                                               TEXT("finalQuadVeq0EdgeTessFactor"),
                                               TEXT("finalQuadUeq1EdgeTessFactor"),
                                               TEXT("finalQuadVeq1EdgeTessFactor"),
                                               TEXT("finalQuadUInsideTessFactor"),
                                               TEXT("finalQuadVInsideTessFactor"),
                                               TEXT("finalTriUeq0EdgeTessFactor"),
                                               TEXT("finalTriVeq0EdgeTessFactor"),
                                               TEXT("finalTriWeq0EdgeTessFactor"),
                                               TEXT("finalTriInsideTessFactor"),
                                               TEXT("finalLineDetailTessFactor"),
                                               TEXT("finalLineDensityTessFactor")};

const struct word dxbc_interpolation_names[] = {TEXT("undefined"),
                                                TEXT("constant"),
                                                TEXT("linear"),
                                                TEXT("linear centroid"),
                                                TEXT("linear noperspective"),
                                                TEXT("linear noperspective centroid"),
                                                TEXT("linear sample"),
                                                TEXT("linear noperspective sample")};

const struct word dxbc_global_flag_names[] = {
    TEXT("refactoringAllowed"),         TEXT("enableDoublePrecisionFloatOps"),
    TEXT("forceEarlyDepthStencil"),     TEXT("enableRawAndStructuredBuffers"),
    TEXT("skipOptimization"),           TEXT("enableMinimumPrecision"),
    TEXT("enable11_1DoubleExtensions"), TEXT("enable11_1ShaderExtensions"),
    TEXT("allResourcesBound")};

struct dxbc_names dxbc_control_names(enum dxbc_op op) {
    static const struct word accesses[] = {TEXT("immediateIndexed"), TEXT("dynamicIndexed")};
    static const struct word modes[] = {TEXT("mode_default"), TEXT("mode_comparison"),
                                        TEXT("mode_mono")};
    static const struct word topologies[] = {[1] = TEXT("pointlist"),
                                             TEXT("linelist"),
                                             TEXT("linestrip"),
                                             TEXT("trianglelist"),
                                             TEXT("trianglestrip")};
    static const struct word primitives[] = {[1] = TEXT("point"),
                                             TEXT("line"),
                                             TEXT("triangle"),
                                             [6] = TEXT("lineadj"),
                                             TEXT("triangleadj")};
    static const struct word domains[] = {
        [1] = TEXT("domain_isoline"), TEXT("domain_tri"), TEXT("domain_quad")};
    static const struct word partitionings[] = {[1] = TEXT("partitioning_integer"),
                                                TEXT("partitioning_pow2"),
                                                TEXT("partitioning_fractional_odd"),
                                                TEXT("partitioning_fractional_even")};
    static const struct word outputs[] = {[1] = TEXT("output_point"),
                                          TEXT("output_line"),
                                          TEXT("output_triangle_cw"),
                                          TEXT("output_triangle_ccw")};
    switch (op) {
    case DXBC_OP_DCL_CONSTANTBUFFER:
        return DXBC_NAMES(accesses);
    case DXBC_OP_DCL_SAMPLER:
        return DXBC_NAMES(modes);
    case DXBC_OP_DCL_OUTPUTTOPOLOGY:
        return DXBC_NAMES(topologies);
    case DXBC_OP_DCL_INPUTPRIMITIVE:
        return DXBC_NAMES(primitives);
    case DXBC_OP_DCL_TESSELLATOR_DOMAIN:
        return DXBC_NAMES(domains);
    case DXBC_OP_DCL_TESSELLATOR_PARTITIONING:
        return DXBC_NAMES(partitionings);
    case DXBC_OP_DCL_TESSELLATOR_OUTPUT_PRIMITIVE:
        return DXBC_NAMES(outputs);
    default:
        return (struct dxbc_names){nullptr, 0};
    }
}

#define CONTROLS(value) ((uint32_t)(value) << DXBC_CONTROLS_SHIFT)
#define FLAG(name, bit) {TEXT(name), bit, bit}
#define SUFFIXES(array) ((struct dxbc_suffixes){array, COUNT_OF(array)})

struct dxbc_suffixes dxbc_suffixes_of(enum dxbc_op op) {
    static const struct dxbc_suffix plain[] = {FLAG("_sat", DXBC_SATURATE)};
    static const struct dxbc_suffix tests[] = {{TEXT("_z"), DXBC_IF_NONZERO, 0},
                                               FLAG("_nz", DXBC_IF_NONZERO)};
    static const struct dxbc_suffix sizes[] = {
        {TEXT("_rcpFloat"), CONTROLS(3), CONTROLS(DXBC_RESINFO_RECIPROCAL)},
        {TEXT("_uint"), CONTROLS(3), CONTROLS(DXBC_RESINFO_UINT)},
        FLAG("_sat", DXBC_SATURATE)};
    static const struct dxbc_suffix samples[] = {FLAG("_uint", CONTROLS(1)),
                                                 FLAG("_sat", DXBC_SATURATE)};
    static const struct dxbc_suffix barriers[] = {
        FLAG("_uglobal", CONTROLS(DXBC_SYNC_UGLOBAL)), FLAG("_ugroup", CONTROLS(DXBC_SYNC_UGROUP)),
        FLAG("_g", CONTROLS(DXBC_SYNC_SHARED)), FLAG("_t", CONTROLS(DXBC_SYNC_THREADS))};
    static const struct dxbc_suffix views[] = {FLAG("_glc", DXBC_GLOBALLY_COHERENT),
                                               FLAG("_rov", DXBC_RASTERIZER_ORDERED),
                                               FLAG("_opc", DXBC_HAS_COUNTER)};
    static const struct dxbc_suffix interfaces[] = {FLAG("_dynamicindexed", CONTROLS(1))};
    switch (op) {
    case DXBC_OP_RESINFO:
        return SUFFIXES(sizes);
    case DXBC_OP_SAMPLEINFO:
        return SUFFIXES(samples);
    case DXBC_OP_SYNC:
        return SUFFIXES(barriers);
    case DXBC_OP_DCL_UAV_TYPED:
    case DXBC_OP_DCL_UAV_RAW:
    case DXBC_OP_DCL_UAV_STRUCTURED:
        return SUFFIXES(views);
    case DXBC_OP_DCL_INTERFACE:
        return SUFFIXES(interfaces);
    default:
        if (dxbc_opcodes[op].kind == DXBC_DECLARATION)
            return (struct dxbc_suffixes){nullptr, 0};
        return dxbc_opcodes[op].kind == DXBC_TEST ? SUFFIXES(tests) : SUFFIXES(plain);
    }
}

const char *dxbc_declaration_form(enum dxbc_op op) {
    static const char forms[][8] = {
        [DXBC_OP_DCL_RESOURCE] = "xrs",
        [DXBC_OP_DCL_CONSTANTBUFFER] = "xb, cs",
        [DXBC_OP_DCL_SAMPLER] = "x, cs",
        [DXBC_OP_DCL_INDEXRANGE] = "x n",
        [DXBC_OP_DCL_OUTPUTTOPOLOGY] = "c",
        [DXBC_OP_DCL_INPUTPRIMITIVE] = "c",
        [DXBC_OP_DCL_MAXOUT] = "n",
        [DXBC_OP_DCL_INPUT] = "x",
        [DXBC_OP_DCL_INPUT_SGV] = "x, v",
        [DXBC_OP_DCL_INPUT_SIV] = "x, v",
        [DXBC_OP_DCL_INPUT_PS] = "i x",
        [DXBC_OP_DCL_INPUT_PS_SGV] = "i x, v",
        [DXBC_OP_DCL_INPUT_PS_SIV] = "i x, v",
        [DXBC_OP_DCL_OUTPUT] = "x",
        [DXBC_OP_DCL_OUTPUT_SGV] = "x, v",
        [DXBC_OP_DCL_OUTPUT_SIV] = "x, v",
        [DXBC_OP_DCL_TEMPS] = "n",
        [DXBC_OP_DCL_INDEXABLE_TEMP] = "X[n], n",
        [DXBC_OP_DCL_GLOBAL_FLAGS] = "g",
        [DXBC_OP_DCL_STREAM] = "x",
        [DXBC_OP_DCL_FUNCTION_BODY] = "B",
        [DXBC_OP_DCL_FUNCTION_TABLE] = "TL",
        [DXBC_OP_DCL_INTERFACE] = "PI",
        [DXBC_OP_DCL_INPUT_CONTROL_POINT_COUNT] = "c",
        [DXBC_OP_DCL_OUTPUT_CONTROL_POINT_COUNT] = "c",
        [DXBC_OP_DCL_TESSELLATOR_DOMAIN] = "c",
        [DXBC_OP_DCL_TESSELLATOR_PARTITIONING] = "c",
        [DXBC_OP_DCL_TESSELLATOR_OUTPUT_PRIMITIVE] = "c",
        [DXBC_OP_DCL_HS_MAX_TESSFACTOR] = "f",
        [DXBC_OP_DCL_HS_FORK_PHASE_INSTANCE_COUNT] = "n",
        [DXBC_OP_DCL_HS_JOIN_PHASE_INSTANCE_COUNT] = "n",
        [DXBC_OP_DCL_THREAD_GROUP] = "n, n, n",
        [DXBC_OP_DCL_UAV_TYPED] = "xrs",
        [DXBC_OP_DCL_UAV_RAW] = "xs",
        [DXBC_OP_DCL_UAV_STRUCTURED] = "x, ns",
        [DXBC_OP_DCL_TGSM_RAW] = "x, n",
        [DXBC_OP_DCL_TGSM_STRUCTURED] = "x, n, n",
        [DXBC_OP_DCL_RESOURCE_RAW] = "xs",
        [DXBC_OP_DCL_RESOURCE_STRUCTURED] = "x, ns",
        [DXBC_OP_DCL_GSINSTANCES] = "n",
    };
    return forms[op];
}

enum dxbc_type dxbc_form_register(char letter) {
    switch (letter) {
    case 'X':
        return DXBC_INDEXABLE_TEMP;
    case 'B':
        return DXBC_FUNCTION_BODY;
    case 'T':
        return DXBC_FUNCTION_TABLE;
    default:
        return DXBC_INTERFACE;
    }
}

static uint32_t all_lanes(char role) {
    return dxbc_role_has_mask(role) ? dxbc_lanes(DXBC_BY_MASK, DXBC_ALL_LANES)
                                    : dxbc_lanes(DXBC_BY_SWIZZLE, DXBC_IN_ORDER);
}

static uint32_t implied_resource_lanes(enum dxbc_op op, char role) {
    bool stores =
        op == DXBC_OP_STORE_UAV_TYPED || op == DXBC_OP_STORE_RAW || op == DXBC_OP_STORE_STRUCTURED;
    return role == 't' || stores ? all_lanes(role) : DXBC_NO_COMPONENTS;
}

/* These are the choices of Microsoft's compiler. */
uint32_t dxbc_implied_lanes(uint32_t version, enum dxbc_op op, char role, enum dxbc_type type) {
    bool declares = role == 'x';
    switch (type) {
    case DXBC_CONSTANT_BUFFER:
        return all_lanes('r');
    case DXBC_SAMPLER:
    case DXBC_RESOURCE:
    case DXBC_UAV:
        if (declares && dxbc_has_ranges(version))
            return all_lanes('r');
        return implied_resource_lanes(op, role);
    case DXBC_SHARED:
    case DXBC_RASTERIZER:
        return implied_resource_lanes(op, role);
    case DXBC_LABEL:
    case DXBC_NULL:
    case DXBC_STREAM:
    case DXBC_FUNCTION_BODY:
    case DXBC_FUNCTION_TABLE:
    case DXBC_INTERFACE:
        return DXBC_NO_COMPONENTS;
    case DXBC_PRIMITIVE_ID:
    case DXBC_COVERAGE_OUT:
    case DXBC_CONTROL_POINT_ID:
    case DXBC_FORK_INSTANCE_ID:
    case DXBC_JOIN_INSTANCE_ID:
    case DXBC_THREAD_IN_GROUP_FLAT:
    case DXBC_GS_INSTANCE_ID:
        return declares ? DXBC_NO_COMPONENTS : DXBC_ONE_COMPONENT;
    case DXBC_DEPTH:
    case DXBC_DEPTH_GREATER_EQUAL:
    case DXBC_DEPTH_LESS_EQUAL:
    case DXBC_STENCIL_REFERENCE:
    case DXBC_COVERAGE_IN:
    case DXBC_INNER_COVERAGE:
        return DXBC_ONE_COMPONENT;
    default:
        return all_lanes(role);
    }
}
