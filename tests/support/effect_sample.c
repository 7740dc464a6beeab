/* float4x4 World : WORLD <string UIName = "Placement";> = identity;
 * float4 Tint = {1, 0.5, 0.25, 1};   float Gain = 1;   int Mode = 0;   int Count = 3;
 * bool2x2 Flags = {1, 0, 1, 1};      float2x3 Rows = {1, 2, 3, 4, 5, 6};
 * struct { float3 Direction; float Power; } Lights[2] = {1, 2, 3, 4, 5, 6, 7, 8};
 * texture Image;
 * sampler Smooth = sampler_state {
 *     Texture = <Image>; MinFilter = 2; MagFilter = (Mode + 1); BorderColor = (Tint); };
 * PixelShader Shaders[2] = {the texture times Tint * Gain, Tint};
 * technique Main {
 *     pass Draw { VertexShader = ...; PixelShader = (Shaders[Mode]); ZEnable = 1;
 *                 FogStart = (Gain * 2); PixelShaderConstantF[5] = (Tint); }
 *     pass Fixed { VertexShader = null; Texture[3] = <Image>; Sampler[258] = <Smooth>;
 *                  VertexShaderConstantB[2] = <Flags>;
 *                  Sampler[4] = sampler_state { MinFilter = 1; }; } } */
#include "support/effect_builder.h"

enum { SMOOTH = 9, MOV = 0x100, ADD = 0x204, MUL = 0x205, SCALAR_MUL = 0x800 | MUL };

#define NUMBERS(class, type, rows, columns) \
    {SLUICE_CLASS_##class, SLUICE_TYPE_##type, rows, columns, 0, 0, 0}
#define AT(...) ((const uint32_t[]){__VA_ARGS__})

static const struct ctab_type one_float = NUMBERS(SCALAR, FLOAT, 1, 1);
static const struct ctab_type one_int = NUMBERS(SCALAR, INT, 1, 1);
static const struct ctab_type float_4 = NUMBERS(VECTOR, FLOAT, 1, 4);

/* Tint in c0, Gain in c1 and Mode in c2. */
static GByteArray *compute(const uint32_t *code, size_t words) {
    const struct fx_constant inputs[] = {{"Tint", CTAB_FLOAT, 0, 1, float_4},
                                         {"Gain", CTAB_FLOAT, 1, 1, one_float},
                                         {"Mode", CTAB_FLOAT, 2, 1, one_int}};
    return fx_preshader(fx_table(inputs, G_N_ELEMENTS(inputs)), code, words);
}

static GByteArray *compute_tint(void) {
    return compute(WORDS(1, FX_OP(MOV, 4, 1), FX_INPUT(0), FX_FLOAT(0)));
}

static void add_lights(struct fx *fx) {
    uint32_t names[] = {fx_name(fx, "Lights"), fx_name(fx, "Direction"), fx_name(fx, "Power")};
    struct fx_value lights = {.type = fx->pool->len};
    ctab_add_words(fx->pool, WORDS(SLUICE_TYPE_VOID, SLUICE_CLASS_STRUCT, names[0], 0, 2, 2));
    ctab_add_words(fx->pool, WORDS(SLUICE_TYPE_FLOAT, SLUICE_CLASS_VECTOR, names[1], 0, 0, 3, 1));
    ctab_add_words(fx->pool, WORDS(SLUICE_TYPE_FLOAT, SLUICE_CLASS_SCALAR, names[2], 0, 0, 1, 1));
    lights.value = fx->pool->len;
    for (int i = 1; i <= 8; i++)
        ctab_add_words(fx->pool, &(sluice_value){.real = (float)i}.bits, 1);
    fx_parameter(fx, lights, nullptr);
}

static void add_numbers(struct fx *fx) {
    static const float identity[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
    static const struct ctab_type matrices[] = {NUMBERS(MATRIX_ROWS, FLOAT, 4, 4),
                                                NUMBERS(MATRIX_ROWS, BOOL, 2, 2),
                                                NUMBERS(MATRIX_ROWS, FLOAT, 2, 3)};
    fx_fill_object(fx, fx->object_count, fx_string("Placement"));
    struct fx_value label = fx_objects(fx, "UIName", SLUICE_TYPE_STRING, 0);
    fx_parameter(fx, fx_numbers(fx, "World:WORLD", matrices[0], identity), &label);
    fx_parameter(fx, fx_numbers(fx, "Tint", float_4, (float[]){1, 0.5F, 0.25F, 1}), nullptr);
    fx_parameter(fx, fx_numbers(fx, "Gain", one_float, (float[]){1}), nullptr);
    fx_parameter(fx, fx_numbers(fx, "Mode", one_int, nullptr), nullptr);
    fx_parameter(fx, fx_numbers(fx, "Count", one_int, AT(3)), nullptr);
    fx_parameter(fx, fx_numbers(fx, "Flags", matrices[1], AT(1, 0, 1, 1)), nullptr);
    fx_parameter(fx, fx_numbers(fx, "Rows", matrices[2], (float[]){1, 2, 3, 4, 5, 6}), nullptr);
    add_lights(fx);
}

static void add_sampler(struct fx *fx) {
    struct fx_state states[4] = {{FX_TEXTURE, 256, fx_objects(fx, "", SLUICE_TYPE_TEXTURE, 0)}};
    states[1] = (struct fx_state){FX_MIN_FILTER, 256, fx_numbers(fx, "", one_int, AT(2))};
    states[2] = (struct fx_state){FX_MAG_FILTER, 256, fx_numbers(fx, "", one_float, nullptr)};
    states[3] = (struct fx_state){FX_BORDER_COLOR, 256, fx_numbers(fx, "", float_4, nullptr)};
    fx_parameter(fx, fx_objects(fx, "Image", SLUICE_TYPE_TEXTURE, 0), nullptr);
    fx_parameter(fx, fx_sampler(fx, "Smooth", states, G_N_ELEMENTS(states)), nullptr);
    fx_source(fx, AT(FX_NONE, SMOOTH, 0, 0), FX_PARAMETER, fx_string("Image"));
    fx_source(fx, AT(FX_NONE, SMOOTH, 0, 2), FX_CODE,
              compute(WORDS(1, FX_OP(ADD, 1, 2), FX_INPUT(8), FX_LITERAL(0), FX_FLOAT(0))));
    fx_source(fx, AT(FX_NONE, SMOOTH, 0, 3), FX_CODE, compute_tint());
}

static void add_pixel_shaders(struct fx *fx) {
    const struct fx_constant smooth = {"Smooth", CTAB_SAMPLER, 1, 1,
                                       NUMBERS(OBJECT, SAMPLER_2D, 1, 1)};
    const struct fx_constant tint = {"Tint", CTAB_FLOAT, 2, 1, float_4};
    GByteArray *product =
        compute(WORDS(1, FX_OP((uint32_t)SCALAR_MUL, 4, 2), FX_INPUT(4), FX_INPUT(0), FX_FLOAT(0)));
    fx_fill_object(fx, fx->object_count,
                   fx_shader("ps_2_0\ndcl t0\ndcl_2d s1\ntexld r0, t0, s1\nmul r0, r0, c0\n"
                             "mov oC0, r0\n",
                             fx_table(&smooth, 1), product));
    fx_fill_object(fx, fx->object_count + 1,
                   fx_shader("ps_2_0\nmov oC0, c2\n", fx_table(&tint, 1), nullptr));
    fx_parameter(fx, fx_objects(fx, "Shaders", SLUICE_TYPE_PIXEL_SHADER, 2), nullptr);
}

/* The last member of Lights[1] has no register, as when a compiler drops what is not used. */
static GByteArray *vertex_table(void) {
    static const struct ctab_type types[] = {
        NUMBERS(MATRIX_COLUMNS, FLOAT, 4, 4), NUMBERS(MATRIX_ROWS, FLOAT, 2, 3),
        NUMBERS(MATRIX_COLUMNS, BOOL, 2, 2),  NUMBERS(SCALAR, INT, 1, 1),
        NUMBERS(VECTOR, FLOAT, 1, 3),         NUMBERS(SCALAR, FLOAT, 1, 1)};
    static const char *const names[] = {"World", "Rows", "Flags", "Count", "Direction", "Power"};
    GByteArray *table = ctab_new();
    uint32_t name[6], type[6];
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        name[i] = ctab_add_string(table, names[i]);
        type[i] = ctab_add_type(table, types[i]);
    }
    uint32_t members = ctab_add_words(table, WORDS(name[4], type[4], name[5], type[5]));
    uint32_t lights_name = ctab_add_string(table, "Lights");
    uint32_t lights = ctab_add_type(
        table, (struct ctab_type){SLUICE_CLASS_STRUCT, SLUICE_TYPE_VOID, 1, 4, 2, 2, members});
    const struct ctab_constant constants[] = {{name[0], CTAB_FLOAT, 0, 4, 0, type[0], 0},
                                              {name[1], CTAB_FLOAT, 4, 2, 0, type[1], 0},
                                              {name[2], CTAB_BOOL, 0, 3, 0, type[2], 0},
                                              {name[3], CTAB_INT, 1, 4, 0, type[3], 0},
                                              {lights_name, CTAB_FLOAT, 8, 3, 0, lights, 0}};
    ctab_finish(table, constants, G_N_ELEMENTS(constants));
    return table;
}

static void add_drawing_pass(struct fx *fx) {
    struct fx_state states[5] = {
        {FX_VERTEX_SHADER, 0, fx_objects(fx, "", SLUICE_TYPE_VERTEX_SHADER, 0)}};
    states[1] =
        (struct fx_state){FX_PIXEL_SHADER, 0, fx_objects(fx, "", SLUICE_TYPE_PIXEL_SHADER, 0)};
    states[2] = (struct fx_state){FX_Z_ENABLE, 0, fx_numbers(fx, "", one_int, AT(1))};
    states[3] = (struct fx_state){FX_FOG_START, 0, fx_numbers(fx, "", one_float, nullptr)};
    states[4] = (struct fx_state){FX_PIXEL_FLOATS, 5, fx_numbers(fx, "", float_4, nullptr)};
    fx_pass(fx, "Draw", states, G_N_ELEMENTS(states));

    g_autoptr(GByteArray) index = compute(WORDS(1, FX_OP(MOV, 1, 1), FX_INPUT(8), FX_FLOAT(0)));
    GByteArray *choice = g_byte_array_new();
    ctab_add_words(choice, WORDS(sizeof "Shaders"));
    g_byte_array_append(choice, (const guint8 *)"Shaders", sizeof "Shaders");
    fx_source(fx, AT(0, 0, FX_NONE, 0), FX_CODE,
              fx_shader("vs_2_0\ndcl_position v0\ndcl_texcoord v1\ndef c12, 0.9, 0.9, 0.4, 0.5\n"
                        "m4x4 r0, v0, c0\nmul r0.xyz, r0, c12\nadd r0.z, r0, c12.w\n"
                        "mov oPos, r0\nmov oT0, v1\n",
                        vertex_table(), nullptr));
    fx_source(fx, AT(0, 0, FX_NONE, 1), FX_ARRAY,
              g_byte_array_append(choice, index->data, index->len));
    fx_source(fx, AT(0, 0, FX_NONE, 3), FX_CODE,
              compute(WORDS(1, FX_OP(MUL, 1, 2), FX_INPUT(4), FX_LITERAL(1), FX_FLOAT(0))));
    fx_source(fx, AT(0, 0, FX_NONE, 4), FX_CODE, compute_tint());
}

static void add_fixed_pass(struct fx *fx) {
    struct fx_state point = {FX_MIN_FILTER, 256, fx_numbers(fx, "", one_int, AT(1))};
    struct fx_state states[5] = {{FX_VERTEX_SHADER, 0, fx_numbers(fx, "", one_int, nullptr)}};
    states[1] = (struct fx_state){FX_TEXTURE, 3, fx_objects(fx, "", SLUICE_TYPE_TEXTURE, 0)};
    states[2] = (struct fx_state){FX_SAMPLER, 258, fx_sampler(fx, "", &point, 0)};
    states[3] = (struct fx_state){FX_VERTEX_BOOLS, 2, fx_numbers(fx, "", one_int, nullptr)};
    states[4] = (struct fx_state){FX_SAMPLER, 4, fx_sampler(fx, "", &point, 1)};
    fx_pass(fx, "Fixed", states, G_N_ELEMENTS(states));
    fx_source(fx, AT(0, 1, FX_NONE, 1), FX_PARAMETER, fx_string("Image"));
    fx_source(fx, AT(0, 1, FX_NONE, 2), FX_PARAMETER, fx_string("Smooth"));
    fx_source(fx, AT(0, 1, FX_NONE, 3), FX_PARAMETER, fx_string("Flags"));
}

GByteArray *fx_sample(void) {
    struct fx fx = fx_new();
    add_numbers(&fx);
    add_sampler(&fx);
    add_pixel_shaders(&fx);
    fx_technique(&fx, "Main", 2);
    add_drawing_pass(&fx);
    add_fixed_pass(&fx);
    return fx_finish(&fx);
}
