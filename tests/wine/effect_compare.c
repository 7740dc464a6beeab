/* Opens effects in both sluice and Wine's d3dx9, gives both the same random values, and compares
 * all that each pass sets. Usage: effect_compare FILE... */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wine/effect_device.h"

enum { ROUNDS = 200, MOST_PENDING = 4096 };

enum count {
    PARAMETERS,
    PASSES,
    OUT_OF_RANGE,
    VALUES,
    LOOP_STEPS,
    FLOAT_BITS,
    LIST_VALUES,
    FAULTS,
    COUNTS
};

static unsigned long counts[COUNTS];
static const char *file_name;
static sluice_effect *ours;
static ID3DXEffect *theirs;

#define CALL(method, ...) theirs->lpVtbl->method(theirs, __VA_ARGS__)

static void expect(bool holds, const char *what, const char *name, size_t place) {
    if (!holds && counts[FAULTS]++ < 40)
        printf("%s: %s of %s differs, at %u\n", file_name, what, name, (unsigned)place);
}

static bool same_text(const char *a, const char *b) {
    return strcmp(a ? a : "", b ? b : "") == 0;
}

static bool same_float(sluice_value a, sluice_value b) {
    counts[VALUES] += a.bits != 0;
    return a.real == b.real || (isnan(a.real) && isnan(b.real));
}

static uint32_t roll(uint32_t count) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(state >> 33) % count;
}

/* Integers mostly choose elements of arrays, and so stay small. */
static sluice_value random_value(uint32_t type, uint32_t round) {
    if (type != SLUICE_TYPE_FLOAT)
        return (sluice_value){.bits = roll(type == SLUICE_TYPE_BOOL ? 2 : 1 + round % 34)};
    float scale = round % 3 ? 1.0F : 40.0F;
    float real = roll(8) ? scale * ((float)roll(20001) / 10000.0F - 1.0F) : (float)roll(3);
    return (sluice_value){.real = real};
}

static void compare_parameter(const sluice_parameter *own, D3DXHANDLE handle) {
    D3DXPARAMETER_DESC about;
    const char *string = nullptr;
    counts[PARAMETERS]++;
    CALL(GetParameterDesc, handle, &about);
    expect(same_text(own->name, about.Name) && same_text(own->semantic, about.Semantic) &&
               own->type_class == about.Class && own->type == about.Type &&
               own->rows == about.Rows && own->columns == about.Columns &&
               own->element_count == about.Elements && own->annotation_count == about.Annotations &&
               own->is_shared == (about.Flags & D3DX_PARAMETER_SHARED),
           "the description", own->name, 0);
    if (own->string && SUCCEEDED(CALL(GetString, handle, &string)))
        expect(same_text(own->string, string), "the string", own->name, 0);
    if (own->value_count == 0)
        return;
    void *values = malloc(about.Bytes);
    CALL(GetValue, handle, values, about.Bytes);
    expect(about.Bytes == 4 * own->value_count && memcmp(values, own->defaults, about.Bytes) == 0,
           "the default", own->name, 0);
    free(values);
}

static void randomise(const sluice_parameter *own, D3DXHANDLE handle, uint32_t round) {
    sluice_value values[16];
    if (own->child_count == 0 && own->type >= SLUICE_TYPE_TEXTURE &&
        own->type <= SLUICE_TYPE_TEXTURE_CUBE) {
        sluice_effect_set_texture(ours, own, new_texture());
        CALL(SetTexture, handle, own->texture);
    }
    if (own->child_count > 0 || own->value_count == 0)
        return;
    for (uint32_t i = 0; i < own->value_count; i++)
        values[i] = random_value(own->type, round);
    sluice_effect_set_raw(ours, own, values, own->value_count);
    CALL(SetValue, handle, values, 4 * own->value_count);
}

/* Round 0 compares the parameters, and the others change them. */
static void visit_tree(const sluice_parameter *root, D3DXHANDLE root_handle, uint32_t round) {
    static const sluice_parameter *pending[MOST_PENDING];
    static D3DXHANDLE handles[MOST_PENDING];
    pending[0] = root;
    handles[0] = root_handle;
    for (size_t count = 1; count > 0;) {
        const sluice_parameter *own = pending[--count];
        D3DXHANDLE handle = handles[count];
        if (round == 0)
            compare_parameter(own, handle);
        else
            randomise(own, handle, round);
        for (uint32_t i = 0; i < own->child_count && count < MOST_PENDING; i++) {
            pending[count] = &own->children[i];
            handles[count++] = own->element_count ? CALL(GetParameterElement, handle, i)
                                                  : CALL(GetParameter, handle, i);
        }
    }
}

static void compare_annotations(const sluice_parameter *own, uint32_t count, D3DXHANDLE owner) {
    expect(!CALL(GetAnnotation, owner, count), "the number", "annotations", count);
    for (uint32_t i = 0; i < count; i++)
        visit_tree(&own[i], CALL(GetAnnotation, owner, i), 0);
}

static void compare_stage(const sluice_effect_stage *own, const struct noted_stage *noted) {
    expect(own->is_set == noted->is_set && !own->shader == !noted->code &&
               (!own->shader || memcmp(own->shader->code, noted->code, own->shader->size) == 0),
           "the choice", "a shader", 0);
    for (size_t i = 0; i < 4 * NOTED_REGISTERS; i++)
        expect(same_float(own->registers[SLUICE_SET_FLOAT][i],
                          noted->registers[SLUICE_SET_FLOAT][i / 4][i % 4]),
               "a lane", "the floats", i);
    for (size_t i = 0; i < 4 * 16; i++) {
        uint32_t integer = own->registers[SLUICE_SET_INT][i].bits;
        uint32_t expected = noted->registers[SLUICE_SET_INT][i / 4][i % 4].bits;
        bool is_step = i % 4 == 2 && integer == 1 && expected == 0;
        counts[LOOP_STEPS] += is_step;
        expect(integer == expected || is_step, "a lane", "the integers", i);
        expect(!own->registers[SLUICE_SET_BOOL][i].bits ==
                   !noted->registers[SLUICE_SET_BOOL][i / 4][i % 4].bits,
               "a lane", "the bools", i);
    }
}

/* Wine hands a computed float to an integer state as its bits. */
static bool same_word(sluice_value own, uint32_t noted) {
    bool is_unconverted = own.bits != noted && own.integer == (int32_t)(sluice_value){noted}.real;
    counts[FLOAT_BITS] += is_unconverted;
    counts[VALUES]++;
    return own.bits == noted || is_unconverted;
}

static void compare_unit(const sluice_effect_unit *own, size_t unit) {
    expect(own->assigned == notes.units[unit].assigned &&
               (own->texture ? own->texture->texture : nullptr) == notes.textures[unit],
           "the texture or the set of states", "a unit", unit);
    for (size_t i = 1; i < SLUICE_SAMPLING_COUNT; i++)
        expect(!(own->assigned >> i & 1) ||
                   same_word(own->states[i], notes.units[unit].states[i].bits),
               "a state", "a unit", unit);
}

/* The colours of lights are how Wine's own tests see expressions. */
static void compare_state(const sluice_effect_state *state) {
    bool same = true;
    if (state->kind == SLUICE_SETS_RENDER)
        same = same_word(state->word, notes.render_states[state->number]);
    if (state->kind == SLUICE_SETS_TEXTURE_STAGE)
        same = same_word(state->word, notes.stage_states[state->index][state->number]);
    if (state->kind == SLUICE_SETS_LIGHT && state->number >= 1 && state->number <= 3) {
        const D3DLIGHT9 *light = &notes.lights[state->index];
        const D3DCOLORVALUE colors[] = {light->Diffuse, light->Specular, light->Ambient};
        sluice_value color[4];
        memcpy(color, &colors[state->number - 1], sizeof color);
        for (uint32_t lane = 0; lane < state->value->value_count; lane++)
            same &= same_float(state->value->values[lane], color[lane]);
    }
    expect(same, "the value", state->name, state->index);
}

/* Wine sets only the first register of a constant state, and clears the others that it covers. */
static void accept_cleared_registers(const sluice_effect_draw *draw,
                                     const sluice_effect_state *state) {
    if (state->kind != SLUICE_SETS_VERTEX_CONSTANT && state->kind != SLUICE_SETS_PIXEL_CONSTANT)
        return;
    size_t stage = state->kind - SLUICE_SETS_VERTEX_CONSTANT;
    size_t row_length = state->number == SLUICE_SET_BOOL ? 1 : state->value->columns;
    size_t end = state->index + state->value->value_count / row_length * ((row_length + 3) / 4);
    for (size_t i = 4 * (state->index + 1); i < 4 * end && i < 4 * NOTED_REGISTERS; i++) {
        sluice_value actual = draw->stages[stage].registers[state->number][i];
        sluice_value *noted = &notes.stages[stage].registers[state->number][i / 4][i % 4];
        if (noted->bits == 0 && actual.bits != 0) {
            counts[LIST_VALUES]++;
            *noted = actual;
        }
    }
}

static void compare_pass(const sluice_pass *pass, uint32_t number) {
    const sluice_effect_draw *draw;
    UINT passes;
    memset(&notes, 0, sizeof notes);
    CALL(Begin, &passes, D3DXFX_DONOTSAVESTATE);
    bool is_applied = SUCCEEDED(CALL(BeginPass, number));
    theirs->lpVtbl->EndPass(theirs);
    theirs->lpVtbl->End(theirs);
    expect(is_applied == (sluice_effect_apply(ours, pass, &draw) == SLUICE_OK), "the success",
           pass->name, number);
    counts[draw ? PASSES : OUT_OF_RANGE]++;
    for (uint32_t i = 0; draw && i < pass->state_count; i++)
        accept_cleared_registers(draw, &pass->states[i]);
    for (size_t stage = 0; draw && stage <= SLUICE_STAGE_PIXEL; stage++)
        compare_stage(&draw->stages[stage], &notes.stages[stage]);
    for (size_t unit = 0; draw && unit < SLUICE_UNIT_COUNT; unit++)
        compare_unit(&draw->units[unit], unit);
    for (uint32_t i = 0; draw && i < pass->state_count; i++)
        compare_state(&pass->states[i]);
}

static void compare_technique(const sluice_technique *own, D3DXHANDLE handle, uint32_t round) {
    D3DXTECHNIQUE_DESC about;
    CALL(GetTechniqueDesc, handle, &about);
    CALL(SetTechnique, handle);
    expect(same_text(own->name, about.Name) && own->pass_count == about.Passes, "the description",
           own->name, 0);
    if (round == 0)
        compare_annotations(own->annotations, own->annotation_count, handle);
    for (uint32_t i = 0; i < own->pass_count; i++) {
        const sluice_pass *pass = &own->passes[i];
        D3DXPASS_DESC about_pass;
        CALL(GetPassDesc, CALL(GetPass, handle, i), &about_pass);
        expect(same_text(pass->name, about_pass.Name), "the name", pass->name, i);
        if (round == 0)
            compare_annotations(pass->annotations, pass->annotation_count,
                                CALL(GetPass, handle, i));
        compare_pass(pass, i);
    }
}

static void compare_effect(const sluice_effect_info *info) {
    D3DXEFFECT_DESC about;
    CALL(GetDesc, &about);
    expect(about.Parameters == info->parameter_count && about.Techniques == info->technique_count,
           "the number", "parameters or techniques", 0);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        for (uint32_t i = 0; i < info->parameter_count; i++) {
            const sluice_parameter *own = &info->parameters[i];
            visit_tree(own, CALL(GetParameter, nullptr, i), round);
            if (round == 0)
                compare_annotations(own->annotations, own->annotation_count,
                                    CALL(GetParameter, nullptr, i));
        }
        for (uint32_t i = 0; i < info->technique_count; i++)
            compare_technique(&info->techniques[i], CALL(GetTechnique, i), round);
    }
}

int main(int argc, char **argv) {
    static uint32_t words[1 << 20];
    ours = sluice_effect_create(nullptr);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(file_name = argv[i], "rb");
        UINT size = file ? (UINT)fread(words, 1, sizeof words, file) : 0;
        UINT wrapper = words[0] == 0xBCF00BCF ? words[1] : 0; /* D3DX does not know XNA's. */
        bool opens =
            file && fclose(file) == 0 &&
            sluice_effect_open(ours, words, size, nullptr) == SLUICE_OK &&
            SUCCEEDED(D3DXCreateEffect(noting_device(), (char *)words + wrapper, size - wrapper,
                                       nullptr, nullptr, 0, nullptr, &theirs, nullptr));
        expect(opens, "the opening", "the effect", 0);
        if (opens)
            compare_effect(sluice_effect_get_info(ours));
    }
    printf("%d effects: %lu parameters; %lu passes applied, and %lu refused by both; %lu values\n"
           "%lu loop steps that Wine leaves 0; %lu floats that it does not convert;\n"
           "%lu values of constant lists that it clears; %lu faults\n",
           argc - 1, counts[PARAMETERS], counts[PASSES], counts[OUT_OF_RANGE], counts[VALUES],
           counts[LOOP_STEPS], counts[FLOAT_BITS], counts[LIST_VALUES], counts[FAULTS]);
    return counts[FAULTS] > 0 || counts[PASSES] == 0;
}
