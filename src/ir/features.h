/* What a target may be unable to express. */
#ifndef SLUICE_IR_FEATURES_H
#define SLUICE_IR_FEATURES_H

#include <stdint.h>

/* Each row has the words for a refusal, and profiles that have the feature. */
/* clang-format off */

/* In the order of the SLUICE_EXTENSION_* bits. */
#define IR_EXTENSION_FEATURES(X)                                                                   \
    X(DERIVATIVES,      "derivatives",                                  "essl300 and glsl330")     \
    X(DRAW_BUFFERS,     "several render targets",                       "essl300 and glsl330")     \
    X(FRAG_DEPTH,       "depth output",                                 "essl300 and glsl330")     \
    X(TEXTURE_3D,       "volume textures",                              "essl300 and glsl330")     \
    X(TEXTURE_LOD,      "an explicit level or gradient in a pixel shader", "essl300 and glsl330")  \
    X(BIT_ENCODING,     "integer, bit or comparison instructions",      "essl300 and glsl330")     \
    X(LOCATIONS,        "integer render targets",                       "essl300 and glsl330")     \
    X(SEPARATE_SHADERS, "locations on varyings",                        "essl310 and glsl410")     \
    X(BINDINGS,         "explicit bindings",                            "essl310 and glsl420")     \
    X(GATHER,           "gathering",                                    "essl310 and glsl400")     \
    X(CUBE_ARRAYS,      "cube map arrays",                              "essl320 and glsl400")     \
    X(SAMPLE_SHADING,   "sample indices and masks",                     "essl320 and glsl400")     \
    X(GEOMETRY,         "geometry shaders",                             "essl320 and glsl330")     \
    X(TESSELLATION,     "tessellation",                                 "essl320 and glsl400")     \
    X(COMPUTE,          "compute shaders",                              "essl310 and glsl430")     \
    X(STORAGE_BUFFERS,  "raw or structured buffers",                    "essl310 and glsl430")     \
    X(IMAGE_ATOMICS,    "atomic operations on typed views",             "essl320 and glsl420")     \
    X(TEXTURE_BUFFERS,  "typed buffers",                                "essl320 and glsl330")     \
    X(CLIP_DISTANCE,    "clip distances",                               "glsl330")                 \
    X(CULL_DISTANCE,    "cull distances",                               "glsl450")                 \
    X(FINE_DERIVATIVES, "fine derivatives",                             "glsl450")                 \
    X(VERTEX_LAYER,     "a layer or viewport before the geometry stage",                           \
                                                                     "glsl450 with VERTEX_LAYER")  \
    X(VIEWPORT_ARRAY,   "a viewport index",                             "glsl410")                 \
    X(STENCIL_EXPORT,   "a stencil reference output",                                              \
                                                                   "glsl450 with STENCIL_EXPORT")  \
    X(INTERLOCK,        "rasterizer-ordered views",                     "glsl450 with INTERLOCK")  \
    X(SHADOW_LOD,       "sample_c_lz on a cube map array",              "glsl450 with SHADOW_LOD") \
    X(NOPERSPECTIVE,    "interpolation without perspective",            "glsl330")                 \
    X(DEMOTE,           "",                                             "")                        \
    X(DESCRIPTOR_INDEXING, "a divergent index into more than 80 bindings",                         \
                                                                "spirv with DESCRIPTOR_INDEXING")  \
    X(SPARSE,           "tiled-resource feedback",                      "spirv with SPARSE")       \
    X(INNER_COVERAGE,   "inner coverage",                          "spirv with INNER_COVERAGE")    \
    X(DUAL_SOURCE,      "dual-source blending",                         "glsl330")                 \
    X(PRIMITIVE_ID,     "a pixel's primitive number",                   "essl320 and glsl330")     \
    X(CAPTURES,         "stream output",                                "essl300 and glsl330")     \
    X(DOUBLES,          "doubles",                                      "glsl400")                 \
    X(IMAGE_ARRAYS,     "", "")                                                                    \
    X(FLOAT_CONTROLS,   "", "")

#define IR_CORE_FEATURES(X)                                                                        \
    X(VOLUME_LOD,       "an explicit level or gradient on a volume texture in a pixel shader",     \
                                                                        "essl300 and glsl330")     \
    X(SHADOWS,          "shadow samplers",                              "essl300 and glsl330")     \
    X(CENTROID,         "centroid interpolation",                       "essl300 and glsl330")     \
    X(FLAT,             "flat shading",                                 "essl300 and glsl330")     \
    X(INTEGER_ATTRIBUTES, "integer attributes",                         "essl300 and glsl330")     \
    X(UNIFORM_BLOCKS,   "uniform blocks",                               "essl300 and glsl330")     \
    X(TEXTURE_1D,       "1D textures",                                  "glsl330")                 \
    X(MULTISAMPLING,    "multisampled textures",                        "essl310 and glsl330")     \
    X(MULTISAMPLED_ARRAYS, "arrays of multisampled textures",           "essl320 and glsl330")     \
    X(IMAGES,           "typed unordered access views",                 "essl310 and glsl430")     \
    X(ANY_IMAGE_FORMAT, "this format, or both reading and writing it",  "glsl430")                 \
    X(EARLY_DEPTH,      "a forced early depth test",                    "essl310 and glsl420")     \
    X(BIT_SCANS,        "counting, finding or reversing bits",          "essl310 and glsl400")     \
    X(FULL_GATHER,      "gathering with a channel or a comparison",     "essl310 and glsl400")     \
    X(GATHER_OFFSETS,   "gathering with a computed offset",             "essl320 and glsl400")     \
    X(PRECISE,          "precise results",                              "essl320 and glsl400")     \
    X(INTERPOLATION,    "per-sample interpolation or input coverage",   "essl320 and glsl400")     \
    X(INSTANCING,       "geometry shader instances",                    "essl320 and glsl400")     \
    X(STREAMS,          "several output streams",                       "glsl400")                 \
    X(EVALUATION,       "the eval instructions",                        "essl320 and glsl400")     \
    X(POINTS,           "point sizes or sprites",                       "any GLSL, and spirv")     \
    X(QUERY_LOD,        "the lod instruction",                          "glsl400")                 \
    /* The IR does without these. */                                                               \
    X(NAMES,            "", "") /* GLSL: plain and built-in uniforms; varyings match by name. */   \
    X(LATE_POINT_SIZE,  "", "")                                                                    \
    X(PIXEL_INDEXING,   "", "")                                                                    \
    X(QUERY_LEVELS,     "", "")                                                                    \
    X(QUERY_SAMPLES,    "", "")
/* clang-format on */

#define AS_ENUM(id, what, who) IR_HAS_##id,
enum ir_feature { IR_EXTENSION_FEATURES(AS_ENUM) IR_CORE_FEATURES(AS_ENUM) IR_FEATURE_COUNT };
#undef AS_ENUM

enum { IR_EXTENSION_COUNT = IR_HAS_VOLUME_LOD };

static_assert(IR_FEATURE_COUNT <= 64, "a bit for each");

#define IR_FEATURE_BIT(feature) ((uint64_t)1 << (feature))
#define IR_FEATURE(name) IR_FEATURE_BIT(IR_HAS_##name)

#endif
