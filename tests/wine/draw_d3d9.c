/* A Windows program: draws each scene from standard input with Direct3D 9, and writes the picture
 * to standard output. Any failure but a refused shader ends it. */
#define COBJMACROS
#include <d3d9.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>

#include "wine/protocol.h"

#define TEXEL_SIZE sizeof(float[4])
#define CHECK(call) check(call, #call)

static const D3DFORMAT format = D3DFMT_A32B32G32R32F;
static IDirect3DDevice9 *device;
static IDirect3DSurface9 *targets[PICTURE_TARGETS];
static IDirect3DSurface9 *blank;    /* In system memory, to clear targets to a float. */
static IDirect3DSurface9 *readback; /* In system memory too. */

static void check(HRESULT result, const char *call) {
    if (FAILED(result)) {
        fprintf(stderr, "%s: %#lx\n", call, (unsigned long)result);
        exit(EXIT_FAILURE);
    }
}

static void copy_rows(void *to, size_t to_pitch, const void *from, size_t from_pitch, UINT size) {
    for (UINT y = 0; y < size; y++)
        memcpy((char *)to + y * to_pitch, (const char *)from + y * from_pitch, size * TEXEL_SIZE);
}

/* Returns the texels that follow. */
static const float *fill_square(void *to, INT pitch, const float *texels, UINT size) {
    copy_rows(to, (size_t)pitch, texels, size * TEXEL_SIZE, size);
    return texels + 4 * size * size;
}

static const float *fill_surface(IDirect3DSurface9 *surface, const float *texels, UINT size) {
    D3DLOCKED_RECT locked;
    CHECK(IDirect3DSurface9_LockRect(surface, &locked, nullptr, 0));
    texels = fill_square(locked.pBits, locked.Pitch, texels, size);
    CHECK(IDirect3DSurface9_UnlockRect(surface));
    return texels;
}

static IDirect3DBaseTexture9 *create_2d(const float *texels) {
    IDirect3DTexture9 *texture;
    CHECK(IDirect3DDevice9_CreateTexture(device, SCENE_TEXTURE_SIZE, SCENE_TEXTURE_SIZE,
                                         SCENE_TEXTURE_LEVELS, 0, format, D3DPOOL_MANAGED, &texture,
                                         nullptr));
    for (UINT level = 0; level < SCENE_TEXTURE_LEVELS; level++) {
        IDirect3DSurface9 *surface;
        CHECK(IDirect3DTexture9_GetSurfaceLevel(texture, level, &surface));
        texels = fill_surface(surface, texels, SCENE_TEXTURE_SIZE >> level);
        IDirect3DSurface9_Release(surface);
    }
    return (IDirect3DBaseTexture9 *)texture;
}

static IDirect3DBaseTexture9 *create_cube(const float *texels) {
    IDirect3DCubeTexture9 *texture;
    CHECK(IDirect3DDevice9_CreateCubeTexture(device, SCENE_TEXTURE_SIZE, SCENE_TEXTURE_LEVELS, 0,
                                             format, D3DPOOL_MANAGED, &texture, nullptr));
    for (UINT i = 0; i < 6 * SCENE_TEXTURE_LEVELS; i++) {
        UINT level = i % SCENE_TEXTURE_LEVELS;
        IDirect3DSurface9 *surface;
        CHECK(IDirect3DCubeTexture9_GetCubeMapSurface(texture, i / SCENE_TEXTURE_LEVELS, level,
                                                      &surface));
        texels = fill_surface(surface, texels, SCENE_TEXTURE_SIZE >> level);
        IDirect3DSurface9_Release(surface);
    }
    return (IDirect3DBaseTexture9 *)texture;
}

static IDirect3DBaseTexture9 *create_volume(const float *texels) {
    IDirect3DVolumeTexture9 *texture;
    CHECK(IDirect3DDevice9_CreateVolumeTexture(device, SCENE_TEXTURE_SIZE, SCENE_TEXTURE_SIZE,
                                               SCENE_TEXTURE_SIZE, SCENE_TEXTURE_LEVELS, 0, format,
                                               D3DPOOL_MANAGED, &texture, nullptr));
    for (UINT level = 0; level < SCENE_TEXTURE_LEVELS; level++) {
        INT size = SCENE_TEXTURE_SIZE >> level;
        D3DLOCKED_BOX box;
        CHECK(IDirect3DVolumeTexture9_LockBox(texture, level, &box, nullptr, 0));
        for (INT z = 0; z < size; z++)
            texels = fill_square((char *)box.pBits + z * box.SlicePitch, box.RowPitch, texels,
                                 (UINT)size);
        CHECK(IDirect3DVolumeTexture9_UnlockBox(texture, level));
    }
    return (IDirect3DBaseTexture9 *)texture;
}

static void set_texture(const struct scene_inputs *inputs, DWORD unit) {
    static IDirect3DBaseTexture9 *(*const create[])(const float *) = {
        [SLUICE_TEXTURE_2D] = create_2d,
        [SLUICE_TEXTURE_CUBE] = create_cube,
        [SLUICE_TEXTURE_3D] = create_volume};
    uint8_t type = inputs->texture_types[unit];
    DWORD sampler = unit;
    if (unit >= SLUICE_FIRST_VERTEX_UNIT)
        sampler = D3DVERTEXTEXTURESAMPLER0 + unit - SLUICE_FIRST_VERTEX_UNIT;
    IDirect3DBaseTexture9 *texture = create[type] ? create[type](inputs->texels[unit]) : nullptr;
    CHECK(IDirect3DDevice9_SetTexture(device, sampler, texture));
    if (texture)
        IDirect3DBaseTexture9_Release(texture);
    DWORD filter = type == SLUICE_TEXTURE_CUBE ? D3DTEXF_POINT : D3DTEXF_LINEAR;
    CHECK(IDirect3DDevice9_SetSamplerState(device, sampler, D3DSAMP_MINFILTER, filter));
    CHECK(IDirect3DDevice9_SetSamplerState(device, sampler, D3DSAMP_MAGFILTER, filter));
    CHECK(IDirect3DDevice9_SetSamplerState(device, sampler, D3DSAMP_MIPFILTER, D3DTEXF_LINEAR));
}

static void set_bump(DWORD stage, const sluice_bump_values *bump) {
    static const D3DTEXTURESTAGESTATETYPE states[] = {D3DTSS_BUMPENVMAT00,  D3DTSS_BUMPENVMAT01,
                                                      D3DTSS_BUMPENVMAT10,  D3DTSS_BUMPENVMAT11,
                                                      D3DTSS_BUMPENVLSCALE, D3DTSS_BUMPENVLOFFSET};
    DWORD bits[ARRAYSIZE(states)];
    memcpy(bits, bump, sizeof bits);
    for (size_t i = 0; i < ARRAYSIZE(states); i++)
        CHECK(IDirect3DDevice9_SetTextureStageState(device, stage, states[i], bits[i]));
}

static void set_constants(const struct scene_constants *vertex,
                          const struct scene_constants *pixel) {
    CHECK(IDirect3DDevice9_SetVertexShaderConstantF(device, 0, vertex->floats[0], 256));
    CHECK(IDirect3DDevice9_SetPixelShaderConstantF(device, 0, pixel->floats[0], 224));
    for (UINT i = 0; i < ARRAYSIZE(vertex->integers); i++) {
        CHECK(IDirect3DDevice9_SetVertexShaderConstantI(device, i, vertex->integers[i], 1));
        CHECK(IDirect3DDevice9_SetVertexShaderConstantB(device, i, vertex->booleans[i], 1));
        CHECK(IDirect3DDevice9_SetPixelShaderConstantI(device, i, pixel->integers[i], 1));
        CHECK(IDirect3DDevice9_SetPixelShaderConstantB(device, i, pixel->booleans[i], 1));
    }
}

static bool set_shaders(const struct request *request) {
    IDirect3DVertexShader9 *vertex;
    const void *tokens = request->shaders[SLUICE_STAGE_VERTEX];
    if (FAILED(IDirect3DDevice9_CreateVertexShader(device, tokens, &vertex)))
        return false;
    CHECK(IDirect3DDevice9_SetVertexShader(device, vertex));
    IDirect3DVertexShader9_Release(vertex);

    IDirect3DPixelShader9 *pixel;
    tokens = request->shaders[SLUICE_STAGE_PIXEL];
    if (FAILED(IDirect3DDevice9_CreatePixelShader(device, tokens, &pixel)))
        return false;
    CHECK(IDirect3DDevice9_SetPixelShader(device, pixel));
    IDirect3DPixelShader9_Release(pixel);
    return true;
}

static void read_target(IDirect3DSurface9 *target, float *values) {
    D3DLOCKED_RECT locked;
    CHECK(IDirect3DDevice9_GetRenderTargetData(device, target, readback));
    CHECK(IDirect3DSurface9_LockRect(readback, &locked, nullptr, D3DLOCK_READONLY));
    copy_rows(values, PICTURE_SIZE * TEXEL_SIZE, locked.pBits, (size_t)locked.Pitch, PICTURE_SIZE);
    CHECK(IDirect3DSurface9_UnlockRect(readback));
}

static void draw(const struct scene_inputs *inputs, struct picture *picture) {
    set_constants(&inputs->constants[SLUICE_STAGE_VERTEX], &inputs->constants[SLUICE_STAGE_PIXEL]);
    for (DWORD unit = 0; unit < SLUICE_UNIT_COUNT; unit++)
        set_texture(inputs, unit);
    for (DWORD stage = 0; stage < SLUICE_BUMP_STAGE_COUNT; stage++)
        set_bump(stage, &inputs->bump[stage]);
    for (DWORD i = 0; i < PICTURE_TARGETS; i++) {
        bool used = i == 0 || inputs->targets >> i & 1;
        CHECK(IDirect3DDevice9_UpdateSurface(device, blank, nullptr, targets[i], nullptr));
        CHECK(IDirect3DDevice9_SetRenderTarget(device, i, used ? targets[i] : nullptr));
    }
    CHECK(IDirect3DDevice9_Clear(device, 0, nullptr, D3DCLEAR_ZBUFFER, 0, FARTHEST_DEPTH, 0));
    CHECK(IDirect3DDevice9_BeginScene(device));
    CHECK(IDirect3DDevice9_DrawPrimitiveUP(device, D3DPT_TRIANGLESTRIP, 2, inputs->vertices,
                                           sizeof inputs->vertices[0]));
    CHECK(IDirect3DDevice9_EndScene(device));
    for (DWORD i = 0; i < PICTURE_TARGETS; i++)
        read_target(targets[i], picture->values[i]);
}

static void create_device(void) {
    HWND window = CreateWindowA("static", "sluice", WS_POPUP, 0, 0, PICTURE_SIZE, PICTURE_SIZE,
                                nullptr, nullptr, nullptr, nullptr);
    D3DPRESENT_PARAMETERS parameters = {.BackBufferWidth = PICTURE_SIZE,
                                        .BackBufferHeight = PICTURE_SIZE,
                                        .BackBufferFormat = D3DFMT_A8R8G8B8,
                                        .SwapEffect = D3DSWAPEFFECT_DISCARD,
                                        .Windowed = TRUE,
                                        .EnableAutoDepthStencil = TRUE,
                                        .AutoDepthStencilFormat = D3DFMT_D24S8};
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    check(direct3d ? S_OK : E_FAIL, "Direct3DCreate9");
    CHECK(IDirect3D9_CreateDevice(direct3d, D3DADAPTER_DEFAULT, D3DDEVTYPE_HAL, window,
                                  D3DCREATE_HARDWARE_VERTEXPROCESSING, &parameters, &device));
    CHECK(IDirect3DDevice9_SetRenderState(device, D3DRS_CULLMODE, D3DCULL_NONE));
    CHECK(IDirect3DDevice9_SetRenderState(device, D3DRS_ZFUNC, D3DCMP_LESS));
    CHECK(IDirect3DDevice9_SetRenderState(device, D3DRS_ZWRITEENABLE, FALSE));
}

static void declare_vertices(void) {
    D3DVERTEXELEMENT9 elements[SLUICE_ATTRIBUTE_COUNT + 2] = {
        {.Type = D3DDECLTYPE_FLOAT4, .Usage = D3DDECLUSAGE_POSITION},
        [SLUICE_ATTRIBUTE_COUNT + 1] = D3DDECL_END()};
    for (unsigned i = 0; i < SLUICE_ATTRIBUTE_COUNT; i++)
        elements[1 + i] = (D3DVERTEXELEMENT9){.Offset = (WORD)((1 + i) * sizeof(float[4])),
                                              .Type = D3DDECLTYPE_FLOAT4,
                                              .Usage = D3DDECLUSAGE_TEXCOORD,
                                              .UsageIndex = (BYTE)i};
    IDirect3DVertexDeclaration9 *declaration;
    CHECK(IDirect3DDevice9_CreateVertexDeclaration(device, elements, &declaration));
    CHECK(IDirect3DDevice9_SetVertexDeclaration(device, declaration));
}

static IDirect3DSurface9 *create_plain_surface(void) {
    IDirect3DSurface9 *surface;
    CHECK(IDirect3DDevice9_CreateOffscreenPlainSurface(device, PICTURE_SIZE, PICTURE_SIZE, format,
                                                       D3DPOOL_SYSTEMMEM, &surface, nullptr));
    return surface;
}

static void create_surfaces(void) {
    for (unsigned i = 0; i < PICTURE_TARGETS; i++)
        CHECK(IDirect3DDevice9_CreateRenderTarget(device, PICTURE_SIZE, PICTURE_SIZE, format,
                                                  D3DMULTISAMPLE_NONE, 0, FALSE, &targets[i],
                                                  nullptr));
    float untouched[PICTURE_VALUES];
    for (unsigned i = 0; i < PICTURE_VALUES; i++)
        untouched[i] = UNTOUCHED;
    readback = create_plain_surface();
    blank = create_plain_surface();
    fill_surface(blank, untouched, PICTURE_SIZE);
}

int main(void) {
    static struct request request;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    create_device();
    declare_vertices();
    create_surfaces();
    while (fread(&request, sizeof request, 1, stdin) == 1) {
        struct reply reply = {.refused = !set_shaders(&request)};
        if (!reply.refused)
            draw(&request.inputs, &reply.picture);
        fwrite(&reply, sizeof reply, 1, stdout);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
