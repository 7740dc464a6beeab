#include "generator/generator.h"

#include "generator/dxbc/draft.h"

static const struct {
    const char *name;
    enum dxbc_program_type type;
    unsigned model;
} models[DXBC_GENERATOR_MODEL_COUNT] = {
    {"vs_4_0", DXBC_VS, 40}, {"ps_4_0", DXBC_PS, 40}, {"gs_4_0", DXBC_GS, 40},
    {"cs_4_0", DXBC_CS, 40}, {"vs_4_1", DXBC_VS, 41}, {"ps_4_1", DXBC_PS, 41},
    {"gs_4_1", DXBC_GS, 41}, {"cs_4_1", DXBC_CS, 41}, {"vs_5_0", DXBC_VS, 50},
    {"ps_5_0", DXBC_PS, 50}, {"gs_5_0", DXBC_GS, 50}, {"cs_5_0", DXBC_CS, 50},
    {"hs_5_0", DXBC_HS, 50}, {"ds_5_0", DXBC_DS, 50}, {"vs_5_1", DXBC_VS, 51},
    {"ps_5_1", DXBC_PS, 51}, {"gs_5_1", DXBC_GS, 51}, {"cs_5_1", DXBC_CS, 51},
    {"hs_5_1", DXBC_HS, 51}, {"ds_5_1", DXBC_DS, 51},
};

const char *dxbc_generator_model_name(unsigned model) {
    return models[model].name;
}

static char *generate(uint32_t seed, unsigned model, unsigned length, bool comparable) {
    struct dice dice;
    dice_seed(&dice, seed, model);
    char *text;
    size_t size;
    struct dxbc_draft d = {.dice = &dice,
                           .text = open_memstream(&text, &size),
                           .type = models[model].type,
                           .model = models[model].model,
                           .comparable = comparable};
    if (!d.text)
        return nullptr;
    put(&d, "%s\n", models[model].name);
    if (comparable) {
        put_comparable_stage(&d, length);
    } else {
        d.floats_only = (d.type == DXBC_VS || d.type == DXBC_PS) && chance(&d, 4);
        d.doubles = d.model >= 50 && !d.floats_only && chance(&d, 4);
        d.rare_values = !d.floats_only && chance(&d, 2);
        put_stage(&d, length);
    }
    return finish_text(d.text, &text);
}

char *generate_dxbc_shader(uint32_t seed, unsigned model, unsigned length) {
    return generate(seed, model, length, false);
}

unsigned dxbc_generator_model(const char *name) {
    unsigned model = 0;
    while (model < DXBC_GENERATOR_MODEL_COUNT && strcmp(models[model].name, name) != 0)
        model++;
    return model;
}

bool has_comparable_dxbc_shaders(unsigned model) {
    if (models[model].type == DXBC_CS)
        return models[model].model == 50;
    return models[model].type == DXBC_PS && models[model].model <= 50;
}

char *generate_comparable_dxbc_shader(uint32_t seed, unsigned model, unsigned length) {
    return generate(seed, model, length, true);
}
