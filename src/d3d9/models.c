#include "d3d9/models.h"

#define VS(major, minor) (0xFFFE0000U | (major) << 8 | (minor))
#define PS(major, minor) (0xFFFF0000U | (major) << 8 | (minor))

/* Where a device capability sets a count, this is the most that any device may offer. */
#define VERTEX(temps, floats) \
    [D3D9_TEMP] = (temps), [D3D9_CONST] = (floats), [D3D9_INPUT] = 16, [D3D9_ADDRESS] = 1
#define NAMED_OUTPUTS [D3D9_RASTOUT] = 3, [D3D9_ATTROUT] = 2, [D3D9_OUTPUT] = 8
#define PIXEL_1(temps, stages) \
    [D3D9_TEMP] = (temps), [D3D9_CONST] = 8, [D3D9_INPUT] = 2, [D3D9_TEXTURE] = (stages)
#define PIXEL(floats)                                                                    \
    [D3D9_TEMP] = 32, [D3D9_CONST] = (floats), [D3D9_SAMPLER] = 16, [D3D9_COLOROUT] = 4, \
    [D3D9_DEPTHOUT] = 1
#define PIXEL_2(floats) PIXEL(floats), [D3D9_INPUT] = 2, [D3D9_TEXTURE] = 8
#define FLOW(constants, labels) \
    [D3D9_CONSTINT] = (constants), [D3D9_CONSTBOOL] = (constants), [D3D9_LABEL] = (labels)
#define COUNTER [D3D9_LOOP] = 1
#define PREDICATE [D3D9_PREDICATE] = 1
#define VERTEX_3(outputs) [D3D9_OUTPUT] = (outputs), [D3D9_SAMPLER] = 4, COUNTER, PREDICATE
#define PIXEL_3(floats) PIXEL(floats), [D3D9_INPUT] = 10, [D3D9_MISC] = 2, COUNTER, PREDICATE

/* clang-format off */
const struct d3d9_model d3d9_models[D3D9_MODEL_COUNT] = {
    {"ps_3_0",  PS(3, 0),   PS_3_0, false, {PIXEL_3(224), FLOW(16, 2048)}},
    {"vs_3_0",  VS(3, 0),   VS_3_0, false, {VERTEX(32, 256), VERTEX_3(12), FLOW(16, 2048)}},
    {"ps_2_0",  PS(2, 0),   PS_2_0, false, {PIXEL_2(32)}},
    {"vs_2_0",  VS(2, 0),   VS_2_0, false, {VERTEX(32, 256), NAMED_OUTPUTS, FLOW(16, 16), COUNTER}},
    {"ps_2_x",  PS(2, 1),   PS_2_X, false, {PIXEL_2(32), FLOW(16, 16), PREDICATE}},
    {"vs_2_x",  VS(2, 1),   VS_2_X, false, {VERTEX(32, 256), NAMED_OUTPUTS, FLOW(16, 16), COUNTER,
                                            PREDICATE}},
    {"vs_1_1",  VS(1, 1),   VS_1_1, false, {VERTEX(12, 256), NAMED_OUTPUTS}},
    {"vs_1_0",  VS(1, 0),   VS_1_1, false, {VERTEX(12, 256), NAMED_OUTPUTS}},
    {"ps_1_0",  PS(1, 0),   PS_1_1, false, {PIXEL_1(2, 4)}},
    {"ps_1_1",  PS(1, 1),   PS_1_1, false, {PIXEL_1(2, 4)}},
    {"ps_1_2",  PS(1, 2),   PS_1_2, false, {PIXEL_1(2, 4)}},
    {"ps_1_3",  PS(1, 3),   PS_1_3, false, {PIXEL_1(2, 4)}},
    {"ps_1_4",  PS(1, 4),   PS_1_4, false, {PIXEL_1(6, 6)}},
    {"ps_2_sw", PS(2, 255), PS_2_X, true,  {PIXEL_2(8192), FLOW(2048, 2048), PREDICATE}},
    {"ps_3_sw", PS(3, 255), PS_3_0, true,  {PIXEL_3(8192), FLOW(2048, 2048)}},
    {"vs_2_sw", VS(2, 255), VS_2_X, true,  {VERTEX(32, 8192), NAMED_OUTPUTS, FLOW(2048, 2048),
                                            COUNTER, PREDICATE}},
    {"vs_3_sw", VS(3, 255), VS_3_0, true,  {VERTEX(32, 8192), VERTEX_3(16), FLOW(2048, 2048)}},
};
/* clang-format on */

const struct d3d9_model *d3d9_find_model(uint32_t token) {
    for (size_t i = 0; i < D3D9_MODEL_COUNT; i++) {
        if (d3d9_models[i].token == token)
            return &d3d9_models[i];
    }
    return nullptr;
}
