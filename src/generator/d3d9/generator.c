#include "generator/d3d9/draft.h"

static const struct model models[GENERATOR_MODEL_COUNT] = {
    {"vs_1_0", false, 11, 12, 96, 0},       {"vs_1_1", false, 11, 12, 96, 0},
    {"vs_2_0", false, 20, 12, 256, 16},     {"vs_2_x", false, 21, 32, 256, 16},
    {"vs_2_sw", false, 21, 32, 8192, 2048}, {"vs_3_0", false, 30, 32, 256, 16},
    {"vs_3_sw", false, 30, 32, 8192, 2048}, {"ps_1_0", true, 11, 2, 8, 0},
    {"ps_1_1", true, 11, 2, 8, 0},          {"ps_1_2", true, 12, 2, 8, 0},
    {"ps_1_3", true, 13, 2, 8, 0},          {"ps_1_4", true, 14, 6, 8, 0},
    {"ps_2_0", true, 20, 12, 32, 0},        {"ps_2_x", true, 21, 32, 32, 16},
    {"ps_2_sw", true, 21, 32, 8192, 2048},  {"ps_3_0", true, 30, 32, 224, 16},
    {"ps_3_sw", true, 30, 32, 8192, 2048},
};

const char *generator_model_name(unsigned model) {
    return models[model].name;
}

const int32_t generator_loops[GENERATOR_LOOP_COUNT][4] = {
    {0, 1, 1}, {1, 3, 7}, {2, 1, 2}, {2, 3, -3}, {3, 2, 0}, {3, 2, -1}, {4, 0, 1}, {4, 3, -1}};

char *generate_shader(struct recipe recipe) {
    struct dice dice;
    dice_seed(&dice, recipe.seed, recipe.model);
    char *text;
    size_t size;
    struct draft d = {.dice = &dice,
                      .text = open_memstream(&text, &size),
                      .model = &models[recipe.model],
                      .comparable = recipe.comparable};
    if (!d.text)
        return nullptr;
    emit(&d, "%s\n", d.model->name);
    if (d.model->pixel && d.model->level < 20)
        emit_pixel1_program(&d, recipe.length);
    else
        emit_program(&d, recipe.length);
    return finish_text(d.text, &text);
}
