#include "wine/effect_device.h"

#include <stdlib.h>
#include <string.h>

struct notes notes;

/* In the 64-bit convention the caller removes the arguments, so this can stand for any method. */
static HRESULT WINAPI ignore(void) {
    return D3D_OK;
}

static void ignore_all(void *table, size_t size) {
    HRESULT(WINAPI * method)(void) = ignore;
    for (size_t at = 0; at < size; at += sizeof method)
        memcpy((char *)table + at, &method, sizeof method);
}

struct object {
    IDirect3DBaseTexture9Vtbl *methods;
    const void *code;
};

static void *new_object(const void *code) {
    static IDirect3DBaseTexture9Vtbl methods;
    struct object *object = malloc(sizeof *object);
    ignore_all(&methods, sizeof methods);
    *object = (struct object){&methods, code};
    return object;
}

IDirect3DBaseTexture9 *new_texture(void) {
    return new_object(nullptr);
}

static HRESULT set_shader(size_t stage, const void *shader) {
    notes.stages[stage].is_set = true;
    notes.stages[stage].code = shader ? ((const struct object *)shader)->code : nullptr;
    return D3D_OK;
}

static HRESULT set_registers(size_t stage, size_t set, UINT first, const void *data, UINT count) {
    size_t size = set == SLUICE_SET_BOOL ? sizeof(BOOL) : 4 * sizeof(float);
    for (size_t i = 0; i < count && first + i < NOTED_REGISTERS; i++)
        memcpy(notes.stages[stage].registers[set][first + i], (const char *)data + i * size, size);
    return D3D_OK;
}

static size_t unit_of(DWORD sampler) {
    return sampler < D3DVERTEXTEXTURESAMPLER0
               ? sampler
               : sampler - D3DVERTEXTEXTURESAMPLER0 + SLUICE_FIRST_VERTEX_UNIT;
}

#define METHOD(name, action, ...)                                     \
    static HRESULT WINAPI name(IDirect3DDevice9 *self, __VA_ARGS__) { \
        (void)self;                                                   \
        action;                                                       \
        return D3D_OK;                                                \
    }

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define CONSTANTS(name, stage, set, type)                                                   \
    METHOD(name, set_registers(SLUICE_STAGE_##stage, SLUICE_SET_##set, first, data, count), \
           UINT first, const type *data, UINT count)
/* NOLINTEND(bugprone-macro-parentheses) */

/* clang-format off */
CONSTANTS(vertex_floats, VERTEX, FLOAT, float)
CONSTANTS(vertex_ints, VERTEX, INT, int)
CONSTANTS(vertex_bools, VERTEX, BOOL, BOOL)
CONSTANTS(pixel_floats, PIXEL, FLOAT, float)
CONSTANTS(pixel_ints, PIXEL, INT, int)
CONSTANTS(pixel_bools, PIXEL, BOOL, BOOL)
METHOD(create_vertex, *out = new_object(code), const DWORD *code, IDirect3DVertexShader9 **out)
METHOD(create_pixel, *out = new_object(code), const DWORD *code, IDirect3DPixelShader9 **out)
METHOD(set_vertex, set_shader(SLUICE_STAGE_VERTEX, shader), IDirect3DVertexShader9 *shader)
METHOD(set_pixel, set_shader(SLUICE_STAGE_PIXEL, shader), IDirect3DPixelShader9 *shader)
METHOD(set_render, notes.render_states[state] = value, D3DRENDERSTATETYPE state, DWORD value)
METHOD(set_stage, notes.stage_states[stage][state] = value,
       DWORD stage, D3DTEXTURESTAGESTATETYPE state, DWORD value)
METHOD(set_light, notes.lights[index] = *light, DWORD index, const D3DLIGHT9 *light)
METHOD(set_sampling,
       notes.units[unit_of(sampler)].states[state].bits = value;
       notes.units[unit_of(sampler)].assigned |= 1U << state,
       DWORD sampler, D3DSAMPLERSTATETYPE state, DWORD value)
METHOD(set_texture,
       notes.textures[unit_of(sampler)] = texture; notes.units[unit_of(sampler)].assigned |= 1,
       DWORD sampler, IDirect3DBaseTexture9 *texture)

IDirect3DDevice9 *noting_device(void) {
    /* clang-format on */
    static IDirect3DDevice9Vtbl methods;
    static IDirect3DDevice9 device = {&methods};
    ignore_all(&methods, sizeof methods);
    methods.SetVertexShaderConstantF = vertex_floats;
    methods.SetVertexShaderConstantI = vertex_ints;
    methods.SetVertexShaderConstantB = vertex_bools;
    methods.SetPixelShaderConstantF = pixel_floats;
    methods.SetPixelShaderConstantI = pixel_ints;
    methods.SetPixelShaderConstantB = pixel_bools;
    methods.CreateVertexShader = create_vertex;
    methods.CreatePixelShader = create_pixel;
    methods.SetVertexShader = set_vertex;
    methods.SetPixelShader = set_pixel;
    methods.SetRenderState = set_render;
    methods.SetTextureStageState = set_stage;
    methods.SetLight = set_light;
    methods.SetSamplerState = set_sampling;
    methods.SetTexture = set_texture;
    return &device;
}
