/* A Direct3D 9 device that only notes what D3DX sets on it. */
#ifndef SLUICE_TESTS_WINE_EFFECT_DEVICE_H
#define SLUICE_TESTS_WINE_EFFECT_DEVICE_H

#define COBJMACROS
#include <d3dx9.h>
#include <sluice/effect.h>

enum {
    NOTED_REGISTERS = 256,
    NOTED_RENDER_STATES = 256,
    NOTED_STAGES = 8,
    NOTED_STAGE_STATES = 33
};

struct noted_stage {
    bool is_set;
    const void *code;
    sluice_value registers[SLUICE_SET_BOOL + 1][NOTED_REGISTERS][4];
};

struct notes {
    struct noted_stage stages[SLUICE_STAGE_PIXEL + 1];
    sluice_effect_unit units[SLUICE_UNIT_COUNT]; /* Without their parameters. */
    void *textures[SLUICE_UNIT_COUNT];
    DWORD render_states[NOTED_RENDER_STATES];
    DWORD stage_states[NOTED_STAGES][NOTED_STAGE_STATES];
    D3DLIGHT9 lights[NOTED_STAGES];
};

extern struct notes notes;

IDirect3DDevice9 *noting_device(void);

/* Something that D3DX can hold as a texture. */
IDirect3DBaseTexture9 *new_texture(void);

#endif
