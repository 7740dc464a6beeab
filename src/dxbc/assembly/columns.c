#include "dxbc/assembly/columns.h"

const struct word dxbc_table_headings[] = {TEXT("Input signature:"), TEXT("Output signature:"),
                                           TEXT("Patch Constant signature:")};

#define ROW(name, column, value, type, own_register) \
    {TEXT(name), TEXT(column), value, SLUICE_COMPONENT_##type, DXBC_##own_register}

const struct dxbc_semantic dxbc_semantics[] = {
    ROW("TEXCOORD", "NONE", 0, FLOAT, TEMP),
    ROW("SV_Position", "POS", 1, FLOAT, TEMP),
    ROW("SV_ClipDistance", "CLIPDST", 2, FLOAT, TEMP),
    ROW("SV_CullDistance", "CULLDST", 3, FLOAT, TEMP),
    ROW("SV_RenderTargetArrayIndex", "RTINDEX", 4, UINT, TEMP),
    ROW("SV_ViewportArrayIndex", "VPINDEX", 5, UINT, TEMP),
    ROW("SV_VertexID", "VERTID", 6, UINT, TEMP),
    ROW("SV_PrimitiveID", "PRIMID", 7, UINT, PRIMITIVE_ID),
    ROW("SV_InstanceID", "INSTID", 8, UINT, TEMP),
    ROW("SV_IsFrontFace", "FFACE", 9, UINT, TEMP),
    ROW("SV_SampleIndex", "SAMPLE", 10, UINT, TEMP),
    ROW("SV_TessFactor", "QUADEDGE", 11, FLOAT, TEMP),
    ROW("SV_InsideTessFactor", "QUADINT", 12, FLOAT, TEMP),
    ROW("SV_TessFactor", "TRIEDGE", 13, FLOAT, TEMP),
    ROW("SV_InsideTessFactor", "TRIINT", 14, FLOAT, TEMP),
    ROW("SV_TessFactor", "LINEDET", 15, FLOAT, TEMP),
    ROW("SV_TessFactor", "LINEDEN", 16, FLOAT, TEMP),
    ROW("SV_Target", "TARGET", 64, FLOAT, TEMP),
    ROW("SV_Depth", "DEPTH", 65, FLOAT, DEPTH),
    ROW("SV_Coverage", "COVERAGE", 66, UINT, COVERAGE_OUT),
    ROW("SV_DepthGreaterEqual", "DEPTHGE", 67, FLOAT, DEPTH_GREATER_EQUAL),
    ROW("SV_DepthLessEqual", "DEPTHLE", 68, FLOAT, DEPTH_LESS_EQUAL),
    ROW("SV_StencilRef", "STENCILREF", 69, UINT, STENCIL_REFERENCE),
    ROW("SV_InnerCoverage", "INNERCOV", 70, UINT, INNER_COVERAGE),
};

const struct dxbc_format dxbc_formats[] = {
    {TEXT("unknown"), 0, 0},
    {TEXT("uint"), SLUICE_COMPONENT_UINT, 0},
    {TEXT("int"), SLUICE_COMPONENT_SINT, 0},
    {TEXT("float"), SLUICE_COMPONENT_FLOAT, 0},
    {TEXT("min16f"), SLUICE_COMPONENT_FLOAT, 1},
    {TEXT("min2_8f"), SLUICE_COMPONENT_FLOAT, 2},
    {TEXT("min16i"), SLUICE_COMPONENT_SINT, 4},
    {TEXT("min16u"), SLUICE_COMPONENT_UINT, 5},
};
