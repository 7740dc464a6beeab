#include "tgsi/format/names.h"

#define FORMAT(id) [SLUICE_TGSI_FORMAT_##id] = TEXT(#id)

/* clang-format off */
static const struct word processors[] = {
    TEXT("FRAG"), TEXT("VERT"), TEXT("GEOM"), TEXT("TESS_CTRL"), TEXT("TESS_EVAL"), TEXT("COMP")
};

static const struct word files[] = {
    TEXT("NULL"), TEXT("CONST"), TEXT("IN"), TEXT("OUT"), TEXT("TEMP"), TEXT("SAMP"), TEXT("ADDR"),
    TEXT("IMM"), TEXT("PRED"), TEXT("SV"), TEXT("IMAGE"), TEXT("SVIEW"), TEXT("BUFFER"),
    TEXT("MEMORY"), TEXT("HWATOMIC")
};

static const struct word semantics[] = {
    TEXT("POSITION"), TEXT("COLOR"), TEXT("BCOLOR"), TEXT("FOG"), TEXT("PSIZE"), TEXT("GENERIC"),
    TEXT("NORMAL"), TEXT("FACE"), TEXT("EDGEFLAG"), TEXT("PRIM_ID"), TEXT("INSTANCEID"),
    TEXT("VERTEXID"), TEXT("STENCIL"), TEXT("CLIPDIST"), TEXT("CLIPVERTEX"), TEXT("GRID_SIZE"),
    TEXT("BLOCK_ID"), TEXT("BLOCK_SIZE"), TEXT("THREAD_ID"), TEXT("TEXCOORD"), TEXT("PCOORD"),
    TEXT("VIEWPORT_INDEX"), TEXT("LAYER"), TEXT("CULLDIST"), TEXT("SAMPLEID"), TEXT("SAMPLEPOS"),
    TEXT("SAMPLEMASK"), TEXT("INVOCATIONID"), TEXT("VERTEXID_NOBASE"), TEXT("BASEVERTEX"),
    TEXT("PATCH"), TEXT("TESSCOORD"), TEXT("TESSOUTER"), TEXT("TESSINNER"), TEXT("VERTICESIN"),
    TEXT("HELPER_INVOCATION")
};

static const struct word interpolations[] = {
    TEXT("CONSTANT"), TEXT("LINEAR"), TEXT("PERSPECTIVE"), TEXT("COLOR")
};

static const struct word locations[] = {
    TEXT("CENTER"), TEXT("CENTROID"), TEXT("SAMPLE")
};

static const struct word targets[] = {
    TEXT("BUFFER"), TEXT("1D"), TEXT("2D"), TEXT("3D"), TEXT("CUBE"), TEXT("RECT"),
    TEXT("SHADOW1D"), TEXT("SHADOW2D"), TEXT("SHADOWRECT"), TEXT("1D_ARRAY"), TEXT("2D_ARRAY"),
    TEXT("SHADOW1D_ARRAY"), TEXT("SHADOW2D_ARRAY"), TEXT("SHADOWCUBE"), TEXT("2D_MSAA"),
    TEXT("2D_ARRAY_MSAA"), TEXT("CUBEARRAY"), TEXT("SHADOWCUBEARRAY"), TEXT("UNKNOWN")
};

static const struct word return_types[] = {
    TEXT("UNORM"), TEXT("SNORM"), TEXT("SINT"), TEXT("UINT"), TEXT("FLOAT")
};

static const struct word memory_types[] = {
    TEXT("GLOBAL"), TEXT("SHARED"), TEXT("PRIVATE"), TEXT("INPUT")
};

static const struct word qualifiers[] = {
    TEXT("COHERENT"), TEXT("RESTRICT"), TEXT("VOLATILE")
};

static const struct word data_types[] = {
    TEXT("FLT32"), TEXT("UINT32"), TEXT("INT32"), TEXT("FLT64"), TEXT("UINT64"), TEXT("INT64")
};

static const struct word properties[] = {
    TEXT("GS_INPUT_PRIMITIVE"), TEXT("GS_OUTPUT_PRIMITIVE"), TEXT("GS_MAX_OUTPUT_VERTICES"),
    TEXT("FS_COORD_ORIGIN"), TEXT("FS_COORD_PIXEL_CENTER"), TEXT("FS_COLOR0_WRITES_ALL_CBUFS"),
    TEXT("FS_DEPTH_LAYOUT"), TEXT("VS_PROHIBIT_UCPS"), TEXT("GS_INVOCATIONS"),
    TEXT("VS_WINDOW_SPACE_POSITION"), TEXT("TCS_VERTICES_OUT"), TEXT("TES_PRIM_MODE"),
    TEXT("TES_SPACING"), TEXT("TES_VERTEX_ORDER_CW"), TEXT("TES_POINT_MODE"),
    TEXT("NUM_CLIPDIST_ENABLED"), TEXT("NUM_CULLDIST_ENABLED"), TEXT("FS_EARLY_DEPTH_STENCIL"),
    TEXT("FS_POST_DEPTH_COVERAGE"), TEXT("NEXT_SHADER"), TEXT("CS_FIXED_BLOCK_WIDTH"),
    TEXT("CS_FIXED_BLOCK_HEIGHT"), TEXT("CS_FIXED_BLOCK_DEPTH"), TEXT("MUL_ZERO_WINS"),
    TEXT("VS_BLIT_SGPRS_AMD"), TEXT("CS_USER_DATA_COMPONENTS_AMD"), TEXT("LAYER_VIEWPORT_RELATIVE"),
    TEXT("FS_BLEND_EQUATION_ADVANCED"), TEXT("SEPARABLE_PROGRAM")
};

static const struct word primitives[] = {
    TEXT("POINTS"), TEXT("LINES"), TEXT("LINE_LOOP"), TEXT("LINE_STRIP"), TEXT("TRIANGLES"),
    TEXT("TRIANGLE_STRIP"), TEXT("TRIANGLE_FAN"), TEXT("QUADS"), TEXT("QUAD_STRIP"),
    TEXT("POLYGON"), TEXT("LINES_ADJACENCY"), TEXT("LINE_STRIP_ADJACENCY"),
    TEXT("TRIANGLES_ADJACENCY"), TEXT("TRIANGLE_STRIP_ADJACENCY"), TEXT("PATCHES")
};

static const struct word origins[] = {
    TEXT("UPPER_LEFT"), TEXT("LOWER_LEFT")
};

static const struct word pixel_centers[] = {
    TEXT("HALF_INTEGER"), TEXT("INTEGER")
};

static const struct word formats[] = {
    FORMAT(NONE), FORMAT(B8G8R8A8_UNORM), FORMAT(R10G10B10A2_UNORM), FORMAT(R32_FLOAT),
    FORMAT(R32G32_FLOAT), FORMAT(R32G32B32A32_FLOAT), FORMAT(R16_UNORM), FORMAT(R16G16_UNORM),
    FORMAT(R16G16B16A16_UNORM), FORMAT(R16_SNORM), FORMAT(R16G16_SNORM), FORMAT(R16G16B16A16_SNORM),
    FORMAT(R8_UNORM), FORMAT(R8G8_UNORM), FORMAT(R8G8B8A8_UNORM), FORMAT(R8_SNORM),
    FORMAT(R8G8_SNORM), FORMAT(R8G8B8A8_SNORM), FORMAT(R16_FLOAT), FORMAT(R16G16_FLOAT),
    FORMAT(R16G16B16A16_FLOAT), FORMAT(R11G11B10_FLOAT), FORMAT(R8_UINT), FORMAT(R8G8_UINT),
    FORMAT(R8G8B8A8_UINT), FORMAT(R8_SINT), FORMAT(R8G8_SINT), FORMAT(R8G8B8A8_SINT),
    FORMAT(R16_UINT), FORMAT(R16G16_UINT), FORMAT(R16G16B16A16_UINT), FORMAT(R16_SINT),
    FORMAT(R16G16_SINT), FORMAT(R16G16B16A16_SINT), FORMAT(R32_UINT), FORMAT(R32G32_UINT),
    FORMAT(R32G32B32A32_UINT), FORMAT(R32_SINT), FORMAT(R32G32_SINT), FORMAT(R32G32B32A32_SINT),
    FORMAT(R10G10B10A2_UINT)
};
/* clang-format on */

const struct tgsi_names tgsi_processors = {processors, COUNT_OF(processors)};
const struct tgsi_names tgsi_files = {files, COUNT_OF(files)};
const struct tgsi_names tgsi_semantics = {semantics, COUNT_OF(semantics)};
const struct tgsi_names tgsi_interpolations = {interpolations, COUNT_OF(interpolations)};
const struct tgsi_names tgsi_locations = {locations, COUNT_OF(locations)};
const struct tgsi_names tgsi_targets = {targets, COUNT_OF(targets)};
const struct tgsi_names tgsi_return_types = {return_types, COUNT_OF(return_types)};
const struct tgsi_names tgsi_memory_types = {memory_types, COUNT_OF(memory_types)};
const struct tgsi_names tgsi_qualifiers = {qualifiers, COUNT_OF(qualifiers)};
const struct tgsi_names tgsi_data_types = {data_types, COUNT_OF(data_types)};
const struct tgsi_names tgsi_properties = {properties, COUNT_OF(properties)};
const struct tgsi_names tgsi_primitives = {primitives, COUNT_OF(primitives)};
const struct tgsi_names tgsi_origins = {origins, COUNT_OF(origins)};
const struct tgsi_names tgsi_pixel_centers = {pixel_centers, COUNT_OF(pixel_centers)};
const struct tgsi_names tgsi_formats = {formats, COUNT_OF(formats)};

const struct tgsi_names *tgsi_property_values(uint32_t property) {
    switch (property) {
    case SLUICE_TGSI_PROPERTY_GS_INPUT_PRIMITIVE:
    case SLUICE_TGSI_PROPERTY_GS_OUTPUT_PRIMITIVE:
        return &tgsi_primitives;
    case SLUICE_TGSI_PROPERTY_FS_COORD_ORIGIN:
        return &tgsi_origins;
    case SLUICE_TGSI_PROPERTY_FS_COORD_PIXEL_CENTER:
        return &tgsi_pixel_centers;
    case SLUICE_TGSI_PROPERTY_NEXT_SHADER:
        return &tgsi_processors;
    default:
        return nullptr;
    }
}
