#include "d3d9/assembly/names.h"

#define ANYWHERE (VS_ANY | PS_ANY)
#define NUMBERED(name, models, type) {TEXT(name), models, type, true, 0}
#define SINGLE(name, type, index) {TEXT(name), ANYWHERE, type, false, index}

const struct asm_register_name asm_register_names[ASM_NAME_COUNT] = {
    [D3D9_TEMP] = NUMBERED("r", ANYWHERE, D3D9_TEMP),
    [D3D9_INPUT] = NUMBERED("v", ANYWHERE, D3D9_INPUT),
    [D3D9_CONST] = NUMBERED("c", ANYWHERE, D3D9_CONST),
    [D3D9_ADDRESS] = NUMBERED("a", VS_ANY, D3D9_ADDRESS),
    [D3D9_ATTROUT] = NUMBERED("oD", ANYWHERE, D3D9_ATTROUT),
    [D3D9_OUTPUT] = NUMBERED("oT", VS_ANY & ~VS_3_0, D3D9_OUTPUT),
    [D3D9_CONSTINT] = NUMBERED("i", ANYWHERE, D3D9_CONSTINT),
    [D3D9_COLOROUT] = NUMBERED("oC", ANYWHERE, D3D9_COLOROUT),
    [D3D9_DEPTHOUT] = SINGLE("oDepth", D3D9_DEPTHOUT, 0),
    [D3D9_SAMPLER] = NUMBERED("s", ANYWHERE, D3D9_SAMPLER),
    [D3D9_CONSTBOOL] = NUMBERED("b", ANYWHERE, D3D9_CONSTBOOL),
    [D3D9_LOOP] = SINGLE("aL", D3D9_LOOP, 0),
    [D3D9_LABEL] = NUMBERED("l", ANYWHERE, D3D9_LABEL),
    [D3D9_PREDICATE] = NUMBERED("p", ANYWHERE, D3D9_PREDICATE),
    [ASM_NAME_TEXTURE] = NUMBERED("t", PS_ANY, D3D9_TEXTURE),
    [ASM_NAME_OUTPUT_3] = NUMBERED("o", VS_3_0, D3D9_OUTPUT),
    [ASM_NAME_RASTOUT + D3D9_OPOS] = SINGLE("oPos", D3D9_RASTOUT, D3D9_OPOS),
    [ASM_NAME_RASTOUT + D3D9_OFOG] = SINGLE("oFog", D3D9_RASTOUT, D3D9_OFOG),
    [ASM_NAME_RASTOUT + D3D9_OPTS] = SINGLE("oPts", D3D9_RASTOUT, D3D9_OPTS),
    [ASM_NAME_MISC + D3D9_VPOS] = SINGLE("vPos", D3D9_MISC, D3D9_VPOS),
    [ASM_NAME_MISC + D3D9_VFACE] = SINGLE("vFace", D3D9_MISC, D3D9_VFACE),
};

const struct word asm_precisions[3] = {TEXT(""), TEXT("min16f"), TEXT("min2_8f")};

const struct word asm_comparisons[8] = {
    [D3D9_GT] = TEXT("_gt"), [D3D9_EQ] = TEXT("_eq"), [D3D9_GE] = TEXT("_ge"),
    [D3D9_LT] = TEXT("_lt"), [D3D9_NE] = TEXT("_ne"), [D3D9_LE] = TEXT("_le"),
};

const struct word asm_shifts[16] = {
    [1] = TEXT("_x2"),  [2] = TEXT("_x4"),  [3] = TEXT("_x8"),
    [15] = TEXT("_d2"), [14] = TEXT("_d4"), [13] = TEXT("_d8"),
};

const struct word asm_usages[SLUICE_USAGE_COUNT] = {
    TEXT("_position"),   TEXT("_blendweight"), TEXT("_blendindices"), TEXT("_normal"),
    TEXT("_psize"),      TEXT("_texcoord"),    TEXT("_tangent"),      TEXT("_binormal"),
    TEXT("_tessfactor"), TEXT("_positiont"),   TEXT("_color"),        TEXT("_fog"),
    TEXT("_depth"),      TEXT("_sample"),
};

const struct word asm_sampler_types[8] = {
    [D3D9_SAMPLER_2D] = TEXT("_2d"),
    [D3D9_SAMPLER_CUBE] = TEXT("_cube"),
    [D3D9_SAMPLER_VOLUME] = TEXT("_volume"),
};

const struct word asm_result_flags[3] = {TEXT("_sat"), TEXT("_pp"), TEXT("_centroid")};

const struct asm_modifier_name asm_modifiers[D3D9_MOD_NOT + 1] = {
    [D3D9_MOD_NEGATE] = {TEXT("-"), TEXT("")},
    [D3D9_MOD_BIAS] = {TEXT(""), TEXT("_bias")},
    [D3D9_MOD_BIAS_NEGATE] = {TEXT("-"), TEXT("_bias")},
    [D3D9_MOD_BX2] = {TEXT(""), TEXT("_bx2")},
    [D3D9_MOD_BX2_NEGATE] = {TEXT("-"), TEXT("_bx2")},
    [D3D9_MOD_COMPLEMENT] = {TEXT("1-"), TEXT("")},
    [D3D9_MOD_X2] = {TEXT(""), TEXT("_x2")},
    [D3D9_MOD_X2_NEGATE] = {TEXT("-"), TEXT("_x2")},
    [D3D9_MOD_DZ] = {TEXT(""), TEXT("_dz")},
    [D3D9_MOD_DW] = {TEXT(""), TEXT("_dw")},
    [D3D9_MOD_ABS] = {TEXT(""), TEXT("_abs")},
    [D3D9_MOD_ABS_NEGATE] = {TEXT("-"), TEXT("_abs")},
    [D3D9_MOD_NOT] = {TEXT("!"), TEXT("")},
};
